import { redact, REDACTED } from '../secrets/secrets.js'
import type { Settings } from '../settings/settings.js'

export type Redactor = (text: string) => Promise<string>

/** Local servers take stand-ins such as `ollama`, which code may well mention. */
const MIN_KEY_LENGTH = 8
const SECRET_NAME = /auth|key|token|secret|pass|cookie|credential|sig|code/i

/** Hides the run's own keys, whatever their shape, and all that `redact` knows. */
export function createRedactor(settings: Settings): Redactor {
  const queries = [settings.baseUrl, settings.embeddingBaseUrl].flatMap(
    (url) => (url === undefined ? [] : [...new URL(url).searchParams])
  )
  const named = [...Object.entries(settings.requestHeaders), ...queries]
    .filter(([name]) => SECRET_NAME.test(name))
    .map(([, value]) => value.replace(/^(Bearer|Basic) +/i, ''))
  const keys = [settings.apiKey, settings.embeddingApiKey, settings.githubToken]
    .concat(named)
    .filter((key): key is string => (key?.length ?? 0) >= MIN_KEY_LENGTH)
    .sort((a, b) => b.length - a.length)

  return (text) =>
    redact(keys.reduce((rest, key) => rest.replaceAll(key, REDACTED), text))
}
