import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { Ajv, type SchemaObject } from 'ajv'
import addFormats from 'ajv-formats'
import { writeAtomically } from '../../src/support/atomic-write.js'
import { digest } from '../../src/support/digest.js'
import { Refusal } from './http.js'

export interface Operation {
  id: string
  method: string
  /** A template such as `/repos/{owner}/{repo}`. */
  path: string
  query: SchemaObject
  body: SchemaObject
}

const inNodeModules = (path: string) =>
  fileURLToPath(new URL(`../../node_modules/${path}`, import.meta.url))

const readJson = async (path: string) =>
  JSON.parse(await readFile(path, 'utf8'))

/** The published description is 13 MB, so the part in use is kept on disk. */
export async function loadOperations(ids: string[]): Promise<Operation[]> {
  const { version } = await readJson(
    inNodeModules('@octokit/openapi/package.json')
  )
  const key = digest(version, ids, await readFile(new URL(import.meta.url)))
  const extractPath = inNodeModules(`.cache/github-openapi-${key}.json`)
  return readJson(extractPath).catch(async () => {
    const operations = await extract(ids)
    await writeAtomically(extractPath, JSON.stringify(operations))
    return operations
  })
}

async function extract(ids: string[]): Promise<Operation[]> {
  const spec = await readJson(
    inNodeModules('@octokit/openapi/generated/api.github.com.json')
  )
  const resolve = (node: unknown) =>
    JSON.parse(JSON.stringify(node), (_, value): unknown => {
      if (!value?.$ref) return value
      const [, , group, name] = value.$ref.split('/')
      return resolve(spec.components[group][name])
    })
  const all = Object.entries<SchemaObject>(spec.paths).flatMap(
    ([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        path,
        method: method.toUpperCase()
      }))
  )
  return ids.map((id) => {
    const operation = all.find(({ operationId }) => operationId === id)
    if (!operation) throw new Error(`GitHub has no operation "${id}".`)
    const { method, path, parameters = [], requestBody = {} } = operation
    const query = resolve(parameters)
      .filter((parameter: SchemaObject) => parameter.in === 'query')
      .map(({ name, schema }: SchemaObject) => [name, schema])
    const body = resolve(requestBody).content?.['application/json'].schema
    return {
      id,
      method,
      path,
      query: closed({ properties: Object.fromEntries(query) }),
      body: closed(body ?? { properties: {} })
    }
  })
}

/** GitHub refuses some unknown keys and ignores others. The double refuses all. */
function closed(schema: SchemaObject): SchemaObject {
  if (schema.items) return { ...schema, items: closed(schema.items) }
  if (!schema.properties) return schema
  const properties = Object.entries<SchemaObject>(schema.properties).map(
    ([name, property]) => [name, closed(property)]
  )
  return {
    additionalProperties: false,
    ...schema,
    properties: Object.fromEntries(properties)
  }
}

/** The path parameters, or null if the operation does not serve this request. */
export function match(operation: Operation, method: string, path: string) {
  if (operation.method !== method) return null
  const pattern = operation.path.replace(/\{(\w+)\}/g, (_, name) => {
    if (/_(id|number)$/.test(name)) return `(?<${name}>\\d+)`
    return `(?<${name}>[^/]+)`
  })
  const result = new RegExp(`^${pattern}$`).exec(path)
  if (!result) return null
  return Object.fromEntries(
    Object.entries(result.groups ?? {}).map(([name, value]) => [
      name,
      decodeURIComponent(value)
    ])
  )
}

const options = { strict: false, validateSchema: false, meta: false }
const bodies = addFormats.default(new Ajv(options))
const queries = addFormats.default(new Ajv({ ...options, coerceTypes: true }))

export function validate(operation: Operation, url: URL, body: unknown) {
  const checks = [
    [queries, operation.query, Object.fromEntries(url.searchParams)],
    [bodies, operation.body, body]
  ] as const
  for (const [ajv, schema, data] of checks) {
    if (ajv.validate(schema, data)) continue
    const problems = ajv.errors?.map(
      ({ instancePath, message, params }) =>
        `${instancePath} ${message} ${JSON.stringify(params)}`
    )
    throw new Refusal(422, `Invalid request. ${problems?.join('; ')}`)
  }
}
