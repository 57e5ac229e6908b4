import type { Git } from '../git/git.js'
import { groupBy } from '../support/collections.js'

/** A commit whose message blames another. */
export interface Accusation {
  fix: string
  culprit: string
  verb: 'names' | 'reverts'
  /** Its number, if the culprit is named by that. */
  pullRequest?: string
  /** Written with a repository's name, which may be another's. */
  isQualified?: boolean
  /** Whether the words around the name say that something went wrong. */
  tellsOfFault: boolean
}

export interface Messages {
  accusationsBy: (fix: string) => Accusation[]
  subjectOf: (hash: string) => string
  messageOf: (hash: string) => string
}

const REFERENCE =
  /(?:\/pull\/|#|\bPR ?|\bGH-)(\d+)\b|(?<!blob\/|tree\/)\b([\da-f]{7,64})\b/gi
/** What stands before a reference that takes the blame, or after it. */
const BLAMED_BEFORE =
  /(?<!(not|n't) )\b((introduced|caused|broken?|regressed|added|lost|dropped|missed|overlooked) (\w+ ){0,2}(in|by|with|via|since|after)|regressions?(?! (test|guard|cover))( \w+){0,3}|(bug|typo|oversight|mistake|fallout|breakage)s? (in|from|of)|revert(s|ed|ing)?( \w+){0,2})\W{1,4}((commit|pr|pull request)\W{1,3})?(https?:\S*|[\w.-]+\/[\w.-]+)?$/i
const BLAMED_AFTER =
  /^\W{0,3}(\([^)]*\)\W{0,2})?(which |that )?(\w+ly )?(introduced|broke|caused|regressed)\b/i
const AND = /^(,| and|, and| &) $/
export const REVERT = /^(fix: )?revert/i
const FAULT = /\b(regress|bug|br(oke|eak)|crash|fail|fix)/i
const FIXES_TRAILER = /\bfixes:? (commit )?$/i
/** A backport's subject ends with the original's pull request, and then with its own. */
const OWN_NUMBERS = /^(.*?)( \(#\d+\)){2,}(?=\n|$)/
const OWN_PULL_REQUEST = /^Merge pull request #(\d+)|\(#(\d+)\)$/

/** Reads every message up to a commit, for those that name a commit or a pull request as the cause. */
export async function readMessages(git: Git, tip: string): Promise<Messages> {
  const log = await git.text([
    'log',
    '-z',
    '--no-show-signature',
    '--format=%H%n%B',
    tip,
    '--'
  ])
  const commits = log
    .split('\0')
    .filter(Boolean)
    .map((entry, age) => {
      const [hash = '', subject = ''] = entry.split('\n', 2)
      return { hash, age, subject, message: entry.slice(hash.length + 1) }
    })
  const byPrefix = groupBy(commits, ({ hash }) => hash.slice(0, 7))
  const bySubject = groupBy(commits, ({ subject }) => subject)
  const byPullRequest = new Map(
    commits.map(({ hash, subject }) => [
      OWN_PULL_REQUEST.exec(subject)?.slice(1).join(''),
      hash
    ])
  )
  const accusations = commits.flatMap(
    ({ hash: fix, subject, message }, age): Accusation[] => {
      const named = blamedIn(subject, message).flatMap(
        ({ prefix, ...blamed }) => {
          const culprit = prefix
            ? byPrefix
                .get(prefix.slice(0, 7))
                ?.find(({ hash }) => hash.startsWith(prefix))?.hash
            : byPullRequest.get(blamed.pullRequest ?? '')
          return culprit && culprit !== fix ? { ...blamed, fix, culprit } : []
        }
      )
      // A change that landed again has the same subject.
      const undone = bySubject
        .get(/^Revert "(.+)"/.exec(subject)?.[1] ?? '\0')
        ?.find((one) => one.age > age)
      return named.length === 0 && undone
        ? [{ fix, culprit: undone.hash, verb: 'reverts', tellsOfFault: false }]
        : named
    }
  )
  const byHash = new Map(commits.map((commit) => [commit.hash, commit]))
  const byFix = groupBy(accusations, ({ fix }) => fix)
  return {
    accusationsBy: (fix) => byFix.get(fix) ?? [],
    subjectOf: (hash) => byHash.get(hash)?.subject ?? '',
    messageOf: (hash) => byHash.get(hash)?.message ?? ''
  }
}

type Blamed = Omit<Accusation, 'fix' | 'culprit'> & { prefix?: string }

/** The commits and pull requests that a message gives as a cause. */
function blamedIn(subject: string, message: string): Blamed[] {
  const text = message.replace(OWN_NUMBERS, '$1').replace(/\s+/g, ' ')
  let last: { end: number; blame: string } | undefined
  return [...text.matchAll(REFERENCE)].flatMap(
    ({ 0: whole, 1: pullRequest, 2: prefix, index }) => {
      const before = text.slice(Math.max(0, index - 120), index)
      const after = text.slice(index + whole.length, index + 200)
      const blame =
        last && AND.test(text.slice(last.end, index))
          ? last.blame
          : (BLAMED_BEFORE.exec(before) ??
              BLAMED_AFTER.exec(after) ??
              (prefix ? FIXES_TRAILER.exec(before) : null))?.[0]
      const tellsOfFault = FAULT.test(before + after)
      // A feature may build on what was "added in #7".
      if (!blame || (/^added/i.test(blame) && !tellsOfFault)) return []
      last = { end: index + whole.length, blame }
      const reverts = [subject, blame].some((one) => REVERT.test(one))
      return {
        prefix,
        pullRequest,
        tellsOfFault,
        isQualified: !prefix && /\S\/[\w.-]+$/.test(before),
        verb: reverts ? 'reverts' : 'names'
      } as const
    }
  )
}
