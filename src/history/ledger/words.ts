import { ByteWriter, type IdTable } from '../../support/packing.js'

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
export function gatherWords(
  into: Set<number>,
  bytes: Uint8Array,
  start = 0,
  end = bytes.length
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
    if (first > NINE) into.add(word)
    dashed = Math.imul(dashed ^ word, FNV_PRIME)
    parts++
    if (byte === DASH && at + 1 < end && isWordByte(bytes[at + 1] ?? 0))
      continue
    if (parts > 1) into.add(dashed)
    dashed = FNV_BASIS
    parts = 0
  }
}

/** In rising order, each id as its distance from the one before. */
export function packWords(
  hashes: ReadonlySet<number>,
  words: IdTable<number>
): Uint8Array {
  const ids = new Int32Array(hashes.size)
  let count = 0
  for (const hash of hashes) ids[count++] = words.idOf(hash)
  const writer = new ByteWriter()
  let previous = 0
  for (const id of ids.sort()) {
    writer.number(id - previous)
    previous = id
  }
  return writer.finish()
}
