import type { Snapshot } from '../git/snapshot.js'
import { groupBy, unique, uniqueBy } from '../support/collections.js'
import { lineCount, type LineRange } from '../support/line-range.js'
import { memoized, once, oncePer } from '../support/memo.js'
import { identifyPeople, isBot, type NameOf } from './commits/authors.js'
import { isFix } from './commits/messages.js'
import { commitsUpTo, commonAncestor } from './ledger/ancestry.js'
import { ChangeIndex, type Version } from './ledger/change-index.js'
import { linesEdited, unpackHunks } from './ledger/hunks.js'
import type { Commit, Ledger } from './ledger/records.js'
import {
  DAY,
  summarize,
  type CommitFacts,
  type History,
  type Period
} from './signals/history.js'
import { blameFile, blameLines } from './tracing/blame.js'
import { companionsOf, type Companion } from './tracing/companions.js'
import { GonePaths } from './tracing/gone-paths.js'
import { Lineage } from './tracing/lineage.js'
import { indexRemovedNames } from './tracing/removed-names.js'
import { traceFile, traceRange, type Trace } from './tracing/trace.js'

export interface TimelineOptions {
  /** The commit whose `.mailmap` and `.git-blame-ignore-revs` apply. */
  policy: Snapshot
  now: number
  /** In days. */
  churnWindow: number | 'all'
}

/** A commit's place in the graph, and the size of its difference from its first parent. */
export interface CommitShape extends CommitFacts {
  parents: string[]
  /** Its ancestors all have a lower one. */
  order: number
  /** The merge that brought it in; null on the main line. */
  mergedBy: string | null
  /** `lines` counts those added and removed. Null if the clone cannot tell what changed. */
  files: { path: string; lines: number }[] | null
}

const MAILMAP = '.mailmap'
const IGNORE_REVS = '.git-blame-ignore-revs'

/** The snapshot's commit must be the ledger's tip, or an ancestor of it. */
export async function openTimeline(
  ledger: Ledger,
  snapshot: Snapshot,
  { policy, now, churnWindow }: TimelineOptions
): Promise<Timeline> {
  const texts = await policy.readTexts([MAILMAP, IGNORE_REVS])
  const ignored = texts.get(IGNORE_REVS)?.match(/(?<=^[ \t]*)[\da-f]{40,}/gim)
  const recentFrom = Math.max(
    churnWindow === 'all' ? 0 : now - churnWindow * DAY,
    ledger.since ? Date.parse(ledger.since) : 0
  )
  return new Timeline(
    ledger,
    snapshot,
    { now, recentFrom },
    new Set(ignored?.map((hash) => hash.toLowerCase())),
    texts.get(MAILMAP) ?? ''
  )
}

/** The ledger, read at one commit. Each answer is worked out when first asked for. */
export class Timeline {
  private readonly histories = new Map<string, History | null>()
  private readonly ancestors = once(() =>
    commitsUpTo(this.ledger, this.snapshot.commit)
  )
  private readonly byHash = once(
    () => new Map(this.ancestors().map((commit) => [commit.hash, commit]))
  )
  private readonly nameOf = once(() =>
    identifyPeople(this.ancestors(), this.mailmap)
  )
  private readonly changes = once(
    () => new ChangeIndex(this.ancestors(), this.ledger.paths)
  )
  private readonly lineage = once(() => new Lineage(this.changes()))
  private readonly gonePaths = once(
    () => new GonePaths(this.changes(), this.snapshot.files)
  )
  private readonly removedNames = once(() =>
    indexRemovedNames(this.changes(), this.ledger.words)
  )
  private readonly people = once(() => {
    const written = this.ancestors().filter(
      (commit) => commit.parents.length < 2 && !this.isIgnored(commit)
    )
    const authors = [...groupBy(written, ({ email }) => email).values()]
      .flatMap((own) => uniqueBy(own, ({ name }) => name))
      .map(this.factsOf)
    return unique(authors.flatMap(({ isBot, author }) => (isBot ? [] : author)))
  })
  private readonly writers = oncePer((version: Version) =>
    blameFile(this.lineage(), version, this.isIgnored)
  )
  private readonly factsOf = oncePer((commit: Commit): CommitFacts => {
    const { hash, time, name, email } = commit
    const author = this.authorName(name, email)
    return {
      hash,
      time,
      author,
      isFix: isFix(commit),
      isBot: isBot(author, email),
      taskIds: [...commit.taskIds, ...(commit.mergedBy?.taskIds ?? [])]
    }
  })
  private readonly shapeOf = oncePer((commit: Commit): CommitShape => ({
    ...this.factsOf(commit),
    parents: commit.parents.flatMap((parent) => parent?.hash ?? []),
    order: commit.order,
    mergedBy: commit.mergedBy?.hash ?? null,
    files:
      commit.changes?.map(({ path, origins: [origin] }) => ({
        path,
        lines: origin?.hunks ? linesEdited(unpackHunks(origin.hunks)) : 0
      })) ?? null
  }))
  private readonly isIgnored = ({ hash }: Commit): boolean =>
    this.ignored.has(hash)

