import {
  pathsChangedBy,
  readCommits,
  type CommitText
} from '../../git/commits.js'
import type { FileChange } from '../../git/diff.js'
import { findCommit, shortHash } from '../../git/refs.js'
import { pathMatcher } from '../../search/search.js'
import { paragraphs } from '../../support/blocks.js'
import { oneLine, splitLines, withCommas } from '../../support/text.js'
import { diffOfCommit } from '../commit-diff.js'
import { day, quoted, renderDiff } from '../diff-text.js'
import { placeAtBase } from '../edits.js'
import type { Place } from '../place.js'
import { paged, type View } from './view.js'

const COMMITS_LISTED = 10
const COMMITS_SEARCHED = 3000
const COMMIT_CHARACTERS = 10_000

export async function lineHistory(
  { codebase }: View,
  { path, ...lines }: Place
): Promise<string> {
  const { catalog, difference } = codebase
  const file = codebase.changed(path)
  const old = file ? placeAtBase(file, lines) : { ...lines, path }
  const length = (difference?.base.catalog ?? catalog).files.get(
    old.path
  )?.lines
  if (!length) return 'That file is new, or is not open to the review.'
  const startLine = Math.min(Math.max(old.startLine, 1), length)
  const facts = catalog.timeline.commits(old.path, {
    startLine,
    endLine: Math.min(Math.max(old.endLine, startLine), length)
  })
  if (!facts) return 'The history of those lines is unknown.'
  const newest = facts.slice(0, COMMITS_LISTED)
  const commits = await readCommits(
    catalog.snapshot.git,
    newest.map(({ hash }) => hash)
  )
  const rows = commits.map((commit, at) =>
    headline(commit, newest[at]?.isFix ? ' (bug fix)' : '')
  )
  return [`${facts.length} in all.`, ...rows].join('\n')
}

/** Only ancestors are shown: other branches, and what came later, are none of the review's business. */
export async function showCommit(
  view: View,
  { commit, glob, page }: { commit: string; glob?: string; page?: number }
): Promise<string> {
  const { git, commit: head } = view.codebase.catalog.snapshot
  const hash =
    /^[\da-f]{4,64}$/i.test(commit) && (await findCommit(git, commit))
  const isAncestor =
    hash &&
    (await git.attempt(['merge-base', '--is-ancestor', hash, head])) !== null
  const [message] = await readCommits(git, isAncestor ? [hash] : [])
  if (!message) return 'No commit in this history has that hash.'
  const files = await openDiff(view, message.hash, pathMatcher(glob ?? ''))
  const text = paragraphs(
    await view.codebase.redact(headline(message)),
    quoted(await view.codebase.redact(message.body)),
    ...files.map((file) => renderDiff({ file, hunks: file.hunks }))
  )
  return paged(splitLines(text), page, COMMIT_CHARACTERS)
}

/** The commits in which a string came or went, newest first. */
export async function searchHistory(
  view: View,
  { text, path }: { text: string; path?: string }
): Promise<string> {
  if (text.trim() === '' || /\p{Cc}/u.test(text.replaceAll('\t', ' ')))
    return 'Give a part of one line.'
  const { git, commit: head } = view.codebase.catalog.snapshot
  // Git is given paths as they are, so a glob is matched here.
  const isWanted = pathMatcher(path ?? '')
  const within = ['--', ...(path && !/[*?{]/.test(path) ? [path] : [])]
  const recent = await git.text([
    ...['rev-list', '--no-merges', `--max-count=${COMMITS_SEARCHED}`],
    ...[head, ...within]
  ])
  const changed = await pathsChangedBy(git, splitLines(recent), [
    `-S${text}`,
    ...within
  ])
  const suspects = [...changed].filter(([, paths]) => paths.some(isWanted))
  const rows: string[] = []
  for (const [hash, paths] of suspects.slice(0, 2 * COMMITS_LISTED)) {
    // Git searched the raw text. Only what survives redaction may be told.
    const files = await openDiff(
      view,
      hash,
      (one) => paths.includes(one) && isWanted(one)
    )
    const events = files.flatMap((file) => eventIn(file, text) ?? [])
    const [commit] = await readCommits(git, events.length > 0 ? [hash] : [])
    if (commit) rows.push(oneLine(`${headline(commit)}: ${events.join(', ')}`))
    if (rows.length === COMMITS_LISTED) break
  }
  const limit = `Only the newest ${withCommas(COMMITS_SEARCHED)} commits were searched; a path reaches further back.`
  return paragraphs(
    await paged(rows),
    changed.size === COMMITS_SEARCHED && limit
  )
}

function eventIn(
  { path, oldLines, newLines }: FileChange,
  text: string
): string | null {
  const count = (lines: string[]): number => lines.join('\n').split(text).length
  const gain = count(newLines) - count(oldLines)
  return gain === 0 ? null : `${gain > 0 ? 'added to' : 'removed from'} ${path}`
}

function openDiff(
  { codebase, knowledge }: View,
  commit: string,
  isWanted: (path: string) => boolean
): Promise<FileChange[]> {
  return diffOfCommit(
    codebase,
    commit,
    ({ path }) => isWanted(path) && !knowledge.retrievalLabel(path).exclude
  )
}

function headline({ hash, time, subject }: CommitText, remark = ''): string {
  return oneLine(`${shortHash(hash)} ${day(time)}${remark} ${subject}`)
}
