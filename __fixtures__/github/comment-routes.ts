import { checkBody, found, page, validationFailed } from './http.js'
import type { Comment, Pull } from './pull.js'
import {
  issueCommentJson,
  reactionJson,
  reviewCommentJson
} from './resources.js'
import { byId, created, ok, pullOf, type Call, type Routes } from './route.js'

type Level = 'read' | 'write'

function locate<T extends Comment>(
  { github, params }: Call,
  level: Level,
  listOf: (pull: Pull) => T[]
) {
  github.demand('pull-requests', level)
  const id = Number(params.comment_id)
  const pull = found(
    github.pulls.find((each) => listOf(each).some((item) => item.id === id))
  )
  return { pull, comment: byId(listOf(pull), id) }
}

const issueComment = (call: Call, level: Level) =>
  locate(call, level, (pull) => pull.issueComments)

const reviewComment = (call: Call, level: Level) =>
  locate(call, level, (pull) => pull.comments)

function reply(call: Call, parentId: unknown) {
  const pull = pullOf(call)
  const parent = byId(pull.comments, parentId)
  if (parent.in_reply_to_id) {
    throw validationFailed(
      'in_reply_to',
      'Replies to replies are not supported'
    )
  }
  const comment = pull.reply(call.github.viewer, parent, call.body.body)
  return created(reviewCommentJson(pull, comment))
}

function listReactions({ url }: Call, { reactions }: Comment) {
  const wanted = url.searchParams.get('content')
  const shown = reactions.filter(
    ({ content }) => content === (wanted ?? content)
  )
  return page(url, shown.map(reactionJson))
}

function react(
  { github, body }: Call,
  { pull, comment }: { pull: Pull; comment: Comment }
) {
  const earlier = comment.reactions.find(
    ({ user, content }) => user === github.viewer && content === body.content
  )
  return earlier
    ? ok(reactionJson(earlier))
    : created(reactionJson(pull.react(github.viewer, comment, body.content)))
}

export const commentRoutes: Routes = {
  'issues/list-comments'(call) {
    call.github.demand('pull-requests', 'read')
    const pull = pullOf(call)
    const comments = pull.issueComments.map((c) => issueCommentJson(pull, c))
    return page(call.url, comments)
  },
  'issues/create-comment'(call) {
    call.github.demand('pull-requests', 'write')
    const pull = pullOf(call)
    const comment = pull.comment(call.github.viewer, call.body.body)
    return created(issueCommentJson(pull, comment))
  },
  'issues/update-comment'(call) {
    const { pull, comment } = issueComment(call, 'write')
    comment.body = checkBody(call.body.body)
    return ok(issueCommentJson(pull, comment))
  },
  'pulls/list-review-comments'(call) {
    call.github.demand('pull-requests', 'read')
    const pull = pullOf(call)
    const comments = pull.comments
      .filter(({ review }) => review.state !== 'PENDING')
      .map((comment) => reviewCommentJson(pull, comment))
    return page(call.url, comments)
  },
  'pulls/create-review-comment'(call) {
    const { github, body } = call
    github.demand('pull-requests', 'write')
    if (body.in_reply_to) return reply(call, body.in_reply_to)
    const pull = pullOf(call)
    const comment = pull.commentOnDiff(github.viewer, body as never)
    return created(reviewCommentJson(pull, comment))
  },
  'pulls/create-reply-for-review-comment'(call) {
    call.github.demand('pull-requests', 'write')
    return reply(call, call.params.comment_id)
  },
  'pulls/update-review-comment'(call) {
    const { pull, comment } = reviewComment(call, 'write')
    comment.body = checkBody(call.body.body)
    return ok(reviewCommentJson(pull, comment))
  },
  'reactions/list-for-pull-request-review-comment': (call) =>
    listReactions(call, reviewComment(call, 'read').comment),
  'reactions/create-for-issue-comment': (call) =>
    react(call, issueComment(call, 'write')),
  'reactions/create-for-pull-request-review-comment': (call) =>
    react(call, reviewComment(call, 'write'))
}
