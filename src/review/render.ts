import type { Hunk } from '../git/diff.js'
import { numberOn } from '../git/diff.js'
import { oneLine, splitLines } from '../support/text.js'
import type { Part } from './parts.js'

// Every line of data starts with a number or ">", so none can pass for a heading.

const SIGNS = { context: ' ', added: '+', removed: '-' }

export function quoted(text: string): string {
  return splitLines(text)
    .map((line) => `> ${line}`)
    .join('\n')
}

export function numbered(lines: readonly string[], startLine: number): string {
  return lines.map((line, index) => `${startLine + index} ${line}`).join('\n')
}

export function renderDiff({
  file,
  hunks
}: Pick<Part, 'file' | 'hunks'>): string {
  const status =
    file.status === 'renamed'
      ? `renamed from ${oneLine(file.oldPath)}`
      : file.status
  const isWhole = hunks.flat().length === file.hunks.flat().length
  const heading = `## ${oneLine(file.path)} (${status}${isWhole ? '' : '; a part of its diff'})`
  return `${heading}\n${hunks.map(renderHunk).join('\n…\n')}`
}

function renderHunk(hunk: Hunk): string {
  return hunk
    .map((line) => {
      const number = numberOn(line, line.kind === 'removed' ? 'LEFT' : 'RIGHT')
      return `${number} ${SIGNS[line.kind]}${line.text}`
    })
    .join('\n')
}

export function day(time: number | string): string {
  return new Date(time).toISOString().slice(0, 10)
}
