import { describe, expect, it } from 'vitest'
import { outline } from '../../src/syntax/outline.js'
import {
  createImportResolver,
  isResolutionFile
} from '../../src/syntax/resolve-imports.js'

/** The files that the first one's imports lead to, among the others. */
async function targets(
  from: string,
  text: string,
  others: string,
  manifests: Record<string, string> = {}
) {
  const resolve = createImportResolver(
    [from, ...others.split(' '), ...Object.keys(manifests)],
    new Map(Object.entries(manifests).filter(([at]) => isResolutionFile(at)))
  )
  const { imports } = await outline(from, text)
  return imports.map((each) => resolve(from, each).join('+') || '-').join(' ')
}

describe('imports', () => {
  it('reads every JavaScript form, and none in a comment or string', async () => {
    const text = `// é😀 import no from 'comment'
      import main, { a as b } from 'es'
      import * as all from 'star'
      import legacy = require('legacy')
      export { c as d } from 'named'
      export * from 'barrel'
      const { e, f: g } = require('cjs'), h = require('member').i
      module.exports = require('whole')
      async function later() { const lazy = await import('lazy') }
      const text = "require('string')"
      export { text }`
    const { imports } = await outline('a.ts', text)
    expect(
      imports.map(({ line, specifier, names, reexport }) => {
        const pairs = names.map(({ imported, local }) => `${imported}>${local}`)
        return `${line} ${specifier} ${pairs.join()}${reexport ? ' again' : ''}`
      })
    ).toEqual([
      '2 es default>main,a>b',
      '3 star *>all',
      '4 legacy *>legacy',
      '5 named c>d again',
      '6 barrel *>* again',
      '7 cjs e>e,f>g',
      '7 member i>h',
      '8 whole *>* again',
      '9 lazy *>lazy'
    ])
  })

  it.each([
    [
      'a.ts',
      "import 'now'; import type A from 'a'; import('b'); () => require('c'); require('too')"
    ],
    [
      'a.py',
      'import now\nif t.TYPE_CHECKING:\n  import a\ndef f():\n  import b\ntry:\n  import too\nexcept: pass'
    ]
  ])('tells which imports of %s load with the file', async (path, text) => {
    const { imports } = await outline(path, text)
    const eager = imports.filter(({ deferred }) => !deferred)
    expect(eager.map(({ specifier }) => specifier)).toEqual(['now', 'too'])
  })

  it('resolves relative paths, with TypeScript extensions and folders', async () => {
    const text =
      "import './b.js'; import './c'; import '..'; import './d.css?inline'; import 'react'; import '../../out'"
    const others = 'src/b.ts src/c/index.tsx main.js src/d.css react.ts'
    const manifests = { 'package.json': '{ "main": "main.js" }' }
    expect(await targets('src/a.ts', text, others, manifests)).toBe(
      'src/b.ts src/c/index.tsx main.js src/d.css - -'
    )
  })

  it('follows tsconfig paths through extends, comments and trailing commas', async () => {
    const manifests = {
      'tsconfig.base.json':
        '{ // shared\n "compilerOptions": { "baseUrl": ".", "paths": { "@/*": ["web/src/*"], "@/ui/*": ["ui/*"], }, }, }',
      'web/tsconfig.json': '{ "extends": ["./tsconfig", "../tsconfig.base"] }'
    }
    const text = "import '@/store'; import '@/ui/button'; import 'ui/button'"
    const others = 'web/src/store.ts ui/button.tsx web/src/ui/button.tsx'
    expect(await targets('web/src/a.ts', text, others, manifests)).toBe(
      'web/src/store.ts ui/button.tsx ui/button.tsx'
    )
  })

  it("finds the source behind a workspace package's build output", async () => {
    const manifests = {
      'core/package.json': JSON.stringify({
        name: '@shop/core',
        exports: {
          '.': { types: './dist/main.d.ts', import: './dist/main.js' },
          './tools/*': './dist/tools/*.js'
        }
      }),
      'app/package.json': '{ "imports": { "#db": "./src/db.js" } }',
      'broken/package.json': '{ not json'
    }
    const text =
      "import '@shop/core'; import '@shop/core/tools/fs'; import '#db'"
    const others = 'core/src/main.ts core/src/tools/fs.ts app/src/db.ts'
    expect(await targets('app/src/a.ts', text, others, manifests)).toBe(others)
  })

  it('resolves Python in a src layout, leaving the standard library alone', async () => {
    const others =
      'src/shop/__init__.py src/shop/json.py src/shop/cart/__init__.py src/shop/cart/items.py'
    const test =
      'import json\nimport shop.cart\nfrom shop import json, VERSION\ndef f():\n  from shop.cart.items import Item\n'
    expect(await targets('tests/test_a.py', test, others)).toBe(
      '- src/shop/cart/__init__.py src/shop/json.py+src/shop/__init__.py src/shop/cart/items.py'
    )
    const inside =
      'import json\nfrom . import items\nfrom ..json import *\nfrom .. import VERSION'
    expect(await targets('src/shop/cart/a.py', inside, others)).toBe(
      '- src/shop/cart/items.py src/shop/json.py src/shop/__init__.py'
    )
  })

  it('resolves a Go package to its files, in the nearest module', async () => {
    const manifests = {
      'go.mod': 'module example.test/shop\n',
      'tools/go.mod': 'module example.test/shop/kit\n'
    }
    const text =
      'package main\nimport (\n"fmt"\n"example.test/shop/db"\nk "example.test/shop/kit"\n"example.test/shopping/db"\n)\n'
    const others = 'db/a.go db/b.go db/a_test.go tools/kit.go'
    expect(await targets('main.go', text, others, manifests)).toBe(
      '- db/a.go+db/b.go tools/kit.go -'
    )
  })

  it('follows Rust modules, crates and inline modules', async () => {
    const manifests = { 'kit/Cargo.toml': '[package]\nname = "my-kit"\n' }
    const text =
      'mod tcp;\nuse crate::{db::{self, pool::Pool}, Error};\nuse super::db::*;\nuse my_kit::Tool;\nuse std::fs;\nmod tests { use super::*; use super::tcp::Socket; }'
    const others =
      'src/lib.rs src/net/tcp.rs src/db/mod.rs src/db/pool.rs kit/src/lib.rs'
    expect(await targets('src/net.rs', text, others, manifests)).toBe(
      'src/net/tcp.rs src/db/mod.rs src/db/pool.rs src/lib.rs src/db/mod.rs kit/src/lib.rs - - src/net/tcp.rs'
    )
  })

  it.each([
    [
      'src/main/java/a/A.java',
      'import a.b.B; import static a.b.B.Inner.MAX; import a.c.*; import java.util.List;',
      'src/main/java/a/b/B.java src/main/java/a/c/C.java',
      {},
      'src/main/java/a/b/B.java src/main/java/a/b/B.java src/main/java/a/c/C.java -'
    ],
    [
      'src/Web/A.cs',
      'using System; using Shop.Core.Data; using static Shop.Core.Guard;',
      'src/Core/Data/Db.cs src/Core/Guard.cs',
      { 'src/Core/Core.csproj': '<RootNamespace>Shop.Core</RootNamespace>' },
      '- src/Core/Data/Db.cs src/Core/Guard.cs'
    ],
    [
      'src/a.c',
      '#include "b.h"\n#include <shop/c.h>\n#include <stdio.h>\n',
      'src/b.h other/b.h include/shop/c.h port/stdio.h',
      {},
      'src/b.h include/shop/c.h -'
    ],
    [
      'lib/shop/a.rb',
      "require 'json'\nrequire 'shop/b'\nrequire_relative 'json'\nautoload :B, 'shop/b'",
      'lib/shop/b.rb lib/shop/json.rb',
      {},
      '- lib/shop/b.rb lib/shop/json.rb lib/shop/b.rb'
    ],
    [
      'src/A.php',
      "<?php use Shop\\Db\\{Pool, Row as R}; use Psr\\Log; require __DIR__ . '/../boot.php';",
      'src/Db/Pool.php src/Db/Row.php boot.php',
      { 'composer.json': '{"autoload":{"psr-4":{"Shop\\\\":"src/"}}}' },
      'src/Db/Pool.php src/Db/Row.php - boot.php'
    ],
    [
      'bin/a.sh',
      'source "$(dirname "$0")/lib.sh"\n. ./env/b.sh\nsource /etc/profile\nfind . -name x\n',
      'bin/lib.sh env/b.sh etc/profile',
      {},
      'bin/lib.sh env/b.sh -'
    ]
  ])('resolves from %s', async (from, text, others, manifests, expected) => {
    expect(await targets(from, text, others, manifests)).toBe(expected)
  })
})
