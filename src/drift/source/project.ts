import type { Snapshot } from '../../git/snapshot.js'
import { fileNameOf, foldersAbove, isTestPath } from '../../syntax/paths.js'
import { isPeripheral } from './current-code.js'

const MANIFEST =
  /(^|\/)(package\.json|composer\.json|pyproject\.toml|setup\.(py|cfg)|Cargo\.toml|go\.mod|CMakeLists\.txt|[^/]+\.gemspec)$/
const README = /^readme(\.\w+)?$/i
const MAX_MANIFESTS = 200

const DECLARED_NAMES = [
  /^[ \t{]{0,4}(?:\w+\.)?"?name"?\s*[:=]\s*['"]?([\w@/.-]+)/gm,
  /^module (\S+?)(?:\/v\d+)?$/gm,
  /^project\((\w+)/gm,
  /"bin":\s*\{\s*"([\w-]+)"/g,
  /scripts\]\s*([\w-]+) =/g
]
const HOSTED_REPOSITORY = /(?:github|gitlab)\.com\/[\w.-]+\/([\w-]+(?:\.js)?)/g

/** The names that a project goes by: its repository, packages, commands and main folders. */
export class Project {
  private constructor(private readonly names: Set<string>) {}

  static async at(snapshot: Snapshot): Promise<Project> {
    const paths = [...snapshot.files.keys()].filter(
      (path) => !isTestPath(path) && !isPeripheral(path)
    )
    const manifests = paths
      .filter((path) => MANIFEST.test(path))
      .slice(0, MAX_MANIFESTS)
    const texts = await snapshot.readTexts([
      ...manifests,
      ...paths.filter((path) => README.test(path))
    ])
    const declared = manifests.flatMap((path) =>
      DECLARED_NAMES.flatMap((pattern) =>
        captures(texts.get(path) ?? '', pattern)
      )
    )
    const repository = commonest(
      [...texts.values()].flatMap((text) => captures(text, HOSTED_REPOSITORY))
    )
    const packages = paths
      .filter((path) =>
        /^(src\/|lib\/)?[^/]+\/__init__\.py$|^cmd\/[^/]+\/[^/]+$/.test(path)
      )
      .map((path) => fileNameOf(foldersAbove(path)[0] ?? ''))
    const commands = paths.filter((path) => /^(bin|exe)\/[^/.]+$/.test(path))
    const names = [...declared, ...repository, ...packages, ...commands]
    return new Project(
      new Set([...names, ...names.map(fileNameOf)].map(normalized))
    )
  }

  isCalled(name: string): boolean {
    return this.names.has(normalized(name))
  }

  /** Whether a doc's import names this project, given a file that the project once had. */
  offers(module: string, oldPath: string): boolean {
    const segments = module.split(/[/.:\\]+/)

    const head =
      segments.find(
        (segment) => !/^(com|org|io|net|dev|crate|src|lib|@|~|)$/.test(segment)
      ) ?? ''
    return (
      /^(\.|[@~]\/|crate\b)/.test(module) ||
      namesPartOf(oldPath, head) ||
      this.isCalled(head) ||
      this.isCalled(segments.slice(0, 2).join('/'))
    )
  }
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = '']) => name)
}

function commonest(names: string[]): string[] {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 1)
    .map(([name]) => name)
}

/** Whether a folder of the path, or its file, goes by this name. */
export function namesPartOf(path: string, name: string): boolean {
  return path
    .split(/[/.]/)
    .some((part) => normalized(part) === normalized(name))
}

export function normalized(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '')
}
