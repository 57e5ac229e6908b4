import type { Git } from '../../git/git.js'
import { shortHash } from '../../git/refs.js'
import { plural } from '../../support/text.js'
import { skimChanges } from './packed-changes.js'
import type { Entry, Ledger } from './records.js'

/** What the clone could not show, so that the history behind it is unknown. */
function gapsIn({ entries, edge }: Ledger): { edge: Entry[]; failed: Entry[] } {
  const unknown = entries.filter(({ changes }) => changes === null)
  return {
    edge: unknown.filter(({ hash }) => edge.includes(hash)),
    failed: unknown.filter(({ hash }) => !edge.includes(hash))
  }
}

/** Whether a new scan could learn more, as after a fetch that deepened the clone. */
export async function gapsMayHaveClosed(
  git: Git,
  ledger: Ledger
): Promise<boolean> {
  const { edge, failed } = gapsIn(ledger)
  if (failed.length > 0) return true
  const wanted = [...edge.map(({ hash }) => `${hash}^`), ...ledger.missing]
  if (wanted.length === 0) return false
  // Unlike cat-file, rev-list can be told not to fetch what a partial clone lacks.
  const found = await git.attempt(
    [
      ...['rev-list', '--no-walk', '--objects', '--filter=tree:0'],
      ...['--missing=allow-any', '--ignore-missing', '--stdin']
    ],
    { input: `${wanted.join('\n')}\n` }
  )
  return found !== ''
}

/** One warning for each kind of gap. */
export function describeGaps(ledger: Ledger): string[] {
  const { edge, failed } = gapsIn(ledger)
  const warnings: string[] = []
  if (edge.length > 0) {
    warnings.push(
      `This clone is shallow (${plural(ledger.entries.length, 'commit')}), so the history of older code is unknown. Run git fetch --unshallow.`
    )
  }
  if (failed[0]) {
    warnings.push(
      `git could not read ${plural(failed.length, 'commit')}, such as ${shortHash(failed[0].hash)}, so the history of older code is unknown. Run git fsck, or clone again without a filter.`
    )
  }
  const paths = ledger.missing.length > 0 ? unreadablePaths(ledger) : []
  if (paths[0]) {
    warnings.push(
      `This clone lacks versions of ${plural(paths.length, 'file')}, such as "${paths[0]}", so their history is unknown. Clone again without a filter.`
    )
  }
  return warnings
}

function unreadablePaths({ entries, paths }: Ledger): string[] {
  const unreadable = new Set<string>()
  for (const { changes } of entries) {
    for (const { path, kind } of changes ? skimChanges(changes) : [])
      if (kind === 'unreadable') unreadable.add(paths[path] ?? '')
  }
  return [...unreadable]
}
