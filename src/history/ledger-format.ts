import { z } from 'zod'
import { ByteReader, ByteWriter } from './packing.js'
import {
  CHANGE_KINDS,
  INTENTS,
  type Change,
  type Commit,
  type Ledger
} from './records.js'

/** Raise it when the layout changes, or what a scan would record. */
export const LEDGER_VERSION = 1

const headerSchema = z.object({
  version: z.literal(LEDGER_VERSION),
  tip: z.string(),
  since: z.string().nullable(),
  missing: z.array(z.string()),
  strings: z.array(z.string())
})

/** Four runs of bytes: a JSON header, word hashes, commit hashes and commits. */
export function encodeLedger(ledger: Ledger): Buffer {
  const { tip, since, missing, commits, words } = ledger
  const body = new CommitWriter()
  for (const commit of commits) body.commit(commit)
  const strings = [...body.strings.keys()]
  const header = { version: LEDGER_VERSION, tip, since, missing, strings }
  const file = new ByteWriter()
  file.bytes(Buffer.from(JSON.stringify(header)))
  file.bytes(new Uint8Array(words.buffer, words.byteOffset, words.byteLength))
  file.bytes(Buffer.from(commits.map(({ hash }) => hash).join(''), 'hex'))
  file.bytes(body.finish())
  return file.finish()
}

/** Throws if the bytes are no ledger of this version. Hunks and words stay packed. */
export function decodeLedger(bytes: Uint8Array): Ledger {
  const file = new ByteReader(bytes)
  const { tip, since, missing, strings } = headerSchema.parse(
    JSON.parse(Buffer.from(file.bytes()).toString())
  )
  const words = new Uint32Array(file.bytes().slice().buffer)
  const hashes = Buffer.from(file.bytes()).toString('hex')
  const body = new CommitReader(file.bytes(), strings)
  for (let at = 0; !body.isDone; at += tip.length) {
    body.commit(hashes.slice(at, at + tip.length))
  }
  return { tip, since, missing, words, commits: body.commits }
}

class CommitWriter extends ByteWriter {
  readonly strings = new Map<string, number>()
  private readonly places = new Map<Commit | null, number>()

  commit(commit: Commit): void {
    const place = this.places.size
    this.number(commit.time / 1000)
    this.string(commit.name)
    this.string(commit.email)
    this.number(INTENTS.indexOf(commit.intent))
    this.number(commit.taskIds.length)
    for (const id of commit.taskIds) this.string(id)
    this.number(commit.parents.length)
    for (const parent of commit.parents) {
      this.number(place - (this.places.get(parent) ?? place))
    }
    if (this.isPresent(commit.changes)) {
      this.number(commit.changes.length)
      for (const change of commit.changes) this.change(change)
    }
    this.places.set(commit, place)
  }

  private change({ path, kind, origins, removal }: Change): void {
    this.string(path)
    this.number(CHANGE_KINDS.indexOf(kind))
    this.number(origins.length)
    for (const origin of origins) {
      this.number(origin.parent)
      if (this.isPresent(origin.path)) this.string(origin.path)
      if (this.isPresent(origin.hunks)) this.bytes(origin.hunks)
    }
    if (this.isPresent(removal)) {
      this.bytes(removal.oldBlob)
      this.bytes(removal.words)
    }
  }

  private isPresent<T>(value: T | null): value is T {
    this.number(value === null ? 0 : 1)
    return value !== null
  }

  private string(value: string): void {
    let id = this.strings.get(value)
    if (id === undefined) this.strings.set(value, (id = this.strings.size))
    this.number(id)
  }
}

class CommitReader extends ByteReader {
  readonly commits: Commit[] = []

  constructor(
    source: Uint8Array,
    private readonly strings: readonly string[]
  ) {
    super(source)
  }

  commit(hash: string): void {
    const { commits, strings } = this
    commits.push({
      hash,
      time: this.number() * 1000,
      name: this.oneOf(strings),
      email: this.oneOf(strings),
      intent: this.oneOf(INTENTS),
      taskIds: this.list(() => this.oneOf(strings)),
      parents: this.list(() => commits[commits.length - this.number()] ?? null),
      changes: this.number() ? this.list(() => this.change()) : null
    })
  }

  private change(): Change {
    return {
      path: this.oneOf(this.strings),
      kind: this.oneOf(CHANGE_KINDS),
      origins: this.list(() => ({
        parent: this.number(),
        path: this.number() ? this.oneOf(this.strings) : null,
        hunks: this.number() ? this.bytes() : null
      })),
      removal: this.number()
        ? { oldBlob: this.bytes(), words: this.bytes() }
        : null
    }
  }

  private list<T>(read: () => T): T[] {
    const items: T[] = []
    for (let left = this.number(); left > 0; left--) items.push(read())
    return items
  }

  private oneOf<T>(table: readonly T[]): T {
    const value = table[this.number()]
    if (value === undefined) throw new RangeError('The ledger is damaged.')
    return value
  }
}
