import type { Lookup } from '../../knowledge/lookup/lookup.js'
import type { Overview } from '../../knowledge/lookup/overview.js'
import type { Coverage } from '../../knowledge/lookup/survey.js'
import { groupBy } from '../../support/collections.js'
import { abridgeList, plural } from '../../support/text.js'
import { plainText } from '../escape.js'
import { wrap, type TerminalStyle } from './style.js'

const LONGEST_LIST = 10

export function lookupText(lookup: Lookup, style: TerminalStyle): string {
  const { adopted, interpretations, sources, coverage } = lookup
  const { colors, width } = style
  const passages = sources.map(({ source, label, section, text }) =>
    [
      `  ${colors.cyan(plainText(source))} ${colors.dim(`(${label})`)}`,
      ...(section === null ? [] : [colors.dim(wrap(section, width, '    '))]),
      wrap(text, width, '    ')
    ].join('\n')
  )
  const byFile = groupBy(adopted, ({ path }) => path)
  return [
    ...titled(
      'Adopted rules',
      [...byFile.values()].map((rules) => rulesText(rules, style)),
      style
    ),
    ...(adopted.length === 0
      ? [
          wrap(
            'No adopted rule matched. The team may still have one, in other words or in a place that Patina does not read.',
            width
          )
        ]
      : []),
    ...titled(
      'Interpretations (unapproved)',
      interpretations.map((one) => interpretationText(one, style)),
      style
    ),
    ...titled('Passages in the sources (not rules)', passages, style),
    colors.dim(wrap(coverageText(coverage), width))
  ].join('\n\n')
}

export function overviewText(overview: Overview, style: TerminalStyle): string {
  const { settings, adopted, notAdopted, interpretations, coverage } = overview
  const list = (title: string, rows: string[], most = Infinity): string[] => {
    const body = abridgeList(rows, most)
      .map((row) => `  ${plainText(row)}`)
      .join('\n')
    return rows.length > 0 ? [`${style.colors.bold(title)}\n${body}`] : []
  }
  return [
    ...list('Settings', [
      `extract-knowledge: ${String(settings.extractKnowledge)}`,
      `model: ${settings.model ?? 'none'}`,
      `cache: ${String(settings.cache)}`,
      `rejected-interpretations: ${settings.rejectedInterpretations.join(', ') || 'none'}`
    ]),
    ...list(
      'Adopted rules',
      adopted.length > 0
        ? adopted.map(({ path, rules, notInReviews, matchingNothing }) =>
            [
              `${path ?? '--rules'}: ${plural(rules, 'rule')}`,
              notInReviews > 0 &&
                `${notInReviews} left out of reviews as process`,
              matchingNothing > 0 &&
                `${matchingNothing} whose paths match no file`
            ]
              .filter(Boolean)
              .join(', ')
          )
        : ['None found in the places that Patina reads.']
    ),
    ...list(
      'Decision records that are not rules',
      notAdopted.map(
        ({ path, status }) =>
          `${path}: ${status === 'unknown' ? 'no known status' : status}`
      )
    ),
    ...list('Interpretations (unapproved)', [
      `${interpretations.extracted} extracted, ${plural(interpretations.dismissals, 'dismissed finding')}`
    ]),
    ...list('Waiting', coverage.waiting, LONGEST_LIST),
    ...list(
      'Gave up',
      coverage.gaveUp.map(({ source, error }) => `${source}: ${error}`),
      LONGEST_LIST
    ),
    ...list(
      'Not read',
      coverage.omitted.map(({ path, reason }) => `${path}: ${reason}`),
      LONGEST_LIST
    ),
    wrap(coverageText(coverage), style.width)
  ].join('\n\n')
}

function titled(
  title: string,
  entries: string[],
  { colors }: TerminalStyle
): string[] {
  return entries.length > 0 ? [colors.bold(title), ...entries] : []
}

/** The rules of one file. */
function rulesText(
  rules: Lookup['adopted'],
  { colors, width }: TerminalStyle
): string {
  return rules
    .flatMap((rule) => {
      const { path, line, section, scope, severity, text, label } = rule
      const place = path === null ? '--rules' : `${path}:${String(line)}`
      const notes = [
        section,
        scope.length > 0 && `for ${scope.join(', ')}`,
        severity,
        !rule.inReviews && 'not sent to reviews'
      ]
      const aside = plainText(notes.filter(Boolean).join(' · '))
      return [
        `  ${colors.cyan(plainText(place))}${aside && ` ${colors.dim(aside)}`}`,
        wrap(text, width, '    '),
        ...(label === null ? [] : [colors.yellow(wrap(label, width, '    '))])
      ]
    })
    .join('\n')
}

function interpretationText(
  interpretation: Lookup['interpretations'][number],
  { colors, width }: TerminalStyle
): string {
  const { id, kind, text, quote, reason, source, restates, toAdopt, toReject } =
    interpretation
  const facts = [
    text,
    ...(restates
      ? [`It restates the adopted rule ${restates}, and adds no authority.`]
      : []),
    ...(kind === 'dismissal' ? [] : [`Quotation: "${quote}"`]),
    reason === null ? 'Reason unknown' : `Reason: "${reason}"`
  ]
  // Neither wrapped nor indented, so that they can be pasted as they are.
  const pasted = (yaml: string): string => plainText(yaml.trimEnd())
  return [
    `  ${colors.cyan(id)} ${colors.dim(plainText(`${kind} · ${source}`))}`,
    wrap(facts.join('\n'), width, '    '),
    ...(restates
      ? []
      : [
          colors.dim('# To adopt it, add to the config file:'),
          pasted(toAdopt)
        ]),
    colors.dim('# To reject it:'),
    pasted(toReject)
  ].join('\n')
}

function coverageText({
  status,
  sources,
  processed,
  dismissals
}: Coverage): string {
  const extraction =
    sources === 0
      ? 'No design doc or explained commit was recognised.'
      : `A model has read ${processed} of ${plural(sources, 'source')} (parts of design docs, and commit messages).`
  const gathered =
    dismissals.status === 'unknown'
      ? "They are gathered by the action's index runs."
      : `${plural(dismissals.pullRequests, 'pull request')} read.`
  return `Coverage: ${status}. ${extraction}\nDismissed findings: ${dismissals.status}. ${gathered}`
}
