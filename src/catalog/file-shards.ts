import { groupBy } from '../support/collections.js'
import {
  chunksOf,
  type FileRecord,
  type IndexedFile,
  type SkippedFile
} from './indexed-file.js'
import type { PartChanges, SavedIndex } from './store.js'
import { hashWord } from './terms.js'

// File records are spread by path over shards, and a save rewrites only the
// shards that changed. A shard is the byte length of its outlines, the outlines
// as JSON rows, then every chunk's terms and identifiers as 32-bit words.

const SHARD_COUNT = 32
const SHARD_NAMES = Array.from({ length: SHARD_COUNT }, (_, n) => `files-${n}`)

type Definition = IndexedFile['definitions'][number]

type ChunkRow = [
  startLine: number,
  endLine: number,
  symbol: string | null,
  headingLevel: number | null,
  key: string,
  length: number,
  termCount: number,
  identifierCount: number
]

type DefinitionRow = [
  startLine: number,
  endLine: number,
  name: string,
  kind: Definition['kind'],
  owner: string | null,
  exported: 0 | 1
]

interface FileRow extends Omit<IndexedFile, 'chunks' | 'definitions'> {
  chunks: ChunkRow[]
  definitions: DefinitionRow[]
}

export function readShards(saved: SavedIndex): Map<string, FileRecord> {
  const records = SHARD_NAMES.flatMap(
    (name) => saved.decode(name, decodeShard) ?? []
  )
  return new Map(records.map((record) => [record.path, record]))
}

export function changedShards(
  before: ReadonlyMap<string, FileRecord>,
  after: ReadonlyMap<string, FileRecord>
): PartChanges {
  const dirty = new Set<string>()
  for (const path of [...before.keys(), ...after.keys()]) {
    if (before.get(path) !== after.get(path)) dirty.add(shardOf(path))
  }
  const shards = groupBy(after.values(), ({ path }) => shardOf(path))
  return new Map(
    [...dirty].map((name) => {
      const records = shards.get(name)
      return [name, records ? encodeShard(records) : null]
    })
  )
}

function shardOf(path: string): string {
  return `files-${(hashWord(path) >>> 0) % SHARD_COUNT}`
}

function encodeShard(records: FileRecord[]): Buffer {
  const rows = records.map((record) =>
    'skip' in record ? record : toRow(record)
  )
  const json = JSON.stringify(rows)
  // Trailing spaces align the words, so that they can be read in place.
  const outlines = Buffer.from(json + ' '.repeat(-Buffer.byteLength(json) & 3))
  const header = Buffer.alloc(4)
  header.writeUInt32LE(outlines.length)
  const words = chunksOf(records)
    .flatMap(({ terms, identifiers }) => [terms, identifiers])
    .map((list) => Buffer.from(list.buffer, list.byteOffset, list.byteLength))
  return Buffer.concat([header, outlines, ...words])
}

function decodeShard(bytes: Buffer): FileRecord[] {
  const wordsStart = 4 + bytes.readUInt32LE(0)
  const rows = JSON.parse(bytes.toString('utf8', 4, wordsStart)) as (
    FileRow | SkippedFile
  )[]
  const words = new Int32Array(
    bytes.buffer,
    bytes.byteOffset + wordsStart,
    (bytes.length - wordsStart) / 4
  )
  let at = 0
  const take = (count: number): Int32Array => words.subarray(at, (at += count))
  return rows.map((row) => ('skip' in row ? row : fromRow(row, take)))
}

function toRow(file: IndexedFile): FileRow {
  return {
    ...file,
    chunks: file.chunks.map((chunk) => [
      chunk.startLine,
      chunk.endLine,
      chunk.symbol,
      chunk.headingLevel ?? null,
      chunk.key,
      chunk.length,
      chunk.terms.length,
      chunk.identifiers.length
    ]),
    definitions: file.definitions.map((definition) => [
      definition.startLine,
      definition.endLine,
      definition.name,
      definition.kind,
      definition.owner,
      definition.exported ? 1 : 0
    ])
  }
}

function fromRow(
  file: FileRow,
  take: (count: number) => Int32Array
): IndexedFile {
  return {
    ...file,
    chunks: file.chunks.map((row) => ({
      path: file.path,
      kind: file.kind,
      startLine: row[0],
      endLine: row[1],
      symbol: row[2],
      headingLevel: row[3] ?? undefined,
      key: row[4],
      length: row[5],
      terms: take(row[6]),
      identifiers: take(row[7])
    })),
    definitions: file.definitions.map((row) => ({
      startLine: row[0],
      endLine: row[1],
      name: row[2],
      kind: row[3],
      owner: row[4],
      exported: row[5] === 1
    }))
  }
}
