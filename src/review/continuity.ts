import type { Change } from './change.js'
import { isRestatement, likeness } from './checks/likeness.js'
import { locateQuote } from './checks/quote.js'
import { placeAt, relocate } from './fingerprint.js'
import { judge } from './judge.js'
import type { Model } from './model.js'
import type { Finding } from './report.js'
import type { Reviewer } from './reviewer.js'

/** An earlier finding, moved to where its lines are now. */
export interface Followed {
  finding: Finding
  /** Its lines, or the code it depends on, have changed since it was last judged. */
  isStale: boolean
  isLost: boolean
}

export function follow(
  change: Change,
  earlier: readonly Finding[]
): Promise<Followed[]> {
  return Promise.all(
    earlier.map(async (finding): Promise<Followed> => {
      const position = await relocate(change, finding)
      if (!position) {
        const path =
          change.files.find(({ oldPath }) => oldPath === finding.path)?.path ??
          finding.path
        return {
          finding: { ...finding, path, inDiff: false, suggestion: null },
          isStale: true,
          isLost: true
        }
      }
      const placement = await placeAt(change, position, finding.related)
      const isStale =
        placement.fingerprint.surroundings !== finding.fingerprint.surroundings
      // The old fingerprint stays until a verdict, so that a failed call is made up for.
      return {
        finding: { ...finding, ...placement, fingerprint: finding.fingerprint },
        isStale,
        isLost: false
      }
    })
  )
}

/** Pairs new findings with the earlier ones that they restate. Those keep their id and wording. */
export function matchFindings(
  found: readonly Finding[],
  followed: readonly Followed[]
): { restated: Finding[]; novel: Finding[]; unmentioned: Followed[] } {
  const unmentioned = new Set(followed)
  const restated: Finding[] = []
  const novel: Finding[] = []
  for (const finding of found) {
    const [match] = [...unmentioned]
      .filter(
        (earlier) =>
          earlier.finding.id === finding.id ||
          isRestatement(finding, earlier.finding)
      )
      .sort(
        (a, b) => likeness(finding, b.finding) - likeness(finding, a.finding)
      )
    if (!match) {
      novel.push(finding)
      continue
    }
    unmentioned.delete(match)
    const {
      path,
      side,
      startLine,
      endLine,
      inDiff,
      fingerprint,
      related,
      suggestion
    } = finding
    const earlier = match.finding
    restated.push(
      earlier.status === 'fixed'
        ? { ...finding, id: earlier.id }
        : {
            ...earlier,
            path,
            side,
            startLine,
            endLine,
            inDiff,
            fingerprint,
            related,
            suggestion
          }
    )
  }
  return { restated, novel, unmentioned: [...unmentioned] }
}

/**
 * Silence fixes nothing: an open finding stays open until its code changes and
 * the model says that it no longer holds, or its file leaves the change.
 */
export async function settle(
  reviewer: Reviewer,
  model: Model | null,
  followed: readonly Followed[],
  changedPaths: ReadonlySet<string>
): Promise<Finding[]> {
  const { change } = reviewer
  const isWithdrawn = ({ finding, isLost }: Followed): boolean =>
    isLost && !changedPaths.has(finding.path)
  const isLegible = ({ finding }: Followed): boolean =>
    !change.head.skipped.has(finding.path)
  const open = followed.filter(({ finding }) => finding.status === 'open')
  const doubtful = open.filter(
    (one) => one.isStale && isLegible(one) && !isWithdrawn(one)
  )
  const verdicts = model
    ? await judge(
        reviewer,
        model,
        'recheck',
        doubtful.map(({ finding }) => finding)
      )
    : null
  return Promise.all(
    followed.map(async (one): Promise<Finding> => {
      const { finding } = one
      const verdict = verdicts?.get(finding)
      if (verdict?.holds) return reanchor(change, one, verdict.quote)
      const isFixed =
        verdict !== undefined || (finding.status === 'open' && isWithdrawn(one))
      return isFixed ? { ...finding, status: 'fixed' } : finding
    })
  )
}

async function reanchor(
  change: Change,
  { finding, isLost }: Followed,
  quote: string | null
): Promise<Finding> {
  const file = change.file(finding.path)
  const anchor =
    isLost && file && quote ? locateQuote(quote, finding.startLine, file) : null
  const { length } = await change.lines(finding.path, finding.side)
  const within = (line: number): number => Math.max(1, Math.min(line, length))
  const position =
    anchor && !('problem' in anchor)
      ? anchor
      : {
          side: finding.side,
          startLine: within(finding.startLine),
          endLine: within(finding.endLine)
        }
  return {
    ...finding,
    ...(await placeAt(
      change,
      { ...position, path: finding.path },
      finding.related
    ))
  }
}

/** For findings that are worked out afresh in every run, whose ids say which they are. */
export function carryOver(
  found: readonly Finding[],
  earlier: readonly Finding[]
): Finding[] {
  const current = found.map((finding): Finding => {
    const same = earlier.find(({ id }) => id === finding.id)
    return same?.status === 'dismissed'
      ? { ...finding, status: 'dismissed', dismissedBy: same.dismissedBy }
      : finding
  })
  const gone = earlier
    .filter(({ id }) => !found.some((finding) => finding.id === id))
    .map((finding): Finding =>
      finding.status === 'open' ? { ...finding, status: 'fixed' } : finding
    )
  return [...current, ...gone]
}
