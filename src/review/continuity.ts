import type { FileChange } from '../git/diff.js'
import { compareSeverity } from '../support/severity.js'
import type { Change } from './change.js'
import { isRestatement, likeness } from './checks/likeness.js'
import { locateQuote } from './checks/quote.js'
import { placeAt, relocate } from './fingerprint.js'
import { judge } from './judge.js'
import type { Model } from './model.js'
import type { Finding } from './report.js'
import type { Reviewer } from './reviewer.js'

/** An earlier finding of the model's, moved to where its lines are now. */
export interface Followed {
  finding: Finding
  /** `stale`: the code that it depends on has changed. `lost`: its own lines have. */
  code: 'same' | 'stale' | 'lost'
}

export function follow({ change, prior }: Reviewer): Promise<Followed[]> {
  const earlier = prior.findings.filter(({ source }) => source === 'model')
  return Promise.all(earlier.map((finding) => followOne(change, finding)))
}

async function followOne(change: Change, finding: Finding): Promise<Followed> {
  const position = await relocate(change, finding)
  if (!position) {
    const renamed = change.files.find(({ oldPath }) => oldPath === finding.path)
    const { path } = renamed ?? finding
    return {
      finding: { ...finding, path, inDiff: false, suggestion: null },
      code: 'lost'
    }
  }
  const { fingerprint, ...place } = await placeAt(
    change,
    position,
    finding.related
  )
  // The old fingerprint stays until a verdict, so that a failed call is made up for.
  const isSame = fingerprint.surroundings === finding.fingerprint.surroundings
  return { finding: { ...finding, ...place }, code: isSame ? 'same' : 'stale' }
}

/** What the model need not say again. */
export function standing(followed: readonly Followed[]): Finding[] {
  return followed
    .filter(
      ({ finding: { status }, code }) =>
        status === 'dismissed' || (status === 'open' && code === 'same')
    )
    .map(({ finding }) => finding)
}

/** Pairs new findings with the earlier ones that they restate. */
export function matchFindings(
  found: readonly Finding[],
  followed: readonly Followed[]
): { restated: Finding[]; novel: Finding[]; unmentioned: Followed[] } {
  const unmentioned = new Set(followed)
  const restated: Finding[] = []
  const novel: Finding[] = []
  for (const finding of found) {
    const [match] = [...unmentioned]
      .filter((earlier) =>
        isRestatement(finding, earlier.finding, earlier.code === 'lost')
      )
      .sort(
        (a, b) => likeness(finding, b.finding) - likeness(finding, a.finding)
      )
    if (match) {
      unmentioned.delete(match)
      restated.push(restate(finding, match.finding))
    } else {
      novel.push(finding)
    }
  }
  return { restated, novel, unmentioned: [...unmentioned] }
}

/** What people have read stays as it was, unless the defect turns out graver. */
function restate(finding: Finding, earlier: Finding): Finding {
  const { id, status, title, body, category, severity } = earlier
  const isGraver = compareSeverity(finding.severity, severity) < 0
  if (status === 'fixed' || (status === 'open' && isGraver))
    return { ...finding, id }
  const { dismissedBy, precedent } = earlier
  const wording = { title, body, category, severity }
  return { ...finding, ...wording, id, status, dismissedBy, precedent }
}

/**
 * Silence fixes nothing: an open finding stays open until its code changes and
 * the model says that it no longer holds, or no file is left that could hold it.
 */
export async function settle(
  reviewer: Reviewer,
  model: Model | null,
  followed: readonly Followed[]
): Promise<Finding[]> {
  const { change, fresh } = reviewer
  const isUnreadable = ({ finding: { path }, code }: Followed): boolean =>
    change.head.skipped.has(path) ||
    (code === 'lost' && !change.file(path) && change.missed.length > 0)
  const isWithdrawn = ({ finding, code }: Followed): boolean =>
    code === 'lost' && change.heirsOf(finding.path).length === 0
  const due = followed.filter(
    (one) =>
      one.finding.status === 'open' &&
      (one.code !== 'same' || fresh) &&
      !isUnreadable(one)
  )
  const doubtful = due
    .filter((one) => !isWithdrawn(one))
    .map(({ finding }) => finding)
  const verdicts = model && (await judge(reviewer, model, 'recheck', doubtful))
  return Promise.all(
    followed.map(async (one): Promise<Finding> => {
      const { finding, code } = one
      const verdict = verdicts?.get(finding)
      if (verdict?.holds) return reanchor(change, one, verdict.quote)
      if (verdict ?? (due.includes(one) && isWithdrawn(one)))
        return cleared(one)
      // The code is again exactly as it was when the finding held.
      return finding.status === 'fixed' && code === 'same'
        ? { ...finding, status: 'open' }
        : finding
    })
  )
}

/** One that is cleared with no change to its code must not look as if it had come back. */
function cleared({ finding, code }: Followed): Finding {
  const fingerprint =
    code === 'same'
      ? { ...finding.fingerprint, surroundings: '' }
      : finding.fingerprint
  return { ...finding, fingerprint, status: 'fixed' }
}

async function reanchor(
  change: Change,
  { finding, code }: Followed,
  quote: string | null
): Promise<Finding> {
  const quotedIn = (file: FileChange): Parameters<typeof placeAt>[1][] => {
    const anchor = locateQuote(quote ?? '', finding.startLine, file)
    return 'problem' in anchor ? [] : [{ ...anchor, path: file.path }]
  }
  const [quoted] =
    code === 'lost' ? change.heirsOf(finding.path).flatMap(quotedIn) : []
  const { length } = await change.lines(finding.path, finding.side)
  const within = (line: number): number => Math.max(1, Math.min(line, length))
  const position = quoted ?? {
    ...finding,
    startLine: within(finding.startLine),
    endLine: within(finding.endLine)
  }
  return { ...finding, ...(await placeAt(change, position, finding.related)) }
}

/** For findings that are worked out afresh in every run, whose ids say which they are. */
export function carryOver(
  { change, prior }: Reviewer,
  found: readonly Finding[]
): Finding[] {
  const earlier = prior.findings.filter(({ source }) => source !== 'model')
  const current = found.map((finding): Finding => {
    const same = earlier.find(({ id }) => id === finding.id)
    return same?.status === 'dismissed'
      ? { ...finding, status: 'dismissed', dismissedBy: same.dismissedBy }
      : finding
  })
  const wasLookedFor = ({ path }: Finding): boolean =>
    !change.missed.some((omission) => omission.path === path)
  const gone = earlier
    .filter(({ id }) => !found.some((finding) => finding.id === id))
    .map((finding): Finding =>
      finding.status === 'open' && wasLookedFor(finding)
        ? { ...finding, status: 'fixed' }
        : finding
    )
  return [...current, ...gone]
}
