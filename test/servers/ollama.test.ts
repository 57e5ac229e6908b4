import { execFile } from 'node:child_process'
import { resolve } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { cleanEnv, Repository } from '../../__fixtures__/repository.js'
import { reportSchema } from '../../src/review/report.js'

const baseUrl = process.env.PATINA_TEST_BASE_URL ?? ''
const cli = resolve(process.env.PATINA_DIST ?? 'dist', 'cli.js')
const embeddings = ['--embedding-model', 'minilm']
const smallModel = ['--context-tokens', '4096', '--max-output-tokens', '200']
const SLOW = { timeout: 600_000 }

beforeAll(() => {
  if (baseUrl === '') throw new Error('Run these with npm run test:gateway.')
})

async function patina({ path }: Repository, ...args: string[]) {
  const { code, stdout, stderr } = await new Promise<Record<string, unknown>>(
    (done) => {
      execFile(
        process.execPath,
        [cli, ...args, '--format', 'json'],
        { cwd: path, env: { ...cleanEnv, OPENAI_BASE_URL: baseUrl } },
        (error, stdout, stderr) =>
          done({ code: error?.code ?? 0, stdout, stderr })
      )
    }
  )
  expect(stdout, String(stderr)).toMatch(/^\{/)
  return { code, output: JSON.parse(String(stdout)) }
}

const FILES = {
  'src/a.js':
    'export function deleteExpiredSessions(sessions, now) {\n  return sessions.filter((session) => session.expiresAt > now)\n}\n',
  'src/b.js':
    'export function resizeImage(image, width, height) {\n  return image.scale(width, height)\n}\n',
  'src/c.js':
    'export function sendInvoiceEmail(customer, invoice) {\n  return mailer.send(customer.email, invoice.pdf)\n}\n',
  'src/d.js':
    'export function parseCsvRow(row) {\n  return row.split(",").map((cell) => cell.trim())\n}\n',
  'src/e.js':
    'export function hashPassword(password, salt) {\n  return scryptSync(password, salt, 64)\n}\n'
}

function shop() {
  const repository = new Repository()
  repository.commit('Start', FILES)
  return repository
}

function shopWithChange() {
  const repository = shop()
  repository.branch('feature')
  repository.commit('Tidy sessions', {
    'src/a.js': FILES['src/a.js'].replace('> now', '< now')
  })
  return repository
}

it.each([
  ['shrink picture dimensions', 'src/b.js'],
  ['purge stale logins', 'src/a.js'],
  ['bill shoppers electronically', 'src/c.js']
])('finds "%s" by meaning, where words find nothing', async (query, path) => {
  const repository = shop()
  const code = JSON.stringify(FILES).toLowerCase()
  expect(query.split(' ').filter((word) => code.includes(word))).toEqual([])

  const semantic = await patina(repository, 'search', query, ...embeddings)
  const lexical = await patina(repository, 'search', query)

  expect(semantic.output.results[0]?.path).toBe(path)
  expect(lexical.output.results[0]?.path).not.toBe(path)
})

it('embeds a chunk once, however long it is', async () => {
  const repository = shop()
  repository.commit('Add notes', { 'notes.md': 'Many words. '.repeat(200) })

  const first = await patina(repository, 'index', ...embeddings)
  const second = await patina(repository, 'index', ...embeddings)

  expect(first.output).toMatchObject({ chunks: 6, embedded: 6 })
  expect(second.output).toMatchObject({ embedded: 0, usage: { calls: 0 } })
})

it('passes the doctor, with a word about tools', SLOW, async () => {
  const { code, output } = await patina(
    shop(),
    'doctor',
    '--model',
    'smollm',
    ...embeddings,
    ...smallModel
  )

  expect(output.checks.slice(-2)).toMatchObject([
    { name: 'chat', status: 'warning' },
    { name: 'embeddings', detail: expect.stringContaining('384 dimensions') }
  ])
  expect(code).toBe(0)
})

it(
  'turns whatever a tiny model says into a valid, honest report',
  SLOW,
  async () => {
    const { code, output } = await patina(
      shopWithChange(),
      'review',
      '--model',
      'smollm',
      ...embeddings,
      ...smallModel
    )

    const { coverage, conclusion, findings, usage, sent } =
      reportSchema.parse(output)
    const omitted = coverage.omitted.map(({ path }) => path)
    expect([...coverage.reviewed, ...omitted]).toEqual(['src/a.js'])
    expect(coverage.status === 'complete').toBe(omitted.length === 0)
    expect(omitted.length > 0 && conclusion === 'success').toBe(false)
    expect(
      findings.filter(({ path, endLine }) => !(path in FILES) || endLine > 3)
    ).toEqual([])
    expect(code).toBe(conclusion === 'failure' ? 1 : 0)
    expect(usage.outputTokens).toBeGreaterThan(0)
    expect(usage.cost).toBeNull()
    expect(sent.map(({ endpoint }) => endpoint)).toEqual([baseUrl, baseUrl])
  }
)

it('does not pass off a prompt that Ollama cut as reviewed', SLOW, async () => {
  const created = await fetch(new URL('/api/create', baseUrl), {
    method: 'POST',
    body: JSON.stringify({
      model: 'narrow',
      from: 'smollm',
      parameters: { num_ctx: 1024 },
      stream: false
    })
  })
  expect(created.status).toBe(200)

  const { output } = await patina(
    shopWithChange(),
    'review',
    '--model',
    'narrow',
    '--max-output-tokens',
    '64'
  )

  expect(output.conclusion).toBe('neutral')
  expect(output.coverage.omitted).toEqual([
    {
      path: 'src/a.js',
      reason: expect.stringContaining('OLLAMA_CONTEXT_LENGTH')
    }
  ])
})
