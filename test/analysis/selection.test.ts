import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { selectChunks } from '../../src/analysis/model/selection.js'

const chunk = (path: string, time: number | null = 1, isSource = false) => ({
  path,
  kind: path.endsWith('.md') ? ('doc' as const) : ('code' as const),
  time,
  isSource,
  isSlight: false
})
const many = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at))
const paths = (chunks: { path: string }[]) => chunks.map(({ path }) => path)
const within = (chunks: { path: string }[], prefix: string) =>
  paths(chunks).filter((path) => path.startsWith(prefix)).length

describe('selectChunks', () => {
  it('puts the root README and manifests first, however old', () => {
    const all = [
      ...many(20, (at) => chunk(`src/${at}.js`, 100)),
      chunk('web/README.md', 200),
      chunk('web/package.json', 200),
      chunk('go.mod', null),
      chunk('package.json', 1),
      ...many(3, () => chunk('README.md', null))
    ]
    expect(paths(selectChunks(all, 3))).toEqual([
      'README.md',
      'go.mod',
      'package.json'
    ])
  })

  it('gives docs a fifth at most, the README included', () => {
    const all = [
      chunk('README.md'),
      ...many(99, (at) => chunk(`docs/${at}.md`, 9)),
      ...many(99, (at) => chunk(`src/${at}.js`))
    ]
    const docs = (limit: number) =>
      selectChunks(all, limit).filter(({ kind }) => kind === 'doc').length
    expect([docs(80), docs(40), docs(12)]).toEqual([16, 8, 2])
  })

  it('lets top-level folders take turns', () => {
    const all = [
      ...many(50, (at) => chunk(`big/${at}/a.js`, 9)),
      chunk('old/a.js', 1),
      chunk('old/b.js', 1),
      chunk('root.js', 2)
    ]
    expect(paths(selectChunks(all, 5))).toEqual([
      'big/0/a.js',
      'root.js',
      'old/a.js',
      'big/1/a.js',
      'old/b.js'
    ])
  })

  it('gives source longer turns than tests, but leaves no folder out', () => {
    const source = many(90, (at) => chunk(`src/${at}.js`, 1, true))
    const tests = many(90, (at) => chunk(`test/${at}.js`, 9))
    expect(
      within(selectChunks([...source, ...tests], 40), 'test/')
    ).toBeLessThanOrEqual(12)

    const packages = many(200, (at) => chunk(`p${at % 10}/${at}.js`, 1, true))
    expect(
      new Set(paths(selectChunks(packages, 10)).map((path) => path.slice(0, 2)))
        .size
    ).toBe(10)
  })

  it("takes a file's three newest chunks and no more", () => {
    const all = [
      ...many(9, (at) => chunk('src/big.js', 10 + at)),
      ...many(9, (at) => chunk(`src/${at}.js`))
    ]
    expect(selectChunks(all, 6).map(({ time }) => time)).toEqual([
      18, 17, 16, 1, 1, 1
    ])
  })

  it('takes the newest first and the undated last', () => {
    const all = [
      chunk('a/undated.js', null),
      chunk('a/ancient.js', -5),
      chunk('a/new.js', 7)
    ]
    expect(paths(selectChunks(all, 3))).toEqual([
      'a/new.js',
      'a/ancient.js',
      'a/undated.js'
    ])
  })

  it('tops a tiny repository up with what is left, code first', () => {
    const all = [
      ...many(5, () => chunk('guide.md', 9)),
      ...many(5, () => chunk('main.js'))
    ]
    expect(within(selectChunks(all, 7), 'main.js')).toBe(5)
    expect(selectChunks(all, 80)).toHaveLength(10)
  })

  it('always fills the limit, with no chunk twice', () => {
    const any = fc
      .tuple(
        fc.constantFrom('README.md', 'go.mod', 'a/a.js', 'a/b.md', 'b/a.js'),
        fc.option(fc.nat(9)),
        fc.boolean()
      )
      .map((fields) => chunk(...fields))
    fc.assert(
      fc.property(
        fc.array(any, { maxLength: 40 }),
        fc.nat(20),
        (all, limit) => {
          expect(new Set(selectChunks(all, limit)).size).toBe(
            Math.min(limit, all.length)
          )
        }
      ),
      { seed: 8 }
    )
  })
})
