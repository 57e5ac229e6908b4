import { once } from '../../support/memo.js'
import { ByteReader } from '../../support/packing.js'
import { skimChanges, unpackChangeAt } from './packed-changes.js'
import type { Commit, FileEntry } from './records.js'

/** A file as one commit left it. */
export class Version {
  constructor(
    readonly commit: Commit,
    private readonly offset: number,
    private readonly paths: readonly string[]
  ) {}

  /** Unpacked anew each time, like a commit's changes. */
  get change(): FileEntry {
    const packed = this.commit.packedChanges ?? new Uint8Array()
    return unpackChangeAt(packed, this.offset, this.paths)
  }
}

/**
 * Finds changes without unpacking the others, of which a long history has
 * millions. Changes are numbered in the order of their commits.
 */
export class ChangeIndex {
  /** The changes that delete or move a file, merges aside. */
  readonly departures: number[] = []
  /** The changes that take words out of a source file. */
  private readonly removals: number[] = []
  private readonly wordsOffsets: number[] = []
  private readonly commitOf: Commit[] = []
  private readonly offsetOf: number[] = []
  private readonly byPathId: (number[] | undefined)[]
  private readonly pathIds = once(
    () => new Map(this.paths.map((path, id) => [path, id]))
  )

  constructor(
    readonly commits: readonly Commit[],
    private readonly paths: readonly string[]
  ) {
    this.byPathId = paths.map(() => undefined)
    for (const commit of commits) this.add(commit)
  }

  changesTo(path: string): readonly number[] {
    return this.byPathId[this.pathIds().get(path) ?? -1] ?? []
  }

  readonly versionWith = (number: number): Version => {
    const commit = this.commitOf[number]
    if (!commit) throw new RangeError('There is no such change.')
    return new Version(commit, this.offsetOf[number] ?? 0, this.paths)
  }

  /** Visits each word that each change took out of a source file. */
  forEachRemovedWord(visit: (wordId: number, change: number) => void): void {
    this.removals.forEach((change, at) => {
      const packed = this.commitOf[change]?.packedChanges
      if (!packed) return
      const reader = new ByteReader(packed, this.wordsOffsets[at])
      const end = reader.number() + reader.offset
      for (let id = 0; reader.offset < end;)
        visit((id += reader.number()), change)
    })
  }

  private add(commit: Commit): void {
    if (!commit.packedChanges) return
    for (const change of skimChanges(commit.packedChanges)) {
      const { offset, path, kind, from, wordsOffset } = change
      const number = this.offsetOf.push(offset) - 1
      this.commitOf.push(commit)
      const ofPath = (this.byPathId[path] ??= [])
      ofPath.push(number)
      if (wordsOffset !== null) {
        this.removals.push(number)
        this.wordsOffsets.push(wordsOffset)
      }
      const departs = kind === 'deleted' || (from ?? path) !== path
      if (departs && commit.parents.length < 2) this.departures.push(number)
    }
  }
}
