/** Lines start at 1, and a range includes both ends. */
export interface LineRange {
  startLine: number
  endLine: number
}

export function overlaps(a: LineRange, b: LineRange): boolean {
  return a.startLine <= b.endLine && b.startLine <= a.endLine
}

export function contains(outer: LineRange, inner: LineRange): boolean {
  return outer.startLine <= inner.startLine && inner.endLine <= outer.endLine
}

export function lineCount({ startLine, endLine }: LineRange): number {
  return endLine - startLine + 1
}

export function linesIn<T>(lines: readonly T[], range: LineRange): T[] {
  return lines.slice(range.startLine - 1, range.endLine)
}
