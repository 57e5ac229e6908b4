import { APIError, OpenAI } from 'openai'
import { Stream } from 'openai/core/streaming'
import { EnvHttpProxyAgent, fetch, type Dispatcher } from 'undici'
import type { Environment } from '../../support/environment.js'
import { codeOf, messageOf, UsageError } from '../../support/errors.js'
import type { Fault } from '../errors.js'
import { isJsonObject, parseJson, type JsonObject } from '../../support/json.js'
import type { Endpoint } from './endpoint.js'
import {
  faultInBody,
  faultOfStatus,
  MAX_RESPONSE_MIB,
  STREAM_OVERHEAD
} from './faults.js'
import { assemble } from './stream.js'

export type Outcome = { body: JsonObject } | { fault: Fault }

const EVENT_STREAM = /^\s*(data|event|id|retry)?:/
const CONNECTION_LOST = /^(UND_ERR_SOCKET|ECONNRESET|EPIPE|UND_ERR_RES_)/

class OversizeError extends Error {}

/** Makes single attempts. It loads heavy libraries, so import it on first use. */
export class Transport {
  private readonly client: OpenAI
  private readonly dispatcher: Dispatcher

  constructor(
    private readonly endpoint: Endpoint,
    private readonly timeoutMs: number,
    env: Environment
  ) {
    this.dispatcher = createDispatcher(env)
    this.client = new OpenAI({
      baseURL: endpoint.baseUrl,
      // The SDK insists on a key, but `send` chooses the headers.
      apiKey: 'unused',
      // A retry needs a reservation of its own.
      maxRetries: 0,
      // Left to the signal in `post`: the SDK's looks the same as a failure to connect.
      timeout: 2 * timeoutMs,
      logLevel: 'off',
      fetch: (url, init) => this.send(url as string, init)
    })
  }

  async post(path: string, body: JsonObject): Promise<Outcome> {
    const signal = AbortSignal.timeout(this.timeoutMs)
    try {
      const response = await this.client
        .post(path, { body, signal })
        .asResponse()
      const text = await response.text()
      // Either form is read, whichever was asked for.
      return EVENT_STREAM.test(text)
        ? await readEvents(text, this.client)
        : readBody(text)
    } catch (error) {
      return { fault: signal.aborted ? silence('timeout', '') : faultOf(error) }
    }
  }

  private async send(url: string, init?: RequestInit): Promise<Response> {
    const response = await fetch(url, {
      method: 'POST',
      body: init?.body as string,
      signal: init?.signal,
      // The SDK's own headers describe this machine and carry values from the
      // environment to whichever host is asked.
      headers: {
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        'user-agent': 'patina',
        ...this.endpoint.headers
      },
      // A redirect would take the code to a host that nobody named.
      redirect: 'manual',
      dispatcher: this.dispatcher
    })
    const parts: Uint8Array[] = []
    const isStream = response.headers
      .get('content-type')
      ?.includes('event-stream')
    const maxBytes =
      MAX_RESPONSE_MIB[this.endpoint.purpose] *
      2 ** 20 *
      (isStream ? STREAM_OVERHEAD : 1)
    let size = 0
    const body = response.body as AsyncIterable<Uint8Array> | null
    for await (const part of body ?? []) {
      size += part.length
      if (size > maxBytes) throw new OversizeError()
      parts.push(part)
    }
    return new Response(size > 0 ? Buffer.concat(parts) : null, {
      status: response.status,
      headers: [...response.headers]
    })
  }
}

/** Node's own fetch ignores proxies, and gives up after five silent minutes. */
function createDispatcher(env: Environment): Dispatcher {
  return new EnvHttpProxyAgent({
    httpProxy: proxyUrl(env, 'HTTP_PROXY'),
    httpsProxy: proxyUrl(env, 'HTTPS_PROXY'),
    noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
    headersTimeout: 0,
    bodyTimeout: 0
  })
}

function proxyUrl(env: Environment, name: string): string {
  const value = (env[name.toLowerCase()] ?? env[name] ?? '').trim()
  if (value === '') return ''
  const url = value.includes('://') ? value : `http://${value}`
  if (URL.canParse(url)) return url
  throw new UsageError(
    `${name} is not a URL. Use one such as http://proxy.example.com:3128.`
  )
}

function readBody(text: string): Outcome {
  // Python writes NaN, which JSON lacks, into vectors.
  const body =
    parseJson(text) ??
    parseJson(text.replace(/(?<=[[,] ?)(NaN|-?Infinity)(?=[,\]])/g, 'null'))
  const fault = faultInBody(body)
  if (fault) return { fault }
  if (Array.isArray(body)) return { body: { results: body } }
  return isJsonObject(body) ? { body } : { fault: silence('junk', text, 200) }
}

async function readEvents(text: string, client: OpenAI): Promise<Outcome> {
  const events: unknown[] = []
  try {
    const stream = Stream.fromSSEResponse(
      new Response(`${text}\n\n`),
      new AbortController(),
      client
    )
    for await (const event of stream) events.push(event)
  } catch (error) {
    const fault =
      error instanceof APIError &&
      faultInBody({ error: error.error as unknown })
    return {
      fault: fault
        ? { ...fault, mayBeBilled: true }
        : silence('dropped', 'its stream broke off')
    }
  }
  const body = assemble(
    events.filter(isJsonObject),
    /^data: ?\[DONE\]/m.test(text)
  )
  if (!body)
    return {
      fault: silence('dropped', 'its stream ended before the answer did')
    }
  const fault = faultInBody(body)
  return fault ? { fault } : { body }
}

function faultOf(error: unknown): Fault {
  const { status, headers } = error as Partial<APIError>
  if (error instanceof APIError && status !== undefined && headers) {
    const body: unknown = error.error ?? error.message.replace(/^\d+ /, '')
    return faultOfStatus(status, body, headers)
  }
  let root = error
  while (root instanceof Error && root.cause instanceof Error) root = root.cause
  if (root instanceof OversizeError) return silence('oversize', '', 200)
  const code = codeOf(root) ?? ''
  const message = messageOf(root) || code
  return CONNECTION_LOST.test(code)
    ? silence('dropped', message)
    : { ...silence('unreachable', message), mayBeBilled: false }
}

/** A request that left, and brought back nothing to read. */
function silence(
  cause: Fault['cause'],
  message: string,
  status: number | null = null
): Fault {
  return { cause, status, message, detail: '', mayBeBilled: true }
}
