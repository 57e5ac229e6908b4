import { sumBy } from '../support/collections.js'
import { byKey, chunksOf, type IndexedFile } from './indexed-file.js'
import type { VectorSpace } from './vectors/space.js'

/** For source code. Counting properly would mean reading every file again. */
const CHARACTERS_PER_TOKEN = 3.8

export interface CatalogStats {
  files: number
  chunks: number
  /** Chunks whose vector was made in this run. */
  embedded: number
  /** Chunks whose vector was there already. */
  reused: number
  commitsScanned: number
  vectorEngine: 'hnsw' | 'exact'
  /** The size on disk. */
  bytes: number
  missingVectors: { chunks: number; estimatedTokens: number }
}

export function countContent(
  files: ReadonlyMap<string, IndexedFile>,
  space: VectorSpace,
  embeddedKeys: ReadonlySet<string>
): Pick<
  CatalogStats,
  'files' | 'chunks' | 'embedded' | 'reused' | 'missingVectors'
> {
  const chunks = chunksOf(files.values())
  const missing = chunks.filter((chunk) => !space.has(chunk))
  const embedded = chunks.filter(({ key }) => embeddedKeys.has(key)).length
  const characters = sumBy(byKey(missing).values(), ({ length }) => length)
  return {
    files: files.size,
    chunks: chunks.length,
    embedded,
    reused: chunks.length - embedded - missing.length,
    missingVectors: {
      chunks: missing.length,
      estimatedTokens: Math.ceil(characters / CHARACTERS_PER_TOKEN)
    }
  }
}
