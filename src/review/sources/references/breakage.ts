import type { Catalog } from '../../../catalog/catalog.js'
import type { Place } from '../../../codebase/place.js'
import { chartOf } from '../../../languages/infrastructure/helm/templates.js'
import { joinPath } from '../../../languages/toolkit/file-set.js'

/** A use that the change leaves with nothing behind it. */
export interface Breakage {
  /** What is missing, as Markdown. */
  subject: string
  /** Tells apart the missing things of one name. */
  within: string
  use: { path: string; line: number }
  /** Where the thing stood at the base, if the change takes it away. */
  origin: Place | null
  /** What makes a new demand on the use, at the head. */
  demand?: Place
  /** What is wrong with the use, as the end of a sentence about it. */
  problem: string
  /** Whether the repository alone settles it. */
  isCertain: boolean
  /** What else the repository tells, as sentences for the model. */
  clues?: string[]
  /** The file that it would be, which a build may write. */
  expectedAt?: string
}

/** Such code is broken on purpose, or runs only once it has been copied elsewhere. */
const NOT_RUN =
  /(^|\/)(_*fixtures?_*|testdata|test[-_]data|templates?|snippets|__snapshots__)\//

/** A chart's `templates` folder is what Helm runs, so only the chart's own place counts. */
export function isRun({ snapshot }: Catalog, path: string): boolean {
  const chart = chartOf(path)
  const isInChart =
    chart !== null && snapshot.files.has(joinPath(chart, 'Chart.yaml'))
  return !NOT_RUN.test(isInChart ? `${chart}/` : path)
}
