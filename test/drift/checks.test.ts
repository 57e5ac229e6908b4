import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runCli } from '../../__fixtures__/cli.js'
import { startGateway } from '../../__fixtures__/gateway.js'
import { Repository, type Files } from '../../__fixtures__/repository.js'
import { lines, pullRequest } from '../review/setup.js'

const SETTINGS = ['HOST', 'PORT', 'USER', 'NAME', 'POOL', 'SSL'].map(
  (name) => `DB_${name}`
)
const PROJECT: Files = {
  'package.json': JSON.stringify({
    name: 'shop',
    scripts: { build: 'a', test: 'b', 'db:seed': 'c' }
  }),
  Makefile: 'all:\nlint:\nrun-%:\n',
  'compose.yaml': 'services:\n  db:\n    image: db\n',
  '.gitignore': 'dist\n',
  'src/cli.js': "command('start'); command('stop'); command('status')\n",
  'src/index.js': `export const retries = 3\nexport function openShop() {}\n${SETTINGS.map((name) => `env.${name}\n`).join('')}`,
  'docs/guide.md': '# The `openShop()` call\n',
  'tf/net/main.tf': 'variable "cidr" {}\nresource "aws_vpc" "main" {}\n'
}
const listing = (language: string, ...rows: string[]) =>
  lines(`\`\`\`${language}`, ...rows, '```')
const TREE = listing(
  '',
  '├── src/',
  '│   ├── cli.js',
  '│   ├── index.js',
  '│   └── old.js',
  '├── dist/',
  '├── docs/',
  '└── Makefile'
)

const tableOf = (...names: string[]) =>
  lines(
    '| Name | Use |',
    '|-|-|',
    ...[...SETTINGS, ...names].map((name) => `| \`${name}\` | x |`)
  )

async function docs(files: Files, ...args: string[]) {
  const repository = new Repository()
  repository.commit('Start', { ...PROJECT, ...files })
  const { stdout } = await runCli(['docs', '--format', 'json', ...args], {
    cwd: repository.path
  })
  return { repository, ...JSON.parse(stdout) }
}

