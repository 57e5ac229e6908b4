import type { Catalog } from '../catalog/catalog.js'
import { findDriftIn, type Drift } from '../drift/drift.js'
import { shortHash } from '../git/refs.js'
import { groupBy, unique } from '../support/collections.js'
import type { Adopted } from './adopted.js'
import type { Rule } from './rule.js'

/** A label for each rule that names code which is gone, by the rule's id. */
export async function deadCodeLabels(
  catalog: Catalog,
  { rules, ruleFiles }: Pick<Adopted, 'rules' | 'ruleFiles'>
): Promise<Map<string, string>> {
  const byFile = groupBy(rules, ({ location }) => location?.path ?? '')
  const docs = [...byFile].map(([path, inFile]) => ({
    path,
    text: ruleFiles.get(path)?.lines.join('\n') ?? asDoc(inFile)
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

/** Sets the config file's rules as a list, each on its own line, by which drift dates it. */
function asDoc(rules: readonly Rule[]): string {
  const lines: string[] = []
  for (const { text, location } of rules) {
    while (lines.length + 1 < (location?.line ?? 0)) lines.push('')
    lines.push(`- ${text.replace(/\s+/g, ' ')}`)
  }
  return lines.join('\n')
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
