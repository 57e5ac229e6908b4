import { describe, expect, it } from 'vitest'
import type { Files } from '../../__fixtures__/repository.js'
import { pullRequest } from './setup.js'

/** What the first prompt shows of other files, when `path` goes from `before` to `after`. */
async function shown(base: Files, change: Files) {
  const pull = await pullRequest(change, base)
  const { report } = await pull.review({ dryRun: true })
  const others = report.context.filter(({ path }) => !(path in change))
  return [
    ...new Set(
      others.flatMap(({ path, reason }) =>
        reason.split('; ').map((one) => `${path}: ${one}`)
      )
    )
  ].sort()
}

describe('a namesake brings nothing', () => {
  it.each<[string, Files, Files]>([
    [
      'a C parameter',
      { 'other.c': 'int p;\nstatic int helper(void) { return 1; }\n' },
      { 'a.c': 'int f(char *p) {\n  if (p) return helper();\n}\n' }
    ],
    [
      'a local',
      { 'globals.d.ts': 'declare const result: number\n' },
      {
        'a.ts':
          'export function f() {\n  const result = 1\n  return result\n}\n'
      }
    ],
    [
      "a dependency's method",
      { 'bundle.ts': 'export class Bundle {\n  close() {}\n}\n' },
      {
        'a.ts':
          "import { rollup } from 'rollup'\nexport async function f() {\n  const bundle = await rollup()\n  bundle.close()\n}\n"
      }
    ],
    [
      'a parameter that is named like a class',
      { 'bundle.ts': 'export class Bundle {\n  close() {}\n}\n' },
      {
        'a.ts': 'export const done = build().then((bundle) => bundle.close())\n'
      }
    ],
    [
      'a comment or a string',
      { 'b.go': 'package a\nfunc Retry() {}\n' },
      { 'a.go': 'package a\n// Retry\nvar s = `Retry`\n' }
    ],
    [
      "a name of another package, where a dependency's is meant",
      { 'src/ui/Page.kt': 'package ui\nfun WorkInfo() {}\n' },
      {
        'src/sync/Sync.kt':
          'package sync\nimport androidx.work.*\nval state = WorkInfo.State\n'
      }
    ],
    [
      "a function of the language's own module",
      { 'lib/util.ex': 'defmodule Util do\n  def get_env(a), do: a\nend\n' },
      { 'lib/a.ex': 'defmodule A do\n  def a, do: System.get_env("A")\nend\n' }
    ],
    [
      'a member of a type that the file never names',
      { 'Search.scala': 'class Search {\n  def toURL = 1\n}\n' },
      { 'A.scala': 'def f(src: String) = new java.net.URI(src).toURL\n' }
    ],
    [
      "a lambda's parameter",
      { 'Forms.scala': 'val form = 1\n' },
      { 'A.scala': 'class A {\n  post("/") { form =>\n    form + 1\n  }\n}\n' }
    ],
    [
      'what a guard binds',
      { 'Days.swift': 'let day = 1\n' },
      {
        'A.swift':
          'func f(a: Int?) -> Int {\n  guard let b = a, let day = a else { return 0 }\n  return day + b\n}\n'
      }
    ],
    [
      'a keyword argument',
      { 'b.py': 'class B:\n  def time_limit(self): pass\n' },
      { 'a.py': 'import b\nprint(time_limit=1)\n' }
    ]
  ])('%s', async (_, base, change) => {
    expect(await shown(base, change)).toEqual([])
  })

  it('nor does a further clause of an Elixir function, or an alias', async () => {
    const tax = (rate: number) =>
      `defmodule Tax do\n  @rate ${rate}\n  def of(1), do: ${rate}\n${'\n'.repeat(40)}  def of(2), do: 0\nend\n`
    const pull = await pullRequest(
      { 'lib/tax.ex': tax(2) },
      {
        'lib/tax.ex': tax(1),
        'lib/cart.ex': 'defmodule Cart do\n  alias Tax\nend\n'
      }
    )
    const { report } = await pull.review({ dryRun: true })
    expect(report.context.map(({ reason }) => reason).join()).not.toContain(
      'uses'
    )
  })

  it("nor does a use of another type's member", async () => {
    const type = (name: string, value = 1) =>
      `package a\ntype ${name} struct{}\nfunc (x *${name}) Close() int {\n\treturn ${value}\n}\n`
    const user = (name: string) =>
      `package a\nfunc use${name}(x *${name}) {\n\tx.Close()\n}\n`
    const base = {
      'file.go': type('File'),
      'pipe.go': type('Pipe'),
      'a.go': user('File'),
      'b.go': user('Pipe')
    }
    expect(await shown(base, { 'file.go': type('File', 2) })).toEqual([
      'a.go: uses File.Close'
    ])
  })
})

