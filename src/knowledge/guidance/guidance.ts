import { loadTokenCounter } from '../../gateway/tokens.js'
import { redact } from '../../secrets/secrets.js'
import { readAsset } from '../../support/assets.js'
import { groupBy, sumBy } from '../../support/collections.js'
import type { Interpretation } from '../interpretations/interpretation.js'
import type { Rule } from '../rules/rule.js'
import { byPriority, mostRelevant } from './priority.js'

/** The first lines of a rule's example show its style. The rest is mostly set-up. */
const LONG_LISTING =
  /^([ \t]*```.*\n)((?:(?![ \t]*```).*\n){12})(?:(?![ \t]*```).*\n)+([ \t]*```)$/gm

export interface GuidanceRequest {
  rules: readonly Rule[]
  interpretations: readonly Interpretation[]
  /** Warnings about dead code, by the id of the rule that names it. */
  labels: ReadonlyMap<string, string>
  /** The paths and text under review. They decide what stays when not all fits. */
  about: string
  tokenBudget: number
}

/** Fills the budget with adopted rules, and with interpretations only if every rule fits. */
export async function composeGuidance(
  request: GuidanceRequest
): Promise<{ prompt: string; leftOut: Rule[] }> {
  const { rules, interpretations, labels, about, tokenBudget } = request
  if (rules.length + interpretations.length === 0) {
    return { prompt: '', leftOut: [] }
  }
  const budget = new Allowance(tokenBudget, await loadTokenCounter())

  const rulesPreface = readAsset('src/knowledge/prompts/adopted-rules.md')
  const entry = (rule: Rule): string => ruleEntry(rule, labels.get(rule.id))
  const kept = new Set(
    byPriority(rules, about).filter((rule) =>
      budget.take(
        [rulesPreface, fileHeading(rule), sectionHeading(rule)],
        entry(rule)
      )
    )
  )
  const leftOut = rules.filter((rule) => !kept.has(rule))

  const preface = readAsset('src/knowledge/prompts/interpretations.md')
  const inferred = (
    leftOut.length > 0 ? [] : mostRelevant(interpretations, about)
  )
    .map(interpretationEntry)
    .filter((text) => budget.take([preface], text))

  const byFile = groupBy(
    rules.filter((rule) => kept.has(rule)),
    fileHeading
  )
  const files = [...byFile].map(([heading, inFile]) =>
    [
      heading,
      ...[...groupBy(inFile, sectionHeading)].flatMap(
        ([section, inSection]) => [
          ...(section ? [section] : []),
          ...inSection.map(entry)
        ]
      )
    ].join('\n')
  )
  const prompt = [
    ...(files.length > 0 ? [rulesPreface.trim(), ...files] : []),
    ...(inferred.length > 0 ? [preface.trim(), inferred.join('\n')] : [])
  ].join('\n\n')
  return { prompt: await redact(prompt), leftOut }
}

class Allowance {
  private readonly headings = new Set<string>()

  constructor(
    private left: number,
    private readonly count: (text: string) => number
  ) {}

  /** Spends on an entry, and on those of its headings that no earlier entry had. */
  take(headings: readonly string[], entry: string): boolean {
    const trails = headings.map((_, at) => headings.slice(0, at + 1).join('\n'))
    const unpaid = headings.filter(
      (_, at) => !this.headings.has(trails[at] ?? '')
    )
    const cost = sumBy([...unpaid, entry], (text) => this.count(text) + 1)
    if (cost > this.left) return false
    this.left -= cost
    for (const trail of trails) this.headings.add(trail)
    return true
  }
}

function fileHeading({ location, origin, scope }: Rule): string {
  const kind = origin === 'decision' ? ' (accepted decision)' : ''
  const reach = scope.length > 0 ? `, for ${scope.join(', ')}` : ''
  return `### ${location?.path ?? 'Settings'}${kind}${reach}`
}

function sectionHeading({ section }: Rule): string {
  return section === null ? '' : `#### ${section}`
}

function ruleEntry(
  { id, severity, text }: Rule,
  label: string | undefined
): string {
  const notes = [severity && `severity ${severity}`, label].filter(Boolean)
  const aside = notes.length > 0 ? ` (${notes.join('; ')})` : ''
  // The padding that aligns a table is all cost.
  const compact = text
    .replace(LONG_LISTING, '$1$2…\n$3')
    .replace(/(?<! ) {2,}(?=\|)/g, ' ')
    .replace(/-{4,}/g, '---')
  // Indented, so that a heading inside a rule cannot pass for one of the prompt.
  return `[${id}]${aside} ${compact.replace(/\n(?=.)/g, '\n    ')}`
}

function interpretationEntry(interpretation: Interpretation): string {
  const { id, kind, text, quote, reason, source } = interpretation
  const why = reason === null ? 'Reason unknown.' : `Reason: "${reason}"`
  return `[${id}] (unapproved ${kind}) ${text}\n    ${source} says: "${quote}" ${why}`
}
