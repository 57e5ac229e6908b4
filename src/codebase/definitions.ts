import type { Catalog } from '../catalog/catalog.js'
import type { PlacedDefinition } from '../catalog/structure.js'
import { uniqueBy } from '../support/collections.js'
import { identifiersIn } from '../support/identifiers.js'
import { type LineRange } from '../support/line-range.js'
import { isTestPath } from '../support/paths.js'
import type { Codebase } from './codebase.js'

/** The definitions that some lines of a file refer to, in the order of their use. */
export async function definitionsUsedBy(
  codebase: Codebase,
  path: string,
  ranges: readonly LineRange[]
): Promise<PlacedDefinition[]> {
  const uses = await codebase.resolver.resolveLines(path, ranges)
  return uniqueBy(
    uses.flatMap(({ meanings }) => meanings),
    (one) => `${one.path}:${one.startLine}:${one.name}`
  )
}

/** What a person means by `name`, `Owner.name` or `Owner::name`. Source comes before tests. */
export function definitionsNamed(
  { structure }: Catalog,
  symbol: string
): PlacedDefinition[] {
  const whole = structure.definitionsOf(symbol)
  const [name = '', qualifier] = identifiersIn(symbol).reverse()
  const isMeant = ({ owner, path }: PlacedDefinition): boolean =>
    qualifier === undefined || identifiersIn(owner ?? path).includes(qualifier)
  return (
    whole.length > 0 ? whole : structure.definitionsOf(name).filter(isMeant)
  ).toSorted((a, b) => Number(isTestPath(a.path)) - Number(isTestPath(b.path)))
}
