import type { Finding } from '../../review/report.js'
import type { LineRange } from '../../support/line-range.js'
import { isDocPath } from '../../support/paths.js'
import { codeSpan, plainText } from '../escape.js'

/** What a path and a line need to become a link. */
export interface Permalinks {
  /** `https://host/owner/repo`. Without it, places are named and not linked. */
  permalinkBase?: string | undefined
  base: string
  head: string
  /** Where rules were read. */
  baseTip?: string | undefined
}

interface Place {
  path: string
  line: number
  endLine?: number
}

/** The label is Markdown. An address that is not a web page leaves it unlinked. */
export function link(label: string, url: string | null | undefined): string {
  if (!url || !/^https?:\/\//.test(url)) return label
  return `[${label}](${url.replace(/[^\w:/?#=%.~+-]/gu, percentEncode)})`
}

export function placeLink(
  { path, line, endLine = line }: Place,
  commit: string | undefined,
  { permalinkBase }: Permalinks
): string {
  const label = codeSpan(
    `${path}:${line}${endLine > line ? `-${endLine}` : ''}`
  )
  return link(
    label,
    permalink(permalinkBase, commit, path, { startLine: line, endLine })
  )
}

/** A folder's path ends in a slash. Null where the host or the commit is unknown. */
export function permalink(
  base: string | null | undefined,
  commit: string | null | undefined,
  path: string,
  range?: LineRange
): string | null {
  if (!base || !commit) return null
  const view = path.endsWith('/') ? 'tree' : 'blob'
  const encoded = plainText(path).split('/').map(encodeURIComponent).join('/')
  const url = `${base}/${view}/${commit}/${encoded}`
  if (!range) return url
  const end = range.endLine > range.startLine ? `-L${range.endLine}` : ''
  // A rendered doc has no lines to point at.
  return `${url}${isDocPath(path) ? '?plain=1' : ''}#L${range.startLine}${end}`
}

export function findingPlace(finding: Finding, links: Permalinks): string {
  const { path, startLine: line, endLine, side } = finding
  return side === 'RIGHT'
    ? placeLink({ path, line, endLine }, links.head, links)
    : `${placeLink({ path, line, endLine }, links.base, links)} (removed)`
}

function percentEncode(character: string): string {
  return Buffer.from(character)
    .toString('hex')
    .toUpperCase()
    .replace(/../g, '%$&')
}
