import { z } from 'zod'
import { parseJson } from '../support/json.js'
import type { Git } from '../git/git.js'
import { findCommit } from '../git/refs.js'
import { UsageError } from '../support/errors.js'
import { splitLines } from '../support/text.js'

/** A change that brought in a bug, and the commit that mended it. Hashes are full. */
export interface Case {
  base: string
  head: string
  fix: string
  /** Why the two are taken for a pair. */
  evidence: string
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
    const [base, head, fix] = await Promise.all(
      [row.base ?? `${row.head}^`, row.head, row.fix].map((ref) =>
        findCommit(git, ref)
      )
    )
    if (base && head && fix)
      cases.push({
        base,
        head,
        fix,
        evidence: `listed in ${name}`,
        bug: row.bug
      })
    else foreign++
  }
  return { cases, foreign }
}
