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
  private readonly starts = new Int32Array(BUCKETS + 1)
  /** Each entry beside the position of its list, bucket after bucket. */
  private readonly pairs: Int32Array

  constructor(
    lists: readonly Int32Array[],
    /** The bits of an entry that are its hash. */
    private readonly mask = ~0
  ) {
    const { starts } = this
    for (const list of lists) tally(list, starts)
    for (let bucket = 1; bucket <= BUCKETS; bucket++) {
      starts[bucket] = (starts[bucket] ?? 0) + (starts[bucket - 1] ?? 0)
    }
    this.pairs = new Int32Array(2 * (starts[BUCKETS] ?? 0))
    const cursors = starts.slice()
    lists.forEach((list, owner) => distribute(list, owner, cursors, this.pairs))
  }

  /** Visits the positions of the lists that hold the hash, in order. */
  forEach(hash: number, visit: (owner: number, entry: number) => void): void {
    const bucket = bucketOf(hash)
    const end = this.starts[bucket + 1] ?? 0
    for (let at = this.starts[bucket] ?? 0; at < end; at++) {
      const entry = this.pairs[2 * at] ?? 0
      if ((entry & this.mask) === hash)
        visit(this.pairs[2 * at + 1] ?? 0, entry)
    }
  }

  count(hash: number): number {
    let count = 0
    this.forEach(hash, () => count++)
    return count
  }
}

function tally(list: Int32Array, starts: Int32Array): void {
  for (let at = 0; at < list.length; at++) {
    const next = bucketOf(list[at] ?? 0) + 1
    starts[next] = (starts[next] ?? 0) + 1
  }
}

function distribute(
  list: Int32Array,
  owner: number,
  cursors: Int32Array,
  pairs: Int32Array
): void {
  for (let at = 0; at < list.length; at++) {
    const entry = list[at] ?? 0
    const slot = cursors[bucketOf(entry)] ?? 0
    cursors[bucketOf(entry)] = slot + 1
    pairs[2 * slot] = entry
    pairs[2 * slot + 1] = owner
  }
}
