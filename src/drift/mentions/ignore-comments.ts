import type { Block } from '../../markup/block.js'

/** The comment syntax of Markdown, MDX, reStructuredText and AsciiDoc, in that order. */
const IGNORE_COMMENT =
  /(?:(?<!`)<!--|(?<!`)\{\/\*|^\s*\.\.|^\/\/) *patina-ignore(?<file>-file)?(?![\w-]):?(?<names>.*?)(?:-->|\*\/|$)/

/** Tells whether the doc's author has silenced a name on a line. */
export function readIgnoreComments(
  lines: readonly string[],
  blocks: readonly Block[]
): (line: number, name: string) => boolean {
  const ignoredBlocks: Block[] = []
  const ignoredNames = new Set<string>()
  for (const [index, text] of lines.entries()) {
    const comment =
      text.includes('patina-ignore') && IGNORE_COMMENT.exec(text)?.groups
    if (!comment) continue
    const line = index + 1
    const block = blocks.find(({ endLine }) => endLine >= line)
    if (block?.kind === 'listing' && block.startLine <= line) continue
    if (comment.file) return () => true
    const names = comment.names?.match(/[^\s,`]+/g) ?? []
    for (const name of names) ignoredNames.add(name)
    if (block && names.length === 0) ignoredBlocks.push(block)
  }
  return (line, name) =>
    ignoredNames.has(name) ||
    ignoredBlocks.some(
      ({ startLine, endLine }) => startLine <= line && line <= endLine
    )
}
