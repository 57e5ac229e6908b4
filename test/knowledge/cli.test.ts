import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../../__fixtures__/cli.js'
import { startGateway } from '../../__fixtures__/gateway.js'
import { lookup, record, repositoryWith } from './setup.js'

it('searches rules and raw sources with no model', async () => {
  const repository = repositoryWith({
    'AGENTS.md': '- No globals.\n- Retries use backoff.\n',
    'docs/design.md': '# Jobs\n\nJobs are small.\n\nA job retries twice.\n',
    'docs/adr/0001-a.md': record('A', 'Superseded by ADR-2', 'Retry for ever.')
  })
  const commit = repository.commit(
    'Cap it\n\nStop retrying, because the queue fills.'
  )
  const { adopted, sources, coverage } = await lookup(repository, 'retry')

  expect(adopted).toMatchObject([
    { text: 'Retries use backoff.', path: 'AGENTS.md', line: 2 }
  ])
  expect(
    sources.map(({ source, label }) => `${source} ${label}`).sort()
  ).toEqual([
    `commit ${commit.slice(0, 7)} of 2024-01-03 commit message`,
    'docs/adr/0001-a.md:13 superseded document',
    'docs/design.md:5 document'
  ])
  expect(coverage.status).toBe('not_processed')
})

it('sends nothing, although models are named', async () => {
  const gateway = await startGateway()
  const env = {
    OPENAI_BASE_URL: gateway.url,
    PATINA_MODEL: 'a',
    PATINA_EMBEDDING_MODEL: 'b'
  }
  const cwd = repositoryWith({ 'DESIGN.md': 'Jobs are small.\n' }).path
  for (const command of ['lookup', 'status']) {
    const { code, stderr } = await runCli(
      ['knowledge', command, '--extract-knowledge'],
      { cwd, env }
    )
    expect([code, stderr]).toEqual([0, ''])
  }
  expect([...gateway.chats, ...gateway.embeddings]).toEqual([])
})

it('never claims that no rules exist', async () => {
  const cwd = repositoryWith({}).path
  const { stdout } = await runCli(['knowledge', 'lookup', 'retry'], { cwd })
  expect(stdout).toContain('The team may still have one')
  expect(stdout).toContain('Coverage: unknown')
  expect((await runCli(['knowledge', 'status'], { cwd })).stdout).toContain(
    'None found in the places that Patina reads'
  )
})

it('takes a path from the working directory, and refuses one outside the repository', async () => {
  const cwd = join(
    repositoryWith({ 'src/AGENTS.md': 'No globals.\n' }).path,
    'src'
  )
  expect(
    (await runCli(['knowledge', 'lookup', '--path', 'app.ts'], { cwd })).stdout
  ).toContain('src/AGENTS.md:1')
  const outside = await runCli(['knowledge', 'lookup', '--path', '../..'], {
    cwd
  })
  expect([outside.code, outside.stderr]).toEqual([
    2,
    expect.stringContaining('outside the repository')
  ])
})

it('prints no credential and no terminal escape from a rule', async () => {
  const token = ['ghp', 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6'].join('_')
  const cwd = repositoryWith({
    'AGENTS.md': `# \u001b[2J ${token}\n\nSign in with ${token}\u001b[2J.\n`
  }).path
  const { stdout } = await runCli(['knowledge', 'lookup'], { cwd })
  expect(stdout).toContain('Sign in with')
  expect(stdout).not.toContain(token)
  expect(stdout).not.toContain('\u001b')
})

it('tells which rules no review will see', async () => {
  const { path } = repositoryWith({
    'AGENTS.md': '- No globals.\n- Run `npm test` before committing.\n',
    '.github/patina.yml': 'rules:\n  - text: Use cents.\n    paths: [scr/**]\n'
  })
  const { stdout } = await runCli(['knowledge', 'status'], { cwd: path })
  expect(stdout).toContain('AGENTS.md: 2 rules, 1 left out of reviews')
  expect(stdout).toContain('patina.yml: 1 rule, 1 whose paths match no file')
})
