/** Appends whole numbers, seven bits a byte, and runs of bytes. */
export class ByteWriter {
  private buffer = Buffer.allocUnsafe(64)
  private length = 0

  number(value: number): void {
    this.reserve(8)
    let rest = value
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) {
      this.buffer[this.length++] = (rest & 0x7f) | 0x80
    }
    this.buffer[this.length++] = rest
  }

  bytes(bytes: Uint8Array): void {
    this.number(bytes.length)
    this.reserve(bytes.length)
    this.buffer.set(bytes, this.length)
    this.length += bytes.length
  }

  finish(): Buffer {
    return this.buffer.subarray(0, this.length)
  }

  private reserve(room: number): void {
    if (this.length + room <= this.buffer.length) return
    const larger = Buffer.allocUnsafe(2 * (this.length + room))
    larger.set(this.buffer)
    this.buffer = larger
  }
}

/** Reads what a `ByteWriter` wrote, and throws at an early end. */
export class ByteReader {
  private offset = 0

  constructor(private readonly source: Uint8Array) {}

  get isDone(): boolean {
    return this.offset === this.source.length
  }

  number(): number {
    let value = 0
    for (let scale = 1; ; scale *= 0x80) {
      const byte = this.source[this.offset++]
      if (byte === undefined) throw new RangeError('The data ends early.')
      value += (byte & 0x7f) * scale
      if (byte < 0x80) return value
    }
  }

  /** A view of the source, not a copy. */
  bytes(): Uint8Array {
    const length = this.number()
    const start = this.offset
    this.offset += length
    if (!(this.offset <= this.source.length)) {
      throw new RangeError('The data ends early.')
    }
    const { buffer, byteOffset } = this.source
    return new Uint8Array(buffer, byteOffset + start, length)
  }
}
