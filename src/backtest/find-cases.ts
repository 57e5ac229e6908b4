import type { Catalog } from '../catalog/catalog.js'
import type { CommitShape, Timeline } from '../history/timeline.js'
import { ranked } from '../support/ranking.js'
import { plural } from '../support/text.js'
import type { Case } from './case.js'
import { findPairs } from './find-pairs.js'
import { daysBetween, surenessOf, type Pair } from './signs.js'

/** Pairs fixes with the changes that brought their bugs in, the surest and newest first. No model is asked. */
export async function findCases(
  catalog: Catalog,
  { limit = Infinity, since = 0 }
): Promise<Case[]> {
  const pairs = await findPairs(catalog, since)
  const newestFirst = ranked(pairs, ({ fix }) => fix.time)
  return ranked(newestFirst, surenessOf)
    .slice(0, limit)
    .map((pair) => ({
      ...rangeOf(catalog.timeline, pair.culprit),
      ...(pair.culprit.parents.length > 1 && { title: pair.culpritSubject }),
      fix: pair.fix.hash,
      evidence: evidenceOf(pair)
    }))
}

/** A pull request ends at its last commit of its own, before the merges that kept it up to date. */
function rangeOf(
  timeline: Timeline,
  { hash, parents: [tip = '', branch] }: CommitShape
): Pick<Case, 'base' | 'head'> {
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
  return { base: timeline.mergeBase(tip, head) ?? tip, head }
}

function evidenceOf(pair: Pair): string {
  const { accusation, written, changed } = pair
  return accusation
    ? `the fix ${accusation.verb} ${accusation.pullRequest ? `its pull request, ${accusation.pullRequest}` : 'the commit'}`
    : `it wrote ${written} of the ${plural(changed, 'line')} that the fix changes, ${plural(daysBetween(pair), 'day')} earlier`
}
