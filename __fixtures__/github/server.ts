import type { IncomingMessage } from 'node:http'
import { serveOnLoopback, type Reply } from '../loopback.js'
import type { Repository } from '../repository.js'
import { checkRoutes } from './check-runs.js'
import { commentRoutes } from './comment-routes.js'
import { serveGit } from './git-http.js'
import { notFound, Refusal } from './http.js'
import { loadOperations, match, validate, type Operation } from './openapi.js'
import { repositoryRoutes } from './repository-routes.js'
import { reviewRoutes } from './review-routes.js'
import { GitHub, type GitHubOptions } from './state.js'

const ROUTES = {
  ...repositoryRoutes,
  ...reviewRoutes,
  ...commentRoutes,
  ...checkRoutes
}

interface Endpoint {
  operation: string
  body: Record<string, unknown>
  serve(): Reply | Promise<Reply>
}

let operations: Operation[] | undefined

/** A strict stand-in for GitHub that serves the repository until the test ends. */
export async function startGitHub(
  repository: Repository,
  options: GitHubOptions = {}
): Promise<GitHub> {
  operations ??= await loadOperations(Object.keys(ROUTES))
  const origin = await serveOnLoopback((request, url, payload) =>
    answer(github, request, url, payload)
  )
  const github = new GitHub(repository, origin, options)
  return github
}

async function answer(
  github: GitHub,
  request: IncomingMessage,
  url: URL,
  payload: Buffer
): Promise<Reply> {
  const { operation, body, serve } = route(github, request, url, payload)
  const method = String(request.method)
  const record = { operation, method, path: url.pathname, body, status: 0 }
  github.requests.push(record)
  const fault = await github.intercept(record)
  let reply: Reply = { status: 0 }
  try {
    if (!fault || fault.afterEffect) reply = await serve()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    reply = error.reply()
  }
  if (fault) {
    const { status, message = 'Server Error', errors, headers } = fault
    reply = { ...new Refusal(status, message, errors).reply(), headers }
  }
  record.status = reply.status
  return reply
}

function route(
  github: GitHub,
  request: IncomingMessage,
  url: URL,
  payload: Buffer
): Endpoint {
  if (url.pathname.replace('.git/', '/').startsWith(`/${github.fullName}/`)) {
    const serve = () => serveGit(github, request, url, payload)
    return { operation: 'git', body: {}, serve }
  }
  const address = url.origin + url.pathname
  const body = JSON.parse(payload.toString() || '{}')
  const endpoint = (operation: string, serve: Endpoint['serve']) => ({
    operation,
    body,
    serve() {
      const [, token] = request.headers.authorization?.split(' ') ?? []
      if (token !== github.token) throw new Refusal(401, 'Bad credentials')
      return serve()
    }
  })
  if (address === github.graphqlUrl && request.method === 'POST') {
    return endpoint('graphql', async () => {
      const { serveGraphql } = await import('./graphql.js')
      return serveGraphql(github, body)
    })
  }
  const path = address
    .replace(github.apiUrl, '')
    .replace(/^\/repositories\/1\b/, `/repos/${github.fullName}`)
  for (const operation of operations ?? []) {
    const params = match(operation, String(request.method), path)
    if (!params) continue
    return endpoint(operation.id, () => {
      const { owner = github.owner, repo = github.repo } = params
      if (`${owner}/${repo}` !== github.fullName) throw notFound()
      validate(operation, url, body)
      return ROUTES[operation.id]({ github, url, params, body })
    })
  }
  throw new Error(
    `The double does not serve ${request.method} ${url.pathname}.`
  )
}
