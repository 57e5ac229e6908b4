import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs'

// hnswlib's own file repeats every vector. These functions cut the vectors out
// for saving, and put them back for loading. Its layout is a header, a record
// for each node (links, vector, label), then the links of the upper layers.

const HEADER_BYTES = 96
const COUNT_OFFSET = 16
const VECTOR_END_OFFSET = 32
const VECTOR_START_OFFSET = 40
const LABEL_BYTES = 8
const DELETED_MARK_OFFSET = 2
const NODES_PER_WRITE = 64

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
  const file = readFileSync(path)
  // hnswlib does not report a failed write.
  if (!isWhole(file)) throw new Error('disk is full')
  const { count, linkBytes, recordBytes } = layoutOf(file)
  const links = Buffer.alloc(count * linkBytes)
  for (let node = 0; node < count; node++) {
    const from = HEADER_BYTES + node * recordBytes
    file.copy(links, node * linkBytes, from, from + linkBytes)
    links[node * linkBytes + DELETED_MARK_OFFSET] = 0
  }
  const upper = file.subarray(HEADER_BYTES + count * recordBytes)
  return Buffer.concat([file.subarray(0, HEADER_BYTES), links, upper])
}

function isWhole(file: Buffer): boolean {
  if (file.length < HEADER_BYTES) return false
  const { count, recordBytes } = layoutOf(file)
  let end = HEADER_BYTES + count * recordBytes
  for (let node = 0; node < count; node++) {
    if (end + 4 > file.length) return false
    end += 4 + file.readUInt32LE(end)
  }
  return end === file.length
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
  // One small block serves all: large ones pile up before they are collected.
  const block = Buffer.alloc(NODES_PER_WRITE * recordBytes)
  const floats = new Float32Array(block.buffer)
  const file = openSync(path, 'w')
  try {
    writeFileSync(file, saved.subarray(0, HEADER_BYTES))
    for (let node = 0; node < count; node++) {
      const from = HEADER_BYTES + node * linkBytes
      const to = (node % NODES_PER_WRITE) * recordBytes
      const end = to + recordBytes
      const links = saved.subarray(from, from + linkBytes)
      const own = vectors[node]
      const vector = own ?? standIn(links)
      block.set(links, to)
      if (!own) block[to + DELETED_MARK_OFFSET] = 1
      if (vector) floats.set(vector, (to + linkBytes) / 4)
      else block.fill(0, to + linkBytes, end)
      block.writeUInt32LE(node, end - LABEL_BYTES)
      if (end === block.length || node === count - 1) {
        writeFileSync(file, block.subarray(0, end))
      }
    }
    writeFileSync(file, saved.subarray(HEADER_BYTES + count * linkBytes))
  } finally {
    closeSync(file)
  }
}
