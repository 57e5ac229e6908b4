import { z } from 'zod'
import manifest from '../../../package.json' with { type: 'json' }
import type { Catalog } from '../../catalog/catalog.js'
import type { Run } from '../../catalog/session.js'
import { type Drift, findDrift } from '../../drift/drift.js'
import { readObjects } from '../../git/objects.js'
import { groupBy } from '../../support/collections.js'
import { decodeText } from '../../support/decode.js'
import { digest } from '../../support/digest.js'
import { splitLines, truncate } from '../../support/text.js'
import type { Quoted } from '../../verify/claims.js'
import type { FileMeasure } from './files.js'

const MAX_QUOTE_LENGTH = 200

/** A doc names something that the code has lost. */
export interface DriftClaim extends Omit<
  Drift,
  'path' | 'line' | 'declaredAt'
> {
  doc: Quoted
  /** The declaration as it stood before `removedIn`. Null for a path. */
  code: Quoted | null
  /** Further lines of the same doc that name it. */
  otherLines: number[]
}

/** One claim for each name in each doc, with both sides quoted. */
export async function driftClaims(
  run: Run,
  catalog: Catalog,
  files: readonly FileMeasure[]
): Promise<DriftClaim[]> {
  const { commit } = catalog.snapshot
  const drifts = await driftOnce(run, catalog, files)
  const texts = await readRedacted(run, [
    ...drifts.map(({ path }) => `${commit}:${path}`),
    ...drifts.flatMap(({ removedIn, declaredAt }) =>
      declaredAt ? `${removedIn ?? ''}^:${declaredAt.path}` : []
    )
  ])
  const repeats = groupBy(
    drifts,
    ({ path, name, certainty }) => `${certainty} ${name} ${path}`
  )
  return [...repeats.values()].flatMap(([first, ...others]) => {
    if (!first) return []
    const { path, line, declaredAt, ...drift } = first
    const quote = (revision: string, place: Omit<Quoted, 'text'>): Quoted => {
      const text = texts.get(`${revision}:${place.path}`)?.[place.line - 1]
      return { ...place, text: clipAround(text?.trim() ?? '', drift.name) }
    }
    return {
      ...drift,
      doc: quote(commit, { path, line }),
      code: declaredAt && quote(`${drift.removedIn ?? ''}^`, declaredAt),
      otherLines: others.map((other) => other.line)
    }
  })
}

/**
 * The search is most of what an analysis costs, and people run one commit for
 * several formats. The measured files stand for what was indexed and how much
 * of its history is known.
 */
async function driftOnce(
  { answers }: Run,
  catalog: Catalog,
  files: readonly FileMeasure[]
): Promise<Drift[]> {
  const key = digest('drift', manifest.version, catalog.snapshot.commit, files)
  const known = await answers.get(key, z.array(z.custom<Drift>()))
  if (known) return known
  const drifts = (await findDrift(catalog)).filter(({ inRecord }) => !inRecord)
  await answers.put(key, drifts)
  return drifts
}

/** The lines of files named as `commit:path`. */
async function readRedacted(
  { git, gateway }: Run,
  names: string[]
): Promise<Map<string, string[]>> {
  // A line break in a path would end its request early.
  const objects = await readObjects(
    git,
    names.filter((name) => !name.includes('\n'))
  )
  const texts = new Map<string, string[]>()
  for (const [name, bytes] of objects) {
    texts.set(name, splitLines(await gateway.redact(decodeText(bytes) ?? '')))
  }
  return texts
}

/** Shortens a long line to the part that holds a name. */
export function clipAround(text: string, name = ''): string {
  const start =
    text.length > MAX_QUOTE_LENGTH
      ? text.indexOf(name) - MAX_QUOTE_LENGTH / 2
      : 0
  return truncate(start > 0 ? `…${text.slice(start)}` : text, MAX_QUOTE_LENGTH)
}
