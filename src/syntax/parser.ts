import { readFile } from 'node:fs/promises'
import type { Node, Parser } from 'web-tree-sitter'
import { assetPath } from '../support/assets.js'
import { languageOf, type Language } from './languages.js'

type TreeSitter = typeof import('web-tree-sitter')

let runtime: Promise<TreeSitter> | undefined
const parsers = new Map<Language, Promise<Parser>>()

/** The tree lives in WASM memory and is freed on return: keep no node of it. */
export async function withTree<T>(
  language: Language,
  text: string,
  read: (root: Node) => T
): Promise<T> {
  const tree = (await parserFor(language)).parse(text)
  if (!tree) throw new Error(`The ${language} parser has no grammar.`)
  try {
    return read(tree.rootNode)
  } finally {
    tree.delete()
  }
}

/** Null when the file's language has no grammar. */
export async function countSyntaxErrors(
  path: string,
  text: string
): Promise<number | null> {
  const language = languageOf(path, text)
  return language && withTree(language, text, countErrors)
}

function countErrors(root: Node): number {
  let count = 0
  const pending = root.hasError ? [root] : []
  for (let node = pending.pop(); node; node = pending.pop()) {
    const faulty = node.children.filter((child) => child.hasError)
    if (node.isError || faulty.length === 0) count++
    for (const child of faulty) pending.push(child)
  }
  return count
}

function parserFor(language: Language): Promise<Parser> {
  const parser = parsers.get(language) ?? loadParser(language)
  parsers.set(language, parser)
  return parser
}

async function loadParser(language: Language): Promise<Parser> {
  const treeSitter = await (runtime ??= loadRuntime())
  const name = language === 'csharp' ? 'c-sharp' : language
  const grammar = await readFile(
    assetPath(
      `node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`
    )
  )
  return new treeSitter.Parser().setLanguage(
    await treeSitter.Language.load(grammar)
  )
}

async function loadRuntime(): Promise<TreeSitter> {
  // V8 otherwise spends seconds optimizing the grammars' huge lexers, for no
  // gain, and the process cannot exit until it is done.
  const { setFlagsFromString } = await import('node:v8')
  setFlagsFromString('--wasm-tiering-budget=1000000000')
  const treeSitter = await import('web-tree-sitter')
  await treeSitter.Parser.init({
    locateFile: () =>
      assetPath('node_modules/web-tree-sitter/web-tree-sitter.wasm')
  })
  return treeSitter
}
