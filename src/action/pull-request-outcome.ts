import { annotationsOf } from '../github/annotations.js'
import type { Conversation } from '../github/conversation.js'
import { MAX_BODY_BYTES } from '../github/marker.js'
import { publish, type Publication } from '../github/publish.js'
import type { PullScope } from '../github/pull-request.js'
import { summaryMarkdown } from '../report/markdown-summary.js'
import type { Check } from './pull-request-check.js'
import type { ActionSession } from './session.js'

/** Tells the job, the pull request and the check, as far as each will listen. */
export async function announce(
  session: ActionSession,
  scope: PullScope,
  check: Check | null,
  conversation: Conversation | null,
  standing: Omit<Publication, 'permalinkBase'>
): Promise<void> {
  const { report, run } = standing
  const { owner, repo } = scope.client
  const permalinkBase = `${session.serverUrl}/${owner}/${repo}`

  // First, because this needs nothing from GitHub: no later fault loses a finding.
  await session.deliver(report)
  session.log.info(report.verdict)
  const { summary, isPosted } = await publish(scope, conversation, {
    ...standing,
    permalinkBase
  })
  if (!isPosted || !check) session.annotate(report.findings)
  await check?.complete({
    conclusion: report.conclusion,
    title: report.verdict,
    summary: summaryMarkdown(summary, MAX_BODY_BYTES),
    annotations: annotationsOf(report.findings, run.gate)
  })
}
