import { z } from 'zod'
import type { CachedModel } from '../gateway/cached-model.js'
import type { Tool } from '../gateway/tool.js'
import { readAsset } from '../support/assets.js'
import { digest } from '../support/digest.js'
import { once } from '../support/memo.js'
import { SHAPE } from './claims.js'

const TOOL_TURNS = 2

const systemPrompt = once(() =>
  readAsset('src/verify/prompts/verify-docs.md').trim()
)

const answerSchema = z.object({ contradictions: z.array(z.unknown()) })
/** A tool call that an answer rests on, and a digest of what it gave. */
const lookupSchema = z.object({
  tool: z.string(),
  written: z.string(),
  result: z.string()
})
const storedSchema = answerSchema.extend({
  lookups: z.array(lookupSchema).default([])
})

type Lookup = z.infer<typeof lookupSchema>

/** The model's unchecked claims. They are kept for as long as all that it read stays the same. */
export async function ask(
  model: CachedModel,
  tools: readonly Tool[],
  user: string
): Promise<unknown[]> {
  const system = systemPrompt()
  const lookups: Lookup[] = []
  const question = {
    system,
    user,
    shape: SHAPE,
    accepted: answerSchema,
    tools: tools.map((tool) => recorded(tool, lookups)),
    maxTurns: TOOL_TURNS
  }
  const send = async (): Promise<z.infer<typeof storedSchema>> => {
    if (model.limit) throw model.limit
    const answer = await model.chat.ask(question)
    return { ...model.read(answer, question, answerSchema), lookups }
  }
  const { contradictions } = await model.remember(
    { system, user: withoutLineNumbers(user) },
    storedSchema,
    send,
    { stillHolds: (stored) => giveTheSame(tools, stored.lookups) }
  )
  return contradictions
}

function recorded(tool: Tool, lookups: Lookup[]): Tool {
  return {
    ...tool,
    async call(written) {
      const text = await tool.call(written)
      const result = digest(withoutLineNumbers(text))
      lookups.push({ tool: tool.name, written, result })
      return text
    }
  }
}

async function giveTheSame(
  tools: readonly Tool[],
  lookups: readonly Lookup[]
): Promise<boolean> {
  for (const { tool, written, result } of lookups) {
    const text = await tools
      .find(({ name }) => name === tool)
      ?.call(written)
      .catch(() => undefined)
    if (text === undefined || digest(withoutLineNumbers(text)) !== result)
      return false
  }
  return true
}

/** So that an answer outlives edits elsewhere in its files. */
function withoutLineNumbers(text: string): string {
  return text.replace(/^\d+ /gm, '')
}
