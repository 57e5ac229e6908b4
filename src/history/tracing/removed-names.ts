import { IdTable } from '../../support/packing.js'
import type { ChangeIndex } from '../ledger/change-index.js'
import type { Commit } from '../ledger/records.js'
import { gatherWords } from '../ledger/words.js'

export interface RemovedName {
  commit: Commit
  /** The file's path before the commit. */
  path: string
  oldBlob: Uint8Array
}

/** Gives a function that finds the changes, newest first, whose removed lines held every word of a name. */
export function indexRemovedNames(
  index: ChangeIndex,
  wordHashes: Int32Array
): (name: string) => RemovedName[] {
  const changesWith = changesByWord(index, wordHashes.length)
  const wordIds = new IdTable(wordHashes)
  return (name) => {
    const words = new Set<number>()
    gatherWords(words, Buffer.from(name))
    const [rarest = [], ...others] = [...words]
      .map((hash) => changesWith(wordIds.idOf(hash)))
      .sort((a, b) => a.length - b.length)
    return Array.from(rarest)
      .filter((number) => others.every((list) => list.includes(number)))
      .map(index.versionWith)
      .flatMap(({ commit, change: { path, origins, removal } }) =>
        removal
          ? { commit, path: origins[0]?.path ?? path, oldBlob: removal.oldBlob }
          : []
      )
      .sort(
        ({ commit: a }, { commit: b }) => b.time - a.time || b.order - a.order
      )
  }
}

/** A counting sort into one array: a list for each word would take ten times the room. */
function changesByWord(
  index: ChangeIndex,
  wordCount: number
): (wordId: number) => Int32Array {
  const starts = new Int32Array(wordCount + 1)
  index.forEachRemovedWord((id) => {
    starts[id + 1] = (starts[id + 1] ?? 0) + 1
  })
  for (let id = 1; id <= wordCount; id++)
    starts[id] = (starts[id] ?? 0) + (starts[id - 1] ?? 0)
  const sorted = new Int32Array(starts[wordCount] ?? 0)
  const cursors = starts.slice()
  index.forEachRemovedWord((id, change) => {
    const slot = cursors[id] ?? 0
    sorted[slot] = change
    cursors[id] = slot + 1
  })
  return (id) => sorted.subarray(starts[id] ?? 0, starts[id + 1] ?? 0)
}
