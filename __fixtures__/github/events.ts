import type { Comment, Pull, ReviewComment } from './pull.js'
import {
  issueCommentJson,
  pullJson,
  repositoryJson,
  reviewCommentJson,
  userJson
} from './resources.js'
import type { GitHub } from './state.js'

/** What starts a run: the webhook, and the ref and commit that the runner is given. */
export interface WorkflowEvent {
  name: string
  payload: Record<string, unknown>
  ref: string
  sha: string
  actor: string
}

/** An event that runs on the tip of the default branch. */
export function repositoryEvent(
  github: GitHub,
  name: string,
  payload: object = {},
  actor = 'maintainer'
): WorkflowEvent {
  const ref = `refs/heads/${github.defaultBranch}`
  return {
    name,
    ref,
    actor,
    sha: github.repository.git('rev-parse', ref),
    payload: {
      ...payload,
      repository: repositoryJson(github),
      sender: userJson(actor)
    }
  }
}

function onTestMerge(pull: Pull, event: WorkflowEvent): WorkflowEvent {
  if (!pull.mergeSha) throw new Error('A conflict starts no run.')
  return { ...event, ref: `refs/pull/${pull.number}/merge`, sha: pull.mergeSha }
}

export function pullRequestEvent(
  pull: Pull,
  action = 'opened',
  name = 'pull_request'
) {
  const payload = { action, number: pull.number, pull_request: pullJson(pull) }
  const event = repositoryEvent(pull.github, name, payload, pull.author)
  return name === 'pull_request' ? onTestMerge(pull, event) : event
}

export function issueCommentEvent(pull: Pull, comment: Comment) {
  const { number, title, state, user, html_url } = pullJson(pull)
  const payload = {
    action: 'created',
    issue: { number, title, state, user, pull_request: { html_url } },
    comment: issueCommentJson(pull, comment)
  }
  return repositoryEvent(pull.github, 'issue_comment', payload, comment.user)
}

export function reviewCommentEvent(pull: Pull, comment: ReviewComment) {
  const name = 'pull_request_review_comment'
  const payload = {
    action: 'created',
    pull_request: pullJson(pull),
    comment: reviewCommentJson(pull, comment)
  }
  return onTestMerge(
    pull,
    repositoryEvent(pull.github, name, payload, comment.user)
  )
}

export function pushEvent(github: GitHub) {
  const event = repositoryEvent(github, 'push')
  const pushed = { ref: event.ref, after: event.sha, deleted: false }
  return { ...event, payload: { ...event.payload, ...pushed } }
}

export function dispatchEvent(github: GitHub) {
  return repositoryEvent(github, 'workflow_dispatch', { inputs: {} })
}

export function mergeGroupEvent(github: GitHub, sha: string): WorkflowEvent {
  const ref = `refs/heads/gh-readonly-queue/${github.defaultBranch}/pr-1`
  const payload = {
    action: 'checks_requested',
    merge_group: { head_sha: sha, head_ref: ref }
  }
  return { ...repositoryEvent(github, 'merge_group', payload), ref, sha }
}
