const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g
const STRING_OR_TRAILING_COMMA = /("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[\]}])/g

/** A JSON object that may have comments and trailing commas. Anything else reads as empty. */
export function parseLooseJson(text: string): Record<string, unknown> {
  try {
    const json = text
      .replace(STRING_OR_COMMENT, '$1')
      .replace(STRING_OR_TRAILING_COMMA, '$1')
    return recordOf(JSON.parse(json))
  } catch {
    return {}
  }
}

/** The value if it is an object with keys, else an empty one. */
export function recordOf(value: unknown): Record<string, unknown> {
  const isRecord = typeof value === 'object' && value && !Array.isArray(value)
  return isRecord ? (value as Record<string, unknown>) : {}
}

/** Every string in a value, at any depth, in order. */
export function stringsIn(value: unknown, depth = 8): string[] {
  if (typeof value === 'string') return [value]
  if (typeof value !== 'object' || !value || depth === 0) return []
  return Object.values(value).flatMap((inner) => stringsIn(inner, depth - 1))
}
