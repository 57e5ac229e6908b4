import { append, uniqueBy } from '../../../support/collections.js'
import { folderOf } from '../../../support/paths.js'
import { IN_THE_MANIFEST, POD_LABELS } from '../kubernetes/products.js'
import { isComputed, placeOf, type Reference } from '../wiring/wiring.js'
import { substitute, type Deployment, type Deployments } from './deployments.js'
import { closest, type Declared, type Link, type WiredFile } from './link.js'

const CLUSTER_WIDE =
  /^(Cluster\w+|\w+Class|Namespace|PersistentVolume|CustomResourceDefinition|AppProject)\//

/** An object as it is deployed. Its namespace is empty where that is unknown. */
interface Deployed {
  path: string
  declared: Declared
  namespace: string
}

export function isObject({ scope }: { scope: string }): boolean {
  return scope.startsWith('kubernetes:')
}

/** Resolves uses of Kubernetes objects by kind, name and namespace. */
export class ObjectLinker {
  private readonly objects = new Map<string, Deployed[]>()

  constructor(
    private readonly files: ReadonlyMap<string, WiredFile>,
    declarations: Declared[],
    private readonly deployments: Deployments
  ) {
    for (const declared of declarations) {
      const { path, address, scope } = declared
      if (deployments.isPatch(path)) continue
      for (const deployment of deployments.of(path)) {
        const namespace = namespaceIn(deployment, scope)
        append(this.objects, substitute(address, deployment), {
          path,
          declared,
          namespace
        })
      }
    }
  }

  linksFrom({ path, wiring }: WiredFile): Link[] {
    const patched = this.deployments.isPatch(path) ? wiring.declarations : []
    const uses: Reference[] = [
      ...wiring.references.filter(isObject),
      ...uniqueBy(patched, ({ startLine }) => startLine).map(
        ({ address, scope, startLine }) => ({
          address,
          scope,
          line: startLine,
          need: 'expected' as const
        })
      )
    ]
    const links = this.deployments
      .of(path)
      .flatMap((deployment) =>
        uses.flatMap((use) => this.resolve(path, use, deployment))
      )
    return uniqueBy(links, ({ line, name, part, within }) =>
      [line, name, part, within].join()
    )
  }

  private resolve(
    path: string,
    use: Reference,
    deployment: Deployment
  ): Link[] {
    const { line, need, keys = [] } = use
    const address = substitute(use.address, deployment)
    const stated = use.namespace
      ? knownOrEmpty(substitute(use.namespace, deployment))
      : namespaceIn(deployment, use.scope)
    const namespace = CLUSTER_WIDE.test(address) ? '' : stated
    const isSelector = address === POD_LABELS
    const name = isSelector ? `pods labelled ${keys.join(', ')}` : address
    const link: Link = {
      path,
      line,
      kind: 'address',
      name,
      within: `kubernetes:${namespace}`,
      need,
      targets: []
    }

    const named = (this.objects.get(address) ?? []).filter(
      (one) =>
        // Until it is rendered, a name means the same only within its own chart or app.
        (!isComputed(name) || folderOf(one.path) === folderOf(path)) &&
        (!isSelector ||
          keys.every((label) => one.declared.keys?.includes(label)))
    )
    const inReach = named.filter(
      (one) => !namespace || !one.namespace || one.namespace === namespace
    )
    if (inReach.length === 0) {
      if (isComputed(name)) return []
      return [
        {
          ...link,
          fault: named.length > 0 && !isSelector ? 'elsewhere' : 'missing'
        }
      ]
    }
    const listed = inReach.filter(
      (one) => !this.deployments.isUnlisted(one.path)
    )
    const found = uniqueBy(
      closest(listed.length > 0 ? listed : inReach, path),
      (one) => one.declared
    )
    link.targets = found.map(({ declared }) => declared)
    if (listed.length === 0 && this.deployments.isApplied(path))
      link.fault = 'unlisted'
    if (isSelector || link.fault || keys.length === 0) return [link]
    return keys.map((part) => {
      const isThere = found.some(
        ({ declared }) =>
          declared.keys?.some((key) => key === part || isComputed(key)) ?? true
      )
      if (isThere) return { ...link, part }
      const isSettled =
        need === 'expected' &&
        !this.deployments.isDormant(path) &&
        this.hasNoOtherKeys(inReach, { path, namespace })
      return {
        ...link,
        part,
        fault: 'missing-part',
        need: isSettled ? 'required' : need
      }
    })
  }

  /** Whether one declaration is surely the one that is meant, and nothing adds to it. */
  private hasNoOtherKeys(
    [one, ...others]: Deployed[],
    user: Omit<Deployed, 'declared'>
  ): boolean {
    if (!one || others.some(({ declared }) => declared !== one.declared))
      return false
    return (
      (folderOf(one.path) === folderOf(user.path) ||
        (user.namespace !== '' && user.namespace === one.namespace)) &&
      one.declared.origin !== IN_THE_MANIFEST &&
      this.files.get(one.path)?.wiring.format !== 'Helm' &&
      !this.isPatched(one)
    )
  }

  /** Whether a patch file or a kustomization names the object, or what makes it. */
  private isPatched({ path, declared }: Deployed): boolean {
    const addresses = this.files
      .get(path)
      ?.wiring.declarations.filter(
        (one) => one.startLine === declared.startLine
      )
      .map(({ address }) => address)
    return [...this.files.values()].some(({ path, wiring }) =>
      [
        ...(this.deployments.isPatch(path) ? wiring.declarations : []),
        ...(wiring.format === 'Kustomize' ? wiring.references : [])
      ].some(({ address }) => addresses?.includes(address))
    )
  }
}

function namespaceIn(deployment: Deployment, scope: string): string {
  const { namespace, defaultNamespace = '' } = deployment
  return knownOrEmpty(
    substitute(namespace ?? (placeOf(scope) || defaultNamespace), deployment)
  )
}

function knownOrEmpty(name: string): string {
  return isComputed(name) ? '' : name
}
