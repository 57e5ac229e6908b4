import { append, uniqueBy } from '../../../support/collections.js'
import { folderOf } from '../../../support/paths.js'
import { isKustomization } from '../kubernetes/kustomization.js'
import type { Application } from '../wiring/wiring.js'
import type { WiredFile } from './link.js'
import type { PathLinker } from './paths.js'

/** One of the ways in which a manifest reaches a cluster. */
export interface Deployment extends Omit<Application, 'as'> {
  /** Where a Flux or Argo CD app names the folder that leads to it. */
  app?: { path: string; line: number }
}

/** Overlays of overlays multiply. */
const MAX_DEPLOYMENTS = 200

/** Who applies each manifest, and so which namespace and variables it gets. */
export class Deployments {
  private readonly appliers = new Map<
    string,
    (Application & { by: string; line: number })[]
  >()
  private readonly known = new Map<string, Deployment[]>()
  private readonly kustomized = new Set<string>()

  constructor(files: Iterable<WiredFile>, paths: PathLinker) {
    for (const { path, wiring } of files) {
      if (isKustomization(path) && !wiring.isPartial)
        this.kustomized.add(folderOf(path))
      for (const use of wiring.paths) {
        if (!use.applies) continue
        for (const target of paths.link(path, use).targets)
          append(this.appliers, target.path, {
            ...use.applies,
            by: path,
            line: use.line
          })
      }
    }
  }

  /** A manifest that nothing here applies is taken as it stands. */
  of(path: string): Deployment[] {
    const known = this.known.get(path)
    if (known) return known
    // Ends a circle of kustomizations.
    this.known.set(path, [{}])
    const all = (this.appliers.get(path) ?? []).flatMap(
      ({ as, by, line, ...own }): Deployment | Deployment[] =>
        as === 'app'
          ? { ...own, app: { path: by, line } }
          : this.of(by).map((outer) => ({
              ...outer,
              namespace: outer.namespace ?? own.namespace
            }))
    )
    const distinct = uniqueBy(all, (one) => JSON.stringify(one)).slice(
      0,
      MAX_DEPLOYMENTS
    )
    if (distinct.length > 0) this.known.set(path, distinct)
    return this.of(path)
  }

  /** A patch looks like an object, but only amends one. */
  isPatch(path: string): boolean {
    return this.appliers.get(path)?.every(({ as }) => as === 'patch') ?? false
  }

  isApplied(path: string): boolean {
    return this.appliers.has(path)
  }

  /** Whether it is switched off: it is unlisted, or so is all that applies it. */
  isDormant(path: string): boolean {
    const chain = new Set([path])
    for (const one of chain)
      for (const { by } of this.appliers.get(one) ?? []) chain.add(by)
    // Flux applies its own folder, so a chain may have no top.
    const tops = [...chain].filter((one) => !this.isApplied(one))
    return tops.length > 0 && tops.every((top) => this.isUnlisted(top))
  }

  /** Whether it lies beside a kustomization, and nothing applies it. */
  isUnlisted(path: string): boolean {
    return (
      !this.isApplied(path) &&
      !isKustomization(path) &&
      this.kustomized.has(folderOf(path))
    )
  }
}

/** Fills in Flux's `${NAME}` and `${NAME:=default}`. What is unknown stays as it is. */
export function substitute(
  text: string,
  { variables = {} }: Deployment
): string {
  return text.replace(
    /\$\{(\w+)(?::?[=-]([^${}]*))?\}/g,
    (whole, name: string, fallback?: string) =>
      Object.hasOwn(variables, name)
        ? (variables[name] ?? '')
        : (fallback ?? whole)
  )
}
