import { countNewlines } from '../../support/text.js'
import {
  textOf,
  type Block,
  type Listing,
  type Piece
} from '../../markup/block.js'
import { tellsOfThePast } from '../past.js'
import type { Mention, WrittenName } from './mention.js'
import {
  CodeScanner,
  namesInLink,
  namesInProse,
  namesInSpan
} from './written-names.js'

/** A written name, and where in a doc it stands. */
export type Occurrence = { written: WrittenName } & Pick<
  Mention,
  'line' | 'setting' | 'isHedged'
>

/** Code spans that wrap make a piece start later than its parser says, by this many lines at most. */
const MAX_LINE_SLIP = 20
const COMMENT_START = /(?:^|\s)(?:\/\/|#|\/?\*+)\s/
const PROMPT = /^\s*(?:\S*\$|>>>|%) /
const INPUT = /^\s*(?:\S*\$|>>>|%|\.\.\.|>) /
const LOG_LINE =
  /^\W{0,3}(?:TRACE|DEBUG|INFO|WARN|ERROR|(?:trce|dbug|info|warn|fail): \S+\[|\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|at \S+ \(|File "|\S+\.\w+:\d+[: ])/
/** A string, unless it is a key or a dotted path such as `'app.store.Cache'`. */
const FREE_TEXT = /(['"])(?!\w+(?:\.\w+){2,}\1|\w+\1:)(?<!\w.)[^'"]*\1(?![\w])/g
const LABEL = /^[\w.#:]+(\(.*\))?$/

export function occurrencesIn(
  block: Block,
  lines: readonly string[]
): Occurrence[] {
  if (block.kind === 'listing') return occurrencesInListing(block)
  // A heading or list item that is nothing but a name is a label, not a sentence.
  // A page's title is neither: it names a topic.
  const isTitle = block.kind === 'heading' && block.level === 1
  const isLabel = !isTitle && LABEL.test(textOf(block).trim())
  return block.pieces().flatMap((piece) => {
    const lastLine = Math.min(
      block.endLine,
      piece.line + countNewlines(piece.text) + MAX_LINE_SLIP
    )
    const candidates = lines.slice(piece.line - 1, lastLine)
    const setting =
      piece.kind === 'text'
        ? isLabel
          ? 'span'
          : 'prose'
        : piece.kind === 'code'
          ? 'span'
          : 'reference'
    // The label of a link means whatever is at the other end.
    const isForeign = piece.isLinkLabel === true && piece.kind !== 'link'
    return namesIn(piece)
      .filter(({ form }) => !isForeign || form !== 'path')
      .map((found) => ({
        written: isLabel ? { ...found, opensSpan: true } : found,
        setting,
        isHedged: isForeign,
        line:
          piece.line +
          Math.max(
            0,
            candidates.findIndex((line) => line.includes(found.name))
          )
      }))
  })
}

function namesIn({ kind, text }: Piece): WrittenName[] {
  if (kind === 'link') return namesInLink(text)
  return kind === 'text'
    ? text.split('\n').flatMap(namesInProse)
    : namesInSpan(text.replaceAll('\n', ' '))
}

function occurrencesInListing({
  lines,
  language,
  firstLine
}: Listing): Occurrence[] {
  const scanner = new CodeScanner(true)
  const isDiagram = /^(mermaid|plantuml|puml|dot|graphviz|d2)$/.test(language)
  const isSession =
    LOG_LINE.test(lines[0] ?? '') || lines.some((text) => PROMPT.test(text))
  return lines.flatMap((text, index): Occurrence[] => {
    if (language.startsWith('diff') && text.startsWith('-')) return []
    const isInput = INPUT.test(text) || lines[index - 1]?.endsWith('\\')
    // What a program once printed is an illustration, not a promise.
    const isOutput = (isSession && !isInput) || LOG_LINE.test(text)
    const line = firstLine + index
    const commentStart = text.search(COMMENT_START)
    const code = commentStart < 0 ? text : text.slice(0, commentStart)
    const comment = text.slice(code.length)
    const remarks =
      comment && !tellsOfThePast(comment) ? namesInProse(comment) : []
    return [
      ...scanner.scan(code).map((found): Occurrence => ({
        written: found,
        line,
        setting: 'listing',
        isHedged: isOutput || isDiagram || isData(found, code)
      })),
      ...remarks
        .filter(({ form, qualifier }) => form !== 'path' || qualifier !== null)
        .map((found): Occurrence => ({
          written: found,
          line,
          setting: 'prose',
          isHedged: isOutput
        }))
    ]
  })
}

/** A word in a string, or a variable of the environment, may be meant for anyone. */
function isData({ name, form }: WrittenName, code: string): boolean {
  if (form === 'flag' || form === 'path') return false
  if (/^[A-Z\d_]+$/.test(name) && code.includes(`${name}=`)) return true
  return !code.replace(FREE_TEXT, '').includes(name)
}
