import { expect } from 'vitest'
import { z } from 'zod'
import { startGateway } from '../../__fixtures__/gateway.js'
import { RecordingLog } from '../../__fixtures__/log.js'
import { settingsWith } from '../../__fixtures__/settings.js'
import type { GatewayError } from '../../src/gateway/errors.js'
import { createGateway } from '../../src/gateway/gateway.js'
import type { Settings } from '../../src/settings/settings.js'

export const question = {
  system: 'Judge the change.',
  user: 'Is it sound?',
  shape: { name: 'verdict', schema: z.object({ ok: z.boolean() }) }
}

export function gatewayWith(settings: Partial<Settings>, env = {}) {
  const log = new RecordingLog()
  const gateway = createGateway({ settings: settingsWith(settings), env, log })
  const ask = (overrides = {}) =>
    gateway.chat!.ask({ ...question, ...overrides })

  /** The vectors that were delivered, by input, and the error that followed. */
  async function embed(texts: string[]) {
    const vectors: (number[] | null)[] = texts.map(() => null)
    const error = await gateway
      .embedder!.embed(texts, (indexes, batch) => {
        indexes.forEach((index, at) => (vectors[index] = [...batch[at]]))
      })
      .catch((thrown: GatewayError) => thrown)
    return { vectors, error }
  }
  return { gateway, log, ask, embed }
}

/** A gateway with both models, against a double that answers `{ ok: true }`. */
export async function connect(settings: Partial<Settings> = {}, env = {}) {
  const server = await startGateway()
  server.onChat(() => ({ ok: true }))
  const models = { model: 'any-model', embeddingModel: 'any-embedder' }
  return {
    server,
    ...gatewayWith({ ...models, baseUrl: server.url, ...settings }, env)
  }
}

/** A handler that gives these answers in turn, and then repeats the last. */
export function inTurn(...answers: unknown[]) {
  return () => (answers.length > 1 ? answers.shift() : answers[0])
}

/** Matches a GatewayError. */
export function failure(kind: GatewayError['kind'], message: RegExp) {
  return { kind, message: expect.stringMatching(message) }
}

/** A text of about this many tokens. */
export const words = (count: number) => ' word'.repeat(count)
