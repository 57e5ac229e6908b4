import { saveState, setSecret } from '@actions/core'
import type { Workspace } from '../catalog/workspace.js'
import type { Remote } from '../git/fetch.js'
import type { Git } from '../git/git.js'
import { createClient, type GitHubClient } from '../github/client.js'
import type { Finding, Report } from '../review/report.js'
import type { GivenSettings } from '../settings/resolve.js'
import type { Environment } from '../support/environment.js'
import { restoreCache } from './cache.js'
import { openCheckout } from './checkout.js'
import { deliverReview } from './delivery.js'
import { completeHistory } from './full-history.js'
import { readInputs } from './inputs.js'
import type { RunnerLog } from './log.js'
import { readRunner, type Runner } from './runner.js'
import type {
  ActionEvent,
  ActionSession,
  CacheScope,
  CacheUploads,
  WantedHistory
} from './session.js'

export class RunnerSession implements ActionSession {
  readonly given: GivenSettings
  readonly runner: Runner
  readonly event: ActionEvent
  readonly serverUrl: string
  readonly client: GitHubClient

  constructor(
    readonly env: Environment,
    readonly log: RunnerLog
  ) {
    this.given = readInputs(env)
    this.runner = readRunner(env)
    const { event, serverUrl, apiUrl, owner, repo } = this.runner
    const token = this.given.githubToken
    this.event = event
    this.serverUrl = serverUrl
    this.client = createClient({ token, apiUrl, owner, repo, log })
  }

  async repository(wanted: WantedHistory): Promise<Git> {
    const { env, log, runner, given } = this
    const directory = given.workingDirectory ?? '.'
    const git = await openCheckout(runner.workspace, directory, env)
    await completeHistory(git, wanted, { remote: this.remote(), env, log })
    return git
  }

  restoreCache(workspace: Workspace, scope: CacheScope): Promise<CacheUploads> {
    return restoreCache(workspace, scope)
  }

  deliver(report: Report): Promise<void> {
    return deliverReview(this.runner, this.env, report)
  }

  annotate(findings: readonly Finding[]): void {
    this.log.annotate(findings)
  }

  saveState(name: string, value: string): void {
    saveState(name, value)
  }

  private remote(): Remote {
    const url = this.runner.repositoryUrl
    const token = this.given.githubToken
    if (!token) return { url, authorization: undefined }
    const credentials = Buffer.from(`x-access-token:${token}`).toString(
      'base64'
    )
    setSecret(credentials)
    return { url, authorization: `Basic ${credentials}` }
  }
}
