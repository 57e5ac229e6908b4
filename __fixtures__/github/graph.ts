import { GraphQLError } from 'graphql'
import type { Comment, Pull, Review, ReviewComment } from './pull.js'
import { isBot, timeOf } from './resources.js'
import { isVisible } from './review-routes.js'
import type { GitHub } from './state.js'

// The objects behind the GraphQL schema. A function is a field with arguments.

interface Paging {
  first?: number
  last?: number
  after?: string
  before?: string
}

const REACTIONS: Record<string, string> = {
  '+1': 'THUMBS_UP',
  '-1': 'THUMBS_DOWN',
  laugh: 'LAUGH',
  confused: 'CONFUSED',
  heart: 'HEART',
  hooray: 'HOORAY',
  rocket: 'ROCKET',
  eyes: 'EYES'
}

const refusal = (type: string, message: string) =>
  new GraphQLError(message, { extensions: { type } })

function connection<T>(items: T[], paging: Paging, node: (item: T) => object) {
  const { first, last, after, before } = paging
  if ((first ?? last ?? 0) > 100) {
    throw refusal('EXCESSIVE_PAGINATION', 'The limit is 100 records.')
  }
  const [floor, ceiling] = [Number(after ?? 0), Number(before ?? items.length)]
  const start = last ? Math.max(floor, ceiling - last) : floor
  const end = first ? Math.min(ceiling, start + first) : ceiling
  const nodes = () => {
    if (first ?? last) return items.slice(start, end).map(node)
    throw refusal(
      'MISSING_PAGINATION_BOUNDARIES',
      'You must provide a `first` or `last` value.'
    )
  }
  return {
    totalCount: items.length,
    nodes,
    edges: () => nodes().map((each) => ({ node: each })),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: String(start),
      endCursor: String(end)
    }
  }
}

/** As an author, a bot loses the `[bot]` that REST and `viewer` give it. */
const actor = (login: string) => ({
  __typename: isBot(login) ? 'Bot' : 'User',
  login: login.replace('[bot]', '')
})

function written(pull: Pull, comment: Comment, anchor: string) {
  const { id, user, body } = comment
  return {
    body,
    databaseId: id,
    fullDatabaseId: String(id),
    url: `${pull.htmlUrl}#${anchor}${id}`,
    author: actor(user),
    editor: null,
    viewerDidAuthor: user === pull.github.viewer,
    createdAt: timeOf(id),
    updatedAt: timeOf(id),
    reactions: ({ content, ...paging }: Paging & { content?: string }) =>
      connection(
        comment.reactions.filter(
          (each) => !content || REACTIONS[each.content] === content
        ),
        paging,
        (each) => ({
          content: REACTIONS[each.content],
          createdAt: timeOf(each.id),
          user: { login: each.user }
        })
      )
  }
}

function reviewNode(pull: Pull, review: Review) {
  return {
    __typename: 'PullRequestReview',
    id: `PRR_${review.id}`,
    ...written(pull, review, 'pullrequestreview-'),
    state: review.state,
    commit: { oid: review.commit_id }
  }
}

function placement(pull: Pull, comment: ReviewComment) {
  return {
    path: comment.path,
    subjectType: comment.subject_type === 'file' ? 'FILE' : 'LINE',
    line: () => pull.position(comment)?.line,
    startLine: () => pull.position(comment)?.startLine,
    originalLine: comment.line,
    originalStartLine: comment.start_line
  }
}

function reviewCommentNode(pull: Pull, comment: ReviewComment): object {
  const parent = pull.comments.find(({ id }) => id === comment.in_reply_to_id)
  return {
    __typename: 'PullRequestReviewComment',
    id: `PRRC_${comment.id}`,
    ...written(pull, comment, 'discussion_r'),
    ...placement(pull, comment),
    state: comment.review.state === 'PENDING' ? 'PENDING' : 'SUBMITTED',
    outdated: () => pull.position(comment) === null,
    originalCommit: { oid: comment.commit_id },
    pullRequestReview: () => reviewNode(pull, comment.review),
    replyTo: () => parent && reviewCommentNode(pull, parent)
  }
}

function threadsOf(pull: Pull) {
  return pull.comments.filter(
    ({ in_reply_to_id, review }) =>
      !in_reply_to_id && isVisible(pull.github, review)
  )
}

