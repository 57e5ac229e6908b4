import { ByteReader, ByteWriter } from './packing.js'

const FNV_BASIS = 0x811c9dc5 | 0
const FNV_PRIME = 0x01000193
const DASH = 0x2d
const NINE = 0x39

/** Every byte of a character beyond ASCII counts as a letter. */
function isWordByte(byte: number): boolean {
  const lower = byte | 0x20
  return (
    (lower >= 0x61 && lower <= 0x7a) ||
    (byte >= 0x30 && byte <= NINE) ||
    byte === 0x5f ||
    byte >= 0x80
  )
}

/**
 * Hashes each identifier in some bytes. `--pkg-name` gives `pkg`, `name` and
 * `pkg-name`, so that a flag is found as a whole.
 */
function forEachWord(
  bytes: Uint8Array,
  start: number,
  end: number,
  visit: (hash: number) => void
): void {
  let dashed = FNV_BASIS
  let parts = 0
  for (let at = start; at < end; at++) {
    const first = bytes[at] ?? 0
    if (!isWordByte(first)) continue
    let word = FNV_BASIS
    let byte = first
    do {
      word = Math.imul(word ^ byte, FNV_PRIME)
      byte = ++at < end ? (bytes[at] ?? 0) : 0
    } while (isWordByte(byte))
    if (first > NINE) visit(word)
    dashed = Math.imul(dashed ^ word, FNV_PRIME)
    parts++
    if (byte === DASH && at + 1 < end && isWordByte(bytes[at + 1] ?? 0))
      continue
    if (parts > 1) visit(dashed)
    dashed = FNV_BASIS
    parts = 0
  }
}

/** Gives words small ids, which pack far tighter than their hashes. */
export class WordTable {
  private readonly ids = new Map<number, number>()

  constructor(hashes: Uint32Array) {
    hashes.forEach((hash, id) => this.ids.set(hash | 0, id))
  }

  get hashes(): Uint32Array {
    return new Uint32Array([...this.ids.keys()])
  }

  /** Adds the hashes of the words in some bytes to a set. */
  static gather(
    into: Set<number>,
    bytes: Uint8Array,
    start = 0,
    end = bytes.length
  ): void {
    forEachWord(bytes, start, end, (hash) => into.add(hash))
  }

  /** The id of each word in a name; undefined for one that was never removed. */
  idsIn(name: string): (number | undefined)[] {
    const hashes = new Set<number>()
    WordTable.gather(hashes, Buffer.from(name))
    return [...hashes].map((hash) => this.ids.get(hash))
  }

  pack(hashes: ReadonlySet<number>): Uint8Array {
    const ids = new Uint32Array(hashes.size)
    let count = 0
    for (const hash of hashes) {
      let id = this.ids.get(hash)
      if (id === undefined) this.ids.set(hash, (id = this.ids.size))
      ids[count++] = id
    }
    const writer = new ByteWriter()
    let previous = 0
    for (const id of ids.sort()) {
      writer.number(id - previous)
      previous = id
    }
    return writer.finish()
  }
}

export function unpackWordIds(packed: Uint8Array): number[] {
  const reader = new ByteReader(packed)
  const ids: number[] = []
  for (let id = 0; !reader.isDone;) ids.push((id += reader.number()))
  return ids
}
