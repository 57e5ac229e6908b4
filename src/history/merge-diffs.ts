import type { Comparison, Differ } from './differ.js'
import type { FilePatch } from './patch-reader.js'

/** How a merge's files differ from its first parent, sorted by where they came from. */
export interface MergeDiff {
  /** Files that equal a later parent's, each compared with the first parent. */
  taken: { file: FilePatch; parent: number }[]
  /** Files that differ from every parent, each compared with all of them. */
  combined: FilePatch[]
}

// With no context at all, a combined diff does not show where a deletion stands.
const COMBINED = ['-c', '--combined-all-paths', '-U1']

/**
 * A full diff against a later parent would repeat all that the main line did
 * since the fork. Hashes alone show most files to equal that parent's, and one
 * combined diff covers the rest.
 */
export async function diffMerges(
  differ: Differ,
  merges: readonly Comparison[],
  onMerge: (hash: string, diff: MergeDiff) => void
): Promise<void> {
  const listings = new Map<string, FilePatch[][]>()
  await differ.compare(
    merges.map(({ hash, parents }) => ({ hash, parents: parents.slice(0, 1) })),
    { flags: ['-U0', '-M', '--irreversible-delete'] },
    ({ hash }, files) => listings.set(hash, [files])
  )
  await differ.compare(
    merges.flatMap(({ hash, parents }) =>
      parents.slice(1).map((parent) => ({ hash, parents: [parent] }))
    ),
    { flags: [] },
    ({ hash }, files) => listings.get(hash)?.push(files)
  )

  const plain: (Comparison & Pick<MergeDiff, 'taken'>)[] = []
  const withRenames: typeof plain = []
  for (const merge of merges) {
    const listing = listings.get(merge.hash)
    if (listing?.length !== merge.parents.length) continue
    const { taken, mixed } = sortFiles(listing)
    if (mixed.length === 0) onMerge(merge.hash, { taken, combined: [] })
    else
      (mixed.every(isInPlace) ? plain : withRenames).push({ ...merge, taken })
  }
  const finish = (merge: (typeof plain)[number], combined: FilePatch[]): void =>
    onMerge(merge.hash, { taken: merge.taken, combined })
  await differ.compare(plain, { flags: COMBINED }, finish)
  // Looking for renames doubles the cost of a combined diff.
  await differ.compare(withRenames, { flags: [...COMBINED, '-M'] }, finish)
}

function isInPlace({ path, parents }: FilePatch): boolean {
  return parents[0]?.path === path
}

/** From the files that differ from each parent, tells which equal some parent. */
function sortFiles(listing: readonly FilePatch[][]): {
  taken: MergeDiff['taken']
  mixed: FilePatch[]
} {
  const taken: MergeDiff['taken'] = []
  const mixed: FilePatch[] = []
  const byPath = listing.map(
    (files) => new Map(files.map((file) => [file.path, file]))
  )
  for (const file of listing[0] ?? []) {
    if (!file.blob) continue
    const parent = byPath.findIndex((files) => !files.has(file.path))
    if (parent > 0) taken.push({ file, parent })
    else mixed.push(...byPath.flatMap((files) => files.get(file.path) ?? []))
  }
  return { taken, mixed }
}
