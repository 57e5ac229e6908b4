import pLimit from 'p-limit'
import type { Catalog } from '../catalog/catalog.js'
import type { Git } from '../git/git.js'
import { mergeBase } from '../git/refs.js'
import { isBump } from '../history/commits/messages.js'
import { readEdits, type TextEdit } from '../history/edits/read-edits.js'
import type { CommitShape, Timeline } from '../history/timeline.js'
import { groupBy, sumBy, uniqueBy } from '../support/collections.js'
import { digest } from '../support/digest.js'
import { ranked } from '../support/ranking.js'
import { plural } from '../support/text.js'
import { blameFixes } from './blamed.js'
import type { Case } from './case.js'
import { readMessages, REVERT } from './named.js'
import { daysBetween, surenessOf, type Pair } from './signs.js'
import { isWrittenProduct, isWithin, LARGEST } from './sizes.js'

/** Below this share of the changed lines, the blame is unclear. */
const CLEAR_BLAME = 0.6

const GIT_PROCESSES = 4

/** Such a commit was a pull request by itself, whatever merge brought it in. */
const SQUASHED = /\(#\d+\)$/

/** Pairs fixes with the changes that brought their bugs in, the surest and newest first. No model is asked. */
export async function findCases(
  catalog: Catalog,
  { limit = Infinity, since = 0 }
): Promise<Case[]> {
  const { timeline, snapshot } = catalog
  const pairs = await findPairs(catalog, since)
  const newestFirst = ranked(withoutBackports(pairs), ({ fix }) => fix.time)
  const chosen = ranked(newestFirst, surenessOf).slice(0, limit)
  return pLimit(GIT_PROCESSES).map(chosen, async (pair) => ({
    ...(await rangeOf(snapshot.git, timeline, pair.culprit)),
    fix: pair.fix.hash,
    evidence: evidenceOf(pair)
  }))
}

/** A fix that was copied to a release branch, and merged back, makes one case. */
function withoutBackports(pairs: readonly Pair[]): Pair[] {
  const editsOf = ({ edits, fix }: Pair): string =>
    edits.length === 0
      ? fix.hash
      : digest(edits.map(({ path, removed, added }) => [path, removed, added]))
  const original = new Map(
    ranked(pairs, ({ fix }) => fix.order).map((pair) => [
      editsOf(pair),
      pair.fix
    ])
  )
  return pairs.filter((pair) => original.get(editsOf(pair)) === pair.fix)
}

async function findPairs(catalog: Catalog, since: number): Promise<Pair[]> {
  const { timeline } = catalog
  const { git, commit: tip } = catalog.snapshot
  const { accusations, subjectOf } = await readMessages(git, tip)
  const accusationsBy = groupBy(accusations, ({ fix }) => fix)
  const fixes = timeline.hashes().filter((hash) => {
    const commit = timeline.commit(hash)
    return (
      // A merge or a release only repeats the messages of what it holds.
      commit?.parents.length === 1 &&
      commit.time >= since &&
      (accusationsBy.has(hash)
        ? isWithin(commit, LARGEST.culprit) && !isBump(subjectOf(hash))
        : commit.isFix && isWithin(commit, LARGEST.fix))
    )
  })
  const editsBy = new Map<string, TextEdit[]>()
  await readEdits(git, fixes, (hash, edits) =>
    editsBy.set(
      hash,
      edits.filter(({ oldPath }) => isWrittenProduct(oldPath))
    )
  )

  /** The change that a commit was reviewed in, if that makes a case with this fix. */
  const changeOf = (hash: string, fix: CommitShape): CommitShape | null => {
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
    // A merge of a whole branch is no pull request.
    if (!merge || SQUASHED.test(subject) || !isWithin(merge, LARGEST.culprit))
      return commit
    // A slip that was mended in its own pull request never shipped.
    if (merge.hash === fix.mergedBy) return null
    return merge.order < fix.order ? merge : commit
  }

  const blames = await blameFixes(catalog, editsBy)
  return [...blames].flatMap(([hash, { changed, written, undone }]) => {
    const fix = timeline.commit(hash)
    if (!fix) return []
    const writers = groupBy(written, ([writer]) => changeOf(writer, fix))
    const pairWith = (
      culprit: CommitShape | null,
      accusation: Pair['accusation']
    ): Pair[] =>
      culprit
        ? [
            {
              fix,
              culprit,
              accusation,
              subject: subjectOf(hash),
              culpritSubject: subjectOf(culprit.hash),
              restores:
                writers.get(culprit)?.some(([one]) => undone.has(one)) ?? false,
              edits: editsBy.get(hash) ?? [],
              written: sumBy(writers.get(culprit) ?? [], ([, lines]) => lines),
              changed
            }
          ]
        : []
    const named = accusationsBy
      .get(hash)
      ?.flatMap((one) => pairWith(changeOf(one.culprit, fix), one))
    // "The last change reverted #12" blames that change, and not #12.
    const isHearsay =
      named?.every(
        ({ accusation, written, subject }) =>
          accusation?.verb === 'reverts' &&
          written === 0 &&
          !REVERT.test(subject)
      ) &&
      named.length > 0 &&
      written.size > 0
    return named && !isHearsay
      ? uniqueBy(named, ({ culprit }) => culprit)
      : [...writers.keys()]
          .flatMap((culprit) => pairWith(culprit, null))
          .filter((pair) => pair.written >= changed * CLEAR_BLAME)
  })
}

/** A pull request ends at its last commit of its own, before the merges that kept it up to date. */
async function rangeOf(
  git: Git,
  timeline: Timeline,
  { hash, parents: [tip = '', branch] }: CommitShape
): Promise<Pick<Case, 'base' | 'head'>> {
  if (!branch) return { base: tip, head: hash }
  const orderOf = (one: string): number => timeline.commit(one)?.order ?? 0
  let head = branch
  for (;;) {
    const [own = '', merged] = timeline.commit(head)?.parents ?? []
    if (
      !merged ||
      orderOf(merged) > orderOf(tip) ||
      orderOf(own) <= orderOf(tip)
    )
      break
    head = own
  }
  return { base: await mergeBase(git, tip, head), head }
}

function evidenceOf(pair: Pair): string {
  const { accusation, written, changed } = pair
  return accusation
    ? `the fix ${accusation.verb} ${accusation.pullRequest ? `its pull request, ${accusation.pullRequest}` : 'the commit'}`
    : `it wrote ${written} of the ${plural(changed, 'line')} that the fix changes, ${plural(daysBetween(pair), 'day')} earlier`
}
