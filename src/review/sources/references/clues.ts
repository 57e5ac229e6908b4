import type { Link } from '../../../languages/infrastructure/links/link.js'
import type { Links } from '../../../languages/infrastructure/links/links.js'
import { unique } from '../../../support/collections.js'
import { splitIdentifier } from '../../../support/identifiers.js'

const MAX_LISTED = 5

/** What the model cannot tell from the diff: who supplied a missing thing, and what the use may have meant. */
export function cluesTo(links: Links, link: Link, worked?: Link): string[] {
  const [supplier] = worked?.targets ?? []
  const [target] = link.targets
  const [kind, name] = link.name.split('/')
  const ofItsKind = links.declarations.filter(
    ({ address }) => name && address.startsWith(`${kind}/`)
  )
  const words = splitIdentifier(name ?? '')
  const likeness = (address: string): number =>
    splitIdentifier(address.slice(address.indexOf('/'))).filter((word) =>
      words.includes(word)
    ).length + Number(address === link.name)
  const alike = unique(
    ofItsKind
      .filter(({ address }) => likeness(address) * 2 >= words.length)
      .sort((a, b) => likeness(b.address) - likeness(a.address))
      .map(({ address, path }) => `\`${address}\` in \`${path}\``)
  ).slice(0, MAX_LISTED)
  return [
    supplier && `Until now \`${supplier.path}\` supplied it.`,
    target && `See \`${target.path}:${target.startLine}\`.`,
    !target && alike.length > 0 && `The repository has ${alike.join(', ')}.`
  ].filter((clue) => typeof clue === 'string')
}
