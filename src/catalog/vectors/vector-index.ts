import { oncePer } from '../../support/memo.js'
import { topBy } from '../../support/ranking.js'
import type { IndexedChunk } from '../indexed-file.js'
import { SEARCH_BREADTH, type Graph } from './graph.js'
import type { VectorSpace } from './space.js'
import { dot } from './vector.js'

/** Under a narrower filter, walking the graph costs more than comparing all that pass. */
const NARROWEST_SHARE = 0.5
/** In place of a node, for a chunk that the graph lacks. */
const LOOSE = -1

/** Nearest neighbours: from the graph where it has them, and exactly for the rest. */
export class VectorIndex {
  /** A job asks many times among the same chunks. */
  private readonly placesIn = oncePer((graph: Graph) =>
    oncePer((among: readonly IndexedChunk[]) => {
      const nodes = among.map(({ key }) => graph.nodes.get(key) ?? LOOSE)
      const allowed = new Uint8Array(graph.size)
      for (const node of nodes) if (node !== LOOSE) allowed[node] = 1
      return { nodes, allowed }
    })
  )

  constructor(
    readonly space: VectorSpace,
    /** How many distinct texts there are. */
    private readonly size: number,
    private readonly openGraph: () => Graph | null
  ) {}

  /** Null while the chunk's vector is missing. */
  similarity(query: Float32Array, chunk: IndexedChunk): number | null {
    const vector = this.space.vectorOf(chunk)
    return vector?.length === query.length ? dot(query, vector) : null
  }

  /** Nearest first. */
  nearest(
    query: Float32Array,
    among: readonly IndexedChunk[],
    limit: number
  ): IndexedChunk[] {
    return topBy(this.shortlist(query, among, limit), limit, (chunk) =>
      this.similarity(query, chunk)
    )
  }

  private shortlist(
    query: Float32Array,
    among: readonly IndexedChunk[],
    limit: number
  ): readonly IndexedChunk[] {
    // A walk would visit all of so few, and could still miss one.
    if (among.length <= SEARCH_BREADTH) return among
    if (among.length < this.size * NARROWEST_SHARE) return among
    const graph = this.openGraph()
    if (graph?.dimension !== query.length) return among
    const { nodes, allowed } = this.placesIn(graph)(among)
    const found = new Set(
      graph.nearest(query, limit, (node) => allowed[node] === 1)
    )
    return among.filter((_, at) => {
      const node = nodes[at] ?? LOOSE
      return node === LOOSE || found.has(node)
    })
  }
}
