import type { DiffLine, FileChange } from '../../../git/diff.js'
import { IN_THE_MANIFEST } from '../../../languages/infrastructure/kubernetes/products.js'
import type { Link } from '../../../languages/infrastructure/links/link.js'
import type { Change } from '../../change/change.js'

/**
 * Kinds that a team writes for its charts to use. A Service, an account or a
 * role is left out, since a chart may have been making the same one all along.
 */
const WRITTEN_BY_THE_TEAM =
  /^(Secret|ExternalSecret|ConfigMap|PersistentVolumeClaim|(Cluster)?(SecretStore|Issuer)|Middleware|Gateway|AppProject|Provider|(Helm|OCI|Git)Repository)\//

/**
 * Whether an object that the repository supplied until this change is gone,
 * with no sign that a chart, an operator or a person takes over.
 */
export function isGoneForGood(change: Change, now: Link, then: Link): boolean {
  if (!WRITTEN_BY_THE_TEAM.test(now.name) || now.fault === 'missing-part')
    return false
  const links = change.head.structure.links()
  if (links.deployments.isDormant(now.path)) return false
  // A plain Secret is taken out of git so that someone can make it by hand.
  if (then.targets.some(({ origin }) => origin === IN_THE_MANIFEST))
    return false
  const name = nameOf(now.name)
  return !change.files.some((file) => mayMake(change, file, name))
}

function mayMake(
  { base, head }: Change,
  file: FileChange,
  name: string
): boolean {
  const added = file.hunks.flat().filter(({ kind }) => kind === 'added')
  if (added.length === 0) return false
  const wiring = head.files.get(file.path)?.wiring
  if (wiring?.installsMore || wiring?.isPartial) return true
  const old = base.files.get(file.oldPath)?.wiring?.declarations ?? []
  // An operator names what it makes after the object that asks for it.
  const isNewMaker = ({ address }: { address: string }): boolean =>
    !WRITTEN_BY_THE_TEAM.test(address) &&
    name.startsWith(nameOf(address)) &&
    !old.some((one) => one.address === address)
  // A script, a doc or a field that Patina does not know may say who makes it now.
  const namesIt = ({ text, newLine }: DiffLine): boolean =>
    text.split(/[^\w-]+/).includes(name) &&
    !wiring?.references.some(({ line }) => line === newLine)
  return wiring?.declarations.some(isNewMaker) === true || added.some(namesIt)
}

function nameOf(address: string): string {
  return address.slice(address.indexOf('/') + 1)
}
