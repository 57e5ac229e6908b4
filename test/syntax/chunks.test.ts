import fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { CHUNK_SIZE } from '../../src/languages/toolkit/windows.js'
import { splitLines } from '../../src/support/text.js'
import { countSyntaxErrors, outline } from '../../src/syntax/outline.js'

async function chunks(path: string, text: string) {
  return (await outline(path, text)).chunks.map(
    ({ startLine, endLine, symbol, headingLevel }) =>
      `${startLine}-${endLine} ${'#'.repeat(headingLevel ?? 0)}${symbol ?? ''}`.trim()
  )
}

const statements = (count: number) =>
  '  total = addTogether(total, nextValueInLine)\n'.repeat(count)
const fn = (name: string, count: number) =>
  `function ${name}() {\n${statements(count)}}\n`

describe('code chunks', () => {
  it('gives a function its own chunk, with its comment, and merges small ones', async () => {
    const text = `${fn('a', 1)}${fn('b', 2)}\n/** Why. */\n\n${fn('c', 10)}// Also.\n${fn('d', 10)}`
    expect(await chunks('a.js', text)).toEqual(['1-7 b', '9-22 c', '23-35 d'])
  })

  it('splits a large class at its methods', async () => {
    const method = (name: string) => `${name}() {\n${statements(30)}}\n`
    const text = `export class A {\n${method('one')}${method('two')}}\n`
    expect(await chunks('a.ts', text)).toEqual(['1-33 A.one', '34-66 A.two'])
  })

  it.each([
    [
      'a.dart',
      'class A {\n',
      (name: string) =>
        `@override\nvoid ${name}() {\n${statements(30).replaceAll('\n', ';\n')}}\n`,
      '}\n'
    ],
    [
      'a.ex',
      'defmodule A do\n',
      (name: string) => `@impl true\ndef ${name} do\n${statements(30)}end\n`,
      'end\n'
    ]
  ])(
    'keeps an annotation with its method in %s',
    async (path, open, method, close) => {
      const text = open + method('one') + method('two') + close
      expect(await chunks(path, text)).toEqual(['1-34 A.one', '35-68 A.two'])
    }
  )

  it('splits a large function between statements, under its name', async () => {
    const text = `def long():\n${statements(80)}`
    expect(await chunks('a.py', text)).toEqual(['1-55 long', '56-81 long'])
  })

  it('leaves the other chunks as they were when one function grows', async () => {
    const file = (first: number) => fn('a', first) + fn('b', 12) + fn('c', 12)
    expect(await chunks('a.js', file(12))).toEqual([
      '1-14 a',
      '15-28 b',
      '29-42 c'
    ])
    expect(await chunks('a.js', file(22))).toEqual([
      '1-24 a',
      '25-38 b',
      '39-52 c'
    ])
  })

  it('keeps the blocks of a file without a grammar whole', async () => {
    const block = `resource "a" "b" {\n${statements(10)}\n${statements(10)}}\n\n`
    expect(await chunks('nginx.conf', block.repeat(3))).toEqual([
      '1-47',
      '49-71'
    ])
  })

  it("takes a notebook's cells and reads their Python, but not their outputs", async () => {
    const cells = [
      { cell_type: 'markdown', source: ['def prose(): pass'] },
      {
        cell_type: 'code',
        outputs: [{ data: { 'image/png': 'A'.repeat(5000) } }],
        source: ['%time\n', 'import shop\n', 'def load():\n', '    pass']
      }
    ]
    const text = JSON.stringify({ cells }, null, 1)
    expect(await chunks('a.ipynb', text)).toEqual(['6-6', '19-22'])
    expect(await outline('a.ipynb', text)).toMatchObject({
      definitions: [{ name: 'load', startLine: 21, endLine: 22 }],
      imports: [{ specifier: 'shop', line: 20 }]
    })
  })

  it.each([
    ['a.js', `x = ${'[\n'.repeat(20_000)}${']\n'.repeat(20_000)}`],
    ['a.js', `${'a = '.repeat(20_000)}1`],
    ['a.rs', `use ${'{'.repeat(10_000)}a${'}'.repeat(10_000)};`],
    ['a.rb', `${'module A\n'.repeat(10_000)}${'end\n'.repeat(10_000)}`],
    ['a.md', `${'> '.repeat(20_000)}a`]
  ])('survives deep nesting in %s', async (path, text) => {
    expect((await outline(path, text)).chunks.at(-1)?.endLine).toBe(
      splitLines(text).length
    )
  })

  it('covers every line of any text once, in order, in bounded chunks', async () => {
    const paths = 'ts py go rs java cs c rb php sh md rst adoc yml'.split(' ')
    const fragment = fc.constantFrom(
      ...[
        '\n',
        '\r\n',
        '\n\n',
        '\r',
        '  ',
        '{',
        '}',
        '(',
        '"',
        '/*',
        '*/',
        '😀'
      ],
      ...['# Title\n', '====\n', '```\n', 'class A', 'def f():\n', '<?php '],
      fn('a', 12),
      statements(40)
    )
    const text = fc.array(fragment, { maxLength: 40, size: 'max' })
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...paths), text, async (ext, parts) => {
        const lines = splitLines(parts.join(''))
        let next = 1
        for (const chunk of (await outline(`a.${ext}`, parts.join('')))
          .chunks) {
          expect(chunk.startLine).toBeGreaterThanOrEqual(next)
          expect(chunk.endLine).toBeGreaterThanOrEqual(chunk.startLine)
          expect(chunk.endLine).toBeLessThanOrEqual(lines.length)
          const skipped = lines.slice(next - 1, chunk.startLine - 1)
          expect(skipped.join('').trim()).toBe('')
          const held = lines.slice(chunk.startLine - 1, chunk.endLine)
          expect(held.join('\n').length).toBeLessThan(CHUNK_SIZE * 1.2)
          next = chunk.endLine + 1
        }
        expect(
          lines
            .slice(next - 1)
            .join('')
            .trim()
        ).toBe('')
      }),
      { seed: 7, numRuns: 150 }
    )
  })
})

