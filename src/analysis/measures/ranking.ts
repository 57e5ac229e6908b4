import { topBy } from '../../support/ranking.js'

/** The rows of a ranked table. */
export const TABLE_LENGTH = 8

export function top<T>(items: Iterable<T>, scoreOf: (item: T) => number): T[] {
  return topBy([...items], TABLE_LENGTH, scoreOf)
}
