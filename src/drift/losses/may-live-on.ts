import { posix } from 'node:path'
import { programmingLanguageOf } from '../../languages/list.js'
import { splitIdentifier } from '../../support/identifiers.js'
import { isTestPath } from '../../support/paths.js'
import { lacksParameter, lineageOf } from '../source/members.js'
import type { Evidence, FormerDeclaration } from './loss.js'

const MAX_USERS_READ = 4
/** Every name of another package, in JavaScript, Python and Rust. */
const WILDCARD_EXPORT =
  /^(?:export \* from ['"][^.]|from [^.]\S* import \*|pub use (?!crate|self|super)\S+::\*).*/gm

/** The fixed start or end of a name that is put together, as in `on${event}` or `#{verb}_all`. */
const NAME_TEMPLATE =
  /['"`]([A-Za-z]\w{1,40})(?:[$#]?\{|%s|['"] ?[+.] )|(?:\}|%s|[+.] ['"])(\w{3,40})['"`]/g

/** Looks for signs that a name still works, though the source no longer spells it. */
export async function mayLiveOn(
  former: FormerDeclaration,
  evidence: Evidence
): Promise<boolean> {
  const { name, kind, owner } = former.declaration
  const { current } = evidence
  if ((await isSuppliedIndirectly(former)) || (await wrappedNamesake(former)))
    return true
  if (
    kind === 'parameter' &&
    !(await lacksParameter(current, owner ?? '', name))
  )
    return true
  if (kind === 'member' && owner !== null) {
    const { types, isOpen, isExtensible } = await lineageOf(current, owner)
    if (isOpen || isGeneratedAccessor(former, evidence)) return true
    if (types.size > 0 && !isExtensible) return false
    // Whatever took the owner's place may well have a member with so plain a name.
    if (
      current.definitionsOf(owner).length === 0 &&
      splitIdentifier(name).length < 2
    )
      return true
    // An owner that is used here and declared nowhere now comes from a dependency.
    if (
      current.definitionsOf(owner).length === 0 &&
      (await current.holds(owner))
    )
      return true
  }
  return outlivedItsDeclaration(former, evidence)
}

/** Lombok and its kin make `getSize` from the field `size`. */
function isGeneratedAccessor(
  { declaration, removal }: FormerDeclaration,
  { current }: Evidence
): boolean {
  const [, initial, rest = ''] =
    /^(?:get|set|is|with)([A-Z])(\w+)/.exec(declaration.name) ?? []
  if (
    !initial ||
    !programmingLanguageOf(removal.path)?.traits.includes('generated-accessors')
  )
    return false
  return current
    .definitionsOf(initial.toLowerCase() + rest)
    .some(({ owner, kind }) => owner === declaration.owner && kind === 'member')
}

/** Whether the edit brought in a dependency's names, or a template that builds this one. */
async function isSuppliedIndirectly({
  declaration,
  removal
}: FormerDeclaration): Promise<boolean> {
  const [before, after] = await Promise.all([removal.before(), removal.after()])
  if (!before || !after) return false
  const wildcards = after.code.match(WILDCARD_EXPORT) ?? []
  if (wildcards.some((line) => !before.code.includes(line))) return true
  const { name, line } = declaration
  // A registry may put back the module's name that a handler has shed.
  const module = `${posix.parse(removal.path).name}_`
  const opening = before.code.split('\n').slice(Math.max(0, line - 8), line)
  if (
    name.startsWith(module) &&
    after.holds(name.slice(module.length)) &&
    opening.some((text) => /^\s*@\w+\./.test(text))
  )
    return true
  return [...after.code.matchAll(NAME_TEMPLATE)].some(
    ([, prefix, suffix = '']) =>
      prefix ? name.startsWith(prefix) : name.endsWith(suffix)
  )
}

/** A wrapper that took the name of what it wraps leaves the original behind. */
async function wrappedNamesake({
  declaration: { name, kind, line },
  removal
}: FormerDeclaration): Promise<boolean> {
  if (kind !== 'symbol') return false
  const code = (await removal.before())?.code ?? ''
  return (
    new RegExp(`\\w(\\.|::)${name}\\b`).test(
      code.split('\n')[line - 1]?.replace(name, '') ?? ''
    ) || new RegExp(`\\bimport\\b.*\\b${name} as\\b`).test(code)
  )
}

/** Code that went on using a name after its declaration left got it from somewhere else. */
async function outlivedItsDeclaration(
  { declaration: { name }, removal }: FormerDeclaration,
  { current, old }: Evidence
): Promise<boolean> {
  const isLater = (time: number | null): boolean =>
    (time ?? 0) > removal.commit.time
  const uses = old.removalsOf(name).filter(({ commit }) => isLater(commit.time))
  const { files, timeline } = current.catalog
  const tests = current.pathsWith(name).filter((path) => {
    const whole = { startLine: 1, endLine: files.get(path)?.lines ?? 1 }
    return isTestPath(path) && isLater(timeline.lastChangeOf(path, whole))
  })
  const users = await Promise.all([
    ...uses.slice(0, MAX_USERS_READ).map((use) => use.before()),
    ...tests.slice(0, MAX_USERS_READ).map(current.read)
  ])
  return users.some((file) => file?.holds(name))
}
