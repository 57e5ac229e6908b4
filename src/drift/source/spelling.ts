import type { Catalog } from '../../catalog/catalog.js'
import type { IndexedChunk } from '../../catalog/indexed-file.js'
import { identifiersIn, splitIdentifier } from '../../support/identifiers.js'

/** A name in snake case, Pascal case and camel case. */
export function casingsOf(name: string): [string, string, string] {
  const words = splitIdentifier(name)
  const pascal = words
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('')
  return [
    words.join('_'),
    pascal,
    pascal.charAt(0).toLowerCase() + pascal.slice(1)
  ]
}

/** The chunks that hold every identifier of a text. */
export function chunksWith(
  { structure }: Catalog,
  text: string,
  kind: IndexedChunk['kind']
): IndexedChunk[] {
  const [first = [], ...others] = identifiersIn(text).map((word) => [
    ...structure.referencesTo(word),
    ...structure.referencesTo(`$${word}`)
  ])
  const sets = others.map((chunks) => new Set(chunks))
  return first.filter(
    (chunk) => chunk.kind === kind && sets.every((set) => set.has(chunk))
  )
}

/** The first group of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = '']) => name)
}

/** The identifiers of a text, without the escapes and sigils that they may be written with. */
export function wordsIn(text: string): string[] {
  return identifiersIn(text.replace(/\\(?=_)/g, '').replaceAll('$', ' '))
}
