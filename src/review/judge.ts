import { z } from 'zod'
import { GatewayError } from '../gateway/errors.js'
import { readAsset } from '../support/assets.js'
import { groupBy, runsOf } from '../support/collections.js'
import { linesIn } from '../support/line-range.js'
import { definitionsUsedBy } from './context/definitions.js'
import { packExcerpts, renderExcerpt } from './context/excerpts.js'
import { firstLines, fullName, type Lead } from './context/lead.js'
import { usagesOf } from './context/usages.js'
import type { Edit } from './context/code-leads.js'
import type { Place } from './change.js'
import type { Model } from './model.js'
import { renderIntent } from './prompt.js'
import { oneLine, paragraphs, quoted, renderDiff, section } from './render.js'
import type { Finding } from './report.js'
import type { Reviewer } from './reviewer.js'

/** The name of the prompt that sets the question. */
export type Question = 'second-pass' | 'recheck' | 'confirm-drift'

export interface Verdict {
  holds: boolean
  reason: string
  quote: string | null
}

const CLAIMS_A_CALL = 8
/** Of the diff, a judge sees the lines this close to a claim. */
const DIFF_LINES = 60

const VERDICTS_SHAPE = {
  name: 'verdicts',
  schema: z.object({
    verdicts: z.array(
      z.object({
        claim: z.int(),
        reason: z.string(),
        holds: z.boolean(),
        quote: z.string().nullable()
      })
    )
  })
}

const verdictSchema = z.object({
  claim: z.coerce.number(),
  reason: z.string().catch(''),
  holds: z.union([z.boolean(), z.stringbool()]),
  quote: z.string().nullable().catch(null)
})

/** Has the model judge findings against the code. One that it fails to judge has no verdict. */
export async function judge(
  reviewer: Reviewer,
  model: Model,
  question: Question,
  findings: readonly Finding[]
): Promise<Map<Finding, Verdict>> {
  const system = paragraphs(
    readAsset(`src/review/prompts/${question}.md`).trim(),
    readAsset('src/review/prompts/verdicts.md').trim()
  )
  const verdicts = new Map<Finding, Verdict>()
  const judgeBatch = async (batch: Finding[]): Promise<void> => {
    try {
      const answer = await model.ask({
        system,
        user: await describe(reviewer, model, batch),
        shape: VERDICTS_SHAPE
      })
      for (const raw of z
        .object({ verdicts: z.array(z.unknown()) })
        .safeParse(answer).data?.verdicts ?? []) {
        const verdict = verdictSchema.safeParse(raw).data
        const finding = verdict && batch[verdict.claim - 1]
        if (finding) verdicts.set(finding, verdict)
      }
    } catch (error) {
      if (!(error instanceof GatewayError)) throw error
      if (error.kind === 'overflow' && batch.length > 1)
        await Promise.all(batch.map((one) => judgeBatch([one])))
      else model.warn(`Some findings could not be checked: ${error.message}`)
    }
  }
  const batches = groupBy(findings, (finding) =>
    Math.floor(findings.indexOf(finding) / CLAIMS_A_CALL)
  )
  await Promise.all([...batches.values()].map(judgeBatch))
  return verdicts
}

async function describe(
  reviewer: Reviewer,
  { allowance }: Model,
  findings: Finding[]
): Promise<string> {
  const { change, knowledge } = reviewer
  const edits = change.files.flatMap((file): Edit[] => {
    const own = findings.filter(
      ({ path, related }) =>
        path === file.path || related.some((other) => other.path === file.path)
    )
    const centres = own
      .flatMap(({ path, startLine, related }) => [
        { path, line: startLine },
        ...related
      ])
      .filter(({ path }) => path === file.path)
    const isNear = (number: number): boolean =>
      centres.some(({ line }) => Math.abs(line - number) <= DIFF_LINES)
    const hunks = file.hunks.flatMap((hunk) =>
      runsOf(hunk, ({ oldLine, newLine, kind }) =>
        isNear(kind === 'removed' ? oldLine : newLine)
      )
    )
    return hunks.length > 0 ? [{ file, hunks }] : []
  })
  const leads = await Promise.all(
    findings.map((finding) => evidenceFor(reviewer, finding))
  )
  const excerpts = await packExcerpts(
    reviewer,
    edits,
    leads.flat(),
    allowance.context
  )
  const restsOnRules = findings.some(
    ({ category, rule }) => category === 'rules' || rule !== null
  )
  const guidance = restsOnRules
    ? await knowledge.guidanceFor(
        findings.map(({ path }) => path),
        allowance.guidance
      )
    : null
  return paragraphs(
    section(
      'The pull request',
      renderIntent(reviewer.intent, allowance.intent)
    ),
    section('Project knowledge', guidance?.prompt ?? ''),
    section(
      'Excerpts',
      paragraphs(
        ...(await Promise.all(
          excerpts.map((excerpt) => renderExcerpt(reviewer, excerpt))
        ))
      )
    ),
    section('The diff', paragraphs(...edits.map(renderDiff))),
    section('The claims', paragraphs(...findings.map(renderClaim)))
  )
}

function renderClaim(
  { path, side, startLine, endLine, title, body }: Finding,
  index: number
): string {
  const place = `${oneLine(path)}, ${side === 'LEFT' ? 'removed ' : ''}lines ${startLine}-${endLine}`
  return `## Claim ${index + 1}: ${place}\n${quoted(paragraphs(title, body))}`
}

/** The code that a finding depends on: around it, named by it, used by it and calling it. */
async function evidenceFor(
  { change }: Reviewer,
  finding: Finding
): Promise<Lead[]> {
  const { path, side, related } = finding
  const around = (other: string, line: number, margin: number): Place => ({
    path: other,
    startLine: Math.max(1, line - margin),
    endLine: line + margin
  })
  const home = change.enclosing(finding)
  const code = linesIn(await change.lines(path, side), finding).join('\n')
  const named = [...finding.body.matchAll(/`([^`]+)`/g)]
    .map(([, span]) => span)
    .join('\n')
  const used = await definitionsUsedBy(change, path, `${code}\n${named}`)
  const callers = home ? await usagesOf(change, { ...home, path }) : []
  return [
    { ...around(path, finding.startLine, 10), reason: 'around a claim' },
    ...related.map((other) => ({
      ...around(other.path, other.line, 10),
      reason: 'cited by a claim'
    })),
    ...(home
      ? [
          {
            ...firstLines({ ...home, path }, 120),
            reason: `encloses a claim: ${fullName(home)}`
          }
        ]
      : []),
    ...used.map((found) => ({
      ...firstLines(found, 40),
      reason: `defines ${fullName(found)}`
    })),
    ...callers.slice(0, 3).map(({ chunk, line }) => ({
      ...around(chunk.path, line, 5),
      reason: `uses ${home?.name ?? 'it'}`
    }))
  ].map((lead, priority) => ({ ...lead, priority }))
}