describe('with no model and no history', () => {
  it.each([
    [
      'a link',
      '[a](docs/guide.md) [b](docs/gone.md) [c](dist/a.js) [d](https://example.test/a.md) [e](../x.md)',
      'docs/gone.md'
    ],
    [
      'an anchor',
      '# Top\n[a](docs/guide.md#the-openshop-call) [b](#top) [c](docs/guide.md#closing)',
      '#closing'
    ],
    [
      'a link from the top',
      '[a](/docs/guide.md) [b](/docs/url-parsing.md)',
      'docs/url-parsing.md'
    ],
    ['a link with no extension', '[a](./docs/) [b](./LICENSE)', 'LICENSE'],
    [
      'a link under a heading about history',
      '# Query history\n[a](gone.md)',
      'gone.md'
    ],
    [
      'a link below a table of statuses',
      '| Status | Use |\n|-|-|\n\n[a](gone.md)',
      'gone.md'
    ],
    [
      'a service',
      '`docker compose up -d db` and `docker compose logs web`',
      'web'
    ],
    [
      'an import on a line of its own',
      listing('js', 'import {', '  openShop,', '  closeShop', "} from 'shop'"),
      'closeShop'
    ],
    [
      "a module's member",
      listing(
        'js',
        "import * as all from 'shop'",
        'all.openShop()',
        'all.closeShop()'
      ),
      'closeShop'
    ],
    ['an entry of a tree', TREE, 'src/old.js'],
    ['a script', listing('sh', './check.sh --all'), 'check.sh'],
    [
      'an npm script',
      listing(
        'sh',
        'npm run build && npm run deploy',
        'pnpm db:seed',
        'yarn add x'
      ),
      'deploy'
    ],
    ['a make target', '`make lint`, `make run-web` and `make docs`', 'docs'],
    [
      'a subcommand',
      listing('sh', 'shop start', 'shop stop', 'shop status', 'shop sync'),
      'shop sync'
    ],
    [
      'an import',
      listing(
        'js',
        "import { openShop, closeShop } from 'shop'",
        "import { other } from 'lodash'"
      ),
      'closeShop'
    ],
    ['a variable', tableOf('DB_TIME_LIMIT'), 'DB_TIME_LIMIT'],
    [
      "a module's input",
      listing(
        'hcl',
        'module "a" {',
        '  source = "./tf/net"',
        '  cidr = 1',
        '  zone = 2',
        '}'
      ),
      'zone'
    ]
  ])('%s that never existed is proven', async (_, text, name) => {
    expect((await docs({ 'CONTRIBUTING.md': text })).findings).toMatchObject([
      { name, certainty: 'proven', removedIn: null }
    ])
  })

  it.each<[string, Files]>([
    [
      'a file that the reader is to create',
      {
        'CONTRIBUTING.md': `Create \`check.sh\`.\n\n${listing('sh', './check.sh')}`
      }
    ],
    [
      "the reader's own project",
      {
        'docs/start.md':
          listing('sh', 'npm run dev', 'npm run build') +
          listing('', '├── app/', '├── public/', '└── src/')
      }
    ],
    [
      'an anchor that a generator writes',
      {
        'README.md': '[a](docs/cli.md#shop-start) [b](docs/api.md#open)\n',
        'docs/cli.md': '# Commands\n::: mkdocs-click\n    :module: shop.cli\n',
        'docs/api.md': '[[autodoc]] shop\n'
      }
    ],
    [
      'a variable that starts with underscores',
      {
        'README.md': tableOf('__DB_LOCK_FILE'),
        'src/a.js': 'env.__DB_LOCK_FILE\n'
      }
    ],
    [
      "the options of a site generator's directive",
      { 'README.md': `${tableOf()}\n::: shop.cart\n    db_source: false\n` }
    ],
    [
      "the targets in a runner's own manual",
      {
        'pyproject.toml': 'name = "make"\n',
        'CONTRIBUTING.md': '`make all`, `make lint` and `make docs`'
      }
    ],
    [
      'a script of another folder',
      { 'CONTRIBUTING.md': listing('sh', 'cd ../images', './tag.sh') }
    ],
    [
      'targets that a Makefile works out',
      {
        Makefile: 'all:\nlint:\n$(addprefix run-,$(BINS)):\n',
        'CONTRIBUTING.md': '`make all`, `make lint` and `make run-web`'
      }
    ],
    [
      'an anchor with an entity, or a text fragment',
      { 'README.md': '# Tea &amp; cake\n[a](#tea--cake) [b](#:~:text=Tea)\n' }
    ],
    [
      "a plugin's subcommand",
      {
        'README.md': `Install shop-sync.\n\n${listing('sh', 'shop start', 'shop stop', 'shop status', 'shop sync')}`
      }
    ],
    [
      'an input that is declared in JSON',
      {
        'tf/net/more.tf.json': '{ "variable": { "zone": {} } }\n',
        'README.md': listing(
          'hcl',
          'module "a" {',
          '  source = "./tf/net"',
          '  zone = 2',
          '}'
        )
      }
    ],
    [
      "a package manager's own commands, and a dependency's program",
      {
        'web/package.json': '{ "devDependencies": { "vitest": "catalog:" } }',
        'CONTRIBUTING.md': listing(
          'sh',
          'pnpm build',
          'pnpm test',
          'pnpm vitest',
          'pnpm add github:a/b'
        )
      }
    ],
    ['a plan', { 'docs/plans/a.md': TREE }],
    [
      'what is ignored',
      { 'README.md': '<!-- patina-ignore -->\n[b](gone.md)\n' }
    ]
  ])('says nothing of %s', async (_, files) => {
    expect((await docs(files)).findings).toEqual([])
  })

  it('takes a heading about upgrades for the past only if it is about versions', async () => {
    const under = async (heading: string) =>
      (await docs({ 'README.md': `# ${heading}\n[a](gone.md)\n` })).findings
    expect(await under('Turn off the nightly upgrade of k3s')).toHaveLength(1)
    expect(await under('Notes on upgrading k3s to 1.30')).toEqual([])
  })

  it.each([
    ['an asset that a site may gather', '![a](cli.js)'],
    [
      'chapters that are yet to be written',
      '# One\n[a](#one) [b](#two) [c](#three) [d](#four)'
    ],
    [
      "several settings that may be a plugin's",
      tableOf('DB_SYNC_MODE', 'DB_ASYNC_MODE')
    ],
    ['a file that the reader is to create', 'Create [it](local.js).'],
    ['a page whose links mostly fail', '[a](a.md) [b](b.md) [c](c.md)']
  ])('does not prove %s', async (_, text) => {
    const { findings } = await docs({ 'docs/start.md': text })
    expect(new Set(findings.map(({ certainty }) => certainty))).toEqual(
      new Set(['possible'])
    )
  })

  it.each<[string, Files]>([
    [
      'a name that a dependency may supply',
      {
        'src/all.js': "export * from 'zod'\n",
        'README.md': listing('js', "import { ZodError } from 'shop'")
      }
    ],
    [
      'a variable whose name may be put together',
      {
        'src/a.js': 'env[`DB_${key}`]\n',
        'README.md': tableOf('DB_TIME_LIMIT')
      }
    ]
  ])('only suspects %s', async (_, files) => {
    expect((await docs(files)).findings).toMatchObject([
      { certainty: 'possible' }
    ])
  })

  it('checks links in every format, and the README of a package with any name', async () => {
    const { findings } = await docs({
      'docs/a.adoc': 'See link:one.adoc[it].\n',
      'docs/a.rst': '.. image:: two.png\n',
      'packages/history/index.js': 'export const past = 1\n',
      'packages/history/README.md': '[a](three.md)\n'
    })
    expect(findings.map(({ name }) => name)).toEqual([
      'docs/one.adoc',
      'docs/two.png',
      'packages/history/three.md'
    ])
  })

  it('takes a current folder with an old-sounding name for the present', async () => {
    const files = Object.fromEntries(
      ['blog-engine', 'legacy-api', 'old-docs'].map((folder) => [
        `${folder}/README.md`,
        '[a](gone.md)\n'
      ])
    )
    expect((await docs(files)).findings.map(({ path }) => path)).toEqual([
      'blog-engine/README.md',
      'legacy-api/README.md'
    ])
  })
})

