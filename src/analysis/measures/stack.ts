import type { Catalog } from '../../catalog/catalog.js'
import type { Redactor } from '../../gateway/redactor.js'
import { unique } from '../../support/collections.js'
import { isTestPath } from '../../syntax/paths.js'
import { manifestFormatOf } from './manifests.js'
import { top } from './ranking.js'
import { isAuxiliary } from './roles.js'

export interface Manifest {
  path: string
  /** The language or runtime, with the version that it asks for. */
  platform: string
  dependencies: string[]
  /** For development, tests or optional features. */
  otherDependencies: string[]
}

/** The manifests nearest to the root. */
export async function readStack(
  catalog: Catalog,
  redact: Redactor
): Promise<Manifest[]> {
  const paths = [...catalog.files.keys()].filter(
    (path) => manifestFormatOf(path) && !isTestPath(path) && !isAuxiliary(path)
  )
  const texts = await catalog.snapshot.readTexts(
    top(paths, (path) => -path.split('/').length)
  )
  const manifests: Manifest[] = []
  for (const [path, text] of texts) {
    const format = manifestFormatOf(path)
    if (!format) continue
    const { version, main, other = [] } = format.read(await redact(text))
    manifests.push({
      path,
      platform:
        typeof version === 'string'
          ? `${format.platform} ${version}`
          : format.platform,
      dependencies: unique(main),
      otherDependencies: unique(other).filter((name) => !main.includes(name))
    })
  }
  return manifests
}
