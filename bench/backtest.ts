// npm run bench -- backtest known CLONES REGRESSIONS.jsonl
//   How many labelled pairs the backtest finds with no model.
// npm run bench -- backtest named REPO…
//   How many it finds of the pairs whose fix names its culprit.
// npm run bench -- backtest speed REPO…
//   How long listing takes, and each further case with an instant model.
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { groupBy, sumBy } from '../src/support/collections.js'
import {
  commitsOf,
  editsCulprit,
  gitIn,
  namedPairs,
  reasonToLeaveOut,
  type Pair
} from './backtest/pairs.js'
import { readJsonLines } from './drift/clones.js'
import { startInstantGateway } from './lib/instant-gateway.js'
import { timePatina } from './lib/process.js'
import { printColumns } from './lib/table.js'
import { percent } from './review/replay.js'

const TIMED_CASES = 11

export async function run([name, ...args]: string[]) {
  const measure = { known, named, speed }[name]
  if (!measure) throw new Error('Name a measure: known, named or speed.')
  const scratch = mkdtempSync(join(tmpdir(), 'patina-bench-'))
  try {
    await measure(args, scratch)
  } finally {
    rmSync(scratch, { recursive: true })
  }
}

async function known([clones, file]: string[], scratch: string) {
  const rows = readJsonLines<Pair & { repo: string }>(file)
  let [all, missed] = [0, 0]
  for (const [repo, pairs] of groupBy(rows, (one) => basename(one.repo))) {
    const cwd = join(clones, repo)
    const editing = pairs.filter((one) => editsCulprit(cwd, one))
    const misses = await missesAmong(editing, cwd, scratch)
    for (const { fix } of misses) console.log(`${repo}: missed ${fix}`)
    all += editing.length
    missed += misses.length
  }
  console.log(
    `Found, of those whose fix edits the culprit's lines: ${percent(all - missed, all)}`
  )
}

async function named(repositories: string[], scratch: string) {
  for (const cwd of repositories) {
    const pairs = namedPairs(cwd, basename(cwd))
    const misses = await missesAmong(pairs, cwd, scratch)
    const byReason = groupBy(pairs, (one) => reasonToLeaveOut(cwd, one))
    console.log(
      `${basename(cwd)}: ${percent(pairs.length - misses.length, pairs.length)} of all`
    )
    for (const [reason, own] of byReason) {
      const missed = own.filter((one) => misses.includes(one))
      console.log(
        `  ${reason ?? 'usable'}: ${percent(own.length - missed.length, own.length)}`
      )
      for (const { head, fix } of reason ? [] : missed)
        console.log(`    missed: ${fix} names ${head}`)
    }
  }
}

async function missesAmong(pairs: Pair[], cwd: string, scratch: string) {
  if (pairs.length === 0) return []
  const cache = join(scratch, basename(cwd))
  const list = ['backtest', '--list', '-C', cwd, '--cache-dir', cache]
  const cases: Pair[] = (await timePatina(list)).output.cases
  return pairs.filter((pair) => {
    const culprits = commitsOf(cwd, pair.base, pair.head)
    const fixes = commitsOf(cwd, `${pair.fix}^`, pair.fix)
    return !cases.some(
      ({ base, head, fix }) =>
        fixes.includes(fix) &&
        commitsOf(cwd, base, head).some((one) => culprits.includes(one))
    )
  })
}

async function speed(repositories: string[], scratch: string) {
  const gateway = await startInstantGateway()
  const model = ['--model', 'instant', '--base-url', gateway.url]
  const columns = []
  try {
    for (const source of repositories)
      columns.push(await timeOn(resolve(source), model, scratch))
  } finally {
    gateway.close()
  }
  printColumns(columns)
}

async function timeOn(source: string, model: string[], scratch: string) {
  const folder = join(scratch, basename(source))
  // HEAD is moved in a clone of our own, which borrows the objects.
  const clone = join(folder, 'clone')
  gitIn(scratch, 'clone', '-q', '--shared', '--no-checkout', source, clone)
  const patina = (cache: string, ...args: string[]) =>
    timePatina([...args, '-C', clone, '--cache-dir', join(folder, cache)])
  const cold = await patina('warm', 'index')
  const listing = await patina('warm', 'backtest', '--list')

  // Each run gets its own copy, so that none finds another's answers.
  const replay = (limit: number) => {
    cpSync(join(folder, 'warm'), join(folder, `${limit}`), { recursive: true })
    return patina(`${limit}`, 'backtest', '--limit', `${limit}`, ...model)
  }
  const [first, all] = [await replay(1), await replay(TIMED_CASES)]
  const further: Pair[] = all.output.cases.slice(1)

  // The yardstick for each case: an update by one commit to its base, then its review.
  const yardsticks: { update: number; review: number }[] = []
  for (const { base, head } of further) {
    gitIn(clone, 'update-ref', 'HEAD', `${base}^`)
    await patina('warm', 'index')
    gitIn(clone, 'update-ref', 'HEAD', base)
    const review = ['review', '--base', base, '--head', head, ...model]
    yardsticks.push({
      update: (await patina('warm', 'index')).seconds,
      review: (await patina('warm', ...review)).seconds
    })
  }
  const each = (seconds: number) => `${(seconds / further.length).toFixed(2)} s`
  return {
    '': basename(source),
    Cases: listing.output.cases.length,
    '`--list` over a cold index': (listing.seconds / cold.seconds).toFixed(2),
    'Each further case': each(all.seconds - first.seconds),
    'Update after one commit': each(sumBy(yardsticks, (one) => one.update)),
    'Warm review': each(sumBy(yardsticks, (one) => one.review))
  }
}
