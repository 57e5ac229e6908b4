import { splitIdentifier } from '../../syntax/identifiers.js'
import type { Mention } from '../mentions/mention.js'
import type { Evidence, Grave } from './verdict.js'

/** What a commit moves and the repository then lacks has gone to another project. */
const MOVES_CODE =
  /\b(mov|extract|split|migrat|externali[sz])\w* .*\b(to|into|out)\b|\b(use|using|switch\w* to) .*\b(library|package|gem|crate)\b/i
const NAMES_NEW_HOME =
  /\b(own|separate|stand[- ]?alone|external|dedicated|independent) (\S+ )?(repo|repository|package|gem|crate|library|project)\b/i
/** Words of a path that say nothing of what the file is about. */
const PLAIN_WORDS = new Set(
  'src lib main java index core common util api base pkg package internal js ts py go rs rb php net'.split(
    ' '
  )
)

/** Whether the code seems to have gone to another project, where the doc still holds for it. */
export async function wasHandedOver(
  { doc }: Mention,
  { removal }: Grave,
  evidence: Evidence
): Promise<boolean> {
  const { subject = '', body = '' } =
    (await evidence.messageOf(removal.commit.hash)) ?? {}
  const message = `${subject}\n${body}`
  if (MOVES_CODE.test(subject) || NAMES_NEW_HOME.test(message)) return true
  if ((await removal.after())?.text) return false

  // The whole file left, and a package of the same family bears its name.
  const text = (await evidence.current.read(doc))?.text ?? ''
  const project = await evidence.project()
  const topics = [...project.offshootTopics(`${message}\n${text}`)].map(
    singular
  )
  return splitIdentifier(removal.path)
    .map(singular)
    .some((word) => !PLAIN_WORDS.has(word) && topics.includes(word))
}

function singular(word: string): string {
  return word.replace(/(?<=\w{3})s$/, '')
}
