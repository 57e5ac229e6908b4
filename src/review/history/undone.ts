import type { FileChange } from '../../git/diff.js'
import { shortHash } from '../../git/refs.js'
import { readMessage } from '../../history/commits/messages.js'
import { isCode } from '../../history/edits/substance.js'
import { languageOf } from '../../languages/list.js'
import { sumBy, unique } from '../../support/collections.js'
import { identifiersIn, splitIdentifier } from '../../support/identifiers.js'
import { isProduct, isTestPath } from '../../support/paths.js'
import type { Change } from '../change/change.js'
import type { Intent } from '../change/intent.js'
import type { Review } from '../review.js'
import { textsOf } from './edited-code.js'
import type { FixAtRisk } from './past.js'
import { CHECK } from './reversals.js'

/** Whoever takes more than this out of a file knows that old fixes go with it. */
const REWRITE_LINES = 150
/** Every edit of so small a fix matters. Of a larger one, this share must go. */
const SMALL_FIX_LINES = 20
const HEART_SHARE = 1 / 3
/** As a verb, unlike in "Add a revert button". */
const REVERT =
  /^(\[[^\]]*\] *|\S+: )?\W*(partial(ly)? )?revert|\brevert(s|ed|ing)? (the |commit|change|#|[\da-f]{7})/i
const PULL_REQUEST = /#\d+/g

/** Whether a fix is undone, and nothing shows that the author has thought of it. */
export function isUndoneUnawares(
  { change, intent }: Pick<Review, 'change' | 'intent'>,
  fix: FixAtRisk
): boolean {
  return (
    isUndone(change, fix) &&
    !livesOn(change, fix) &&
    !isOnPurpose(intent, fix) &&
    !hasItsTestsRevised(change, fix)
  )
}

/** Whether the heart of a plain bug fix goes, and not a line of a larger piece of work. */
function isUndone({ base }: Change, { commit, reversals }: FixAtRisk): boolean {
  const [{ effect, file }] = reversals
  if (
    effect === 'rewrites' ||
    !languageOf(file.oldPath)?.isSource ||
    isRewritten(file) ||
    REVERT.test(commit.subject) ||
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
    titles.some((one) => REVERT.test(one)) ||
    said.includes(shortHash(commit.hash)) ||
    (commit.subject.match(PULL_REQUEST) ?? []).some((one) =>
      numbers.includes(one)
    )
  )
}

/** Whether the names that the fix brought in are used anew, as when its code moves into a helper. */
function livesOn(
  { files }: Change,
  { reversals: [{ effect, edit }] }: FixAtRisk
): boolean {
  const namesIn = (lines: string[]): string[] =>
    identifiersIn(lines.filter(isCode).join('\n'))
  const before = new Set(namesIn(edit.removed))
  const brought = namesIn(edit.added).filter(
    (name) => !before.has(name) && splitIdentifier(name).length > 1
  )
  const added = new Set(
    files
      .filter(({ path }) => isProduct(path))
      .flatMap(({ hunks }) => namesIn(textsOf(hunks.flat()).added))
  )
  return (
    effect !== 'untests' &&
    brought.length > 0 &&
    brought.every((name) => added.has(name))
  )
}

function hasItsTestsRevised(change: Change, { commit }: FixAtRisk): boolean {
  return (change.base.timeline.commit(commit.hash)?.files ?? [])
    .filter(({ path }) => isTestPath(path))
    .some(({ path }) =>
      textsOf(change.file(path)?.hunks.flat() ?? []).added.some((line) =>
        CHECK.test(line)
      )
    )
}
