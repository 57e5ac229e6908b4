import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export interface Reply {
  status: number
  /** A buffer is sent as it is, and anything else as JSON. */
  body?: unknown
  headers?: Record<string, string>
}

type Handler = (
  request: IncomingMessage,
  url: URL,
  payload: Buffer
) => Reply | Promise<Reply>

/** Serves until the current test ends, and gives the origin. A handler's bug fails the test. */
export async function serveOnLoopback(handle: Handler) {
  const bugs: unknown[] = []
  const server = createServer(async (request, response) => {
    try {
      const url = new URL(`http://${request.headers.host}${request.url}`)
      const payload = await buffer(request)
      const { status, body, headers } = await handle(request, url, payload)
      const isJson = body !== undefined && !Buffer.isBuffer(body)
      const bytes = isJson ? Buffer.from(JSON.stringify(body)) : body
      response.writeHead(status, {
        'content-type': isJson ? 'application/json' : 'text/plain',
        'content-length': bytes?.length ?? 0,
        ...headers
      })
      response.end(bytes)
    } catch (error) {
      if (request.complete) bugs.push(error)
      response.writeHead(501).end()
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
    if (bugs.length > 0) throw bugs[0]
  })
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}
