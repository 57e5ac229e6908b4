import type { Language } from '../language.js'
import { withoutSlashComments } from '../toolkit/comments.js'
import { COMPARED, DASHED, flagAfter, QUOTED } from '../toolkit/flags.js'
import { runsWith } from '../toolkit/scripts.js'
import { javascriptBuiltins } from './builtins.js'
import { grammar, typescriptGrammar } from './grammar.js'
import { javascriptResolver } from './resolver.js'

export const javascript: Language = {
  id: 'javascript',
  name: 'JavaScript',
  family: 'javascript',
  extensions: ['js', 'mjs', 'cjs', 'jsx'],
  recognises: runsWith(/node\b/),
  listingNames: ['javascript'],
  isSource: true,
  withoutComments: withoutSlashComments,
  grammar,
  outline: null,
  scoping: { shares: 'nothing', ambient: /\.d\.ts$/, hasBareMembers: false },
  imports: {
    manifests: /^([jt]sconfig.*|package)\.json$/,
    resolver: javascriptResolver,
    unit: 'file',
    freeToCycle: /\.d\.[cm]?ts$/
  },
  builtins: javascriptBuiltins,
  flags: [
    flagAfter(/\b(?:option|requiredOption|Option|Option\.\w+)\(/, DASHED), // commander, cac, clipanion
    flagAfter(/\.option\(/, QUOTED), // yargs
    /['"]?\b([a-zA-Z][\w-]{1,60})['"]?: Flags\.\w+\(/g, // oclif
    /\b([a-zA-Z][\w-]{1,60})['"]?: \{\s*type: ['"](?:boolean|string)['"](?<=\bparseArgs\([^]{0,2000})/g, // node:util
    /['"]--(\w[\w-]*)['"]: \[?(?:String|Boolean|Number)\b/g, // arg
    COMPARED
  ],
  advice: [],
  traits: ['open-types']
}

export const typescript: Language = {
  ...javascript,
  id: 'typescript',
  name: 'TypeScript',
  extensions: ['ts', 'mts', 'cts'],
  recognises: null,
  listingNames: ['typescript'],
  grammar: typescriptGrammar,
  traits: []
}

export const tsx: Language = {
  ...typescript,
  id: 'tsx',
  extensions: ['tsx'],
  listingNames: [],
  grammar: {
    ...grammar,
    wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm'
  }
}
