import type { Catalog } from '../../catalog/catalog.js'
import { Tree } from '../../languages/infrastructure/links/tree.js'
import { once, oncePer } from '../../support/memo.js'
import { CurrentCode } from '../source/current-code.js'
import { Project } from '../source/project.js'
import type { Certainty, DriftKind } from '../losses/loss.js'
import type { Page } from '../page.js'

/** A doc's claim that the code, as it is, does not bear out. */
export interface Flaw {
  line: number
  name: string
  kind: DriftKind
  /** What is wrong with the name, as the rest of a sentence. */
  problem: string
  /** The file or folder that is not there. History says what became of it. */
  missingPath?: string
  /** Otherwise history is searched for this. */
  trace?: Trace
  /** What it counts as unless history shows that the thing was once here. Proven if not given. */
  ifNeverHere?: Certainty | 'nothing'
}

/** A declaration, as text or more exactly as a pattern, and the files that it would stand in. */
export interface Trace {
  text: string
  pattern?: string
  paths: string[]
}

/** What claims are checked against. */
export interface Facts {
  catalog: Catalog
  current: CurrentCode
  tree: Tree
  project: () => Promise<Project>
}

export type Check = (page: Page, facts: Facts) => Promise<Flaw[]> | Flaw[]

export const factsOf = oncePer((catalog: Catalog): Facts => ({
  catalog,
  current: new CurrentCode(catalog),
  tree: new Tree(catalog.snapshot.files),
  project: once(() => Project.at(catalog.snapshot))
}))

/**
 * The misses among a doc's claims of one sort, if it is about this repository:
 * a guide to the reader's own project gets few of them right.
 */
export function amongTrue<T>(
  claims: readonly T[],
  holds: (claim: T) => boolean,
  fewest: number,
  share: number
): T[] {
  const misses = claims.filter((claim) => !holds(claim))
  const hits = claims.length - misses.length
  return hits >= fewest && hits >= claims.length * share ? misses : []
}