it('proves a lone script that history shows was removed', async () => {
  const { repository } = await docs({
    'package.json': JSON.stringify({ scripts: { build: 'a', install: 'b' } }),
    'README.md': '`pnpm install`, `pnpm build` and `pnpm vite`\n'
  })
  const removedIn = repository.commit('Rename', {
    'package.json': JSON.stringify({ scripts: { prebuild: 'a' } })
  })
  const { stdout } = await runCli(['docs', '--format', 'json'], {
    cwd: repository.path
  })
  expect(JSON.parse(stdout).findings).toMatchObject([
    { name: 'build', certainty: 'proven', removedIn }
  ])
})

it('posts what a change makes untrue on the line that did it, and leaves older flaws alone', async () => {
  const readme =
    'Taint `aws_vpc.main`, as [the guide](docs/guide.md#the-openshop-call) says. See [more](gone.md).\n'
  const pull = await pullRequest(
    {
      'tf/net/main.tf': 'variable "cidr" {}\n',
      'docs/guide.md': '# Opening\n'
    },
    { ...PROJECT, 'README.md': readme }
  )
  expect(
    (await pull.review({ model: undefined })).report.findings
  ).toMatchObject([
    {
      path: 'docs/guide.md',
      side: 'LEFT',
      related: [{ path: 'README.md', line: 1 }]
    },
    { path: 'tf/net/main.tf', side: 'LEFT', startLine: 2 }
  ])
})

