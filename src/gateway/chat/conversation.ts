import type { LimitFunction } from 'p-limit'
import type { z } from 'zod'
import { redactJson } from '../../secrets/secrets.js'
import type { Seat } from '../budget.js'
import { GatewayError } from '../errors.js'
import { diagnose, type Diagnosis } from '../http/faults.js'
import type { JsonObject } from '../../support/json.js'
import { readJsonObject } from '../json/repair.js'
import { strictSchema } from '../json/schema.js'
import type { Redactor } from '../redactor.js'
import { loadTokenCounter, type TokenCounter } from '../tokens.js'
import type { Tool } from '../tool.js'
import type { Completer } from './completer.js'
import { fitResults, Lookups } from './lookups.js'
import { sizeOf, withoutTools, type Prompt, type Turn } from './prompt.js'
import type { Reply } from './reply.js'

export interface Question {
  system: string
  user: string
  shape: { name: string; schema: z.ZodType }
  /** What counts as an answer, if not every JSON object does. */
  accepted?: z.ZodType
  tools?: Tool[]
  /** Requests whose tool calls are run. Others, for the answer, may follow. */
  maxTurns?: number
  /** From `ChatModel.announce`. The first answer uses it up. */
  seat?: Seat
}

/** A further message. What it leaves out is as in the question. */
export type FollowUp = Pick<Question, 'user'> &
  Partial<Pick<Question, 'shape' | 'maxTurns'>>

const DEFAULT_MAX_TURNS = 6
/** With less room than this, a tool could return nothing of use. */
const MIN_TOOL_ROOM = 400
const LAST_CALL: Turn = {
  role: 'user',
  text: 'No tools are available now. Give your final answer as one JSON object, with nothing around it.'
}
const LAST_RESULT =
  '\n\n[That was the last round of tools. Give your final answer now.]'
/** After one of these, a request without tools may still get the answer. */
const RECOVERABLE: Diagnosis[] = ['rejected', 'slip', 'junk', 'server-error']

/** A question, the tool calls that it leads to, and whatever is said after its answer. */
export class Conversation {
  private turns: Turn[] = []
  private readonly lookups: Lookups
  /** Why the tools were taken away early. */
  private setback: GatewayError | null = null

  constructor(
    private readonly question: Question,
    private readonly completer: Completer,
    private readonly redact: Redactor,
    private readonly inTurn: LimitFunction
  ) {
    this.lookups = new Lookups(question.tools ?? [], redact)
  }

  /** Gives a JSON object that is not validated, so that callers can keep its good parts. */
  answer(): Promise<unknown> {
    return this.exchange(this.question)
  }

  /** Another answer, from a model that still has the earlier ones and what it looked up. */
  followUp(message: FollowUp): Promise<unknown> {
    return this.exchange({ ...this.question, seat: undefined, ...message })
  }

  private exchange(question: Question): Promise<unknown> {
    return this.inTurn(async () => {
      const seat = question.seat ?? this.completer.seat('open', 0)
      try {
        const answer = await this.pursue(question, seat)
        return await redactJson(answer, this.redact)
      } finally {
        seat.release()
      }
    })
  }

  private async pursue(question: Question, seat: Seat): Promise<JsonObject> {
    const { shape, tools = [], maxTurns = DEFAULT_MAX_TURNS } = question
    const count = await loadTokenCounter()
    this.turns.push({ role: 'user', text: await this.redact(question.user) })
    const frame: Prompt = {
      system: await this.redact(question.system),
      shape: { name: shape.name, schema: strictSchema(shape.schema) },
      turns: []
    }
    const plainly = (...more: Turn[]): Promise<Reply> => {
      this.fit(frame, seat, count)
      const turns = withoutTools([...this.turns, ...more])
      return this.completer.complete({ ...frame, turns }, seat)
    }

    const explored =
      tools.length > 0 && maxTurns > 0
        ? await this.explore({ ...frame, tools }, maxTurns, seat, count)
        : await plainly()
    const first = explored && this.answerIn(explored, question)
    if (first) return first
    const last = await plainly(LAST_CALL)
    const answer = this.answerIn(last, question)
    if (answer && this.setback)
      this.completer.warn(
        `The model had to answer one question without its tools. ${this.setback.message}`
      )
    if (answer) return answer
    throw this.completer.noAnswer(last)
  }

  /** The tool loop. Gives null when the model must be made to answer. */
  private async explore(
    frame: Prompt,
    maxTurns: number,
    seat: Seat,
    count: TokenCounter
  ): Promise<Reply | null> {
    let readBefore = 0
    // The request after the last round keeps its tools, so that the server's cache still holds.
    for (let turn = 0; turn <= maxTurns; turn++) {
      if (this.fit(frame, seat, count) < MIN_TOOL_ROOM) return null
      const reply = await this.completer
        .complete({ ...frame, turns: this.turns })
        .catch((error: unknown) => {
          if (!(error instanceof GatewayError)) throw error
          if (
            error.kind === 'limit' ||
            (error.kind === 'overflow' && this.turns.length > 1)
          )
            return null
          if (!error.fault || !RECOVERABLE.includes(diagnose(error.fault)))
            throw error
          this.setback = error
          return null
        })
      // Ollama makes room by dropping the oldest message, which is the question.
      if (!reply || (reply.tokensRead ?? Infinity) < readBefore) return null
      if (reply.turn.calls.length === 0) return reply
      if (reply.ending === 'cut-off' || turn === maxTurns) return null
      readBefore = reply.tokensRead ?? 0
      const known = this.lookups.size
      const results = await this.lookups.answer(reply.turn.calls)
      const last = results.at(-1)
      if (last && turn === maxTurns - 1) last.text += LAST_RESULT
      this.turns.push(reply.turn, ...results)
      if (this.lookups.size === known) return null
    }
    return null
  }

  /**
   * Cuts tool results to what the window holds and the budget can spare, and
   * holds the seat for an answer with all of them. Gives the tokens left over.
   */
  private fit(frame: Prompt, seat: Seat, count: TokenCounter): number {
    const spoken = this.turns.filter(({ role }) => role !== 'tool')
    const calls = spoken.map((turn) => turn.role === 'model' && turn.calls)
    const fixed =
      sizeOf({ ...frame, turns: [...spoken, LAST_CALL] }, count) +
      count(JSON.stringify([frame.tools, frame.shape, calls]))
    const room = this.completer.roomFor(seat) - fixed
    this.turns = fitResults(this.turns, room, count)
    const turns = withoutTools([...this.turns, LAST_CALL])
    this.completer.hold(seat, { ...frame, tools: undefined, turns }, count)
    const results = this.turns.filter(({ role }) => role === 'tool')
    return room - sizeOf({ system: '', turns: results }, count)
  }

  private answerIn(reply: Reply, { accepted }: Question): JsonObject | null {
    if (reply.ending === 'cut-off') throw this.completer.noAnswer(reply)
    const answer = readJsonObject(
      reply.turn.text,
      (value) => accepted?.safeParse(value).success ?? true
    )
    if (answer) this.turns.push({ ...reply.turn, calls: [] })
    return answer
  }
}
