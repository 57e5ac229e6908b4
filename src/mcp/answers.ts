import { closest, distance } from 'fastest-levenshtein'
import { isAbsolute, posix, relative } from 'node:path'
import type { Catalog } from '../catalog/catalog.js'
import type { IndexedChunk } from '../catalog/indexed-file.js'
import { chunksAt } from '../catalog/places.js'
import { definitionsNamed } from '../codebase/definitions.js'
import { day } from '../codebase/diff-text.js'
import { fullName } from '../codebase/place.js'
import { searchResults, whyNothing } from '../codebase/search-results.js'
import { usagesOf } from '../codebase/usages.js'
import { mentionsOf } from '../codebase/wiring.js'
import { auditDocs, docPathsOf } from '../drift/audit.js'
import { readCommits } from '../git/commits.js'
import { shortHash } from '../git/refs.js'
import { dangerFlags } from '../history/signals/danger.js'
import { modeOf, type Mode } from '../history/signals/modes.js'
import { lookUp } from '../knowledge/lookup/lookup.js'
import { chunkText } from '../report/terminal/chunks.js'
import { auditText } from '../report/terminal/docs-audit.js'
import { lookupText } from '../report/terminal/knowledge.js'
import { PLAIN } from '../report/terminal/style.js'
import { pathMatcher, type SearchRequest } from '../search/search.js'
import { paragraphs } from '../support/blocks.js'
import { unique, uniqueBy } from '../support/collections.js'
import { UsageError } from '../support/errors.js'
import { identifiersIn } from '../support/identifiers.js'
import { abridgeList, oneLine, truncate } from '../support/text.js'
import type { Current } from './live-codebase.js'

const MOST = {
  hits: 5,
  chunks: 6,
  fixes: 8,
  definitions: 5,
  filesSearched: 40,
  rows: 20
}

const ADVICE: Record<Mode, string> = {
  defensive:
    'It has needed many fixes. Keep each of them working, and add a test.',
  stabilization:
    'It keeps being patched. Prefer fewer paths to one more special case.',
  conservative:
    'It is old and settled, so others rely on its details. Change as little as you can.',
  standard: 'Follow the code around it.'
}

function list(heading: string, rows: readonly string[]): string {
  const shown = abridgeList(rows, MOST.rows).map(
    (row) => `  ${truncate(oneLine(row), 200)}`
  )
  return rows.length === 0 ? '' : [`${heading}:`, ...shown].join('\n')
}

export async function searchAnswer(
  { codebase }: Current,
  { limit = MOST.hits, ...request }: SearchRequest & { metaOnly?: boolean }
): Promise<string> {
  if (request.query.trim() === '' && request.taskId === undefined)
    throw new UsageError('The query is empty. Give some words to search for.')
  const results = await searchResults(codebase, { ...request, limit })
  return (
    paragraphs(...results.map((result) => chunkText(result, PLAIN))) ||
    whyNothing(codebase, request.path)
  )
}

export async function signalsAnswer(
  { codebase }: Current,
  place: string
): Promise<string> {
  const { catalog, redact } = codebase
  const { timeline, structure, snapshot } = catalog
  const all = chunksAt(catalog, place, (path) =>
    posix.relative(
      '.',
      isAbsolute(path) ? relative(snapshot.git.root, path) : path
    )
  )
  const busyness = (chunk: IndexedChunk): number =>
    timeline.history(chunk.path)?.commitCount ?? 0
  const fixCount = (chunk: IndexedChunk): number =>
    timeline.fixesOf(chunk.path, chunk).length
  // Tracing a whole folder would take long, so its busiest files stand for it.
  const chunks = all
    .toSorted((a, b) => busyness(b) - busyness(a))
    .slice(0, MOST.filesSearched)
    .map((chunk) => ({ chunk, fixes: fixCount(chunk) }))
    .sort((a, b) => b.fixes - a.fixes)
    .slice(0, MOST.chunks)
    .map(({ chunk }) => chunk)
  const paths = unique(chunks.map(({ path }) => path))
  const hashes = unique(
    chunks.flatMap((chunk) =>
      timeline.fixesOf(chunk.path, chunk).map(({ hash }) => hash)
    )
  )
  const fixes = await readCommits(snapshot.git, hashes.slice(0, MOST.fixes))
  const companions = uniqueBy(
    paths.flatMap((path) => timeline.companions(path)),
    ({ path }) => path
  )
  return paragraphs(
    all.length > chunks.length &&
      `The ${chunks.length} most fixed of ${all.length} chunks. Name lines or a symbol for another.`,
    ...chunks.map((chunk) =>
      [
        chunkText(catalog.describe(chunk), PLAIN),
        ...warningsOn(catalog, chunk)
      ].join('\n  ')
    ),
    list(
      'Advice',
      unique(chunks.map((chunk) => modeOf(catalog.historyOf(chunk)))).map(
        (mode) => `${mode}: ${ADVICE[mode]}`
      )
    ),
    await redact(
      list(
        'Earlier fixes',
        fixes.map(
          ({ hash, time, subject }) =>
            `${shortHash(hash)} ${day(time)} ${subject}`
        )
      )
    ),
    list(
      'Imported by',
      unique(paths.flatMap((path) => structure.importersOf(path)))
    ),
    list(
      'Usually changes with',
      companions
        .filter(({ confidence }) => confidence >= 0.3)
        .map(({ path, together }) => `${path} (${together} commits)`)
    )
  )
}

