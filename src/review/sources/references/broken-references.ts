import ignore from 'ignore'
import type { Place } from '../../../codebase/place.js'
import { numberOn, type Side } from '../../../git/diff.js'
import { closest } from '../../../languages/infrastructure/links/link.js'
import { joinPath } from '../../../languages/toolkit/file-set.js'
import { groupBy, unique, uniqueBy } from '../../../support/collections.js'
import { digest } from '../../../support/digest.js'
import { foldersAbove } from '../../../support/paths.js'
import { plural } from '../../../support/text.js'
import type { Change } from '../../change/change.js'
import { createFinding } from '../../findings/finding.js'
import { placeAt } from '../../findings/placement.js'
import type { Finding } from '../../report.js'
import type { FindingSource, OpenQuestion } from '../source.js'
import type { Breakage } from './breakage.js'
import { brokenImports } from './broken-imports.js'
import { brokenLinks } from './broken-links.js'

const MAX_USES_LISTED = 20
const MAX_NAMED = 5
const SEPARATOR = /^\s*(#|\/\/|---|$)/

type Group = [Breakage, ...Breakage[]]

/** The change takes away something that is still used, or uses something that is not there. */
export const brokenReferences: FindingSource = {
  name: 'references',
  isExhaustive: true,
  async find({ change }) {
    const all = await withoutBuildOutput(change, [
      ...brokenLinks(change),
      ...brokenImports(change)
    ])
    const groups = [
      ...groupBy(all, ({ subject, within, origin, isCertain }) =>
        [
          origin ? [origin.path, origin.startLine] : [within, subject],
          isCertain
        ].join()
      ).values()
    ] as Group[]
    return {
      findings: await Promise.all(
        groups
          .filter(([one]) => one.isCertain)
          .map((group) => toFinding(change, group))
      ),
      questions: groups
        .filter(([one]) => !one.isCertain)
        .flatMap((group) => toQuestion(change, group))
    }
  }
}

/** A file that git is told to ignore is made by a build or by each person, so its absence proves nothing. */
async function withoutBuildOutput(
  { head }: Change,
  all: Breakage[]
): Promise<Breakage[]> {
  const rulesFor = (path: string): string[] =>
    foldersAbove(path).map((folder) => joinPath(folder, '.gitignore'))
  const texts = await head.snapshot.readTexts(
    unique(
      all.flatMap(({ expectedAt }) => (expectedAt ? rulesFor(expectedAt) : []))
    ).filter((path) => head.snapshot.files.has(path))
  )
  const isIgnored = (path: string): boolean =>
    foldersAbove(path).some((folder) => {
      const rules = ignore({ allowRelativePaths: true }).add(
        texts.get(joinPath(folder, '.gitignore')) ?? ''
      )
      const inner = path.slice(folder ? folder.length + 1 : 0)
      return ['', '/', '.js', '.ts', '.json'].some((ending) =>
        rules.ignores(inner + ending)
      )
    })
  return all.filter(({ expectedAt }) => !expectedAt || !isIgnored(expectedAt))
}

/** The line that did it: where the thing was taken out or made mandatory, or else the use. */
function culpritOf(
  change: Change,
  [{ origin, demand, use }]: Group
): Place & { side: Side } {
  const file = origin
    ? change.files.find(({ oldPath }) => oldPath === origin.path)
    : demand && change.file(demand.path)
  const range = origin ?? demand
  const edit = file?.hunks.flat().find(({ kind, oldLine, newLine, text }) => {
    const line = origin ? oldLine : newLine
    const isWanted = origin ? kind === 'removed' : kind !== 'context'
    return (
      isWanted &&
      range &&
      range.startLine <= line &&
      line <= range.endLine &&
      !SEPARATOR.test(text)
    )
  })
  if (!file || !edit)
    return {
      path: use.path,
      side: 'RIGHT',
      startLine: use.line,
      endLine: use.line
    }
  const side = edit.kind === 'removed' ? 'LEFT' : 'RIGHT'
  const line = numberOn(edit, side)
  return { path: file.path, side, startLine: line, endLine: line }
}

function usesOf(group: Breakage[]): Breakage['use'][] {
  return uniqueBy(
    group.map(({ use }) => use),
    ({ path, line }) => `${path}:${line}`
  )
}

function describe(group: Group): string {
  const [{ subject, problem }] = group
  const uses = usesOf(group.filter((one) => one.subject === subject)).map(
    ({ path, line }) => `\`${path}:${line}\``
  )
  const [, ...others] = unique(group.map((one) => one.subject))
  const also =
    others.length > 0 ? ` The same goes for ${firstFew(others, 'other')}.` : ''
  return `After this change, ${subject} ${problem}, but is needed at ${firstFew(uses, 'other place')}.${also}`
}

function firstFew(items: string[], noun: string): string {
  const named = items.slice(0, MAX_NAMED).join(', ')
  const rest = items.length - MAX_NAMED
  return rest > 0 ? `${named} and ${plural(rest, noun)}` : named
}

async function toFinding(change: Change, group: Group): Promise<Finding> {
  const [{ subject, within, origin, problem }] = group
  const related = usesOf(group).slice(0, MAX_USES_LISTED)
  return createFinding({
    ...(await placeAt(change, culpritOf(change, group), related)),
    id: digest('references', subject, within),
    source: 'references',
    severity: 'critical',
    category: 'compatibility',
    title: origin
      ? `${subject} is gone, but still in use`
      : `${subject} ${problem}`,
    body: `${describe(group)} ${origin ? 'Update those places, or keep it.' : 'Add it, or correct the use.'}`,
    related
  })
}

function toQuestion(change: Change, group: Group): OpenQuestion[] {
  const { path } = culpritOf(change, group)
  const text = [
    describe(group),
    ...(group[0].clues ?? []),
    'Does a chart, an operator, a dependency or the cluster supply it? If nothing does, report it.'
  ].join(' ')
  // A file that only moves has no diff, and so is in no prompt.
  const shown = change.files.filter(({ hunks }) => hunks.length > 0)
  const [home] = closest(shown, path)
  return home ? [{ path: home.path, text }] : []
}
