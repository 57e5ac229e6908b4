import type { Catalog } from '../catalog/catalog.js'
import type { FileChange } from '../git/diff.js'
import { programmingLanguageOf } from '../languages/list.js'
import { groupBy, unique } from '../support/collections.js'
import { identifiersIn } from '../support/identifiers.js'
import { fileNameOf, isDocPath } from '../support/paths.js'
import type { ChangeDrift } from './change.js'
import { checkDocs, type DatedFlaw } from './checks/checks.js'
import { docsWith, isCurrentDoc } from './current-docs.js'
import { readPages } from './page.js'

const MAX_DOCS = 40

/** The claims that fail their check at the head, and did not at the base. */
export async function madeUntrue(
  base: Catalog,
  head: Catalog,
  changes: readonly FileChange[]
): Promise<ChangeDrift[]> {
  const edited = changes
    .filter(({ path }) => isCurrentDoc(head, path))
    .map(({ path }) => path)
  const naming = unique(changes.flatMap(wordsAtStake))
    .map((word) => docsWith(head, word))
    .sort((a, b) => a.length - b.length)
  const now = await flawsIn(
    head,
    unique([...edited, ...naming.flat()]).slice(0, MAX_DOCS)
  )
  const oldPathOf = (path: string): string =>
    changes.find((change) => change.path === path)?.oldPath ?? path
  const before = await flawsIn(
    base,
    unique(now.map(({ path }) => oldPathOf(path)))
  )
  const isOld = ({ path, name }: DatedFlaw): boolean =>
    before.some(
      (old) =>
        old.path === oldPathOf(path) &&
        fileNameOf(old.name) === fileNameOf(name)
    )
  return [
    ...groupBy(
      now.filter((flaw) => !isOld(flaw)),
      ({ name }) => name
    ).values()
  ].flatMap((flaws) => {
    const [first] = flaws
    if (!first) return []
    const { name, kind, problem, replacement, certainty } = first
    const mentions = flaws.map(({ path, line }) => ({ path, line }))
    return {
      ...anchorOf(first, changes),
      name,
      kind,
      problem,
      replacement,
      mentions,
      certainty,
      removedIn: null
    }
  })
}

/** What a doc must hold for the change to be able to make it wrong. A program's names are traced through its history. */
function wordsAtStake({
  status,
  path,
  oldPath,
  hunks,
  newLines
}: FileChange): string[] {
  if (status === 'deleted' || status === 'renamed')
    return oldPath.split('/').slice(-2)
  const removed = hunks
    .flat()
    .filter(({ kind }) => kind === 'removed')
    .map(({ text }) => text)
  if (isDocPath(path))
    return removed.some((text) => /^#|id=|name=/.test(text))
      ? [fileNameOf(path)]
      : []
  if (programmingLanguageOf(path)) return []
  const kept = new Set(identifiersIn(newLines.join('\n')))
  const declared = removed.flatMap(
    (text) =>
      /^\s*(?:(?:variable|resource|module) )?"?([\w:.-]+)"?(?::|\s+["{])/.exec(
        text
      )?.[1] ?? []
  )
  return [
    ...identifiersIn(removed.join('\n')).filter((word) => !kept.has(word)),
    ...declared.filter((word) => /[_:-]/.test(word))
  ]
}

async function flawsIn(
  catalog: Catalog,
  paths: string[]
): Promise<DatedFlaw[]> {
  return checkDocs(catalog, await readPages(catalog, paths))
}

/** The doc's line if the change wrote it, or else the removed line that most looks like the name's declaration. */
function anchorOf(
  { path, line, name, trace, missingPath }: DatedFlaw,
  changes: readonly FileChange[]
): Pick<ChangeDrift, 'path' | 'side' | 'line' | 'cause'> {
  const isWritten = changes.some(
    (change) =>
      change.path === path &&
      change.hunks
        .flat()
        .some(({ kind, newLine }) => kind === 'added' && newLine === line)
  )
  const letters = (text: string): string =>
    text.toLowerCase().replace(/[^a-z\d]/g, '')
  for (const change of isWritten ? [] : changes) {
    const isGone =
      missingPath !== undefined &&
      `${change.oldPath}/`.startsWith(`${missingPath}/`)
    const removed = change.hunks
      .flat()
      .find(
        ({ kind, text }) =>
          kind === 'removed' &&
          (isGone || letters(text).includes(letters(trace?.text ?? name)))
      )
    if (removed)
      return {
        path: change.path,
        side: 'LEFT',
        line: removed.oldLine,
        cause: 'removed'
      }
  }
  return {
    path,
    side: 'RIGHT',
    line,
    cause: isWritten ? 'documented' : 'removed'
  }
}
