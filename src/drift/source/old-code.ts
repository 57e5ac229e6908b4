import type { Catalog } from '../../catalog/catalog.js'
import type { FileChange } from '../../git/diff.js'
import { readObjects } from '../../git/objects.js'
import { append } from '../../support/collections.js'
import { decodeText } from '../../support/decode.js'
import { identifiersIn } from '../../support/identifiers.js'
import { foldersAbove, isDocPath, isTestPath } from '../../support/paths.js'
import { memoized } from '../../support/memo.js'
import { recentlyRead } from '../batch.js'
import { SourceFile } from './declarations.js'
import { wordsIn } from './spelling.js'

/** Other projects' code, whose names were never this project's. */
const VENDORED = /(^|\/)(_?vendor|third[-_]?party|node_modules|Godeps)\//i

/** A long history has gigabytes of them. */
const VERSIONS_KEPT = 150

export interface Moment {
  hash: string
  time: number
}

/** One commit's edit of one file, which took away a line with some name on it. */
export interface Removal {
  commit: Moment
  path: string
  before(): Promise<SourceFile | undefined>
  after(): Promise<SourceFile | undefined>
}

/** What the source has lost: over its whole history, or in one change. */
export interface OldCode {
  /** Newest first. */
  removalsOf(name: string): Removal[]
  fateOf(path: string): { commit: Moment; renamedTo: string | null } | null
}

export function oldCodeInHistory({ timeline, snapshot }: Catalog): OldCode {
  const versions = recentlyRead(VERSIONS_KEPT, async (keys) => {
    const wanted = keys.map((key) => key.split('\0') as [string, string])
    const objects = await readObjects(
      snapshot.git,
      wanted.map(([, id]) => id)
    )
    return new Map(
      wanted.flatMap(([path, id]) => {
        const bytes = objects.get(id)
        const text = bytes && decodeText(bytes)
        return text ? [[`${path}\0${id}`, new SourceFile(path, text)]] : []
      })
    )
  })
  const read: ReadVersion = (path, id) => versions(`${path}\0${id}`)
  return {
    removalsOf: memoized((name) =>
      timeline
        .removalsOf(name)
        .filter(({ path }) => !VENDORED.test(path))
        .map(
          ({ commit, path, oldBlob }) =>
            new PastRemoval(commit, path, oldBlob, read)
        )
    ),
    fateOf: (path) => timeline.pathFate(path)
  }
}

type ReadVersion = (path: string, id: string) => Promise<SourceFile | undefined>

/** A class, as a common word has so many that closures would fill the memory. */
class PastRemoval implements Removal {
  constructor(
    readonly commit: Moment,
    readonly path: string,
    private readonly oldBlob: string,
    private readonly read: ReadVersion
  ) {}

  before(): Promise<SourceFile | undefined> {
    return this.read(this.path, this.oldBlob)
  }

  after(): Promise<SourceFile | undefined> {
    // Git reads one request a line.
    const path = this.path.replaceAll('\n', ' ')
    return this.read(this.path, `${this.commit.hash}:${path}`)
  }
}

export function oldCodeInChange(
  changes: readonly FileChange[],
  head: string
): OldCode & { removals: Map<string, Removal[]> } {
  const commit = { hash: head, time: Infinity }
  const removals = new Map<string, Removal[]>()
  for (const { path, oldPath, oldLines, newLines, hunks } of changes) {
    if (isTestPath(oldPath) || isDocPath(oldPath) || VENDORED.test(oldPath))
      continue
    const before = new SourceFile(oldPath, oldLines.join('\n'))
    if (!before.language) continue
    const after = new SourceFile(path, newLines.join('\n'))
    const removal = {
      commit,
      path: oldPath,
      before: () => Promise.resolve(before),
      after: () => Promise.resolve(after)
    }
    const removed = hunks
      .flat()
      .flatMap(({ kind, text }) => (kind === 'removed' ? text : []))
    for (const name of wordsIn(removed.join('\n')))
      append(removals, name, removal)
  }
  return {
    removals,
    removalsOf(name) {
      const [first = [], ...others] = identifiersIn(name).map(
        (word) => removals.get(word) ?? []
      )
      return first.filter((removal) =>
        others.every((list) => list.includes(removal))
      )
    },
    fateOf(path) {
      const change = changeThatTook(path, changes)
      if (!change) return null
      const tail = change.oldPath.slice(path.length)
      const keepsTail =
        change.status === 'renamed' && change.path.endsWith(tail)
      return {
        commit,
        renamedTo: keepsTail
          ? change.path.slice(0, change.path.length - tail.length)
          : null
      }
    }
  }
}

/** The deletion or rename of a file, or of a file in a folder. One with a diff line comes first. */
export function changeThatTook(
  path: string,
  changes: readonly FileChange[]
): FileChange | undefined {
  const taken = changes.filter(
    ({ status, oldPath }) =>
      (status === 'deleted' || status === 'renamed') &&
      (oldPath === path || foldersAbove(oldPath).includes(path))
  )
  return taken.find(({ hunks }) => hunks.length > 0) ?? taken[0]
}
