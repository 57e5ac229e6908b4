import type { Node } from 'web-tree-sitter'
import { contains } from '../../support/line-range.js'
import type { Import } from '../outline.js'
import type { Grammar, Scope } from '../toolkit/definitions.js'
import { field, importAt, nodesAt, textOf } from '../toolkit/nodes.js'
import { each, passThrough } from '../toolkit/rules.js'

const REQUIRE = /^require\s*\(?\s*['"][^'"]*['"]\s*\)?(\.\w+)?$/
const QUALIFIER = /(?<![\w'"]|[^.]\.)(\w+)\.(?=[a-z_])/gi
const METHOD_CALL = /(?<=[\w)\]]):(?=\w+\s*[({'"])/g

export const grammar: Grammar = {
  wasm: '@tree-sitter-grammars/tree-sitter-lua/tree-sitter-lua.wasm',
  prepare,
  rules: {
    ...each(
      'variable_declaration return_statement expression_list table_constructor',
      passThrough
    ),
    function_declaration: (node, scope) =>
      defineAt(node, textOf(node, 'name'), 'function', scope),
    assignment_statement(node, scope) {
      const [names, values] = node.namedChildren
      const value = values?.firstNamedChild
      const isLocal = node.parent?.type === 'variable_declaration'
      if (isLocal && REQUIRE.test(value?.text ?? '')) return
      const inner = defineAt(
        node,
        names?.firstNamedChild?.text ?? '',
        kindOf(value),
        scope
      )
      if (value?.type === 'table_constructor' && !scope.place.owner)
        inner.enter(value)
    },
    field: (node, scope) =>
      scope.define(node, textOf(node, 'name'), kindOf(field(node, 'value')))
  },
  isExported: (node) =>
    !/^local\b/.test(
      (node.parent?.type === 'variable_declaration' ? node.parent : node).text
    ),
  imports: (root, text) =>
    nodesAt(root, text, /\brequire\b/g).flatMap(requiredBy),
  finish(definitions, root) {
    const module = moduleIn(root.text)
    const members = definitions.filter(({ owner }) => owner === module)
    const table = definitions.find(({ name }) => name === module)
    for (const member of members) {
      member.exported = true
      // Methods stay with the table, as with a class.
      if (table && contains(table, member)) member.owner = null
    }
  }
}

/** The name of the table that a file returns. */
function moduleIn(text: string): string | undefined {
  return /^return (\w+)[\s;]*(--.*)?$/m.exec(text)?.[1]
}

/** `M.rate` becomes `rate`, one of the file's own names, and `a:b()` becomes `a.b()`. */
function prepare(text: string): string {
  const module = moduleIn(text)
  return text
    .replace(QUALIFIER, (whole, name) =>
      name === module ? ' '.repeat(whole.length) : whole
    )
    .replace(METHOD_CALL, '.')
}

function requiredBy({ parent: call }: Node): Import[] {
  const [module] =
    field(call, 'arguments')?.descendantsOfType('string_content') ?? []
  if (call?.type !== 'function_call' || !module) return []
  // `require('a').b` takes one member.
  const isMember = call.parent?.type === 'dot_index_expression'
  const assignment = (isMember ? call.parent : call).parent?.parent
  const local =
    assignment?.type === 'assignment_statement'
      ? assignment.firstNamedChild?.text
      : undefined
  const imported = isMember ? textOf(call.parent, 'field') : '*'
  return [importAt(call, module.text, local ? [{ imported, local }] : [])]
}

function kindOf(value: Node | null | undefined): 'function' | 'variable' {
  return value?.type === 'function_definition' ? 'function' : 'variable'
}

/** `name` or `Owner.name`. */
function defineAt(
  node: Node,
  target: string,
  kind: 'function' | 'variable',
  scope: Scope
): Scope {
  const [name = '', owner = null] = /^[\w.]+$/.test(target)
    ? target.split('.').reverse()
    : []
  return scope.with({ owner }).define(node, name, kind)
}
