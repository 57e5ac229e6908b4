import { closest, distance } from 'fastest-levenshtein'
import type { z } from 'zod'
import { truncate } from '../support/text.js'
import { canonicalName } from './names.js'
import { GROUPS, type Settings } from './settings.js'

export interface SettingDefinition {
  key: keyof Settings
  /** The name of the input, the flag and the config key. */
  name: string
  group: keyof typeof GROUPS
  description: string
  defaultValue: unknown
  isFlag: boolean
  /** Its value must never be shown. */
  isSecret: boolean
  schema: z.ZodType
}

const SECRETS: readonly string[] = [
  'githubToken',
  'apiKey',
  'embeddingApiKey',
  'requestHeaders'
] satisfies (keyof Settings)[]

export const SETTING_DEFINITIONS: readonly SettingDefinition[] = Object.entries(
  GROUPS
).flatMap(([group, schemas]) =>
  Object.entries<z.ZodType>(schemas).map(([key, schema]) => {
    const defaultValue = schema.parse(undefined)
    return {
      key: key as keyof Settings,
      name: canonicalName(key),
      group: group as keyof typeof GROUPS,
      description: schema.description ?? '',
      defaultValue,
      isFlag: typeof defaultValue === 'boolean',
      isSecret: SECRETS.includes(key),
      schema
    }
  })
)

const letters = (name: string): string => canonicalName(name).replace(/-/g, '')

/** Finds a setting whatever the case and separators of its name. */
export function findSetting(spelling: string): SettingDefinition | undefined {
  const wanted = letters(spelling)
  return SETTING_DEFINITIONS.find(({ name }) => letters(name) === wanted)
}

export function nearestSetting(spelling: string): string | null {
  const wanted = canonicalName(spelling)
  const names = SETTING_DEFINITIONS.map(({ name }) => name)
  const nearest = closest(wanted, names)
  if (distance(wanted, nearest) <= nearest.length / 3) return nearest
  return (
    names.find((name) => name.startsWith(wanted) || wanted.startsWith(name)) ??
    null
  )
}

export function isUnset(raw: unknown): boolean {
  return (
    raw === undefined ||
    raw === null ||
    (typeof raw === 'string' && !raw.trim())
  )
}

/** The value of a setting, or one line that says what is wrong and what to use, with the entry of a list that is at fault. */
export function readValue(
  { name, schema, isSecret }: SettingDefinition,
  raw: unknown
): { value: unknown } | { problem: string; entry: number | null } {
  const result = schema.safeParse(raw)
  if (result.success) return { value: result.data }
  const { message = 'another value', path = [] } = result.error.issues[0] ?? {}
  const [step] = path
  const entry = Array.isArray(raw) && typeof step === 'number' ? step : null
  const shown = (value: unknown): string =>
    isSecret ? 'not valid' : truncate(JSON.stringify(value), 120)
  const fault =
    entry === null
      ? `is ${shown(raw)}`
      : `has ${shown((raw as unknown[])[entry])}`
  return { problem: `${name} ${fault}. Use ${message}.`, entry }
}
