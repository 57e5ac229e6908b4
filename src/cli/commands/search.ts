import { Codebase } from '../../codebase/codebase.js'
import { searchResults, whyNothing } from '../../codebase/search-results.js'
import { chunkText } from '../../report/terminal/chunks.js'
import { PRESETS, type Preset } from '../../search/presets.js'
import { DEFAULT_LIMIT } from '../../search/search.js'
import { UsageError } from '../../support/errors.js'
import { EXIT, type CliCommand } from '../command.js'

const PRESET_NAMES = Object.keys(PRESETS) as Preset[]

export const searchCommand: CliCommand = {
  name: 'search',
  description: 'Search the code and docs at HEAD, ranked with their history.',
  formats: ['text', 'json'],
  declare(command) {
    command
      .argument('[query...]', 'Words, names or a piece of code.')
      .option('--rerank <preset>', `One of ${PRESET_NAMES.join(', ')}.`)
      .option(
        '--path <glob>',
        'Only these files, from the top of the repository.'
      )
      .option('--task-id <id>', 'Only chunks whose commits name this task.')
      .option('--meta-only', 'Leave out the text.')
      .option('--limit <n>', `The most results. (default: ${DEFAULT_LIMIT})`)
  },
  async run(invocation) {
    const request = {
      query: invocation.args.join(' ').trim(),
      rerank: readPreset(invocation.option('rerank') ?? 'relevance'),
      limit: invocation.count('limit'),
      path: invocation.option('path'),
      taskId: invocation.option('taskId'),
      metaOnly: invocation.isSet('metaOnly')
    }
    if (request.query === '' && request.taskId === undefined) {
      throw new UsageError('The query is empty. Give some words to search for.')
    }
    const { run, commit } = await invocation.openHead()
    const codebase = await Codebase.open(run, commit)
    const results = await searchResults(codebase, request)

    if (invocation.format === 'json') {
      invocation.printJson({ version: 1, results })
    } else {
      const blocks = results.map((result) =>
        chunkText(result, invocation.style)
      )
      invocation.print(
        blocks.join('\n\n') || whyNothing(codebase, request.path)
      )
    }
    return EXIT.done
  }
}

function readPreset(typed: string): Preset {
  const letters = (name: string): string =>
    name.toLowerCase().replace(/[\s_-]/g, '')
  const preset = PRESET_NAMES.find((name) => letters(name) === letters(typed))
  if (preset) return preset
  throw new UsageError(
    `--rerank is "${typed}". Use one of ${PRESET_NAMES.join(', ')}.`
  )
}
