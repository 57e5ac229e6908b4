import type { Analysis } from '../../analysis/analysis.js'
import { shortHash } from '../../git/refs.js'
import type { LineRange } from '../../support/line-range.js'
import { codeSpan } from '../escape.js'
import { link, permalink } from '../markdown/links.js'

/** A fence, an escaped character or a code span: all that escaped prose does with backticks. */
const FENCE_OR_SPAN = /^(`{3,}).*\n[^]*?^\1$|\\.|(`+)(.+?)(?<!`)\2(?!`)/gm
const CITATION = /^(.+?)(?::L?(\d+)(?:-L?(\d+))?)?$/

/** Names the places of one analysis in Markdown, as permalinks where the host is known. */
export class Places {
  private readonly lineCounts: Map<string, number>

  constructor(private readonly analysis: Analysis) {
    const files = analysis.measures?.files ?? []
    this.lineCounts = new Map(files.map(({ path, lines }) => [path, lines]))
  }

  url(path: string, range?: LineRange): string | null {
    const { permalinkBase, commit } = this.analysis
    return permalink(permalinkBase, commit, path, range)
  }

  path(path: string): string {
    return link(codeSpan(path), this.url(path))
  }

  lines(path: string, startLine: number, endLine = startLine): string {
    return link(
      codeSpan(`${path}:${startLine}`),
      this.url(path, { startLine, endLine })
    )
  }

  commit(hash: string): string {
    const { permalinkBase } = this.analysis
    return link(
      codeSpan(shortHash(hash)),
      permalinkBase && `${permalinkBase}/commit/${hash}`
    )
  }

  /** Links the files that escaped prose cites. A path or line that does not exist stays text. */
  linkCitations(markdown: string): string {
    return markdown.replace(
      FENCE_OR_SPAN,
      (whole, _fence, _ticks, code?: string) => {
        const [, path = '', start, end = start] =
          CITATION.exec(code ?? '') ?? []
        const lineCount = this.lineCounts.get(path)
        if (lineCount === undefined) return whole
        const range = { startLine: Number(start), endLine: Number(end) }
        const exists =
          range.startLine >= 1 &&
          Math.max(range.startLine, range.endLine) <= lineCount
        return link(whole, this.url(path, exists ? range : undefined))
      }
    )
  }
}
