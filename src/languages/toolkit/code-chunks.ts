import type { Node } from 'web-tree-sitter'
import { contains, type LineRange } from '../../support/line-range.js'
import type { Definition, OutlineChunk } from '../outline.js'
import type { LineTable } from './line-table.js'
import { rangeOf } from './nodes.js'
import { CHUNK_SIZE, lineWindows } from './windows.js'

/** From this size a definition is a chunk of its own, with a history of its own. */
const SMALL_SIZE = 400

/** Below this depth of the tree, line windows take over. */
const MAX_DEPTH = 32

const PREAMBLE = /comment|attribute_item|decorator|^(marker_)?annotation$/
const ELIXIR_PREAMBLE = /^@(doc|spec|impl|typedoc)\b/

/** Nodes that share lines, or must stay together, and so cannot be cut apart. */
interface Piece extends LineRange {
  nodes: Node[]
}

export function codeChunks(
  root: Node,
  table: LineTable,
  definitions: Definition[]
): OutlineChunk[] {
  const blocks = definitions.filter(({ kind }) => kind !== 'member')
  const blockStarts = new Set(blocks.map(({ startLine }) => startLine))

  function split(whole: Piece, depth: number): LineRange[] {
    const nodes = whole.nodes.flatMap((node) => node.namedChildren)
    if (nodes.length === 0 || depth > MAX_DEPTH) {
      return lineWindows(table, whole)
    }
    const chunks: LineRange[] = []
    let open: LineRange | null = null
    for (const piece of piecesOf(nodes, whole, table)) {
      const { startLine, endLine } = piece
      const size = table.sizeOf(piece)
      if (size > CHUNK_SIZE) {
        for (const part of split(piece, depth + 1)) chunks.push(part)
        open = null
      } else if (size >= SMALL_SIZE && isBlock(piece, depth)) {
        chunks.push({ startLine, endLine })
        open = null
      } else if (open && table.sizeOf({ ...open, endLine }) <= CHUNK_SIZE) {
        open.endLine = endLine
      } else {
        chunks.push((open = { startLine, endLine }))
      }
    }
    return depth === 0 ? chunks : withHeadJoined(chunks, table)
  }

  /** A definition, or a top-level statement such as a test case. */
  function isBlock({ nodes }: Piece, depth: number): boolean {
    return nodes.some((node) =>
      depth === 0
        ? !isPreamble(node)
        : blockStarts.has(node.startPosition.row + 1)
    )
  }

  // Chunks come in order, so one sweep finds the blocks of each.
  const waiting = blocks
    .map((block, rank) => ({ block, rank }))
    .sort((a, b) => b.block.startLine - a.block.startLine)
  let open: typeof waiting = []
  function blocksAt({ startLine, endLine }: LineRange): Definition[] {
    while ((waiting.at(-1)?.block.startLine ?? Infinity) <= endLine)
      open.push(...waiting.splice(-1))
    open = open.filter(({ block }) => block.endLine >= startLine)
    return open.toSorted((a, b) => a.rank - b.rank).map(({ block }) => block)
  }

  return split({ ...table.whole, nodes: [root] }, 0).map((chunk) => ({
    ...chunk,
    symbol: symbolOf(chunk, blocksAt(chunk), table)
  }))
}

/** Divides a range at the lines where one of the nodes starts afresh. */
function piecesOf(nodes: Node[], range: LineRange, table: LineTable): Piece[] {
  let piece: Piece = { ...range, nodes: [] }
  const pieces = [piece]
  let lastLine = range.startLine
  // The last line on which a node still belongs with the comment before it.
  let reach = 0
  for (const node of nodes) {
    const { startLine, endLine } = rangeOf(node)
    const isFresh = startLine > lastLine && startLine <= range.endLine
    if (isFresh && startLine > reach) {
      piece.endLine = startLine - 1
      pieces.push((piece = { startLine, endLine: range.endLine, nodes: [] }))
    }
    // A comment that trails a statement is no preamble to the next.
    const leads = isFresh || piece.nodes.length === 0
    reach = leads ? reachOf(node, { startLine, endLine }, table) : 0
    piece.nodes.push(node)
    lastLine = Math.max(lastLine, endLine)
  }
  return pieces.flatMap((each) =>
    table.trim(each).map((trimmed) => ({ ...trimmed, nodes: each.nodes }))
  )
}

/** Whether a node belongs to whatever follows it. */
function isPreamble(node: Node): boolean {
  const { type } = node
  return (
    PREAMBLE.test(type) ||
    (type === 'unary_operator' && ELIXIR_PREAMBLE.test(node.text))
  )
}

function reachOf(node: Node, range: LineRange, table: LineTable): number {
  if (!isPreamble(node)) return 0
  // Some styles leave a blank line under a doc comment. The licence is none.
  const isDoc =
    range.startLine > 1 && /^\s*\/\*\*/.test(table.at(range.startLine))
  return range.endLine + (isDoc ? 2 : 1)
}

/** A bare signature or `class A {` says too little to stand alone. */
function withHeadJoined(chunks: LineRange[], table: LineTable): LineRange[] {
  const [head, next, ...rest] = chunks
  if (!head || !next || table.sizeOf(head) >= SMALL_SIZE) return chunks
  const joined = { startLine: head.startLine, endLine: next.endLine }
  return table.sizeOf(joined) > CHUNK_SIZE + SMALL_SIZE
    ? chunks
    : [joined, ...rest]
}

/** The definition that fills most of the chunk; the innermost of several that do. */
function symbolOf(
  chunk: LineRange,
  blocks: Definition[],
  table: LineTable
): string | null {
  const share = ({ startLine, endLine }: LineRange): number =>
    table.sizeOf({
      startLine: Math.max(startLine, chunk.startLine),
      endLine: Math.min(endLine, chunk.endLine)
    })
  let best: Definition | undefined
  for (const block of blocks) {
    if (block.kind === 'variable' && block.startLine === block.endLine) continue
    const refines = best && contains(best, block) && !contains(chunk, best)
    if (!best || share(block) > share(best) / (refines ? 2 : 1)) best = block
  }
  if (!best) return null
  return best.owner ? `${best.owner}.${best.name}` : best.name
}
