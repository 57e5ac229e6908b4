import { GitError } from '../git/git.js'
import { END_OF_DIFF, PatchReader, type FilePatch } from './patch-reader.js'
import type { ScratchRepository } from './scratch-repository.js'

/** A commit, and the parents to compare it with. */
export interface Comparison {
  hash: string
  parents: readonly string[]
}

interface DiffOptions {
  flags: readonly string[]
  /** The files whose removed lines are to be read for words. */
  wantsWords?: (path: string) => boolean
}

// `git log -L` does without the indent heuristic, so the ledger must too.
const DIFF_TREE = [
  ...['diff-tree', '--stdin', '--no-commit-id', '-r', '--root'],
  ...['--raw', '--no-prefix', '--full-index', '--no-indent-heuristic']
]

/** Each failure costs a new process, and a clone without trees fails on every commit. */
const MOST_FAILURES = 20

/** Streams many diffs through one process, and carries on past those that fail. */
export class Differ {
  missing: ReadonlySet<string> = new Set()
  private standIns: Promise<void> | undefined
  private failures = 0

  constructor(
    private readonly scratch: ScratchRepository,
    /** All that the scan will compare. */
    private readonly scope: readonly Comparison[]
  ) {}

  /** `onDiff` is not called for a comparison that git cannot make. */
  async compare<T extends Comparison>(
    comparisons: readonly T[],
    { flags, wantsWords = () => false }: DiffOptions,
    onDiff: (comparison: T, files: FilePatch[]) => void
  ): Promise<void> {
    let next = 0
    let hasStandIns = false
    while (next < comparisons.length && this.failures < MOST_FAILURES) {
      const reader = new PatchReader(wantsWords, (files) => {
        const comparison = comparisons[next++]
        if (comparison) onDiff(comparison, files)
      })
      const input = comparisons
        .slice(next)
        .map(({ hash, parents }) => [hash, ...parents].join(' '))
        .map((line) => `${line}\n${END_OF_DIFF}\n`)
        .join('')
      try {
        const output = this.scratch.stream([...DIFF_TREE, ...flags], input)
        for await (const bytes of output) reader.write(bytes)
        return
      } catch (error) {
        if (!(error instanceof GitError)) throw error
        if (hasStandIns) {
          this.failures++
          next++
        }
        await (this.standIns ??= this.standInForMissing())
        hasStandIns = true
      }
    }
  }

  private async standInForMissing(): Promise<void> {
    const commits = this.scope.flatMap(({ hash, parents }) => [
      hash,
      ...parents
    ])
    this.missing = new Set(await this.scratch.standInForMissing(commits))
  }
}
