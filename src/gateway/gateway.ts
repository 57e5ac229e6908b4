import pLimit from 'p-limit'
import { Budget, type Usage } from './budget.js'
import { checkRequestOptions } from './chat/abilities.js'
import { ChatModel } from './chat/chat.js'
import { Embedder } from './embeddings/embedder.js'
import { Channel, type GatewayContext } from './http/channel.js'
import {
  chatEndpoint,
  embeddingEndpoint,
  type Purpose
} from './http/endpoint.js'
import { createRedactor, type Redactor } from './redactor.js'
import { Reranker } from './reranker.js'

export type { ChatModel, Embedder }

interface Destination {
  purpose: Purpose
  endpoint: string
  model: string
}

export interface Gateway {
  /** Null unless a model is named: naming it is the consent to send code. */
  chat: ChatModel | null
  embedder: Embedder | null
  reranker: Reranker | null
  /** What was switched off or given up, each with its remedy. */
  warnings: Set<string>
  /** What every text passes through on its way out and back. */
  redact: Redactor
  usage(purpose?: Purpose): Usage
  /** Where requests may go. */
  endpoints(): Destination[]
  /** Where requests went. */
  sent(): (Destination & Pick<Usage, 'calls' | 'inputTokens'>)[]
}

/** Checks the settings, and sends nothing until a model is asked. */
export function createGateway({
  settings,
  env,
  log
}: Pick<GatewayContext, 'settings' | 'env' | 'log'>): Gateway {
  const chat = chatEndpoint(settings)
  const embeddings = embeddingEndpoint(settings, 'embeddings')
  const rerank = embeddingEndpoint(settings, 'rerank')
  checkRequestOptions(settings)
  const budget = new Budget(settings)
  const redact = createRedactor(settings)
  const inFlight = pLimit(settings.concurrency)
  const warnings = new Set<string>()
  const context = { settings, env, log, budget, redact, inFlight, warnings }
  const destinations = [chat, embeddings, rerank]
    .filter((endpoint) => endpoint !== null)
    .map(({ purpose, label, model }) => ({ purpose, endpoint: label, model }))

  return {
    chat: chat && new ChatModel(new Channel(chat, context)),
    embedder: embeddings && new Embedder(new Channel(embeddings, context)),
    reranker: rerank && new Reranker(new Channel(rerank, context)),
    warnings,
    redact,
    usage: (purpose) => budget.usage(purpose),
    endpoints: () => destinations,
    sent: () =>
      destinations.flatMap((destination) => {
        const { calls, inputTokens } = budget.usage(destination.purpose)
        return calls > 0 ? [{ ...destination, calls, inputTokens }] : []
      })
  }
}
