import type { IndexedChunk } from '../../catalog/indexed-file.js'
import { unique } from '../../support/collections.js'
import type { Change } from '../change.js'
import { sharedFolders, subjectOf } from '../units.js'
import type { Edit } from './code-leads.js'
import type { Lead } from './lead.js'

const MAX_RELATED_FILES = 15

export interface RelatedFile {
  path: string
  /** Its strongest tie to the change. */
  reason: string
}

/** The files most likely to need a matching change, by history, imports, names and text. */
export function relatedFiles(
  { base, head }: Change,
  edits: readonly Edit[],
  leads: readonly Lead[],
  similar: readonly IndexedChunk[]
): RelatedFile[] {
  const ties = new Map<
    string,
    { total: number; strongest: number; reason: string }
  >()
  const tie = (path: string, weight: number, reason: string): void => {
    const known = ties.get(path) ?? { total: 0, strongest: 0, reason }
    const best =
      weight > known.strongest ? { strongest: weight, reason } : known
    ties.set(path, { ...best, total: known.total + weight })
  }
  // Being one of a few says more than being one of a hundred.
  const tieAll = (
    paths: readonly string[],
    weight: number,
    reason: string
  ): void => {
    for (const path of paths)
      tie(path, weight / Math.sqrt(paths.length), reason)
  }
  const tieInOrder = (
    paths: readonly string[],
    weight: number,
    reason: string
  ): void => {
    for (const [rank, path] of unique(paths).entries())
      tie(path, weight / (1 + rank / 4), reason)
  }

  tieInOrder(
    similar.map(({ path }) => path),
    0.5,
    'similar code'
  )
  tieAll(
    unique(
      leads
        .filter(({ reason }) => reason.startsWith('defines'))
        .map(({ path }) => path)
    ),
    1,
    'defines what the change uses'
  )
  tieAll(
    unique(
      leads
        .filter(({ reason }) => /^(uses|tests|names)/.test(reason))
        .map(({ path }) => path)
    ),
    1,
    'refers to the changed code'
  )
  for (const {
    file: { path, oldPath }
  } of edits) {
    tieInOrder(
      base.timeline.companions(oldPath).map((companion) => companion.path),
      1,
      'often changed together'
    )
    tieAll(head.structure.importersOf(path), 0.7, 'imports the changed code')
    tieAll(head.structure.importsOf(path), 0.5, 'imported by the changed code')
    const subject = subjectOf(path)
    const namesakes = [...head.files.keys()].filter(
      (other) => subjectOf(other) === subject
    )
    tieAll(namesakes, 1, 'named alike')
    for (const other of ties.keys())
      tie(other, 0.05 * sharedFolders(path, other), 'nearby')
  }
  return [...ties]
    .filter(
      ([path]) =>
        head.files.has(path) && !edits.some(({ file }) => file.path === path)
    )
    .sort(([, a], [, b]) => b.total - a.total)
    .slice(0, MAX_RELATED_FILES)
    .map(([path, { reason }]) => ({ path, reason }))
}
