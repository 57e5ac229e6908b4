import type { Catalog } from '../../catalog/catalog.js'
import type { Redactor } from '../../gateway/redactor.js'
import { unique } from '../../support/collections.js'
import { isTestPath } from '../../support/paths.js'
import { manifestFormatOf } from '../../languages/manifests.js'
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
    const { version, ...declared } = format.read(await redact(text))
    const [main, other = []]: [string[], string[]?] = isForDevelopment(
      path,
      manifests
    )
      ? [[], declared.main]
      : [declared.main, declared.other]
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

/** A Python project that declares what it needs elsewhere pins only its tools in a requirements file. */
function isForDevelopment(path: string, earlier: Manifest[]): boolean {
  if (!/requirements[^/]*\.txt$/.test(path)) return false
  const pyproject = path.replace(/[^/]+$/, 'pyproject.toml')
  return (
    /(dev|test|doc|lint)[^/]*$/.test(path) ||
    earlier.some(
      (each) => each.path === pyproject && each.dependencies.length > 0
    )
  )
}
