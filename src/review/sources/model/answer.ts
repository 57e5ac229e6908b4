import { z } from 'zod'
import { SEVERITIES, type Severity } from '../../../support/severity.js'
import { CATEGORIES, reportSchema, type Category } from '../../report.js'

const place = z.object({ path: z.string(), line: z.int() })
const { walkthrough } = reportSchema.shape

/** The shape that the model is asked for. */
export const ANSWER_SHAPE = {
  name: 'review',
  schema: z.object({
    summary: z.string(),
    walkthrough: z.array(walkthrough.element),
    findings: z.array(
      z.object({
        path: z.string(),
        quote: z.string(),
        line: z.int(),
        severity: z.enum(SEVERITIES),
        category: z.enum(CATEGORIES),
        title: z.string(),
        body: z.string(),
        confidence: z.int(),
        suggestion: z.string().nullable(),
        related: z.array(place),
        rule: z.string().nullable(),
        preexisting: z.boolean()
      })
    )
  })
}

const SEVERITY_WORDS: Record<Severity, RegExp> = {
  critical: /\b(crit(ical)?|block(er|ing)|fatal|severe|showstopper|(p|sev)0)\b/,
  high: /\b(high|major|serious|important|error|p1)\b/,
  medium: /\b(med(ium)?|moderate|warn(ing)?|normal|p2)\b/,
  low: /\b(low|minor|p3)\b/,
  nit: /\b(nit(pick)?|trivial|cosmetic|style|info(rmational)?|note|suggestion|p4)\b/
}

const CATEGORY_WORDS: Partial<Record<Category, RegExp>> = {
  security: /secur|vulnerab|inject|privacy/,
  concurrency: /concurren|\brace|deadlock|thread/,
  performance: /perf|efficien/,
  compatibility: /compat|breaking/,
  tests: /\btest/,
  docs: /\bdoc/,
  rules: /^rules?$/,
  maintainability: /maintain|readab|style|quality|duplic|naming/
}

const CONFIDENCE_WORDS = {
  95: /certain/,
  85: /high(?!ly\W*$)/,
  60: /medium|moderate/,
  35: /low/
}

/** Reads a model's own word for one of ours. A denial, as in "non-blocking", means nothing plain. */
function meaningIn<T extends string>(
  words: Partial<Record<T, RegExp>>
): z.ZodType<T> {
  return z.string().transform((given, { issues }) => {
    const text = given
      .trim()
      .toLowerCase()
      .replace(/\b(no[nt]\W(an? |very )?|un)\w+/g, '')
    const meant = (Object.keys(words) as T[]).find((key) =>
      words[key]?.test(text)
    )
    if (meant === undefined) issues.push({ code: 'custom', input: given })
    return meant ?? z.NEVER
  })
}

const number = z.union([
  z.number(),
  z.string().transform(parseFloat).pipe(z.number())
])

/** The prompt asks for 30 to 100, so a small figure is out of one, or out of ten. */
const percent = number.transform((value) => {
  const scale = value <= 1 ? 100 : value <= 10 ? 10 : 1
  return Math.round(Math.min(100, Math.max(0, value * scale)))
})

const fraction = z
  .string()
  .regex(/^\s*[\d.]+\s*(\/|out of)\s*[1-9]\d*\s*$/)
  .transform((text) => {
    const [part = 0, whole = 1] = text.split(/\/|out of/).map(Number)
    return part / whole
  })
  .pipe(percent as z.ZodType<number, number>)

const optionalText = z.string().nullable().catch(null)

export const severitySchema = meaningIn(SEVERITY_WORDS)

/** What is accepted: models without schema support bend the shape in harmless ways. */
export const claimSchema = z.object({
  path: z.string().trim(),
  quote: z.union([
    z.string(),
    z.array(z.string()).transform((lines) => lines.join('\n'))
  ]),
  line: number.nullable().catch(null),
  severity: severitySchema,
  category: meaningIn(CATEGORY_WORDS).catch('bug'),
  title: z.string().trim().min(1),
  body: z.string().trim().catch(''),
  confidence: z.union([
    fraction,
    percent,
    meaningIn<string>(CONFIDENCE_WORDS).transform(Number)
  ]),
  suggestion: optionalText.transform((text) =>
    text?.trim() && text.trim() !== 'null' ? text : null
  ),
  related: z.array(place).catch([]),
  rule: optionalText,
  preexisting: z.boolean().catch(false)
})

export const answerSchema = z.object({
  summary: z.string().trim().catch(''),
  walkthrough: walkthrough.catch([]),
  findings: z.array(z.unknown())
})

export type Claim = z.infer<typeof claimSchema>
