import {
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runCli } from '../../__fixtures__/cli.js'
import { reply, startGateway } from '../../__fixtures__/gateway.js'
import { Repository } from '../../__fixtures__/repository.js'
import { catchInterval } from '../../src/backtest/result.js'
import {
  BUGGY_CART,
  BUGGY_LINE,
  CART,
  claim,
  SHOP,
  verdicts
} from '../review/setup.js'

const FIXED = CART.replace('return sum', 'return sum + taxFor(sum) + FUTURE')

/** A bug that is moved and indented before it is fixed, one that a fix names, and some that make no case. */
function history() {
  const repository = new Repository()
  repository.commit('Start the shop', { ...SHOP, 'guide.md': 'One.\n' })
  const culprit = repository.commit('Charge tax', { 'src/cart.ts': BUGGY_CART })
  const other = repository.commit('Add fees (#7)', {
    'src/fee.ts': 'export const fee = 1\n'
  })
  repository.commit('Indent', {
    'src/cart.ts': BUGGY_CART.replace(BUGGY_LINE, `  ${BUGGY_LINE};`)
  })
  repository.commit('Write', { 'guide.md': 'Two.\n' })
  const named = repository.commit(
    'Guard FUTURE fees\n\nA regression from #7.',
    { 'src/guard.ts': 'export const guard = 1\n' }
  )
  const fix = repository.commit('fix: FUTURE tax is added', {
    'src/cart.ts': FIXED,
    'AGENTS.md': '- Never subtract FUTURE tax from a total.\n',
    '.github/patina.yml': 'rules: [Always add FUTURE tax.]\n'
  })
  repository.commit('fix: wrong number', { 'guide.md': 'FUTURE three.\n' })
  return { repository, culprit, other, named, fix }
}

async function backtest({ path }: Repository, ...args: string[]) {
  const { stdout, stderr, code } = await runCli(
    ['backtest', '--format', 'json', ...args],
    { cwd: path }
  )
  return { code, stderr, ...(stdout && JSON.parse(stdout)) }
}

function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true }).map((name) =>
    join(folder, String(name))
  )
  return paths
    .filter((path) => statSync(path).isFile())
    .map((path) => [path, readFileSync(path, 'hex')])
}

