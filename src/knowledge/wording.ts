import { append, sumBy, unique } from '../support/collections.js'
import { countNames, termsOfName } from '../support/identifiers.js'

export type Words = ReadonlySet<string>

const FILLER = new Set(
  `a an and are as at be because been but by can could do does for from has have if in
  into is it its may might must of on or our shall should so than that the their
  then there these this to use used uses using was we when which will with would you`.split(
    /\s+/
  )
)

/** The words that carry a text's meaning, without their endings. */
export function wordsOf(text: string): Words {
  return new Set(
    unique([...countNames(text).keys()].flatMap(termsOfName))
      .filter((term) => !FILLER.has(term))
      .map((term) =>
        term.replace(/(?<=...)(ying|ie[ds]|y|ing|ed|es|e|(?<!s)s)$/, '')
      )
  )
}

/** From 0 for no word in common to 1 for the same words. */
export function similarity(a: Words, b: Words): number {
  return (2 * shared(a, b).length) / (a.size + b.size || 1)
}

/** Texts seen so far, indexed by word so that thousands can be compared with thousands. */
export class Sayings {
  private readonly byWord = new Map<string, Words[]>()

  add(words: Words): void {
    for (const word of words) append(this.byWord, word, words)
  }

  oneLike(words: Words, least: number): Words | null {
    const counts = new Map<Words, number>()
    for (const word of words) {
      for (const other of this.byWord.get(word) ?? []) {
        const count = (counts.get(other) ?? 0) + 1
        if ((2 * count) / (words.size + other.size) >= least) return other
        counts.set(other, count)
      }
    }
    return null
  }
}

/** Scores each text against a query. Words that few of the texts have count most. */
export function relevanceTo(query: Words, texts: readonly Words[]): number[] {
  const matches = texts.map((words) => shared(words, query))
  const counts = new Map<string, number>()
  for (const word of matches.flat()) {
    counts.set(word, (counts.get(word) ?? 0) + 1)
  }
  const rarity = (word: string): number =>
    Math.log(1 + texts.length / (counts.get(word) ?? 1))
  // A long text matches by chance, so length counts against it.
  return matches.map(
    (words, at) => sumBy(words, rarity) / Math.log(10 + (texts[at]?.size ?? 0))
  )
}

function shared(a: Words, b: Words): string[] {
  return [...a].filter((word) => b.has(word))
}
