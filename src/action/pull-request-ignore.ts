import { acknowledge, reasonForIgnoring } from '../github/commands.js'
import type { Conversation } from '../github/conversation.js'
import { recall } from '../github/dismissals.js'
import type { Run } from '../github/memory.js'
import type { PullRequest, PullScope } from '../github/pull-request.js'
import { conclude } from '../review/gate.js'
import type { Finding, Report } from '../review/report.js'
import { withCheck } from './pull-request-check.js'
import type { CommandComment } from './pull-request-event.js'
import { announce } from './pull-request-outcome.js'
import type { ActionSession } from './session.js'

/** Works the gate out again from what GitHub remembers: no clone and no model. */
export async function runIgnore(
  session: ActionSession,
  scope: PullScope,
  pull: PullRequest,
  comment: CommandComment
): Promise<void> {
  const { log, given } = session
  const conversation = await recall(scope)
  const { run, findings } = conversation
  if (!findings.some((finding) => isMeant(finding, comment, conversation))) {
    log.info(
      `The comment names no finding of ${scope.checkName}. Reply in a finding's thread, or give the id from the summary.`
    )
    return
  }
  if (!given.dryRun) await acknowledge(scope.client, comment, '+1')
  if (run?.head !== pull.head.sha) {
    log.info('The head has no review yet. The dismissal will count in it.')
    return
  }

  const report = reportOf(run, findings)
  if (given.dryRun) return session.deliver(report)
  const check = { name: scope.checkName, head: run.head }
  return withCheck(session, check, (hasCheck) =>
    announce(session, scope, {
      report,
      run,
      conversation,
      hasCheck
    })
  )
}

function isMeant(
  finding: Finding,
  { parentId, body }: CommandComment,
  { inline }: Conversation
): boolean {
  return parentId === null
    ? reasonForIgnoring(finding, body) !== null
    : inline.get(finding.id)?.id === parentId
}

function reportOf(run: Run, findings: Finding[]): Report {
  const { base, head, summary, coverage, gate } = run
  return {
    version: 1,
    base,
    head,
    ...conclude(findings, coverage, gate),
    summary,
    findings,
    notes: [],
    rejected: [],
    context: [],
    demoted: [],
    coverage,
    warnings: [],
    usage: { calls: 0, inputTokens: 0, outputTokens: 0, cost: 0 },
    sent: [],
    index: null,
    plan: null
  }
}
