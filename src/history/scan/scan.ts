import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import type { Git } from '../../git/git.js'
import type { Log } from '../../support/log.js'
import type { IdTable } from '../../support/packing.js'
import { packChanges } from '../ledger/packed-changes.js'
import type { FileEntry } from '../ledger/records.js'
import { changesOf, changesOfMerge } from './changes.js'
import { Differ, type Comparison } from './differ.js'
import { diffMerges } from './merge-diffs.js'
import { ScratchRepository } from './scratch-repository.js'

export interface ScanOptions {
  paths: IdTable<string>
  words: IdTable<number>
  isSource: (path: string) => boolean
  log: Log
}

export interface Scan {
  /** Packed, by commit hash. A commit that git could not read is absent. */
  changes: Map<string, Uint8Array>
  missing: string[]
}

/** More would print faster than one thread can parse. */
const MOST_PROCESSES = 4
/** A small batch is not worth a process, and a batch of merges waits in memory. */
const BATCH = { smallest: 200, largest: 2000 }

/** Diffs the given commits, on several cores. */
export async function scanCommits(
  git: Git,
  commits: readonly Comparison[],
  { paths, words, isSource, log }: ScanOptions
): Promise<Scan> {
  const changes = new Map<string, Uint8Array>()
  if (!commits[0]) return { changes, missing: [] }
  const scratch = await ScratchRepository.create(git, commits[0].hash)
  const differ = new Differ(scratch, commits)
  const record = (hash: string, found: FileEntry[]): void => {
    changes.set(hash, packChanges(found, paths))
    log.progress('Reading history', changes.size, commits.length)
  }
  const diffOrdinary = (batch: Comparison[]): Promise<void> =>
    differ.compare(
      batch,
      { flags: ['-U0', '-M'], wantsWords: isSource },
      ({ hash }, files) => record(hash, changesOf(files, words, differ.missing))
    )
  const diffMerged = (batch: Comparison[]): Promise<void> =>
    diffMerges(differ, batch, (hash, diff) =>
      record(hash, changesOfMerge(diff, words, differ.missing))
    )

  const processes = Math.min(availableParallelism(), MOST_PROCESSES)
  const limit = pLimit(processes)
  const merges = commits.filter(({ parents }) => parents.length > 1)
  const ordinary = commits.filter(({ parents }) => parents.length <= 1)
  try {
    await Promise.all([
      ...split(merges, processes).map((batch) => limit(diffMerged, batch)),
      ...split(ordinary, 2 * processes).map((batch) =>
        limit(diffOrdinary, batch)
      )
    ])
  } finally {
    limit.clearQueue()
    await scratch.remove()
  }
  return { changes, missing: [...differ.missing] }
}

/** Neighbours stay together, as they share the delta bases that git caches. */
function split<T>(items: readonly T[], parts: number): T[][] {
  const even = Math.ceil(items.length / parts)
  const size = Math.min(Math.max(even, BATCH.smallest), BATCH.largest)
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size)
  )
}
