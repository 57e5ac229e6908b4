import { describe, expect, it } from 'vitest'
import type { Files } from '../../__fixtures__/repository.js'
import { findDrift } from '../../src/drift/drift.js'
import { catalogOf, driftAfter, fenced, history, verdicts } from './scenario.js'
import { declared, documented, flagged, removed, safe } from './vault.js'

describe('does not prove', () => {
  it.each<[string, ...Files[]]>([
    [
      'a function that the reader writes',
      { ...declared, 'README.md': fenced('js', 'function openVault() {}') },
      removed
    ],
    [
      "a member of someone else's object",
      { ...declared, 'README.md': '`bank.openVault()`\n' },
      removed
    ],
    [
      'a product that is spelled like a class',
      {
        'a.ts': 'export class WebSocket {}\n',
        'README.md': 'It speaks WebSocket too.\n'
      },
      removed
    ],
    [
      'the output of a session',
      {
        ...declared,
        'README.md': fenced('', '$ vault trace', 'at vault.openVault')
      },
      removed
    ],
    [
      'a page title',
      { 'a.ts': 'export class RequestId {}\n', 'README.md': '# RequestId\n' },
      removed
    ],
    [
      'a heading over a deprecation note',
      { ...declared, 'README.md': '## openVault\n\nThis is deprecated.\n' },
      removed
    ],
    [
      'a package that an internal one was named after',
      {
        'internal/json/json.go': 'package json\nfunc MarshalIndent() {}\n',
        'README.md': fenced('go', 'json.MarshalIndent()')
      },
      { internal: null }
    ],
    [
      'announced output',
      {
        ...declared,
        'README.md': `It prints:\n\n${fenced('', 'vault.openVault')}`
      },
      removed
    ],
    [
      'saved results',
      { ...declared, 'perf/results.txt': 'vault.openVault 3 ms\n' },
      removed
    ],
    [
      'a member that moved to another type, on a variable of unknown type',
      {
        'a.py': safe('class Safe:', 'def seal(self): pass'),
        'README.md': '`safe.seal()`\n'
      },
      {
        'a.py':
          safe('class Safe:') + safe('class WallSafe:', 'def seal(self): pass')
      }
    ],
    [
      'a member of a type that is now composed',
      {
        'a.ts': 'export interface Safe {\n  seal(): void\n}\n',
        'README.md': '`Safe.seal()`\n'
      },
      { 'a.ts': 'export type Safe = { seal(): void } & Record<string, 1>\n' }
    ],
    [
      'a wrapper named after what it wraps',
      {
        'a.py': 'class make_key(bank.make_key):\n    pass\n',
        'README.md': '`make_key`\n'
      },
      { 'a.py': null }
    ],
    [
      'a parameter of a function that the reader writes',
      {
        'a.py': 'def on_open(wait_time=1): pass\n',
        'README.md': fenced('python', 'def on_open(wait_time=1):')
      },
      { 'a.py': 'def on_open(): pass\n' }
    ],
    [
      'a class of a sample project',
      {
        'src/VaultSamples/A.cs': 'public class OrderLine {}\n',
        'README.md': '`OrderLine`\n'
      },
      { src: null }
    ],
    [
      'a positional parameter',
      {
        'a.ts': 'export function showHelp(logLevel) {}\n',
        'README.md': '`showHelp` takes a `logLevel`.\n'
      },
      { 'a.ts': 'export function showHelp(level) {}\n' }
    ],
    [
      'a name that the doc gives to another package',
      {
        ...declared,
        'README.md': 'Use `openVault` from the `bank` package.\n'
      },
      removed
    ],
    [
      "a compiler's message",
      {
        ...declared,
        'README.md': fenced('', 'main.ts:3: bad vault.openVault')
      },
      removed
    ],
    [
      'a plan',
      { ...declared, 'docs/proposals/locks.md': '`openVault`\n' },
      removed
    ],
    [
      'an override of what a dependency provides',
      {
        'a.py': safe('class Safe(bank.Box):', 'def seal_door(self): pass'),
        'README.md': '`Safe.seal_door`\n'
      },
      { 'a.py': safe('class Safe(bank.Box):') }
    ],
    [
      'members that are now made at run time',
      {
        'a.py': safe('class Safe:', 'def seal_door(self): pass'),
        'README.md': '`Safe.seal_door`\n'
      },
      { 'a.py': safe('class Safe:', 'def __getattr__(self, name): pass') }
    ],
    [
      'a member of a type that moved to a dependency',
      {
        'a.py': safe('class Safe:', 'def seal_door(self): pass'),
        'README.md': '`Safe.seal_door`\n'
      },
      { 'a.py': 'from bank import Safe\n' }
    ],
    [
      'what is now re-exported from a dependency',
      documented,
      { 'a.ts': "export * from 'bank'\n" }
    ],
    [
      'a name that is now put together',
      documented,
      {
        'a.ts': 'for (const kind of kinds) api[`open${kind}`] = opener(kind)\n'
      }
    ],
    [
      'a name that newer tests still call',
      documented,
      removed,
      { 'test/a.ts': 'vault.openVault()\n' }
    ],
    [
      'an accessor that is now generated',
      {
        'Safe.java':
          'public class Safe {\n  int size;\n  public int getSize() {}\n}\n',
        'README.md': '`Safe.getSize()`\n'
      },
      { 'Safe.java': '@Model\npublic class Safe {\n  int size;\n}\n' }
    ],
    [
      'a numbered proposal',
      { ...declared, 'vep/vep-012.md': 'Call `openVault`.\n' },
      removed
    ],
    [
      'a page with a status',
      { ...declared, 'keys.md': 'Status: accepted\n\nCall `openVault`.\n' },
      removed
    ],
    [
      'a journal',
      { ...declared, 'JOURNAL.md': 'Added `openVault`.\n' },
      removed
    ],
    [
      'a word in a string',
      {
        ...declared,
        'README.md': fenced('js', 'audit.allow("vault.openVault")')
      },
      removed
    ],
    [
      'a variable of the environment',
      {
        'a.py': 'BANK_API_KEY = read()\n',
        'README.md': fenced('sh', 'BANK_API_KEY=abc ./serve')
      },
      { 'a.py': 'size = 1\n' }
    ],
    [
      'a variable in a callback',
      {
        'a.py': 'def add_lock(lock_kind): pass\n',
        'README.md': fenced('', 'add_lock(() => {', '  var lock_kind = 1', '})')
      },
      { 'a.py': 'def add_lock(): pass\n' }
    ],
    [
      'a member of a class that now extends its namesake',
      {
        'a.py': safe('class Safe:', 'def seal_door(self): pass'),
        'README.md': '`Safe.seal_door`\n'
      },
      { 'a.py': safe('class Safe(bank.Safe):') }
    ],
    [
      'an attribute that subclasses are to set',
      {
        'a.py': safe('class Safe:', 'max_weight = 1'),
        'b.py': "limit = getattr(box, 'max_weight', 0)\n",
        'README.md': '`Safe.max_weight`\n'
      },
      { 'a.py': safe('class Safe:') }
    ],
    [
      'what an offshoot of the project now offers',
      {
        ...declared,
        'lib/keys/cut.ts': 'export class KeyCutter {}\n',
        'docs/keys.md': 'Install vault-keys, and make a `KeyCutter`.\n'
      },
      { lib: null }
    ],
    [
      'a link into a repository named like one of its commands',
      {
        'go.mod': 'module github.com/bank/vault\n',
        'cmd/teller/main.go': 'package main\n',
        'install.sh': 'make\n',
        'README.md':
          '[Install](https://github.com/bank/teller/blob/main/install.sh)\n'
      },
      { 'install.sh': null }
    ],
    [
      'a usual folder in a listing',
      {
        'docs/vault.yml': 'a: 1\n',
        'guide.md': fenced('yaml', 'include: ./docs/vault.yml')
      },
      { docs: null }
    ],
    [
      'what a package that the doc installs is named after',
      {
        ...documented,
        'README.md': 'Run `npm install bank-opener`, then `addOpener`.\n',
        'a.ts': 'export function addOpener() {}\n'
      },
      removed
    ],
    [
      "a handler that shed its module's name",
      {
        'safe.py': '@server.tool()\ndef safe_open_door(): pass\n',
        'README.md': 'Ask for `safe_open_door`.\n'
      },
      { 'safe.py': '@server.tool()\ndef open_door(): pass\n' }
    ],
    [
      'an argument that a decorator may take',
      {
        'a.py': 'def open_vault(as_user): pass\n',
        'b.py': 'def run(as_user): pass\n',
        'README.md': '`open_vault(as_user=1)`\n'
      },
      { 'a.py': '@operation()\ndef open_vault(): pass\n' }
    ],
    [
      'an argument of a later overload',
      {
        'a.py': safe('class Safe:', 'def __init__(self, key_size): pass'),
        'README.md': '`Safe(key_size=1)`\n'
      },
      {
        'a.py': safe(
          'class Safe:',
          '@overload',
          'def __init__(self): ...',
          'def __init__(self, key_size=0): pass'
        )
      }
    ],
    [
      'the lines of a log',
      {
        ...declared,
        'a.ts': 'export class VaultOpener {}\n',
        'README.md': fenced('', 'info: vault.Host[0]', '  by vault.VaultOpener')
      },
      removed
    ],
    [
      'a node of a diagram',
      {
        'a.ts': 'export class VaultOpener {}\n',
        'README.md': fenced('mermaid', 'Start --> VaultOpener(key)')
      },
      removed
    ],
    [
      'a word in a listing of no language, in a span about another, or in angle brackets',
      {
        'a.ts': 'export class VaultOpener {}\n',
        'a.md': fenced('', '12 MB  VaultOpener'),
        'b.md': 'Write `owner?: VaultOpener`.\n',
        'c.md': fenced('js', 'open({ by: <VaultOpener> })')
      },
      removed
    ],
    [
      'a line that was rewritten after the removal',
      documented,
      removed,
      { 'README.md': 'The bank still has `openVault`.\n' }
    ],
    [
      'a post in a numbered folder',
      { ...declared, 'docs/9.blog/hello.md': 'Call `openVault`.\n' },
      removed
    ],
    [
      "a flag of the reader's program",
      {
        'cli.go': 'package main\nvar p = flag.Int("listen-port", 0, "")\n',
        'README.md': fenced('sh', 'go run main.go --listen-port=1')
      },
      { 'cli.go': 'package main\n' }
    ],
    [
      'an argument that became a field',
      {
        'a.py': safe('class Safe:', 'def __init__(self, key_size): pass'),
        'README.md': '`Safe(key_size=1)`\n'
      },
      {
        'a.py': safe(
          'class Safe:',
          'key_size: int',
          'class Door:',
          '    def __init__(self): pass'
        )
      }
    ],
    [
      'a name that the doc calls to replace',
      { ...declared, 'notes.md': 'Replace the local `openVault`.\n' },
      removed
    ],
    [
      'an argument that a catch-all took over',
      {
        'a.py': 'def open_vault(key_size): pass\n',
        'README.md': '`open_vault(key_size=1)`\n'
      },
      { 'a.py': 'def open_vault(**options): pass\n' }
    ],
    [
      'the title of a linked page',
      {
        'a.ts': 'export class VaultLint {}\n',
        'README.md': '- [VaultLint](lint.md)\n',
        'lint.md': '# Linting\n'
      },
      removed
    ],
    [
      'the caption of a listing',
      {
        'lib/vault.js': 'let a\n',
        'README.md': `lib/vault.js\n\n${fenced('js', 'let mine')}`
      },
      { lib: null }
    ],
    [
      'the pages of an older interface',
      {
        ...declared,
        'docs/legacy/open.md': 'Call `openVault`.\n',
        'docs/v1-guide.md': 'Call `openVault`.\n'
      },
      removed
    ],
    [
      'a flag that a parser of any flags now takes',
      flagged,
      { 'cli.js': 'const args = parse()\nif (args.dryRun) stop()\n' }
    ],
    [
      "a path in the reader's project",
      {
        'src/store.js': 'let a\n',
        'docs/guide.md': 'Create `src/store.js`.\n'
      },
      { src: null }
    ]
  ])('%s', async (_, ...steps) => {
    expect(await driftAfter(...steps)).not.toContainEqual(
      expect.objectContaining({ certainty: 'proven' })
    )
  })
})

it.each([
  'Move the opener to its own package',
  'Use the opener library',
  'Slim down\n\nThe opener lives in a separate repository now.'
])('does not prove what a commit handed over: %j', async (message) => {
  const { repository } = history(documented)
  repository.commit(message, removed)
  expect(verdicts(await findDrift(await catalogOf(repository)))).toEqual([
    'possible openVault'
  ])
})

it('follows a doc that moved and was reworded after the name went', async () => {
  const filler = 'A paragraph that stays as it is.\n\n'.repeat(5)
  const drifts = await driftAfter(
    {
      'a.js': 'function formatErrorText() {}\nexport const a = 1\n',
      'errors.md': `${filler}Errors pass through \`formatErrorText\`.\n`
    },
    { 'a.js': 'export const a = 1\n' },
    {
      'errors.md': null,
      'docs/errors.md': `${filler}All errors go through \`formatErrorText\`.\n`
    }
  )
  expect(verdicts(drifts)).toEqual(['possible formatErrorText'])
})
