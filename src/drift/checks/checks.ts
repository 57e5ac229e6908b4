import pLimit from 'p-limit'
import type { Catalog } from '../../catalog/catalog.js'
import { redact } from '../../secrets/secrets.js'
import { memoized } from '../../support/memo.js'
import type { Page } from '../page.js'
import type { Certainty } from '../losses/loss.js'
import { checkSubcommands, checkTargets } from './commands.js'
import { checkExamples } from './examples.js'
import { factsOf, type Check, type Flaw, type Trace } from './flaw.js'
import { checkAnchors, checkLinks } from './links.js'
import { checkCommandPaths, checkTrees } from './paths.js'
import { checkSettings } from './settings.js'
import { checkTerraform } from './terraform.js'

const CHECKS: Check[] = [
  checkLinks,
  checkAnchors,
  checkTrees,
  checkCommandPaths,
  checkTargets,
  checkSubcommands,
  checkExamples,
  checkSettings,
  checkTerraform
]

const CONCURRENT_SEARCHES = 4

export interface DatedFlaw extends Flaw {
  path: string
  certainty: Certainty
  /** Null where the thing never existed, or history cannot tell. */
  removedIn: string | null
  replacement: string | null
}

/** Checks docs against the code as it is, and lets history say since when each claim has been wrong. */
export async function checkDocs(
  catalog: Catalog,
  pages: readonly Page[],
  isWanted: (path: string, line: number) => boolean = () => true
): Promise<DatedFlaw[]> {
  const facts = factsOf(catalog)
  const inTurn = pLimit(CONCURRENT_SEARCHES)
  const lastChangeOf = memoized((key: string) => {
    const args = ['log', '-1', '--format=%H', ...key.split('\0')]
    return inTurn(() =>
      catalog.snapshot.git.attempt(args, {
        env: { GIT_LITERAL_PATHSPECS: '0' }
      })
    )
  })
  const removalOf = async ({
    text,
    pattern,
    paths
  }: Trace): Promise<string | null> => {
    const search = pattern ? ['--pickaxe-regex', `-S${pattern}`] : [`-S${text}`]
    const args = [...search, catalog.snapshot.commit, '--', ...paths]
    return (await lastChangeOf(args.join('\0'))) || null
  }
  const dated = async (path: string, flaw: Flaw): Promise<DatedFlaw[]> => {
    const { missingPath, trace, ifNeverHere = 'proven', name } = flaw
    const fate =
      missingPath === undefined ? null : catalog.timeline.pathFate(missingPath)
    const removedIn =
      fate?.commit.hash ?? (trace ? await removalOf(trace) : null)
    const replacement =
      fate?.renamedTo && facts.tree.isFile(fate.renamedTo)
        ? fate.renamedTo
        : null
    const certainty = removedIn ? 'proven' : ifNeverHere
    return certainty === 'nothing' || (await redact(name)) !== name
      ? []
      : [{ ...flaw, path, certainty, removedIn, replacement }]
  }
  const all = pages
    .filter(({ isRecord }) => !isRecord)
    .flatMap((page) =>
      CHECKS.map(async (check) => {
        const flaws = (await check(page, facts))
          .filter(({ line }) => isWanted(page.path, line))
          .filter(({ line, name }) => !page.isIgnored(line, name))
          .map((flaw) => dated(page.path, flaw))
        return (await Promise.all(flaws)).flat()
      })
    )
  return (await Promise.all(all)).flat()
}
