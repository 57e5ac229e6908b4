import { describe, expect, it, vi } from 'vitest'
import { countSyntaxErrors, outline } from '../../src/syntax/outline.js'

/** Each as `kind Owner.name`, with a `+` when it is exported. */
async function definitions(path: string, text: string) {
  return (await outline(path, text)).definitions.map(
    ({ kind, owner, name, exported }) =>
      `${kind} ${owner ? `${owner}.` : ''}${name}${exported ? '+' : ''}`
  )
}

describe('definitions', () => {
  it('reads TypeScript declarations, however they are exported', async () => {
    const text = `
      export class Cart {
        private items = []
        #total = 0
        add = (item: Item) => {}
        get size() { return 0 }
      }
      interface Options { retries: number; close(): void }
      export type Size = { width: number }
      export enum Level { Low, High = 2 }
      const later = async () => { const local = 1; function inner() {} }
      function hidden() {}
      export { later as soon }
      export default function main() {}`
    expect(await definitions('a.ts', text)).toEqual([
      'class Cart+',
      'member Cart.items',
      'member Cart.#total',
      'method Cart.add+',
      'method Cart.size+',
      'type Options',
      'member Options.retries',
      'method Options.close',
      'type Size+',
      'member Size.width+',
      'type Level+',
      'member Level.Low+',
      'member Level.High+',
      'function later+',
      'function later.inner',
      'function hidden',
      'function main+'
    ])
  })

  it('reads CommonJS, prototype and object-literal styles', async () => {
    const text = `
      const path = require('path')
      var app = exports = module.exports = {}
      app.use = function use() {}
      function Reply() {}
      Reply.prototype.send = function () {}
      Reply.prototype = { code() {} }
      const helpers = { trim: (text) => text, limit: 3 }
      exports.parse = () => {}
      exports.Reply = Reply`
    expect(await definitions('a.js', text)).toEqual([
      'variable app+',
      'method app.use+',
      'function Reply+',
      'method Reply.send+',
      'method Reply.code+',
      'variable helpers',
      'method helpers.trim',
      'member helpers.limit',
      'function parse+'
    ])
  })

  it('looks inside module.exports and an immediately invoked function', async () => {
    const text = `
      (function () { function wrapped() {} })()
      ;function shared() {}
      module.exports = { shared, direct() {} }`
    expect(await definitions('a.cjs', text)).toEqual([
      'function wrapped',
      'function shared+',
      'function direct+'
    ])
  })

  it('takes a wrapped component for a function', async () => {
    const text = 'export const Row = memo(() => <tr />)'
    expect(await definitions('a.tsx', text)).toEqual(['function Row+'])
  })

  it.each([
    [
      'a.py',
      'LIMIT, _step = 1, 2\nclass Client:\n  def __init__(self):\n    self.timeout = 1\n  def _send(self):\n    local = 1\nif True:\n  async def get(): pass\n',
      'variable LIMIT+, variable _step, class Client+, method Client.__init__+, member Client.timeout+, method Client._send, function get+'
    ],
    [
      'a.go',
      'package a\nconst (\n  Max, min = 2, 1\n)\ntype Pool[T any] struct {\n  Size int\n}\ntype closer interface {\n  Close()\n}\nfunc (p *Pool[T]) Get() {}\nfunc helper() {}\n',
      'variable Max+, variable min, class Pool+, member Pool.Size+, type closer, method closer.Close, method Pool.Get+, function helper'
    ],
    [
      'a.rs',
      'pub struct Pool<T> { pub size: T }\nimpl<T> Pool<T> { pub fn get() {} fn grow() {} }\nimpl Drop for Pool<u8> { fn drop() {} }\npub enum Mode { Fast }\nmod inner { const MAX: u8 = 1; }',
      'class Pool+, member Pool.size+, method Pool.get+, method Pool.grow, method Pool.drop+, type Mode+, member Mode.Fast+, variable MAX'
    ],
    [
      'A.java',
      'public class A { private int x, y; public void run() {} public interface B { void go(); } }\nrecord P(int age) {}',
      'class A+, member A.x, member A.y, method A.run+, type A.B+, method B.go+, class P, member P.age'
    ],
    [
      'A.cs',
      'namespace N { public class A { int x; public int Size { get; } public void Run() {} } public enum E { One } }',
      'class A+, member A.x, member A.Size+, method A.Run+, type E+, member E.One+'
    ],
    [
      'a.h',
      '#ifndef A_H\n#define A_H\n#define MAX 3\nnamespace n {\nclass LIB_EXPORT Db { int size; void open(); };\nint *Db::get() { return 0; }\nstatic void help() {}\ntypedef struct { int x; } Point;\nvoid (*hook)(int);\n}\n#endif\n',
      'variable MAX+, class Db+, member Db.size+, method Db.open+, method Db.get+, function help, type Point+, member Point.x+, variable hook+'
    ],
    [
      'a.rb',
      'module Shop\n  class Cart\n    MAX = 1\n    attr_reader :size\n    def self.build; end\n    private\n    def grow; end\n  end\nend\n',
      'class Shop+, class Shop.Cart+, member Cart.MAX+, member Cart.size+, method Cart.build+, method Cart.grow'
    ],
    [
      'a.php',
      '<?php namespace A; class Cart { const MAX = 1; private $items; function add() {} } function help() {}',
      'class Cart+, member Cart.MAX+, member Cart.items, method Cart.add+, function help+'
    ],
    [
      'bin/deploy',
      '#!/usr/bin/env bash\nexport TARGET=prod\ndeploy() { local step=1; }\n',
      'variable TARGET+, function deploy+'
    ]
  ])('reads %s', async (path, text, expected) => {
    expect((await definitions(path, text)).join(', ')).toBe(expected)
  })

  it('counts decorators into a range, and lines as git does', async () => {
    const text = '# é😀\r\n\r\n@route\r\ndef index():\r\n    pass\r\n'
    expect((await outline('a.py', text)).definitions).toMatchObject([
      { name: 'index', startLine: 3, endLine: 5 }
    ])
  })

  it("reads Swift's raw strings and conditions, whatever was parsed before", async () => {
    for (let n = 0; n < 20; n++) {
      await outline('a.ts', `const filler = [${'1, '.repeat(n * 50)}]`)
      const text = `struct Key${n} {\n#if DEBUG\n  let pattern = #"\\d+ }"#\n#endif\n  func read() {}\n}\n`
      expect(await countSyntaxErrors('a.swift', text)).toBe(0)
      expect(await definitions('a.swift', text)).toEqual([
        `class Key${n}+`,
        `member Key${n}.pattern+`,
        `method Key${n}.read+`
      ])
    }
  })

  it('gives line windows to a file whose parse does not end, and reads the next', async () => {
    const text = 'function slow() { return 1 }\n'.repeat(300)
    let now = 0
    const clock = vi
      .spyOn(performance, 'now')
      .mockImplementation(() => (now += 60_000))
    const { chunks, definitions: found } = await outline('slow.js', text)
    clock.mockRestore()
    expect(found).toEqual([])
    expect(chunks.at(-1)?.endLine).toBe(300)
    expect(await definitions('a.js', 'function next() {}')).toEqual([
      'function next'
    ])
  })

  it('keeps what parses in a broken file', async () => {
    const text = 'function good() {}\nconst = ]\nfunction also() {}\nif ((('
    expect(await definitions('a.js', text)).toEqual([
      'function good',
      'function also'
    ])
  })
})
