import {
  rangeOn,
  type DiffLine,
  type FileChange,
  type Hunk
} from '../../git/diff.js'
import { editsByCommit, type TextEdit } from '../../history/edits/read-edits.js'
import {
  balanceOf,
  essenceOf,
  isDistinctive,
  shareReversed,
  takesOut
} from '../../history/edits/substance.js'
import type { Timeline } from '../../history/timeline.js'
import { groupBy, sumBy, uniqueBy } from '../../support/collections.js'
import { isProduct, isTestPath } from '../../support/paths.js'
import type { Change } from '../change/change.js'
import { textsOf } from './edited-code.js'

/** What a change can do to an earlier fix, the most alarming first. */
export const EFFECTS = ['restores', 'removes', 'untests', 'rewrites'] as const

/** A place where a change goes against an edit that a bug fix made. */
export interface Reversal {
  effect: (typeof EFFECTS)[number]
  fix: string
  /** The edit in the fix. Its text is not redacted. */
  edit: TextEdit
  /** How much of that edit is turned back, from 0 to 1. */
  share: number
  file: FileChange
  line: DiffLine
}

/** A hunk, and a fix that once changed the same lines. */
interface Encounter {
  file: FileChange
  hunk: Hunk
  fix: string
  pathThen: string
  /** The removed lines that the fix wrote. */
  written: DiffLine[]
}

