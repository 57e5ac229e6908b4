import { createWorkspace, type Workspace } from '../catalog/workspace.js'
import { resolveCommit } from '../git/refs.js'
import { configureAt } from '../review/configuration.js'
import type { ActionSession } from './session.js'
import { restoreCache, type CacheUploads } from './cache.js'
import { pullRequestOf } from './runner.js'

interface RepositoryRun {
  workspace: Workspace
  commit: string
  uploads: CacheUploads
}

/** The start of a job on the whole repository, at the commit that the event names. */
export async function startRepositoryRun(
  session: ActionSession
): Promise<RepositoryRun> {
  const { env, log, given, event, runner } = session
  // A pull request's own config is not trusted, so its base stands in.
  const wanted = pullRequestOf(event)?.base.sha ?? runner.sha
  const git = await session.repository({ commits: [wanted] })
  const commit = await resolveCommit(git, wanted)
  const { settings, config } = await configureAt(git, given, commit)
  const workspace = createWorkspace({ git, settings, config, log, env })
  const uploads = await restoreCache(workspace, { commit })
  return { workspace, commit, uploads }
}
