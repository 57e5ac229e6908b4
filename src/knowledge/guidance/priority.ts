import { sumBy } from '../../support/collections.js'
import { ranked, topBy } from '../../support/ranking.js'
import type { Interpretation } from '../interpretations/interpretation.js'
import { isReviewFile } from '../rules/instructions.js'
import type { Rule } from '../rules/rule.js'
import { isRepositoryWide } from '../scope.js'
import { relevanceTo, wordsOf } from '../wording.js'

const COMMANDING =
  /\b(must|never|always|do not|don['’]t|avoid|prefer|should|shall|forbidden)\b|^(use|keep|no) /im
const ABOUT_CODE =
  /\b(rules|standards|conventions|style|guidelines|principles|patterns|boundaries|security)\b/i
/** In characters. Beyond it, one rule crowds out several. */
const USUAL_LENGTH = 400
const MOST_INTERPRETATIONS = 8

/** The order in which rules claim a budget, given the paths and text under review. */
export function byPriority(rules: readonly Rule[], about: string): Rule[] {
  const relevance = relevanceTo(
    wordsOf(about),
    rules.map(({ section, text }) => wordsOf(`${section ?? ''} ${text}`))
  )
  const highest = relevance.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE)
  return ranked(
    rules,
    (rule, at) => standingOf(rule) + (2 * (relevance[at] ?? 0)) / highest
  )
}

/** What commands goes before what merely describes. */
function standingOf({ origin, location, scope, section, text }: Rule): number {
  if (origin === 'config') return 100
  const heading = section ?? ''
  const weights: [boolean, number][] = [
    [isReviewFile(location?.path ?? ''), 50],
    [origin === 'decision' || COMMANDING.test(`${heading}\n${text}`), 1.5],
    [ABOUT_CODE.test(heading), 0.75],
    [!isRepositoryWide(scope), 0.5],
    [/^(\||```)/.test(text), -1],
    [origin === 'contributing', -1]
  ]
  const bulk = Math.max(0, Math.log2(text.length / USUAL_LENGTH)) / 2
  return sumBy(weights, ([holds, weight]) => (holds ? weight : 0)) - bulk
}

/** Those that are about the very files under review, or share words with the change. */
export function mostRelevant(
  interpretations: readonly Interpretation[],
  about: string
): Interpretation[] {
  const relevance = relevanceTo(
    wordsOf(about),
    interpretations.map(({ text, quote }) => wordsOf(`${text} ${quote}`))
  )
  return topBy(interpretations, MOST_INTERPRETATIONS, ({ scope }, at) => {
    const score = relevance[at] ?? 0
    return score > 0 || !isRepositoryWide(scope) ? score : null
  })
}