describe('the cases', () => {
  it('are named by a fix or traced through a reformat, the surest first', async () => {
    const { repository, culprit, other, named, fix } = history()
    expect((await backtest(repository, '--list')).cases).toMatchObject([
      {
        base: culprit,
        head: other,
        fix: named,
        caught: null,
        evidence: expect.stringContaining('pull request, 7')
      },
      {
        head: culprit,
        fix,
        evidence: expect.stringContaining('1 of the 1 line')
      }
    ])
    expect(
      (await backtest(repository, '--list', '--since', '2099-01-01')).cases
    ).toEqual([])
  })

  it('blame whoever wrote the very words that the fix changes, not the line', async () => {
    const repository = new Repository()
    const total = (sign: string, more = '') => ({
      'src/total.ts': `export const total = (price, tax) => round(price ${sign} tax${more})\n`
    })
    repository.commit('Start the shop', SHOP)
    const head = repository.commit('Add a total', total('-'))
    repository.commit('Round to cents', total('-', ', CENTS'))
    const fix = repository.commit('fix: wrong total', total('+', ', CENTS'))
    expect((await backtest(repository, '--list')).cases).toMatchObject([
      { head, fix }
    ])
  })

  it('leave out a fix of minified code, whose one line says nothing of a culprit', async () => {
    const repository = new Repository()
    const bundle = (sign: string) => ({
      'src/total.js': `export const total = a${' + a'.repeat(5000)} ${sign} tax\n`
    })
    repository.commit('Start the shop', SHOP)
    repository.commit('Add a total', bundle('-'))
    repository.commit('fix: wrong total', bundle('+'))
    expect((await backtest(repository, '--list')).cases).toEqual([])
  })

  it.each([
    ['A regression from #1 and #2.', ['Add b (#2)', 'Add a (#1)']],
    ['Caused by nodejs/node#1.', []],
    ['This was not caused by #1.', []],
    ['Extend what was added in #1.', []]
  ])('read %j', async (body, culprits) => {
    const repository = new Repository()
    repository.commit('Start the shop', SHOP)
    repository.commit('Add a (#1)', { 'src/a.ts': 'export const a = 1\n' })
    repository.commit('Add b (#2)', { 'src/b.ts': 'export const b = 1\n' })
    repository.commit(`Guard\n\n${body}`, {
      'src/c.ts': 'export const c = 1\n'
    })
    const { cases } = await backtest(repository, '--list')
    expect(cases.map(({ subjects }) => subjects.head).sort()).toEqual(
      culprits.sort()
    )
  })

  it('take the titles of merged pull requests', async () => {
    const repository = new Repository()
    repository.commit('Start the shop', SHOP)
    const merge = (number: number, title: string, path: string) => {
      repository.branch(`b${number}`)
      repository.commit('wip', { [path]: `export const a = ${number}\n` })
      repository.git('switch', 'main')
      const message = `Merge pull request #${number} from a/b\n\n${title}`
      repository.git('merge', '--no-ff', '-m', message, `b${number}`)
    }
    merge(7, 'Add fees', 'src/fee.ts')
    merge(8, 'Mend a regression from #7', 'src/guard.ts')
    expect((await backtest(repository, '--list')).cases).toMatchObject([
      { subjects: { head: 'Add fees (#7)' } }
    ])
  })

  it('count a bug that came back and was fixed the same way', async () => {
    const repository = new Repository()
    repository.commit('Start the shop', SHOP)
    for (const title of ['Charge tax', 'Charge it again']) {
      repository.commit(title, { 'src/cart.ts': BUGGY_CART })
      repository.commit('fix: wrong total', { 'src/cart.ts': FIXED })
    }
    const { cases } = await backtest(repository, '--list')
    expect(
      cases.filter(({ subjects }) => subjects.fix === 'fix: wrong total')
    ).toHaveLength(2)
  })

  it('of a file come once, from where they branched, and before their fix', async () => {
    const { repository, culprit, fix } = history()
    const listed = (...rows: object[]) => {
      const text = rows.map((row) => JSON.stringify(row)).join('\n')
      writeFileSync(join(repository.path, 'cases'), text)
      return backtest(repository, '--list', '--cases', 'cases')
    }
    const row = { head: culprit, fix }
    expect((await listed(row, row)).cases).toHaveLength(1)
    expect((await listed({ ...row, base: 'main' })).stderr).toContain(
      'base already holds its head'
    )
    expect((await listed({ head: fix, fix: culprit })).stderr).toContain(
      'head already holds its fix'
    )
  })

  it('put a bug that was mended soon before a polish, however new', async () => {
    const repository = new Repository()
    repository.commit('Start the shop', SHOP)
    repository.commit('Charge tax', { 'src/cart.ts': BUGGY_CART })
    const bug = repository.commit('fix: wrong total with tax', {
      'src/cart.ts': FIXED
    })
    repository.commit('Add fees', { 'src/fee.ts': 'export const fee = 1\n' })
    const polish = repository.commit('fix: tweak the default fee', {
      'src/fee.ts': 'export const fee = 2\n'
    })
    expect((await backtest(repository, '--list')).cases).toMatchObject([
      { fix: bug },
      { fix: polish }
    ])
  })

  it('blame a copy that went wrong, and not a pull request that the fix only tells of', async () => {
    const repository = new Repository()
    const rule = (name: string, when: string, more = '') => ({
      [`src/${name}.ts`]: `export const ${name} = all.filter((one) => ${when}${more})\n`
    })
    const COPIED = 'options.create && options.createRole'
    repository.commit('Start the shop', SHOP)
    repository.commit('Add roles (#3)', {
      ...rule('group', COPIED),
      ...rule('node', 'isWanted')
    })
    const head = repository.commit('Leave out blanks', {
      ...rule('group', COPIED, ' && one'),
      ...rule('node', COPIED, ' && one')
    })
    const fix = repository.commit(
      'fix: wrong role for nodes\n\nThe last change reverted #3.',
      rule('node', 'isWanted', ' && one')
    )
    expect((await backtest(repository, '--list')).cases).toMatchObject([
      { head, fix }
    ])
  })

  it('count a fix and its backport once', async () => {
    const repository = new Repository()
    repository.commit('Start the shop', SHOP)
    const head = repository.commit('Charge tax', { 'src/cart.ts': BUGGY_CART })
    const subject = 'Fix regression with tax (#8)'
    const fix = repository.commit(subject, { 'src/cart.ts': FIXED })
    repository.git('switch', '--quiet', '-c', 'stable', head)
    repository.commit(`${subject} (#9)`, { 'src/cart.ts': FIXED })
    repository.git('switch', '--quiet', 'main')
    repository.git('merge', '--no-ff', '-m', 'Merge stable', 'stable')
    expect((await backtest(repository, '--list')).cases).toMatchObject([
      { head, fix }
    ])
  })

  it('are found past a commit whose file this clone lacks, and inside a merged branch', async () => {
    const repository = new Repository()
    repository.commit('Start', SHOP)
    repository.branch('next')
    const files = Array.from({ length: 70 }, (_, at) => [
      `src/f${at}.ts`,
      `let f${at}\n`
    ])
    repository.commit('Grow', Object.fromEntries(files))
    const head = repository.commit('Charge tax', { 'src/cart.ts': BUGGY_CART })
    const fix = repository.commit('fix: add tax', { 'src/cart.ts': FIXED })
    repository.commit('fix: declare', {
      'src/f0.ts': 'let f0 = 0\n',
      'a.bin': 'lost'
    })
    const lost = repository.git('rev-parse', 'HEAD:a.bin')
    repository.commit('Tidy', { 'a.bin': null })
    repository.git('checkout', 'main')
    repository.git('merge', '--no-ff', '-m', 'Release', 'next')
    rmSync(
      join(repository.path, '.git/objects', lost.slice(0, 2), lost.slice(2))
    )
    expect((await backtest(repository, '--list')).cases).toMatchObject([
      { head, fix }
    ])
  })

  it('span the pull request that a merge brought in, and include a revert', async () => {
    const repository = new Repository()
    const base = repository.commit('Start the shop', SHOP)
    repository.branch('feature')
    const culprit = repository.commit('Charge tax', {
      'src/cart.ts': BUGGY_CART
    })
    const head = repository.commit('Add fees', {
      'src/fee.ts': 'export const fee = 1\n'
    })
    repository.git('checkout', 'main')
    repository.git(
      'merge',
      '--no-ff',
      '-m',
      'Merge pull request #1 from feature',
      'feature'
    )
    repository.git('revert', '--no-edit', culprit)
    expect((await backtest(repository, '--list')).cases).toMatchObject([
      { base, head, evidence: 'the fix reverts the commit' }
    ])
  })

  it('get a clear message from a shallow clone, a bad file or a missing model', async () => {
    const { repository } = history()
    writeFileSync(join(repository.path, 'cases.jsonl'), '{"head": 1}\n')
    expect(
      await backtest(repository, '--list', '--cases', 'cases.jsonl')
    ).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('cases.jsonl:1')
    })
    expect((await backtest(repository)).stderr).toContain('--list')
    writeFileSync(
      join(repository.path, '.git/shallow'),
      `${repository.git('rev-parse', 'HEAD~2')}\n`
    )
    expect((await backtest(repository, '--list')).stderr).toContain(
      '--unshallow'
    )
  })
})

