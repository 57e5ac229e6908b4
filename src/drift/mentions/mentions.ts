import { posix } from 'node:path'
import { groupBy } from '../../support/collections.js'
import type { LineRange } from '../../support/line-range.js'
import { oncePer } from '../../support/memo.js'
import type { Page, PageBlock } from '../page.js'
import { isHedged, showsThePast, tellsOfThePast } from '../past.js'
import { readExamples } from './examples.js'
import type { Mention } from './mention.js'
import { occurrencesIn, type Occurrence } from './occurrences.js'

const ANNOUNCES_OUTPUT =
  /\b(outputs?|prints?|produces?|returns?|results?|(will|should) see)\b[^.]{0,60}$/i

/** Every name, flag and path that a doc presents as current, in the sections that are wanted. */
export function mentionsIn(
  page: Page,
  isWanted: (section: LineRange) => boolean = () => true
): Mention[] {
  return [...groupBy(page.pageBlocks, ({ titles }) => titles)]
    .filter(([, pageBlocks]) =>
      isWanted({
        startLine: pageBlocks[0]?.block.startLine ?? 0,
        endLine: pageBlocks.at(-1)?.block.endLine ?? 0
      })
    )
    .flatMap(([titles, pageBlocks]) => mentionsUnder(titles, pageBlocks, page))
}

export const examplesIn = oncePer(({ pageBlocks }: Page) =>
  readExamples(
    pageBlocks
      .flatMap(({ block, text }) => (block.kind === 'listing' ? text : []))
      .join('\n')
  )
)

function mentionsUnder(
  titles: string[],
  pageBlocks: PageBlock[],
  page: Page
): Mention[] {
  const { declared, modules, types } = examplesIn(page)
  const topics = [...titles, posix.parse(page.path).name].map(
    (title) => title.match(/\w+/g) ?? []
  )
  const isHedgedSection = page.isRecord || titles.some(isHedged)
  const occurrences = currentOccurrences(pageBlocks, page)
  return pageBlocks.flatMap(({ block, before, text }, at) => {
    const language = block.kind === 'listing' ? block.language : ''
    // What a heading means shows in the text below it.
    const next = block.kind === 'heading' ? pageBlocks[at + 1] : undefined
    const sequel = next?.block.kind === 'prose' ? next.text : ''
    const surroundings = [before, text, sequel].join('\n')
    const isOutput =
      block.kind === 'listing' &&
      /^(text|txt|json|)$/.test(language) &&
      ANNOUNCES_OUTPUT.test(before)
    const hedged = isHedgedSection || isOutput || isHedged(surroundings)
    return (occurrences[at] ?? []).map(
      ({ written, line, setting, isHedged }): Mention => {
        const { name, form, qualifier, root, isCall, opensSpan } = written
        const type = form === 'member' ? types.get(qualifier ?? '') : null
        const rootType = types.get(root)
        return {
          name,
          form,
          isCall,
          opensSpan,
          line,
          setting,
          language,
          topics,
          surroundings,
          doc: page.path,
          qualifier: type ?? qualifier,
          root: rootType ?? root,
          importedFrom:
            modules.get(root) ?? modules.get(rootType ?? '') ?? null,
          isLocal: declared.has(form === 'argument' ? (qualifier ?? '') : name),
          isHedged: hedged || isHedged
        }
      }
    )
  })
}

/** For each block of a section. Once a section has told of a name's past, it may use that name freely. */
function currentOccurrences(
  pageBlocks: PageBlock[],
  page: Page
): Occurrence[][] {
  const bygone = new Set<string>()
  const all = pageBlocks.map(({ block, text, before }) => {
    const isListing = block.kind === 'listing'
    if (isListing && (showsThePast(text) || tellsOfThePast(before))) return []
    const found = occurrencesIn(block, page.lines)
    if (!isListing && found.length > 0 && tellsOfThePast(text))
      for (const { written } of found) bygone.add(written.name)
    return found
  })
  return all.map((found) =>
    found.filter(
      ({ written: { name }, line }) =>
        !bygone.has(name) && !page.isIgnored(line, name)
    )
  )
}
