import type { Settings } from '../settings/settings.js'
import { sumBy } from '../support/collections.js'
import { UsageError } from '../support/errors.js'
import type { Purpose } from './endpoint.js'
import { GatewayError } from './errors.js'

export interface Tokens {
  input: number
  output: number
}

export interface Usage {
  calls: number
  inputTokens: number
  outputTokens: number
  cost: number | null
}

/**
 * Ends a reservation with what the call used. With null, nobody knows, and its
 * worst case goes on counting against the limits.
 */
export type Settle = (used: Tokens | null) => void

interface Call {
  purpose: Purpose
  worstCase: Tokens
  used: Tokens | null
  inFlight: boolean
}

interface Limit {
  name: string
  max: number
  measure(purpose: Purpose, tokens: Tokens): number
}

/** A first index must not starve the review that follows it. */
const EMBEDDING_SHARE = 0.5

/** Keeps one run within `max-calls`, `max-total-tokens` and `max-cost`. */
export class Budget {
  private readonly calls: Call[] = []
  private readonly limits: Limit[]
  private waiting: (() => void)[] = []

  constructor(private readonly settings: Settings) {
    requirePrices(settings)
    this.limits = [
      { name: 'max-calls', max: settings.maxCalls, measure: () => 1 },
      {
        name: 'max-total-tokens',
        max: settings.maxTotalTokens,
        measure: (_, { input, output }) => input + output
      },
      {
        name: 'max-cost',
        max: settings.maxCost ?? Infinity,
        measure: (purpose, tokens) => this.costOf(purpose, tokens) ?? 0
      }
    ]
  }

  /** Calls in flight seldom use their worst case, so this waits for them before it gives up. */
  async reserve(purpose: Purpose, worstCase: Tokens): Promise<Settle> {
    const call: Call = { purpose, worstCase, used: null, inFlight: true }
    while (this.obstacle([call], chargeOf) !== null) {
      const obstacle = this.obstacle([call], settledChargeOf)
      if (obstacle !== null) throw new GatewayError('limit', obstacle)
      await new Promise<void>((resolve) => this.waiting.push(resolve))
    }
    this.calls.push(call)
    return (used) => {
      call.used = used
      call.inFlight = false
      for (const wake of this.waiting.splice(0)) wake()
    }
  }

  /** Whether so many such calls fit into what is not yet spent. */
  affords(purpose: Purpose, worstCase: Tokens, times = 1): boolean {
    const call: Call = { purpose, worstCase, used: null, inFlight: true }
    const wanted = Array.from({ length: times }, () => call)
    return this.obstacle(wanted, settledChargeOf) === null
  }

  usage(purpose?: Purpose): Usage {
    const calls = this.calls.filter(
      (call) => !purpose || call.purpose === purpose
    )
    const { inputPrice, outputPrice, embeddingPrice } = this.settings
    const costs = calls.map(
      (call) => call.used && this.costOf(call.purpose, call.used)
    )
    const isKnown =
      (inputPrice ?? outputPrice ?? embeddingPrice) !== undefined &&
      !costs.includes(null)
    return {
      calls: calls.length,
      inputTokens: sumBy(calls, ({ used }) => used?.input ?? 0),
      outputTokens: sumBy(calls, ({ used }) => used?.output ?? 0),
      cost: isKnown ? Number(sumBy(costs, Number).toFixed(8)) : null
    }
  }

  /** Names the limit that the wanted calls would pass, if there is one. */
  private obstacle(
    wanted: Call[],
    charge: (call: Call) => Tokens
  ): string | null {
    const sharesWithChat =
      this.settings.model !== undefined && wanted[0]?.purpose === 'embeddings'
    const embeddings = this.calls.filter(
      ({ purpose }) => purpose === 'embeddings'
    )
    for (const limit of this.limits) {
      const spentOn = (calls: Call[]): number =>
        sumBy(calls, (call) => limit.measure(call.purpose, charge(call)))
      const needed = sumBy(wanted, ({ purpose, worstCase }) =>
        limit.measure(purpose, worstCase)
      )
      const label = `${limit.name} (${figure(limit.max)})`
      const spent = spentOn(this.calls)
      if (spent + needed > limit.max) {
        return `Reached ${label}: ${figure(spent)} spent, and the next request may take ${figure(needed)}. Raise ${limit.name}.`
      }
      const share = limit.max * EMBEDDING_SHARE
      if (sharesWithChat && spentOn(embeddings) + needed > share) {
        return `Embeddings reached their half of ${label}; the rest is kept for the chat model. Raise ${limit.name}, or run again to go on.`
      }
    }
    return null
  }

  private costOf(purpose: Purpose, { input, output }: Tokens): number | null {
    const { inputPrice, outputPrice, embeddingPrice } = this.settings
    const [perInput, perOutput] =
      purpose === 'chat' ? [inputPrice, outputPrice] : [embeddingPrice, 0]
    if (perInput === undefined || perOutput === undefined) return null
    return (input * perInput + output * perOutput) / 1e6
  }
}

export const NO_TOKENS: Tokens = { input: 0, output: 0 }

function chargeOf(call: Call): Tokens {
  return call.used ?? call.worstCase
}

function settledChargeOf(call: Call): Tokens {
  return call.inFlight ? NO_TOKENS : chargeOf(call)
}

function figure(amount: number): string {
  return amount.toLocaleString('en-US', { maximumFractionDigits: 6 })
}

function requirePrices(settings: Settings): void {
  if (settings.maxCost === undefined) return
  const missing = [
    settings.model && settings.inputPrice === undefined && 'input-price',
    settings.model && settings.outputPrice === undefined && 'output-price',
    settings.embeddingModel &&
      settings.embeddingPrice === undefined &&
      'embedding-price'
  ].filter(Boolean)
  if (missing.length > 0) {
    throw new UsageError(
      `max-cost is ${settings.maxCost}, but the cost cannot be known. Set ${missing.join(' and ')}, in dollars per million tokens.`
    )
  }
}
