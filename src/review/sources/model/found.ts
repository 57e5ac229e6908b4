import { unique, uniqueBy } from '../../../support/collections.js'
import { truncate } from '../../../support/text.js'
import type { Part } from '../../change/parts.js'
import type { Followed } from '../../findings/continuity.js'
import { mergeDuplicates, restatements } from '../../findings/sameness.js'
import type { Report, Unsettled } from '../../report.js'
import type { Review } from '../../review.js'
import type { Found } from '../source.js'
import { together, type Placed } from './claims/sorted.js'
import type { PartResult } from './part-results.js'
import { isAfterthought, stretchesOf } from './stretches.js'

export const UNCONFIRMED = 'and no second pass confirmed it'
const AFTERTHOUGHT =
  'its lines are unchanged since an earlier review passed them'

const MAX_SUMMARY = 700
const MAX_TOPICS = 12
const MAX_TOPIC_LENGTH = 300

/** Puts the results of all parts together. `settled` are those that an earlier run answered for. */
export function foundIn(
  review: Review,
  results: readonly PartResult[],
  settled: readonly Part[],
  followed: readonly Followed[]
): Found {
  const { prior, seen, run } = review
  const claims = together(...results)
  const merged = mergeDuplicates(uniqueBy(claims.placed, ({ id }) => id))
  const { pairs } = restatements(merged.kept, followed)
  const answered = results.filter(({ fault }) => fault === null)
  const read = [...settled, ...answered.map(({ part }) => part)]
  const afterthoughts = merged.kept.filter(
    (claim) => !pairs.has(claim) && isAfterthought(claim, read, seen.passages)
  )
  const kept = merged.kept.filter((claim) => !afterthoughts.includes(claim))
  const isInDoubt = (claim: Placed): boolean =>
    claim.doubt !== null && !pairs.has(claim)
  const doubted = new Set(kept.filter(isInDoubt).map(({ id }) => id))
  // A part with loose ends that another run could tie up is asked about again.
  const closed = answered
    .filter(({ unusable }) => unusable.length === 0)
    .filter(
      ({ placed }) =>
        !run.settings.secondPass || !placed.some(({ id }) => doubted.has(id))
    )
  const covered = [...settled, ...closed.map(({ part }) => part)]
  const withEarlier = <Aside extends { path: string; title: string }>(
    now: Aside[],
    earlier: Aside[] = []
  ): Aside[] =>
    uniqueBy(
      [
        ...now,
        ...earlier.filter(({ path }) => stillStands(path, results, settled))
      ],
      ({ path, title }) => path + title
    )
  const summaries = unique(
    results.map(({ summary }) => summary).filter(Boolean)
  )
  return {
    // Where an earlier run covers some of the change, its summary still tells the story.
    summary:
      (settled.length > 0 && prior.summary) ||
      truncate(summaries.slice(0, 3).join(' '), MAX_SUMMARY),
    walkthrough: walkthroughOf(review, results, settled),
    findings: kept.filter((claim) => claim.doubt === null),
    unsettled: withEarlier(
      [...claims.unusable, ...kept.filter(isInDoubt).map(asUnsettled)],
      prior.unsettled
    ),
    preexisting: withEarlier(claims.preexisting, prior.preexisting),
    rejected: uniqueBy(
      [
        ...claims.rejected,
        ...merged.rejected,
        ...afterthoughts.map(({ title }) => ({ title, reason: AFTERTHOUGHT }))
      ],
      ({ title, reason }) => title + reason
    ),
    context: results.flatMap(({ context }) => context),
    demoted: results.flatMap(({ demoted }) => demoted),
    unread: results.flatMap(({ part, fault }) =>
      fault === null ? [] : [{ path: part.file.path, reason: fault }]
    ),
    readNothing: results.length > 0 && read.length === 0,
    reviewed: {
      parts: unique(covered.map(({ key }) => key)),
      passages: unique(covered.flatMap(stretchesOf).map(({ key }) => key))
    }
  }
}

/** Whether what an earlier run said of a path rests on an answer that this run has not replaced. */
function stillStands(
  path: string,
  results: readonly PartResult[],
  settled: readonly Part[]
): boolean {
  const answered = results.filter(({ fault }) => fault === null)
  const hasStandingPart = settled.length > 0 || answered.length < results.length
  return (
    hasStandingPart && !answered.some(({ part }) => part.file.path === path)
  )
}

function asUnsettled({
  title,
  body,
  severity,
  path,
  side,
  startLine,
  doubt
}: Placed): Unsettled {
  const line = side === 'RIGHT' ? startLine : null
  return {
    title,
    body,
    severity,
    path,
    line,
    reason: `${doubt}, ${UNCONFIRMED}`
  }
}

function walkthroughOf(
  { change, prior }: Review,
  results: readonly PartResult[],
  settled: readonly Part[]
): Report['walkthrough'] {
  const earlier = (prior.walkthrough ?? []).filter(({ paths }) =>
    settled.some(({ file }) => paths.includes(file.path))
  )
  const topics = [
    ...earlier,
    ...results.flatMap(({ walkthrough }) => walkthrough)
  ]
    .map(({ paths, text }) => ({
      paths: unique(paths.filter((path) => change.file(path))),
      text: truncate(text.trim(), MAX_TOPIC_LENGTH)
    }))
    .filter(({ paths, text }) => paths.length > 0 && text !== '')
  return uniqueBy(topics, ({ text }) => text).slice(0, MAX_TOPICS)
}
