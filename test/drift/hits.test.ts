import { describe, expect, it } from 'vitest'
import { findDrift, findDriftIn } from '../../src/drift/drift.js'
import {
  catalogOf,
  driftAfter,
  fenced,
  history,
  lines,
  verdicts
} from './scenario.js'

const manifest = { 'package.json': '{ "name": "vault" }\n' }
const python = (...members: string[]) =>
  lines('class Safe:', '    size = 1', ...members.map((line) => `    ${line}`))

describe('proven drift', () => {
  it('names the commit that removed the declaration, not one that dropped a comment', async () => {
    const { repository, commits } = history(
      {
        'a.ts': 'export function openVault() {}\n',
        'b.ts': '// see openVault\nlet b\n',
        'AGENTS.md': '\nCall `openVault()`.\n'
      },
      { 'a.ts': 'export const other = 1\n' },
      { 'b.ts': 'let b\n' }
    )
    expect(await findDrift(await catalogOf(repository))).toEqual([
      {
        problem: 'was removed',
        path: 'AGENTS.md',
        line: 2,
        name: 'openVault',
        kind: 'symbol',
        certainty: 'proven',
        removedIn: commits[1],
        replacement: null,
        declaredAt: { path: 'a.ts', line: 1 }
      }
    ])
  })

  it('takes a long method name to single out its owner, but not a short one', async () => {
    const drift = await driftAfter(
      {
        'safe.py': python(
          'def seal_outer_door(self): pass',
          'def seal_door(self): pass'
        ),
        'guide.md': fenced('python', 'box.seal_outer_door()', 'box.seal_door()')
      },
      { 'safe.py': python() }
    )
    expect(verdicts(drift)).toEqual([
      'possible seal_door',
      'proven seal_outer_door'
    ])
  })

  it('does not blame a later edit of the declaration on a branch that was overruled', async () => {
    const { repository, commits } = history(
      { 'a.py': 'def open_vault(): pass\n', 'README.md': '`open_vault`\n' },
      { 'a.py': 'size = 1\n' }
    )
    repository.git('checkout', '-b', 'stable', commits[0])
    repository.commit('Type it', { 'a.py': 'def open_vault() -> None: pass\n' })
    repository.git('checkout', '-')
    repository.git('merge', '--strategy=ours', '--no-edit', 'stable')
    expect(await findDrift(await catalogOf(repository))).toMatchObject([
      { name: 'open_vault', removedIn: commits[1] }
    ])
  })

  it('finds a symbol by its namespace', async () => {
    const drift = await driftAfter(
      {
        'lock.hpp': 'namespace Bank {\nstruct Lock {};\n}\n',
        'guide.md': 'Derive from `Bank::Lock`.\n'
      },
      { 'lock.hpp': 'namespace Bank {}\n' }
    )
    expect(verdicts(drift)).toEqual(['proven Lock'])
  })

  it('sees past comments, docstrings and tests that still have the name', async () => {
    const drift = await driftAfter(
      {
        'a.py': 'def open_vault():\n    pass\n',
        'tests/test_a.py': 'open_vault()\n',
        'README.md': '`open_vault`\n'
      },
      {
        'a.py': lines(
          '"""',
          'Like open_vault.',
          '"""',
          'size = 1  # as open_vault had it'
        )
      }
    )
    expect(verdicts(drift)).toEqual(['proven open_vault'])
  })

  it('finds a member whose word lives on, when the doc gives its owner', async () => {
    const drift = await driftAfter(
      {
        'safe.py': python('def seal(self): pass', 'def weight(self): pass'),
        'other.py': lines('class Letter:', '    def seal(self, weight): pass'),
        'api.md': lines(
          '## `Safe`',
          '- `.weight`',
          '- `.size`',
          '## `Letter`',
          '- `.seal()`'
        ),
        'guide.md': fenced('python', 'box = Safe()', 'box.seal()')
      },
      { 'safe.py': python() }
    )
    expect(drift).toMatchObject([
      { path: 'api.md', line: 2, name: 'weight', certainty: 'proven' },
      { path: 'guide.md', line: 3, name: 'seal', certainty: 'proven' }
    ])
  })

  it('finds a keyword argument that its callee lost', async () => {
    const drift = await driftAfter(
      {
        'safe.py': python('def __init__(self, depth=1): pass'),
        'other.py': 'depth = 3\n',
        'README.md': fenced('python', 'Safe(depth=2)')
      },
      { 'safe.py': python('def __init__(self): pass') }
    )
    expect(drift).toMatchObject([
      { name: 'depth', kind: 'option', certainty: 'proven' }
    ])
  })

  it('finds a flag whose word lives on', async () => {
    const cli = (flag: string) =>
      lines(`program.option('${flag}', 'Go on')`, 'export const force = true')
    const drift = await driftAfter(
      {
        ...manifest,
        'cli.js': cli('--force'),
        'README.md': fenced('sh', 'vault open --force', 'git push --force')
      },
      { 'cli.js': cli('--yes') }
    )
    expect(drift).toMatchObject([
      {
        line: 2,
        name: '--force',
        kind: 'flag',
        certainty: 'proven',
        replacement: '--yes'
      }
    ])
  })

  it('finds files and folders, in spans, relative links and links to the default branch', async () => {
    const drift = await driftAfter(
      {
        ...manifest,
        'scripts/seed-data': 'echo seeding\n',
        'examples/bank/main.js': 'let bank\n',
        'lib/hinge.js': 'let hinge\n',
        'docs/guide.md': lines(
          'Run `scripts/seed-data`.',
          'See [the bank](../examples/bank/).',
          'Read [this](https://github.com/acme/vault/blob/main/lib/hinge.js#L1).'
        )
      },
      {
        scripts: null,
        examples: null,
        lib: null,
        'tools/seed-data': 'echo seeding\n'
      }
    )
    expect(drift).toMatchObject([
      {
        name: 'scripts/seed-data',
        kind: 'path',
        certainty: 'proven',
        replacement: 'tools/seed-data'
      },
      { name: 'examples/bank', certainty: 'proven', replacement: null },
      { name: 'lib/hinge.js', certainty: 'proven' }
    ])
  })

  it('holds for a reference that was reworded and moved after the removal', async () => {
    const drift = await driftAfter(
      {
        'a.py': 'def open_vault(): pass\n',
        'README.rst': 'Call :func:`open_vault`.\n'
      },
      { 'a.py': 'size = 1\n' },
      {
        'README.rst': 'See the guide.\n',
        'docs/guide.rst': 'To begin, use :func:`open_vault`.\n'
      }
    )
    expect(drift).toMatchObject([
      { path: 'docs/guide.rst', certainty: 'proven' }
    ])
  })

  it('takes the successor from a deprecation notice', async () => {
    const current = 'export function unlock(key: string) {}\n'
    const drift = await driftAfter(
      {
        'a.ts': `${current}/** @deprecated Use unlock. */\nexport function openVault() {}\n`,
        'README.md': '`openVault`\n'
      },
      { 'a.ts': current }
    )
    expect(drift).toMatchObject([{ name: 'openVault', replacement: 'unlock' }])
  })
})

