import type { Catalog } from '../../catalog/catalog.js'
import { readCommits } from '../../git/commits.js'
import { redact } from '../../secrets/secrets.js'
import { batchesOf } from '../../support/collections.js'
import { memoized, oncePer } from '../../support/memo.js'
import { batched } from '../batch.js'
import { factsOf } from '../checks/flaw.js'
import type { Mention } from '../mentions/mention.js'
import { callsForTheEndOf } from '../past.js'
import { oldCodeInHistory, type OldCode } from '../source/old-code.js'
import { judgeFlag } from './flags.js'
import { formerDeclarationsOf } from './former-declarations.js'
import { judgeName } from './names.js'
import { judgePath } from './paths.js'
import { successorOf } from './successor.js'
import type { Evidence, FormerDeclaration, Loss } from './loss.js'

export interface DeadMention extends Loss {
  mention: Mention
}

/** Gives the mentions of things that the old code had and today's lacks. */
export type DeadFinder = (
  mentions: readonly Mention[]
) => Promise<DeadMention[]>

/** Some hold old versions of several files in memory. */
const MENTIONS_AT_ONCE = 500

const JUDGES = {
  name: judgeName,
  member: judgeName,
  argument: judgeName,
  flag: judgeFlag,
  path: judgePath
}

/** Against all of a catalog's history. What it learns serves every later question. */
export const deadFinderOf = oncePer((catalog: Catalog) =>
  deadFinder(catalog, oldCodeInHistory(catalog))
)

export function deadFinder(catalog: Catalog, old: OldCode): DeadFinder {
  const evidence: Evidence = {
    ...factsOf(catalog),
    old,
    formerDeclarationsOf: memoized((name) =>
      formerDeclarationsOf(name, old.removalsOf(name))
    ),
    messageOf: batched(async (hashes) => {
      const commits = await readCommits(catalog.snapshot.git, hashes)
      return new Map(commits.map((commit) => [commit.hash, commit]))
    })
  }
  const successorOfFormer = oncePer((former: FormerDeclaration) =>
    successorOf(former, evidence.current)
  )
  const judge = async (mention: Mention): Promise<DeadMention[]> => {
    const loss = await JUDGES[mention.form](mention, evidence)
    // A string that left the source and stayed in a doc may be a credential.
    if (!loss || (await redact(loss.name)) !== loss.name) return []
    const { former } = loss
    const replacement = former
      ? await successorOfFormer(former)
      : loss.replacement
    // A text with both the old name and the new is about the change itself.
    const namesBoth =
      replacement !== null &&
      mention.surroundings.split(/[^\w/-]+/).includes(replacement)
    const certainty =
      mention.isHedged ||
      namesBoth ||
      callsForTheEndOf(mention.name, mention.surroundings)
        ? 'possible'
        : loss.certainty
    return [{ ...loss, mention, replacement, certainty }]
  }
  return async (mentions) => {
    const dead: DeadMention[] = []
    for (const batch of batchesOf(mentions, MENTIONS_AT_ONCE))
      dead.push(...(await Promise.all(batch.map(judge))).flat())
    return dead
  }
}
