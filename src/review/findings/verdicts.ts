import { z } from 'zod'
import { quoted } from '../../codebase/diff-text.js'
import type { Edit } from '../../codebase/edits.js'
import { GatewayError } from '../../gateway/errors.js'
import { paragraphs, section } from '../../support/blocks.js'
import { batchesOf } from '../../support/collections.js'
import { oneLine } from '../../support/text.js'
import { renderIntent } from '../change/intent-sections.js'
import { packExcerpts, renderCode } from '../context/excerpts.js'
import { allowanceOf, askAbout, promptText, toolsAdvice } from '../model.js'
import type { Finding } from '../report.js'
import type { Review } from '../review.js'
import { diffAround, evidenceFor, type Subject } from './evidence.js'

/** Something said about the change that may or may not hold: a finding, or a note. */
export type Assertion = Subject &
  Pick<Finding, 'title'> &
  Partial<Pick<Finding, 'category' | 'rule'>>

/** A question that the model settles for each of some assertions. */
export interface Inquiry<T = Finding> {
  /** The prompt that says when a claim holds. */
  prompt: string
  /** Those that share a call. By default, eight at a time. */
  batches?: (assertions: readonly T[]) => T[][]
  /** The part of the diff to show. By default, the lines around them. */
  diff?: (review: Review, assertions: readonly T[]) => Edit[]
}

const CLAIMS_A_CALL = 8

const VERDICTS_SHAPE = {
  name: 'verdicts',
  schema: z.object({
    verdicts: z.array(
      z.object({
        claim: z.int(),
        reason: z.string(),
        holds: z.boolean(),
        quote: z.string().nullable(),
        preexisting: z.boolean()
      })
    )
  })
}

const verdictSchema = z.object({
  claim: z.coerce.number(),
  reason: z.string().catch(''),
  holds: z.union([z.boolean(), z.stringbool()]),
  quote: z.string().nullable().catch(null),
  preexisting: z.boolean().catch(false)
})

const answerSchema = z
  .object({ verdicts: z.array(verdictSchema.nullable().catch(null)) })
  .refine(({ verdicts }) => verdicts.some((verdict) => verdict !== null))

export type Verdict = z.infer<typeof verdictSchema>

/** Has the model judge assertions against the code. One that it fails to judge has no verdict. */
export async function judge<T extends Assertion>(
  review: Review,
  inquiry: Inquiry<T>,
  assertions: readonly T[]
): Promise<Map<T, Verdict>> {
  const { model, run } = review
  const verdicts = new Map<T, Verdict>()
  if (!model) return verdicts
  const system = paragraphs(
    promptText(inquiry.prompt),
    promptText('verdicts'),
    toolsAdvice(run.settings)
  )
  const judgeBatch = async (batch: T[]): Promise<void> => {
    try {
      if (model.stoppedBy) throw model.stoppedBy
      const user = await describe(review, inquiry, batch)
      const answer = await askAbout(
        review,
        model,
        { system, user, shape: VERDICTS_SHAPE },
        answerSchema
      )
      const given = answer.verdicts.filter((verdict) => verdict !== null)
      const numbers = given.map(({ claim }) => claim)
      // Some models count from 0, and each verdict would go to its neighbour.
      const first =
        numbers.includes(0) && !numbers.includes(batch.length) ? 0 : 1
      for (const verdict of given) {
        const judged = batch[verdict.claim - first]
        if (judged) verdicts.set(judged, verdict)
      }
    } catch (error) {
      if (!(error instanceof GatewayError)) throw error
      if (error.kind === 'overflow' && batch.length > 1) {
        await Promise.all(batch.map((one) => judgeBatch([one])))
      } else {
        run.warnings.add(`Some findings could not be checked. ${error.message}`)
      }
    }
  }
  const batches =
    inquiry.batches?.(assertions) ?? batchesOf(assertions, CLAIMS_A_CALL)
  await Promise.all(batches.map(judgeBatch))
  return verdicts
}

async function describe<T extends Assertion>(
  review: Review,
  { diff: diffFor = diffAround }: Inquiry<T>,
  assertions: T[]
): Promise<string> {
  const { change, knowledge, intent } = review
  const allowance = allowanceOf(review)
  const edits = diffFor(review, assertions)
  const candidates = await Promise.all(
    assertions.map((one) => evidenceFor(change, one))
  )
  const packed = await packExcerpts(
    review,
    edits,
    candidates.flat(),
    allowance.context
  )
  const { excerpts, diff } = await renderCode(review, edits, packed)
  const restsOnRules = assertions.some(
    ({ category, rule }) => category === 'rules' || Boolean(rule)
  )
  const paths = assertions.map(({ path }) => path)
  const guidance = restsOnRules
    ? await knowledge.guidanceFor(paths, allowance.guidance)
    : null
  return paragraphs(
    section('The pull request', renderIntent(intent, allowance.intent)),
    section('Project knowledge', guidance?.prompt ?? ''),
    section('Excerpts', excerpts),
    section('The diff', diff),
    section('The claims', paragraphs(...assertions.map(renderClaim)))
  )
}

function renderClaim(
  { path, side, startLine, endLine, title, body }: Assertion,
  index: number
): string {
  const place = `${oneLine(path)}, ${side === 'LEFT' ? 'removed ' : ''}lines ${startLine}-${endLine}`
  return `## Claim ${index + 1}: ${place}\n${quoted(paragraphs(title, body))}`
}
