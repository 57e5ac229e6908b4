import type { IndexedChunk } from '../catalog/indexed-file.js'
import type { Codebase } from '../codebase/codebase.js'
import { definitionsNamed } from '../codebase/definitions.js'
import { firstLines, widen, type Place } from '../codebase/place.js'
import { isPeripheral } from '../drift/source/current-code.js'
import { languageOf } from '../languages/list.js'
import { search } from '../search/search.js'
import { unique, uniqueBy } from '../support/collections.js'
import { identifiersIn, splitIdentifier } from '../support/identifiers.js'
import { linesIn } from '../support/line-range.js'
import {
  fileNameOf,
  folderOf,
  foldersAbove,
  isTestPath
} from '../support/paths.js'

const MAX_NAMES = 25
/** A name in more chunks than this points to no place in particular. */
const RARE_NAME_CHUNKS = 12
const LINES = { definition: 30, aroundUse: 4, manifest: 60, similar: 40 }
const MANIFEST =
  /^(package\.json|pyproject\.toml|setup\.(py|cfg)|go\.mod|Cargo\.toml|versions\.tf|.+\.gemspec)$/
const VERSION_CLAIM =
  /\b(python|node(\.?js)?|go|rust|ruby|java|terraform|php)\b\W{0,12}v?\d/i

const isOfferedCode = (path: string): boolean =>
  !isTestPath(path) &&
  !isPeripheral(path) &&
  languageOf(path) !== null &&
  !path.endsWith('.json')

/** The code that a doc section names: definitions, or else where a rare name is used. The surest first. */
export async function codeNamedIn(
  codebase: Codebase,
  section: IndexedChunk
): Promise<Place[]> {
  const { catalog } = codebase
  const text = await codebase.textOf(section)
  const marked = [
    section.symbol ?? '',
    ...[...text.matchAll(/`+([^`\n]+)`/g)].map(([, span = '']) => span)
  ]
  const compound = identifiersIn(text).filter(
    (name) => splitIdentifier(name).length > 1
  )
  const names = unique([...marked.flatMap(identifiersIn), ...compound]).filter(
    ({ length }) => length > 2
  )
  const named = names
    .slice(0, MAX_NAMES)
    .map(async (name): Promise<Place[]> => {
      const namesakes = [name, `var.${name}`].flatMap((one) =>
        definitionsNamed(catalog, one).filter((found) => found.name === one)
      )
      // A module's README means its own variable, even in an example's folder.
      const beside = namesakes.filter(
        ({ path }) => folderOf(path) === folderOf(section.path)
      )
      const definitions =
        beside.length > 0
          ? beside
          : namesakes.filter(({ path }) => isOfferedCode(path))
      const chunks = catalog.structure
        .referencesTo(name)
        .filter(({ kind, path }) => kind === 'code' && isOfferedCode(path))
      const isTelling =
        splitIdentifier(name).length > 1 && chunks.length <= RARE_NAME_CHUNKS
      const uses = (isTelling ? chunks.slice(0, 2) : []).map(async (chunk) => {
        const line =
          chunk.startLine +
          Math.max(
            0,
            linesIn(await codebase.lines(chunk.path), chunk).findIndex((one) =>
              one.includes(name)
            )
          )
        return widen({ startLine: line, endLine: line }, LINES.aroundUse, chunk)
      })
      return [
        ...(definitions.length <= 2
          ? definitions.map((one) => firstLines(one, LINES.definition))
          : []),
        ...(await Promise.all(uses))
      ]
    })
  const manifests = [
    ...(VERSION_CLAIM.test(text) ? catalog.files.values() : [])
  ]
    .filter(({ path }) => MANIFEST.test(fileNameOf(path)))
    .filter(({ path }) => foldersAbove(section.path).includes(folderOf(path)))
    .sort((a, b) => folderOf(b.path).length - folderOf(a.path).length)
    .map(({ path, lines }) =>
      firstLines({ path, startLine: 1, endLine: lines }, LINES.manifest)
    )
  return uniqueBy(
    [...manifests, ...(await Promise.all(named)).flat()],
    ({ path, startLine }) => `${path}:${startLine}`
  )
}

/** For what a section says only in words. */
export async function codeLike(
  codebase: Codebase,
  section: IndexedChunk
): Promise<Place[]> {
  const query = (await codebase.textOf(section)).slice(0, 600)
  const hits = await search(codebase.catalog, {
    query,
    kind: 'code',
    limit: 1,
    where: isOfferedCode
  })
  return hits.map(({ chunk }) => firstLines(chunk, LINES.similar))
}
