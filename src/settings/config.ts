import {
  isMap,
  isNode,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document
} from 'yaml'
import { messageOf, UsageError } from '../support/errors.js'
import { decodeText, truncate } from '../support/text.js'
import {
  findSetting,
  isUnset,
  nearestSetting,
  readValue,
  type SettingDefinition
} from './definitions.js'
import type { Settings } from './settings.js'

export const MAX_CONFIG_BYTES = 256 * 1024
export const MAX_CONFIG_DEPTH = 32

export interface Config {
  path: string
  values: Partial<Settings>
  /** The line of each entry of `values.rules`. */
  ruleLines: number[]
}

export class ConfigError extends UsageError {
  constructor(path: string, line: number | null, problem: string) {
    super(`${path}${line === null ? '' : `, line ${line}`}: ${problem}`)
  }
}

const WHO_SETS_IT = 'Set it in the workflow or with a flag.'

const REFUSALS: Partial<Record<SettingDefinition['group'], string>> = {
  run: `is needed before this file is read. ${WHO_SETS_IT}`,
  gateway: `may not be set here: a file in the repository must not decide where code is sent. ${WHO_SETS_IT}`,
  prices: `may not be set here: a wrong price would lift max-cost. ${WHO_SETS_IT}`
}

/** Reads the config file under either YAML extension. Null if there is none. */
export async function loadConfig(
  read: (paths: string[]) => Promise<Map<string, Buffer>>,
  path: string
): Promise<Config | null> {
  const twin = path.replace(/\.ya?ml$/, (end) =>
    end === '.yml' ? '.yaml' : '.yml'
  )
  const files = await read([path, twin])
  const found = files.has(path) ? path : twin
  const bytes = files.get(found)
  return bytes ? parseConfig(found, bytes) : null
}

export function parseConfig(path: string, bytes: Buffer): Config {
  const lines = new LineCounter()
  const document = parseYaml(path, bytes, lines)
  const lineOf = (node: unknown): number =>
    lines.linePos((isNode(node) && node.range?.[0]) || 0).line
  const values: Record<string, unknown> = {}
  const config: Config = { path, values, ruleLines: [] }
  const { contents } = document
  if (!isMap(contents)) {
    if (isUnset(document.toJS())) return config
    throw new ConfigError(
      path,
      lineOf(contents),
      'Write one "name: value" a line.'
    )
  }
  for (const { key, value } of contents.items) {
    if (String(key) === '$schema') continue
    try {
      const setting = allowedSetting(String(key))
      if (setting.key in values) {
        throw new Error(`${setting.name} is set twice. Keep one.`)
      }
      const raw: unknown = isNode(value) ? value.toJS(document) : value
      if (isUnset(raw)) continue
      const result = readValue(setting, raw)
      if ('problem' in result) throw new Error(result.problem)
      values[setting.key] = result.value
      if (setting.key === 'rules') {
        const entries = isSeq(value) ? value.items : []
        config.ruleLines = (config.values.rules ?? []).map((_, index) =>
          lineOf(entries[index] ?? key)
        )
      }
    } catch (error) {
      throw new ConfigError(path, lineOf(key), messageOf(error))
    }
  }
  return config
}

function allowedSetting(spelling: string): SettingDefinition {
  const setting = findSetting(spelling)
  if (!setting) {
    const nearest = nearestSetting(spelling)
    const fix = nearest
      ? `Did you mean ${nearest}?`
      : 'docs/configuration.md lists them.'
    throw new Error(
      `${JSON.stringify(truncate(spelling, 60))} is not a setting. ${fix}`
    )
  }
  const refusal = REFUSALS[setting.group]
  if (refusal) throw new Error(`${setting.name} ${refusal}`)
  return setting
}

function parseYaml(path: string, bytes: Buffer, lines: LineCounter): Document {
  if (bytes.length > MAX_CONFIG_BYTES) {
    const problem = `The file is over ${MAX_CONFIG_BYTES / 1024} KiB. Move long rules into AGENTS.md or REVIEW.md.`
    throw new ConfigError(path, null, problem)
  }
  // Text copied from a web page has no-break spaces, which YAML takes for letters.
  const text = decodeText(bytes)
    ?.replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
  if (text === undefined) {
    throw new ConfigError(path, null, 'This is not text. Save it as UTF-8.')
  }
  if (nestingOf(text) > MAX_CONFIG_DEPTH) {
    const problem = `Values nest more than ${MAX_CONFIG_DEPTH} deep. No setting needs more than 4 levels.`
    throw new ConfigError(path, null, problem)
  }
  const document = parseDocument(text, {
    lineCounter: lines,
    prettyErrors: false
  })
  const [error] = document.errors
  if (error) {
    const problem = `${error.message}. Mend the YAML; a value that holds ": " or starts with * needs quotes.`
    throw new ConfigError(path, lines.linePos(error.pos[0]).line, problem)
  }
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return
      const problem = `YAML reads *${alias.source} as a reference. Put quotes around a pattern that starts with *.`
      throw new ConfigError(
        path,
        lines.linePos(alias.range?.[0] ?? 0).line,
        problem
      )
    }
  })
  return document
}

/** Measured before parsing, because the parser recurses. */
function nestingOf(text: string): number {
  let [depth, deepest] = [0, 0]
  for (const [token] of text.matchAll(/[[\]{}]|^ *(?:[-?] +)+/gm)) {
    if ('[{'.includes(token)) deepest = Math.max(deepest, ++depth)
    else if (']}'.includes(token)) depth = Math.max(0, depth - 1)
    else deepest = Math.max(deepest, token.trim().split(/ +/).length)
  }
  return deepest
}
