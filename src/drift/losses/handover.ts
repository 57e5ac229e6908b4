import { splitIdentifier } from '../../support/identifiers.js'
import type { Mention } from '../mentions/mention.js'
import type { Evidence, FormerDeclaration } from './loss.js'

/** What a commit moves and the repository then lacks has gone to another project. */
const MOVES_CODE =
  /\b(mov|extract|split|migrat|externali[sz])\w* .*\b(to|into|out)\b|\b(use|using|switch\w* to) .*\b(library|package|gem|crate)\b/i
const NAMES_NEW_HOME =
  /\b(own|separate|stand[- ]?alone|external|dedicated|independent) (\S+ )?(repo|repository|package|gem|crate|library|project)\b/i
const INSTALLS =
  /\b(?:Install-Package|dotnet add package|(?:npm|pnpm|yarn|pip3?|uv|poetry|cargo|gem|bundle) (?:i|install|add)|composer require|go get)(?: +-[\w-]+)* +['"]?([\w@][\w./-]*)/g
/** Words that say nothing of what a file or a name is about. */
const PLAIN_WORDS = new Set(
  'src lib main java index core common util api base pkg package internal js ts py go rs rb php net com github type'.split(
    ' '
  )
)

/** Whether the code seems to have gone to another project, where the doc still holds for it. */
export async function wasHandedOver(
  { doc }: Mention,
  { removal, declaration }: FormerDeclaration,
  evidence: Evidence
): Promise<boolean> {
  const { subject = '', body = '' } =
    (await evidence.messageOf(removal.commit.hash)) ?? {}
  // A merged branch is written like a repository.
  const message = `${subject.replace(/^Merge .*/, '')}\n${body}`
  if (MOVES_CODE.test(subject) || NAMES_NEW_HOME.test(message)) return true

  const text = (await evidence.current.read(doc))?.text ?? ''
  const project = await evidence.project()
  const installed = [...text.matchAll(INSTALLS)]
    .map(([, name = '']) => name)
    .filter((name) => !project.isCalled(name))
    .flatMap(splitIdentifier)
    .filter((word) => !project.isCalled(word))
  if (
    sharesTopic(declaration.name, installed) ||
    sharesTopic(removal.path, project.offshootTopics(message))
  )
    return true

  const isFileGone = !(await removal.after())?.text
  return (
    isFileGone &&
    sharesTopic(removal.path, [
      ...installed,
      ...project.offshootTopics(`${project.frontPages}\n${text}`)
    ])
  )
}

function sharesTopic(name: string, topics: string[]): boolean {
  const known = new Set(topics.map(singular))
  return splitIdentifier(name)
    .map(singular)
    .some((word) => !PLAIN_WORDS.has(word) && known.has(word))
}

function singular(word: string): string {
  return word.replace(/(?<=\w{3})s$/, '')
}
