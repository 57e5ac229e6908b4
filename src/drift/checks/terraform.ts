import { placeOf } from '../../languages/infrastructure/wiring/wiring.js'
import { joinPath } from '../../languages/toolkit/file-set.js'
import type { Listing } from '../../markup/block.js'
import { groupBy, uniqueBy } from '../../support/collections.js'
import { oncePer } from '../../support/memo.js'
import { folderOf } from '../../support/paths.js'
import { outline } from '../../syntax/outline.js'
import { tellsOfThePast } from '../past.js'
import type { Project } from '../source/project.js'
import type { Check, Facts, Flaw } from './flaw.js'
import { linesOf, piecesOf, type Page } from '../page.js'

const ADDRESS =
  /(?<![\w./-])(?:(?:data\.)?[a-z]+(?:_[a-z\d]+)+|module)\.[a-z_][\w-]*/g
const SOURCE = /^(\s*source\s*=\s*")([^"]+)"/
const ELISION = /^\s*(\.\.\.|…)\s*$/
const ASSIGNMENT = /^([a-z][a-z\d]*(?:_[a-z\d]+)+) *= *\S/
const MOVES_STATE = /\b(from|moved?|mv|rm|import|removed)\b/
const SOURCES = ['*.tf', '*.tofu']

const modulesOf = oncePer(({ catalog }: Facts) =>
  groupBy(
    catalog.structure
      .links()
      .declarations.filter(({ scope }) => scope.startsWith('terraform:')),
    ({ scope }) => placeOf(scope)
  )
)

/** Resources that the repository once declared, and inputs that its modules do not take. */
export const checkTerraform: Check = async (page, facts) => {
  if (modulesOf(facts).size === 0) return []
  const declared = new Set(
    // Generated tables list a data source without its prefix.
    [...modulesOf(facts).values()]
      .flat()
      .flatMap(({ address }) => [address, address.replace(/^data\./, '')])
  )
  const whole = page.lines.join('\n')
  const project = await facts.project()
  const gone = linesOf(page, page.pageBlocks).flatMap(
    ({ text, line, isMadeUp }) =>
      (text.match(ADDRESS) ?? []).flatMap((name): Flaw[] => {
        const header = `"${name.replace(/^(data|module)\./, '').replace('.', '" "')}" {`
        if (declared.has(name) || whole.includes(header)) return []
        // That is what the reader's own configuration calls this module.
        if (project.isCalled(name.replace(/^module\./, ''))) return []
        if (MOVES_STATE.test(text) || isMadeUp()) return []
        const trace = { text: header, paths: SOURCES }
        const problem = 'is declared nowhere'
        return [
          { line, name, kind: 'symbol', problem, trace, ifNeverHere: 'nothing' }
        ]
      })
  )
  const inputs = page.pageBlocks.map(async ({ block }) =>
    block.kind === 'listing' && block.lines.some((line) => SOURCE.test(line))
      ? unknownInputs(block, page, facts)
      : []
  )
  return [
    ...gone,
    ...unknownKeys(page, facts),
    ...uniqueBy((await Promise.all(inputs)).flat(), ({ line }) => line)
  ]
}

/** Keys that prose tells the reader to set, and that the modules once read. */
function unknownKeys(page: Page, { current }: Facts): Flaw[] {
  return piecesOf(page, 'code').flatMap(({ text, line }): Flaw[] => {
    const name = ASSIGNMENT.exec(text)?.[1]
    if (!name || current.pathsWith(name).length > 0) return []
    if (tellsOfThePast(page.lines[line - 1] ?? '')) return []
    const trace = { text: `"${name}"`, paths: SOURCES }
    const problem = 'is read by no module'
    return [
      { line, name, kind: 'option', problem, trace, ifNeverHere: 'nothing' }
    ]
  })
}

/** The listing is read as a file at the top, with each of this repository's own sources made a local one. */
async function unknownInputs(
  { lines, firstLine, language }: Listing,
  page: Page,
  facts: Facts
): Promise<Flaw[]> {
  if (language === 'diff') return []
  const project = await facts.project()
  const local = lines.map((line) =>
    line
      .replace(ELISION, '')
      .replace(SOURCE, (_, start: string, source: string) => {
        const folder = folderMeant(source, page, project, facts)
        return `${start}${folder === null ? 'elsewhere' : `./${folder}`}"`
      })
  )
  const { wiring } = await outline('listing.tf', local.join('\n'))
  const calls =
    wiring?.declarations.filter(({ opens }) => opens !== undefined) ?? []
  return calls.flatMap(({ opens = '', given = [], startLine, endLine }) => {
    const folder = placeOf(opens)
    // Inputs that are declared in JSON are not indexed.
    if (
      facts.tree.filesIn(folder).some((path) => /\.(tf|tofu)\.json$/.test(path))
    )
      return []
    // A placeholder can derail the parser, but an input stands where `source` does.
    const source = lines.slice(startLine - 1).find((line) => SOURCE.test(line))
    const indent = /^\s*/.exec(source ?? '')?.[0] ?? ''
    const takes = new Set(
      modulesOf(facts)
        .get(folder)
        ?.map(({ address }) => address)
    )
    return (wiring?.references ?? [])
      .filter(
        ({ address, line, scope }) =>
          scope === opens &&
          given.includes(address) &&
          startLine <= line &&
          line <= endLine
      )
      .filter(
        ({ address, line }) =>
          takes.size > 0 &&
          !takes.has(address) &&
          lines[line - 1]?.startsWith(indent + address.slice('var.'.length))
      )
      .map(({ address, line }): Flaw => {
        const name = address.slice('var.'.length)
        const trace = {
          text: `variable "${name}"`,
          paths: [joinPath(folder, '*.tf')]
        }
        return {
          line: firstLine + line - 1,
          name,
          kind: 'option',
          problem: `is no input of the module in ${folder || 'the top folder'}`,
          trace
        }
      })
  })
}

/** A registry's `owner/name/provider` is the repository `terraform-provider-name`. */
function folderMeant(
  source: string,
  page: Page,
  project: Project,
  facts: Facts
): string | null {
  if (source.startsWith('.')) {
    const readings = [joinPath(folderOf(page.path), source), joinPath(source)]
    return readings.find((folder) => modulesOf(facts).has(folder)) ?? null
  }
  const [, name = '', provider = '', folder = ''] =
    /^[\w-]+\/([\w-]+)\/(\w+)(?:\/\/(.*))?$/.exec(source) ?? []
  return project.isCalled(`terraform-${provider}-${name}`) ? folder : null
}
