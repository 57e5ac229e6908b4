import { joinPath } from '../../languages/toolkit/file-set.js'
import { readMarkup } from '../../markup/read.js'
import { groupBy, unique } from '../../support/collections.js'
import { memoized, oncePer } from '../../support/memo.js'
import { extensionOf, folderOf, foldersAbove } from '../../support/paths.js'
import { splitLines } from '../../support/text.js'
import { decoded } from '../mentions/written-names.js'
import { certaintyIf } from '../losses/loss.js'
import type { Check, Facts, Flaw } from './flaw.js'
import { piecesOf, type Page } from '../page.js'
import { isSomewhere, isThere, missing } from './paths.js'

const MARKDOWN = /\.(md|markdown|mdx)$/i
const ELSEWHERE = /^([a-z][\w+.-]*:|\/\/|[@~]|www\.)|@/i
/** Unlike `url-parsing.md`, these stand for an address that the reader supplies. */
const STAND_IN =
  /[<>{}$*%…]|\.\.\.|path.to|(^|\/)((foo|bar|xyz|xxx+|example|link|url)(\.\w+)?$|(my|your|some)[\W_])/i
/** A site has routes of its own, which need not be files. */
const ROUTE = /^(html?|com|org|io|dev|net|)$/
/** Such a doc is read on the forge, where a link must be a file or a folder. */
const ON_THE_FORGE =
  /^(\.github\/)?[^/]+$|^(?!(.*\/)?(docs?|site|website|www|book)\/).*\/readme\.md$/i
const TOOL_NOTES = /^\.(?!github\/[^/]+$)/
/** The links of such a page are meant for wherever it is copied or included. */
const COPIED =
  /(^|\/)_*(templates?|includes?|partials?|snippets|skeleton)\/|_template\.|(^|\/)_[^/]*$|\.tmpl\./i
