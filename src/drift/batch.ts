import { setImmediate } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import { memoized } from '../support/memo.js'

type ReadAll<V> = (keys: string[]) => Promise<Map<string, V>>
type ReadOne<V> = (key: string) => Promise<V | undefined>

/** Gathers the keys that concurrent callers ask for, so that one git process reads them all. */
function gathered<V>(readAll: ReadAll<V>): ReadOne<V> {
  let waiting: string[] = []
  let round: Promise<Map<string, V>> | undefined
  return async (key) => {
    waiting.push(key)
    round ??= setImmediate().then(() => {
      const keys = waiting
      waiting = []
      round = undefined
      return readAll(keys)
    })
    return (await round).get(key)
  }
}

/** The same, and each key is read once. */
export function batched<V>(readAll: ReadAll<V>): ReadOne<V> {
  return memoized(gathered(readAll))
}

/** The same for large values, of which only the last few are kept. */
export function recentlyRead<V>(kept: number, readAll: ReadAll<V>): ReadOne<V> {
  const recent = new LRUCache<string, Promise<V | undefined>>({
    max: kept,
    memoMethod: gathered(readAll)
  })
  return (key) => recent.memo(key)
}
