import { setTimeout as sleep } from 'node:timers/promises'
import type { Environment } from '../support/environment.js'
import { GitError, type Git } from './git.js'

export interface Remote {
  url: string
  /** The value of the Authorization header. */
  authorization: string | undefined
}

export interface FetchOptions {
  /** The environment that git runs in, whose own settings must survive. */
  env: Environment
  /** `--refetch` fetches as a new clone would, which fills a partial one. */
  flags: ('--unshallow' | '--refetch')[]
}

const RETRY_PAUSES_MS = [500, 4000]

const PASSING_FAULT =
  /error: (429|5\d\d)|RPC failed|early EOF|unexpected disconnect|timed out|too slow|reset by peer|Could not resolve/i

/** Writes objects and the refs that the refspecs name, and nothing else. */
export async function fetchFrom(
  git: Git,
  remote: Remote,
  refspecs: readonly string[],
  { env, flags }: FetchOptions
): Promise<void> {
  const args = [
    ...['fetch', '--quiet', '--force', '--no-tags', '--no-prune'],
    ...['--no-auto-gc', '--no-recurse-submodules', '--no-write-fetch-head'],
    ...[...flags, '--', remote.url, ...refspecs]
  ]
  const options = { env: transportEnvironment(remote, env) }
  for (const pause of RETRY_PAUSES_MS) {
    try {
      await git.text(args, options)
      return
    } catch (error) {
      if (!(error instanceof GitError && PASSING_FAULT.test(error.stderr))) {
        throw error
      }
      await sleep(pause)
    }
  }
  await git.text(args, options)
}

/** Process lists show arguments and errors show URLs, so the token is in neither. */
function transportEnvironment(
  { url, authorization }: Remote,
  env: Environment
): Environment {
  const header = `http.${url}.extraHeader`
  const settings = [
    // An empty value drops the header that a checkout step left. GitHub refuses two.
    ...(authorization
      ? [
          [header, ''],
          [header, `Authorization: ${authorization}`]
        ]
      : []),
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '300']
  ]
  const taken = Number(env.GIT_CONFIG_COUNT ?? 0)
  const variables: Record<string, string | undefined> = {
    GIT_CONFIG_COUNT: String(taken + settings.length)
  }
  settings.forEach(([key, value], at) => {
    variables[`GIT_CONFIG_KEY_${taken + at}`] = key
    variables[`GIT_CONFIG_VALUE_${taken + at}`] = value
  })
  return variables
}

/** Whether a partial clone lacks any object that the commits lead to. */
export async function hasHoles(
  git: Git,
  commits: readonly string[]
): Promise<boolean> {
  const promisors = await git.attempt([
    ...['config', '--get-regexp'],
    '^(remote\\..*\\.promisor|extensions\\.partialclone)$'
  ])
  if (promisors === null) return false
  const missing = await git.attempt([
    ...['rev-list', '--objects', '--missing=print', '--quiet'],
    ...commits
  ])
  return missing !== ''
}
