import type { Settings } from '../settings/settings.js'

/** Room for a tokenizer that counts more than ours, and for the chat template. */
const USABLE_SHARE = 0.9

const STATED_CONTEXT =
  /(?:"n_ctx"\W+|maximum context length (?:is|of) |context (?:size|length|window) (?:\(|of |is (?:only )?)|tokens > )(\d{3,})/i
const STATED_CAP =
  /max_(?:completion_|output_)?tokens.{0,80}?(?:at most|less than or equal to|<=|maximum (?:value )?(?:is|of)|\[1,|\d >) ?\W?(\d{3,})/i

/** How many tokens fit into one exchange. It shrinks to what the server turns out to allow. */
export class ContextWindow {
  private size: number
  private cap: number

  constructor(settings: Settings) {
    this.size = settings.contextTokens
    this.cap = settings.maxOutputTokens
  }

  get answerTokens(): number {
    return Math.min(this.cap, Math.floor(this.size / 2))
  }

  get promptTokens(): number {
    return Math.floor((this.size - this.answerTokens) * USABLE_SHARE)
  }

  learnFromRefusal(refusal: string): void {
    const size = STATED_CONTEXT.exec(refusal)?.[1]
    const cap = STATED_CAP.exec(refusal)?.[1]
    if (size) this.shrinkTo(Number(size))
    else if (cap) this.cap = Math.min(this.cap, Number(cap))
  }

  shrinkTo(size: number): void {
    this.size = Math.min(this.size, size)
  }
}

/**
 * Whether a server cut the prompt and answered all the same, as Ollama does. A
 * low count alone proves little, since tokenizers differ and some servers leave
 * out cached tokens; but a cut ends at the window or its half.
 */
export function wasTruncated(sent: number, read: number): boolean {
  const nearestPowerOfTwo = 2 ** Math.round(Math.log2(read))
  const endsAtWindow = read > 500 && Math.abs(read - nearestPowerOfTwo) <= 8
  return endsAtWindow ? read < sent * 0.9 : read > 2000 && read < sent * 0.5
}
