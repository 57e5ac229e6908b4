import type { Node } from 'web-tree-sitter'
import type { Import } from '../outline.js'
import type { Grammar } from '../toolkit/definitions.js'
import {
  childrenOfType,
  field,
  importAt,
  nodesAt,
  textOf,
  wholeModule
} from '../toolkit/nodes.js'

const MODULE = /^def(module|protocol|impl)$/
const FUNCTION = /^def(p|macrop?|guardp?|delegate)?$/
const DIRECTIVE = /^(alias|import|require|use)$/

/** Everything is a call here. A module goes by the last part of its name, as it does once aliased. */
export const grammar: Grammar = {
  wasm: 'tree-sitter-elixir/tree-sitter-elixir.wasm',
  rules: {
    call(node, scope) {
      const macro = textOf(node, 'target')
      const subject = argumentsOf(node)[0]
      if (MODULE.test(macro)) {
        const name = subject?.text.split('.').at(-1) ?? ''
        scope
          .define(node, name, 'class')
          .enter(childrenOfType(node, 'do_block')[0])
      } else if (FUNCTION.test(macro)) {
        scope.define(
          node,
          /^[\w?!]+/.exec(subject?.text ?? '')?.[0] ?? '',
          'function'
        )
      } else {
        // Macros such as `describe` and `if` hold definitions of the module.
        scope.enter(childrenOfType(node, 'do_block')[0])
      }
    }
  },
  isExported: (node) => !textOf(node, 'target').endsWith('p'),
  imports: (root, text) =>
    nodesAt(root, text, /\b(alias|import|require|use)(?= [A-Z_])/g).flatMap(
      ({ parent }) =>
        parent && DIRECTIVE.test(textOf(parent, 'target'))
          ? importsOf(parent)
          : []
    )
}

function argumentsOf(call: Node): Node[] {
  return childrenOfType(call, 'arguments')[0]?.namedChildren ?? []
}

function importsOf(call: Node): Import[] {
  const [subject, options] = argumentsOf(call)
  if (!subject) return []
  const several = field(subject, 'right')?.namedChildren.map(
    ({ text }) => `${textOf(subject, 'left')}.${text}`
  )
  const renamed = /\bas:\s*(\w+)/.exec(options?.text ?? '')?.[1]
  return (several?.length ? several : [subject.text]).map((written) => {
    const module = written.replace('__MODULE__', () => moduleAround(call))
    const imported = module.split('.').at(-1) ?? ''
    const directive = textOf(call, 'target')
    // What is used most often imports itself.
    const names =
      directive === 'import'
        ? functionsTaken(options)
        : [
            { imported, local: renamed ?? imported },
            ...(directive === 'use' ? wholeModule() : [])
          ]
    return importAt(call, module, names)
  })
}

/** Those of `only: [call: 3]`, or else all. */
function functionsTaken(options: Node | undefined): Import['names'] {
  const list = /\bonly:\s*\[([^\]]*)/.exec(options?.text ?? '')?.[1]
  const names = list?.match(/[\w?!]+(?=:)/g)
  return (
    names?.map((name) => ({ imported: name, local: name })) ?? wholeModule()
  )
}

function moduleAround(node: Node): string {
  const names: string[] = []
  for (let outer = node.parent; outer; outer = outer.parent)
    if (MODULE.test(textOf(outer, 'target')))
      names.unshift(argumentsOf(outer)[0]?.text ?? '')
  return names.join('.')
}
