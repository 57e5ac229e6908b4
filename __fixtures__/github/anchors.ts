import type { Repository } from '../repository.js'

export type Side = 'LEFT' | 'RIGHT'

export interface Anchor {
  path: string
  line?: number
  side?: Side
  start_line?: number
  start_side?: Side
  subject_type?: 'line' | 'file'
}

type Span = { start: number; count: number }
type Hunk = Record<Side, Span>

const MAX_FILES = 3000

/** A diff as GitHub sees it. It shares no code with the parser under test. */
export class Comparison {
  private readonly files: { path: string; oldPath: string }[]
  private readonly patches = new Map<string, Hunk[]>()

  constructor(
    private readonly repository: Repository,
    readonly base: string,
    readonly head: string
  ) {
    const listing = repository.git('diff', '--name-status', '-zM', base, head)
    this.files = [
      ...listing.matchAll(/(?:R\d+\0([^\0]+)|\w)\0([^\0]+)\0/g)
    ].map(([, oldPath, path]) => ({ path, oldPath: oldPath ?? path }))
  }

  /** Why GitHub would refuse a comment there, or null. */
  objection(anchor: Anchor) {
    const { path, line, side = 'RIGHT', start_line, start_side } = anchor
    if (!this.files.slice(0, MAX_FILES).some((file) => file.path === path)) {
      return 'Path could not be resolved'
    }
    if (anchor.subject_type === 'file') return null
    const hunks = this.hunks(path, 3)
    const hunkOf = (number = 0, on: Side) =>
      hunks.find(({ [on]: span }) => covers(span, number))
    const hunk = hunkOf(line, side)
    if (!hunk || !line) return 'Line could not be resolved'
    if (start_line === undefined) return null
    if (!start_side) return 'start_side is required with start_line'
    if (start_side === side && start_line >= line) {
      return 'The start line must precede the end line'
    }
    return hunkOf(start_line, start_side) === hunk
      ? null
      : 'start_line must be part of the same hunk as the line'
  }

  /** How far the lines moved from base to head, or null if they changed. */
  shift(path: string, first: number, last: number) {
    let shift = 0
    for (const { LEFT, RIGHT } of this.hunks(path, 0)) {
      // An insertion is numbered by the line before it.
      const start = LEFT.count === 0 ? LEFT.start + 1 : LEFT.start
      if (start + LEFT.count <= first) shift += RIGHT.count - LEFT.count
      else if (start <= last) return null
    }
    return shift
  }

  private hunks(path: string, context: number) {
    const key = `${context} ${path}`
    const hunks = this.patches.get(key) ?? this.readHunks(path, context)
    this.patches.set(key, hunks)
    return hunks
  }

  private readHunks(path: string, context: number): Hunk[] {
    const oldPath = this.files.find((file) => file.path === path)?.oldPath
    const patch = this.repository.git(
      ...['--literal-pathspecs', 'diff', '-M', `-U${context}`],
      ...[this.base, this.head, '--', path, oldPath ?? path]
    )
    const headers = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm
    return [...patch.matchAll(headers)].map(([, a, b = 1, c, d = 1]) => ({
      LEFT: { start: Number(a), count: Number(b) },
      RIGHT: { start: Number(c), count: Number(d) }
    }))
  }
}

function covers({ start, count }: Span, line: number) {
  return start <= line && line < start + count
}
