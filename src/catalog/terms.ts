import { identifiersIn, termsOf } from '../syntax/identifiers.js'

// The index keeps hashes of words, never the words: a cache is widely readable.
// A term is one 32-bit entry: 28 bits of hash, one bit for standing in the
// chunk's path or symbol, and three for its count in the text.
const IN_LABEL = 0b1000
const COUNT = 0b0111
export const TERM_HASH_MASK = ~(IN_LABEL | COUNT)

const SHORTEST_STEM = 3

/** FNV-1a, with a final mix so that every bit is usable. */
export function hashWord(word: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < word.length; at++) {
    hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193)
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  return hash ^ (hash >>> 13)
}

export function hashTerm(term: string): number {
  return hashWord(stemOf(term)) & TERM_HASH_MASK
}

/** Just enough English that "parsing entries" finds `parseEntry`. */
function stemOf(word: string): string {
  const cut = (text: string, ending: string): string | null =>
    text.length >= SHORTEST_STEM + ending.length && text.endsWith(ending)
      ? text.slice(0, -ending.length)
      : null
  const isPlural = !word.endsWith('ss') && !word.endsWith('us')
  const one = (isPlural ? cut(word, 's') : null) ?? word
  const stem = cut(one, 'ing') ?? cut(one, 'ed') ?? cut(one, 'e') ?? one
  return cut(stem, 'y') ?? cut(stem, 'i') ?? stem
}

export function packTerms(text: string, label = ''): Int32Array {
  const entries = new Map<number, number>()
  for (const term of termsOf(text)) {
    const hash = hashTerm(term)
    const entry = entries.get(hash) ?? hash
    if (countOf(entry) < COUNT) entries.set(hash, entry + 1)
  }
  for (const hash of termsOf(label).map(hashTerm)) {
    entries.set(hash, (entries.get(hash) ?? hash) | IN_LABEL)
  }
  return new Int32Array([...entries.values()])
}

export function packIdentifiers(text: string): Int32Array {
  return new Int32Array([...new Set(identifiersIn(text).map(hashWord))])
}

export function countOf(entry: number): number {
  return entry & COUNT
}

export function isInLabel(entry: number): boolean {
  return (entry & IN_LABEL) !== 0
}