/** Of the fixes none of whose lines are removed, the newest are compared. */
const FIXES_A_HUNK = 5
/** A larger commit is mostly other work, whatever its title. */
const LARGEST_FIX = { files: 30, lines: 1000 }
/** From this share on, an edit counts as undone. */
const UNDONE = 0.9
/** A test's opening, an assertion or a row of cases, as opposed to its set-up. */
export const CHECK =
  /\b(it|test|expect|assert\w*|should|t\.\w+)[ (.!]|\b(func Test|def test|fn test)|^\s*[[{(]/
/** Under this share, what the fix was for is still in place. */
const DISTURBED = 0.2

/** Compares the hunks of some changed files with the fixes that came before them. */
export async function findReversals(
  change: Change,
  hunks: ReadonlyMap<FileChange, readonly Hunk[]>
): Promise<Reversal[]> {
  const { timeline, snapshot } = change.base
  const encounters = groupBy(
    [...hunks].flatMap(([file, own]) =>
      own.flatMap((hunk) => encountersOf(timeline, file, hunk))
    ),
    ({ fix }) => fix
  )
  const withoutMoves = moveFilter(change)
  const editsBy = await editsByCommit(snapshot.git, [...encounters.keys()])
  const reversals = [...encounters].flatMap(([fix, all]) => {
    const edits = editsBy.get(fix) ?? []
    const [inTests, inCode] = [true, false].map((wanted) =>
      all.filter(({ file }) => isTestPath(file.oldPath) === wanted)
    ) as [Encounter[], Encounter[]]
    const standing = inCode.filter((one) => !isRetired(change, one))
    // The fix and its test may leave together with the feature that they were for.
    const isWanted =
      standing.length > 0 ||
      (inCode.length === 0 && edits.some(({ path }) => outlives(change, path)))
    return (isWanted ? [...standing, ...inTests] : []).flatMap((one) =>
      compare({ ...one, hunk: withoutMoves(one.file, one.hunk) }, edits)
    )
  })
  return reversals.sort(
    (a, b) =>
      EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect) || b.share - a.share
  )
}

function encountersOf(
  timeline: Timeline,
  file: FileChange,
  hunk: Hunk
): Encounter[] {
  const range = rangeOn(hunk, 'LEFT')
  const removed = hunk.filter(({ kind }) => kind === 'removed')
  const isTest = isTestPath(file.oldPath)
  if (!range || (isTest && removed.length === 0)) return []
  const writers = timeline.blame(file.oldPath, range) ?? []
  const byWriter = groupBy(
    removed,
    ({ oldLine }) => writers[oldLine - range.startLine]?.hash
  )
  return uniqueBy(timeline.fixesOf(file.oldPath, range), ({ hash }) => hash)
    .filter(
      ({ hash }, rank) => byWriter.has(hash) || (!isTest && rank < FIXES_A_HUNK)
    )
    .filter(({ hash }) => isFocused(timeline, hash))
    .map(({ hash, path }) => ({
      file,
      hunk,
      fix: hash,
      pathThen: path,
      written: byWriter.get(hash) ?? []
    }))
}

function isFocused(timeline: Timeline, hash: string): boolean {
  const files = timeline.commit(hash)?.files ?? []
  const code = files.filter(({ path }) => isProduct(path))
  return (
    code.length > 0 &&
    files.length <= LARGEST_FIX.files &&
    sumBy(code, ({ lines }) => lines) <= LARGEST_FIX.lines
  )
}

function outlives(change: Change, path: string): boolean {
  return isProduct(path) && change.file(path)?.status !== 'deleted'
}

/** Whether the code around the fix's lines is deleted whole, and defined nowhere anew. */
function isRetired(change: Change, { file, written }: Encounter): boolean {
  const isGone = ({ oldLine }: DiffLine): boolean => {
    const place = { path: file.path, startLine: oldLine, endLine: oldLine }
    const name = change.enclosing(place, 'LEFT')?.name
    if (name === undefined) return file.status === 'deleted'
    return !change.head.structure
      .definitionsOf(name)
      .some(({ path }) => change.file(path))
  }
  return written.length > 0 && written.every(isGone)
}

/** Gives a function that takes the lines which only move out of a hunk. */
function moveFilter({ files }: Change): (file: FileChange, hunk: Hunk) => Hunk {
  const keyOf = (file: FileChange, text: string): string =>
    isDistinctive(text) ? essenceOf(text) : `${file.path}\0${essenceOf(text)}`
  const keys = { added: new Set<string>(), removed: new Set<string>() }
  for (const file of files) {
    for (const { kind, text } of file.hunks.flat()) {
      if (kind !== 'context') keys[kind].add(keyOf(file, text))
    }
  }
  return (file, hunk) =>
    hunk.filter(({ kind, text }) => {
      const other = kind === 'added' ? keys.removed : keys.added
      return kind !== 'context' && !other.has(keyOf(file, text))
    })
}

function compare(
  { file, hunk, fix, pathThen, written }: Encounter,
  allEdits: readonly TextEdit[]
): Reversal[] {
  const edits = allEdits.filter(({ path }) => path === pathThen)
  const texts = textsOf(hunk)
  const now = balanceOf(texts)
  const kept = new Set(edits.flatMap(({ added }) => added.map(essenceOf)))
  const taken = takesOut(texts)
    ? written.filter((line) => hunk.includes(line))
    : []
  const firstAdded = hunk.find(({ kind }) => kind === 'added')
  return edits.flatMap((edit): Reversal[] => {
    const removed = edit.removed.filter((text) => !kept.has(essenceOf(text)))
    const fixed = { removed, added: edit.added }
    const then = balanceOf(fixed)
    const own = new Set(edit.added.map(essenceOf))
    const line = taken.find(({ text }) => own.has(essenceOf(text)))
    const share = line ? shareReversed(then, 'gained', now) : 0
    const place = { fix, edit, file }
    if (isTestPath(file.oldPath)) {
      const isCheck = taken.some(
        ({ text }) => own.has(essenceOf(text)) && CHECK.test(text)
      )
      const isDeleted = line && isCheck && share >= UNDONE && isBare(texts)
      return isDeleted ? [{ ...place, effect: 'untests', share, line }] : []
    }
    const restored = shareReversed(then, 'lost', now)
    // Any large addition holds a few lost tokens by chance.
    const back = new Set(texts.added.map(essenceOf))
    const isSameCode =
      share >= DISTURBED ||
      removed.some(
        (text) =>
          back.has(essenceOf(text)) &&
          (isDistinctive(text) || texts.added.length <= removed.length)
      )
    if (firstAdded && restored >= UNDONE && takesOut(fixed) && isSameCode) {
      const effect = 'restores'
      return [{ ...place, effect, share: restored, line: firstAdded }]
    }
    if (!line || share < DISTURBED) return []
    const isUndone = share >= UNDONE && (restored >= UNDONE || isBare(texts))
    return [
      { ...place, effect: isUndone ? 'removes' : 'rewrites', share, line }
    ]
  })
}

/** Whether little or nothing takes the place of what an edit removes. */
function isBare({ removed, added }: ReturnType<typeof textsOf>): boolean {
  const balance = [...balanceOf({ removed, added }).values()]
  const gained = sumBy(balance, (count) => Math.max(count, 0))
  const lost = sumBy(balance, (count) => Math.max(-count, 0))
  return gained * 4 <= lost
}

/** What the change does to a fix, as a sentence without its subject. */
export function describeEffect(
  { effect, line }: Reversal,
  fix: string
): string {
  const old = `at old line ${line.oldLine}`
  return {
    restores: `puts back, at line ${line.newLine}, what ${fix} removed`,
    removes: `removes, ${old}, what ${fix} added`,
    untests: `deletes, ${old}, the test that came with ${fix}`,
    rewrites: `rewrites, ${old}, what ${fix} added`
  }[effect]
}
