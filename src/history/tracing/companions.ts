import { unique } from '../../support/collections.js'
import { countChanges } from '../ledger/packed-changes.js'
import type { Commit } from '../ledger/records.js'
import type { GonePaths } from './gone-paths.js'

export interface Companion {
  path: string
  /** The commits that changed both files. */
  together: number
  /** Their share of the first file's commits, from 0 to 1. */
  confidence: number
}

/** A mass reformat or a licence update would make every file look coupled. */
const MOST_FILES_IN_COMMIT = 30

/** The files that changed with a file more than once, under today's paths, closest first. */
export function companionsOf(
  commits: readonly Commit[],
  gonePaths: GonePaths
): Companion[] {
  const sets = changeSets(commits, gonePaths)
  const counts = new Map<string, number>()
  for (const path of sets.flat()) counts.set(path, (counts.get(path) ?? 0) + 1)
  return [...counts]
    .filter(([, together]) => together > 1)
    .map(([path, together]) => ({
      path,
      together,
      confidence: together / sets.length
    }))
    .sort((a, b) => b.together - a.together || (a.path < b.path ? -1 : 1))
}

/** The files that each commit wrote, under today's paths. */
function changeSets(
  commits: readonly Commit[],
  gonePaths: GonePaths
): string[][] {
  return commits.flatMap((commit) => {
    if (countChanges(commit.packedChanges) > MOST_FILES_IN_COMMIT) return []
    const { changes, order } = commit
    const written = (changes ?? []).filter(({ kind }) => kind !== 'deleted')
    return [
      unique(
        written.flatMap(({ path }) => gonePaths.pathToday(path, order) ?? [])
      )
    ]
  })
}
