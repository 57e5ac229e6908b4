import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Node, Parser, Tree } from 'web-tree-sitter'
import { readPackedAsset } from '../../support/assets.js'
import { IdTable } from '../../support/packing.js'
import type { Grammar } from './definitions.js'

type TreeSitter = typeof import('web-tree-sitter')

interface Allocator {
  calloc: (count: number, size: number) => number
}

// TypeScript declares it only for browsers.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object
  Instance: new (module: object, imports: object) => { exports: Allocator }
}

let runtime: Promise<TreeSitter> | undefined
const parsers = new Map<string, Promise<Parser>>()

/** Recovery from an error can take quadratic time. The largest sound file needs a tenth of this. */
const LONGEST_PARSE_MS = 10_000

/** A tree takes some twenty times the room of its text. */
const KEPT_CHARACTERS = 1_000_000
const grammars = new IdTable<Grammar>()
const recentTrees = new LRUCache<string, { tree: Tree; parsed: string }>({
  maxSize: KEPT_CHARACTERS,
  sizeCalculation: ({ parsed }) => Math.min(parsed.length, KEPT_CHARACTERS),
  dispose: ({ tree }) => tree.delete()
})

/** The tree lives in WASM memory and is freed on return: keep no node of it. */
export async function withTree<T>(
  wasm: string,
  text: string,
  read: (root: Node) => T
): Promise<T> {
  const tree = treeOf(await parserFor(wasm), text)
  try {
    return read(tree.rootNode)
  } finally {
    tree.delete()
  }
}

/** Like `withTree`. A review asks about the same files again and again, so the last few trees are kept. */
export async function parse<T>(
  grammar: Grammar,
  text: string,
  read: (root: Node, parsed: string) => T
): Promise<T> {
  const parser = await parserFor(grammar.wasm)
  // A file that was split into lines and joined again is the same file.
  const whole = text.endsWith('\n') ? text : `${text}\n`
  const key = `${grammars.idOf(grammar)} ${hash('sha1', whole)}`
  let known = recentTrees.get(key)
  if (!known) {
    const parsed = grammar.prepare?.(whole) ?? whole
    recentTrees.set(key, (known = { tree: treeOf(parser, parsed), parsed }))
  }
  return read(known.tree.rootNode, known.parsed)
}

export function countErrors(root: Node): number {
  let count = 0
  const pending = root.hasError ? [root] : []
  for (let node = pending.pop(); node; node = pending.pop()) {
    const faulty = node.children.filter((child) => child.hasError)
    if (node.isError || faulty.length === 0) count++
    for (const child of faulty) pending.push(child)
  }
  return count
}

/** A text that takes too long gets a tree that is one error, so that nobody takes it for an empty file. */
function treeOf(parser: Parser, text: string): Tree {
  const deadline = performance.now() + LONGEST_PARSE_MS
  const tree = parser.parse(text, null, {
    progressCallback: () => performance.now() > deadline
  })
  if (tree) return tree
  parser.reset()
  return treeOf(parser, ')')
}

function parserFor(wasm: string): Promise<Parser> {
  const parser = parsers.get(wasm) ?? loadParser(wasm)
  parsers.set(wasm, parser)
  return parser
}

async function loadParser(wasm: string): Promise<Parser> {
  const treeSitter = await (runtime ??= loadRuntime())
  const grammar = compile(wasm)
  return new treeSitter.Parser().setLanguage(
    treeSitter.Language.loadSync(grammar)
  )
}

async function loadRuntime(): Promise<TreeSitter> {
  const treeSitter = await import('web-tree-sitter')
  const { setFlagsFromString } = await import('node:v8')
  // Optimizing the grammars' huge lexers gains nothing, and costs V8 seconds
  // and half a gigabyte. So the runtime is compiled whole while optimizing is
  // still on, and the grammars after it is off.
  setFlagsFromString('--no-wasm-lazy-compilation')
  const compiled = compile('web-tree-sitter/web-tree-sitter.wasm')
  setFlagsFromString(
    '--wasm-lazy-compilation --no-wasm-dynamic-tiering --no-wasm-tier-up'
  )
  await treeSitter.Parser.init({
    instantiateWasm(
      imports: { env: Allocator },
      receive: (instance: object, module: object) => void
    ) {
      const instance = new WebAssembly.Instance(compiled, imports)
      receive(instance, compiled)
      // Grammars link to this. Swift's asks for no room for its state, which then starts as garbage.
      imports.env.calloc = (count, size) =>
        instance.exports.calloc(count || 1, size)
    }
  })
  return treeSitter
}

/** Synchronous, because Node 24 may exit while it waits for a compilation. */
function compile(name: string): object {
  return new WebAssembly.Module(readPackedAsset(`node_modules/${name}`))
}
