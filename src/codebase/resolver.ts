import type { PlacedDefinition } from '../catalog/structure.js'
import { usesIn, type NameUse } from '../languages/toolkit/uses.js'
import { unique, uniqueBy } from '../support/collections.js'
import { splitIdentifier } from '../support/identifiers.js'
import { contains, linesIn, type LineRange } from '../support/line-range.js'
import { folderOf } from '../support/paths.js'
import type { Codebase } from './codebase.js'
import { Scope } from './scope.js'

const SELF = /^\$?(this|self|Self|cls|super)$/
const QUALIFIED_NAME = /(?:([A-Za-z_]\w*)(?:\.|::))?([A-Za-z_$][\w$]*)/g
/** A class may list its bases one to a line. */
const SIGNATURE_LINES = { function: 8, class: 30 }
/** How far a type is followed through aliases, base types and the results of calls. */
const MAX_HOPS = 3
const MAX_MEANINGS = 2

/** The repository's types that a value may have. `foreign` if it comes from a dependency. */
type Types = PlacedDefinition[] | 'foreign'

/**
 * Says which definitions the names in code mean, with no compiler. A member is
 * found through the type of its receiver, as far as declarations tell it.
 */
export class Resolver {
  private readonly scopes = new Map<string, Promise<Scope>>()
  private readonly types = new Map<string, Promise<Types>>()

  constructor(private readonly codebase: Codebase) {}

  scopeOf(path: string): Promise<Scope> {
    const scope = this.scopes.get(path) ?? Scope.of(this.codebase, path)
    this.scopes.set(path, scope)
    return scope
  }

  /** The uses on some lines that may mean something in the repository, each with what it does mean. */
  async resolveLines(
    path: string,
    ranges: readonly LineRange[],
    names?: readonly string[]
  ): Promise<{ use: NameUse; meanings: PlacedDefinition[] }[]> {
    const scope = await this.scopeOf(path)
    if (!scope.language?.grammar || ranges.length === 0) return []
    const uses = await usesIn(
      scope.language.grammar,
      await this.codebase.text(path),
      ranges,
      (word) =>
        names?.includes(word) ??
        (scope.isImported(word) || scope.candidates(word).length > 0)
    )
    return Promise.all(
      uses.map(async (use) => ({
        use,
        meanings: await this.resolve(scope, use)
      }))
    )
  }

  private async resolve(
    scope: Scope,
    use: NameUse
  ): Promise<PlacedDefinition[]> {
    const { name, receiver, local } = use
    if (local || (receiver === null && SELF.test(name))) return []
    if (use.isInImport) return scope.isImported(name) ? scope.resolve(name) : []
    if (receiver === null) {
      const mayBeOwn =
        scope.language?.scoping?.hasBareMembers &&
        scope.candidates(name).some(({ owner }) => owner)
      const own = mayBeOwn
        ? membersOf(scope, await this.typesAround(scope, use.line), name)
        : []
      return own.length > 0 ? own : scope.resolve(name)
    }
    if (scope.candidates(name).length === 0) return []
    if (receiver === 'expression') return unmistakable(scope, name, '')
    const inModule =
      receiver.local || receiver.receiver
        ? null
        : scope.resolveIn(receiver.name, name)
    if (inModule?.length) return inModule
    const types = await this.typesOf(scope, receiver)
    if (types === 'foreign') return []
    const members = membersOf(scope, types, name)
    return members.length > 0
      ? members
      : unmistakable(scope, name, receiver.name)
  }

  private async typesOf(scope: Scope, use: NameUse): Promise<Types> {
    const { name, receiver, local, line } = use
    if (local?.length)
      return either(
        await Promise.all(local.map((source) => this.typesOf(scope, source)))
      )
    if (receiver === null && SELF.test(name))
      return this.typesAround(scope, line)
    if (local) return []
    const meanings = await this.resolve(scope, use)
    if (meanings.length > 0)
      return either(await Promise.all(meanings.map((one) => this.typesIn(one))))
    if (receiver === null) {
      const isUnknownType =
        /^[A-Z][a-z]/.test(name) && scope.candidates(name).length === 0
      return isUnknownType || scope.isForeign(name) || scope.isBuiltin(name)
        ? 'foreign'
        : []
    }
    // `items.find(…)` and `config.get(…)` most often give what they hold.
    return receiver === 'expression' ? [] : this.typesOf(scope, receiver)
  }

  /** The types that a line lies in, with their base types. */
  private async typesAround(
    scope: Scope,
    line: number
  ): Promise<PlacedDefinition[]> {
    const around = this.codebase
      .definitionsIn(scope.path)
      .filter((one) => contains(one, { startLine: line, endLine: line }))
    const owners = unique(
      around.flatMap(({ owner, name, kind }) =>
        kind === 'class' || kind === 'type' ? name : (owner ?? [])
      )
    )
    const found = owners.flatMap((owner) => {
      const declared = scope
        .candidates(owner)
        .filter(({ path, kind }) => path === scope.path && kind !== 'method')
      const meant = declared.length > 0 ? declared : scope.resolve(owner)
      // A prototype, or a type of another package that gets methods here, has no declaration.
      return meant.length > 0
        ? meant
        : around
            .slice(0, 1)
            .map((one) => ({ ...one, name: owner, path: scope.path }))
    })
    const bases = either(
      await Promise.all(found.map((one) => this.typesIn(one)))
    )
    return [...found, ...(bases === 'foreign' ? [] : bases)]
  }

