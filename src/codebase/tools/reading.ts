import { posix } from 'node:path'
import { linesIn, type LineRange } from '../../support/line-range.js'
import { oneLine, splitLines } from '../../support/text.js'
import { renderDiff } from '../diff-text.js'
import { renderExcerpt } from '../excerpt.js'
import { isOpen, openPaths, PAGE_CHARACTERS, paged, type View } from './view.js'

const LISTING_CHARACTERS = 6000

export async function readLines(
  view: View,
  request: Partial<LineRange> & { path: string; before?: boolean }
): Promise<string> {
  const base = request.before ? view.codebase.difference?.base : undefined
  const codebase = base ?? view.codebase
  const named = posix.normalize(request.path)
  const path = (base && view.codebase.changed(named)?.oldPath) ?? named
  if (!isOpen({ ...view, codebase }, path))
    return `That file ${base ? 'did not exist before the change' : 'does not exist'}, or is not open to the review.`
  const lines = await codebase.lines(path)
  const startLine = Math.max(1, request.startLine ?? 1)
  const lastWanted = Math.min(request.endLine ?? Infinity, lines.length)
  if (startLine > lastWanted) return `That file has lines 1 to ${lines.length}.`
  let room = PAGE_CHARACTERS
  const fitting = linesIn(lines, { startLine, endLine: lastWanted }).filter(
    (line) => (room -= line.length + 1) >= 0
  )
  const endLine = startLine + Math.max(fitting.length - 1, 0)
  const excerpt = await renderExcerpt(codebase, view.knowledge, {
    path,
    startLine,
    endLine,
    reason: base && 'before the change'
  })
  return endLine < lastWanted
    ? `${excerpt}\n[More from line ${endLine + 1}, of ${lines.length}.]`
    : excerpt
}

export function listFiles(
  view: View,
  { glob, page }: { glob?: string; page?: number }
): Promise<string> {
  return paged(openPaths(view, glob).map(oneLine), page, LISTING_CHARACTERS)
}

export async function readDiff(
  { codebase }: View,
  { path, page }: { path: string; page?: number }
): Promise<string> {
  const file = codebase.changed(posix.normalize(path))
  if (!file)
    return 'The change does not touch that file, or it is not open to the review.'
  return paged(splitLines(renderDiff({ file, hunks: file.hunks })), page)
}
