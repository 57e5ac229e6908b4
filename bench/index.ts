// npm run bench -- index REPO…
// Speed, recall and size of the index on full clones, with built-in vectors.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import type { Catalog } from '../src/catalog/catalog.js'
import { linesIn } from '../src/support/line-range.js'
import { median } from '../src/support/statistics.js'
import { splitLines } from '../src/support/text.js'
import { timeGitPass, timePatina } from './lib/process.js'
import { catalogAt, recallOf } from './lib/recall.js'
import { printColumns } from './lib/table.js'

const COLD_RUNS = 3
const TIMED_UPDATES = 5
const UPDATES = 200

export async function run(repositories: string[]) {
  const columns = []
  for (const repository of repositories) {
    const scratch = mkdtempSync(join(tmpdir(), 'patina-bench-'))
    try {
      columns.push(await measure(resolve(repository), scratch))
    } finally {
      rmSync(scratch, { recursive: true })
    }
  }
  printColumns(columns)
}

async function measure(source: string, scratch: string) {
  // HEAD is moved in a clone of our own, which borrows the objects.
  const clone = join(scratch, 'clone')
  execFileSync('git', [
    'clone',
    '-q',
    '--shared',
    '--no-checkout',
    source,
    clone
  ])
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: clone, encoding: 'utf8' }).trim()
  const commits = git('rev-list', '--first-parent', `-${UPDATES + 1}`, 'HEAD')
    .split('\n')
    .reverse()
  const head = commits[commits.length - 1]
  const index = (cache: string) =>
    timePatina(['index', '-C', clone, '--cache-dir', join(scratch, cache)])

  const [passes, colds] = [[], []]
  for (let round = 0; round < COLD_RUNS; round++) {
    passes.push(await timeGitPass(clone))
    colds.push(await index(`cold-${round}`))
  }
  const pass = median(passes)
  const cold = median(colds.map(({ seconds }) => seconds))
  const { chunks, bytes, commitsScanned } = colds[0].output
  const fresh = await catalogAt(clone, head, join(scratch, 'cold-0'))

  const updates = []
  let [embedded, changed] = [0, 0]
  let before: Set<string> | null = null
  for (const commit of commits.slice(-TIMED_UPDATES - 1)) {
    git('update-ref', 'HEAD', commit)
    const { seconds, output } = await index('updated')
    const texts = await textsOf(
      await catalogAt(clone, commit, join(scratch, 'updated'))
    )
    if (before) {
      updates.push(seconds)
      embedded += output.embedded
      changed += texts.filter((text) => !before.has(text)).length
    }
    before = new Set(texts)
  }
  const update = median(updates)

  let aged = fresh
  for (const commit of commits) {
    aged = await catalogAt(clone, commit, join(scratch, 'aged'))
  }

  return {
    '': basename(source),
    Commits: commitsScanned,
    Chunks: chunks,
    '`git log -p -U0 -M`': `${pass.toFixed(2)} s`,
    'Cold index': `${cold.toFixed(2)} s`,
    '… over the git pass': (cold / pass).toFixed(2),
    '… peak memory': `${Math.round(colds[0].peakBytes / 1e6)} MB`,
    'Update after one commit': `${update.toFixed(2)} s`,
    '… as a share of the git pass': (update / pass).toFixed(2),
    '… chunks embedded / changed': `${embedded} / ${changed}`,
    'Recall@10, chunks / names': await recallOf(fresh),
    [`… after ${UPDATES} updates`]: await recallOf(aged),
    'Bytes on disk a chunk': Math.round(bytes / chunks),
    [`… after those updates`]: Math.round(aged.stats.bytes / chunks)
  }
}

async function textsOf(catalog: Catalog) {
  const texts = await catalog.snapshot.readTexts(catalog.files.keys())
  const lines = new Map(
    [...texts].map(([path, text]) => [path, splitLines(text)])
  )
  return catalog
    .chunks()
    .map((chunk) => linesIn(lines.get(chunk.path), chunk).join('\n'))
}
