import type { GatewayError } from '../../gateway/errors.js'
import type { Snapshot } from '../../git/snapshot.js'
import type { IndexedChunk } from '../indexed-file.js'

export interface FillOptions {
  /** The chunks of the index that is being brought up to date. */
  known: readonly IndexedChunk[]
  onArrival?: (chunks: IndexedChunk[]) => void
}

export interface Filled {
  /** The content keys that vectors were made for. */
  embedded: Set<string>
  /** A refused key, for the caller to throw once it has saved its work. */
  refusal: GatewayError | null
}

/** Where vectors come from: an embedding model, or the chunks' own terms. */
export interface VectorSpace {
  /** Vectors of different identities cannot be compared. */
  readonly identity: string
  /** Null until a model has answered once. */
  readonly dimension: number | null
  readonly isLexical: boolean
  has(chunk: IndexedChunk): boolean
  /** A unit vector, or null while it is missing. */
  vectorOf(chunk: IndexedChunk): Float32Array | null
  /** Null when the model cannot be asked. */
  embedQuery(query: string): Promise<Float32Array | null>
  /** Makes the vectors that the chunks, given by content key, still lack. */
  fill(
    snapshot: Snapshot,
    chunks: ReadonlyMap<string, IndexedChunk>,
    options: FillOptions
  ): Promise<Filled>
}