/** A page that takes in other text has headings that cannot be seen here. */
const INCLUDES =
  /^\s*(::: +(\w+[.-]|\w+\s*\n[ \t]+:?\w+:)|-+8<-+|\{%|\{\{[<%#]|\{!|import .* from .*\.mdx?|```\{|<include|@include)/m
const EXPLICIT_ID =
  /\b(?:id|name)=["']?([^"'\s>]+)|\{[^}\w\n]{0,4}#([^}\s]+)|^\(([\w-]+)\)=/gm
/** GitHub and browsers know these without a heading. */
const BUILT_IN =
  /^(top|readme|L\d+.*|_\d+|(user-content-)?fn.*|\/.*|!.*|:~:.*|)$/i

/** Sites make their anchors in many ways, which agree in the letters. */
function lettersOf(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/&#?\w+;|[^\p{L}\p{N}]/gu, '')
}

/** Null if the page's anchors cannot all be known. */
const anchorsIn = oncePer(({ current }: Facts) =>
  memoized(async (path: string): Promise<Set<string> | null> => {
    const text = MARKDOWN.test(path)
      ? (await current.read(path))?.text
      : undefined
    if (text === undefined || INCLUDES.test(text)) return null
    const { blocks } = await readMarkup(path, splitLines(text))
    const headings = blocks.flatMap((block) =>
      block.kind === 'heading'
        ? [
            block.title,
            block.source,
            block.title.replace(/<[^>]*>|\{.*\}|:\w+:/g, '')
          ]
        : []
    )
    const inHtml = [
      ...text.matchAll(/<h\d[^>]*>([^]*?)<\/h\d>|^title: (.*)/gm)
    ].map((match) =>
      match
        .slice(1)
        .join('')
        .replace(/<[^>]*>/g, '')
    )
    const ids = [...text.matchAll(EXPLICIT_ID)].map((match) =>
      match.slice(1).join('')
    )
    const anchors = [...headings, ...inHtml, ...ids]
    // A page with none is a stub for a generator to fill.
    return anchors.length > 0 ? new Set(anchors.map(lettersOf)) : null
  })
)

interface Link {
  line: number
  /** As it is written, less the anchor. */
  address: string
  target: string
  anchor: string
}

/** Anchors that their page lacks. */
export const checkAnchors: Check = async (page, facts) => {
  const anchored = linksOf(page).filter(({ anchor }) => !BUILT_IN.test(anchor))
  const flaws = [...groupBy(anchored, ({ target }) => target)].map(
    async ([target, links]): Promise<Flaw[]> => {
      const anchors = await anchorsIn(facts)(target)
      if (!anchors) return []
      const dead = links.filter(({ anchor }) =>
        [anchor, anchor.replace(/[-_]\d+$|^user-content-/, '')].every(
          (one) => !anchors.has(lettersOf(one))
        )
      )
      // A page that lacks most of what is linked is generated, or still being written.
      const isUnfinished = mostlyFail(
        dead.map(({ anchor }) => anchor),
        links.map(({ anchor }) => anchor)
      )
      return dead.map(({ line, anchor }) => ({
        line,
        name: `#${anchor}`,
        kind: 'anchor',
        problem: `is no heading of ${target}`,
        ifNeverHere: certaintyIf(!isUnfinished)
      }))
    }
  )
  return (await Promise.all(flaws)).flat()
}

function mostlyFail(failing: string[], all: string[]): boolean {
  return unique(failing).length > Math.max(2, unique(all).length / 2)
}

/** Relative links that lead nowhere. */
export const checkLinks: Check = async (page, facts) => {
  const links = linksOf(page).filter(
    ({ address }) =>
      !ROUTE.test(extensionOf(address)) ||
      (ON_THE_FORGE.test(page.path) &&
        address.startsWith('.') &&
        extensionOf(address) === '')
  )
  // A site serves a page as a folder, and may count from its own top.
  const isServed = ({ address }: Link): boolean =>
    [
      ...(MARKDOWN.test(address) ? [] : [page.path.replace(MARKDOWN, '')]),
      ...(address.startsWith('.') ? [] : foldersAbove(page.path))
    ].some((top) => top !== '' && facts.tree.isFile(joinPath(top, address)))
  // A site gathers its assets from other folders, and a tool shows its notes wherever it likes.
  const mayResolve = ({ address, line }: Link): boolean =>
    TOOL_NOTES.test(page.path) ||
    /\bcreat(e|ing)\b[^.[]*$/i.test(
      page.lines[line - 1]?.split('[')[0] ?? ''
    ) ||
    ((!MARKDOWN.test(address) || address.startsWith('/')) &&
      isSomewhere(facts, address.replace(/^(\.{0,2}\/)+|\/$/g, '')))
  const flaws = await missing(
    facts,
    links
      .filter((link) => !isThere(facts, link.target) && !isServed(link))
      .map((link) => ({
        line: link.line,
        path: link.target,
        ifNeverHere: certaintyIf(!mayResolve(link))
      }))
  )
  // A page whose links mostly fail is written to be read somewhere else.
  const isDisplaced = mostlyFail(
    flaws.map(({ name }) => name),
    links.map(({ target }) => target)
  )
  return isDisplaced
    ? flaws.map((flaw) => ({ ...flaw, ifNeverHere: 'possible' }))
    : flaws
}

const linksOf = oncePer((page: Page): Link[] => {
  if (COPIED.test(page.path)) return []
  return piecesOf(page, 'link').flatMap(({ text, line }) => {
    const [address = '', anchor = ''] = text
      .replace(/\?[^#]*|:\d+(-\d+)?$/, '')
      .split('#')
      .map(decoded)
    const isOnSite = address.startsWith('/') && !MARKDOWN.test(address)
    if (isOnSite || ELSEWHERE.test(address) || STAND_IN.test(address)) return []
    const start = address.startsWith('/') ? '' : folderOf(page.path)
    const target = address
      ? joinPath(start, address.replace(/^\//, ''))
      : page.path
    return { line, address, target, anchor }
  })
})
