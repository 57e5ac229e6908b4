/** The items with the highest scores, best first. Ties keep their order, and null is out. */
export function topBy<T>(
  items: readonly T[],
  limit: number,
  scoreOf: (item: T, index: number) => number | null
): T[] {
  const best: { item: T; score: number }[] = []
  for (const [index, item] of items.entries()) {
    const score = scoreOf(item, index)
    if (score === null) continue
    const place = best.findLastIndex((other) => other.score >= score) + 1
    if (place >= limit) continue
    best.splice(place, 0, { item, score })
    if (best.length > limit) best.pop()
  }
  return best.map(({ item }) => item)
}

/** Highest score first. Ties keep their order, so a ranking repeats. */
export function ranked<T>(
  items: Iterable<T>,
  scoreOf: (item: T, index: number) => number
): T[] {
  return [...items]
    .map((item, index) => ({ item, score: scoreOf(item, index) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item)
}
