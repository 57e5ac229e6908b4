import type { Catalog } from '../catalog/catalog.js'
import type { PlacedDefinition } from '../catalog/structure.js'
import type { Language } from '../languages/language.js'
import { programmingLanguageOf } from '../languages/list.js'
import { groupBy } from '../support/collections.js'
import { memoized, once } from '../support/memo.js'
import { folderOf, isTestPath } from '../support/paths.js'
import type { Codebase } from './codebase.js'

const MAX_REEXPORT_DEPTH = 4
const MAX_GENERATED_FILES = 8
/** A declaration and its body, or two overloads. More are namesakes. */
const MAX_MEANINGS = 2

/** What the top-level names of a repository mean in one file. */
export class Scope {
  readonly language: Language | null
  readonly isBuiltin: (name: string) => boolean
  private readonly imported: ReadonlySet<string>
  private generated = new Map<string, PlacedDefinition[]>()

  private constructor(
    private readonly catalog: Catalog,
    readonly path: string
  ) {
    this.language = programmingLanguageOf(path)
    this.imported = new Set(catalog.structure.importsOf(path))
    const builtins = once(() => new Set(this.language?.builtins?.()))
    this.isBuiltin = (name) => builtins().has(name)
  }

  static async of(codebase: Codebase, path: string): Promise<Scope> {
    const scope = new Scope(codebase.catalog, path)
    const generated = codebase
      .generatedPaths()
      .filter((other) => familyOf(other) === familyOf(path))
      .filter((other) => scope.sees(other))
      .slice(0, MAX_GENERATED_FILES)
    const definitions = await Promise.all(
      generated.map((other) => codebase.generatedDefinitions(other))
    )
    scope.generated = groupBy(definitions.flat(), ({ name }) => name)
    return scope
  }

  /** What a bare name means, unless it is a local or a member. */
  readonly resolve = memoized((name: string): PlacedDefinition[] => {
    const source = this.sourcesOf(this.path, name)
    if (source) return this.exportedBy(source.paths, source.name)
    const free = this.candidates(name).filter((one) => this.isFreeStanding(one))
    const own = free.filter(({ path }) => path === this.path)
    if (own.length > 0) return own.slice(0, MAX_MEANINGS)
    const opened = this.exportedBy(
      this.passedOnBy(this.path, true),
      name
    ).filter((one) => this.isFreeStanding(one) || this.opens(one.owner))
    const shared = this.isBuiltin(name)
      ? []
      : free.filter(
          (one) =>
            this.isVisible(one) && !opened.some(({ path }) => path === one.path)
        )
    const beside = shared.filter(
      ({ path }) => folderOf(path) === folderOf(this.path)
    )
    const [nearest = []] = [
      [...opened, ...shared],
      [...opened, ...beside],
      opened
    ].filter(
      (found) =>
        found.length > 0 &&
        (found.length <= MAX_MEANINGS || areOverloads(found))
    )
    return nearest.slice(0, MAX_MEANINGS)
  })

  /** What `module.name` means, or null if `module` is no import. */
  resolveIn(module: string, name: string): PlacedDefinition[] | null {
    const paths = this.sourcesOf(this.path, module)?.paths
    if (!paths) return null
    // The module may itself be a namespace that those files pass on.
    const behind = paths.flatMap(
      (path) => this.sourcesOf(path, module)?.paths ?? []
    )
    return this.exportedBy([...paths, ...behind], name).filter(
      ({ owner }) => owner === null || owner === module
    )
  }

  isImported(name: string): boolean {
    return this.sourcesOf(this.path, name) !== null
  }

  /** Whether a name comes from a dependency. */
  isForeign(name: string): boolean {
    return this.sourcesOf(this.path, name)?.paths.length === 0
  }

  /** Every definition of a name that this file's language could reach. */
  readonly candidates = memoized((name: string): readonly PlacedDefinition[] =>
    [
      ...this.catalog.structure.definitionsOf(name),
      ...(this.generated.get(name) ?? [])
    ].filter(
      ({ path }) =>
        familyOf(path) === familyOf(this.path) &&
        (isTestPath(this.path) || !isTestPath(path))
    )
  )

