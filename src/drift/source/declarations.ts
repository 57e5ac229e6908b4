import type { Node } from 'web-tree-sitter'
import { definitionsIn } from '../../languages/toolkit/definitions.js'
import type { ProgrammingLanguage } from '../../languages/language.js'
import { languageOf, programmingLanguageOf } from '../../languages/list.js'
import { field } from '../../languages/toolkit/nodes.js'
import type { Definition } from '../../languages/outline.js'
import { parse } from '../../languages/toolkit/parser.js'
import { linesIn } from '../../support/line-range.js'
import { memoized } from '../../support/memo.js'
import { countNewlines } from '../../support/text.js'
import { flagsIn } from './flags.js'

export interface Declaration {
  name: string
  /** A `literal` is a string, a symbol or a key: a name that no syntax declares. */
  kind: 'symbol' | 'member' | 'parameter' | 'flag' | 'literal'
  /** A member's type, or a parameter's function. A constructor goes by its class. */
  owner: string | null
  /** The type whose method has this parameter. */
  receiver?: string | null
  /** The namespace that its file opens, in languages where the path does not tell. */
  namespace?: string
  isMethod?: boolean
  isPublic: boolean
  line: number
}

const PARAMETER_LISTS = [
  'parameters',
  'formal_parameters',
  'parameter_list',
  'method_parameters'
]
const CONSTRUCTOR = /^(__init__|__new__|constructor|initialize|__construct)$/
const NAME_FIELDS = ['name', 'pattern', 'left', 'key', 'declarator']
/** A function's parameters start within this many lines, decorators included. */
const OPENING_LINES = 40
const MAX_PATTERN_DEPTH = 6
const MAX_LINE_LENGTH = 1000

/** One version of a source file. Each reading of it is made on first use. */
export class SourceFile {
  readonly language: ProgrammingLanguage | null
  private stripped?: string
  private registered?: Declaration[]

  constructor(
    readonly path: string,
    readonly text: string
  ) {
    this.language = programmingLanguageOf(path, text)
  }

  /** The text without its comments. */
  get code(): string {
    return (this.stripped ??=
      languageOf(this.path, this.text)?.withoutComments(this.text) ?? this.text)
  }

  holds(word: string): boolean {
    return this.text.includes(word) && wordPattern(word).test(this.code)
  }

  /** The lines of code that hold a word. */
  linesWith(word: string): string[] {
    if (!this.text.includes(word)) return []
    const { code } = this
    const lines: string[] = []
    for (let at = code.indexOf(word); at >= 0;) {
      const end = code.indexOf('\n', at)
      lines.push(
        code.slice(code.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end)
      )
      at = end < 0 ? -1 : code.indexOf(word, end)
    }
    const whole = wordPattern(word)
    return lines.filter(
      (line) => line.length <= MAX_LINE_LENGTH && whole.test(line)
    )
  }

  /** Symbols, members and parameters: all, or those of one name. */
  declarations(name?: string): Promise<Declaration[]> {
    return this.declarationsNamed(name)
  }

  private readonly declarationsNamed = memoized(async (name?: string) => {
    const { language, text } = this
    return language
      ? parse(language.grammar, text, (root) =>
          declarationsIn(root, language, text, name)
        )
      : []
  })

  flags(): Declaration[] {
    return (this.registered ??= (
      this.language ? flagsIn(this.language, this.code) : []
    ).map(({ name, line }) => ({
      name,
      kind: 'flag',
      owner: null,
      isPublic: true,
      line
    })))
  }

  literal(name: string): Declaration | null {
    const offset = this.code.search(
      new RegExp(
        `(['"\`])${name}\\1|(?<![\\w:]):${name}\\b|(?<![\\w.])${name}: |\\benv\\.${name}\\b|\\w\\.${name} =[^=]|\\b(?:opt(?:ion)?s|settings|config|params)\\.${name}\\b(?!\\()`
      )
    )
    if (offset < 0) return null
    return {
      name,
      kind: 'literal',
      owner: null,
      isPublic: false,
      line: countNewlines(this.code.slice(0, offset)) + 1
    }
  }
}

/** Those of one version of a file that the next lacks. */
export function dropped(
  before: Declaration[],
  after: Declaration[]
): Declaration[] {
  const keyOf = ({ owner, name, kind }: Declaration): string =>
    `${kind} ${owner ?? ''} ${name}`
  const kept = new Set(after.map(keyOf))
  return before.filter((declaration) => !kept.has(keyOf(declaration)))
}

/** The word must hold nothing but letters, digits, `_` and `-`. */
export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<!\\w)${word}(?!\\w)`)
}

function declarationsIn(
  root: Node,
  language: ProgrammingLanguage,
  text: string,
  only?: string
): Declaration[] {
  const definitions = definitionsIn(root, language.grammar)
  const lines = text.split('\n')
  const namespace = /^ {0,8}namespace (\w+)/m.exec(text)?.[1]
  const named = definitions
    .filter(({ name, owner }) => name !== owner)
    .map((definition): Declaration => {
      const { name, owner, exported, startLine, endLine } = definition
      // Decorators and annotations come before the line that bears the name.
      const skipped = lines
        .slice(startLine - 1, endLine)
        .findIndex(
          (line) => line.includes(name) && !/^\s*@\S+(\(.*)?$/.test(line)
        )
      const kind = owner === null ? 'symbol' : 'member'
      return {
        name,
        kind,
        owner,
        namespace,
        isMethod: definition.kind === 'method',
        isPublic: exported,
        line: startLine + Math.max(0, skipped)
      }
    })
  const functions = definitions.filter(
    (one) =>
      (one.kind === 'function' || one.kind === 'method') &&
      linesIn(lines, one).some((line) => line.includes(only ?? ''))
  )
  return [...named, ...parametersIn(root, functions)].filter(
    ({ name }) => name === (only ?? name)
  )
}

function parametersIn(root: Node, functions: Definition[]): Declaration[] {
  const innermostAt = (line: number): Definition | undefined =>
    functions.findLast(
      ({ startLine, endLine }) => startLine <= line && line <= endLine
    )
  return functions.flatMap((holder) => {
    // Later lists in a function belong to its callbacks.
    const list = root
      .descendantsOfType(
        PARAMETER_LISTS,
        { row: holder.startLine - 1, column: 0 },
        {
          row: Math.min(holder.endLine, holder.startLine + OPENING_LINES),
          column: 0
        }
      )
      .find(
        (one) =>
          field(one.parent, 'parameters')?.id === one.id &&
          innermostAt(one.startPosition.row + 1) === holder
      )
    const owner = CONSTRUCTOR.test(holder.name) ? holder.owner : holder.name
    return (list?.namedChildren ?? []).flatMap((parameter) =>
      namesBoundBy(parameter).map((node): Declaration => ({
        name: node.text,
        kind: 'parameter',
        owner,
        receiver: holder.owner,
        isPublic: holder.exported && !node.text.startsWith('_'),
        line: node.startPosition.row + 1
      }))
    )
  })
}

function namesBoundBy(node: Node | null, depth = 0): Node[] {
  if (!node || depth > MAX_PATTERN_DEPTH) return []
  if (/identifier(_pattern)?$|^name$/.test(node.type)) return [node]
  const parts =
    node.type === 'object_pattern'
      ? node.namedChildren
      : [
          NAME_FIELDS.map((name) => field(node, name)).find(Boolean) ??
            node.firstNamedChild
        ]
  return parts.flatMap((part) => namesBoundBy(part, depth + 1))
}
