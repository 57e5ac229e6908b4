import { unique } from '../support/collections.js'
import type { Version } from './lineage.js'
import type { PathFates } from './path-fates.js'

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
  versions: readonly Version[],
  fates: PathFates
): Companion[] {
  const counts = new Map<string, number>()
  let commits = 0
  for (const { commit, change } of versions) {
    const changes = commit.changes ?? []
    if (changes.length > MOST_FILES_IN_COMMIT) continue
    commits++
    const others = changes
      .filter((other) => other !== change && other.kind !== 'deleted')
      .flatMap((other) => fates.pathToday(other.path, commit.order) ?? [])
    for (const path of unique(others)) {
      counts.set(path, (counts.get(path) ?? 0) + 1)
    }
  }
  return [...counts]
    .filter(([, together]) => together > 1)
    .map(([path, together]) => ({
      path,
      together,
      confidence: together / commits
    }))
    .sort((a, b) => b.together - a.together || (a.path < b.path ? -1 : 1))
}
