import { openCatalog } from '../catalog/open.js'
import type { Workspace } from '../catalog/workspace.js'
import { loadTokenCounter } from '../gateway/tokens.js'
import { commitsBetween, readCommits } from '../git/commits.js'
import { Snapshot } from '../git/snapshot.js'
import { loadKnowledge } from '../knowledge/knowledge.js'
import { unique } from '../support/collections.js'
import { pastOf } from './past.js'
import { readChange, type ReadChange } from './read-change.js'
import type { ReviewRequest } from './request.js'
import type { Reviewer } from './reviewer.js'

export interface Preparation {
  reviewer: Reviewer
  read: ReadChange
  /** Who wrote the change, after `.mailmap`. */
  authors: string[]
}

/** Indexes the merge-base, lays the head over it, and reads the change. No chat call is made. */
export async function prepare(
  workspace: Workspace,
  request: ReviewRequest,
  mergeBase: string
): Promise<Preparation> {
  const { git, gateway } = workspace
  const { baseTip, head, title = '', description = '' } = request
  const [commits, [headCommit]] = await Promise.all([
    commitsBetween(git, mergeBase, head),
    readCommits(git, [head])
  ])
  const base = await openCatalog(workspace, mergeBase, {
    policyCommit: baseTip,
    now: headCommit?.time
  })
  const overlay = await base.overlay(head)
  await request.onIndexed?.({ changed: overlay.stats.changed })

  const authors = unique(
    commits.map(({ author, email }) => base.timeline.authorName(author, email))
  )
  const read = await readChange(base, overlay)
  const [past, knowledge, countTokens] = await Promise.all([
    pastOf(read.change, authors[0] ?? ''),
    loadKnowledge(
      workspace,
      base,
      baseTip === mergeBase ? base.snapshot : await Snapshot.at(git, baseTip)
    ),
    // The tokenizer is slow to load, and without a model nothing is measured.
    gateway.chat ? loadTokenCounter() : (text: string) => text.length
  ])
  const intent = {
    title,
    description,
    commitSubjects: commits.map(({ subject }) => subject)
  }
  return {
    reviewer: {
      workspace,
      change: read.change,
      intent,
      past,
      knowledge,
      countTokens
    },
    read,
    authors
  }
}
