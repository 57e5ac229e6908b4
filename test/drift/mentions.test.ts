import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { mentionsIn } from '../../src/drift/mentions/mentions.js'
import { readPage } from '../../src/drift/page.js'
import { isAboutThePast } from '../../src/drift/past.js'

const read = async (path: string, lines: string[]) =>
  mentionsIn(await readPage(path, lines))

async function found(path: string, ...lines: string[]) {
  const mentions = await read(path, lines)
  return [...new Set(mentions.map(({ line, name }) => `${line} ${name}`))]
}

describe('Markdown', () => {
  it('takes names from spans, listings, headings, tables, links and prose', async () => {
    expect(
      await found(
        'guide.md',
        '# openVault',
        '',
        'Plain words say nothing, but max_size does,',
        'and so do `seal` and [the source](src/vault.ts#L3).',
        '',
        '| Flag | Use |',
        '| - | - |',
        '| `--dry-run` | Tries it |',
        '',
        '- item',
        '  ```js',
        '  unseal()',
        '  ```',
        '',
        '<details><code>peek</code></details>'
      )
    ).toEqual([
      '1 openVault',
      '3 max_size',
      '4 seal',
      '4 src/vault.ts',
      '8 --dry-run',
      '12 unseal',
      '15 peek'
    ])
  })

  it('keeps line numbers after a span that wraps', async () => {
    expect(
      await found('a.md', 'See `first', 'second` and', '`third`.')
    ).toEqual(['1 first', '2 second', '3 third'])
  })

  it('skips front matter, comments and the removed lines of a diff', async () => {
    expect(
      await found(
        'a.md',
        '---',
        'sidebar_label: x',
        '---',
        '<!--',
        '`hidden`',
        '',
        '-->',
        '```diff',
        '-gone',
        '+come',
        '```'
      )
    ).toEqual(['10 come'])
  })

  it('reads indented MDX as prose, and skips its imports', async () => {
    expect(
      await found(
        'a.mdx',
        "import TabItem from '@theme/TabItem'",
        '',
        '<Tabs>',
        '',
        '    Use `seal` here.',
        '',
        '</Tabs>',
        '',
        '{/* `hidden` */}'
      )
    ).toEqual(['5 seal'])
  })

  it('knows the receiver, the callee and the command', async () => {
    const mentions = await read('a.md', [
      '```',
      'from vault import Safe',
      'box = Safe(',
      '    max_size=3)',
      'box.seal()',
      'sudo vaultctl open \\',
      '  --force | grep --color',
      '```'
    ])
    expect(mentions).toEqual(
      expect.arrayContaining(
        [
          { name: 'max_size', form: 'argument', qualifier: 'Safe' },
          {
            name: 'seal',
            form: 'member',
            qualifier: 'Safe',
            importedFrom: 'vault'
          },
          { name: '--force', qualifier: 'vaultctl' },
          { name: '--color', qualifier: 'grep' }
        ].map((mention) => expect.objectContaining(mention))
      )
    )
  })
})

it('reads reStructuredText roles, directives and literal blocks', async () => {
  expect(
    await found(
      'a.rst',
      'Vaults',
      '======',
      '',
      'Call :meth:`~Safe.seal_door` or :func:`this',
      '<unseal>`, see :ref:`some_label`, and set ``size``::',
      '',
      '    peek',
      '',
      '.. autofunction:: audit',
      '',
      '.. literalinclude:: ../examples/safe.py',
      '',
      '.. versionchanged:: 2.0',
      '   ``lock`` went away.',
      '',
      '.. a comment with ``hidden``',
      '',
      '.. code-block:: python',
      '   :caption: no_name',
      '',
      '   shake'
    )
  ).toEqual([
    '4 Safe',
    '4 seal_door',
    '5 unseal',
    '5 size',
    '7 peek',
    '9 audit',
    '11 ../examples/safe.py',
    '21 shake'
  ])
})

it('reads AsciiDoc monospace, listings, tables and includes', async () => {
  expect(
    await found(
      'a.adoc',
      '= Vaults',
      ':some_attribute: x',
      '',
      'Call `+seal+`.',
      '// `hidden`',
      '[source,ruby]',
      '----',
      'unseal',
      '----',
      '////',
      '`hidden`',
      '////',
      '|===',
      '|`size` |How big',
      '|===',
      'include::parts/safe.rb[]'
    )
  ).toEqual(['4 seal', '8 unseal', '14 size', '16 parts/safe.rb'])
})