function warningsOn(catalog: Catalog, chunk: IndexedChunk): string[] {
  return dangerFlags({
    history: catalog.historyOf(chunk),
    chunksInFile: catalog.files.get(chunk.path)?.chunks.length ?? 1,
    importers: catalog.structure.importersOf(chunk.path).length,
    changeAuthor: '',
    contributorCount: catalog.timeline.contributorCount
  }).map(({ text }) => `danger: ${text}`)
}

export async function referencesAnswer(
  { codebase }: Current,
  name: string
): Promise<string> {
  const { catalog } = codebase
  const { structure } = catalog
  const row = async (path: string, line: number): Promise<string> =>
    `${path}:${line} ${(await codebase.textOf({ path, startLine: line, endLine: line })).trim()}`
  if (catalog.snapshot.files.has(name)) {
    const importers = structure.importersOf(name)
    const further = structure
      .dependentsOf(name)
      .filter((path) => !importers.includes(path))
    return (
      paragraphs(
        list('Imported by', importers),
        list('Through those', further)
      ) || 'It exists, and nothing imports it.'
    )
  }
  const wired = await Promise.all(
    mentionsOf(codebase, name).map(({ path, startLine }) =>
      row(path, startLine)
    )
  )
  const definitions = definitionsNamed(catalog, name).filter(
    ({ path }) => !catalog.files.get(path)?.wiring
  )
  const blocks = definitions
    .slice(0, MOST.definitions)
    .map(async (definition) => {
      const uses = await usagesOf(codebase, definition, MOST.filesSearched)
      const rows = uses.map(
        ({ chunk, line, text }) => `${chunk.path}:${line} ${text.trim()}`
      )
      const { kind, path, startLine } = definition
      return `${fullName(definition)} (${kind}) is defined at ${truncate(await row(path, startLine), 240)}\n${list('Used at', rows) || 'No use of it was resolved.'}`
    })
  const others = definitions
    .slice(MOST.definitions)
    .map((one) => `${fullName(one)} ${one.path}:${one.startLine}`)
  return (
    paragraphs(
      list('Declared or used at', wired),
      ...(await Promise.all(blocks)),
      list('Also defined as', others)
    ) || absenceOf(catalog, name)
  )
}

function absenceOf(
  { files, structure, timeline }: Catalog,
  name: string
): string {
  const word = identifiersIn(name).at(-1) ?? name
  const fate = timeline.pathFate(name)
  if (fate)
    return `It went in ${shortHash(fate.commit.hash)}${fate.renamedTo ? `, and is now ${fate.renamedTo}` : ''}.`
  const holders = unique(structure.referencesTo(word).map(({ path }) => path))
  const [removal] = holders.length > 0 ? [] : timeline.removalsOf(word)
  const nearest = closest(word, [
    '',
    ...[...files.values()].flatMap(({ definitions }) =>
      definitions.map((one) => one.name)
    )
  ])
  return paragraphs(
    `No definition of ${oneLine(name)} is in the last commit.`,
    removal &&
      `The word left ${removal.path} in ${shortHash(removal.commit.hash)}.`,
    distance(word, nearest) <= word.length / 3 &&
      `The nearest name is ${nearest}.`,
    list('The word occurs in', holders)
  )
}

export async function docsAnswer(
  { codebase: { catalog } }: Current,
  path?: string
): Promise<string> {
  const docs = docPathsOf(catalog).filter(pathMatcher(path ?? ''))
  if (docs.length === 0)
    throw new UsageError(
      `No doc of the last commit matches "${path ?? ''}". Give a path from the top of the repository.`
    )
  return auditText(await auditDocs(catalog, docs), PLAIN, {
    listsAll: docs.length === 1,
    howToListAll: 'Name one doc'
  })
}

export async function knowledgeAnswer(
  { run, codebase }: Current,
  { query = '', path }: { query?: string; path?: string }
): Promise<string> {
  return lookupText(await lookUp(run, codebase.catalog, { query, path }), PLAIN)
}
