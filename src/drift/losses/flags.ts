import { unique } from '../../support/collections.js'
import { splitIdentifier } from '../../support/identifiers.js'
import { memoized, oncePer } from '../../support/memo.js'
import type { Mention } from '../mentions/mention.js'
import { isPeripheral, type CurrentCode } from '../source/current-code.js'
import type { SourceFile } from '../source/declarations.js'
import { canonicalFlag } from '../source/flags.js'
import type { Removal } from '../source/old-code.js'
import { namesPartOf } from '../source/project.js'
import { casingsOf } from '../source/spelling.js'
import { versionsBefore } from './former-declarations.js'
import {
  certaintyIf,
  type Evidence,
  type FormerDeclaration,
  type Loss
} from './loss.js'

/** Parsers provide these without being asked. */
const BUILT_IN = /^--(help|version)$/
const PARSED_ARGUMENTS = String.raw`\b\w*(?:[aA]rg[sv]|[fF]lags)(?:\??\.|\[['"])`
/** A flag's word is often a common one, so more files are read than for other names. */
const MAX_FILES_READ = 150
const LIKELY_FILES = 8

export function judgeFlag(
  { name, qualifier }: Mention,
  evidence: Evidence
): Promise<Loss | null> {
  return lossesIn(evidence)(name)(qualifier)
}

/** A manual names the same flag hundreds of times. */
const lossesIn = oncePer((evidence: Evidence) =>
  memoized((name: string) =>
    memoized((command: string | null) => lossOf(name, command, evidence))
  )
)

async function lossOf(
  name: string,
  command: string | null,
  evidence: Evidence
): Promise<Loss | null> {
  if (BUILT_IN.test(name)) return null
  const spellings = unique([name.slice(2), ...casingsOf(name)])
  const removals = spellings.flatMap((spelling) =>
    evidence.old.removalsOf(spelling)
  )
  if (removals.length === 0) return null
  const edited = unique(removals.map(({ path }) => path))
  const project = command === null ? null : await evidence.project()
  const isOwnCommand = (path: string): boolean =>
    command !== null &&
    (project?.isCalled(command) === true || namesPartOf(path, command))
  if (command !== null && !edited.some(isOwnCommand)) return null

  // Most flags are alive, in a file that has been edited around them.
  const likely = await evidence.current.readAll(edited.slice(0, LIKELY_FILES))
  if (likely.some((file) => accepts(file, name))) return null
  const files = await filesWithAny(evidence.current, [
    ...spellings,
    name.replace(/^--(no-)?/, '')
  ])
  if (!files || files.some((file) => accepts(file, name))) return null

  const former = await formerDeclarationOf(name, removals)
  if (!former || (await evidence.current.holdsUnindexed(name))) return null
  const { path } = former.removal
  if (command !== null && !isOwnCommand(path)) return null

  // A parser that Patina does not know may take it by a string, or take any flag at all.
  const isCompound = splitIdentifier(name).length > 1
  const spelling = `(${spellings.join('|')})`
  const quoted = new RegExp(`['"]${spelling}['"]`)
  const read = new RegExp(`${PARSED_ARGUMENTS}${spelling}\\b`)
  const mayBeRegistered = files.some(
    (file) =>
      file.language &&
      (read.test(file.code) ||
        ((isCompound || file.path === path) && quoted.test(file.code)))
  )
  const isProven =
    !mayBeRegistered &&
    (command !== null || (isCompound && !isPeripheral(path)))
  return {
    name,
    kind: 'flag',
    certainty: certaintyIf(isProven),
    commit: former.removal.commit,
    replacement: null,
    former
  }
}

async function formerDeclarationOf(
  flag: string,
  removals: Removal[]
): Promise<FormerDeclaration | null> {
  const newestFirst = unique(removals).sort(
    (a, b) => b.commit.time - a.commit.time
  )
  for await (const { removal, file } of versionsBefore(newestFirst)) {
    const [declaration] = registrationsOf(file, flag)
    if (declaration) return { removal, declaration }
  }
  return null
}

async function filesWithAny(
  current: CurrentCode,
  spellings: string[]
): Promise<SourceFile[] | null> {
  const found = await Promise.all(
    spellings.map((spelling) => current.filesWith(spelling, MAX_FILES_READ))
  )
  return found.every((files) => files !== null) ? unique(found.flat()) : null
}

function registrationsOf(
  file: SourceFile,
  flag: string
): FormerDeclaration['declaration'][] {
  const canonical = canonicalFlag(flag)
  return file.flags().filter(({ name }) => name === flag || name === canonical)
}

function accepts(file: SourceFile, flag: string): boolean {
  // Many parsers take `--no-color` wherever `--color` is registered.
  const forms = unique([flag, flag.replace(/^--no-/, '--')])
  if (forms.some((form) => registrationsOf(file, form).length > 0)) return true
  // Scripts and config files only pass flags on.
  if (!file.language || file.language.traits.includes('runs-commands'))
    return false
  return new RegExp(`${flag}(?![\\w-])`).test(file.code)
}
