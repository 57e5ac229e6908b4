import type { Snapshot } from '../../git/snapshot.js'
import { byKey, type IndexedChunk } from '../indexed-file.js'
import type { PartChanges, SavedIndex } from '../store.js'
import type { Run } from '../session.js'
import { GraphKeeper, graphPartOf, isGraphPart } from './graph-keeper.js'
import { lexicalSpace } from './lexical-space.js'
import { ModelSpace } from './model-space.js'
import type { Filled } from './space.js'
import { VectorIndex } from './vector-index.js'

export interface VectorsUpdate extends Filled {
  index: VectorIndex
  parts: PartChanges
  /** Of the embeddings, which are saved apart from the index. */
  storedBytes: number
}

/** Gives every chunk a vector, as far as the gateway allows, and a place in the graph. */
export async function updateVectors(
  run: Run,
  saved: SavedIndex,
  snapshot: Snapshot,
  { chunks, known }: { chunks: IndexedChunk[]; known: IndexedChunk[] }
): Promise<VectorsUpdate> {
  const { embedder } = run.gateway
  const model = embedder && (await ModelSpace.open(run, embedder))
  const space = model ?? lexicalSpace
  const live = byKey(chunks)
  const keeper = new GraphKeeper(run, space, live, saved)
  const filled = await space.fill(snapshot, live, {
    known,
    onArrival: (arrived) => keeper.link(arrived)
  })
  const parts = await keeper.finish()

  if (model && run.savesIndex && !run.settings.dryRun) {
    // Another review of the same base must find its pull request's vectors.
    if (known.some(({ key }) => !live.has(key))) model.store.forgetSpares(live)
    await model.store.compact()
    const inUse = [model, lexicalSpace].map(graphPartOf)
    saved.discard((name) => isGraphPart(name) && !inUse.includes(name))
  }
  return {
    ...filled,
    parts,
    index: new VectorIndex(space, live.size, () => keeper.open()),
    storedBytes: model?.store.bytes ?? 0
  }
}
