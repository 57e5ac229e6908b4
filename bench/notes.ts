// npm run bench -- notes [--commits N] [--skip N] [--prompts] [--model NAME --base-url URL] REPO[@COMMIT]…
// Prints what history says of recent commits, to people and to the model. A model only checks the notes.
import { basename } from 'node:path'
import { parseArgs } from 'node:util'
import { startRun } from '../src/catalog/session.js'
import { loadTokenCounter } from '../src/gateway/tokens.js'
import { resolveCommit } from '../src/git/refs.js'
import { historyNotes } from '../src/review/history/notes.js'
import { historySection } from '../src/review/history/prompt-section.js'
import { prepare } from '../src/review/prepare.js'
import { sumBy } from '../src/support/collections.js'
import { printColumns } from './lib/table.js'
import { percent, recentCommits, runIn } from './review/replay.js'

export async function run(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      commits: { type: 'string', default: '100' },
      skip: { type: 'string', default: '0' },
      prompts: { type: 'boolean' },
      model: { type: 'string' },
      'base-url': { type: 'string' }
    }
  })
  const skip = Number(values.skip)
  const countTokens = await loadTokenCounter()
  const columns = []
  for (const target of positionals) {
    const [repository, only] = target.split('@')
    const session = await runIn(repository, {
      model: values.model,
      baseUrl: values['base-url']
    })
    const { git } = session
    const commits = only
      ? [await resolveCommit(git, only)]
      : (await recentCommits(git, skip + Number(values.commits)))
          .slice(skip)
          .map(({ commit }) => commit)
    const reviews = []
    for (const head of commits) {
      const base = await resolveCommit(git, `${head}^`)
      // The first saves the index, which is then moved from commit to commit in memory.
      const run = startRun(session, { savesIndex: reviews.length === 0 })
      const review = await prepare(run, { baseTip: base, head }, base)
      const notes = await historyNotes(review)
      const section = historySection(review, [...review.past.keys()])
      reviews.push({ notes: notes.length, tokens: countTokens(section) })
      for (const { path, text } of notes) {
        console.log(
          `${basename(repository)}@${head.slice(0, 9)} ${path}: ${text}`
        )
      }
      if (values.prompts && section) console.log(`${head}\n${section}\n`)
    }
    const share = (key: 'notes' | 'tokens') =>
      percent(reviews.filter((one) => one[key] > 0).length, reviews.length)
    columns.push({
      Repository: basename(target),
      'Commits with a note': share('notes'),
      'Prompts with history': share('tokens'),
      'Mean tokens of history': Math.round(
        sumBy(reviews, ({ tokens }) => tokens) / reviews.length
      )
    })
  }
  printColumns(columns)
}
