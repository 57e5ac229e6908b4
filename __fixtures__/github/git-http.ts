import { spawn } from 'node:child_process'
import type { IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { cleanEnv } from '../repository.js'
import type { Reply } from '../loopback.js'
import { notFound } from './http.js'
import type { GitHub } from './state.js'

/** Git's smart HTTP protocol, for fetching from a private repository. */
export async function serveGit(
  github: GitHub,
  request: IncomingMessage,
  url: URL,
  payload: Buffer
): Promise<Reply> {
  const credentials = request.headersDistinct.authorization ?? []
  if (credentials.length > 1) {
    return {
      status: 400,
      body: Buffer.from('Duplicate header: "Authorization"')
    }
  }
  const [scheme, encoded = ''] = credentials[0]?.split(' ') ?? []
  const password = Buffer.from(encoded, 'base64').toString().split(':')[1]
  if (scheme?.toLowerCase() !== 'basic' || password !== github.token) {
    return { status: 401, headers: { 'www-authenticate': 'Basic realm="git"' } }
  }
  const isListing = url.searchParams.get('service') === 'git-upload-pack'
  const isFetch = url.pathname.endsWith('/git-upload-pack')
  if (!(isListing || isFetch) || github.permissions.contents === 'none') {
    throw notFound()
  }
  const protocol = String(request.headers['git-protocol'] ?? '')
  const child = spawn(
    'git',
    [
      ...['-c', 'uploadpack.allowFilter=true'],
      ...['-c', 'uploadpack.allowAnySHA1InWant=true'],
      ...['upload-pack', '--stateless-rpc'],
      ...(isListing ? ['--advertise-refs'] : []),
      github.repository.path
    ],
    { env: { ...cleanEnv, GIT_PROTOCOL: protocol }, stdio: 'pipe' }
  )
  const isZipped = request.headers['content-encoding'] === 'gzip'
  child.stdin
    .on('error', () => {})
    .end(isZipped ? gunzipSync(payload) : payload)
  const greeting = isListing ? '001e# service=git-upload-pack\n0000' : ''
  const kind = isListing ? 'advertisement' : 'result'
  return {
    status: 200,
    headers: { 'content-type': `application/x-git-upload-pack-${kind}` },
    body: Buffer.concat([Buffer.from(greeting), await buffer(child.stdout)])
  }
}
