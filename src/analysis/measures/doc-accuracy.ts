import type { Contradiction } from '../../verify/claims.js'
import type { DriftClaim } from './drift-claims.js'
import type { FileMeasure } from './files.js'

export type Freshness = 'drifted' | 'aged' | 'current' | 'undated'

export interface DocCheck {
  /** Possible drift that the model confirmed. */
  confirmed: DriftClaim[]
  contradictions: Contradiction[]
  /** How many of the model's claims had no quotes that could be found. */
  dropped: number
}

export interface DocAccuracy extends DocCheck {
  proven: DriftClaim[]
  unconfirmed: DriftClaim[]
  /** The docs that speak for today's code. */
  files: (Pick<FileMeasure, 'path' | 'monthsBehind'> & {
    freshness: Freshness
  })[]
}

export function docAccuracy(
  files: readonly FileMeasure[],
  claims: readonly DriftClaim[],
  { confirmed, contradictions, dropped }: DocCheck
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
