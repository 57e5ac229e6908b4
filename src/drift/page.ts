import type { Catalog } from '../catalog/catalog.js'
import { opensSection, textOf, type Block } from '../markup/block.js'
import { readMarkup } from '../markup/read.js'
import { unique } from '../support/collections.js'
import { once, oncePer } from '../support/memo.js'
import { splitLines } from '../support/text.js'
import { recentlyRead } from './batch.js'
import { isCurrentDoc, withoutPackageName } from './current-docs.js'
import { readIgnoreComments } from './mentions/ignore-comments.js'
import {
  isHedged,
  isPastHeading,
  isRecord,
  isRetired,
  tellsOfThePast
} from './past.js'

/** Docs that speak to people who work in this repository, not in a project of their own. */
export const CONTRIBUTOR_DOC =
  /(^|[/_.-])(agents|claude|gemini|contribut\w+|hacking|develop\w*|architecture|internals?|maintain\w*|releas\w+|build\w*|copilot-instructions|cursor|rules)([/_.-]|$)/i
export const README = /(^|\/)readme[^/]*$/i
export const PLACEHOLDER =
  /[<>{}$*%…]|\.\.\.|\b(foo|bar|xyz|xxx+|my|your|some|example|path.to|link|url)(\b|_)/i

/** What the reader is to make, or is only shown as a sample, need not be in the repository. */
const MADE_UP =
  /\b(creat(e|es|ed|ing)|add(ing)? (a|an|the following|this|these)|new (file|folder|directory|script)|save|generat\w+|your|for (example|instance)|e\.g\.|example|sample|propos\w+|planned|future|optional|(will|would|should|might) (be|look|have))\b/i
/** A page takes many times the room of its text. */
const PAGES_KEPT = 12
const SHELL =
  /^(|sh|bash|shell|zsh|console|shell-?session|terminal|text|powershell|cmd)$/

export interface PageBlock {
  block: Block
  text: string
  /** The prose just before it in its section. */
  before: string
  /** The headings above it, nearest first. The blocks of a section share the list. */
  titles: string[]
  /** Whether its words, or for a listing those before it, speak of something that need not exist. */
  isMadeUp: () => boolean
}

/** A doc, as far as it presents things as true now. */
export interface Page {
  path: string
  lines: readonly string[]
  pageBlocks: PageBlock[]
  isRecord: boolean
  isPastAt: (line: number) => boolean
  isIgnored: (line: number, name: string) => boolean
}

/** Those of the paths that are current docs. */
export async function readPages(
  catalog: Catalog,
  paths: Iterable<string>
): Promise<Page[]> {
  const pages = unique(paths)
    .filter((path) => isCurrentDoc(catalog, path))
    .map(pagesOf(catalog))
  return (await Promise.all(pages)).filter((page) => page !== undefined)
}

const pagesOf = oncePer((catalog: Catalog) =>
  recentlyRead(PAGES_KEPT, async (paths) => {
    const pages = new Map<string, Page>()
    for (const [path, text] of await catalog.snapshot.readTexts(paths)) {
      const judgedAs = withoutPackageName(catalog, path)
      pages.set(path, await readPage(path, splitLines(text), judgedAs))
    }
    return pages
  })
)

export async function readPage(
  path: string,
  lines: readonly string[],
  judgedAs = path
): Promise<Page> {
  const blocks = isRetired(lines) ? [] : (await readMarkup(path, lines)).blocks
  const all = blocksOf(blocks)
  return {
    path,
    lines,
    pageBlocks: all.filter(({ isPast }) => !isPast),
    isRecord: isRecord(judgedAs, lines),
    isPastAt: (line) =>
      all.findLast(({ block }) => block.startLine <= line)?.isPast ??
      isRetired(lines),
    isIgnored: readIgnoreComments(lines, blocks)
  }
}

function blocksOf(
  blocks: readonly Block[]
): (PageBlock & { isPast: boolean })[] {
  let headings: { level: number; text: string }[] = []
  let titles: string[] = []
  let isPast = false
  let prose = ''
  return blocks.map((block) => {
    const text = textOf(block)
    if (opensSection(block)) {
      const above = headings.filter(({ level }) => level < block.level)
      headings = [{ level: block.level, text }, ...above]
      titles = headings.map((heading) => heading.text)
      isPast = titles.some(isPastHeading)
      prose = ''
    }
    const before = prose
    prose = block.kind === 'listing' ? '' : text
    const words =
      block.kind === 'listing' ? `${titles[0] ?? ''} ${before}` : text
    const isMadeUp = once(
      () => MADE_UP.test(words) || isHedged(words) || tellsOfThePast(words)
    )
    return { block, text, before, titles, isMadeUp, isPast }
  })
}

export type Snippet = Pick<PageBlock, 'text' | 'isMadeUp'> & { line: number }

/** A page's links, or its code spans. */
export function piecesOf(
  { pageBlocks, lines }: Page,
  kind: 'link' | 'code'
): Snippet[] {
  return pageBlocks.flatMap(({ block, isMadeUp }) =>
    (block.kind === 'listing' ? [] : block.pieces())
      .filter((piece) => piece.kind === kind)
      .map(({ text, line }) => {
        const slip = lines
          .slice(line - 1, block.endLine)
          .findIndex((one) => one.includes(text))
        return { text, line: line + Math.max(0, slip), isMadeUp }
      })
  )
}

/** The lines of some blocks, as they are written. */
export function linesOf(page: Page, pageBlocks: PageBlock[]): Snippet[] {
  return pageBlocks.flatMap(({ block: { startLine, endLine }, isMadeUp }) =>
    page.lines
      .slice(startLine - 1, endLine)
      .map((text, at) => ({ text, line: startLine + at, isMadeUp }))
  )
}

/** What the reader may type: code spans and the lines of shell listings, cut at `&&` and pipes. */
export const commandsOf = oncePer((page: Page): Snippet[] => {
  const listings = page.pageBlocks.filter(
    ({ block }) => block.kind === 'listing' && SHELL.test(block.language)
  )
  return [...piecesOf(page, 'code'), ...linesOf(page, listings)].flatMap(
    (snippet) =>
      snippet.text
        .replace(/(^|\s)#.*/, '')
        .split(/&&|\|\|?|;/)
        .map((text) => ({
          ...snippet,
          text: text.replace(/^\s*([$>%] )?(\w+=\S* +)*(sudo )?/, '').trim()
        }))
  )
})
