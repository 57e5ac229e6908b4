import type { Mention } from '../mentions/mention.js'
import { examplesIn, mentionsIn } from '../mentions/mentions.js'
import { PLACEHOLDER, type Page } from '../page.js'
import type { CurrentCode } from '../source/current-code.js'
import { lacksMember, lacksParameter, lineageOf } from '../source/members.js'
import type { Check, Flaw } from './flaw.js'

/** Names that an example imports from the project, and arguments that it passes to them, which the code does not have. */
export const checkExamples: Check = async (page, { current, project }) => {
  const own = await project()
  const isOwn = (module: string): boolean =>
    own.isCalled(module.replace(/(?<=^[\w-]+)[./].*/, ''))
  if (![...examplesIn(page).modules.values()].some(isOwn)) return []
  const flaws = mentionsIn(page)
    .filter(
      ({ setting, importedFrom, isHedged, isLocal, name }) =>
        setting === 'listing' &&
        importedFrom !== null &&
        !isHedged &&
        !isLocal &&
        isOwn(importedFrom) &&
        !PLACEHOLDER.test(name) &&
        current.pathsWith(name).length === 0
    )
    .map(async (mention) => {
      const flaw = await flawOf(mention, page, current)
      return flaw && !(await current.holdsUnindexed(flaw.name)) ? flaw : []
    })
  return (await Promise.all(flaws)).flat()
}

async function flawOf(
  { line, name, form, qualifier, importedFrom }: Mention,
  { lines }: Page,
  current: CurrentCode
): Promise<Flaw | false> {
  const flaw = { line, name, kind: 'symbol' } as const
  if (form === 'name') {
    // A default import may go by any name.
    const isImport = new RegExp(
      `^(?=.*\\b(import|require)\\b)(.*\\{[^}]*|\\s*from \\S+ import .*)\\b(?<!as )${name}\\b`
    ).test(lines[line - 1] ?? '')
    return isImport && { ...flaw, problem: `is not in ${importedFrom ?? ''}` }
  }
  if (!qualifier) return false
  if (form === 'argument')
    return (
      (await lacksParameter(current, qualifier, name)) && {
        ...flaw,
        kind: 'option',
        problem: `is no parameter of ${qualifier}`
      }
    )
  // An example may add a member at run time, as `decorate('user', …)` does.
  const quoted = new RegExp(`['"]${name}['"]`)
  if (!/^[A-Z]/.test(qualifier) || lines.some((text) => quoted.test(text)))
    return false
  const { isExtensible } = await lineageOf(current, qualifier)
  return (
    (await lacksMember(current, qualifier, name)) && {
      ...flaw,
      problem: `is not in ${qualifier}`,
      ifNeverHere: isExtensible ? 'possible' : 'proven'
    }
  )
}
