import { sumBy } from '../../support/collections.js'
import { plural, truncate } from '../../support/text.js'
import type { Tokens } from '../budget.js'
import { GatewayError } from '../errors.js'
import type { Channel } from '../http/channel.js'
import { unusableReply } from '../http/explanations.js'
import type { JsonObject } from '../../support/json.js'
import { reportedUsage } from '../usage.js'
import { readVectors } from './vectors.js'

type OnBatch = (
  indexes: number[],
  vectors: Float32Array[]
) => void | Promise<void>

interface Input {
  index: number
  text: string
}

/** Both keep within OpenAI's limits: 8,192 tokens an input, 300,000 a request. */
const MAX_INPUT_LENGTH = 8000
const MAX_BATCH_TOKENS = 290_000
const MIN_INPUT_LENGTH = 100
/** A guess, for servers that report no usage. */
const BYTES_A_TOKEN = 3.5

const TOO_MANY_INPUTS =
  /batch|too many (inputs|texts|items)|(at most|maximum|more than|up to|exceeds?).{0,40}(inputs|items|requests|texts|instances)|per[ _]request|(request|response|payload|body|entity).{0,20}too large|length limit/i
const INPUT_TOO_LONG =
  /physical batch|context[ _](length|size)|too long|less than \d+ tokens/i

export class Embedder {
  readonly model: string
  /** Vectors are comparable, and reusable, under the same identity. */
  readonly identity: string
  private dimensions: number | undefined
  private readonly optionalFields: Map<string, unknown>
  private batchSize: number
  private inputLength = MAX_INPUT_LENGTH

  constructor(private readonly channel: Channel) {
    const { embeddingDimensions, embeddingBatchSize } = channel.context.settings
    this.model = channel.endpoint.model
    this.identity = `${this.model}@${embeddingDimensions ?? 'native'}`
    this.dimensions = embeddingDimensions
    this.batchSize = embeddingBatchSize
    // Unasked, the SDK wants base64, which not every server knows.
    this.optionalFields = new Map([['encoding_format', 'float']])
    if (embeddingDimensions) {
      this.optionalFields.set('dimensions', embeddingDimensions)
    }
  }

  /** Hands over vectors as they arrive. If any is missing in the end, it throws. */
  async embed(texts: string[], onBatch: OnBatch): Promise<void> {
    const { redact, settings } = this.channel.context
    const queue = texts.map((text, index) => ({ index, text }))
    const failures: unknown[] = []
    let unusable = 0

    const step = async (): Promise<void> => {
      const batch = this.take(queue)
      try {
        for (const input of batch) input.text = await redact(input.text)
        const vectors = await this.request(batch)
        if (vectors === null) {
          queue.unshift(...batch)
          return
        }
        const usable = vectors.filter((vector) => vector !== null)
        const indexes = batch
          .filter((_, at) => vectors[at])
          .map(({ index }) => index)
        unusable += batch.length - usable.length
        if (usable.length > 0) await onBatch(indexes, usable)
      } catch (error) {
        failures.push(error)
      }
    }
    const hasWork = (): boolean => queue.length > 0 && failures.length === 0
    const work = async (): Promise<void> => {
      while (hasWork()) await step()
    }

    // One batch goes alone until it passes, so the server's limits are learnt once.
    while (hasWork() && queue.length === texts.length) await step()
    await Promise.all(Array.from({ length: settings.concurrency }, work))
    if (failures.length > 0) throw failures[0]
    if (unusable > 0) {
      throw this.malformed(
        `the vectors of ${plural(unusable, 'text')} were empty, zero or NaN`
      )
    }
  }

  /** The next batch: at least one input, and no more than the budget has room for. */
  private take(queue: Input[]): Input[] {
    const { budget } = this.channel.context
    const fits = (size: number): boolean => {
      const worstCase = worstCaseOf(this.clip(queue.slice(0, size)))
      return (
        worstCase.input <= MAX_BATCH_TOKENS &&
        budget.affords('embeddings', worstCase)
      )
    }
    let size = Math.min(this.batchSize, queue.length)
    while (size > 1 && !fits(size)) size = Math.ceil(size / 2)
    return queue.splice(0, size)
  }

