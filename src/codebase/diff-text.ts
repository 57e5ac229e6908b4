import type { DiffLine } from '../git/diff.js'
import { type LineRange, linesIn } from '../support/line-range.js'
import { abridgeList, FOLD, oneLine, splitLines } from '../support/text.js'
import type { Edit } from './edits.js'

// Every line of data starts with a number or ">", so none can pass for a heading.

type Row = DiffLine | { kind: 'context'; newLine: number; text: string }

const MAX_LISTED = 30
const SIGNS = { context: ' ', added: '+', removed: '-' }

export function quoted(text: string): string {
  return splitLines(text)
    .map((line) => `> ${line}`)
    .join('\n')
}

export function quotedList(items: readonly string[]): string {
  return quoted(abridgeList(items, MAX_LISTED).map(oneLine).join('\n'))
}

export function numbered(lines: readonly string[], startLine: number): string {
  return lines
    .map((line, index) => rowOf(`${startLine + index} `, line))
    .join('\n')
}

/** `around` has further unchanged lines of the head to show, each in its place. */
export function renderDiff(
  { file, hunks }: Edit,
  around: readonly LineRange[] = []
): string {
  const status =
    file.status === 'renamed'
      ? `renamed from ${oneLine(file.oldPath)}`
      : file.status
  const isWhole = hunks.flat().length === file.hunks.flat().length
  const heading = `## ${oneLine(file.path)} (${status}${isWhole ? '' : '; a part of its diff'})`
  const unchanged = around.flatMap((range) =>
    linesIn(file.newLines, range).map((text, offset): Row => ({
      kind: 'context',
      newLine: range.startLine + offset,
      text
    }))
  )
  const lines = [...hunks.flat(), ...unchanged].sort(
    (a, b) => a.newLine - b.newLine
  )
  const rows = lines.flatMap((line, at) => {
    const number = line.kind === 'removed' ? line.oldLine : line.newLine
    const row = rowOf(`${number} ${SIGNS[line.kind]}`, line.text)
    return leavesGap(lines[at - 1], line) ? ['…', row] : [row]
  })
  return [heading, ...rows].join('\n')
}

function rowOf(margin: string, text: string): string {
  return margin + text.replaceAll(FOLD, `\n${margin}`)
}

function leavesGap(before: Row | undefined, line: Row): boolean {
  if (!before) return false
  // A removed line carries the number of the new line that follows it.
  return line.newLine > before.newLine + (before.kind === 'removed' ? 0 : 1)
}

export function day(time: number | string): string {
  return new Date(time).toISOString().slice(0, 10)
}