  constructor(
    private readonly ledger: Ledger,
    private readonly snapshot: Snapshot,
    private readonly period: Period,
    private readonly ignored: ReadonlySet<string>,
    private readonly mailmap: string
  ) {}

  /** The one name that a person goes by here. */
  readonly authorName: NameOf = (name, email) => this.nameOf()(name, email)

  /** The people, not bots, who have written a commit. */
  get contributorCount(): number {
    return this.people().length
  }

  /** Without a range, the file's. Null if it is unknown. */
  history(path: string, range?: LineRange): History | null {
    const key = `${range?.startLine ?? ''}-${range?.endLine ?? ''}:${path}`
    let history = this.histories.get(key)
    if (history === undefined) {
      history = this.summarize(path, range)
      this.histories.set(key, history)
    }
    return history
  }

  /** Over all history, newest first. */
  commits(path: string, range?: LineRange): CommitFacts[] | null {
    const touches = this.trace(path, range)?.touches
    return touches?.map(({ version }) => this.factsOf(version.commit)) ?? null
  }

  /** When some lines last changed, which takes only the newest part of their history. */
  lastChangeOf(path: string, range: LineRange): number | null {
    const newestIn = ({ touches }: Trace): number =>
      touches.reduce(
        (time, { version: { commit } }) =>
          this.isIgnored(commit) ? time : Math.max(time, commit.time),
        -Infinity
      )
    const version = this.versionOf(path)
    const trace =
      version &&
      traceRange(
        this.lineage(),
        version,
        range,
        ({ commit }, soFar) => commit.time <= newestIn(soFar)
      )
    const time = trace && newestIn(trace)
    return time === -Infinity ? null : time
  }

  /** The commit that wrote each line, where that is known. */
  blame(path: string, range: LineRange): (CommitFacts | null)[] | null {
    const version = this.versionOf(path)
    if (!version) return null
    const writers = this.writers(version)
    return Array.from({ length: lineCount(range) }, (_, index) => {
      const commit = writers[range.startLine - 1 + index]
      return commit ? this.factsOf(commit) : null
    })
  }

  /** Who wrote some lines of a file as it was before a commit, and where they stood then. */
  blameBefore(
    hash: string,
    path: string,
    lines: readonly number[]
  ): ({ hash: string; path: string; line: number } | null)[] {
    const parent = this.byHash().get(hash)?.parents[0]
    const version = this.lineage().versionAt(parent, path)
    if (typeof version === 'string') return lines.map(() => null)
    return blameLines(this.lineage(), version, lines, this.isIgnored).map(
      (origin) =>
        origin && {
          hash: origin.version.commit.hash,
          path: origin.version.change.path,
          line: origin.line
        }
    )
  }

  /** Every commit, each before its parents. */
  hashes(): string[] {
    return [...this.byHash().keys()].reverse()
  }

