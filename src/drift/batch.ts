import { setImmediate } from 'node:timers/promises'
import { memoized } from '../support/memo.js'

/** Gathers the keys that concurrent callers ask for, so that one git process reads them all. */
export function batched<V>(
  readAll: (keys: string[]) => Promise<Map<string, V>>
): (key: string) => Promise<V | undefined> {
  let waiting: string[] = []
  let round: Promise<Map<string, V>> | undefined
  return memoized(async (key) => {
    waiting.push(key)
    round ??= setImmediate().then(() => {
      const keys = waiting
      waiting = []
      round = undefined
      return readAll(keys)
    })
    return (await round).get(key)
  })
}
