// Known pairs, worked out by git alone, so that they owe nothing to the code that is measured.
import { execFileSync } from 'node:child_process'

export interface Pair {
  base: string
  head: string
  fix: string
}

const PHRASES =
  'regression from|regression in|introduced in|introduced by|broken by|broken in|caused by|reverts commit'
const NAMING = new RegExp(
  `(?:${PHRASES.replaceAll(' ', '\\s+')})\\s+(?:commit\\s+|PR\\s*)?(?:#(\\d+)|(https\\S+)/pull/(\\d+)|(?:https\\S+/commit/)?([\\da-f]{7,40}))\\b`,
  'gi'
)
const CODE = /\.([cm]?[jt]sx?|vue|py|rb|go|rs|[ch]|cpp|exs?|java|kt|swift|sh)$/
const NOT_SHIPPED = /(^|\/)(tests?|specs?|e2e|t|docs?)\/|[._](test|spec)[.-]/
const SWEEP = { files: 60, lines: 4000 }

export const gitIn = (cwd: string, ...args: string[]) =>
  execFileSync('git', args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: 'pipe'
  }).trim()

export function commitsOf(cwd: string, base: string, head: string) {
  return gitIn(cwd, 'rev-list', `${base}..${head}`).split('\n')
}

/** Commits whose message names an earlier commit or pull request of this repository as a cause. */
export function namedPairs(cwd: string, name: string): Pair[] {
  const commits = gitIn(cwd, 'log', '-z', '--format=%H %P%n%B')
    .split('\0')
    .map((entry) => {
      const [graph, subject = ''] = entry.split('\n', 2)
      const [hash, ...parents] = graph.split(' ')
      return { hash, parents, subject, message: entry }
    })
  return commits.flatMap(({ hash: fix, parents, message }, at) => {
    if (parents.length !== 1) return []
    const culprits = [...message.matchAll(NAMING)].flatMap(
      ([, short, url, long, prefix]) => {
        if (url && !url.endsWith(`/${name}`)) return []
        const number = short ?? long
        const culprit = commits
          .slice(at + 1)
          .find(({ hash, subject }) =>
            prefix
              ? hash.startsWith(prefix)
              : subject.endsWith(`(#${number})`) ||
                subject.startsWith(`Merge pull request #${number} `)
          )
        return culprit?.parents.length ? culprit : []
      }
    )
    return [...new Set(culprits)].map((culprit) => ({
      base: culprit.parents[0],
      head: culprit.hash,
      fix
    }))
  })
}

/** Why a backtest is meant to leave a pair out, if it is. */
export function reasonToLeaveOut(cwd: string, { base, head, fix }: Pair) {
  const subjects = gitIn(cwd, 'show', '-s', '--format=%s', head, fix)
  if (/\bbump|\bdeps\b/i.test(subjects)) return 'a bump'
  if (/^revert/i.test(subjects)) return 'the culprit is a revert'
  for (const range of [`${base}..${head}`, `${fix}^..${fix}`]) {
    const files = gitIn(cwd, 'diff', '--numstat', range)
      .split('\n')
      .map((line) => line.split('\t'))
      .filter(([, , path = '']) => CODE.test(path) && !NOT_SHIPPED.test(path))
    const lines = files.reduce((sum, [a, b]) => sum + Number(a) + Number(b), 0)
    if (files.length === 0) return 'no code but tests'
    if (files.length > SWEEP.files || lines > SWEEP.lines) return 'a sweep'
  }
  return null
}

/** By git's own blame of the lines that the fix removes. */
export function editsCulprit(cwd: string, { base, head, fix }: Pair) {
  const culprits = commitsOf(cwd, base, head)
  const diff = gitIn(cwd, 'diff', '-U0', '--diff-filter=M', `${fix}^`, fix)
  return diff
    .split(/^--- a\//m)
    .slice(1)
    .some((file) => {
      const ranges = [...file.matchAll(/^@@ -(\d+)(?:,(\d+))? /gm)]
        .filter(([, , count]) => count !== '0')
        .map(([, start, count = '1']) => `-L${start},+${count}`)
      if (ranges.length === 0) return false
      const path = file.slice(0, file.indexOf('\n')).trim()
      const blame = gitIn(
        cwd,
        'blame',
        '--porcelain',
        ...ranges,
        `${fix}^`,
        '--',
        path
      )
      return culprits.some((hash) => blame.includes(hash))
    })
}
