import type { Report, Unsettled } from '../../review/report.js'
import { paragraphs } from '../../support/blocks.js'
import { compareSeverity } from '../../support/severity.js'
import { nameSome, plural, truncate } from '../../support/text.js'
import { codeSpan, safeInline } from '../escape.js'
import { badgeOf, titleOf } from './finding.js'
import { bullets, folded } from './layout.js'
import { placeLink, type Permalinks } from './links.js'

const BODY_LENGTH = 600
const MOST_PATHS = 6

type Aside = Omit<Unsettled, 'reason'> & { reason?: string }

/** What the model said that is no finding of this change. */
export function asides(
  { unsettled, preexisting }: Pick<Report, 'unsettled' | 'preexisting'>,
  links: Permalinks,
  maxBytes: number
): string {
  const list = (all: readonly Aside[]): string =>
    bullets(
      all
        .toSorted((a, b) => compareSeverity(a.severity, b.severity))
        .map((one) => asideLine(one, links)),
      maxBytes / 2
    )
  return paragraphs(
    folded(
      `${plural(unsettled.length, 'unsettled claim')}: may be true, but could not be placed or confirmed`,
      list(unsettled)
    ),
    folded(
      `${plural(preexisting.length, 'serious defect')} older than this change`,
      list(preexisting)
    )
  )
}

function asideLine(aside: Aside, links: Permalinks): string {
  const { path, line, body, reason } = aside
  const place =
    line === null
      ? path && codeSpan(path)
      : placeLink({ path, line }, links.head, links)
  return [
    badgeOf(aside),
    titleOf(aside),
    place,
    safeInline(truncate(body, BODY_LENGTH)),
    reason && `Unsettled, as ${safeInline(truncate(reason, BODY_LENGTH))}.`
  ]
    .filter(Boolean)
    .join(' · ')
}

export function walkthroughMarkdown(
  { walkthrough }: Pick<Report, 'walkthrough'>,
  maxBytes: number
): string {
  const topics = walkthrough.map(
    ({ paths, text }) =>
      `${safeInline(text)} · ${nameSome(paths.map(codeSpan), MOST_PATHS)}`
  )
  return folded('Walkthrough', bullets(topics, maxBytes))
}
