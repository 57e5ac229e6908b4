import type { z } from 'zod'
import type { Settings } from '../settings/settings.js'
import { digest } from '../support/digest.js'
import type { AnswerStore } from './answers.js'
import type { ChatModel, Question } from './chat/chat.js'
import { GatewayError, HeldBackError } from './errors.js'

export interface Reuse<T> {
  /** What besides the words decides the answer, such as the commit that tools read. */
  scope?: string
  /** Ask again, whatever is stored. */
  fresh?: boolean
  /** Whether an answer is good enough to stand for later runs. */
  keeps?: (answer: T) => boolean
  /** Whether what a stored answer rests on is unchanged. */
  stillHolds?: (answer: T) => Promise<boolean>
}

/** The chat model as a run uses it: each answer is paid for once, and a refused key is tried once. */
export class CachedModel {
  refusal: GatewayError | null = null
  /** A limit on spending that a question has run into. A shorter one may still fit. */
  limit: GatewayError | null = null

  constructor(
    readonly chat: ChatModel,
    private readonly answers: AnswerStore,
    private readonly settings: Settings
  ) {}

  /** Why no further question can be answered, so that no prompt need be built. */
  get stoppedBy(): GatewayError | null {
    return this.refusal ?? this.chat.closedBy
  }

  /** A JSON answer that fits `accepted`. */
  ask<T>(
    question: Question,
    accepted: z.ZodType<T>,
    reuse?: Reuse<T>
  ): Promise<T> {
    const send = async (): Promise<T> =>
      this.read(
        await this.chat.ask({ ...question, accepted }),
        question,
        accepted
      )
    return this.remember(question, accepted, send, reuse)
  }

  read<T>(answer: unknown, { shape }: Question, accepted: z.ZodType<T>): T {
    const parsed = accepted.safeParse(answer)
    if (parsed.success) return parsed.data
    throw new GatewayError(
      'malformed',
      `The model's answer is not in the "${shape.name}" format. Choose a more capable model than "${this.chat.name}".`
    )
  }

  /** The stored answer to a prompt, or else what `send` gets for it. A stopped run resumes by this. */
  async remember<T>(
    { system, user, seat }: Pick<Question, 'system' | 'user' | 'seat'>,
    schema: z.ZodType<T>,
    send: () => Promise<T>,
    { scope, fresh, keeps, stillHolds }: Reuse<T> = {}
  ): Promise<T> {
    const { maxOutputTokens, requestOptions } = this.settings
    const key = digest(
      this.chat.name,
      maxOutputTokens,
      requestOptions,
      scope,
      system,
      user
    )
    try {
      const stored = fresh ? null : await this.answers.get(key, schema)
      if (stored !== null && (await stillHolds?.(stored)) !== false)
        return stored
      const answer = await this.attempt(send)
      if (keeps?.(answer) ?? true) await this.answers.put(key, answer)
      return answer
    } finally {
      seat?.release()
    }
  }

  /** Sends, unless the key has been refused, and notes what would stop later questions too. */
  async attempt<T>(send: () => Promise<T>): Promise<T> {
    if (this.refusal) throw this.refusal
    try {
      return await send()
    } catch (error) {
      if (error instanceof GatewayError && !(error instanceof HeldBackError)) {
        if (error.kind === 'auth') this.refusal = error
        if (error.kind === 'limit') this.limit = error
      }
      throw error
    }
  }
}
