import { UsageError } from '../support/errors.js'
import type { Git } from './git.js'

/** The full hash of the commit that a ref names, or null. */
export function findCommit(git: Git, ref: string): Promise<string | null> {
  return git.attempt([
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${ref}^{commit}`
  ])
}

export async function resolveCommit(git: Git, ref: string): Promise<string> {
  const commit = await findCommit(git, ref)
  if (commit) return commit
  throw new UsageError(
    ref === 'HEAD'
      ? 'This repository has no commits yet. Make one, then run Patina again.'
      : `"${ref}" is not a commit here. Check the spelling, or fetch it first.`
  )
}

export async function mergeBase(
  git: Git,
  base: string,
  head: string
): Promise<string> {
  const commit = await git.attempt(['merge-base', base, head])
  if (commit) return commit
  const fix = (await isShallow(git))
    ? 'This clone is shallow: run git fetch --unshallow.'
    : 'Choose a base that the change grew from.'
  throw new UsageError(
    `${shortHash(base)} and ${shortHash(head)} share no history. ${fix}`
  )
}

export async function isShallow(git: Git): Promise<boolean> {
  return (await git.text(['rev-parse', '--is-shallow-repository'])) === 'true'
}

export function shortHash(commit: string): string {
  return commit.slice(0, 7)
}
