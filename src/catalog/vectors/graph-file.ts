import {
  closeSync,
  fstatSync,
  openSync,
  readSync,
  writeFileSync
} from 'node:fs'
import { bytesOf } from './vector.js'

// hnswlib's own file repeats every vector. These functions cut the vectors out
// for saving, and put them back for loading. Its layout is a header, a record
// for each node (links, vector, label), then the links of the upper layers.

const HEADER_BYTES = 96
const COUNT_OFFSET = 16
const VECTOR_END_OFFSET = 32
const VECTOR_START_OFFSET = 40
const LABEL_BYTES = 8
const DELETED_MARK_OFFSET = 2
const NODES_PER_BLOCK = 1024

function layoutOf(header: Buffer): {
  count: number
  linkBytes: number
  recordBytes: number
} {
  return {
    count: header.readUInt32LE(COUNT_OFFSET),
    linkBytes: header.readUInt32LE(VECTOR_START_OFFSET),
    recordBytes: header.readUInt32LE(VECTOR_END_OFFSET) + LABEL_BYTES
  }
}

/** A graph's header and links, from a file that hnswlib wrote. */
export function readLinks(path: string): Buffer {
  const file = openSync(path, 'r')
  const read = (target: Buffer): Buffer => {
    // hnswlib does not report a failed write.
    if (readSync(file, target) < target.length) throw new Error('disk is full')
    return target
  }
  try {
    const header = read(Buffer.alloc(HEADER_BYTES))
    const { count, linkBytes, recordBytes } = layoutOf(header)
    const links = Buffer.alloc(count * linkBytes)
    const record = Buffer.alloc(recordBytes)
    for (let node = 0; node < count; node++) {
      read(record).copy(links, node * linkBytes, 0, linkBytes)
      links[node * linkBytes + DELETED_MARK_OFFSET] = 0
    }
    const upperBytes = fstatSync(file).size - HEADER_BYTES - count * recordBytes
    const upper = read(Buffer.alloc(upperBytes))
    let end = 0
    for (let node = 0; node < count; node++) end += 4 + upper.readUInt32LE(end)
    if (end !== upperBytes) throw new Error('disk is full')
    return Buffer.concat([header, links, upper])
  } finally {
    closeSync(file)
  }
}

/**
 * Writes a file that hnswlib can load. A node without a vector is marked as
 * deleted and takes a neighbour's, so that searches still pass through it.
 */
export function writeWithVectors(
  path: string,
  saved: Buffer,
  vectors: readonly (Float32Array | null)[]
): void {
  const { count, linkBytes, recordBytes } = layoutOf(saved)
  const standIn = (links: Buffer): Float32Array | null => {
    for (let link = 1; link <= links.readUInt16LE(0); link++) {
      const vector = vectors[links.readUInt32LE(4 * link)]
      if (vector) return vector
    }
    return null
  }
  const file = openSync(path, 'w')
  try {
    writeFileSync(file, saved.subarray(0, HEADER_BYTES))
    for (let first = 0; first < count; first += NODES_PER_BLOCK) {
      const size = Math.min(NODES_PER_BLOCK, count - first)
      const block = Buffer.alloc(size * recordBytes)
      for (let node = first; node < first + size; node++) {
        const from = HEADER_BYTES + node * linkBytes
        const to = (node - first) * recordBytes
        const links = saved.subarray(from, from + linkBytes)
        const own = vectors[node]
        const vector = own ?? standIn(links)
        block.set(links, to)
        if (!own) block[to + DELETED_MARK_OFFSET] = 1
        if (vector) block.set(bytesOf(vector), to + linkBytes)
        block.writeUInt32LE(node, to + recordBytes - LABEL_BYTES)
      }
      writeFileSync(file, block)
    }
    writeFileSync(file, saved.subarray(HEADER_BYTES + count * linkBytes))
  } finally {
    closeSync(file)
  }
}
