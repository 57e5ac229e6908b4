import type { Workspace } from '../catalog/workspace.js'
import type { Git } from '../git/git.js'
import type { GitHubClient } from '../github/client.js'
import type { Finding, Report } from '../review/report.js'
import type { GivenSettings } from '../settings/resolve.js'
import type { Environment } from '../support/environment.js'
import type { Log } from '../support/log.js'

export interface ActionEvent {
  name: string
  payload: unknown
}

export interface WantedHistory {
  commits?: string[]
  /** Full names, such as `refs/pull/1/head`. Each lands at `refs/patina/pull/1/head`. */
  refs?: string[]
}

export interface CacheScope {
  commit: string
  pullRequest?: number
}

/** Neither upload throws, and each is skipped when there is nothing new. */
export interface CacheUploads {
  saveIndex(): Promise<void>
  saveAnswers(): Promise<void>
}

/** What the runner offers a job. */
export interface ActionSession {
  env: Environment
  given: GivenSettings
  log: Log
  client: GitHubClient
  event: ActionEvent
  serverUrl: string
  /** The repository with its full history, fetching only what it lacks. */
  repository(wanted: WantedHistory): Promise<Git>
  /** Sets `cache-hit`. The post step uploads whatever the job does not. */
  restoreCache(workspace: Workspace, scope: CacheScope): Promise<CacheUploads>
  /** Writes the report files, the outputs and the job summary. */
  deliver(report: Report): Promise<void>
  /** Shows the open findings as log annotations, most severe first. */
  annotate(findings: readonly Finding[]): void
  /** The post step finds it in `env` as `STATE_<name>`. */
  saveState(name: string, value: string): void
}
