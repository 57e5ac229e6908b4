import type { CommitText } from '../../git/commits.js'
import type { Facts } from '../checks/flaw.js'
import type { Declaration } from '../source/declarations.js'
import type { Moment, OldCode, Removal } from '../source/old-code.js'

export type DriftKind =
  'symbol' | 'option' | 'flag' | 'path' | 'anchor' | 'command'
export type Certainty = 'proven' | 'possible'

/** All that a mention is judged against. */
export interface Evidence extends Facts {
  old: OldCode
  formerDeclarationsOf(name: string): Promise<FormerDeclaration[]>
  messageOf: (commit: string) => Promise<CommitText | undefined>
}

/** Where a dead name was last declared. */
export interface FormerDeclaration {
  removal: Removal
  declaration: Declaration
}

/** A mention is of something that the project had and has lost. */
export interface Loss {
  name: string
  kind: DriftKind
  certainty: Certainty
  commit: Moment
  replacement: string | null
  /** Null for a path. */
  former: FormerDeclaration | null
}

export function certaintyIf(isProven: boolean): Certainty {
  return isProven ? 'proven' : 'possible'
}
