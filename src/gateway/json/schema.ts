import { z } from 'zod'
import type { JsonObject } from '../../support/json.js'

/** The schema of a tool's arguments. */
export function inputSchema(schema: z.ZodType): JsonObject {
  return convert(schema, 'input', () => undefined)
}

/** The schema of an answer. Strict mode wants every property, and no others. */
export function strictSchema(schema: z.ZodType): JsonObject {
  return convert(schema, 'output', (node) => {
    delete node.default
    if (node.type !== 'object') return
    node.required = Object.keys(node.properties ?? {})
    node.additionalProperties = false
  })
}

function convert(
  schema: z.ZodType,
  io: 'input' | 'output',
  adjust: (node: z.core.JSONSchema.BaseSchema) => void
): JsonObject {
  const result = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override: ({ jsonSchema: node }) => {
      // Zod spells out these bounds, and servers compile them into huge grammars.
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum
      adjust(node)
    }
  })
  // Gemini refuses keywords that it does not know.
  delete result.$schema
  return { ...result }
}
