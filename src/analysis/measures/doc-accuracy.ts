import type { Catalog } from '../../catalog/catalog.js'
import { findDrift, type Drift } from '../../drift/drift.js'
import type { Redactor } from '../../gateway/redactor.js'
import { readObjects } from '../../git/objects.js'
import { groupBy, unique } from '../../support/collections.js'
import { decodeText, splitLines, truncate } from '../../support/text.js'
import type { FileMeasure } from './files.js'

const MAX_QUOTE_LENGTH = 200

/** Text that stands at a place, with secrets redacted. */
export interface Quote {
  path: string
  line: number
  text: string
}

/** A doc names something that the code has lost. */
export interface DriftClaim extends Pick<
  Drift,
  'name' | 'kind' | 'certainty' | 'removedIn' | 'replacement'
> {
  doc: Quote
  /** The declaration as it stood before `removedIn`. Null for a path. */
  code: Quote | null
  /** Further lines of the same doc that name it. */
  otherLines: number[]
}

/** A model's finding that a doc and the present code disagree. Both quotes were found. */
export interface Contradiction {
  explanation: string
  doc: Quote
  code: Quote
}

export type Freshness = 'drifted' | 'aged' | 'current' | 'undated'

export interface DocVerdicts {
  /** Possible drift that the model confirmed. */
  confirmed: DriftClaim[]
  contradictions: Contradiction[]
  /** How many of the model's claims had no quotes that could be found. */
  dropped: number
}

export interface DocAccuracy extends DocVerdicts {
  proven: DriftClaim[]
  unconfirmed: DriftClaim[]
  /** The docs that speak for today's code. */
  files: (Pick<FileMeasure, 'path' | 'monthsBehind'> & {
    freshness: Freshness
  })[]
}

/** One claim for each name in each doc. */
export async function driftClaims(
  catalog: Catalog,
  redact: Redactor
): Promise<DriftClaim[]> {
  const drifts = await findDrift(catalog)
  const revisions = unique(
    drifts.flatMap(({ path, ...drift }) => [
      `${catalog.snapshot.commit}:${path}`,
      ...(drift.declaredAt
        ? [`${drift.removedIn}^:${drift.declaredAt.path}`]
        : [])
    ])
  )
  const versions = new Map<string, string[]>()
  // A line break in a path would end its request early.
  const readable = revisions.filter((revision) => !revision.includes('\n'))
  for (const [revision, bytes] of await readObjects(
    catalog.snapshot.git,
    readable
  )) {
    versions.set(revision, splitLines(await redact(decodeText(bytes) ?? '')))
  }

  return [
    ...groupBy(
      drifts,
      ({ path, name, certainty }) => `${certainty} ${name} ${path}`
    ).values()
  ].flatMap(([first, ...others]) => {
    if (!first) return []
    const { name, kind, certainty, removedIn, replacement, declaredAt } = first
    const quote = (
      commit: string,
      { path, line }: Omit<Quote, 'text'>
    ): Quote => {
      const text = versions.get(`${commit}:${path}`)?.[line - 1] ?? ''
      return { path, line, text: clipAround(text.trim(), name) }
    }
    return {
      name,
      kind,
      certainty,
      removedIn,
      replacement,
      doc: quote(catalog.snapshot.commit, first),
      code: declaredAt && quote(`${removedIn}^`, declaredAt),
      otherLines: others.map(({ line }) => line)
    }
  })
}

/** Shortens a long line to the part that holds a name. */
export function clipAround(text: string, name = ''): string {
  const start =
    text.length > MAX_QUOTE_LENGTH
      ? text.indexOf(name) - MAX_QUOTE_LENGTH / 2
      : 0
  return truncate(start > 0 ? `…${text.slice(start)}` : text, MAX_QUOTE_LENGTH)
}

export function docAccuracy(
  files: readonly FileMeasure[],
  claims: readonly DriftClaim[],
  { confirmed, contradictions, dropped }: DocVerdicts
): DocAccuracy {
  const proven = claims.filter(({ certainty }) => certainty === 'proven')
  const drifted = new Set(
    [...proven, ...confirmed, ...contradictions].map(({ doc }) => doc.path)
  )
  const freshnessOf = ({
    path,
    activity,
    monthsBehind
  }: FileMeasure): Freshness => {
    if (drifted.has(path)) return 'drifted'
    if (monthsBehind !== null) return 'aged'
    return activity ? 'current' : 'undated'
  }
  return {
    proven,
    confirmed,
    contradictions,
    dropped,
    unconfirmed: claims.filter(
      (claim) => claim.certainty === 'possible' && !confirmed.includes(claim)
    ),
    files: files
      .filter(({ isLivingDoc }) => isLivingDoc)
      .map((file) => ({
        path: file.path,
        monthsBehind: file.monthsBehind,
        freshness: freshnessOf(file)
      }))
  }
}
