import type { PlacedDefinition } from '../../catalog/structure.js'
import { definitionsUsedBy } from '../../codebase/definitions.js'
import { type Edit, editedRanges, isEdited } from '../../codebase/edits.js'
import {
  firstLines,
  fullName,
  type Place,
  widen
} from '../../codebase/place.js'
import { familyOf } from '../../codebase/scope.js'
import { usagesOf, type Use } from '../../codebase/usages.js'
import { linesOn } from '../../git/diff.js'
import { interleave, uniqueBy } from '../../support/collections.js'
import { contains, lineCount, linesIn } from '../../support/line-range.js'
import { isTestPath } from '../../support/paths.js'
import type { Change } from '../change/change.js'
import { type Candidate, queue } from './candidate.js'

const LINES = {
  signature: 6,
  body: 80,
  whole: 250,
  surroundings: 12,
  enclosing: 80,
  caller: 6,
  test: 8
}
const MAX_SYMBOLS_TRACED = 16
const CALLERS_A_SYMBOL = 3

/** The definitions that the edits sit in: their opening and nearest lines first, then the rest. */
export function enclosingCandidates(
  change: Change,
  edits: readonly Edit[]
): Candidate[] {
  const found = edits.flatMap((edit) =>
    change.definitionsAround(edit).map(({ line, definition }) => ({
      spot: { startLine: line, endLine: line },
      bounds: { ...definition, path: edit.file.path },
      reason: `encloses the change: ${fullName(definition)}`
    }))
  )
  const around = (margin: number): Omit<Candidate, 'priority'>[] =>
    found.map(({ spot, bounds, reason }) => ({
      ...widen(spot, margin, bounds),
      reason
    }))
  const openings = uniqueBy(
    found,
    ({ bounds }) => `${bounds.path}:${bounds.startLine}`
  ).map(({ bounds, reason }) => ({ ...firstLines(bounds, 1), reason }))
  return [
    ...queue('signature', openings),
    ...queue('surroundings', around(LINES.surroundings)),
    ...queue('enclosing', around(LINES.enclosing))
  ]
}

/** What the new lines use: every signature before any body. */
export async function definitionCandidates(
  change: Change,
  edits: readonly Edit[]
): Promise<Candidate[]> {
  const byEdit = await Promise.all(
    edits.map(({ file, hunks }) =>
      definitionsUsedBy(
        change.codebase,
        file.path,
        editedRanges(hunks, 'RIGHT')
      )
    )
  )
  const isShown = (found: PlacedDefinition): boolean =>
    edits.some(
      ({ file, hunks }) =>
        file.path === found.path &&
        editedRanges(hunks, 'RIGHT').some(
          (range) =>
            contains(range, firstLines(found, 1)) ||
            // A type's code names the type itself.
            (found.kind === 'class' && contains(found, range))
        )
    )
  const used = uniqueBy(
    interleave(byEdit),
    (found) => `${found.path}:${found.startLine}`
  ).filter((found) => !isShown(found))
  change.codebase.preload(used.map(({ path }) => path))
  const reasonFor = (found: PlacedDefinition): string =>
    `defines ${fullName(found)}${lineCount(found) > LINES.body ? `, which ends at line ${found.endLine}` : ''}`
  const signatures = await Promise.all(
    used.map(async (found) => ({
      ...(await signatureOf(change, found)),
      reason: reasonFor(found)
    }))
  )
  const bodies = used
    .filter((found) => lineCount(found) > 1)
    .sort(
      (a, b) =>
        Number(lineCount(a) > LINES.body) - Number(lineCount(b) > LINES.body)
    )
    .map((found) => ({
      ...bodyOf(change, found),
      reason: reasonFor(found)
    }))
  // What a long function returns or throws last is shown if there is room left.
  const wholes = used
    .filter(({ kind }) => kind === 'function' || kind === 'method')
    .filter((found) => lineCount(found) > LINES.body)
    .map((found) => ({
      ...firstLines(found, LINES.whole),
      reason: reasonFor(found)
    }))
  return [
    ...queue('signature', signatures),
    ...queue('body', [...bodies, ...wholes])
  ]
}

/** A long class is shown up to its first method. Those that the change uses come by themselves. */
function bodyOf({ codebase }: Change, found: PlacedDefinition): Place {
  const isLongClass = found.kind === 'class' && lineCount(found) > LINES.body
  const method = (isLongClass ? codebase.definitionsIn(found.path) : []).find(
    (one) =>
      one.kind === 'method' &&
      contains(found, one) &&
      one.startLine > found.startLine
  )
  const opening = (method?.startLine ?? Infinity) - found.startLine
  return firstLines(found, Math.min(LINES.body, opening))
}

/** The first lines of a definition, until its name has appeared and its parentheses close. */
async function signatureOf(
  change: Change,
  found: PlacedDefinition
): Promise<Place> {
  let text = ''
  const length = linesIn(
    await change.lines(found.path),
    firstLines(found, LINES.signature)
  ).findIndex((line) => {
    text += line
    return (
      text.includes(found.name) &&
      text.split('(').length <= text.split(')').length
    )
  })
  return firstLines(found, length < 0 ? LINES.signature : length + 1)
}

/** Callers and tests of the definitions that the edits touch, where they are unchanged and out of the diff's sight. */
export async function usageCandidates(
  change: Change,
  edits: readonly Edit[],
  touched: readonly PlacedDefinition[]
): Promise<Candidate[]> {
  const traced = touched
    .filter(({ path }) => !isTestPath(path) && familyOf(path) !== '')
    .slice(0, MAX_SYMBOLS_TRACED)
  const usages = await Promise.all(
    traced.map((definition) => usagesOf(change.codebase, definition))
  )
  const isUnseen = ({ line, chunk: { path } }: Use): boolean => {
    const file = change.file(path)
    const shown = edits.flatMap((edit) =>
      edit.file === file ? edit.hunks : []
    )
    return (
      !(file && isEdited(file, { startLine: line, endLine: line })) &&
      !shown.some((hunk) =>
        linesOn(hunk, 'RIGHT').some(({ newLine }) => newLine === line)
      )
    )
  }
  const candidates = (
    kind: 'caller' | 'test',
    verb: string,
    most: number
  ): Candidate[] => {
    const bySymbol = traced.map((definition, index) =>
      uniqueBy((usages[index] ?? []).filter(isUnseen), ({ chunk }) => chunk)
        .filter(({ chunk }) => isTestPath(chunk.path) === (kind === 'test'))
        .slice(0, most)
        .map(({ line, chunk }) => ({
          ...widen({ startLine: line, endLine: line }, LINES[kind], chunk),
          reason: `${verb} ${fullName(definition)}`
        }))
    )
    return queue(kind, interleave(bySymbol))
  }
  return [
    ...candidates('caller', 'uses', CALLERS_A_SYMBOL),
    ...candidates('test', 'tests', 1)
  ]
}
