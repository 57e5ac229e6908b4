import { describe, expect, it } from 'vitest'
import {
  analyze,
  functionOf,
  shopRepository
} from '../../__fixtures__/analysis.js'
import { Repository } from '../../__fixtures__/repository.js'
import { manifestFormatOf } from '../../src/languages/manifests.js'

async function measure(repository: Repository) {
  return (await analyze(repository)).analysis.measures
}

describe('measures', () => {
  it('ranks functions by their own history, and leaves tests and generated files out', async () => {
    const repository = new Repository()
    const file = (busy: number, buggy: number) =>
      functionOf('busy', busy) + functionOf('buggy', buggy) + functionOf('calm')
    repository.commit(
      'Start',
      { 'src/a.js': file(0, 0) },
      { date: '2020-01-01T00:00Z' }
    )
    for (const step of [1, 2, 3])
      repository.commit('fix: a crash', { 'src/a.js': file(0, step) })
    for (const step of [1, 2, 3, 4]) {
      const noise = functionOf('noise', step)
      repository.commit(
        'Extend it',
        {
          'src/a.js': file(step, 3),
          'test/a.js': noise,
          'examples/a.js': noise,
          'src/g.js': `// @generated\n${noise}`
        },
        { date: `2024-01-0${step}T00:00Z` }
      )
    }
    expect(await measure(repository)).toMatchObject({
      hotspots: [
        {
          symbol: 'busy',
          startLine: 1,
          endLine: 14,
          activity: { commitCount: 4 }
        }
      ],
      legacy: [{ symbol: 'buggy', activity: { totalBugFixRate: 75 } }],
      templates: [{ symbol: 'calm' }],
      languages: [{ name: 'JavaScript', lines: 42, testLines: 14, share: 100 }],
      silos: []
    })
  })

  it('finds silos, and files that change together across folders', async () => {
    const repository = new Repository()
    for (const step of [1, 2, 3]) {
      repository.commit('Work', {
        'api/auth.js': functionOf('route', step, 60),
        'api/beside.js': functionOf('beside', step),
        'web/client.js': functionOf('call', step)
      })
    }
    repository.commit(
      'Help',
      { '.env': 'A=1\n', 'api/beside.js': null },
      { author: 'Author B' }
    )
    expect(await measure(repository)).toMatchObject({
      silos: [
        { path: 'api/auth.js', activity: { blameDominantAuthor: 'Author A' } }
      ],
      coupled: [
        { path: 'api/auth.js', companion: 'web/client.js', together: 3 }
      ],
      sensitive: [{ path: 'api/auth.js' }],
      keyFiles: ['.env']
    })
  })

  it('counts importers and finds cycles, but not through types or tests', async () => {
    const repository = new Repository()
    repository.commit('Start', {
      'a.ts': "import './b'\nimport './core'",
      'b.ts': "import './c'\nimport './core'",
      'c.ts': "import './a'",
      'core.ts': "import type { T } from './types'",
      'types.ts': "import './core'",
      'a.test.ts': "import './core'",
      'go.mod': 'module shop\n',
      'db/a.go': 'package db\n',
      'db/b.go': 'package db\n',
      'cmd/a.go': 'package main\nimport "shop/db"\n',
      'cmd/b.go': 'package main\nimport "shop/db"\n'
    })
    const { dependedOn, cycles, modules } = await measure(repository)
    expect(dependedOn[0]).toEqual({
      module: 'core.ts',
      importers: 3,
      dependents: 4
    })
    expect(dependedOn).toContainEqual({
      module: 'db/',
      importers: 1,
      dependents: 1
    })
    expect(cycles).toEqual([{ loop: ['a.ts', 'b.ts', 'c.ts'], size: 3 }])
    expect(modules.links).toContainEqual({
      from: 'cmd/',
      to: 'db/',
      importers: 2
    })
    // The map draws a to b and b to core, and so leaves out a to core.
    const fromA = modules.links.filter(({ from }) => from === 'a.ts')
    expect(fromA.map(({ to }) => to)).toEqual(['b.ts'])
  })

  it('has a role need the roles that it names, not those that share a variable', async () => {
    const repository = new Repository()
    const tasks = (sets: string, reads: string) =>
      `- command: echo {{ ${reads} }}\n  register: ${sets}\n`
    repository.commit('Start', {
      'roles/web/tasks/main.yml': tasks('port', 'host'),
      'roles/web/meta/main.yml': 'dependencies: [base]\n',
      'roles/base/tasks/main.yml': tasks('host', 'port')
    })
    const { units } = (await measure(repository)).infrastructure
    expect(units.map(({ name, dependsOn }) => [name, dependsOn])).toEqual([
      ['base', []],
      ['web', ['base']]
    ])
  })

  it('quotes both sides of proven drift', async () => {
    const repository = shopRepository()
    const { docs } = await measure(repository)
    expect(docs.proven).toMatchObject([
      {
        name: 'addLineItem',
        removedIn: repository.head(),
        doc: {
          path: 'README.md',
          line: 3,
          text: 'Call `addLineItem()` to fill a cart.'
        },
        code: {
          path: 'src/cart.js',
          line: 2,
          text: 'export function addLineItem() {'
        }
      }
    ])
    expect(docs.files).toMatchObject([
      { path: 'README.md', freshness: 'drifted' }
    ])
  })
})

