import type { Node } from 'web-tree-sitter'
import type { Grammar, Scope } from '../toolkit/definitions.js'
import { field, textOf, unquote } from '../toolkit/nodes.js'
import { markExports } from './exports.js'
import { javascriptImports } from './imports.js'
import {
  container,
  each,
  leaf,
  passThrough,
  passThroughBody
} from '../toolkit/rules.js'

const FUNCTION = /^(arrow_function|function_expression|generator_function)$/
const WRAPPER = /^(parenthesized|as|satisfies)_expression$/
const REQUIRE = /^(await\s+)?(require|import)\s*\(/
const DOTTED_NAME = /^[\w$]+(\.[\w$]+)*$/

/** JavaScript and TypeScript, in ES module, CommonJS and prototype styles. */
export const grammar: Grammar = {
  wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm',
  rules: {
    ...each(
      'lexical_declaration variable_declaration ambient_declaration statement_block expression_statement parenthesized_expression unary_expression',
      passThrough
    ),
    ...each('internal_module module', passThroughBody),
    ...each(
      'function_declaration generator_function_declaration',
      container('function')
    ),
    ...each(
      'function_signature method_signature abstract_method_signature',
      leaf('function')
    ),
    ...each('class_declaration abstract_class_declaration', container('class')),
    ...each('interface_declaration enum_declaration', container('type')),
    ...each('property_signature enum_assignment', (node, scope) =>
      scope.define(node, unquote(textOf(node, 'name')), 'variable')
    ),
    ...each('field_definition public_field_definition', (node, scope) => {
      const name = textOf(node, 'name') || textOf(node, 'property')
      defineValue(node, name, field(node, 'value'), scope)
    }),
    property_identifier: (node, scope) =>
      scope.define(node, node.text, 'variable'),
    method_definition: leaf('function'),
    type_alias_declaration(node, scope) {
      const inner = scope.define(node, textOf(node, 'name'), 'type')
      const value = field(node, 'value')
      if (value?.type === 'object_type') inner.enter(value)
    },
    export_statement(node, scope) {
      const value = field(node, 'value')
      if (value) defineModuleValue(node, value, scope)
      else scope.enter(node)
    },
    variable_declarator(node, scope) {
      const name = field(node, 'name')
      const value = field(node, 'value')
      if (name?.type !== 'identifier') return
      if (value && isRequire(value)) return
      defineValue(node, name.text, value, scope)
    },
    pair(node, scope) {
      const key = field(node, 'key')
      if (!key || key.type === 'computed_property_name') return
      defineValue(node, unquote(key.text), field(node, 'value'), scope)
    },
    assignment_expression: defineAssigned,
    call_expression(node, scope) {
      // An immediately invoked function is how older code makes a module.
      if (scope.place.local) return
      const callee = unwrap(field(node, 'function'))
      if (callee && FUNCTION.test(callee.type))
        scope.enter(field(callee, 'body'))
    }
  },
  isExported: (node, name, { place }) =>
    !place.owner || !(/^[#_]/.test(name) || isPrivate(node)),
  imports: javascriptImports,
  finish: markExports
}

export const typescriptGrammar: Grammar = {
  ...grammar,
  wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm'
}

function defineValue(
  node: Node,
  name: string,
  wrapped: Node | null,
  scope: Scope
): void {
  const value = unwrap(wrapped)
  const type = value?.type ?? ''
  if (
    FUNCTION.test(type) ||
    (type === 'call_expression' && wrapsFunction(value))
  ) {
    const body = field(value, 'body')
    const inner = scope.define(node, name, 'function')
    if (body?.type === 'statement_block' && !scope.place.local)
      inner.enter(body)
  } else if (type === 'class') {
    scope.define(node, name, 'class').enter(field(value, 'body'))
  } else {
    const inner = scope.define(node, name, 'variable')
    // Only the first level of an object is an interface; deeper down it is data.
    if (type === 'object' && !scope.place.owner) inner.enter(value)
    else if (type === 'object' && scope.place.local) scope.enter(value)
  }
}

/** `exports.a =`, `A.prototype.b =`, `app.use =`, `module.exports =` and `this.c =`. */
function defineAssigned(node: Node, scope: Scope): void {
  const target = textOf(node, 'left')
  const value = unwrap(field(node, 'right'))
  if (!value || !DOTTED_NAME.test(target)) return
  const parts = target.replace(/^module\.(?=exports\b)/, '').split('.')
  const [first, ...rest] = parts.filter((part) => part !== 'prototype')
  const name = rest.pop()
  if (value.type === 'assignment_expression') scope.with({}).visit(value)
  if (scope.place.local) {
    if (name && FUNCTION.test(value.type)) scope.define(node, name, 'function')
  } else if (name) {
    const owner = rest.at(-1) ?? (first === 'exports' ? null : (first ?? null))
    const isAlias = value.type === 'identifier' && value.text === name
    if (owner || !isAlias) defineValue(node, name, value, scope.with({ owner }))
  } else if (first === 'exports') {
    defineModuleValue(node, value, scope)
  } else if (parts.at(-1) === 'prototype' && value.type === 'object') {
    scope.with({ owner: first ?? null }).enter(value)
  }
}

/** The value of `export default` or `module.exports`. */
function defineModuleValue(node: Node, wrapped: Node, scope: Scope): void {
  const value = unwrap(wrapped)
  if (value?.type === 'object') scope.enter(value)
  else if (value && (value.type === 'class' || FUNCTION.test(value.type))) {
    defineValue(node, textOf(value, 'name') || 'default', value, scope)
  }
}

function unwrap(node: Node | null): Node | null {
  let inner = node
  while (inner && WRAPPER.test(inner.type)) inner = inner.firstNamedChild
  return inner
}

/** `memo(() => …)` and its kin give a function; `items.map(() => …)` does not. */
function wrapsFunction(call: Node | null): boolean {
  return /^(React\.)?(memo|forwardRef|useCallback)$/.test(
    textOf(call, 'function')
  )
}

function isRequire(value: Node): boolean {
  return (
    /^(call|member|await)_expression$/.test(value.type) &&
    REQUIRE.test(value.text)
  )
}

function isPrivate(member: Node): boolean {
  const first = member.firstNamedChild
  return first?.type === 'accessibility_modifier' && first.text === 'private'
}
