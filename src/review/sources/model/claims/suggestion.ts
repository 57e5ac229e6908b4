import { parseAllDocuments } from 'yaml'
import type { QuotePlace } from '../../../../codebase/quote.js'
import type { FileChange } from '../../../../git/diff.js'
import { REDACTED } from '../../../../secrets/secrets.js'
import { sumBy } from '../../../../support/collections.js'
import { UNREAD_CHARACTER } from '../../../../support/decode.js'
import { linesIn } from '../../../../support/line-range.js'
import { splitLines } from '../../../../support/text.js'
import { isNotebook } from '../../../../syntax/notebook.js'
import { countSyntaxErrors } from '../../../../syntax/outline.js'
import type { Change } from '../../../change/change.js'
import { findInvention } from './inventions.js'

const ELISION =
  /^\s*(\.\.\.|…|(\/\/|#|\/\*|--|<!--) *(\.\.\.|…|(the )?(rest|existing|remaining) .*(unchanged|same|here|as before)).*)\s*$/i

/** The text that can replace the anchored lines with one click, or why there is none. */
export async function checkSuggestion(
  suggestion: string,
  place: QuotePlace,
  file: FileChange,
  change: Change
): Promise<{ text: string } | { problem: string }> {
  if (place.side === 'LEFT') return { problem: 'it is for removed lines' }
  if (place.isElided) return { problem: 'its quote leaves lines out' }
  if (isNotebook(file.path)) return { problem: 'a notebook is stored as JSON' }
  if (
    [suggestion, ...file.newLines].some((one) => one.includes(UNREAD_CHARACTER))
  )
    return { problem: 'some of the text could not be read' }
  const original = linesIn(file.newLines, place)
  const above = file.newLines.slice(0, place.startLine - 1)
  const below = file.newLines.slice(place.endLine)
  const own = withoutNeighbours(
    withoutFence(suggestion),
    above,
    original,
    below
  )
  if (own.length === 0 || repeatsNeighbours(own, above, original, below))
    return { problem: 'it reaches beyond the quoted lines' }
  if (own.some((line) => ELISION.test(line) && !original.includes(line)))
    return { problem: 'it leaves code out' }
  const lines = fitToLines(own, place)
  const text = lines.join('\n')
  if (text.trimEnd() === original.join('\n').trimEnd())
    return { problem: 'it changes nothing' }
  if ([text, ...original].some((line) => line.includes(REDACTED))) {
    return { problem: 'it would overwrite a credential' }
  }
  const before = `${file.newLines.join('\n')}\n`
  const after = `${[...above, ...lines, ...below].join('\n')}\n`
  if (!(await stillParses(file.path, before, after)))
    return { problem: 'it does not parse' }
  const written = {
    startLine: place.startLine,
    endLine: place.startLine + lines.length - 1
  }
  const invention = await findInvention(change, file.path, {
    before,
    after,
    written
  })
  return invention
    ? { problem: `it uses ${invention}, which does not exist here` }
    : { text }
}

function withoutFence(suggestion: string): string[] {
  const fenced = /^\s*```[\w+#-]*\n([\s\S]*?)\n?```\s*$/.exec(suggestion)
  return splitLines((fenced?.[1] ?? suggestion).replace(/^\s*\n|\s+$/g, ''))
}

/** Puts back what the quote left out: indentation, and the rest of a partly quoted line. */
function fitToLines(lines: string[], { before, after }: QuotePlace): string[] {
  const indent = indentOf(before)
  const text = restoreIndentation(lines, indent).join('\n')
  const body = text.trimStart()
  const start = body.startsWith(before.trim()) ? text : before + body
  return splitLines(start.endsWith(after.trim()) ? start : start + after)
}

function restoreIndentation(lines: string[], indent: string): string[] {
  const [first = '', ...rest] = lines
  const own = indentOf(first)
  if (own.length >= indent.length) return lines
  const lost = indent.slice(own.length)
  const depths = rest
    .filter((line) => line.trim() !== '')
    .map((line) => indentOf(line).length)
  // Often only the first line lost it, when the model trimmed the whole string.
  const opensBlock = /[:{([]\s*$/.test(first)
  const onlyFirstLost =
    depths.every((depth) => depth >= indent.length) &&
    !(opensBlock && depths[0] === indent.length)
  return lines.map((line, index) =>
    line.trim() === '' || (index > 0 && onlyFirstLost) ? line : lost + line
  )
}

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? ''
}

/** Models often rewrite the lines around their quote too, which would then stand twice. */
function withoutNeighbours(
  lines: string[],
  above: string[],
  original: string[],
  below: string[]
): string[] {
  const isSame = (a?: string, b?: string): boolean =>
    a !== undefined && b !== undefined && gistOf(a) === gistOf(b)
  /** How many of the first lines are the last of `others`. */
  const overlap = (
    own: string[],
    others: string[],
    replaced?: string
  ): number =>
    isSame(own[0], replaced)
      ? 0
      : own.findLastIndex((_, last) =>
          own
            .slice(0, last + 1)
            .every((line, at) => isSame(line, others.at(at - last - 1)))
        ) + 1
  const start = overlap(lines, above, original[0])
  const rest = lines.slice(start)
  const end = overlap(rest.toReversed(), below.toReversed(), original.at(-1))
  const cut = [...lines.slice(0, start), ...rest.slice(rest.length - end)]
  // A lone closing bracket is as likely the suggestion's own.
  return cut.some((line) => /\w/.test(line))
    ? rest.slice(0, rest.length - end)
    : lines
}

/** Whether it still copies lines nearby, as when it rewrites a whole block and edits it twice. */
function repeatsNeighbours(
  lines: string[],
  above: string[],
  original: string[],
  below: string[]
): boolean {
  const near = [
    ...above.slice(-lines.length),
    ...below.slice(0, lines.length)
  ].map(gistOf)
  return lines.some(
    (line) =>
      /\w.*\W\w/.test(line) &&
      near.includes(gistOf(line)) &&
      !original.map(gistOf).includes(gistOf(line))
  )
}

/** A model copies a line with its own quotes, spacing and remarks. */
function gistOf(line: string): string {
  return line.replace(/(?<=\S)\s+(\/\/|#) .*|[\s'"`;]/g, '')
}

async function stillParses(
  path: string,
  before: string,
  after: string
): Promise<boolean> {
  const [errorsBefore, errorsAfter] = await Promise.all([
    syntaxErrors(path, before),
    syntaxErrors(path, after)
  ])
  return errorsAfter <= errorsBefore
}

async function syntaxErrors(path: string, text: string): Promise<number> {
  // YAML's parser reads JSON too, and is strict about it under that schema.
  if (/\.(ya?ml|json)$/.test(path)) {
    const schema = path.endsWith('.json') ? 'json' : 'core'
    return sumBy(
      parseAllDocuments(text, { schema }),
      ({ errors }) => errors.length
    )
  }
  return (await countSyntaxErrors(path, text)) ?? 0
}