describe('doc sections', () => {
  it('follows Markdown headings, but not those in fences or front matter', async () => {
    const text =
      '---\n# note: x\n---\n# Guide\n## Use `run` [now](#x)\ntext\n```sh\n# comment\n```\n\nSetext\n------\nmore\n'
    expect(await chunks('a.mdx', text)).toEqual([
      '1-3',
      '4-9 ##Use run now',
      '11-13 ##Setext'
    ])
  })

  it('cuts a long section outside its code block', async () => {
    const code = `${statements(10)}\nrest\n`.repeat(3)
    const text = `# Long\n${'Some words. '.repeat(110)}\n\n\`\`\`\n${code}\`\`\`\n`
    expect(await chunks('a.md', text)).toEqual(['1-2 #Long', '4-41 #Long'])
  })

  it.each(['a.rst', 'a.txt'])('ranks underlined titles in %s', async (path) => {
    const text =
      '=====\nTitle\n=====\n\nintro\n\nPart\n----\n\n    code\n    ----\n\nNext\n----\nend\n'
    expect(await chunks(path, text)).toEqual([
      '1-5 #Title',
      '7-11 ##Part',
      '13-15 ##Next'
    ])
  })

  it('follows AsciiDoc headings outside listings', async () => {
    const text =
      '= Title\nintro\n----\n== code\n----\n[[part]]\n== Part\ntext\n'
    expect(await chunks('a.adoc', text)).toEqual(['1-5 #Title', '6-8 ##Part'])
  })
})

describe('countSyntaxErrors', () => {
  it('counts faults, and gives null without a grammar', async () => {
    expect(await countSyntaxErrors('a.py', 'def f():\n  pass\n')).toBe(0)
    expect(await countSyntaxErrors('a.js', 'if (a { b() }\n')).toBe(1)
    expect(await countSyntaxErrors('a.tf', '{{{')).toBeNull()
  })
})

describe('a parse that runs out of time', () => {
  function hurryClock() {
    let now = 0
    const clock = vi
      .spyOn(performance, 'now')
      .mockImplementation(() => (now += 60_000))
    onTestFinished(() => clock.mockRestore())
  }

  it('gives line windows, and counts as a syntax error', async () => {
    const text = fn('slow', 300)
    hurryClock()
    const { chunks, definitions } = await outline('slow.js', text)
    expect(definitions).toEqual([])
    expect([chunks[0].startLine, chunks.at(-1).endLine]).toEqual([1, 302])
    expect(await countSyntaxErrors('slow.js', text)).toBe(1)
  })

  it('marks a Terraform file as read in part', async () => {
    const text = 'variable "name" {\n  default = 1\n}\n'.repeat(300)
    expect((await outline('a.tf', text)).wiring.isPartial).toBe(false)
    hurryClock()
    expect((await outline('a.tf', text)).wiring.isPartial).toBe(true)
  })
})
