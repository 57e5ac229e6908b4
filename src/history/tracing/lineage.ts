import { LRUCache } from 'lru-cache'
import { countWhile } from '../../support/collections.js'
import type { ChangeIndex, Version } from '../ledger/change-index.js'
import { unpackHunks, type Hunk } from '../ledger/hunks.js'
import type { Commit } from '../ledger/records.js'

/**
 * Why a trail ends: the file was `new`, the rest is `older` than
 * `history-since`, or the clone has `lost` it.
 */
export type TrailEnd = 'new' | 'older' | 'lost'

export interface EarlierVersion {
  version: Version | TrailEnd
  hunks: Hunk[] | null
}

/** A commit's position in the tree that first parents form. */
interface TreePosition {
  /** It and its descendants in that tree are numbered `first` to `first + size - 1`. */
  first: number
  size: number
  /** The order of the nearest commit, up that tree, whose changes are unknown. */
  lastUnknown: number
}

/** Enough for the longest history of one file, whose chunks are traced in turn. */
const SOURCES_KEPT = 20_000

/** The graph of file versions, worked out as far as it is asked for. */
export class Lineage {
  private readonly positions: TreePosition[]
  private readonly versionsByPath = new Map<string, Version[]>()
  private readonly sources = new LRUCache<Version, EarlierVersion[]>({
    max: SOURCES_KEPT
  })

  constructor(private readonly index: ChangeIndex) {
    this.positions = positionsOf(index.commits)
  }

  /** The file at the newest commit. */
  current(path: string): Version | TrailEnd {
    return this.versionAt(this.index.commits.at(-1), path)
  }

  sourcesOf(version: Version): EarlierVersion[] {
    let sources = this.sources.get(version)
    if (!sources) {
      const { commit, change } = version
      sources = change.origins.map(({ parent, path, hunks }) => ({
        version:
          path === null ? 'new' : this.versionAt(commit.parents[parent], path),
        hunks: hunks && unpackHunks(hunks)
      }))
      this.sources.set(version, sources)
    }
    return sources
  }

  /** A commit records how it differs from its first parent, so the nearest record that way holds. */
  versionAt(
    commit: Commit | null | undefined,
    path: string
  ): Version | TrailEnd {
    const position = commit && this.positions[commit.order]
    if (!position) return 'older'
    const versions = this.versionsOf(path)
    const count = countWhile(
      versions,
      (one) => one.commit.order <= commit.order
    )
    for (let index = count; index-- > 0;) {
      const version = versions[index]
      const other = version && this.positions[version.commit.order]
      if (!other || version.commit.order < position.lastUnknown) break
      if (position.first < other.first) continue
      if (position.first >= other.first + other.size) continue
      return version.change.kind === 'written' ? version : 'lost'
    }
    return position.lastUnknown < 0 ? 'older' : 'lost'
  }

  private versionsOf(path: string): Version[] {
    let versions = this.versionsByPath.get(path)
    if (!versions) {
      versions = this.index.changesTo(path).map(this.index.versionWith)
      this.versionsByPath.set(path, versions)
    }
    return versions
  }
}

function positionsOf(commits: readonly Commit[]): TreePosition[] {
  const positions: TreePosition[] = []
  const links = commits.map(({ parents: [first], packedChanges, order }) => {
    const parent = first ? positions[first.order] : undefined
    const lastUnknown = packedChanges ? (parent?.lastUnknown ?? -1) : order
    const position = { first: 0, size: 1, lastUnknown }
    positions.push(position)
    return { position, parent }
  })
  // Newest first, each subtree takes the next numbers within its parent's span.
  const forest = { size: 0 }
  for (const { position, parent = forest } of links.toReversed()) {
    position.first = parent.size
    parent.size += position.size
  }
  for (const { position, parent } of links) position.first += parent?.first ?? 0
  return positions
}

/** Versions still to visit, each with what its descendants handed it. Newest comes first. */
export class Frontier<T> {
  private readonly waiting: { version: Version; items: T[] }[] = []

  add(version: Version, items: T[]): void {
    const same = this.waiting.find((entry) => entry.version === version)
    if (same) {
      same.items = same.items.concat(items)
      return
    }
    const before = this.waiting.findLastIndex(
      (entry) => entry.version.commit.order < version.commit.order
    )
    this.waiting.splice(before + 1, 0, { version, items })
  }

  next(): { version: Version; items: T[] } | undefined {
    return this.waiting.pop()
  }
}
