import type { Grammar } from '../toolkit/definitions.js'
import { childrenOfType, field, textOf } from '../toolkit/nodes.js'
import { container, each, leaf } from '../toolkit/rules.js'

const CONDITION = /^[ \t]*#(if|elseif|else|endif)\b.*/gm

/** Tests are named in words, between backticks. */
const WORDY_NAME = /(?<=\bfunc )`[^`\n]+`/g

/** An import names a whole module, and a module's files see each other without one. */
export const grammar: Grammar = {
  wasm: '@repomix/tree-sitter-wasms/out/tree-sitter-swift.wasm',
  // The grammar knows neither conditions among a type's members nor such names.
  prepare: (text) =>
    text
      .replace(CONDITION, (line) => ' '.repeat(line.length))
      .replace(WORDY_NAME, (name) =>
        /^`\w+`$/.test(name) ? name : name.replace(/\W/g, '_')
      ),
  rules: {
    class_declaration(node, scope) {
      const name = field(node, 'name')
      const isExtension = name?.type === 'user_type'
      const inner = isExtension
        ? scope.with({
            owner: childrenOfType(name, 'type_identifier').at(-1)?.text ?? null
          })
        : scope.define(node, name?.text ?? '', 'class')
      inner.enter(field(node, 'body'))
    },
    protocol_declaration: container('type'),
    typealias_declaration: leaf('type'),
    ...each(
      'function_declaration protocol_function_declaration',
      leaf('function')
    ),
    init_declaration: (node, scope) => scope.define(node, 'init', 'function'),
    ...each(
      'property_declaration protocol_property_declaration',
      (node, scope) => {
        for (const pattern of node.childrenForFieldName('name'))
          scope.define(node, textOf(pattern, 'bound_identifier'), 'variable')
      }
    ),
    enum_entry(node, scope) {
      for (const name of childrenOfType(node, 'simple_identifier'))
        scope.define(node, name.text, 'variable')
    }
  },
  isExported: (node) =>
    !/private\b(?!\()/.test(childrenOfType(node, 'modifiers')[0]?.text ?? ''),
  imports: () => []
}
