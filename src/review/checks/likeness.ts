import { similarity, wordsOf } from '../../knowledge/wording.js'
import { overlaps } from '../../support/line-range.js'
import { compareSeverity } from '../../support/severity.js'
import type { Category, Finding, Rejection } from '../report.js'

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
            finding.fingerprint.lines === other.fingerprint.lines))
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
export function isRestatement(finding: Finding, earlier: Finding): boolean {
  if (finding.path !== earlier.path) return false
  if (!sharePlace(finding, earlier)) {
    const isUnanchored = earlier.status === 'fixed' || !earlier.inDiff
    return isUnanchored && likeness(finding, earlier) >= NEARLY_THE_SAME
  }
  if (likeness(finding, earlier) >= ALIKE) return true
  // A dismissed trifle must not swallow a serious defect on the same line.
  const isFarGraver = compareSeverity(earlier.severity, finding.severity) > 1
  const isSameKind =
    finding.category === earlier.category ||
    (DEFECTS.includes(finding.category) && DEFECTS.includes(earlier.category))
  const isSameCode =
    earlier.status !== 'fixed' ||
    finding.fingerprint.lines === earlier.fingerprint.lines
  return isSameKind && isSameCode && !isFarGraver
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
