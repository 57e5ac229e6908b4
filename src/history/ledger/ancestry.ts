import { unpackChanges } from './packed-changes.js'
import type { Commit, Entry, FileEntry, Ledger } from './records.js'

/**
 * A commit and its ancestors, each after its parents, mapped to the merge that
 * brought it in (null on the main line). The order depends on the graph alone.
 */
export function ancestryOf(tip: Entry | undefined): Map<Entry, Entry | null> {
  const mergedBy = new Map<Entry, Entry | null>()
  const stack: { entry: Entry; merge: Entry | null; next: number }[] = []
  if (tip) stack.push({ entry: tip, merge: null, next: 0 })
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const { entry, merge } = top
    const index = top.next++
    const parent = entry.parents[index]
    if (index === entry.parents.length) {
      mergedBy.set(entry, merge)
      stack.pop()
    } else if (parent && !mergedBy.has(parent)) {
      stack.push({ entry: parent, merge: index > 0 ? entry : merge, next: 0 })
    }
  }
  return mergedBy
}

/** A commit and its ancestors, in order. None if the ledger lacks it. */
export function commitsUpTo({ entries, paths }: Ledger, tip: string): Commit[] {
  const commits = new Map<Entry | null, Commit>()
  const ancestry = ancestryOf(entries.findLast(({ hash }) => hash === tip))
  for (const [entry, mergedBy] of ancestry) {
    const parents = entry.parents.map((parent) => commits.get(parent) ?? null)
    commits.set(
      entry,
      new PlacedEntry(entry, parents, commits.size, mergedBy, paths)
    )
  }
  return [...commits.values()]
}

class PlacedEntry implements Commit {
  readonly hash
  readonly time
  readonly name
  readonly email
  readonly intent
  readonly taskIds
  readonly packedChanges

  constructor(
    entry: Entry,
    readonly parents: (Commit | null)[],
    readonly order: number,
    readonly mergedBy: Entry | null,
    private readonly paths: readonly string[]
  ) {
    this.hash = entry.hash
    this.time = entry.time
    this.name = entry.name
    this.email = entry.email
    this.intent = entry.intent
    this.taskIds = entry.taskIds
    this.packedChanges = entry.changes
  }

  get changes(): FileEntry[] | null {
    return this.packedChanges && unpackChanges(this.packedChanges, this.paths)
  }
}

/** The latest commit that both descend from. */
export function commonAncestor(a: Commit, b: Commit): Commit | null {
  const [ofA, ofB] = [new Set([a]), new Set([b])]
  while (ofA.size > 0 && ofB.size > 0) {
    const latest = [...ofA, ...ofB].reduce((x, y) =>
      y.order > x.order ? y : x
    )
    if (ofA.has(latest) && ofB.has(latest)) return latest
    const side = ofA.has(latest) ? ofA : ofB
    side.delete(latest)
    for (const parent of latest.parents) if (parent) side.add(parent)
  }
  return null
}
