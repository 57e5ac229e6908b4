import { z } from 'zod'
import { readJsonObject } from '../../gateway/json/repair.js'
import { unique, uniqueBy } from '../../support/collections.js'
import { truncate } from '../../support/text.js'
import type { Contradiction, Quoted } from '../../verify/claims.js'
import type { DocCheck } from '../measures/doc-accuracy.js'
import { clipAround } from '../measures/drift-claims.js'
import type { Excerpts } from './excerpts.js'
import type { Prompt, Subject } from './prompts.js'

/** Anything shorter is found somewhere by chance. */
const MIN_QUOTE_LENGTH = 6
const MOST_CONTRADICTIONS = 20

const answerSchema = z.object({
  confirmedSuspects: z.array(z.coerce.number().catch(0)).catch([]),
  contradictions: z.array(z.unknown()).catch([])
})

const citation = z.object({ path: z.string().trim(), quote: z.string() })

const contradictionSchema = z.object({
  doc: citation,
  code: citation,
  explanation: z.string().trim().min(1)
})

/** Keeps of the model's Documentation Accuracy only what its quotes bear out. */
export async function checkDocAnswer(
  answer: string | undefined,
  { catalog, survey, claims }: Subject,
  { possibleDrift }: Prompt,
  excerpts: Excerpts
): Promise<DocCheck> {
  const said = answerSchema.safeParse(readJsonObject(answer ?? '')).data
  const docs = new Set(
    survey.files.flatMap((file) => (file.isLivingDoc ? file.path : []))
  )
  if (!said) {
    // Prose in place of the list has no quotes to check.
    return {
      confirmed: [],
      contradictions: [],
      dropped: answer && docs.size > 0 ? 1 : 0
    }
  }
  const confirmed = unique(said.confirmedSuspects).flatMap(
    (number) => possibleDrift[number - 1] ?? []
  )
  const cited = said.contradictions
    .flatMap((item) => contradictionSchema.safeParse(item).data ?? [])
    .filter(
      ({ doc, code }) =>
        docs.has(doc.path) && catalog.files.get(code.path)?.kind === 'code'
    )
  const files = await excerpts.linesOf(
    cited.flatMap(({ doc, code }) => [doc.path, code.path])
  )
  const borneOut = cited.flatMap((claim): Contradiction[] => {
    const doc = locate(claim.doc, files)
    const code = locate(claim.code, files)
    return doc && code
      ? [{ explanation: truncate(claim.explanation, 500), doc, code }]
      : []
  })

  const known = [
    ...claims.filter(({ certainty }) => certainty === 'proven'),
    ...confirmed
  ]
  const isKnown = ({ doc }: Contradiction): boolean =>
    known.some(
      ({ name, doc: { path } }) => path === doc.path && doc.text.includes(name)
    )
  return {
    confirmed,
    contradictions: uniqueBy(borneOut, ({ doc }) => JSON.stringify(doc))
      .filter((contradiction) => !isKnown(contradiction))
      .slice(0, MOST_CONTRADICTIONS),
    dropped: said.contradictions.length - borneOut.length
  }
}

/** Finds a quote however it is wrapped or indented, with or without the prompt's line numbers. */
function locate(
  { path, quote }: z.infer<typeof citation>,
  files: ReadonlyMap<string, string[]>
): Quoted | null {
  const squeeze = (text: string): string => text.replace(/\s+/g, '')
  const lines = (files.get(path) ?? []).map(squeeze)
  const whole = lines.join('')
  for (const reading of [quote, quote.replace(/^\d+ /gm, '')]) {
    const wanted = squeeze(reading)
    let offset = wanted.length < MIN_QUOTE_LENGTH ? -1 : whole.indexOf(wanted)
    if (offset < 0) continue
    const line = lines.findIndex(({ length }) => (offset -= length) < 0) + 1
    return { path, line, text: clipAround(reading.trim().replace(/\s+/g, ' ')) }
  }
  return null
}
