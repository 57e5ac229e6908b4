import type { TreeFile } from '../git/snapshot.js'
import { Links } from '../languages/infrastructure/links/links.js'
import { languageWithId } from '../languages/list.js'
import { append } from '../support/collections.js'
import { memoized, once } from '../support/memo.js'
import type { IndexedChunk, IndexedFile } from './indexed-file.js'
import { Postings } from './postings.js'
import type { Resolution } from './resolution.js'
import { hashWord } from './terms.js'

type Import = IndexedFile['imports'][number]

export type PlacedDefinition = IndexedFile['definitions'][number] & {
  path: string
}

/** Who defines, mentions and imports what. Each table is built on first use. */
export class Structure {
  /** How infrastructure files refer to each other. */
  readonly links = once(() => new Links(this.files, this.tree))

  private readonly importers = once(() => {
    const importers = new Map<string, string[]>()
    for (const file of this.files.values()) {
      for (const target of this.importsOf(file.path)) {
        append(importers, target, file.path)
      }
    }
    return importers
  })

  private readonly filesByName = once(() => {
    const byName = new Map<string, IndexedFile[]>()
    for (const file of this.files.values()) {
      for (const { name } of file.definitions)
        if (byName.get(name)?.at(-1) !== file) append(byName, name, file)
    }
    return byName
  })

  private readonly identifiers = once(
    () => new Postings(this.chunks.map(({ identifiers }) => identifiers))
  )

  constructor(
    private readonly resolution: Resolution,
    private readonly files: ReadonlyMap<string, IndexedFile>,
    private readonly chunks: readonly IndexedChunk[],
    private readonly tree: ReadonlyMap<string, TreeFile>
  ) {}

  /** The repository's files that an import means; none for a third party. */
  resolve(fromPath: string, imported: Import): string[] {
    const language = languageWithId(this.files.get(fromPath)?.language ?? null)
    return this.resolution.resolver()(fromPath, imported, language)
  }

  importsOf(path: string): string[] {
    const file = this.files.get(path)
    if (file?.wiring) return this.links().dependenciesOf(path)
    return file ? [...this.resolution.importsOf(file)] : []
  }

  importersOf(path: string): string[] {
    return [...(this.importers().get(path) ?? [])]
  }

  /** Every file that imports this one, directly or not. Nearest first. */
  dependentsOf(path: string): string[] {
    const reached = new Set([path])
    for (const file of reached) {
      for (const next of this.importers().get(file) ?? []) reached.add(next)
    }
    return [...reached].slice(1)
  }

  filesDefining(name: string): readonly IndexedFile[] {
    return this.filesByName().get(name) ?? []
  }

  readonly definitionsOf = memoized(
    (name: string): readonly PlacedDefinition[] =>
      this.filesDefining(name).flatMap(({ path, definitions }) =>
        definitions
          .filter((definition) => definition.name === name)
          .map((definition) => ({ ...definition, path }))
      )
  )

  /** The chunks that hold this exact identifier. */
  referencesTo(name: string): IndexedChunk[] {
    const found: IndexedChunk[] = []
    this.identifiers().forEach(hashWord(name), (position) => {
      const chunk = this.chunks[position]
      if (chunk) found.push(chunk)
    })
    return found
  }
}
