import { describe, expect, it } from 'vitest'
import { identifyPeople, isBot } from '../../src/history/commits/authors.js'
import { readMessage } from '../../src/history/commits/messages.js'
import { taskIdsIn } from '../../src/history/commits/task-ids.js'

const intentOf = (message: string, isMerge = false) =>
  readMessage(message, isMerge).intent

describe('fixes', () => {
  it.each([
    'fix: accept a tab in headers',
    'fix(parser)!: reject empty input',
    'FIX: trim trailing whitespace from pasted text',
    'hotfix: restore the session cookie',
    'Fix crash on exit',
    'Fix crash in the docs builder',
    'Fixed the redirect, and added tests',
    'Fix the redirect and add a test',
    'Fix rounding with tests',
    'router: fix matching of nested paths',
    '[cli] Fix exit code',
    'ABC-12: fix total for refunds',
    'Tab flicker fix (#14)',
    'Bug in the scheduler skips a job',
    'Revert "Cache templates"',
    'Prevent a deadlock on close',
    'Correctly encode aware dates',
    'Fix #492',
    'fix: crash in migration 1.2 -> 1.3',
    'fix: double charge when the test mode is on',
    'fix: bump retry counter only once',
    'fix: refresh token before charge (v1.2.3 regression)',
    'fix: update the total when a coupon is removed',
    'fix: rework locking to end a deadlock',
    'Simplify the table to fix #25',
    'Keep the port on redirects. Fixes #7',
    'Keep the port on redirects\n\nFixes #7'
  ])('counts %j', (message) => {
    expect(intentOf(message)).toBe('fix')
  })

  it.each([
    'fix: typo',
    'fix(container): update image ghcr.io/acme/shop ( 1.2.3 ➔ 1.2.4 )',
    'fix(helm): update chart postgres to v15.1.2',
    'fix(deps): update module example.test/router',
    'fix: bump the parser',
    'fix(container): ghcr.io/acme/shop 1.2.3 → 1.2.4',
    'fix: Update pillow from 10.1.0 to 10.2.0',
    'fix(docs): describe the flag',
    'fix(ci): pin the runner',
    'fix: lint errors',
    'docs: fix the install command',
    'chore: fix the release script',
    'feat: fix columns in place',
    'Fix typo in error message',
    'Fix broken CI',
    'Fix the build',
    'Fix formatting',
    'Fix a flaky test',
    'Fix a race in the unit tests',
    'Fixed the login example',
    'Style fixes',
    'fix: Refactor the constructor',
    'fix(refactor): prefix imports',
    'Simplify the entry point\n\nFixes #3',
    'Revert "docs: add a guide"',
    'Add a prefix option',
    'Add fixtures',
    'Add debug logging',
    'Use a fixed-size buffer',
    'Add a bug report template',
    'Add a regression test',
    'Add dark mode\n\nFixes #3',
    'Handle gzip responses',
    ''
  ])('does not count %j', (message) => {
    expect(intentOf(message)).not.toBe('fix')
  })

  it.each([
    ["Merge branch 'fix/timeout'", 'fix'],
    ['Merge pull request #5 from contributor/bugfix-timeout', 'fix'],
    ["Merge remote-tracking branch 'origin/hotfix/login' into main", 'fix'],
    ['Merge pull request #5 from contributor/fix-typo', 'unstated'],
    ["Merge branch 'main' into fix/timeout", 'unstated'],
    ["Merge branch 'prefix-option'", 'unstated']
  ])('reads the branch of %j', (subject, intent) => {
    expect(intentOf(subject, true)).toBe(intent)
  })
})

describe('task ids', () => {
  it('finds tickets and issues, once each', () => {
    expect(
      taskIdsIn('ABC-123: sum (#12)\n\nAB#7, feature/P2X-9-sum, #12.')
    ).toEqual(['ABC-123', '#12', 'AB#7', 'P2X-9'])
  })

  it.each([
    'UTF-8, SHA-256, ISO-8859-1, RFC-7230 and CVE-2024-1234',
    'color #fff, #000000 and #1a2b3c',
    '&#39; and https://example.test/#12',
    'other/project#12',
    'SDK-1.2 and abc-123'
  ])('finds none in %j', (text) => {
    expect(taskIdsIn(text)).toEqual([])
  })
})

describe('authors', () => {
  it.each([
    ['a', 'A@example.test', 'Author A'],
    ['b', 'old@example.test', 'Author B'],
    ['Laptop', 'shared@example.test', 'Author C'],
    ['desktop', 'shared@example.test', 'Everyone'],
    ['d', 'd@example.test', 'd'],
    ['e', 'e@example.test', 'e']
  ])('maps %s <%s> to %s', (name, email, proper) => {
    const authorName = identifyPeople(
      [],
      [
        '# Author E <e@example.test>',
        'Author A <a@example.test> # a comment',
        'Author B <b@example.test> <old@example.test>',
        'Author C <c@example.test> laptop <shared@example.test>',
        'Everyone <shared@example.test>',
        '<new@example.test> <d@example.test>'
      ].join('\r\n')
    )
    expect(authorName(name, email)).toBe(proper)
  })

  it("gives one address one name, unless it is nobody's own", () => {
    const signatures = [
      ['Ann Lee', 'ann@example.test'],
      ['Ann Lee', 'ANN@example.test'],
      ['alee', 'ann@example.test'],
      ['alee', 'ann@laptop.test'],
      ['Bo', 'noreply@example.test'],
      ['Cy', 'noreply@example.test']
    ].map(([name, email]) => ({ name, email }))
    const nameOf = identifyPeople(signatures, '')
    expect(signatures.map(({ name, email }) => nameOf(name, email))).toEqual([
      ...Array(4).fill('Ann Lee'),
      'Bo',
      'Cy'
    ])
  })

  it.each([
    ['dependabot[bot]', 'x@example.test', true],
    ['Renovate Bot', 'x@example.test', true],
    ['GitHub Action', 'x@example.test', true],
    ['Releases', 'release-bot@example.test', true],
    ['Abbot', 'abbot@example.test', false],
    ['Author A', 'robotics@example.test', false]
  ])('tells whether %s <%s> is a bot', (name, email, expected) => {
    expect(isBot(name, email)).toBe(expected)
  })
})
