import { posix } from 'node:path'
import type { Catalog } from '../../catalog/catalog.js'
import { groupBy, unique, uniqueBy } from '../../support/collections.js'
import { identifiersIn, splitIdentifier } from '../../syntax/identifiers.js'
import { languageOf } from '../../syntax/languages.js'
import type { PlacedDefinition } from '../../catalog/structure.js'
import { isTestPath } from '../../syntax/paths.js'
import type { Change } from '../change.js'

/** A name in code, with the word before its dot if it has one. */
interface Use {
  name: string
  qualifier: string | null
  isMember: boolean
}

const COMMENT_OR_STRING =
  /(?:^|\s)(?:\/\/|#\s|\* ).*|\/\*.*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/gm
const NAME = /(\.\.\.)|(\.|->|::)?([A-Za-z_$][\w$]*)(\s*:(?!:)|=(?!=))?/g
const MAX_REEXPORT_DEPTH = 4
/** Below this, a member of the same name is more likely a stranger's. */
const ENOUGH_EVIDENCE = 2

/** The definitions that some code in a file refers to, the surest first. No compiler is asked. */
export async function definitionsUsedBy(
  change: Change,
  path: string,
  code: string
): Promise<PlacedDefinition[]> {
  if (languageOf(path) === null) return []
  const scope = new Scope(change.head, path)
  const uses = usesIn(code)
  const named = uses.flatMap((use) => scope.resolve(use))
  const mentioned = new Set(
    identifiersIn((await change.lines(path)).join('\n'))
  )
  const members = uses
    .filter((use) => use.isMember && scope.resolve(use).length === 0)
    .flatMap((use) => scope.guessMember(use, mentioned))
    .sort((a, b) => b.evidence - a.evidence)
    .map(({ definition }) => definition)
  return uniqueBy(
    [...named, ...members],
    (found) => `${found.path}:${found.startLine}:${found.name}`
  )
}

function usesIn(code: string): Use[] {
  const uses: Use[] = []
  let previous = ''
  for (const [, , dot, name, keyMark] of code
    .replace(COMMENT_OR_STRING, ' ')
    .matchAll(NAME)) {
    if (name === undefined) continue
    uses.push({
      name,
      qualifier: dot ? previous : null,
      isMember: Boolean(dot ?? keyMark)
    })
    previous = name
  }
  return uniqueBy(uses, ({ name, qualifier, isMember }) =>
    [name, qualifier, isMember].join()
  )
}

/** What names mean in one file. */
class Scope {
  private readonly bindings = new Map<
    string,
    { imported: string; targets: string[] }
  >()
  private readonly imported: ReadonlySet<string>
  private readonly family: string

  constructor(
    private readonly catalog: Catalog,
    private readonly path: string
  ) {
    for (const statement of catalog.files.get(path)?.imports ?? []) {
      const targets = this.withReexports(
        catalog.structure.resolve(path, statement)
      )
      for (const { imported, local } of statement.names)
        this.bindings.set(local, { imported, targets })
    }
    this.imported = new Set(
      this.withReexports(catalog.structure.importsOf(path))
    )
    this.family = familyOf(path)
  }

  resolve({ name, qualifier }: Use): PlacedDefinition[] {
    if (qualifier !== null) {
      const module = this.bindings.get(qualifier)
      return module ? this.definedIn(module.targets, name) : []
    }
    const binding = this.bindings.get(name)
    if (binding) {
      const isWhole = ['default', '*'].includes(binding.imported)
      return this.definedIn(binding.targets, isWhole ? name : binding.imported)
    }
    const free = this.candidates(name).filter(({ owner }) => owner === null)
    const own = free.filter(({ path }) => path === this.path)
    return own.length > 0
      ? own
      : free.filter((found) => this.isVisible(found)).slice(0, 2)
  }

  /** Without types, the owner of a member is a guess from the words around it. */
  guessMember(
    { name, qualifier }: Use,
    mentioned: Set<string>
  ): { definition: PlacedDefinition; evidence: number }[] {
    const candidates = this.candidates(name).filter(
      ({ owner }) => owner !== null
    )
    const hints = splitIdentifier(qualifier ?? '')
    const isOwn = ['this', 'self'].includes(qualifier ?? '')
    const weighed = candidates.map((definition) => {
      const owner = definition.owner ?? ''
      const evidence =
        (splitIdentifier(owner).some((word) => hints.includes(word)) ? 2 : 0) +
        (mentioned.has(owner) ? 2 : 0) +
        (this.imported.has(definition.path) || this.isSibling(definition)
          ? 1
          : 0) +
        (definition.path === this.path ? (isOwn ? 5 : 1) : 0) +
        (qualifier !== null && candidates.length <= 2 ? 1 : 0) +
        (splitIdentifier(name).length > 1 ? 1 : 0)
      return { definition, evidence }
    })
    const best = Math.max(
      ENOUGH_EVIDENCE,
      ...weighed.map(({ evidence }) => evidence)
    )
    return (
      groupBy(weighed, ({ evidence }) => evidence)
        .get(best)
        ?.slice(0, 2) ?? []
    )
  }

  private candidates(name: string): PlacedDefinition[] {
    return this.catalog.structure
      .definitionsOf(name)
      .filter(
        ({ path }) =>
          familyOf(path) === this.family &&
          (isTestPath(this.path) || !isTestPath(path))
      )
  }

  private definedIn(paths: string[], name: string): PlacedDefinition[] {
    const found = this.candidates(name).filter(({ path }) =>
      paths.includes(path)
    )
    const topLevel = found.filter(({ owner }) => owner === null)
    return (topLevel.length > 0 ? topLevel : found).slice(0, 2)
  }

  /** Whether a top-level name of another file can be used here without naming it in an import. */
  private isVisible(found: PlacedDefinition): boolean {
    if (this.family === 'script') return found.path.endsWith('.d.ts')
    if (this.family === 'go') return this.isSibling(found)
    const isByImportOnly = this.family === 'python' || this.family === 'rust'
    return isByImportOnly
      ? this.imported.has(found.path) && found.kind !== 'variable'
      : true
  }

  private isSibling({ path }: PlacedDefinition): boolean {
    return posix.dirname(path) === posix.dirname(this.path)
  }

  private withReexports(paths: string[], depth = MAX_REEXPORT_DEPTH): string[] {
    if (depth === 0 || paths.length === 0) return paths
    const passedOn = paths.flatMap((path) =>
      (this.catalog.files.get(path)?.imports ?? [])
        .filter(({ reexport }) => reexport || path.endsWith('__init__.py'))
        .flatMap((statement) => this.catalog.structure.resolve(path, statement))
    )
    return unique([
      ...paths,
      ...this.withReexports(unique(passedOn), depth - 1)
    ])
  }
}

/** Languages that can refer to each other's definitions share a family. */
export function familyOf(path: string): string {
  const language = languageOf(path) ?? ''
  return ['typescript', 'tsx', 'javascript'].includes(language)
    ? 'script'
    : language
}
