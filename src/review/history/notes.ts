import { numberOn, type DiffLine } from '../../git/diff.js'
import { shortHash } from '../../git/refs.js'
import { isDocPath } from '../../support/paths.js'
import { truncate } from '../../support/text.js'
import { judge, type Assertion } from '../findings/verdicts.js'
import type { Note } from '../report.js'
import type { Review } from '../review.js'
import { missingCompanions, type MissingCompanion } from './companions.js'
import { hunksOfSubstance } from './edited-code.js'
import { fixesIn, type FixAtRisk } from './past.js'
import { renderFix } from './prompt-section.js'
import { describeEffect } from './reversals.js'
import { isUndoneUnawares } from './undone.js'

const MOST_FIXES_NOTED = 5

/** A note for people, and what must be true for it to be worth their time. */
interface Suspicion extends Assertion {
  note: Note
}

/**
 * What history gives a person to check: a fix that is undone, or a file that was
 * forgotten. Most such changes are meant, so a model, if there is one, looks first.
 */
export async function historyNotes(review: Review): Promise<Note[]> {
  const suspicions = [...undoneFixes(review), ...forgottenFiles(review)]
  const verdicts = await judge(review, { prompt: 'confirm-notes' }, suspicions)
  return suspicions
    .filter((suspicion) => verdicts.get(suspicion)?.holds ?? true)
    .map(({ note }) => note)
}

function undoneFixes(review: Review): Suspicion[] {
  return fixesIn([...review.past.values()])
    .filter((fix) => isUndoneUnawares(review, fix))
    .slice(0, MOST_FIXES_NOTED)
    .map((fix) => {
      const [{ file, line, effect }] = fix.reversals
      return {
        ...placeOf(file.path, line),
        title:
          effect === 'untests'
            ? 'A bug that was fixed is left without a test.'
            : 'A bug that was fixed is back.',
        body: renderFix(fix),
        related: [],
        note: noteOnFix(fix, review.authors)
      }
    })
}

function forgottenFiles({ change }: Review): Suspicion[] {
  const changedPaths = [
    ...change.files,
    ...change.excluded,
    ...change.missed
  ].map(({ path }) => path)
  return missingCompanions(change.base, changedPaths).flatMap((missing) => {
    const { path, companion } = missing
    const file = change.file(path)
    const hunks =
      file && (isDocPath(path) ? file.hunks : hunksOfSubstance(change, file))
    if (hunks?.length === 0) return []
    const note = noteOnCompanion(missing)
    return {
      ...placeOf(
        path,
        hunks?.flat().find(({ kind }) => kind !== 'context')
      ),
      title: `\`${companion}\` had to change too.`,
      body: note.text,
      related: [{ path: companion, line: 1 }],
      note
    }
  })
}

function placeOf(
  path: string,
  line: DiffLine | undefined
): Pick<Assertion, 'path' | 'side' | 'startLine' | 'endLine' | 'cause'> {
  const side = line?.kind === 'removed' ? 'LEFT' : 'RIGHT'
  const number = line ? numberOn(line, side) : 1
  return { path, side, startLine: number, endLine: number, cause: null }
}

function noteOnCompanion({
  path,
  companion,
  together,
  commits
}: MissingCompanion): Note {
  return {
    kind: 'companion',
    path,
    text: `Usually changes with \`${companion}\` (${together} of ${commits} commits), which this change leaves alone.`
  }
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