it('calls drift possible when it is private, a string, of unknown owner, hedged or written later', async () => {
  const drift = await driftAfter(
    {
      'a.ts': lines(
        'function checkHinge() {}',
        "emit('doorOpened')",
        'export class Safe { sealDoor() {} }',
        'export function oilLock() {}',
        'export function spinDial() {}'
      ),
      'README.md': lines(
        '`checkHinge`, `doorOpened` and `thing.sealDoor()`.',
        '# More',
        '`oilLock` is deprecated.'
      )
    },
    { 'a.ts': 'export class Safe {}\n' },
    { 'new.md': '`spinDial`\n' }
  )
  expect(verdicts(drift)).toEqual(
    ['checkHinge', 'doorOpened', 'oilLock', 'sealDoor', 'spinDial'].map(
      (name) => `possible ${name}`
    )
  )
})

it('reads only the docs that it is asked for, or text that it is given', async () => {
  const { repository } = history(
    {
      'a.ts': 'export function openVault() {}\n',
      'one.md': '`openVault`\n',
      'two.md': '`openVault`\n'
    },
    { 'a.ts': 'export {}\n' }
  )
  const catalog = await catalogOf(repository)
  expect(
    await findDrift(catalog, ['two.md', 'a.ts', 'absent.md'])
  ).toMatchObject([{ path: 'two.md' }])
  expect(
    await findDriftIn(catalog, [
      { path: 'rules.yml', text: 'Prefer `openVault`.' }
    ])
  ).toMatchObject([{ path: 'rules.yml', name: 'openVault' }])
})

it('finds a method that moved, unchanged, to another class of its file', async () => {
  const method = '    def apply_coupon(self, code):\n        pass\n'
  const classes = (cart: string, checkout: string) => ({
    'shop.py': `class Cart:\n    size = 0\n${cart}\nclass Checkout:\n    due = 0\n${checkout}`
  })
  const drift = await driftAfter(
    { ...classes(method, ''), 'README.md': 'Call `Cart.apply_coupon()`.\n' },
    classes('', method)
  )
  expect(verdicts(drift)).toEqual(['proven apply_coupon'])
})

it('does not take an old translation for a use of a name', async () => {
  const drift = await driftAfter(
    {
      'a.ts': 'export function openVault() {}\n',
      'po/de.po': 'msgid "openVault failed"\n',
      'README.md': 'Call `openVault`.\n'
    },
    { 'a.ts': 'export const done = 1\n' }
  )
  expect(verdicts(drift)).toEqual(['proven openVault'])
})

it("knows the project's own Go package by its import path", async () => {
  const example = 'import "example.test/bank/vault"\n\nv := vault.OpenVault()'
  const drift = await driftAfter(
    {
      'go.mod': 'module example.test/bank/vault\n',
      'open.go': 'package vault\n\nfunc OpenVault() {}\n',
      'README.md': `\`\`\`go\n${example}\n\`\`\`\n`
    },
    { 'open.go': 'package vault\n' }
  )
  expect(drift).toMatchObject([
    { name: 'OpenVault', certainty: 'proven', removedIn: expect.any(String) }
  ])
})
