import type { Catalog } from '../../catalog/catalog.js'
import { Codebase } from '../../codebase/codebase.js'
import { editedRanges, type Edit } from '../../codebase/edits.js'
import type { Place } from '../../codebase/place.js'
import type { Redactor } from '../../gateway/redactor.js'
import type { DiffLine, FileChange, Hunk, Side } from '../../git/diff.js'
import type { Definition } from '../../languages/outline.js'
import { contains, overlaps } from '../../support/line-range.js'
import type { Omission } from '../report.js'
import { oncePer } from '../../support/memo.js'

/** A change under review: its files, and the index on either side of it. */
export class Change {
  /** The head, which knows how it differs from the base. */
  readonly codebase: Codebase
  private readonly before: Codebase

  constructor(
    /** The index at the merge-base. */
    readonly base: Catalog,
    readonly head: Catalog,
    redact: Redactor,
    /** The reviewable files, redacted. */
    readonly files: readonly FileChange[],
    /** Has key files too. It is only for finding credentials. */
    readonly unredacted: readonly FileChange[],
    /** Left out by policy, which costs no coverage. */
    readonly excluded: readonly Omission[],
    /** Left out by a limit, a fault or a disguise. */
    readonly missed: readonly Omission[]
  ) {
    this.before = new Codebase(base, redact)
    this.codebase = new Codebase(head, redact, {
      base: this.before,
      files: new Map(files.map((file) => [file.path, file]))
    })
  }

  file(path: string): FileChange | undefined {
    return this.codebase.changed(path)
  }

  /** The changed files that could hold what an earlier push had at this path. */
  heirsOf(path: string): FileChange[] {
    const file = this.file(path)
    const own = file ? [file] : []
    if (this.head.snapshot.files.has(path)) return own
    return [
      ...own,
      ...this.files.filter(
        ({ status }) => status === 'added' || status === 'renamed'
      )
    ]
  }

  /** A file's redacted lines. One that may not be shown has none. */
  async lines(path: string, side: Side = 'RIGHT'): Promise<string[]> {
    const old = side === 'LEFT' ? this.file(path)?.oldLines : undefined
    return old ?? this.codebase.lines(path)
  }

  definitions(path: string, side: Side): readonly Definition[] {
    return side === 'LEFT'
      ? this.before.definitionsIn(this.file(path)?.oldPath ?? path)
      : this.codebase.definitionsIn(path)
  }

  enclosing(place: Place, side: Side = 'RIGHT'): Definition | undefined {
    const path = this.file(place.path)?.oldPath ?? place.path
    return side === 'LEFT'
      ? this.before.enclosing({ ...place, path })
      : this.codebase.enclosing(place)
  }

  /** For each hunk, its first and last edit that lie inside a definition at the head. */
  definitionsAround({
    file: { path },
    hunks
  }: Edit): { line: number; definition: Definition }[] {
    return hunks.flatMap((hunk) => {
      const inside = hunk.flatMap(({ kind, newLine: line }) => {
        if (kind === 'context') return []
        // A removed line stood between two lines of the head.
        const startLine = kind === 'removed' ? line - 1 : line
        const definition = this.enclosing({ path, startLine, endLine: line })
        return definition ? [{ line, definition }] : []
      })
      return [...inside.slice(0, 1), ...inside.slice(1).slice(-1)]
    })
  }

  /** The innermost definitions, old and new, that some hunks of a file edit. */
  touchedDefinitions(path: string, hunks: readonly Hunk[]): Definition[] {
    const touched = (['RIGHT', 'LEFT'] as const).flatMap((side) => {
      const definitions = this.definitions(path, side)
      return editedRanges(hunks.map(withoutRealignment), side).flatMap((edit) =>
        definitions
          .filter((definition) => overlaps(definition, edit))
          .filter(
            (outer, _, all) =>
              contains(edit, outer) ||
              !all.some(
                (inner) => contains(outer, inner) && !contains(inner, outer)
              )
          )
      )
    })
    return [...new Set(touched)]
  }
}

/** A formatter that lines up fields touches every one of them, and changes none. */
const withoutRealignment = oncePer((hunk: Hunk): Hunk => {
  const squeeze = (text: string): string => text.replace(/(?<=\S)\s+/g, ' ')
  const textsOf = (kind: DiffLine['kind']): Set<string> =>
    new Set(
      hunk.filter((line) => line.kind === kind).map(({ text }) => squeeze(text))
    )
  const [added, removed] = [textsOf('added'), textsOf('removed')]
  const isRealigned = (text: string): boolean =>
    added.has(squeeze(text)) && removed.has(squeeze(text))
  return hunk.filter(({ text }) => !isRealigned(text))
})
