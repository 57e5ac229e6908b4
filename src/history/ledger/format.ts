import { z } from 'zod'
import { ByteReader, ByteWriter, IdTable } from '../../support/packing.js'
import { INTENTS, type Entry, type Ledger } from './records.js'

/** Raise it when the layout changes, or what a scan would record. */
export const LEDGER_VERSION = 5

const headerSchema = z.object({
  version: z.literal(LEDGER_VERSION),
  tip: z.string(),
  since: z.string().nullable(),
  edge: z.array(z.string()),
  missing: z.array(z.string())
})

/** Runs of bytes: a JSON header, paths, other strings, word hashes, commit hashes and entries. */
export function encodeLedger(ledger: Ledger): Buffer {
  const { entries, paths, words, ...header } = ledger
  const strings = new IdTable<string>()
  const body = packEntries(entries, strings)
  const file = new ByteWriter()
  file.bytes(
    Buffer.from(JSON.stringify({ version: LEDGER_VERSION, ...header }))
  )
  // Neither a path nor a commit's header can hold a NUL.
  for (const table of [paths, strings.values]) {
    file.bytes(Buffer.from(table.map((text) => `${text}\0`).join('')))
  }
  file.bytes(new Uint8Array(words.buffer, words.byteOffset, words.byteLength))
  file.bytes(Buffer.from(entries.map(({ hash }) => hash).join(''), 'hex'))
  file.bytes(body)
  return file.finish()
}

/** Throws if the bytes are no ledger of this version. */
export function decodeLedger(bytes: Uint8Array): Ledger {
  const file = new ByteReader(bytes)
  const text = (encoding?: 'hex'): string =>
    Buffer.from(file.bytes()).toString(encoding)
  const { tip, since, edge, missing } = headerSchema.parse(JSON.parse(text()))
  const paths = text().split('\0').slice(0, -1)
  const strings = text().split('\0')
  const words = new Int32Array(file.bytes().slice().buffer)
  const hashes = text('hex')
  const body = new ByteReader(file.bytes())
  const string = (): string => body.oneOf(strings)
  const entries: Entry[] = []
  const parent = (): Entry | null =>
    entries[entries.length - body.number()] ?? null
  for (let at = 0; !body.isDone; at += tip.length) {
    entries.push({
      hash: hashes.slice(at, at + tip.length),
      time: body.number() * 1000,
      name: string(),
      email: string(),
      intent: body.oneOf(INTENTS),
      taskIds: body.list(string),
      parents: body.list(parent),
      changes: body.has() ? body.bytes() : null
    })
  }
  return { tip, since, entries, paths, words, edge, missing }
}

function packEntries(
  entries: readonly Entry[],
  strings: IdTable<string>
): Buffer {
  const body = new ByteWriter()
  const places = new Map<Entry | null, number>()
  const string = (text: string): void => body.number(strings.idOf(text))
  // A parent is written as the distance back to it, and a null one as 0.
  const parent = (entry: Entry | null): void =>
    body.number(places.size - (places.get(entry) ?? places.size))
  for (const entry of entries) {
    body.number(entry.time / 1000)
    string(entry.name)
    string(entry.email)
    body.number(INTENTS.indexOf(entry.intent))
    body.list(entry.taskIds, string)
    body.list(entry.parents, parent)
    if (body.has(entry.changes)) body.bytes(entry.changes)
    places.set(entry, places.size)
  }
  return body.finish()
}
