import { GitError, type Git } from '../../git/git.js'
import { batchesOf } from '../../support/collections.js'
import { DIFF_TREE } from '../scan/differ.js'
import {
  END_OF_DIFF,
  PatchReader,
  type FilePatch
} from '../scan/patch-reader.js'

/** Lines that took the place of others. Either list may be empty. */
export interface TextEdit {
  path: string
  oldPath: string
  /** The numbers of the first removed line and of the first added one. */
  oldStart: number
  newStart: number
  removed: string[]
  added: string[]
}

type OnCommit = (hash: string, edits: TextEdit[]) => void

const GIT_PROCESSES = 3
/** Fewer commits do not pay for a process. */
const SMALLEST_BATCH = 20

/**
 * The text that some non-merge commits removed and added, which the ledger does
 * not keep. It comes in no set order, and is not redacted: compare it, and never show it.
 */
export async function readEdits(
  git: Git,
  hashes: readonly string[],
  onCommit: OnCommit
): Promise<void> {
  const size = Math.max(
    SMALLEST_BATCH,
    Math.ceil(hashes.length / GIT_PROCESSES)
  )
  await Promise.all(
    batchesOf(hashes, size).map((batch) => readBatch(git, batch, onCommit))
  )
}

/** The same for few enough commits to hold at once, by hash and in the order given. */
export async function editsByCommit(
  git: Git,
  hashes: readonly string[],
  isWanted: (edit: TextEdit) => boolean = () => true
): Promise<Map<string, TextEdit[]>> {
  const byCommit = new Map<string, TextEdit[]>(hashes.map((hash) => [hash, []]))
  await readEdits(git, hashes, (hash, edits) =>
    byCommit.set(hash, edits.filter(isWanted))
  )
  return byCommit
}

async function readBatch(
  git: Git,
  hashes: readonly string[],
  onCommit: OnCommit
): Promise<void> {
  // Git stops at a commit whose files this clone lacks. The ledger has warned of those.
  for (let next = 0; next < hashes.length; next++) {
    const input = hashes
      .slice(next)
      .map((hash) => `${hash}\n${END_OF_DIFF}\n`)
      .join('')
    const reader = new PatchReader({ keepsText: true }, (files) =>
      onCommit(hashes[next++] ?? '', files.flatMap(editsIn))
    )
    try {
      const output = git.stream([...DIFF_TREE, '-U0', '-M'], { input })
      for await (const bytes of output) reader.write(bytes)
    } catch (error) {
      if (!(error instanceof GitError)) throw error
    }
  }
}

function editsIn({ path, parents: [parent], lines }: FilePatch): TextEdit[] {
  let shift = 0
  let taken = 0
  return (parent?.edits ?? []).map(({ start, added, removed }) => {
    const oldStart = start + shift
    shift += removed - added
    return {
      path,
      oldPath: parent?.path ?? path,
      oldStart,
      newStart: start,
      removed: lines.slice(taken, (taken += removed)),
      added: lines.slice(taken, (taken += added))
    }
  })
}
