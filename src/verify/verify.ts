import pLimit from 'p-limit'
import type { Run } from '../catalog/session.js'
import type { Codebase } from '../codebase/codebase.js'
import { numbered } from '../codebase/diff-text.js'
import type { Place } from '../codebase/place.js'
import { toolsFor } from '../codebase/tools/tools.js'
import type { CachedModel } from '../gateway/cached-model.js'
import { GatewayError } from '../gateway/errors.js'
import { loadKnowledge } from '../knowledge/knowledge.js'
import { paragraphs, section } from '../support/blocks.js'
import { sumBy, uniqueBy } from '../support/collections.js'
import { linesIn, overlaps } from '../support/line-range.js'
import { oneLine } from '../support/text.js'
import { ask } from './ask.js'
import { batchesOf, isLeftAlone, type Batch } from './batches.js'
import { checkClaim, type Contradiction } from './claims.js'
import { codeLike } from './evidence.js'

/** Characters, or for a small window this share of its tokens. */
const ROOM = { docs: 8000, code: 20_000 }

export interface Verification {
  contradictions: Contradiction[]
  coverage: {
    status: 'complete' | 'partial' | 'not_processed'
    sections: number
    unread: (Place & { reason: string })[]
    /** The model's claims whose quotes were not found. */
    dropped: number
  }
}

/** Has the model set doc sections against the code that they describe. At most `maxBatches` questions are asked. */
export async function verifyDocs(
  run: Run,
  model: CachedModel,
  codebase: Codebase,
  paths: readonly string[],
  maxBatches = Infinity
): Promise<Verification> {
  const { catalog } = codebase
  const scale = Math.min(
    1,
    (2 * model.chat.promptTokens) / (ROOM.docs + ROOM.code)
  )
  const batches = await batchesOf(codebase, paths, ROOM.docs * scale)
  const tools = run.settings.tools
    ? toolsFor(codebase, await loadKnowledge(run, catalog, catalog.snapshot))
    : []
  const unread: Verification['coverage']['unread'] = []
  let done = 0
  const claims = await pLimit(run.settings.concurrency).map(
    batches,
    async (batch, rank) => {
      try {
        if (rank >= maxBatches)
          throw new GatewayError('limit', 'Other sections came first.')
        const user = await describe(codebase, batch, ROOM.code * scale)
        const contradictions = await ask(model, tools, user)
        const checked = await Promise.all(
          contradictions.map((claim) => checkClaim(codebase, batch, claim))
        )
        return checked.filter((one) => !one || !isSilenced(batch, one))
      } catch (error) {
        if (!(error instanceof GatewayError)) throw error
        for (const { path, startLine, endLine } of batch.sections)
          unread.push({ path, startLine, endLine, reason: error.message })
        return []
      } finally {
        run.log.progress('Checking docs', ++done, batches.length)
      }
    }
  )
  const sections = sumBy(batches, (batch) => batch.sections.length)
  const contradictions = uniqueBy(
    claims.flat().filter((one) => one !== null),
    ({ doc, code }) => `${doc.path}:${doc.line} ${code.path}:${code.line}`
  )
  const status =
    unread.length === 0
      ? 'complete'
      : unread.length === sections
        ? 'not_processed'
        : 'partial'
  return {
    contradictions: contradictions.sort(
      (a, b) =>
        a.doc.path.localeCompare(b.doc.path, 'en') || a.doc.line - b.doc.line
    ),
    coverage: {
      status,
      sections,
      unread,
      dropped: claims.flat().filter((one) => one === null).length
    }
  }
}

function isSilenced({ page }: Batch, { doc }: Contradiction): boolean {
  return isLeftAlone(page, doc.line, [
    '',
    ...(doc.text.match(/[\w./-]*\w/g) ?? [])
  ])
}

async function describe(
  codebase: Codebase,
  { sections, code }: Batch,
  room: number
): Promise<string> {
  const render = async (place: Place): Promise<string> =>
    `## ${oneLine(place.path)}\n${numbered(linesIn(await codebase.lines(place.path), place), place.startLine)}`
  const similar = await Promise.all(
    sections.map((one) => codeLike(codebase, one))
  )
  const shown: Place[] = []
  const excerpts: string[] = []
  for (const place of [
    ...code.slice(0, 2 * sections.length),
    ...similar.flat(),
    ...code
  ]) {
    if (
      shown.some((other) => other.path === place.path && overlaps(other, place))
    )
      continue
    const text = await render(place)
    if (text.length > room) continue
    room -= text.length
    shown.push(place)
    excerpts.push(text)
  }
  const { path = '', startLine = 1 } = sections[0] ?? {}
  return paragraphs(
    section('The code', paragraphs(...excerpts)),
    section(
      'The docs',
      await render({
        path,
        startLine,
        endLine: sections.at(-1)?.endLine ?? startLine
      })
    )
  )
}
