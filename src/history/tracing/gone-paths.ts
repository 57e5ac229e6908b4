import { append, groupBy } from '../../support/collections.js'
import type { ChangeIndex } from '../ledger/change-index.js'
import type { Commit } from '../ledger/records.js'

/** A path stopped existing: its file was deleted, or moved `to` another. */
interface Departure {
  commit: Commit
  to: string | null
}

export interface Fate {
  commit: Commit
  /** Where it is today, after any number of moves. */
  renamedTo: string | null
}

/** What became of the files and folders that are gone. */
export class GonePaths {
  private readonly departures = new Map<string, Departure[]>()
  private readonly goneByFolder = new Map<string, string[]>()
  private readonly liveFolders: Set<string>

  constructor(
    index: ChangeIndex,
    private readonly liveFiles: ReadonlyMap<string, unknown>
  ) {
    for (const { commit, change } of index.departures.map(index.versionWith)) {
      const {
        path,
        origins: [origin]
      } = change
      const to = origin?.path ? path : null
      append(this.departures, origin?.path ?? path, { commit, to })
    }
    for (const path of this.departures.keys()) {
      for (const folder of foldersOf(path)) {
        append(this.goneByFolder, folder, path)
      }
    }
    this.liveFolders = new Set([...liveFiles.keys()].flatMap(foldersOf))
  }

  fateOf(path: string): Fate | null {
    const name = path.replace(/\/$/, '')
    if (this.liveFiles.has(name) || this.liveFolders.has(name)) return null
    const last = this.departures.get(name)?.at(-1)
    if (!last) return this.fateOfFolder(name)
    return { commit: last.commit, renamedTo: this.destinationOf(last) }
  }

  /** Today's path of the file that had this one at some commit; null if it is gone. */
  pathToday(path: string, order: number): string | null {
    const next = this.departures
      .get(path)
      ?.find((gone) => gone.commit.order > order)
    if (next) return this.destinationOf(next)
    return this.liveFiles.has(path) ? path : null
  }

  private destinationOf({ to, commit }: Departure): string | null {
    return to && this.pathToday(to, commit.order)
  }

  /** A folder was renamed if most of the files that left it last went to one place. */
  private fateOfFolder(folder: string): Fate | null {
    const files = (this.goneByFolder.get(folder) ?? []).flatMap((path) => {
      const last = this.departures.get(path)?.at(-1)
      return last ? [{ ...last, rest: path.slice(folder.length) }] : []
    })
    const commit = files.sort((a, b) => b.commit.order - a.commit.order)[0]
      ?.commit
    if (!commit) return null
    const lastToLeave = files.filter((file) => file.commit === commit)
    const byNewFolder = groupBy(lastToLeave, (file) => {
      const today = this.destinationOf(file)
      return today?.endsWith(file.rest)
        ? today.slice(0, -file.rest.length)
        : null
    })
    const majority = [...byNewFolder].find(
      ([, moved]) => moved.length > lastToLeave.length / 2
    )
    return { commit, renamedTo: majority?.[0] ?? null }
  }
}

/** `a/b/c` gives `a` and `a/b`. */
function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))
}
