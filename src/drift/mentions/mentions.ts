import { posix } from 'node:path'
import { groupBy } from '../../support/collections.js'
import type { LineRange } from '../../support/line-range.js'
import { once, oncePer } from '../../support/memo.js'
import type { Page, Passage } from '../page.js'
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
  return sectionsOf(page)
    .filter(isWanted)
    .flatMap(({ mentions }) => mentions())
}

export const examplesIn = oncePer(({ passages }: Page) =>
  readExamples(
    passages
      .flatMap(({ block, text }) => (block.kind === 'listing' ? text : []))
      .join('\n')
  )
)

const sectionsOf = oncePer((page: Page) =>
  [...groupBy(page.passages, ({ titles }) => titles)].map(
    ([titles, passages]) => ({
      startLine: passages[0]?.block.startLine ?? 0,
      endLine: passages.at(-1)?.block.endLine ?? 0,
      mentions: once(() => mentionsUnder(titles, passages, page))
    })
  )
)

function mentionsUnder(
  titles: string[],
  passages: Passage[],
  page: Page
): Mention[] {
  const { declared, modules, types } = examplesIn(page)
  const topics = [...titles, posix.parse(page.path).name].map(
    (title) => title.match(/\w+/g) ?? []
  )
  const isHedgedSection = page.isRecord || titles.some(isHedged)
  const occurrences = currentOccurrences(passages, page)
  return passages.flatMap(({ block, lead, text }, at) => {
    const language = block.kind === 'listing' ? block.language : ''
    // What a heading means shows in the text below it.
    const next = block.kind === 'heading' ? passages[at + 1] : undefined
    const sequel = next?.block.kind === 'prose' ? next.text : ''
    const passage = [lead, text, sequel].join('\n')
    const isOutput =
      block.kind === 'listing' &&
      /^(text|txt|json|)$/.test(language) &&
      ANNOUNCES_OUTPUT.test(lead)
    const hedged = isHedgedSection || isOutput || isHedged(passage)
    return (occurrences[at] ?? []).map(
      ({ usage, line, setting, isHedged }): Mention => {
        const { name, form, qualifier, root, isCall, opensSpan } = usage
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
          passage,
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

/** For each passage of a section. Once a section has told of a name's past, it may use that name freely. */
function currentOccurrences(passages: Passage[], page: Page): Occurrence[][] {
  const bygone = new Set<string>()
  const all = passages.map(({ block, text, lead }) => {
    const isListing = block.kind === 'listing'
    if (isListing && (showsThePast(text) || tellsOfThePast(lead))) return []
    const found = occurrencesIn(block, page.lines)
    if (!isListing && found.length > 0 && tellsOfThePast(text))
      for (const { usage } of found) bygone.add(usage.name)
    return found
  })
  return all.map((found) =>
    found.filter(
      ({ usage: { name }, line }) =>
        !bygone.has(name) && !page.isIgnored(line, name)
    )
  )
}
