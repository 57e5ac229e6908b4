import type { Settings } from '../settings/settings.js'
import { unique } from '../support/collections.js'
import { isAtLeast } from '../support/severity.js'
import { plural } from '../support/text.js'
import { isRaised } from './findings/finding.js'
import type { Coverage, Finding, Report } from './report.js'

type GateSettings = Pick<Settings, 'failOnSeverity' | 'failOnIncomplete'>

/** The open findings that fail the check. */
export function blockers(
  findings: readonly Finding[],
  { failOnSeverity }: Pick<Settings, 'failOnSeverity'>
): Finding[] {
  if (failOnSeverity === 'none') return []
  return findings.filter(
    (finding) =>
      isRaised(finding) && isAtLeast(finding.severity, failOnSeverity)
  )
}

export function conclude(
  {
    findings,
    coverage,
    unsettled = []
  }: Pick<Report, 'findings' | 'coverage'> & Partial<Report>,
  settings: GateSettings
): Pick<Report, 'conclusion' | 'verdict'> {
  const { failOnSeverity, failOnIncomplete } = settings
  const blocking = blockers(findings, settings).length
  if (blocking > 0) {
    const verdict = `${plural(blocking, 'finding')} to fix before merging`
    return { conclusion: 'failure', verdict }
  }
  const undecided = failOnIncomplete ? 'failure' : 'neutral'
  if (coverage.status !== 'complete')
    return { conclusion: undecided, verdict: shortfall(coverage) }
  const serious = unsettled.filter(
    ({ severity }) =>
      failOnSeverity !== 'none' && isAtLeast(severity, failOnSeverity)
  ).length
  if (serious > 0) {
    const verdict = `${plural(serious, 'unsettled claim')} would block if true`
    return { conclusion: undecided, verdict }
  }
  const open = findings.filter(({ status }) => status === 'open').length
  const doubts =
    unsettled.length > 0
      ? `; ${plural(unsettled.length, 'unsettled claim')}`
      : ''
  return {
    conclusion: 'success',
    verdict: tally(open, coverage) + doubts + guesses(coverage)
  }
}

function tally(open: number, { reviewed, omitted }: Coverage): string {
  if (open > 0) return `${plural(open, 'finding')}, none blocking`
  if (reviewed.length > 0 || omitted.length === 0) return 'No findings'
  const reasons = unique(omitted.map(({ reason }) => reason))
  return `Nothing was read: every changed file is left out (${reasons.join(', ')})`
}

/** A guess may be wrong, so a green check names what it left unread. */
function guesses({ omitted }: Coverage): string {
  const [first, ...rest] = omitted.filter(({ guessed }) => guessed)
  if (!first) return ''
  const more = rest.length > 0 ? ` and ${rest.length} more` : ''
  return `; skipped on a guess: ${first.path} (${first.reason})${more}`
}

/** Omissions that a limit or a fault caused are listed first, so the first says why. */
function shortfall({ status, reviewed, omitted: [first] }: Coverage): string {
  const extent = reviewed.length > 0 ? 'Partly reviewed' : 'Not reviewed'
  if (!first) return extent
  return status === 'partial'
    ? `${extent}: ${first.reason} (${first.path})`
    : `${extent}: ${first.reason}`
}
