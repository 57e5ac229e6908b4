import { costOf, type Usage } from '../gateway/budget.js'
import type { Settings } from '../settings/settings.js'

export function spentBetween(before: Usage, after: Usage): Usage {
  return sum(after, before, -1)
}

/** A review may be paid for in several runs. Null if its answers were all cached already. */
export function spentInAll(
  now: Usage | null,
  earlier: Usage | null
): Usage | null {
  const total = now && earlier ? sum(now, earlier, 1) : (now ?? earlier)
  return total?.calls ? total : null
}

/** At today's prices, whatever they were when it was paid for. */
export function priced(usage: Usage, settings: Settings): Usage {
  const spend = {
    purpose: 'chat',
    input: usage.inputTokens,
    cached: usage.cachedInputTokens ?? 0,
    output: usage.outputTokens
  } as const
  return { ...usage, cost: costOf(spend, settings) }
}

function sum(a: Usage, b: Usage, sign: 1 | -1): Usage {
  const isCachedKnown = (a.cachedInputTokens ?? b.cachedInputTokens) !== null
  return {
    calls: a.calls + sign * b.calls,
    inputTokens: a.inputTokens + sign * b.inputTokens,
    cachedInputTokens: isCachedKnown
      ? (a.cachedInputTokens ?? 0) + sign * (b.cachedInputTokens ?? 0)
      : null,
    outputTokens: a.outputTokens + sign * b.outputTokens,
    cost: null
  }
}
