import type { IndexedFile } from '../../../catalog/indexed-file.js'
import type { Import } from '../../../languages/outline.js'
import { joinPath } from '../../../languages/toolkit/file-set.js'
import { unique } from '../../../support/collections.js'
import { fileNameOf, folderOf, foldersAbove } from '../../../support/paths.js'
import type { Change } from '../../change/change.js'
import { isRun, type Breakage } from './breakage.js'

const BUILT =
  /(^|\/)(dist|build|out|target|node_modules|_*generated_*|gen|\.\w[\w-]*)(\/|$)|\.(gen|generated)\b|[$+]types/

/** Imports of a file that is not there, and of a name that the change takes out of its file. */
export function brokenImports(change: Change): Breakage[] {
  const { base, head, files } = change
  const paths = unique(
    files.flatMap(({ path, oldPath }) => [
      path,
      ...base.structure.importersOf(oldPath)
    ])
  )
  return paths
    .flatMap((path) => head.files.get(path) ?? [])
    .filter(({ path, wiring }) => !wiring && isRun(head, path))
    .flatMap((file) =>
      file.imports.flatMap((imported) => check(change, file, imported))
    )
}

function check(
  change: Change,
  { path }: IndexedFile,
  imported: Import
): Breakage[] {
  const { base, head } = change
  const { specifier, line } = imported
  const oldPath = change.file(path)?.oldPath ?? path
  const old = base.files
    .get(oldPath)
    ?.imports.find((one) => one.specifier === specifier)
  const before = old ? base.structure.resolve(oldPath, old) : []
  const targets = head.structure.resolve(path, imported)
  const use = { path, line }
  if (targets.length > 0)
    return namesTakenOut(change, imported, targets).map((one) => ({
      ...one,
      use
    }))

  const isPath = /^\.\.?\//.test(specifier)
  const expectedAt = joinPath(folderOf(path), specifier.replace(/[?#!].*/, ''))
  if (
    before.length === 0 &&
    (old || !isPath || BUILT.test(specifier) || hasKin(change, expectedAt))
  )
    return []
  const [gone] = before.filter((target) => !head.snapshot.files.has(target))
  if (before.length > 0 && gone === undefined && oldPath === path) return []
  return [
    {
      subject: `\`${specifier}\``,
      within: gone ?? expectedAt,
      use,
      origin:
        gone === undefined
          ? null
          : { path: gone, startLine: 1, endLine: Infinity },
      problem: 'is not in the repository',
      // A dependency may now supply a module that is not named by its path.
      isCertain: specifier.startsWith('.'),
      expectedAt: gone ?? expectedAt
    }
  ]
}

/** Whether something of that name is there, in a form that the resolver does not know, or behind a link. */
function hasKin({ head: { snapshot } }: Change, path: string): boolean {
  if (
    path.startsWith('..') ||
    foldersAbove(path).some((folder) => snapshot.files.has(folder))
  )
    return true
  const stem = joinPath(
    folderOf(path),
    fileNameOf(path).replace(/(?<=.)\.\w+$/, '')
  )
  return [...snapshot.files.keys()].some(
    (other) => other.startsWith(`${stem}.`) || other.startsWith(`${path}/`)
  )
}

/** A name that no longer occurs in its file cannot be had from it, unless that passes on all of another. */
function namesTakenOut(
  change: Change,
  { names }: Import,
  targets: string[]
): Omit<Breakage, 'use'>[] {
  const [target = '', other] = targets
  const file = change.file(target)
  const now = change.head.files.get(target)
  if (!file || !now || other !== undefined) return []
  if (now.imports.some((one) => one.names.some(({ local }) => local === '*')))
    return []
  return names.flatMap(({ imported: name }) => {
    const was = change
      .definitions(target, 'LEFT')
      .find((one) => one.name === name && one.owner === null)
    const isStillThere = change.head.structure
      .referencesTo(name)
      .some(({ path }) => path === target)
    if (!was || isStillThere) return []
    const problem = `is no longer in \`${target}\``
    // A module can make up its names as it runs.
    const isCertain = !file.newLines.some((text) =>
      /__getattr__|globals\(\)|\.\.\.require\(|Object\.assign\(/.test(text)
    )
    return {
      subject: `\`${name}\``,
      within: target,
      origin: { ...was, path: file.oldPath },
      problem,
      isCertain
    }
  })
}
