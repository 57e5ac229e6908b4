import type { Catalog } from '../catalog/catalog.js'
import { readEdits, type TextEdit } from '../history/edits/read-edits.js'
import {
  essenceOf,
  isCode,
  isDistinctive,
  isReformat
} from '../history/edits/substance.js'
import type { Timeline } from '../history/timeline.js'
import { append, groupBy } from '../support/collections.js'
import { oncePer } from '../support/memo.js'
import { changesBehaviour } from './signs.js'
import {
  addedTokens,
  placesBefore,
  placesChanged,
  removedTokens,
  type Places
} from './tokens.js'

/** The tokens that a fix changed on one line, as they stood before `hash`. */
interface Trail {
  fix: string
  hash: string
  path: string
  line: number
  /** Counted from the line's first token. */
  columns: number[]
}

/** Of the lines that a fix changes, how many each commit is to blame for. */
export interface Blame {
  changed: number
  written: Map<string, number>
  /** Those that replaced a line which the fix puts back. */
  undone: Set<string>
}

/** How many commits that only touched or moved a line are passed over. */
const MAX_HOPS = 4
const IMPORT = /^\s*(import\b|from \S+ import|use |#include|using )|\brequire\(/

/** Traces the very tokens that each fix changes to the commits that first wrote them. */
export async function blameFixes(
  { snapshot: { git }, timeline }: Catalog,
  fixes: ReadonlyMap<string, readonly TextEdit[]>
): Promise<Map<string, Blame>> {
  const blames = new Map<string, Blame>()
  let trails = [...fixes].flatMap(([fix, edits]) => {
    const own = trailsFrom(fix, edits)
    blames.set(fix, {
      changed: own.length,
      written: new Map(),
      undone: new Set()
    })
    return own
  })
  for (let hop = 0; hop <= MAX_HOPS && trails.length > 0; hop++) {
    const byWriter = writersOf(timeline, trails)
    trails = []
    await readEdits(git, [...byWriter.keys()], (hash, edits) => {
      for (const trail of byWriter.get(hash) ?? []) {
        const [own, blame] = [placesOf(trail, edits), blames.get(trail.fix)]
        if (!own || !blame) continue
        const source = placesBefore(own, edits)
        if (source) trails.push(...trailsAt(trail, source).slice(0, 1))
        else {
          blame.written.set(hash, (blame.written.get(hash) ?? 0) + 1)
          if (putsBack(fixes.get(trail.fix) ?? [], own.edit))
            blame.undone.add(hash)
        }
      }
    })
  }
  return blames
}

function trailsFrom(fix: string, edits: readonly TextEdit[]): Trail[] {
  const kept = linesAddedBy(edits)
  // A log line that was tidied on the way says nothing of the bug.
  const telling = edits.filter(changesBehaviour)
  return (telling.length > 0 ? telling : edits)
    .filter((edit) => !isReformat(edit))
    .flatMap((edit) =>
      trailsAt(
        { fix, hash: fix },
        { edit, places: placesChanged(edit) }
      ).filter(({ line }) => {
        const text = edit.removed[line - edit.oldStart] ?? ''
        return !IMPORT.test(text) && !kept.has(essenceOf(text))
      })
    )
}

/** One for each removed line that has some of the places. */
function trailsAt(
  { fix, hash }: Pick<Trail, 'fix' | 'hash'>,
  { edit, places }: Places
): Trail[] {
  const tokens = removedTokens(edit)
  return [...groupBy(places, (at) => tokens[at]?.line ?? 0)].map(
    ([line, own]) => {
      const first = tokens.findIndex((token) => token.line === line)
      const columns = own.map((at) => at - first)
      return { fix, hash, path: edit.oldPath, line, columns }
    }
  )
}

/** Takes trails back to the commits that last wrote their lines. They end at a merge, and at the first commit. */
function writersOf(timeline: Timeline, trails: Trail[]): Map<string, Trail[]> {
  const byWriter = new Map<string, Trail[]>()
  const byFile = groupBy(trails, ({ hash, path }) => `${hash} ${path}`)
  for (const same of byFile.values()) {
    const [{ hash, path }] = same as [Trail]
    const lines = same.map(({ line }) => line)
    const origins = timeline.blameBefore(hash, path, lines)
    for (const [at, trail] of same.entries()) {
      const origin = origins[at]
      if (origin && timeline.commit(origin.hash)?.parents.length === 1)
        append(byWriter, origin.hash, { ...trail, ...origin })
    }
  }
  return byWriter
}

/** A trail's tokens among those that its writer added. */
function placesOf(
  { path, line, columns }: Trail,
  edits: readonly TextEdit[]
): Places | null {
  const edit = edits.find(
    (one) =>
      one.path === path &&
      one.newStart <= line &&
      line < one.newStart + one.added.length
  )
  if (!edit) return null
  const first = addedTokens(edit).findIndex((token) => token.line === line)
  return { edit, places: columns.map((at) => first + at) }
}

function putsBack(fix: readonly TextEdit[], { removed }: TextEdit): boolean {
  const lines = linesAddedBy(fix)
  return removed.some(
    (line) => isDistinctive(line) && lines.has(essenceOf(line))
  )
}

const linesAddedBy = oncePer(
  (edits: readonly TextEdit[]) =>
    new Set(edits.flatMap(({ added }) => added.filter(isCode).map(essenceOf)))
)
