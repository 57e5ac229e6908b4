/** What the listings of a doc say about the names in them. */
export interface Examples {
  /** Names that the doc declares for itself. */
  declared: Set<string>
  /** The module that each imported name comes from. */
  modules: Map<string, string>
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
  for (const { groups: { module = '', names = '' } = {} } of matches(IMPORTS)) {
    for (const name of names.match(/\w+/g) ?? []) modules.set(name, module)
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
    types
  }
}
