import pLimit from 'p-limit'
import { z } from 'zod'
import type { Run } from '../catalog/session.js'
import type { Codebase } from '../codebase/codebase.js'
import { numbered } from '../codebase/diff-text.js'
import type { Place } from '../codebase/place.js'
import { toolsFor } from '../codebase/tools/tools.js'
import type { CachedModel } from '../gateway/cached-model.js'
import { GatewayError } from '../gateway/errors.js'
import { loadKnowledge } from '../knowledge/knowledge.js'
import { readAsset } from '../support/assets.js'
import { paragraphs, section } from '../support/blocks.js'
import { sumBy, uniqueBy } from '../support/collections.js'
import { linesIn, overlaps } from '../support/line-range.js'
import { oneLine } from '../support/text.js'
import { batchesOf, type Batch } from './batches.js'
import { checkClaim, SHAPE, type Contradiction } from './claims.js'
import { codeLike } from './evidence.js'

/** Characters, or for a small window this share of its tokens. */
const ROOM = { docs: 8000, code: 20_000 }
const TOOL_TURNS = 2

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

const answerSchema = z.object({ contradictions: z.array(z.unknown()) })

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
  const system = readAsset('src/verify/prompts/verify-docs.md').trim()
  const unread: Verification['coverage']['unread'] = []
  let done = 0
  const claims = await pLimit(run.settings.concurrency).map(
    batches,
    async (batch, rank) => {
      try {
        if (rank >= maxBatches)
          throw new GatewayError('limit', 'Other sections came first.')
        const user = await describe(codebase, batch, ROOM.code * scale)
        const question = {
          system,
          user,
          shape: SHAPE,
          accepted: answerSchema,
          tools,
          maxTurns: TOOL_TURNS
        }
        // Without line numbers, an answer outlives edits elsewhere in its files.
        const content = { system, user: user.replace(/^\d+ /gm, '') }
        const send = async (): Promise<z.infer<typeof answerSchema>> => {
          if (model.limit) throw model.limit
          return model.read(
            await model.chat.ask(question),
            question,
            answerSchema
          )
        }
        const { contradictions } = await model.remember(
          content,
          answerSchema,
          send
        )
        return await Promise.all(
          contradictions.map((claim) => checkClaim(codebase, batch, claim))
        )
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
    ({ doc }) => `${doc.path}:${doc.line}`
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
