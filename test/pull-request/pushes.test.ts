import { describe, expect, it } from 'vitest'
import { reply } from '../../__fixtures__/gateway.js'
import { pullRequestEvent } from '../../__fixtures__/github/events.js'
import {
  cart,
  modelThatSees,
  openFaultyPull,
  OVERWRITE,
  ROUNDING,
  tax
} from './setup.js'

const PREAMBLE = "export const CURRENCY = 'EUR'\n\n"

it('says nothing twice in six pushes: open, rerun, shift, rebase, dismiss, fix', async () => {
  const shop = await openFaultyPull()
  const { repository, github, pull, gateway, check, summary } = shop
  github.permissions.contents = 'write'
  const expectNothingRepeated = (conclusion: string) => {
    const own = ({ user }: { user: string }) => user === github.viewer
    expect(pull.comments.filter(own)).toHaveLength(2)
    expect(pull.reviews.filter(own)).toHaveLength(1)
    expect(pull.issueComments).toHaveLength(1)
    expect(check()).toMatchObject({ head_sha: pull.headSha, conclusion })
  }

  const opened = await shop.push({ 'src/tax.js': tax(ROUNDING.quote) })
  expect(opened.code).toBe(0)
  expect(pull.reviews[0].state).toBe('CHANGES_REQUESTED')
  expect(check()?.annotations).toMatchObject([
    { path: 'src/cart.js', start_line: 4, annotation_level: 'failure' },
    { path: 'src/tax.js', start_line: 2, annotation_level: 'failure' }
  ])
  expectNothingRepeated('failure')

  const firstSummary = summary()
  expect((await shop.run()).chats).toEqual([])
  expect(summary()).toBe(firstSummary)
  expectNothingRepeated('failure')

  const reworded = { title: 'Assignment where addition is meant', body: 'Hm.' }
  gateway.onChat(modelThatSees({ ...OVERWRITE, ...reworded }, ROUNDING))
  const shifted = await shop.push({
    'src/cart.js': cart(OVERWRITE.quote, PREAMBLE)
  })
  expect(shifted.chats).not.toEqual([])
  expect(shifted.chats.map(({ user }) => user).join()).not.toContain(
    `+  ${ROUNDING.quote}`
  )
  expect(summary()).toContain('src/cart.js:6')
  expectNothingRepeated('failure')

  repository.git('switch', '--quiet', 'main')
  repository.commit('Add stock', { 'src/stock.js': 'export const left = 1\n' })
  repository.git('rebase', '--quiet', 'main', 'feature')
  expect((await shop.push()).chats).toEqual([])
  expectNothingRepeated('failure')

  const ignored = await shop.replyTo(1, 'maintainer', '/patina ignore By law.')
  expect(ignored.chats).toEqual([])
  expect(check()?.output.title).toBe('1 finding to fix before merging')
  repository.git('commit', '--quiet', '--amend', '--message', 'Reworded')
  expect((await shop.push()).chats).toEqual([])
  expect(summary()).toContain('Dismissed by maintainer')
  expectNothingRepeated('failure')

  await shop.push({
    'src/cart.js': cart('sum += item.price * item.count', PREAMBLE)
  })
  expect(pull.comments[0].resolvedBy).toBe(github.viewer)
  expect(pull.reviews[0].state).toBe('DISMISSED')
  expect(summary()).toMatch(/Dismissed by maintainer[^]*1 finding fixed/)
  expectNothingRepeated('success')
})

