import { z } from 'zod'
import { truncate } from '../support/text.js'
import type { Statement } from './statements.js'

/** The model gets names for what is no rule, so that it need not call it one. */
const KINDS = [
  'decision',
  'requirement',
  'rejected-alternative',
  'question',
  'non-goal'
] as const

const itemSchema = z.object({
  kind: z.enum(KINDS),
  statement: z.string(),
  quote: z.string(),
  reasonQuote: z.string().nullable()
})

export const ANSWER_SHAPE = {
  name: 'knowledge',
  schema: z.object({ items: z.array(itemSchema) })
}

const lenientItem = itemSchema.extend({
  kind: z.string().trim().toLowerCase().pipe(itemSchema.shape.kind),
  statement: z.string().trim().min(1),
  reasonQuote: z.string().nullable().catch(null)
})

/** A shorter quotation would be found in any text. */
const SHORTEST_QUOTE = 12
const LONGEST_TEXT = 600
const MOST_STATEMENTS = 12

/**
 * Keeps the decisions and requirements whose quotation is in the text that was
 * sent. Null means that nothing in the answer could be read or located.
 */
export function readAnswer(answer: unknown, sent: string): Statement[] | null {
  const items = z.object({ items: z.array(z.unknown()) }).safeParse(answer)
    .data?.items
  if (!items) return null
  const located = items
    .flatMap((item) => lenientItem.safeParse(item).data ?? [])
    .flatMap((item) => {
      const found = locate(item.quote, sent)
      return found ? { ...item, ...found } : []
    })
  if (located.length === 0 && items.length > 0) return null

  return located
    .flatMap(({ kind, statement, quote, reasonQuote, offset }) => {
      if (kind !== 'decision' && kind !== 'requirement') return []
      if (quote.endsWith('?')) return []
      const reason = locate(reasonQuote ?? '', sent)?.quote ?? null
      const text = truncate(oneLine(statement), LONGEST_TEXT)
      return { kind, text, quote, reason, offset }
    })
    .slice(0, MOST_STATEMENTS)
}

/** Models rewrap lines, drop emphasis and straighten quotes; no other change is forgiven. */
const UNFAITHFUL = /[\s*_`'"‘’“”]/

/** Gives the text's own words, never the model's copy of them. */
export function locate(
  quote: string,
  text: string
): { quote: string; offset: number } | null {
  const wanted = essenceOf(quote).essence
  if (wanted.length < SHORTEST_QUOTE) return null
  const { essence, positions } = essenceOf(text)
  const at = essence.indexOf(wanted)
  const [first, last] = [positions[at], positions[at + wanted.length - 1]]
  if (first === undefined || last === undefined) return null
  // Whole words, so that a code span or a question keeps its closing mark.
  const start =
    first -
    (/\S*$/.exec(text.slice(Math.max(0, first - 40), first))?.[0].length ?? 0)
  const end = last + 1 + (/^\S*/.exec(text.slice(last + 1))?.[0].length ?? 0)
  return {
    quote: truncate(oneLine(text.slice(start, end)), LONGEST_TEXT),
    offset: text.slice(0, start).split('\n').length - 1
  }
}

function essenceOf(text: string): { essence: string; positions: number[] } {
  const positions = text
    .split('')
    .flatMap((character, at) => (UNFAITHFUL.test(character) ? [] : at))
  return { essence: positions.map((at) => text.charAt(at)).join(''), positions }
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}
