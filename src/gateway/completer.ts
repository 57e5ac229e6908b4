import type { Tokens } from './budget.js'
import type { Channel } from './channel.js'
import { ContextWindow, wasTruncated } from './context-window.js'
import {
  FULL_DIALECT,
  relax,
  requestBody,
  type Dialect,
  type Prompt
} from './dialect.js'
import { GatewayError } from './errors.js'
import { unusableReply } from './explanations.js'
import { diagnose } from './faults.js'
import type { JsonObject } from './json.js'
import { readReply, reportedUsage, type Reply } from './reply.js'
import { loadTokenCounter, type TokenCounter } from './tokens.js'

/** The most that common tokenizers count above ours on code and prose. */
const TOKENIZER_MARGIN = 1.4
const TEMPLATE_TOKENS = 64

/** Gets one reply to one prompt, fitting the request to the server as it goes. */
export class Completer {
  readonly window: ContextWindow
  private dialect = FULL_DIALECT
  private margin = TOKENIZER_MARGIN

  constructor(private readonly channel: Channel) {
    this.window = new ContextWindow(channel.run.settings)
  }

  async complete(prompt: Prompt): Promise<Reply> {
    const count = await loadTokenCounter()
    for (;;) {
      const { dialect } = this
      const { answerTokens } = this.window
      const body = this.bodyOf(prompt)
      try {
        return this.check(await this.send(body, count), prompt, count)
      } catch (error) {
        if (!(error instanceof GatewayError) || !error.fault) throw error
        this.window.learnFromRefusal(error.fault.detail)
        const asksLess =
          this.window.answerTokens < answerTokens &&
          sizeOf(prompt, count) <= this.window.promptTokens
        if (asksLess) continue
        if (!['rejected', 'not-found'].includes(diagnose(error.fault)))
          throw error
        // Another request may have learnt the same lesson meanwhile.
        if (this.dialect !== dialect) continue
        const next = relax(dialect, body, error.fault.detail)
        if (next === null) throw error
        this.adopt(next)
      }
    }
  }

  /** Whether the budget has room for so many requests of this size. */
  affords(prompt: Prompt, times: number, count: TokenCounter): boolean {
    const size = count(JSON.stringify(this.bodyOf(prompt)))
    return this.channel.run.budget.affords('chat', this.worstCase(size), times)
  }

  private bodyOf(prompt: Prompt): JsonObject {
    const { settings } = this.channel.run
    return requestBody(prompt, this.dialect, this.window.answerTokens, settings)
  }

  private worstCase(size: number): Tokens {
    return {
      input: Math.ceil(size * this.margin) + TEMPLATE_TOKENS,
      output: this.window.answerTokens
    }
  }

  private send(body: JsonObject, count: TokenCounter): Promise<JsonObject> {
    const size = count(JSON.stringify(body))
    return this.channel.send({
      body,
      worstCase: this.worstCase(size),
      tokensUsed: (reply) => {
        const { input, output } = reportedUsage(reply)
        const counted = (input ?? 0) - TEMPLATE_TOKENS
        this.margin = Math.max(this.margin, counted / size)
        return {
          input: input ?? size,
          output: output ?? count(JSON.stringify(reply.choices ?? ''))
        }
      }
    })
  }

  private check(body: JsonObject, prompt: Prompt, count: TokenCounter): Reply {
    const { endpoint } = this.channel
    const reply = readReply(body)
    if (reply === null) {
      throw unusableReply(
        'malformed',
        endpoint,
        'not with a chat completion',
        'Check base-url and model.'
      )
    }
    const sent = sizeOf(prompt, count)
    const read = reply.tokensRead
    if (read !== null && wasTruncated(sent, read)) {
      // Ollama keeps half of its window when it cuts.
      this.window.shrinkTo(read * 2)
      throw unusableReply(
        'overflow',
        endpoint,
        `it read only ${read} of about ${sent} prompt tokens`,
        "Raise the server's context (OLLAMA_CONTEXT_LENGTH for Ollama), or lower context-tokens to match it."
      )
    }
    if (reply.ending === 'refused') {
      throw unusableReply(
        'refused',
        endpoint,
        'the model or its filter declined',
        'Add the file to ignore, or choose another model.'
      )
    }
    return reply
  }

  private adopt(next: Dialect): void {
    if (this.dialect.tools && !next.tools) {
      const { endpoint, run } = this.channel
      run.log.warn(
        `${endpoint.label} refuses tools for "${endpoint.model}", so the model sees only its prompt. Set tools to false to skip the attempt.`
      )
    }
    this.dialect = next
  }
}

/** The tokens of the text that every server shows to its model. */
export function sizeOf(prompt: Prompt, count: TokenCounter): number {
  const texts = prompt.messages.map(({ content }) => content ?? '')
  return count([prompt.system, ...texts].join('\n'))
}
