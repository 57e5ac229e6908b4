import pLimit from 'p-limit'
import type { Catalog } from '../catalog/catalog.js'
import { readObjects } from '../git/objects.js'
import { shortHash } from '../git/refs.js'
import { uniqueBy } from '../support/collections.js'
import type { LineRange } from '../support/line-range.js'
import { splitLines } from '../support/text.js'
import { checkDocs } from './checks/checks.js'
import { isCurrentDoc } from './current-docs.js'
import { mentionsIn } from './mentions/mentions.js'
import { readPage, readPages, type Page } from './page.js'
import { deadFinderOf, type DeadMention } from './losses/judge.js'
import type { Certainty, DriftKind } from './losses/loss.js'

/** A large manual has too many mentions to hold at once. */
const PAGES_AT_ONCE = 4

/** A doc line that names something which the code does not have. */
export interface Drift {
  path: string
  line: number
  name: string
  kind: DriftKind
  certainty: Certainty
  /** What is wrong with the name, as the rest of a sentence. */
  problem: string
  /** The full hash of the commit that removed it. Null if it never existed. */
  removedIn: string | null
  replacement: string | null
  /** Where it stood in that commit's parent. Null for a path. */
  declaredAt: { path: string; line: number } | null
  /** Set in a plan or a task record, which speaks for its own day. Such drift is counted, not listed. */
  inRecord?: true
}

/** What is wrong with the name and since when, as the rest of a sentence. */
export function fateOf({
  problem,
  removedIn
}: Pick<Drift, 'problem' | 'removedIn'>): string {
  if (removedIn === null) return problem
  return `${problem}${problem.endsWith('removed') ? ' in' : ', since'} ${shortHash(removedIn)}`
}

/** Whether some lines of a doc are of interest. Those that are not cost less. */
export type IsWanted = (path: string, lines: LineRange) => boolean

/** The drift in the given docs, or in all of them, ordered by path and line. */
export async function findDrift(
  catalog: Catalog,
  docPaths?: readonly string[],
  isWanted?: IsWanted
): Promise<Drift[]> {
  const pages = await readPages(catalog, docPaths ?? catalog.files.keys())
  return driftIn(catalog, pages, isWanted)
}

/** The same for text from anywhere. It is read as Markdown unless its path says otherwise. */
export async function findDriftIn(
  catalog: Catalog,
  docs: readonly { path: string; text: string }[]
): Promise<Drift[]> {
  const pages = docs.map(({ path, text }) => readPage(path, splitLines(text)))
  return driftIn(catalog, await Promise.all(pages))
}

async function driftIn(
  catalog: Catalog,
  pages: Page[],
  isWanted: IsWanted = () => true
): Promise<Drift[]> {
  const isWantedAt = (path: string, line: number): boolean =>
    isWanted(path, { startLine: line, endLine: line })
  const records = new Set(
    pages.filter(({ isRecord }) => isRecord).map(({ path }) => path)
  )
  const flaws = await checkDocs(
    catalog,
    pages.filter(({ path }) => isCurrentDoc(catalog, path)),
    isWantedAt
  )
  const dead = await pLimit(PAGES_AT_ONCE).map(pages, (page) =>
    deadFinderOf(catalog)(
      mentionsIn(page, (lines) => isWanted(page.path, lines)).filter(
        ({ line }) => isWantedAt(page.path, line)
      )
    )
  )
  const removed = (await dated(catalog, dead.flat())).map(
    ({ mention, commit, former, ...loss }): Drift => ({
      path: mention.doc,
      line: mention.line,
      ...loss,
      problem: `${loss.certainty === 'proven' ? 'was' : 'may have been'} removed`,
      removedIn: commit.hash,
      declaredAt: former && {
        path: former.removal.path,
        line: former.declaration.line
      },
      ...(records.has(mention.doc) && { inRecord: true })
    })
  )
  const untrue = flaws.map(
    ({
      path,
      line,
      name,
      kind,
      certainty,
      problem,
      removedIn,
      replacement
    }): Drift => ({
      path,
      line,
      name,
      kind,
      certainty,
      problem,
      removedIn,
      replacement,
      declaredAt: null
    })
  )
  const drifts = [...removed, ...untrue].sort(
    (a, b) =>
      a.path.localeCompare(b.path, 'en') ||
      a.line - b.line ||
      b.certainty.localeCompare(a.certainty, 'en')
  )
  return uniqueBy(drifts, ({ path, line, name }) => `${path}:${line}:${name}`)
}

/**
 * A doc was left behind only if it named the thing before the thing went.
 * Otherwise it may mean a namesake, and proof falls to a possibility.
 */
async function dated(
  { snapshot, timeline }: Catalog,
  dead: DeadMention[]
): Promise<DeadMention[]> {
  const isLater = ({
    mention: { doc, line, setting },
    commit
  }: DeadMention): boolean => {
    // A link or an API reference asserts its target, whenever it was written.
    if (setting === 'reference') return false
    const written = timeline.lastChangeOf(doc, {
      startLine: line,
      endLine: line
    })
    return (written ?? Infinity) >= commit.time
  }
  // A line that was reworded has a later date, so the doc of that day is read.
  const docThen = ({ commit, mention }: DeadMention): string =>
    `${commit.hash}^:${timeline.pathBefore(mention.doc, commit.time).replaceAll('\n', ' ')}`
  const later = new Set(dead.filter(isLater))
  const docs = await readObjects(snapshot.git, [...later].map(docThen))
  return dead.flatMap((entry) => {
    if (!later.has(entry)) return entry
    const wasNamed = docs.get(docThen(entry))?.includes(entry.mention.name)
    // Whoever rewrote a line and kept a dead name may have meant to, unless it is a path.
    if (wasNamed && entry.kind === 'path') return entry
    return wasNamed || entry.certainty === 'proven'
      ? { ...entry, certainty: 'possible' }
      : []
  })
}
