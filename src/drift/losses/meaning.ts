import { languageOfListing } from '../../languages/list.js'
import { splitIdentifier } from '../../support/identifiers.js'
import type { Mention } from '../mentions/mention.js'
import { isPeripheral } from '../source/current-code.js'
import { isOffered } from './former-declarations.js'
import { type Tie } from './ties.js'
import type { FormerDeclaration } from './loss.js'

/** An error code belongs to one project only. */
const ERROR_CODE = /^(?=.*ERR)[A-Z\d]+(_[A-Z\d]+){2,}$/

/** A plain word that stands alone in a listing, or that the doc declares, is not worth tracing. */
export function isMereWord(mention: Mention): boolean {
  const { name, form, setting, importedFrom, isLocal } = mention
  const isAlone =
    setting === 'listing' && form === 'name' && importedFrom === null
  return (isAlone || isLocal) && splitIdentifier(name).length < 2
}

/** Leaves out what is another project's, the reader's, or just a word. */
export function isWorthReporting(
  mention: Mention,
  former: FormerDeclaration,
  tie: Tie
): boolean {
  const { name, form, setting, isLocal, isCall } = mention
  const { path } = former.removal
  const { kind } = former.declaration
  const isCompound = splitIdentifier(name).length > 1
  if (tie === 'foreign') return false
  const isInPassing = setting === 'listing' || setting === 'prose'
  if (isInPassing && isPeripheral(path)) return false
  if (isLocal && (kind === 'literal' || kind === 'parameter')) return false
  if (tie === 'direct') return true
  if (
    isInPassing &&
    kind === 'parameter' &&
    form !== 'argument' &&
    tie !== 'context'
  )
    return false
  if (isCompound)
    return (
      setting !== 'prose' || isOffered(former) || !isSpelledLikeProduct(name)
    )
  return !isInPassing && (isOffered(former) || isCall)
}

/** Whether the doc can mean nothing but this public declaration. */
export function isSurelyMeant(
  mention: Mention,
  former: FormerDeclaration,
  tie: Tie
): boolean {
  const { name, setting, form, isLocal } = mention
  const { kind } = former.declaration
  const words = splitIdentifier(name).length
  if (!isOffered(former) || isLocal) return false
  if (tie === 'direct' || singlesOutItsOwner(mention, former)) return true
  if (tie === 'unknown' || words < 2 || !standsAsCode(mention)) return false
  if (setting === 'prose' && isSpelledLikeProduct(name)) return false
  // Examples call on short helpers, such as `handleError`, that the reader is to write.
  if (
    setting === 'listing' &&
    form === 'name' &&
    words < 3 &&
    /^[a-z]/.test(name)
  )
    return false
  return (
    kind === 'symbol' ||
    tie === 'context' ||
    (kind === 'member' && ERROR_CODE.test(name))
  )
}

/** Diagrams, templates and saved output hold words that only look like names. */
function standsAsCode(mention: Mention): boolean {
  const { setting, form, language, isCall, opensSpan, name, surroundings } =
    mention
  const isUsed = isCall || form !== 'name'
  if (setting === 'span') return opensSpan || isUsed
  if (setting !== 'listing') return true
  if (surroundings.includes(` <${name}>`)) return false
  return language === '' ? isUsed : languageOfListing(language) !== null
}

/** A method's name of three words or more seldom belongs to a second type. */
function singlesOutItsOwner(
  { name, form, setting, qualifier, isCall }: Mention,
  { declaration }: FormerDeclaration
): boolean {
  return (
    declaration.isMethod === true &&
    splitIdentifier(name).length >= 3 &&
    !/^[A-Z]/.test(qualifier ?? '') &&
    (setting === 'span' || (form === 'member' && isCall))
  )
}

/** WebSocket and PostgreSQL look like classes. */
function isSpelledLikeProduct(name: string): boolean {
  return /^[A-Z][^_]*$/.test(name)
}
