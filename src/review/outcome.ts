import type { Run } from '../catalog/session.js'
import { changedPaths } from '../git/diff.js'
import { uniqueBy } from '../support/collections.js'
import type { RunError } from '../support/errors.js'
import { coverageOf } from './coverage.js'
import { compareFindings } from './findings/finding.js'
import { conclude } from './gate.js'
import { BLANK_REPORT, reportSchema, type Report } from './report.js'
import { NO_PRIOR, type ReviewOutcome, type ReviewRequest } from './request.js'
import type { Review } from './review.js'
import type { Found } from './sources/source.js'

type Substance = Pick<Report, 'base' | 'head' | 'findings' | 'coverage'> &
  Partial<Report>

/** Puts what the sources found into one report. */
export function outcomeOf(
  review: Review,
  found: readonly Found[],
  notes: Report['notes']
): ReviewOutcome {
  const { run, change, prior, model } = review
  const all = <T>(partOf: (one: Found) => T[] | undefined): T[] =>
    found.flatMap((one) => partOf(one) ?? [])
  const report = toReport(run, {
    base: change.base.snapshot.commit,
    head: change.head.snapshot.commit,
    summary: found.find(({ summary }) => summary)?.summary ?? prior.summary,
    walkthrough: all(({ walkthrough }) => walkthrough),
    findings: all(({ findings }) => findings).sort(compareFindings),
    unsettled: all(({ unsettled }) => unsettled),
    preexisting: all(({ preexisting }) => preexisting),
    notes,
    rejected: all(({ rejected }) => rejected),
    context: uniqueBy(
      all(({ context }) => context),
      ({ path, startLine, endLine }) => `${path}:${startLine}-${endLine}`
    ),
    demoted: uniqueBy(
      all(({ demoted }) => demoted),
      ({ path, startLine }) => `${path}:${startLine}`
    ),
    coverage: coverageOf(change, found),
    index: change.head.stats,
    plan: found.find(({ plan }) => plan)?.plan ?? null
  })
  const reviewed = found.reduce(
    (keys, one) => ({ ...keys, ...one.reviewed }),
    prior.reviewed
  )
  return { report, reviewed, failure: model?.refusal ?? null }
}

/** For a review that ended before it could read the change. */
export async function outcomeOfFailure(
  run: Run,
  { head, prior = NO_PRIOR }: ReviewRequest,
  base: string,
  failure: RunError
): Promise<ReviewOutcome> {
  const paths = await changedPaths(run.git, base, head)
  const omitted = paths.map(({ path }) => ({ path, reason: failure.message }))
  const { reviewed, ...standing } = prior
  const report = toReport(run, {
    ...standing,
    base,
    head,
    coverage: { status: 'not_processed', reviewed: [], omitted }
  })
  return { report, reviewed, failure }
}

/** Parsing puts the fields in order and strips whatever is not public. */
function toReport(
  { settings, gateway, warnings }: Run,
  substance: Substance
): Report {
  return reportSchema.parse({
    ...BLANK_REPORT,
    ...conclude(substance, settings),
    ...substance,
    warnings: [...warnings],
    usage: gateway.usage(),
    sent: gateway.sent()
  })
}
