import type { MarkdownIt } from 'markdown-it'
import type { LineRange } from '../support/line-range.js'

export interface Heading extends LineRange {
  title: string
  level: number
}

export interface DocLayout {
  headings: Heading[]
  /** Code blocks, which a long section should not be cut inside. */
  listings: LineRange[]
}

let markdown: Promise<MarkdownIt> | undefined

export async function markdownLayout(lines: string[]): Promise<DocLayout> {
  const parser = await (markdown ??= loadBlockParser())
  const skipped = frontMatterLength(lines)
  // The parser takes a lone carriage return for a line ending; git does not.
  const source = lines
    .map((line, at) => (at < skipped ? '' : line.replaceAll('\r', ' ')))
    .join('\n')
  const layout: DocLayout = { headings: [], listings: [] }
  parser.parse(source, {}).forEach(({ type, tag, map, level }, at, tokens) => {
    if (!map) return
    const range = { startLine: map[0] + 1, endLine: map[1] }
    if (type === 'fence') layout.listings.push(range)
    if (type !== 'heading_open' || level > 0) return
    const title = markdownTitle(tokens[at + 1]?.content ?? '')
    layout.headings.push({ ...range, title, level: Number(tag.slice(1)) })
  })
  return layout
}

async function loadBlockParser(): Promise<MarkdownIt> {
  const { default: createParser } = await import('markdown-it')
  const parser = createParser({ html: true })
  parser.core.ruler.enableOnly(['block'])
  return parser
}

function frontMatterLength(lines: string[]): number {
  const fence = lines[0]?.trimEnd()
  if (fence !== '---' && fence !== '+++') return 0
  return lines.findIndex((line, at) => at > 0 && line.trimEnd() === fence) + 1
}

function markdownTitle(source: string): string {
  return source
    .slice(0, 500)
    .replace(/!\[[^\]]*\]\([^)]*\)|<\/?(a|img|span|br)\b[^>]*>|\{#[^}]*\}/g, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/`|\*\*/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}

const ADORNMENT = /^([=\-~^"'`#*+_:.])\1{2,}\s*$/

/** reStructuredText, and plain text that underlines its titles the same way. */
export function underlinedLayout(lines: string[]): DocLayout {
  const headings: Heading[] = []
  // A style's level is its order of first appearance.
  const styles: string[] = []
  lines.forEach((title, at) => {
    const underline = lines[at + 1] ?? ''
    if (!ADORNMENT.test(underline) || ADORNMENT.test(title)) return
    const hasOverline = lines[at - 1] === underline
    const before = lines[at - (hasOverline ? 2 : 1)] ?? ''
    if (!(hasOverline ? /\S/ : /^\S/).test(title)) return
    const followsHeading = headings.at(-1)?.endLine === at
    if (before.trim() && !before.startsWith('.. ') && !followsHeading) return
    const style = underline.slice(0, hasOverline ? 2 : 1)
    if (!styles.includes(style)) styles.push(style)
    headings.push({
      startLine: hasOverline && !followsHeading ? at : at + 1,
      endLine: at + 2,
      title: title.replaceAll('`', '').trim(),
      level: styles.indexOf(style) + 1
    })
  })
  return { headings, listings: [] }
}

export function asciidocLayout(lines: string[]): DocLayout {
  const layout: DocLayout = { headings: [], listings: [] }
  let open: { delimiter: string; startLine: number } | null = null
  for (const [at, text] of lines.entries()) {
    const line = at + 1
    const delimiter = /^(([-./+])\2{3,}(?=\s*$)|```)/.exec(text)?.[0]
    const [, marks, title] = /^(={1,6}|#{1,6}) +(\S.*)/.exec(text) ?? []
    if (open) {
      if (delimiter !== open.delimiter) continue
      layout.listings.push({ startLine: open.startLine, endLine: line })
      open = null
    } else if (delimiter) {
      open = { delimiter, startLine: line }
    } else if (marks && title) {
      const hasAnchor = /^\[.*\]$/.test(lines[at - 1] ?? '')
      layout.headings.push({
        startLine: hasAnchor ? at : line,
        endLine: line,
        title: title.replaceAll('`', '').trim(),
        level: marks.length
      })
    }
  }
  return layout
}
