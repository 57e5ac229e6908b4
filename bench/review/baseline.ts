import type { Catalog } from '../../src/catalog/catalog.js'
import type { IndexedChunk } from '../../src/catalog/indexed-file.js'
import { packTerms } from '../../src/catalog/terms.js'
import { lexicalSpace } from '../../src/catalog/vectors/lexical-space.js'
import { dot } from '../../src/catalog/vectors/vector.js'
import { Bm25 } from '../../src/search/bm25.js'
import { termsOf } from '../../src/syntax/identifiers.js'

const WINDOW = 1500
/** The usual constant of reciprocal rank fusion. */
const RANK_OFFSET = 60

const windowsByBlob = new Map<string, Int32Array[]>()

/** The common design: fixed windows, and the diff as one query to BM25 and vectors. Gives each window's path, best first. */
export async function baselineFiles(catalog: Catalog, diff: string) {
  const files = [...catalog.files.values()]
  const unread = files.filter(({ blob }) => !windowsByBlob.has(blob))
  for (const [path, text] of await catalog.snapshot.readTexts(
    unread.map(({ path }) => path)
  )) {
    const windows = text.match(new RegExp(`[^]{1,${WINDOW}}`, 'g')) ?? []
    windowsByBlob.set(
      catalog.files.get(path).blob,
      windows.map((window) => packTerms(window))
    )
  }
  const windows = files.flatMap(({ path, blob }) =>
    windowsByBlob.get(blob).map((terms) => ({ path, terms }) as IndexedChunk)
  )
  const query = await lexicalSpace.embedQuery(diff)
  const rankings = [
    new Bm25(windows).scores(new Set(termsOf(diff))),
    windows.map((window) => dot(query, lexicalSpace.vectorOf(window)))
  ]
  const fused = windows.map(() => 0)
  const bestFirst = (scores: ArrayLike<number>) =>
    [...windows.keys()].sort((a, b) => scores[b] - scores[a])
  for (const scores of rankings) {
    for (const [rank, index] of bestFirst(scores).entries())
      fused[index] += 1 / (RANK_OFFSET + rank)
  }
  return bestFirst(fused).map((index) => windows[index].path)
}
