import { LRUCache } from 'lru-cache'
import { once } from '../support/memo.js'

export type TokenCounter = (text: string) => number

/** Merging is quadratic in the length of a run without breaks. */
const SLICE_LENGTH = 2000
/** A conversation is counted again at every turn, and starts as it did before. */
const SLICES_REMEMBERED = 4000

/**
 * Counts with `cl100k_base`. Other models count differently, so whoever relies
 * on the figure adds a margin.
 */
export const loadTokenCounter = once(async (): Promise<TokenCounter> => {
  const { countTokens } = await import('gpt-tokenizer/encoding/cl100k_base')
  // Code may spell out `<|endoftext|>`, which is then plain text.
  const options = { disallowedSpecial: new Set<string>() }
  const counts = new LRUCache<string, number>({
    max: SLICES_REMEMBERED,
    // One wide character in a text slows the patterns on all of its slices, but not on copies.
    memoMethod: (slice) => countTokens(Buffer.from(slice).toString(), options)
  })
  return (text) => {
    let count = 0
    for (let start = 0; start < text.length; start += SLICE_LENGTH)
      count += counts.memo(text.slice(start, start + SLICE_LENGTH))
    return count
  }
})

/** The start of a text, within a number of tokens. */
export function clipToTokens(
  text: string,
  maxTokens: number,
  count: TokenCounter
): string {
  let kept = text
  for (let size = count(kept); size > Math.max(maxTokens, 0);) {
    const length = Math.floor((kept.length * maxTokens * 0.95) / size)
    kept = kept.slice(0, Math.max(length, 0)).replace(/[\uD800-\uDBFF]$/, '')
    size = count(kept)
  }
  return kept
}
