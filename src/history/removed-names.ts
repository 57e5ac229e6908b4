import type { Commit } from './records.js'
import { unpackWordIds, WordTable } from './words.js'

export interface RemovedName {
  commit: Commit
  /** The file's path before the commit. */
  path: string
  oldBlob: Uint8Array
}

/** Gives a function that finds the changes, newest first, whose removed lines held every word of a name. */
export function indexRemovedNames(
  commits: readonly Commit[],
  wordHashes: Uint32Array
): (name: string) => RemovedName[] {
  const words = new WordTable(wordHashes)
  const byWord = Array.from(wordHashes, (): RemovedName[] => [])
  for (const commit of commits.toReversed().sort((a, b) => b.time - a.time)) {
    for (const { path, origins, removal } of commit.changes ?? []) {
      if (!removal) continue
      const { oldBlob } = removal
      const entry = { commit, path: origins[0]?.path ?? path, oldBlob }
      for (const id of unpackWordIds(removal.words)) byWord[id]?.push(entry)
    }
  }
  return (name) => {
    const [rarest = [], ...others] = words
      .idsIn(name)
      .map((id) => byWord[id ?? -1] ?? [])
      .sort((a, b) => a.length - b.length)
    return rarest.filter((entry) =>
      others.every((list) => list.includes(entry))
    )
  }
}
