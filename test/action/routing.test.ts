import { describe, expect, it } from 'vitest'
import { chooseJob } from '../../src/action/routing.js'

const ofPull = { pull_request: { number: 7, base: { sha: 'abc' } } }
const review = (pullRequest: number) => ({ kind: 'review', pullRequest })

describe('choosing the job', () => {
  it.each([
    ['pull_request', ofPull, {}, review(7)],
    ['pull_request_target', ofPull, {}, review(7)],
    ['workflow_dispatch', {}, { prNumber: 3 }, review(3)],
    ['workflow_run', {}, { mode: 'review', prNumber: 3 }, review(3)],
    ['workflow_dispatch', {}, {}, { kind: 'analyze' }],
    ['schedule', {}, { mode: 'analyze' }, { kind: 'analyze' }],
    ['push', {}, {}, { kind: 'index' }],
    ['schedule', {}, {}, { kind: 'index' }],
    ['workflow_dispatch', {}, { mode: 'index' }, { kind: 'index' }],
    ['merge_group', {}, { mode: 'review' }, { kind: 'merge-group' }],
    ['pull_request_review_comment', ofPull, {}, { kind: 'comment' }],
    ['issue_comment', {}, { mode: 'review', prNumber: 3 }, { kind: 'comment' }],
    ['pull_request_review', ofPull, {}, { kind: 'nothing' }],
    ['release', {}, {}, { kind: 'nothing' }]
  ] as const)('%s %j with %j gives %j', (name, payload, given, job) => {
    expect(chooseJob({ name, payload }, given)).toEqual(job)
  })

  it('asks for pr-number when a review has no pull request', () => {
    expect(() =>
      chooseJob({ name: 'push', payload: {} }, { mode: 'review' })
    ).toThrow('Set pr-number')
  })
})