  private clip(batch: Input[]): string[] {
    // OpenAI refuses an empty input.
    return batch.map(({ text }) =>
      text.trim() === '' ? '(empty)' : truncate(text, this.inputLength)
    )
  }

  /** Gives null if the server's refusal taught something, and the inputs should go again. */
  private async request(
    batch: Input[]
  ): Promise<(Float32Array | null)[] | null> {
    const input = this.clip(batch)
    const body = {
      model: this.model,
      input,
      ...Object.fromEntries(this.optionalFields)
    }
    const worstCase = worstCaseOf(input)
    try {
      const reply = await this.channel.send({
        path: '/embeddings',
        body,
        worstCase,
        tokensUsed: (answer) => ({
          input:
            reportedUsage(answer).input ??
            Math.ceil(worstCase.input / BYTES_A_TOKEN),
          output: 0
        })
      })
      return this.vectorsIn(reply, input.length)
    } catch (error) {
      if (!(error instanceof GatewayError)) throw error
      if (this.learnFrom(error, body)) return null
      // Ollama fails a whole batch over one input whose vector holds NaN.
      if (!/\bNaN\b/.test(error.fault?.detail ?? '')) throw error
      if (batch.length === 1) return [null]
      const half = Math.ceil(batch.length / 2)
      const first = await this.request(batch.slice(0, half))
      const second = first && (await this.request(batch.slice(half)))
      return first && second && [...first, ...second]
    }
  }

  private learnFrom(
    { kind, fault }: GatewayError,
    body: { input: string[] }
  ): boolean {
    const { input } = body
    const refusal = fault?.detail ?? ''
    if (kind === 'auth' || fault?.status === 429) return false
    const field = ['encoding_format', 'dimensions'].find(
      (name) => name in body && refusal.includes(name)
    )
    if (field && kind === 'refused') {
      this.optionalFields.delete(field)
      return true
    }
    const isOneTooLong = INPUT_TOO_LONG.test(refusal)
    const isTooMuch =
      kind === 'overflow' ||
      kind === 'limit' ||
      fault?.cause === 'oversize' ||
      TOO_MANY_INPUTS.test(refusal)
    if (isTooMuch && !isOneTooLong && input.length > 1) {
      this.batchSize = Math.min(this.batchSize, Math.ceil(input.length / 2))
      return true
    }
    const longest = Math.max(...input.map((text) => text.length))
    if (kind !== 'overflow' || longest <= MIN_INPUT_LENGTH) return false
    if (this.inputLength === MAX_INPUT_LENGTH) {
      this.channel.context.log.warn(
        `${this.channel.endpoint.label} refuses long inputs for "${this.model}", so only their start is embedded. Raise the server's batch size, or choose an embedding-model with a longer context.`
      )
    }
    this.inputLength = Math.min(this.inputLength, Math.floor(longest * 0.7))
    return true
  }

  private vectorsIn(
    reply: JsonObject,
    inputs: number
  ): (Float32Array | null)[] {
    const vectors = readVectors(reply, inputs)
    if (vectors === null) {
      throw this.malformed(
        `not with one vector for each of ${plural(inputs, 'input')}`
      )
    }
    for (const { length } of vectors.filter((vector) => vector !== null)) {
      this.dimensions ??= length
      if (length !== this.dimensions) {
        throw this.malformed(
          `a vector has ${length} dimensions instead of ${this.dimensions}`
        )
      }
    }
    return vectors
  }

  private malformed(problem: string): GatewayError {
    return unusableReply(
      'malformed',
      this.channel.endpoint,
      problem,
      `Check embedding-model ("${this.model}") and embedding-dimensions.`
    )
  }
}

/** No tokenizer makes more than one token of a byte, plus its two markers. */
function worstCaseOf(texts: string[]): Tokens {
  return {
    input: sumBy(texts, (text) => Buffer.byteLength(text) + 2),
    output: 0
  }
}
