import type { Node, Tree } from 'web-tree-sitter'
import type { LineRange } from '../../support/line-range.js'
import { oncePer } from '../../support/memo.js'
import type { Grammar } from './definitions.js'
import { parse } from './parser.js'

/** A name where code uses it: not where it is declared, and not in a comment or a string. */
export interface NameUse {
  name: string
  line: number
  /** What stands before its dot: a name, or something else. Null for a bare name. */
  receiver: NameUse | 'expression' | null
  /** Set for a local or a parameter: the names in its type, or else in its value. */
  local: NameUse[] | null
  isInImport: boolean
}

// Grammars differ in detail, but agree closely on what they call these things.
const NAME = /identifier$|identifier_pattern$|^(name|constant|alias|word)$/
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

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu
const IN_WORD = /[\p{L}\p{N}_$]/u
const ACCESS = /(?<!\.)(?:[?!&]?\.|!!\.|\??->|::)\s*$/
const LONGEST_ACCESS = 200
const MAX_DEPTH = 4
const MAX_SOURCES = 8

type IsWanted = (name: string) => boolean

/** The uses of the wanted names on some lines. */
export function usesIn(
  grammar: Grammar,
  text: string,
  ranges: readonly LineRange[],
  isWanted: IsWanted
): Promise<NameUse[]> {
  return parse(grammar, text, (root, parsed) => {
    const reader = readers.get(root.tree) ?? new UseReader(root, parsed)
    readers.set(root.tree, reader)
    return ranges.flatMap((range) => reader.on(range, isWanted))
  })
}

const readers = new WeakMap<Tree, UseReader>()

class UseReader {
  private readonly lineStarts: number[]
  /** By function and name: where it is declared. */
  private readonly declarations = new Map<string, Node[]>()
  /** By place and depth: what a local's type or value names. */
  private readonly sources = new Map<string, NameUse[]>()

  constructor(
    private readonly root: Node,
    private readonly text: string
  ) {
    const ends = [...text.matchAll(/\n/g)]
    this.lineStarts = [0, ...ends.map(({ index }) => index + 1)]
  }

  on({ startLine, endLine }: LineRange, isWanted: IsWanted): NameUse[] {
    const start = this.lineStarts[startLine - 1] ?? Infinity
    const end = this.lineStarts[endLine] ?? this.text.length
    return this.usedBetween(start, end, isWanted, Infinity).map((node) =>
      this.useOf(node, 0)
    )
  }

  private usedBetween(
    start: number,
    end: number,
    isWanted: IsWanted,
    most: number
  ): Node[] {
    const used: Node[] = []
    const words = this.text.slice(start, end).matchAll(WORD)
    for (const { 0: word, index } of words) {
      const node = isWanted(word) && this.nameAt(start + index, word)
      if (node && !binderOf(node) && !isKey(node)) used.push(node)
      if (used.length === most) break
    }
    return used
  }

  private nameAt(start: number, word: string): Node | null {
    const end = start + word.length
    const node = this.root.namedDescendantForIndex(start, end)
    const isName = node && NAME.test(node.type) && node.startIndex === start
    return isName ? node : null
  }

  /** Where a function declares a local or a parameter of this name. */
  private declarationsIn(home: Node, name: string): Node[] {
    const { startIndex, endIndex } = home
    const body = this.text.slice(startIndex, endIndex)
    const found: Node[] = []
    for (let at = -1; (at = body.indexOf(name, at + 1)) >= 0;) {
      const before = body.slice(Math.max(0, at - 2), at)
      const isPart =
        IN_WORD.test(before.slice(-1)) ||
        IN_WORD.test(body.charAt(at + name.length))
      if (isPart || ACCESS.test(before)) continue
      const node = this.nameAt(startIndex + at, name)
      const binder = node && binderOf(node)
      if (binder && !isOwnName(home, binder, node)) found.push(node)
    }
    return found
  }

  private useOf(node: Node, depth: number): NameUse {
    const use = {
      name: node.text,
      line: node.startPosition.row + 1,
      isInImport: isInImport(node)
    }
    const receiver = this.receiverOf(node, depth)
    return {
      ...use,
      receiver,
      local: receiver ? null : this.sourcesOf(node, depth)
    }
  }

