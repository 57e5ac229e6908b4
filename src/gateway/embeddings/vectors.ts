import { z } from 'zod'
import type { JsonObject } from '../../support/json.js'

const itemsSchema = z.array(
  // Gemini leaves out an index of 0.
  z.object({ index: z.number().catch(0), embedding: z.unknown().optional() })
)

/**
 * The vectors of a reply in the order of the inputs, with null for each one
 * that is unusable. Gives null if they cannot be matched with the inputs.
 */
export function readVectors(
  body: JsonObject,
  inputs: number
): (Float32Array | null)[] | null {
  const items = itemsSchema.safeParse(body.data).data
  if (items?.length !== inputs) return null
  // LiteLLM repeats indexes after a partial cache hit, but keeps the order.
  if (new Set(items.map(({ index }) => index)).size === inputs) {
    items.sort((a, b) => a.index - b.index)
  }
  return items.map(({ embedding }) => {
    const vector = decode(embedding)
    const isUsable =
      vector?.every(Number.isFinite) && vector.some((value) => value !== 0)
    return isUsable ? vector : null
  })
}

function decode(embedding: unknown): Float32Array | null {
  if (Array.isArray(embedding)) {
    return embedding.every((value) => typeof value === 'number')
      ? new Float32Array(embedding)
      : null
  }
  if (typeof embedding !== 'string') return null
  const bytes = new Uint8Array(Buffer.from(embedding, 'base64'))
  return bytes.length % 4 === 0 ? new Float32Array(bytes.buffer) : null
}
