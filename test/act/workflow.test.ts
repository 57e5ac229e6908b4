import { execFile, execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { parseDocument } from 'yaml'
import {
  pullRequestEvent,
  pushEvent,
  type WorkflowEvent
} from '../../__fixtures__/github/events.js'
import type { GitHub } from '../../__fixtures__/github/state.js'
import { cleanEnv, temporaryDirectory } from '../../__fixtures__/repository.js'
import { startShop } from '../../__fixtures__/shop.js'

/** The README's workflow, with the test's models in place of the reader's. */
function readmeWorkflow(inputs: object) {
  const readme = readFileSync('README.md', 'utf8')
  const [, yaml] = /```yaml\n([^`]*^jobs:[^`]*)```/m.exec(readme) ?? []
  const workflow = parseDocument(yaml).toJS()
  for (const { steps } of Object.values<{ steps: object[] }>(workflow.jobs)) {
    Object.assign(steps[0], { with: inputs })
  }
  return JSON.stringify(workflow)
}

/** Gives a function that runs the workflow under act, with one cache for all runs. */
function prepareAct(github: GitHub, workflow: string) {
  const home = temporaryDirectory()
  // A copy with no node_modules, as the runner downloads it.
  cpSync('action.yml', join(home, 'patina/action.yml'))
  cpSync(process.env.PATINA_DIST ?? 'dist', join(home, 'patina/dist'), {
    recursive: true
  })
  writeFileSync(join(home, 'workflow.yml'), workflow)
  const PATH = execFileSync('script/tools', ['nodejs=24', 'act'])
    .toString()
    .trim()

  return async (event: WorkflowEvent) => {
    writeFileSync(join(home, 'event.json'), JSON.stringify(event.payload))
    const variables = Object.entries({
      GITHUB_API_URL: github.apiUrl,
      GITHUB_GRAPHQL_URL: github.graphqlUrl,
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_REPOSITORY: github.fullName,
      GITHUB_REF: event.ref,
      SHA_REF: event.sha
    })
    const args = [
      ...[event.name, '--eventpath', join(home, 'event.json')],
      ...['--workflows', join(home, 'workflow.yml')],
      ...['--local-repository', `OWNER/patina@v1=${join(home, 'patina')}`],
      ...['--platform', 'ubuntu-latest=-self-hosted'],
      ...['--container-daemon-socket', '-', '--action-offline-mode'],
      ...['--cache-server-addr', '127.0.0.1'],
      ...['--artifact-server-addr', '127.0.0.1'],
      ...['--secret', `GITHUB_TOKEN=${github.token}`],
      ...variables.flatMap(([name, value]) => ['--env', `${name}=${value}`])
    ]
    const env = {
      ...cleanEnv,
      PATH,
      HOME: home,
      ACT_DISABLE_VERSION_CHECK: '1'
    }
    const { stdout } = await promisify(execFile)('act', args, {
      cwd: github.repository.path,
      env
    }).catch((error) => expect.fail(error.stdout + error.stderr))
    return stdout
  }
}

it('reviews two pushes to a pull request from the index of a push to main', async () => {
  const { repository, github, pull, models, takeEmbedded } = await startShop()
  const act = prepareAct(github, readmeWorkflow(models))
  /** Which of the project's functions had their code embedded since the last call. */
  const embeddedFunctions = () =>
    takeEmbedded().flatMap(
      (text) => /function (\w+)[^]*return/.exec(text)?.[1] ?? []
    )

  expect(await act(pushEvent(github))).toContain('hnsw search')
  expect(embeddedFunctions().sort()).toEqual(['inStock', 'total', 'withTax'])
  expect(github.writes()).toEqual([])

  expect(await act(pullRequestEvent(pull))).toContain('cache-hit=true')
  expect(embeddedFunctions()).toEqual(['total'])
  expect(pull.reviews).toMatchObject([{ state: 'CHANGES_REQUESTED' }])
  expect(pull.comments).toMatchObject([
    {
      path: 'src/cart.js',
      line: 4,
      body: expect.stringContaining('```suggestion')
    }
  ])

  const firstHead = pull.headSha
  repository.commit('Raise the tax', {
    'src/tax.js': 'export function withTax(net) {\n  return net * 1.25\n}\n'
  })
  pull.push()
  expect(await act(pullRequestEvent(pull, 'synchronize'))).toContain(
    'cache-hit=true'
  )
  expect(embeddedFunctions()).toEqual(['withTax'])
  expect(pull.comments).toHaveLength(1)
  expect(pull.issueComments).toHaveLength(1)
  expect(github.checkRuns).toMatchObject(
    [firstHead, pull.headSha].map((head_sha) => ({
      head_sha,
      conclusion: 'failure',
      annotations: [{ path: 'src/cart.js', start_line: 4 }]
    }))
  )
  expect(github.requests.filter(({ status }) => status === 422)).toEqual([])
}, 300_000)
