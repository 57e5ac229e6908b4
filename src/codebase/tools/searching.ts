import { runInNewContext } from 'node:vm'
import { weighDocs } from '../../search/demotion.js'
import type { Preset } from '../../search/presets.js'
import { search } from '../../search/search.js'
import { paragraphs } from '../../support/blocks.js'
import { batchesOf, unique } from '../../support/collections.js'
import { codeOf, messageOf, UsageError } from '../../support/errors.js'
import { identifiersIn } from '../../support/identifiers.js'
import { oneLine } from '../../support/text.js'
import { renderExcerpt } from '../excerpt.js'
import { firstLines } from '../place.js'
import { aliasesOf } from '../usages.js'
import { mentionsOf } from '../wiring.js'
import { isOpen, MAX_LINE_LENGTH, openPaths, paged, type View } from './view.js'

/** Matches are cheap to ask for and dear to read, so their pages are short. */
const MATCH_CHARACTERS = 5000
const MAX_SURROUNDING_LINES = 100
const FILES_A_READ = 500
const MATCHING_MILLISECONDS = 3000
const HITS = 5
const LINES_A_HIT = 30

interface TextSearch {
  text: string
  regex?: boolean
  folder?: string
  glob?: string
  context?: number
  page?: number
}

export async function searchText(
  view: View,
  { text, regex, folder, glob, context = 0, page }: TextSearch
): Promise<string> {
  if (text.trim() === '' || /\p{Cc}/u.test(text.replaceAll('\t', ' ')))
    return 'Give a part of one line.'
  const pattern = compile(regex ? text : escaped(text))
  const paths = openPaths(view, folder, glob)
  const margin = Math.min(context, MAX_SURROUNDING_LINES)
  return paged(matchesIn(view, paths, pattern, margin), page, MATCH_CHARACTERS)
}

export async function findReferences(
  view: View,
  { name, page }: { name: string; page?: number }
): Promise<string> {
  const { codebase } = view
  const wired = mentionsOf(codebase, name).filter(({ path }) =>
    isOpen(view, path)
  )
  // An address such as `aws_vpc.main` has nothing to do with a program's `main`.
  if (wired.length > 0 && /[./ ]/.test(name)) {
    codebase.preload(wired.map(({ path }) => path))
    const rows = wired.map(
      async (place) =>
        `${oneLine(place.path)}:${place.startLine}: ${(await codebase.textOf(place)).trim()}`
    )
    return paged(await Promise.all(rows), page, MATCH_CHARACTERS)
  }
  const { structure } = codebase.catalog
  const word = identifiersIn(name).at(-1) ?? name
  const words = [word, ...aliasesOf(codebase, word)]
  const paths = [
    ...structure.definitionsOf(word),
    ...words.flatMap((one) => structure.referencesTo(one))
  ]
    .map(({ path }) => path)
    .filter((path) => isOpen(view, path))
  const pattern = compile(
    `(?<![\\w$])(${words.map(escaped).join('|')})(?![\\w$])`
  )
  return paged(matchesIn(view, unique(paths), pattern), page, MATCH_CHARACTERS)
}

export async function searchIndex(
  view: View,
  { query, preset }: { query: string; preset?: Preset }
): Promise<string> {
  const head = view.codebase.catalog
  const hits = await search(head, {
    query,
    rerank: preset,
    limit: HITS,
    where: (path) => isOpen(view, path)
  })
  const code = hits
    .map(({ chunk }) => chunk)
    .filter(({ kind }) => kind === 'code')
  const docs = await weighDocs(
    head,
    hits.filter(({ chunk }) => chunk.kind === 'doc'),
    code,
    (name) => query.includes(name)
  )
  const shown = [
    ...code.map((chunk) => ({ chunk, caveats: [] })),
    ...docs.filter(({ isDemoted }) => !isDemoted)
  ]
  const excerpts = shown.map(({ chunk, caveats }) =>
    renderExcerpt(view.codebase, view.knowledge, {
      ...firstLines(chunk, LINES_A_HIT),
      caveats
    })
  )
  return paragraphs(...(await Promise.all(excerpts))) || 'No match.'
}

/** Only redacted lines decide the result, so a search cannot probe a credential. */
async function* matchesIn(
  { codebase, knowledge }: View,
  paths: readonly string[],
  pattern: RegExp,
  margin = 0
): AsyncGenerator<string> {
  for (const batch of batchesOf(paths, FILES_A_READ)) {
    // Redacting is slow, so it is spent on the files whose raw text matches.
    const texts = await codebase.catalog.snapshot.readTexts(batch)
    const isLikely = testEach(
      pattern,
      batch.map((path) => texts.get(path) ?? '')
    )
    const likely = batch.filter((_, at) => isLikely[at])
    for (const few of batchesOf(likely, FILES_A_READ / 20)) {
      codebase.preload(few)
      for (const path of few) {
        const { label } = knowledge.retrievalLabel(path)
        const lines = await codebase.lines(path)
        const isMatch = testEach(pattern, lines)
        let shown = -Infinity
        for (const [at, line] of lines.entries()) {
          const near = isMatch.slice(Math.max(0, at - margin), at + margin + 1)
          const place = `${path}:${at + 1}${label ? ` (${label})` : ''}`
          const text = margin > 0 ? line : line.trim()
          if (!near.includes(true)) continue
          // The first line of a stretch names its file too, or stretches would run together.
          if (isMatch[at])
            yield oneLine(`${place}: ${fromMatch(line, pattern) ?? text}`)
          else
            yield oneLine(
              `${at === shown + 1 ? '' : `${path}:`}${at + 1} ${text}`
            )
          shown = at
        }
      }
    }
  }
}

/** A long line is cut, so it starts shortly before a late match. Only the very line that `testEach` passed is safe to search. */
function fromMatch(line: string, pattern: RegExp): string | null {
  const start = line.search(pattern) - MAX_LINE_LENGTH / 2
  return start > 0 ? `…${line.slice(start)}` : null
}

/** A pattern can take for ever, and only a script's timeout can stop one. */
function testEach(pattern: RegExp, texts: readonly string[]): boolean[] {
  const test = (): boolean[] => texts.map((text) => pattern.test(text))
  try {
    const timeout = MATCHING_MILLISECONDS
    return runInNewContext('test()', { test }, { timeout }) as boolean[]
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw new UsageError('That pattern takes too long. Write a simpler one.')
  }
}

/** Models ask to ignore case as grep would have it. */
function compile(source: string): RegExp {
  const bare = source.replace(/^\(\?i\)/, '')
  try {
    return new RegExp(bare, bare === source ? 'm' : 'im')
  } catch (error) {
    throw new UsageError(messageOf(error))
  }
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}
