import type { WorkflowEvent } from './github/events.js'
import { serveOnLoopback, type Reply } from './loopback.js'

interface Entry {
  /** The ref of the run that saved it. */
  scope: string
  key: string
  version: string
  archive?: Buffer
  isFinal: boolean
}

interface Grant {
  /** The run's own ref first. */
  scopes: string[]
  canWrite: boolean
}

const READ_ONLY_EVENTS = ['issue_comment', 'pull_request_target']

/** The Actions cache as github.com serves it: scoped by ref, matched by prefix, immutable. */
export class CacheService {
  url = ''
  readonly entries: Entry[] = []
  downloads = 0
  /** A status to answer everything with. The client waits 24 s on a 5xx; 429 is quick. */
  outage: number | null = null

  /** The keys of the finished entries, oldest first. */
  keys(prefix = '') {
    return this.entries
      .filter(({ key, isFinal }) => isFinal && key.startsWith(prefix))
      .map(({ key }) => key)
  }

  /** The variables through which a run finds the service. */
  environment(event: WorkflowEvent, defaultBranch: string) {
    const grant: Grant = {
      scopes: [event.ref, `refs/heads/${defaultBranch}`],
      canWrite: !READ_ONLY_EVENTS.includes(event.name)
    }
    return {
      ACTIONS_CACHE_SERVICE_V2: 'true',
      ACTIONS_RESULTS_URL: this.url,
      ACTIONS_RUNTIME_TOKEN: btoa(JSON.stringify(grant))
    }
  }

  serve(method: string, path: string, bearer: string, payload: Buffer): Reply {
    if (this.outage)
      return { status: this.outage, body: { msg: 'Unavailable' } }
    const name = path.slice(path.lastIndexOf('/') + 1)
    if (path.startsWith('/twirp/')) {
      const grant = JSON.parse(atob(bearer.replace('Bearer ', '')))
      const body = this.call(name, grant, JSON.parse(payload.toString()))
      return { status: 200, body }
    }
    const entry = this.entries[Number(name)]
    if (method === 'PUT') {
      entry.archive = payload
      return { status: 201 }
    }
    this.downloads++
    return { status: 200, body: entry.archive }
  }

  private call(
    method: string,
    { scopes, canWrite }: Grant,
    request: { key: string; version: string; restore_keys?: string[] }
  ) {
    const { key, version, restore_keys = [] } = request
    const within = (scope: string) =>
      this.entries.filter((e) => e.scope === scope && e.version === version)
    const own = within(scopes[0]).find((entry) => entry.key === key)
    if (method === 'CreateCacheEntry') {
      if (!canWrite) return { ok: false, message: 'cache write denied: event' }
      if (own) return { ok: false, message: 'The entry exists.' }
      const entry = { scope: scopes[0], key, version, isFinal: false }
      this.entries.push(entry)
      return { ok: true, signed_upload_url: this.blobUrl(entry) }
    }
    if (method === 'FinalizeCacheEntryUpload') {
      if (own) own.isFinal = true
      return { ok: own !== undefined, entry_id: String(this.entries.length) }
    }
    const [hit] = scopes.flatMap((scope) =>
      [key, ...restore_keys].flatMap((prefix) =>
        within(scope)
          .filter((entry) => entry.isFinal && entry.key.startsWith(prefix))
          .reverse()
      )
    )
    return hit
      ? {
          ok: true,
          matched_key: hit.key,
          signed_download_url: this.blobUrl(hit)
        }
      : { ok: false }
  }

  private blobUrl(entry: Entry) {
    return `${this.url}/account/container/${this.entries.indexOf(entry)}`
  }
}

export async function startCache() {
  const cache = new CacheService()
  cache.url = await serveOnLoopback(({ method, headers }, url, payload) =>
    cache.serve(`${method}`, url.pathname, `${headers.authorization}`, payload)
  )
  return cache
}
