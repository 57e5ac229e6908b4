import { z } from 'zod'
import { locateQuote } from '../../../../codebase/quote.js'
import type { DiffLine } from '../../../../git/diff.js'
import type { Citation } from '../../../../knowledge/knowledge.js'
import { paragraphs } from '../../../../support/blocks.js'
import { runsOf } from '../../../../support/collections.js'
import { digest } from '../../../../support/digest.js'
import {
  isAtLeast,
  SEVERITIES,
  type Severity
} from '../../../../support/severity.js'
import { truncate } from '../../../../support/text.js'
import type { Change } from '../../../change/change.js'
import { createFinding } from '../../../findings/finding.js'
import { placeAt } from '../../../findings/placement.js'
import type { Finding } from '../../../report.js'
import type { Review } from '../../../review.js'
import { claimSchema, severitySchema, type Claim } from '../answer.js'
import { asPreexisting, type Sorted } from './sorted.js'
import { checkSuggestion } from './suggestion.js'

export const SAID_TO_BE_OLD = 'it is said to be old, but is on new lines'

const MAX_TITLE = 150
const MAX_BODY = 4000
const MAX_RELATED = 5

/** What can be saved of a claim in any shape. */
const remainsSchema = z
  .object({
    title: claimSchema.shape.title.catch(''),
    body: claimSchema.shape.body,
    severity: severitySchema.nullable().catch(null),
    path: z.string().catch(''),
    line: z.int().min(1).nullable().catch(null)
  })
  .nullable()
  .catch(null)

/** Everything about one of the model's claims that can be settled without a model. */
export async function checkClaim(
  review: Review,
  raw: unknown,
  answer: string
): Promise<Partial<Sorted>> {
  const { change, knowledge, run } = review
  const parsed = claimSchema.safeParse(raw)
  if (!parsed.success) {
    const field = String(parsed.error.issues[0]?.path[0] ?? 'shape')
    return asUnusable(review, raw, `its ${field} is missing or not valid`)
  }
  const claim = parsed.data
  const title = truncate(claim.title, MAX_TITLE)
  const reject = (reason: string): Partial<Sorted> => ({
    rejected: [{ title, reason }]
  })

  const citation = claim.rule === null ? null : knowledge.cite(claim.rule)
  const severity = severityOf(claim, citation, run.settings.failOnSeverity)
  if (severity === null)
    return reject(
      'it rests on an unapproved interpretation, which may not fail the check'
    )
  if (!isAtLeast(severity, run.settings.minSeverity))
    return reject(`${severity} is below min-severity`)
  if (claim.category === 'rules' && !citation)
    return asUnusable(review, raw, 'it cites no rule of this project')

  const path = pathOf(change, claim.path)
  const file = change.file(path)
  const place = locateQuote(
    claim.quote,
    claim.line,
    file ?? { hunks: [], newLines: await change.lines(path) }
  )
  if ('problem' in place)
    return asUnusable(review, { ...claim, severity }, place.problem)

  const related = claim.related
    .map((other) => ({ ...other, path: pathOf(change, other.path) }))
    .filter(({ path, line }) => line >= 1 && line <= lengthOf(change, path))
    .slice(0, MAX_RELATED)
  const placement = await placeAt(change, { ...place, path }, related)
  const finding = createFinding({
    ...placement,
    id: digest(path, placement.fingerprint, title),
    source: 'model',
    severity,
    category: claim.category,
    title,
    body: paragraphs(truncate(claim.body, MAX_BODY), citation?.label ?? ''),
    confidence: claim.confidence,
    related,
    verified: false,
    rule: citation?.location ?? null
  })
  const doubt = doubtAbout(review, claim, finding)
  if (
    claim.preexisting &&
    !isOnNewLines(change, { ...place, path }) &&
    claim.confidence >= run.settings.minConfidence
  )
    return asPreexisting(finding)

  const offer =
    file && claim.suggestion !== null
      ? await checkSuggestion(claim.suggestion, place, file, change)
      : null
  const suggestion = offer && 'text' in offer ? offer.text : null
  return {
    placed: [{ ...finding, suggestion, doubt, answer }],
    ...(offer &&
      'problem' in offer &&
      reject(`only its suggestion was dropped: ${offer.problem}`))
  }
}

