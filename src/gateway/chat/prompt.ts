import { truncate } from '../../support/text.js'
import type { JsonObject } from '../../support/json.js'
import type { TokenCounter } from '../tokens.js'
import type { Tool } from '../tool.js'

const MAX_HEADING_LENGTH = 300

export interface ToolCall {
  id: string
  name: string
  arguments: string
}

export interface ModelTurn {
  role: 'model'
  /** The answer, without reasoning. */
  text: string
  calls: ToolCall[]
  /** The turn as the server sent it, on either route. Thinking models want all of it back. */
  message?: JsonObject
  items?: JsonObject[]
}

export type Turn =
  | { role: 'user'; text: string }
  | { role: 'tool'; text: string; call: ToolCall }
  | ModelTurn

/** What a model is asked, in no route's format. */
export interface Prompt {
  system: string
  turns: Turn[]
  shape?: { name: string; schema: JsonObject }
  tools?: Tool[]
}

/** The same talk as plain text, which every server takes: tool results become the user's words. */
export function withoutTools(turns: readonly Turn[]): Turn[] {
  const plain: Turn[] = []
  for (const turn of turns) {
    if (turn.role === 'model') {
      if (turn.calls.length === 0)
        plain.push({ role: 'model', text: turn.text, calls: [] })
      continue
    }
    const text =
      turn.role === 'tool'
        ? `Result of ${truncate(`${turn.call.name} ${turn.call.arguments}`, MAX_HEADING_LENGTH)}:\n${turn.text}`
        : turn.text
    // Some chat templates refuse two messages of the user in a row.
    const last = plain.at(-1)
    if (last?.role === 'user') last.text += `\n\n${text}`
    else plain.push({ role: 'user', text })
  }
  return plain
}

/** The tokens of the text that every server shows to its model. */
export function sizeOf({ system, turns }: Prompt, count: TokenCounter): number {
  return turns.reduce((sum, { text }) => sum + count(text), count(system))
}
