import type { LineRange } from '../../../support/line-range.js'
import type { Declaration, Need, Repository, Wiring } from '../wiring/wiring.js'

export interface WiredFile {
  path: string
  lines: number
  wiring: Wiring
}

export interface Declared extends Declaration {
  path: string
}

/** A declaration, or a whole file. */
export interface Target extends LineRange, Pick<Declaration, 'origin'> {
  path: string
}

/** One use, resolved. */
export interface Link {
  /** The file of the use. */
  path: string
  line: number
  kind: 'address' | 'path'
  /** The address, or the path as it is written. */
  name: string
  /** The key or port that it needs, or the input that it must pass. */
  part?: string
  /** Where it was looked for: a scope, or for a path the place that it means. */
  within: string
  need: Need
  targets: Target[]
  /** Unset if all is well, and also if the files that would tell could not be read. */
  fault?: Fault
  /** Set if the path is in a repository that is named, and so may be another. */
  repository?: Repository
}

export type Fault =
  | 'missing'
  /** The target lacks the `part`. */
  | 'missing-part'
  /** The target has a mandatory input, the `part`, which the use does not pass. */
  | 'not-passed'
  /** The target exists, but in another namespace. */
  | 'elsewhere'
  /** The target is in a manifest that no kustomization lists. */
  | 'unlisted'

/** Of several declarations of a name, those whose folder shares most with the user's. */
export function closest<T extends { path: string }>(
  candidates: T[],
  fromPath: string
): T[] {
  if (candidates.length < 2) return candidates
  const from = fromPath.split('/')
  const shared = ({ path }: T): number =>
    path === fromPath
      ? Infinity
      : path.split('/').findIndex((segment, at) => segment !== from[at])
  const most = Math.max(...candidates.map(shared))
  return candidates.filter((candidate) => shared(candidate) === most)
}
