import type { Catalog } from '../../catalog/catalog.js'
import type { IndexedChunk } from '../../catalog/indexed-file.js'
import type { Run } from '../../catalog/session.js'
import { Codebase } from '../../codebase/codebase.js'
import { loadTokenCounter, type TokenCounter } from '../../gateway/tokens.js'
import { loadKnowledge, type Knowledge } from '../../knowledge/knowledge.js'
import { readAsset } from '../../support/assets.js'
import { paragraphs, section } from '../../support/blocks.js'
import { oneLine } from '../../support/text.js'
import type { DriftClaim } from '../measures/drift-claims.js'
import type { Survey } from '../survey.js'
import { Excerpts } from './excerpts.js'
import { factsOf, numberedDrift } from './facts.js'
import { selectChunks, type Candidate } from './selection.js'

const SAMPLE_SIZES = { analysis: 80, summary: 40 }

/** The most of a prompt that rules, facts and possible drift may each take. */
const PREAMBLE_SHARE = 0.1

const HOUSEKEEPING =
  /(^|\/)\.(\w+ignore|gitattributes|editorconfig|mailmap)$|^\.github\/(funding\.|issue_template\/)/i

const DOCS_WARNING =
  'These may be outdated. Prose states what its author intended at the time; where it disagrees with the code, the code wins.'

export type Task = keyof typeof SAMPLE_SIZES

/** What a model is asked about. */
export interface Subject {
  run: Run
  catalog: Catalog
  survey: Survey
  claims: DriftClaim[]
}

export interface Prompt {
  system: string
  user: string
  estimatedTokens: number
  /** Empty if not even one fits. */
  chunks: IndexedChunk[]
  /** How many it would hold in a context without limit. */
  wantedChunks: number
  /** The possible drift that it asks about, in the order of its numbers. */
  possibleDrift: DriftClaim[]
}

export class Prompts {
  readonly excerpts: Excerpts

  private readonly candidates: (Candidate & { chunk: IndexedChunk })[]

  private constructor(
    private readonly subject: Subject,
    private readonly knowledge: Knowledge,
    private readonly count: TokenCounter
  ) {
    const { run, catalog, claims } = subject
    const labelOf = (path: string): string | null =>
      knowledge.retrievalLabel(path).label
    this.excerpts = new Excerpts(
      new Codebase(catalog, run.gateway.redact),
      claims,
      labelOf
    )
    this.candidates = candidatesOf(subject, knowledge)
  }

  static async about(subject: Subject): Promise<Prompts> {
    const { run, catalog } = subject
    const knowledge = await loadKnowledge(run, catalog, catalog.snapshot)
    return new Prompts(subject, knowledge, await loadTokenCounter())
  }

  /** Selects fewer and fewer chunks, by the same rules, until the prompt fits the room. */
  async build(task: Task, room: number): Promise<Prompt> {
    const { settings, gateway } = this.subject.run
    const system = readAsset(
      `src/analysis/prompts/repository-${task}.md`
    ).replace('{{language}}', () => settings.language)
    const { text, possibleDrift } = await this.preamble(
      task,
      room * PREAMBLE_SHARE
    )
    const preamble = await gateway.redact(text)
    const wantedChunks = Math.min(SAMPLE_SIZES[task], this.candidates.length)
    for (let limit = wantedChunks; ;) {
      const chunks = selectChunks(this.candidates, limit).map(
        ({ chunk }) => chunk
      )
      const [code, docs] = [
        await this.excerpts.render(
          chunks.filter(({ kind }) => kind === 'code')
        ),
        await this.excerpts.render(chunks.filter(({ kind }) => kind === 'doc'))
      ]
      const user = paragraphs(
        preamble,
        section('Code', code),
        section('Documentation', docs && paragraphs(DOCS_WARNING, docs))
      )
      const estimatedTokens = this.count(system) + this.count(user)
      if (estimatedTokens <= room || limit === 0) {
        return {
          system,
          user,
          estimatedTokens,
          chunks,
          wantedChunks,
          possibleDrift
        }
      }
      limit = Math.min(limit - 1, Math.ceil((limit * room) / estimatedTokens))
    }
  }

  private async preamble(
    task: Task,
    tokens: number
  ): Promise<{ text: string; possibleDrift: DriftClaim[] }> {
    const { survey, claims } = this.subject
    const within = (lines: string[]): string[] => {
      let left = tokens
      return lines
        .map(oneLine)
        .filter((line) => (left -= this.count(line)) >= 0)
    }
    const facts = section(
      'Measured from the whole repository',
      within(factsOf(survey)).join('\n')
    )
    if (task === 'summary') return { text: facts, possibleDrift: [] }

    const { prompt: rules } = await this.knowledge.guidanceFor('all', tokens)
    const possibleDrift = claims.filter(
      ({ certainty, kind, code }) =>
        certainty === 'possible' && (kind === 'path' || code?.text)
    )
    const shown = within(numberedDrift(possibleDrift))
    return {
      text: paragraphs(
        facts,
        section('Project knowledge', rules),
        section('Suspect names', shown.join('\n'))
      ),
      possibleDrift: possibleDrift.slice(0, shown.length)
    }
  }
}

/** Rule files reach the model as rules, and changelogs and licences describe no present code. */
function candidatesOf(
  { catalog, survey }: Subject,
  knowledge: Knowledge
): (Candidate & { chunk: IndexedChunk })[] {
  return survey.files
    .filter(({ path }) => !knowledge.retrievalLabel(path).exclude)
    .filter(({ role, isLivingDoc }) => role !== 'doc' || isLivingDoc)
    .flatMap(({ path, role }) =>
      (catalog.files.get(path)?.chunks ?? []).map((chunk) => {
        const modified = catalog.historyOf(chunk)?.lastModifiedAt
        const time = modified ? Date.parse(modified) : null
        return {
          chunk,
          path,
          kind: chunk.kind,
          time,
          isSource: role === 'source',
          isSlight: HOUSEKEEPING.test(path) || isMostlyImports(chunk, catalog)
        }
      })
    )
}

function isMostlyImports(chunk: IndexedChunk, { files }: Catalog): boolean {
  const middle = (chunk.startLine + chunk.endLine) / 2
  return (files.get(chunk.path)?.imports ?? []).some(
    ({ line, deferred, reexport }) =>
      !deferred && !reexport && line > middle && line <= chunk.endLine
  )
}
