import { day, quoted, quotedList } from '../../codebase/diff-text.js'
import type { DiffLine, FileChange } from '../../git/diff.js'
import { shortHash } from '../../git/refs.js'
import type { TextEdit } from '../../history/edits/read-edits.js'
import { paragraphs } from '../../support/blocks.js'
import { sumBy, uniqueBy } from '../../support/collections.js'
import { isDocPath, isTestPath } from '../../support/paths.js'
import { oneLine, plural, truncate } from '../../support/text.js'
import type { Review } from '../review.js'
import { fixesIn, type FixAtRisk, type TouchedChunk } from './past.js'
import { describeEffect } from './reversals.js'
import { riskOfChunk } from './risk.js'

const MOST_FIXES = 6
const MOST_CHUNKS = 3
const MOST_PLACES = 3
const LONGEST_MESSAGE = 500
const LONGEST_LINE = 200
const LINES_OF_FIX = 24
const LINES_OF_TEST = 24

const SIGNS = { context: ' ', added: '+', removed: '-' }
/** Lines such as `Signed-off-by: …`, which say nothing of the bug. */
const TRAILER = /^(?:[\w-]+-by|change-id|cc): .*\n?/gim

/** What the model is told of the history of some changed files. Mostly that is nothing. */
export function historySection(
  { past }: Pick<Review, 'past'>,
  paths: readonly string[]
): string {
  const pasts = paths.flatMap((path) => past.get(path) ?? [])
  const troubled = pasts
    .flatMap(({ touched }) => touched)
    .filter(({ mode }) => mode === 'defensive' || mode === 'stabilization')
    .filter(({ chunk }) => !isTestPath(chunk.path))
    .sort((a, b) => riskOfChunk(b) - riskOfChunk(a))
  const fixes = fixesIn(pasts).filter(
    ({ diff, reversals: [worst] }) =>
      diff.length > 0 || worst.effect !== 'rewrites'
  )
  return paragraphs(
    ...fixes.slice(0, MOST_FIXES).map(renderFix),
    quotedList(troubled.slice(0, MOST_CHUNKS).map(describeChunk))
  )
}

function describeChunk({ chunk, history, mode }: TouchedChunk): string {
  const { path, startLine, endLine, symbol } = chunk
  const commits = history?.totalCommitCount ?? 0
  const fixes = Math.round((commits * (history?.totalBugFixRate ?? 0)) / 100)
  const record =
    mode === 'defensive' ? 'has needed many fixes' : 'keeps being patched'
  return `${path}, old lines ${startLine}-${endLine}${symbol ? ` (${symbol})` : ''}, ${record}: mode ${mode}; ${plural(commits, 'commit')} (${plural(fixes, 'fix', 'fixes')})`
}

export function renderFix({ commit, reversals, diff }: FixAtRisk): string {
  const places = uniqueBy(
    reversals,
    ({ effect, file }) => `${effect} ${file.path}`
  ).map(
    (one) => `${one.file.path}: the change ${describeEffect(one, 'this fix')}.`
  )
  const message = paragraphs(commit.subject, commit.body.replace(TRAILER, ''))
  const edits = reversals.map(({ edit }) => edit)
  const tests = diff.filter(({ path }) => isTestPath(path))
  const code = diff.filter(({ path }) => !isTestPath(path) && !isDocPath(path))
  return [
    `## Bug fix ${shortHash(commit.hash)}, of ${day(commit.time)}`,
    quotedList(places.slice(0, MOST_PLACES)),
    'Its message:',
    quoted(truncate(message.trim().replace(/\n\s*\n/g, '\n'), LONGEST_MESSAGE)),
    ...excerpt('Its diff:', code, edits, LINES_OF_FIX),
    ...excerpt('The test that came with it:', tests, edits, LINES_OF_TEST)
  ].join('\n')
}

/** The hunks that hold some edits; if none does, those that add most. */
function excerpt(
  heading: string,
  files: readonly FileChange[],
  edits: readonly TextEdit[],
  room: number
): string[] {
  const hunks = files.flatMap(({ path, hunks }) =>
    hunks.map((lines) => ({
      path,
      lines,
      at: lines.findIndex((line) =>
        edits.some((edit) => edit.path === path && startsAt(edit, line))
      ),
      added: sumBy(lines, ({ kind }) => Number(kind === 'added'))
    }))
  )
  const atStake = hunks.filter(({ at }) => at >= 0)
  const chosen =
    atStake.length > 0 ? atStake : hunks.sort((a, b) => b.added - a.added)
  const rows: string[] = []
  for (const [index, { path, lines, at }] of chosen.entries()) {
    const left = room - rows.length
    if (left < room / 3) break
    const from = lines.length > left ? Math.max(at - 2, 0) : 0
    const shown = lines.slice(from, from + left)
    rows.push(
      path === chosen[index - 1]?.path ? '…' : oneLine(path),
      ...dedented(shown),
      ...(from + left < lines.length ? ['…'] : [])
    )
  }
  return rows.length === 0 ? [] : [heading, quoted(rows.join('\n'))]
}

/** Git may place the same edit a line or two apart, depending on its flags. */
function startsAt({ newStart }: TextEdit, line: DiffLine): boolean {
  return line.kind !== 'context' && Math.abs(line.newLine - newStart) <= 3
}

/** Without numbers, so that none is taken for a line of the change. */
function dedented(lines: readonly DiffLine[]): string[] {
  const filled = lines.filter(({ text }) => text.trim() !== '')
  const indent = Math.min(...filled.map(({ text }) => text.search(/\S/)))
  return filled.map(
    ({ kind, text }) => SIGNS[kind] + truncate(text.slice(indent), LONGEST_LINE)
  )
}
