import type { Comparison, Differ } from './differ.js'
import type { FilePatch } from './patch-reader.js'
import type { Change } from './records.js'

const COMBINED = ['-c', '--combined-all-paths']
// With no context at all, a combined diff does not show where a deletion stands.
const COMBINED_PATCH = [...COMBINED, '-U1']
const NO_HUNKS = new Uint8Array()

/**
 * A merge takes most files whole from one parent, which their hashes show.
 * Only the rest, which differ from every parent, are worth comparing by line.
 */
export async function diffMerges(
  differ: Differ,
  merges: readonly Comparison[],
  onMerge: (hash: string, taken: Change[], combined: FilePatch[]) => void
): Promise<void> {
  const listings = new Map(
    merges.map((merge): [Comparison, FilePatch[][]] => [merge, []])
  )
  await differ.compare(
    merges.flatMap((merge) =>
      merge.parents.map((parent) => ({ ...merge, parents: [parent], merge }))
    ),
    [],
    ({ merge }, files) => listings.get(merge)?.push(files)
  )

  const plain: (Comparison & { taken: Change[] })[] = []
  const withRenames: typeof plain = []
  for (const [merge, listing] of listings) {
    if (listing.length < merge.parents.length) continue
    const { taken, combined } = sortFiles(listing)
    if (combined.length === 0) onMerge(merge.hash, taken, [])
    else if (combined.every(({ parents }) => parents[0]?.path)) {
      plain.push({ ...merge, taken })
    } else withRenames.push({ ...merge, taken })
  }
  // Looking for renames doubles the cost of a combined diff.
  for (const [group, flags] of [
    [plain, COMBINED_PATCH],
    [withRenames, [...COMBINED_PATCH, '-M']]
  ] as const) {
    await differ.compare(group, flags, ({ hash, taken }, files) =>
      onMerge(hash, taken, files)
    )
  }
}

/** Given the files that differ from each parent, tells which equal some parent. */
function sortFiles(listing: FilePatch[][]): {
  taken: Change[]
  combined: FilePatch[]
} {
  const taken: Change[] = []
  const combined: FilePatch[] = []
  const byPath = listing.map(
    (files) => new Map(files.map((file) => [file.path, file]))
  )
  for (const { path, blob } of listing[0] ?? []) {
    if (!blob) continue
    const parent = byPath.findIndex((files) => !files.has(path))
    if (parent < 0) {
      combined.push(...byPath.flatMap((files) => files.get(path) ?? []))
    } else {
      const origins = [{ parent, path, hunks: NO_HUNKS }]
      taken.push({ path, kind: 'written', origins, removal: null })
    }
  }
  return { taken, combined }
}
