import type { TextEdit } from '../history/edits/read-edits.js'
import { isCode } from '../history/edits/substance.js'
import { groupBy } from '../support/collections.js'
import { oncePer } from '../support/memo.js'

/** A word or a sign of code. Layout, quotes and comments have none. */
export interface Token {
  text: string
  /** Its line's number in the file. */
  line: number
}

/** Some tokens of an edit, by their places among its removed or its added ones. */
export interface Places {
  edit: TextEdit
  places: number[]
}

const TOKEN = /[\p{L}\p{N}_]+|[^\s'"`;,]/gu
/** How many tokens in a row must be alike to be the same code: in one edit, and anywhere in a commit. */
const RUN = { near: 3, far: 8 }
/** A larger edit, such as one of a minified file, points to no culprit, and takes quadratic time. */
const MOST_TOKENS = 3000

function tokensOf(lines: readonly string[], start: number): Token[] {
  return lines.flatMap((code, at) =>
    isCode(code)
      ? (code.match(TOKEN) ?? []).map((text) => ({ text, line: start + at }))
      : []
  )
}

export const removedTokens = oncePer(({ removed, oldStart }: TextEdit) =>
  tokensOf(removed, oldStart)
)
export const addedTokens = oncePer(({ added, newStart }: TextEdit) =>
  tokensOf(added, newStart)
)

const placesByText = oncePer((tokens: readonly Token[]) =>
  groupBy(tokens.keys(), (at) => tokens[at]?.text)
)

/** Where `tokens[at]` stands in `others`, told by the longest run of neighbours that the two share. */
function counterpart(
  tokens: readonly Token[],
  at: number,
  others: readonly Token[],
  shortest: number
): number | null {
  let best: number | null = null
  let longest = Math.min(shortest, tokens.length) - 1
  for (const place of placesByText(others).get(tokens[at]?.text) ?? []) {
    const isAlike = (step: number): boolean =>
      Math.abs(step) <= RUN.far &&
      at + step in tokens &&
      tokens[at + step]?.text === others[place + step]?.text
    let [before, after] = [0, 0]
    while (isAlike(-before - 1)) before++
    while (isAlike(after + 1)) after++
    if (before + after + 1 > longest)
      [best, longest] = [place, before + after + 1]
  }
  return best
}

/** The places of the tokens that an edit takes out. If it only puts more in, of those on either side. */
export function placesChanged(edit: TextEdit): number[] {
  const [before, after] = [removedTokens(edit), addedTokens(edit)]
  if (before.length > MOST_TOKENS) return []
  const kept = before.map((_, at) => counterpart(before, at, after, RUN.near))
  const lost = [...kept.keys()].filter((at) => kept[at] === null)
  if (lost.length > 0) return lost
  return [...kept.keys()].filter(
    (at) =>
      (kept[at - 1] ?? -1) + 1 !== kept[at] ||
      (kept[at + 1] ?? after.length) - 1 !== kept[at]
  )
}

/** Where some added tokens stood before a commit. Null if any is its own. */
export function placesBefore(
  { edit, places }: Places,
  commit: readonly TextEdit[]
): Places | null {
  const tokens = addedTokens(edit)
  const within = (source: TextEdit, shortest: number): Places | null => {
    const found = places.flatMap(
      (at) => counterpart(tokens, at, removedTokens(source), shortest) ?? []
    )
    return found.length === places.length
      ? { edit: source, places: found }
      : null
  }
  const near = within(edit, RUN.near)
  if (near || tokens.length < RUN.far) return near
  // Most edits of a sweeping commit need not be split into tokens.
  const word = places.reduce((longest, at) => {
    const text = tokens[at]?.text ?? ''
    return text.length > longest.length ? text : longest
  }, '')
  for (const other of commit) {
    const far =
      other.removed.some((line) => line.includes(word)) &&
      within(other, RUN.far)
    if (far && !isStillThere(far)) return far
  }
  return null
}

/** Code that an edit keeps has not moved, though it may have been copied. */
function isStillThere({ edit, places }: Places): boolean {
  return places.every(
    (at) =>
      counterpart(removedTokens(edit), at, addedTokens(edit), RUN.far) !== null
  )
}
