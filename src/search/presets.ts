import type { SignalName } from './signals.js'

/** Each row sums to 1, so a score runs from 0 to 1 as the signals do. */
export const PRESETS = {
  relevance: { relevance: 1 },
  hotspots: {
    relevance: 0.3,
    churn: 0.25,
    bugFixes: 0.15,
    relativeChurn: 0.1,
    churnRatio: 0.1,
    volatility: 0.1
  },
  stable: { relevance: 0.35, stability: 0.3, age: 0.25, ownership: 0.1 },
  ownership: { relevance: 0.4, ownership: 0.4, knowledgeSilo: 0.2 },
  recentActivityConcentration: {
    relevance: 0.35,
    recentConcentration: 0.45,
    recency: 0.1,
    churn: 0.1
  },
  techDebt: {
    relevance: 0.3,
    lifetimeBugFixes: 0.2,
    lifetimeChurn: 0.2,
    age: 0.15,
    volatility: 0.1,
    density: 0.05
  },
  impactAnalysis: {
    relevance: 0.35,
    importers: 0.3,
    dependents: 0.2,
    companions: 0.1,
    pathRisk: 0.05
  },
  codeReview: {
    relevance: 0.5,
    recency: 0.2,
    changeDensity: 0.1,
    bugFixes: 0.05,
    pathRisk: 0.05,
    importers: 0.04,
    documentation: 0.03,
    heading: 0.03
  }
} as const satisfies Record<string, Partial<Record<SignalName, number>>>

export type Preset = keyof typeof PRESETS
