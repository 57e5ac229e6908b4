// Runs actionlint on the project's workflows and on those that the manual shows.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import MarkdownIt from 'markdown-it'

/** As a local action, its inputs and outputs are checked against action.yml. */
const PUBLISHED_NAME = /OWNER\/patina@v1/g

const AROUND_STEPS =
  'on: pull_request\njobs:\n  example:\n    runs-on: ubuntu-latest\n    steps:\n'

/** A whole workflow, or a list of steps made into one. Other YAML gives null. */
function asWorkflow(yaml: string) {
  if (/^jobs:/m.test(yaml)) return yaml
  if (!/^ *- (uses|id|name):/.test(yaml)) return null
  return AROUND_STEPS + yaml.replace(/^(?=.)/gm, '      ')
}

function examplesIn(page: string) {
  return new MarkdownIt()
    .parse(readFileSync(page, 'utf8'), {})
    .filter(({ type, info }) => type === 'fence' && /^ya?ml$/.test(info))
    .flatMap(({ content, map }) => {
      const workflow = asWorkflow(content)
      const place = `${page}:${(map?.[0] ?? 0) + 1}`
      return workflow ? { place, workflow } : []
    })
}

function actionlint(place: string, args: string[], input?: string) {
  const { status, stdout, stderr, error } = spawnSync('actionlint', args, {
    input,
    encoding: 'utf8'
  })
  if (error) throw error
  console.log(
    `${status === 0 ? 'ok' : 'FAILED'} ${place}\n${stdout}${stderr}`.trim()
  )
  if (status !== 0) process.exitCode = 1
}

const docs = readdirSync('docs').filter((name) => name.endsWith('.md'))
const pages = ['README.md', ...docs.map((name) => `docs/${name}`)]

actionlint('.github/workflows', [])
for (const { place, workflow } of pages.flatMap(examplesIn)) {
  // actionlint finds action.yml only from the name of a file that exists.
  const args = ['-stdin-filename', '.github/workflows/patina.yml', '-']
  actionlint(place, args, workflow.replace(PUBLISHED_NAME, './'))
}
