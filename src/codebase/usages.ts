import type { PlacedDefinition } from '../catalog/structure.js'
import { groupBy, unique } from '../support/collections.js'
import { contains } from '../support/line-range.js'
import { folderOf, isTestPath } from '../support/paths.js'
import type { Codebase } from './codebase.js'
import type { Place } from './place.js'
import { familyOf } from './scope.js'

/** A line that names a definition, with the chunk that it stands in. */
export interface Use {
  line: number
  text: string
  chunk: Place
}

/** Each is parsed, so only the likeliest are read. */
const MAX_FILES_READ = 6

/** Where a definition is used: in other files first, and only where its name is resolved to it. */
export async function usagesOf(
  codebase: Codebase,
  definition: PlacedDefinition,
  maxFiles = MAX_FILES_READ
): Promise<Use[]> {
  const { structure } = codebase.catalog
  const { name, path, owner } = definition
  const importers = new Set(structure.importersOf(path))
  const namingOwner = new Set(
    structure.referencesTo(owner ?? '').map((chunk) => chunk.path)
  )
  const names = [name, ...(owner === null ? aliasesOf(codebase, name) : [])]
  const byFile = groupBy(
    unique(names.flatMap((one) => structure.referencesTo(one))).filter(
      (chunk) => familyOf(chunk.path) === familyOf(path)
    ),
    (chunk) => chunk.path
  )
  const likelihood = (other: string): number =>
    (importers.has(other) ? 4 : 0) +
    (namingOwner.has(other) ? 2 : 0) +
    (other === path ? 3 : folderOf(other) === folderOf(path) ? 2 : 0) -
    (isTestPath(other) ? 3 : 0)
  const files = [...byFile]
    .sort(([a], [b]) => likelihood(b) - likelihood(a))
    .slice(0, maxFiles)
  codebase.preload(files.map(([other]) => other))
  const isIt = (one: PlacedDefinition): boolean =>
    one.path === path && one.name === name && one.owner === owner
  const usages = await Promise.all(
    files.map(async ([other, chunks]) => {
      const lines = await codebase.lines(other)
      const uses = await codebase.resolver.resolveLines(other, chunks, names)
      // Where everything is a call, a further clause or an import reads like a use.
      const declaring = new Set([
        ...structure
          .definitionsOf(name)
          .flatMap((one) =>
            one.path === other &&
            one.owner === owner &&
            one.kind === definition.kind
              ? one.startLine
              : []
          ),
        ...(codebase.catalog.files.get(other)?.imports ?? []).flatMap((one) =>
          one.names.some(({ imported }) => imported === name) ? one.line : []
        )
      ])
      return unique(
        uses
          .filter(({ use }) => !use.isInImport && !declaring.has(use.line))
          .filter(({ meanings }) => meanings.some(isIt))
          .map(({ use }) => use.line)
      ).flatMap((line) => {
        const spot = { startLine: line, endLine: line }
        const chunk = chunks.find((one) => contains(one, spot))
        const isOwnText = other === path && contains(definition, spot)
        return chunk && !isOwnText
          ? { line, text: lines[line - 1] ?? '', chunk }
          : []
      })
    })
  )
  return usages.flat()
}

/** The other names that files import or pass on a name under. */
export function aliasesOf({ catalog }: Codebase, name: string): string[] {
  const paths = unique(
    catalog.structure.referencesTo(name).map(({ path }) => path)
  )
  return unique(
    paths
      .flatMap((path) => catalog.files.get(path)?.imports ?? [])
      .flatMap(({ names }) => names)
      .filter(({ imported, local }) => imported === name && local !== name)
      .map(({ local }) => local)
  )
}
