import { ByteReader, ByteWriter, type IdTable } from '../../support/packing.js'
import { CHANGE_KINDS, type FileEntry } from './records.js'

/** What is quick to tell of a packed change. Paths are their ids. */
export interface SkimmedChange {
  /** Where `unpackChangeAt` finds the rest. */
  offset: number
  path: number
  kind: FileEntry['kind']
  /** The file's path in the first of its origins. */
  from: number | null
  /** Where its removed words stand, if it has any. */
  wordsOffset: number | null
}

export function packChanges(
  changes: readonly FileEntry[],
  paths: IdTable<string>
): Uint8Array {
  const writer = new ByteWriter()
  writer.list(changes, ({ path, kind, origins, removal }) => {
    writer.number(paths.idOf(path))
    writer.number(CHANGE_KINDS.indexOf(kind))
    writer.list(origins, (origin) => {
      writer.number(origin.parent)
      if (writer.has(origin.path)) writer.number(paths.idOf(origin.path))
      if (writer.has(origin.hunks)) writer.bytes(origin.hunks)
    })
    if (writer.has(removal)) {
      writer.bytes(removal.oldBlob)
      writer.bytes(removal.words)
    }
  })
  return writer.finish()
}

export function unpackChanges(
  packed: Uint8Array,
  paths: readonly string[]
): FileEntry[] {
  const reader = new ByteReader(packed)
  return reader.list(() => readChange(reader, paths))
}

export function countChanges(packed: Uint8Array | null): number {
  return packed ? new ByteReader(packed).number() : 0
}

export function unpackChangeAt(
  packed: Uint8Array,
  offset: number,
  paths: readonly string[]
): FileEntry {
  return readChange(new ByteReader(packed, offset), paths)
}

export function skimChanges(packed: Uint8Array): SkimmedChange[] {
  const reader = new ByteReader(packed)
  return reader.list(() => {
    const { offset } = reader
    const path = reader.number()
    const kind = reader.oneOf(CHANGE_KINDS)
    const origins = reader.number()
    const from = origins > 0 ? skimOrigin(reader) : null
    for (let more = 1; more < origins; more++) skimOrigin(reader)
    const wordsOffset = reader.has() ? skimRemoval(reader) : null
    return { offset, path, kind, from, wordsOffset }
  })
}

function skimOrigin(reader: ByteReader): number | null {
  reader.number()
  const path = reader.has() ? reader.number() : null
  if (reader.has()) reader.skipBytes()
  return path
}

function skimRemoval(reader: ByteReader): number {
  reader.skipBytes()
  const { offset } = reader
  reader.skipBytes()
  return offset
}

/** Hunks and words stay packed: most are never looked at. */
function readChange(reader: ByteReader, paths: readonly string[]): FileEntry {
  return {
    path: reader.oneOf(paths),
    kind: reader.oneOf(CHANGE_KINDS),
    origins: reader.list(() => ({
      parent: reader.number(),
      path: reader.has() ? reader.oneOf(paths) : null,
      hunks: reader.has() ? reader.bytes() : null
    })),
    removal: reader.has()
      ? { oldBlob: reader.bytes(), words: reader.bytes() }
      : null
  }
}
