import type { IndexedChunk } from '../../catalog/indexed-file.js'
import { diffOfCommit } from '../../codebase/commit-diff.js'
import { readCommits, type CommitText } from '../../git/commits.js'
import type { FileChange, Hunk } from '../../git/diff.js'
import { dangerFlags, type DangerFlag } from '../../history/signals/danger.js'
import type { History } from '../../history/signals/history.js'
import { modeOf, type Mode } from '../../history/signals/modes.js'
import { redact } from '../../secrets/secrets.js'
import { groupBy, unique } from '../../support/collections.js'
import { overlaps } from '../../support/line-range.js'
import { isTestPath } from '../../support/paths.js'
import type { Change } from '../change/change.js'
import { hunksOfSubstance } from './edited-code.js'
import { findReversals, type Reversal } from './reversals.js'

/** A chunk of the merge-base that the change edits. */
export interface TouchedChunk {
  chunk: IndexedChunk
  history: History | null
  mode: Mode
  flags: DangerFlag[]
}

/** An earlier bug fix that the change goes against. */
export interface FixAtRisk {
  /** Redacted. */
  commit: CommitText
  /** Among all such fixes, 0 is the one most at risk. */
  rank: number
  /** In every file, the most alarming first. */
  reversals: [Reversal, ...Reversal[]]
  /** Its edits to the files in question and to tests, redacted. Only the first few fixes have it. */
  diff: FileChange[]
}

/** What history says about the lines that the change edits in one file. */
export interface Past {
  touched: TouchedChunk[]
  fixes: FixAtRisk[]
}

const FIXES_WITH_DIFF = 4

/** By path at the head. A new file has no past. */
export async function pastOf(
  change: Change,
  author: string
): Promise<Map<string, Past>> {
  const hunks = new Map(
    change.files.map((file) => [file, hunksOfSubstance(change, file)])
  )
  const fixes = await fixesAtRisk(change, await findReversals(change, hunks))
  return new Map(
    [...hunks].map(([file, own]) => [
      file.path,
      {
        touched: touchedChunks(change, file.oldPath, own, author),
        fixes: fixes.filter(({ reversals }) =>
          reversals.some((reversal) => reversal.file === file)
        )
      }
    ])
  )
}

async function fixesAtRisk(
  change: Change,
  all: readonly Reversal[]
): Promise<FixAtRisk[]> {
  const byFix = groupBy(all, ({ fix }) => fix)
  const { snapshot, timeline } = change.base
  const commits = await readCommits(snapshot.git, [...byFix.keys()])
  return Promise.all(
    commits.map(async (commit, rank) => {
      const reversals = byFix.get(commit.hash) as FixAtRisk['reversals']
      const [subject, body, diff] = await Promise.all([
        redact(commit.subject),
        redact(commit.body),
        rank < FIXES_WITH_DIFF ? diffOfFix(change, reversals) : []
      ])
      const author = timeline.authorName(commit.author, commit.email)
      const text = { ...commit, author, subject, body }
      return { commit: text, rank, reversals, diff }
    })
  )
}

function diffOfFix(
  { codebase }: Change,
  reversals: FixAtRisk['reversals']
): Promise<FileChange[]> {
  const paths = new Set(reversals.map(({ edit }) => edit.path))
  // With only its test at stake, any of the fix's code may say what the test was for.
  const wantsAll = [...paths].every(isTestPath)
  return diffOfCommit(
    codebase,
    reversals[0].fix,
    ({ path }) => wantsAll || paths.has(path) || isTestPath(path)
  )
}

function touchedChunks(
  { base }: Change,
  path: string,
  hunks: readonly Hunk[],
  changeAuthor: string
): TouchedChunk[] {
  const chunks = base.files.get(path)?.chunks ?? []
  const edits = hunks.flat().flatMap(({ kind, oldLine }) => {
    // An added line belongs to the chunk that holds the line before it.
    const line = kind === 'added' ? Math.max(1, oldLine - 1) : oldLine
    return kind === 'context' ? [] : { startLine: line, endLine: line }
  })
  return chunks
    .filter((chunk) => edits.some((edit) => overlaps(chunk, edit)))
    .map((chunk) => {
      const history = base.historyOf(chunk)
      const flags = dangerFlags({
        history,
        chunksInFile: chunks.length,
        importers: base.structure.importersOf(path).length,
        changeAuthor,
        contributorCount: base.timeline.contributorCount
      })
      return { chunk, history, mode: modeOf(history), flags }
    })
}

/** Each once, the most at risk first. */
export function fixesIn(pasts: readonly Past[]): FixAtRisk[] {
  return unique(pasts.flatMap(({ fixes }) => fixes)).sort(
    (a, b) => a.rank - b.rank
  )
}
