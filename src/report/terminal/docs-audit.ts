import type { AgedSection } from '../../drift/age.js'
import type { DocsAudit } from '../../drift/audit.js'
import { fateOf, type Drift } from '../../drift/drift.js'
import { shortHash } from '../../git/refs.js'
import { paragraphs } from '../../support/blocks.js'
import { groupBy, unique } from '../../support/collections.js'
import { plural, truncate } from '../../support/text.js'
import type { Quoted } from '../../verify/claims.js'
import type { Verification } from '../../verify/verify.js'
import { plainText } from '../escape.js'
import { wrap, type Colors, type TerminalStyle } from './style.js'

/** Proven drift in full. The rest is counted, and listed only on request. */
export function auditText(
  { findings, aged, inRecords }: DocsAudit,
  { colors }: TerminalStyle,
  { listsAll, howToListAll }: { listsAll: boolean; howToListAll: string }
): string {
  const proven = findings.filter(({ certainty }) => certainty === 'proven')
  const possible = findings.filter(({ certainty }) => certainty === 'possible')
  const parts = [
    colors.bold(
      proven.length > 0 ? `Proven drift: ${tally(proven)}` : 'No proven drift.'
    ),
    ...driftByDoc(proven, colors)
  ]
  if (possible.length > 0) {
    parts.push(colors.bold(`Possible drift: ${tally(possible)}`))
    if (listsAll) parts.push(...driftByDoc(possible, colors))
  }
  if (aged.length > 0) {
    parts.push(
      `${colors.bold(`Aged: ${plural(aged.length, 'section')}`)} over six months older than the code, which is no fault`
    )
    if (listsAll) parts.push(aged.map(agedLine).join('\n'))
  }
  if (inRecords > 0)
    parts.push(
      `${colors.bold(`In plans and task records: ${plural(inRecords, 'dead name')}`)}, which is no fault`
    )
  if (!listsAll && possible.length + aged.length > 0)
    parts.push(colors.dim(`${howToListAll} to list these too.`))
  return parts.join('\n\n')
}

function tally(drifts: Drift[]): string {
  const names = unique(drifts.map(({ name }) => name))
  const docs = unique(drifts.map(({ path }) => path))
  return `${plural(names.length, 'name')} in ${plural(docs.length, 'doc')}`
}

function driftByDoc(drifts: Drift[], colors: Colors): string[] {
  return [...groupBy(drifts, ({ path }) => path)].map(([path, inDoc]) => {
    const width = String(inDoc.at(-1)?.line).length
    const rows = inDoc.map(
      (drift) =>
        `  ${colors.dim(String(drift.line).padStart(width))}  ${colors.yellow(plainText(drift.name))}  ${plainText(describeDrift(drift))}`
    )
    return [colors.underline(plainText(path)), ...rows].join('\n')
  })
}

function agedLine({
  path,
  startLine,
  endLine,
  monthsBehind
}: AgedSection): string {
  return `  ${plainText(path)}:${startLine}-${endLine}  ${plural(monthsBehind, 'month')} older`
}

export function describeDrift(drift: Drift): string {
  const { kind, problem, replacement } = drift
  const fate = problem.endsWith('removed')
    ? `${kind} removed in ${shortHash(drift.removedIn ?? '')}`
    : fateOf(drift)
  return `${fate}${replacement ? `, now ${replacement}` : ''}`
}

export function verificationText(
  { contradictions, coverage }: Verification,
  { colors, width }: TerminalStyle
): string {
  const { sections, unread, dropped } = coverage
  const side = ({ path, line, text }: Quoted): string =>
    `  ${colors.dim(plainText(`${path}:${line}`))} ${plainText(text)}`
  return paragraphs(
    colors.bold(
      `The code contradicts ${plural(contradictions.length, 'claim')}, says the model.`
    ),
    ...contradictions.map(({ explanation, doc, code }) =>
      [wrap(explanation, width), side(doc), side(code)].join('\n')
    ),
    `It read ${sections - unread.length} of ${plural(sections, 'section')}.${dropped > 0 ? ` Dropped: ${plural(dropped, 'claim')} whose quotes were not found.` : ''}`,
    ...[...groupBy(unread, ({ reason }) => reason)].map(([reason, places]) =>
      wrap(
        `Not read: ${plural(places.length, 'section')} of ${truncate(unique(places.map(({ path }) => path)).join(', '), 400)}. ${reason}`,
        width
      )
    )
  )
}
