import type { Commit } from './records.js'

/**
 * A commit and its ancestors, each after its parents, mapped to the merge that
 * brought it in (null on the main line). The order depends on the graph alone.
 */
export function ancestryOf(
  tip: Commit | undefined
): Map<Commit, Commit | null> {
  const mergedBy = new Map<Commit, Commit | null>()
  const stack: { commit: Commit; merge: Commit | null; next: number }[] = []
  if (tip) stack.push({ commit: tip, merge: null, next: 0 })
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const { commit, merge } = top
    const index = top.next++
    const parent = commit.parents[index]
    if (index === commit.parents.length) {
      mergedBy.set(commit, merge)
      stack.pop()
    } else if (parent && !mergedBy.has(parent)) {
      stack.push({ commit: parent, merge: index > 0 ? commit : merge, next: 0 })
    }
  }
  return mergedBy
}
