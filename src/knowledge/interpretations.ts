import { digest } from '../support/digest.js'
import type { Precedent } from './precedents.js'
import type { Rule } from './rule.js'
import { literalGlob, type Scope } from './scope.js'
import { nameOf, type Source } from './sources.js'
import type { Outcome, Statement } from './statements.js'
import { similarity, wordsOf, type Words } from './wording.js'

/** Something inferred about what the team wants. Nobody has approved it. */
export interface Interpretation {
  id: string
  kind: Statement['kind'] | 'dismissal'
  /** Inferred wording. */
  text: string
  /** What the source says, in its own words. */
  quote: string
  reason: string | null
  /** Where to read it: `path:line`, a commit or a URL. */
  source: string
  scope: Scope
}

const RESTATES = 0.7

export function drawnFrom(
  source: Source,
  outcome: Outcome | undefined
): Interpretation[] {
  if (!outcome || !('statements' in outcome)) return []
  const isDoc = source.kind === 'doc'
  return outcome.statements.map(({ kind, text, quote, reason, offset }) => ({
    // The id rests on the quotation, so a rejection outlives the model's wording.
    id: idFor(isDoc ? source.path : source.commit, quote),
    kind,
    text,
    quote,
    reason,
    source: nameOf(source, offset),
    scope: isDoc ? [] : source.paths.map(literalGlob)
  }))
}

export function ofPrecedent(precedent: Precedent): Interpretation {
  const { path, title, reason, dismissedBy, url } = precedent
  return {
    id: idFor(url),
    kind: 'dismissal',
    text: `Do not report: ${title}`,
    quote: title,
    reason,
    source: `${url}, dismissed by ${dismissedBy}`,
    scope: [literalGlob(path)]
  }
}

/**
 * Drops what was rejected, and whatever says again what a rule, a rejected
 * interpretation or an earlier one says.
 */
export function withoutRestatements(
  interpretations: readonly Interpretation[],
  rules: readonly Rule[],
  isRejected: (id: string) => boolean
): Interpretation[] {
  if (interpretations.length === 0) return []
  const adopted = rules
    .flatMap(({ text }) => text.split(/\n|(?<=\.) /))
    .map(wordsOf)
  const formsOf = ({ text, quote }: Interpretation): Words[] => [
    wordsOf(text),
    wordsOf(quote)
  ]
  const said = [
    ...adopted,
    ...interpretations.filter(({ id }) => isRejected(id)).flatMap(formsOf)
  ]
  return interpretations.filter((interpretation) => {
    const forms = formsOf(interpretation)
    const isNew =
      !isRejected(interpretation.id) &&
      !forms.some((form) =>
        said.some((other) => similarity(form, other) >= RESTATES)
      )
    if (isNew) said.push(...forms)
    return isNew
  })
}

function idFor(...identity: string[]): string {
  return `I-${digest(identity).slice(0, 8)}`
}
