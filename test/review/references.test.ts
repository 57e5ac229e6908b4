import { describe, expect, it } from 'vitest'
import { reply } from '../../__fixtures__/gateway.js'
import type { Files } from '../../__fixtures__/repository.js'
import { lines, pullRequest } from './setup.js'

const object = (kind: string, name: string, ...rest: string[]) =>
  lines(
    `apiVersion: ${kind === 'Application' ? 'argoproj.io/v1alpha1' : 'v1'}`,
    `kind: ${kind}`,
    'metadata:',
    `  name: ${name}`,
    ...rest
  )
const application = (name: string) =>
  object(
    'Application',
    name,
    'spec:',
    '  source:',
    '    repoURL: https://example.test/us/ops',
    `    path: apps/${name}`
  )
const POD = object(
  'Pod',
  'web',
  'spec:',
  '  containers:',
  '    - name: web',
  '      env:',
  '        - name: PASSWORD',
  '          valueFrom:',
  '            secretKeyRef:',
  '              name: db',
  '              key: password',
  '      image: web:1'
)
const POOL = lines('resource "pool" "main" {', '  name = "a"', '}')
const WORKFLOW = lines(
  'on: push',
  'jobs:',
  '  build:',
  '    runs-on: a',
  '  ship:',
  '    needs: build',
  '    runs-on: a'
)

const OPS: Files = {
  'tf/pool.tf': POOL,
  'tf/use.tf': lines(
    'output "id" {',
    '  value = pool.main.id',
    '}',
    'module "net" {',
    '  source = "./net"',
    '}'
  ),
  'tf/net/variables.tf': lines(
    'variable "cidr" {',
    '  default = "10.0.0.0/8"',
    '}'
  ),
  'tf/other/pool.tf': POOL,
  'apps/web/kustomization.yaml': lines(
    'resources:',
    '  - pod.yaml',
    '  - secret.yaml'
  ),
  'apps/web/pod.yaml': POD,
  'apps/web/secret.yaml': object(
    'Secret',
    'db',
    'stringData:',
    '  password: x'
  ),
  'apps/mail/pod.yaml': object('Pod', 'mail'),
  'argo/web.yaml': application('web'),
  'argo/mail.yaml': application('mail'),
  '.github/workflows/ci.yml': WORKFLOW,
  'src/a.ts':
    "import { b } from './b.js'\nimport './old.js'\nexport const a = b\n",
  'src/b.ts': 'export const b = 1\nexport const c = 2\n',
  'main.py': 'def main(): pass\n',
  '.gitignore': 'secrets.ts\n'
}

async function broken(change: Files, base = OPS) {
  const { report } = await (
    await pullRequest(change, base)
  ).review({ model: undefined })
  return report.findings
    .filter(({ source }) => source === 'references')
    .map(
      ({ path, side, startLine, related }) =>
        `${path}:${side[0]}${startLine} for ${related.map((use) => `${use.path}:${use.line}`).join()}`
    )
}

