import type { Catalog } from '../catalog/catalog.js'
import {
  numberOn,
  type DiffLine,
  type FileChange,
  type Side
} from '../git/diff.js'
import { groupBy, unique, uniqueBy } from '../support/collections.js'
import { linesIn } from '../support/line-range.js'
import { fileNameOf, foldersAbove, isDocPath } from '../support/paths.js'
import { docsWith } from './current-docs.js'
import { namesDropped } from './dropped-names.js'
import { madeUntrue } from './made-untrue.js'
import { mentionsIn } from './mentions/mentions.js'
import { readPages } from './page.js'
import {
  changeThatTook,
  oldCodeInChange,
  oldCodeInHistory
} from './source/old-code.js'
import { deadFinder, type DeadMention } from './losses/judge.js'
import type { Certainty, DriftKind } from './losses/loss.js'
import { wordsIn } from './source/spelling.js'

interface ChangedLine {
  path: string
  side: Side
  line: number
}

/** One name that a change puts out of step with the docs, anchored on the line that did it. */
export interface ChangeDrift extends ChangedLine {
  name: string
  kind: DriftKind
  certainty: Certainty
  replacement: string | null
  /** The change took the name from the code, or wrote it into a doc when it was already dead. */
  cause: 'removed' | 'documented'
  /** For what was checked against the code as it is: what is wrong, as the rest of a sentence. */
  problem?: string
  /** For a name that was already dead, the commit that removed it. */
  removedIn: string | null
  /** Lines at the head. Those of a proven drift are all proven. */
  mentions: { path: string; line: number }[]
}

/** `base` is the catalog of the merge-base, and `head` its overlay. Older drift is left alone. */
export async function driftOfChange(
  base: Catalog,
  head: Catalog,
  changes: readonly FileChange[]
): Promise<ChangeDrift[]> {
  const [removed, documented, untrue] = await Promise.all([
    leftBehind(head, changes),
    writtenDead(base, head, changes),
    madeUntrue(base, head, changes)
  ])
  return uniqueBy([...removed, ...documented, ...untrue], ({ name }) => name)
}

async function leftBehind(
  head: Catalog,
  changes: readonly FileChange[]
): Promise<ChangeDrift[]> {
  const old = oldCodeInChange(changes, head.snapshot.commit)
  const names = await namesDropped(old.removals, head)
  const paths = changes
    .filter(({ status }) => status === 'deleted' || status === 'renamed')
    .map(({ oldPath }) => oldPath)
  const vanished = unique([
    ...names,
    ...[...paths, ...emptiedFolders(head, paths)].map(fileNameOf)
  ])
  const pages = await readPages(
    head,
    vanished.flatMap((name) => docsWith(head, name))
  )
  const spellings = vanished.map(wordsIn)
  const suspects = pages
    .flatMap((page) =>
      mentionsIn(page, (section) => {
        const words = new Set(wordsIn(linesIn(page.lines, section).join('\n')))
        return spellings.some((name) => name.every((word) => words.has(word)))
      })
    )
    .filter(({ name, form }) => form === 'path' || names.has(name))

  const dead = await deadFinder(head, old)(suspects)
  return byName(dead).flatMap(({ first, drift }) => {
    const anchor = anchorOfRemoval(first, changes)
    return anchor
      ? { ...drift, ...anchor, cause: 'removed', removedIn: null }
      : []
  })
}

function emptiedFolders(head: Catalog, paths: string[]): string[] {
  const folders = new Set(paths.flatMap(foldersAbove))
  if (folders.size === 0) return []
  for (const path of head.snapshot.files.keys()) {
    for (const folder of foldersAbove(path)) folders.delete(folder)
  }
  return [...folders]
}

function anchorOfRemoval(
  { name, former }: DeadMention,
  changes: readonly FileChange[]
): ChangedLine | null {
  const change = former
    ? changes.find(({ oldPath }) => oldPath === former.removal.path)
    : changeThatTook(name, changes)
  if (!change) return null
  const removed = linesOf(change, 'removed')
  const line =
    removed.find(({ oldLine }) => oldLine === former?.declaration.line) ??
    removed.find(({ text }) => text.includes(name.replace(/^--/, ''))) ??
    change.hunks[0]?.find(({ kind }) => kind !== 'context')
  // A file that only moved has no line in the diff.
  if (!line) return { path: change.path, side: 'RIGHT', line: 1 }
  const side = line.kind === 'added' ? 'RIGHT' : 'LEFT'
  return { path: change.path, side, line: numberOn(line, side) }
}

async function writtenDead(
  base: Catalog,
  head: Catalog,
  changes: readonly FileChange[]
): Promise<ChangeDrift[]> {
  const edits = changes.filter(({ path }) => isDocPath(path))
  // A line that is reworded, rewrapped or moved brings no new drift.
  const replaced = edits
    .flatMap((change) => linesOf(change, 'removed').map(({ text }) => text))
    .join('\n')
  const written = new Map(
    edits
      .map((change) => [change.path, linesOf(change, 'added')] as const)
      .filter(([, lines]) => lines.length > 0)
      .map(([path, lines]) => [
        path,
        new Set(lines.map(({ newLine }) => newLine))
      ])
  )
  const added = (await readPages(head, written.keys()))
    .flatMap((page) =>
      mentionsIn(page, ({ startLine, endLine }) =>
        [...(written.get(page.path) ?? [])].some(
          (line) => startLine <= line && line <= endLine
        )
      )
    )
    .filter(
      ({ doc, line, name }) =>
        written.get(doc)?.has(line) && !replaced.includes(name)
    )
  const dead = await deadFinder(head, oldCodeInHistory(base))(added)
  return byName(dead).map(({ first: { mention, commit }, drift }) => ({
    ...drift,
    path: mention.doc,
    side: 'RIGHT',
    line: mention.line,
    cause: 'documented',
    removedIn: commit.hash
  }))
}

function linesOf({ hunks }: FileChange, kind: DiffLine['kind']): DiffLine[] {
  return hunks.flat().filter((line) => line.kind === kind)
}

function byName(dead: DeadMention[]): {
  first: DeadMention
  drift: Omit<ChangeDrift, keyof ChangedLine | 'cause' | 'removedIn'>
}[] {
  return [...groupBy(dead, ({ name }) => name).values()].flatMap((group) => {
    const first =
      group.find(({ certainty }) => certainty === 'proven') ?? group[0]
    if (!first) return []
    const { name, kind, certainty, replacement } = first
    const lines = group
      .filter((entry) => entry.certainty === certainty)
      .map(({ mention }) => ({ path: mention.doc, line: mention.line }))
    const mentions = uniqueBy(lines, ({ path, line }) => `${path}:${line}`)
    return { first, drift: { name, kind, certainty, replacement, mentions } }
  })
}
