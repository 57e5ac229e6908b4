import { readFileSync } from 'node:fs'
import {
  buildSchema,
  defaultFieldResolver,
  graphql,
  type GraphQLFieldResolver,
  type GraphQLSchema
} from 'graphql'
import { rootNode } from './graph.js'
import type { Reply } from '../loopback.js'
import { Refusal } from './http.js'
import type { GitHub } from './state.js'

const SCHEMA_PATH = '../../node_modules/@octokit/graphql-schema/schema.graphql'

let schema: GraphQLSchema | undefined

/** Descriptions are most of the file, and parsing them most of the time. */
function loadSchema() {
  const source = readFileSync(new URL(SCHEMA_PATH, import.meta.url), 'utf8')
  return buildSchema(source.replace(/"""[^]*?"""/g, ''), {
    assumeValid: true,
    noLocation: true
  })
}

/** A field that the double lacks must not pass for a null. */
const resolveField: GraphQLFieldResolver<object, unknown> = (...call) => {
  const [source, , , { parentType, fieldName }] = call
  if (fieldName in source) return defaultFieldResolver(...call)
  throw new Error(`The double does not model ${parentType.name}.${fieldName}.`)
}

export async function serveGraphql(
  github: GitHub,
  body: Record<string, unknown>
): Promise<Reply> {
  const { data, errors } = await graphql({
    schema: (schema ??= loadSchema()),
    source: String(body.query),
    variableValues: body.variables as Record<string, unknown>,
    rootValue: rootNode(github),
    fieldResolver: resolveField
  })
  const described = errors?.map(
    ({ message, path, extensions, originalError }) => ({
      type: originalError instanceof Refusal ? 'FORBIDDEN' : extensions.type,
      path,
      message
    })
  )
  return { status: 200, body: { data, errors: described } }
}
