import type { Catalog } from '../catalog/catalog.js'
import { isBump } from '../history/commits/messages.js'
import { editsByCommit, type TextEdit } from '../history/edits/read-edits.js'
import { isReformat } from '../history/edits/substance.js'
import type { CommitShape, Timeline } from '../history/timeline.js'
import { groupBy, sumBy, uniqueBy } from '../support/collections.js'
import { digest } from '../support/digest.js'
import { oncePer } from '../support/memo.js'
import { ranked } from '../support/ranking.js'
import { blameFixes, type Blame } from './blamed.js'
import {
  readMessages,
  REVERT,
  type Accusation,
  type Messages
} from './named.js'
import type { Pair } from './signs.js'
import { isWrittenProduct, isWithin, LARGEST } from './sizes.js'

/** Below this share of the changed lines, the blame is unclear. */
const CLEAR_BLAME = 0.6

/** Such a commit was a pull request by itself, whatever merge brought it in. */
const SQUASHED = /\(#\d+\)$/
/** `git pull` merges the main line into itself. */
const PULLED = /^Merge (remote-tracking )?branch '(origin\/)?(main|master)'/
const PULL_REQUEST =
  /^Merge pull request #\d+ from (?!\S+\/(dev(elop(ment)?)?|next|release\S*)$)/

/** Every fix since some time that points to the change which it mends. */
export async function findPairs(
  catalog: Catalog,
  since: number
): Promise<Pair[]> {
  const { timeline } = catalog
  const { git, commit: tip } = catalog.snapshot
  const past = { timeline, ...(await readMessages(git, tip)) }
  const fixes = timeline
    .hashes()
    .flatMap((hash) => timeline.commit(hash) ?? [])
    .filter((commit) => commit.time >= since && mayBeFix(commit, past))
  const editsBy = await editsByCommit(
    git,
    fixes.map(({ hash }) => hash),
    ({ oldPath }) => isWrittenProduct(oldPath)
  )
  const blames = await blameFixes(catalog, editsBy)
  return withoutBackports(
    fixes.flatMap((fix) => {
      const [edits, blame] = [editsBy.get(fix.hash), blames.get(fix.hash)]
      return edits && blame ? pairsOf(fix, edits, blame, past) : []
    })
  )
}

/** The graph and the messages of all commits. */
interface Past extends Messages {
  timeline: Timeline
}

function mayBeFix(commit: CommitShape, past: Past): boolean {
  // A merge or a release only repeats the messages of what it holds.
  if (commit.parents.length !== 1) return false
  return accusationsOf(commit, past).length > 0
    ? isWithin(commit, LARGEST.culprit) && !isBump(past.subjectOf(commit.hash))
    : commit.isFix && isWithin(commit, LARGEST.fix)
}

/** A merge has the title of its pull request, which speaks for a lone commit. */
function accusationsOf(
  { hash, mergedBy, parents: [parent = ''] }: CommitShape,
  { timeline, accusationsBy }: Past
): Accusation[] {
  const own = accusationsBy(hash)
  const isAlone =
    mergedBy !== null &&
    timeline.commit(mergedBy)?.parents[1] === hash &&
    timeline.commit(parent)?.mergedBy !== mergedBy
  return own.length === 0 && isAlone ? accusationsBy(mergedBy) : own
}

/** With the changes that its message names, or else with the one that wrote most of what it changes. */
function pairsOf(
  fix: CommitShape,
  edits: readonly TextEdit[],
  { changed, written, undone }: Blame,
  past: Past
): Pair[] {
  // Comments and layout hold no bug.
  if (edits.length > 0 && edits.every(isReformat)) return []
  const writers = groupBy(written, ([writer]) => changeOf(writer, fix, past))
  const pairWith = (
    culprit: CommitShape | null,
    accusation: Pair['accusation']
  ): Pair[] => {
    if (!culprit) return []
    const own = writers.get(culprit) ?? []
    return [
      {
        fix,
        culprit,
        accusation,
        edits,
        changed,
        subject: past.subjectOf(fix.hash),
        message: past.messageOf(fix.hash),
        culpritSubject: titleOf(culprit, past),
        restores: own.some(([writer]) => undone.has(writer)),
        written: sumBy(own, ([, lines]) => lines)
      }
    ]
  }
  const accusations = accusationsOf(fix, past).filter(
    ({ isQualified, culprit }) =>
      !isQualified || sharesFile(fix, past.timeline.commit(culprit))
  )
  const named = accusations.flatMap((one) =>
    pairWith(changeOf(one.culprit, fix, past), one)
  )
  const isMisled =
    named.length > 0 && written.size > 0 && named.every(isHearsay)
  return accusations.length > 0 && !isMisled
    ? uniqueBy(named, ({ culprit }) => culprit)
    : [...writers.keys()]
        .flatMap((culprit) => pairWith(culprit, null))
        .filter((pair) => pair.written >= changed * CLEAR_BLAME)
}

/** GitHub puts a pull request's title below the subject of its merge. */
function titleOf(
  { hash }: CommitShape,
  { subjectOf, messageOf }: Messages
): string {
  const [, number, title] =
    /^Merge pull request (#\d+) .*\n+(.+)/.exec(messageOf(hash)) ?? []
  return title ? `${title} (${number ?? ''})` : subjectOf(hash)
}

function sharesFile(fix: CommitShape, other: CommitShape | null): boolean {
  const paths = new Set(fix.files?.map(({ path }) => path))
  return other?.files?.some(({ path }) => paths.has(path)) ?? false
}

/** "The last change reverted #12" blames that change, and not #12. */
function isHearsay({ accusation, written, subject }: Pair): boolean {
  return (
    accusation?.verb === 'reverts' && written === 0 && !REVERT.test(subject)
  )
}

/** The change that a commit was reviewed in, if that makes a case with this fix. */
function changeOf(
  hash: string,
  fix: CommitShape,
  { timeline, subjectOf }: Past
): CommitShape | null {
  const commit = timeline.commit(hash)
  const subject = subjectOf(hash)
  if (
    !commit ||
    commit.order >= fix.order ||
    commit.parents.length === 0 ||
    !isWithin(commit, LARGEST.culprit) ||
    // Whoever undoes a revert tries a feature again.
    REVERT.test(subject) ||
    isBump(subject)
  )
    return null
  const merge = timeline.commit(commit.mergedBy ?? '')
  if (!merge || SQUASHED.test(subject) || PULLED.test(subjectOf(merge.hash)))
    return commit
  // A slip that was mended in its own pull request never shipped.
  const isReviewable = isWithin(merge, LARGEST.culprit)
  if (
    merge.hash === fix.mergedBy &&
    (isReviewable || PULL_REQUEST.test(subjectOf(merge.hash)))
  )
    return null
  // A merge of a whole branch is no change that anyone reviewed.
  return isReviewable && merge.order < fix.order ? merge : commit
}

/** A fix that was copied to a release branch, and merged back, makes one case. */
function withoutBackports(pairs: readonly Pair[]): Pair[] {
  const editsOf = oncePer(({ edits, fix }: Pair): string =>
    edits.length === 0
      ? fix.hash
      : digest(edits.map(({ path, removed, added }) => [path, removed, added]))
  )
  const original = new Map(
    ranked(pairs, ({ fix }) => fix.order).map((pair) => [
      editsOf(pair),
      pair.fix
    ])
  )
  return pairs.filter((pair) => {
    const first = original.get(editsOf(pair)) ?? pair.fix
    // A bug that came back after its first fix is a new one.
    return first === pair.fix || first.time < pair.culprit.time
  })
}
