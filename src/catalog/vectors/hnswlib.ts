import { createRequire } from 'node:module'
import type { HierarchicalNSW } from 'hnswlib-node'
import { assetPath } from '../../support/assets.js'
import type { Environment } from '../../support/environment.js'
import type { Log } from '../../support/log.js'

export interface Hnswlib {
  HierarchicalNSW: typeof HierarchicalNSW
}

/** The shipped build, else an installed `hnswlib-node`, else null. */
export function loadHnswlib(env: Environment, log: Log): Hnswlib | null {
  const platform = `${process.platform}-${process.arch}`
  const sources =
    env.PATINA_VECTOR_ENGINE === 'exact'
      ? []
      : [assetPath(`dist/native/${platform}.node`), 'hnswlib-node']
  for (const source of sources) {
    try {
      return createRequire(import.meta.url)(source) as Hnswlib
    } catch {
      continue
    }
  }
  log.info(
    `hnswlib-node is not loaded on this ${platform} machine, so vector search is exact. That is slower only in very large repositories.`
  )
  return null
}
