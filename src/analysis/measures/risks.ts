import type { Catalog } from '../../catalog/catalog.js'
import { damp } from '../../history/signals/damping.js'
import { isRiskyPath } from '../../search/signals.js'
import { uniqueBy } from '../../support/collections.js'
import { folderOf } from '../../support/paths.js'
import { ranked } from '../../support/ranking.js'
import type { FileMeasure } from './files.js'
import { TABLE_LENGTH, top } from './ranking.js'

const SILO = { share: 80, lines: 50, commits: 3 }
const COUPLING = { commits: 3, confidence: 0.4 }

export interface Coupling {
  path: string
  companion: string
  /** The commits that changed both. */
  together: number
  /** Their percentage of the commits of `path`. */
  share: number
}

/** The largest and busiest files that one person wrote nearly alone. */
export function knowledgeSilos(source: readonly FileMeasure[]): FileMeasure[] {
  const silos = source.filter(
    ({ lines, activity }) =>
      activity !== null &&
      lines >= SILO.lines &&
      activity.totalCommitCount >= SILO.commits &&
      (activity.blameDominantAuthorPct ?? 0) > SILO.share
  )
  return top(silos, ({ lines, activity }) =>
    damp(
      lines * Math.log2(2 + (activity?.commitCount ?? 0)),
      activity?.totalCommitCount ?? 0
    )
  )
}

/** Pairs in different folders, where a change to one usually takes the other along. */
export function coupledFiles(
  catalog: Catalog,
  source: readonly FileMeasure[]
): Coupling[] {
  const paths = new Set(source.map(({ path }) => path))
  const pairs = source
    .filter(
      ({ activity }) => (activity?.totalCommitCount ?? 0) >= COUPLING.commits
    )
    .flatMap(({ path }) =>
      catalog.timeline
        .companions(path)
        .filter(
          (other) =>
            paths.has(other.path) &&
            folderOf(other.path) !== folderOf(path) &&
            other.together >= COUPLING.commits &&
            other.confidence >= COUPLING.confidence
        )
        .map(({ path: companion, together, confidence }) => ({
          path,
          companion,
          together,
          share: Math.round(100 * confidence)
        }))
    )
  const distinct = uniqueBy(
    ranked(pairs, ({ together, share }) => together * share),
    ({ path, companion }) => [path, companion].sort().join('\0')
  )
  return uniqueBy(distinct, ({ path }) => path).slice(0, TABLE_LENGTH)
}

/** Files whose paths speak of authentication, cryptography and the like, or that declare a secret. The busiest first. */
export function sensitiveFiles(
  source: readonly FileMeasure[],
  secrets: readonly { path: string }[]
): FileMeasure[] {
  return top(
    source.filter(
      ({ path }) =>
        isRiskyPath(path) || secrets.some((one) => one.path === path)
    ),
    ({ activity }) => activity?.commitCount ?? 0
  )
}
