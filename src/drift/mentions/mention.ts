/** A name as some code or prose spells it. */
export interface WrittenName {
  name: string
  /** `a.member`, `call(argument=1)`, `--flag`, `a/path`, or a name on its own. */
  form: 'name' | 'member' | 'argument' | 'flag' | 'path'
  /**
   * What the name hangs on: a member's receiver, an argument's callee, a flag's
   * command, or the repository of a linked path. It is empty for a receiver
   * that has no name, such as the result of a call.
   */
  qualifier: string | null
  /** The first name of a chain: `os` in `os.path.join`. */
  root: string
  isCall: boolean
  /** A code span starts with it, and so is about it. */
  opensSpan: boolean
}

export interface Mention extends WrittenName {
  doc: string
  line: number
  /** A `reference` is a link or markup that asserts an API name. */
  setting: 'prose' | 'span' | 'listing' | 'reference'
  /** Of the listing, if it names one. */
  language: string
  /** The module that the doc imports the name, or its root, from. */
  importedFrom: string | null
  /** The doc's own examples declare the name, or an argument's callee. */
  isLocal: boolean
  /** The text around it says "deprecated", "for example" or the like. */
  isHedged: boolean
  /** The words of the headings above it, nearest first, then of the file's name. */
  topics: string[][]
  /** The text of the block that holds it, and of the one before; for a heading, the one after. */
  surroundings: string
}

export function writtenName(
  name: string,
  form: WrittenName['form'],
  details: Partial<WrittenName> = {}
): WrittenName {
  return {
    name,
    form,
    qualifier: null,
    root: name,
    isCall: false,
    opensSpan: false,
    ...details
  }
}
