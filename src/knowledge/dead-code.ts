import type { Catalog } from '../catalog/catalog.js'
import { findDriftIn, type Drift } from '../drift/drift.js'
import { shortHash } from '../git/refs.js'
import { groupBy, unique } from '../support/collections.js'
import type { Rule } from './rule.js'

/** A label for each rule that names code which is gone, by the rule's id. */
export async function deadCodeLabels(
  catalog: Catalog,
  rules: readonly Rule[]
): Promise<Map<string, string>> {
  const byFile = groupBy(rules, ({ location }) => location?.path ?? '')
  const docs = [...byFile].map(([path, inFile]) => ({
    path,
    text: inFile.map(({ text }) => text).join('\n\n')
  }))
  const drifts = groupBy(await findDriftIn(catalog, docs), ({ path }) => path)
  return new Map(
    rules.flatMap(({ id, text, location }) => {
      const named = (drifts.get(location?.path ?? '') ?? []).filter(
        ({ name }) => names(text, name)
      )
      return named.length > 0
        ? [[id, unique(named.map(labelOf)).join('; ')]]
        : []
    })
  )
}

function names(text: string, name: string): boolean {
  const parts = text.split(name)
  return parts
    .slice(1)
    .some((after, at) => !/^\w/.test(after) && !/\w$/.test(parts[at] ?? ''))
}

function labelOf({ name, certainty, removedIn, replacement }: Drift): string {
  const fate = certainty === 'proven' ? 'was removed' : 'may have been removed'
  const successor = replacement === null ? '' : `, now \`${replacement}\``
  return `names dead code: \`${name}\` ${fate} in ${shortHash(removedIn)}${successor}`
}
