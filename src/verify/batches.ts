import type { IndexedChunk } from '../catalog/indexed-file.js'
import type { Codebase } from '../codebase/codebase.js'
import type { Place } from '../codebase/place.js'
import { readPages, type Page } from '../drift/page.js'
import { interleave, sumBy, unique } from '../support/collections.js'
import { linesIn } from '../support/line-range.js'
import { codeNamedIn } from './evidence.js'

/** Neighbouring sections of one doc, which share a question. */
export interface Batch {
  page: Page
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
  const pages = (await readPages(catalog, paths)).filter(
    (page) => !page.isRecord
  )
  codebase.preload(pages.map(({ path }) => path))
  const batches: Batch[] = []
  for (const page of pages) {
    const current = (catalog.files.get(page.path)?.chunks ?? []).filter(
      (chunk) =>
        linesIn(page.lines, chunk).some(
          (text, at) =>
            text.trim() !== '' && !isLeftAlone(page, chunk.startLine + at)
        )
    )
    for (const sections of grouped(current, maxCharacters)) {
      const named = await Promise.all(
        sections.map((section) => codeNamedIn(codebase, section))
      )
      const lag = sumBy(sections.entries(), ([at, section]) =>
        lagOf(codebase, section, named[at] ?? [])
      )
      batches.push({ page, sections, code: interleave(named), lag })
    }
  }
  return batches.sort((a, b) => b.lag - a.lag)
}

/** Whether a line tells of the past, or its author has silenced it or one of some names. */
export function isLeftAlone(page: Page, line: number, names = ['']): boolean {
  return page.isPastAt(line) || names.some((name) => page.isIgnored(line, name))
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
