import { z } from 'zod'
import type { Codebase } from '../codebase/codebase.js'
import { diffOfCommit } from '../codebase/commit-diff.js'
import { quoted, renderDiff } from '../codebase/diff-text.js'
import type { CachedModel } from '../gateway/cached-model.js'
import { readCommits } from '../git/commits.js'
import type { Finding } from '../review/report.js'
import { readAsset } from '../support/assets.js'
import { paragraphs, section } from '../support/blocks.js'
import { isTestPath } from '../support/paths.js'
import { oneLine, truncate } from '../support/text.js'
import type { Case } from './case.js'

const LENGTHS = { message: 3000, diff: 24_000 }

const SHAPE = {
  name: 'catch',
  schema: z.object({ reason: z.string(), finding: z.int().nullable() })
}

/** The finding that is the bug, or null. This call alone sees the fix. */
export async function judgeCatch(
  model: CachedModel,
  codebase: Codebase,
  { fix, bug }: Case,
  findings: readonly Finding[]
): Promise<Finding | null> {
  const [[commit], files] = await Promise.all([
    readCommits(codebase.catalog.snapshot.git, [fix]),
    diffOfCommit(codebase, fix)
  ])
  const diffs = files
    .toSorted((a, b) => Number(isTestPath(a.path)) - Number(isTestPath(b.path)))
    .map((file) => renderDiff({ file, hunks: file.hunks }))
  const message = await codebase.redact(
    paragraphs(commit?.subject, commit?.body, bug)
  )
  const user = paragraphs(
    section('The fix', quoted(truncate(message, LENGTHS.message))),
    section(
      'Its diff',
      truncate(
        paragraphs(...diffs),
        Math.min(LENGTHS.diff, model.chat.promptTokens)
      )
    ),
    section(
      'The findings',
      paragraphs(
        ...findings.map(
          ({ path, startLine, title, body }, at) =>
            `## Finding ${at + 1}: ${oneLine(path)}:${startLine}\n${quoted(paragraphs(title, body))}`
        )
      )
    )
  )
  const accepted = z.object({
    finding: z.union([
      z.null(),
      z
        .union([z.number(), z.string().regex(/^\d+$/).transform(Number)])
        .pipe(z.int().min(0).max(findings.length))
    ])
  })
  const system = readAsset('src/backtest/prompts/judge-catch.md').trim()
  const { finding } = await model.ask({ system, user, shape: SHAPE }, accepted)
  return findings[(finding ?? 0) - 1] ?? null
}
