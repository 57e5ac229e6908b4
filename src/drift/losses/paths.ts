import { posix } from 'node:path'
import { extensionOf, folderOf, isDocPath } from '../../support/paths.js'
import { type Facts } from '../checks/flaw.js'
import { CONTRIBUTOR_DOC } from '../page.js'
import { isAbsent, isSomewhere, isThere } from '../checks/paths.js'
import type { Mention } from '../mentions/mention.js'
import type { CurrentCode } from '../source/current-code.js'
import { certaintyIf, type Evidence, type Loss } from './loss.js'

/** Folders that a guide to the reader's own project has no cause to name. */
const OWN_FOLDER = /^_?(examples?|samples?|demos?|contrib|benchmarks?)\//
/** Folders that its prose has no cause to name, though its listings may. */
const USUAL_FOLDER = /^(scripts?|docs?|tools|packages|crates|pkg|internal)\//
/** Names that every project has. */
const COMMONPLACE =
  /^(src|lib|app|bin|dist|build|public|static|assets|config|tests?|spec|docs?|pages|components|templates|index|main|server|client|utils?|types|settings|routes?|models?|views?|vendor|\.\w+)$/i

export async function judgePath(
  mention: Mention,
  evidence: Evidence
): Promise<Loss | null> {
  const { current, old } = evidence
  const readings = readingsOf(mention)
  if (readings.some((path) => isThere(evidence, path))) return null
  const [lost] = readings.flatMap((path) => {
    const fate = old.fateOf(path)
    return fate ? { path, ...fate } : []
  })
  if (!lost || readings.some((path) => exists(evidence, path, mention)))
    return null

  const { path, commit, renamedTo } = lost
  const { qualifier: repository, setting, name } = mention
  if (repository !== null && !(await evidence.project()).isHostedAs(repository))
    return null
  const replacement =
    renamedTo !== null && exists(evidence, renamedTo) ? renamedTo : null
  const loss = {
    name: path,
    kind: 'path',
    commit,
    replacement,
    former: null
  } as const
  if (repository !== null) return { ...loss, certainty: 'proven' }
  if (!(await isAbsent(evidence, path))) return null
  if (setting === 'reference')
    return { ...loss, certainty: certaintyIf(!isSiteLink(mention, path)) }

  // The doc may count from a package's folder, or speak of a file that the program makes.
  const written = name.replace(/^(\.{0,2}\/)+|\/$/g, '')

  if (
    !written.includes('/') ||
    isSomewhere(evidence, written) ||
    (await isSpelledInCode(current, written))
  )
    return null
  const isSpecific = written
    .split('/')
    .some((segment) => !COMMONPLACE.test(segment.replace(/(?<=.)\.\w+$/, '')))
  const isForContributors =
    CONTRIBUTOR_DOC.test(mention.doc) ||
    mention.topics.flat().some((word) => CONTRIBUTOR_DOC.test(word))

  const isOwn =
    OWN_FOLDER.test(written) ||
    (setting !== 'listing' && USUAL_FOLDER.test(written))
  return {
    ...loss,
    certainty: certaintyIf(isForContributors || (isSpecific && isOwn))
  }
}

/** The repository paths that a mention may mean. */
function readingsOf({ name, doc, setting, qualifier }: Mention): string[] {
  const fromRoot = posix.join('.', name)
  const fromDoc = posix.join(folderOf(doc), name)
  const isFromRoot = qualifier !== null || name.startsWith('/')
  const readings = isFromRoot
    ? [fromRoot]
    : setting === 'reference'
      ? [fromDoc]
      : [fromDoc, fromRoot]
  return readings
    .map((path) => path.replace(/\/$/, ''))
    .filter((path) => !/^\.{1,2}(\/|$)/.test(path))
}

/** A site builder or a module loader supplies the extension. */
function exists(facts: Facts, path: string, mention?: Mention): boolean {
  const stem = `${path.replace(/\.html$/, '')}.`.toLowerCase()
  const takesExtension =
    mention?.qualifier === null && /^(html)?$/.test(extensionOf(path))
  return (
    isThere(facts, path) ||
    (takesExtension &&
      facts.tree
        .filesUnder(folderOf(path))
        .some((other) => other.toLowerCase().startsWith(stem)))
  )
}

/** A published site has routes of its own, which need not match files. */
function isSiteLink({ name }: Mention, path: string): boolean {
  return (
    /\.html$/.test(path) ||
    (name.startsWith('/') &&
      !isDocPath(path) &&
      /^(|png|svg|jpe?g|gif)$/.test(extensionOf(path)))
  )
}

async function isSpelledInCode(
  current: CurrentCode,
  path: string
): Promise<boolean> {
  const files = await current.filesWith(path, 50)
  return (
    files?.some(
      ({ code, language }) => language !== null && code.includes(path)
    ) ?? false
  )
}
