import type { CommitShape } from '../history/timeline.js'
import { languageOf } from '../languages/list.js'
import { sumBy } from '../support/collections.js'
import { isProduct } from '../support/paths.js'
import { GENERATED_FILE, LOCK_FILE } from '../syntax/file-kinds.js'

/** A larger fix is mostly other work. A larger culprit is a sweep, which nobody reviews line by line. */
export const LARGEST = {
  fix: { files: 8, lines: 150 },
  culprit: { files: 60, lines: 4000 }
}

/** Code or configuration that people write, and that a bug can be in. */
export function isWrittenProduct(path: string): boolean {
  const isWritten = !LOCK_FILE.test(path) && !GENERATED_FILE.test(path)
  return isWritten && isProduct(path) && languageOf(path) !== null
}

/** Whether a commit changes the product, and no more of it than this. */
export function isWithin(
  commit: CommitShape | null,
  largest: { files: number; lines: number }
): boolean {
  const files =
    commit?.files?.filter(({ path }) => isWrittenProduct(path)) ?? []
  return (
    files.length > 0 &&
    files.length <= largest.files &&
    sumBy(files, ({ lines }) => lines) <= largest.lines
  )
}
