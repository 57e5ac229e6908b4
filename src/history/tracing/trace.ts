import type { LineRange } from '../../support/line-range.js'
import type { Version } from '../ledger/change-index.js'
import { linesEdited, type Hunk } from '../ledger/hunks.js'
import { Frontier, type Lineage } from './lineage.js'

/** The non-merge commits that changed some code. */
export interface Trace {
  /** `churn` is lines added and deleted; null if the file is not compared by line. */
  touches: { version: Version; churn: number | null }[]
  /** False if the code is older than `history-since`. */
  isComplete: boolean
}

/**
 * Follows lines back to where they were written, as `git log -L` does, or until
 * the touches so far make a version needless. Null if the trail is lost.
 */
export function traceRange(
  lineage: Lineage,
  start: Version,
  range: LineRange,
  isNeedless?: (version: Version, soFar: Trace) => boolean
): Trace | null {
  const trace: Trace = { touches: [], isComplete: true }
  const frontier = new Frontier<LineRange>()
  frontier.add(start, [range])
  for (let step = frontier.next(); step; step = frontier.next()) {
    const { version } = step
    if (isNeedless?.(version, trace)) continue
    const ranges = union(step.items)
    let steps = []
    for (const { version: source, hunks } of lineage.sourcesOf(version)) {
      if (!hunks) return null
      const { before, churn } = stepBack(ranges, hunks)
      // A parent that already had these lines explains them alone.
      if (churn === 0) {
        steps = [{ source, before }]
        break
      }
      steps.push({ source, before })
      if (!isMerge(version)) trace.touches.push({ version, churn })
    }
    for (const { source, before } of steps) {
      if (before.length === 0 || source === 'new') continue
      if (source === 'lost') return null
      if (source === 'older') trace.isComplete = false
      else frontier.add(source, before)
    }
  }
  return trace
}

/**
 * Follows a whole file back along every parent, so it finds all that any of its
 * ranges would. A move or a change of mode alone does not count.
 */
export function traceFile(lineage: Lineage, start: Version): Trace | null {
  const trace: Trace = { touches: [], isComplete: true }
  const versions = new Set([start])
  for (const version of versions) {
    for (const { version: source, hunks } of lineage.sourcesOf(version)) {
      if (source === 'lost') return null
      if (source === 'older') trace.isComplete = false
      else if (source !== 'new') versions.add(source)
      const churn = hunks && linesEdited(hunks)
      if (!isMerge(version) && (churn !== 0 || source === 'new')) {
        trace.touches.push({ version, churn })
      }
    }
  }
  return trace
}

function isMerge({ commit }: Version): boolean {
  return commit.parents.length > 1
}

/** Where the ranges stood before the hunks. A range that reaches into a hunk takes all its old lines. */
function stepBack(
  ranges: readonly LineRange[],
  hunks: readonly Hunk[]
): { before: LineRange[]; churn: number } {
  const before: LineRange[] = []
  let churn = 0
  for (const { startLine, endLine } of ranges) {
    let oldStart = startLine
    let oldEnd = endLine
    for (const { start, added, removed, oldStart: from } of hunks) {
      if (start > endLine) break
      const end = start + added - 1
      const shift = from + removed - 1 - end
      oldEnd = Math.max(endLine, end) + shift
      if (end < startLine) {
        oldStart = startLine + shift
        continue
      }
      if (start <= startLine) oldStart = from
      const inside = Math.min(end, endLine) - Math.max(start, startLine) + 1
      churn += added > 0 ? inside + (removed * inside) / added : removed
    }
    if (oldStart > oldEnd) continue
    before.push({ startLine: oldStart, endLine: oldEnd })
  }
  return { before, churn }
}

function union(ranges: LineRange[]): LineRange[] {
  if (ranges.length === 1) return ranges
  const joined: LineRange[] = []
  for (const range of ranges.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = joined.at(-1)
    if (last && range.startLine <= last.endLine + 1) {
      last.endLine = Math.max(last.endLine, range.endLine)
    } else joined.push({ ...range })
  }
  return joined
}
