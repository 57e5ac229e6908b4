import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../../__fixtures__/cli.js'
import { reply, startGateway } from '../../__fixtures__/gateway.js'
import { Repository, type Files } from '../../__fixtures__/repository.js'

const CODE = {
  'src/a.js': 'export const retries = 3\nexport const wait = 10\n'
}
const WRONG = 'It waits 30 seconds. It retries 5 times.'

function claim(path: string, [quote, correction]: string[], code: string) {
  return {
    doc: { path, line: 1, quote },
    code: { path: 'src/a.js', line: 1, quote: code },
    explanation: 'It differs.',
    correction
  }
}

async function verifying(files: Files) {
  const [repository, gateway] = [new Repository(), await startGateway()]
  repository.commit('Start', { ...CODE, ...files })
  const model = ['--model', 'm', '--base-url', gateway.url]
  const verify = async () => {
    gateway.chats.length = 0
    const { stdout } = await runCli(
      ['docs', '--verify', '--format', 'json', '--patch', '.git/p', ...model],
      { cwd: repository.path }
    )
    return JSON.parse(stdout)
  }
  return { repository, gateway, verify }
}

it('reports and mends two claims on one line', async () => {
  const { repository, gateway, verify } = await verifying({
    'a.md': `${WRONG}\n`
  })
  gateway.onChat(() => ({
    contradictions: [
      claim('a.md', ['retries 5 times', 'retries 3 times'], 'retries = 3'),
      claim('a.md', ['30 seconds', '10 seconds'], 'wait = 10')
    ]
  }))
  expect((await verify()).contradictions).toHaveLength(2)
  repository.git('apply', '.git/p')
  expect(readFileSync(join(repository.path, 'a.md'), 'utf8')).toBe(
    'It waits 10 seconds. It retries 3 times.\n'
  )
})

it('leaves alone what is silenced, and what tells of the past', async () => {
  const docs = {
    'a.md': `# Use\n\n${WRONG}\n`,
    'b.md': `<!-- patina-ignore-file -->\n${WRONG}\n`,
    'c.md': `# Use\n\nCall it.\n\n<!-- patina-ignore -->\n${WRONG}\n`,
    'd.md': `# Use\n\nCall it.\n\n## Changelog\n\n${WRONG}\n`
  }
  const { gateway, verify } = await verifying(docs)
  gateway.onChat(({ user }) => ({
    contradictions: Object.keys(docs)
      .filter((path) => user.includes(`## ${path}`))
      .map((path) => claim(path, ['30 seconds', '10 seconds'], 'wait = 10'))
  }))
  expect((await verify()).contradictions).toMatchObject([
    { doc: { path: 'a.md' } }
  ])
  expect(gateway.chats.some(({ user }) => user.includes('## b.md'))).toBe(false)
})

it('asks again only once something that the model looked up has changed', async () => {
  const { repository, gateway, verify } = await verifying({
    'a.md': 'It gives thirty.\n',
    'test/conf.py': 'N = 30\n'
  })
  gateway.onChat(({ toolResults }) =>
    toolResults.length > 0
      ? { contradictions: [] }
      : reply.toolCalls({
          name: 'read_lines',
          arguments: { path: 'test/conf.py' }
        })
  )
  const callsAfter = async (files: Files) => {
    repository.commit('Edit', files)
    return (await verify()).usage.calls
  }
  await verify()
  expect(await callsAfter({ 'test/other.py': 'M = 1\n' })).toBe(0)
  expect(await callsAfter({ 'test/conf.py': 'N = 60\n' })).toBe(2)
})

it("sets a version that a package's doc asks for beside its own manifest", async () => {
  const { gateway, verify } = await verifying({
    'web/README.md': 'It needs Node 16.\n',
    'web/package.json': '{ "engines": { "node": ">=20" } }\n'
  })
  gateway.onChat(() => ({ contradictions: [] }))
  await verify()
  expect(gateway.chats[0].user).toContain('">=20"')
})
