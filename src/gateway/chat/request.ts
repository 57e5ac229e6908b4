import type { Settings } from '../../settings/settings.js'
import { isJsonObject, type JsonObject } from '../../support/json.js'
import type { Tool } from '../tool.js'
import type { Abilities } from './abilities.js'
import type { Prompt, Turn } from './prompt.js'

/** A prompt, as far as a server can take it. */
interface Fitted {
  system: string | null
  turns: Turn[]
  tools: Omit<Tool, 'call'>[] | null
  format: JsonObject | null
}

const CACHE_MARK = { cache_control: { type: 'ephemeral' } }

export function requestFor(
  prompt: Prompt,
  abilities: Abilities,
  answerTokens: number,
  { model, requestOptions }: Settings
): { path: string; body: JsonObject } {
  const fitted = fit(prompt, abilities, requestOptions)
  const [path, fields] =
    abilities.route === 'chat'
      ? [
          '/chat/completions',
          chatFields(fitted, abilities, answerTokens, requestOptions)
        ]
      : [
          '/responses',
          responsesFields(fitted, abilities, answerTokens, requestOptions)
        ]
  const all = Object.entries({ model, stream: abilities.stream, ...fields })
  return {
    path,
    body: Object.fromEntries(
      all.filter(([, value]) => (value ?? null) !== null)
    )
  }
}

function fit(
  { shape, ...prompt }: Prompt,
  abilities: Abilities,
  options: JsonObject
): Fitted {
  const tools =
    abilities.tools && prompt.tools?.length
      ? prompt.tools.map(({ name, description, parameters }) => ({
          name,
          description,
          parameters
        }))
      : null
  // vLLM and Ollama hold the model to a schema so well that it never calls a tool.
  const type =
    !shape || tools || options.response_format === null
      ? 'text'
      : abilities.format
  const system =
    shape && type !== 'json_schema'
      ? withShape(prompt.system, shape)
      : prompt.system
  const format =
    type === 'text'
      ? null
      : type === 'json_object'
        ? { type }
        : { type, ...shape, strict: true }
  if (abilities.systemRole)
    return { system, turns: prompt.turns, tools, format }
  const [first, ...rest] = prompt.turns
  const opening: Turn = {
    role: 'user',
    text: `${system}\n\n${first?.text ?? ''}`
  }
  return { system: null, turns: [opening, ...rest], tools, format }
}

function chatFields(
  { system, turns, tools, format }: Fitted,
  { capField, stream, extras, cacheMarks }: Abilities,
  answerTokens: number,
  options: JsonObject
): JsonObject {
  const messages = [
    ...(system === null ? [] : [{ role: 'system', content: system }]),
    ...turns.map(messageOf)
  ]
  // Writing to the cache costs extra, so the talk is marked only where another turn may follow.
  const marked = tools
    ? [messages[0], messages[1], messages.at(-1)]
    : [messages[0]]
  const { type, ...schema } = format ?? {}
  return {
    messages: messages.map((message) =>
      cacheMarks && marked.includes(message)
        ? {
            ...message,
            content: [{ type: 'text', text: message.content, ...CACHE_MARK }]
          }
        : message
    ),
    [capField]: answerTokens,
    stream_options: stream && extras ? { include_usage: true } : null,
    response_format:
      type === 'json_schema' ? { type, json_schema: schema } : format,
    tools: tools?.map((tool) => ({ type: 'function', function: tool })),
    ...options
  }
}

function messageOf(turn: Turn): JsonObject {
  const content = turn.text
  if (turn.role === 'user') return { role: 'user', content }
  if (turn.role === 'tool')
    return { role: 'tool', tool_call_id: turn.call.id, content }
  if (turn.calls.length === 0) return { role: 'assistant', content }
  const calls = turn.calls.map(({ id, ...call }) => ({
    id,
    type: 'function',
    function: call
  }))
  return (
    turn.message ?? {
      role: 'assistant',
      content: content || null,
      tool_calls: calls
    }
  )
}

function responsesFields(
  { system, turns, tools, format }: Fitted,
  { extras }: Abilities,
  answerTokens: number,
  options: JsonObject
): JsonObject {
  // Options that were written for the other route keep their meaning after a move.
  const { reasoning_effort: effort, verbosity, text, ...rest } = options
  const style = {
    ...(format && { format }),
    ...(verbosity !== undefined && { verbosity }),
    ...(isJsonObject(text) && text)
  }
  return {
    instructions: system,
    input: turns.flatMap(itemsOf),
    max_output_tokens: answerTokens,
    // With nothing stored, reasoning survives a tool turn only in this sealed form.
    include: extras ? ['reasoning.encrypted_content'] : null,
    reasoning: effort ? { effort } : null,
    text: Object.keys(style).length > 0 ? style : null,
    tools: tools?.map((tool) => ({ type: 'function', ...tool, strict: false })),
    ...rest,
    response_format: null,
    store: false
  }
}

function itemsOf(turn: Turn): JsonObject[] {
  if (turn.role === 'user') return [{ role: 'user', content: turn.text }]
  if (turn.role === 'tool')
    return [
      { type: 'function_call_output', call_id: turn.call.id, output: turn.text }
    ]
  if (turn.calls.length === 0)
    return [{ role: 'assistant', content: turn.text }]
  return (
    turn.items ??
    turn.calls.map(({ id, ...call }) => ({
      type: 'function_call',
      call_id: id,
      ...call
    }))
  )
}

/** Asks for the shape in words, where the server is not asked to enforce it. */
export function withShape(
  system: string,
  { name, schema }: NonNullable<Prompt['shape']>
): string {
  // `json_object` is refused unless the prompt says "JSON".
  return `${system}\n\nAnswer with one JSON object that fits the JSON Schema "${name}":\n${JSON.stringify(schema)}`
}
