import type { Commit, Intent } from './records.js'
import { taskIdsIn } from './task-ids.js'

/** `fix(parser)!: …`, and the area prefixes that look like it. */
const PREFIX = /^([\w-]+)(?:\(([^)]*)\))?!?:\s*(.*)/
const FIX_TYPE = /^(?:fix(?:e[sd])?|bug(?:-?fix)?|hot-?fix|revert|security)$/i
const OTHER_TYPE =
  /^(?:feat(?:ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|lint|release|examples?|bench(?:marks?)?)$/i

const FIX_WORDS =
  /\b(?:(?:bug-?|hot-?)?fix(?:e[sd]|ing)?|bugs?|regression|revert(?:s|ed)?)\b/i
const UPKEEP =
  /\b(?:typos?|spelling|grammar|wording|lint(?:s|er|ing)?|eslint|flake8|docs?|documentation|docstrings?|readme|changelog|ci|travis|tests?)\b/i

const MERGED_BRANCH =
  /^Merge(?:d in| pull request #\d+ from| (?:remote(?:-tracking)? )?branch) '?([^\s']+)/
const FIX_BRANCH = /(?:^|\/)(?:fix(?:es)?|bug(?:-?fix)?|hot-?fix)[/_-]/i

/** All that the ledger keeps of a commit message. */
export function readMessage(
  message: string,
  isMerge: boolean
): Pick<Commit, 'intent' | 'taskIds'> {
  const [subject = ''] = message.trimStart().split('\n', 1)
  if (!isMerge)
    return { intent: intentOf(subject), taskIds: taskIdsIn(message) }
  // The branch that was merged into says nothing about the commits that came in.
  const taskIds = taskIdsIn(subject.replace(/ into \S+$/, ''))
  return { intent: intentOfMerge(subject), taskIds }
}

function intentOf(subject: string): Intent {
  const [, type = ''] = PREFIX.exec(subject) ?? []
  if (OTHER_TYPE.test(type) || UPKEEP.test(subject)) return 'other'
  return FIX_TYPE.test(type) || FIX_WORDS.test(subject) ? 'fix' : 'unstated'
}

function intentOfMerge(subject: string): Intent {
  const [, branch = ''] = MERGED_BRANCH.exec(subject) ?? []
  return FIX_BRANCH.test(branch) && !UPKEEP.test(branch.replaceAll('_', ' '))
    ? 'fix'
    : 'unstated'
}
