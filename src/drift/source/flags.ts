import type { Language } from '../../languages/language.js'
import { splitIdentifier } from '../../support/identifiers.js'

/** The long flags that code registers with an argument parser, and where in the text. */
export function flagsIn(
  language: Language,
  code: string
): { name: string; offset: number }[] {
  return language.flags.flatMap((registration) =>
    [...code.matchAll(registration)].map(
      ({ 0: whole, 1: name = '', index }) => ({
        name: whole.includes(`--${name}`) ? `--${name}` : canonicalFlag(name),
        offset: index + whole.lastIndexOf(name)
      })
    )
  )
}

/** Parsers differ on whether `dry_run` and `dryRun` give `--dry-run`, so all spellings are one. */
export function canonicalFlag(name: string): string {
  return `--${splitIdentifier(name).join('-')}`
}
