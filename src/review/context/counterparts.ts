import type { IndexedChunk } from '../../catalog/indexed-file.js'
import type { PlacedDefinition } from '../../catalog/structure.js'
import type { Edit } from '../../codebase/edits.js'
import { firstLines, fullName, widen } from '../../codebase/place.js'
import type { Hunk } from '../../git/diff.js'
import { essenceOf, isDistinctive } from '../../history/edits/substance.js'
import { sumBy, unique } from '../../support/collections.js'
import { identifiersIn, splitIdentifier } from '../../support/identifiers.js'
import { lineCount, linesIn } from '../../support/line-range.js'
import { isTestPath } from '../../support/paths.js'
import type { Change } from '../change/change.js'
import { hunksOfSubstance, textsOf } from '../history/edited-code.js'
import { queue, type Candidate } from './candidate.js'

type Counterpart = Omit<Candidate, 'priority'>

const MAX_HUNKS_TRACED = 30
/** Lines that stand in more places than this are an idiom, not a copy. */
const MAX_COPIES = 3
/** A name that more files define is a convention, such as a framework's callback. */
const MAX_TWINS = 6
const MAX_CHUNKS_READ = 12
/** Less copied code than this is a coincidence. */
const SHORTEST_COPY = 50
const LINES = { aroundCopy: 6, namesake: 40 }
const MIN_JOINT_COMMITS = 3
const MIN_JOINT_SHARE = 0.3

/** Parallel implementations that the change may have forgotten. */
export async function counterpartCandidates(
  change: Change,
  edits: readonly Edit[],
  touched: readonly PlacedDefinition[]
): Promise<Candidate[]> {
  const hunks = edits
    .filter(({ file }) => !isTestPath(file.path))
    .flatMap(({ file, hunks }) =>
      hunksOfSubstance(change, { ...file, hunks }).map((hunk) => ({
        path: file.path,
        hunk
      }))
    )
    .slice(0, MAX_HUNKS_TRACED)
  const copies = await Promise.all(
    hunks.map(({ path, hunk }) => copiesOf(change, path, hunk))
  )
  return queue('counterpart', [
    ...copies.flat(),
    ...touched.flatMap((one) => twinsOf(change, one))
  ])
}

/** Other files that still have the very lines that a hunk replaces. */
async function copiesOf(
  change: Change,
  path: string,
  hunk: Hunk
): Promise<Counterpart[]> {
  const { added, removed } = textsOf(hunk)
  const kept = new Set(added.map(essenceOf))
  const replaced = removed.filter(
    (text) => isDistinctive(text) && !kept.has(essenceOf(text))
  )
  const [longest] = replaced.toSorted((a, b) => b.length - a.length)
  if (kept.size === 0 || longest === undefined) return []
  const chunks = chunksWithAll(change, identifiersIn(longest)).filter(
    (chunk) =>
      chunk.kind === 'code' &&
      !change.file(chunk.path) &&
      !isTestPath(chunk.path)
  )
  if (chunks.length > MAX_CHUNKS_READ) return []
  change.codebase.preload(chunks.map((chunk) => chunk.path))
  const essences = new Set(replaced.map(essenceOf))
  const copies: Counterpart[] = []
  for (const chunk of chunks) {
    const own = linesIn(await change.lines(chunk.path), chunk).map(essenceOf)
    const shared = unique(own.filter((line) => essences.has(line)))
    if (sumBy(shared, ({ length }) => length) < SHORTEST_COPY) continue
    const range = {
      startLine: chunk.startLine + own.findIndex((line) => essences.has(line)),
      endLine: chunk.startLine + own.findLastIndex((line) => essences.has(line))
    }
    copies.push({
      ...widen(range, LINES.aroundCopy, chunk),
      reason: `still has lines that the change replaces in ${path}`
    })
  }
  return copies.length <= MAX_COPIES ? copies : []
}

function chunksWithAll(
  { head }: Change,
  names: readonly string[]
): IndexedChunk[] {
  const [rarest = [], ...others] = unique(names)
    .map((name) => head.structure.referencesTo(name))
    .sort((a, b) => a.length - b.length)
  const required = others.slice(0, 3).map((chunks) => new Set(chunks))
  return rarest.filter((chunk) => required.every((chunks) => chunks.has(chunk)))
}

/** A name alone is no tie. It is one in a file that history shows to change with this one. */
function twinsOf(change: Change, definition: PlacedDefinition): Counterpart[] {
  const spelling = (name: string): string => splitIdentifier(name).join(' ')
  const name = spelling(definition.name)
  if (
    isTestPath(definition.path) ||
    lineCount(definition) === 1 ||
    !name.includes(' ') ||
    change.head.structure.filesDefining(definition.name).length > MAX_TWINS
  )
    return []
  const path = change.file(definition.path)?.oldPath ?? definition.path
  return change.base.timeline
    .companions(path)
    .filter(
      ({ together, confidence }) =>
        together >= MIN_JOINT_COMMITS && confidence >= MIN_JOINT_SHARE
    )
    .filter(
      (companion) => !change.file(companion.path) && !isTestPath(companion.path)
    )
    .flatMap((companion) =>
      change.codebase
        .definitionsIn(companion.path)
        .filter((other) => spelling(other.name) === name)
        .slice(0, 1)
        .map((other) => ({
          ...firstLines({ ...other, path: companion.path }, LINES.namesake),
          reason: `counterpart of ${fullName(definition)}: the two files changed together in ${companion.together} commits`
        }))
    )
}
