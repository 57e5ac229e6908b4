import type { Catalog } from '../../catalog/catalog.js'
import { groupBy, sumBy, unique, uniqueBy } from '../../support/collections.js'
import { ranked } from '../../support/ranking.js'
import type { FileMeasure } from './files.js'
import { moduleOf } from './import-graph.js'
import type { DeployedUnit } from './infrastructure.js'

const MOST_MODULES = 12
const MOST_LINKS = 22

/** A folder with more than this share of the source is shown by its parts. */
const LARGEST_SHARE = 1 / 3

interface Link {
  from: string
  to: string
  /** The files of `from` that import `to`. */
  importers: number
}

export interface ModuleMap {
  /** The largest parts of the source. A folder's name ends in a slash. */
  modules: { name: string; files: number; lines: number; imports: string[] }[]
  /** The imports worth drawing: the heaviest that no two others imply. */
  links: Link[]
}

type Group = [name: string, files: readonly FileMeasure[]]

export function moduleMap(
  catalog: Catalog,
  source: readonly FileMeasure[]
): ModuleMap {
  const groups = ranked(
    divide(['', source], linesOf(source) * LARGEST_SHARE),
    ([, files]) => linesOf(files)
  ).slice(0, MOST_MODULES)
  const homes = new Map(
    groups.flatMap(([name, files]) =>
      files.map(({ path }) => [path, name] as const)
    )
  )
  const links = groups.flatMap(([from, files]) => {
    const targets = files.flatMap(({ path }) =>
      unique(loadedBy(catalog, path).flatMap((to) => homes.get(to) ?? []))
    )
    return ranked(groupBy(targets, String), ([, uses]) => uses.length)
      .filter(([to]) => to !== from)
      .map(([to, uses]) => ({ from, to, importers: uses.length }))
  })
  return {
    modules: groups.map(([name, files]) => ({
      name,
      files: files.length,
      lines: linesOf(files),
      imports: links.filter(({ from }) => from === name).map(({ to }) => to)
    })),
    links: withoutShortcuts(links).slice(0, MOST_LINKS)
  }
}

/** The map of a repository of infrastructure: its apps and modules, and what each needs. */
export function unitMap(all: readonly DeployedUnit[]): ModuleMap {
  const units = uniqueBy(all, ({ name }) => name).slice(0, MOST_MODULES)
  const links = units.flatMap(({ name: from, dependsOn }) =>
    dependsOn
      .filter((to) => to !== from && units.some(({ name }) => name === to))
      .map((to) => ({ from, to, importers: 1 }))
  )
  return {
    modules: units.map(({ name, files, lines, dependsOn }) => ({
      name,
      files,
      lines,
      imports: dependsOn
    })),
    links: withoutShortcuts(links).slice(0, MOST_LINKS)
  }
}

/** Imports for types alone often point up the layers, and would blur them. */
function loadedBy({ files, structure }: Catalog, path: string): string[] {
  if (files.get(path)?.wiring) return structure.importsOf(path)
  return (files.get(path)?.imports ?? [])
    .filter(({ deferred }) => !deferred)
    .flatMap((imported) => structure.resolve(path, imported))
}

function divide([folder, files]: Group, mostLines: number): Group[] {
  const parts = groupBy(files, ({ path }) => {
    const slash = path.indexOf('/', folder.length)
    return slash < 0 ? path : path.slice(0, slash + 1)
  })
  return [...parts].flatMap((part): Group[] => {
    const [name, inside] = part
    // One Go package is one module, however large.
    const isPackage = inside.every(({ path }) => moduleOf(path) === name)
    const isLarge = name.endsWith('/') && linesOf(inside) > mostLines
    return isLarge && !isPackage ? divide(part, mostLines) : [part]
  })
}

/** Drops A to C where A to B to C remains, the lightest first. */
function withoutShortcuts(links: Link[]): Link[] {
  const kept = new Set(ranked(links, ({ importers }) => importers))
  for (const link of [...kept].reverse()) {
    const others = [...kept].filter((other) => other !== link)
    const isImplied = others.some(
      (first) =>
        first.from === link.from &&
        others.some(({ from, to }) => from === first.to && to === link.to)
    )
    if (isImplied) kept.delete(link)
  }
  return [...kept]
}

function linesOf(files: readonly FileMeasure[]): number {
  return sumBy(files, ({ lines }) => lines)
}
