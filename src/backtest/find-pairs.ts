import type { Catalog } from '../catalog/catalog.js'
import { isBump } from '../history/commits/messages.js'
import { readEdits, type TextEdit } from '../history/edits/read-edits.js'
import type { CommitShape } from '../history/timeline.js'
import { groupBy, sumBy, uniqueBy } from '../support/collections.js'
import { digest } from '../support/digest.js'
import { oncePer } from '../support/memo.js'
import { ranked } from '../support/ranking.js'
import { blameFixes } from './blamed.js'
import { readMessages, REVERT } from './named.js'
import type { Pair } from './signs.js'
import { isWrittenProduct, isWithin, LARGEST } from './sizes.js'

/** Below this share of the changed lines, the blame is unclear. */
const CLEAR_BLAME = 0.6

/** Such a commit was a pull request by itself, whatever merge brought it in. */
const SQUASHED = /\(#\d+\)$/

/** A fix that was copied to a release branch, and merged back, makes one case. */
export function withoutBackports(pairs: readonly Pair[]): Pair[] {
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
  return pairs.filter((pair) => original.get(editsOf(pair)) === pair.fix)
}

export async function findPairs(
  catalog: Catalog,
  since: number
): Promise<Pair[]> {
  const { timeline } = catalog
  const { git, commit: tip } = catalog.snapshot
  const { accusations, subjectOf, messageOf } = await readMessages(git, tip)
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
  const editsBy = new Map(fixes.map((hash): [string, TextEdit[]] => [hash, []]))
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
              message: messageOf(hash),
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
