import { settingsSchema, type Settings } from '../src/settings/settings.js'

/** The defaults, with the given settings laid over them. */
export function settingsWith(overrides: Partial<Settings> = {}): Settings {
  return { ...settingsSchema.parse({}), ...overrides }
}
