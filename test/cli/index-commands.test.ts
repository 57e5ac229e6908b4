import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runCli } from '../../__fixtures__/cli.js'
import { startGateway } from '../../__fixtures__/gateway.js'
import { project } from '../catalog/project.js'

async function json(args: string[], cwd: string) {
  const { code, stdout, stderr } = await runCli([...args, '--format', 'json'], {
    cwd
  })
  expect(code, stderr).toBe(0)
  return JSON.parse(stdout)
}

describe('patina index', () => {
  it('says what it did, as text or JSON', async () => {
    const { path } = project()
    const { stdout } = await runCli(['index'], { cwd: path })
    expect(stdout).toMatch(/Indexed 4 chunks in 4 files[^]*4 new, 0 reused/)
    expect(await json(['index'], path)).toMatchObject({
      version: 1,
      files: 4,
      chunks: 4,
      embedded: 0,
      reused: 4,
      commitsScanned: 0,
      vectorEngine: expect.stringMatching(/^(hnsw|exact)$/),
      bytes: expect.any(Number)
    })
  })

  it('shows what a dry run would send, and fails on request when it falls short', async () => {
    const [{ path }, gateway] = [project(), await startGateway()]
    const run = (...flags: string[]) =>
      runCli(
        [
          'index',
          '--embedding-model',
          'small',
          '--base-url',
          gateway.url,
          ...flags
        ],
        { cwd: path }
      )
    expect((await run('--dry-run')).stdout).toMatch(
      /Would send 4 chunks.* small at http/
    )
    expect((await run('--max-calls', '0')).code).toBe(0)
    expect((await run('--max-calls', '0', '--fail-on-incomplete')).code).toBe(3)
    expect(gateway.embeddings).toEqual([])
    expect((await run()).stdout).toMatch(/Sent .* in 1 request to small/)
  })
})

describe('patina signals', () => {
  it('lists all chunks, or those of a folder, a file or lines', async () => {
    const repository = project()
    const section = (title: string) =>
      `# ${title}\n\n${'Some words of prose.\n'.repeat(70)}\n`
    repository.commit('Add a guide', {
      'guide.md': section('One') + section('Two')
    })
    const paths = async (args: string[], folder = '') =>
      (
        await json(['signals', ...args], join(repository.path, folder))
      ).chunks.map(({ path }) => path)

    expect(await paths([])).toHaveLength(6)
    expect(await paths(['src/'])).toHaveLength(3)
    expect(await paths(['cart.ts', './cart.ts:3'], 'src')).toEqual([
      'src/cart.ts'
    ])
    expect(await paths(['totalPrice'])).toEqual(['src/price.ts'])
    expect(await paths(['price.ts:totalPrice'], 'src')).toEqual([
      'src/price.ts'
    ])
    const { chunks } = await json(
      ['signals', 'guide.md:80-90'],
      repository.path
    )
    expect(chunks).toMatchObject([
      {
        kind: 'doc',
        symbol: 'Two',
        history: { commits: [repository.head()], bugFixRate: 0 },
        fileHistory: { commitCount: 1 },
        mode: 'standard',
        templateGrade: expect.any(String)
      }
    ])
    const { stdout } = await runCli(['signals', 'src/price.ts'], {
      cwd: repository.path
    })
    expect(stdout).toMatch(
      /src\/price.ts:1-3 {2}totalPrice\n {2}changed 2024-01-02.*100% by Author A/
    )
  })
})

describe('patina search', () => {
  it('shows redacted text, unless only the signals are wanted', async () => {
    const repository = project()
    const token = ['ghp', 'q7Rk2mXw9LpZ4vTn8BcY1dHs6JfG3aUe5NiO'].join('_')
    repository.commit('Add a client', {
      'client.ts': `connectRemote('${token}')\n`
    })
    const { results } = await json(
      ['search', 'connect', 'remote'],
      repository.path
    )
    expect(results).toMatchObject([
      {
        path: 'client.ts',
        text: "connectRemote('[REDACTED]')",
        score: expect.any(Number)
      }
    ])
    const bare = await json(
      [
        'search',
        'basket',
        '--meta-only',
        '--limit',
        '1',
        '--rerank',
        'tech-debt'
      ],
      repository.path
    )
    expect(bare.results).toHaveLength(1)
    expect(bare.results[0]).not.toHaveProperty('text')
  })

  it('takes a task id alone, and tells a wrong path from a query with no hit', async () => {
    const { path: cwd } = project()
    const said = async (...args: string[]) =>
      (await runCli(['search', ...args], { cwd })).stdout
    expect(await said('--task-id', 'X-1')).toContain('Nothing matches.')
    expect(await said('basket', '--path', 'scr')).toContain(
      'No indexed file matches "scr"'
    )
  })
})

it.each([
  [['signals', 'absent.ts'], '"absent.ts" is not in the last commit'],
  [['signals', 'README.md:9-12'], 'a file with 3 lines'],
  [['signals', 'README.md:3-1'], 'names no lines'],
  [['signals', 'src:1-2'], 'is a folder'],
  [['signals', 'README.md', '--ignore', '*.md'], 'ignore pattern'],
  [['search', 'a', '--rerank', 'best'], 'Use one of relevance, hotspots'],
  [['search', 'a', '--limit', '0'], '--limit is "0"'],
  [['search', ' '], 'The query is empty']
])('refuses %j in one line', async (args, message) => {
  const { code, stdout, stderr } = await runCli(args, { cwd: project().path })
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)])
})
