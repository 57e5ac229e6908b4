import type { Outline } from './outline.js'
import type { Grammar } from './toolkit/definitions.js'
import type { FileSet, ImportResolver } from './toolkit/file-set.js'
import type { LineTable } from './toolkit/line-table.js'

/** All that Patina knows of a language. No field is optional, so that none is forgotten. */
export interface Language {
  /** Unique, and stored in the index. */
  id: string
  /** As people write it. Variants, such as TypeScript with JSX, share one. */
  name: string
  /** Languages that can use each other's definitions share a family. */
  family: string
  /** In lower case, without the dot. */
  extensions: readonly string[]
  /** Claims a file by its name or content, ahead of any extension. The text is empty where unread. */
  recognises: ((path: string, text: string) => boolean) | null
  /** What a doc's code block may call it, besides its extensions. */
  listingNames: readonly string[]
  /** Whether it counts as source, rather than as data or settings. */
  isSource: boolean
  /** Blanks comments, and keeps every line on its number. In doubt it keeps the text. */
  withoutComments: (text: string) => string
  /** Only a programming language has one. It gives chunks, definitions and imports. */
  grammar: Grammar | null
  /** Outlines a file by other means than `grammar`. A file that gets null keeps its line windows. */
  outline:
    | ((
        path: string,
        text: string,
        table: LineTable
      ) => Promise<Outline | null>)
    | null
  scoping: Scoping | null
  imports: Imports | null
  /** Names that a program may use without the repository declaring them. Null if any word may be one. */
  builtins: (() => string[]) | null
  /** How argument parsers register a long flag. Each captures its name, or the identifier that it is made from. */
  flags: readonly RegExp[]
  traits: readonly Trait[]
  /** What goes wrong in such files and is easily overlooked, as lines for the review's prompt. */
  advice: readonly string[]
}

export type ProgrammingLanguage = Language & { grammar: Grammar }

/** What names mean in a file. */
export interface Scoping {
  /** Whose top-level names a file sees with no import. A function names the package that a path is in. */
  shares: 'nothing' | 'everything' | ((path: string) => string)
  /** Files whose names every file sees. */
  ambient: RegExp | null
  /** Whether a type's code names its members with no `this`. */
  hasBareMembers: boolean
}

export interface Imports {
  /** The names of the files whose content bears on where imports lead. */
  manifests: RegExp | null
  resolver: (files: FileSet) => ImportResolver
  /** Whether an import names one file or a whole folder. */
  unit: 'file' | 'folder'
  /** Files among which a circle of imports does no harm. */
  freeToCycle: RegExp | null
}

export type Trait =
  /** Any file may add members to a type. */
  | 'open-types'
  /** A call may give any argument by its parameter's name. */
  | 'named-arguments'
  /** Prose, too, calls parameters by their names. */
  | 'parameters-in-prose'
  /** No call ever names its arguments. */
  | 'positional-only'
  /** Tools such as Lombok make `getSize` from the field `size`. */
  | 'generated-accessors'
  /** Macros can hide from the parser where a declaration ends. */
  | 'textual-macros'
  /** It runs other programs, so its words and flags are mostly theirs. */
  | 'runs-commands'
