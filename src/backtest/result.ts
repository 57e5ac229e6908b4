import { z } from 'zod'
import { findingSchema, reportSchema } from '../review/report.js'

const { usage } = reportSchema.shape

export const caseResultSchema = z.object({
  base: z.string(),
  head: z.string(),
  fix: z.string(),
  evidence: z.string(),
  subjects: z.object({ head: z.string(), fix: z.string() }),
  caught: z.boolean().nullable().describe('Null if it was not judged.'),
  finding: findingSchema
    .pick({
      severity: true,
      title: true,
      body: true,
      path: true,
      startLine: true
    })
    .nullable(),
  otherFindings: z.int().nullable(),
  unknownBecause: z.string().nullable(),
  usage: usage
    .nullable()
    .describe('The chat calls of its review, in whichever runs paid for them.')
})

export const backtestSchema = z.object({
  version: z.literal(1),
  model: z.string().nullable(),
  effort: z.string(),
  cases: z.array(caseResultSchema),
  warnings: z.array(z.string()),
  usage
})

export type CaseResult = z.infer<typeof caseResultSchema>
export type Backtest = z.infer<typeof backtestSchema>

/** Wilson's 95% interval, which stays honest for a handful of cases. */
export function catchInterval(
  caught: number,
  judged: number
): [number, number] {
  const spread = 1.96 ** 2
  const centre = caught + spread / 2
  const margin =
    1.96 * Math.sqrt((caught * (judged - caught)) / judged + spread / 4)
  return [
    Math.max(0, centre - margin) / (judged + spread),
    Math.min(1, (centre + margin) / (judged + spread))
  ]
}
