import pLimit from 'p-limit'
import type { CachedModel } from '../../../gateway/cached-model.js'
import { sumBy, unique, uniqueBy } from '../../../support/collections.js'
import { plural } from '../../../support/text.js'
import type { Part } from '../../change/parts.js'
import { follow, standing } from '../../findings/continuity.js'
import { allowanceOf, systemPrompt } from '../../model.js'
import type { Review } from '../../review.js'
import type { FindingSource, Found } from '../source.js'
import { planDryRun } from './dry-run.js'
import { readUnit } from './first-pass.js'
import { foundIn } from './found.js'
import { resultsOf, saveResult, type PartResult } from './part-results.js'
import type { Briefing } from './prompt.js'
import { secondPass } from './second-pass.js'
import { planWorkload } from './workload.js'

/** Has the model review what is new since the last push. */
export const modelFindings: FindingSource = {
  name: 'model',
  isExhaustive: false,
  async find(review, before) {
    const { run, change, model, noModelBecause } = review
    if (model) return askModel(review, model, await briefingOf(review, before))
    const reason = noModelBecause ?? ''
    const unread = change.files.map(({ path }) => ({ path, reason }))
    const nothing = { findings: [], unread, readNothing: true }
    if (!run.settings.dryRun) return nothing
    const { units = [], recalled = [] } = run.model
      ? await planWorkload(review)
      : {}
    if (recalled.length > 0)
      run.warnings.add(
        'Parts of this change have cached answers, so they would not be sent. Pass --no-cache to see their prompts.'
      )
    return {
      ...nothing,
      ...(await planDryRun(review, units, await briefingOf(review, before)))
    }
  }
}

async function briefingOf(
  review: Review,
  before: readonly Found[]
): Promise<Briefing> {
  const certain = before
    .flatMap(({ findings }) => findings)
    .filter(({ status }) => status !== 'fixed')
  return {
    raised: [...certain, ...standing(await follow(review))],
    questions: before.flatMap(({ questions = [] }) => questions)
  }
}

async function askModel(
  review: Review,
  model: CachedModel,
  briefing: Briefing
): Promise<Found> {
  const { run, change } = review
  const missing = change.head.stats.missingVectors.chunks
  if (missing > 0)
    run.warnings.add(
      `${plural(missing, 'chunk')} had no vector yet, so retrieval found them by words alone.`
    )
  const followed = await follow(review)
  const { settled, recalled, units } = await planWorkload(review)
  const asked = await firstPass(review, model, units, briefing)
  for (const fault of unique(asked.flatMap(({ fault }) => fault ?? [])))
    run.warnings.add(`Some of the change was not reviewed. ${fault}`)
  const results = await secondPass(review, [...asked, ...recalled], followed)
  return foundIn(review, results, settled, followed)
}

/** Each answer is on disk as soon as it comes, so a stopped run resumes. */
async function firstPass(
  review: Review,
  model: CachedModel,
  units: readonly Part[][],
  briefing: Briefing
): Promise<PartResult[]> {
  const { settings, log } = review.run
  // Every answer is provided for now, so that no unit's tool turns starve a later one.
  const seated = units.map((unit) => ({
    unit,
    seat: model.chat.announce(sizeOf(review, unit))
  }))
  let done = 0
  log.progress('Reviewing', done, units.length)
  const results = await pLimit(settings.concurrency).map(
    seated,
    async ({ unit, seat }) => {
      const readings = await readUnit(
        review,
        model,
        unit,
        briefing,
        seat
      ).finally(() => seat.release())
      const own = resultsOf(
        uniqueBy(unit, ({ key }) => key),
        readings
      )
      await Promise.all(own.map((result) => saveResult(review, result)))
      log.progress('Reviewing', ++done, units.length)
      return own
    }
  )
  return results.flat()
}

function sizeOf(review: Review, unit: readonly Part[]): number {
  const diff = sumBy(unit, ({ tokens }) => tokens)
  const system = review.countTokens(systemPrompt(review.run.settings))
  return system + diff + allowanceOf(review, diff).context
}
