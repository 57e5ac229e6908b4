import {
  catchInterval,
  type Backtest,
  type CaseResult
} from '../backtest/result.js'
import { shortHash } from '../git/refs.js'
import { paragraphs } from '../support/blocks.js'
import { sumBy } from '../support/collections.js'
import { dollars, plural, truncate, withCommas } from '../support/text.js'
import { codeSpan, escapeText } from './escape.js'
import { bullets, table } from './markdown/layout.js'

const NO_CASES =
  'No case was found. Patina pairs a commit whose message calls it a fix, or a revert, with the one change that it blames or whose lines it mends. Try an earlier --since, or list your own with --cases.'
const CAVEAT =
  'A model judged the matches. A model may have seen a public repository, fixes included, in training. The other findings are not thereby false.'
const CASES_BYTES = 800_000

/** One backtest in full. */
export function backtestMarkdown(result: Backtest): string {
  const { model, cases, warnings, usage } = result
  const rows = cases.map((one) =>
    [
      `${model === null ? '' : `**${outcomeOf(one)}** · `}${commit(one.head, one.subjects.head)}`,
      `Fixed by ${commit(one.fix, one.subjects.fix)}`,
      `Evidence: ${escapeText(one.evidence)}`,
      one.finding &&
        `Found as: ${escapeText(one.finding.title)} (${codeSpan(`${one.finding.path}:${one.finding.startLine}`)})`,
      one.unknownBecause && escapeText(one.unknownBecause)
    ]
      .filter(Boolean)
      .join('\n  - ')
  )
  if (cases.length === 0) return NO_CASES
  return paragraphs(
    `## ${model === null ? plural(cases.length, 'case') : 'Backtest'}`,
    model !== null && scoreTable([result]),
    bullets(rows, CASES_BYTES),
    bullets(warnings.map(escapeText)),
    model !== null &&
      escapeText(
        `This run made ${plural(usage.calls, 'call')}, with ${plural(usage.inputTokens, 'input token')}; ${dollars(usage.cost)}.`
      ),
    model !== null && CAVEAT
  )
}

/** Several side by side, on the cases that all of them judged. */
export function comparisonMarkdown(results: readonly Backtest[]): string {
  const keyOf = ({ head, fix }: CaseResult): string => head + fix
  const judged = results.map(
    ({ cases }) =>
      new Map(
        cases
          .filter(({ caught }) => caught !== null)
          .map((one) => [keyOf(one), one])
      )
  )
  const shared = [...(judged[0]?.values() ?? [])].filter((one) =>
    judged.every((all) => all.has(keyOf(one)))
  )
  if (shared.length === 0)
    return 'These results have no judged case in common. Run each with the same --cases or --limit.'
  return paragraphs(
    `## ${plural(shared.length, 'case')} that all have judged`,
    scoreTable(
      results.map((result, at) => ({
        ...result,
        cases: shared.flatMap((one) => judged[at]?.get(keyOf(one)) ?? [])
      }))
    ),
    table(
      ['Fix', ...results.map(labelOf)],
      shared.map((one) => [
        commit(one.fix, one.subjects.fix),
        ...judged.map((all) => outcomeOf(all.get(keyOf(one)) ?? one))
      ])
    ),
    CAVEAT
  )
}

function scoreTable(results: readonly Backtest[]): string {
  const rows = results.map((result) => {
    const judged = result.cases.filter(({ caught }) => caught !== null)
    const caught = judged.filter((one) => one.caught).length
    const [low, high] = catchInterval(caught, judged.length).map((share) =>
      Math.round(100 * share)
    )
    const paid = judged.flatMap(({ usage }) => usage ?? [])
    const tokens = sumBy(paid, (one) => one.inputTokens + one.outputTokens)
    const isPriced = paid.length > 0 && paid.every(({ cost }) => cost !== null)
    const figures = [
      `${low}% to ${high}%`,
      (sumBy(judged, (one) => one.otherFindings ?? 0) / judged.length).toFixed(
        1
      ),
      paid.length > 0
        ? withCommas(Math.round(tokens / paid.length))
        : 'unknown',
      escapeText(
        dollars(
          isPriced ? sumBy(paid, ({ cost }) => cost ?? 0) / paid.length : null
        )
      )
    ]
    const unknown = String(result.cases.length - judged.length)
    return [
      labelOf(result),
      `${caught} of ${judged.length}`,
      unknown,
      ...figures.map((figure) => (judged.length > 0 ? figure : 'unknown'))
    ]
  })
  return table(
    [
      'Model',
      'Caught',
      'Not judged',
      '95% interval',
      'Other findings a review',
      'Tokens a review',
      'Cost a review'
    ],
    rows
  )
}

function labelOf({ model, effort }: Backtest): string {
  return escapeText(`${model ?? 'no model'}, ${effort}`)
}

function outcomeOf({ caught }: CaseResult): string {
  return caught === null ? 'Unknown' : caught ? 'Caught' : 'Missed'
}

function commit(hash: string, subject: string): string {
  return `${shortHash(hash)} ${escapeText(truncate(subject, 100))}`
}
