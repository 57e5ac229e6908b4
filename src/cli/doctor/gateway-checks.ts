import { z } from 'zod'
import type { Gateway } from '../../gateway/gateway.js'
import { defineTool } from '../../gateway/tool.js'
import type { Settings } from '../../settings/settings.js'
import { ok, skipped, warning, type Result } from './checklist.js'

// The probes are fixed sentences: nothing of the repository is sent.

export async function checkChat(
  gateway: Gateway,
  settings: Settings
): Promise<Result> {
  const { chat } = gateway
  if (chat === null) {
    return skipped(
      'No model is named, so no code is sent, and reviews have no model findings.',
      'To get them, set --model and --base-url.'
    )
  }
  const subject = describe(gateway, 'chat')
  if (settings.dryRun)
    return skipped(`dry-run is on, so ${subject} was not asked.`)

  let toolCalls = 0
  const tool = defineTool({
    name: 'read_colour',
    description: 'Gives the colour of the day.',
    parameters: z.object({}),
    run: () => {
      toolCalls++
      return Promise.resolve('green')
    }
  })
  await chat.ask({
    system: 'This is a connection test. Answer in JSON, as {"colour": "…"}.',
    user: 'What is the colour of the day? Call read_colour if you can; otherwise guess.',
    shape: {
      name: 'connection_test',
      schema: z.object({ colour: z.string() })
    },
    tools: settings.tools ? [tool] : [],
    maxTurns: 2
  })
  if (!settings.tools) return ok(`${subject} answers in JSON.`)
  return toolCalls > 0
    ? ok(`${subject} answers in JSON and uses tools.`)
    : warning(
        `${subject} answers in JSON, but did not use a tool, so it may see only its prompt.`,
        `Choose a model that calls tools. If it does, the server's JSON mode may block them: pass --request-options '{"response_format": null}'.`
      )
}

export async function checkEmbeddings(
  gateway: Gateway,
  settings: Settings
): Promise<Result> {
  const { embedder } = gateway
  if (embedder === null) {
    return skipped(
      'No embedding model is named, so search goes by words, not by meaning.',
      'To search by meaning, set --embedding-model.'
    )
  }
  const subject = describe(gateway, 'embeddings')
  if (settings.dryRun)
    return skipped(`dry-run is on, so ${subject} was not asked.`)

  let dimensions = 0
  await embedder.embed(['This is a connection test.'], (_, [vector]) => {
    dimensions = vector?.length ?? 0
  })
  return ok(`${subject} gives vectors of ${dimensions} dimensions.`)
}

function describe(gateway: Gateway, purpose: 'chat' | 'embeddings'): string {
  return gateway
    .endpoints()
    .filter((destination) => destination.purpose === purpose)
    .map(({ model, endpoint }) => `${model} at ${endpoint}`)
    .join()
}
