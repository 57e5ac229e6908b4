/** The items with the highest scores, best first. Ties keep their order, and null is out. */
export function topBy<T>(
  items: readonly T[],
  limit: number,
  scoreOf: (item: T) => number | null
): T[] {
  const best: { item: T; score: number }[] = []
  for (const item of items) {
    const score = scoreOf(item)
    if (score === null) continue
    const place = best.findLastIndex((other) => other.score >= score) + 1
    if (place >= limit) continue
    best.splice(place, 0, { item, score })
    if (best.length > limit) best.pop()
  }
  return best.map(({ item }) => item)
}