describe('an open finding', () => {
  it('keeps the check red when a later answer omits it', async () => {
    const { gateway, run, push, check } = await openFaultyPull()
    await run()
    gateway.onChat(modelThatSees())
    const { chats } = await push({
      'src/cart.js': cart(OVERWRITE.quote, PREAMBLE)
    })
    expect(chats.map(({ shape }) => shape)).toEqual(['review'])
    expect(check()?.conclusion).toBe('failure')
  })

  it('stays open when the call that should judge it fails, until one succeeds', async () => {
    const { gateway, run, push, check } = await openFaultyPull()
    await run()
    gateway.onChat((request) =>
      request.shape === 'verdicts'
        ? reply.error(400, 'Not now')
        : modelThatSees()(request)
    )
    await push({ 'src/cart.js': cart('sum += item.price * item.count') })
    expect(check()?.conclusion).toBe('failure')

    gateway.onChat(modelThatSees())
    await run()
    expect(check()?.conclusion).toBe('success')
  })

  it('is judged again when the code around its lines changes', async () => {
    const { gateway, pull, run, push, check } = await openFaultyPull()
    await run()
    gateway.onChat(modelThatSees())
    await push({ 'src/cart.js': cart(`${OVERWRITE.quote}\n    charge(sum)`) })
    expect(check()?.conclusion).toBe('success')
    expect(pull.comments[0].body).toContain('Fixed')
  })

  it('stops gating at the next run after a thumbs-down, even one given during it', async () => {
    const { github, pull, run, check } = await openFaultyPull()
    await run()
    github.before('pulls/get', () =>
      github.before('pulls/get', () =>
        pull.react('maintainer', pull.comments[0], '-1')
      )
    )
    await run()
    expect(check()?.conclusion).toBe('success')
  })
})

it('raises no fresh nit on code that an earlier review passed', async () => {
  const { gateway, pull, run, push } = await openFaultyPull()
  gateway.onChat(modelThatSees())
  await run()
  gateway.onChat(modelThatSees({ ...OVERWRITE, severity: 'low' }))
  const { chats } = await push({
    'src/cart.js': cart(OVERWRITE.quote, PREAMBLE)
  })
  expect(chats[0].user).toContain(OVERWRITE.quote)
  expect(pull.comments).toEqual([])
})

it('reviews again when the base branch is changed', async () => {
  const { repository, pull, run, runOn } = await openFaultyPull()
  repository.git('branch', 'stacked')
  repository.commit('Round', { 'src/tax.js': tax(ROUNDING.quote) })
  pull.retarget('stacked')
  await run()
  expect(pull.comments).toMatchObject([{ path: 'src/tax.js' }])

  pull.retarget('main')
  await runOn(pullRequestEvent(pull, 'edited'))
  expect(pull.comments).toMatchObject([
    { path: 'src/tax.js' },
    { path: 'src/cart.js' }
  ])
})

describe('a run whose head has been superseded', () => {
  it('does nothing if that is so from the start', async () => {
    const { repository, github, pull, runOn } = await openFaultyPull()
    const event = pullRequestEvent(pull)
    repository.commit('Newer')
    pull.push()
    expect(await runOn(event)).toMatchObject({ code: 0, chats: [] })
    expect(github.writes()).toEqual([])
  })

  it('posts nothing if it happens during the review, and ends its check', async () => {
    const { repository, github, pull, run, check } = await openFaultyPull()
    github.before('pulls/list-reviews', () => {
      repository.commit('Newer')
      pull.push()
    })
    expect((await run()).code).toBe(0)
    expect([...pull.reviews, ...pull.issueComments]).toEqual([])
    expect(check()?.conclusion).toBe('cancelled')
  })
})

it('is not put off by an API that still names the head before the push', async () => {
  const { repository, github, pull, runOn } = await openFaultyPull()
  const before = pull.headSha
  repository.commit('Newer')
  pull.push()
  const event = pullRequestEvent(pull, 'synchronize')
  pull.headSha = before
  github.before('checks/create', () => pull.push())
  await runOn({ ...event, payload: { ...event.payload, before } })
  expect(pull.reviews).toMatchObject([{ commit_id: repository.head() }])
})

describe('a draft', () => {
  it('waits until it is ready', async () => {
    const { github, pull, run, runOn } = await openFaultyPull({ draft: true })
    expect(await run()).toMatchObject({ code: 0, chats: [] })
    expect(github.writes()).toEqual([])
    pull.draft = false
    await runOn(pullRequestEvent(pull, 'ready_for_review'))
    expect(pull.comments).toHaveLength(1)
  })

  it('is reviewed under review-drafts', async () => {
    const { pull, run } = await openFaultyPull({ draft: true })
    await run({ 'review-drafts': true })
    expect(pull.comments).toHaveLength(1)
  })
})
