import { isPeripheral } from '../source/current-code.js'
import type { Declaration, SourceFile } from '../source/declarations.js'
import type { Removal } from '../source/old-code.js'
import type { Grave } from './verdict.js'

/** The commit that drops a name also drops its uses, so its declaration may be in any of many files. */
const MAX_BLOBS_READ = 40
const MAX_BLOBS_PARSED = 4

const KIND_ORDER: Declaration['kind'][] = ['symbol', 'member', 'parameter']

/** The declarations of a name in the last file versions that had it, the most telling first. */
export async function gravesOf(
  name: string,
  removals: readonly Removal[]
): Promise<Grave[]> {
  const versions = await readVersions(removals)
  const holders = versions.filter(({ file }) => file.holds(name))
  const declares = declarationPattern(name)
  const graves: Grave[] = []
  for (const { removal, file } of holders
    .filter(({ file }) => declares.test(file.code))
    .slice(0, MAX_BLOBS_PARSED)) {
    for (const declaration of await file.declarations()) {
      if (declaration.name === name) graves.push({ removal, declaration })
    }
  }
  if (graves.length > 0) return graves.sort((a, b) => rank(a) - rank(b))
  for (const { removal, file } of holders) {
    const declaration = file.literal(name)
    if (declaration) return [{ removal, declaration }]
  }
  return []
}

export async function readVersions(
  removals: readonly Removal[]
): Promise<{ removal: Removal; file: SourceFile }[]> {
  const versions = await Promise.all(
    removals.slice(0, MAX_BLOBS_READ).map(async (removal) => {
      const file = await removal.before()
      return file ? [{ removal, file }] : []
    })
  )
  return versions.flat()
}

/** Spares the parser the files that only call or import the name. */
function declarationPattern(name: string): RegExp {
  return new RegExp(
    [
      `(?<!\\b(?:new|return|import|await|raise|throw|extends|implements|except|use|as|in|if|and|or|not))(?<=[\\w>\\]*&)]) [*&$:]?${name}\\b`,
      `^[ \\t]*${name}\\b(?!\\.|\\(.*\\);?$)`,
      `\\b${name}['"]?\\??(?: ?=[^=]|:[^:])`,
      `[(,{] ?[$:]?${name}[,)}].*[:{]$`,
      `\\bself\\.${name}\\b|\\battr_.*:${name}\\b`
    ].join('|'),
    'm'
  )
}

function rank({ removal, declaration }: Grave): number {
  const isOffered = declaration.isPublic && !isPeripheral(removal.path)
  return (
    (isOffered ? 0 : KIND_ORDER.length) + KIND_ORDER.indexOf(declaration.kind)
  )
}
