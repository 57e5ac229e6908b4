import type { Need, Reference, Wiring } from '../wiring/wiring.js'
import { SKIP, type Value } from '../yaml/value.js'

/** The kind of object that a field names, by the field's key. Custom resources and charts follow the core's habits. */
const KINDS_BY_KEY: [RegExp, string][] = [
  [/^(\w*[sS]ecret(Key)?Ref|imagePullSecrets|certificateRefs)$/, 'Secret'],
  [/^(\w*[sS]ecretName|existing\w*Secret)$/, 'Secret'],
  [/^(\w*[cC]onfigMap((Key)?Ref|Name)?)$/, 'ConfigMap'],
  [/^(claimName|existingClaim)$/, 'PersistentVolumeClaim'],
  [/^serviceAccount(Name|Ref)$/, 'ServiceAccount'],
  [/^storageClass(Name)?$/, 'StorageClass'],
  [/^priorityClassName$/, 'PriorityClass'],
  [/^(backendRefs|serviceName)$/, 'Service'],
  [/^parentRefs$/, 'Gateway'],
  [/^middlewares$/, 'Middleware'],
  [/^issuerRef$/, 'Issuer'],
  [/^secretStoreRefs?$/, 'SecretStore'],
  [/^providerRef$/, 'Provider']
]

/** A cluster comes with some of these, so a use of an unknown one says nothing. */
const OFTEN_BUILT_IN =
  /^(StorageClass|PriorityClass|ClusterRole|User|Group|Namespace)\/|^ServiceAccount\/default$|^GitRepository\/flux-system$|^ConfigMap\/kube-root-ca\.crt$/

/** These hold data or describe other objects, and use none. */
const NO_USES =
  /^(metadata|data|stringData|status|ignoreDifferences|postRenderers)$/

/** A value under a key such as `secretName` may be the secret itself. It is kept only if it could be a name. */
const NAME = /^([a-z\d.:-]|\$\{[^}]+\}|\{\{.*?\}\})+$/
const SERVICE_HOST = /(?<![\w.}-])([a-z\d-]+)\.([a-z\d-]+)\.svc\b/g

/** Records the objects that a manifest or a chart's values name. */
export function readObjectUses(
  wiring: Wiring,
  root: Value,
  scope: string,
  releaseName?: string
): void {
  const use = (kind: string, { text, line }: Value, about: Value): void => {
    const name = releaseName
      ? text.replace(/\{\{-? *\.Release\.Name *-?\}\}/, releaseName)
      : text
    if (name.length > 253 || !NAME.test(name)) return
    const address = `${kind}/${name}`
    const isOptional =
      about.get('optional').text === 'true' ||
      OFTEN_BUILT_IN.test(address) ||
      // cert-manager makes the Secret for an Ingress's hosts.
      (kind === 'Secret' && about.get('hosts').exists)
    const need: Need = isOptional ? 'optional' : 'expected'
    wiring.references.push({
      address,
      scope,
      line,
      need,
      ...details(kind, about)
    })
  }
  root.walk((value, key, parent) => {
    if (NO_USES.test(key)) return SKIP
    const kind = value === root ? undefined : kindNamedBy(value, key, parent)
    if (kind) use(kind, value.orField('name'), value.text ? parent : value)
    if (!value.text.includes('.svc')) return
    for (const [, name = '', namespace] of value.text.matchAll(SERVICE_HOST)) {
      wiring.references.push({
        address: `Service/${name}`,
        scope,
        namespace,
        line: value.line,
        need: 'optional'
      })
    }
  })
}

function kindNamedBy(
  value: Value,
  key: string,
  parent: Value
): string | undefined {
  const byKey = KINDS_BY_KEY.find(([pattern]) => pattern.test(key))?.[1]
  if (value.text) return byKey
  if (!value.get('name').text) return undefined
  const kind = value.get('kind').text
  if (/^[A-Z]\w+$/.test(kind)) return kind
  if (byKey) return byKey
  const type = value.get('type').text
  if (/^(\w*S|s)ecret$/.test(key) || type === 'secret') return 'Secret'
  if (type === 'configMap') return 'ConfigMap'
  // An Ingress's backend, and a route of Traefik's.
  const isBackend =
    (key === 'service' && value.get('port').fields.size > 0) ||
    (key === 'services' && parent.get('match').exists)
  return isBackend ? 'Service' : undefined
}

function details(
  kind: string,
  about: Value
): Pick<Reference, 'keys' | 'namespace'> {
  const single =
    kind === 'Service'
      ? about.get('port').orField('number', 'name')
      : about.get(about.get('valuesKey').exists ? 'valuesKey' : 'key')
  const keys = [
    single,
    ...about.get('items').items.map((item) => item.get('key'))
  ]
    .map(({ text }) => text)
    .filter((text) => /^[\w.-]+$/.test(text))
  const namespace = about.get('namespace').text
  return { ...(keys.length > 0 && { keys }), ...(namespace && { namespace }) }
}
