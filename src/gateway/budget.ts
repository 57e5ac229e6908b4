import { setImmediate } from 'node:timers/promises'
import type { Settings } from '../settings/settings.js'
import { sumBy } from '../support/collections.js'
import { UsageError } from '../support/errors.js'
import { GatewayError, HeldBackError } from './errors.js'
import type { Purpose } from './http/endpoint.js'

export interface Tokens {
  input: number
  output: number
  /** The part of the input that the server had cached, if it says. */
  cached?: number
}

export interface Usage {
  calls: number
  inputTokens: number
  cachedInputTokens: number | null
  outputTokens: number
  cost: number | null
}

/**
 * Ends a reservation with what the call used. With null, nobody knows, and its
 * worst case goes on counting against the limits.
 */
type Settle = (used: Tokens | null) => void

/** Some requests to one endpoint, and their tokens. */
interface Spend extends Tokens {
  purpose: Purpose
  calls: number
}

/** The cost of one answer, set aside so that nothing less urgent spends it. */
export interface Seat {
  /** A question that was announced goes before one that was merely opened. */
  readonly standing: 'announced' | 'open'
  worstCase: Tokens
  release(): void
}

interface Limit {
  name: string
  max: number
  measure: (spend: Spend) => number
}

export const NO_TOKENS: Tokens = { input: 0, output: 0 }

/** A first index must not starve the review that follows it. */
const EMBEDDING_SHARE = 0.5

/** Keeps one run within `max-calls`, `max-total-tokens` and `max-cost`. */
export class Budget {
  private readonly limits: Limit[]
  private readonly used: Record<Purpose, Spend> = {
    chat: { purpose: 'chat', calls: 0, ...NO_TOKENS },
    embeddings: { purpose: 'embeddings', calls: 0, ...NO_TOKENS },
    rerank: { purpose: 'rerank', calls: 0, ...NO_TOKENS }
  }
  /** The worst cases of requests whose use nobody knows. */
  private readonly assumed: Spend[] = []
  private readonly inFlight = new Set<Spend>()
  private readonly seats = new Set<Seat>()
  private readonly waiting: (() => void)[] = []

  constructor(private readonly settings: Settings) {
    requirePrices(settings)
    this.limits = [
      {
        name: 'max-calls',
        max: settings.maxCalls,
        measure: ({ calls }) => calls
      },
      {
        name: 'max-total-tokens',
        max: settings.maxTotalTokens,
        measure: ({ input, output }) => input + output
      },
      {
        name: 'max-cost',
        max: settings.maxCost ?? Infinity,
        measure: (spend) => costOf(spend, settings) ?? 0
      }
    ]
  }

  seat(standing: Seat['standing'], worstCase: Tokens): Seat {
    const seat: Seat = {
      standing,
      worstCase,
      release: () => void this.seats.delete(seat)
    }
    this.seats.add(seat)
    return seat
  }

  /**
   * A request without a seat must leave room for every answer that has one.
   * Calls in flight seldom use their worst case, so this waits for them before
   * it gives up.
   */
  async reserve(
    purpose: Purpose,
    worstCase: Tokens,
    seat?: Seat
  ): Promise<Settle> {
    const reservation = { purpose, calls: 0, ...worstCase }
    const wanted = { ...reservation, calls: 1 }
    for (;;) {
      const owed = this.owed((other) => goesBefore(other, seat))
      const crowding = this.obstacle(wanted, [...this.inFlight, ...owed])
      if (crowding === null) break
      const obstacle = this.obstacle(wanted, [])
      if (obstacle !== null) throw new GatewayError('limit', obstacle)
      if (this.inFlight.size === 0) throw new HeldBackError(crowding)
      await new Promise<void>((resolve) => this.waiting.push(resolve))
      // The request that woke this one may have ended its conversation.
      await setImmediate()
    }
    const total = this.used[purpose]
    total.calls++
    this.inFlight.add(reservation)
    return (used) => {
      this.inFlight.delete(reservation)
      if (used === null) this.assumed.push(reservation)
      total.input += used?.input ?? 0
      total.output += used?.output ?? 0
      if (used?.cached !== undefined)
        total.cached = (total.cached ?? 0) + used.cached
      for (const wake of this.waiting.splice(0)) wake()
    }
  }

  /** Whether such a call fits into what is neither spent nor promised. */
  affords(purpose: Purpose, tokens: Tokens, seat?: Seat): boolean {
    const owed = this.owed((other) => other !== seat)
    return this.obstacle({ purpose, calls: 1, ...tokens }, owed) === null
  }

