import type { Git } from '../../git/git.js'
import { readObjects } from '../../git/objects.js'
import { isBot } from '../commits/authors.js'
import { readMessage } from '../commits/messages.js'
import type { Entry } from '../ledger/records.js'

export type ListedCommit = Omit<Entry, 'parents' | 'changes'> & {
  parents: string[]
}

/** Git accepts times that a `Date` cannot hold. */
const LATEST_TIME = Date.UTC(9999, 0)

const FORMAT = '--format=%H %ct %P%n%an%n%ae%n%B'

/** The commits that `tip` has and `known` lacks, newest first. */
export async function listCommits(
  git: Git,
  tip: string,
  { known, since }: { known: string | null; since: string | null }
): Promise<ListedCommit[]> {
  // After a force-push the known commit may be gone, hence --ignore-missing.
  const args = ['log', '-z', '--no-notes', '--ignore-missing', FORMAT, tip]
  if (known) args.push(`^${known}`)
  if (since) {
    args.push(`--max-age=${Math.max(Math.ceil(Date.parse(since) / 1000), 0)}`)
  }
  // Git would otherwise write, and wake us, once for each commit.
  const output = git.stream([...args, '--'], { env: { GIT_FLUSH: '0' } })

  const commits: ListedCommit[] = []
  const decoder = new TextDecoder()
  let unfinished = ''
  for await (const bytes of output) {
    const records = decoder.decode(bytes, { stream: true }).split('\0')
    records[0] = unfinished + (records[0] ?? '')
    unfinished = records.pop() ?? ''
    // A slice of the output would keep every message in memory.
    for (const record of records)
      commits.push(structuredClone(parseCommit(record)))
  }
  return commits
}

function parseCommit(record: string): ListedCommit {
  const [ids = '', name = '', email = ''] = record.split('\n', 3)
  const [hash = '', time, ...parents] = ids.trimEnd().split(' ')
  const message = record.slice(ids.length + name.length + email.length + 3)
  // A bot's body quotes release notes, whose fixes and issues are another project's.
  const own = isBot(name, email) ? message.replace(/\n.*/s, '') : message
  return {
    hash,
    time: Math.min(Math.max(Number(time) || 0, 0) * 1000, LATEST_TIME),
    name,
    email,
    parents,
    ...readMessage(own, parents.length > 1)
  }
}

/** Those of the commits whose parents git hides: the edge of a shallow clone. */
export async function shallowEdge(
  git: Git,
  commits: readonly ListedCommit[]
): Promise<Set<string>> {
  const objects = await readObjects(
    git,
    commits
      .filter(({ parents }) => parents.length === 0)
      .map(({ hash }) => hash)
  )
  return new Set(
    [...objects]
      .filter(([, object]) => /^tree \w+\nparent /.test(object.toString()))
      .map(([hash]) => hash)
  )
}
