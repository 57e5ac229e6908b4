import type { Catalog } from '../../catalog/catalog.js'
import { damp, exceeds } from '../../history/signals/damping.js'
import type { History } from '../../history/signals/history.js'
import {
  compareTemplates,
  templateGradeOf
} from '../../history/signals/template-grade.js'
import { uniqueBy } from '../../support/collections.js'
import {
  contains,
  lineCount,
  type LineRange
} from '../../support/line-range.js'
import { ranked } from '../../support/ranking.js'
import {
  activityOf,
  fixCount,
  type Activity,
  type FileMeasure
} from './files.js'
import { TABLE_LENGTH, top } from './ranking.js'

const LEGACY_AFTER_DAYS = 180
const LEGACY_FIX_RATE = 30

/** Shorter code teaches nothing, and longer code is no pattern to follow. */
const TEMPLATE_LINES = { least: 12, most: 80 }

interface CodeBlock extends LineRange {
  path: string
  symbol: string | null
  exported: boolean
}

export interface FunctionMeasure extends Omit<CodeBlock, 'exported'> {
  activity: Activity
}

export interface FunctionRankings {
  hotspots: FunctionMeasure[]
  legacy: FunctionMeasure[]
  templates: FunctionMeasure[]
}

type Traced = CodeBlock & { history: History }

/** Tracing is what costs, so each ranking looks only in files whose own history allows a place. */
export function rankFunctions(
  catalog: Catalog,
  source: readonly FileMeasure[]
): FunctionRankings {
  return {
    hotspots: hotspots(catalog, source).map(measureOf),
    legacy: legacy(catalog, source).map(measureOf),
    templates: templates(catalog, source).map(measureOf)
  }
}

/** By people's recent commits. Where nothing changed twice lately, by all commits. */
function hotspots(catalog: Catalog, source: readonly FileMeasure[]): Traced[] {
  const busiest = (count: 'commitCount' | 'totalCommitCount'): Traced[] =>
    bestOf(catalog, source, {
      countOf: (activity) => activity?.[count] ?? 0,
      tieBreak: ({ totalCommitCount }) => 1 - 1 / totalCommitCount,
      qualifies: () => true,
      withoutBots: true
    })
  const recent = busiest('commitCount')
  return recent.length > 0 ? recent : busiest('totalCommitCount')
}

function legacy(catalog: Catalog, source: readonly FileMeasure[]): Traced[] {
  return bestOf(catalog, source, {
    countOf: fixCount,
    tieBreak: (history) =>
      damp(history.totalBugFixRate ?? 0, history.totalCommitCount) / 101,
    qualifies: (history) =>
      history.ageDays > LEGACY_AFTER_DAYS &&
      exceeds(history, 'totalBugFixRate', LEGACY_FIX_RATE)
  })
}

interface Ranking {
  /** A count of commits, which no function has more of than its file. One is no pattern. */
  countOf: (activity: Activity | null) => number
  /** From 0 to under 1. */
  tieBreak: (history: History) => number
  qualifies: (history: History) => boolean
  withoutBots?: boolean
}

function bestOf(
  catalog: Catalog,
  source: readonly FileMeasure[],
  { countOf, tieBreak, qualifies, withoutBots }: Ranking
): Traced[] {
  let best: Traced[] = []
  for (const file of ranked(source, ({ activity }) => countOf(activity))) {
    const last = best[TABLE_LENGTH - 1]
    if (countOf(file.activity) < (last ? countOf(last.history) : 2)) break
    const found = traced(
      catalog,
      blocksOf(catalog, file.path),
      withoutBots
    ).filter(({ history }) => countOf(history) >= 2 && qualifies(history))
    // A function that only inherits its count from one inside it adds nothing.
    const own = found.filter((outer) =>
      found.every(
        (inner) =>
          inner === outer ||
          !contains(outer, inner) ||
          countOf(inner.history) < countOf(outer.history)
      )
    )
    best = top(
      [...best, ...own],
      ({ history }) => countOf(history) + tieBreak(history)
    )
  }
  return best
}

/** The best function of each of the most imported files that have a settled one. */
function templates(catalog: Catalog, source: readonly FileMeasure[]): Traced[] {
  const importers = ({ path }: FileMeasure): number =>
    catalog.structure.importersOf(path).length
  const found: Traced[] = []
  for (const { path } of ranked(source, importers)) {
    const candidates = blocksOf(catalog, path).filter(
      (block) =>
        block.exported &&
        lineCount(block) >= TEMPLATE_LINES.least &&
        lineCount(block) <= TEMPLATE_LINES.most
    )
    const [best] = traced(catalog, candidates)
      .filter(({ history }) => templateGradeOf(history) === 'primary')
      .sort((a, b) => compareTemplates(a.history, b.history))
    if (best && found.push(best) === TABLE_LENGTH) break
  }
  return found
}

/** A file's functions, or its chunks if its language has no grammar. */
function blocksOf(catalog: Catalog, path: string): CodeBlock[] {
  const { definitions = [], chunks = [] } = catalog.files.get(path) ?? {}
  const blocks =
    definitions.length === 0
      ? chunks.map((chunk) => ({ ...chunk, exported: false }))
      : definitions
          .filter(({ kind }) => ['function', 'method', 'block'].includes(kind))
          .map(({ name, owner, ...place }) => ({
            ...place,
            path,
            symbol: owner ? `${owner}.${name}` : name
          }))
  return uniqueBy<CodeBlock>(blocks, ({ startLine }) => startLine)
}

function traced(
  { timeline }: Catalog,
  blocks: CodeBlock[],
  withoutBots = false
): Traced[] {
  return blocks.flatMap((block) => {
    const history = withoutBots
      ? timeline.historyByPeople(block.path, block)
      : timeline.history(block.path, block)
    return history ? { ...block, history } : []
  })
}

function measureOf({
  path,
  startLine,
  endLine,
  symbol,
  history
}: Traced): FunctionMeasure {
  return { path, startLine, endLine, symbol, activity: activityOf(history) }
}
