import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { Octokit } from '@octokit/rest'
import { describe, expect, it } from 'vitest'
import { startGitHub } from '../../__fixtures__/github/server.js'
import { READ_ONLY } from '../../__fixtures__/github/state.js'
import { cleanEnv, Repository } from '../../__fixtures__/repository.js'

// The other suites lean on the double's refusals, so these pin them down.

const lines = (edit: Record<number, string> = {}) =>
  Array.from({ length: 40 }, (_, i) => `${edit[i + 1] ?? i + 1}\n`).join('')

async function setUp(options = {}) {
  const repository = new Repository()
  repository.commit('Start', { 'a.txt': lines(), 'b.txt': 'b\n' })
  repository.branch('feature')
  repository.commit('Edit', { 'a.txt': lines({ 10: 'ten', 30: 'thirty' }) })
  const github = await startGitHub(repository, options)
  const pull = github.openPull({ head: 'feature' })
  const { owner, repo, token, apiUrl } = github.connection
  const quiet = { debug() {}, info() {}, warn() {}, error() {} }
  const octokit = new Octokit({ auth: token, baseUrl: apiUrl, log: quiet })
  const review = (...anchors: object[]) =>
    octokit.pulls.createReview({
      ...{ owner, repo, pull_number: 1, event: 'COMMENT', body: 'Review' },
      comments: anchors.map((at) => ({ path: 'a.txt', body: 'Note', ...at }))
    })
  return { repository, github, pull, octokit, review, at: { owner, repo } }
}

describe('the GitHub double', () => {
  it('takes comments on hunk lines only, and a review whole or not at all', async () => {
    const { pull, review } = await setUp()
    for (const anchor of [
      { line: 14 },
      { line: 6, side: 'LEFT' },
      { path: 'b.txt', line: 1 },
      { start_line: 10, start_side: 'RIGHT', line: 30 },
      { start_line: 10, start_side: 'RIGHT', line: 10 },
      { line: 10, subject_type: 'line' },
      { line: 10, body: 'é'.repeat(40_000) }
    ]) {
      await expect(review({ line: 10 }, anchor)).rejects.toMatchObject({
        status: 422
      })
    }
    expect(pull.reviews).toEqual([])
    await review({ start_line: 7, start_side: 'RIGHT', line: 13 })
    expect(pull.comments).toHaveLength(1)
  })

  it('follows threads across a push, on the real GraphQL schema', async () => {
    const { repository, pull, octokit, review } = await setUp({
      enterprise: true
    })
    await review({ line: 10 }, { line: 30 })
    repository.commit('More', { 'a.txt': `0\n${lines({ 10: 'ten' })}` })
    pull.push()
    const threads = (fields: string) =>
      octokit.graphql(
        `{ repository(owner: "example", name: "project") { pullRequest(number: 1) {
          reviewThreads(first: 9) { nodes { ${fields} } } } } }`
      )
    expect(await threads('line isOutdated')).toHaveProperty(
      'repository.pullRequest.reviewThreads.nodes',
      [
        { line: 11, isOutdated: false },
        { line: null, isOutdated: true }
      ]
    )
    await expect(threads('invented')).rejects.toThrow('Cannot query field')
    await expect(
      octokit.graphql(
        'mutation { resolveReviewThread(input: { threadId: "x" }) { thread { id } } }'
      )
    ).rejects.toMatchObject({ errors: [{ type: 'FORBIDDEN' }] })
  })

  it('pages lists, and can lose an answer after acting on the request', async () => {
    const { github, pull, octokit, review, at } = await setUp()
    for (let i = 0; i < 65; i++) pull.comment('maintainer', `Comment ${i}`)
    const all = await octokit.paginate(octokit.issues.listComments, {
      ...at,
      issue_number: 1
    })
    expect(all).toHaveLength(65)
    expect(github.requests.at(-1)?.path).toMatch(/^\/repositories\/1\//)
    github.fail('pulls/create-review', { status: 502, afterEffect: true })
    await expect(review()).rejects.toMatchObject({ status: 502 })
    expect(pull.reviews).toHaveLength(1)
  })

  it('holds check runs to the schema and to the permissions', async () => {
    const { github, pull, octokit, at } = await setUp()
    const annotation = {
      ...{ path: 'a.txt', start_line: 1, end_line: 1, message: 'Note' },
      annotation_level: 'notice' as const
    }
    const check = (count: number) =>
      octokit.checks.create({
        ...{ ...at, name: 'Check', head_sha: pull.headSha },
        conclusion: 'success',
        output: {
          ...{ title: 'Title', summary: 'Summary' },
          annotations: Array(count).fill(annotation)
        }
      })
    await expect(check(51)).rejects.toMatchObject({ status: 422 })
    await check(50)
    expect(github.checkRuns).toMatchObject([{ status: 'completed' }])
    github.permissions = READ_ONLY
    await expect(check(1)).rejects.toMatchObject({ status: 403 })
  })

  it('serves git to exactly one valid Authorization header', async () => {
    const { github, pull } = await setUp()
    const header = `http.extraHeader=Authorization: basic ${btoa(`x:${github.token}`)}`
    const list = (...config: string[]) =>
      promisify(execFile)('git', [...config, 'ls-remote', github.htmlUrl], {
        env: { ...cleanEnv, GIT_TERMINAL_PROMPT: '0' }
      })
    expect((await list('-c', header)).stdout).toContain(
      `${pull.headSha}\trefs/pull/1/head`
    )
    await expect(list()).rejects.toThrow('could not read Username')
    await expect(list('-c', header, '-c', header)).rejects.toThrow('400')
  })
})
