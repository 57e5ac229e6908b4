export interface RecordedRequest {
  /** An OpenAPI operationId such as `pulls/create-review`, or `graphql`, or `git`. */
  operation: string
  method: string
  path: string
  body: Record<string, unknown>
  status: number
}

export interface Fault {
  status: number
  message?: string
  errors?: unknown[]
  headers?: Record<string, string>
  /** The request takes effect, and only its answer is lost. */
  afterEffect?: boolean
  /** How many requests it spoils. One by default. */
  times?: number
  when?: (request: RecordedRequest) => boolean
}

export const SECONDARY_RATE_LIMIT: Fault = {
  status: 403,
  message: 'You have exceeded a secondary rate limit.',
  headers: { 'retry-after': '1' }
}

export function primaryRateLimit(resetInSeconds = 0): Fault {
  const reset = Math.floor(Date.now() / 1000) + resetInSeconds
  return {
    status: 403,
    message: 'API rate limit exceeded for installation.',
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${reset}` }
  }
}

export const GRAPHQL_RATE_LIMIT: Fault = {
  ...primaryRateLimit(),
  status: 200,
  errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }]
}

export const SUBMITTED_TOO_QUICKLY: Fault = {
  status: 422,
  message: 'Validation Failed',
  errors: [{ code: 'abuse', message: 'was submitted too quickly' }]
}

export const UNRESOLVED_LINE: Fault = {
  status: 422,
  message: 'Unprocessable Entity',
  errors: ['Line could not be resolved']
}
