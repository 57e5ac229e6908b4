import type { TextEdit } from '../history/edits/read-edits.js'
import { isCode, isReformat } from '../history/edits/substance.js'
import { DAY } from '../history/signals/history.js'
import type { CommitShape } from '../history/timeline.js'
import { languageOf } from '../languages/list.js'
import { sumBy } from '../support/collections.js'
import { fileNameOf, isTestPath } from '../support/paths.js'
import type { Accusation } from './named.js'

/** All that is known of a fix and the change that it points to. */
export interface Pair {
  fix: CommitShape
  /** A commit, or the merge of a pull request. */
  culprit: CommitShape
  subject: string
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

/** The bug may then be in the other file. */
const mendsElsewhere = ({ edits, culprit }: Pair): boolean =>
  edits.some(
    (edit) =>
      !culprit.files?.some(
        ({ path }) => fileNameOf(path) === fileNameOf(edit.oldPath)
      ) && changesBehaviour(edit)
  )

export const daysBetween = ({ fix, culprit }: Pair): number =>
  Math.max(0, Math.round((fix.time - culprit.time) / DAY))

/** What speaks for a pair or against it, and how much. */
const SIGNS: [weight: number, shows: (pair: Pair) => boolean][] = [
  // That the fix mends a bug.
  [3, ({ fix }) => fix.isFix],
  // A subject of a word or two tells of no bug in particular.
  [-2, ({ subject }) => (subject.match(/\p{L}{2,}/gu)?.length ?? 0) < 4],
  [2, ({ subject }) => FAILURE.test(subject)],
  [-3, ({ subject }) => POLISH.test(subject)],
  [-4, ({ edits }) => !edits.some(changesBehaviour)],
  [-1, ({ edits }) => !edits.some(({ path }) => languageOf(path)?.isSource)],
  [2, ({ fix }) => fix.files?.some(({ path }) => isTestPath(path)) ?? false],
  [1, (pair) => sizeOf(pair) <= 10],
  [-2, (pair) => sizeOf(pair) > 40],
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
  [2, ({ written, changed }) => written > 0 && written === changed],
  [-2, mendsElsewhere],
  // The lines that were traced say little about a fix that is mostly new code.
  [-2, (pair) => codeIn(pair, 'added') > 10 + 4 * pair.written],
  // What is mended soon was most likely wrong from the start. Later, the world may have changed.
  [1, (pair) => daysBetween(pair) <= 7],
  [2, (pair) => daysBetween(pair) <= 30],
  [1, (pair) => daysBetween(pair) <= 120],
  [-3, (pair) => daysBetween(pair) > 365 && !pair.accusation],
  // A first try at a fix may only have left an older bug in place.
  [
    -3,
    ({ culprit, accusation, restores }) =>
      culprit.isFix && !accusation && !restores
  ],
  // Within one branch, much that is called a fix is work in progress.
  [
    -2,
    ({ fix, culprit }) =>
      fix.mergedBy !== null && fix.mergedBy === culprit.mergedBy
  ]
]

/** Higher for a pair that is more likely a bug and its cause. */
export function surenessOf(pair: Pair): number {
  return sumBy(SIGNS, ([weight, shows]) => (shows(pair) ? weight : 0))
}
