import { z } from 'zod'
import { parseJson } from '../support/json.js'
import { SEVERITIES } from '../support/severity.js'
import { canonicalName } from './names.js'

// Each reader takes text from an input or flag, or a YAML value from the config
// file. Its error message completes the sentence "Use …".

const TRUTH: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false
}

function fromText<T extends z.ZodType>(
  read: (text: string) => unknown,
  schema: T
): z.ZodType<z.output<T>> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? read(value.trim()) : value),
    schema
  )
}

/** Accepts `100,000` and `100_000`; leaves anything ambiguous to be refused. */
function readNumber(text: string): unknown {
  const isNumber = /^(\d+|[1-9]\d{0,2}([,_]\d{3})+)(\.\d+)?$|^\.\d+$/.test(text)
  return isNumber ? Number(text.replace(/[,_]/g, '')) : text
}

export const text = fromText((value) => value, z.string('text'))

export const flag = fromText(
  (value) => TRUTH[value.toLowerCase()] ?? value,
  z.boolean('true or false')
)

export function choice<const T extends readonly string[]>(
  options: T
): z.ZodType<T[number]> {
  return fromText(
    (value) => value.toLowerCase(),
    z.enum(options, `one of ${options.join(', ')}`)
  )
}

export function wholeNumber(min: number, max?: number): z.ZodType<number> {
  const hint =
    max === undefined
      ? `a whole number, ${min} or more`
      : `a whole number from ${min} to ${max}`
  const atLeast = z.int(hint).min(min, hint)
  return fromText(readNumber, max ? atLeast.max(max, hint) : atLeast)
}

const DOLLARS_HINT = 'an amount in dollars, such as 0.50'
export const dollars = fromText(
  (value) => readNumber(value.replace(/^\$/, '')),
  z.number(DOLLARS_HINT).min(0, DOLLARS_HINT)
)

const DAYS_HINT = 'a number of days, such as 365, or all'
export const daysOrAll = fromText(
  (value) => readNumber(value.toLowerCase().replace(/\s*d(ays?)?$/, '')),
  z.union([z.int().min(1, DAYS_HINT), z.literal('all')], DAYS_HINT)
)

export const date = fromText(
  (value) => value,
  z.union(
    [z.iso.date(), z.iso.datetime({ offset: true })],
    'a date as year-month-day, such as 2024-01-31'
  )
)

/** Split at line ends and commas, but not inside the braces of a glob. */
export const list = fromText(
  (value) =>
    (value.match(/(?:\{[^{}\n]*\}|[^,\n])+/g) ?? [])
      .map((item) => item.trim())
      .filter((item) => item !== ''),
  z.array(z.string('text, in quotes'), 'a list, by line or by comma')
)

const MAX_PATTERN_LENGTH = 1000
const MAX_PATTERN_CHOICES = 10_000

/** Each `{a,b}` multiplies the patterns that a matcher has to hold. */
function isModest(pattern: string): boolean {
  const choices = pattern
    .split('{')
    .slice(1)
    .reduce((product, group) => product * group.split(',').length, 1)
  return pattern.length <= MAX_PATTERN_LENGTH && choices <= MAX_PATTERN_CHOICES
}

export const patterns = list.refine(
  (all) => all.every(isModest),
  'patterns of at most 1,000 characters, with fewer {a,b} groups'
)

export const baseUrl = fromText(
  (value) =>
    value.replace(/\/*(\/chat\/completions|\/embeddings)?\/*(?=\?|$)/, ''),
  z.url({
    protocol: /^https?$/,
    error: 'an http or https URL, such as http://127.0.0.1:11434/v1'
  })
)

export const jsonObject = fromText(
  (value) => parseJson(value) ?? value,
  z.record(z.string(), z.unknown(), 'a JSON object, such as {"seed": 1}')
)

function readHeaders(value: string): unknown {
  if (value.startsWith('{')) return parseJson(value) ?? value
  const pairs = value
    .split(/\s*\n\s*/)
    .map((row) => /^([^:\s]+)\s*:\s*(.*)$/.exec(row)?.slice(1))
  return pairs.every((pair) => pair !== undefined)
    ? Object.fromEntries(pairs)
    : value
}

const HEADERS_HINT = 'one "Name: value" a line, in ASCII, or a JSON object'
export const headers = fromText(
  readHeaders,
  z.record(
    z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/),
    z.string(HEADERS_HINT).regex(/^[\t -~]*$/, HEADERS_HINT),
    HEADERS_HINT
  )
)

function readRule(rule: unknown): unknown {
  if (typeof rule === 'string') return { text: rule }
  if (typeof rule !== 'object' || rule === null) return rule
  return Object.fromEntries(
    Object.entries(rule).map(([key, value]) => [canonicalName(key), value])
  )
}

const RULE_HINT =
  'text (in quotes if it holds ": "), or a map of text with optional paths and severity'
const rule = z.strictObject(
  {
    text: z.string(RULE_HINT).trim().min(1, RULE_HINT),
    paths: patterns.optional(),
    severity: choice(SEVERITIES).optional()
  },
  RULE_HINT
)

/** Rules are sentences, so commas do not separate them. */
export const rules = fromText(
  (value) => value.split('\n').filter((row) => row.trim() !== ''),
  z.array(z.preprocess(readRule, rule), 'a list of rules, one a line')
)
