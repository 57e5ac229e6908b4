import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import type { Git } from '../git/git.js'
import type { Log } from '../support/log.js'
import { Differ, type Comparison } from './differ.js'
import { packHunks } from './hunks.js'
import { diffMerges } from './merge-diffs.js'
import type { FilePatch } from './patch-reader.js'
import type { Change } from './records.js'
import { ScratchRepository } from './scratch-repository.js'
import type { WordTable } from './words.js'

export interface ScanOptions {
  words: WordTable
  isSource: (path: string) => boolean
  log: Log
}

export interface Scan {
  /** By commit hash. A commit that git could not read is absent. */
  changes: Map<string, Change[]>
  missing: string[]
}

/** One thread parses what about this many git processes print. */
const MOST_PROCESSES = 4
const SMALLEST_BATCH = 200

/** Diffs the given commits, on several cores. */
export async function scanCommits(
  git: Git,
  commits: readonly Comparison[],
  { words, isSource, log }: ScanOptions
): Promise<Scan> {
  const changes = new Map<string, Change[]>()
  if (!commits[0]) return { changes, missing: [] }
  const scratch = await ScratchRepository.create(git, commits[0].hash)
  const differ = new Differ(scratch, commits, isSource)
  const record = (hash: string, found: Change[]): void => {
    changes.set(hash, found)
    log.progress('Reading history', changes.size, commits.length)
  }
  const changesIn = (files: FilePatch[]): Change[] =>
    toChanges(files, words, differ.missing)
  const diffOrdinary = (batch: Comparison[]): Promise<void> =>
    differ.compare(batch, ['-U0', '-M'], ({ hash }, files) =>
      record(hash, changesIn(files))
    )
  const diffMerged = (batch: Comparison[]): Promise<void> =>
    diffMerges(differ, batch, (hash, taken, combined) =>
      record(hash, [...taken, ...changesIn(combined)])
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
  const size = Math.max(Math.ceil(items.length / parts), SMALLEST_BATCH)
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size)
  )
}

function toChanges(
  files: readonly FilePatch[],
  words: WordTable,
  missing: ReadonlySet<string>
): Change[] {
  const lacksBlob = ({ blob, parents }: FilePatch): boolean =>
    parents.some(
      (parent) =>
        parent.blob !== blob &&
        (missing.has(parent.blob) || missing.has(blob ?? ''))
    )
  // Without the deleted file's content, a rename of it looks like a new file.
  const mayHideRename = files.some((file) => !file.blob && lacksBlob(file))

  return files.map((file): Change => {
    const { path, parents, removedWords } = file
    const removal =
      removedWords?.size && parents[0] && !lacksBlob(file)
        ? {
            oldBlob: Buffer.from(parents[0].blob, 'hex'),
            words: words.pack(removedWords)
          }
        : null
    if (!file.blob) return { path, kind: 'deleted', origins: [], removal }
    if (lacksBlob(file) || (mayHideRename && !parents[0]?.path)) {
      return { path, kind: 'unreadable', origins: [], removal }
    }
    const origins = parents.map((parent, index) => ({
      parent: index,
      path: parent.path,
      hunks: file.isBinary ? null : packHunks(parent.edits)
    }))
    return { path, kind: 'written', origins, removal }
  })
}
