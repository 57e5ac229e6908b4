import { describe, expect, it } from 'vitest'
import { reply } from '../../__fixtures__/gateway.js'
import { Repository } from '../../__fixtures__/repository.js'
import { BUGGY_CART, lines, pullRequest, SHOP, TOKEN } from './setup.js'

/** A pull request whose model makes whatever tool calls it is told to. */
async function investigation(base = {}) {
  const repository = new Repository()
  const start = repository.commit('Start the shop\n\nIt sells tea.', {
    ...SHOP,
    '.env': 'DEPLOY=hidden-value\n',
    'private/plan.ts': 'export const plan = "hidden-value"\n',
    'src/auth.ts': `const key = '${TOKEN}'\n`,
    'src/old.ts': 'export const retired = 1\n',
    ...base
  })
  repository.branch('elsewhere')
  const stranger = repository.commit('Plan a merger', {
    'merger.ts': 'buy()\n'
  })
  repository.git('switch', 'main')
  const pull = await pullRequest(
    { 'src/cart.ts': `// Cart\n${BUGGY_CART}`, 'src/old.ts': null },
    repository
  )
  async function call(...calls: Record<string, object>[]) {
    const asked = calls
      .flatMap(Object.entries)
      .map(([name, args]) => ({ name, arguments: args }))
    pull.gateway.onChat(({ toolResults }) =>
      toolResults.length > 0
        ? { summary: '', findings: [] }
        : reply.toolCalls(...asked)
    )
    await pull.review({ ignore: ['private/'] }, { fresh: true })
    return pull.gateway.chats.at(-1).toolResults
  }
  return { call, start, stranger }
}

