import type { Catalog } from '../catalog/catalog.js'
import type { IndexedChunk } from '../catalog/indexed-file.js'
import { medianCodeTime, monthsBehind } from '../drift/age.js'
import { fateOf, findDrift } from '../drift/drift.js'
import { unique, uniqueBy } from '../support/collections.js'
import { overlaps } from '../support/line-range.js'
import { plural } from '../support/text.js'

/** An aged section stays if it is at least this relevant. */
const RELEVANT_DESPITE_AGE = 0.6

export interface DocHit {
  chunk: IndexedChunk
  /** Absolute, from 0 to 1. */
  relevance: number
  /** Its heading names the very thing that changed, so it is shown however stale. */
  isSubject?: boolean
}

interface Weight {
  isDemoted: boolean
  /** What is stale about it: why it was demoted, or what its header must say. */
  caveats: string[]
}

/**
 * Decides which doc sections a model may see. `code` is the code retrieved
 * beside them, and `touches` tells whether the change edits a name.
 */
export async function weighDocs<Hit extends DocHit>(
  catalog: Catalog,
  hits: readonly Hit[],
  code: IndexedChunk[],
  touches: (name: string) => boolean
): Promise<(Hit & Weight)[]> {
  if (hits.length === 0) return []
  const drift = await findDrift(
    catalog,
    unique(hits.map(({ chunk }) => chunk.path)),
    (path, lines) =>
      hits.some(({ chunk }) => chunk.path === path && overlaps(chunk, lines))
  )
  const median = medianCodeTime(catalog, code)
  return hits.map((hit) => {
    const { path, startLine, endLine } = hit.chunk
    const dead = uniqueBy(
      drift.filter(
        (one) =>
          one.kind !== 'anchor' &&
          one.path === path &&
          startLine <= one.line &&
          one.line <= endLine
      ),
      ({ name }) => name
    )
    const months = monthsBehind(catalog.lastChangeOf(hit.chunk), median)
    const isDrifted = dead.length > 0 && !dead.some(({ name }) => touches(name))
    const isAgedOut = months !== null && hit.relevance < RELEVANT_DESPITE_AGE
    const caveats = dead.map(
      (drift) => `drifted: names ${drift.name}, which ${fateOf(drift)}`
    )
    if (months !== null)
      caveats.push(`aged: ${plural(months, 'month')} older than the code`)
    return {
      ...hit,
      isDemoted: !hit.isSubject && (isDrifted || isAgedOut),
      caveats
    }
  })
}
