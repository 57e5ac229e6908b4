import { z } from 'zod'
import type { JsonObject } from '../../support/json.js'
import type { ModelTurn } from './prompt.js'

export interface Reply {
  turn: ModelTurn
  ending: 'finished' | 'cut-off' | 'refused'
  /** The prompt's length by the server's count, if it gave one. */
  tokensRead: number | null
}

const text = z.string().catch('')
const parts = z.array(z.looseObject({ type: text, text, refusal: text }))
/** Some servers send the arguments as an object. */
const callArguments = z
  .unknown()
  .optional()
  .transform((value = {}) =>
    typeof value === 'string' ? value || '{}' : JSON.stringify(value)
  )

const choiceSchema = z.object({
  finish_reason: text,
  message: z.looseObject({
    content: z.union([z.string(), z.array(z.unknown())]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z
      .array(
        z.looseObject({
          id: z.string().nullish(),
          function: z.object({ name: z.string(), arguments: callArguments })
        })
      )
      .nullish()
  })
})

const responseSchema = z.object({
  output: z.array(z.looseObject({ type: z.string() })),
  status: text,
  incomplete_details: z.object({ reason: text }).nullish()
})

const functionCallSchema = z.object({
  type: z.literal('function_call'),
  call_id: z.string(),
  name: z.string(),
  arguments: callArguments
})

/** Reads either route's body. Gives null for one that is neither's. */
export function readReply(body: JsonObject): Omit<Reply, 'tokensRead'> | null {
  const choice = z.array(choiceSchema).safeParse(body.choices).data?.[0]
  if (choice) return readChoice(choice)
  const response = responseSchema.safeParse(body).data
  return response ? readResponse(response) : null
}

function readChoice({
  message,
  finish_reason
}: z.infer<typeof choiceSchema>): Omit<Reply, 'tokensRead'> {
  const { content, refusal, tool_calls } = message
  const calls = (tool_calls ?? []).map((call, position) => ({
    ...call,
    index: undefined,
    id: call.id || `call_${position}`,
    type: 'function'
  }))
  const fields = Object.entries(message).filter(([, value]) => value !== null)
  return {
    ending: refusal ? 'refused' : endingOf(finish_reason),
    turn: {
      role: 'model',
      text: withoutReasoning(
        typeof content === 'string' ? content : textIn(content)
      ),
      calls: calls.map((call) => ({ id: call.id, ...call.function })),
      message: {
        ...Object.fromEntries(fields),
        role: 'assistant',
        content: content || null,
        tool_calls: calls
      }
    }
  }
}

function readResponse({
  output,
  status,
  incomplete_details
}: z.infer<typeof responseSchema>): Omit<Reply, 'tokensRead'> {
  const messages = output.filter(({ type }) => type === 'message')
  const isRefused = messages.some(({ content }) =>
    parts
      .catch([])
      .parse(content)
      .some(({ refusal }) => refusal)
  )
  const calls = output.flatMap(
    (item) => functionCallSchema.safeParse(item).data ?? []
  )
  return {
    ending: isRefused
      ? 'refused'
      : endingOf(incomplete_details?.reason || status),
    turn: {
      role: 'model',
      text: withoutReasoning(
        messages.map(({ content }) => textIn(content)).join('\n')
      ),
      calls: calls.map(({ call_id, name, arguments: args }) => ({
        id: call_id,
        name,
        arguments: args
      })),
      // Reasoning that is only an id points to something that was not stored.
      items: output.filter(
        (item) =>
          item.type !== 'reasoning' ||
          Boolean(item.encrypted_content ?? item.content)
      )
    }
  }
}

function textIn(content: unknown): string {
  return parts
    .catch([])
    .parse(content)
    .map((part) => (/^(output_)?text$/.test(part.type) ? part.text : ''))
    .join('')
}

function endingOf(reason: string): Reply['ending'] {
  if (
    /length|max_?(output_)?tokens|context_window|abort|incomplete/i.test(reason)
  ) {
    return 'cut-off'
  }
  return /filter|safety|refusal|recitation|prohibited|guardrail/i.test(reason)
    ? 'refused'
    : 'finished'
}

/** A chat template may open the block itself, so that only its closing tag arrives. */
function withoutReasoning(content: string): string {
  const text = content.trim()
  const isOpened = /^<think(ing)?>/.test(text)
  const closing = /(?<![`'"])<\/think(ing)?>|<\/think(ing)?>(?=\s*\n)/.exec(
    text
  )
  if (!closing) return isOpened ? '' : text
  // An answer about such tags quotes them.
  const isQuoted =
    !isOpened && /^(\{|```)|<think/.test(text.slice(0, closing.index))
  return isQuoted ? text : text.slice(closing.index + closing[0].length).trim()
}
