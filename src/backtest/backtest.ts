import { loadKnown } from '../catalog/known.js'
import { openCatalog } from '../catalog/open.js'
import { withoutSending, type Run } from '../catalog/session.js'
import { Codebase } from '../codebase/codebase.js'
import { readCommits } from '../git/commits.js'
import { isShallow } from '../git/refs.js'
import { systemPrompt } from '../review/model.js'
import type { GivenSettings } from '../settings/resolve.js'
import { unique } from '../support/collections.js'
import { digest } from '../support/digest.js'
import { RunError, UsageError } from '../support/errors.js'
import { plural, withCommas } from '../support/text.js'
import type { Case } from './case.js'
import { findCases } from './find-cases.js'
import { replay, type Outcome } from './replay.js'
import { backtestSchema, caseResultSchema, type Backtest } from './result.js'
import { priced, spentInAll } from './spending.js'

export const DEFAULT_CASES = 20

export interface BacktestRequest {
  commit: string
  /** What flags or inputs set. Rules among them hold in every replay. */
  given: GivenSettings
  /** Instead of those that history gives. */
  cases?: Case[]
  onlyList?: boolean
  limit?: number
  /** Leave out fixes before this time. */
  since?: number
}

const NOT_REPLAYED: Outcome = {
  caught: null,
  finding: null,
  otherFindings: null,
  unknownBecause: null,
  usage: null
}
const outcomeSchema = caseResultSchema.pick({
  caught: true,
  finding: true,
  otherFindings: true,
  unknownBecause: true,
  usage: true
})

/** Finds the changes that brought in bugs, and replays reviews of them. `failure` is what ended that early. */
export async function backtest(
  run: Run,
  request: BacktestRequest
): Promise<{ result: Backtest; failure: RunError | null }> {
  const { git, settings, gateway } = run
  const {
    commit,
    onlyList = false,
    since = 0,
    limit = onlyList ? Infinity : DEFAULT_CASES
  } = request
  if (!onlyList && !run.model)
    throw new UsageError(
      'A backtest needs a model. Set model and base-url, or pass --list to see only the cases.'
    )
  if (await isShallow(git))
    throw new UsageError(
      'This clone is shallow, so fixes cannot be traced to their causes. Run git fetch --unshallow.'
    )
  // A saved index is only read. Without one, the first run leaves one for the next.
  const savesIndex = (await run.indexInMemory()).ledger === null
  const catalog = await openCatalog(
    { ...withoutSending(run), savesIndex },
    commit
  )
  if (savesIndex)
    Object.assign(
      await run.indexInMemory(),
      await loadKnown(run.cacheDir, run.log)
    )
  const found = request.cases ?? (await findCases(catalog, { limit, since }))
  const commits = await readCommits(
    git,
    unique(found.flatMap(({ head, fix }) => [head, fix]))
  )
  const commitOf = new Map(commits.map((one) => [one.hash, one]))
  const cases = found
    .filter(
      ({ fix }) => !request.cases || (commitOf.get(fix)?.time ?? 0) >= since
    )
    .slice(0, limit)

  const outcomes = new Map<Case, Outcome>()
  const failure = onlyList
    ? null
    : await replayAll(
        run,
        request.given,
        new Codebase(catalog, gateway.redact),
        cases,
        outcomes
      )
  const subjectOf = (hash: string): string => commitOf.get(hash)?.subject ?? ''
  const results = cases.map(async (one) => {
    const outcome = outcomes.get(one) ?? NOT_REPLAYED
    return {
      ...one,
      subjects: {
        head: await gateway.redact(one.title ?? subjectOf(one.head)),
        fix: await gateway.redact(subjectOf(one.fix))
      },
      ...outcome,
      usage: outcome.usage && priced(outcome.usage, settings)
    }
  })
  const result = backtestSchema.parse({
    version: 1,
    model: onlyList ? null : settings.model,
    effort: settings.effort,
    cases: await Promise.all(results),
    warnings: [...run.warnings],
    usage: gateway.usage()
  })
  return { result, failure }
}

async function replayAll(
  run: Run,
  given: GivenSettings,
  codebase: Codebase,
  cases: readonly Case[],
  outcomes: Map<Case, Outcome>
): Promise<RunError | null> {
  const { model, answers, settings, log } = run
  if (!model || cases.length === 0) return null
  const keyOf = (one: Case): string => digest('backtest', one, termsOf(run))
  for (const one of cases) {
    const stored = await answers.get(keyOf(one), outcomeSchema)
    if (stored) outcomes.set(one, stored)
  }
  const due = cases.filter(
    (one) => (outcomes.get(one)?.caught ?? null) === null
  )
  log.info(notice(run, due.length))
  for (const [at, one] of due.entries()) {
    log.progress('Replaying', at, due.length)
    const obstacle = settings.dryRun
      ? 'This is a dry run.'
      : (model.stoppedBy ?? model.limit)?.message
    try {
      const replayed = obstacle
        ? { ...NOT_REPLAYED, unknownBecause: obstacle }
        : await replay(run, model, given, codebase, one)
      const usage = spentInAll(replayed.usage, outcomes.get(one)?.usage ?? null)
      const outcome = { ...replayed, usage }
      outcomes.set(one, outcome)
      // An unknown case is replayed next time, and what it has cost so far counts then.
      if (!obstacle) await answers.put(keyOf(one), outcome)
    } catch (error) {
      if (error instanceof RunError) return error
      throw error
    }
  }
  return model.refusal
}

const DECIDING_SETTINGS = [
  'model',
  'requestOptions',
  'effort',
  'secondPass',
  'minSeverity',
  'minConfidence',
  'contextTokens',
  'maxOutputTokens',
  'embeddingModel',
  'rerankModel',
  'ignore',
  'rules'
] as const

/** All that decides a review's findings, so that a stored outcome stands only under the same. */
function termsOf({ settings }: Run): unknown[] {
  return [
    systemPrompt(settings),
    ...DECIDING_SETTINGS.map((key) => settings[key])
  ]
}

function notice({ gateway, settings }: Run, count: number): string {
  const { dryRun, maxCalls, maxTotalTokens, maxCost } = settings
  const targets = gateway
    .endpoints()
    .map(({ model, endpoint }) => `${model} at ${endpoint}`)
  const limits = [
    plural(maxCalls, 'call'),
    `${withCommas(maxTotalTokens)} tokens`,
    ...(maxCost === undefined ? [] : [`$${maxCost}`])
  ]
  return `This ${dryRun ? 'would send' : 'sends'} ${plural(count, 'past change')}, with the code around each and then its fix, to ${targets.join(' and ')}. It stops at ${limits.join(', or ')}.`
}
