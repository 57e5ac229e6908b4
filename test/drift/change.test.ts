import { expect, it } from 'vitest'
import { driftOfLastStep, lines } from './scenario.js'

const start = {
  'a.ts': lines(
    'export const size = 1',
    'export function openVault(key: string) {}'
  ),
  'README.md': lines('Call `openVault`.', '', 'Then `openVault` again.'),
  'CLAUDE.md': lines('Prefer `openVault`.')
}
const renamed = { 'a.ts': start['a.ts'].replace('openVault', 'unlockVault') }

it('gives one drift a name, on the line that removed it', async () => {
  expect(await driftOfLastStep(start, renamed)).toEqual([
    {
      name: 'openVault',
      kind: 'symbol',
      certainty: 'proven',
      replacement: 'unlockVault',
      cause: 'removed',
      removedIn: null,
      path: 'a.ts',
      side: 'LEFT',
      line: 2,
      mentions: [
        { path: 'CLAUDE.md', line: 1 },
        { path: 'README.md', line: 1 },
        { path: 'README.md', line: 3 }
      ]
    }
  ])
})

it('lists only the docs that the change did not mend', async () => {
  const mended = { ...renamed, 'README.md': 'Call `unlockVault`.\n' }
  expect(await driftOfLastStep(start, mended)).toMatchObject([
    { mentions: [{ path: 'CLAUDE.md' }] }
  ])
  expect(
    await driftOfLastStep(start, { ...mended, 'CLAUDE.md': null })
  ).toEqual([])
})

it('is silent when a declaration only moves', async () => {
  const moved = {
    'a.ts': 'export const size = 1\n',
    'b.ts': 'export const openVault = () => 1\n'
  }
  expect(await driftOfLastStep(start, moved)).toEqual([])
})

it('anchors a removed flag on its registration', async () => {
  const drift = await driftOfLastStep(
    {
      'cli.py': lines('parser = make()', 'parser.add_argument("--dry-run")'),
      'README.md': 'Pass `--dry-run`.\n'
    },
    { 'cli.py': lines('parser = make()') }
  )
  expect(drift).toMatchObject([
    {
      name: '--dry-run',
      kind: 'flag',
      certainty: 'proven',
      path: 'cli.py',
      side: 'LEFT',
      line: 2
    }
  ])
})

it('finds a deleted file, and a folder that moved', async () => {
  const drift = await driftOfLastStep(
    {
      'scripts/seed.sh': 'echo seed\n',
      'scripts/keep.sh': 'true\n',
      'examples/bank/a.js': 'let a\n',
      'README.md': lines('`scripts/seed.sh`', '[A bank](examples/bank)')
    },
    { 'scripts/seed.sh': null, examples: null, 'demos/bank/a.js': 'let a\n' }
  )
  expect(drift).toMatchObject([
    { name: 'scripts/seed.sh', path: 'scripts/seed.sh', side: 'LEFT', line: 1 },
    {
      name: 'examples/bank',
      replacement: 'demos/bank',
      path: 'demos/bank/a.js'
    }
  ])
})

it('finds a doc line that is added with a dead name', async () => {
  const drift = await driftOfLastStep(start, renamed, {
    'docs/new.md': lines('# New', '', 'Use `openVault`.')
  })
  expect(drift).toMatchObject([
    {
      name: 'openVault',
      certainty: 'proven',
      cause: 'documented',
      removedIn: expect.stringMatching(/^[\da-f]{40}$/),
      replacement: 'unlockVault',
      path: 'docs/new.md',
      side: 'RIGHT',
      line: 3,
      mentions: [{ path: 'docs/new.md', line: 3 }]
    }
  ])
})

it('accepts docs for a name that the same change brings back', async () => {
  expect(
    await driftOfLastStep(start, renamed, {
      'a.ts': start['a.ts'],
      'docs/new.md': '`openVault`\n'
    })
  ).toEqual([])
})

it('leaves old drift alone, even on a line that is reworded', async () => {
  const edits = {
    'a.ts': renamed['a.ts'].replace('1', '2'),
    'CLAUDE.md': 'Always prefer `openVault`.\n'
  }
  expect(await driftOfLastStep(start, renamed, edits)).toEqual([])
})
