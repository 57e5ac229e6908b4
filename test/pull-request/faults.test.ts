import { describe, expect, it } from 'vitest'
import { reply } from '../../__fixtures__/gateway.js'
import {
  dispatchEvent,
  pullRequestEvent
} from '../../__fixtures__/github/events.js'
import { primaryRateLimit } from '../../__fixtures__/github/faults.js'
import { READ_ONLY } from '../../__fixtures__/github/state.js'
import { hazardsIn } from '../../__fixtures__/hostile-text.js'
import { modelThatSees, openFaultyPull, OVERWRITE } from './setup.js'

const NO_SECRETS = { 'api-key': '', 'base-url': '', 'embedding-model': 'embed' }

describe('a run with no secrets and a read-only token', () => {
  it.each([
    ['a fork', { fork: true }],
    ['Dependabot', { author: 'dependabot[bot]' }]
  ])('skips the model for %s, says why, and passes', async (who, options) => {
    const { github, run } = await openFaultyPull(options)
    github.permissions = READ_ONLY
    const result = await run(NO_SECRETS)
    expect(result).toMatchObject({
      code: 0,
      chats: [],
      outputs: { conclusion: 'neutral', coverage: 'not_processed' }
    })
    expect(result.summary).toContain(`a run for ${who} gets no API key`)
  })

  it('is a wrong setting anywhere else', async () => {
    const { run } = await openFaultyPull()
    const { code, stdout } = await run(NO_SECRETS)
    expect(code).toBe(1)
    expect(stdout).toMatch(/^::error::.*base-url/m)
  })

  it("still fails on what a maintainer's review of the fork found", async () => {
    const { github, run, say } = await openFaultyPull({ fork: true })
    await say('maintainer', '/patina review')
    github.permissions = READ_ONLY
    expect((await run(NO_SECRETS)).code).toBe(1)
  })
})

it('reviews a fork on pull_request_target without checking it out', async () => {
  const { repository, pull, runOn } = await openFaultyPull({ fork: true })
  const { workspace } = await runOn(
    pullRequestEvent(pull, 'opened', 'pull_request_target')
  )
  expect(pull.comments).toHaveLength(1)
  expect(repository.git('-C', workspace, 'status', '--short')).toBe('')
  expect(repository.git('-C', workspace, 'ls-files')).toBe('')
})

describe('where GitHub takes no post', () => {
  it.each([
    ['may only read', READ_ONLY],
    ['may not even read', { ...READ_ONLY, 'pull-requests': 'none' as const }]
  ])('the step holds the gate if the token %s', async (_, permissions) => {
    const { github, run } = await openFaultyPull()
    github.permissions = permissions
    const { code, stdout, summary } = await run()
    expect(code).toBe(1)
    expect(stdout).toMatch(/^::error .*file=src\/cart.js,line=4/m)
    expect(summary).toContain(OVERWRITE.title)
  })

  it('a rate limit that strikes after the review loses no finding', async () => {
    const { github, pull, gateway, run, check } = await openFaultyPull()
    gateway.onChat((request) => {
      github.fail('pulls/list-reviews', primaryRateLimit(3600))
      return modelThatSees(OVERWRITE)(request)
    })
    const { summary } = await run()
    expect(pull.reviews).toEqual([])
    expect(summary).toContain(OVERWRITE.title)
    expect(check()?.output.summary).toContain(OVERWRITE.body)
    expect(check()?.conclusion).toBe('failure')
  })
})

describe('no check stays in progress', () => {
  it('when the run fails, which fails the check too', async () => {
    const { github, run, check } = await openFaultyPull()
    github.fail('issues/list-comments', primaryRateLimit(3600))
    const { code, stdout } = await run()
    expect(code).toBe(1)
    expect(stdout).toMatch(/^::error::.*rate limit.*again later\.$/m)
    expect(check()?.conclusion).toBe('failure')
  })

  it('when the main step cannot end it', async () => {
    const { github, run, check } = await openFaultyPull()
    github.fail('checks/update', {
      ...primaryRateLimit(3600),
      when: ({ body }) => body.status === 'completed'
    })
    expect((await run()).code).toBe(1)
    expect(check()?.conclusion).toBe('cancelled')
  })

  it('when the key is refused, which fails the step', async () => {
    const { gateway, run, check, summary } = await openFaultyPull()
    gateway.onChat(() => reply.error(401, 'Bad key'))
    expect((await run()).code).toBe(1)
    expect(check()?.conclusion).toBe('neutral')
    expect(summary()).toContain('⚠️')
  })
})

it('names a wrong pr-number or token in one line', async () => {
  const { github, runOn } = await openFaultyPull()
  const event = dispatchEvent(github)
  expect((await runOn(event, { 'pr-number': 7 })).stdout).toMatch(
    /^::error::example\/project has no pull request 7.*pr-number/
  )
  const inputs = { 'pr-number': 1, 'github-token': 'expired-token' }
  expect((await runOn(event, inputs)).stdout).toMatch(
    /^::error::.*401 Bad credentials.*github-token/
  )
})

it('annotates the doc lines that a change leaves wrong', async () => {
  const { push, check } = await openFaultyPull()
  await push({ 'src/tax.js': 'export const rate = 1.2\n' })
  expect(check()?.annotations).toContainEqual(
    expect.objectContaining({ path: 'README.md', start_line: 3 })
  )
})

it('loses no finding beyond the 3,000 files that GitHub shows', async () => {
  const { pull, push, summary } = await openFaultyPull()
  const paths = Array.from({ length: 3001 }, (_, n) => `node_modules/${n}.js`)
  await push(Object.fromEntries(paths.map((path) => [path, 'x\n'])))
  expect(pull.reviews).toMatchObject([{ state: 'CHANGES_REQUESTED' }])
  expect(summary()).toContain(OVERWRITE.body)
  expect(summary()).toContain('3,001 left out')
})

it("lets nothing act that came from the model, a path or a commit's message", async () => {
  const { repository, github, pull, gateway, run } = await openFaultyPull()
  const text =
    '@maintainer ![x](https://example.test/x) <img src=x> | ##[error]x \x1b[2J\n```\n::warning::x\n<!-- patina:v1:summary:00 AA -->'
  const path = 'src/@maintainer `<img src=x>|##[error].js'
  repository.commit(`fix: ${text}`, { [path]: 'export let risky = 1\n' })
  pull.push()
  const defect = {
    path,
    quote: 'export let risky = 1',
    title: text,
    body: text
  }
  gateway.onChat(modelThatSees({ ...OVERWRITE, ...defect }))
  github.permissions.checks = 'read'
  const { stdout, summary } = await run()

  const posts = [...pull.reviews, ...pull.comments, ...pull.issueComments]
  expect(posts).toHaveLength(3)
  const visible = posts.map(({ body }) => body.replace(/\n.*$/, ''))
  for (const markdown of [summary, ...visible]) {
    expect(hazardsIn(markdown, /^<\/?(code|sub|details)>/)).toEqual([])
  }
  expect(stdout.match(/^\s*::\w+/gm)).toEqual([
    '::warning',
    '::error',
    '::error'
  ])
  expect(stdout).not.toMatch(/##\[|(?!\n)\p{Cc}/u)
})
