import type { IndexedChunk } from '../catalog/indexed-file.js'
import { Postings } from '../catalog/postings.js'
import {
  countOf,
  hashTerm,
  isInLabel,
  TERM_HASH_MASK
} from '../catalog/terms.js'
import { sumBy } from '../support/collections.js'

const SATURATION = 1.2
const LENGTH_EFFECT = 0.6
/** A term in the path or the symbol counts as this many in the text. */
const LABEL_WEIGHT = 2

/** BM25 over split identifiers. */
export class Bm25 {
  private readonly postings: Postings
  private readonly lengthFactors: number[]
  private readonly weights = new Map<string, number>()

  constructor(chunks: readonly IndexedChunk[]) {
    const lists = chunks.map(({ terms }) => terms)
    this.postings = new Postings(lists, TERM_HASH_MASK)
    const average = sumBy(lists, ({ length }) => length) / lists.length || 1
    this.lengthFactors = lists.map(
      ({ length }) => 1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / average
    )
  }

  /** How much the terms tell together: the rarer, the more. */
  weightOf(terms: Iterable<string>): number {
    return sumBy(terms, (term) => this.weightOfTerm(term))
  }

  /** By chunk position. A chunk of average length with every term once scores 1. */
  scores(terms: ReadonlySet<string>): Float64Array {
    const scores = new Float64Array(this.lengthFactors.length)
    const whole = this.weightOf(terms)
    for (const term of terms) {
      const share = this.weightOfTerm(term) / whole
      this.postings.forEach(hashTerm(term), (position, entry) => {
        const count = countOf(entry) + (isInLabel(entry) ? LABEL_WEIGHT : 0)
        const damper = SATURATION * (this.lengthFactors[position] ?? 1)
        const gain = (count * (SATURATION + 1)) / (count + damper)
        scores[position] = (scores[position] ?? 0) + share * gain
      })
    }
    return scores
  }

  private weightOfTerm(term: string): number {
    let weight = this.weights.get(term)
    if (weight === undefined) {
      const total = this.lengthFactors.length
      // A word that no chunk has must not outweigh the rarest one that some do.
      const holders = Math.max(1, this.postings.count(hashTerm(term)))
      weight = Math.log(1 + (total - holders + 0.5) / (holders + 0.5))
      this.weights.set(term, weight)
    }
    return weight
  }
}
