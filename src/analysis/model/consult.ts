import { z } from 'zod'
import type { IndexedChunk } from '../../catalog/indexed-file.js'
import type { Run } from '../../catalog/session.js'
import type { CachedModel } from '../../gateway/cached-model.js'
import { GatewayError } from '../../gateway/errors.js'
import type { ChatModel } from '../../gateway/gateway.js'
import { parseJson } from '../../support/json.js'
import { unique } from '../../support/collections.js'
import { SECTIONS, type Analysis, type PlannedPrompt } from '../analysis.js'
import type { DocCheck } from '../measures/doc-accuracy.js'
import { readSections, readSummary, SUMMARY_SHAPE } from './answers.js'
import { checkDocAnswer } from './doc-check.js'
import { Prompts, type Prompt, type Subject, type Task } from './prompts.js'

/** With these the model is out of reach, so the run fails. Others only leave a gap. */
const FATAL: GatewayError['kind'][] = ['auth', 'unavailable', 'refused']
const MOST_ATTEMPTS = 4

export interface Opinion
  extends DocCheck, Pick<Analysis, 'purpose' | 'summary' | 'prose'> {
  seen: IndexedChunk[]
  gaps: string[]
  failure: GatewayError | null
  planned: PlannedPrompt[]
}

const replySchema = z.object({ text: z.string(), cutOff: z.boolean() })
const storedSchema = replySchema.extend({ room: z.number() })

type Reply = z.infer<typeof replySchema>
type Exchange = Reply & { prompt: Prompt }

/** Asks for the seven sections, then for the purpose and summary. What fails becomes a gap. */
export async function consult(subject: Subject): Promise<Opinion> {
  const { run } = subject
  const { model } = run
  const opinion: Opinion = {
    purpose: null,
    summary: null,
    prose: {},
    confirmed: [],
    contradictions: [],
    dropped: 0,
    seen: [],
    gaps: [],
    failure: null,
    planned: []
  }
  if (!model) return opinion
  const prompts = await Prompts.about(subject)
  // The window shrinks when a server refuses a prompt. Stored answers go by its first size.
  const room = model.chat.promptTokens

  for (const task of ['analysis', 'summary'] as const) {
    if (run.settings.dryRun) {
      opinion.planned.push(planOf(await prompts.build(task, room)))
      continue
    }
    try {
      const exchange = await ask(run, model, { prompts, task, room })
      opinion.seen = unique([...opinion.seen, ...exchange.prompt.chunks])
      if (task === 'summary') takeSummary(opinion, exchange)
      else await takeSections(opinion, exchange, subject, prompts)
    } catch (error) {
      if (!(error instanceof GatewayError)) throw error
      opinion.gaps.push(`The model gave no ${task}. ${error.message}`)
      if (FATAL.includes(error.kind)) return { ...opinion, failure: error }
    }
  }
  return opinion
}

async function ask(
  { log }: Run,
  model: CachedModel,
  { prompts, task, room }: { prompts: Prompts; task: Task; room: number }
): Promise<Exchange> {
  const first = await prompts.build(task, room)
  const promptFor = async (size: number): Promise<Prompt> =>
    size === room ? first : prompts.build(task, size)
  const stored = await model.remember(first, storedSchema, () => {
    log.info(`Asking ${model.chat.name} for the ${task}.`)
    return sendUntilItFits(model.chat, task, room, promptFor)
  })
  return { ...stored, prompt: await promptFor(stored.room) }
}

async function sendUntilItFits(
  chat: ChatModel,
  task: Task,
  room: number,
  promptFor: (room: number) => Promise<Prompt>
): Promise<Reply & { room: number }> {
  for (let attempt = 1; ; attempt++) {
    room = Math.min(room, chat.promptTokens)
    const prompt = await promptFor(room)
    if (prompt.chunks.length === 0 && prompt.wantedChunks > 0) {
      throw new GatewayError(
        'overflow',
        'Its context is too small for any of the repository. Raise context-tokens, or use a larger model.'
      )
    }
    try {
      return { ...(await send(chat, task, prompt)), room }
    } catch (error) {
      const overflowed =
        error instanceof GatewayError && error.kind === 'overflow'
      if (!overflowed || attempt === MOST_ATTEMPTS) throw error
      // Halve it, unless the server has said how much it takes.
      if (chat.promptTokens >= prompt.estimatedTokens)
        room = prompt.estimatedTokens / 2
    }
  }
}

/** The sections come as Markdown, so that an answer that is cut off keeps those before the cut. */
async function send(
  chat: ChatModel,
  task: Task,
  { system, user }: Prompt
): Promise<Reply> {
  if (task === 'analysis') return chat.write({ system, user })
  const answer = await chat.ask({ system, user, shape: SUMMARY_SHAPE })
  return { text: JSON.stringify(answer), cutOff: false }
}

async function takeSections(
  opinion: Opinion,
  { text, cutOff, prompt }: Exchange,
  subject: Subject,
  prompts: Prompts
): Promise<void> {
  const sections = readSections(cutOff ? text.replace(/\n[^\n]*$/, '') : text)
  const { 'Documentation Accuracy': docs, ...prose } = sections
  const hasDocs = subject.survey.files.some(({ isLivingDoc }) => isLivingDoc)
  const missing = SECTIONS.filter(
    (section) =>
      !(section in sections) &&
      (hasDocs || section !== 'Documentation Accuracy')
  )
  const { chunks, wantedChunks } = prompt
  if (chunks.length < wantedChunks) {
    opinion.gaps.push(
      `The model's context held only ${chunks.length} of the ${wantedChunks} chunks meant for it.`
    )
  }
  if (cutOff)
    opinion.gaps.push(
      "The model's answer was cut off. Raise max-output-tokens."
    )
  if (missing.length > 0) {
    opinion.gaps.push(`The model wrote nothing under: ${missing.join(', ')}.`)
  }
  Object.assign(
    opinion,
    { prose },
    await checkDocAnswer(docs, subject, prompt, prompts.excerpts)
  )
}

function takeSummary(opinion: Opinion, { text }: Exchange): void {
  Object.assign(opinion, readSummary(parseJson(text)))
  for (const part of ['purpose', 'summary'] as const) {
    if (!opinion[part]) opinion.gaps.push(`The model gave no ${part}.`)
  }
}

function planOf({
  system,
  user,
  estimatedTokens,
  chunks
}: Prompt): PlannedPrompt {
  return {
    paths: unique(chunks.map(({ path }) => path)),
    estimatedTokens,
    system,
    user
  }
}