describe('a replay', () => {
  it('shows the model nothing later by any path, leaves the index alone, and is paid for once', async () => {
    const { repository, culprit, fix } = history()
    const gateway = await startGateway()
    const model = ['--model', 'm', '--base-url', gateway.url]
    await runCli(['index'], { cwd: repository.path })
    // A later review of the same diff leaves an answer in the cache.
    gateway.onChat(() => ({ findings: [claim({ title: 'FUTURE' })] }))
    await runCli(
      ['review', '--base', `${culprit}^`, '--head', culprit, ...model],
      { cwd: repository.path }
    )
    await runCli(['index'], { cwd: repository.path })
    const index = join(repository.path, '.git/patina/index')
    const saved = filesIn(index)
    gateway.chats.length = 0
    gateway.onChat(({ shape, toolResults, user }) => {
      if (shape === 'catch') return { finding: 1 }
      if (toolResults.length > 0)
        return {
          findings: user.includes(`+${BUGGY_LINE}`)
            ? [claim(), claim({ title: 'Other' })]
            : []
        }
      return reply.toolCalls(
        { name: 'search_text', arguments: { text: 'FUTUR' } },
        { name: 'search_index', arguments: { query: 'tax guard' } },
        { name: 'search_history', arguments: { text: 'FUTUR' } },
        { name: 'show_commit', arguments: { commit: fix } },
        {
          name: 'line_history',
          arguments: { path: 'src/cart.ts', startLine: 1, endLine: 7 }
        },
        { name: 'read_lines', arguments: { path: 'guide.md' } }
      )
    })

    const result = await backtest(repository, ...model)
    expect(result.stderr).toMatch(/sends 2 past changes.*127\.0\.0\.1/)
    expect(result.cases).toMatchObject([
      { caught: false },
      {
        caught: true,
        otherFindings: 1,
        finding: { path: 'src/cart.ts' },
        usage: { calls: 2 }
      }
    ])
    expect(
      gateway.chats
        .filter(({ raw }) => raw.includes('FUTURE'))
        .map(({ shape }) => shape)
    ).toEqual(['catch'])
    expect(filesIn(index)).toEqual(saved)
    expect(await backtest(repository, ...model)).toMatchObject({
      cases: result.cases,
      usage: { calls: 0 }
    })

    writeFileSync(join(repository.path, 'a.json'), JSON.stringify(result))
    const { stdout } = await runCli(
      ['backtest', '--compare', 'a.json', 'a.json'],
      { cwd: repository.path }
    )
    expect(stdout.match(/1 of 2 .*9% to 91%/g)).toHaveLength(2)
  })

  it('that stopped before its second pass is unknown, and in the end costs what every run paid', async () => {
    const { repository, culprit, fix } = history()
    writeFileSync(
      join(repository.path, 'cases'),
      JSON.stringify({ head: culprit, fix })
    )
    const gateway = await startGateway()
    gateway.onChat((request) => {
      if (request.shape === 'catch') return { finding: 1 }
      return request.shape === 'verdicts'
        ? verdicts(request, true)
        : { findings: [claim({ confidence: 50 })] }
    })
    const replayed = async (price: string, ...args: string[]) => {
      const { cases } = await backtest(
        repository,
        ...['--cases', 'cases', '--model', 'm', '--base-url', gateway.url],
        ...['--input-price', price, '--output-price', price, ...args]
      )
      return cases[0]
    }
    expect(await replayed('1', '--ignore', 'src/**')).toMatchObject({
      caught: null
    })
    expect(await replayed('1', '--max-calls', '1')).toMatchObject({
      caught: null
    })
    const { caught, usage } = await replayed('1')
    expect([caught, usage.calls]).toEqual([true, 2])
    expect((await replayed('10')).usage.cost).toBeCloseTo(10 * usage.cost)
  })

  it('with no verdict, or past a limit, is unknown', async () => {
    const { repository } = history()
    const gateway = await startGateway()
    gateway.onChat(({ shape }) =>
      shape === 'catch'
        ? 'Perhaps.'
        : {
            findings: [claim(), claim({ path: 'src/fee.ts', quote: 'fee = 1' })]
          }
    )
    const model = [
      '--model',
      'm',
      '--base-url',
      gateway.url,
      '--effort',
      'quick',
      '--no-cache'
    ]
    for (const limits of [[], ['--max-calls', '1']]) {
      const { cases } = await backtest(repository, ...model, ...limits)
      expect(cases.map(({ caught }) => caught)).toEqual([null, null])
    }
  })
})

it('gives a wide interval for few cases', () => {
  expect(catchInterval(3, 3).map((share) => Math.round(100 * share))).toEqual([
    44, 100
  ])
})
