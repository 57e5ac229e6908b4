import type { Catalog } from '../../catalog/catalog.js'
import { uniqueBy } from '../../support/collections.js'
import { isTestPath } from '../../support/paths.js'

// Strict enough that under 2% of complete commits raise an alarm.
const MIN_JOINT_COMMITS = 10
const MIN_SHARE = 0.9
/** Nobody forgets more of a file's usual companions. Those go with another kind of commit, such as a release. */
const MOST_FORGOTTEN = 2
const USUAL_SHARE = 0.7

export interface MissingCompanion {
  path: string
  companion: string
  together: number
  /** How many commits of `path` that is out of. */
  commits: number
}

/** Files that nearly always change with one of these paths, and did not this time. */
export function missingCompanions(
  {
    timeline,
    snapshot,
    skipped
  }: Pick<Catalog, 'timeline' | 'snapshot' | 'skipped'>,
  changedPaths: readonly string[]
): MissingCompanion[] {
  const changed = new Set(changedPaths)
  // A generated or lock file follows any of its sources, and only when its content must.
  const isWrittenByHand = (path: string): boolean =>
    snapshot.files.has(path) && !skipped.has(path)
  const missingOf = (path: string): MissingCompanion[] => {
    const absent = timeline
      .companions(path)
      .filter(({ confidence }) => confidence >= USUAL_SHARE)
      .filter((one) => !changed.has(one.path) && isWrittenByHand(one.path))
    if (absent.length > MOST_FORGOTTEN) return []
    return absent.flatMap(({ path: companion, together, confidence }) => {
      const commits = Math.round(together / confidence)
      // This change counts against the habit too.
      const isHabit =
        together >= MIN_JOINT_COMMITS && together / (commits + 1) >= MIN_SHARE
      return isHabit ? { path, companion, together, commits } : []
    })
  }
  const missing = changedPaths
    // A test may well be mended without its subject.
    .filter((path) => isWrittenByHand(path) && !isTestPath(path))
    .flatMap(missingOf)
  return uniqueBy(missing, ({ companion }) => companion)
}
