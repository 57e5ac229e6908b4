import type { Coverage, Report } from '../../review/report.js'
import { paragraphs } from '../../support/blocks.js'
import { groupBy } from '../../support/collections.js'
import { dollars, plural, withCommas } from '../../support/text.js'
import { codeSpan, escapeText, safeInline } from '../escape.js'
import { bullets, folded, table, titled } from './layout.js'

/** More lines than these would push the rest of a summary off the screen. */
const NOTES_IN_VIEW = 5

const EXTENTS: Record<Coverage['status'], string> = {
  complete: 'complete',
  partial: 'partial',
  not_processed: 'no model review',
  unknown: 'unknown'
}

/** History notes, then coverage and usage folded away. No list exceeds `listBytes`. */
export function backgroundMarkdown(
  report: Report,
  listBytes = Infinity
): string {
  const { coverage, warnings } = report
  const label = [
    `Coverage and usage: ${EXTENTS[coverage.status]}`,
    coverage.omitted.length > 0 &&
      `${withCommas(coverage.omitted.length)} left out`,
    warnings.length > 0 && plural(warnings.length, 'warning')
  ]
  return paragraphs(
    historyNotes(report, listBytes),
    folded(
      label.filter(Boolean).join(', '),
      paragraphs(
        extentOfWork(report),
        titled('Left out:', bullets(omissions(coverage), listBytes)),
        titled('Warnings:', bullets(warnings.map(escapeText), listBytes)),
        disclosures(report, listBytes)
      )
    )
  )
}

function historyNotes({ notes }: Report, listBytes: number): string {
  const lines = [...groupBy(notes, ({ path }) => path)].map(([path, same]) => {
    const text = same.map((note) => safeInline(note.text)).join(' ')
    return path ? `${codeSpan(path)} · ${text}` : text
  })
  const rest = lines.slice(NOTES_IN_VIEW)
  return paragraphs(
    titled(
      '**From history**',
      bullets(lines.slice(0, NOTES_IN_VIEW), listBytes)
    ),
    folded(plural(rest.length, 'more file'), bullets(rest, listBytes))
  )
}

function omissions({ omitted }: Coverage): string[] {
  return omitted.map(({ path, reason }) =>
    path ? `${codeSpan(path)}: ${safeInline(reason)}` : safeInline(reason)
  )
}

function extentOfWork({ coverage, usage }: Report): string {
  const files = coverage.reviewed.length
  const reviewed = files > 0 ? `Reviewed ${plural(files, 'file')}. ` : ''
  if (usage.calls === 0) return `${reviewed}No model was called in this run.`
  const spent = [
    plural(usage.calls, 'call'),
    plural(usage.inputTokens, 'input token') +
      (usage.cachedInputTokens
        ? ` (${withCommas(usage.cachedInputTokens)} cached)`
        : ''),
    plural(usage.outputTokens, 'output token'),
    escapeText(dollars(usage.cost))
  ]
  return `${reviewed}${spent.join(', ')}.`
}

function disclosures({ sent }: Report, maxBytes: number): string {
  const rows = sent.map(({ purpose, endpoint, model, calls, inputTokens }) => [
    codeSpan(endpoint),
    codeSpan(model),
    purpose,
    withCommas(calls),
    withCommas(inputTokens)
  ])
  return table(['Sent to', 'Model', 'For', 'Calls', 'Tokens'], rows, maxBytes)
}
