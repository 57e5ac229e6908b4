import { z } from 'zod'
import { readJsonObject } from './json/repair.js'
import { inputSchema } from './json/schema.js'
import type { JsonObject } from '../support/json.js'

export interface Tool {
  name: string
  description: string
  /** A JSON Schema. */
  parameters: JsonObject
  /** Takes the arguments as the model wrote them, and tells it what is wrong with them. */
  call(written: string): Promise<string>
}

export function defineTool<Parameters extends z.ZodObject>(definition: {
  name: string
  description: string
  parameters: Parameters
  run: (args: z.output<Parameters>) => Promise<string>
}): Tool {
  const { name, description, parameters, run } = definition
  return {
    name,
    description,
    parameters: inputSchema(parameters),
    async call(written) {
      const given = readJsonObject(written.trim() || '{}')
      if (given === null) return 'The arguments are not a JSON object.'
      const asGiven = parameters.safeParse(given)
      const args = asGiven.success
        ? asGiven
        : parameters.safeParse(withoutNulls(given))
      return args.success
        ? run(args.data)
        : `The arguments are wrong.\n${z.prettifyError(args.error)}`
    }
  }
}

/** Models write null for an argument that they mean to leave out. */
function withoutNulls(args: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(args).filter(([, value]) => value !== null)
  )
}
