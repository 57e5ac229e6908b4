import { describe, expect, it } from 'vitest'
import { runAction, type ActionOptions } from '../../__fixtures__/action.js'
import { startCache } from '../../__fixtures__/cache.js'
import { reply } from '../../__fixtures__/gateway.js'
import {
  pullRequestEvent,
  pushEvent,
  type WorkflowEvent
} from '../../__fixtures__/github/events.js'
import { objectToFault, startShop } from '../../__fixtures__/shop.js'

const INDEX = 'patina-index-'
const ANSWERS = 'patina-answers-'

async function setUp() {
  const shop = await startShop()
  const cache = await startCache()
  const run = (event: WorkflowEvent, options: Partial<ActionOptions> = {}) =>
    runAction({
      github: shop.github,
      event,
      cache,
      inputs: shop.models,
      ...options
    })
  return { ...shop, cache, run }
}

describe('the cache', () => {
  it('lets a pull request start from the index of a push, saved before any chat', async () => {
    const { github, pull, gateway, cache, run, takeEmbedded } = await setUp()
    expect((await run(pushEvent(github))).outputs['cache-hit']).toBe('false')
    expect(takeEmbedded().join()).toContain('withTax')
    expect(cache.keys()).toEqual([expect.stringContaining(pull.baseSha)])

    const savedAtChat: number[] = []
    gateway.onChat((request) => {
      savedAtChat.push(cache.keys(INDEX).length)
      return objectToFault(request)
    })
    expect((await run(pullRequestEvent(pull))).outputs['cache-hit']).toBe(
      'true'
    )
    expect(takeEmbedded().join()).not.toContain('withTax')
    expect(savedAtChat[0]).toBe(2)
    expect(cache.keys(INDEX)).toHaveLength(2)
    expect(cache.keys(ANSWERS)).toHaveLength(1)
  })

  it('stores no second index for a run that had little to do', async () => {
    const { github, pull, gateway, cache, run } = await setUp()
    const inputs = { model: 'chat', 'base-url': gateway.url }
    await run(pushEvent(github), { inputs })
    await run(pushEvent(github), { inputs })
    await run(pullRequestEvent(pull), { inputs })
    expect(cache.keys(INDEX)).toHaveLength(1)
  })

  it('keeps answers for a run that cannot record them on the pull request', async () => {
    const { github, pull, gateway, run } = await setUp()
    github.permissions['pull-requests'] = 'read'
    await run(pullRequestEvent(pull))
    const calls = gateway.chats.length
    const rerun = await run(pullRequestEvent(pull))
    expect(rerun.outputs['findings-count']).toBe('1')
    expect(gateway.chats).toHaveLength(calls)
  })

  it('downloads nothing that a kept workspace already holds', async () => {
    const { github, cache, run } = await setUp()
    const { workspace } = await run(pushEvent(github))
    const again = await run(pushEvent(github), { workspace })
    expect(again.outputs['cache-hit']).toBe('true')
    expect(cache.downloads).toBe(0)
    expect(cache.keys()).toHaveLength(1)
  })

  it('uploads in the post step what a failed run had paid for', async () => {
    const { github, gateway, models, cache, run, takeEmbedded } = await setUp()
    const inputs = { ...models, 'embedding-batch-size': 1, concurrency: 1 }
    gateway.onEmbeddings(() =>
      gateway.embeddings.length > 2
        ? reply.error(401, 'Key revoked')
        : undefined
    )
    expect((await run(pushEvent(github), { inputs })).code).toBe(1)
    expect(cache.keys(INDEX)).toHaveLength(1)

    takeEmbedded()
    expect((await run(pushEvent(github), { inputs })).code).toBe(0)
    expect(takeEmbedded()).toHaveLength(2)
  })

  it('resumes a cancelled run, whose check the post step has ended', async () => {
    const { github, pull, gateway, run, takeEmbedded } = await setUp()
    const cancellation = new AbortController()
    gateway.onChat((request) => {
      if (request.shape !== 'verdicts') return objectToFault(request)
      cancellation.abort()
      return reply.hang()
    })
    const event = pullRequestEvent(pull)
    await run(event, { spawn: 'source', signal: cancellation.signal })
    expect(github.checkRuns).toMatchObject([{ conclusion: 'cancelled' }])

    gateway.onChat(objectToFault)
    gateway.chats.length = 0
    takeEmbedded()
    expect((await run(event)).outputs['findings-count']).toBe('1')
    expect(gateway.chats.map(({ shape }) => shape)).toEqual(['verdicts'])
    expect(takeEmbedded().join()).not.toContain('withTax')
  })

  it.each(['read-only', 'down', 'damaged'])(
    'only costs time when it is %s',
    async (fault) => {
      const { github, pull, cache, run } = await setUp()
      await run(pushEvent(github))
      if (fault === 'down') cache.outage = 429
      if (fault === 'damaged')
        cache.entries[0].archive = Buffer.from('no archive')
      const name =
        fault === 'read-only' ? 'pull_request_target' : 'pull_request'
      const { code, outputs } = await run(
        pullRequestEvent(pull, 'opened', name)
      )
      expect(code).toBe(0)
      expect(outputs['cache-hit']).toBe(String(fault === 'read-only'))
      expect(pull.comments).toHaveLength(1)
    }
  )

  it.each([{ cache: false }, { 'dry-run': true }])(
    'uploads nothing under %j',
    async (setting) => {
      const { github, models, cache, run } = await setUp()
      const inputs = { ...models, ...setting }
      expect((await run(pushEvent(github), { inputs })).code).toBe(0)
      expect(cache.entries).toEqual([])
    }
  )
})