describe('the kept search for drift', () => {
  it('is not reused once more of the history is known', async () => {
    const repository = shopRepository()
    repository.commit('Later', { 'a.js': 'a()' }, { date: '2025-01-01T00:00Z' })
    const capped = await analyze(repository, {
      historySince: '2024-06-01T00:00:00.000Z'
    })
    expect(capped.analysis.measures.docs.proven).toEqual([])
    expect((await measure(repository)).docs.proven).toHaveLength(1)
  })
})

describe('the median age of the code', () => {
  const freshness = async (repository: Repository, settings = {}) => {
    const { docs } = (await analyze(repository, settings)).analysis.measures
    return Object.fromEntries(
      docs.files.map((doc) => [doc.path, doc.monthsBehind ?? doc.freshness])
    )
  }
  const on = (date: string) => ({ date: `${date}T00:00:00Z` })

  it('is not dragged back by docs, and does not rate changelogs', async () => {
    const repository = new Repository()
    repository.commit(
      'Docs',
      { 'a.md': 'A', 'b.md': 'B', 'CHANGELOG.md': 'C' },
      on('2020-01-01')
    )
    repository.commit('Code', { 'a.js': 'a()', 'c.md': 'C' }, on('2021-01-02'))
    expect(await freshness(repository)).toEqual({
      'a.md': 12,
      'b.md': 12,
      'c.md': 'current'
    })
  })

  it('counts a file of many chunks once', async () => {
    const repository = new Repository()
    repository.commit(
      'Old',
      { 'a.md': 'A', 'a.js': 'a()', 'b.js': 'b()' },
      on('2020-01-01')
    )
    const long = [...'abcdef'].map((name) => functionOf(name, 0, 30)).join('')
    repository.commit('New', { 'long.js': long }, on('2024-01-01'))
    expect(await freshness(repository)).toEqual({ 'a.md': 'current' })
  })

  it('leaves undated files out, and calls no undated doc aged or current', async () => {
    const repository = new Repository()
    repository.commit(
      'Unscanned',
      { 'a.js': 'a()', 'b.js': 'b()', 'old.md': 'O' },
      on('2010-01-01')
    )
    repository.commit('Doc', { 'a.md': 'A' }, on('2020-01-01'))
    repository.commit('Code', { 'c.js': 'c()' }, on('2021-01-02'))
    expect(
      await freshness(repository, { historySince: '2015-01-01T00:00:00.000Z' })
    ).toEqual({ 'a.md': 12, 'old.md': 'undated' })
  })
})

describe('manifests', () => {
  it.each([
    [
      'package.json',
      '{"engines":{"node":">=20"},"dependencies":{"a":"1"},"devDependencies":{"b":"1"}}',
      '>=20'
    ],
    [
      'pyproject.toml',
      '[project]\nrequires-python=">=3.9"\ndependencies=["a[x]==1.*"]\n[dependency-groups]\ndev=["b",{include-group="x"}]',
      '>=3.9'
    ],
    [
      'Cargo.toml',
      '[package]\nrust-version="1.80"\n[dependencies.a]\nversion="1"\n[dev-dependencies]\nb="1"',
      '1.80'
    ],
    [
      'composer.json',
      '{"require":{"php":"^8","a":"1"},"require-dev":{"b":"1"}}',
      '^8'
    ],
    [
      'build.sbt',
      'scalaVersion := "3.3"\n"x" %% "a" % "1",\n"x" % "b" % "1" % "test"',
      '3.3'
    ],
    [
      'mix.exs',
      'elixir: "~> 1.17",\n  {:a, "~> 1"},\n  {:b, "~> 1", only: :test}',
      '~> 1.17'
    ],
    [
      'pubspec.yaml',
      'environment:\n  sdk: ^3.5.0\ndependencies:\n  a:\n    sdk: flutter\ndev_dependencies:\n  b: 1.0.0\n',
      '^3.5.0'
    ],
    ['Gemfile', "ruby '3.3'\ngem 'a'\ngroup :test do\n  gem 'b'\nend", '3.3'],
    [
      'pom.xml',
      '<java.version>21</java.version><dependency><artifactId>a</artifactId></dependency><dependency><artifactId>b</artifactId><scope>test</scope></dependency>',
      '21'
    ],
    [
      'build.gradle.kts',
      'implementation("x.y:a:1")\ntestImplementation("x.y:b:1")',
      undefined
    ]
  ])('reads both kinds of dependency in %s', (name, text, version) => {
    expect(manifestFormatOf(name).read(text)).toEqual({
      version,
      main: ['a'],
      other: ['b']
    })
  })

  it.each([
    [
      'requirements.txt',
      '# note\n-e .\na>=1 ; x\ngit+https://example.test/b\n'
    ],
    ['setup.py', 'setup(install_requires=["a[x]>=1"], name="b")'],
    ['go.mod', 'module m\nrequire (\n\ta v1.0.0\n\tb v1.0.0 // indirect\n)\n'],
    ['App.csproj', '<PackageReference Include="a" Version="1" />'],
    [
      'Package.swift',
      '.package(url: "https://example.test/x/a.git", from: "1")'
    ],
    ['CMakeLists.txt', 'find_package(a REQUIRED)'],
    ['Dockerfile', 'FROM a AS build\nFROM build\n']
  ])('reads %s', (name, text) => {
    expect(manifestFormatOf(name).read(text).main).toEqual(['a'])
  })

  it.each(['package.json', 'Cargo.toml'])(
    'takes a broken %s for an empty one',
    (name) => {
      expect(manifestFormatOf(name).read('{ [ =').main).toEqual([])
    }
  )
})
