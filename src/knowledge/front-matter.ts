import { parse } from 'yaml'
import { canonicalName } from '../settings/names.js'

export interface FrontMatter {
  /** By kebab-case name. A single value is a list of one. */
  fields: ReadonlyMap<string, string[]>
  lineCount: number
}

/**
 * Reads the fields one at a time, because Cursor writes `globs: *.ts`, which
 * is not YAML, and one such line must not cost the others.
 */
export function readFrontMatter(lines: readonly string[]): FrontMatter {
  const fields = new Map<string, string[]>()
  const isFence = (line: string): boolean => line.trimEnd() === '---'
  const end = lines.findIndex((line, index) => index > 0 && isFence(line))
  if (!isFence(lines[0] ?? '') || end < 0) return { fields, lineCount: 0 }

  const block = lines.slice(1, end).join('\n')
  for (const entry of block.split(/\n(?=\w)/)) {
    const [, name, value = ''] = /^([\w-]+):(.*)$/s.exec(entry.trim()) ?? []
    if (name) fields.set(canonicalName(name), readValues(value))
  }
  return { fields, lineCount: fields.size > 0 ? end + 1 : 0 }
}

function readValues(source: string): string[] {
  return [parseOrSplit(source)]
    .flat()
    .filter((value): value is string => typeof value === 'string')
    .filter((value) => value !== '')
}

function parseOrSplit(source: string): unknown {
  try {
    return parse(source, { schema: 'failsafe', logLevel: 'error' })
  } catch {
    return source.split('\n').map((line) =>
      line
        .trim()
        .replace(/^- +|["']/g, '')
        .replace(/^\[(.*)\]$/, '$1')
    )
  }
}
