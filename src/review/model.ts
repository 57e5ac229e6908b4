import { GatewayError } from '../gateway/errors.js'
import type { ChatModel } from '../gateway/gateway.js'
import type { Tool } from '../gateway/tool.js'
import { allowanceFor, systemPrompt, type Allowance } from './prompt.js'
import type { Reviewer } from './reviewer.js'
import { toolsFor } from './tools.js'

/** Each turn sends the whole conversation again, so turns are what a review costs. */
export const MAX_TURNS = 4

type Question = Pick<
  Parameters<ChatModel['ask']>[0],
  'system' | 'user' | 'shape'
>

/** The chat model as one review uses it: with its tools, and silent once the key is refused. */
export class Model {
  readonly tools: Tool[]
  readonly allowance: Allowance
  readonly warnings = new Set<string>()
  /** As `path:line`, the adopted rules that applied to a prompt and did not fit. */
  readonly rulesLeftOut = new Set<string>()
  refusal: GatewayError | null = null

  constructor(
    private readonly chat: ChatModel,
    reviewer: Reviewer
  ) {
    const systemTokens = reviewer.countTokens(
      systemPrompt(reviewer.workspace.settings)
    )
    this.tools = toolsFor(reviewer)
    this.allowance = allowanceFor(chat.promptTokens, systemTokens)
  }

  async ask(question: Question): Promise<unknown> {
    if (this.refusal) throw this.refusal
    try {
      return await this.chat.ask({
        ...question,
        tools: this.tools,
        maxTurns: MAX_TURNS
      })
    } catch (error) {
      if (error instanceof GatewayError && error.kind === 'auth')
        this.refusal = error
      throw error
    }
  }

  warn(message: string): void {
    this.warnings.add(message)
  }
}
