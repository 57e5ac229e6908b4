import { getHeapStatistics, setFlagsFromString } from 'node:v8'

/** Below this, garbage is too little to be worth the time that early collection takes. */
const LARGE_HEAP_BYTES = 120 * 2 ** 20
const CHECK_EVERY_MS = 50

/** Left alone, V8 lets garbage grow to several times the live heap, which a small runner cannot hold. */
export function collectGarbageEarly(): void {
  const watch = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP_BYTES) return
    setFlagsFromString('--heap-growing-percent=20')
    clearInterval(watch)
  }, CHECK_EVERY_MS).unref()
}
