import type { Node } from 'web-tree-sitter'
import { childrenOfType, field, textOf, unquote } from '../../toolkit/nodes.js'
import type { Declaration } from '../wiring/wiring.js'
import { valueOf, type Block } from './body.js'
import { literalOf } from './expressions.js'

/** The Kubernetes object that a resource makes, if its name is written out. Manifests may use it. */
export function objectMadeBy(block: Block): Declaration[] {
  const [, type] =
    /^kubernetes_(\w+?)(_v\d\w*)?$/.exec(block.labels[0] ?? '') ?? []
  if (block.type !== 'resource' || !type) return []
  const manifest = valueOf(block, 'manifest')
  const metadata = block.blocks.find((inner) => inner.type === 'metadata')
  const stated = (key: string): string =>
    literalOf(
      metadata
        ? valueOf(metadata, key)
        : entryOf(entryOf(manifest, 'metadata'), key)
    )
  const kind = manifest
    ? literalOf(entryOf(manifest, 'kind'))
    : type.replace(/(?:^|_)(\w)/g, (_, first: string) => first.toUpperCase())
  if (!kind || !stated('name')) return []
  return [
    {
      address: `${kind}/${stated('name')}`,
      scope: `kubernetes:${stated('namespace')}`,
      startLine: block.startLine,
      endLine: block.endLine
    }
  ]
}

/** The value of a key, in an expression that is an object. */
function entryOf(expression: Node | undefined, key: string): Node | undefined {
  const object = expression?.firstNamedChild?.firstNamedChild ?? null
  const entry = childrenOfType(object, 'object_elem').find(
    (one) => unquote(textOf(one, 'key')) === key
  )
  return field(entry, 'val') ?? undefined
}
