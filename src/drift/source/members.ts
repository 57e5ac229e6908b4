import { linesIn } from '../../support/line-range.js'
import { memoized, oncePer } from '../../support/memo.js'
import type { Definition } from '../../languages/outline.js'
import type { CurrentCode } from './current-code.js'
import { wordPattern } from './declarations.js'

/** Bases that bring no members that a doc would name. */
const EMPTY_BASE =
  /^(Generic|Protocol|ABC|ABCMeta|Object|Serializable|Cloneable|[A-Z]\d?)$/
const DYNAMIC_MEMBERS =
  /__getattr__|\bsetattr\(|method_missing|\b__(get|call)\b|new Proxy\b|^[ \t]{1,4}\[\w+: string\]|^[ \t]*@(Data|Getter|Setter|Value|Builder)\b/m
const MIXIN =
  /^[ \t]*(?:include|extend|use) ([A-Z][\w:\\]*)|^\t\*?(?:\w+\.)?([A-Z]\w*)$/gm
const CONSTRUCTORS =
  /\b(__init__|initialize|__construct)\([^]*?\)(?= *(->|[:{]|$))/gm
/** A catch-all parameter, or a decorator that may take arguments of its own. */
const TAKES_ANYTHING =
  /\*\*|\.\.\.[$)]|\w ?= ?\{\}|\*args|^[ \t]*@(?![\w.]*(method|property|overload|override|contextmanager|final)\b)\w/m
const MAX_TYPES = 12

export interface Lineage {
  /** The type and those of its bases that the repository declares. */
  types: Map<string, string>
  /** It inherits from a dependency, or makes members at run time. */
  isOpen: boolean
  isExtensible: boolean
}

export function typesNamed(
  current: CurrentCode,
  name: string
): (Definition & { path: string })[] {
  return current
    .definitionsOf(name)
    .filter(({ kind }) => kind === 'class' || kind === 'type')
}

/** Where a type gets its members from. */
export function lineageOf(
  current: CurrentCode,
  type: string
): Promise<Lineage> {
  return lineagesIn(current)(type)
}

const lineagesIn = oncePer((current: CurrentCode) =>
  memoized((type: string) => traceLineage(current, type))
)

async function traceLineage(
  current: CurrentCode,
  type: string
): Promise<Lineage> {
  const lineage: Lineage = {
    types: new Map(),
    isOpen: false,
    isExtensible: false
  }
  const pending = new Set([type])
  for (const name of pending) {
    const definitions = typesNamed(current, name)
    if (definitions.length === 0 || pending.size > MAX_TYPES) {
      lineage.isOpen ||= name !== type
      continue
    }
    for (const definition of definitions) {
      const file = await current.read(definition.path)
      const body = linesIn(file?.code.split('\n') ?? [], definition).join('\n')
      // Macros can hide from the parser where a C++ class ends.
      lineage.types.set(
        name,
        `${lineage.types.get(name) ?? ''}\n${file?.language?.traits.includes('textual-macros') ? file.code : body}`
      )
      lineage.isOpen ||= DYNAMIC_MEMBERS.test(body)
      // An interface or an alias describes values whose members may be declared anywhere.
      lineage.isExtensible ||=
        definition.kind === 'type' ||
        file?.language?.traits.includes('open-types') === true
      // A type that extends its namesake extends another package's.
      lineage.isOpen ||=
        definition.kind === 'class' && extendsNamesake(body, name)
      for (const base of basesIn(body, name)) pending.add(base)
    }
  }
  return lineage
}

function extendsNamesake(body: string, name: string): boolean {
  return new RegExp(`\\b${name}\\b[^\\n{]*\\w(\\.|::|\\\\)${name}\\b`).test(
    body.slice(0, body.indexOf('\n', body.indexOf(name)))
  )
}

function basesIn(body: string, name: string): string[] {
  const declaration = body.slice(
    Math.max(0, body.search(wordPattern(name))) + name.length
  )
  let header =
    /^[^]{0,1000}?(?=\{|:$|;|\n\s*(def|end)\b)/m.exec(declaration)?.[0] ??
    declaration.slice(0, 200)
  for (let depth = 0; depth < 3; depth++)
    header = header.replace(/<[^<>]*>|\[[^[\]]*\]/g, '')
  const mixins = [...body.matchAll(MIXIN)].map(
    ([, module, embedded]) => module ?? embedded ?? ''
  )
  return (
    [header, ...mixins]
      .join(' ')
      .match(/\b(_?[A-Z]\w*|dict|list|str)\b(?![.:\\]{1,2}\w)/g) ?? []
  ).filter((base) => !EMPTY_BASE.test(base))
}

/** Whether a type has surely lost a member whose word is still in use elsewhere. */
export async function lacksMember(
  current: CurrentCode,
  type: string,
  name: string
): Promise<boolean> {
  const definitions = current.definitionsOf(name)
  if (definitions.some(({ owner }) => owner === type)) return false
  const { types, isOpen, isExtensible } = await lineageOf(current, type)
  if (types.size === 0 || isOpen) return false
  if (isExtensible && (await isMemberAnywhere(current, name))) return false
  if (definitions.some(({ owner }) => types.has(owner ?? ''))) return false
  const declared = new RegExp(
    `\\b(self|this|cls)(\\.|->)${name}\\b|(?<![.>\\w])${name} ?[(<]|['"]${name}['"]|\\b(public|protected|readonly) [^\\n(=]*\\b${name}\\b|^[ \\t]*${name}\\b[,?]?$`,
    'm'
  )
  if ([...types.values()].some((body) => declared.test(body))) return false
  // What code probes for is left for subclasses to supply.
  const probed = new RegExp(
    `\\b(?:(?:get|has)attr\\(\\S+, |respond_to\\?[( ]|_exists\\(\\S+, )['":]${name}\\b`
  )
  const users = await current.filesWith(name)
  return !users?.some(({ code }) => probed.test(code))
}

/** Whether anything declares, reads or spells out a member of this name. */
export async function isMemberAnywhere(
  current: CurrentCode,
  name: string
): Promise<boolean> {
  if (current.definitionsOf(name).length > 0) return true
  const used = new RegExp(
    `(\\.|->|:|['"@])${name}\\b|\\b${name}(\\??:|\\()|[{,]\\s*${name}\\s*[,}]|\\b(import|as) .*\\b${name}\\b`
  )
  const files = await current.filesWith(name)
  return (
    files?.some(({ code, language }) => !language || used.test(code)) ?? true
  )
}

/** Whether a function or constructor has surely lost a named parameter. */
export async function lacksParameter(
  current: CurrentCode,
  callee: string,
  name: string
): Promise<boolean> {
  const definitions = current.definitionsOf(callee)
  if (definitions.length === 0 || definitions.length > MAX_TYPES) return false
  const answers = await Promise.all(
    definitions.map(async (definition) => {
      // A variable is an alias, and takes whatever its target takes.
      if (definition.kind === 'variable' || definition.kind === 'member')
        return false
      const file = await current.read(definition.path)
      if (!file?.language?.traits.includes('named-arguments')) return false
      const body = linesIn(file.code.split('\n'), definition).join('\n')
      const signature =
        definition.kind === 'class'
          ? body.match(CONSTRUCTORS)?.join('\n')
          : body
      // Without a constructor of its own, a class takes what its base takes.
      return (
        signature !== undefined &&
        !TAKES_ANYTHING.test(signature) &&
        !wordPattern(name).test(signature) &&
        !new RegExp(`['"]${name}['"]|^[ \\t]*${name}: `, 'm').test(body)
      )
    })
  )
  return answers.every(Boolean)
}
