import { isPeripheral } from '../source/current-code.js'
import {
  dropped,
  type Declaration,
  type SourceFile
} from '../source/declarations.js'
import type { Removal } from '../source/old-code.js'
import type { FormerDeclaration } from './loss.js'

/** The commit that drops a name also drops its uses, so its declaration may be in any of many files. */
const MAX_BLOBS_READ = 40
const BLOBS_AT_ONCE = 8
const MAX_BLOBS_PARSED = 4

const SENTENCE = /"[^"]* [^"]*"/g

const KIND_ORDER: Declaration['kind'][] = [
  'symbol',
  'member',
  'parameter',
  'literal'
]

/** The declarations of a name in the last file versions that had it: public ones first, then the newest. */
export async function formerDeclarationsOf(
  name: string,
  removals: readonly Removal[]
): Promise<FormerDeclaration[]> {
  const declares = declarationPattern(name)
  const formerDeclarations: FormerDeclaration[] = []
  let parsed = 0
  let hasLiteral = false
  for await (const { removal, file } of versionsBefore(removals)) {
    const found = formerDeclarations.find(isOffered)
    if (found && found.removal.commit.hash !== removal.commit.hash) break
    const lines = file.linesWith(name)
    if (lines.length === 0) continue
    const literal: Declaration | null = hasLiteral ? null : file.literal(name)
    if (literal) formerDeclarations.push({ removal, declaration: literal })
    hasLiteral ||= literal !== null && !isPeripheral(removal.path)
    const declaring = lines.filter((line) => declares.test(line))
    if (declaring.length === 0) continue
    const inCode = declaring.filter((line) =>
      declares.test(line.replace(SENTENCE, "''"))
    )
    const lost = await declarationsLost(name, inCode, file, removal)
    for (const declaration of lost)
      formerDeclarations.push({ removal, declaration })
    // A file that turns out to declare nothing counts for less.
    parsed += formerDeclarations.at(-1)?.removal === removal ? 1 : 0.5
    if (parsed >= MAX_BLOBS_PARSED) break
  }
  return formerDeclarations.sort(
    (a, b) =>
      Number(isOffered(b)) - Number(isOffered(a)) ||
      Number(isPeripheral(a.removal.path)) -
        Number(isPeripheral(b.removal.path)) ||
      b.removal.commit.time - a.removal.commit.time ||
      KIND_ORDER.indexOf(a.declaration.kind) -
        KIND_ORDER.indexOf(b.declaration.kind)
  )
}

/** An edit of a declaration removes its line too, and is not what ended it. */
async function declarationsLost(
  name: string,
  declaring: readonly string[],
  before: SourceFile,
  removal: Removal
): Promise<Declaration[]> {
  const after = await removal.after()
  const kept = after ? placesOf(declaring, after) : []
  // Most removals take a use of the name, which spares the parser.
  const mayHaveGone = placesOf(declaring, before).some(
    ({ line, holder }) =>
      !kept.some((one) => one.line === line && one.holder === holder)
  )
  if (!mayHaveGone) return []
  const had = await before.declarations(name)
  return had.length > 0 && after?.holds(name)
    ? dropped(had, await after.declarations(name))
    : had
}

/** Where some lines stand in a file, each by the line that it is indented under. */
function placesOf(
  wanted: readonly string[],
  { code }: SourceFile
): { line: string; holder: string | undefined }[] {
  const lines = code.split('\n')
  return lines.flatMap((line, at) => {
    if (!wanted.includes(line)) return []
    const isShallower = (other: string): boolean =>
      /\w/.test(other) && other.search(/\S/) < line.search(/\S/)
    return { line, holder: lines.slice(0, at).findLast(isShallower) }
  })
}

/** Each file as it was before its removal, read a few at a time. */
export async function* versionsBefore(
  removals: readonly Removal[]
): AsyncGenerator<{ removal: Removal; file: SourceFile }> {
  const count = Math.min(removals.length, MAX_BLOBS_READ)
  for (let start = 0; start < count; start += BLOBS_AT_ONCE) {
    const wave = removals.slice(start, start + BLOBS_AT_ONCE)
    const files = await Promise.all(wave.map((removal) => removal.before()))
    for (const [index, removal] of wave.entries()) {
      const file = files[index]
      if (file) yield { removal, file }
    }
  }
}

/** Whether the project's users could rely on it. */
export function isOffered({
  removal,
  declaration
}: FormerDeclaration): boolean {
  return declaration.isPublic && !isPeripheral(removal.path)
}

/** Spares the parser the files that only call or import the name. */
function declarationPattern(name: string): RegExp {
  const afterKeywordOrType = `(?<=[\\w>\\]*&,){] )(?<!\\b(?:new|return|import|await|raise|throw|extends|except|use|in|if) )[*&$:]?${name}\\b(?![.=])`
  const opensLine = `^\\s*${name}\\b(?![.=]|\\(.*\\);?$)`
  const isGivenValue = `\\b${name}['"]?\\??(?: =[^=]|:[^:])`
  const isParameter = `[({]${name}[,)}].*(?:=>|\\{$)|\\b(?:def|function) .*\\b${name}\\b|^\\s*${name}=(?:None|True|False),`
  return new RegExp(
    [afterKeywordOrType, opensLine, isGivenValue, isParameter].join('|')
  )
}
