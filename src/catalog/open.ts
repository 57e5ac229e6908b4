import { Snapshot } from '../git/snapshot.js'
import { encodeLedger } from '../history/ledger/format.js'
import type { Ledger } from '../history/ledger/records.js'
import { openTimeline, type Timeline } from '../history/timeline.js'
import { updateLedger } from '../history/update-ledger.js'
import { programmingLanguageOf } from '../languages/list.js'
import { nulWarning } from '../support/decode.js'
import { digest } from '../support/digest.js'
import { isDocPath, isTestPath } from '../support/paths.js'
import {
  createFilePolicy,
  policyFilesIn,
  type FilePolicy
} from '../syntax/file-policy.js'
import { CHUNKER_VERSION } from '../syntax/outline.js'
import { Catalog } from './catalog.js'
import { changedShards } from './file-shards.js'
import { chunksOf } from './indexed-file.js'
import { LEDGER_PART, loadKnown, type Known } from './known.js'
import { Resolution } from './resolution.js'
import { scanFiles, type Scan } from './scan.js'
import type { Run } from './session.js'
import { countContent } from './stats.js'
import type { PartChanges } from './store.js'
import { updateVectors, type VectorsUpdate } from './vectors/update.js'

interface OpenOptions {
  /** Where attributes, `.mailmap` and ignored revisions are read. Defaults to the commit. */
  policyCommit?: string
  /** The time that ages count from. Defaults to the commit's. */
  now?: number
}

/** What the two halves of an update start from. */
interface Update {
  run: Run
  known: Known
  snapshot: Snapshot
  policySnapshot: Snapshot
}

interface UpdatedHistory {
  timeline: Timeline
  commitsScanned: number
  ledger: Ledger
}

interface UpdatedContent {
  policy: FilePolicy
  attributes: string
  scan: Scan
  vectors: VectorsUpdate
}

/**
 * Loads the saved index, brings it to the commit and saves it again. A limit
 * or a fault of the gateway leaves vectors missing; a refused key throws.
 */
export async function openCatalog(
  run: Run,
  commit: string,
  { policyCommit = commit, now }: OpenOptions = {}
): Promise<Catalog> {
  const { git, cacheDir, log } = run
  const [snapshot, otherSnapshot, known] = await Promise.all([
    Snapshot.at(git, commit),
    policyCommit === commit ? null : Snapshot.at(git, policyCommit),
    run.savesIndex ? loadKnown(cacheDir, log) : run.indexInMemory()
  ])

  // Git walks the history on one core while the files are parsed on another.
  const policySnapshot = otherSnapshot ?? snapshot
  const update = { run, known, snapshot, policySnapshot }
  const [history, content, resolution] = await Promise.all([
    updateHistory(update, now),
    updateContent(update),
    Resolution.at(snapshot)
  ])
  const { policy, scan, vectors } = content
  const { space } = vectors.index
  const savedBytes = run.savesIndex
    ? await save(update, history.ledger, content)
    : keepInMemory(known, history.ledger, content)
  if (vectors.refusal) throw vectors.refusal
  for (const [path, { kind }] of scan.skipped) {
    if (kind === 'unreadable' && isDocPath(path) && !isTestPath(path))
      run.warnings.add(nulWarning(path))
  }

  return new Catalog({
    snapshot,
    policy,
    scan,
    resolution,
    log,
    timeline: history.timeline,
    vectors: vectors.index,
    reranker: run.settings.dryRun ? null : run.gateway.reranker,
    embeddedKeys: vectors.embedded,
    stats: {
      ...countContent(scan.files, space, vectors.embedded),
      commitsScanned: history.commitsScanned,
      vectorEngine: run.hnswlib() ? 'hnsw' : 'exact',
      bytes: savedBytes + vectors.storedBytes
    }
  })
}

/** Gives the size on disk. */
function save(
  { run, known, snapshot }: Update,
  ledger: Ledger,
  { attributes, scan, vectors }: UpdatedContent
): Promise<number> {
  const parts: PartChanges = new Map([
    ...changedShards(known.records, scan.records),
    ...vectors.parts
  ])
  if (ledger !== known.ledger) parts.set(LEDGER_PART, encodeLedger(ledger))
  const header = {
    commit: snapshot.commit,
    chunker: CHUNKER_VERSION,
    attributes,
    embeddingModel: run.settings.embeddingModel ?? null,
    dimension: vectors.index.space.dimension
  }
  return known.saved.save(header, parts)
}

/** The longer ledger stays, as any older commit's can be cut from it. */
function keepInMemory(
  known: Known,
  ledger: Ledger,
  { attributes, scan }: UpdatedContent
): number {
  if (ledger.entries.length > (known.ledger?.entries.length ?? 0))
    known.ledger = ledger
  known.records = scan.records
  known.attributes = attributes
  return known.saved.bytes
}

async function updateHistory(
  { run, known, snapshot, policySnapshot }: Update,
  now: number | undefined
): Promise<UpdatedHistory> {
  const { git, settings, log } = run
  const { ledger, commitsScanned } = await updateLedger(
    git,
    known.ledger,
    snapshot.commit,
    {
      since: settings.historySince,
      isSource: (path) =>
        programmingLanguageOf(path) !== null && !isTestPath(path),
      log
    }
  )
  const timeline = await openTimeline(ledger, snapshot, {
    policy: policySnapshot,
    now: now ?? ledger.entries.at(-1)?.time ?? Date.now(),
    churnWindow: settings.churnWindow
  })
  return { timeline, commitsScanned, ledger }
}

async function updateContent({
  run,
  known: { saved, records: known, attributes: knownAttributes },
  snapshot,
  policySnapshot
}: Update): Promise<UpdatedContent> {
  const { settings, log } = run
  const paths = [...policySnapshot.files.keys()]
  const attributeFiles = await policySnapshot.readTexts(policyFilesIn(paths))
  const attributes = digest(...attributeFiles)
  const policy = createFilePolicy(attributeFiles, settings.ignore, paths)
  const policyChanged = attributes !== knownAttributes
  const scan = await scanFiles(snapshot, { policy, policyChanged, known, log })
  const vectors = await updateVectors(run, saved, snapshot, {
    chunks: chunksOf(scan.files.values()),
    known: chunksOf(known.values())
  })
  return { policy, attributes, scan, vectors }
}
