import { isUtf8 } from 'node:buffer'
import type { Snapshot } from '../git/snapshot.js'
import { REDACTED } from '../secrets/secrets.js'
import { groupBy, runsOf } from '../support/collections.js'
import type { Contradiction, Correction } from './claims.js'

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
  const inOrder = contradictions.toSorted((a, b) => a.doc.line - b.doc.line)
  for (const [start, same] of groupBy(inOrder, ({ doc }) => doc.line)) {
    const correction = together(
      lines[start - 1]?.replace(/^\uFEFF|\r?\n$/g, '') ?? '',
      start,
      same.flatMap((one) => one.correction ?? [])
    )
    if (!correction || start <= reached) continue
    reached = correction.endLine
    const endingAt = (line: number): string =>
      /\r?\n$/.exec(lines[line - 1] ?? '')?.[0] ?? ''
    const mark = start === 1 && text.startsWith('\uFEFF') ? '\uFEFF' : ''
    const mended =
      mark + correction.lines.join(endingAt(1) || '\n') + endingAt(reached)
    for (let line = start; line <= reached; line++)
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

/** The corrections that start on one line, as one. Where they overlap or span lines, the first stands alone. */
function together(
  text: string,
  line: number,
  corrections: Correction[]
): Correction | undefined {
  const edits = corrections
    .filter(({ endLine, lines }) => endLine === line && lines.length === 1)
    .map(({ lines: [mended = ''] }) => editBetween(text, mended))
    .sort((a, b) => a.start - b.start)
  const areApart = edits.every(
    ({ start }, at) => start > (edits[at - 1]?.end ?? -1)
  )
  if (edits.length < corrections.length || edits.length < 2 || !areApart)
    return corrections[0]
  const mended = edits.reduceRight(
    (whole, { start, end, put }) =>
      whole.slice(0, start) + put + whole.slice(end),
    text
  )
  return { endLine: line, lines: [mended] }
}

function editBetween(
  before: string,
  after: string
): { start: number; end: number; put: string } {
  const shorter = Math.min(before.length, after.length)
  let [start, tail] = [0, 0]
  while (start < shorter && before[start] === after[start]) start++
  while (start + tail < shorter && before.at(-tail - 1) === after.at(-tail - 1))
    tail++
  const put = after.slice(start, after.length - tail)
  return { start, end: before.length - tail, put }
}
