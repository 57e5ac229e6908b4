import type { Catalog } from '../../catalog/catalog.js'
import type { Run } from '../../catalog/session.js'
import { groupBy } from '../../support/collections.js'
import type { Status } from '../rules/decision-status.js'
import { covers } from '../scope.js'
import { surveyKnowledge, type Coverage } from './survey.js'

export interface Overview {
  version: 1
  settings: {
    extractKnowledge: boolean
    model: string | null
    cache: boolean
    rejectedInterpretations: string[]
  }
  /** A null path stands for rules given as an input or flag. */
  adopted: {
    path: string | null
    rules: number
    /** Those of process or tooling, which no review sees. */
    notInReviews: number
    /** Those whose paths match no file, as after a typo. */
    matchingNothing: number
  }[]
  /** Decision records that are not rules. */
  notAdopted: { path: string; status: Status }[]
  interpretations: { extracted: number; dismissals: number }
  coverage: Coverage
}

/** Counts what is known, and says what is waiting. */
export async function overviewOf(
  run: Run,
  catalog: Catalog
): Promise<Overview> {
  const { extractKnowledge, model, cache, rejectedInterpretations } =
    run.settings
  const { adopted, inferred, coverage } = await surveyKnowledge(run, catalog)
  const paths = [...catalog.snapshot.files.keys()]
  const byFile = groupBy(
    adopted.rules,
    ({ location }) => location?.path ?? null
  )
  return {
    version: 1,
    settings: {
      extractKnowledge,
      model: model ?? null,
      cache,
      rejectedInterpretations
    },
    adopted: [...byFile].map(([path, rules]) => ({
      path,
      rules: rules.length,
      notInReviews: rules.filter(({ inReviews }) => !inReviews).length,
      matchingNothing: rules.filter(
        ({ scope }) => !paths.some((one) => covers(scope, one))
      ).length
    })),
    notAdopted: adopted.records
      .filter(({ status }) => status !== 'accepted')
      .map(({ document, status }) => ({ path: document.path, status })),
    interpretations: {
      extracted: inferred.extracted.length,
      dismissals: inferred.precedents.length
    },
    coverage
  }
}
