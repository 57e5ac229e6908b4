// npm run bench -- references [--commits N] [--at COMMIT] [--cache-dir DIR] REPO…
// Replays commits with no model, and prints each broken reference for a reader to judge.
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { openCatalog } from '../src/catalog/open.js'
import { startRun, type Run } from '../src/catalog/session.js'
import { editedRanges } from '../src/codebase/edits.js'
import { readChange } from '../src/review/change/read-change.js'
import { prepare } from '../src/review/prepare.js'
import { buildPrompt } from '../src/review/sources/model/prompt.js'
import { planWorkload } from '../src/review/sources/model/workload.js'
import type { OpenQuestion } from '../src/review/sources/source.js'
import { brokenReferences } from '../src/review/sources/references/broken-references.js'
import { once } from '../src/support/memo.js'
import { printColumns } from './lib/table.js'
import { Repairs } from './lib/repairs.js'
import { percent, runIn } from './review/replay.js'

export async function run(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      commits: { type: 'string', default: '300' },
      at: { type: 'string', default: 'HEAD' },
      'cache-dir': { type: 'string' }
    }
  })
  const columns = []
  for (const repository of positionals)
    columns.push(
      await replay(
        repository,
        values.at,
        Number(values.commits),
        values['cache-dir']
      )
    )
  printColumns(columns)
}

async function replay(
  repository: string,
  tip: string,
  count: number,
  caches?: string
) {
  const session = await runIn(
    repository,
    {},
    caches && join(caches, basename(repository))
  )
  await openCatalog(session, await session.git.text(['rev-parse', tip]))
  const run = startRun(session, { savesIndex: false })
  // Bots' bumps would fill the sample, and break nothing.
  const log = await run.git.text([
    'log',
    '--first-parent',
    '--min-parents=1',
    '--perl-regexp',
    '--author=^(?!.*(\\[bot\\]|enovate))',
    `-${count}`,
    '--format=%H %P',
    tip
  ])
  const commits = log
    .split('\n')
    .map((row) => row.split(' '))
    .reverse()
  const tally = { findings: 0, questions: 0, used: 0, shown: 0 }
  const repairs = new Repairs()
  for (const [head, parent] of commits) {
    const base = await openCatalog(run, parent)
    const change = await readChange(
      base,
      await base.overlay(head),
      run.gateway.redact
    )
    const { findings, questions = [] } = await brokenReferences.find(
      { change } as never,
      []
    )
    const label = `${basename(repository)}@${head.slice(0, 9)}`
    for (const { body } of findings) console.log(`${label} ${body}`)
    tally.findings += findings.length
    tally.questions += questions.length

    const prompted = once(() => promptsOf(run, parent, head, questions))
    const repaired = await repairs.follow(change, label, async (link) => {
      const isUse = ({ path, line }: { path: string; line: number }) =>
        path === link.path && line === link.line
      if (findings.some(({ related }) => related.some(isUse))) return 'posted'
      const about = questions.filter(({ text }) => text.includes(link.name))
      if (about.length === 0) return 'missed'
      const prompts = await prompted()
      return prompts.some(({ user }) => user.includes(about[0].text))
        ? 'asked'
        : 'missed'
    })
    for (const { brokenAt, fate, link } of repaired)
      console.log(
        `  repaired by ${head.slice(0, 9)}: ${brokenAt} ${link.name} at ${link.path}:${link.line}, ${fate}`
      )

    const links = change.head.structure.links()
    const used = change.files
      .filter(({ path }) => path.endsWith('.tf'))
      .flatMap(({ path, hunks }) =>
        links
          .from(path)
          .filter(
            ({ kind, line }) =>
              kind === 'address' &&
              editedRanges(hunks, 'RIGHT').some(
                (one) => one.startLine <= line && line <= one.endLine
              )
          )
          .flatMap(({ targets }) =>
            targets.slice(0, 1).filter((target) => target.path !== path)
          )
      )
    if (used.length === 0) continue
    const prompts = await prompted()
    for (const { path, startLine } of new Set(used)) {
      tally.used++
      const isThere = prompts.some(
        ({ context, parts }) =>
          context.excerpts.some(
            (one) =>
              one.path === path &&
              one.startLine <= startLine &&
              startLine <= one.endLine
          ) ||
          parts.some(
            ({ file, hunks }) =>
              file.path === path &&
              hunks.flat().some(({ newLine }) => newLine === startLine)
          )
      )
      tally.shown += Number(isThere)
    }
  }
  return {
    Repository: basename(repository),
    Commits: commits.length,
    Findings: tally.findings,
    'Questions for the model': tally.questions,
    'Repaired references, posted at once': repairs.share('posted'),
    'Repaired references, put to the model': repairs.share('asked'),
    'Their commits, posted at once': repairs.shareOfCommits('posted'),
    'Their commits, put to the model': repairs.shareOfCommits('asked'),
    'Terraform definitions in the first prompt': percent(
      tally.shown,
      tally.used
    )
  }
}

async function promptsOf(
  run: Run,
  base: string,
  head: string,
  questions: OpenQuestion[]
) {
  const review = await prepare(run, { baseTip: base, head }, base)
  const { units } = await planWorkload(review)
  return Promise.all(
    units.map(async (parts) => ({
      parts,
      ...(await buildPrompt(review, parts, { raised: [], questions }))
    }))
  )
}
