import { describe, expect, it } from 'vitest'
import { mentionsIn } from '../../src/drift/mentions/mentions.js'
import { readPage } from '../../src/drift/page.js'
import { parseDocuments } from '../../src/knowledge/document.js'
import { outline } from '../../src/syntax/outline.js'

/** The heading that each user of the readers puts the line with `lastWord` under. */
async function headingsSeen(path: string, text: string) {
  const { chunks } = await outline(path, text)
  const [{ passages }] = await parseDocuments(new Map([[path, text]]))
  const mentions = mentionsIn(await readPage(path, text.split('\n')))
  const { topics } = mentions.find(({ name }) => name === 'lastWord')!
  return [
    chunks.at(-1)!.symbol,
    passages.at(-1)!.headings.at(-1) ?? null,
    topics.length > 1 ? topics[0].join(' ') : null
  ]
}

describe('chunking, knowledge and drift agree', () => {
  it.each([
    [
      'a heading in <details>, after a blank line',
      'a.md',
      '# Top\n\nText\n\n<details>\n\n## Inner\n',
      'Inner'
    ],
    [
      'one with no blank line, which GitHub shows as text',
      'a.md',
      '# Top\n\n<details>\n## Inner\n',
      'Top'
    ],
    [
      'the same in MDX, where it is a heading',
      'a.mdx',
      '# Top\n\n<details>\n## Inner\n',
      'Inner'
    ],
    ['a heading in a quotation', 'a.md', '# Top\n\n> ## Note\n', 'Top'],
    ['a fence with a space after it', 'a.md', '--- \ntitle: A\n--- \n', null],
    ['TOML front matter', 'a.md', '+++\n# A comment\ntitle = "A"\n+++\n', null],
    ['a fence that never closes', 'a.md', '---\n# Top\n', 'Top'],
    ['an overlined title', 'a.rst', '=====\n Top\n=====\n', 'Top'],
    ['a title in a listing', 'a.adoc', '= Top\n\n----\n== Inner\n----\n', 'Top']
  ])('on %s', async (_, path, opening, heading) => {
    expect(
      await headingsSeen(path, `${opening}\nCall lastWord now.\n`)
    ).toEqual([heading, heading, heading])
  })
})

it.each([
  '--- \nstatus: accepted\ntags: [a, b]\n--- ',
  '+++\nstatus = "accepted"\ntags = ["a", "b"]\n[extra]\nstatus = "other"\n+++'
])('reads the fields of %j, and no passage from them', async (text) => {
  const [{ fields, passages }] = await parseDocuments(new Map([['a.md', text]]))
  expect(Object.fromEntries(fields)).toEqual({
    status: ['accepted'],
    tags: ['a', 'b']
  })
  expect(passages).toEqual([])
})
