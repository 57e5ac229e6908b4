import type { Knowledge } from '../knowledge/knowledge.js'
import { linesIn } from '../support/line-range.js'
import { oneLine } from '../support/text.js'
import type { Codebase } from './codebase.js'
import { day, numbered } from './diff-text.js'
import { isEdited, placeAtBase } from './edits.js'
import type { Place } from './place.js'

export interface Excerpt extends Place {
  /** Why it is shown. */
  reason?: string
  /** What the reader must know of the source, such as its being stale. */
  caveats?: string[]
}

/** Numbered lines, under a heading that gives their place, their date and any caveat. */
export async function renderExcerpt(
  codebase: Codebase,
  knowledge: Knowledge,
  excerpt: Excerpt
): Promise<string> {
  const { path, startLine, endLine, reason, caveats = [] } = excerpt
  const isDoc = codebase.catalog.files.get(path)?.kind === 'doc'
  const remarks = [
    reason,
    isDoc && 'documentation, to check against the code',
    knowledge.retrievalLabel(path).label,
    ...caveats
  ].filter((remark) => typeof remark === 'string')
  const heading = `${path}:L${startLine}-L${endLine} (${dateOf(codebase, excerpt)}) ${remarks.join('; ')}`
  const lines = linesIn(await codebase.lines(path), excerpt)
  return `## ${oneLine(heading).trimEnd()}\n${numbered(lines, startLine)}`
}

function dateOf(codebase: Codebase, place: Place): string {
  const file = codebase.changed(place.path)
  if (file && isEdited(file, place)) return 'modified by this change'
  const before = file ? placeAtBase(file, place) : place
  const time = codebase.catalog.timeline.lastChangeOf(before.path, before)
  return time === null ? 'date unknown' : `last modified ${day(time)}`
}