  /** Null for a commit that is not among the ancestors. */
  commit(hash: string): CommitShape | null {
    const commit = this.byHash().get(hash)
    return commit ? this.shapeOf(commit) : null
  }

  /** Null if the two have no ancestor in common. */
  mergeBase(one: string, other: string): string | null {
    const [a, b] = [this.byHash().get(one), this.byHash().get(other)]
    return (a && b && commonAncestor(a, b)?.hash) ?? null
  }

  /** The bug fixes that changed some lines, newest first, each with the file's path then. */
  fixesOf(path: string, range: LineRange): { hash: string; path: string }[] {
    return (this.trace(path, range)?.touches ?? [])
      .filter(({ version }) => this.factsOf(version.commit).isFix)
      .map(({ version: { commit, change } }) => ({
        hash: commit.hash,
        path: change.path
      }))
  }

  /** What a file was called before some time. */
  pathBefore(path: string, time: number): string {
    const touch = this.trace(path)?.touches.find(
      ({ version }) => version.commit.time < time
    )
    return touch?.version.change.path ?? path
  }

  readonly companions = memoized((path: string): readonly Companion[] =>
    companionsOf(this.commitsOf(path), this.gonePaths()).filter(
      (companion) => companion.path !== path
    )
  )

  /** Where a name stood on a removed line of source, newest first. */
  removalsOf(
    name: string
  ): { commit: CommitFacts; path: string; oldBlob: string }[] {
    return this.removedNames()(name).map(({ commit, path, oldBlob }) => ({
      commit: this.factsOf(commit),
      path,
      oldBlob: Buffer.from(oldBlob).toString('hex')
    }))
  }

  /** What became of a file or folder. Null if it is still there, or never was. */
  pathFate(
    path: string
  ): { commit: CommitFacts; renamedTo: string | null } | null {
    const fate = this.gonePaths().fateOf(path)
    return fate && { ...fate, commit: this.factsOf(fate.commit) }
  }

  private commitsOf(path: string): Commit[] {
    const touches = this.trace(path)?.touches ?? []
    return touches.map(({ version }) => version.commit)
  }

  /** As if no bot had committed. */
  historyByPeople(path: string, range: LineRange): History | null {
    return this.summarize(path, range, ({ isBot }) => !isBot)
  }

  private summarize(
    path: string,
    range?: LineRange,
    counts?: (commit: CommitFacts) => boolean
  ): History | null {
    const version = this.versionOf(path)
    const trace = this.trace(path, range)
    if (!version || !trace) return null
    const touches = trace.touches
      .map((touch) => ({
        commit: this.factsOf(touch.version.commit),
        churn: touch.churn
      }))
      .filter(({ commit }) => counts?.(commit) ?? true)
    const { isComplete } = trace
    const isLengthKnown =
      isComplete && touches.every(({ churn }) => churn !== null)
    const wholeFile = { startLine: 1, endLine: this.writers(version).length }
    const lines =
      range || isLengthKnown ? this.blame(path, range ?? wholeFile) : null
    const fileCommitCount = range
      ? (this.history(path)?.commitCount ?? null)
      : touches.filter(({ commit }) => commit.time >= this.period.recentFrom)
          .length
    return summarize(
      { touches, isComplete, lines, fileCommitCount },
      this.period
    )
  }

  /** The counted commits, newest first. */
  private trace(path: string, range?: LineRange): Trace | null {
    const version = this.versionOf(path)
    if (!version) return null
    const trace = range
      ? traceRange(this.lineage(), version, range)
      : traceFile(this.lineage(), version)
    if (!trace) return null
    const touches = trace.touches
      .filter((touch) => !this.isIgnored(touch.version.commit))
      .sort(
        ({ version: a }, { version: b }) =>
          b.commit.time - a.commit.time || b.commit.order - a.commit.order
      )
    return { ...trace, touches }
  }

  private versionOf(path: string): Version | null {
    if (!this.snapshot.files.has(path)) return null
    const version = this.lineage().current(path)
    return typeof version === 'string' ? null : version
  }
}
