import { z } from 'zod'
import type { JsonObject } from '../support/json.js'

/** Some servers leave a count out, and some write zero for unknown. */
const count = z.int().positive().nullable().catch(null)
const cacheCount = z.int().min(0).nullable().catch(null)
const details = z
  .object({ cached_tokens: cacheCount, cache_write_tokens: cacheCount })
  .nullable()
  .catch(null)

const usageSchema = z.object({
  prompt_tokens: count,
  input_tokens: count,
  completion_tokens: count,
  output_tokens: count,
  total_tokens: count,
  prompt_tokens_details: details,
  input_tokens_details: details,
  cache_read_input_tokens: cacheCount,
  cache_creation_input_tokens: cacheCount,
  prompt_cache_hit_tokens: cacheCount
})

export interface ReportedUsage {
  /** The whole prompt, cached or not. */
  input: number | null
  cached: number | null
  output: number | null
}

/** The server's counts. `sent` is about how long the prompt was. */
export function reportedUsage(body: JsonObject, sent = 0): ReportedUsage {
  const usage = usageSchema.safeParse(body.usage).data
  if (!usage) return { input: null, cached: null, output: null }
  const detail = usage.prompt_tokens_details ?? usage.input_tokens_details
  const cached =
    detail?.cached_tokens ??
    usage.cache_read_input_tokens ??
    usage.prompt_cache_hit_tokens
  const inCache =
    (cached ?? 0) +
    (usage.cache_creation_input_tokens ?? detail?.cache_write_tokens ?? 0)
  const counted = usage.prompt_tokens ?? usage.input_tokens ?? 0
  const written = usage.completion_tokens ?? usage.output_tokens ?? 0
  const total = usage.total_tokens ?? 0
  // Most servers count cached tokens among the prompt's. Those in front of Bedrock do not.
  const isLeftOut =
    inCache > counted ||
    total === counted + inCache + written ||
    (counted < sent * 0.6 &&
      Math.abs(counted + inCache - sent) < sent - counted)
  const input = counted + (isLeftOut ? inCache : 0)
  // Gemini counts its reasoning in the total alone.
  const output = Math.max(written, input > 0 ? total - input : 0)
  return { input: input || null, cached, output: output || null }
}
