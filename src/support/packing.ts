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

  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.number(items.length)
    items.forEach(write)
  }

  /** Writes whether there is a value, which the caller then writes. */
  has<T>(value: T | null): value is T {
    this.number(value === null ? 0 : 1)
    return value !== null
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
  constructor(
    private readonly source: Uint8Array,
    /** Where the next value starts. */
    public offset = 0
  ) {}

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

  /** Passes over a run of bytes, which is far cheaper than a view of it. */
  skipBytes(): void {
    const length = this.number()
    this.offset += length
  }

  list<T>(read: () => T): T[] {
    // Most lists have one item, and `push` would make room for seventeen.
    const items = new Array<T>(this.number())
    for (let at = 0; at < items.length; at++) items[at] = read()
    return items
  }

  has(): boolean {
    return this.number() === 1
  }

  oneOf<T>(table: readonly T[]): T {
    const value = table[this.number()]
    if (value === undefined) throw new RangeError('The data is damaged.')
    return value
  }
}

/** Numbers values in the order in which they come, as small numbers pack well. */
export class IdTable<T> {
  private readonly ids = new Map<T, number>()

  constructor(known: Iterable<T> = []) {
    for (const value of known) this.ids.set(value, this.ids.size)
  }

  get values(): T[] {
    return [...this.ids.keys()]
  }

  idOf(value: T): number {
    let id = this.ids.get(value)
    if (id === undefined) this.ids.set(value, (id = this.ids.size))
    return id
  }
}
