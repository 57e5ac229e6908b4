import { fileNameOf, folderOf } from '../../../support/paths.js'
import { define, usePath, type Reading } from '../wiring/reading.js'
import type { Application } from '../wiring/wiring.js'
import type { Value } from '../yaml/value.js'

export const KUSTOMIZATION_FILES = [
  'kustomization.yaml',
  'kustomization.yml',
  'Kustomization'
]

/** `github.com/org/repo//path`, which kustomize fetches. */
const REMOTE =
  /:\/\/|^[\w-]+(\.[\w-]+)*\.(com|org|io|net|dev)\/|\?(ref|version)=/

export function isKustomization(path: string): boolean {
  return KUSTOMIZATION_FILES.includes(fileNameOf(path))
}

export function readKustomization(
  reading: Reading,
  path: string,
  root: Value
): void {
  const folder = folderOf(path)
  const namespace = root.get('namespace').text || undefined
  const use = (values: Value[], as?: Application['as']): void => {
    // A list may hold whole documents in place of paths.
    for (const value of values.filter(({ text }) => !/\s/.test(text))) {
      if (REMOTE.test(value.text)) {
        reading.wiring.installsMore = true
        continue
      }
      usePath(reading, value, [folder], 'required', {
        entries: KUSTOMIZATION_FILES,
        ...(as && { applies: { as, namespace } })
      })
    }
  }
  const listed = (...keys: string[]): Value[] =>
    keys.flatMap((key) => root.get(key).items)
  const paths = (...keys: string[]): Value[] =>
    listed(...keys).map((item) => item.orField('path'))

  reading.wiring.format = 'Kustomize'
  define(reading, root, `kustomization ${fileNameOf(folder)}`.trim())
  use(paths('resources', 'bases', 'components'), 'resources')
  use(paths('patches', 'patchesStrategicMerge'), 'patch')
  use(paths('patchesJson6902', 'replacements', 'crds', 'configurations'))
  use(paths('generators', 'transformers', 'validators'))
  use([root.get('openapi', 'path')])
  if (listed('helmCharts', 'generators').length > 0)
    reading.wiring.installsMore = true
  for (const chart of listed('helmCharts')) {
    use([chart.get('valuesFile'), ...chart.get('additionalValuesFiles').items])
    const name = chart.get('name').text
    if (name) reading.wiring.packages.push({ platform: 'Helm', name })
  }
  for (const patch of listed('patches', 'patchesJson6902'))
    readPatchTarget(reading, patch.get('target'))
  for (const generator of listed('configMapGenerator'))
    readGenerator(reading, folder, 'ConfigMap', generator, namespace)
  for (const generator of listed('secretGenerator'))
    readGenerator(reading, folder, 'Secret', generator, namespace)
}

/** A patch whose target is gone does nothing, and kustomize does not say so. */
function readPatchTarget({ wiring }: Reading, target: Value): void {
  const [kind, name] = [target.get('kind'), target.get('name')]
  if (!kind.text || !/^[\w-]+$/.test(name.text)) return
  wiring.references.push({
    address: `${kind.text}/${name.text}`,
    scope: 'kubernetes:',
    line: name.line,
    need: 'expected'
  })
}

function readGenerator(
  reading: Reading,
  folder: string,
  kind: string,
  generator: Value,
  namespace = generator.get('namespace').text
): void {
  const files = generator.get('files').items
  const envFiles = [
    ...generator.get('envs').items,
    ...generator.get('env').list
  ]
  for (const { text, line } of [...files, ...envFiles]) {
    const file = { text: text.replace(/^[^=]*=/, ''), line }
    usePath(reading, file, [folder], 'required')
  }
  const keys = [...files, ...generator.get('literals').items].map(({ text }) =>
    text.includes('=') ? text.slice(0, text.indexOf('=')) : fileNameOf(text)
  )
  reading.wiring.declarations.push({
    address: `${kind}/${generator.get('name').text}`,
    scope: `kubernetes:${namespace}`,
    startLine: generator.startLine,
    endLine: generator.endLine,
    ...(envFiles.length === 0 &&
      generator.get('behavior').text !== 'merge' && { keys }),
    ...(kind === 'Secret' && { origin: 'a kustomize generator' })
  })
}
