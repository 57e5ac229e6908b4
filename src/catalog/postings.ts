/** Enough that a bucket holds few words, and few enough to stay in the CPU's cache. */
const BUCKET_BITS = 14
const BUCKETS = 1 << BUCKET_BITS

function bucketOf(entry: number): number {
  return entry >>> (32 - BUCKET_BITS)
}

/**
 * Finds the lists that hold a hash. A counting sort builds it so quickly that
 * storing it, and keeping it up to date, would gain nothing.
 */
export class Postings {
  private readonly starts = new Uint32Array(BUCKETS + 1)
  private readonly entries: Int32Array
  private readonly owners: Uint32Array

  constructor(
    lists: readonly Int32Array[],
    /** The bits of an entry that are its hash. */
    private readonly mask = ~0
  ) {
    const { starts } = this
    let total = 0
    for (const list of lists) {
      total += list.length
      for (let at = 0; at < list.length; at++) {
        const next = bucketOf(list[at] ?? 0) + 1
        starts[next] = (starts[next] ?? 0) + 1
      }
    }
    for (let bucket = 1; bucket <= BUCKETS; bucket++) {
      starts[bucket] = (starts[bucket] ?? 0) + (starts[bucket - 1] ?? 0)
    }
    const entries = (this.entries = new Int32Array(total))
    const owners = (this.owners = new Uint32Array(total))
    const cursors = starts.slice()
    lists.forEach((list, owner) => {
      for (let at = 0; at < list.length; at++) {
        const entry = list[at] ?? 0
        const slot = cursors[bucketOf(entry)] ?? 0
        cursors[bucketOf(entry)] = slot + 1
        entries[slot] = entry
        owners[slot] = owner
      }
    })
  }

  /** Visits the positions of the lists that hold the hash, in order. */
  forEach(hash: number, visit: (owner: number, entry: number) => void): void {
    const bucket = bucketOf(hash)
    const end = this.starts[bucket + 1] ?? 0
    for (let at = this.starts[bucket] ?? 0; at < end; at++) {
      const entry = this.entries[at] ?? 0
      if ((entry & this.mask) === hash) visit(this.owners[at] ?? 0, entry)
    }
  }

  count(hash: number): number {
    let count = 0
    this.forEach(hash, () => count++)
    return count
  }
}