it('verifies with a model: both quotes are checked, answers are kept, and the patch applies', async () => {
  const gateway = await startGateway()
  const claim = (doc: string, code: string) => ({
    doc: { path: 'a doc.md', line: 3, quote: doc },
    code: { path: 'src/index.js', line: 1, quote: code },
    explanation: 'It is 3.',
    correction: 'defaults to 3'
  })
  gateway.onChat(({ user }) => ({
    contradictions: user.includes('defaults to 5')
      ? [claim('defaults to 5', 'retries = 3'), claim('# Use', 'retries = 9')]
      : []
  }))
  const args = [
    '--verify',
    '--model',
    'm',
    '--base-url',
    gateway.url,
    '--patch',
    '.git/fix.patch'
  ]
  const { repository, contradictions, coverage } = await docs(
    { 'a doc.md': '# Use\r\n\r\n`retries` defaults to 5.' },
    ...args
  )
  expect(
    gateway.chats.find(({ user }) => user.includes('defaults to 5')).user
  ).toContain('export const retries = 3')
  expect(contradictions).toMatchObject([
    { doc: { line: 3 }, code: { line: 1 } }
  ])
  expect(coverage).toMatchObject({ status: 'complete', dropped: 1 })
  expect(repository.git('status', '--porcelain')).toBe('')

  const again = await runCli(['docs', ...args, '--max-calls', '0'], {
    cwd: repository.path
  })
  expect(again.stdout).toContain('It read 2 of 2 sections')
  const starved = await runCli(
    ['docs', ...args.slice(0, -2), '--no-cache', '--max-calls', '0'],
    { cwd: repository.path }
  )
  expect(starved.stdout).toMatch(/Not read: 2 sections[^]*max-calls/)
  repository.git('apply', '.git/fix.patch')
  expect(readFileSync(join(repository.path, 'a doc.md'), 'utf8')).toBe(
    '# Use\r\n\r\n`retries` defaults to 3.'
  )
})

it.each([
  [
    'a link in an indented note',
    lines('!!! tip', '', '    See [a](docs/gone.md).'),
    'docs/gone.md'
  ],
  [
    'an input after an elision',
    listing(
      'hcl',
      'module "a" {',
      '  b = {',
      '    ...',
      '  }',
      '  ...',
      '}',
      'module "net" {',
      '  source = "./tf/net"',
      '  range = 1',
      '}'
    ),
    'range'
  ],
  [
    'a folder that a command names',
    listing('sh', 'cd tf/old', 'cd tf/net', 'cd tf/theirs'),
    'tf/old'
  ],
  [
    'a key that a module once read',
    'Set `keep_logs = true` or `never_read = 1`.\n',
    'keep_logs'
  ]
])('reports %s', async (_, text, name) => {
  const repository = new Repository()
  repository.commit('Start', {
    ...PROJECT,
    'tf/old/main.tf': 'locals { a = lookup(var.b, "keep_logs") }\n'
  })
  repository.commit('Retire', { 'tf/old': null })
  repository.commit('Write', { 'README.md': text })
  const { stdout } = await runCli(['docs', '--format', 'json'], {
    cwd: repository.path
  })
  const proven = JSON.parse(stdout).findings.filter(
    ({ certainty }) => certainty === 'proven'
  )
  expect(proven.map((one) => one.name)).toEqual([name])
})

it('takes neither a nested key for an input, nor a link from the top of a site for a broken one', async () => {
  const { findings } = await docs({
    'README.md': listing(
      'hcl',
      'module "net" {',
      '  source = "./tf/net"',
      '  cidr = <YOUR RANGE>',
      '  cidr = [{',
      '    name = "a"',
      '    zone = "b"',
      '    size = 2',
      '  }]',
      '}'
    ),
    'site/docs/start/install.md': '# Install\n',
    'site/docs/more/rare.md': 'See [how](start/install.md).\n'
  })
  expect(findings).toEqual([])
})

it('reads a guide for contributors, but no list of them', async () => {
  const link = '[a](gone.md)\n'
  const { findings } = await docs({
    'docs/contributors/start.md': link,
    'CONTRIBUTORS.md': link
  })
  expect(findings).toMatchObject([{ path: 'docs/contributors/start.md' }])
})

it('spares a member that an example adds by name', async () => {
  const { findings } = await docs({
    'src/shop.js': 'export class Shop {\n  add(name) {}\n}\n',
    'README.md': listing(
      'js',
      "import { Shop } from 'shop'",
      'const shop = new Shop()',
      "shop.add('tillCount')",
      'shop.tillCount()',
      'shop.safeCount()'
    )
  })
  expect(findings.map(({ name }) => name)).toEqual(['safeCount'])
})
