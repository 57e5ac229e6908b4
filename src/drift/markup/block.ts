import type { LineRange } from '../../support/line-range.js'

/** A run of one kind of inline content. It starts on `line` or soon after. */
export interface Piece {
  /** A `reference` is markup that asserts an API name, such as `:func:`. */
  kind: 'text' | 'code' | 'reference' | 'link'
  text: string
  line: number
  isLinkLabel?: boolean
}

/** A paragraph, list item or table row. */
interface Prose extends LineRange {
  kind: 'prose'
  pieces: Piece[]
}

export interface Heading extends LineRange {
  kind: 'heading'
  /** Deeper headings have higher levels. */
  level: number
  pieces: Piece[]
}

export interface Listing extends LineRange {
  kind: 'listing'
  /** In lower case; empty when the author gave none. */
  language: string
  /** One for each line of the range. */
  lines: string[]
}

/** What every markup language is reduced to. */
export type Block = Prose | Heading | Listing

export function listing(
  language: string,
  startLine: number,
  lines: string[]
): Listing {
  return {
    kind: 'listing',
    language: language.toLowerCase(),
    startLine,
    endLine: startLine + lines.length - 1,
    lines
  }
}

export function textOf(block: Block): string {
  if (block.kind === 'listing') return block.lines.join('\n')
  return block.pieces
    .flatMap((piece) => (piece.kind === 'link' ? [] : piece.text))
    .join(' ')
}

export function countNewlines(text: string): number {
  return text.split('\n').length - 1
}

/** Cuts text into the pieces that `markup` matches and the plain text between. */
export function splitInline(
  text: string,
  firstLine: number,
  markup: RegExp,
  read: (groups: Partial<Record<string, string>>) => Omit<Piece, 'line'>[]
): Piece[] {
  const pieces: Piece[] = []
  let line = firstLine
  let offset = 0
  const takeTextUpTo = (end: number): void => {
    const plain = text.slice(offset, end)
    if (plain.trim()) pieces.push({ kind: 'text', text: plain, line })
    line += countNewlines(plain)
  }
  for (const match of text.matchAll(markup)) {
    takeTextUpTo(match.index)
    for (const piece of read(match.groups ?? {}))
      pieces.push({ ...piece, line })
    line += countNewlines(match[0])
    offset = match.index + match[0].length
  }
  takeTextUpTo(text.length)
  return pieces
}

/** The index of the first line from `start` on that passes, or the number of lines. */
export function findLine(
  lines: readonly string[],
  start: number,
  passes: (line: string) => boolean
): number {
  let at = start
  while (at < lines.length && !passes(lines[at] ?? '')) at++
  return at
}
