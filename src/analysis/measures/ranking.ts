import { topBy } from '../../support/ranking.js'

/** The rows of a ranked table. */
export const TABLE_LENGTH = 8

/** Highest score first. Ties keep their order, so a ranking repeats. */
export function ranked<T>(
  items: Iterable<T>,
  scoreOf: (item: T) => number
): T[] {
  return [...items]
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item)
}

export function top<T>(items: Iterable<T>, scoreOf: (item: T) => number): T[] {
  return topBy([...items], TABLE_LENGTH, scoreOf)
}
