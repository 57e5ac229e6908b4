import type { Run } from '../catalog/session.js'
import type { Codebase } from '../codebase/codebase.js'
import { CachedModel } from '../gateway/cached-model.js'
import { GatewayError } from '../gateway/errors.js'
import { commitsBetween } from '../git/commits.js'
import type { CommitShape } from '../history/timeline.js'
import { configureAt } from '../review/configuration.js'
import { isRaised } from '../review/findings/finding.js'
import { reviewChange } from '../review/pipeline.js'
import type { Report } from '../review/report.js'
import type { ReviewOutcome } from '../review/request.js'
import { UNCONFIRMED } from '../review/sources/model/found.js'
import { ConfigError } from '../settings/config.js'
import type { GivenSettings } from '../settings/resolve.js'
import type { Case } from './case.js'
import { judgeCatch } from './judge.js'
import type { CaseResult } from './result.js'
import { isWrittenProduct } from './sizes.js'
import { spentBetween } from './spending.js'

export type Outcome = Pick<
  CaseResult,
  'caught' | 'finding' | 'otherFindings' | 'unknownBecause' | 'usage'
>

/**
 * Reviews an old change as its pull request would have been. The model, the
 * budget and what it may not see are today's; all that it does see is of then.
 */
export async function reviewAsOfThen(
  today: Run,
  given: GivenSettings,
  { base, head, title }: Pick<Case, 'base' | 'head' | 'title'>
): Promise<ReviewOutcome> {
  const { git, gateway } = today
  const then = await configureAt(git, given, base).catch((error: unknown) => {
    if (!(error instanceof ConfigError)) throw error
    return null
  })
  const settings = {
    ...today.settings,
    rules: given.rules ?? then?.config?.values.rules ?? []
  }
  // An answer about the same diff at a later commit could know what came after.
  const answers = today.answers.within(`replay ${base} ${head}`)
  const model = gateway.chat && new CachedModel(gateway.chat, answers, settings)
  const run = {
    ...today,
    settings,
    config: then?.config ?? null,
    answers,
    model,
    savesIndex: false
  }
  // The last of several commits does not speak for them all.
  const commits = await commitsBetween(git, base, head)
  const [commit] = commits.length === 1 ? commits : []
  return reviewChange(run, {
    baseTip: base,
    head,
    title: title ?? commit?.subject,
    description: commit?.body
  })
}

export async function replay(
  run: Run,
  model: CachedModel,
  given: GivenSettings,
  codebase: Codebase,
  one: Case
): Promise<Outcome> {
  const before = run.gateway.usage('chat')
  const { report, failure } = await reviewAsOfThen(run, given, one)
  if (failure) throw failure
  const findings = report.findings.filter(isRaised)
  const gap = gapIn(report, run, codebase.catalog.timeline.commit(one.fix))
  const outcome = {
    caught: null,
    finding: null,
    otherFindings: findings.length,
    usage: spentBetween(before, run.gateway.usage('chat'))
  }
  try {
    const finding =
      findings.length > 0
        ? await judgeCatch(model, codebase, one, findings)
        : null
    if (finding)
      return {
        ...outcome,
        caught: true,
        finding,
        otherFindings: findings.length - 1,
        unknownBecause: null
      }
    // The bug may be in what was not read.
    return {
      ...outcome,
      caught: gap === null ? false : null,
      unknownBecause: gap
    }
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error
    return { ...outcome, unknownBecause: `No verdict: ${error.message}` }
  }
}

/** Why a review that has no finding of the bug need not have missed it. */
function gapIn(
  { coverage, unsettled, verdict }: Report,
  { settings }: Run,
  fix: CommitShape | null
): string | null {
  if (coverage.status !== 'complete') return verdict
  const isMended = (path: string): boolean =>
    fix?.files?.some((file) => file.path === path) ?? false
  const hidesTheBug =
    coverage.omitted.some(
      ({ path }) => isMended(path) && isWrittenProduct(path)
    ) && !coverage.reviewed.some(isMended)
  if (coverage.reviewed.length === 0 || hidesTheBug)
    return 'The files at fault are left out of a review.'
  return settings.secondPass &&
    unsettled.some(({ reason }) => reason.endsWith(UNCONFIRMED))
    ? 'The second pass gave no verdict on some claims.'
    : null
}
