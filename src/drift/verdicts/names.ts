import { splitIdentifier } from '../../syntax/identifiers.js'
import { languageOf } from '../../syntax/languages.js'
import { isTestPath } from '../../syntax/paths.js'
import type { Mention } from '../mentions/mention.js'
import { isPeripheral } from '../source/current-code.js'
import {
  isMemberAnywhere,
  lacksMember,
  lacksParameter,
  lineageOf,
  typesNamed
} from '../source/members.js'
import { gravesOf } from './graves.js'
import { tieOf, type Tie } from './ties.js'
import {
  certaintyIf,
  type Certainty,
  type Evidence,
  type Grave,
  type Verdict
} from './verdict.js'

/** Judges a symbol, a member, a parameter or a key. */
export async function judgeName(
  mention: Mention,
  evidence: Evidence
): Promise<Verdict | null> {
  if (
    mention.name.length < 3 ||
    evidence.old.removalsOf(mention.name).length === 0
  )
    return null
  const found = (await evidence.current.holds(mention.name))
    ? await judgeSurvivingWord(mention, evidence)
    : await judgeVanishedWord(mention, evidence)
  if (!found) return null
  const { grave, certainty } = found
  const isOption =
    grave.declaration.kind === 'parameter' ||
    grave.declaration.kind === 'literal'
  return {
    name: mention.name,
    kind: isOption ? 'option' : 'symbol',
    certainty,
    commit: grave.removal.commit,
    replacement: null,
    grave
  }
}

type Finding = { grave: Grave; certainty: Certainty } | null

async function judgeVanishedWord(
  mention: Mention,
  evidence: Evidence
): Promise<Finding> {
  const { name } = mention
  const { current, old } = evidence
  // A helper that moved into the tests is still there for a doc to name.
  if (current.catalog.structure.definitionsOf(name).length > 0) return null
  const graves = await gravesOf(name, old.removalsOf(name))
  if (graves.length === 0) return null
  const project = await evidence.project()
  const tied = graves.map((grave) => ({
    grave,
    tie: tieOf(mention, grave, project)
  }))
  const best =
    tied.find(({ tie }) => tie === 'direct') ??
    tied.find(({ tie }) => tie === 'context') ??
    tied[0]
  if (!best || !isWorthReporting(mention, best.grave, best.tie)) return null
  if (await current.holdsUnindexed(name)) return null
  const { grave, tie } = best
  return {
    grave,
    certainty: certaintyIf(
      isSurelyMeant(mention, grave, tie) && !(await mayLiveOn(grave, evidence))
    )
  }
}

/** The word is still in use, so only the owner can tell whether this one is gone. */
async function judgeSurvivingWord(
  mention: Mention,
  evidence: Evidence
): Promise<Finding> {
  const { name, form, qualifier, isLocal } = mention
  const { current, old } = evidence
  if (isLocal || (form !== 'member' && form !== 'argument')) return null
  const owner =
    form === 'argument' ? qualifier : receiverType(mention, evidence)
  const isLost =
    owner !== null &&
    (await (form === 'member' ? lacksMember : lacksParameter)(
      current,
      owner,
      name
    ))
  if (
    !isLost &&
    (form === 'argument' || (await isMemberAnywhere(current, name)))
  )
    return null

  const homes = new Set(
    [...current.definitionsOf(owner ?? ''), ...old.removalsOf(owner ?? '')].map(
      ({ path }) => path
    )
  )
  const removals = old
    .removalsOf(name)
    .filter(({ path }) => !isLost || homes.has(path))
  const kind = form === 'argument' ? 'parameter' : 'member'
  const grave = (await gravesOf(name, removals)).find(
    ({ declaration }) =>
      declaration.isPublic &&
      declaration.kind === kind &&
      (!isLost || declaration.owner === owner)
  )
  if (!grave || isPeripheral(grave.removal.path)) return null
  const tie = tieOf(mention, grave, await evidence.project())
  if (tie === 'foreign' || (!isLost && (await current.holdsUnindexed(name))))
    return null
  return {
    grave,
    certainty: certaintyIf(isLost && isSurelyMeant(mention, grave, tie))
  }
}

