import { uniqueBy } from '../../support/collections.js'
import { splitIdentifier } from '../../support/identifiers.js'
import { certaintyIf } from '../losses/loss.js'
import { linesOf, PLACEHOLDER } from '../page.js'
import type { CurrentCode } from '../source/current-code.js'
import { casingsOf } from '../source/spelling.js'
import { amongTrue, type Check, type Flaw } from './flaw.js'

/** A setting that a row, an item, a heading or a directive is about. */
const LABEL =
  /^[\s|#*`+-]*(?:\.\. [\w:]+:: )?\$?(_*[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|_*[a-z][a-z\d]*(?:_[a-z\d]+)+|(?<=`)[a-z][a-z\d]*(?:[A-Z][a-z\d]+)+)[*`]*\s*(?:$|[|:(–—]|- |<)/
/** A line of data, such as the options of a site generator's directive. */
const DATA = /^\s+\w+:/
const FEWEST_FOR_PROOF = 6
const BYGONE = /\b(removed|renamed|deprecated|no longer|legacy)\b/i

/** Variables and keys that a doc lists among true ones, and that the code spells in no way. */
export const checkSettings: Check = async (page, { current }) => {
  const prose = page.pageBlocks.filter(
    ({ block, text }) => block.kind !== 'listing' && !BYGONE.test(text)
  )
  const labels = uniqueBy(
    prose.flatMap((pageBlock) =>
      linesOf(page, [pageBlock]).flatMap(({ text, line }) => {
        const name = LABEL.exec(text)?.[1]
        return name && !PLACEHOLDER.test(name) && !DATA.test(text)
          ? { line, name, section: pageBlock.titles }
          : []
      })
    ),
    ({ name }) => name
  )
  const known: string[] = []
  for (const { name } of labels)
    if (await isSpelled(current, name)) known.push(name)
  const isKnown = ({ name }: { name: string }): boolean => known.includes(name)
  // Several in a section may be a plugin's, and one with a prefix of its own a dependency's.
  const isStray = (label: (typeof labels)[number]): boolean => {
    const prefix = /^_*[^_]+_?/.exec(label.name)?.[0] ?? ''
    const others = labels.filter(
      (other) => other !== label && other.section === label.section
    )
    return (
      known.length >= FEWEST_FOR_PROOF &&
      others.every(isKnown) &&
      others.some(({ name }) => name.startsWith(prefix)) &&
      // Code that spells the bare prefix puts its names together.
      [prefix, `${prefix}$`].every((one) => current.pathsWith(one).length === 0)
    )
  }
  return amongTrue(labels, isKnown, 3, 0.5).map((label): Flaw => ({
    line: label.line,
    name: label.name,
    kind: 'option',
    problem: 'occurs nowhere in the code',
    ifNeverHere: certaintyIf(isStray(label))
  }))
}

/** Frameworks derive a variable from a field, in another case and behind a prefix. */
async function isSpelled(current: CurrentCode, name: string): Promise<boolean> {
  const words = splitIdentifier(name)
  const spellings = [0, 1, 2]
    .filter((skipped) => words.length - skipped > 1)
    .map((skipped) => words.slice(skipped).join('_'))
    .flatMap((tail) => [tail.toUpperCase(), ...casingsOf(tail)])
  if ([name, ...spellings].some((one) => current.pathsWith(one).length > 0))
    return true
  const dashed = await current.filesWith(words.join('-'))
  return (
    (dashed?.some(({ text }) => text.includes(words.join('-'))) ?? false) ||
    current.holdsUnindexed(name)
  )
}
