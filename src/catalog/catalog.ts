import type { Reranker } from '../gateway/reranker.js'
import { changedPaths } from '../git/diff.js'
import { Snapshot } from '../git/snapshot.js'
import type { History } from '../history/signals/history.js'
import { modeOf, type Mode } from '../history/signals/modes.js'
import {
  templateGradeOf,
  type TemplateGrade
} from '../history/signals/template-grade.js'
import type { Timeline } from '../history/timeline.js'
import type { LineRange } from '../support/line-range.js'
import type { Log } from '../support/log.js'
import type { FilePolicy, Skip } from '../syntax/file-policy.js'
import {
  byKey,
  chunksOf,
  type IndexedChunk,
  type IndexedFile
} from './indexed-file.js'
import { Resolution } from './resolution.js'
import { scanFiles, type ReadLimit, type Scan } from './scan.js'
import { countContent, type CatalogStats } from './stats.js'
import { Structure } from './structure.js'
import type { VectorIndex } from './vectors/vector-index.js'

/** A chunk as users see it. */
export interface Chunk extends LineRange {
  path: string
  kind: IndexedChunk['kind']
  symbol: string | null
  history: History | null
  fileHistory: History | null
  mode: Mode
  templateGrade: TemplateGrade
}

interface Contents {
  snapshot: Snapshot
  policy: FilePolicy
  timeline: Timeline
  scan: Scan
  resolution: Resolution
  vectors: VectorIndex
  reranker: Reranker | null
  stats: CatalogStats
  /** The keys that this run made vectors for. */
  embeddedKeys: ReadonlySet<string>
  log: Log
  /** For an overlay: what it lies over, and each changed file's path there. */
  under?: { base: Catalog; oldPaths: ReadonlyMap<string, string> }
}

/** One commit's files with their chunks, structure, vectors and history. */
export class Catalog {
  readonly snapshot: Snapshot
  readonly policy: FilePolicy
  /** An overlay keeps its base's: a change's own commits never count. */
  readonly timeline: Timeline
  readonly structure: Structure
  readonly vectors: VectorIndex
  readonly reranker: Reranker | null
  readonly stats: CatalogStats
  readonly files: ReadonlyMap<string, IndexedFile>
  readonly skipped: ReadonlyMap<string, Skip>
  private readonly allChunks: readonly IndexedChunk[]

  constructor(private readonly contents: Contents) {
    this.snapshot = contents.snapshot
    this.policy = contents.policy
    this.timeline = contents.timeline
    this.vectors = contents.vectors
    this.reranker = contents.reranker
    this.stats = contents.stats
    this.files = contents.scan.files
    this.skipped = contents.scan.skipped
    this.allChunks = chunksOf(this.files.values())
    this.structure = new Structure(
      contents.resolution,
      this.files,
      this.allChunks,
      this.snapshot.files
    )
  }

  /** In the order of their paths and lines. */
  chunks(): IndexedChunk[] {
    return [...this.allChunks]
  }

  historyOf(chunk: IndexedChunk): History | null {
    const known = this.inTimeline(chunk)
    return known && this.timeline.history(known.path, known)
  }

  /** Far quicker than its whole history. */
  lastChangeOf(chunk: IndexedChunk): number | null {
    const known = this.inTimeline(chunk)
    return known && this.timeline.lastChangeOf(known.path, known)
  }

  /** In a file that an overlay changed, a chunk has the history of the same text at the base. */
  private inTimeline(chunk: IndexedChunk): IndexedChunk | null {
    const { under } = this.contents
    if (!under) return chunk
    const oldPath = under.oldPaths.get(chunk.path)
    if (oldPath === undefined) return under.base.inTimeline(chunk)
    const distance = ({ startLine }: LineRange): number =>
      Math.abs(startLine - chunk.startLine)
    const [same] = (under.base.files.get(oldPath)?.chunks ?? [])
      .filter(({ key }) => key === chunk.key)
      .sort((a, b) => distance(a) - distance(b))
    return same ? under.base.inTimeline(same) : null
  }

  /** The path under which the timeline knows a file. */
  pathInTimeline(path: string): string {
    const { under } = this.contents
    return under?.base.pathInTimeline(under.oldPaths.get(path) ?? path) ?? path
  }

  describe(chunk: IndexedChunk): Chunk {
    const { path, startLine, endLine, kind, symbol } = chunk
    const history = this.historyOf(chunk)
    return {
      path,
      startLine,
      endLine,
      kind,
      symbol,
      history,
      fileHistory: this.timeline.history(this.pathInTimeline(path)),
      mode: modeOf(history),
      templateGrade: templateGradeOf(history)
    }
  }

  /**
   * The head's files laid over this index. Only new embeddings reach the disk.
   */
  async overlay(head: string, limit?: ReadLimit): Promise<Catalog> {
    const { git, commit } = this.snapshot
    const { policy, log, resolution: inherited } = this.contents
    const [snapshot, changes] = await Promise.all([
      Snapshot.at(git, head),
      changedPaths(git, commit, head)
    ])
    const [scan, resolution] = await Promise.all([
      scanFiles(snapshot, {
        policy,
        known: this.contents.scan.records,
        limit,
        log
      }),
      inherited.holdsAt(snapshot) ? inherited : Resolution.at(snapshot)
    ])
    const chunks = chunksOf(scan.files.values())
    const { space } = this.vectors
    const { embedded, refusal } = await space.fill(snapshot, byKey(chunks), {
      known: this.allChunks
    })
    if (refusal) throw refusal
    const embeddedKeys = new Set([...this.contents.embeddedKeys, ...embedded])
    const oldPaths = new Map(changes.map((file) => [file.path, file.oldPath]))
    return new Catalog({
      ...this.contents,
      snapshot,
      scan,
      resolution,
      embeddedKeys,
      under: { base: this, oldPaths },
      stats: {
        ...this.stats,
        ...countContent(scan.files, space, embeddedKeys)
      }
    })
  }
}
