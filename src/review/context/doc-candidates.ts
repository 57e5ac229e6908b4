import type { IndexedChunk } from '../../catalog/indexed-file.js'
import type { PlacedDefinition } from '../../catalog/structure.js'
import { editedText, type Edit } from '../../codebase/edits.js'
import { widen } from '../../codebase/place.js'
import { isAboutThePast } from '../../drift/past.js'
import { rangeOn } from '../../git/diff.js'
import type { Knowledge } from '../../knowledge/knowledge.js'
import { weighDocs, type DocHit } from '../../search/demotion.js'
import { searchEach } from '../../search/search.js'
import { interleave, unique, uniqueBy } from '../../support/collections.js'
import {
  identifiersIn,
  splitIdentifier,
  termsOf
} from '../../support/identifiers.js'
import { linesIn, overlaps } from '../../support/line-range.js'
import { isDocPath, isTestPath } from '../../support/paths.js'
import type { Change } from '../change/change.js'
import type { Report } from '../report.js'
import { queue, type Candidate } from './candidate.js'
import {
  replacedValuesIn,
  valuesIn,
  type ReplacedValue
} from './replaced-values.js'

const MAX_SECTIONS_WEIGHED = 8
const MAX_SECTIONS_READ = 8
const MAX_SECTIONS_SEARCHED = 24
const MAX_SECTIONS_A_NAME = 4
const MAX_NAMES_TRACED = 40
/** Below this, a section shares little more than everyday words with the change. */
const MIN_RELEVANCE = 0.4
const SIMILAR = { files: 3, sections: 3, shown: 1, queryLength: 2000 }
/** `maxAge` and `max_age`, but no product's name, such as `GitHub` or `gRPC`. */
const CODE_SHAPED = /[^\W_]_[^\W_]|^[a-z]{2,}[A-Z][a-z]/
const LINES_AROUND_A_MENTION = 12

interface Section extends DocHit {
  reason: string
  line: number
}

type IsEligible = (chunk: IndexedChunk) => boolean

/** Doc sections about the changed code, less the stale ones. */
export async function docCandidates(
  change: Change,
  knowledge: Knowledge,
  edits: readonly Edit[],
  touched: readonly PlacedDefinition[]
): Promise<{ candidates: Candidate[]; demoted: Report['demoted'] }> {
  const isOpen = (path: string): boolean =>
    !knowledge.retrievalLabel(path).exclude && !isAboutThePast(path)
  const isEligible: IsEligible = ({ path }) => isOpen(path)
  const code = edits.filter(
    ({ file }) => !isTestPath(file.path) && !isDocPath(file.path)
  )
  const paths = code.map(({ file }) => file.oldPath)
  const edited = code.map(textOf).join('\n')
  const editedNames = unique(identifiersIn(edited))
  const naming = await Promise.all([
    ...code
      .flatMap(replacedValuesIn)
      .slice(0, MAX_NAMES_TRACED)
      .map((replaced) => sectionsStating(change, replaced, isEligible)),
    ...touched
      .filter(({ path }) => !isTestPath(path))
      .slice(0, MAX_NAMES_TRACED)
      .map((definition) => sectionsOn(change, definition, isEligible)),
    ...paths.map((path) => sectionsNaming(change, path, isEligible)),
    // An option or a special value that the lines use is often documented under its own name.
    ...editedNames
      .filter((name) => CODE_SHAPED.test(name))
      .slice(0, MAX_NAMES_TRACED)
      .map((name) =>
        sectionsNaming(
          change,
          name,
          (chunk) => isEligible(chunk) && isHeadedBy(chunk, name)
        )
      )
  ])
  const named = naming
    .flat()
    .sort((a, b) => Number(b.isSubject) - Number(a.isSubject))
  const sections = uniqueBy(
    [
      ...named.slice(0, MAX_SECTIONS_WEIGHED),
      ...(await similarSections(change, code, isOpen))
    ],
    ({ chunk }) => chunk
  )
  const names = new Set([
    ...editedNames,
    ...touched.map(({ name }) => name),
    ...paths
  ])
  const touches = (name: string): boolean =>
    names.has(name) || (/\W/.test(name) && edited.includes(name))
  const weighed = await weighDocs(
    change.head,
    sections,
    chunksAround(change, edits),
    touches
  )
  const shown = weighed.filter(
    ({ isDemoted, relevance }) => !isDemoted && relevance >= MIN_RELEVANCE
  )
  const candidates = shown
    .filter(
      (section, rank) =>
        named.some(({ chunk }) => chunk === section.chunk) ||
        rank < SIMILAR.shown
    )
    .map(({ chunk, line, reason, caveats }) => ({
      ...widen(
        { startLine: line, endLine: line },
        LINES_AROUND_A_MENTION,
        chunk
      ),
      reason,
      caveats
    }))
  const demoted = weighed
    .filter(({ isDemoted }) => isDemoted)
    .map(({ chunk: { path, startLine }, caveats }) => ({
      path,
      startLine,
      reason: caveats.join('; ')
    }))
  return { candidates: queue('doc', candidates), demoted }
}

function textOf({ hunks }: Edit): string {
  return `${editedText(hunks, 'added')}\n${editedText(hunks, 'removed')}`
}

/** The code that docs are dated against. */
function chunksAround(
  { base }: Change,
  edits: readonly Edit[]
): IndexedChunk[] {
  return edits
    .flatMap(({ file, hunks }) => {
      const ranges = hunks.flatMap((hunk) => rangeOn(hunk, 'LEFT') ?? [])
      const chunks = base.files.get(file.oldPath)?.chunks ?? []
      return chunks.filter((chunk) =>
        ranges.some((range) => overlaps(chunk, range))
      )
    })
    .slice(0, MAX_SECTIONS_WEIGHED)
}

