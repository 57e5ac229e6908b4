import { shortHash } from '../../git/refs.js'
import { isUnverified } from '../../review/findings/finding.js'
import type {
  Finding,
  Plan,
  Preexisting,
  Report,
  Unsettled
} from '../../review/report.js'
import { groupBy } from '../../support/collections.js'
import type { Severity } from '../../support/severity.js'
import { dollars, nameSome, plural } from '../../support/text.js'
import { plainText } from '../escape.js'
import { wrap, type Colors, type TerminalStyle } from './style.js'

type Colour = keyof Pick<Colors, 'red' | 'yellow' | 'green' | 'cyan' | 'dim'>

const SEVERITY_COLOURS: Record<Severity, Colour> = {
  critical: 'red',
  high: 'red',
  medium: 'yellow',
  low: 'cyan',
  nit: 'dim'
}
const CONCLUSION_COLOURS: Record<Report['conclusion'], Colour> = {
  success: 'green',
  neutral: 'yellow',
  failure: 'red'
}

const MAX_PATHS_A_REASON = 8

/** A review for a terminal. The verdict comes last, where the eye rests. */
export function reportText(report: Report, style: TerminalStyle): string {
  const { colors, width } = style
  const section = (title: string, lines: string[]): string =>
    lines.length > 0 ? [colors.bold(title), ...lines].join('\n') : ''
  const item = (text: string): string =>
    wrap(text, width, '    ').replace('    ', '  ')
  const { coverage, rejected, demoted, warnings } = report
  const files = plural(
    coverage.reviewed.length + coverage.omitted.length,
    'changed file'
  )
  return [
    colors.dim(
      `${shortHash(report.base)}..${shortHash(report.head)}, ${files}`
    ),
    wrap(report.summary, width),
    ...report.findings.map((finding) => findingText(finding, style)),
    section('Unsettled', report.unsettled.map(asideText).map(item)),
    section(
      'Older than this change',
      report.preexisting.map(asideText).map(item)
    ),
    section('What history says', historyLines(report, style)),
    section('Not read by a model', omissionLines(report).map(item)),
    section(
      'Rejected',
      rejected.map(({ title, reason }) =>
        colors.dim(item(`${title}: ${reason}`))
      )
    ),
    section(
      'Docs kept from the model',
      demoted.map(({ path, startLine, reason }) =>
        colors.dim(item(`${path}:${startLine} ${reason}`))
      )
    ),
    section('Warnings', warnings.map(item)),
    ...(report.plan ? planText(report.plan, colors) : []),
    [
      colors.bold(
        colors[CONCLUSION_COLOURS[report.conclusion]](plainText(report.verdict))
      ),
      ...usageLines(report).map(colors.dim)
    ].join('\n')
  ]
    .filter((block) => block !== '')
    .join('\n\n')
}

function findingText(
  finding: Finding,
  { colors, width }: TerminalStyle
): string {
  const {
    severity,
    path,
    side,
    startLine,
    endLine,
    suggestion,
    related,
    rule,
    precedent
  } = finding
  const place = `${path}:${startLine}${endLine > startLine ? `-${endLine}` : ''}`
  const facts = [
    side === 'LEFT' ? `${place} (removed lines)` : place,
    finding.category,
    isUnverified(finding) ? 'unverified' : null,
    rule && `rule ${rule.path}:${rule.line}`,
    precedent && `held back: like ${precedent}`
  ].filter((fact) => fact !== null)
  return [
    `${colors[SEVERITY_COLOURS[severity]](colors.bold(severity))} ${colors.bold(plainText(finding.title))}`,
    `  ${colors.dim(plainText(facts.join(', ')))}`,
    wrap(finding.body, width, '  '),
    ...(suggestion?.split(/\r?\n/) ?? []).map((line) =>
      colors.green(`  + ${plainText(line)}`)
    ),
    ...related.map((other) =>
      colors.dim(plainText(`  see ${other.path}:${other.line}`))
    )
  ].join('\n')
}

function asideText(aside: Unsettled | Preexisting): string {
  const { severity, title, path, line, body } = aside
  const why = 'reason' in aside ? `; ${aside.reason}` : ''
  return `${severity}: ${title} (${path}${line === null ? '' : `:${line}`}${why}). ${body}`
}

function historyLines(
  { notes }: Report,
  { colors, width }: TerminalStyle
): string[] {
  return [...groupBy(notes, ({ path }) => path)].flatMap(([path, own]) => [
    `  ${colors.cyan(plainText(path))}`,
    ...own.map(({ text }) => wrap(text, width, '    '))
  ])
}

function omissionLines({ coverage, plan }: Report): string[] {
  const most = plan ? Infinity : MAX_PATHS_A_REASON
  return [...groupBy(coverage.omitted, ({ reason }) => reason)].map(
    ([reason, files]) =>
      `${nameSome(
        files.map(({ path }) => path),
        most
      )}: ${reason}`
  )
}

function usageLines({ sent, usage, plan }: Report): string[] {
  if (sent.length === 0)
    return [plan ? 'Nothing was sent.' : 'Nothing left this machine.']
  return [
    ...sent.map(({ purpose, model, endpoint, calls, inputTokens }) =>
      plainText(
        `Sent ${plural(inputTokens, 'token')} in ${plural(calls, 'call')} to ${model} at ${endpoint} (${purpose}).`
      )
    ),
    ...(usage.cachedInputTokens
      ? [`The server had ${plural(usage.cachedInputTokens, 'token')} cached.`]
      : []),
    `Received ${plural(usage.outputTokens, 'token')}; ${dollars(usage.cost)}.`
  ]
}

function planText(
  { endpoints, tools, limits, embedding, prompts }: Plan,
  colors: Colors
): string[] {
  const facts = [
    ...endpoints.map(
      ({ purpose, model, endpoint }) =>
        `Would send to ${model} at ${endpoint} (${purpose})`
    ),
    `Tools: ${tools.join(', ') || 'none'}`,
    `Limits: ${Object.entries(limits)
      .map(([name, limit]) => `${name} ${limit ?? 'unset'}`)
      .join(', ')}`,
    ...(embedding
      ? [
          `To embed: ${plural(embedding.chunks, 'chunk')}, about ${plural(embedding.estimatedTokens, 'token')}`
        ]
      : []),
    ...prompts.map(
      ({ paths, estimatedTokens }, index) =>
        `Prompt ${index + 1}, about ${plural(estimatedTokens, 'token')}: ${paths.join(', ')}`
    )
  ]
  return [
    ...prompts
      .slice(0, 1)
      .map(
        ({ system }) => `${colors.bold('System prompt')}\n${plainText(system)}`
      ),
    ...prompts.map(
      ({ user }, index) =>
        `${colors.bold(`Prompt ${index + 1}`)}\n${plainText(user)}`
    ),
    [
      colors.bold('Dry run'),
      ...facts.map((fact) => `  ${plainText(fact)}`)
    ].join('\n')
  ]
}