  /** Whether this file names the other, or needs no import to see it. */
  sees(path: string): boolean {
    return this.names(path) || this.isShared(path)
  }

  /** Whether this file is likely to hold a value of a member's type. Seeing all files says nothing. */
  mayHold({ path, owner }: PlacedDefinition): boolean {
    const seesAll = this.language?.scoping?.shares === 'everything'
    return (
      (seesAll ? this.names(path) : this.sees(path)) ||
      this.catalog.structure
        .referencesTo(owner ?? '')
        .some((chunk) => chunk.path === this.path)
    )
  }

  private names(path: string): boolean {
    return path === this.path || this.imported.has(path)
  }

  private isShared(path: string): boolean {
    const { shares, ambient } = this.language?.scoping ?? {}
    return (
      shares === 'everything' ||
      ambient?.test(path) === true ||
      (typeof shares === 'function' && shares(path) === shares(this.path))
    )
  }

  private isVisible({ path, exported }: PlacedDefinition): boolean {
    const isPrivateToFile =
      !exported && this.language?.traits.includes('textual-macros')
    return (
      this.isShared(path) &&
      !isPrivateToFile &&
      (exported ||
        folderOf(path) === folderOf(this.path) ||
        this.language?.scoping?.shares !== 'everything')
    )
  }

  /** Whether this file imports all the members of a type or a module. */
  private opens(owner: string | null): boolean {
    return (this.catalog.files.get(this.path)?.imports ?? []).some(
      ({ specifier, names }) =>
        specifier.split('.').at(-1) === owner &&
        names.some(({ local }) => local === '*')
    )
  }

  /** C lets an enum's constants out. */
  private isFreeStanding({ owner, path, name }: PlacedDefinition): boolean {
    if (owner === null) return true
    if (
      !this.language?.traits.includes('textual-macros') ||
      name !== name.toUpperCase()
    )
      return false
    return this.catalog.structure
      .definitionsOf(owner)
      .some((one) => one.path === path && one.kind === 'type')
  }

  /** The files that a file imports a name from, and what they call it. */
  private sourcesOf(
    path: string,
    local: string
  ): { paths: string[]; name: string } | null {
    for (const statement of this.catalog.files.get(path)?.imports ?? []) {
      const binding = statement.names.find((name) => name.local === local)
      if (!binding) continue
      const name = ['default', '*'].includes(binding.imported)
        ? local
        : binding.imported
      // In Python, each name of one statement may be a file of its own.
      const alone = { ...statement, names: [binding] }
      return { paths: this.catalog.structure.resolve(path, alone), name }
    }
    return null
  }

  /** Follows a name through the modules that only pass it on. */
  private exportedBy(
    paths: string[],
    name: string,
    depth = MAX_REEXPORT_DEPTH
  ): PlacedDefinition[] {
    if (paths.length === 0) return []
    const found = this.candidates(name).filter(({ path }) =>
      paths.includes(path)
    )
    const topLevel = found.filter(({ owner }) => owner === null)
    if (topLevel.length > 0 || depth === 0)
      return topLevel.slice(0, MAX_MEANINGS)
    const passed = paths.flatMap((path) => {
      const source = this.sourcesOf(path, name) ?? {
        paths: this.passedOnBy(path, false),
        name
      }
      return this.exportedBy(source.paths, source.name, depth - 1)
    })
    // A file may export an object's members. A package's name means no member.
    const members = this.language?.imports?.unit === 'file' ? found : []
    return (passed.length > 0 ? passed : members).slice(0, MAX_MEANINGS)
  }

  /** The files all of whose names a file has: for itself, or for those that import it. */
  private passedOnBy(path: string, isForItself: boolean): string[] {
    return (this.catalog.files.get(path)?.imports ?? [])
      .filter(
        ({ reexport, names }) =>
          names.some(({ local }) => local === '*') && (isForItself || reexport)
      )
      .flatMap((statement) => this.catalog.structure.resolve(path, statement))
  }
}

function areOverloads(found: readonly PlacedDefinition[]): boolean {
  return found.every(({ path }) => path === found[0]?.path)
}

/** Languages that can refer to each other's definitions share a family. */
export const familyOf = memoized(
  (path: string) => programmingLanguageOf(path)?.family ?? ''
)
