import type { LimitFunction } from 'p-limit'
import type { Settings } from '../../settings/settings.js'
import type { Environment } from '../../support/environment.js'
import type { Log } from '../../support/log.js'
import { pause } from '../../support/pause.js'
import { NO_TOKENS, type Budget, type Seat, type Tokens } from '../budget.js'
import { GatewayError, type Fault } from '../errors.js'
import type { JsonObject } from '../../support/json.js'
import type { Redactor } from '../redactor.js'
import type { Endpoint } from './endpoint.js'
import { explain } from './explanations.js'
import { diagnose, type Diagnosis } from './faults.js'
import type { Transport } from './transport.js'

/** What the chat and embedding channels of one run have in common. */
export interface GatewayContext {
  settings: Settings
  env: Environment
  log: Log
  budget: Budget
  redact: Redactor
  inFlight: LimitFunction
  /** What was switched off, for the run's readers. */
  warnings: Set<string>
}

export interface Request {
  path: string
  body: JsonObject
  worstCase: Tokens
  seat?: Seat
  tokensUsed(reply: JsonObject): Tokens
}

/** Faults that are not listed get one attempt. */
const ATTEMPTS: Partial<Record<Diagnosis, number>> = {
  'rate-limited': 5,
  'server-error': 3,
  dropped: 3,
  slip: 2,
  junk: 2,
  unreachable: 2,
  timeout: 2
}
const FIRST_BACKOFF_MS = 500
const MAX_WAIT_MS = 120_000
const ANNOUNCED_WAIT_MS = 5000

/** No other request would fare better after one of these. */
const FATAL: Diagnosis[] = ['wrong-key', 'out-of-credit', 'redirected']
const MAX_OUTAGES_IN_A_ROW = 4

/** The one way out to an endpoint: every attempt is reserved, bounded and counted. */
export class Channel {
  private transport?: Promise<Transport>
  /** The fault after which nothing more is sent. */
  closedBy: GatewayError | null = null
  private outagesInARow = 0

  constructor(
    readonly endpoint: Endpoint,
    readonly context: GatewayContext
  ) {}

  /** A request keeps its slot while it backs off, which slows the others too. */
  send(request: Request): Promise<JsonObject> {
    return this.context.inFlight(async () => {
      for (let attempt = 1; ; attempt++) {
        const outcome = await this.attempt(request)
        if ('body' in outcome) {
          this.outagesInARow = 0
          return outcome.body
        }
        const wait = waitAfter(outcome.fault, attempt)
        const error = await this.explain(outcome.fault)
        if (wait === null) throw this.giveUp(error, outcome.fault)
        if (wait >= ANNOUNCED_WAIT_MS) {
          this.context.log.info(
            `Waiting ${Math.round(wait / 1000)} s for ${this.endpoint.label}.`
          )
        }
        await pause(wait)
      }
    })
  }

  private async attempt(request: Request): ReturnType<Transport['post']> {
    const { settings, env, budget } = this.context
    if (settings.dryRun) {
      throw new GatewayError('refused', 'dry-run is on, so nothing is sent.')
    }
    const transport = await (this.transport ??= import('./transport.js').then(
      ({ Transport }) =>
        new Transport(this.endpoint, settings.requestTimeout * 1000, env)
    ))
    if (this.closedBy) throw this.closedBy

    const settle = await budget.reserve(
      this.endpoint.purpose,
      request.worstCase,
      request.seat
    )
    let used: Tokens | null = null
    try {
      const outcome = await transport.post(request.path, request.body)
      if ('body' in outcome) used = request.tokensUsed(outcome.body)
      else if (!outcome.fault.mayBeBilled) used = NO_TOKENS
      return outcome
    } finally {
      settle(used)
    }
  }

  /** Servers echo keys and prompts in their errors. */
  private async explain(fault: Fault): Promise<GatewayError> {
    const message = await this.context.redact(fault.message)
    const detail = await this.context.redact(fault.detail)
    return explain({ ...fault, message, detail }, this.endpoint)
  }

  private giveUp(error: GatewayError, fault: Fault): GatewayError {
    if (error.kind === 'unavailable') this.outagesInARow++
    if (
      FATAL.includes(diagnose(fault)) ||
      this.outagesInARow >= MAX_OUTAGES_IN_A_ROW
    ) {
      this.closedBy = error
    }
    return error
  }
}

/** Milliseconds until the next attempt, or null if there is to be none. */
function waitAfter(fault: Fault, attempt: number): number | null {
  if (attempt >= (ATTEMPTS[diagnose(fault)] ?? 1)) return null
  const wait = fault.retryAfterMs ?? FIRST_BACKOFF_MS * 3 ** (attempt - 1)
  return wait > MAX_WAIT_MS ? null : Math.max(wait, 0)
}
