import { setFlagsFromString } from 'node:v8'

/** Left alone, V8 lets garbage grow to several times the live heap, which a small runner cannot hold. */
export function collectGarbageEarly(): void {
  setFlagsFromString('--heap-growing-percent=20')
}
