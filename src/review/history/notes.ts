import { shortHash } from '../../git/refs.js'
import { unique } from '../../support/collections.js'
import { isDocPath } from '../../support/paths.js'
import { truncate } from '../../support/text.js'
import type { Note } from '../report.js'
import type { Review } from '../review.js'
import { missingCompanions } from './companions.js'
import { hunksOfSubstance } from './edited-code.js'
import type { FixAtRisk, Past } from './past.js'
import type { Reversal } from './reversals.js'
import { isUndoneUnawares } from './undone.js'

const MOST_FIXES_NOTED = 5

/** What history alone gives a person to check: a fix that is undone, or a file that was forgotten. */
export function historyNotes(review: Review): Note[] {
  const { change, past, authors } = review
  const changedPaths = [
    ...change.files,
    ...change.excluded,
    ...change.missed
  ].map(({ path }) => path)
  const undone = fixesIn([...past.values()])
    .filter((fix) => isUndoneUnawares(review, fix))
    .slice(0, MOST_FIXES_NOTED)
  const isOfSubstance = (path: string): boolean => {
    const file = change.file(path)
    return !file || isDocPath(path) || hunksOfSubstance(change, file).length > 0
  }
  return [
    ...undone.map((fix) => noteOnFix(fix, authors)),
    ...missingCompanions(change.base, changedPaths)
      .filter(({ path }) => isOfSubstance(path))
      .map(({ path, companion, together, commits }): Note => ({
        kind: 'companion',
        path,
        text: `Usually changes with \`${companion}\` (${together} of ${commits} commits), which this change leaves alone.`
      }))
  ]
}

/** Each once, the most at risk first. */
export function fixesIn(pasts: readonly Past[]): FixAtRisk[] {
  return unique(pasts.flatMap(({ fixes }) => fixes)).sort(
    (a, b) => a.rank - b.rank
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