describe('a definition and its caller are found in', () => {
  it.each([
    [
      'Kotlin',
      'src/shop/Tax.kt',
      'package shop\nclass Tax {\n  fun rate(): Int {\n    return 1\n  }\n}\n',
      'src/app/Cart.kt',
      'package app\nimport shop.Tax\nfun total(t: Tax): Int {\n  return t.rate() + 1\n}\n'
    ],
    [
      'Scala',
      'src/shop/Tax.scala',
      'package shop\nclass Tax {\n  def rate(): Int = {\n    1\n  }\n}\n',
      'src/app/Cart.scala',
      'package app\nimport shop.{Tax}\ndef total(t: Tax): Int = {\n  t.rate() + 1\n}\n'
    ],
    [
      'Swift',
      'Tax.swift',
      'struct Tax {}\nextension Tax {\n  func rate() -> Int {\n    return 1\n  }\n}\n',
      'Cart.swift',
      'func total(t: Tax) -> Int {\n  return t.rate() + 1\n}\n'
    ],
    [
      'Dart',
      'lib/tax.dart',
      'class Tax {\n  int rate() {\n    return 1;\n  }\n}\n',
      'lib/cart.dart',
      "import 'tax.dart';\nint total() {\n  final t = Tax();\n  return t.rate() + 1;\n}\n"
    ],
    [
      'Elixir',
      'lib/shop/tax.ex',
      'defmodule Shop.Tax do\n  def rate do\n    1\n  end\nend\n',
      'lib/shop/cart.ex',
      'defmodule Shop.Cart do\n  alias Shop.Tax\n  def total do\n    Tax.rate() + 1\n  end\nend\n'
    ],
    [
      'Lua',
      'lua/shop/tax.lua',
      'local M = {}\nfunction M.rate()\n  return 1\nend\nreturn M\n',
      'lua/cart.lua',
      'local tax = require("shop.tax")\nlocal function total()\n  return tax.rate() + 1\nend\n'
    ],
    [
      'Vue',
      'src/tax.ts',
      'export function rate() {\n  return 1\n}\n',
      'src/Cart.vue',
      `<template>\n  <p :title="rate() + 1">It's due</p>\n</template>\n<script setup lang="ts">\nimport { rate } from '~/tax'\n</script>\n`
    ],
    [
      'Svelte',
      'src/lib/tax.ts',
      'export function rate() {\n  return 1\n}\n',
      'src/Cart.svelte',
      "<script>\nimport { rate } from '$lib/tax'\n</script>\n{#if rate() + 1}Due{/if}\n<style>p { top: 0 }</style>\n"
    ],
    [
      'Astro',
      'src/tax.ts',
      'export function rate() {\n  return 1\n}\n',
      'src/Cart.astro',
      "---\nimport { rate } from './tax'\n---\n<p>{rate() + 1}</p>\n"
    ]
  ])('%s', async (_, callee, definition, caller, use) => {
    const base = { [callee]: definition, [caller]: use }
    const edited = (text: string) => text.replace('1', '2')
    expect(await shown(base, { [caller]: edited(use) })).toContainEqual(
      expect.stringMatching(`^${callee}: defines (Tax.)?rate$`)
    )
    expect(await shown(base, { [callee]: edited(definition) })).toEqual([
      expect.stringMatching(`^${caller}: uses (Tax.)?rate$`)
    ])
  })
})

