import type {
  DocAccuracy,
  Freshness
} from '../../analysis/measures/doc-accuracy.js'
import type { DriftClaim } from '../../analysis/measures/drift-claims.js'
import { top } from '../../analysis/measures/ranking.js'
import { paragraphs } from '../../support/blocks.js'
import { plural, withCommas } from '../../support/text.js'
import type { Contradiction } from '../../verify/claims.js'
import { codeSpan, escapeText, safeInline } from '../escape.js'
import { bullets, folded, table } from '../markdown/layout.js'
import type { Places } from './places.js'
import { ranking, TABLE_BYTES, titledWithAdvice } from './ranking.js'

const MOST_OPEN_ROWS = 12
const DRIFT_HEADER = ['Name', 'The doc says', 'The code']

/** Proven drift first, then what rests on the model, then the aged and the current. */
export function docAccuracyMarkdown(docs: DocAccuracy, places: Places): string {
  if (docs.files.length === 0) return 'There are no docs to check.'
  const that = (wanted: Freshness): DocAccuracy['files'] =>
    docs.files.filter(({ freshness }) => freshness === wanted)
  const [drifted, aged, current, undated] = [
    that('drifted'),
    that('aged'),
    that('current'),
    that('undated')
  ]
  const oldest = top(aged, ({ monthsBehind }) => monthsBehind ?? 0)
  const tally = [
    `${withCommas(drifted.length)} drifted`,
    `${withCommas(aged.length)} aged`,
    `${withCommas(current.length)} current`,
    undated.length > 0 && `${withCommas(undated.length)} of unknown age`
  ]
  const pathList = (files: DocAccuracy['files']): string =>
    bullets(
      files.map(({ path }) => places.path(path)),
      TABLE_BYTES
    )

  return paragraphs(
    `${plural(docs.files.length, 'doc')}: ${tally.filter(Boolean).join(', ')}.`,
    titledWithAdvice(
      'Proven drift',
      'The docs name what the code no longer has. Update or remove these lines.',
      driftTable(docs.proven, places)
    ),
    titledWithAdvice(
      'Drift that the model confirmed',
      'The name is gone from the code, and the model reads the doc as meaning it. Check, then update.',
      driftTable(docs.confirmed, places)
    ),
    titledWithAdvice(
      'Contradictions that the model found',
      'Both quotes are in the repository. Decide which side is right, and change the other.',
      bullets(
        docs.contradictions.map((each) => contradiction(each, places)),
        TABLE_BYTES * 2
      )
    ),
    docs.dropped > 0 &&
      `Left out: ${plural(docs.dropped, 'claim')} of the model's without quotes that could be found.`,
    folded(
      `Possible drift, not confirmed (${docs.unconfirmed.length})`,
      table(
        DRIFT_HEADER,
        docs.unconfirmed.map((claim) => driftRow(claim, places)),
        TABLE_BYTES * 2
      )
    ),
    ranking(
      'Aged docs',
      ['Doc', 'Older than the code by'],
      oldest.map(({ path, monthsBehind }) => [
        places.path(path),
        plural(monthsBehind ?? 0, 'month')
      ]),
      'Age is no fault. Reread these before you rely on them.'
    ),
    folded(
      `More aged docs (${aged.length - oldest.length})`,
      pathList(aged.filter((file) => !oldest.includes(file)))
    ),
    folded(`Docs that look current (${current.length})`, pathList(current))
  )
}

function driftTable(claims: DriftClaim[], places: Places): string {
  const rows = claims.map((claim) => driftRow(claim, places))
  const rest = rows.slice(MOST_OPEN_ROWS)
  return paragraphs(
    table(DRIFT_HEADER, rows.slice(0, MOST_OPEN_ROWS), TABLE_BYTES),
    folded(`${rest.length} more`, table(DRIFT_HEADER, rest, TABLE_BYTES * 2))
  )
}

function driftRow(claim: DriftClaim, places: Places): string[] {
  const { name, doc, code, otherLines, removedIn, replacement } = claim
  const repeats =
    otherLines.length > 0
      ? ` (and ${plural(otherLines.length, 'more line')})`
      : ''
  // The old file may be gone, so only the commit is linked.
  const lost = code
    ? `${codeSpan(code.text)} from ${codeSpan(code.path)}`
    : 'it'
  return [
    codeSpan(name),
    `${places.lines(doc.path, doc.line)}${repeats}: ${codeSpan(doc.text)}`,
    removedIn === null
      ? `It ${escapeText(claim.problem)}`
      : `${places.commit(removedIn)} removed ${lost}${replacement ? `; now ${codeSpan(replacement)}` : ''}`
  ]
}

function contradiction(
  { explanation, doc, code }: Contradiction,
  places: Places
): string {
  return [
    safeInline(explanation),
    `  - ${places.lines(doc.path, doc.line)} says ${codeSpan(doc.text)}`,
    `  - ${places.lines(code.path, code.line)} has ${codeSpan(code.text)}`
  ].join('\n')
}
