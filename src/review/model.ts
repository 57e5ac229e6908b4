import type { z } from 'zod'
import { toolsFor } from '../codebase/tools/tools.js'
import type { CachedModel } from '../gateway/cached-model.js'
import type { Question } from '../gateway/chat/chat.js'
import type { Settings } from '../settings/settings.js'
import { readAsset } from '../support/assets.js'
import { paragraphs } from '../support/blocks.js'
import { oneLine, plural } from '../support/text.js'
import type { Review } from './review.js'

/**
 * Each tool turn sends the whole conversation again, so turns are what a review
 * costs. Excerpts get `base` tokens, and `share` more for each token of diff.
 */
const EFFORTS = {
  quick: { turns: 1, base: 1000, share: 0.1, most: 3000 },
  standard: { turns: 2, base: 3000, share: 0.3, most: 12_000 },
  thorough: { turns: 5, base: 6000, share: 0.5, most: 24_000 }
}

/** What a large window keeps free of diff, for everything else and for tool results. */
const RESERVE = 25_000
const MAX_GUIDANCE_TOKENS = 3000

/** How the room in a prompt is shared out. What remains is for history and tool results. */
export interface Allowance {
  diff: number
  context: number
  guidance: number
  intent: number
}

/** For a prompt with this much diff. It shrinks once a server has shown that its window is smaller. */
export function allowanceOf(
  { run, countTokens }: Review,
  diffTokens = 0
): Allowance {
  const window = run.model?.chat.promptTokens ?? 0
  const room = Math.max(window - countTokens(systemPrompt(run.settings)), 500)
  const { base, share, most } = EFFORTS[run.settings.effort]
  const part = (fraction: number, ...limits: number[]): number =>
    Math.floor(Math.min(room * fraction, ...limits))
  return {
    diff: Math.max(part(0.4), room - RESERVE),
    context: part(0.25, base + share * diffTokens, most),
    guidance: part(0.1, MAX_GUIDANCE_TOKENS),
    intent: part(0.05, 1000)
  }
}

export function systemPrompt(settings: Settings): string {
  return paragraphs(
    promptText('review'),
    settings.effort === 'thorough' ? promptText('maintainability') : '',
    toolsAdvice(settings),
    languageAdvice(settings)
  )
}

export function promptText(name: string): string {
  return readAsset(`src/review/prompts/${name}.md`).trim()
}

export function toolsAdvice({ tools, effort }: Settings): string {
  if (!tools) return ''
  const rounds = plural(EFFORTS[effort].turns, 'round')
  return `If tools are offered, use them for what would decide a suspicion: what a caller passes, what a callee does, what else had to change. You have at most ${rounds}, and each is costly, so ask for all that you need at once. If what you were shown settles everything, answer straight away.`
}

export function languageAdvice({ language }: Settings): string {
  return `Write what people will read in ${oneLine(language)}. Never translate a quote or code.`
}

/** What a question about the change may look up, and for how long. */
export function lookupsOf({
  run: { settings },
  change,
  knowledge
}: Review): Required<Pick<Question, 'tools' | 'maxTurns'>> {
  return {
    tools: settings.tools ? toolsFor(change.codebase, knowledge) : [],
    maxTurns: EFFORTS[settings.effort].turns
  }
}

/** Asks about the change, with the tools at hand. */
export function askAbout<T>(
  review: Review,
  model: CachedModel,
  question: Question,
  accepted: z.ZodType<T>
): Promise<T> {
  return model.ask(
    { ...lookupsOf(review), ...question },
    accepted,
    // Tools read the head, so the same words may mean something else at another.
    { scope: review.change.head.snapshot.commit, fresh: review.fresh }
  )
}