describe('a name is followed', () => {
  const TAX =
    'defmodule MyShop.Tax do\n  def rate(a), do: a\n  defmodule Rule do\n  end\nend\n'
  const cart = (body: string) => ({
    'lib/myshop/cart.ex': `defmodule MyShop do\n${body}\nend\n`
  })
  const elixir = {
    'lib/myshop/tax.ex': TAX,
    'lib/other/tax.ex': TAX.replace('MyShop', 'Other')
  }

  it.each<[string, Files, Files, string[]]>([
    [
      "through Elixir's __MODULE__, into a folder that is spelled as one word",
      elixir,
      cart('alias __MODULE__.Tax\ndef a, do: %Tax{}'),
      ['lib/myshop/tax.ex: defines Tax']
    ],
    [
      'into the same package of another source set',
      {
        'app/src/main/java/shop/Tax.java':
          'package shop;\npublic class Tax {}\n'
      },
      { 'app/src/test/kotlin/shop/Cart.kt': 'package shop\nval tax = Tax()\n' },
      ['app/src/main/java/shop/Tax.java: defines Tax']
    ],
    [
      'into an Elixir module that is used',
      { ...elixir, ...cart('use MyShop.Tax\n') },
      cart('use MyShop.Tax\ndef a, do: rate(1)'),
      ['lib/myshop/tax.ex: defines Tax.rate']
    ],
    [
      'to a function with many overloads, from a test that is named in words',
      {
        'L.swift':
          'func L(_ a: Int) {}\nfunc L(_ a: Bool) {}\nfunc L(_ a: Float) {}\n'
      },
      {
        'A.swift':
          'struct A {\n  @Test func `reads a label`() {\n    #expect(L(1) == 1)\n  }\n}\n'
      },
      ['L.swift: defines L']
    ],
    [
      'to a nested Elixir module',
      elixir,
      cart('alias MyShop.Tax.Rule\ndef a, do: %Rule{}'),
      ['lib/myshop/tax.ex: defines Tax.Rule']
    ],
    [
      'to an imported Elixir function',
      { ...elixir, ...cart('import MyShop.Tax, only: [rate: 1]\n') },
      cart('import MyShop.Tax, only: [rate: 1]\ndef a, do: rate(1)'),
      ['lib/myshop/tax.ex: defines Tax.rate']
    ],
    [
      "to an Elixir module's own alias, and not to its namesake",
      { ...elixir, ...cart('alias __MODULE__, as: Tax\n') },
      cart('alias __MODULE__, as: Tax\ndef a, do: %Tax{}'),
      []
    ],
    [
      'to a Lua method',
      {
        'lua/tax.lua': 'local Tax = {}\nfunction Tax:rate()\nend\nreturn Tax\n'
      },
      { 'lua/a.lua': 'local Tax = require "tax"\nprint(Tax:rate())\n' },
      ['lua/tax.lua: defines Tax', 'lua/tax.lua: defines Tax.rate']
    ],
    [
      'to one member of a Lua module',
      { 'lua/tax.lua': 'local M = {}\nfunction M.rate()\nend\nreturn M\n' },
      { 'lua/a.lua': 'local of = require("tax").rate\nprint(of())\n' },
      ['lua/tax.lua: defines rate']
    ]
  ])('%s', async (_, base, change, expected) => {
    expect(await shown(base, change)).toEqual(expected)
  })

  it.each([
    [
      'Lua',
      'a.lua',
      'local M = {}\nfunction M.rate()\n  return 1\nend\nGAP\nfunction M.total()\n  return M.rate()\nend\nreturn M\n'
    ],
    [
      "Vue's options",
      'A.vue',
      '<script>\nexport default defineComponent({\n  setup() {\n    function rate() {\n      return 1\n    }\n  }\n})\n</script>\nGAP\n<template>{{ rate() }}</template>\n'
    ]
  ])('within one file of %s', async (_, path, template) => {
    const text = template.replace('GAP', '\n'.repeat(40))
    const pull = await pullRequest(
      { [path]: text.replace('1', '2') },
      { [path]: text }
    )
    const { report } = await pull.review({ dryRun: true })
    expect(report.context.map(({ reason }) => reason)).toContain('uses rate')
  })

  it.each([
    ['vue', '<script setup>\ndefineProps({\n  size: 1\n})\n</script>\n'],
    ['svelte', '<script>\nlet { size = 1 } = $props()\n</script>\n'],
    ['astro', '---\ninterface Props {\n  size: 1\n}\n---\n']
  ])("between a %s component's props and its tag", async (extension, card) => {
    const [callee, caller] = [`Card.${extension}`, `Page.${extension}`]
    const page = `<script>\nimport Card from './${callee}'\n</script>\n<Card size="1" />\n`
    const base = { [callee]: card, [caller]: page }
    expect(await shown(base, { [caller]: page.replace('1', '2') })).toEqual([
      `${callee}: defines Card`
    ])
    expect(await shown(base, { [callee]: card.replace('1', '2') })).toEqual([
      `${caller}: uses Card`
    ])
  })
})

it('shows callers that know a function by another name', async () => {
  const total = (body: string) => ({
    'm.ts': `export function calcTotal() {\n  return ${body}\n}\n`
  })
  const callers = {
    'a.ts': "import { calcTotal as ct } from './m'\n\nexport const a = ct()\n",
    'all.ts': "export { calcTotal as grandTotal } from './m'\n",
    'b.ts':
      "import { grandTotal } from './all'\n\nexport const b = grandTotal()\n"
  }
  expect(await shown({ ...total('1'), ...callers }, total('2'))).toEqual([
    'a.ts: uses calcTotal',
    'b.ts: uses calcTotal'
  ])
})

it('shows a long callee to its end', async () => {
  const callee = `def load():\n${'    step()\n'.repeat(130)}    return None\n`
  const pull = await pullRequest(
    { 'a.py': 'from b import load\nload().run()\n' },
    { 'b.py': callee }
  )
  expect((await pull.review({ dryRun: true })).report.context).toMatchObject([
    {
      path: 'b.py',
      endLine: 132,
      reason: 'defines load, which ends at line 132'
    }
  ])
})

it('shows the docs that give a value which the change replaces', async () => {
  const settings = (port: number, node: number) => ({
    'defaults.yaml': `port: ${port}\n`,
    'package.json': `{ "engines": { "node": ">=${node}" } }\n`
  })
  const docs = {
    'docs/a.md': '# Port\n\nIt is 3000 by default.\n',
    'docs/b.md': '# Install\n\nYou need Node 16.\n',
    'docs/c.md': '# Cache\n\nEach node keeps 160 items.\n'
  }
  const reasons = await shown(
    { ...settings(3000, 16), ...docs },
    settings(80, 20)
  )
  expect(reasons.filter((one) => one.includes('replaces'))).toEqual([
    'docs/a.md: gives port the value that the change replaces',
    'docs/b.md: gives node the value that the change replaces'
  ])
})
