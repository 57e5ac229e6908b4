import type { Node } from 'web-tree-sitter'
import { fileNameOf } from '../../support/paths.js'
import type { Definition, Outline } from '../outline.js'
import type { Grammar, Scope } from '../toolkit/definitions.js'
import type { LineTable } from '../toolkit/line-table.js'
import { childrenOfType, field, textOf } from '../toolkit/nodes.js'
import { typescriptGrammar } from './grammar.js'

const DEFINES_COMPONENT = /^(define(Nuxt)?Component|Vue\.extend)$/
/** Vue's options whose keys the template may use. */
const HOLDS_NAMES = /^(computed|methods)$/
const DECLARES_PROPS =
  /\bdefineProps\b|\$props\(\)|^\s*(export let\b|props:|(export )?(interface|type) Props\b)/

const { rules } = typescriptGrammar

/** A component's script, whose names its template uses. */
export const componentGrammar: Grammar = {
  ...typescriptGrammar,
  rules: {
    ...rules,
    export_statement(node, scope) {
      const value = field(node, 'value')
      const options = DEFINES_COMPONENT.test(textOf(value, 'function'))
        ? field(value, 'arguments')?.firstNamedChild
        : value
      if (options?.type === 'object') defineOptions(options, scope)
      else rules.export_statement?.(node, scope)
    },
    variable_declarator(node, scope) {
      rules.variable_declarator?.(node, scope)
      for (const name of namesTakenApart(field(node, 'name')))
        scope.define(node, name, 'variable')
    },
    expression_statement(node, scope) {
      const [call] = childrenOfType(node, 'call_expression')
      if (call && /^(defineProps|withDefaults)$/.test(textOf(call, 'function')))
        scope.define(call, 'props', 'variable')
      else scope.enter(node)
    }
  }
}

function defineOptions(options: Node, scope: Scope): void {
  for (const option of options.namedChildren) {
    if (HOLDS_NAMES.test(textOf(option, 'key')))
      scope.enter(field(option, 'value'))
    else scope.visit(option)
    if (textOf(option, 'name') === 'setup') scope.enter(field(option, 'body'))
  }
}

/** `a`, `b` and `c` in `{ a, b = 1, x: c }`. */
function namesTakenApart(pattern: Node | null): string[] {
  if (pattern?.type !== 'object_pattern') return []
  return pattern.namedChildren
    .map((entry) => field(entry, 'left') ?? field(entry, 'value') ?? entry)
    .filter(({ type }) => type.includes('identifier'))
    .map(({ text }) => text)
}

/** `user-card` is `UserCard`. */
export function tagName(name: string): string {
  return name.replace(/(?:^|-)(\w)/g, (_, first: string) => first.toUpperCase())
}

/** The file is the component. To those who use it, its props are its signature. */
export function withComponent(
  outline: Outline,
  path: string,
  { lines }: LineTable
): Outline {
  const name = tagName(fileNameOf(path).replace(/\.\w+$/, ''))
  const props = outline.definitions.find(
    ({ owner, kind, startLine, endLine }) =>
      owner === null &&
      kind !== 'function' &&
      [startLine, endLine].some((line) =>
        DECLARES_PROPS.test(lines[line - 1] ?? '')
      )
  )
  if (!props || !/^\w+$/.test(name)) return outline
  const component: Definition = {
    name,
    kind: 'class',
    owner: null,
    exported: true,
    startLine: props.startLine,
    endLine: props.endLine
  }
  const definitions = outline.definitions.flatMap((one) => {
    if (one === props) return [props, component]
    return one.owner === props.name ? [] : one
  })
  return { ...outline, definitions }
}
