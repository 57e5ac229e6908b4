import { quotedList } from '../../../codebase/diff-text.js'
import type { CachedModel } from '../../../gateway/cached-model.js'
import type { Seat } from '../../../gateway/chat/chat.js'
import { GatewayError } from '../../../gateway/errors.js'
import { paragraphs } from '../../../support/blocks.js'
import { groupBy, uniqueBy } from '../../../support/collections.js'
import { digest } from '../../../support/digest.js'
import { ranked } from '../../../support/ranking.js'
import { isAtLeast, SEVERITIES } from '../../../support/severity.js'
import { halve, type Part } from '../../change/parts.js'
import type { Context } from '../../context/gather.js'
import { likeness } from '../../findings/sameness.js'
import { lookupsOf, promptText } from '../../model.js'
import type { Report } from '../../report.js'
import type { Review } from '../../review.js'
import { ANSWER_SHAPE, answerSchema } from './answer.js'
import { checkClaim } from './claims/claim.js'
import { together, type Placed, type Sorted } from './claims/sorted.js'
import { buildPrompt, type Briefing } from './prompt.js'

/** How often a unit is halved before it counts as failed. */
const MAX_HALVINGS: Partial<Record<GatewayError['kind'], number>> = {
  overflow: 6,
  'cut-off': 1
}

/** From this share of words in common, a claim is the correction of another. */
const CORRECTS = 0.25

type Answer = Sorted & Pick<Report, 'summary' | 'walkthrough'>

/** What came of asking about some parts of the diff. */
export interface Reading extends Answer {
  parts: readonly Part[]
  /** Null if no prompt was built. */
  context: Context | null
  /** Why there is no answer. */
  fault: string | null
}

/** Asks the model about one unit, in smaller pieces if it cannot take the whole. */
export async function readUnit(
  review: Review,
  model: CachedModel,
  parts: readonly Part[],
  briefing: Briefing,
  seat?: Seat,
  halvings = 0
): Promise<Reading[]> {
  const unanswered = (
    context: Context | null,
    { message }: GatewayError
  ): Reading[] => [
    {
      ...together(),
      summary: '',
      walkthrough: [],
      parts,
      context,
      fault: message
    }
  ]
  // What is left of the budget goes to checking the findings of riskier units.
  const obstacle = model.stoppedBy ?? model.limit
  if (obstacle) return unanswered(null, obstacle)
  const { context, ...prompt } = await buildPrompt(
    review,
    parts,
    briefing,
    2 ** -halvings
  )
  try {
    const answer = await converse(review, model, { ...prompt, seat })
    return [{ ...answer, parts, context, fault: null }]
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error
    if (halvings >= (MAX_HALVINGS[error.kind] ?? 0))
      return unanswered(context, error)
    const halves = halve(parts).map((half) =>
      readUnit(review, model, half, briefing, undefined, halvings + 1)
    )
    return (await Promise.all(halves)).flat()
  }
}

/** The answer, a second look if the effort calls for one, and one chance to mend what was unusable. */
async function converse(
  review: Review,
  model: CachedModel,
  prompt: { system: string; user: string; seat?: Seat }
): Promise<Answer> {
  const question = {
    ...prompt,
    ...lookupsOf(review),
    shape: ANSWER_SHAPE,
    accepted: answerSchema
  }
  const talk = model.chat.open(question)
  const hear = async (send: () => Promise<unknown>): Promise<Answer> => {
    const { findings, ...story } = model.read(
      await model.attempt(send),
      question,
      answerSchema
    )
    const name = digest(prompt.user, findings)
    const sorted = await Promise.all(
      findings.map((claim) => checkClaim(review, claim, name))
    )
    const claims = together(...sorted)
    return { ...story, ...claims, placed: toldApart(claims.placed) }
  }
  const followUp = (
    user: string,
    purpose: string,
    maxTurns?: number
  ): Promise<Sorted> =>
    hear(() =>
      talk.followUp({ user, maxTurns: maxTurns ?? question.maxTurns })
    ).catch((error: unknown) => {
      if (!(error instanceof GatewayError)) throw error
      review.run.warnings.add(
        `The model could not ${purpose}. ${error.message}`
      )
      return together()
    })

  const first = await hear(() => talk.answer())
  let claims: Sorted = first
  if (review.run.settings.effort === 'thorough')
    claims = together(
      claims,
      await followUp(promptText('look-again'), 'look again')
    )
  if (claims.unusable.length > 0) {
    const faults = claims.unusable.map(
      ({ title, reason }) => `${title}: ${reason}`
    )
    const user = paragraphs(promptText('correct-claims'), quotedList(faults))
    claims = withCorrections(
      claims,
      await followUp(user, 'correct its claims', 0)
    )
  }
  return {
    ...first,
    ...claims,
    placed: uniqueBy(gravestFirst(claims.placed), ({ id }) => id)
  }
}

function gravestFirst(claims: readonly Placed[]): Placed[] {
  return ranked(claims, ({ severity }) => -SEVERITIES.indexOf(severity))
}

/** Two claims of one answer are two, though they share their lines and their title. */
function toldApart(claims: readonly Placed[]): Placed[] {
  return [...groupBy(claims, ({ id }) => id).values()].flatMap((namesakes) =>
    uniqueBy(gravestFirst(namesakes), ({ body }) => body).map((claim, at) =>
      at === 0 ? claim : { ...claim, id: digest(claim.id, claim.body) }
    )
  )
}

/** A claim that the model does not correct stays as it was: silence withdraws nothing. */
function withCorrections(claims: Sorted, corrections: Sorted): Sorted {
  const isNew = ({ title }: { title: string }): boolean =>
    claims.unusable.some((old) => old.title === title) ||
    ![...claims.placed, ...claims.preexisting, ...claims.rejected].some(
      (old) => old.title === title
    )
  const mended = {
    placed: corrections.placed.filter(
      (one) => isNew(one) && !claims.placed.some(({ id }) => id === one.id)
    ),
    preexisting: corrections.preexisting.filter(isNew),
    rejected: corrections.rejected.filter(isNew)
  }
  const unmatched = new Set(
    [...mended.placed, ...mended.preexisting, ...mended.rejected].map(
      (one) => ({ body: '', ...one })
    )
  )
  const unusable = claims.unusable.filter((claim) => {
    const [best] = [...unmatched].sort(
      (a, b) => likeness(claim, b) - likeness(claim, a)
    )
    // The only claim may come back in other words, but nothing slighter takes its place.
    const isCorrected =
      best &&
      (likeness(claim, best) >= CORRECTS ||
        (claims.unusable.length === 1 &&
          'severity' in best &&
          isAtLeast(best.severity, claim.severity)))
    return !(isCorrected && unmatched.delete(best))
  })
  return together({ ...claims, unusable }, mended)
}
