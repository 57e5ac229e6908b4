import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Snapshot, TreeFile } from '../git/snapshot.js'
import { sumBy } from '../support/collections.js'
import {
  decodeText,
  garbledFilesWarning,
  UNREAD_CHARACTER
} from '../support/decode.js'
import type { Log } from '../support/log.js'
import { isTestPath } from '../support/paths.js'
import type { FilePolicy, Skip } from '../syntax/file-policy.js'
import { indexFile, type FileRecord, type IndexedFile } from './indexed-file.js'

export interface Scan {
  /** By path, in git's order. An unchanged file keeps its very record. */
  records: Map<string, FileRecord>
  files: Map<string, IndexedFile>
  skipped: Map<string, Skip>
}

/** How much new text may be parsed, and which files get it first. */
export interface ReadLimit {
  maxBytes: number
  order: (a: TreeFile, b: TreeFile) => number
}

interface ScanOptions {
  policy: FilePolicy
  known: ReadonlyMap<string, FileRecord>
  /** The known records were made under other attributes, and are judged again. */
  policyChanged?: boolean
  limit?: ReadLimit
  log: Log
}

const BYTES_PER_READ = 8 << 20

const UNREADABLE: Skip = {
  kind: 'missing',
  reason: 'its content is not in this clone'
}

/** Reads and parses only the files that are not known as they are. */
export async function scanFiles(
  snapshot: Snapshot,
  options: ScanOptions
): Promise<Scan> {
  const { policy, known, policyChanged } = options
  const skipped = new Map<string, Skip>()
  const eligible = [...snapshot.files.values()].filter((file) => {
    const skip = policy.skipByPath(file)
    if (skip) skipped.set(file.path, skip)
    return !skip
  })
  const stale = eligible.filter(
    ({ path, blob }) => policyChanged || known.get(path)?.blob !== blob
  )
  const { limit } = options
  if (limit && sumBy(stale, ({ size }) => size ?? 0) > limit.maxBytes)
    stale.sort(limit.order)
  const fresh = await readRecords(snapshot, stale, options)

  const scan: Scan = { records: new Map(), files: new Map(), skipped }
  for (const { path, blob } of eligible) {
    const record = fresh.get(path) ?? known.get(path)
    if (record?.blob !== blob) {
      skipped.set(path, UNREADABLE)
      continue
    }
    scan.records.set(path, record)
    if ('skip' in record) skipped.set(path, record.skip)
    else scan.files.set(path, record)
  }
  return scan
}

async function readRecords(
  snapshot: Snapshot,
  files: TreeFile[],
  { policy, known, limit, log }: ScanOptions
): Promise<Map<string, FileRecord>> {
  const maxBytes = limit?.maxBytes ?? Infinity
  let bytesLeft = maxBytes
  const garbled: string[] = []
  const recordOf = async (
    file: TreeFile,
    bytes: Buffer
  ): Promise<FileRecord> => {
    const { path, blob } = file
    const text = decodeText(bytes)
    const skip = policy.skipByContent(path, text)
    if (skip) return { path, blob, skip }
    const before = known.get(path)
    if (before?.blob === blob && !('skip' in before)) return before
    if (text?.includes(UNREAD_CHARACTER) && !isTestPath(path))
      garbled.push(path)
    bytesLeft -= bytes.length
    if (bytesLeft >= 0) return indexFile(file, text ?? '')
    const reason = `the changed files are over ${maxBytes / 2 ** 20} MiB`
    return { path, blob, skip: { kind: 'too-large', reason } }
  }

  const records = new Map<string, FileRecord>()
  for await (const [file, bytes] of contentsOf(snapshot, files)) {
    if (bytes) records.set(file.path, await recordOf(file, bytes))
    log.progress('Reading files', records.size, files.length)
    // Git stalls unless its output is drained.
    await nextTurn()
  }
  if (garbled.length > 0) log.warn(garbledFilesWarning(garbled))
  return records
}

/** Git reads the next batch while this one is parsed. */
async function* contentsOf(
  snapshot: Snapshot,
  files: TreeFile[]
): AsyncGenerator<[TreeFile, Buffer | undefined]> {
  const read = (batch: TreeFile[] = []): Promise<Map<string, Buffer>> =>
    snapshot.readBytes(batch.map(({ path }) => path))
  const all = [...batches(files)]
  let reading = read(all[0])
  for (const [at, batch] of all.entries()) {
    const contents = await reading
    reading = read(all[at + 1])
    // A failure is thrown where it is awaited, which is some turns away.
    reading.catch(() => undefined)
    for (const file of batch) yield [file, contents.get(file.path)]
  }
}

function* batches(files: TreeFile[]): Generator<TreeFile[]> {
  let batch: TreeFile[] = []
  let bytes = 0
  for (const file of files) {
    batch.push(file)
    bytes += file.size ?? 0
    if (bytes < BYTES_PER_READ) continue
    yield batch
    batch = []
    bytes = 0
  }
  if (batch.length > 0) yield batch
}
