import { fileNameOf } from '../../support/paths.js'

/** What the listings of a doc say about the names in them. */
export interface Examples {
  /** Names that the doc declares for itself. */
  declared: Set<string>
  /** The module that each imported name comes from. */
  modules: Map<string, string>
  /** Those that are imported under the name which their module gives them. */
  named: Set<string>
  /** Those that stand for a whole module. */
  wholes: Set<string>
  /** The type of each variable that has just one. */
  types: Map<string, string>
}

const DECLARATIONS = [
  /\b(?:class|def|fn|fun|func|function|interface|struct|enum|trait|type|module|record|const|let|var|val)\s+(?:mut |self\.|\([^()\n]{1,80}\) )?(\w+)/g,
  /^(?:>>> |[ \t]{0,40})[$@]?(\w+) :?= /gm,
  /\b(?:public|private|protected|static|void)\s[\w<>[\], ?]{0,80}?\b(\w+) ?[({;=]/g,
  /\b(?:self|this)(?:\.|->)(\w+) = /g
]

const IMPORTS = [
  /\bfrom (?<module>[\w.]+) import (?<names>\([^()]{1,1000}\)|.+)/g,
  /\bimport (?<names>[\w\s{},*]{1,1000}?) from ['"](?<module>[^'"\n]+)/g,
  /\b(?:const|let|var) (?<names>\w+|\{[^{}]{1,1000}\}) = require\(['"](?<module>[^'"\n]+)/g,
  /\b(?:import(?: static)?|use) (?<module>[\w.:\\]{1,200})(?:\.|::|\\)(?<names>\w+|\{[^{}]{1,1000}\});/g
]

const WHOLE_IMPORTS = [
  /^(?:>>> )?import (?<module>\w+)(?: as (?<alias>\w+))?$/gm,
  /\bimport \* as (?<alias>\w+) from ['"](?<module>[^'"\n]+)/g,
  /^(?:import |[ \t]+)(?:(?<alias>\w+) )?"(?<module>[\w-]+\.\w+\/[\w./-]+)"$/gm
]

const TYPED_VARIABLES = [
  /\b(?<variable>\w{1,60}) :?= (?:await |new |&)?(?:\w+(?:\.|::|\\))?(?:New)?(?<type>[A-Z]\w+)(?:[({<]|\.new\b|::new\b)/g,
  /\b(?<type>[A-Z]\w{1,60})\([^()\n]{0,200}\) as (?<variable>\w+)/g,
  /\b(?<variable>[a-z]\w{0,60})(?:: | \*)(?:\w+\.)?(?<type>[A-Z]\w+)/g,
  /\b(?<type>[A-Z]\w{1,60}) \$?(?<variable>[a-z]\w*)(?: =|[,)])/g
]

export function readExamples(code: string): Examples {
  const matches = (patterns: RegExp[]): RegExpExecArray[] =>
    patterns.flatMap((pattern) => [...code.matchAll(pattern)])

  const modules = new Map<string, string>()
  const named = new Set<string>()
  for (const { 0: whole, groups: { module = '', names = '' } = {} } of matches(
    IMPORTS
  )) {
    for (const name of names.match(/\w+/g) ?? []) modules.set(name, module)
    // In JavaScript, a name outside the braces is the importer's to choose.
    const listed = /['"]/.test(whole) ? (/\{.*/s.exec(names)?.[0] ?? '') : names
    for (const [name] of listed
      .replace(/(#|\/\/).*|(\bas|:) \w+/g, '')
      .matchAll(/\w+/g))
      named.add(name)
  }
  const wholes = new Set<string>()
  for (const { groups: { module = '', alias } = {} } of matches(
    WHOLE_IMPORTS
  )) {
    const name = alias ?? fileNameOf(module.replace(/\/v\d+$/, ''))
    modules.set(name, module)
    wholes.add(name)
  }

  const types = new Map<string, string>()
  const ambiguous = new Set<string>()
  for (const { groups: { variable = '', type = '' } = {} } of matches(
    TYPED_VARIABLES
  )) {
    if ((types.get(variable) ?? type) !== type) ambiguous.add(variable)
    types.set(variable, type)
  }
  for (const variable of ambiguous) types.delete(variable)

  const names = matches(DECLARATIONS).map(([, name = '']) => name)
  return {
    declared: new Set(names.filter((name) => !modules.has(name))),
    modules,
    named,
    wholes,
    types
  }
}
