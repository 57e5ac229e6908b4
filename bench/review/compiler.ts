import { posix } from 'node:path'
import ts from 'typescript'
import type { Snapshot } from '../../src/git/snapshot.js'
import type { LineRange } from '../../src/support/line-range.js'

export interface Declaration {
  name: string
  path: string
  line: number
  isMember: boolean
}

export const isTypeScript = (path: string) => /\.tsx?$/.test(path)

/** Parsed files by path and blob, as consecutive commits share nearly all. */
const parsed = new Map<string, ts.SourceFile>()

/** The TypeScript compiler over one commit, as an oracle for what names refer to. */
export async function compile(snapshot: Snapshot, roots: string[]) {
  const paths = [...snapshot.files.keys()].filter(
    (path) => isTypeScript(path) || path.endsWith('.json')
  )
  const texts = await snapshot.readTexts(paths)
  const isLibrary = (name: string) => name.includes('/typescript/lib/')
  const readFile = (name: string) =>
    isLibrary(name) ? ts.sys.readFile(name) : texts.get(name.slice(1))
  const fileExists = (name: string) => readFile(name) !== undefined
  const options = optionsFor(roots[0], { readFile, fileExists })
  const host: ts.CompilerHost = {
    ...ts.createCompilerHost(options),
    readFile,
    fileExists,
    directoryExists: undefined,
    realpath: undefined,
    getCurrentDirectory: () => '/',
    getSourceFile(name, target) {
      const key = `${name} ${snapshot.files.get(name.slice(1))?.blob}`
      if (!parsed.has(key) && fileExists(name))
        parsed.set(key, ts.createSourceFile(name, readFile(name), target, true))
      return parsed.get(key)
    }
  }
  const ambient = paths.filter((path) => path.endsWith('.d.ts'))
  const program = ts.createProgram(
    [...roots, ...ambient].map((path) => `/${path}`),
    options,
    host
  )
  const checker = program.getTypeChecker()

  /** For each name on these lines that another file of the repository declares: where. */
  return function declarationsUsed(path: string, ranges: LineRange[]) {
    const source = program.getSourceFile(`/${path}`)
    const found = new Map<ts.Symbol, Declaration[]>()
    const visit = (node: ts.Node) => {
      ts.forEachChild(node, visit)
      if (!ts.isIdentifier(node)) return
      const line = lineOf(node)
      if (
        !ranges.some(
          ({ startLine, endLine }) => startLine <= line && line <= endLine
        )
      )
        return
      const named = checker.getSymbolAtLocation(node)
      const symbol =
        named && named.flags & ts.SymbolFlags.Alias
          ? checker.getAliasedSymbol(named)
          : named
      const declarations = (symbol?.declarations ?? []).filter(
        (one) => !ts.isSourceFile(one)
      )
      const isForeign = (one: ts.Node) =>
        one.getSourceFile() !== source &&
        !isLibrary(one.getSourceFile().fileName)
      if (declarations.length === 0 || !declarations.every(isForeign)) return
      found.set(
        symbol,
        declarations.map((one) => ({
          name: node.text,
          path: one.getSourceFile().fileName.slice(1),
          line: lineOf(ts.getNameOfDeclaration(one) ?? one),
          isMember: Boolean(
            symbol.flags &
            (ts.SymbolFlags.ClassMember | ts.SymbolFlags.EnumMember)
          )
        }))
      )
    }
    if (source) visit(source)
    return [...found.values()]
  }
}

function lineOf(node: ts.Node) {
  return (
    node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1
  )
}

function optionsFor(
  root: string,
  files: Pick<ts.ParseConfigHost, 'readFile' | 'fileExists'>
) {
  const path =
    ts.findConfigFile(posix.dirname(`/${root}`), files.fileExists) ??
    '/tsconfig.json'
  const { config = {} } = ts.readConfigFile(path, files.readFile)
  const host = {
    ...files,
    useCaseSensitiveFileNames: true,
    readDirectory: () => []
  }
  const { options } = ts.parseJsonConfigFileContent(
    config,
    host,
    posix.dirname(path)
  )
  return {
    ...options,
    types: [],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler
  }
}
