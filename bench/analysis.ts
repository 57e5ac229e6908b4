// npm run bench -- analysis REPO…
// What an analysis without a model costs on a warm index, against a cold index.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { median } from '../src/support/statistics.js'
import { timePatina } from './lib/process.js'
import { printColumns } from './lib/table.js'

const ROUNDS = 3

export async function run(repositories: string[]) {
  const columns = []
  for (const repository of repositories) {
    const rounds = []
    while (rounds.length < ROUNDS) rounds.push(await measure(repository))
    const seconds = (step: string) =>
      median(rounds.map((round) => round[step].seconds))
    columns.push({
      '': basename(resolve(repository)),
      Chunks: rounds[0].cold.output.chunks,
      'Cold index': `${seconds('cold').toFixed(2)} s`,
      'Analysis on the warm index': `${seconds('warm').toFixed(2)} s`,
      '… as a share of the cold index': (
        seconds('warm') / seconds('cold')
      ).toFixed(2)
    })
  }
  printColumns(columns)
}

/** Each round has a cache of its own, so every analysis is the first. */
async function measure(repository: string) {
  const cache = mkdtempSync(join(tmpdir(), 'patina-bench-'))
  const time = (command: string) =>
    timePatina([command, '-C', repository, '--cache-dir', cache])
  try {
    return { cold: await time('index'), warm: await time('analyze') }
  } finally {
    rmSync(cache, { recursive: true })
  }
}
