import { fileNameOf, folderOf } from '../../../support/paths.js'
import { KUBERNETES_ADVICE, kubernetes } from '../kubernetes/index.js'
import { readManifests } from '../kubernetes/manifests.js'
import type { Reading } from '../wiring/reading.js'
import { readYaml } from '../yaml/documents.js'
import { isYaml, yamlLanguage } from '../yaml/language.js'
import { readChart, readValues } from './chart.js'
import {
  chartOf,
  isHelmTemplate,
  maskActions,
  readActions
} from './templates.js'

const VALUES = /^([\w.-]*[._-])?values([._-][\w.-]*)?\.ya?ml$/

export const helm = yamlLanguage('Helm', read, {
  recognises: (path, text) =>
    isHelmTemplate(path, text) ||
    fileNameOf(path) === 'Chart.yaml' ||
    (VALUES.test(fileNameOf(path)) && !kubernetes.recognises?.(path, text)),
  advice: [
    'Helm ignores a value that no template reads, so a renamed or misplaced key silently falls back to the default. Render changed templates in your head with the default values: a missing parent is a nil pointer, and `indent` and `{{-` decide the YAML.',
    ...KUBERNETES_ADVICE
  ]
})

async function read(path: string, text: string): Promise<Reading> {
  if (isHelmTemplate(path, text)) return readTemplate(path, text)
  const { reading, root } = await readYaml(
    'Helm',
    `helm:${folderOf(path)}`,
    text
  )
  if (!root.exists) return reading
  reading.wiring.installsMore = true
  if (fileNameOf(path) === 'Chart.yaml') readChart(reading, path, root)
  else readValues(reading, root)
  return reading
}

async function readTemplate(path: string, text: string): Promise<Reading> {
  const manifests = isYaml(path) ? text : ''
  const { reading, documents } = await readYaml(
    'Helm',
    `helm:${chartOf(path)}`,
    manifests,
    maskActions(manifests)
  )
  readManifests(reading, documents)
  readActions(reading, path, text)
  return reading
}
