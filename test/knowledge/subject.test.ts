import { expect, it } from 'vitest'
import { knowledgeOf, lookup, repositoryWith } from './setup.js'

/** Heading, then passage. */
const BREAKABLE = [
  ['Overview', 'Amounts are integer cents.'],
  ['Development workflow', 'Escape every value that reaches a template.'],
  [
    'Commands',
    'After changing `schema.graphql`, run `make gen` to regenerate types.'
  ],
  ['Setup', 'Use `npm ci` in Dockerfiles.'],
  ['Git workflow', 'Never commit build output.'],
  ['Pull requests', 'Add tests before you open a PR.'],
  ['Database', 'Run migrations inside a transaction.'],
  ['Database', 'Never run `eval` on input.'],
  ['Rules', 'Never pass user input to `git clone` without validating it.'],
  ['Rules', 'Every Jira webhook must verify its signature.'],
  ['Rules', 'Do not shell out to kubectl from the operator.'],
  ['Rules', 'Close cursors before you commit the transaction.'],
  ['Rules', 'Escape the Jira summary before rendering it.'],
  ['Rules', 'Never build SQL by concatenation, and run `npm test` afterwards.'],
  ['Notes', 'MCP tools should be atomic.'],
  ['Notion client', 'Every Notion call must go through the rate limiter.'],
  ['Shell style', '```bash\nset -euo pipefail\n```'],
  ['Guide for AI assistants', '**Path params use `{name}`**, not `:name`.'],
  ['Comments', 'Say why a branch exists.'],
  ['Imports', 'The alias `@/*` maps to `./src/*`.'],
  ['规范', '金额一律使用整数。']
]
const UNBREAKABLE = [
  ['Rules', 'Name branches feature/xyz.'],
  ['Rules', 'Keep your answers short.'],
  ['Commands', '```bash\nmake test\n```'],
  ['Testing', 'Run `npm test` before committing.'],
  ['Code style', 'Lint: `just lint`'],
  ['Commit message conventions', 'Keep the subject under 50 characters.'],
  ['Rules', 'You MUST use feature branches.'],
  ['Rules', 'Always ask the user when unsure.'],
  ['Rules', 'Prefer the Filesystem MCP for edits.'],
  ['Keeping Jira current', 'Always set the ticket’s owner.'],
  ['Repository layout', '`web/` - The front end'],
  ['Quick reference', '**Dashboard**: `https://dashboard.example.test`']
]

it('sends a review the rules that code can break, and lists them all', async () => {
  const rows = [...BREAKABLE, ...UNBREAKABLE]
  const repository = repositoryWith({
    'AGENTS.md': [
      ...rows.map(([heading, text]) => `## ${heading}\n\n${text}\n`),
      '## `shell/AGENTS.md`\n\nAliases must go in both profiles.\n'
    ].join('\n'),
    'shell/AGENTS.md': 'Quote variables.\n',
    'REVIEW.md': 'Ask for a rebase when the branch names a closed ticket.\n',
    '.github/patina.yml': 'rules: [Use conventional commits.]\n'
  })
  const knowledge = await knowledgeOf(repository)
  const promptFor = async (path: string) =>
    (await knowledge.guidanceFor([path], 3000)).prompt.replaceAll(
      '\n    ',
      '\n'
    )
  const prompt = await promptFor('src/app.ts')

  expect(rows.filter(([, text]) => prompt.includes(text))).toEqual(BREAKABLE)
  expect(prompt).toContain('Ask for a rebase')
  expect(prompt).toContain('Use conventional commits.')
  expect(prompt).not.toContain('Aliases must')
  expect(await promptFor('shell/rc.sh')).toContain('Aliases must')
  expect(
    (await lookup(repository)).adopted
      .filter(({ inReviews }) => !inReviews)
      .map(({ text }) => text)
  ).toEqual(UNBREAKABLE.map(([, text]) => text))
})
