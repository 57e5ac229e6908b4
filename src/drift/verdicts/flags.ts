import { unique } from '../../support/collections.js'
import { splitIdentifier } from '../../syntax/identifiers.js'
import type { Mention } from '../mentions/mention.js'
import { isPeripheral, type CurrentCode } from '../source/current-code.js'
import type { SourceFile } from '../source/declarations.js'
import { canonicalFlag, identifiersOfFlag } from '../source/flags.js'
import type { Removal } from '../source/old-code.js'
import { normalized } from '../source/project.js'
import { versionsBefore } from './graves.js'
import {
  certaintyIf,
  type Evidence,
  type Grave,
  type Verdict
} from './verdict.js'

/** Parsers provide these without being asked. */
const BUILT_IN = /^--(help|version)$/
/** A flag's word is often a common one, so more files are read than for other names. */
const MAX_FILES_READ = 150

export async function judgeFlag(
  mention: Mention,
  evidence: Evidence
): Promise<Verdict | null> {
  const { name, qualifier: command } = mention
  if (BUILT_IN.test(name)) return null
  const spellings = unique([name.slice(2), ...identifiersOfFlag(name)])
  const removals = spellings.flatMap((spelling) =>
    evidence.old.removalsOf(spelling)
  )
  if (removals.length === 0) return null
  const files = await filesWithAny(evidence.current, [
    ...spellings,
    name.replace(/^--(no-)?/, '')
  ])
  if (!files || files.some((file) => accepts(file, name))) return null

  const grave = await graveOf(name, removals)
  if (!grave || (await evidence.current.holdsUnindexed(name))) return null

  const { path } = grave.removal
  const isOwnCommand =
    command !== null &&
    ((await evidence.project()).isCalled(command) ||
      path
        .split(/[/._]/)
        .some((part) => normalized(part) === normalized(command)))
  if (command !== null && !isOwnCommand) return null
  // A string of the same name may register it in a way that Patina does not know.
  const isCompound = splitIdentifier(name).length > 1
  const mayBeRegistered = files.some(
    (file) =>
      file.language &&
      (isCompound || file.path === path) &&
      new RegExp(`['"](${spellings.join('|')})['"]`).test(file.code)
  )
  const isProven =
    !mayBeRegistered && (isOwnCommand || (isCompound && !isPeripheral(path)))
  return {
    name,
    kind: 'flag',
    certainty: certaintyIf(isProven),
    commit: grave.removal.commit,
    replacement: null,
    grave
  }
}

async function graveOf(
  flag: string,
  removals: Removal[]
): Promise<Grave | null> {
  const newestFirst = unique(removals).sort(
    (a, b) => b.commit.time - a.commit.time || 0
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
): Grave['declaration'][] {
  return file
    .flags()
    .filter(({ name }) => name === flag || name === canonicalFlag(flag))
}

function accepts(file: SourceFile, flag: string): boolean {
  const opposite = flag.startsWith('--no-')
    ? flag.replace('no-', '')
    : flag.replace('--', '--no-')
  if (registrationsOf(file, flag).length > 0) return true
  if (flag.startsWith('--no-') && registrationsOf(file, opposite).length > 0)
    return true
  return (
    file.language !== null &&
    file.language !== 'bash' &&
    new RegExp(`${flag}(?![\\w-])`).test(file.code)
  )
}