describe('with no model', () => {
  it.each<[string, Files, string]>([
    [
      'a deleted resource',
      { 'tf/pool.tf': '# Gone\n' },
      'tf/pool.tf:L1 for tf/use.tf:2'
    ],
    [
      'a new use of no variable',
      { 'tf/new.tf': 'locals {\n  a = var.cidr\n}\n' },
      'tf/new.tf:R2 for tf/new.tf:2'
    ],
    [
      'an input that becomes mandatory',
      { 'tf/net/variables.tf': 'variable "cidr" {\n}\n' },
      'tf/net/variables.tf:L2 for tf/use.tf:4'
    ],
    [
      "a kustomization's file",
      { 'apps/web/pod.yaml': null },
      'apps/web/pod.yaml:L1 for apps/web/kustomization.yaml:2'
    ],
    [
      'an Argo CD path',
      { 'apps/mail/pod.yaml': null },
      'apps/mail/pod.yaml:L1 for argo/mail.yaml:8'
    ],
    [
      "a job's needs",
      { '.github/workflows/ci.yml': WORKFLOW.replace('  build:', '  make:') },
      '.github/workflows/ci.yml:L3 for .github/workflows/ci.yml:6'
    ],
    ['an imported file', { 'src/b.ts': null }, 'src/b.ts:L1 for src/a.ts:1'],
    [
      'an imported name',
      { 'src/b.ts': 'export const c = 2\n' },
      'src/b.ts:L1 for src/a.ts:1'
    ],
    [
      'a new import of no file',
      { 'src/c.ts': "import './nowhere.js'\n" },
      'src/c.ts:R1 for src/c.ts:1'
    ]
  ])('finds %s, on the line that did it', async (_, change, expected) => {
    expect(await broken(change)).toEqual([expected])
  })

  it.each<[string, Files]>([
    [
      'a move within its module',
      { 'tf/pool.tf': null, 'tf/all.tf': `# All\n${POOL}` }
    ],
    ["another module's namesake", { 'tf/other/pool.tf': '# Gone\n' }],
    [
      'a module with a file that does not parse',
      { 'tf/pool.tf': 'resource "pool" "main {{\n' }
    ],
    ['older breakage', { 'src/a.ts': `${OPS['src/a.ts']}// More\n` }],
    ['a file that git ignores', { 'src/c.ts': "import './secrets'\n" }],
    [
      'what a cluster may supply',
      { 'apps/web/pod.yaml': POD.replace('name: db', 'name: tls') }
    ]
  ])('says nothing of %s', async (_, change) => {
    expect(await broken(change)).toEqual([])
  })
})

const external = (name: string, key = 'password') =>
  object('ExternalSecret', name, 'spec:', '  data:', `    - secretKey: ${key}`)
const FETCHED: Files = { ...OPS, 'apps/web/secret.yaml': external('db') }
const RENAMED: Files = { 'apps/web/secret.yaml': external('postgres') }

describe('an object that the repository supplies', () => {
  it.each<[string, Files, string]>([
    ['renamed', RENAMED, 'apps/web/secret.yaml:L4 for apps/web/pod.yaml:12'],
    [
      'no longer listed',
      { 'apps/web/kustomization.yaml': lines('resources:', '  - pod.yaml') },
      'apps/web/kustomization.yaml:L3 for apps/web/pod.yaml:12'
    ],
    [
      'without its key',
      { 'apps/web/secret.yaml': external('db', 'pass') },
      'apps/web/secret.yaml:L7 for apps/web/pod.yaml:12'
    ],
    [
      'asked for a key that it never had',
      { 'apps/web/pod.yaml': POD.replace('key: password', 'key: user') },
      'apps/web/pod.yaml:R12 for apps/web/pod.yaml:12'
    ]
  ])('is reported when it is %s', async (_, change, expected) => {
    expect(await broken(change, FETCHED)).toEqual([expected])
  })

  it.each<[string, Files]>([
    ['a chart', { 'apps/web/values.yaml': 'auth:\n  create: true\n' }],
    ['an operator', { 'apps/db/cluster.yaml': object('Cluster', 'db') }],
    ['a person', { 'README.md': 'Run `kubectl create secret generic db`.\n' }]
  ])('is not reported when %s may take it over', async (_, more) => {
    expect(await broken({ ...RENAMED, ...more }, FETCHED)).toEqual([])
  })

  it('is not reported when its user is switched off', async () => {
    const base = {
      ...FETCHED,
      'argo/kustomization.yaml': lines('resources:', '  - mail.yaml')
    }
    expect(await broken(RENAMED, base)).toEqual([])
  })

  it('may get a key from a patch', async () => {
    const base = {
      ...FETCHED,
      'prod/kustomization.yaml': lines(
        'resources: [../apps/web]',
        'patches: [{ path: more.yaml }]'
      ),
      'prod/more.yaml': external('db', 'user')
    }
    const change = {
      'apps/web/pod.yaml': POD.replace('key: password', 'key: user')
    }
    expect(await broken(change, base)).toEqual([])
  })

  it("is followed in a chart's templates, but not in a project's", async () => {
    const change = { 'apps/mail/pod.yaml': null }
    const base = {
      'apps/mail/pod.yaml': object('Pod', 'mail'),
      'root/templates/mail.yaml': application('mail')
    }
    expect(await broken(change, base)).toEqual([])
    expect(
      await broken(change, { ...base, 'root/Chart.yaml': 'name: root\n' })
    ).toEqual(['apps/mail/pod.yaml:L1 for root/templates/mail.yaml:8'])
  })
})

