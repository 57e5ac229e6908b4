import type { Catalog } from '../../catalog/catalog.js'
import { isVariableUse } from '../../languages/infrastructure/ansible/variables.js'
import type { Links } from '../../languages/infrastructure/links/links.js'
import { groupBy, sumBy, unique, uniqueBy } from '../../support/collections.js'
import { foldersAbove, isTestPath } from '../../support/paths.js'
import { ranked } from '../../support/ranking.js'

interface Spot {
  path: string
  line: number
}

/** An app, a module, a chart or a role. */
export interface DeployedUnit extends Spot {
  kind: string
  name: string
  files: number
  lines: number
  dependsOn: string[]
}

export interface WiredSecret extends Spot {
  name: string
  /** What its value comes from. */
  origin: string
  usedBy: string[]
}

export interface Infrastructure {
  /** The tools in use, each with what it takes from outside: providers, modules, charts. */
  tools: { name: string; files: number; packages: string[] }[]
  /** The most connected first. */
  units: DeployedUnit[]
  secrets: WiredSecret[]
}

export function infrastructureOf({ structure }: Catalog): Infrastructure {
  const links = structure.links()
  const files = [...links.files.values()].filter(
    ({ path }) => !isTestPath(path)
  )
  const tools = [...groupBy(files, ({ wiring }) => wiring.format)].map(
    ([name, own]) => ({
      name,
      files: own.length,
      packages: ranked(
        groupBy(
          own.flatMap(({ wiring }) => wiring.packages),
          (one) => one.name
        ),
        ([, uses]) => uses.length
      ).map(([used]) => used)
    })
  )
  return {
    tools: ranked(tools, (tool) => tool.files),
    units: unitsOf(links),
    secrets: secretsOf(links)
  }
}

/** A file belongs to the unit that is declared alone in it, or else to the one with the nearest folder above it. */
function unitsOf(links: Links): DeployedUnit[] {
  const declared = uniqueBy(
    [...links.files.values()]
      .filter(({ path }) => !isTestPath(path))
      .flatMap(({ path, wiring }) =>
        wiring.components.map((one) => ({ ...one, path }))
      ),
    ({ kind, name, folders }) => [kind, name, folders].join()
  )
  const byFolder = new Map(
    declared.flatMap((unit) =>
      unit.folders.map((folder) => [folder, unit] as const)
    )
  )
  const byFile = groupBy(declared, ({ path }) => path)
  const homeOf = (
    path: string,
    line = Infinity
  ): (typeof declared)[number] | undefined =>
    // A unit starts a line or two before its name.
    byFile.get(path)?.findLast((unit) => unit.line <= line + 1) ??
    byFile.get(path)?.[0] ??
    foldersAbove(path).flatMap((folder) => byFolder.get(folder) ?? [])[0]
  const members = groupBy(links.files.values(), ({ path }) => homeOf(path))
  // Ansible's variables are global: two roles that use one name need not need each other.
  const uses = groupBy(
    links.all().filter((link) => !isVariableUse(link)),
    ({ path, line }) => homeOf(path, line)
  )
  const units = declared.map((unit) => {
    const { kind, name, path, line } = unit
    const own = members.get(unit) ?? []
    const targets = (uses.get(unit) ?? []).flatMap((link) => link.targets)
    const others = unique(
      targets.flatMap((target) => homeOf(target.path, target.startLine) ?? [])
    )
    const dependsOn = unique(
      others.filter((other) => other !== unit).map((other) => other.name)
    )
    return {
      kind,
      name,
      path,
      line,
      files: own.length,
      lines: sumBy(own, ({ lines }) => lines),
      dependsOn
    }
  })
  const dependents = groupBy(
    units.flatMap(({ dependsOn }) => dependsOn),
    String
  )
  return ranked(
    units,
    ({ name, dependsOn }) =>
      1 + dependsOn.length + 2 * (dependents.get(name)?.length ?? 0)
  )
}

function secretsOf(links: Links): WiredSecret[] {
  const secrets = links.declarations.flatMap(
    ({ address, origin, path, startLine }) => {
      if (origin === undefined || isTestPath(path)) return []
      const users = links
        .to(path)
        .filter(({ targets }) =>
          targets.some(
            (one) => one.path === path && one.startLine === startLine
          )
        )
      return {
        name: address,
        origin,
        path,
        line: startLine,
        usedBy: unique(users.map((user) => user.path))
      }
    }
  )
  return ranked(secrets, ({ usedBy }) => 1 + usedBy.length)
}
