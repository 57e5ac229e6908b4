import type { FileChange } from '../../git/diff.js'
import { shortHash } from '../../git/refs.js'
import { readMessage } from '../../history/commits/messages.js'
import { languageOf } from '../../languages/list.js'
import { sumBy, unique } from '../../support/collections.js'
import { truncate } from '../../support/text.js'
import type { Change } from '../change/change.js'
import type { Intent } from '../change/intent.js'
import type { Note } from '../report.js'
import type { Review } from '../review.js'
import { missingCompanions } from './companions.js'
import type { FixAtRisk, Past } from './past.js'
import { isProduct, type Reversal } from './reversals.js'

const MOST_FIXES_NOTED = 5
/** Whoever takes more than this out of a file knows that old fixes go with it. */
const REWRITE_LINES = 150
/** Every edit of so small a fix matters. Of a larger one, this share must go. */
const SMALL_FIX_LINES = 20
const HEART_SHARE = 1 / 3
const PULL_REQUEST = /#\d+/g

/** What history alone gives a person to check: a fix that is undone, or a file that was forgotten. */
export function historyNotes({
  change,
  past,
  intent,
  authors
}: Review): Note[] {
  const changedPaths = [
    ...change.files,
    ...change.excluded,
    ...change.missed
  ].map(({ path }) => path)
  const undone = fixesIn([...past.values()])
    .filter((fix) => isUndone(change, fix) && !isOnPurpose(intent, fix))
    .slice(0, MOST_FIXES_NOTED)
  return [
    ...undone.map((fix) => noteOnFix(fix, authors)),
    ...missingCompanions(change.base, changedPaths).map(
      ({ path, companion, together, commits }): Note => ({
        kind: 'companion',
        path,
        text: `Usually changes with \`${companion}\` (${together} of ${commits} commits), which this change leaves alone.`
      })
    )
  ]
}

/** Each once, the most at risk first. */
export function fixesIn(pasts: readonly Past[]): FixAtRisk[] {
  return unique(pasts.flatMap(({ fixes }) => fixes)).sort(
    (a, b) => a.rank - b.rank
  )
}

/** Whether the heart of a plain bug fix goes, and not a line of a larger piece of work. */
function isUndone({ base }: Change, { commit, reversals }: FixAtRisk): boolean {
  const [{ effect, file }] = reversals
  if (
    effect === 'rewrites' ||
    !languageOf(file.oldPath)?.isSource ||
    isRewritten(file) ||
    readMessage(commit.subject, false).intent !== 'fix'
  )
    return false
  const files = base.timeline.commit(commit.hash)?.files ?? []
  const size = sumBy(files, ({ path, lines }) => (isProduct(path) ? lines : 0))
  const edits = reversals
    .filter((one) => one.effect === 'restores' || one.effect === 'removes')
    .map(({ edit }) => edit)
  const undone = sumBy(
    unique(edits),
    ({ added, removed }) => added.length + removed.length
  )
  return size <= SMALL_FIX_LINES || undone >= size * HEART_SHARE
}

function isRewritten({ hunks }: FileChange): boolean {
  return (
    hunks.flat().filter(({ kind }) => kind === 'removed').length > REWRITE_LINES
  )
}

/** An author who says that they revert, or who names the fix, need not be told. */
function isOnPurpose(
  { title, description, commitSubjects }: Intent,
  { commit }: FixAtRisk
): boolean {
  const titles = [title, ...commitSubjects]
  const said = [...titles, description].join('\n')
  const numbers: string[] = said.match(PULL_REQUEST) ?? []
  return (
    titles.some((one) => /\brevert/i.test(one)) ||
    said.includes(shortHash(commit.hash)) ||
    (commit.subject.match(PULL_REQUEST) ?? []).some((one) =>
      numbers.includes(one)
    )
  )
}

function noteOnFix(
  { commit, reversals }: FixAtRisk,
  authors: readonly string[]
): Note {
  const [worst] = reversals
  const fix = `bug fix ${shortHash(commit.hash)}`
  const losesTest =
    worst.effect !== 'untests' &&
    reversals.some(({ effect }) => effect === 'untests')
  const sentences = [
    `This ${describeEffect(worst, fix)}: "${truncate(commit.subject, 80)}".`,
    losesTest && 'Its test is deleted too.',
    worst.effect === 'untests'
      ? 'Check that another test covers that bug'
      : 'Check that the bug is not back'
  ]
  const ask = authors.includes(commit.author) ? '' : `, or ask ${commit.author}`
  return {
    kind: 'history',
    path: worst.file.path,
    text: `${sentences.filter(Boolean).join(' ')}${ask}.`
  }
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
