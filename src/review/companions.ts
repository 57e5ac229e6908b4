import type { Catalog } from '../catalog/catalog.js'
import { uniqueBy } from '../support/collections.js'

// Set so that under 2% of complete commits raise an alarm: see docs/review.md.
const MIN_JOINT_COMMITS = 8
const MIN_CONFIDENCE = 0.9

export interface MissingCompanion {
  path: string
  companion: string
  together: number
  /** How many commits of `path` that is out of. */
  commits: number
}

/** Files that nearly always change with one of these paths, and did not this time. */
export function missingCompanions(
  { timeline, snapshot }: Pick<Catalog, 'timeline' | 'snapshot'>,
  changedPaths: readonly string[]
): MissingCompanion[] {
  const changed = new Set(changedPaths)
  const missing = changedPaths.flatMap((path) =>
    timeline
      .companions(path)
      .filter(
        ({ together, confidence }) =>
          together >= MIN_JOINT_COMMITS && confidence >= MIN_CONFIDENCE
      )
      .filter(
        (usual) => !changed.has(usual.path) && snapshot.files.has(usual.path)
      )
      .map(({ path: companion, together, confidence }) => ({
        path,
        companion,
        together,
        commits: Math.round(together / confidence)
      }))
  )
  return uniqueBy(missing, ({ companion }) => companion)
}
