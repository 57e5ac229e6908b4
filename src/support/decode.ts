import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { nameSome } from './text.js'

/** Git looks this far for a NUL before it calls a file text. */
const BINARY_PROBE_LENGTH = 8000
const MOST_NAMED = 5

/** What stands in the text for bytes that could not be read. */
export const UNREAD_CHARACTER = '\uFFFD'

/** UTF-8, or what a byte order mark says. Binary gives null. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = legacyHookDecode(bytes)
  return text.slice(0, BINARY_PROBE_LENGTH).includes('\0') ? null : text
}

/** One warning if some of the lines could not be read; else none. */
export function garbledWarnings(
  path: string,
  lines: readonly string[]
): string[] {
  const at = lines.findIndex((line) => line.includes(UNREAD_CHARACTER))
  return at < 0 ? [] : [garbledFilesWarning([`${path}, line ${at + 1}`])]
}

export function garbledFilesWarning(places: readonly string[]): string {
  return `${nameSome(places, MOST_NAMED)}: Some characters are not UTF-8, and could not be read. Save the text as UTF-8.`
}

export function nulWarning(path: string): string {
  return `${path} has a NUL byte, so it was not read. Remove it, or save the file as UTF-8.`
}
