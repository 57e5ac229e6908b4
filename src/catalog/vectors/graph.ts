import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { HierarchicalNSW } from 'hnswlib-node'
import { readLinks, writeWithVectors } from './graph-file.js'
import type { Hnswlib } from './hnswlib.js'

const LINKS_PER_NODE = 16
const BUILD_BREADTH = 48
/** How many candidates a search keeps in hand. */
export const SEARCH_BREADTH = 800
const FIRST_CAPACITY = 1024
const KEY_BYTES = 16

/** A graph without its vectors. */
export interface SavedGraph {
  /** The content key of each node. */
  keys: string[]
  links: Buffer
}

/** An HNSW graph over unit vectors, whose nodes are numbered as they are added. */
export class Graph {
  /** The live nodes, by content key. */
  readonly nodes = new Map<string, number>()
  private readonly keys: string[]
  private readonly index: HierarchicalNSW

  /** `vectorOf` gives null for a saved node whose text is gone. */
  constructor(
    hnswlib: Hnswlib,
    readonly dimension: number,
    saved: SavedGraph | null,
    vectorOf: (key: string) => Float32Array | null
  ) {
    // For unit vectors it orders as the cosine does, and it alone has SIMD on arm64.
    this.index = new hnswlib.HierarchicalNSW('l2', dimension)
    this.keys = [...(saved?.keys ?? [])]
    const vectors = this.keys.map((key, node) => {
      const vector = this.nodes.has(key) ? null : vectorOf(key)
      if (vector) this.nodes.set(key, node)
      return vector
    })
    if (saved) {
      withScratchFile((path) => {
        writeWithVectors(path, saved.links, vectors)
        this.index.readIndexSync(path)
      })
    } else {
      this.index.initIndex(FIRST_CAPACITY, LINKS_PER_NODE, BUILD_BREADTH)
    }
    this.index.setEf(SEARCH_BREADTH)
  }

  /** Dead nodes included. */
  get size(): number {
    return this.keys.length
  }

  add(key: string, vector: Float32Array): void {
    const node = this.size
    if (node === this.index.getMaxElements()) this.index.resizeIndex(2 * node)
    this.index.addPoint(toArray(vector), node)
    this.nodes.set(key, node)
    this.keys.push(key)
  }

  nearest(
    query: Float32Array,
    limit: number,
    isAllowed: (node: number) => boolean
  ): number[] {
    const count = Math.min(limit, this.nodes.size)
    return this.index.searchKnn(toArray(query), count, isAllowed).neighbors
  }

  encode(): Buffer {
    const count = Buffer.alloc(4)
    count.writeUInt32LE(this.size)
    const keys = Buffer.from(this.keys.join(''), 'hex')
    const links = withScratchFile((path) => {
      this.index.writeIndexSync(path)
      return readLinks(path)
    })
    return Buffer.concat([count, keys, links])
  }
}

export function decodeGraph(bytes: Buffer): SavedGraph {
  const count = bytes.readUInt32LE(0)
  const keys = Array.from({ length: count }, (_, node) =>
    bytes.toString('hex', 4 + node * KEY_BYTES, 4 + (node + 1) * KEY_BYTES)
  )
  return { keys, links: bytes.subarray(4 + count * KEY_BYTES) }
}

/** The addon takes plain arrays only, and `Array.from` is many times slower. */
function toArray(vector: Float32Array): number[] {
  const array = new Array<number>(vector.length)
  for (let at = 0; at < vector.length; at++) array[at] = vector[at] ?? 0
  return array
}

function withScratchFile<T>(use: (path: string) => T): T {
  const directory = mkdtempSync(join(tmpdir(), 'patina-'))
  try {
    return use(join(directory, 'graph'))
  } finally {
    rmSync(directory, { recursive: true, force: true })
  }
}