describe('ignore comments', () => {
  it.each([
    ['a.md', '<!-- patina-ignore -->', '`'],
    ['a.mdx', '{/* patina-ignore */}', '`'],
    ['a.rst', '.. patina-ignore', '``'],
    ['a.adoc', '// patina-ignore', '`']
  ])('silence the next block in %s', async (path, comment, tick) => {
    const span = (name: string) => tick + name + tick
    expect(
      await found(path, comment, '', span('one'), '', span('two'))
    ).toEqual(['5 two'])
  })

  it('silence their own block, given names, or the file', async () => {
    expect(
      await found('a.md', '- `one` <!-- patina-ignore -->', '- `two`')
    ).toEqual(['2 two'])
    expect(
      await found(
        'a.md',
        '`one` `two` `--three`',
        '',
        '<!-- patina-ignore: one, --three -->'
      )
    ).toEqual(['1 two'])
    expect(
      await found('a.md', '`one`', '', '<!-- patina-ignore-file -->')
    ).toEqual([])
  })

  it('do nothing where they are only shown', async () => {
    const comment = '<!-- patina-ignore-file -->'
    expect(
      await found('a.md', '`one`', `\`${comment}\``, '```', comment, '```')
    ).toContain('1 one')
  })
})

describe('writing about the past', () => {
  it.each([
    'CHANGELOG.md',
    'History.md',
    'docs/release-notes/next.md',
    'docs/Migration-Guide-V3.md',
    'UPGRADING.md',
    'site/_posts/hello.md',
    'notes/2021-04-02-launch.md',
    'versioned_docs/version-2.1/api.md',
    'docs/v1/api.md',
    '.changeset/odd-cats.md',
    'LICENSE.txt'
  ])('includes %s', (path) => expect(isAboutThePast(path)).toBe(true))

  it.each([
    'README.md',
    'AGENTS.md',
    'docs/exchanges.md',
    'docs/http2.md',
    'docs/migrations.md',
    'RELEASING.md'
  ])('excludes %s', (path) => expect(isAboutThePast(path)).toBe(false))

  it.each([
    [['`seal` was removed in 2.0.']],
    [['It no longer takes `seal`.', '', 'So drop `seal` from your calls.']],
    [['## Upgrading', '### Safes', '`seal`']],
    [['## v1.2.0', '`seal`']],
    [['Older versions needed this:', '```', 'seal()', '```']],
    [['```js', '// Before', 'seal()', '```']],
    [['Status: superseded by 12', '', '`seal`']]
  ])('silences %j', async (lines) => {
    expect(await found('a.md', ...lines)).toEqual([])
  })

  it('ends with its section, and is not any talk of removing', async () => {
    expect(
      await found(
        'a.md',
        '## Upgrading',
        '## Use',
        'Items are removed by `drop`.'
      )
    ).toEqual(['3 drop'])
  })
})

describe.each(['a.md', 'a.mdx', 'a.rst', 'a.adoc'])(
  'any text in %s',
  (path) => {
    const fragments = [
      '`',
      '``',
      '```',
      '~~~',
      '# ',
      '== ',
      '----',
      '====',
      '.. ',
      '::',
      ':func:',
      '[',
      '](',
      ')',
      '(',
      '<!--',
      '-->',
      '|',
      '- ',
      '> ',
      '    ',
      ' ',
      '\n',
      '\n',
      '\n\n',
      '\r',
      '\t',
      '\0',
      'é',
      '.',
      '/',
      '--',
      'someName',
      'other_name',
      '{/*',
      '%'
    ]
    const noise = fc
      .array(fc.constantFrom(...fragments), { maxLength: 60 })
      .map((parts) => parts.join('').split('\n'))
    const options = { seed: 4, numRuns: 300 }

    it('gives only lines that the doc has', () =>
      fc.assert(
        fc.asyncProperty(noise, async (lines) => {
          for (const { name, line } of await read(path, lines)) {
            expect(name).not.toBe('')
            expect(lines[line - 1]).toBeDefined()
          }
        }),
        options
      ))

    it('puts a name on the line where it stands', () =>
      fc.assert(
        fc.asyncProperty(noise, noise, async (before, after) => {
          const lines = [...before, ' plantedName ', ...after]
          const planted = (await read(path, lines)).filter(
            ({ name }) => name === 'plantedName'
          )
          for (const { line } of planted) expect(line).toBe(before.length + 1)
        }),
        options
      ))

    it('finds every span among ordinary blocks', () => {
      const tick = path.endsWith('rst') ? '``' : '`'
      const block = fc.record({
        opening: fc.constantFrom('', '* ', 'Some words\n'),
        gap: fc.integer({ min: 2, max: 4 })
      })
      return fc.assert(
        fc.asyncProperty(fc.array(block, { maxLength: 8 }), async (blocks) => {
          const lines = blocks
            .map(
              ({ opening, gap }, index) =>
                `${opening}Use ${tick}name${index}${tick}.${'\n'.repeat(gap)}`
            )
            .join('')
            .split('\n')
          const expected = blocks.map(
            (_, index) =>
              `${lines.findIndex((line) => line.includes(`name${index}`)) + 1} name${index}`
          )
          expect(await found(path, ...lines)).toEqual(expected)
        }),
        { ...options, numRuns: 50 }
      )
    })
  }
)
