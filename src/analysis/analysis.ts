import type { Gateway } from '../gateway/gateway.js'
import type { DocAccuracy } from './measures/doc-accuracy.js'
import type { Survey } from './survey.js'

export const SECTIONS = [
  'Architecture Overview',
  'Tech Stack',
  'Code Quality',
  'Security Observations',
  'Key Components',
  'Dependencies & Risks',
  'Documentation Accuracy'
] as const

export type Section = (typeof SECTIONS)[number]

/** A model's Markdown by section. It is untrusted, and escaped where it is shown. */
export type Prose = Partial<Record<Section, string>>

export interface Extent {
  chunks: number
  files: number
  lines: number
}

interface AnalysisCoverage {
  /** `complete` when the model gave all that it was asked for; it still saw only a sample. */
  status: 'complete' | 'partial' | 'not_processed'
  /** What is missing and why, a sentence each. */
  gaps: string[]
  /** What the model was shown. */
  seen: Extent
  total: Extent
}

export interface PlannedPrompt {
  paths: string[]
  estimatedTokens: number
  system: string
  user: string
}

/** The state of a repository at one commit. Every output renders this record. */
export interface Analysis {
  version: 1
  name: string
  /** Null when there are no commits. */
  commit: string | null
  /** `https://host/owner/repo`, if it is known. */
  permalinkBase: string | null
  purpose: string | null
  summary: string | null
  prose: Prose
  /** What was measured from the index. Null when there is nothing to analyse. */
  measures: (Survey & { docs: DocAccuracy }) | null
  coverage: AnalysisCoverage
  usage: ReturnType<Gateway['usage']>
  sent: ReturnType<Gateway['sent']>
  /** What a dry run would have sent. */
  plan: {
    endpoints: ReturnType<Gateway['endpoints']>
    tools: string[]
    limits: Record<string, number | null>
    embedding: null
    prompts: PlannedPrompt[]
  } | null
}