  /** The input tokens that a seat may grow to, at no other's expense. */
  inputFor(seat: Seat): number {
    const all = [...this.spent(), ...this.inFlight, ...this.owed(() => true)]
    const token: Spend = { purpose: 'chat', calls: 0, input: 1, output: 0 }
    const spare = this.limits
      .filter(({ measure }) => measure(token) > 0)
      .map(({ max, measure }) => (max - sumBy(all, measure)) / measure(token))
    return seat.worstCase.input + Math.max(Math.min(...spare), 0)
  }

  usage(purpose?: Purpose): Usage {
    const totals = purpose ? [this.used[purpose]] : Object.values(this.used)
    const { inputPrice, outputPrice, embeddingPrice } = this.settings
    const costs = totals
      .filter(({ calls }) => calls > 0)
      .map((total) => costOf(total, this.settings))
    const isKnown =
      (inputPrice ?? outputPrice ?? embeddingPrice) !== undefined &&
      !costs.includes(null) &&
      this.assumed.length === 0
    return {
      calls: sumBy(totals, ({ calls }) => calls),
      inputTokens: sumBy(totals, ({ input }) => input),
      cachedInputTokens:
        totals.find(({ cached }) => cached !== undefined)?.cached ?? null,
      outputTokens: sumBy(totals, ({ output }) => output),
      cost: isKnown ? Number(sumBy(costs, Number).toFixed(8)) : null
    }
  }

  private spent(): Spend[] {
    return [...Object.values(this.used), ...this.assumed]
  }

  private owed(counts: (seat: Seat) => boolean): Spend[] {
    return [...this.seats]
      .filter(counts)
      .map(({ worstCase }) => ({ purpose: 'chat', calls: 1, ...worstCase }))
  }

  /** Names the limit that `wanted` would pass, if there is one. */
  private obstacle(wanted: Spend, reserved: Iterable<Spend>): string | null {
    const all = [...this.spent(), ...reserved]
    const embeddings = all.filter(({ purpose }) => purpose === 'embeddings')
    const sharesWithChat =
      this.settings.model !== undefined && wanted.purpose === 'embeddings'
    for (const { name, max, measure } of this.limits) {
      const [spent, needed] = [sumBy(all, measure), measure(wanted)]
      if (spent + needed > max) {
        const wouldFitShorter = spent + measure({ ...wanted, output: 0 }) < max
        return `Reached ${name} (${figure(max)}): ${figure(spent)} spent, and the next request may take ${figure(needed)}. Raise ${name}${wouldFitShorter ? ', or lower max-output-tokens' : ''}.`
      }
      if (
        sharesWithChat &&
        sumBy(embeddings, measure) + needed > max * EMBEDDING_SHARE
      ) {
        return `Embeddings reached their half of ${name} (${figure(max)}); the rest is kept for the chat model. Raise ${name}, or run again to go on.`
      }
    }
    return null
  }
}

/** In dollars. Null without the prices. */
export function costOf(
  { purpose, input, output, cached = 0 }: Omit<Spend, 'calls'>,
  settings: Settings
): number | null {
  const { inputPrice, outputPrice, embeddingPrice } = settings
  const [perInput, perOutput] =
    purpose === 'chat' ? [inputPrice, outputPrice] : [embeddingPrice, 0]
  if (perInput === undefined || perOutput === undefined) return null
  const perCached = settings.cachedInputPrice ?? perInput
  return (
    ((input - cached) * perInput + cached * perCached + output * perOutput) /
    1e6
  )
}

function goesBefore(other: Seat, seat: Seat | undefined): boolean {
  return !seat || (other.standing === 'announced' && seat.standing === 'open')
}

function figure(amount: number): string {
  return amount.toLocaleString('en-US', { maximumFractionDigits: 6 })
}

function requirePrices(settings: Settings): void {
  if (settings.maxCost === undefined) return
  const missing = [
    settings.model && settings.inputPrice === undefined && 'input-price',
    settings.model && settings.outputPrice === undefined && 'output-price',
    (settings.embeddingModel ?? settings.rerankModel) &&
      settings.embeddingPrice === undefined &&
      'embedding-price'
  ].filter(Boolean)
  if (missing.length > 0) {
    throw new UsageError(
      `max-cost is ${settings.maxCost}, but the cost cannot be known. Set ${missing.join(' and ')}, in dollars per million tokens.`
    )
  }
}
