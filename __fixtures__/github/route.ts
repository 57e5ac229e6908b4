import type { SchemaObject } from 'ajv'
import type { Reply } from '../loopback.js'
import { found } from './http.js'
import type { GitHub } from './state.js'

export interface Call {
  github: GitHub
  url: URL
  params: Record<string, string>
  /** Already checked against GitHub's schema for the operation. */
  body: SchemaObject
}

/** Handlers by OpenAPI operationId. */
export type Routes = Record<string, (call: Call) => Reply>

export const ok = (body: unknown): Reply => ({ status: 200, body })
export const created = (body: unknown): Reply => ({ status: 201, body })

export function pullOf({ github, params }: Call) {
  const number = Number(params.pull_number ?? params.issue_number)
  return found(github.pulls.find((pull) => pull.number === number))
}

export function byId<T extends { id: number }>(items: T[], id: unknown) {
  return found(items.find((item) => item.id === Number(id)))
}
