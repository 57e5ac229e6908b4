import type { Environment } from '../support/environment.js'
import { messageOf, RunError, UsageError } from '../support/errors.js'
import { CacheEntry } from './cache-entry.js'
import { RunnerLog } from './log.js'
import { chooseJob } from './routing.js'
import { ActionSession } from './session.js'

/** Gives the exit code. */
export async function runMainStep(env: Environment): Promise<number> {
  const log = new RunnerLog()
  try {
    await runJob(new ActionSession(env, log))
    return 0
  } catch (error) {
    log.error(messageOf(error))
    const isExplained = error instanceof RunError || error instanceof UsageError
    if (!isExplained && error instanceof Error) log.debug(error.stack ?? '')
    return 1
  }
}

/** Only the chosen job's code is loaded. */
async function runJob(session: ActionSession): Promise<void> {
  const job = chooseJob(session.event, session.given)
  const pullRequests = (): Promise<typeof import('./pull-request.js')> =>
    import('./pull-request.js')
  switch (job.kind) {
    case 'review':
      return (await pullRequests()).reviewPullRequest(session, job.pullRequest)
    case 'comment':
      return (await pullRequests()).handleComment(session)
    case 'merge-group':
      return (await pullRequests()).passMergeGroup(session)
    case 'index':
      return (await import('./index-run.js')).runIndex(session)
    case 'analyze':
      return (await import('./analysis-run.js')).runAnalysis(session)
    case 'nothing':
      session.log.info(`Patina has nothing to do on ${session.event.name}.`)
  }
}

/** Tidies up after a main step that failed or was cancelled. It never fails the job. */
export async function runPostStep(env: Environment): Promise<void> {
  const log = new RunnerLog()
  const closeCheck = async (): Promise<void> => {
    if (!env['STATE_check-run']) return
    const { closeAbandonedCheck } = await import('./pull-request.js')
    await closeAbandonedCheck(new ActionSession(env, log))
  }
  const uploads = CacheEntry.resume(env, log).map((entry) => entry.upload())
  for (const outcome of await Promise.allSettled([closeCheck(), ...uploads])) {
    if (outcome.status === 'rejected') log.warn(messageOf(outcome.reason))
  }
}
