import { unique } from '../support/collections.js'
import { mergeDuplicates } from './checks/likeness.js'
import { follow, matchFindings, settle } from './continuity.js'
import type { Model } from './model.js'
import type { PartResult } from './part-results.js'
import { isAfterthought, passagesOf } from './passages.js'
import { planWorkload, runPasses } from './passes.js'
import type { Finding, Rejection } from './report.js'
import type { PriorReview } from './request.js'
import type { Reviewer } from './reviewer.js'

export interface ModelFindings {
  /** This run's and every earlier one's. */
  findings: Finding[]
  rejected: Rejection[]
  results: PartResult[]
  reviewedParts: string[]
  /** Whether an earlier run covers some of the change, so that its summary still tells the story. */
  isIncremental: boolean
}

/** Has the model review what is new, and brings its earlier findings up to date. */
export async function modelFindings(
  reviewer: Reviewer,
  model: Model | null,
  prior: PriorReview,
  { fresh, changedPaths }: { fresh: boolean; changedPaths: ReadonlySet<string> }
): Promise<ModelFindings> {
  const { change, knowledge } = reviewer
  const followed = await follow(
    change,
    prior.findings.filter(({ source }) => source === 'model')
  )
  if (!model) {
    const findings = await settle(reviewer, null, followed, changedPaths)
    return {
      findings,
      rejected: [],
      results: [],
      reviewedParts: prior.reviewedParts,
      isIncremental: true
    }
  }

  const seen = new Set(fresh ? [] : prior.reviewedParts)
  const workload = await planWorkload(
    reviewer,
    model.allowance,
    fresh ? null : seen
  )
  const raised = followed
    .map(({ finding }) => finding)
    .filter(({ status }) => status !== 'fixed')
  const results = await runPasses(reviewer, model, workload, raised)
  const merged = mergeDuplicates(results.flatMap(({ findings }) => findings))
  const { restated, novel, unmentioned } = matchFindings(merged.kept, followed)
  const afterthoughts = novel.filter((finding) =>
    isAfterthought(change, finding, seen)
  )
  const due = unmentioned.map((one) => ({
    ...one,
    isStale: one.isStale || fresh
  }))
  const covered = [
    ...workload.settled,
    ...results.filter(({ fault }) => fault === null).map(({ part }) => part)
  ]
  return {
    findings: [
      ...novel
        .filter((finding) => !afterthoughts.includes(finding))
        .map((finding) => ({
          ...finding,
          precedent: finding.rule ? null : knowledge.precedentFor(finding)
        })),
      ...restated,
      ...(await settle(reviewer, model, due, changedPaths))
    ],
    rejected: [
      ...results.flatMap(({ rejected }) => rejected),
      ...merged.rejected,
      ...afterthoughts.map(({ title }) => ({
        title,
        reason: 'its lines are unchanged since an earlier review passed them'
      }))
    ],
    results,
    // Parts come first: if the list must be cut, they are what saves money.
    reviewedParts: unique([
      ...covered.map(({ key }) => key),
      ...covered.flatMap(({ file, hunks }) =>
        passagesOf({ path: file.path, hunks }).map(({ key }) => key)
      )
    ]),
    isIncremental: workload.settled.length > 0
  }
}
