import { uniqueBy } from '../../support/collections.js'
import { splitIdentifier } from '../../support/identifiers.js'
import { linesOf, PLACEHOLDER } from '../page.js'
import type { CurrentCode } from '../source/current-code.js'
import { casingsOf } from '../source/spelling.js'
import { amongTrue, type Check, type Flaw } from './flaw.js'

/** A setting that a row, an item, a heading or a directive is about. */
const LABEL =
  /^[\s|#*_`+-]*(?:\.\. [\w:]+:: )?\$?([A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[a-z][a-z\d]*(?:_[a-z\d]+)+)[*_`]*\s*(?:$|[|:(–—]|- |<)/
const BYGONE = /\b(removed|renamed|deprecated|no longer|legacy)\b/i

/** Variables and keys that a doc lists among true ones, and that the code spells in no way. */
export const checkSettings: Check = async (page, { current }) => {
  const prose = page.pageBlocks.filter(
    ({ block, text }) => block.kind !== 'listing' && !BYGONE.test(text)
  )
  const labels = uniqueBy(
    linesOf(page, prose).flatMap(({ text, line }) => {
      const name = LABEL.exec(text)?.[1]
      return name && !PLACEHOLDER.test(name) ? { line, name } : []
    }),
    ({ name }) => name
  )
  const known: string[] = []
  for (const { name } of labels)
    if (await isSpelled(current, name)) known.push(name)
  // One that shares no prefix with a true one may be a dependency's, or a sample value.
  const isSure = (name: string): boolean =>
    known.length >= labels.length * 0.85 &&
    known.some((other) => other.split('_')[0] === name.split('_')[0])
  return amongTrue(labels, ({ name }) => known.includes(name), 6, 0.5).map(
    ({ line, name }): Flaw => ({
      line,
      name,
      kind: 'option',
      problem: 'occurs nowhere in the code',
      ifNeverHere: isSure(name) ? 'proven' : 'possible'
    })
  )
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
