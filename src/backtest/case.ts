import { z } from 'zod'
import { parseJson } from '../support/json.js'
import type { Git } from '../git/git.js'
import { findCommit } from '../git/refs.js'
import { uniqueBy } from '../support/collections.js'
import { UsageError } from '../support/errors.js'
import { splitLines } from '../support/text.js'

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

/** Reads one JSON object a line. A file may hold other repositories' cases, which are counted and left out. */
export async function readCases(
  git: Git,
  name: string,
  text: string
): Promise<{ cases: Case[]; foreign: number }> {
  const cases: Case[] = []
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
    const refuse = (problem: string): UsageError =>
      new UsageError(
        `${name}:${index + 1} is no case: ${problem}. Correct it, or leave it out.`
      )
    // A base branch has moved on since, and a replay must see nothing later.
    const tip = await findCommit(git, row.base ?? `${head}^`)
    const base = tip && (await git.attempt(['merge-base', tip, head]))
    if (!base) throw refuse('its head grew from no base in this repository')
    if (base === head) throw refuse('its base already holds its head')
    if ((await git.attempt(['merge-base', fix, head])) === fix)
      throw refuse('its head already holds its fix')
    cases.push({ base, head, fix, evidence: `listed in ${name}`, bug: row.bug })
  }
  return {
    cases: uniqueBy(cases, ({ base, head, fix }) => base + head + fix),
    foreign
  }
}
