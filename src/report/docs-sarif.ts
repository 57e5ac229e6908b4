import type { Drift } from '../drift/drift.js'
import { groupBy } from '../support/collections.js'
import { digest } from '../support/digest.js'
import type { Contradiction } from '../verify/claims.js'
import { sarifLog, type SarifResult } from './sarif.js'
import { describeDrift } from './terminal/docs-audit.js'

/** Code scanning raises an alert for every result, so only proven drift goes in. */
export function auditSarif(
  findings: readonly Drift[],
  contradictions: readonly Contradiction[] = []
): string {
  const proven = findings.filter(({ certainty }) => certainty === 'proven')
  const repeats = groupBy(proven, ({ path, name }) => digest(path, name))
  const contradicted = contradictions.map(
    ({ doc, code, explanation }): SarifResult => ({
      ruleId: 'doc-drift/contradiction',
      level: 'warning',
      message: `${explanation} See ${code.path}:${code.line}.`,
      path: doc.path,
      startLine: doc.line,
      endLine: doc.line,
      fingerprint: digest(doc.path, doc.text)
    })
  )
  return sarifLog([
    ...contradicted,
    ...[...repeats].flatMap(([key, drifts]) =>
      drifts.map((drift, occurrence): SarifResult => ({
        ruleId: `doc-drift/${drift.kind}`,
        level: 'warning',
        message: `${drift.name}: ${describeDrift(drift)}.`,
        path: drift.path,
        startLine: drift.line,
        endLine: drift.line,
        fingerprint: digest(key, occurrence)
      }))
    )
  ])
}
