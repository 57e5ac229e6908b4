import type { Catalog } from '../../src/catalog/catalog.js'
import type { Link } from '../../src/languages/infrastructure/links/link.js'
import type { Change } from '../../src/review/change/change.js'
import { groupBy } from '../../src/support/collections.js'
import { percent } from '../review/replay.js'

type Fate = 'posted' | 'asked' | 'missed'

interface Case {
  brokenAt: string
  link: Link
  fate: Fate
  /** The repository supplied it until then. */
  wasSupplied: boolean
}

/**
 * Mines a history for references that one commit broke and a later one repaired.
 * Where a chart or a cluster may have supplied the thing, the repair must show
 * that none did: it adds the thing, corrects the use, or edits out a use that once worked.
 */
export class Repairs {
  private readonly open = new Map<string, Case>()
  private readonly repaired: Case[] = []

  /** Takes the commits in order, and gives the cases that this one repairs. */
  async follow(
    change: Change,
    label: string,
    fateOf: (link: Link) => Promise<Fate>
  ) {
    const [before, after] = [linksOf(change.base), linksOf(change.head)]
    const repaired: Case[] = []
    for (const [key, one] of this.open) {
      if (faultAmong(after.get(key))) continue
      this.open.delete(key)
      const last = faultAmong(before.get(key)) ?? one.link
      const isEditedOut = one.wasSupplied && change.head.files.has(last.path)
      if (
        last.need === 'required' ||
        after.has(key) ||
        isEditedOut ||
        isCorrected(change, last)
      )
        repaired.push(one)
    }
    for (const [key, links] of after) {
      const link = faultAmong(links)
      if (!link || faultAmong(before.get(key))) continue
      this.open.set(key, {
        brokenAt: label,
        link,
        fate: await fateOf(link),
        wasSupplied: (before.get(key) ?? []).some(({ fault }) => !fault)
      })
    }
    this.repaired.push(...repaired)
    return repaired
  }

  share(fate: Fate) {
    const count = this.repaired.filter((one) => one.fate === fate).length
    return percent(count, this.repaired.length)
  }

  /** One commit may break dozens. It counts once, by the best that was done for it. */
  shareOfCommits(fate: Fate) {
    const best = [
      ...groupBy(this.repaired, (one) => one.brokenAt).values()
    ].map((cases) =>
      ['posted', 'asked'].find((each) => cases.some((one) => one.fate === each))
    )
    return percent(best.filter((one) => one === fate).length, best.length)
  }
}

function linksOf({ structure }: Catalog) {
  return groupBy(
    structure.links().all(),
    ({ within, name }) => `${within} ${name}`
  )
}

function faultAmong(links: Link[] = []) {
  return links.find(({ fault, need }) => fault && need !== 'optional')
}

/** Whether the line of a use now names something that is there. */
function isCorrected({ base, head }: Change, { path, line, kind }: Link) {
  const old = base.structure.links().from(path)
  return head.structure
    .links()
    .from(path)
    .some(
      (link) =>
        link.kind === kind &&
        link.line === line &&
        !link.fault &&
        !old.some(
          ({ name, part, fault }) =>
            !fault && name === link.name && part === link.part
        )
    )
}
