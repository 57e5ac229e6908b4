import { expect, it, onTestFinished, vi } from 'vitest'
import { connect } from './setup.js'

// In a file of its own: undici must start its clock under the fake timers.
it('waits for an answer that takes more than five minutes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const { server, ask } = await connect()
  server.onChat(async () => {
    if (server.chats.length === 1) await vi.advanceTimersByTimeAsync(400_000)
    return { attempt: server.chats.length }
  })

  expect(await ask()).toEqual({ attempt: 1 })
})
