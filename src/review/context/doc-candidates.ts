import type { IndexedChunk } from '../../catalog/indexed-file.js'
import type { PlacedDefinition } from '../../catalog/structure.js'
import { editedText, type Edit } from '../../codebase/edits.js'
import { widen } from '../../codebase/place.js'
import { isAboutThePast } from '../../drift/past.js'
import { rangeOn } from '../../git/diff.js'
import type { Knowledge } from '../../knowledge/knowledge.js'
import { weighDocs } from '../../search/demotion.js'
import { searchEach } from '../../search/search.js'
import { interleave, unique, uniqueBy } from '../../support/collections.js'
import { identifiersIn } from '../../support/identifiers.js'
import { overlaps } from '../../support/line-range.js'
import { isDocPath, isTestPath } from '../../support/paths.js'
import type { Change } from '../change/change.js'
import type { Report } from '../report.js'
import { queue, type Candidate } from './candidate.js'
import {
  isHeadedBy,
  LINES_AROUND_A_MENTION,
  sectionsNaming,
  sectionsOn,
  sectionsStating,
  type IsEligible,
  type Section
} from './doc-sections.js'
import { replacedValuesIn } from './replaced-values.js'

const MAX_SECTIONS_WEIGHED = 8
const MAX_NAMES_TRACED = 40
/** Below this, a section shares little more than everyday words with the change. */
const MIN_RELEVANCE = 0.4
const SIMILAR = { files: 3, sections: 3, shown: 1, queryLength: 2000 }
/** `maxAge` and `max_age`, but no product's name, such as `GitHub` or `gRPC`. */
const CODE_SHAPED = /[^\W_]_[^\W_]|^[a-z]{2,}[A-Z][a-z]/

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
