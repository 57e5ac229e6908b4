import { z } from 'zod'
import { truncate } from '../../support/text.js'
import { SECTIONS, type Prose, type Section } from '../analysis.js'

const MAX_PURPOSE_WORDS = 15
const MAX_SUMMARY_SENTENCES = 4

export const SUMMARY_SHAPE = {
  name: 'repository_summary',
  schema: z.object({ purpose: z.string(), summary: z.string() })
}

const lenientSummary = z
  .object({ purpose: z.string().catch(''), summary: z.string().catch('') })
  .catch({ purpose: '', summary: '' })

/** Holds a model to the lengths that it was asked for. */
export function readSummary(answer: unknown): {
  purpose: string | null
  summary: string | null
} {
  const { purpose, summary } = lenientSummary.parse(answer)
  const words = truncate(purpose.trim(), 300).split(/\s+/)
  const ending = words.length > MAX_PURPOSE_WORDS ? '…' : ''
  const sentences = [
    ...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(
      truncate(summary, 2000).replace(/\s+/g, ' ')
    )
  ]
    .slice(0, MAX_SUMMARY_SENTENCES)
    .map(({ segment }) => segment)
  return {
    purpose: words.slice(0, MAX_PURPOSE_WORDS).join(' ') + ending || null,
    summary: sentences.join('').trim() || null
  }
}

/** The sections that have text, in the order that the model wrote them. */
export function readSections(answer: string): Prose {
  const unwrapped = answer
    .trim()
    .replace(/^```(?:markdown|md)\n([^]*)\n```$/, '$1')
  const bodies = new Map<Section, string[]>()
  let body: string[] = []
  for (const line of unwrapped.split(/\r?\n/)) {
    const section = sectionHeadedBy(line)
    if (section && !bodies.has(section)) bodies.set(section, (body = []))
    else body.push(line)
  }
  return Object.fromEntries(
    [...bodies]
      .map(([section, lines]) => [section, lines.join('\n').trim()] as const)
      .filter(([, text]) => text !== '')
  )
}

/** Models number, embolden and respell the headings that they are given. */
function sectionHeadedBy(line: string): Section | undefined {
  const lettersOf = (text: string): string =>
    text.toLowerCase().replace(/\band\b|&amp;|[^a-z]/g, '')
  if (!/^(#{1,4} |\*\*)/.test(line)) return undefined
  return SECTIONS.find((section) => lettersOf(section) === lettersOf(line))
}
