import type { IndexedChunk } from '../../catalog/indexed-file.js'
import type { PlacedDefinition } from '../../catalog/structure.js'
import type { DocHit } from '../../search/demotion.js'
import { unique } from '../../support/collections.js'
import {
  identifiersIn,
  splitIdentifier,
  termsOf
} from '../../support/identifiers.js'
import { linesIn } from '../../support/line-range.js'
import { isTestPath } from '../../support/paths.js'
import type { Change } from '../change/change.js'
import { valuesIn, type ReplacedValue } from './replaced-values.js'

const MAX_SECTIONS_READ = 8
const MAX_SECTIONS_SEARCHED = 24
const MAX_SECTIONS_A_NAME = 4
export const LINES_AROUND_A_MENTION = 12

/** A section of a doc, with why it bears on the change and the line where it does. */
export interface Section extends DocHit {
  reason: string
  line: number
}

export type IsEligible = (chunk: IndexedChunk) => boolean

/** Sections with a line that gives the old value, and that name its key. */
export function sectionsStating(
  change: Change,
  { key, value }: ReplacedValue,
  isEligible: IsEligible
): Promise<Section[]> {
  const capitalized = key.charAt(0).toUpperCase() + key.slice(1)
  const chunks = unique(
    [key, capitalized].flatMap((word) => docChunksWith(change, word))
  )
  const likeliest = headedFirst(chunks.filter(isEligible), key).slice(
    0,
    MAX_SECTIONS_SEARCHED
  )
  const reason = `gives ${key} the value that the change replaces`
  return sectionsAmong(change, likeliest, reason, (lines, { symbol }) => ({
    isSubject: true,
    offset: lines.findIndex(
      (text) =>
        valuesIn(text).includes(value) &&
        `${symbol ?? ''} ${text}`.toLowerCase().includes(key.toLowerCase())
    )
  }))
}

/** A member's name that several types share means this one only where its owner is named too. */
export function sectionsOn(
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

export function sectionsNaming(
  change: Change,
  name: string,
  isEligible: IsEligible
): Promise<Section[]> {
  // A path's top folders and extension are in every other file.
  const [rarest = []] = identifiersIn(name.replace(/(?<=\w)\.\w+$/, ''))
    .slice(-2)
    .map((word) => docChunksWith(change, word))
    .sort((a, b) => a.length - b.length)
  const likeliest = headedFirst(rarest.filter(isEligible), name).slice(
    0,
    MAX_SECTIONS_READ
  )
  return sectionsAmong(change, likeliest, `names ${name}`, (lines, chunk) => {
    const isSubject = isHeadedBy(chunk, name)
    const offset = isSubject
      ? LINES_AROUND_A_MENTION
      : lines.findIndex((text) => mentions(text, name))
    return { isSubject, offset }
  })
}

/** The first few chunks in which `locate` finds a line. It gives an offset of -1 for none. */
async function sectionsAmong(
  change: Change,
  chunks: readonly IndexedChunk[],
  reason: string,
  locate: (
    lines: string[],
    chunk: IndexedChunk
  ) => { offset: number; isSubject: boolean }
): Promise<Section[]> {
  change.codebase.preload(chunks.map(({ path }) => path))
  const found: Section[] = []
  for (const chunk of chunks) {
    const { offset, isSubject } = locate(
      linesIn(await change.lines(chunk.path), chunk),
      chunk
    )
    if (offset >= 0)
      found.push({
        chunk,
        relevance: 1,
        isSubject,
        reason,
        line: chunk.startLine + offset
      })
  }
  return found.slice(0, MAX_SECTIONS_A_NAME)
}

function docChunksWith({ head }: Change, word: string): IndexedChunk[] {
  return head.structure.referencesTo(word).filter(({ kind }) => kind === 'doc')
}

function headedFirst(
  chunks: readonly IndexedChunk[],
  name: string
): IndexedChunk[] {
  return chunks.toSorted(
    (a, b) => Number(isHeadedBy(b, name)) - Number(isHeadedBy(a, name))
  )
}

export function isHeadedBy({ symbol }: IndexedChunk, name: string): boolean {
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
