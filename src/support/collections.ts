/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(
  items: Iterable<T>,
  keyOf: (item: T) => K
): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) append(groups, keyOf(item), item)
  return groups
}

export function append<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)]
}

/** Keeps the first item of each key. */
export function uniqueBy<T>(
  items: Iterable<T>,
  keyOf: (item: T) => unknown
): T[] {
  return [...groupBy(items, keyOf).values()].flatMap((same) => same.slice(0, 1))
}

export function sumBy<T>(
  items: Iterable<T>,
  valueOf: (item: T) => number
): number {
  let sum = 0
  for (const item of items) sum += valueOf(item)
  return sum
}

/** The stretches of consecutive items that pass a test. */
export function runsOf<T>(
  items: readonly T[],
  passes: (item: T) => boolean
): T[][] {
  const runs: T[][] = [[]]
  for (const item of items) {
    if (passes(item)) runs.at(-1)?.push(item)
    else runs.push([])
  }
  return runs.filter((run) => run.length > 0)
}

export function batchesOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size)
  )
}

/** The first of each list, then the second of each, and so on. */
export function interleave<T>(lists: readonly (readonly T[])[]): T[] {
  return lists
    .flatMap((list) => list.map((item, rank) => ({ item, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}

/** How many items pass, in a list where all that do come first. */
export function countWhile<T>(
  items: readonly T[],
  passes: (item: T) => boolean
): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (passes(items[middle] as T)) low = middle + 1
    else high = middle
  }
  return low
}
