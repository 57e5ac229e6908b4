import { type Edit } from '../../codebase/edits.js'
import { fullName } from '../../codebase/place.js'
import { interleave, uniqueBy } from '../../support/collections.js'
import type { Report } from '../report.js'
import type { Review } from '../review.js'
import {
  definitionCandidates,
  enclosingCandidates,
  usageCandidates
} from './code-candidates.js'
import { counterpartCandidates } from './counterparts.js'
import { docCandidates } from './doc-candidates.js'
import { packExcerpts, type Packed } from './excerpts.js'
import { wiringCandidates } from './wiring-candidates.js'

export interface Context {
  excerpts: Packed[]
  demoted: Report['demoted']
}

/** What some edits are known to be tied to, each piece with its reason. */
export async function gatherContext(
  review: Pick<Review, 'change' | 'knowledge' | 'countTokens'>,
  edits: readonly Edit[],
  tokenBudget: number
): Promise<Context> {
  const { change, knowledge } = review
  const touched = interleave(
    edits.map(({ file: { path }, hunks }) =>
      uniqueBy(change.touchedDefinitions(path, hunks), fullName).map(
        (definition) => ({ ...definition, path })
      )
    )
  )
  const [docs, ...code] = await Promise.all([
    docCandidates(change, knowledge, edits, touched),
    definitionCandidates(change, edits),
    usageCandidates(change, edits, touched),
    counterpartCandidates(change, edits, touched)
  ])
  const candidates = [
    ...enclosingCandidates(change, edits),
    ...wiringCandidates(change.codebase, edits),
    ...code.flat(),
    ...docs.candidates
  ]
  return {
    excerpts: await packExcerpts(review, edits, candidates, tokenBudget),
    demoted: docs.demoted
  }
}
