import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { writeAtomically } from '../../support/atomic-write.js'
import { sumBy } from '../../support/collections.js'
import { messageOf } from '../../support/errors.js'
import type { Log } from '../../support/log.js'
import { listFiles, removeFiles, sweepStrays } from '../housekeeping.js'
import {
  decodeVectors,
  encodeVectors,
  type KeyedVector
} from './vector-file.js'

const VECTORS_PER_FILE = 2048
const MOST_SMALL_FILES = 16

/** Spare vectors serve other branches and open pull requests. */
const SPARE_BYTES_PER_CHUNK = 512
const FEWEST_SPARES = 128

interface Segment {
  name: string
  bytes: number
  keys: string[]
  fault: 'damaged' | 'redundant' | null
}

/**
 * One model's embeddings by content key. Files are only added and merged, and
 * need no manifest, so they outlive every index and any number of runs may write.
 */
export class VectorStore {
  dimension: number | null = null
  /** Oldest first. */
  private readonly vectors = new Map<string, Float32Array>()
  private segments: Segment[] = []
  private hasWarned = false

  private constructor(
    private readonly directory: string | null,
    private readonly log: Log
  ) {}

  static async open(directory: string | null, log: Log): Promise<VectorStore> {
    const store = new VectorStore(directory, log)
    if (directory) await store.read(directory)
    if (store.segments.some(({ fault }) => fault === 'damaged')) {
      log.warn('Some stored embeddings are damaged, so they are fetched again.')
    }
    return store
  }

  get bytes(): number {
    return sumBy(this.segments, ({ bytes }) => bytes)
  }

  get(key: string): Float32Array | null {
    return this.vectors.get(key) ?? null
  }

  /** Keeps the vectors for this run even if the disk refuses them. */
  async add(vectors: readonly KeyedVector[]): Promise<void> {
    this.remember(vectors)
    await this.write(vectors)
  }

  /** Drops the oldest unused vectors, once there are too many. */
  forgetSpares(live: ReadonlyMap<string, unknown>): void {
    const spares = [...this.vectors.keys()].filter((key) => !live.has(key))
    const vectorBytes = 4 * (this.dimension ?? 1)
    const allowed = Math.max(
      FEWEST_SPARES,
      (live.size * SPARE_BYTES_PER_CHUNK) / vectorBytes
    )
    if (spares.length <= allowed) return
    for (const key of spares.slice(0, -allowed / 2)) this.vectors.delete(key)
  }

  /** Rewrites the files that are damaged, hold forgotten vectors, or are many and small. */
  async compact(): Promise<void> {
    if (!this.directory) return
    const isSmall = ({ keys }: Segment): boolean =>
      keys.length < VECTORS_PER_FILE / 2
    const tooManySmall = this.segments.filter(isSmall).length > MOST_SMALL_FILES
    const worn = this.segments.filter(
      (segment) =>
        segment.fault !== null ||
        (tooManySmall && isSmall(segment)) ||
        segment.keys.some((key) => !this.vectors.has(key))
    )
    if (worn.length === 0) return
    const intact = this.segments.filter((segment) => !worn.includes(segment))
    const settled = new Set(intact.flatMap(({ keys }) => keys))
    const survivors = [...this.vectors].filter(([key]) => !settled.has(key))
    for (let at = 0; at < survivors.length; at += VECTORS_PER_FILE) {
      if (!(await this.write(survivors.slice(at, at + VECTORS_PER_FILE))))
        return
    }
    this.segments = this.segments.filter((segment) => !worn.includes(segment))
    await removeFiles(
      this.directory,
      worn.map(({ name }) => name)
    )
    await sweepStrays(this.directory, (name) => name.endsWith('.tmp'))
  }

  private async read(directory: string): Promise<void> {
    const seen = new Set<string>()
    // Listing again finds the files that another run merged meanwhile.
    for (;;) {
      const names = (await listFiles(directory)).filter(
        (name) => name.endsWith('.vec') && !seen.has(name)
      )
      if (names.length === 0) return
      for (const name of names.sort()) {
        seen.add(name)
        const file = await readFile(join(directory, name)).catch(() => null)
        const content = file && decodeVectors(file)
        if (!content) continue
        const keys = content.vectors.map(([key]) => key)
        const repeats = keys.some((key) => this.vectors.has(key))
        const fault = content.isDamaged
          ? 'damaged'
          : repeats
            ? 'redundant'
            : null
        this.remember(content.vectors)
        this.segments.push({ name, bytes: file.length, keys, fault })
      }
    }
  }

  private remember(vectors: readonly KeyedVector[]): void {
    const dimension = vectors[0]?.[1].length ?? this.dimension
    // Another model answers to the same name now, and the newest vectors win.
    if (dimension !== this.dimension) {
      this.vectors.clear()
      for (const segment of this.segments) segment.fault ??= 'redundant'
    }
    this.dimension = dimension
    for (const [key, vector] of vectors) this.vectors.set(key, vector)
  }

  private async write(vectors: readonly KeyedVector[]): Promise<boolean> {
    if (!this.directory) return false
    const name = `${Date.now()}-${randomBytes(4).toString('hex')}.vec`
    const file = encodeVectors(vectors)
    try {
      await writeAtomically(join(this.directory, name), file)
    } catch (error) {
      if (!this.hasWarned) {
        this.log.warn(
          `Embeddings were not saved, so the next run pays for them again (${messageOf(error)}). Make room in ${this.directory}, or make it writable.`
        )
      }
      this.hasWarned = true
      return false
    }
    const keys = vectors.map(([key]) => key)
    this.segments.push({ name, bytes: file.length, keys, fault: null })
    return true
  }
}
