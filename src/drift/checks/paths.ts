import ignore from 'ignore'
import { posix } from 'node:path'
import { joinPath } from '../../languages/toolkit/file-set.js'
import type { Listing } from '../../markup/block.js'
import { unique } from '../../support/collections.js'
import { fileNameOf, folderOf, foldersAbove } from '../../support/paths.js'
import { amongTrue, type Check, type Facts, type Flaw } from './flaw.js'
import { commandsOf, CONTRIBUTOR_DOC, PLACEHOLDER, README } from '../page.js'

const BRANCH =
  /^(?<indent>[│|\s]*)[├└+`|\\][─-]+\s*(?<name>[^\s#]+)(?<words> [a-z])?/
const SCRIPT_RUN =
  /^(?:(?:ba|z)?sh |python3? |node |source )?((?:\.\/|scripts\/|hack\/)[\w./-]+\.(?:sh|py|[cm]?[jt]s|rb|ps1))(?:\s|$)/

const USES_PATH =
  /^(?:cd|rm|cat|cp|ls|less|vim?|source|kubectl apply)(?: -\w+)* (\w[\w.-]*\/\w[\w./-]*)(?:\s|$)/

const LINES_AFTER_CD = 4

export function isThere({ tree }: Facts, path: string): boolean {
  return (
    path === '' ||
    tree.isFile(path) ||
    tree.filesUnder(path).length > 0 ||
    tree.isOpaque(path)
  )
}

/** Whether a path is there if counted from some folder. */
export function isSomewhere({ tree }: Facts, path: string): boolean {
  return tree.filesUnder('').some((other) => `/${other}/`.includes(`/${path}/`))
}

/** An ignored file is a build product or a local setting, and is meant to be absent. */
export async function isAbsent(facts: Facts, path: string): Promise<boolean> {
  if (path.startsWith('..') || isThere(facts, path)) return false
  const files = await facts.current.readAll(
    foldersAbove(path).map((folder) => posix.join(folder, '.gitignore'))
  )
  return !files.some((file) => {
    const rules = ignore({ allowRelativePaths: true }).add(file.text)
    const relative = posix.relative(folderOf(file.path), path)
    return rules.ignores(relative) || rules.ignores(`${relative}/`)
  })
}

/** Entries of a drawing of this repository's folders that are not there. */
export const checkTrees: Check = async (page, facts) => {
  const misses = page.pageBlocks.flatMap(({ block, isMadeUp }) => {
    const entries = block.kind === 'listing' ? entriesOf(block) : []
    if (entries.length === 0 || isMadeUp()) return []
    // The drawing starts at the top, at the doc's folder, or at the folder of its first line.
    const title =
      /^\s*([\w./@-]+)\s*(#.*)?$/.exec(
        page.lines[(entries[0]?.line ?? 0) - 2] ?? ''
      )?.[1] ?? ''
    const roots = unique([
      joinPath(title),
      joinPath(folderOf(page.path), title),
      folderOf(page.path),
      ''
    ])
    const readings = roots.map((root) =>
      entries.map(({ line, path }) => ({ line, path: joinPath(root, path) }))
    )
    const hits = (reading: typeof entries): number =>
      reading.filter(({ path }) => isThere(facts, path)).length
    const [best = []] = readings.sort((a, b) => hits(b) - hits(a))
    return amongTrue(best, ({ path }) => isThere(facts, path), 4, 0.7).filter(
      ({ path }) => isThere(facts, folderOf(path))
    )
  })
  return missing(facts, misses)
}

function entriesOf({
  lines,
  firstLine
}: Listing): { line: number; path: string }[] {
  const open: { depth: number; name: string }[] = []
  return lines.flatMap((text, at) => {
    const { indent, name, words } = BRANCH.exec(text)?.groups ?? {}
    if (indent === undefined || name === undefined) return []
    while ((open.at(-1)?.depth ?? -1) >= indent.length) open.pop()
    open.push({ depth: indent.length, name })
    const path = open.map((one) => one.name).join('/')
    const isCaption = words !== undefined && !/[./]/.test(name)
    return isCaption || PLACEHOLDER.test(path) || /[^\w./@-]/.test(path)
      ? []
      : { line: firstLine + at, path }
  })
}

/** Scripts that contributors are told to run, and paths that a command works on and the repository once had. */
export const checkCommandPaths: Check = (page, facts) => {
  const places = commandsOf(page).flatMap(
    ({ text, line, isMadeUp }): Missing[] => {
      const used = USES_PATH.exec(text)?.[1]
      if (used && isThere(facts, folderOf(joinPath(used))) && !isMadeUp())
        return [{ line, path: joinPath(used), ifNeverHere: 'nothing' }]
      const script = SCRIPT_RUN.exec(text)?.[1]
      if (!script || isMadeUp() || PLACEHOLDER.test(script)) return []
      const folder = folderOf(joinPath(script))
      const isOwn =
        CONTRIBUTOR_DOC.test(page.path) ||
        (README.test(page.path) && folder !== '' && isThere(facts, folder))
      if (!isOwn) return []
      // The reader may have changed folder first, or have been told to write it.
      const name = fileNameOf(script)
      const isWritten = page.lines.some(
        (one) => one.includes(name) && /creat|save|curl|wget|>|^#/i.test(one)
      )
      const hasMoved = page.lines
        .slice(Math.max(0, line - LINES_AFTER_CD), line)
        .some((one) => /\bcd \S/.test(one))
      return isWritten || hasMoved || isSomewhere(facts, name)
        ? []
        : [{ line, path: joinPath(script) }]
    }
  )
  return missing(facts, places)
}

type Missing = Pick<Flaw, 'line' | 'ifNeverHere'> & { path: string }

/** A flaw for each of the paths that is absent. */
export async function missing(
  facts: Facts,
  places: Missing[]
): Promise<Flaw[]> {
  const absent = await Promise.all(
    places.map(({ path }) => isAbsent(facts, path))
  )
  return places
    .filter((_, at) => absent[at])
    .map(({ path, ...place }) => ({
      ...place,
      name: path,
      kind: 'path',
      problem: 'is not in the repository',
      missingPath: path
    }))
}
