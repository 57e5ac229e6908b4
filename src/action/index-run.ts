import type { Catalog } from '../catalog/catalog.js'
import { openCatalog } from '../catalog/open.js'
import type { Workspace } from '../catalog/workspace.js'
import { shortHash } from '../git/refs.js'
import { gatherPrecedents } from '../github/precedents.js'
import { extractKnowledge } from '../knowledge/extraction.js'
import { escapeText } from '../report/escape.js'
import { paragraphs } from '../report/markdown-layout.js'
import { plural } from '../support/text.js'
import { writeReports, writeSummary } from './delivery.js'
import { startRepositoryRun } from './repository-run.js'
import type { RunnerSession } from './runner-session.js'

/** Fills the cache that pull requests start from. */
export async function runIndex(session: RunnerSession): Promise<void> {
  const { workspace, commit, uploads } = await startRepositoryRun(session)
  const catalog = await openCatalog(workspace, commit)
  // Extraction calls the chat model, and its failure must not cost the index.
  if (workspace.settings.extractKnowledge) await uploads.saveIndex()
  await gatherPrecedents(session.client, workspace)
  await extractKnowledge(workspace, catalog)
  await uploads.saveIndex()

  const { gateway } = workspace
  const facts = {
    ...catalog.stats,
    usage: gateway.usage(),
    sent: gateway.sent()
  }
  const sentences = describe(workspace, catalog, commit)
  for (const sentence of sentences) session.log.info(sentence)
  await writeReports(session.runner, {
    json: `${JSON.stringify({ version: 1, commit, ...facts }, null, 2)}\n`
  })
  await writeSummary(
    session.env,
    `${paragraphs(...sentences.map(escapeText))}\n`
  )
}

function describe(
  { gateway, settings }: Workspace,
  { stats }: Catalog,
  commit: string
): string[] {
  const { files, chunks, embedded, reused, missingVectors } = stats
  const sent = gateway
    .sent()
    .map(
      ({ endpoint, model, calls, inputTokens }) =>
        `Sent ${plural(inputTokens, 'token')} in ${plural(calls, 'request')} to ${model} at ${endpoint}.`
    )
  const unsent = gateway
    .endpoints()
    .filter(
      ({ purpose }) => purpose === 'embeddings' && missingVectors.chunks > 0
    )
    .map(
      ({ endpoint, model }) =>
        `${settings.dryRun ? 'A real' : 'The next'} run would send ${plural(missingVectors.chunks, 'chunk')}, about ${plural(missingVectors.estimatedTokens, 'token')}, to ${model} at ${endpoint}.`
    )
  return [
    `Indexed ${plural(chunks, 'chunk')} in ${plural(files, 'file')} at ${shortHash(commit)}: ${embedded} embedded, ${reused} reused.`,
    ...(sent.length > 0 ? sent : ['Nothing was sent to a model.']),
    ...unsent
  ]
}
