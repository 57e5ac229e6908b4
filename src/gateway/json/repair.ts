import { uniqueBy } from '../../support/collections.js'
import { isJsonObject, parseJson, type JsonObject } from '../../support/json.js'

const FENCED_BLOCK = /^[ \t]*`{3,}[ \t]*\w*[ \t]*\r?\n([^]*?)`{3,}[ \t]*\r?$/gm
const OUTER_FENCE = /^`{3,}[ \t]*\w*|(?<!`)`{3,}$/g
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],:]|[^\s"{}[\],:]+/gs
const OPENING = /\{\s*"/
const CLOSERS: Record<string, string> = { '{': '}', '[': ']' }

/**
 * Reads the one valid JSON object in a model's answer, or gives null. It mends
 * fences, commas and stray closers. It never adds a closer or changes a value,
 * so an answer that was cut off stays unreadable.
 */
export function readJsonObject(
  answer: string,
  isValid: (value: JsonObject) => boolean = () => true
): JsonObject | null {
  const text = answer.trim()
  const whole = readBare(text.replace(OUTER_FENCE, '')) ?? readFenced(text)
  if (whole && isValid(whole)) return whole
  // Of two, either could be a draft or an example.
  const [only, other] = uniqueBy(
    objectsAmongProse(text).filter(isValid),
    (one) => JSON.stringify(one)
  )
  return only && !other ? only : null
}

function readBare(text: string): JsonObject | null {
  const value = parseJson(text) ?? parseJson(mend(text))
  return isJsonObject(value) ? value : null
}

function readFenced(text: string): JsonObject | null {
  if (text.match(/^[ \t]*```/gm)?.length !== 2) return null
  const [block] = text.matchAll(FENCED_BLOCK)
  return readBare(block?.[1] ?? '')
}

/** None at all if one is left open, or looks like a piece of something larger. */
function objectsAmongProse(text: string): JsonObject[] {
  const objects: JsonObject[] = []
  let rest = text
  for (
    let start = rest.search(OPENING);
    start >= 0;
    start = rest.search(OPENING)
  ) {
    const end = start + lengthOfObject(rest.slice(start))
    if (
      end === start ||
      /(\[|":)\s*$/.test(rest.slice(Math.max(0, start - 40), start)) ||
      /^\s*(,\s*"|[}\]])/.test(rest.slice(end))
    )
      return []
    const object = readBare(rest.slice(start, end))
    if (object) objects.push(object)
    rest = rest.slice(end)
  }
  return objects
}

function lengthOfObject(text: string): number {
  let depth = 0
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '{') depth++
    else if (token === '}' && --depth === 0) return index + 1
  }
  return 0
}

function mend(text: string): string {
  const kept: string[] = []
  const open: string[] = []
  let gapStart = 0
  let hasComma = false
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const closer = CLOSERS[token.charAt(0)]
    if (token === ',') {
      hasComma = true
      continue
    }
    if (token === '}' || token === ']') {
      if (open.at(-1) !== token) continue
      open.pop()
    } else if (token !== ':' && endsValue(kept.at(-1))) {
      // Two strings that touch are more likely one with unescaped quotes.
      const isApart =
        closer !== undefined || text.slice(gapStart, index).includes('\n')
      if (hasComma || isApart) kept.push(',')
    }
    if (closer) open.push(closer)
    kept.push(token)
    gapStart = index + token.length
    hasComma = false
  }
  return kept.join(' ')
}

function endsValue(token: string | undefined): boolean {
  return token !== undefined && !['{', '[', ':'].includes(token)
}
