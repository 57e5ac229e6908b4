import { describe, expect, it } from 'vitest'
import { analyze, shopRepository } from '../../__fixtures__/analysis.js'
import { runCli } from '../../__fixtures__/cli.js'
import { reply, startGateway } from '../../__fixtures__/gateway.js'
import { Repository } from '../../__fixtures__/repository.js'
import { webAddressOf } from '../../src/git/remote.js'
import { analysisMarkdown } from '../../src/report/analysis/markdown.js'

const run = (repository: Repository, ...args: string[]) =>
  runCli(['analyze', ...args], { cwd: repository.path })

describe('patina analyze', () => {
  it('prints the measured report without a model', async () => {
    const repository = shopRepository()
    const text = await run(repository)
    expect(text.code).toBe(0)
    expect(text.stdout).toContain('No model read the code')
    expect(text.stdout).toMatch(
      /Most depended on\n.*\n\n {2}Module +Imported by.*\n {2}src\/cart\.js +1 +1\n/
    )

    const json = JSON.parse((await run(repository, '--format', 'json')).stdout)
    expect(json).toMatchObject({
      version: 1,
      purpose: null,
      summary: null,
      coverage: { status: 'not_processed' },
      usage: { calls: 0 }
    })
    expect(json.markdown).toContain('```mermaid\nflowchart TD')
    expect((await run(repository, '--format', 'markdown')).stdout).toBe(
      json.markdown
    )
    expect((await run(repository, '--fail-on-incomplete')).code).toBe(3)
  })

  it('says that there is nothing to analyse, with no commits or no text', async () => {
    const repository = new Repository()
    const gateway = await startGateway()
    const nothing = {
      code: 0,
      stdout: expect.stringContaining('nothing to analyse')
    }
    expect(await run(repository)).toMatchObject(nothing)
    repository.commit('Start', {
      'logo.png': Buffer.from([0, 1]),
      'empty.js': ''
    })
    expect(
      await run(
        repository,
        '--format',
        'html',
        '--model',
        'm',
        '--base-url',
        gateway.url
      )
    ).toMatchObject(nothing)
    expect(gateway.chats).toEqual([])
  })

  it('shows the prompts of a dry run and sends nothing', async () => {
    const gateway = await startGateway()
    const flags = [
      '--model',
      'm',
      '--embedding-model',
      'e',
      '--base-url',
      gateway.url
    ]
    const { code, stdout } = await run(shopRepository(), '--dry-run', ...flags)
    expect(code).toBe(0)
    expect(stdout).toMatch(
      /Prompt 1[^]*1 export const MAX_ITEMS = 50[^]*Prompt 2/
    )
    expect([...gateway.chats, ...gateway.embeddings]).toEqual([])
  })

  it('prints what it measured, and fails, when the key is refused', async () => {
    const gateway = await startGateway()
    gateway.onChat(() => reply.error(401, 'Invalid key'))
    const { code, stdout } = await run(
      shopRepository(),
      '--model',
      'm',
      '--base-url',
      gateway.url
    )
    expect(code).toBe(3)
    expect(stdout).toMatch(/This analysis is partial[^]*Proven drift/)
    expect(gateway.chats).toHaveLength(1)
  })

  it.each([
    ['git@github.com:owner/shop.git', 'https://github.com/owner/shop'],
    [
      'ssh://git@ssh.github.com:443/owner/shop',
      'https://github.com/owner/shop'
    ],
    [
      'https://user:pass@github.example.test/owner/shop.js/',
      'https://github.example.test/owner/shop.js'
    ],
    ['https://example.test/owner/shop.git', undefined],
    ['../github.com/owner/shop', undefined]
  ])('takes permalinks from the origin %s', async (origin, address) => {
    const repository = new Repository()
    repository.git('remote', 'add', 'origin', origin)
    expect(await webAddressOf(await repository.open())).toBe(address)
  })

  it("keeps the Markdown under the job summary's limit, however much there is to say", async () => {
    const { analysis } = await analyze(shopRepository())
    const { docs } = analysis.measures
    const flood = <T>(item: T) => Array<T>(5000).fill(item)
    Object.assign(docs, {
      proven: flood(docs.proven[0]),
      confirmed: flood(docs.proven[0]),
      unconfirmed: flood(docs.proven[0]),
      files: ['aged', 'current'].flatMap((freshness) =>
        flood(null).map((_, at) => ({
          path: `${'d/'.repeat(90)}${at}.md`,
          freshness,
          monthsBehind: 7
        }))
      )
    })
    analysis.prose['Tech Stack'] = '<語> '.repeat(500_000)
    const markdown = analysisMarkdown(analysis)
    expect(Buffer.byteLength(markdown)).toBeLessThan(1024 * 1024)
    expect(markdown).toContain('Docs that look current (5000)')
  })
})
