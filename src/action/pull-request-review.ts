import { createWorkspace, type Workspace } from '../catalog/workspace.js'
import { resolveCommit, shortHash } from '../git/refs.js'
import type { Conversation } from '../github/conversation.js'
import { recall } from '../github/dismissals.js'
import { isRefusal, tolerate } from '../github/failures.js'
import type { Run } from '../github/memory.js'
import {
  readPullRequest,
  type PullRequest,
  type PullScope
} from '../github/pull-request.js'
import { reconcile } from '../github/reconcile.js'
import { backgroundMarkdown } from '../report/markdown-background.js'
import { configureReview, type Configuration } from '../review/configuration.js'
import { conclude } from '../review/gate.js'
import type { ReviewOutcome, ReviewRequest } from '../review/request.js'
import { reviewChange } from '../review/review.js'
import type { Settings } from '../settings/settings.js'
import { RunError } from '../support/errors.js'
import { Check } from './pull-request-check.js'
import { announcedPull, outsiderOf } from './pull-request-event.js'
import { announce } from './pull-request-outcome.js'
import type { ActionSession } from './session.js'

/** For each list in the lower half of the summary. */
const BACKGROUND_LIST_BYTES = 2500

/** Reviews the head of an open pull request. `fresh` sets earlier answers aside. */
export async function runReview(
  session: ActionSession,
  scope: PullScope,
  pull: PullRequest,
  { fresh }: { fresh: boolean }
): Promise<void> {
  const { env, log, given, event } = session
  const head = pull.head.sha
  const git = await session.repository({
    commits: [head],
    refs: [`refs/heads/${pull.base.ref}`, `refs/pull/${pull.number}/head`]
  })
  const baseTip = await resolveCommit(git, `refs/patina/heads/${pull.base.ref}`)
  const { settings, config, modelBarredBecause } = withoutMissingKeys(
    await configureReview(git, given, baseTip, head),
    outsiderOf(event, pull)
  )
  const wasAskedFor = announcedPull(event, pull.number) === null
  if (pull.draft && !settings.reviewDrafts && !wasAskedFor) {
    log.info(`#${pull.number} is a draft. Patina reviews it once it is ready.`)
    return
  }

  const workspace = createWorkspace({ git, settings, config, log, env })
  const request = {
    baseTip,
    head,
    title: pull.title,
    description: pull.body ?? '',
    fresh,
    modelBarredBecause
  }
  if (settings.dryRun) {
    const earlier = await recallIfAllowed(scope)
    const outcome = await review(session, workspace, pull, request, earlier)
    await session.deliver(outcome.report)
    log.info(
      'This was a dry run. The job summary shows what a real one would send.'
    )
    return
  }

  const check = await Check.open(session, scope.checkName, head)
  const work = async (): Promise<ReviewOutcome | null> => {
    const earlier = await recallIfAllowed(scope)
    const outcome = await review(session, workspace, pull, request, earlier)
    if (await isSuperseded(scope, head)) {
      await check?.complete({
        conclusion: 'cancelled',
        title: 'Superseded by a newer push',
        summary: 'The newer commit gets a review of its own.'
      })
      return null
    }
    // People and other runs may have spoken while the model was thinking.
    const now =
      earlier &&
      (await tolerate(
        recall(scope),
        log,
        (reason) =>
          `Nothing was posted, as the pull request could not be read (${reason}). The job summary has every finding.`
      ))
    const findings = reconcile(
      outcome.report.findings,
      earlier?.findings ?? [],
      now?.findings ?? []
    )
    const verdict = conclude(findings, outcome.report.coverage, settings)
    const final = {
      ...outcome,
      report: { ...outcome.report, findings, ...verdict }
    }
    await announce(session, scope, check, now, {
      report: final.report,
      run: recordOf(final, baseTip, settings, now?.run ?? null),
      maxComments: settings.maxComments
    })
    return final
  }
  const outcome = await (check ? check.during(work) : work())
  if (outcome?.failure) throw outcome.failure
  if (!check && outcome?.report.conclusion === 'failure') {
    throw new RunError(outcome.report.verdict)
  }
}

async function review(
  session: ActionSession,
  workspace: Workspace,
  pull: PullRequest,
  request: ReviewRequest,
  earlier: Conversation | null
): Promise<ReviewOutcome> {
  const uploads = await session.restoreCache(workspace, {
    commit: request.baseTip,
    pullRequest: pull.number
  })
  const outcome = await reviewChange(workspace, {
    ...request,
    prior: {
      findings: earlier?.findings ?? [],
      reviewedParts: earlier?.run?.reviewedParts ?? [],
      summary: earlier?.run?.summary ?? ''
    },
    onIndexed: () => uploads.saveIndex()
  })
  await uploads.saveAnswers()
  return outcome
}

/** An outsider's run gets empty secrets, which is no reason to fail it. */
function withoutMissingKeys(
  configuration: Configuration,
  outsider: string | null
): Configuration {
  if (!outsider) return configuration
  const settings = { ...configuration.settings }
  const sharedKey = settings.embeddingBaseUrl ? undefined : settings.apiKey
  if (!(settings.embeddingApiKey ?? sharedKey))
    settings.embeddingModel = undefined
  if (!settings.model || settings.apiKey) return { ...configuration, settings }
  return {
    ...configuration,
    settings: { ...settings, model: undefined },
    modelBarredBecause: `a run for ${outsider} gets no API key`
  }
}

/** A token that may not read the conversation may not add to it either. */
async function recallIfAllowed(scope: PullScope): Promise<Conversation | null> {
  try {
    return await recall(scope)
  } catch (error) {
    if (!isRefusal(error)) throw error
    scope.log.warn(
      'The token cannot read comments, so findings go to the log and the job summary. Grant `pull-requests: write`.'
    )
    return null
  }
}

async function isSuperseded(scope: PullScope, head: string): Promise<boolean> {
  const pull = await tolerate(
    readPullRequest(scope),
    scope.log,
    (reason) => `Could not look for a newer push (${reason}).`
  )
  if (!pull || pull.head.sha === head) return false
  scope.log.info(
    `${shortHash(head)} is no longer the head. Nothing was posted.`
  )
  return true
}

function recordOf(
  { report, reviewedParts }: ReviewOutcome,
  baseTip: string,
  { failOnSeverity, failOnIncomplete, requestChanges }: Settings,
  last: Run | null
): Run {
  const { base, head, summary, coverage, usage } = report
  // A rerun that cost nothing leaves the figures of the run that did the work.
  const isRerun =
    last?.head === head &&
    last.base === base &&
    last.coverage.status === 'complete' &&
    coverage.status === 'complete' &&
    usage.calls === 0
  return {
    base,
    baseTip,
    head,
    summary,
    reviewedParts,
    coverage,
    gate: { failOnSeverity, failOnIncomplete, requestChanges },
    background: isRerun
      ? last.background
      : backgroundMarkdown(report, BACKGROUND_LIST_BYTES)
  }
}
