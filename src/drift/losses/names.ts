import type { Mention } from '../mentions/mention.js'
import {
  isMemberAnywhere,
  lacksMember,
  lacksParameter,
  typesNamed
} from '../source/members.js'
import { casingsOf } from '../source/spelling.js'
import { formerDeclarationsOf, isOffered } from './former-declarations.js'
import { wasHandedOver } from './handover.js'
import { mayLiveOn } from './may-live-on.js'
import { isMereWord, isSurelyMeant, isWorthReporting } from './meaning.js'
import { tieOf } from './ties.js'
import {
  certaintyIf,
  type Evidence,
  type FormerDeclaration,
  type Loss
} from './loss.js'

const MIN_NAME_LENGTH = 3

/** Judges a symbol, a member, a parameter or a key. */
export async function judgeName(
  mention: Mention,
  evidence: Evidence
): Promise<Loss | null> {
  const { name } = mention
  const { current, old } = evidence
  if (name.length < MIN_NAME_LENGTH || isMereWord(mention)) return null
  if (current.isCommon(name)) return judgeSurvivingWord(mention, evidence)
  if (old.removalsOf(name).length === 0) return null
  return (await current.holds(name))
    ? judgeSurvivingWord(mention, evidence)
    : judgeVanishedWord(mention, evidence)
}

async function judgeVanishedWord(
  mention: Mention,
  evidence: Evidence
): Promise<Loss | null> {
  const { name } = mention
  const { current } = evidence
  // A helper that moved into the tests is still there for a doc to name.
  if (current.catalog.structure.definitionsOf(name).length > 0) return null
  const formerDeclarations = await evidence.formerDeclarationsOf(name)
  if (formerDeclarations.length === 0) return null
  const project = await evidence.project()
  const tied = formerDeclarations.map((former) => ({
    former,
    tie: tieOf(mention, former, project)
  }))
  const best =
    tied.find(({ tie }) => tie === 'direct') ??
    tied.find(({ tie }) => tie === 'context') ??
    tied[0]
  if (!best || !isWorthReporting(mention, best.former, best.tie)) return null
  if (await current.holdsUnindexed(name)) return null
  const { former, tie } = best
  if (
    isSurelyMeant(mention, former, tie) &&
    !(await mayLiveOn(former, evidence)) &&
    !(await wasHandedOver(mention, former, evidence))
  )
    return lossOf(former, true)
  // It may have gone on working, as a string or in private, until its last trace went.
  const last = formerDeclarations.reduce(
    (a, b) => (b.removal.commit.time > a.removal.commit.time ? b : a),
    former
  )
  return lossOf(last, false)
}

/** The word is still in use, so only the owner can tell whether this one is gone. */
async function judgeSurvivingWord(
  mention: Mention,
  evidence: Evidence
): Promise<Loss | null> {
  const { name, form, qualifier, isLocal } = mention
  const { current } = evidence
  if (form === 'name' || isLocal) return null
  const isArgument = form === 'argument'
  const owner = isArgument ? qualifier : receiverType(mention, evidence)
  // A type that is guessed from a variable's name may be the wrong one.
  const isGuessed = qualifier !== null && qualifier !== owner
  if (isGuessed && current.definitionsOf(name).length > 0) return null
  const isLost =
    owner !== null &&
    (await (isArgument ? lacksParameter : lacksMember)(current, owner, name))
  if (!isLost && (isArgument || (await isMemberAnywhere(current, name))))
    return null

  const formerDeclarations = isLost
    ? await formerMembers(name, owner, evidence)
    : await evidence.formerDeclarationsOf(name)
  const kind = isArgument ? 'parameter' : 'member'
  const former = formerDeclarations.find(
    (candidate) => candidate.declaration.kind === kind && isOffered(candidate)
  )
  if (!former || namesModule(mention, evidence)) return null
  const tie = tieOf(mention, former, await evidence.project())
  if (tie === 'foreign' || (!isLost && (await current.holdsUnindexed(name))))
    return null
  return lossOf(former, isLost && isSurelyMeant(mention, former, tie))
}

/** `vault.keys` is the file `vault/keys.py`, whatever members a class `Vault` once had. */
function namesModule(
  { qualifier, name }: Mention,
  { tree }: Evidence
): boolean {
  const module = `/${qualifier ?? ''}/${name}/`
  return tree
    .filesUnder('')
    .some((path) => `/${path.replace(/\.\w+$/, '')}/`.includes(module))
}

async function formerMembers(
  name: string,
  owner: string,
  { current, old }: Evidence
): Promise<FormerDeclaration[]> {
  const homes = new Set(
    [...current.definitionsOf(owner), ...old.removalsOf(owner)].map(
      ({ path }) => path
    )
  )
  const formerDeclarations = await formerDeclarationsOf(
    name,
    old.removalsOf(name).filter(({ path }) => homes.has(path))
  )
  return formerDeclarations.filter(
    ({ declaration }) => declaration.owner === owner
  )
}

/** The type of `Client.send` or `client.send`, or of `.send` under a heading about it. */
function receiverType(
  { qualifier, topics }: Mention,
  { current }: Evidence
): string | null {
  const candidates =
    qualifier === null
      ? topics.flatMap((words) => (words.length === 1 ? words : []))
      : [qualifier, casingsOf(qualifier)[1]]
  return candidates.find((type) => typesNamed(current, type).length > 0) ?? null
}

function lossOf(former: FormerDeclaration, isProven: boolean): Loss {
  const { name, kind } = former.declaration
  return {
    name,
    kind: kind === 'parameter' || kind === 'literal' ? 'option' : 'symbol',
    certainty: certaintyIf(isProven),
    commit: former.removal.commit,
    replacement: null,
    former
  }
}
