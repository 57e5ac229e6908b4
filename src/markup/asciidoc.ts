import { once } from '../support/memo.js'
import {
  findLine,
  listing,
  splitInline,
  type Block,
  type Piece
} from './block.js'

const TITLE = /^(={1,6}|#{1,6}) +(\S.*)/
const VERBATIM_DELIMITER = /^(-{4,}|\.{4,}|`{3})([a-z]\w*)?\s*$/
const HIDDEN_DELIMITER = /^(\/{4,}|\+{4,})\s*$/
/** Comments, attributes, conditionals, and the delimiters of blocks that hold prose. */
const STRUCTURE =
  /^(\/\/|:!?[\w-]+!?:|\[.*\]\s*$|(ifn?def|ifeval|endif)::|([=*_]{4,}|--|\+|\|=+)\s*$)/
const OPENS_ITEM = /^\s*([*.-]+|\d+\.|<\d+>) |^\||::( |$)/
const OPENS_LIST_ITEM = /^([*.-]|\d+\.) /
const INLINE =
  /`\+?(?<code>[^`]{1,500}?)\+?`|\b(?:link:|(?:include|image)::?)(?<target>[^\s[]{1,500})\[|\b(?<url>https?:\/\/[^\s[]+)/g

export function readAsciiDoc(lines: readonly string[]): Block[] {
  const blocks: Block[] = []
  for (let at = 0; at < lines.length;) at = readBlock(lines, at, blocks)
  return blocks
}

/** Reads what starts at a line, and returns the index of the line after it. */
function readBlock(
  lines: readonly string[],
  at: number,
  blocks: Block[]
): number {
  const line = lines[at] ?? ''
  const closing = (delimiter: string): number =>
    findLine(lines, at + 1, (other) => other.trimEnd() === delimiter)
  if (HIDDEN_DELIMITER.test(line)) return closing(line.trimEnd()) + 1
  if (line.trim() === '' || STRUCTURE.test(line)) return at + 1

  const styledAs = /^\[(?:source[^,\]]*)?, *([\w+#-]+)/.exec(
    lines[at - 1] ?? ''
  )?.[1]
  const [, delimiter, language = styledAs ?? ''] =
    VERBATIM_DELIMITER.exec(line) ?? []
  if (delimiter) {
    const end = closing(delimiter)
    const range = {
      startLine: at + 1,
      endLine: Math.min(end + 1, lines.length)
    }
    blocks.push(listing(language, at + 2, lines.slice(at + 1, end), range))
    return end + 1
  }

  const startLine = at + 1
  const [, marks, title = ''] = TITLE.exec(line) ?? []
  if (marks) {
    const hasAnchor = /^\[.*\]$/.test(lines[at - 1] ?? '')
    blocks.push({
      kind: 'heading',
      level: marks.length,
      startLine: hasAnchor ? at : startLine,
      endLine: startLine,
      source: title.trim(),
      title: title.replaceAll('`', '').trim(),
      pieces: once(() => inlinePieces(title, startLine))
    })
    return at + 1
  }

  const endLine = findLine(lines, at + 1, endsParagraph)
  const paragraph = lines.slice(at, endLine)
  if (styledAs ?? (/^\s/.test(line) && !OPENS_ITEM.test(line))) {
    blocks.push(listing(language, startLine, paragraph))
  } else {
    blocks.push({
      kind: 'prose',
      startLine,
      endLine,
      container: OPENS_LIST_ITEM.test(line)
        ? { kind: 'item', startLine, endLine }
        : undefined,
      pieces: once(() => inlinePieces(paragraph.join('\n'), startLine))
    })
  }
  return endLine
}

function endsParagraph(line: string): boolean {
  return (
    line.trim() === '' ||
    [TITLE, STRUCTURE, OPENS_ITEM, VERBATIM_DELIMITER, HIDDEN_DELIMITER].some(
      (start) => start.test(line)
    )
  )
}

function inlinePieces(text: string, line: number): Piece[] {
  return splitInline(text, line, INLINE, ({ code, target, url = '' }) => [
    code ? { kind: 'code', text: code } : { kind: 'link', text: target ?? url }
  ])
}
