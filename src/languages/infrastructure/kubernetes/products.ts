import type { Declaration } from '../wiring/wiring.js'
import type { Value } from '../yaml/value.js'

/** What pods are selected by. Its keys are their labels, as `app=web`. */
export const POD_LABELS = 'Pods'

/** The origin of a Secret that is neither encrypted nor fetched, and so is often a placeholder. */
export const IN_THE_MANIFEST = 'the manifest'

type Product = Pick<Declaration, 'address' | 'keys' | 'origin'>

/** The object itself, then what its controller is known to make of it. */
export function productsOf(object: Value): Product[] {
  const kind = object.get('kind').text
  const name = object.get('metadata', 'name').text
  const spec = object.get('spec')
  const own = { address: `${kind}/${name}` }
  const secret = (named: string, origin: string, keys?: string[]): Product => ({
    address: `Secret/${named || name}`,
    origin,
    keys
  })
  switch (kind) {
    case 'Secret':
      return [
        secret(
          name,
          object.get('sops').exists ? 'SOPS' : IN_THE_MANIFEST,
          dataKeys(object)
        )
      ]
    case 'ConfigMap':
      return [{ ...own, keys: dataKeys(object) }]
    case 'Service':
      return [{ ...own, keys: portsOf(spec) }]
    case 'ExternalSecret': {
      const store = spec.get('secretStoreRef', 'name').text
      const origin = store ? `External Secrets (${store})` : 'External Secrets'
      const target = spec.get('target', 'name').text
      return [own, secret(target, origin, externalKeys(spec))]
    }
    case 'SealedSecret': {
      const keys = [spec.get('encryptedData'), spec.get('template', 'data')]
      const target = spec.get('template', 'metadata', 'name').text
      return [
        own,
        secret(
          target,
          'Sealed Secrets',
          keys.flatMap((each) => each.keys)
        )
      ]
    }
    case 'Certificate':
      return [own, secret(spec.get('secretName').text, 'cert-manager')]
    case 'Issuer':
    case 'ClusterIssuer': {
      const key = spec.get('acme', 'privateKeySecretRef', 'name').text
      return key ? [own, secret(key, 'cert-manager')] : [own]
    }
    case 'OnePasswordItem':
      return [own, secret(name, '1Password')]
    case 'VaultStaticSecret':
    case 'VaultDynamicSecret':
      return [own, secret(spec.get('destination', 'name').text, 'Vault')]
  }
  const pod = kind === 'Pod' ? object : spec.get('template')
  if (!pod.get('spec', 'containers').exists) return [own]
  return [
    own,
    { address: POD_LABELS, keys: labelsIn(pod.get('metadata', 'labels')) }
  ]
}

export function labelsIn({ fields }: Value): string[] {
  return [...fields].map(([key, { text }]) => `${key}=${text}`)
}

/** One with no data is there for a controller to fill. */
function dataKeys(object: Value): string[] | undefined {
  const keys = ['data', 'stringData', 'binaryData'].flatMap(
    (field) => object.get(field).keys
  )
  return keys.length > 0 ? keys : undefined
}

function portsOf(spec: Value): string[] | undefined {
  const ports = spec
    .get('ports')
    .items.flatMap((port) => [port.get('port').text, port.get('name').text])
  return ports.length > 0 ? ports.filter(Boolean) : undefined
}

/** A template's keys replace the fetched ones, unless it says to merge. */
function externalKeys(spec: Value): string[] | undefined {
  const template = spec.get('target', 'template')
  const isShared = spec.get('target', 'creationPolicy').text === 'Merge'
  if (isShared || template.get('templateFrom').exists) return undefined
  const { keys } = template.get('data')
  if (keys.length > 0 && template.get('mergePolicy').text !== 'Merge')
    return keys
  if (spec.get('dataFrom').exists) return undefined
  const fetched = spec
    .get('data')
    .items.map((item) => item.get('secretKey').text)
  return [...keys, ...fetched]
}