/** The type of `Client.send` or `client.send`, or of `.send` under a heading about it. */
function receiverType(
  { qualifier, topics, setting }: Mention,
  { current }: Evidence
): string | null {
  const candidates = qualifier
    ? [
        qualifier,
        splitIdentifier(qualifier)
          .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
          .join('')
      ]
    : setting === 'listing'
      ? []
      : topics.flatMap((words) => (words.length === 1 ? words : []))
  return candidates.find((type) => typesNamed(current, type).length > 0) ?? null
}

function isCompound(name: string): boolean {
  return splitIdentifier(name).length > 1
}

/** Leaves out what is another project's, the reader's, or just a word. */
function isWorthReporting(
  mention: Mention,
  { declaration, removal }: Grave,
  tie: Tie
): boolean {
  const { name, setting, isLocal, isCall, doc } = mention
  const isOffered = declaration.isPublic && !isPeripheral(removal.path)
  if (tie === 'foreign') return false
  if (
    isPeripheral(removal.path) &&
    setting === 'listing' &&
    !isBeside(doc, removal.path)
  )
    return false
  if (
    isLocal &&
    (!isCompound(name) ||
      declaration.kind === 'literal' ||
      declaration.kind === 'parameter')
  )
    return false
  if (isCompound(name))
    return setting !== 'prose' || isOffered || /^[a-z]|_/.test(name)
  if (tie === 'direct') return true
  return setting !== 'listing' && setting !== 'prose' && (isOffered || isCall)
}

function isBeside(doc: string, path: string): boolean {
  return (
    doc.includes('/') && path.startsWith(doc.slice(0, doc.lastIndexOf('/') + 1))
  )
}

/** Whether the doc can mean nothing but this public declaration. */
function isSurelyMeant(
  mention: Mention,
  { declaration, removal }: Grave,
  tie: Tie
): boolean {
  const { name, setting, form, isLocal } = mention
  if (!declaration.isPublic || isPeripheral(removal.path) || isLocal)
    return false
  // Products are spelled like classes: WebSocket, PostgreSQL.
  if (setting === 'prose' && /^[A-Z][^_]*$/.test(name) && tie !== 'direct')
    return false
  if (tie === 'direct') return true
  if (tie === 'unknown' || !isCompound(name)) return false
  if (declaration.kind === 'symbol') return form !== 'argument'
  if (declaration.kind === 'member' && /^[A-Z\d]+(_[A-Z\d]+){2,}$/.test(name))
    return true
  return tie === 'context'
}

/** Signs that a name works though the source no longer spells it. */
async function mayLiveOn(
  { declaration, removal }: Grave,
  { current, old }: Evidence
): Promise<boolean> {
  const { name, owner, kind } = declaration
  if (kind === 'member' && owner && (await lineageOf(current, owner)).isOpen)
    return true

  // Lombok and its kin make accessors from fields.
  const property = /^(?:get|set|is|with)([A-Z])(\w+)/.exec(name)
  if (property && languageOf(removal.path) === 'java') {
    const field = `${property[1]?.toLowerCase() ?? ''}${property[2] ?? ''}`
    if (
      current
        .definitionsOf(field)
        .some(
          (definition) =>
            definition.owner === owner && definition.kind === 'member'
        )
    )
      return true
  }

  // Code that went on using it after its declaration left got it from a dependency.
  const later = old
    .removalsOf(name)
    .filter(({ commit }) => commit.time > removal.commit.time)
  const tests = current
    .pathsWith(name)
    .filter(
      (path) =>
        isTestPath(path) &&
        (current.catalog.timeline.commits(path)?.[0]?.time ?? 0) >
          removal.commit.time
    )
  const users = await Promise.all([
    ...later.slice(0, 4).map((use) => use.before()),
    ...tests.slice(0, 4).map(current.read)
  ])
  return users.some((file) => file?.holds(name) && !file.literal(name))
}
