import { z } from 'zod'
import type { Codebase } from '../codebase/codebase.js'
import { locateQuote, type QuotePlace } from '../codebase/quote.js'
import { linesIn, overlaps } from '../support/line-range.js'
import { truncate } from '../support/text.js'
import type { Batch } from './batches.js'

export interface Quoted {
  path: string
  line: number
  text: string
}

/** A model's finding that a doc and the code disagree. Both quotes were found. */
export interface Contradiction {
  explanation: string
  doc: Quoted
  code: Quoted
  correction?: Correction | null
}

/** The lines that would mend a doc, from its quote's line to `endLine`. */
export interface Correction {
  endLine: number
  lines: string[]
}

const citation = z.object({
  path: z.string(),
  line: z.int(),
  quote: z.string()
})
const claimShape = z.object({
  doc: citation,
  code: citation,
  explanation: z.string(),
  correction: z.string().nullable()
})
export const SHAPE = {
  name: 'contradictions',
  schema: z.object({ contradictions: z.array(claimShape) })
}

const looseCitation = citation.extend({ line: z.int().nullable().catch(null) })
const claimSchema = claimShape.extend({
  doc: looseCitation,
  code: looseCitation,
  correction: z.string().nullable().catch(null)
})

/** Null unless the doc's quote is in these sections, and the code's is in code. */
export async function checkClaim(
  codebase: Codebase,
  { sections }: Batch,
  raw: unknown
): Promise<Contradiction | null> {
  const claim = claimSchema.safeParse(raw).data
  if (!claim || codebase.catalog.files.get(claim.code.path)?.kind !== 'code')
    return null
  const find = async ({
    path,
    line,
    quote
  }: typeof claim.doc): Promise<[Quoted, QuotePlace] | null> => {
    const newLines = await codebase.lines(path)
    const place = locateQuote(quote, line, { hunks: [], newLines })
    if ('problem' in place) return null
    const text = truncate(
      linesIn(newLines, place)
        .map((one) => one.trim())
        .join(' '),
      400
    )
    return [{ path, line: place.startLine, text }, place]
  }
  const [[doc, place] = [], [code] = []] = (
    await Promise.all([find(claim.doc), find(claim.code)])
  ).map((found) => found ?? undefined)
  if (
    !doc ||
    !place ||
    !code ||
    !sections.some((one) => one.path === doc.path && overlaps(one, place))
  )
    return null
  const mended = `${place.before}${claim.correction?.trim() ?? ''}${place.after}`
  const correction =
    claim.correction === null || place.isElided
      ? null
      : {
          endLine: place.endLine,
          lines: mended.trim() === '' ? [] : mended.split(/\r?\n/)
        }
  return {
    explanation: truncate(claim.explanation.trim(), 500),
    doc,
    code,
    correction
  }
}
