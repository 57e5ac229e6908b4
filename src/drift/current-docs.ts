import { posix } from 'node:path'
import type { Catalog } from '../catalog/catalog.js'
import { programmingLanguageOf } from '../languages/list.js'
import { unique } from '../support/collections.js'
import { oncePer } from '../support/memo.js'
import { fileNameOf, folderOf, isTestPath } from '../support/paths.js'
import { isAboutThePast } from './past.js'
import { MANIFEST } from './source/project.js'
import { chunksWith } from './source/spelling.js'

const SHELVED = /^(archived?|legacy|old|deprecated|obsolete|v?\d.*)$/i

/** Whether a file is a doc that speaks of the project as it is now. */
export function isCurrentDoc(catalog: Catalog, path: string): boolean {
  return (
    catalog.files.get(path)?.kind === 'doc' &&
    !isAboutThePast(withoutPackageName(catalog, path)) &&
    !isTestPath(path)
  )
}

/** A README describes the code beside it, though its package be called `history` or `tickets`. */
export function withoutPackageName(catalog: Catalog, path: string): string {
  const [folder, name] = [folderOf(path), fileNameOf(path)]
  const isPackageReadme =
    /^readme\b/i.test(name) &&
    !SHELVED.test(fileNameOf(folder)) &&
    [folder, `${folder}/src`].some((one) => codeFoldersOf(catalog).has(one))
  return isPackageReadme ? posix.join(folderOf(folder), name) : path
}

const codeFoldersOf = oncePer(
  ({ files }: Catalog) =>
    new Set(
      [...files.keys()]
        .filter((path) => MANIFEST.test(path) || programmingLanguageOf(path))
        .map(folderOf)
    )
)

/** The current docs that hold every identifier of a text. */
export function docsWith(catalog: Catalog, text: string): string[] {
  const paths = chunksWith(catalog, text, 'doc').map(({ path }) => path)
  return unique(paths).filter((path) => isCurrentDoc(catalog, path))
}
