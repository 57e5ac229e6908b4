import { setImmediate } from 'node:timers/promises'

/** Remembers the answer for each key. */
export function memoized<K, V>(compute: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>()
  return (key) => {
    if (!answers.has(key)) answers.set(key, compute(key))
    return answers.get(key) as V
  }
}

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
