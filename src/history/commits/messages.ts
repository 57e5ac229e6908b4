import type { Commit, Intent } from '../ledger/records.js'
import { taskIdsIn } from './task-ids.js'

const LONGEST_SUBJECT = 300

/** `fix(parser)!: …`, and the area prefixes that look like it. */
const PREFIX = /^([\w-]+)(?:\(([^)]*)\))?!?:\s*(.*)/
const FIX_TYPE = /^(?:fix(?:e[sd])?|bug(?:-?fix)?|hot-?fix|revert|security)$/i
const OTHER_TYPE =
  /^(?:feat(?:ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|lint|release|examples?|bench(?:marks?)?)$/i

/** Matches any of some patterns as whole words. */
function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`\\b(?:${patterns.join('|')})\\b`, 'i')
}

const CLOSES_ISSUE = /\bfix(?:e[sd])?:? (?:#\d|gh-\d|https?:)/i
const FIX_WORD = anyOf(
  '(?:bug-?|hot-?)?fix(?:e[sd]|ing)?(?!-(?:size|width|length|point))',
  'bugs?(?! report| track|\\.md)|regression(?! test)',
  '^(?:revert(?:s|ed)?|repair(?:s|ed)?|correctly)'
)
/** These make a fix only together with a defect: "Prevent a crash on exit". */
const REMEDY =
  /^(?:avoid|correct|do ?n[o']t|guard|handle|prevent|(?:re)?solve|stop|work ?around)/i
const DEFECT = anyOf(
  '(?:crash|leak|deadlock|panic|overflow|corrupt|vulnerabilit)\\w*',
  'race|hang(?:s|ing)?|segfault|infinite|off.by.one|null pointer|xss|injection'
)
const NEW_WORK =
  /^(?:add|allow|bump|document|implement|introduce|support|updat|upgrad)/i
/** Titled as a fix or not, these change no behaviour unless they name a fault. */
const RESTRUCTURING =
  /^(?:refactor|rework|restructur|reorgani[sz]|simplif|tid[iy])/i

/** What people fix that is no bug in the product. */
const UPKEEP = anyOf(
  'typos?|(?:mis)?spell(?:ing|ed)|gramm[ae]r|wording|(?:broken|dead) links?',
  '(?:js|java|go)?docs?|documentation|docstrings?|readme|changelog|examples?',
  '(?:es|py|ts)?lint(?:s|ers?|ing)?|flake8|pep ?8|mypy|clippy|rubocop|prettier',
  'cod(?:e|ing) style|style (?:fix(?:es)?|issues?|nits?)|merge conflicts?',
  'ci|travis|appveyor|github actions?|flaky|tests?|testsuite|specs',
  // Products have these too, so they count only with little else beside them.
  '(?<=^(?:\\w+ ){0,2})(?:build|comments?|formatting|indentation|style|whitespace)(?=\\.?$| \\(#)'
)
const IN_UPKEEP = /\bin (?:\w+ ){0,2}(?:tests?|docs|ci|examples?)\b(?! \w)/i

const DEPENDENCY_SCOPE = /^(?:dev-?)?dep(?:s|endenc(?:y|ies))?(?:-dev)?$/i
const BUMP_VERB = /^(?:bump|update|upgrade|(?:re)?pin|refresh)\w*\b/i
const BUMPED = anyOf(
  'dep(?:s|endenc(?:y|ies))|digests?|lock ?files?|monorepo',
  '(?:to|from) (?:version )?[v^~]?\\d+(?:\\.\\d|$)|v?\\d+\\.\\d+\\.\\d+',
  '\\w+ ?(?:→|➔|->) ?v?[\\da-f][\\w.]*(?= ?\\))'
)

/** Whatever these call a commit, it is a bump. */
const DEPENDENCY_BOT =
  /^(?:dependabot|(?:mend )?renovate|snyk|greenkeeper)|renovate\S*\[bot]/i
/** What follows says when something goes wrong, and not what was changed. */
const CIRCUMSTANCE =
  / (?:when(?:ever)?|while|if|after|before|because|only)\b.*/i

const MERGED_BRANCH =
  /^Merge(?:d in| pull request #\d+ from| (?:remote(?:-tracking)? )?branch) '?([^\s']+)/
const FIX_BRANCH = /(?:^|\/)(?:fix(?:es)?|bug(?:-?fix)?|hot-?fix)[/_-](.*)/i

const DOCS_OR_CI =
  /\.(?:mdx?|rst|adoc)$|^\.(?:github\/workflows\/|circleci\/|travis\.yml|gitlab-ci\.yml)/

/** A commit that does not say what it does takes after the branch that it was merged from. */
export function isFix(commit: Commit): boolean {
  const intent =
    commit.intent === 'unstated' ? commit.mergedBy?.intent : commit.intent
  return (
    intent === 'fix' &&
    !DEPENDENCY_BOT.test(commit.name) &&
    !commit.changes?.every(({ path }) => DOCS_OR_CI.test(path))
  )
}

/** Whether a commit only moves a dependency to another version. Bots often title that `fix:`. */
export function isBump(subject: string): boolean {
  const [, type = '', scope = '', description = subject] =
    PREFIX.exec(subject) ?? []
  const action = description.replace(CIRCUMSTANCE, '')
  return (
    [type, scope].some((word) => DEPENDENCY_SCOPE.test(word)) ||
    (/^(?:bump|lock file maintenance)/i.test(action) &&
      (action === description || /version/i.test(action))) ||
    (BUMP_VERB.test(action) && BUMPED.test(action)) ||
    /^\S+ \(? ?v?\d+\.\d\S* ?(?:→|➔|->) ?v?\d/.test(action)
  )
}

/** All that the ledger keeps of a commit message. */
export function readMessage(
  message: string,
  isMerge: boolean
): Pick<Commit, 'intent' | 'taskIds'> {
  const [subject = ''] = message
    .trimStart()
    .slice(0, LONGEST_SUBJECT)
    .split('\n')
  if (!isMerge) {
    return { intent: intentOf(subject, message), taskIds: taskIdsIn(message) }
  }
  // The branch that was merged into says nothing about the commits that came in.
  const taskIds = taskIdsIn(subject.replace(/ into \S+$/, ''))
  return { intent: intentOfMerge(subject), taskIds }
}

function intentOf(subject: string, message: string): Intent {
  const [, type = '', scope = '', description = subject] =
    PREFIX.exec(subject) ?? []
  if (OTHER_TYPE.test(type) || UPKEEP.test(scope) || isBump(subject))
    return 'other'
  const namesFault = FIX_WORD.test(description) || DEFECT.test(description)
  const restructures =
    RESTRUCTURING.test(scope) || RESTRUCTURING.test(description)
  if (restructures && !namesFault) return 'other'
  const clauses = clausesOf(description)
  const claim = FIX_TYPE.test(type) ? clauses[0] : clauses.find(claimsFix)
  if (isUpkeep(claim ?? subject)) return 'other'
  if (claim !== undefined) return 'fix'
  // "Fixes #12" closes requests for features too.
  const closesBug = CLOSES_ISSUE.test(message) && !NEW_WORK.test(description)
  return closesBug ? 'fix' : 'unstated'
}

/** In "Fix the parser and add tests", the tests are not what was fixed. */
function clausesOf(text: string): string[] {
  return text.split(/[,;.]\s+| and (?=add|update|improve)| with (?=tests?\b)/i)
}

function claimsFix(clause: string): boolean {
  return (
    FIX_WORD.test(clause.replace(CLOSES_ISSUE, '')) ||
    (REMEDY.test(clause) && DEFECT.test(clause))
  )
}

/** What is named first is what was fixed: "a crash in the docs builder", "a test's race". */
function isUpkeep(text: string): boolean {
  const upkeep = text.replace(CIRCUMSTANCE, '').search(UPKEEP)
  if (upkeep < 0) return false
  return !DEFECT.test(text.slice(0, upkeep)) || IN_UPKEEP.test(text)
}

function intentOfMerge(subject: string): Intent {
  const [, branch = ''] = MERGED_BRANCH.exec(subject) ?? []
  const [, topic] = FIX_BRANCH.exec(branch) ?? []
  return topic === undefined || isUpkeep(topic.replace(/[_-]/g, ' '))
    ? 'unstated'
    : 'fix'
}