async function similarSections(
  change: Change,
  edits: readonly Edit[],
  isOpen: (path: string) => boolean
): Promise<Section[]> {
  const queries = edits
    .slice(0, SIMILAR.files)
    .map((edit) =>
      `${edit.file.path}\n${textOf(edit)}`.slice(0, SIMILAR.queryLength)
    )
  const hits = await searchEach(change.head, queries, {
    kind: 'doc',
    limit: SIMILAR.sections,
    where: (path) => isOpen(path) && !change.file(path)
  })
  return interleave(hits)
    .slice(0, SIMILAR.sections)
    .map((hit) => ({
      ...hit,
      reason: 'reads like the change',
      line: hit.chunk.startLine + LINES_AROUND_A_MENTION
    }))
}

/** Sections with a line that gives the old value, and that name its key. */
async function sectionsStating(
  change: Change,
  { key, value }: ReplacedValue,
  isEligible: IsEligible
): Promise<Section[]> {
  const capitalized = key.charAt(0).toUpperCase() + key.slice(1)
  const chunks = unique(
    [key, capitalized].flatMap((word) =>
      change.head.structure.referencesTo(word)
    )
  )
    .filter((chunk) => chunk.kind === 'doc' && isEligible(chunk))
    .sort((a, b) => Number(isHeadedBy(b, key)) - Number(isHeadedBy(a, key)))
    .slice(0, MAX_SECTIONS_SEARCHED)
  change.codebase.preload(chunks.map(({ path }) => path))
  const found: Section[] = []
  for (const chunk of chunks) {
    const offset = linesIn(await change.lines(chunk.path), chunk).findIndex(
      (text) =>
        valuesIn(text).includes(value) &&
        `${chunk.symbol ?? ''} ${text}`
          .toLowerCase()
          .includes(key.toLowerCase())
    )
    if (offset >= 0)
      found.push({
        chunk,
        relevance: 1,
        isSubject: true,
        reason: `gives ${key} the value that the change replaces`,
        line: chunk.startLine + offset
      })
  }
  return found.slice(0, MAX_SECTIONS_A_NAME)
}

/** A member's name that several types share means this one only where its owner is named too. */
function sectionsOn(
  change: Change,
  { name, owner }: PlacedDefinition,
  isEligible: IsEligible
): Promise<Section[]> {
  const { structure } = change.head
  const namesakes = structure.definitionsOf(name)
  const homes = unique(
    namesakes.flatMap((one) =>
      one.owner === null && !isTestPath(one.path) ? one.path : []
    )
  )
  // A word such as `main`, which several files define, means none of them.
  if (owner === null && homes.length > 2 && splitIdentifier(name).length === 1)
    return Promise.resolve([])
  const owners = unique(namesakes.map((one) => one.owner))
  const isPlain =
    owner === null || (owners.length <= 1 && splitIdentifier(name).length > 1)
  const namingOwner = new Set(
    isPlain
      ? []
      : [owner, owner.toLowerCase()].flatMap((word) =>
          structure.referencesTo(word)
        )
  )
  const isOwnersPage = ({ path }: IndexedChunk): boolean =>
    splitIdentifier(owner ?? '').every((word) => termsOf(path).includes(word))
  return sectionsNaming(
    change,
    name,
    (chunk) =>
      isEligible(chunk) &&
      (isPlain || namingOwner.has(chunk) || isOwnersPage(chunk))
  )
}

async function sectionsNaming(
  change: Change,
  name: string,
  isEligible: IsEligible
): Promise<Section[]> {
  const { structure } = change.head
  // A path's top folders and extension are in every other file.
  const [rarest = []] = identifiersIn(name.replace(/(?<=\w)\.\w+$/, ''))
    .slice(-2)
    .map((word) =>
      structure.referencesTo(word).filter((chunk) => chunk.kind === 'doc')
    )
    .sort((a, b) => a.length - b.length)
  const sections = rarest
    .filter(isEligible)
    .sort((a, b) => Number(isHeadedBy(b, name)) - Number(isHeadedBy(a, name)))
    .slice(0, MAX_SECTIONS_READ)
  change.codebase.preload(sections.map(({ path }) => path))
  const found: Section[] = []
  for (const chunk of sections) {
    const isSubject = isHeadedBy(chunk, name)
    const offset = isSubject
      ? LINES_AROUND_A_MENTION
      : linesIn(await change.lines(chunk.path), chunk).findIndex((text) =>
          mentions(text, name)
        )
    if (offset >= 0)
      found.push({
        chunk,
        relevance: 1,
        isSubject,
        reason: `names ${name}`,
        line: chunk.startLine + offset
      })
  }
  return found.slice(0, MAX_SECTIONS_A_NAME)
}

function isHeadedBy({ symbol }: IndexedChunk, name: string): boolean {
  const heading = symbol ?? ''
  const words = identifiersIn(heading)
  return (
    words.includes(name) &&
    (words.length === 1 ||
      mentions(heading, name) ||
      heading.endsWith(`.${name}`))
  )
}

/** A one-word name is also a word of prose, so it counts only where it is written as code. */
function mentions(text: string, name: string): boolean {
  if (splitIdentifier(name).length > 1) return text.includes(name)
  return [`\`${name}\``, `${name}(`, `.${name}\``].some((form) =>
    text.includes(form)
  )
}
