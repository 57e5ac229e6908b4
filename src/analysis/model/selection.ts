import { groupBy } from '../../support/collections.js'
import { manifestFormatOf } from '../../languages/manifests.js'
import { ranked } from '../../support/ranking.js'

const DOC_SHARE = 0.2
const MOST_PER_FILE = 3

/** Else a repository's one source folder would get no more than `.github`. */
const SOURCE_TURN = 4

export interface Candidate {
  path: string
  kind: 'code' | 'doc'
  /** When it last changed; null if that is unknown. */
  time: number | null
  /** Part of the product, rather than of its tests, examples or settings. */
  isSource: boolean
  /** Says little, as a list of imports or a `.gitignore` does. */
  isSlight: boolean
}

/**
 * Chooses the sample that a model sees, from chunks in the order of their paths
 * and lines. The most important come first.
 */
export function selectChunks<T extends Candidate>(
  candidates: readonly T[],
  limit: number
): T[] {
  const chosen = new Set<T>()
  const perFile = new Map<string, number>()
  let docRoom = Math.floor(limit * DOC_SHARE)

  const take = (chunk: T): void => {
    if (chosen.size >= limit || chosen.has(chunk)) return
    chosen.add(chunk)
    perFile.set(chunk.path, (perFile.get(chunk.path) ?? 0) + 1)
    if (chunk.kind === 'doc') docRoom--
  }
  const isAllowed = (chunk: T): boolean =>
    !chosen.has(chunk) &&
    !chunk.isSlight &&
    (perFile.get(chunk.path) ?? 0) < MOST_PER_FILE &&
    (chunk.kind === 'code' || docRoom > 0)

  const introductions = [
    ...groupBy(introducing(candidates), ({ path }) => path).values()
  ]
  for (const opening of introductions.flatMap((chunks) => chunks.slice(0, 1)))
    take(opening)
  for (const chunk of introductions.flat()) if (isAllowed(chunk)) take(chunk)

  const newestFirst = ranked(
    candidates,
    ({ time }) => time ?? Number.MIN_SAFE_INTEGER
  )
  const inOrder = ranked(newestFirst, ({ isSource }) => Number(isSource))
  let folders = [...groupBy(inOrder, topFolderOf).values()].map((chunks) =>
    chunks.values()
  )
  const takeTurn = (folder: Iterator<T, undefined>): boolean => {
    for (let spent = 0; spent < SOURCE_TURN;) {
      const { value: chunk } = folder.next()
      if (!chunk) return false
      if (!isAllowed(chunk)) continue
      take(chunk)
      // With many folders, a longer turn would leave the last of them out.
      const hasRoom = limit - chosen.size >= folders.length * SOURCE_TURN
      spent += chunk.isSource && hasRoom ? 1 : SOURCE_TURN
    }
    return true
  }
  while (folders.length > 0 && chosen.size < limit)
    folders = folders.filter(takeTurn)

  // A tiny repository tops up with what the caps held back, code first.
  for (const chunk of ranked(inOrder, ({ kind }) => Number(kind === 'code')))
    take(chunk)
  return [...chosen]
}

/** The root README, then the root manifests. */
function introducing<T extends Candidate>(candidates: readonly T[]): T[] {
  const atRoot = candidates.filter(({ path }) => !path.includes('/'))
  return [
    ...atRoot.filter(({ path }) => /^readme(\.\w+)?$/i.test(path)),
    ...atRoot.filter(({ path }) => manifestFormatOf(path))
  ]
}

function topFolderOf({ path }: Candidate): string {
  return path.slice(0, path.indexOf('/') + 1)
}
