import { checkBody, page, Refusal, unprocessable } from './http.js'
import type { Review } from './pull.js'
import { reviewJson } from './resources.js'
import { byId, ok, pullOf, type Call, type Routes } from './route.js'
import type { GitHub } from './state.js'

/** A pending review, and its comments, show only to their author. */
export function isVisible(github: GitHub, { state, user }: Review) {
  return state !== 'PENDING' || user === github.viewer
}

function reviewOf(call: Call) {
  call.github.demand('pull-requests', 'write')
  const pull = pullOf(call)
  const visible = pull.reviews.filter((each) => isVisible(call.github, each))
  return { pull, review: byId(visible, call.params.review_id) }
}

export const reviewRoutes: Routes = {
  'pulls/list-reviews'(call) {
    call.github.demand('pull-requests', 'read')
    const pull = pullOf(call)
    const reviews = pull.reviews
      .filter((review) => isVisible(call.github, review))
      .map((review) => reviewJson(pull, review))
    return page(call.url, reviews)
  },
  'pulls/create-review'(call) {
    call.github.demand('pull-requests', 'write')
    const pull = pullOf(call)
    return ok(
      reviewJson(pull, pull.review(call.github.viewer, { ...call.body }))
    )
  },
  'pulls/delete-pending-review'(call) {
    const { pull, review } = reviewOf(call)
    if (review.state !== 'PENDING') {
      throw unprocessable('Can not delete a non-pending pull request review')
    }
    pull.reviews = pull.reviews.filter((other) => other !== review)
    pull.comments = pull.comments.filter((other) => other.review !== review)
    return ok(reviewJson(pull, review))
  },
  'pulls/dismiss-review'(call) {
    const { pull, review } = reviewOf(call)
    if (call.github.restrictsDismissals) {
      throw new Refusal(403, 'You are not allowed to dismiss this review')
    }
    if (!['APPROVED', 'CHANGES_REQUESTED'].includes(review.state)) {
      const state = review.state.toLowerCase()
      throw unprocessable(`Can not dismiss a ${state} pull request review`)
    }
    review.dismissalMessage = checkBody(call.body.message)
    review.state = 'DISMISSED'
    return ok(reviewJson(pull, review))
  }
}
