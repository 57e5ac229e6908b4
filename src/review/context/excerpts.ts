import { renderDiff } from '../../codebase/diff-text.js'
import { isEdited, type Edit } from '../../codebase/edits.js'
import { renderExcerpt, type Excerpt } from '../../codebase/excerpt.js'
import { linesOn } from '../../git/diff.js'
import { paragraphs } from '../../support/blocks.js'
import { groupBy, unique } from '../../support/collections.js'
import { linesIn, overlaps } from '../../support/line-range.js'
import type { Review } from '../review.js'
import type { Candidate } from './candidate.js'

export type Packed = Required<Excerpt>

/** For each line of a file that the prompt shows, the candidate that brought it; null for the diff. */
type Shown = Map<number, Candidate | null>

/** What a header costs besides its path and reason: line numbers, a date and punctuation. */
const HEADER_TOKENS = 22

/** Takes candidates in order of priority while they fit. No line is shown twice. */
export async function packExcerpts(
  { change, countTokens }: Pick<Review, 'change' | 'countTokens'>,
  edits: readonly Edit[],
  candidates: readonly Candidate[],
  tokenBudget: number
): Promise<Packed[]> {
  const files = new Map<string, Shown>()
  const shownIn = (path: string): Shown => {
    const shown = files.get(path) ?? new Map<number, Candidate | null>()
    files.set(path, shown)
    return shown
  }
  for (const { file, hunks } of edits) {
    for (const { newLine } of hunks.flatMap((hunk) => linesOn(hunk, 'RIGHT')))
      shownIn(file.path).set(newLine, null)
  }
  change.codebase.preload(candidates.map(({ path }) => path))
  let room = tokenBudget
  for (const candidate of candidates.toSorted(
    (a, b) => a.priority - b.priority
  )) {
    if (room < HEADER_TOKENS) break
    const shown = shownIn(candidate.path)
    const fresh = linesIn(await change.lines(candidate.path), candidate)
      .map((text, offset) => ({ text, line: candidate.startLine + offset }))
      .filter(({ line }) => !shown.has(line))
    const headers = fresh.filter(
      ({ line }, index) =>
        fresh[index - 1]?.line !== line - 1 && !shown.get(line - 1)
    ).length
    // A closing bracket may end an excerpt, but not open one.
    if (headers > 0 && !fresh.some(({ text }) => /\w/.test(text))) continue
    // Each line costs at least its number and its end, so the rest need not be counted.
    if (headers * HEADER_TOKENS + 2 * fresh.length > room) continue
    const label = [candidate.reason, ...(candidate.caveats ?? [])].join('; ')
    const cost =
      countTokens(
        `${label}\n${fresh.map(({ line, text }) => `${line} ${text}`).join('\n')}`
      ) +
      headers * (HEADER_TOKENS + countTokens(candidate.path))
    if (cost > room) continue
    room -= cost
    for (const { line } of fresh) shown.set(line, candidate)
  }
  return [...files].flatMap(([path, shown]) => runsOf(path, shown))
}

function runsOf(path: string, shown: Shown): Packed[] {
  const runs: {
    startLine: number
    endLine: number
    candidates: Candidate[]
  }[] = []
  for (const [line, candidate] of [...shown].sort(([a], [b]) => a - b)) {
    if (!candidate) continue
    const run = runs.at(-1)
    if (run?.endLine === line - 1) {
      run.endLine = line
      run.candidates.push(candidate)
    } else {
      runs.push({ startLine: line, endLine: line, candidates: [candidate] })
    }
  }
  return runs.map(({ startLine, endLine, candidates }) => ({
    path,
    startLine,
    endLine,
    reason: unique(candidates.map(({ reason }) => reason)).join('; '),
    caveats: unique(candidates.flatMap(({ caveats = [] }) => caveats))
  }))
}

/**
 * The excerpts and the diff of a prompt. The rest of an edited definition goes
 * into the diff, so that it reads in one piece.
 */
export async function renderCode(
  review: Pick<Review, 'change' | 'knowledge'>,
  edits: readonly Edit[],
  excerpts: readonly Excerpt[]
): Promise<{ excerpts: string; diff: string }> {
  const homes = edits.flatMap((edit) =>
    review.change
      .definitionsAround(edit)
      .map(({ definition }) => ({ edit, definition }))
  )
  const byEdit = groupBy(
    excerpts,
    (excerpt) =>
      homes.find(
        ({ edit: { file }, definition }) =>
          file.path === excerpt.path &&
          overlaps(definition, excerpt) &&
          // Lines that another prompt's part of the diff edits must not pass for unchanged.
          !isEdited(file, excerpt)
      )?.edit
  )
  const apart = await Promise.all(
    (byEdit.get(undefined) ?? []).map((one) =>
      renderExcerpt(review.change.codebase, review.knowledge, one)
    )
  )
  return {
    excerpts: paragraphs(...apart),
    diff: paragraphs(...edits.map((edit) => renderDiff(edit, byEdit.get(edit))))
  }
}
