import type { Link } from '../links/link.js'
import { define, type Reading } from '../wiring/reading.js'
import type { Wiring } from '../wiring/wiring.js'
import type { Value } from '../yaml/value.js'

/** Variables and handlers reach across roles and plays. */
export const ANSIBLE_SCOPE = 'ansible:'

const JINJA = /\{\{.*?\}\}|\{%.*?%\}/g
const CONDITION = /^\s*(?:- )?(?:when|failed_when|changed_when|until): (.*)/

/** Not a string, an attribute, a filter, a call or a keyword argument. */
const VARIABLE = /"[^"]*"|'[^']*'|[.|]\s*\w+|\b([a-z_]\w*)\b(?!\s*\(|=[^=])/gi
const KEYWORD =
  /^(and|or|not|in|is|if|elif|else|endif|for|endfor|set|defined|undefined|true|false|none|item|loop|omit)$/i

export function isVariableUse({ within, name }: Link): boolean {
  return within === ANSIBLE_SCOPE && !name.startsWith('handler ')
}

export function readVariableFile(reading: Reading, root: Value): void {
  for (const [name, value] of root.fields)
    define(reading, value, name, { kind: 'variable' })
  declareVariables(reading.wiring, root)
}

export function declareVariables(wiring: Wiring, { fields }: Value): void {
  for (const [address, { startLine, endLine }] of fields)
    wiring.declarations.push({
      address,
      scope: ANSIBLE_SCOPE,
      startLine,
      endLine
    })
}

/** Facts, inventories and the command line supply variables too, so none is ever required. */
export function readVariableUses({ references }: Wiring, text: string): void {
  text.split('\n').forEach((content, at) => {
    if (/^\s*#/.test(content) && !content.includes('{{')) return
    const condition = CONDITION.exec(content)?.[1]
    const code = condition ?? content.match(JINJA)?.join(' ') ?? ''
    const names = [...code.matchAll(VARIABLE)].flatMap(
      (match) => match[1] ?? []
    )
    for (const address of new Set(names)) {
      if (!KEYWORD.test(address))
        references.push({
          address,
          scope: ANSIBLE_SCOPE,
          line: at + 1,
          need: 'optional'
        })
    }
  })
}
