import type { Snapshot } from '../../git/snapshot.js'
import { groupBy } from '../../support/collections.js'
import { splitIdentifier } from '../../support/identifiers.js'
import { fileNameOf, folderOf, isTestPath } from '../../support/paths.js'
import { isPeripheral } from './current-code.js'
import { captures } from './spelling.js'

export const MANIFEST =
  /(^|\/)(package\.json|composer\.json|pyproject\.toml|setup\.(py|cfg)|Cargo\.toml|go\.mod|CMakeLists\.txt|[^/]+\.gemspec)$/
const README = /^readme(\.\w+)?$/i
const MAX_MANIFESTS = 200

const DECLARED_NAMES = [
  /^[ \t{]{0,4}(?:\w+\.)?"?name"?\s*[:=]\s*['"]?([\w@/.-]+)/gm,
  /^module (\S+?)(?:\/v\d+)?$/gm,
  /^project\((\w+)/gm
]
const DECLARED_COMMANDS = [
  /"bin":\s*\{\s*"([\w-]+)"/g,
  /scripts\]\s*([\w-]+) =/g
]
const HOSTED_REPOSITORY =
  /(?:github|gitlab)\.com[/:]([\w.-]+\/[\w-]+(?:\.js)?)/g
/** `vault-keys`, `@vault/keys` or `bank/keys`, unless it continues a longer path. */
const PACKAGE_NAME =
  /(?:(?<![\w./-])|(?<=\.com[/:]))(?<family>[a-z][\w]{1,40}(?:-\w{1,40}){0,3}(?=\/)|[a-z]\w{1,40})[/-](?<rest>[a-z][\w-]{1,60})(?!\w|\.\w{1,2}\b)/gi

/** The names that a project goes by: its repository, packages, commands and main folders. */
export class Project {
  private constructor(
    private readonly names: Set<string>,
    private readonly repositories: Set<string>,
    private readonly account: string,
    /** Its manifests and README, where it names the packages around it. */
    readonly frontPages: string
  ) {}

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
    const declaredIn = (files: string[], patterns: RegExp[]): string[] =>
      files.flatMap((path) =>
        patterns.flatMap((pattern) => captures(texts.get(path) ?? '', pattern))
      )
    const frontPages = [...texts.values()].join('\n')
    const home = commonest(captures(frontPages, HOSTED_REPOSITORY))
    const rootManifests = manifests.filter((path) => !path.includes('/'))
    const packages = paths
      .filter((path) =>
        /^(src\/|lib\/)?[^/]+\/__init__\.py$|^cmd\/[^/]+\/[^/]+$/.test(path)
      )
      .map(folderOf)
    return new Project(
      spellingsOf([
        home,
        ...declaredIn(manifests, [...DECLARED_NAMES, ...DECLARED_COMMANDS]),
        ...packages,
        ...paths.filter((path) => /^(bin|exe)\/[^/.]+$/.test(path))
      ]),
      spellingsOf([home, ...declaredIn(rootManifests, DECLARED_NAMES)]),
      normalized(folderOf(home)),
      frontPages
    )
  }

  isCalled(name: string): boolean {
    return this.names.has(normalized(name))
  }

  isHostedAs(repository: string): boolean {
    return this.repositories.has(normalized(repository))
  }

  /** Whether a doc's import names this project, given a file that the project once had. */
  offers(module: string, oldPath: string): boolean {
    // Go names a module by its host and path.
    const [host = '', ...path] = module.split('/')
    if (/^\w[\w-]*\.\w/.test(host) && path.length > 0)
      return (
        path.some((part) => this.isCalled(part)) ||
        namesPartOf(oldPath, path.at(-1) ?? '')
      )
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

  /** What the offshoots in a text are about: `keys`, for a `vault-keys` or a `bank/keys` that is not made here. */
  offshootTopics(text: string): string[] {
    const offshoots = [...text.matchAll(PACKAGE_NAME)]
      .map(({ groups: { family = '', rest = '' } = {} }) => ({ family, rest }))
      .filter(
        ({ family, rest }) =>
          (this.isCalled(family) || normalized(family) === this.account) &&
          !this.isCalled(rest) &&
          !this.isCalled(family + rest)
      )
    return offshoots
      .flatMap(({ rest }) => splitIdentifier(rest))
      .filter((word) => !this.isCalled(word))
  }
}

function commonest(names: string[]): string {
  const groups = [...groupBy(names, (name) => name).values()]
  return groups.sort((a, b) => b.length - a.length)[0]?.[0] ?? ''
}

/** With and without the scope or folder. */
function spellingsOf(names: string[]): Set<string> {
  return new Set(
    [...names, ...names.map(fileNameOf)].map(normalized).filter(Boolean)
  )
}

/** Whether a folder of the path, or its file, goes by this name. */
export function namesPartOf(path: string, name: string): boolean {
  return path
    .replace(/\.\w+$/, '')
    .split(/[/.]/)
    .some((part) => normalized(part) === normalized(name))
}

export function normalized(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '')
}
