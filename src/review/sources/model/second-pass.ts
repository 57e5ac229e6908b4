import { uniqueBy } from '../../../support/collections.js'
import { decidedAmong, type Followed } from '../../findings/continuity.js'
import { judge, type Verdict } from '../../findings/verdicts.js'
import { blockers } from '../../gate.js'
import type { Review } from '../../review.js'
import { isOnNewLines, SAID_TO_BE_OLD } from './claims/claim.js'
import {
  asPreexisting,
  together,
  type Placed,
  type Sorted
} from './claims/sorted.js'
import { saveResult, type PartResult } from './part-results.js'

/** Has the model confirm or refute the claims that need it. One that it fails to judge stays as it was. */
export async function secondPass(
  review: Review,
  results: PartResult[],
  followed: readonly Followed[]
): Promise<PartResult[]> {
  const { settings } = review.run
  if (!settings.secondPass) return results
  const claims = uniqueBy(
    results.flatMap(({ placed }) => placed),
    ({ id }) => id
  )
  const decided = decidedAmong(review, claims, followed)
  // A sure claim is hardly ever refuted, so it is checked only where being wrong costs most.
  const gating = blockers(claims, settings)
  const due = claims
    .filter((claim) => !claim.verified && !decided.includes(claim))
    .filter(
      (claim) =>
        settings.effort === 'thorough' ||
        claim.doubt !== null ||
        gating.includes(claim)
    )
  if (due.length === 0) return results
  const verdicts = await judge(review, { prompt: 'second-pass' }, due)
  const byId = new Map([...verdicts].map(([{ id }, verdict]) => [id, verdict]))
  return Promise.all(
    results.map(async (result) => {
      const sorted = result.placed.map((claim) =>
        afterVerdict(review, claim, byId.get(claim.id))
      )
      const judged = {
        ...result,
        ...together({ ...result, placed: [] }, ...sorted)
      }
      await saveResult(review, judged)
      return judged
    })
  )
}

function afterVerdict(
  { change }: Review,
  claim: Placed,
  verdict?: Verdict
): Partial<Sorted> {
  if (!verdict) return { placed: [claim] }
  if (!verdict.holds) {
    const reason = `refuted in the second pass: ${verdict.reason}`
    return { rejected: [{ title: claim.title, reason }] }
  }
  // A defect on lines that the change wrote is old only if both passes say so.
  const isOld =
    verdict.preexisting &&
    (claim.doubt === SAID_TO_BE_OLD || !isOnNewLines(change, claim))
  return isOld
    ? asPreexisting(claim)
    : { placed: [{ ...claim, doubt: null, verified: true }] }
}
