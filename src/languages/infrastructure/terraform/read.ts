import type { Node } from 'web-tree-sitter'
import type { LineRange } from '../../../support/line-range.js'
import { extensionOf, fileNameOf, folderOf } from '../../../support/paths.js'
import { joinPath } from '../../toolkit/file-set.js'
import { define, usePath, type Reading } from '../wiring/reading.js'
import { emptyWiring, type Declaration } from '../wiring/wiring.js'
import { bodyOf, valueOf, type Block, type Body } from './body.js'
import { lineOf, literalOf } from './expressions.js'
import { objectMadeBy } from './objects.js'
import { readUses } from './uses.js'

export const MODULE_FILES = ['.tf', '.tofu', '.tf.json', '.tofu.json']

const LOCAL_SOURCE = /^\.\.?(\/|$)/

/** Arguments of a module call that are no inputs of the module. */
const META_ARGUMENT = /^(source|version|count|for_each|providers|depends_on)$/

const SECRET_RESOURCE =
  /(^|_)(secret|secret_v\d|secret_version|password|private_key|access_key|token)$/

export function readHcl(path: string, root: Node): Reading {
  const folder = folderOf(path)
  const extension = extensionOf(path)
  const reading: Reading = {
    definitions: [],
    wiring:
      extension === 'hcl'
        ? emptyWiring('HCL', `hcl:${path}`)
        : emptyWiring('Terraform', scopeOf(folder))
  }
  const body = bodyOf(root)
  if (extension === 'hcl') readOtherHcl(reading, path, body)
  else if (extension === 'tfvars') readValues(reading, body)
  else {
    reading.wiring.isPartial = root.hasError
    reading.wiring.components.push(moduleIn(folder))
    for (const block of body.blocks) readBlock(reading, folder, block)
  }
  return reading
}

function scopeOf(folder: string): string {
  return `terraform:${folder}`
}

function moduleIn(
  folder: string,
  kind = 'Terraform module'
): Reading['wiring']['components'][number] {
  return { kind, name: folder || '(root)', line: 1, folders: [folder] }
}

function readBlock(reading: Reading, folder: string, block: Block): void {
  const { type, labels } = block
  const name = labels.join('.')
  if (type === 'terraform') return readSettings(reading, block)
  readUses(reading, folder, block)
  switch (type) {
    case 'locals':
      for (const local of block.attributes)
        declareValue(reading, local, 'local', local.name)
      return
    case 'variable':
      return declareValue(reading, block, 'var', name, {
        isMandatory: !valueOf(block, 'default')
      })
    case 'output':
      return declareValue(reading, block, 'output', name)
    case 'module':
      return readModuleCall(reading, folder, block)
    case 'check':
      for (const inner of block.blocks)
        if (inner.type === 'data') declareBlock(reading, inner)
  }
  declareBlock(reading, block)
  reading.wiring.declarations.push(...objectMadeBy(block))
  if (/^(helm|kubectl|kubernetes)_/.test(name))
    reading.wiring.installsMore = true
}

function declareBlock(
  reading: Reading,
  block: Block,
  more: Partial<Declaration> = {}
): void {
  const { type, labels, startLine, endLine } = block
  const subject = valueOf(block, 'from') ?? valueOf(block, 'to')
  if (labels.length === 0)
    return define(reading, block, `${type} ${subject?.text ?? ''}`.trim())
  const address = (type === 'resource' ? labels : [type, ...labels]).join('.')
  const [provided = ''] = labels
  define(reading, block, address)
  reading.wiring.declarations.push({
    address,
    scope: reading.wiring.scope,
    startLine,
    endLine,
    ...(labels.length > 1 &&
      SECRET_RESOURCE.test(provided) && { origin: provided }),
    ...more
  })
}

function declareValue(
  reading: Reading,
  { startLine, endLine }: LineRange,
  prefix: 'var' | 'local' | 'output',
  name: string,
  more: Partial<Declaration> = {}
): void {
  const address = `${prefix}.${name}`
  const { scope, declarations } = reading.wiring
  define(reading, { startLine, endLine }, address, { kind: 'variable' })
  declarations.push({ address, scope, startLine, endLine, ...more })
}

function readModuleCall(reading: Reading, folder: string, block: Block): void {
  const sourceNode = valueOf(block, 'source')
  const source = literalOf(sourceNode)
  if (!sourceNode || !LOCAL_SOURCE.test(source)) {
    const name = source.replace(/^.*:\/\/([^/@]*@)?|\?.*/g, '')
    if (name) reading.wiring.packages.push({ platform: 'Terraform', name })
    return declareBlock(reading, block)
  }
  const opens = scopeOf(joinPath(folder, source))
  const inputs = block.attributes
    .filter(({ name }) => !META_ARGUMENT.test(name))
    .map(({ name, startLine }) => ({ address: `var.${name}`, line: startLine }))
  const place = { text: source, line: lineOf(sourceNode) }
  usePath(reading, place, [folder], 'required', { entries: MODULE_FILES })
  for (const input of inputs)
    reading.wiring.references.push({ ...input, scope: opens, need: 'required' })
  declareBlock(reading, block, {
    opens,
    given: inputs.map(({ address }) => address)
  })
}

function readSettings(reading: Reading, block: Block): void {
  define(reading, block, 'terraform')
  const providers = block.blocks
    .filter(({ type }) => type === 'required_providers')
    .flatMap(({ attributes }) => attributes)
  for (const { name, value } of providers) {
    const source = /\bsource\s*=\s*"([^"]+)"/.exec(value.text)?.[1]
    reading.wiring.packages.push({
      platform: 'Terraform',
      name: source ?? name
    })
  }
}

/** Terraform only warns of a value for a variable that is not there. */
function readValues({ wiring }: Reading, { attributes }: Body): void {
  for (const { name, startLine } of attributes) {
    wiring.references.push({
      address: `var.${name}`,
      scope: wiring.scope,
      line: startLine,
      need: 'optional'
    })
  }
}

/** Terragrunt, Packer, Nomad, policies: blocks, and Terragrunt's paths. */
function readOtherHcl(reading: Reading, path: string, body: Body): void {
  for (const block of body.blocks)
    define(reading, block, [block.type, ...block.labels].join('.'))
  if (fileNameOf(path) !== 'terragrunt.hcl') return
  const folder = folderOf(path)
  reading.wiring.components.push(moduleIn(folder, 'Terragrunt unit'))
  for (const block of body.blocks) {
    const value = valueOf(block, 'config_path') ?? valueOf(block, 'source')
    const text = literalOf(value)
    if (value && LOCAL_SOURCE.test(text)) {
      usePath(reading, { text, line: lineOf(value) }, [folder], 'owned', {
        entries: [...MODULE_FILES, 'terragrunt.hcl']
      })
    }
  }
}
