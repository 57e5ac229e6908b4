import type { Catalog } from '../../catalog/catalog.js'
import { programmingLanguageOf } from '../../languages/list.js'
import { unique } from '../../support/collections.js'
import { isDocPath, isTestPath } from '../../support/paths.js'
import { memoized } from '../../support/memo.js'
import { batched } from '../batch.js'
import { isAboutThePast } from '../past.js'
import { SourceFile } from './declarations.js'
import { chunksWith } from './spelling.js'

/** A word in more files than this is in use, without reading them to make sure. */
const MAX_FILES_READ = 12
const MAX_UNINDEXED_BYTES = 32 * 2 ** 20
const UNINDEXED_SOURCE = new Set([
  'generated',
  'vendored',
  'ignored',
  'too-large'
])

/** Code that shows or serves the project without being part of what it offers. */
const PERIPHERAL_PATH =
  /(^|\/)([^/]*(examples?|samples?|demos?|benchmarks?|[._-](specs|tests))|integration|acceptance|bench|jmh|evals?|extras|dist|docs?|website|site|playground|sandbox|snippets|scripts?|tools|hack|vendor|third[-_]?party|node_modules|\.[^/]+)\//i

const RULE_FILE =
  /(^|\/)(\.?patina\.ya?ml|\.(cursor|windsurf|cline)rules)$|\.mdc$/

export function isPeripheral(path: string): boolean {
  return PERIPHERAL_PATH.test(path)
}

/** Rules for reviewers and agents, translations, and release notes kept as data, only talk about code. */
function isProse(path: string): boolean {
  return (
    RULE_FILE.test(path) ||
    /\.pot?$/.test(path) ||
    (programmingLanguageOf(path) === null && isAboutThePast(path))
  )
}

/** Answers whether names live on, from the index where it can and from the files where it must. */
export class CurrentCode {
  readonly read: (path: string) => Promise<SourceFile | undefined>
  private unindexed?: Promise<SourceFile[]>

  constructor(readonly catalog: Catalog) {
    this.read = batched(async (paths) => {
      const texts = await catalog.snapshot.readTexts(paths)
      return new Map(
        [...texts].map(([path, text]) => [path, new SourceFile(path, text)])
      )
    })
  }

  readonly definitionsOf = memoized((name: string) =>
    this.catalog.structure
      .definitionsOf(name)
      .filter(({ path }) => !isTestPath(path))
  )

  /** The files, tests among them, that hold every identifier of a text. */
  readonly pathsWith = memoized((text: string) =>
    unique(chunksWith(this.catalog, text, 'code').map(({ path }) => path))
  )

  /** Source and configuration that may hold a text. Null when there is too much to read. */
  async filesWith(
    text: string,
    limit = MAX_FILES_READ
  ): Promise<SourceFile[] | null> {
    const paths = this.livePathsWith(text)
    return paths.length > limit ? null : this.readAll(paths)
  }

  async readAll(paths: readonly string[]): Promise<SourceFile[]> {
    return (await Promise.all(paths.map(this.read))).flatMap(
      (file) => file ?? []
    )
  }

  /** Whether the index alone shows that a word is in use. */
  readonly isCommon = memoized(
    (word: string) =>
      this.definitionsOf(word).length > 0 ||
      this.livePathsWith(word).length > MAX_FILES_READ
  )

  /** Whether code, a string or a config file still holds the word. Comments and tests do not count. */
  readonly holds = memoized(async (word: string): Promise<boolean> => {
    if (this.isCommon(word)) return true
    const files = await this.readAll(this.livePathsWith(word))
    return files.some((file) => file.holds(word))
  })

  /** The same for generated, vendored and ignored source. It is slow, so it is asked last. */
  async holdsUnindexed(word: string): Promise<boolean> {
    const files = await (this.unindexed ??= this.readAll(this.unindexedPaths()))
    return files.some((file) => file.holds(word))
  }

  private readonly livePathsWith = memoized((text: string) =>
    this.pathsWith(text).filter((path) => !isTestPath(path) && !isProse(path))
  )

  private unindexedPaths(): string[] {
    const { skipped, snapshot } = this.catalog
    let bytes = 0
    return [...skipped]
      .filter(
        ([path, { kind }]) =>
          UNINDEXED_SOURCE.has(kind) &&
          programmingLanguageOf(path) &&
          !isTestPath(path) &&
          !isDocPath(path)
      )
      .map(([path]) => path)
      .filter(
        (path) =>
          (bytes += snapshot.files.get(path)?.size ?? 0) <= MAX_UNINDEXED_BYTES
      )
  }
}
