import { describe, expect, it } from 'vitest'
import {
  issueCommentEvent,
  mergeGroupEvent
} from '../../__fixtures__/github/events.js'
import { openFaultyPull, OVERWRITE } from './setup.js'

describe('/patina review', () => {
  it('asks the model again, on a draft too, and repeats nothing', async () => {
    const { pull, run, say, check } = await openFaultyPull()
    await run()
    pull.draft = true
    const { chats } = await say('maintainer', '/patina review')
    expect(chats[0].user).toContain(OVERWRITE.quote)
    expect(pull.comments).toHaveLength(1)
    expect(pull.issueComments[1].reactions).toMatchObject([{ content: 'eyes' }])
    expect(check()).toMatchObject({ head_sha: pull.headSha })
  })

  it('does nothing for anyone without write access, as does any other comment', async () => {
    const { github, pull, say, runOn } = await openFaultyPull()
    const event = issueCommentEvent(
      pull,
      pull.comment('maintainer', '/patina review')
    )
    const changed = (fields: object) => ({
      ...event,
      payload: { ...event.payload, ...fields }
    })
    for (const result of [
      await say('contributor', '/patina review'),
      await say('stranger', '/patina review'),
      await say('maintainer', 'Looks good.'),
      await runOn(changed({ action: 'edited' })),
      await runOn(changed({ issue: { number: pull.number } }))
    ]) {
      expect(result).toMatchObject({ code: 0, chats: [] })
    }
    expect(github.writes()).toEqual([])
  })
})

describe('/patina ignore', () => {
  it('lifts the gate at once, with no clone and no model', async () => {
    const { github, pull, run, replyTo, check, summary } =
      await openFaultyPull()
    await run()
    await replyTo(0, 'contributor', '/patina ignore')
    expect(github.checkRuns).toMatchObject([{ conclusion: 'failure' }])

    github.requests.length = 0
    const result = await replyTo(0, 'maintainer', '/patina ignore')
    expect(result).toMatchObject({
      code: 0,
      chats: [],
      outputs: { conclusion: 'success', 'findings-count': '0' }
    })
    expect(github.requests.map((one) => one.operation)).not.toContain('git')
    expect(check()).toMatchObject({ conclusion: 'success', annotations: [] })
    expect(pull.reviews[0].state).toBe('DISMISSED')
    expect(summary()).toMatch(/Dismissed by maintainer[^]*Reviewed 1 file/)
  })

  it('takes the id of a finding that has no thread, even once the summary is gone', async () => {
    const { pull, run, say, check, summary } = await openFaultyPull()
    await run({ 'max-comments': 0 })
    const [command] = summary()?.match(/\/patina ignore \w+/) ?? ['']
    pull.issueComments = []
    await say('maintainer', '/patina ignore 00000000')
    expect(check()?.conclusion).toBe('failure')
    await say('maintainer', command)
    expect(check()?.conclusion).toBe('success')
  })

  it('passes no head that has not been reviewed', async () => {
    const { repository, github, pull, run, replyTo } = await openFaultyPull()
    await run()
    repository.commit('Newer')
    pull.push()
    await replyTo(0, 'maintainer', '/patina ignore')
    expect(github.checkRuns).toHaveLength(1)
  })
})

it("passes a merge group on the group's own commit", async () => {
  const { github, pull, runOn } = await openFaultyPull()
  const group = String(pull.mergeSha)
  await runOn(mergeGroupEvent(github, group), { 'check-name': 'Review' })
  expect(github.checkRuns).toMatchObject([
    { name: 'Review', head_sha: group, conclusion: 'success' }
  ])
})

it('sends and posts nothing in a dry run, and shows the prompt', async () => {
  const { github, pull, run, runOn } = await openFaultyPull()
  const inputs = { 'dry-run': true }
  const command = pull.comment('maintainer', '/patina review')
  for (const result of [
    await run(inputs),
    await runOn(issueCommentEvent(pull, command), inputs)
  ]) {
    expect(result).toMatchObject({ code: 0, chats: [] })
    expect(result.summary).toContain(OVERWRITE.quote)
  }
  expect(github.writes()).toEqual([])
})
