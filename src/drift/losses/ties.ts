import {
  languageOfListing,
  programmingLanguageOf
} from '../../languages/list.js'
import { splitIdentifier } from '../../support/identifiers.js'
import type { Mention } from '../mentions/mention.js'
import { wordPattern } from '../source/declarations.js'
import { namesPartOf, normalized, type Project } from '../source/project.js'
import type { FormerDeclaration } from './loss.js'

/**
 * How a mention is tied to an old declaration.
 * - `direct`: the doc hangs the name on its owner, its module or the project.
 * - `context`: the heading or the text around it is about its owner.
 * - `none`: the name stands alone.
 * - `unknown`: it hangs on something that may be anything.
 * - `foreign`: it is imported from elsewhere, or written in another language.
 */
export type Tie = 'direct' | 'context' | 'none' | 'unknown' | 'foreign'

export function tieOf(
  mention: Mention,
  former: FormerDeclaration,
  project: Project
): Tie {
  const { form, qualifier, importedFrom, setting } = mention
  const { path } = former.removal
  const { owner, kind, namespace } = former.declaration
  const written = languageOfListing(mention.language)
  if (
    written &&
    !written.traits.includes('runs-commands') &&
    written.family !== programmingLanguageOf(path)?.family
  )
    return 'foreign'
  if (importedFrom !== null && !project.offers(importedFrom, path))
    return 'foreign'

  if (kind === 'symbol') {
    if (form === 'argument') return 'unknown'
    if (qualifier === null)
      return importedFrom !== null || setting === 'reference'
        ? 'direct'
        : 'none'
    // Users cannot import an internal package, so they mean the one that it was named after.
    const isModule =
      qualifier !== '' &&
      namesPartOf(path, qualifier) &&
      (namesPartOf(path, mention.root) || importedFrom !== null) &&
      !/(^|\/)internal\//.test(path)
    return isModule || qualifier === namespace || project.isCalled(qualifier)
      ? 'direct'
      : 'unknown'
  }
  if (owner === null) return 'none'
  // What hangs on the environment is for each reader to define.
  if (/^env(iron)?$/i.test(qualifier ?? '')) return 'unknown'
  if (qualifier && refersTo(qualifier, owner)) {
    if (kind === 'member' && form === 'member') return 'direct'
    if (form === 'argument')
      return isOwnCall(mention, former, project) ? 'direct' : 'unknown'
  }
  if (qualifier && /^[A-Z]/.test(qualifier) && !project.isCalled(qualifier))
    return 'unknown'

  const isTopic = mention.topics.some((words) =>
    words.some((word) =>
      words.length <= 2 ? refersTo(word, owner) : word === owner
    )
  )
  if (isTopic && qualifier === null && form === 'member') return 'direct'
  if (isTopic && qualifier === '__init__') return 'direct'
  if (
    isTopic ||
    (/^\w+$/.test(owner) && wordPattern(owner).test(mention.surroundings))
  )
    return 'context'
  return qualifier === null ? 'none' : 'unknown'
}

/** Many libraries have a `send`, so a call of a short name must be on something of this project's. */
function isOwnCall(
  { qualifier, root, importedFrom }: Mention,
  { declaration }: FormerDeclaration,
  project: Project
): boolean {
  const callee = declaration.owner ?? ''
  if (qualifier !== callee) return false
  return (
    root === callee ||
    importedFrom !== null ||
    splitIdentifier(callee).length > 1 ||
    project.isCalled(root) ||
    refersTo(root, declaration.receiver ?? '')
  )
}

/** `client` may stand for `AsyncClient`, and `fastify` for `FastifyInstance`. */
function refersTo(word: string, owner: string): boolean {
  if (normalized(word) === normalized(owner)) return true
  const words = splitIdentifier(owner).filter(
    (part) => !/^(instance|interface|base|impl|mixin|i)$/.test(part)
  )
  return (
    word.length > 2 && [words.join(''), words.at(-1)].includes(normalized(word))
  )
}
