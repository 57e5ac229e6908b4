import { readFile } from 'node:fs/promises'
import { backtest, DEFAULT_CASES } from '../../backtest/backtest.js'
import { readCases, type Case } from '../../backtest/case.js'
import { backtestSchema, type Backtest } from '../../backtest/result.js'
import { parseJson } from '../../support/json.js'
import type { Git } from '../../git/git.js'
import { backtestMarkdown, comparisonMarkdown } from '../../report/backtest.js'
import { markdownText } from '../../report/terminal/markdown.js'
import { date } from '../../settings/values.js'
import { decodeText } from '../../support/decode.js'
import { messageOf, UsageError } from '../../support/errors.js'
import { EXIT, type CliCommand } from '../command.js'
import type { Invocation } from '../invocation.js'

export const backtestCommand: CliCommand = {
  name: 'backtest',
  description:
    "See which of this repository's past bugs a model would have caught.",
  formats: ['text', 'json', 'markdown'],
  declare(command) {
    command
      .option('--list', 'Only find the cases. Nothing is sent.')
      .option(
        '--limit <n>',
        `The most cases. (default: ${DEFAULT_CASES}, or all with --list)`
      )
      .option('--since <date>', 'Leave out fixes before this date.')
      .option('--cases <file>', 'Take the cases from a file of JSON lines.')
      .option(
        '--compare <files...>',
        'Set results that were saved as JSON side by side.'
      )
  },
  async run(invocation) {
    const compared = invocation.options('compare')
    if (compared.length > 0) {
      const results = await Promise.all(
        compared.map((name) => readResult(invocation, name))
      )
      print(invocation, comparisonMarkdown(results), { version: 1, results })
      return EXIT.done
    }
    const limit = invocation.count('limit')
    const since = readSince(invocation.option('since'))
    const { run, commit } = await invocation.openHead()
    const { result, failure } = await backtest(run, {
      commit,
      given: invocation.given,
      cases: await casesOf(invocation, run.git),
      onlyList: invocation.isSet('list'),
      limit,
      since
    })
    print(invocation, backtestMarkdown(result), result)
    if (failure) throw failure
    return EXIT.done
  }
}

function print(invocation: Invocation, markdown: string, json: object): void {
  const { format, style } = invocation
  if (format === 'json') invocation.printJson(json)
  else
    invocation.print(
      format === 'markdown' ? markdown : markdownText(markdown, style)
    )
}

function readSince(typed: string | undefined): number | undefined {
  const parsed = date.optional().safeParse(typed)
  if (!parsed.success)
    throw new UsageError(
      `--since is "${typed ?? ''}". Use a date, such as 2026-01-31.`
    )
  return parsed.data === undefined ? undefined : Date.parse(parsed.data)
}

async function readText(invocation: Invocation, name: string): Promise<string> {
  const bytes = await readFile(invocation.pathOf(name)).catch(
    (error: unknown) => {
      throw new UsageError(
        `"${name}" cannot be read (${messageOf(error)}). Correct the path.`
      )
    }
  )
  return decodeText(bytes) ?? ''
}

async function casesOf(
  invocation: Invocation,
  git: Git
): Promise<Case[] | undefined> {
  const name = invocation.option('cases')
  if (name === undefined) return undefined
  const { cases, warnings } = await readCases(
    git,
    name,
    await readText(invocation, name)
  )
  for (const warning of warnings) invocation.log.warn(warning)
  if (cases.length === 0)
    throw new UsageError(
      `No case of "${name}" can be replayed in this repository. Fetch their commits, correct them, or run in the repository that they belong to.`
    )
  return cases
}

async function readResult(
  invocation: Invocation,
  name: string
): Promise<Backtest> {
  const result = backtestSchema.safeParse(
    parseJson(await readText(invocation, name))
  ).data
  if (result) return result
  throw new UsageError(
    `"${name}" is no result of a backtest. Save one with --format json.`
  )
}
