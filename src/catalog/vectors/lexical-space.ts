import { oncePer } from '../../support/memo.js'
import type { IndexedChunk } from '../indexed-file.js'
import { countOf, packTerms } from '../terms.js'
import type { VectorSpace } from './space.js'
import { normalize } from './vector.js'

const DIMENSION = 256
const VECTORS_PER_SLAB = 256

let slab = new Float32Array()
let slabUsed = 0

/** Hashed terms. They are quicker to work out again than to store. */
export const lexicalSpace: VectorSpace = {
  identity: 'lexical',
  dimension: DIMENSION,
  isLexical: true,
  has: () => true,
  vectorOf: oncePer(({ terms }: IndexedChunk) => lexicalVector(terms)),
  embedQuery: (query) => Promise.resolve(lexicalVector(packTerms(query))),
  fill(_, chunks, { known }) {
    const embedded = new Set(chunks.keys())
    for (const { key } of known) embedded.delete(key)
    return Promise.resolve({ embedded, refusal: null })
  }
}

// Terms are not weighed by rarity: a vector must depend on its text alone.
function lexicalVector(terms: Int32Array): Float32Array {
  const vector = blankVector()
  for (let at = 0; at < terms.length; at++) {
    const entry = terms[at] ?? 0
    const weight = Math.sqrt(countOf(entry))
    const axis = (entry >>> 8) % DIMENSION
    // With a sign, terms that share an axis cancel as often as they add.
    vector[axis] = (vector[axis] ?? 0) + (entry < 0 ? -weight : weight)
  }
  // A text without words would otherwise lie near every other.
  if (vector.every((value) => value === 0)) vector[0] = 1
  return normalize(vector)
}

/** A buffer for each vector would cost more to allocate and collect than to fill. */
function blankVector(): Float32Array {
  if (slabUsed === slab.length) {
    slab = new Float32Array(VECTORS_PER_SLAB * DIMENSION)
    slabUsed = 0
  }
  return slab.subarray(slabUsed, (slabUsed += DIMENSION))
}
