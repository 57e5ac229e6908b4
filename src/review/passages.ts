import { linesOn, numberOn, type FileChange, type Side } from '../git/diff.js'
import { runsOf } from '../support/collections.js'
import { digest } from '../support/digest.js'
import { overlaps, type LineRange } from '../support/line-range.js'
import { isAtLeast } from '../support/severity.js'
import type { Change } from './change.js'
import type { Finding } from './report.js'

// A push that edits one line of a file has the model read the whole file's diff
// again. Passages tell the lines that it has passed before from the new ones.

const KEY_LENGTH = 8
const SIDES: readonly Side[] = ['LEFT', 'RIGHT']

interface Passage extends LineRange {
  side: Side
  key: string
}

/** The stretches of a file's diff between blank lines, keyed by their text. */
export function passagesOf({
  path,
  hunks
}: Pick<FileChange, 'path' | 'hunks'>): Passage[] {
  return SIDES.flatMap((side) =>
    hunks
      .flatMap((hunk) =>
        runsOf(linesOn(hunk, side), ({ text }) => text.trim() !== '')
      )
      .filter((lines) => lines.some(({ kind }) => kind !== 'context'))
      .map((lines) => {
        const numbers = lines.map((line) => numberOn(line, side))
        const key = digest(
          path,
          side,
          lines.map(({ text }) => text.trim())
        ).slice(0, KEY_LENGTH)
        return {
          side,
          key,
          startLine: numbers[0] ?? 0,
          endLine: numbers.at(-1) ?? 0
        }
      })
  )
}

/** Whether a finding is a second thought: less than serious, on lines that passed before. */
export function isAfterthought(
  change: Change,
  finding: Finding,
  seen: ReadonlySet<string>
): boolean {
  const file = change.file(finding.path)
  if (!file || isAtLeast(finding.severity, 'high')) return false
  const passages = passagesOf(file).filter(
    (passage) => passage.side === finding.side && overlaps(passage, finding)
  )
  return passages.length > 0 && passages.every(({ key }) => seen.has(key))
}
