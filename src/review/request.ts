import type { RunError } from '../support/errors.js'
import type { Finding, Report } from './report.js'

/** What earlier runs on the same pull request established. */
export interface PriorReview {
  /** Every finding so far, with people's dismissals applied. */
  findings: Finding[]
  /** The `reviewedParts` of the last run. */
  reviewedParts: string[]
  summary: string
}

export const NO_PRIOR: PriorReview = {
  findings: [],
  reviewedParts: [],
  summary: ''
}

export interface ReviewRequest {
  /** The tip of the base branch. Rules and attributes are read there. */
  baseTip: string
  head: string
  title?: string
  description?: string
  prior?: PriorReview
  /** Ask the model about everything again, whatever it answered before. */
  fresh?: boolean
  /** Why no model may be called in this run, although one is named. */
  modelBarredBecause?: string
  /** Called once the index is on disk, before the first chat call. */
  onIndexed?: (index: { changed: boolean }) => Promise<void>
}

export interface ReviewOutcome {
  report: Report
  /** Opaque keys of what a model has answered for. If they must be cut, the last matter least. */
  reviewedParts: string[]
  /** What ended the review early, such as a refused key. The report still holds. */
  failure: RunError | null
}
