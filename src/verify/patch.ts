import { isUtf8 } from 'node:buffer'
import type { Snapshot } from '../git/snapshot.js'
import { REDACTED } from '../secrets/secrets.js'
import { groupBy, runsOf } from '../support/collections.js'
import type { Contradiction } from './claims.js'

const CONTEXT_LINES = 3

/** The corrections as a patch for `git apply`, and the docs that no patch could be made for. */
export async function patchOf(
  snapshot: Snapshot,
  contradictions: readonly Contradiction[]
): Promise<{ patch: string; unpatched: string[] }> {
  const byDoc = groupBy(
    contradictions.filter(
      ({ correction }) =>
        correction && !correction.lines.join().includes(REDACTED)
    ),
    ({ doc }) => doc.path
  )
  const files = await snapshot.readBytes([...byDoc.keys()])
  const unpatched = [...files]
    .filter(([, bytes]) => !isUtf8(bytes))
    .map(([path]) => path)
  const diffs = [...byDoc]
    .filter(([path]) => !unpatched.includes(path))
    .map(([path, own]) => diffOf(path, String(files.get(path)), own))
  return { patch: diffs.join(''), unpatched }
}

/** Each line keeps its own ending, so that the patch fits the file's very bytes. */
function diffOf(
  path: string,
  text: string,
  contradictions: Contradiction[]
): string {
  const lines = text.split(/(?<=\n)/)
  const rows = lines.map((line) => [` ${line}`])
  let reached = 0
  for (const { doc, correction } of contradictions.toSorted(
    (a, b) => a.doc.line - b.doc.line
  )) {
    if (!correction || doc.line <= reached) continue
    reached = correction.endLine
    const endingAt = (line: number): string =>
      /\r?\n$/.exec(lines[line - 1] ?? '')?.[0] ?? ''
    const mark = doc.line === 1 && text.startsWith('\uFEFF') ? '\uFEFF' : ''
    const mended =
      mark + correction.lines.join(endingAt(1) || '\n') + endingAt(reached)
    for (let line = doc.line; line <= reached; line++)
      rows[line - 1] = [`-${lines[line - 1] ?? ''}`]
    if (correction.lines.length > 0)
      rows[reached - 1]?.push(
        ...mended.split(/(?<=\n)/).map((line) => `+${line}`)
      )
  }
  const isNearEdit = (at: number): boolean =>
    rows
      .slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1)
      .some(([row]) => row?.startsWith('-'))
  let shift = 0
  const hunks = runsOf([...rows.keys()], isNearEdit).map((run) => {
    const own = run.flatMap((at) => rows[at] ?? [])
    const [start, length] = [
      (run[0] ?? 0) + 1,
      own.filter((row) => !row.startsWith('-')).length
    ]
    const header = `@@ -${start},${run.length} +${start + shift},${length} @@\n`
    shift += length - run.length
    return (
      header +
      own
        .map((row) =>
          row.endsWith('\n') ? row : `${row}\n\\ No newline at end of file\n`
        )
        .join('')
    )
  })
  const name = (side: string): string =>
    /["\\\t\n]/.test(path)
      ? JSON.stringify(`${side}/${path}`)
      : `${side}/${path}\t`
  return `--- ${name('a')}\n+++ ${name('b')}\n${hunks.join('')}`
}
