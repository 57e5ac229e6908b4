import type { TextEdit } from '../history/edits/read-edits.js'
import { isCode, isReformat } from '../history/edits/substance.js'
import { DAY } from '../history/signals/history.js'
import type { CommitShape } from '../history/timeline.js'
import { languageOf } from '../languages/list.js'
import { sumBy } from '../support/collections.js'
import { isDocPath, isTestPath } from '../support/paths.js'
import type { Accusation } from './named.js'
import { addedTokens, removedTokens, type Token } from './tokens.js'

/** All that is known of a fix and the change that it points to. */
export interface Pair {
  fix: CommitShape
  /** A commit, or the merge of a pull request. */
  culprit: CommitShape
  subject: string
  message: string
  culpritSubject: string
  /** The fix's edits of the product. */
  edits: readonly TextEdit[]
  accusation: Accusation | null
  /** How many of the lines that the fix changes the culprit wrote, and out of how many. */
  written: number
  changed: number
  /** Whether the fix puts back a line that the culprit replaced. */
  restores: boolean
}

const FAILURE =
  /\b(regress|crash|panic|leak|deadlock|hang|race\b|segfault|corrupt|overflow|infinite|exception|\w+error\b|fail|bug\b|broke|break(s|ing)?\b|wrong|incorrect|invalid|mismatch|duplicate|missing|lost|stale|stuck|null|nil\b|undefined|(?<!do )not\b|cannot|unable|prevent|guard|restore)|(?<!do)n't\b/i
/** What is called a fix, though nothing behaved wrongly or no reviewer could have known. */
const POLISH =
  /\b(improv|better|minor|small|tweak|clean|polish|renam|naming|unused|deprecat|review|feedback|suggest|consisten|inconsisten|warning|log(s|ging)?\b|messages?\b|styl|layout|spacing|padding|margin|align|colou?r|icon|build|compil|temporar|revert|remove|add\b|support|allow|enable|update|upgrade|tests?\b|setup|show|display|shadow|validat|bound\b|limit|try\b|attempt|work ?around|lint|scripts?\b)/i
/** A change that says this of itself more likely carried a bug along than wrote it. */
const HOUSEKEEPING =
  /\b(mov(e|ing)|refactor|renam|extract|split|clean|lint|format|docs?\b|readme|review|conflict)|\.md\b/i

const REGRESSION = /\bregress(?!ion test)/i
const NEW_WORK = /\b(feat|add|support|implement|introduc|new)/i
const CHANGELOG = /change|history|news/i
/** What builds, checks or advertises the product. */
const TOOLING = /(^|\/)(\.[\w-]+|scripts?|tools|website|examples?)\/|\.gemspec$/
const DECISION =
  /^([!&|<>=?]|if|else|unless|not|and|or|return|await|null|nil|None|undefined)$/

const PROSE = /(["'`])[^"'`]*\p{L} \p{L}[^"'`]*\1/gu
const LOOKS = /\b(class(Name)?|style)=("[^"]*"|\{.*\})/g
const LOGGING = /\b(log(ger|ging)?|console)\.\w+\(/i

/** Whether an edit changes what a program does, and not only what it says or how it looks. */
export function changesBehaviour({ path, removed, added }: TextEdit): boolean {
  const language = languageOf(path)
  const logic = (lines: string[]): string[] =>
    lines
      .filter((line) => !LOGGING.test(line))
      .map((line) => line.replace(LOOKS, '').replace(PROSE, ''))
  return (
    Boolean(language?.grammar ?? language?.outline) &&
    !isReformat({ removed: logic(removed), added: logic(added) })
  )
}

const codeIn = ({ edits }: Pair, side: 'added' | 'removed'): number =>
  sumBy(edits, (edit) => edit[side].filter(isCode).length)
const sizeOf = (pair: Pair): number =>
  Math.max(codeIn(pair, 'added'), codeIn(pair, 'removed'))

/** Whether an edit adds or takes out a condition, a comparison or an exit. */
function changesDecision(edit: TextEdit): boolean {
  const decisions = (tokens: Token[]): string =>
    tokens.flatMap(({ text }) => (DECISION.test(text) ? text : [])).join()
  return decisions(removedTokens(edit)) !== decisions(addedTokens(edit))
}

const touches = ({ fix }: Pair, test: (path: string) => boolean): boolean =>
  fix.files?.some(({ path }) => test(path)) ?? false

export const daysBetween = ({ fix, culprit }: Pair): number =>
  Math.max(0, Math.round((fix.time - culprit.time) / DAY))

/** What speaks for a pair or against it, and how much. */
const SIGNS: [weight: number, shows: (pair: Pair) => boolean][] = [
  // That the fix mends a bug.
  [3, ({ fix }) => fix.isFix],
  // A subject of a word or two tells of no bug in particular.
  [-2, ({ subject }) => (subject.match(/\p{L}{2,}/gu)?.length ?? 0) < 4],
  [2, ({ subject }) => FAILURE.test(subject)],
  [3, ({ message }) => REGRESSION.test(message)],
  [-3, ({ subject }) => POLISH.test(subject)],
  [-4, ({ edits }) => !edits.some(changesBehaviour)],
  [2, ({ edits }) => edits.some(changesDecision)],
  [
    -5,
    ({ edits }) =>
      edits.some(
        ({ path }) => TOOLING.test(path) || !languageOf(path)?.isSource
      )
  ],
  [1, (pair) => touches(pair, isTestPath)],
  [2, (pair) => touches(pair, (path) => CHANGELOG.test(path))],
  // A fix makes the code do what the docs already say.
  [
    -3,
    (pair) => touches(pair, (path) => isDocPath(path) && !CHANGELOG.test(path))
  ],
  [1, (pair) => sizeOf(pair) <= 10],
  [-2, (pair) => sizeOf(pair) > 40],
  [-2, ({ edits }) => edits.some(({ path }) => path !== edits[0]?.path)],
  // That the culprit brought it in. A revert may be a change of mind.
  [5, ({ accusation }) => accusation?.verb === 'names'],
  [
    5,
    ({ accusation }) => accusation?.verb === 'names' && accusation.tellsOfFault
  ],
  [-2, ({ accusation }) => accusation?.verb === 'reverts'],
  [2, ({ restores, accusation }) => restores && !accusation],
  [
    -2,
    (pair) =>
      HOUSEKEEPING.test(pair.culpritSubject) &&
      !pair.restores &&
      !pair.accusation
  ],
  [2, ({ written }) => written > 0],
  [1, ({ written, changed }) => written > 0 && written === changed],
  [2, ({ culpritSubject }) => NEW_WORK.test(culpritSubject)],
  // The lines that were traced say little about a fix that is mostly new code.
  [-2, (pair) => codeIn(pair, 'added') > 10 + 4 * pair.written],
  // What is mended soon was most likely wrong from the start. Later, the world may have changed.
  [2, (pair) => daysBetween(pair) <= 30],
  [3, (pair) => daysBetween(pair) <= 120],
  [-3, (pair) => daysBetween(pair) > 365 && !pair.accusation],
  // A first try at a fix may only have left an older bug in place.
  [
    -3,
    ({ culprit, accusation, restores }) =>
      culprit.isFix && !accusation && !restores
  ]
]

/** Higher for a pair that is more likely a bug and its cause. */
export function surenessOf(pair: Pair): number {
  return sumBy(SIGNS, ([weight, shows]) => (shows(pair) ? weight : 0))
}
