import type { Catalog } from '../catalog/catalog.js'
import { unique } from '../support/collections.js'
import { isTestPath } from '../support/paths.js'
import { isAboutThePast } from './past.js'
import { chunksWith } from './source/spelling.js'

/** Whether a file is a doc that speaks of the project as it is now. */
export function isCurrentDoc(catalog: Catalog, path: string): boolean {
  return (
    catalog.files.get(path)?.kind === 'doc' &&
    !isAboutThePast(path) &&
    !isTestPath(path)
  )
}

/** The current docs that hold every identifier of a text. */
export function docsWith(catalog: Catalog, text: string): string[] {
  const paths = chunksWith(catalog, text, 'doc').map(({ path }) => path)
  return unique(paths).filter((path) => isCurrentDoc(catalog, path))
}
