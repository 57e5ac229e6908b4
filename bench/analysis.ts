// npm run bench -- analysis [REPO…]
// What an analysis without a model costs on a warm index, against a cold index:
// on a generated repository of 10,000 commits, and on each full clone that is named.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { median } from '../src/support/statistics.js'
import { generateRepository } from './lib/generated-repository.js'
import { timePatina } from './lib/process.js'
import { printColumns } from './lib/table.js'

const ROUNDS = 3
const GENERATED_SIZE = 10_000

export async function run(repositories: string[]) {
  const scratch = mkdtempSync(join(tmpdir(), 'patina-bench-'))
  try {
    const generated = join(scratch, 'generated')
    await generateRepository(generated, GENERATED_SIZE)
    const columns = []
    for (const repository of [generated, ...repositories]) {
      columns.push(await measure(resolve(repository), scratch))
    }
    printColumns(columns)
  } finally {
    rmSync(scratch, { recursive: true })
  }
}

async function measure(repository: string, scratch: string) {
  const rounds = []
  while (rounds.length < ROUNDS) {
    const cache = mkdtempSync(join(scratch, 'cache-'))
    const time = (command: string) =>
      timePatina([command, '-C', repository, '--cache-dir', cache])
    rounds.push({
      cold: await time('index'),
      first: await time('analyze'),
      again: await time('analyze')
    })
  }
  const seconds = (step: string) =>
    median(rounds.map((round) => round[step].seconds))
  const share = (step: string) => (seconds(step) / seconds('cold')).toFixed(2)
  return {
    '': basename(repository),
    Chunks: rounds[0].cold.output.chunks,
    'Cold index': `${seconds('cold').toFixed(2)} s`,
    'First analysis, as a share of it': share('first'),
    'The same commit again': share('again')
  }
}
