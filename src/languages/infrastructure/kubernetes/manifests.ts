import { define, type Reading } from '../wiring/reading.js'
import type { Value } from '../yaml/value.js'
import { readArgo } from './argo.js'
import { readFlux, repositoryReadBy } from './flux.js'
import { labelsIn, POD_LABELS, productsOf } from './products.js'
import { readObjectUses } from './uses.js'

export function readManifests(reading: Reading, documents: Value[]): void {
  for (const document of documents) {
    const isList = document.get('kind').text.endsWith('List')
    for (const object of isList ? document.get('items').items : [document])
      readObject(reading, object)
  }
}

function readObject(reading: Reading, object: Value): void {
  const { wiring } = reading
  const group = object.get('apiVersion').text
  const kind = object.get('kind').text
  const name = object.get('metadata', 'name').text
  if (!group || !kind) return
  define(reading, object, name ? `${kind}/${name}` : kind)
  if (!name) return

  const scope = `kubernetes:${object.get('metadata', 'namespace').text}`
  const { startLine, endLine } = object
  const repository = repositoryReadBy(object)
  for (const product of productsOf(object))
    wiring.declarations.push({
      ...product,
      scope,
      startLine,
      endLine,
      repository
    })

  const spec = object.get('spec')
  const release =
    kind === 'HelmRelease' ? spec.get('releaseName').text || name : undefined
  const isArgoApp =
    group.startsWith('argoproj.io/') && /^Application(Set)?$/.test(kind)
  if (isArgoApp || /^Helm(Release|Chart)$/.test(kind))
    wiring.installsMore = true
  // A chart's values name objects in the namespace that it is installed to.
  const installedTo =
    (isArgoApp && spec.get('destination', 'namespace').text) ||
    (release && spec.get('targetNamespace').text)
  const before = wiring.references.length
  readObjectUses(wiring, object, scope, release)
  if (installedTo) {
    const values = isArgoApp ? spec : spec.get('values')
    for (const reference of wiring.references.slice(before))
      if (
        values.startLine <= reference.line &&
        reference.line <= values.endLine
      )
        reference.namespace ??= installedTo
  }

  if (isArgoApp) readArgo(reading, object, scope)
  if (group.includes('.toolkit.fluxcd.io/')) readFlux(reading, object, scope)
  const selector = spec.get('selector')
  if (kind === 'Service' && selector.fields.size > 0) {
    wiring.references.push({
      address: POD_LABELS,
      keys: labelsIn(selector),
      scope,
      line: selector.line,
      need: 'expected'
    })
  }
}
