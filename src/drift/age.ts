import type { Catalog } from '../catalog/catalog.js'
import type { IndexedChunk } from '../catalog/indexed-file.js'
import { DAY } from '../history/signals/history.js'
import type { LineRange } from '../support/line-range.js'
import { median } from '../support/statistics.js'

const AGED_AFTER_DAYS = 183
/** Dating a chunk traces its history, and an even sample has nearly the same median. */
const SAMPLE_SIZE = 400
const DAYS_IN_MONTH = 365.25 / 12

export interface AgedSection extends LineRange {
  path: string
  lastModifiedAt: string
  monthsBehind: number
}

/** When the median code chunk last changed: among these, or in the repository if none is dated. */
export function medianCodeTime(
  catalog: Catalog,
  chunks?: readonly IndexedChunk[]
): number | null {
  const code = (chunks ?? catalog.chunks()).filter(
    ({ kind }) => kind === 'code'
  )
  const step = Math.ceil(code.length / SAMPLE_SIZE)
  const time = median(
    code.flatMap((chunk, at) =>
      at % step === 0 ? (catalog.lastChangeOf(chunk) ?? []) : []
    )
  )
  return time ?? (chunks ? medianCodeTime(catalog) : null)
}

/** Whole months by which a section trails the code. Null unless it is aged. */
export function monthsBehind(
  sectionTime: number | null,
  codeTime: number | null
): number | null {
  if (sectionTime === null || codeTime === null) return null
  const days = (codeTime - sectionTime) / DAY
  return days > AGED_AFTER_DAYS ? Math.floor(days / DAYS_IN_MONTH) : null
}

/** The oldest first. */
export function agedSections(
  catalog: Catalog,
  docs?: ReadonlySet<string>
): AgedSection[] {
  const codeTime = medianCodeTime(catalog)
  return catalog
    .chunks()
    .filter(({ kind, path }) => kind === 'doc' && (docs?.has(path) ?? true))
    .flatMap((chunk) => {
      const time = catalog.lastChangeOf(chunk)
      const months = monthsBehind(time, codeTime)
      if (time === null || months === null) return []
      const { path, startLine, endLine } = chunk
      const lastModifiedAt = new Date(time).toISOString()
      return { path, startLine, endLine, lastModifiedAt, monthsBehind: months }
    })
    .sort((a, b) => b.monthsBehind - a.monthsBehind)
}
