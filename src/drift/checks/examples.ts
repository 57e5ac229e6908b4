import {
  languageOfListing,
  programmingLanguageOf
} from '../../languages/list.js'
import { uniqueBy } from '../../support/collections.js'
import { oncePer } from '../../support/memo.js'
import { isTestPath } from '../../support/paths.js'
import { certaintyIf } from '../losses/loss.js'
import type { Mention } from '../mentions/mention.js'
import { examplesIn, mentionsIn } from '../mentions/mentions.js'
import { PLACEHOLDER, type Page } from '../page.js'
import { isPeripheral } from '../source/current-code.js'
import { lacksMember, lacksParameter, lineageOf } from '../source/members.js'
import type { Check, Facts, Flaw } from './flaw.js'
import { isSomewhere } from './paths.js'

/** Names that an example imports from the project, and arguments that it passes to them, which the code does not have. */
export const checkExamples: Check = async (page, facts) => {
  const project = await facts.project()
  const isOwn = (module: string): boolean =>
    project.isCalled(module.replace(/(?<=^[\w-]+)(\.(?!\w+\/)|\/|::).*/, '')) ||
    (/^\w+(\.\w+)+$/.test(module) &&
      isSomewhere(facts, `java/${module.replaceAll('.', '/')}`))
  const { modules, named } = examplesIn(page)
  if (![...modules.values()].some(isOwn)) return []
  const flaws = mentionsIn(page)
    // Whatever it hangs on, as in `use shop::Cart`, it is from where it is imported.
    .map((one) =>
      named.has(one.name)
        ? { ...one, importedFrom: modules.get(one.name) ?? null }
        : one
    )
    .filter(
      ({ setting, importedFrom, isHedged, isLocal, name }) =>
        setting === 'listing' &&
        importedFrom !== null &&
        !isHedged &&
        !isLocal &&
        !PLACEHOLDER.test(name) &&
        isOwn(importedFrom)
    )
    .map(async (mention) => {
      const flaw = await flawOf(mention, page, facts)
      return flaw && !(await facts.current.holdsUnindexed(flaw.name))
        ? flaw
        : []
    })
  return uniqueBy(
    (await Promise.all(flaws)).flat(),
    ({ name, problem }) => name + problem
  )
}

async function flawOf(
  { line, name, form, qualifier, importedFrom, language, isCall }: Mention,
  page: Page,
  facts: Facts
): Promise<Flaw | false> {
  const { current } = facts
  const { named, wholes } = examplesIn(page)
  const flaw = { line, name, kind: 'symbol' } as const
  const isNowhere = current.pathsWith(name).length === 0
  if (form === 'argument')
    return (
      qualifier !== null &&
      (await lacksParameter(current, qualifier, name)) && {
        ...flaw,
        kind: 'option',
        problem: `is no parameter of ${qualifier}`,
        ifNeverHere: certaintyIf(isNowhere)
      }
    )
  if (named.has(name) || wholes.has(qualifier ?? ''))
    return (
      isNowhere &&
      !isFileOrFolder(facts)(name) && {
        ...flaw,
        problem: `is not in ${importedFrom ?? ''}`,
        ifNeverHere: certaintyIf(
          !passingOnForeignNames(facts).some((path) => mayBeIn(language, path))
        )
      }
    )
  // An example may add a member at run time, as `decorate('user', …)` does.
  const quoted = new RegExp(`['"]${name}['"]`)
  if (
    !qualifier ||
    !/^[A-Z]/.test(qualifier) ||
    page.lines.some((text) => quoted.test(text))
  )
    return false
  // `Image.open` may be of the module, and not of its class.
  if (!isNowhere && (!isCall || isFileOrFolder(facts)(qualifier))) return false
  const { isExtensible } = await lineageOf(current, qualifier)
  return (
    (await lacksMember(current, qualifier, name)) && {
      ...flaw,
      problem: `is not in ${qualifier}`,
      ifNeverHere: certaintyIf(isNowhere && !isExtensible)
    }
  )
}

const isFileOrFolder = oncePer(({ tree }: Facts) => {
  const names = new Set(
    tree.filesUnder('').flatMap((path) => path.split(/[/.]/))
  )
  return (name: string): boolean => names.has(name)
})

function mayBeIn(listing: string, path: string): boolean {
  const family = languageOfListing(listing)?.family
  return !family || family === programmingLanguageOf(path)?.family
}

/** The files that take in every name of some dependency, and so may offer any of them. */
const passingOnForeignNames = oncePer(
  ({ catalog: { files, structure } }: Facts) =>
    [...files.values()]
      .filter(
        ({ path, imports }) =>
          !isTestPath(path) &&
          !isPeripheral(path) &&
          imports.some(
            (one) =>
              one.names.some(({ local }) => local === '*') &&
              (one.reexport || path.endsWith('__init__.py')) &&
              structure.resolve(path, one).length === 0
          )
      )
      .map(({ path }) => path)
)
