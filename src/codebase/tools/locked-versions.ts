import { uniqueBy } from '../../support/collections.js'
import { oneLine, splitLines, truncate } from '../../support/text.js'
import { paged, type View } from './view.js'

// Lock files come in many formats but two layouts: the version follows the name on
// its line, or it is a field of the entry that the name opens.

const VERSION_FIELD = /^\s*"?(version|resolved)"?\s*[:= ]\s*"?[=v]*\d/
const VERSION_BESIDE = /^["']?(@|:| \(| v|": \{:\w+, :\w+, ")\d[\w.+-]*/
const LINES_AN_ENTRY = 200
const LOCKED_CHARACTERS = 2000
const ENTRY_CHARACTERS = 120

interface Entry {
  line: number
  text: string
}

/** The entries of the repository's lock files that pin a package. */
export async function lockedVersions(
  { codebase }: View,
  { name }: { name: string }
): Promise<string> {
  const { skipped, snapshot } = codebase.catalog
  const locks = await snapshot.readTexts(
    [...skipped].filter(([, { kind }]) => kind === 'lock').map(([path]) => path)
  )
  if (locks.size === 0) return 'This repository has no lock file.'
  const rows: string[] = []
  for (const [path, text] of locks) {
    for (const entry of entriesOf(name, splitLines(text))) {
      const redacted = await codebase.redact(entry.text)
      if (endOfName(name, redacted) < 0) continue
      const shown = truncate(redacted, ENTRY_CHARACTERS)
      rows.push(oneLine(`${path}:${entry.line}: ${shown}`))
    }
  }
  return paged(rows, 1, LOCKED_CHARACTERS)
}

function entriesOf(name: string, lines: readonly string[]): Entry[] {
  const entries = lines.flatMap((line, at) => {
    const end = endOfName(name, line)
    if (end < 0) return []
    const beside = VERSION_BESIDE.exec(line.slice(end))?.[0]
    const field = versionFieldOf(lines, at)
    if (!field && !beside) return []
    const text = field
      ? `${line.trim()} ${field.trim()}`
      : line.slice(0, end).trim() + (beside ?? '')
    return [{ line: at + 1, text }]
  })
  return uniqueBy(entries, ({ text }) => text)
}

/** Where a line stops naming the package, or -1. Registries differ on case, `_` and `.`. */
function endOfName(name: string, line: string): number {
  const plain = (text: string): string =>
    text.toLowerCase().replace(/[_.]/g, '-')
  const [wanted, text] = [plain(name), plain(line)]
  const start = text.lastIndexOf(wanted)
  const end = start + wanted.length
  const isWhole =
    start >= 0 &&
    !/([\w.@-]|@[\w.-]+\/)$/.test(text.slice(0, start)) &&
    !/[\w./-]/.test(text.charAt(end))
  return isWhole ? end : -1
}

function versionFieldOf(lines: readonly string[], at: number): string | null {
  const opening = lines[at] ?? ''
  const depthOf = (line: string): number => line.search(/\S/)
  const isField = /^\s*"?(name|identity)"?\s*[:=]/.test(opening)
  const depth = depthOf(opening) + (isField ? 0 : 1)
  for (const line of lines.slice(at + 1, at + LINES_AN_ENTRY)) {
    if (depthOf(line) < depth) break
    if (VERSION_FIELD.test(line)) return line
  }
  return null
}
