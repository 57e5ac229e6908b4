import { GitError, type Git } from '../git/git.js'
import type { Log } from '../support/log.js'
import { ancestryOf } from './ancestry.js'
import { listCommits, shallowEdge } from './commit-list.js'
import { describeGaps, gapsMayHaveClosed } from './gaps.js'
import type { Commit, Ledger } from './records.js'
import { scanCommits } from './scan.js'
import { WordTable } from './words.js'

export { decodeLedger, encodeLedger, LEDGER_VERSION } from './ledger-format.js'
export type { Ledger }

export interface LedgerOptions {
  /** An ISO date. Older commits are not scanned. */
  since?: string
  /** Whether the words on a file's removed lines are worth remembering. */
  isSource: (path: string) => boolean
  log: Log
}

export interface LedgerUpdate {
  /** The previous ledger itself, if nothing changed. */
  ledger: Ledger
  commitsScanned: number
}

/** Brings a ledger to any commit, scanning only the commits that it lacks. */
export async function updateLedger(
  git: Git,
  previous: Ledger | null,
  commit: string,
  options: LedgerOptions
): Promise<LedgerUpdate> {
  const since = options.since ?? null
  const words = new Uint32Array()
  const empty: Ledger = { tip: '', since, commits: [], words, missing: [] }
  try {
    const base =
      previous?.since === since && !(await gapsMayHaveClosed(git, previous))
        ? previous
        : empty
    const update =
      base.tip === commit
        ? { ledger: base, commitsScanned: 0 }
        : await extend(git, base, commit, options)
    for (const gap of describeGaps(update.ledger)) options.log.warn(gap)
    return update
  } catch (error) {
    if (!(error instanceof GitError)) throw error
    options.log.warn(
      `History is unknown, because ${error.message}. Run git fsck, or clone again.`
    )
    return { ledger: empty, commitsScanned: 0 }
  }
}

async function extend(
  git: Git,
  base: Ledger,
  tip: string,
  { isSource, log }: LedgerOptions
): Promise<LedgerUpdate> {
  const { since } = base
  const byHash = new Map(base.commits.map((commit) => [commit.hash, commit]))
  const known = base.commits.at(-1)?.hash ?? null
  const listed = (await listCommits(git, tip, { known, since })).filter(
    ({ hash }) => !byHash.has(hash)
  )
  const edge = await shallowEdge(git, listed)
  const words = new WordTable(base.words)
  const scan = await scanCommits(
    git,
    listed.filter(({ hash }) => !edge.has(hash)),
    { words, isSource, log }
  )

  const added = listed.map((entry) => {
    const changes = scan.changes.get(entry.hash) ?? null
    const commit: Commit = { ...entry, parents: [], changes }
    byHash.set(commit.hash, commit)
    return { commit, parents: entry.parents }
  })
  for (const { commit, parents } of added) {
    commit.parents = parents.map((hash) => byHash.get(hash) ?? null)
  }
  // Walking from the tip drops what a force-push or a branch switch left behind.
  const commits = [...ancestryOf(byHash.get(tip)).keys()]
  const missing = [...new Set([...base.missing, ...scan.missing])]
  return {
    ledger: { tip, since, commits, words: words.hashes, missing },
    commitsScanned: listed.length
  }
}
