import { join } from 'node:path'
import { readCommits } from '../git/commits.js'
import { Snapshot } from '../git/snapshot.js'
import {
  decodeLedger,
  encodeLedger,
  LEDGER_VERSION,
  updateLedger,
  type Ledger
} from '../history/ledger.js'
import { openTimeline } from '../history/timeline.js'
import { digest } from '../support/digest.js'
import {
  createFilePolicy,
  policyFilesIn,
  type FilePolicy
} from '../syntax/file-policy.js'
import { languageOf } from '../syntax/languages.js'
import { CHUNKER_VERSION } from '../syntax/outline.js'
import { isTestPath } from '../syntax/paths.js'
import { Catalog } from './catalog.js'
import { changedShards, readShards } from './file-shards.js'
import { chunksOf, type IndexedChunk } from './indexed-file.js'
import { scanFiles, type Scan } from './scan.js'
import { countVectors } from './stats.js'
import { SavedIndex, type PartChanges } from './store.js'
import { readResolutionFiles } from './structure.js'
import { updateVectors } from './vectors/update.js'
import type { Workspace } from './workspace.js'

const LEDGER_PART = `ledger-${LEDGER_VERSION}`

interface OpenOptions {
  /** Where attributes, `.mailmap` and ignored revisions are read. Defaults to the commit. */
  policyCommit?: string
  /** The time that ages count from. Defaults to the commit's. */
  now?: number
}

/** Loads the saved index, brings it to the commit and saves it again. */
export async function openCatalog(
  workspace: Workspace,
  commit: string,
  options: OpenOptions = {}
): Promise<Catalog> {
  const { git, settings, cacheDir, log } = workspace
  const { policyCommit = commit } = options
  const snapshots = Promise.all([
    Snapshot.at(git, commit),
    policyCommit === commit ? null : Snapshot.at(git, policyCommit)
  ])
  const [saved, [snapshot, otherSnapshot], now] = await Promise.all([
    SavedIndex.load(cacheDir && join(cacheDir, 'index'), log),
    snapshots,
    options.now ?? readCommits(git, [commit]).then(([only]) => only?.time ?? 0)
  ])
  const policySnapshot = otherSnapshot ?? snapshot
  if (saved.manifest?.chunker !== CHUNKER_VERSION) {
    saved.discard((name) => name !== LEDGER_PART)
  }

  // Git walks the history on one core while the files are parsed on another.
  const [history, content, resolutionFiles] = await Promise.all([
    updateHistory(workspace, saved, commit).then(async (update) => ({
      ...update,
      timeline: await openTimeline(update.ledger, snapshot, {
        policy: policySnapshot,
        now,
        churnWindow: settings.churnWindow
      })
    })),
    updateFiles(workspace, saved, snapshot, policySnapshot).then(
      async (update) => ({
        files: update,
        vectors: await updateVectors(workspace, saved, snapshot, update)
      })
    ),
    readResolutionFiles(snapshot)
  ])
  const { files, vectors } = content
  const { space } = vectors.index
  const written = await saved.save(
    {
      commit,
      chunker: CHUNKER_VERSION,
      attributes: files.attributes,
      embeddingModel: settings.embeddingModel ?? null,
      dimension: space.dimension
    },
    new Map([...history.parts, ...files.parts, ...vectors.parts])
  )
  if (vectors.refusal) throw vectors.refusal

  return new Catalog({
    snapshot,
    resolutionFiles,
    log,
    policy: files.policy,
    scan: files.scan,
    timeline: history.timeline,
    vectors: vectors.index,
    embeddedKeys: vectors.embedded,
    stats: {
      files: files.scan.files.size,
      ...countVectors(files.chunks, space, vectors.embedded),
      commitsScanned: history.commitsScanned,
      vectorEngine: workspace.hnswlib() ? 'hnsw' : 'exact',
      bytes: written.bytes + vectors.stored.bytes,
      changed: written.changed || vectors.stored.changed
    }
  })
}

async function updateHistory(
  { git, settings, log }: Workspace,
  saved: SavedIndex,
  commit: string
): Promise<{ ledger: Ledger; commitsScanned: number; parts: PartChanges }> {
  saved.discard((name) => name.startsWith('ledger-') && name !== LEDGER_PART)
  const previous = saved.decode(LEDGER_PART, decodeLedger)
  const { ledger, commitsScanned } = await updateLedger(git, previous, commit, {
    since: settings.historySince,
    isSource: (path) => languageOf(path) !== null && !isTestPath(path),
    log
  })
  const parts: PartChanges = new Map()
  if (ledger !== previous) parts.set(LEDGER_PART, encodeLedger(ledger))
  return { ledger, commitsScanned, parts }
}

async function updateFiles(
  { settings, log }: Workspace,
  saved: SavedIndex,
  snapshot: Snapshot,
  policySnapshot: Snapshot
): Promise<FilesUpdate> {
  const attributeFiles = await policySnapshot.readTexts(
    policyFilesIn([...policySnapshot.files.keys()])
  )
  const attributes = digest(...attributeFiles)
  const policy = createFilePolicy(attributeFiles, settings.ignore)
  const policyChanged = attributes !== saved.manifest?.attributes
  const known = readShards(saved)
  const scan = await scanFiles(snapshot, { policy, policyChanged, known, log })
  return {
    policy,
    attributes,
    scan,
    chunks: chunksOf(scan.files.values()),
    known: chunksOf(known.values()),
    parts: changedShards(known, scan.records)
  }
}

interface FilesUpdate {
  policy: FilePolicy
  attributes: string
  scan: Scan
  chunks: IndexedChunk[]
  known: IndexedChunk[]
  parts: PartChanges
}
