import type { MarkdownIt, Token } from 'markdown-it'
import {
  countNewlines,
  findLine,
  listing,
  type Block,
  type Piece
} from './block.js'

type Dialect = 'markdown' | 'mdx'

const parsers = new Map<Dialect, MarkdownIt>()

export async function parseMarkdown(
  lines: readonly string[],
  dialect: Dialect
): Promise<Block[]> {
  const parser = parsers.get(dialect) ?? (await createParser(dialect))
  parsers.set(dialect, parser)
  // The parser would take a lone carriage return for a line ending; git does not.
  const source = withoutHiddenLines(lines, dialect)
    .join('\n')
    .replaceAll('\r', ' ')

  const blocks: Block[] = []
  let pieces: Piece[] = []
  let line = 1
  for (const token of parser.parse(`${source}\n`, {})) {
    const [start = 0, endLine = 0] = token.map ?? []
    const range = { startLine: start + 1, endLine }
    switch (token.type) {
      case 'fence':
      case 'code_block': {
        const language = /[\w+#-]+/.exec(token.info)?.[0] ?? ''
        const first = range.startLine + (token.type === 'fence' ? 1 : 0)
        blocks.push(
          listing(language, first, token.content.split('\n').slice(0, -1))
        )
        break
      }
      case 'heading_open':
        pieces = []
        line = range.startLine
        blocks.push({
          kind: 'heading',
          level: Number(token.tag[1]),
          ...range,
          pieces
        })
        break
      case 'paragraph_open':
      case 'tr_open':
        pieces = []
        line = range.startLine
        blocks.push({ kind: 'prose', ...range, pieces })
        break
      case 'inline':
        addPieces(pieces, token.children ?? [], line)
    }
  }
  return blocks
}

async function createParser(dialect: Dialect): Promise<MarkdownIt> {
  const { default: markdownIt } = await import('markdown-it')
  // HTML and JSX elements wrap Markdown, which an HTML block would swallow.
  const parser = markdownIt({ html: true }).disable('html_block')
  return dialect === 'mdx' ? parser.disable('code') : parser
}

/** Blanks what a reader never sees: front matter, comments and MDX imports. */
function withoutHiddenLines(
  lines: readonly string[],
  dialect: Dialect
): string[] {
  const shown = [...lines]
  let fence: string | null = null
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? ''
    const marker = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1]
    if (fence !== null) {
      if (marker?.startsWith(fence)) fence = null
    } else if (marker) {
      fence = marker
    } else {
      const last = endOfHidden(lines, at, dialect)
      if (last === null) continue
      shown.fill('', at, last + 1)
      at = last
    }
  }
  return shown
}

function endOfHidden(
  lines: readonly string[],
  at: number,
  dialect: Dialect
): number | null {
  const line = lines[at] ?? ''
  if (at === 0 && /^(---|\+\+\+)$/.test(line)) {
    const end = findLine(lines, 1, (other) => other === line)
    return end < lines.length ? end : null
  }
  if (/^\s*<!--/.test(line) && !/-->\s*\S/.test(line)) {
    return findLine(lines, at, (other) => other.includes('-->'))
  }
  if (dialect !== 'mdx') return null
  if (/^\s*\{\/\*/.test(line)) {
    return findLine(lines, at, (other) => other.includes('*/'))
  }
  return /^(import|export) /.test(line)
    ? findLine(lines, at, (other) => other.trim() === '')
    : null
}

function addPieces(pieces: Piece[], tokens: Token[], firstLine: number): void {
  let line = firstLine
  let inCodeElement = false
  let isLinkLabel = false
  const add = (kind: Piece['kind'], text: string | null | undefined): void => {
    if (text?.trim()) pieces.push({ kind, text, line, isLinkLabel })
  }
  for (const token of tokens) {
    const { type, content } = token
    if (type === 'softbreak' || type === 'hardbreak') line++
    else if (type === 'text') add(inCodeElement ? 'code' : 'text', content)
    else if (type === 'code_inline') add('code', content)
    else if (type === 'link_open') {
      add('link', String(token.attrGet('href')))
      isLinkLabel = true
    } else if (type === 'link_close') isLinkLabel = false
    else if (type === 'image') add('link', String(token.attrGet('src')))
    else if (type === 'html_inline') {
      if (/^<\/?(code|tt)\b/i.test(content)) inCodeElement = content[1] !== '/'
      add('link', /\s(?:href|src)=["']([^"']+)/.exec(content)?.[1])
      add('text', /^<a (?:name|id)=["'](\w+)["']/.exec(content)?.[1])
      line += countNewlines(content)
    }
  }
}
