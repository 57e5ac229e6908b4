import type { Language } from '../../languages/language.js'
import { splitIdentifier } from '../../support/identifiers.js'
import { countNewlines } from '../../support/text.js'

/** The long flags that code registers with an argument parser, and on which lines. */
export function flagsIn(
  language: Language,
  code: string
): { name: string; line: number }[] {
  return language.flags.flatMap((registration) => {
    let [line, counted] = [1, 0]
    return [...code.matchAll(registration)].map(
      ({ 0: whole, 1: name = '', index }) => {
        const offset = index + whole.lastIndexOf(name)
        line += countNewlines(code.slice(counted, (counted = offset)))
        const isSpelledOut = whole.includes(`--${name}`)
        return { name: isSpelledOut ? `--${name}` : canonicalFlag(name), line }
      }
    )
  })
}

/** Parsers differ on whether `dry_run` and `dryRun` give `--dry-run`, so all spellings are one. */
export function canonicalFlag(name: string): string {
  return `--${splitIdentifier(name).join('-')}`
}
