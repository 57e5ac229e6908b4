import { expect, it } from 'vitest'
import { runCli } from '../../__fixtures__/cli.js'
import { history, lines } from './scenario.js'

function drifted() {
  const { repository, commits } = history(
    {
      'a.ts': lines(
        'export function openVault() {}',
        'function checkHinge() {}'
      ),
      'README.md': lines('Call `openVault`.', '', 'It runs `checkHinge`.')
    },
    { 'a.ts': lines('export function unlockVault() {}') }
  )
  const docs = (...args: string[]) =>
    runCli(['docs', ...args], { cwd: repository.path })
  return { docs, removedIn: commits[1] }
}

it('prints proven drift, and the rest on request', async () => {
  const { docs, removedIn } = drifted()
  const { code, stdout } = await docs()
  expect(code).toBe(0)
  expect(stdout).toContain(
    `README.md\n  1  openVault  symbol removed in ${removedIn.slice(0, 7)}, now unlockVault`
  )
  expect(stdout).toContain('Possible drift: 1 name in 1 doc')
  expect(stdout).not.toContain('checkHinge')
  expect((await docs('--all')).stdout).toContain('3  checkHinge')
})

it('prints both tiers as JSON', async () => {
  const { docs, removedIn } = drifted()
  const common = { path: 'README.md', kind: 'symbol', removedIn }
  expect(JSON.parse((await docs('--format', 'json')).stdout)).toMatchObject({
    version: 1,
    findings: [
      {
        ...common,
        line: 1,
        name: 'openVault',
        certainty: 'proven',
        replacement: 'unlockVault'
      },
      {
        ...common,
        line: 3,
        name: 'checkHinge',
        certainty: 'possible',
        replacement: null
      }
    ],
    aged: []
  })
})

it('prints proven drift as SARIF', async () => {
  const { stdout } = await drifted().docs('--format', 'sarif')
  expect(JSON.parse(stdout).runs[0].results).toMatchObject([
    {
      ruleId: 'doc-drift/symbol',
      level: 'warning',
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'README.md' },
            region: { startLine: 1 }
          }
        }
      ]
    }
  ])
})

it('says so when a repository has no drift', async () => {
  const { repository } = history({ 'a.ts': 'let a\n' })
  expect(await runCli(['docs'], { cwd: repository.path })).toMatchObject({
    code: 0,
    stdout: 'No proven drift.\n'
  })
})
