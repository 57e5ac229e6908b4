import type { Node, Tree } from 'web-tree-sitter'
import { oncePer } from '../../support/memo.js'

// Grammars differ in detail, but agree closely on what they call these things.
const WRAPPER =
  /pattern$|_declarator$|^(expression_list|variable_list|pattern_list|left_assignment_list)$/
const BINDER =
  /declar|definition|parameter|_spec$|^(assignment|assignment_statement|named_expression|as_pattern_target|range_clause|arrow_function|block_parameters|function_item|enumerator|catch_clause)$|^(enhanced_)?for(each)?_/
/** Nodes that declare the names in one field, and use all others. */
const BOUND_FIELDS = new Map([
  ['guard_statement', 'bound_identifier'],
  ['if_statement', 'bound_identifier'],
  ['while_statement', 'bound_identifier'],
  ['lambda_expression', 'parameters']
])
const KEY =
  /^(pair|keyword_argument|jsx_attribute|label|value_argument_label|field_initializer|field_designator)$/
const FUNCTION =
  /function|method|lambda|closure|constructor|^(func_literal|do_block|init_declaration)$/
const NOT_A_BODY =
  /declarator|signature|call|invocation|parameter|_type$|_expression_list$/
const IMPORT =
  /^(import|use_declaration|using_directive|package|preproc_include|export_(clause|specifier))/
const NOT_BOUND = [
  'value',
  'right',
  'type',
  'body',
  'return_type',
  'result',
  'condition',
  'default_value',
  'size'
]

/** Gives a function that answers once for each node of a tree. */
function oncePerNode<T>(compute: (node: Node) => T): (node: Node) => T {
  const answersIn = oncePer<Tree, Map<number, T>>(() => new Map())
  return (node) => {
    const answers = answersIn(node.tree)
    if (!answers.has(node.id)) answers.set(node.id, compute(node))
    return answers.get(node.id) as T
  }
}

/** Tree-sitter finds a parent by descending from the root, each time. */
const parentOf = oncePerNode((node) => node.parent)

/** The node that declares this name, if this is where it is declared. */
export function binderOf(name: Node): Node | null {
  let node = name
  for (
    let parent = parentOf(node);
    parent;
    [node, parent] = [parent, parentOf(parent)]
  ) {
    const standsAs = (field: string): boolean =>
      parent.childrenForFieldName(field).some((child) => child.equals(node))
    const boundField = BOUND_FIELDS.get(parent.type)
    if (boundField && standsAs(boundField)) return parent
    const isBinder = BINDER.test(parent.type)
    if (!isBinder && !WRAPPER.test(parent.type)) return null
    if (NOT_BOUND.some(standsAs) && !(parent.type === 'pair_pattern'))
      return null
    if (
      name.type === 'type_identifier' &&
      !standsAs('name') &&
      !standsAs('declarator')
    )
      return null
    // What follows `=` or `in` is a value, also where the grammar gives it no field.
    if (
      parent.children.some(
        ({ type, startIndex }) =>
          /^(=|:=|in|<-)$/.test(type) && startIndex < node.startIndex
      )
    )
      return null
    if (isBinder) return parent
  }
  return null
}

export function isKey(name: Node): boolean {
  const parent = parentOf(name)
  if (!parent) return false
  if (parent.type === 'literal_element' || parent.type === 'value_argument')
    return /^[:=]$/.test((name.nextSibling ?? parent.nextSibling)?.type ?? '')
  return KEY.test(parent.type) && parent.firstNamedChild?.equals(name) === true
}

export function isInImport(name: Node): boolean {
  let node = parentOf(name)
  for (let steps = 0; node && steps < 4; steps++, node = parentOf(node))
    if (
      IMPORT.test(node.type) &&
      !/^package_(declaration|clause)$/.test(node.type)
    )
      return true
  return false
}

export const outermostFunction = oncePerNode((node): Node | null => {
  const parent = parentOf(node)
  if (!parent) return null
  const isFunction = FUNCTION.test(parent.type) && !NOT_A_BODY.test(parent.type)
  return outermostFunction(parent) ?? (isFunction ? parent : null)
})

/** A function that calls itself uses no local. */
export function isOwnName(home: Node, binder: Node, name: Node): boolean {
  return (
    binder.type === 'function_declarator' ||
    (binder.equals(home) &&
      !/^(arrow_function|lambda_expression)$/.test(home.type) &&
      name.type !== 'this')
  )
}

/** The text that tells a local's type: its annotation, or else its value. */
export function sourceOf(name: Node): { start: number; end: number } | null {
  const binder = binderOf(name)
  if (!binder) return null
  // C and Java put the type before a list of declarators.
  let holder = binder
  while (/declarator$/.test(holder.type)) holder = parentOf(holder) ?? name
  const type =
    binder.childForFieldName('type') ?? holder.childForFieldName('type')
  const told =
    (type && !/^(var|auto)$/.test(type.text) ? type : null) ??
    binder.childForFieldName('value') ??
    binder.childForFieldName('right')
  if (told) return { start: told.startIndex, end: told.endIndex }
  if (FUNCTION.test(binder.type) || /parameters$/.test(binder.type)) return null
  const whole =
    binder.type === 'variable_declaration' && binder.namedChildCount === 1
      ? (parentOf(binder) ?? binder)
      : binder
  const isTypeFirst = whole.firstNamedChild?.type === 'type_identifier'
  return isTypeFirst
    ? { start: whole.startIndex, end: name.startIndex }
    : {
        start: name.endIndex,
        end: Math.min(whole.endIndex, name.endIndex + 200)
      }
}
