import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect as connectSocket, type AddressInfo } from 'node:net'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { githubToken, randomText } from '../../__fixtures__/credentials.js'
import { reply, startGateway } from '../../__fixtures__/gateway.js'
import { connect, failure, gatewayWith, question } from './setup.js'

const apiKey = randomText(20, 'key')
const requestHeaders = { 'X-Team': 'core' }

describe('nothing is sent', () => {
  it('on a key and a URL alone', async () => {
    const { gateway } = await connect({
      model: undefined,
      embeddingModel: undefined,
      apiKey
    })

    expect(gateway).toMatchObject({ chat: null, embedder: null })
    expect(gateway.endpoints()).toEqual([])
  })

  it('to a default endpoint', () => {
    expect(() => gatewayWith({ model: 'm' })).toThrow(
      /model is "m", but there is no base-url/
    )
    expect(() => gatewayWith({ embeddingModel: 'e' })).toThrow(
      /embedding-model is "e"/
    )
  })

  it('in a dry run', async () => {
    const { server, gateway, ask, embed } = await connect({ dryRun: true })

    await expect(ask()).rejects.toThrow('dry-run')
    expect((await embed(['a'])).error?.message).toContain('dry-run')
    expect([...server.chats, ...server.embeddings, ...gateway.sent()]).toEqual(
      []
    )
    expect(gateway.endpoints()).toHaveLength(2)
  })

  it('after a redirect', async () => {
    const elsewhere = await startGateway()
    const { server, ask } = await connect()
    server.onChat(() =>
      reply.http(307, '', { location: `${elsewhere.url}/chat/completions` })
    )

    await expect(ask()).rejects.toMatchObject(
      failure('refused', /307.*Redirects are not followed/)
    )
    expect(elsewhere.chats).toEqual([])
  })
})

describe('the key and headers', () => {
  it('serve embeddings on the same host', async () => {
    const { server, embed } = await connect({ apiKey, requestHeaders })

    await embed(['a'])

    expect(server.embeddings[0].headers).toMatchObject({
      authorization: `Bearer ${apiKey}`,
      'x-team': 'core'
    })
  })

  it.each([undefined, 'its-own'])(
    'never reach another host, whose key is %s',
    async (embeddingApiKey) => {
      const other = await startGateway()
      const { embed } = await connect({
        apiKey,
        requestHeaders,
        embeddingBaseUrl: other.url,
        embeddingApiKey
      })

      await embed(['a'])

      const { headers } = other.embeddings[0]
      expect(headers.authorization).toBe(embeddingApiKey && 'Bearer its-own')
      expect(headers).not.toHaveProperty('x-team')
    }
  )

  it("take nothing from the SDK's variables, and describe no machine", async () => {
    const elsewhere = await startGateway()
    vi.stubEnv('OPENAI_BASE_URL', elsewhere.url)
    vi.stubEnv('OPENAI_API_KEY', 'leak')
    vi.stubEnv('OPENAI_ORG_ID', 'leak')
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-custom: leak')
    const { server, ask } = await connect()

    await ask()

    expect(JSON.stringify(server.chats[0].headers)).not.toMatch(
      /leak|authorization|stainless/
    )
  })

  it.each([
    ['/openai/v1', '', { authorization: `Bearer ${apiKey}` }],
    [
      '/openai/deployments/review',
      '?api-version=2024-10-21',
      { 'api-key': apiKey }
    ],
    ['/v1beta/openai', '', { authorization: `Bearer ${apiKey}` }]
  ])(
    'take the form that Azure or Gemini wants at %s',
    async (path, query, headers) => {
      const server = await startGateway()
      const base = server.url.replace('/v1', path)
      const { gateway, ask } = gatewayWith({
        model: 'm',
        apiKey,
        baseUrl: base + query
      })

      await ask()

      expect(server.chats[0]).toMatchObject({
        url: `${path}/chat/completions${query}`,
        headers
      })
      expect(gateway.sent()[0].endpoint).toBe(base)
    }
  )

  it.each([
    [{ baseUrl: 'http://127.0.0.1/openai/deployments/review' }, /api-version/],
    [
      { baseUrl: `http://me:${apiKey}@127.0.0.1/v1` },
      /^base-url \(http:\/\/127.0.0.1\/v1\) holds/
    ],
    [
      { baseUrl: 'http://127.0.0.1/v1', apiKey: 'two\nlines' },
      /^api-key holds a line break/
    ],
    [
      { baseUrl: 'https://models.github.ai/inference' },
      /GitHub Models.*retired/
    ]
  ])('are checked before any call: %#', (settings, message) => {
    expect(() => gatewayWith({ model: 'm', ...settings })).toThrow(message)
  })
})

describe('credentials', () => {
  const text = `Uses ${githubToken()} and ${apiKey}.`
  const clean = 'Uses [REDACTED] and [REDACTED].'

  it('leave in no prompt or embedding, and come back in no answer', async () => {
    const { server, gateway, ask, embed } = await connect({ apiKey })
    server.onChat(() => ({ findings: [{ body: text }] }))

    expect(await ask({ system: text, user: text })).toEqual({
      findings: [{ body: clean }]
    })
    expect((await gateway.chat!.write(question)).text).toContain(clean)
    await embed([text])

    expect(server.chats[0]).toMatchObject({ system: clean, user: clean })
    expect(server.embeddings[0].input).toEqual([clean])
  })

  it('come back in no error', async () => {
    const { server, ask } = await connect({
      requestHeaders: { Authorization: `Bearer ${apiKey}` }
    })
    server.onChat(() => reply.error(401, text))

    await expect(ask()).rejects.toThrow(clean)
  })
})

describe('a proxy', () => {
  async function startProxy() {
    const tunnels: string[] = []
    const proxy = createServer().on('connect', (request, client) => {
      const [host, port] = request.url!.split(':')
      tunnels.push(request.url!)
      const target = connectSocket(Number(port), host, () => {
        client.write('HTTP/1.1 200 OK\r\n\r\n')
        client.pipe(target).pipe(client)
      })
      for (const socket of [client, target])
        socket.on('error', () => socket.destroy())
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void proxy.close())
    return {
      tunnels,
      address: `127.0.0.1:${(proxy.address() as AddressInfo).port}`
    }
  }

  it('carries requests, unless NO_PROXY names the host', async () => {
    const { tunnels, address } = await startProxy()
    const direct = await connect(
      {},
      { http_proxy: address, NO_PROXY: '127.0.0.1' }
    )
    const proxied = await connect({}, { http_proxy: address })

    await direct.ask()
    await proxied.ask()

    expect(tunnels).toEqual([new URL(proxied.server.url).host])
  })

  it('is taken from HTTPS_PROXY for an https endpoint', async () => {
    const { tunnels, address } = await startProxy()
    const { host } = new URL((await startGateway()).url)
    const { ask } = gatewayWith(
      { model: 'm', baseUrl: `https://${host}/v1` },
      { HTTPS_PROXY: `http://${address}` }
    )

    // The double speaks no TLS; the tunnel is the point.
    await expect(ask()).rejects.toMatchObject({ kind: 'unavailable' })
    expect(tunnels).toContain(host)
  })
})
