import type { ModuleMap } from '../../analysis/measures/module-map.js'
import { plural, truncate } from '../../support/text.js'
import { plainText } from '../escape.js'

/** A flowchart in which an arrow means "imports". */
export function mermaidMap({ modules, links }: ModuleMap): string {
  const ids = new Map(modules.map(({ name }, at) => [name, `m${at}`]))
  return [
    'flowchart TD',
    ...modules.map(
      ({ name, lines }, at) =>
        `  m${at}["${label(name)}<br>${plural(lines, 'line')}"]`
    ),
    ...links.map(
      ({ from, to }) => `  ${ids.get(from) ?? ''} --> ${ids.get(to) ?? ''}`
    )
  ].join('\n')
}

/** Labels are read as Markdown and as HTML, so all but plain characters become entities. */
function label(name: string): string {
  return truncate(plainText(name), 80).replace(
    /[^\p{L}\p{N}/._-]|_(?![\p{L}\p{N}])/gu,
    (character) => `#${character.codePointAt(0) ?? 0};`
  )
}
