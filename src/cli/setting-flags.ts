import { Option } from 'commander'
import {
  SETTING_DEFINITIONS,
  type SettingDefinition
} from '../settings/definitions.js'

/** Accepted, so that a workflow's inputs paste as flags, but they need GitHub. */
export const ACTION_ONLY = SETTING_DEFINITIONS.filter(({ key }) =>
  ['mode', 'githubToken', 'prNumber', 'checkName'].includes(key)
)

const HEADINGS: Record<SettingDefinition['group'], string> = {
  run: 'Options:',
  gateway: 'Gateway:',
  spend: 'Spending:',
  prices: 'Spending:',
  policy: 'Policy (also in the config file):'
}

export function settingFlags(): Option[] {
  return SETTING_DEFINITIONS.flatMap((setting) =>
    flagsFor(setting).map((flag) =>
      flag
        .helpGroup(HEADINGS[setting.group])
        .hideHelp(flag.hidden || ACTION_ONLY.includes(setting))
    )
  )
}

// No flag has a default of its own: it would mask the config file.
function flagsFor(setting: SettingDefinition): Option[] {
  const { key, name, defaultValue } = setting
  const shown = ['string', 'number', 'boolean'].includes(typeof defaultValue)
  const help =
    setting.description.replaceAll('`', '') +
    (shown ? ` (default: ${String(defaultValue)})` : '')
  if (setting.isFlag) {
    return [
      new Option(`--${name}`, help),
      new Option(`--no-${name}`).hideHelp()
    ]
  }
  if (key === 'workingDirectory')
    return [new Option(`-C, --${name} <dir>`, help)]
  const flag = new Option(`--${name} <value>`, help)
  const isRepeatable = Array.isArray(defaultValue) || key === 'requestHeaders'
  return [isRepeatable ? flag.argParser(addLine) : flag]
}

function addLine(line: string, earlier: string | undefined): string {
  return earlier === undefined ? line : `${earlier}\n${line}`
}