  /** A definition itself, and the types that its signature names. */
  private typesIn(
    definition: PlacedDefinition,
    hops = MAX_HOPS
  ): Promise<Types> {
    const key = `${hops} ${definition.path}:${definition.startLine} ${definition.name}`
    const types = this.types.get(key) ?? this.readTypes(definition, hops)
    this.types.set(key, types)
    return types
  }

  private async readTypes(
    definition: PlacedDefinition,
    hops: number
  ): Promise<Types> {
    if (hops === 0) return [definition]
    const [scope, lines] = await Promise.all([
      this.scopeOf(definition.path),
      this.codebase.lines(definition.path)
    ])
    const signature = signatureIn(linesIn(lines, definition), definition.kind)
    const named = [...signature.matchAll(QUALIFIED_NAME)].filter(
      ([, , name]) => name !== definition.name
    )
    const meant = named
      .flatMap(([, module, name = '']) => [
        ...((module === undefined ? null : scope.resolveIn(module, name)) ??
          scope.resolve(name)),
        ...typesBeside(scope, definition, name)
      ])
      .filter(
        ({ kind }) =>
          kind === 'class' ||
          kind === 'type' ||
          (kind === 'function' && definition.kind !== 'function')
      )
    const isType = definition.kind === 'class' || definition.kind === 'type'
    if (
      !isType &&
      meant.length === 0 &&
      definition.startLine === definition.endLine &&
      named.some(([, module, name = '']) => scope.isForeign(module ?? name))
    )
      return 'foreign'
    const further = either(
      await Promise.all(meant.map((one) => this.typesIn(one, hops - 1)))
    )
    return [definition, ...(further === 'foreign' ? [] : further)]
  }
}

/** A member may name a type that is nested in its own owner. */
function typesBeside(
  scope: Scope,
  { owner, path }: PlacedDefinition,
  name: string
): PlacedDefinition[] {
  if (owner === null) return []
  return scope
    .candidates(name)
    .filter(
      (one) =>
        one.owner === owner &&
        one.path === path &&
        (one.kind === 'class' || one.kind === 'type')
    )
}

/** The lines of a definition up to where its body opens. */
function signatureIn(
  lines: readonly string[],
  kind: PlacedDefinition['kind']
): string {
  const opening = lines
    .filter((line) => !/^\s*(@|#\[)/.test(line))
    .slice(0, SIGNATURE_LINES[kind === 'class' ? kind : 'function'])
  const last = opening.findIndex(
    (line) => /[{:]\s*$|\bdo\s*$/.test(line) && !/\(\{\s*$/.test(line)
  )
  return opening.slice(0, last < 0 ? 1 : last + 1).join('\n')
}

function either(all: Types[]): Types {
  const own = all.flatMap((types) => (types === 'foreign' ? [] : types))
  return own.length === 0 && all.includes('foreign') ? 'foreign' : own
}

/** The members of the nearest of some types that has one of this name. */
function membersOf(
  scope: Scope,
  types: readonly PlacedDefinition[],
  name: string
): PlacedDefinition[] {
  const candidates = scope.candidates(name)
  for (const type of uniqueBy(types, ({ path, name }) => path + name)) {
    const owned = candidates.filter(({ owner }) => owner === type.name)
    const [nearest] = [
      owned.filter(({ path }) => path === type.path),
      owned.filter(
        ({ path }) =>
          folderOf(path) === folderOf(type.path) &&
          scope.language?.scoping?.shares !== 'nothing'
      ),
      // Methods may stand far from their type, if it has no namesake.
      scope.candidates(type.name).filter(({ kind }) => kind !== 'method')
        .length <= 1
        ? owned
        : []
    ].filter(({ length }) => length > 0)
    if (nearest) return nearest.slice(0, MAX_MEANINGS)
  }
  return []
}

/**
 * With no type to go by, a member counts only if nothing else could be meant: its
 * receiver is named after its owner, or its name is compound, one of a kind and in sight.
 */
function unmistakable(
  scope: Scope,
  name: string,
  receiver: string
): PlacedDefinition[] {
  const members = scope.candidates(name).filter(({ owner }) => owner !== null)
  const spelling = (word: string | null): string =>
    splitIdentifier(word ?? '').join('')
  const namedAfter = members.filter(
    ({ owner }) => spelling(owner) === spelling(receiver)
  )
  const isCompound = splitIdentifier(name).length > 1 && !scope.isBuiltin(name)
  const isGuess = namedAfter.length === 0 && isCompound
  const found = isGuess ? members : namedAfter
  const isAlone =
    unique(found.map(({ owner }) => owner)).length === 1 &&
    found.length <= MAX_MEANINGS
  // Every library has a `session.close`.
  const isTelling =
    !isGuess && (isCompound || splitIdentifier(receiver).length > 1)
  return isAlone ? found.filter((one) => isTelling || scope.mayHold(one)) : []
}
