import type { IndexedChunk } from '../catalog/indexed-file.js'
import type { Codebase } from '../codebase/codebase.js'
import type { Place } from '../codebase/place.js'
import { isCurrentDoc } from '../drift/current-docs.js'
import { isRecord, isRetired } from '../drift/past.js'
import { interleave, sumBy, unique } from '../support/collections.js'
import { codeNamedIn } from './evidence.js'

/** Neighbouring sections of one doc, which share a question. */
export interface Batch {
  sections: IndexedChunk[]
  /** The code that they name, each section's best first. */
  code: Place[]
  /** The commits to that code since the doc's lines were written. */
  lag: number
}

const PLACES_TRACED = 3

/** All current docs in batches. Those whose code has changed most since they were written come first. */
export async function batchesOf(
  codebase: Codebase,
  paths: readonly string[],
  maxCharacters: number
): Promise<Batch[]> {
  const { catalog } = codebase
  const docs = paths.filter((path) => isCurrentDoc(catalog, path))
  codebase.preload(docs)
  const batches: Batch[] = []
  for (const path of docs) {
    const lines = await codebase.lines(path)
    if (isRecord(path, lines) || isRetired(lines)) continue
    for (const sections of grouped(
      catalog.files.get(path)?.chunks ?? [],
      maxCharacters
    )) {
      const named = await Promise.all(
        sections.map((section) => codeNamedIn(codebase, section))
      )
      const lag = sumBy(sections.entries(), ([at, section]) =>
        lagOf(codebase, section, named[at] ?? [])
      )
      batches.push({ sections, code: interleave(named), lag })
    }
  }
  return batches.sort((a, b) => b.lag - a.lag)
}

function grouped(
  sections: readonly IndexedChunk[],
  maxCharacters: number
): IndexedChunk[][] {
  const groups: IndexedChunk[][] = []
  for (const section of sections) {
    const last = groups.at(-1)
    if (
      last &&
      sumBy([...last, section], ({ length }) => length) <= maxCharacters
    )
      last.push(section)
    else groups.push([section])
  }
  return groups
}

function lagOf(
  { catalog: { timeline } }: Codebase,
  section: IndexedChunk,
  code: readonly Place[]
): number {
  if (code.length === 0) return 0
  const written = timeline.lastChangeOf(section.path, section) ?? 0
  const commits = code
    .slice(0, PLACES_TRACED)
    .flatMap((place) => timeline.commits(place.path, place) ?? [])
  return unique(commits.filter(({ time }) => time > written)).length
}