describe('the prompt', () => {
  const questionsOn = async (change: Files, base: Files) => {
    const pull = await pullRequest(change, base)
    await pull.review()
    return /Questions that[^#]*/.exec(pull.firstPasses()[0].user)?.[0] ?? ''
  }

  it.each([
    'resource "kubernetes_secret_v1" "a" {\n  metadata {\n    name = "vault"\n  }\n}\n',
    'resource "kubernetes_manifest" "a" {\n  manifest = {\n    kind = "Secret"\n    "metadata" = { name = "vault" }\n  }\n}\n'
  ])(
    'knows what Terraform makes, and names it as what a slip may mean',
    async (text) => {
      const using = (name: string) =>
        questionsOn(
          { 'apps/web/pod.yaml': POD.replace('name: db', `name: ${name}`) },
          { ...OPS, 'tf/secret.tf': text }
        )
      expect(await using('vault')).toBe('')
      expect(await using('vault-token')).toContain(
        'The repository has `Secret/vault` in `tf/secret.tf`.'
      )
    }
  )

  it('asks nothing about the certificate of an Ingress', async () => {
    const ingress = object(
      'Ingress',
      'web',
      'spec:',
      '  tls:',
      '    - hosts: [example.test]',
      '      secretName: web-tls'
    )
    expect(await questionsOn({ 'web.yaml': ingress }, OPS)).toBe('')
  })

  it('asks about a move, though the moved file has no diff', async () => {
    const base = {
      ...OPS,
      'compose.yaml': 'services:\n  a:\n    image: a\n    env_file: a.conf\n',
      'a.conf': 'A=1\n'
    }
    const change = { 'a.conf': null, 'b.conf': 'A=1\n', 'main.py': 'pass\n' }
    expect(await questionsOn(change, base)).toContain(
      'Until now `a.conf` supplied it.'
    )
  })

  it('asks about a lost key, shows its user and the whole object, and has advice only for such files', async () => {
    const pull = await pullRequest(
      {
        'apps/web/secret.yaml': object(
          'Secret',
          'db',
          'stringData:',
          '  pass: x'
        )
      },
      OPS
    )
    await pull.review()
    const [{ user }] = pull.firstPasses()
    expect(user).toMatch(/Questions that[^#]*`password` of `Secret\/db`/)
    expect(user).toMatch(/## apps\/web\/pod\.yaml.*uses Secret\/db/)
    expect(user).toContain('kind: Secret')
    expect(user).toMatch(/What goes wrong[^#]*immutable/)
    expect(user).not.toContain('`moved`')
  })

  it('has the variable that a line uses, and a tool that knows addresses', async () => {
    const pull = await pullRequest(
      { 'tf/net/main.tf': 'locals {\n  a = var.cidr\n}\n' },
      OPS
    )
    pull.gateway.onChat(({ toolResults }) =>
      toolResults.length > 0
        ? { findings: [] }
        : reply.toolCalls({
            name: 'find_references',
            arguments: { name: 'pool.main' }
          })
    )
    await pull.review()
    const { user, toolResults } = pull.firstPasses()[1]
    expect(user).toMatch(/defines var\.cidr[^]*10\.0\.0\.0/)
    expect(toolResults[0]).toContain('tf/use.tf:2')
    expect(toolResults[0]).not.toContain('main.py')
  })
})
