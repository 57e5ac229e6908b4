import type { Analysis } from '../../analysis/analysis.js'
import { analysisMarkdown } from './markdown.js'

export function analysisJson(analysis: Analysis): string {
  const markdown = analysisMarkdown(analysis)
  return `${JSON.stringify({ ...analysis, markdown }, null, 2)}\n`
}
