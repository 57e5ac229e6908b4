import { join } from 'node:path'
import { findDrift } from '../../src/drift/drift.js'
import { resolveCommit } from '../../src/git/refs.js'
import { reviewChange } from '../../src/review/pipeline.js'
import { groupBy } from '../../src/support/collections.js'
import { overlaps } from '../../src/support/line-range.js'
import { readJsonLines, share, type Clones, type Figures } from './clones.js'

interface Place {
  repo: string
  doc: string
  line: number
  name: string
}

type Case = Place & { breaking_commit: string; fix_commit: string }

/** A case counts in the audit only on its own line. */
export async function measureCases(
  clones: Clones,
  data: string
): Promise<Figures> {
  const cases = readJsonLines<Case>(join(data, 'drift-cases.jsonl'))
  const counts = { reported: 0, proven: 0, posted: 0 }
  for (const { repo, doc, line, name, ...commits } of cases) {
    const catalog = await clones.catalogAt(repo, `${commits.fix_commit}^`)
    const drift = (await findDrift(catalog, [doc])).find(
      (one) => one.name === name && one.line === line
    )

    const run = await clones.open(repo)
    const head = commits.breaking_commit
    const baseTip = await resolveCommit(run.git, `${head}^`)
    const { report } = await reviewChange(run, { baseTip, head })
    const isPosted = report.findings.some(
      ({ source, title }) => source === 'docs' && title.includes(`\`${name}\``)
    )

    counts.reported += Number(drift !== undefined)
    counts.proven += Number(drift?.certainty === 'proven')
    counts.posted += Number(isPosted)
    console.error(
      `${repo} ${name}: ${drift?.certainty ?? 'missed'}, ${isPosted ? 'posted' : 'not posted'}`
    )
  }
  return {
    'Cases reported at the fix’s parent': share(counts.reported, cases.length),
    'Cases reported as proven': share(counts.proven, cases.length),
    'Cases posted by a review of the breaking commit': share(
      counts.posted,
      cases.length
    )
  }
}

/** Any report on the line counts against Patina, whatever name it gives. */
export async function measureAlarms(
  clones: Clones,
  data: string
): Promise<Figures> {
  const alarms = readJsonLines<Place & { commit: string }>(
    join(data, 'drift-false-alarms.jsonl')
  )
  const counts = { proven: 0, possible: 0 }
  for (const [commit, group] of groupBy(alarms, (alarm) => alarm.commit)) {
    const catalog = await clones.catalogAt(group[0].repo, commit)
    const drifts = await findDrift(
      catalog,
      group.map(({ doc }) => doc)
    )
    for (const { doc, line } of group) {
      const onLine = drifts.filter(
        (drift) => drift.path === doc && drift.line === line
      )
      if (onLine.some(({ certainty }) => certainty === 'proven'))
        counts.proven++
      else if (onLine.length > 0) counts.possible++
    }
  }
  return {
    'Known false alarms reported as proven': share(
      counts.proven,
      alarms.length
    ),
    'Known false alarms reported as possible': share(
      counts.possible,
      alarms.length
    )
  }
}

/** Ordinary corrections by maintainers. One counts if a report is within a line of it. */
export async function measureCorrections(
  clones: Clones,
  data: string
): Promise<Figures> {
  const cases = readJsonLines<Case & { kind: string }>(
    join(data, 'doc-corrections.jsonl')
  )
  const counts = { reported: 0, proven: 0 }
  for (const { repo, doc, line, kind, fix_commit } of cases) {
    const catalog = await clones.catalogAt(repo, `${fix_commit}^`)
    const near = (
      await findDrift(catalog, [doc], (_, lines) =>
        overlaps(lines, { startLine: line - 1, endLine: line + 1 })
      )
    ).filter((one) => !one.inRecord)
    counts.reported += Number(near.length > 0)
    counts.proven += Number(
      near.some(({ certainty }) => certainty === 'proven')
    )
    console.error(
      `${repo} ${doc}:${line} (${kind}): ${near.map(({ name, certainty }) => `${name} ${certainty}`).join(', ') || 'missed'}`
    )
  }
  return {
    'Corrections reported': share(counts.reported, cases.length),
    'Corrections reported as proven': share(counts.proven, cases.length)
  }
}
