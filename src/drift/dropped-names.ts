import type { Catalog } from '../catalog/catalog.js'
import { unique } from '../support/collections.js'
import { identifiersIn } from '../support/identifiers.js'
import { memoized } from '../support/memo.js'
import { docsWith } from './current-docs.js'
import {
  dropped,
  type Declaration,
  type SourceFile
} from './source/declarations.js'
import type { Removal } from './source/old-code.js'

/** What the changed files declared or spelled out before, and no longer do. */
export async function namesDropped(
  removalsByWord: ReadonlyMap<string, Removal[]>,
  head: Catalog
): Promise<Set<string>> {
  const isInDocs = memoized((word: string) => docsWith(head, word).length > 0)
  // Parsing is dear, and only needed where a doc has a word of a removed line.
  const worthParsing = new Set(
    [...removalsByWord].flatMap(([word, removals]) =>
      isInDocs(word) ? removals : []
    )
  )
  const lost = await Promise.all(
    unique([...removalsByWord.values()].flat()).map(async (removal) => {
      const [before, after] = [await removal.before(), await removal.after()]
      if (!before || !after) return []
      const flags = dropped(before.flags(), after.flags())
      if (!worthParsing.has(removal)) return flags
      return [
        ...flags,
        ...dropped(await before.declarations(), await after.declarations()),
        ...droppedLiterals(before, after, isInDocs)
      ]
    })
  )
  return new Set(lost.flat().map(({ name }) => name))
}

function droppedLiterals(
  before: SourceFile,
  after: SourceFile,
  isInDocs: (word: string) => boolean
): Declaration[] {
  const kept = new Set(identifiersIn(after.code))
  return identifiersIn(before.code)
    .filter((word) => !kept.has(word) && /^\w+$/.test(word) && isInDocs(word))
    .flatMap((word) => before.literal(word) ?? [])
}
