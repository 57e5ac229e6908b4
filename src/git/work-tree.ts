import { copyFile, mkdtemp, rm, stat, utimes } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { messageOf } from '../support/errors.js'
import type { Log } from '../support/log.js'
import { readCommits } from './commits.js'
import type { Git } from './git.js'

/**
 * The work tree as a commit on top of HEAD, untracked files included; HEAD itself
 * if nothing differs. No ref points to it, and the staging area is left alone.
 */
export async function commitWorkTree(
  git: Git,
  head: string,
  log: Log
): Promise<string> {
  if (git.isBare) return head
  const scratch = await mkdtemp(join(tmpdir(), 'patina-'))
  try {
    const env = { GIT_INDEX_FILE: join(scratch, 'index') }
    await copyStagingArea(git, env.GIT_INDEX_FILE)
    await git
      .text(['add', '--all', '--ignore-errors'], { env })
      .catch((error: unknown) => {
        log.warn(`Some uncommitted files are left out (${messageOf(error)}).`)
      })
    const tree = await git.text(['write-tree'], { env })
    if (tree === (await git.text(['rev-parse', `${head}^{tree}`]))) return head
    return await git.text(
      [
        'commit-tree',
        '--no-gpg-sign',
        '-p',
        head,
        '-m',
        'Uncommitted changes',
        tree
      ],
      {
        env: await identityAfter(git, head)
      }
    )
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}

/** A copy spares git from hashing every file. Its time tells git which entries to distrust. */
async function copyStagingArea(git: Git, copy: string): Promise<void> {
  const original = resolve(
    git.root,
    await git.text(['rev-parse', '--git-path', 'index'])
  )
  const times = await stat(original).catch(() => null)
  if (!times) return
  await copyFile(original, copy)
  await utimes(copy, times.atime, times.mtime)
}

/** By HEAD's author if git knows no user. Dated as HEAD is, so that the same edits give the same commit and the same review. */
async function identityAfter(
  git: Git,
  head: string
): Promise<Record<string, string>> {
  const [[last], name, email] = await Promise.all([
    readCommits(git, [head]),
    git.attempt(['config', 'user.name']),
    git.attempt(['config', 'user.email'])
  ])
  const identity = {
    NAME: name || last?.author || 'Patina',
    EMAIL: email ?? '',
    DATE: `@${(last?.time ?? 0) / 1000} +0000`
  }
  return Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) =>
      Object.entries(identity).map(([field, value]) => [
        `GIT_${role}_${field}`,
        value
      ])
    )
  )
}
