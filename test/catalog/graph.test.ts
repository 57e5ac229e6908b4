import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { RecordingLog } from '../../__fixtures__/log.js'
import type { Catalog } from '../../src/catalog/catalog.js'
import { contentKey } from '../../src/catalog/indexed-file.js'
import {
  decodeGraph,
  Graph,
  NODES_PER_SEGMENT,
  SEARCH_BREADTH
} from '../../src/catalog/vectors/graph.js'
import { loadHnswlib } from '../../src/catalog/vectors/hnswlib.js'
import { normalize } from '../../src/catalog/vectors/vector.js'
import {
  answersOf,
  index,
  notes,
  project,
  savedFiles,
  without
} from './project.js'

const EXACT = { env: { PATINA_VECTOR_ENGINE: 'exact' } }

/** The share of the exactly nearest ten that a search finds. */
function recall(catalog: Catalog) {
  const { vectors } = catalog
  const chunks = catalog.chunks()
  const asked = chunks.filter((_, at) => at % 20 === 0)
  const found = asked.flatMap((chunk) => {
    const query = vectors.space.vectorOf(chunk)
    const similarity = (other) => vectors.similarity(query, other)
    const tenth = Float64Array.from(chunks, similarity).sort().at(-10)
    return vectors
      .nearest(query, chunks, 10)
      .filter((hit) => similarity(hit) >= tenth)
  })
  return found.length / (10 * asked.length)
}

/** Enough chunks that searches walk the graph. */
function largeProject() {
  const repository = project()
  repository.commit('Take notes', notes(0, SEARCH_BREADTH + 100))
  return repository
}

describe.runIf(process.platform === 'linux')('the HNSW graph', () => {
  it('is left alone by small updates, grows with a backlog and sheds its dead', async () => {
    const repository = largeProject()
    const update = async (files) => {
      const before = savedFiles(repository, /^graph/)
      repository.commit('Change notes', files)
      const { stats } = await index(repository)
      expect(stats.vectorEngine).toBe('hnsw')
      const { catalog, log } = await index(repository)
      expect(recall(catalog)).toBeGreaterThan(0.99)
      expect(log.warnings).toEqual([])
      const isSame = savedFiles(repository, /^graph/)[0] === before[0]
      return isSame ? 'kept' : 'written'
    }
    await index(repository)
    expect(
      await update({ ...without(notes(0, 90)), ...notes(1000, 1020) })
    ).toBe('kept')
    expect(await update(notes(1020, 1150))).toBe('written')
    expect(await update(notes(0, 90))).toBe('kept')
    expect(await update(without(notes(0, 220)))).toBe('written')
  })

  it('finds, filters and buries nodes in every segment, across saves', () => {
    const hnswlib = loadHnswlib({}, new RecordingLog())
    const keys = Array.from({ length: 2 * NODES_PER_SEGMENT + 10 }, (_, node) =>
      contentKey(String(node))
    )
    const vectorOf = (key: string) =>
      normalize(
        Float32Array.from(Buffer.from(key, 'hex'), (byte) => byte - 128)
      )
    const dead = NODES_PER_SEGMENT + 1
    let graph = new Graph(hnswlib, 16, null, vectorOf)
    for (const size of [NODES_PER_SEGMENT, dead + 10, keys.length]) {
      for (const key of keys.slice(graph.size, size)) {
        graph.add(key, vectorOf(key))
      }
      graph = new Graph(hnswlib, 16, decodeGraph(graph.encode()), (key) =>
        key === keys[dead] ? null : vectorOf(key)
      )
    }
    const nearestTo = (node: number, barred = -1) =>
      graph.nearest(vectorOf(keys[node]), 1, (other) => other !== barred)
    for (const node of [0, dead - 2, dead - 1, dead + 20, keys.length - 1]) {
      expect(nearestTo(node)).toEqual([node])
      expect(nearestTo(node, node)).not.toContain(node)
    }
    expect(nearestTo(dead)).not.toContain(dead)
    expect(graph.nearest(vectorOf(keys[0]), 1e5, () => true)).toHaveLength(
      keys.length - 1
    )
  })

  it('finds text that an overlay brings back from the dead', async () => {
    const repository = largeProject()
    const first = repository.head()
    await index(repository)
    repository.commit('Drop some', without(notes(0, 90)))
    const { catalog } = await index(repository)
    expect(recall(await catalog.overlay(first))).toBeGreaterThan(0.99)
  })

  it('gives way to exact search when the temporary directory refuses', async () => {
    const repository = largeProject()
    await index(repository)
    const { catalog, log } = await index(repository)
    vi.stubEnv('TMPDIR', join(repository.path, 'absent'))
    expect(recall(catalog)).toBe(1)
    expect(log.warnings).toEqual([expect.stringContaining('TMPDIR')])
  })
})

describe('without the addon', () => {
  it('searches exactly, says so once, and shares the saved index', async () => {
    const repository = largeProject()
    const exact = await index(repository, {}, EXACT)
    const answers = await answersOf(exact.catalog, 'lobobobo basket')
    expect(answers.hits).toHaveLength(10)
    expect(exact.stats.vectorEngine).toBe('exact')
    expect(exact.log.infos).toEqual([
      expect.stringContaining('search is exact')
    ])
    expect(savedFiles(repository, /^graph/)).toEqual([])

    const usual = await index(repository)
    expect(usual.stats.embedded).toBe(0)
    expect(await answersOf(usual.catalog, 'lobobobo basket')).toEqual(answers)
  })
})