function asUnusable(
  { run, change }: Review,
  raw: unknown,
  reason: string
): Partial<Sorted> {
  const { failOnSeverity, minSeverity } = run.settings
  const remains = remainsSchema.parse(raw)
  const body = remains?.body ?? (typeof raw === 'string' ? raw : '')
  const title = truncate(remains?.title || body || 'Untitled', MAX_TITLE)
  // A severity that nobody can read might be the one that fails the check.
  const severity =
    remains?.severity ?? (failOnSeverity === 'none' ? 'high' : failOnSeverity)
  if (remains?.severity && !isAtLeast(severity, minSeverity))
    return {
      rejected: [{ title, reason: `${severity} is below min-severity` }]
    }
  const path = pathOf(change, remains?.path ?? '')
  const line =
    remains?.line && remains.line <= lengthOf(change, path)
      ? remains.line
      : null
  return {
    unusable: [
      { title, body: truncate(body, MAX_BODY), severity, path, line, reason }
    ]
  }
}

function doubtAbout(
  { run }: Review,
  { confidence, preexisting }: Claim,
  { inDiff, cause }: Finding
): string | null {
  if (confidence < run.settings.minConfidence)
    return `confidence ${confidence} is below min-confidence`
  if (preexisting) return SAID_TO_BE_OLD
  return inDiff || cause ? null : 'its lines have no visible tie to the change'
}

/** Whether some lines hold an added one that did not merely move there from afar. A new order nearby is new behaviour. */
export function isOnNewLines(
  change: Change,
  {
    path,
    side,
    startLine,
    endLine
  }: Pick<Finding, 'path' | 'side' | 'startLine' | 'endLine'>
): boolean {
  if (side !== 'RIGHT') return false
  const everyHunk = change.files.flatMap(({ hunks }) => hunks)
  return (change.file(path)?.hunks ?? []).some((hunk) => {
    const isQuoted = ({ kind, newLine }: DiffLine): boolean =>
      kind === 'added' && startLine <= newLine && newLine <= endLine
    if (!hunk.some(isQuoted)) return false
    const afar = removedAmong(
      everyHunk.filter((other) => other !== hunk).flat()
    )
    // A line that is only indented anew is removed in the same run of edits.
    return runsOf(hunk, ({ kind }) => kind !== 'context').some((run) => {
      const here = removedAmong(run)
      return run
        .filter(isQuoted)
        .some(({ text }) => !afar.has(text.trim()) && !here.has(text.trim()))
    })
  })
}

function removedAmong(lines: readonly DiffLine[]): Set<string> {
  return new Set(
    lines.flatMap(({ kind, text }) => (kind === 'removed' ? text.trim() : []))
  )
}

function lengthOf(change: Change, path: string): number {
  return Math.max(
    change.head.files.get(path)?.lines ?? 0,
    change.file(path)?.oldLines.length ?? 0
  )
}

/** Models give the old name of a renamed file, git's `b/` prefix, or only the end of a path. */
function pathOf(change: Change, named: string): string {
  if (change.file(named) ?? change.head.files.has(named)) return named
  const bare = named.replace(/^(\.?\/|[ab]\/)/, '')
  if (change.head.files.has(bare)) return bare
  const [meant, rival] = change.files.filter(({ path, oldPath }) =>
    [path, oldPath].some(
      (one) => one === named || `/${one}`.endsWith(`/${bare}`)
    )
  )
  return meant && !rival ? meant.path : bare
}

/** A rule sets its own severity. What a model merely inferred stays below the gate. */
function severityOf(
  { severity }: Claim,
  citation: Citation | null,
  gate: Severity | 'none'
): Severity | null {
  if (!citation || citation.adopted) return citation?.severity ?? severity
  if (gate === 'none' || !isAtLeast(severity, gate)) return severity
  return SEVERITIES[SEVERITIES.indexOf(gate) + 1] ?? null
}
