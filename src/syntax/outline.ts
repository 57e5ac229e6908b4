import { languageOf, programmingLanguageOf } from '../languages/list.js'
import type { Outline } from '../languages/outline.js'
import { outlineCode } from '../languages/toolkit/code-outline.js'
import { LineTable } from '../languages/toolkit/line-table.js'
import { countErrors, parse } from '../languages/toolkit/parser.js'
import { lineWindows } from '../languages/toolkit/windows.js'
import { isDocPath } from '../support/paths.js'
import { docSections } from './sections.js'

/** Raise it whenever the same file would get another outline: saved indexes then rebuild. */
export const CHUNKER_VERSION = 6

/** What a file is made of. One that does not parse still gets its chunks. */
export async function outline(path: string, text: string): Promise<Outline> {
  const table = new LineTable(text)
  const bare = { definitions: [], imports: [] }
  if (isDocPath(path)) {
    return { kind: 'doc', chunks: await docSections(path, table), ...bare }
  }
  const language = languageOf(path, text)
  const parsed = language?.outline
    ? await language.outline(path, text, table)
    : language?.grammar && (await outlineCode(language.grammar, text, table))
  if (parsed) return parsed
  const chunks = lineWindows(table, table.whole).map((range) => ({
    ...range,
    symbol: null
  }))
  return { kind: 'code', chunks, ...bare }
}

/** Null when the file's language has no grammar. */
export async function countSyntaxErrors(
  path: string,
  text: string
): Promise<number | null> {
  const language = programmingLanguageOf(path, text)
  return language && parse(language.grammar, text, countErrors)
}