function threadNode(pull: Pull, root: ReviewComment) {
  const { resolvedBy } = root
  const comments = pull.comments.filter(
    ({ id, in_reply_to_id }) => (in_reply_to_id ?? id) === root.id
  )
  return {
    __typename: 'PullRequestReviewThread',
    id: `PRRT_${root.id}`,
    ...placement(pull, root),
    diffSide: root.side,
    startDiffSide: root.start_side,
    isResolved: resolvedBy !== null,
    resolvedBy: resolvedBy && { login: resolvedBy },
    isOutdated: () => pull.position(root) === null,
    viewerCanResolve:
      !resolvedBy && pull.github.permissions.contents === 'write',
    comments: (paging: Paging) =>
      connection(comments, paging, (each) => reviewCommentNode(pull, each))
  }
}

const stateOf = (pull: Pull) =>
  pull.merged ? 'MERGED' : pull.state.toUpperCase()

function pullNode(pull: Pull) {
  const { github, number, title } = pull
  github.demand('pull-requests', 'read')
  return {
    __typename: 'PullRequest',
    id: `PR_${number}`,
    number,
    title,
    body: pull.body ?? '',
    url: pull.htmlUrl,
    state: stateOf(pull),
    author: actor(pull.author),
    viewerDidAuthor: pull.author === github.viewer,
    updatedAt: timeOf(number),
    isDraft: pull.draft,
    isCrossRepository: pull.fork,
    headRefName: pull.head,
    headRefOid: pull.headSha,
    baseRefName: pull.base,
    baseRefOid: pull.baseSha,
    baseRef: () => ({
      name: pull.base,
      target: {
        __typename: 'Commit',
        oid: github.commitOf(`refs/heads/${pull.base}`)
      }
    }),
    comments: (paging: Paging) =>
      connection(pull.issueComments, paging, (comment) => ({
        id: `IC_${comment.id}`,
        ...written(pull, comment, 'issuecomment-')
      })),
    reviews: ({ states, ...paging }: Paging & { states?: string[] }) =>
      connection(
        pull.reviews.filter(
          (review) =>
            isVisible(github, review) &&
            (states?.includes(review.state) ?? true)
        ),
        paging,
        (review) => reviewNode(pull, review)
      ),
    reviewThreads: (paging: Paging) =>
      connection(threadsOf(pull), paging, (root) => threadNode(pull, root))
  }
}

function existing<T>(value: T | undefined | false, what: string): T {
  if (value) return value
  throw refusal('NOT_FOUND', `Could not resolve to ${what}.`)
}

function repositoryNode(github: GitHub) {
  type Listing = Paging & { states?: string[]; orderBy?: { direction: string } }
  return {
    pullRequest({ number }: { number: number }) {
      return pullNode(existing(github.pulls[number - 1], 'a PullRequest'))
    },
    pullRequests({ states, orderBy, ...paging }: Listing) {
      const pulls = github.pulls.filter(
        (pull) => states?.includes(stateOf(pull)) ?? true
      )
      if (orderBy?.direction === 'DESC') pulls.reverse()
      return connection(pulls, paging, pullNode)
    }
  }
}

export function rootNode(github: GitHub) {
  const threadOf = (id: string) => {
    github.demand('pull-requests', 'read')
    const thread = github.pulls
      .flatMap((pull) => threadsOf(pull).map((root) => ({ pull, root })))
      .find(({ root }) => id === `PRRT_${root.id}`)
    return existing(thread, `a node with the global id of '${id}'`)
  }
  const settle =
    (user: string | null) =>
    ({ input }: { input: { threadId: string } }) => {
      github.demand('contents', 'write')
      const { pull, root } = threadOf(input.threadId)
      pull.resolve(user, root)
      return { clientMutationId: null, thread: threadNode(pull, root) }
    }
  return {
    viewer: { login: github.viewer },
    repository({ owner, name }: { owner: string; name: string }) {
      const isOurs = `${owner}/${name}` === github.fullName
      return existing(isOurs && repositoryNode(github), 'a Repository')
    },
    node({ id }: { id: string }) {
      const { pull, root } = threadOf(id)
      return threadNode(pull, root)
    },
    resolveReviewThread: settle(github.viewer),
    unresolveReviewThread: settle(null)
  }
}
