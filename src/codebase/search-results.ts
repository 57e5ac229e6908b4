import type { Chunk } from '../catalog/catalog.js'
import { pathMatcher, search, type SearchRequest } from '../search/search.js'
import type { Codebase } from './codebase.js'

export interface SearchResult extends Chunk {
  score: number
  relevance: number
  text?: string
}

/** Hits as people and agents see them: with their history and, unless `metaOnly`, their text. */
export async function searchResults(
  codebase: Codebase,
  { metaOnly = false, ...request }: SearchRequest & { metaOnly?: boolean }
): Promise<SearchResult[]> {
  const hits = await search(codebase.catalog, request)
  if (!metaOnly) codebase.preload(hits.map(({ chunk }) => chunk.path))
  return Promise.all(
    hits.map(async ({ chunk, score, relevance }) => ({
      ...codebase.catalog.describe(chunk),
      score: round(score),
      relevance: round(relevance),
      text: metaOnly ? undefined : await codebase.textOf(chunk)
    }))
  )
}

function round(share: number): number {
  return Number(share.toFixed(4))
}

/** What to say of a search with no result. */
export function whyNothing({ catalog }: Codebase, path = ''): string {
  return [...catalog.files.keys()].some(pathMatcher(path)) || path === ''
    ? 'Nothing matches.'
    : `No indexed file matches "${path}". Give a path or a glob from the top of the repository.`
}