describe("the model's tools", () => {
  it('take paths and names as a model writes them, and show a match far into a line', async () => {
    const { call } = await investigation({
      'notes.md': `${'word '.repeat(200)}needle\n`,
      'uv.lock': '[[package]]\nname = "ruamel-yaml"\nversion = "0.18.6"\n'
    })
    expect(
      await call(
        { read_lines: { path: './src/tax.ts' } },
        { search_history: { text: 'EXEMPT', path: '*.ts' } },
        { search_text: { text: 'needle' } },
        { dependency_version: { name: 'ruamel.yaml' } }
      )
    ).toEqual(
      ['taxFor', 'added to src/tax.ts', 'word needle', '0.18.6'].map((text) =>
        expect.stringContaining(text)
      )
    )
  })

  it('read both versions of a file, list files and show a diff', async () => {
    const { call } = await investigation()
    expect(
      await call(
        { read_lines: { path: 'src/cart.ts', startLine: 7, endLine: 99 } },
        { read_lines: { path: 'src/cart.ts', startLine: 6, before: true } },
        { read_lines: { path: 'src/old.ts', before: true } },
        { list_files: { glob: 'src/c*' } },
        { read_diff: { path: 'src/old.ts' } }
      )
    ).toEqual([
      expect.stringContaining('7   return sum - taxFor(sum)'),
      expect.stringMatching(/before the change\n6 {3}return sum\n7 }$/),
      expect.stringContaining('1 export const retired'),
      'src/cart.ts\nsrc/checkout.ts',
      '## src/old.ts (deleted)\n1 -export const retired = 1'
    ])
  })

  it('search by string, pattern, meaning and name', async () => {
    const { call } = await investigation({ 'slow.txt': `${'a'.repeat(60)}!\n` })
    expect(
      await call(
        { search_text: { text: 'amount * 0.2' } },
        {
          search_text: { text: '(?i)AMOUNT \\* \\d', regex: true, context: 1 }
        },
        { search_text: { text: 'total(', glob: '**/check*' } },
        { search_text: { text: '(', regex: true } },
        { search_text: { text: '^(a+)+$', regex: true } },
        { search_index: { query: 'checkout due', preset: 'stable' } },
        { find_references: { name: 'total' } }
      )
    ).toEqual([
      'src/tax.ts:2: return amount * 0.2',
      'src/tax.ts:1 export function taxFor(amount: number) {\nsrc/tax.ts:2:   return amount * 0.2\n3 }',
      'src/checkout.ts:4: return { due: total(items) }',
      expect.stringContaining('Invalid regular expression'),
      expect.stringContaining('takes too long'),
      expect.stringContaining('## src/checkout.ts:L1'),
      expect.stringMatching(/src\/cart\.ts:4: [^]*src\/checkout\.ts:4: /)
    ])
  })

  it('give long results in pages, with nothing lost between them', async () => {
    const rows = Array.from({ length: 300 }, (_, at) => `pin(${at})`)
    const { call } = await investigation({ 'pins.ts': lines(...rows) })
    const pages = await call(
      ...[1, 2, 3].map((page) => ({ search_text: { text: 'pin(', page } }))
    )
    expect(pages[0]).toMatch(/\[More on page 2\.\]$/)
    expect(pages[2]).toBe('The last page is 2.')
    expect(pages.join('\n').match(/pin\(\d+\)/g)).toEqual(rows)
  })

  it('tell history: of lines, of a commit and of a string', async () => {
    const { call, start } = await investigation()
    expect(
      await call(
        { line_history: { path: 'src/cart.ts', startLine: 5, endLine: 6 } },
        { show_commit: { commit: start.slice(0, 7), glob: 'tax.ts' } },
        { search_history: { text: 'retired' } }
      )
    ).toEqual([
      expect.stringMatching(/^1 in all\.\n\w{7} 2024-01-02 Start the shop$/),
      expect.stringMatching(
        /> It sells tea\.\n\n## src\/tax\.ts \(added\)\n1 \+/
      ),
      expect.stringMatching(
        /^\w{7} \S+ Charge tax: removed from src\/old\.ts\n.*: added to src\/old\.ts$/
      )
    ])
  })

  it('find the locked version of a package, whatever locks it', async () => {
    const locks = {
      'package-lock.json': JSON.stringify(
        {
          packages: {
            '': { dependencies: { kit: '^1.0.0' } },
            'node_modules/@types/kit': { version: '9.9.9' },
            'node_modules/kit': { version: '1.0.1' },
            'node_modules/kit-extra': { version: '9.9.9' }
          }
        },
        null,
        2
      ),
      'yarn.lock': lines('kit@^1.0.0:', '  version "1.0.2"'),
      'pnpm-lock.yaml': lines('packages:', '  kit@1.0.3:', '    dev: false'),
      'uv.lock': lines('[[package]]', 'name = "Kit"', 'version = "1.0.4"'),
      'go.sum': lines('example.test/kit v1.0.5 h1:abc='),
      'Gemfile.lock': lines('GEM', '  specs:', '    kit (1.0.6)'),
      '.terraform.lock.hcl': lines('provider "a/kit" {', '  version = "1.0.7"'),
      'pubspec.lock': lines('kit:', '  source: hosted', '  version: "1.0.8"')
    }
    const { call } = await investigation(locks)
    const [found] = await call({ dependency_version: { name: 'kit' } })
    expect(found.match(/(?<!\^)\d\.\d\.\d/g).sort()).toEqual(
      Object.keys(locks).map((_, at) => `1.0.${at + 1}`)
    )
  })

  it('cannot reach key files, ignored files, credentials, other branches or the disk', async () => {
    const { call, start, stranger } = await investigation()
    const paths = ['.env', 'private/plan.ts', '../outside.txt', '.git/config']
    const reads = paths.flatMap((path) =>
      [false, true].map((before) => ({ read_lines: { path, before } }))
    )
    const probes = ['hidden-value', TOKEN.slice(4, 12), 'buy()'].flatMap(
      (text) => [{ search_text: { text } }, { search_history: { text } }]
    )
    const [commit, files, ...results] = await call(
      { show_commit: { commit: start } },
      { list_files: {} },
      { show_commit: { commit: stranger } },
      { show_commit: { commit: 'elsewhere' } },
      { read_lines: { path: 'src/auth.ts' } },
      ...reads,
      ...probes
    )
    expect(commit).toContain('[REDACTED]')
    expect(commit + files).not.toMatch(/hidden-value|private|\.env/)
    expect(results).toEqual([
      'No commit in this history has that hash.',
      'No commit in this history has that hash.',
      expect.stringContaining('[REDACTED]'),
      ...reads.map(() => expect.stringContaining('not open to the review')),
      ...probes.map(() => 'No match.')
    ])
  })

  it('are not offered under tools: false', async () => {
    const pull = await pullRequest()
    expect((await pull.review({ tools: false })).report.conclusion).toBe(
      'success'
    )
    expect(pull.gateway.chats).toMatchObject([{ tools: [] }])
  })
})
