import { z } from 'zod'
import { parseJson } from '../support/json.js'
import type { Git } from '../git/git.js'
import { findCommit } from '../git/refs.js'
import { uniqueBy } from '../support/collections.js'
import { UsageError } from '../support/errors.js'
import { plural, splitLines } from '../support/text.js'

/** A change that brought in a bug, and the commit that mended it. Hashes are full. */
export interface Case {
  base: string
  head: string
  fix: string
  /** Why the two are taken for a pair. */
  evidence: string
  /** Of a merged pull request, whose commits do not have it. */
  title?: string
  /** What the bug was, if someone has said. */
  bug?: string
}

const rowSchema = z.object({
  base: z.string().optional(),
  head: z.string(),
  fix: z.string(),
  bug: z.string().optional()
})

/** Reads one JSON object a line. Rows that make no case here are left out, and each warning says why. */
export async function readCases(
  git: Git,
  name: string,
  text: string
): Promise<{ cases: Case[]; warnings: string[] }> {
  const cases: Case[] = []
  const warnings: string[] = []
  let foreign = 0
  for (const [index, line] of splitLines(text).entries()) {
    if (line.trim() === '') continue
    const row = rowSchema.safeParse(parseJson(line)).data
    if (!row)
      throw new UsageError(
        `${name}:${index + 1} is no case. Write one JSON object a line, with "head" and "fix", and if you like "base" and "bug".`
      )
    const [head, fix] = await Promise.all(
      [row.head, row.fix].map((ref) => findCommit(git, ref))
    )
    if (!head || !fix) {
      foreign++
      continue
    }
    const found = await caseOf(git, head, fix, row.base)
    if (typeof found === 'string')
      warnings.push(`Left out ${name}:${index + 1}, as ${found}.`)
    else cases.push({ ...found, evidence: `listed in ${name}`, bug: row.bug })
  }
  if (foreign > 0)
    warnings.push(
      `Left out ${plural(foreign, 'case')} whose commits are not in this repository.`
    )
  return {
    cases: uniqueBy(cases, ({ base, head, fix }) => base + head + fix),
    warnings
  }
}

/** Or else why these commits make none. */
async function caseOf(
  git: Git,
  head: string,
  fix: string,
  baseBranch = `${head}^`
): Promise<Pick<Case, 'base' | 'head' | 'fix'> | string> {
  // A base branch has moved on since, and a replay must see nothing later.
  const tip = await findCommit(git, baseBranch)
  const base = tip && (await git.attempt(['merge-base', tip, head]))
  if (!base) return 'its head grew from no base in this repository'
  if (base === head) return 'its base already holds its head'
  if ((await git.attempt(['merge-base', fix, head])) === fix)
    return 'its head already holds its fix'
  return { base, head, fix }
}
