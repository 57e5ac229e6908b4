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

/** The value of a setting, or one line that says what is wrong and what to use. */
export function readValue(
  { name, schema, isSecret }: SettingDefinition,
  raw: unknown
): { value: unknown } | { problem: string } {
  const result = schema.safeParse(raw)
  if (result.success) return { value: result.data }
  const shown = isSecret ? 'not valid' : truncate(JSON.stringify(raw), 120)
  const hint = result.error.issues[0]?.message ?? 'another value'
  return { problem: `${name} is ${shown}. Use ${hint}.` }
}
