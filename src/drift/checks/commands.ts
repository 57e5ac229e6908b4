import { programmingLanguageOf } from '../../languages/list.js'
import { groupBy, unique, uniqueBy } from '../../support/collections.js'
import { parseLooseJson, recordOf } from '../../support/loose-json.js'
import { oncePer } from '../../support/memo.js'
import { fileNameOf, isTestPath } from '../../support/paths.js'
import { amongTrue, type Check, type Facts, type Flaw } from './flaw.js'
import { commandsOf, CONTRIBUTOR_DOC, PLACEHOLDER } from '../page.js'
import { captures, casingsOf } from '../source/spelling.js'

interface Runner {
  program: string
  /** What its manifest is usually called. */
  file: string
  /** Captures the target of a command line. */
  command: RegExp
  manifest: RegExp
  /** Null if the manifest takes in or makes up targets that cannot be seen here. */
  targetsIn: (text: string) => string[] | null
}

const RUNNERS: Runner[] = [
  {
    program: 'npm',
    file: 'package.json',
    // All but npm also run a dependency's program, which has no colon in its name.
    command:
      /^(?:npm run(?:-script)? (?=\w)|(?:pnpm|yarn|bun) (?:run )?(?=[\w-]+:))([\w:.-]+)(?:\s|$)/,
    manifest: /^package\.json$/,
    targetsIn: (text) => Object.keys(recordOf(parseLooseJson(text).scripts))
  },
  {
    program: 'make',
    file: 'Makefile',
    command: /^make ([a-z][\w./-]*)(?: \w+=.*)?$/,
    manifest: /^(GNUm|M|m)akefile$|\.mk$/,
    targetsIn: (text) =>
      /^-?include .*\$|^(%|\$[({]\w+[)}]):(?!=)/m.test(text)
        ? null
        : captures(text, /^([\w./% -]+):(?!=)/gm)
  },
  {
    program: 'just',
    file: 'justfile',
    command: /^just ([a-z][\w-]*)(?:\s|$)/,
    manifest: /^\.?justfile$|\.just$/i,
    targetsIn: (text) => captures(text, /^(?:@|alias |mod\?? )?([\w-]+)/gm)
  },
  {
    program: 'task',
    file: 'Taskfile',
    command: /^task ([a-z][\w:.-]*)(?:\s|$)/,
    manifest: /^taskfile(\.\w+)?\.ya?ml$/i,
    targetsIn: (text) =>
      /^ +flatten: true/m.test(text)
        ? null
        : [
            ...captures(text, /^ {2,4}['"]?([\w:.*-]+?)['"]?:(?:\s|$)/gm),
            ...captures(
              text,
              /(?:aliases: *\[|^ +- (?=[\w:.-]+$))([^\]\n]*)/gm
            ),
            // What an included file declares goes by the name that it is included under.
            ...(
              /^includes:.*(\n([ #].*)?)*/m.exec(text)?.[0].match(/[\w-]+/g) ??
              []
            ).map((name) => `${name}:*`)
          ]
  }
]

const targetsOf = oncePer(({ catalog, current }: Facts) =>
  oncePer(async ({ manifest, targetsIn }: Runner) => {
    const paths = [...catalog.files.keys()].filter((path) =>
      manifest.test(fileNameOf(path))
    )
    const declared = (await current.readAll(paths)).map(({ text }) =>
      targetsIn(text)
    )
    if (paths.length === 0 || declared.includes(null)) return null
    const patterns = unique(
      declared
        .flat()
        .join(' ')
        .split(/[\s,'"]+/)
    ).map((name) => name.split(/[%*]/))
    const has = (target: string): boolean =>
      patterns.some(([start = '', end]) =>
        end === undefined
          ? target === start
          : target.startsWith(start) && target.endsWith(end)
      )
    return { paths, has }
  })
)

/** Scripts and targets that no manifest declares. */
export const checkTargets: Check = async (page, facts) => {
  const commands = commandsOf(page)
  const flaws = RUNNERS.map(async (runner): Promise<Flaw[]> => {
    const runs = commands.flatMap(({ text, ...place }) => {
      const name = runner.command.exec(text)?.[1]
      return name === undefined || PLACEHOLDER.test(name)
        ? []
        : { ...place, name }
    })
    const targets = runs.length > 0 ? await targetsOf(facts)(runner) : null
    // A runner's own manual is about its readers' targets.
    if (!targets || (await facts.project()).isCalled(runner.program)) return []
    const isShown = (name: string): boolean =>
      page.lines.some((line) => new RegExp(`^\\s*"?${name}"?:`).test(line))
    const distinct = uniqueBy(runs, ({ name }) => name)
    const wrong = amongTrue(
      distinct,
      ({ name }) => targets.has(name),
      CONTRIBUTOR_DOC.test(page.path) ? 1 : 2,
      0.5
    )
    return runs
      .filter(
        ({ name, isMadeUp }) =>
          !isMadeUp() &&
          wrong.some((one) => one.name === name) &&
          !isShown(name)
      )
      .map(({ line, name }) => ({
        line,
        name,
        kind: 'command',
        problem: `is no script or target of ${targets.paths.length > 1 ? 'any ' : ''}${runner.file}`,
        trace: { text: name, paths: targets.paths }
      }))
  })
  return (await Promise.all(flaws)).flat()
}

const COMMAND_LINE_CODE =
  /(^|[/_.-])(cli|cmds?|commands?|main|bin|args|app|index|program)([/_.-]|$)/i
const MAX_FILES_READ = 240
/** A word in no more files than this counts wherever it is quoted. */
const FEW_FILES = 6

/** Subcommands of the project's own programs that its command-line code does not spell. */
export const checkSubcommands: Check = async (page, facts) => {
  const project = await facts.project()
  const runs = commandsOf(page).flatMap(({ text, ...place }) => {
    const [, program = '', name = ''] =
      /^([a-z][\w-]+) ([a-z][a-z-]+)(?: -| [<[]|$)/.exec(text) ?? []
    return project.isCalled(program) && !PLACEHOLDER.test(name)
      ? { ...place, program, name }
      : []
  })
  const names = unique(runs.map(({ name }) => name))
  const spelled = await Promise.all(names.map((name) => isSpelled(facts, name)))
  return [...groupBy(runs, ({ program }) => program)].flatMap(
    ([program, own]) => {
      const wrong = amongTrue(
        unique(own.map(({ name }) => name)),
        (name) => spelled[names.indexOf(name)] === true,
        3,
        0.7
      )
      return own
        .filter(({ name, isMadeUp }) => !isMadeUp() && wrong.includes(name))
        .map(({ line, name }): Flaw => ({
          line,
          name: `${program} ${name}`,
          kind: 'command',
          problem: 'is no subcommand that the code spells'
        }))
    }
  )
}

const commandLineFiles = oncePer(({ catalog }: Facts) =>
  [...catalog.files.keys()].filter(
    (path) =>
      COMMAND_LINE_CODE.test(path) &&
      programmingLanguageOf(path) &&
      !isTestPath(path)
  )
)

/** As a string, a definition or a file's name: parsers take a subcommand's name from any of these. */
async function isSpelled(facts: Facts, name: string): Promise<boolean> {
  const { current } = facts
  const own = new Set(commandLineFiles(facts))
  const isDeclared = [name, ...casingsOf(name)].some(
    (one) =>
      current.definitionsOf(one).some(({ path }) => own.has(path)) ||
      [...own].some((path) => path.split(/[/.]/).includes(one))
  )
  if (isDeclared) return true
  const quoted = new RegExp(
    `['"\`]${name}(['"\`]| [<[A-Z])|^\\s*([\\w-]+\\|)*${name}[)|]`,
    'm'
  )
  const files = await current.filesWith(name, MAX_FILES_READ)
  return (
    files?.some(
      ({ code, path }) =>
        (own.has(path) || files.length <= FEW_FILES) && quoted.test(code)
    ) ?? true
  )
}
