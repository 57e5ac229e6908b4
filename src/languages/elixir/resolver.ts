import { groupBy } from '../../support/collections.js'
import { fileNameOf } from '../../support/paths.js'
import {
  nearest,
  type FileSet,
  type ImportResolver
} from '../toolkit/file-set.js'

/** `Shop.OrderItem` is in `shop/order_item.ex`. Phoenix puts a folder between the two. */
export function elixirResolver(files: FileSet): ImportResolver {
  const byName = groupBy(
    [...files.byFolder.values()].flat().filter((path) => path.endsWith('.ex')),
    (path) => spelling(fileNameOf(path))
  )
  const find = (segments: string[]): string[] => {
    const named = byName.get(`${segments.at(-1) ?? ''}.ex`) ?? []
    const holding = (part: string): string[] =>
      named.filter((path) => `/${spelling(path)}`.includes(part))
    const exact = holding(`/${segments.join('/')}.ex`)
    if (exact.length > 0 || segments.length === 1) return exact
    const loose = holding(`/${segments[0] ?? ''}/`)
    // A module may be nested in another's file.
    return loose.length > 0 || segments.length === 2
      ? loose
      : find(segments.slice(0, -1))
  }
  return (fromPath, { specifier }) =>
    nearest(find(spelling(specifier).split('.')), fromPath)
}

/** Projects differ on where a word ends: `TeslaMate` may be in `teslamate`. */
function spelling(name: string): string {
  return name.replaceAll('_', '').toLowerCase()
}
