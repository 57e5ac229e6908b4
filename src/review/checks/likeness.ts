import { similarity, wordsOf } from '../../knowledge/wording.js'
import { overlaps } from '../../support/line-range.js'
import { compareSeverity, isAtLeast } from '../../support/severity.js'
import type { Category, Finding, Rejection } from '../report.js'

/** Models file one defect under any of these from run to run. */
const DEFECTS: readonly Category[] = [
  'bug',
  'security',
  'concurrency',
  'compatibility'
]

/** The share of words in common from which two texts make the same point. */
const SOMEWHAT_ALIKE = 0.25
const ALIKE = 0.5
const NEARLY_THE_SAME = 0.75

/** Most severe first, then in reading order. */
export function compareFindings(a: Finding, b: Finding): number {
  return (
    compareSeverity(a.severity, b.severity) ||
    b.confidence - a.confidence ||
    a.path.localeCompare(b.path, 'en') ||
    a.startLine - b.startLine
  )
}

/** Keeps the strongest of findings that make one point about one place. */
export function mergeDuplicates(findings: readonly Finding[]): {
  kept: Finding[]
  rejected: Rejection[]
} {
  const kept: Finding[] = []
  const rejected: Rejection[] = []
  for (const finding of findings.toSorted(compareFindings)) {
    const original = kept.find(
      (other) =>
        sharePlace(finding, other) &&
        (likeness(finding, other) >= ALIKE ||
          (finding.category === other.category &&
            likeness(finding, other) >= SOMEWHAT_ALIKE))
    )
    if (original)
      rejected.push({
        title: finding.title,
        reason: `it repeats "${original.title}"`
      })
    else kept.push(finding)
  }
  return { kept, rejected }
}

/** Whether a new finding is an earlier one, however the model words it now. */
export function isRestatement(
  finding: Finding,
  earlier: Finding,
  areItsLinesGone: boolean
): boolean {
  if (finding.id === earlier.id) return true
  if (areItsLinesGone) {
    return (
      likeness(finding, earlier) >=
      (finding.path === earlier.path ? ALIKE : NEARLY_THE_SAME)
    )
  }
  if (!sharePlace(finding, earlier)) return false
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

export function likeness(a: Finding, b: Finding): number {
  return Math.max(
    shareInCommon(a.title, b.title),
    shareInCommon(`${a.title} ${a.body}`, `${b.title} ${b.body}`)
  )
}

function shareInCommon(a: string, b: string): number {
  return similarity(wordsOf(a), wordsOf(b))
}
