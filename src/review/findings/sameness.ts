import { similarity, wordsOf } from '../../knowledge/wording.js'
import { overlaps } from '../../support/line-range.js'
import { isAtLeast } from '../../support/severity.js'
import type { Category, Finding, Rejection } from '../report.js'
import { compareFindings } from './finding.js'

// Whether two findings are one: within a run, across pushes, and between overlapping runs.

/** Models file one defect under any of these from run to run. */
const DEFECTS: readonly Category[] = [
  'bug',
  'security',
  'concurrency',
  'compatibility'
]

/** The share of words in common from which two texts make the same point. */
const ALIKE = 0.5
const NEARLY_THE_SAME = 0.75
const RELATED = 0.2

/** Where an earlier finding stands, seen from a new one. */
type Whereabouts = 'same place' | 'elsewhere' | 'lost'

/** Keeps the strongest of the claims by which different answers make one point. */
export function mergeDuplicates<Claim extends Finding & { answer: string }>(
  claims: readonly Claim[]
): { kept: Claim[]; rejected: Rejection[] } {
  const kept: Claim[] = []
  const rejected: Rejection[] = []
  for (const claim of claims.toSorted(compareFindings)) {
    const original = kept.find(
      (other) =>
        other.answer !== claim.answer &&
        (sharePlace(claim, other) ||
          cites(claim, other) ||
          cites(other, claim)) &&
        likeness(claim, other) >= ALIKE &&
        mayExplainTheSame(claim, other)
    )
    if (original)
      rejected.push({
        title: claim.title,
        reason: `it repeats "${original.title}"`
      })
    else kept.push(claim)
  }
  return { kept, rejected }
}

/** Pairs findings with the earlier ones that they restate, the most alike first. */
export function restatements<
  Earlier extends { finding: Finding; code?: 'same' | 'stale' | 'lost' }
>(
  found: readonly Finding[],
  earlier: readonly Earlier[]
): { pairs: Map<Finding, Earlier>; unmentioned: Earlier[] } {
  const possible = found.flatMap((finding) =>
    earlier
      .filter(({ finding: other, code }) => {
        const place = sharePlace(finding, other) ? 'same place' : 'elsewhere'
        return isRestatement(finding, other, code === 'lost' ? 'lost' : place)
      })
      .map((match) => ({
        finding,
        match,
        alike:
          finding.id === match.finding.id
            ? Infinity
            : likeness(finding, match.finding)
      }))
  )
  const unmatched = new Set(earlier)
  const pairs = new Map<Finding, Earlier>()
  for (const { finding, match } of possible.sort((a, b) => b.alike - a.alike)) {
    if (!pairs.has(finding) && unmatched.delete(match))
      pairs.set(finding, match)
  }
  return { pairs, unmentioned: [...unmatched] }
}

/** The other run may have seen an older head, with the same lines at other numbers. */
export function isTwin(finding: Finding, ofOtherRun: Finding): boolean {
  const isSamePlace =
    sharePlace(finding, ofOtherRun) ||
    (finding.path === ofOtherRun.path &&
      finding.fingerprint.lines === ofOtherRun.fingerprint.lines)
  return isRestatement(
    finding,
    ofOtherRun,
    isSamePlace ? 'same place' : 'elsewhere'
  )
}

function isRestatement(
  finding: Finding,
  earlier: Finding,
  whereabouts: Whereabouts
): boolean {
  if (finding.id === earlier.id) return true
  // Only a model finds other words for the same thing.
  if (finding.source !== 'model' || earlier.source !== 'model') return false
  if (whereabouts === 'elsewhere') return false
  if (whereabouts === 'lost') {
    return (
      likeness(finding, earlier) >=
      (finding.path === earlier.path ? ALIKE : NEARLY_THE_SAME)
    )
  }
  const isSameKind =
    finding.category === earlier.category ||
    (DEFECTS.includes(finding.category) && DEFECTS.includes(earlier.category))
  // In other words and graver, it may well be another defect, which must not be swallowed.
  return (
    likeness(finding, earlier) >= ALIKE ||
    (isSameKind && isAtLeast(earlier.severity, finding.severity))
  )
}

function sharePlace(a: Finding, b: Finding): boolean {
  return a.path === b.path && a.side === b.side && overlaps(a, b)
}

function cites({ related, cause }: Finding, other: Finding): boolean {
  return [...related, ...(cause ? [cause] : [])].some(
    ({ path, line }) =>
      path === other.path && other.startLine <= line && line <= other.endLine
  )
}

type Wording = Pick<Finding, 'title' | 'body'>

export function likeness(a: Wording, b: Wording): number {
  return Math.max(
    shareInCommon(a.title, b.title),
    shareInCommon(`${a.title} ${a.body}`, `${b.title} ${b.body}`)
  )
}

/** "Missing null check" and "Missing permission check" differ in little but their bodies. */
function mayExplainTheSame(
  { body: a }: Wording,
  { body: b }: Wording
): boolean {
  return a === '' || b === '' || shareInCommon(a, b) >= RELATED
}

function shareInCommon(a: string, b: string): number {
  return similarity(wordsOf(a), wordsOf(b))
}
