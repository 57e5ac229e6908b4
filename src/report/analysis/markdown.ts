import {
  SECTIONS,
  type Analysis,
  type Section
} from '../../analysis/analysis.js'
import { paragraphs } from '../../support/blocks.js'
import { dollars, plural, withCommas } from '../../support/text.js'
import { escapeText, safeInline } from '../escape.js'
import { bullets, proseWithin } from '../markdown/layout.js'
import { planMarkdown } from '../markdown/plan.js'
import { docAccuracyMarkdown } from './doc-accuracy.js'
import { mermaidMap } from './mermaid.js'
import { Places } from './places.js'
import { MEASURED } from './tables.js'

const PROSE_BYTES = 12_000
const PROMPT_BYTES = 400_000

const NOTHING_TO_ANALYSE =
  'There is nothing to analyse: the repository has no text that Patina indexes.'

/** The whole report, for a file and the job summary. */
export function analysisMarkdown(analysis: Analysis): string {
  const { name, purpose, summary } = analysis
  return `${paragraphs(
    `# Analysis of ${escapeText(name)}`,
    purpose && `**${safeInline(purpose.replaceAll('**', ''))}**`,
    summary && safeInline(summary),
    coverageMarkdown(analysis),
    sectionsMarkdown(analysis, { withMap: true })
  )}\n`
}

/** What was measured, how much of it a model saw, and what is missing. */
export function coverageMarkdown(analysis: Analysis): string {
  const { commit, coverage, measures, plan } = analysis
  if (!measures || !commit) return NOTHING_TO_ANALYSE
  const { status, seen, total, gaps } = coverage
  const share = (100 * seen.lines) / total.lines
  const undated = measures.files.filter(({ activity }) => !activity).length
  const model =
    status === 'not_processed'
      ? `No model read the code${plan ? '' : ': set `model` to add its reading'}.`
      : `The model saw ${withCommas(seen.chunks)} of ${plural(total.chunks, 'chunk')}, from ${plural(seen.files, 'file')}: ${share > 0 && share < 1 ? 'under 1' : Math.floor(share)}% of the lines.`
  return paragraphs(
    `The tables are measured from ${plural(total.files, 'file')} at ${new Places(analysis).commit(commit)}. ${model}`,
    undated > 0 &&
      `The history of ${plural(undated, 'file')} is unknown, as in a shallow clone, so the rankings by history leave them out.`,
    status === 'partial' && '**This analysis is partial.**',
    bullets(gaps.map(escapeText))
  )
}

export function sectionsMarkdown(
  analysis: Analysis,
  { withMap }: { withMap: boolean }
): string {
  const { measures, prose, plan } = analysis
  if (!measures) return ''
  const places = new Places(analysis)
  const bodyOf = (section: Section): string => {
    if (section === 'Documentation Accuracy')
      return docAccuracyMarkdown(measures.docs, places)
    const { tables, otherwise } = MEASURED[section]
    const hasMap =
      withMap &&
      section === 'Architecture Overview' &&
      measures.modules.modules.length > 0
    return (
      paragraphs(
        places.linkCitations(proseWithin(prose[section] ?? '', PROSE_BYTES)),
        hasMap && `\`\`\`mermaid\n${mermaidMap(measures.modules)}\n\`\`\``,
        hasMap &&
          'An arrow means "imports". Those that two others imply are left out.',
        ...tables.map((table) => table(measures, places))
      ) || otherwise
    )
  }
  return paragraphs(
    ...SECTIONS.map((section) => paragraphs(`## ${section}`, bodyOf(section))),
    plan && planMarkdown(plan, PROMPT_BYTES),
    usageLine(analysis)
  )
}

function usageLine({ sent, usage }: Analysis): string | null {
  const [chat] = sent
  if (!chat) return null
  const cost = usage.cost === null ? '' : `, for ${dollars(usage.cost)}`
  return escapeText(
    `Sent ${plural(usage.inputTokens, 'token')} in ${plural(usage.calls, 'request')} to ${chat.model} at ${chat.endpoint}${cost}.`
  )
}
