import { describe, expect, it } from 'vitest'
import { reply, vectorOf } from '../../__fixtures__/gateway.js'
import { connect, failure, inTurn, words } from './setup.js'

const texts = (count: number) =>
  Array.from({ length: count }, (_, at) => `text ${at}`)
const expected = (inputs: string[]) =>
  inputs.map((text) => [...new Float32Array(vectorOf(text))])
const items = (...data: unknown[]) => reply.http(200, { data })

describe('batches', () => {
  it('bring each text its own vector', async () => {
    const { server, embed } = await connect({ embeddingBatchSize: 4 })

    expect((await embed(texts(10))).vectors).toEqual(expected(texts(10)))
    expect(server.embeddings.map(({ input }) => input.length).sort()).toEqual([
      2, 4, 4
    ])
  })

  it("stay within OpenAI's limits", async () => {
    const { server, embed } = await connect({ embeddingBatchSize: 2048 })

    const { error } = await embed([
      '',
      ...texts(50).map((text) => text + words(3000))
    ])

    expect(error).toBeUndefined()
    for (const { input } of server.embeddings) {
      expect(input.join('').length).toBeLessThan(300_000)
      expect(Math.max(...input.map((text) => text.length))).toBeLessThan(8192)
    }
  })

  it.each([
    [
      'Gemini',
      reply.http(400, [
        { error: { message: 'at most 100 requests can be in one batch' } }
      ])
    ],
    [
      'OpenAI',
      reply.error(400, 'Requested too much', { code: 'max_tokens_per_request' })
    ],
    ['a request buffer', reply.http(413, '')],
    [
      "agentgateway's response buffer",
      reply.http(503, 'processing failed: response was too large')
    ]
  ])('shrink, once, to the limit of %s', async (_, refusal) => {
    const { server, embed } = await connect({ embeddingBatchSize: 16 })
    server.onEmbeddings(({ input }) => input.length > 5 && refusal)

    expect((await embed(texts(32))).vectors).toEqual(expected(texts(32)))
    expect(server.embeddings).toHaveLength(2 + 8)
  })

  it("shorten inputs to llama.cpp's physical batch, and say so", async () => {
    const { server, embed, log } = await connect()
    const refusal = reply.error(
      500,
      'input is too large to process. increase the physical batch size'
    )
    server.onEmbeddings(
      ({ input }) => input.some((text) => text.length > 1500) && refusal
    )

    const { vectors } = await embed(['short', words(500)])

    expect(vectors).not.toContain(null)
    expect(server.embeddings.at(-1)?.input).toEqual([
      'short',
      expect.stringMatching(/^( word){200}/)
    ])
    expect(log.warnings).toEqual([expect.stringContaining('only their start')])
  })

  it('stop at a fault, after delivering what came before', async () => {
    const { server, embed } = await connect({
      embeddingBatchSize: 2,
      concurrency: 1
    })
    server.onEmbeddings(inTurn(undefined, reply.error(400, 'No.')))

    const { vectors, error } = await embed(texts(10))

    expect(vectors.filter(Boolean)).toEqual(expected(texts(2)))
    expect(error).toMatchObject(
      failure('refused', /answered 400.*embedding-model/)
    )
    expect(server.embeddings).toHaveLength(2)
  })

  it('give up on a server that calls everything too large', async () => {
    const { server, embed } = await connect()
    server.onEmbeddings(() => reply.http(413, ''))

    expect((await embed(texts(64))).error).toMatchObject({ kind: 'overflow' })
    expect(server.embeddings).toHaveLength(7)
  })
})

describe('vectors', () => {
  it.each([
    [
      'out of order',
      [
        { index: 1, embedding: [2] },
        { index: 0, embedding: [1] }
      ]
    ],
    ['without index 0', [{ index: 1, embedding: [2] }, { embedding: [1] }]],
    [
      'with repeated indexes',
      [
        { index: 0, embedding: [1] },
        { index: 0, embedding: [2] }
      ]
    ],
    [
      'in base64',
      [1, 2].map((value, index) => ({
        index,
        embedding: Buffer.from(new Float32Array([value]).buffer).toString(
          'base64'
        )
      }))
    ]
  ])('are matched with their texts when they come %s', async (_, data) => {
    const { server, embed } = await connect()
    server.onEmbeddings(() => items(...data))

    expect((await embed(['a', 'b'])).vectors).toEqual([[1], [2]])
    expect(server.embeddings[0].body.encoding_format).toBe('float')
  })

  it.each(['[NaN, 1]', '[null, 1]', '[1e99, 1]', '[0, 0]', '[]', 'null'])(
    'such as %s cost only their own text',
    async (vector) => {
      const { server, embed } = await connect()
      server.onEmbeddings(() =>
        reply.http(
          200,
          `{"data": [{"embedding": ${vector}}, {"embedding": [1, 2]}]}`
        )
      )

      expect(await embed(['a', 'b'])).toMatchObject({
        vectors: [null, [1, 2]],
        error: failure('malformed', /1 text/)
      })
    }
  )

  it('that Ollama cannot encode cost only their own text', async () => {
    const { server, embed } = await connect()
    const refusal = reply.error(
      500,
      'failed to encode response: json: unsupported value: NaN'
    )
    server.onEmbeddings(({ input }) => input.includes('text 2') && refusal)

    expect((await embed(texts(8))).vectors).toEqual([
      ...expected(texts(2)),
      null,
      ...expected(texts(8)).slice(3)
    ])
  })

  it.each([
    [items({ embedding: [1] }), /one vector for each of 2 inputs/],
    [
      items({ embedding: [1] }, { embedding: [1, 2] }),
      /2 dimensions instead of 1/
    ]
  ])('are refused when they do not add up: %#', async (answer, message) => {
    const { server, embed } = await connect()
    server.onEmbeddings(() => answer)

    expect(await embed(['a', 'b'])).toMatchObject({
      vectors: [null, null],
      error: failure('malformed', message)
    })
  })

  it('have the asked length, which is part of their identity', async () => {
    const { server, gateway, embed } = await connect({ embeddingDimensions: 8 })
    server.onEmbeddings(inTurn(undefined, items({ embedding: [1] })))

    expect((await embed(['a'])).vectors[0]).toHaveLength(8)
    expect((await embed(['b'])).error).toMatchObject(
      failure('malformed', /embedding-dimensions/)
    )
    expect(gateway.embedder?.identity).toBe('any-embedder@8')
  })

  it('come from a server that refuses the optional fields', async () => {
    const { server, embed } = await connect({ embeddingDimensions: 64 })
    server.onEmbeddings(({ body }) => {
      const field = ['dimensions', 'encoding_format'].find(
        (name) => name in body
      )
      return field && reply.error(400, `Unknown field ${field}`)
    })

    expect((await embed(['a'])).vectors).toEqual(expected(['a']))
  })
})
