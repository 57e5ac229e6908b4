import { parseAsciiDoc } from './asciidoc.js'
import type { Block } from './block.js'
import { parseMarkdown } from './markdown.js'
import { parseRestructuredText } from './restructured-text.js'

/** The blocks of a doc, in order, read by the rules of its markup language. */
export async function parseDoc(
  path: string,
  lines: readonly string[]
): Promise<Block[]> {
  if (/\.(adoc|asciidoc)$/i.test(path)) return parseAsciiDoc(lines)
  if (/\.(rst|txt)$/i.test(path)) return parseRestructuredText(lines)
  return parseMarkdown(lines, /\.mdx$/i.test(path) ? 'mdx' : 'markdown')
}
