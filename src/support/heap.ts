import { getHeapStatistics, setFlagsFromString } from 'node:v8'

/** Below this, garbage is too little to be worth the time that early collection takes. */
const LARGE_BYTES = 100 * 2 ** 20
const CHECK_EVERY_MS = 20

/** Left alone, V8 lets garbage grow to several times the live heap, which a small runner cannot hold. */
export function collectGarbageEarly(): void {
  const watch = setInterval(() => {
    const { used_heap_size: heap, external_memory: buffers } =
      getHeapStatistics()
    if (heap + buffers < LARGE_BYTES) return
    setFlagsFromString('--heap-growing-percent=15')
    clearInterval(watch)
  }, CHECK_EVERY_MS).unref()
}
