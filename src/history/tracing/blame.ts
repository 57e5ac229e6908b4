import { countWhile } from '../../support/collections.js'
import type { Version } from '../ledger/change-index.js'
import type { Hunk } from '../ledger/hunks.js'
import type { Commit } from '../ledger/records.js'
import { Frontier, type Lineage, type TrailEnd } from './lineage.js'

/** `count` lines from `start` on in some version, which today stand from `today` on. */
interface Block {
  start: number
  count: number
  today: number
}

/** Where a line was written: the version, and its number there. */
export interface LineOrigin {
  version: Version
  line: number
}

/** More lines than any file has. Infinity would make every count a slower, boxed number. */
const ENDLESS = 2 ** 29

type IsIgnored = (commit: Commit) => boolean

/**
 * The commit that wrote each line, as `git blame` finds it: null for a line
 * that only an ignored commit wrote, and a hole where the trail is lost.
 */
export function blameFile(
  lineage: Lineage,
  start: Version,
  isIgnored: IsIgnored
): (Commit | null | undefined)[] {
  const writers: (Commit | null | undefined)[] = []
  // The ledger does not know how long a file is, so the first block has no end.
  const all = [{ start: 1, count: ENDLESS, today: 1 }]
  followBlocks(
    lineage,
    start,
    all,
    isIgnored,
    ({ commit }, { today, count }) => {
      const writer = isIgnored(commit) ? null : commit
      for (let line = today; line < today + count; line++) {
        writers[line - 1] = writer
      }
    }
  )
  return writers
}

/** Like `blameFile` for a few lines, in their order. */
export function blameLines(
  lineage: Lineage,
  start: Version,
  lines: readonly number[],
  isIgnored: IsIgnored
): (LineOrigin | null)[] {
  const origins = lines.map((): LineOrigin | null => null)
  const blocks = lines.map((line, today) => ({ start: line, count: 1, today }))
  followBlocks(lineage, start, blocks, isIgnored, (version, block) => {
    if (isIgnored(version.commit)) return
    origins[block.today] = { version, line: block.start }
  })
  return origins
}

/** Lines that an ignored commit wrote are reported for it, and again for who wrote them before. */
function followBlocks(
  lineage: Lineage,
  start: Version,
  blocks: Block[],
  isIgnored: IsIgnored,
  onWritten: (version: Version, block: Block) => void
): void {
  const frontier = new Frontier<Block>()
  const handOver = (source: Version | TrailEnd, blocks: Block[]): void => {
    if (typeof source !== 'string' && blocks.length > 0)
      frontier.add(source, blocks)
  }
  frontier.add(start, blocks)
  for (let step = frontier.next(); step; step = frontier.next()) {
    const all = lineage.sourcesOf(step.version)
    // A parent with the very same content explains a merge alone.
    const same = all.find(({ hunks }) => hunks?.length === 0)
    const sources = same ? [same] : all
    let written = step.items
    for (const { version, hunks } of sources) {
      const { kept, changed } = hunks
        ? splitBlocks(written, hunks)
        : { kept: [], changed: [] }
      handOver(version, kept)
      written = changed
    }
    for (const block of written) onWritten(step.version, block)
    const [source] = sources
    if (isIgnored(step.version.commit) && source?.hunks) {
      handOver(source.version, rewrittenFrom(written, source.hunks))
    }
  }
}

/** Cuts blocks into the lines that the hunks wrote, and the rest under their old numbers. It uses the blocks up. */
function splitBlocks(
  blocks: readonly Block[],
  hunks: readonly Hunk[]
): { kept: Block[]; changed: Block[] } {
  const kept: Block[] = []
  const changed: Block[] = []
  for (const block of blocks) {
    let at = countWhile(
      hunks,
      ({ start, added }) => start + added <= block.start
    )
    for (; block.count > 0; at++) {
      const [shift, hunk] = [shiftAfter(hunks[at - 1]), hunks[at]]
      // Nearly every block passes nearly every commit whole.
      if (!hunk || hunk.start >= block.start + block.count) {
        block.start += shift
        kept.push(block)
        break
      }
      cutOff(block, hunk.start, shift, kept)
      cutOff(block, hunk.start + hunk.added, 0, changed)
    }
  }
  return { kept, changed }
}

function shiftAfter(hunk: Hunk | undefined): number {
  return hunk ? hunk.oldStart + hunk.removed - hunk.start - hunk.added : 0
}

/** Moves a block's lines before `end` into a list. */
function cutOff(block: Block, end: number, shift: number, into: Block[]): void {
  const count = Math.min(end - block.start, block.count)
  if (count <= 0) return
  into.push({ start: block.start + shift, count, today: block.today })
  block.start += count
  block.today += count
  block.count -= count
}

/** For each line that a reformat rewrote, the old line at the same point of its hunk. */
function rewrittenFrom(
  blocks: readonly Block[],
  hunks: readonly Hunk[]
): Block[] {
  return blocks.flatMap(({ start, count, today }) => {
    const hunk = hunks.findLast((candidate) => candidate.start <= start)
    if (!hunk?.removed) return []
    return Array.from({ length: count }, (_, index) => {
      const share = (start + index - hunk.start) * hunk.removed
      const oldLine = hunk.oldStart + Math.floor(share / hunk.added)
      return { start: oldLine, count: 1, today: today + index }
    })
  })
}
