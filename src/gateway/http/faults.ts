import { sumBy } from '../../support/collections.js'
import type { Fault } from '../errors.js'
import { isJsonObject } from '../../support/json.js'

/** No model writes an answer this long, and mending one is slow. A batch of vectors is larger. */
export const MAX_RESPONSE_MIB = { chat: 4, embeddings: 32, rerank: 4 }
/** A stream wraps every token in an event. */
export const STREAM_OVERHEAD = 16

/** Error wording drifts, so these match loosely, and only this far into it. */
const MAX_DETAIL_LENGTH = 4000
const TOO_LARGE =
  /context[ _-]?(length|size|window)|too (long|large)|too many (input )?tokens|token count.*exceeds|length limit|less than \d+ tokens|max_tokens_per_request/i
const OUT_OF_CREDIT = /insufficient[ _](quota|credits)|budget.{0,20}exceeded/i
const FILTERED = /content[ _](filter|policy|management)|moderation|flagged/i
/** LiteLLM looks for an unknown key in a database, and complains if it has none. */
const WRONG_KEY =
  /api[ _-]?key.{0,20}(invalid|not valid|expired)|(invalid|incorrect)[ _]api[ _]key|no connected db/i
const NOT_SUPPORTED = /unsupported|not support|requires --/i
/** The model wrote something that the server could not pass on. The next try is another draw. */
const SLIP =
  /tool_use_failed|json_validate_failed|failed_generation|malformed_function_call|(failed to|error|unable to|could not) (call|pars|generat)\w* .{0,30}(tool|function|json|input at)/i
const STATED_WAIT =
  /(?:retry|try again) (?:in|after) ((?:[\d.]+ ?[a-z]+ ?)+)|retryDelay\W+([\d.]+s)/i
const MILLISECONDS = {
  ms: 1,
  mil: 1,
  s: 1000,
  sec: 1000,
  m: 60_000,
  min: 60_000,
  h: 3_600_000,
  hou: 3_600_000
}
const UNKNOWN_MODEL =
  /model_not_found|invalid model|not a valid model|model.{0,80}(not found|does not exist)/i

/** What a fault calls for. */
export type Diagnosis =
  | 'wrong-key'
  | 'out-of-credit'
  | 'rate-limited'
  | 'too-large'
  | 'filtered'
  | 'not-found'
  | 'redirected'
  | 'rejected'
  | 'slip'
  | 'server-error'
  | Exclude<Fault['cause'], 'status'>

export function diagnose({ cause, status, detail }: Fault): Diagnosis {
  if (cause !== 'status') return cause
  const code = status ?? 500
  if (code === 401) return 'wrong-key'
  if (code === 402 || OUT_OF_CREDIT.test(detail)) return 'out-of-credit'
  if (code === 429) return 'rate-limited'
  if (code < 400) return 'redirected'
  if (SLIP.test(detail)) return 'slip'
  if (code < 500 && FILTERED.test(detail)) return 'filtered'
  if (code === 403 || WRONG_KEY.test(detail)) return 'wrong-key'
  if (code === 408 || code === 409 || code === 504) return 'server-error'
  if (code === 413 || TOO_LARGE.test(detail)) return 'too-large'
  // Some servers answer 500 to a parameter that they do not know.
  if (NOT_SUPPORTED.test(detail)) return 'rejected'
  if (code === 404 || code === 405 || UNKNOWN_MODEL.test(detail)) {
    return 'not-found'
  }
  return code < 500 ? 'rejected' : 'server-error'
}

export function faultOfStatus(
  status: number,
  error: unknown,
  headers: Headers
): Fault {
  return {
    ...wordsOf(error),
    cause: 'status',
    status,
    retryAfterMs: retryAfterOf(headers) ?? waitStatedIn(JSON.stringify(error)),
    // A proxy that stopped waiting did not stop the model.
    mayBeBilled: status === 504 || status === 524
  }
}

/** Routers send their status line early, so a later failure arrives inside a 200. */
export function faultInBody(body: unknown): Fault | null {
  const top: unknown = Array.isArray(body) ? body[0] : body
  if (!isJsonObject(top)) return null
  const choice: unknown = Array.isArray(top.choices) ? top.choices[0] : null
  const failed = isJsonObject(choice) && choice.finish_reason === 'error'
  const error = failed ? (choice.error ?? 'the answer broke off') : top.error
  if (!error) return null
  const code = Number(isJsonObject(error) ? error.code : NaN)
  return {
    ...wordsOf(error),
    cause: 'status',
    status: code >= 400 && code < 600 ? code : null,
    retryAfterMs: waitStatedIn(JSON.stringify(error)),
    mayBeBilled: failed || top.status === 'failed'
  }
}

function wordsOf(error: unknown): Pick<Fault, 'message' | 'detail'> {
  const detail = typeof error === 'string' ? error : JSON.stringify(error)
  return {
    message: sentenceOf(error) ?? detail,
    detail: detail.slice(0, MAX_DETAIL_LENGTH)
  }
}

function sentenceOf(error: unknown): string | null {
  if (typeof error === 'string') return error
  // Gemini wraps its error in an array.
  if (Array.isArray(error)) return sentenceOf(error[0])
  if (!isJsonObject(error)) return null
  return sentenceOf(error.message ?? error.error ?? error.detail)
}

/** Gemini and Groq say how long to wait only in the body. */
function waitStatedIn(text: string): number | undefined {
  const [, inWords, inField] = STATED_WAIT.exec(text) ?? []
  const units: Partial<Record<string, number>> = MILLISECONDS
  const parts = [
    ...(inWords ?? inField ?? '').matchAll(/([\d.]+) ?([a-z]{1,3})/gi)
  ]
  return (
    sumBy(
      parts,
      ([, amount, unit = '']) => Number(amount) * (units[unit] ?? 0)
    ) || undefined
  )
}

function retryAfterOf(headers: Headers): number | undefined {
  const header = headers.get('retry-after') ?? ''
  return [
    parseFloat(headers.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(header) ? Number(header) * 1000 : NaN,
    Date.parse(header) - Date.now()
  ].find(Number.isFinite)
}
