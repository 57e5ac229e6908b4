import type { Run } from '../catalog/session.js'
import { GatewayError } from '../gateway/errors.js'
import { mergeBase } from '../git/refs.js'
import { carryOn } from './findings/continuity.js'
import { historyNotes } from './history/notes.js'
import { outcomeOf, outcomeOfFailure } from './outcome.js'
import { prepare } from './prepare.js'
import type { ReviewOutcome, ReviewRequest } from './request.js'
import { docFindings } from './sources/docs/doc-findings.js'
import { externalFindings } from './sources/external/external-findings.js'
import { modelFindings } from './sources/model/model-findings.js'
import { brokenReferences } from './sources/references/broken-references.js'
import { secretFindings } from './sources/secrets/secret-findings.js'
import type { Found } from './sources/source.js'

/** The model comes after those that find by rule, so that it repeats none of their findings. */
const SOURCES = [
  secretFindings,
  brokenReferences,
  docFindings,
  modelFindings,
  externalFindings
]

/** Reviews a change from its merge-base to its head. */
export async function reviewChange(
  run: Run,
  request: ReviewRequest
): Promise<ReviewOutcome> {
  const base = await mergeBase(run.git, request.baseTip, request.head)
  try {
    const review = await prepare(run, request, base)
    const found: Found[] = []
    for (const source of SOURCES) {
      const result = await source.find(review, found)
      const findings = await carryOn(review, source, result.findings)
      found.push({ ...result, findings })
    }
    return outcomeOf(review, found, await historyNotes(review))
  } catch (failure) {
    // The embedding endpoint refused its key. What earlier runs found still stands.
    if (!(failure instanceof GatewayError)) throw failure
    return outcomeOfFailure(run, request, base, failure)
  }
}