  /** Read from the text, where every language writes it alike: `a.b`, `a(…)->b`, `a::b`. */
  private receiverOf(node: Node, depth: number): NameUse['receiver'] {
    const before = this.text.slice(
      Math.max(0, node.startIndex - LONGEST_ACCESS),
      node.startIndex
    )
    const near = Math.max(0, before.trimEnd().length - 4)
    const access = ACCESS.exec(before.slice(near))?.[0]
    // `-> T` gives a function's result, and `x -> y` a lambda's.
    if (access === undefined || /->\s/.test(access)) return null
    const at = node.startIndex - access.length
    const dot = this.root.descendantForIndex(at, at + 1)
    if (/comment|string_(content|fragment)/.test(dot?.type ?? '')) return null
    const end = endOfOperand(this.text, at)
    const word = /[\p{L}_$][\p{L}\p{N}_$]*$/u.exec(
      this.text.slice(Math.max(0, end - 80), end)
    )?.[0]
    const operand = word && this.root.descendantForIndex(end - word.length, end)
    if (!operand || depth >= MAX_DEPTH) return 'expression'
    return { ...this.useOf(operand, depth + 1), name: word }
  }

  private sourcesOf(node: Node, depth: number): NameUse[] | null {
    const home = outermostFunction(node)
    if (!home) return null
    const key = `${home.startIndex} ${node.text}`
    const declared =
      this.declarations.get(key) ?? this.declarationsIn(home, node.text)
    this.declarations.set(key, declared)
    const nearest =
      declared.findLast(({ startIndex }) => startIndex < node.startIndex) ??
      declared[0]
    if (!nearest) return this.text[node.startIndex - 1] === '$' ? [] : null
    const source = depth < MAX_DEPTH ? sourceOf(nearest) : null
    if (
      !source ||
      (source.start <= node.startIndex && node.startIndex < source.end)
    )
      return []
    const place = `${source.start} ${source.end} ${depth}`
    const uses =
      this.sources.get(place) ??
      this.usedBetween(source.start, source.end, () => true, MAX_SOURCES).map(
        (one) => this.useOf(one, depth + 1)
      )
    this.sources.set(place, uses)
    return uses
  }
}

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

/** Where the name of an operand ends, before any calls and subscripts. */
function endOfOperand(text: string, dot: number): number {
  let [end, depth] = [dot, 0]
  for (; end > Math.max(0, dot - 2000); end--) {
    const character = text.charAt(end - 1)
    if (')]'.includes(character)) depth++
    else if (depth > 0 && '(['.includes(character)) depth--
    else if (depth === 0 && !/[\s!?]/.test(character)) break
  }
  return end
}

/** The node that declares this name, if this is where it is declared. */
function binderOf(name: Node): Node | null {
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

function isKey(name: Node): boolean {
  const parent = parentOf(name)
  if (!parent) return false
  if (parent.type === 'literal_element' || parent.type === 'value_argument')
    return /^[:=]$/.test((name.nextSibling ?? parent.nextSibling)?.type ?? '')
  return KEY.test(parent.type) && parent.firstNamedChild?.equals(name) === true
}

function isInImport(name: Node): boolean {
  let node = parentOf(name)
  for (let steps = 0; node && steps < 4; steps++, node = parentOf(node))
    if (
      IMPORT.test(node.type) &&
      !/^package_(declaration|clause)$/.test(node.type)
    )
      return true
  return false
}

const outermostFunction = oncePerNode((node): Node | null => {
  const parent = parentOf(node)
  if (!parent) return null
  const isFunction = FUNCTION.test(parent.type) && !NOT_A_BODY.test(parent.type)
  return outermostFunction(parent) ?? (isFunction ? parent : null)
})

/** A function that calls itself uses no local. */
function isOwnName(home: Node, binder: Node, name: Node): boolean {
  return (
    binder.type === 'function_declarator' ||
    (binder.equals(home) &&
      !/^(arrow_function|lambda_expression)$/.test(home.type) &&
      name.type !== 'this')
  )
}

/** The text that tells a local's type: its annotation, or else its value. */
function sourceOf(name: Node): { start: number; end: number } | null {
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
