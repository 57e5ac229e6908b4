import type { Catalog } from '../catalog/catalog.js'
import { agedSections, type AgedSection } from './age.js'
import { findDrift, type Drift } from './drift.js'

export interface DocsAudit {
  findings: Drift[]
  aged: AgedSection[]
  /** The dead names in plans and task records, which are only counted. */
  inRecords: number
}

export function docPathsOf({ files }: Catalog): string[] {
  return [...files.values()]
    .filter(({ kind }) => kind === 'doc')
    .map(({ path }) => path)
}

/** All that can be said of some docs with no model. */
export async function auditDocs(
  catalog: Catalog,
  paths: readonly string[]
): Promise<DocsAudit> {
  const drifts = await findDrift(catalog, paths)
  const findings = drifts.filter(({ inRecord }) => !inRecord)
  return {
    findings,
    aged: agedSections(catalog, new Set(paths)),
    inRecords: drifts.length - findings.length
  }
}
