import { programmingLanguageOf } from '../../languages/list.js'
import { groupBy, unique, uniqueBy } from '../../support/collections.js'
import { parseLooseJson, recordOf } from '../../support/loose-json.js'
import { oncePer } from '../../support/memo.js'
import { fileNameOf, folderOf, isTestPath } from '../../support/paths.js'
import { amongTrue, type Check, type Facts, type Flaw } from './flaw.js'
import { commandsOf, CONTRIBUTOR_DOC, PLACEHOLDER, README } from '../page.js'
import { captures, casingsOf } from '../source/spelling.js'

interface Runner {
  program: string
  /** What its manifest is usually called. */
  file: string
  /** Captures the target of a command line. */
  command: RegExp
  /** A command line whose word need be no target. */
  mayMeanOther?: RegExp
  manifest: RegExp
  /** Null if the manifest takes in or makes up targets that cannot be seen here. */
  targetsIn: (text: string) => string[] | null
}

const RUNNERS: Runner[] = [
  {
    program: 'npm',
    file: 'package.json',
    command:
      /^(?:npm run(?:-script)?|(?:pnpm|yarn|bun)(?: run|(?! (?:install|add|remove|up\w*|publish|pack|link|exec|dlx|create|init|version|test|audit)(?!\S))))(?: -s| --silent)? (\w[\w:.-]*)(?:\s|$)/,
    // All but npm also run their own commands and a dependency's programs, which have no colon in their names.
    mayMeanOther:
      /^(?:pnpm|yarn|bun)(?: run)?(?: -s| --silent)? [^\s:]+(?:\s|$)/,
    manifest: /^package\.json$/,
    targetsIn: (text) => Object.keys(recordOf(parseLooseJson(text).scripts))
  },
  {
    program: 'make',
    file: 'Makefile',
    command: /^make(?: -[jks]\d*)* ([a-z][\w./-]*)(?: \w+=.*)?$/,
    manifest: /^(GNUm|M|m)akefile$|\.mk$/,
    targetsIn: (text) =>
      /^-?include (?![^\s$]+\.mk\s*$)|^%:|^[^\t\n#:=$]*\$[^\n:=]*:(?!=)/m.test(
        text
      )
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
  },
  {
    program: 'docker-compose',
    file: 'compose file',
    command:
      /^docker[ -]compose (?:up|run|exec|logs|build|restart|start|stop)(?: -[dfit]+| --rm| --build)* ([a-z][\w.-]*)(?:\s|$)/,
    manifest: /^(docker-)?compose([.-][\w.-]+)?\.ya?ml$/,
    targetsIn: (text) =>
      /^include:/m.test(text)
        ? null
        : captures(text, /^ {1,4}['"]?([\w.-]+)['"]?:/gm)
  }
]

const targetsOf = oncePer(({ catalog, current }: Facts) =>
  oncePer(async ({ manifest, targetsIn }: Runner) => {
    const paths = [...catalog.files.keys()].filter((path) =>
      manifest.test(fileNameOf(path))
    )
    const manifests = await current.readAll(paths)
    const declared = manifests.map(({ text }) => targetsIn(text))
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
    const isDependency = (name: string): boolean =>
      manifests.some(({ text }) => text.includes(`"${name}":`))
    return { paths, has, isDependency }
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
        : { ...place, name, isSure: !runner.mayMeanOther?.test(text) }
    })
    const targets = runs.length > 0 ? await targetsOf(facts)(runner) : null
    // A runner's own manual is about its readers' targets.
    if (!targets || (await facts.project()).isCalled(runner.program)) return []
    const isShown = (name: string): boolean =>
      page.lines.some((line) => new RegExp(`^\\s*"?${name}"?:`).test(line))
    const distinct = uniqueBy(
      runs.filter(({ name, isSure }) => isSure || targets.has(name)),
      ({ name }) => name
    )
    const wrong = amongTrue(
      distinct,
      ({ name }) => targets.has(name),
      CONTRIBUTOR_DOC.test(page.path) ? 1 : 2,
      0.5
    )
    // Without true ones around it, a miss counts only if history shows that it was a target.
    const isOwnDoc =
      CONTRIBUTOR_DOC.test(page.path) ||
      (README.test(page.path) &&
        targets.paths.map(folderOf).includes(folderOf(page.path)))
    return runs.flatMap(({ line, name, isMadeUp, isSure }): Flaw[] => {
      if (!isSure && targets.isDependency(name)) return []
      const isWrong = wrong.some((one) => one.name === name)
      if (
        targets.has(name) ||
        !(isWrong || isOwnDoc) ||
        isMadeUp() ||
        isShown(name)
      )
        return []
      return [
        {
          line,
          name,
          kind: 'command',
          problem: `is no script or target of ${targets.paths.length > 1 ? 'any ' : ''}${runner.file}`,
          trace: {
            text: name,
            pattern: declarationOf(name),
            paths: targets.paths
          },
          ifNeverHere: isWrong ? 'proven' : 'nothing'
        }
      ]
    })
  })
  return (await Promise.all(flaws)).flat()
}

/** In git's dialect: a rule or a key at the start of a line, or a script with a command for its value. */
function declarationOf(target: string): string {
  const name = target.replaceAll('.', '\\.')
  return `^[ @]*${name}( [^=]*)?:|"${name}": *"[^0-9^~*]`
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
      /^([a-z][\w-]+) ([a-z][a-z-]+)(?: -| [<[]|(?: \S+)?$)/.exec(text) ?? []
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
      return (
        own
          .filter(({ name, isMadeUp }) => !isMadeUp() && wrong.includes(name))
          // `shop sync` may come from a plugin, `shop-sync`.
          .filter(
            ({ name }) =>
              !page.lines.some((text) => text.includes(`${program}-${name}`))
          )
          .map(({ line, name }): Flaw => ({
            line,
            name: `${program} ${name}`,
            kind: 'command',
            problem: 'is no subcommand that the code spells'
          }))
      )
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
