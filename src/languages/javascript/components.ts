import type { Language } from '../language.js'
import { outlineCode } from '../toolkit/code-outline.js'
import { blank } from '../toolkit/comments.js'
import {
  componentGrammar,
  tagName,
  withComponent
} from './component-grammar.js'
import { typescript } from './index.js'

/** What a component is made of. Only the groups are code. */
const SCRIPT =
  /<script\b(?:"[^"]*"|'[^']*'|[^'">])*>(?<script>[^]*?)<\/script\s*>/
const INERT = /<style\b[^]*?<\/style\s*>|<!--[^]*?-->/
const TAG = /<(?<tag>[A-Z][\w.]*|[a-z]\w*(?:-\w+)+)/
const FRONT_MATTER = /^\s*---(?<script>\r?\n[^]*?\n)---/
const VUE_BINDING = /\s(?:[:@]|v-)[\w.:[\]-]*="(?<code>[^"]*)"/
const VUE_TEXT = /\{\{(?<code>[^]*?)\}\}/
const BRACES =
  /\{(?:[#:@/]\w+(?: if)?)?(?<code>(?:[^{}<]|<(?![\w/])|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/

/** Keeps a component's scripts and the expressions of its template, each in its place, as one program. */
function asProgram(parts: RegExp[]): (text: string) => string {
  const pattern = new RegExp(
    parts.map(({ source }) => source.replace(/\(\?<\w+>/g, '(')).join('|'),
    'dg'
  )
  const kinds = parts.flatMap(
    ({ source }) => /\(\?<(\w+)>/.exec(source)?.[1] ?? []
  )
  return (text) => {
    const program = text.replace(/[^\r\n]/g, ' ').split('')
    const write = (at: number, code: string): void =>
      code.split('').forEach((character, offset) => {
        if (program[at + offset] === ' ') program[at + offset] = character
      })
    for (const match of text.matchAll(pattern)) {
      const group = kinds.findIndex((_, at) => match[at + 1] !== undefined)
      const [start = 0] = match.indices?.[group + 1] ?? []
      const code = match[group + 1] ?? ''
      if (group < 0 || code.trim() === '') continue
      if (kinds[group] === 'tag') write(start - 1, `;${tagName(code)};`)
      // As an array, several expressions or a spread are one statement.
      else
        write(start - 1, kinds[group] === 'script' ? `;${code};` : `[${code}]`)
      if (kinds[group] === 'code') write(start - 2, ';')
    }
    return program.join('')
  }
}

function component(name: string, parts: RegExp[]): Language {
  const id = name.toLowerCase()
  const grammar = { ...componentGrammar, prepare: asProgram(parts) }
  return {
    ...typescript,
    id,
    name,
    extensions: [id],
    listingNames: [],
    withoutComments: (text) =>
      typescript.withoutComments(text.replace(/<!--[^]*?-->/g, blank)),
    grammar,
    async outline(path, text, table) {
      const outline = await outlineCode(grammar, text, table)
      return withComponent(outline, path, table)
    },
    // Frameworks put names in scope that no file declares.
    builtins: null
  }
}

export const vue = component('Vue', [SCRIPT, INERT, TAG, VUE_BINDING, VUE_TEXT])
export const svelte = component('Svelte', [SCRIPT, INERT, TAG, BRACES])
export const astro = component('Astro', [
  FRONT_MATTER,
  SCRIPT,
  INERT,
  TAG,
  BRACES
])
