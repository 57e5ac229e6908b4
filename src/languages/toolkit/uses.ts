import type { Node, Tree } from 'web-tree-sitter'
import type { LineRange } from '../../support/line-range.js'
import {
  binderOf,
  isKey,
  isInImport,
  isOwnName,
  sourceOf,
  outermostFunction
} from './bindings.js'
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

const NAME = /identifier$|identifier_pattern$|^(name|constant|alias|word)$/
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
