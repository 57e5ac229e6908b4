import { existsSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  answersOf,
  freshAnswers,
  index,
  indexDirectory,
  notes,
  PROJECT,
  project,
  savedFiles
} from './project.js'

describe('updating the index', () => {
  it('does no work when nothing changed', async () => {
    const repository = project()
    const first = await index(repository)
    const files = savedFiles(repository)
    const second = await index(repository)

    expect(first.stats).toMatchObject({
      files: 4,
      reused: 0,
      commitsScanned: 1
    })
    expect(second.stats).toEqual({
      ...first.stats,
      embedded: 0,
      reused: first.stats.chunks,
      commitsScanned: 0
    })
    expect(savedFiles(repository)).toEqual(files)
  })

  it('rewrites only the ledger and the shard of a changed file', async () => {
    const repository = project()
    repository.commit('Take notes', notes(0, 10))
    await index(repository)
    const before = savedFiles(repository)
    repository.commit('Reword', { 'README.md': '# Shop\n\nSells more.\n' })
    const { stats } = await index(repository)

    expect(stats).toMatchObject({ embedded: 1, commitsScanned: 1 })
    const after = savedFiles(repository)
    expect(after).toHaveLength(before.length)
    expect(after.filter((file) => !before.includes(file))).toEqual([
      expect.stringContaining('files-'),
      expect.stringContaining('ledger-')
    ])
  })

  it('follows ignore patterns and attributes, also for unchanged files', async () => {
    const repository = project()
    repository.commit('Generate', {
      'api.ts': '// @generated\nexport const api = 1\n'
    })
    const skipped = async (settings = {}) => [
      ...(await index(repository, settings)).catalog.skipped.keys()
    ]

    expect(await skipped({ ignore: ['*.md'] })).toEqual(['README.md', 'api.ts'])
    repository.commit('Own it', {
      '.gitattributes': 'api.ts linguist-generated=false\n'
    })
    expect(await skipped()).toEqual([])
    repository.commit('Disown it', { '.gitattributes': null })
    expect(await skipped()).toEqual(['api.ts'])
  })

  it('writes nothing without the cache', async () => {
    const repository = project()
    const { stats } = await index(repository, { cache: false })
    expect(stats).toMatchObject({ bytes: 0 })
    expect(existsSync(indexDirectory(repository))).toBe(false)
  })

  it('indexes a commit without files', async () => {
    const repository = project()
    repository.commit('Close the shop', { src: null, 'README.md': null })
    const { catalog } = await index(repository)
    expect(await answersOf(catalog)).toEqual({
      files: [],
      skipped: [],
      chunks: [],
      hits: []
    })
  })

  it('stores no source text and no credential', async () => {
    const token = ['ghp', 'q7Rk2mXw9LpZ4vTn8BcY1dHs6JfG3aUe5NiO'].join('_')
    const repository = project()
    repository.commit(`Use ${token}`, {
      'docs/keys.md': `# Use ${token}\n\nA zeppelin flies by.\n`,
      'src/remote.ts': `import x from 'https://example.test/${token}/x.js'\nconst key = '${token}'\n`
    })
    await index(repository)

    const saved = savedFiles(repository)
      .map((file) => readFileSync(file, 'latin1'))
      .join('')
    expect(saved).toContain('docs/keys.md')
    expect(saved).not.toContain(token.slice(4))
    expect(saved).not.toMatch(/zeppelin|items\.reduce/)
  })

  it('answers as a fresh index does, whatever happened in between', async () => {
    const path = fc.constantFrom(
      ...Object.keys(PROJECT),
      'src/tax.ts',
      'docs/price.md'
    )
    const line = fc.constantFrom(
      'export const basket = totalPrice([])',
      "import './price.js'",
      '# Total price',
      `export function levy() {\n${'  price += price * rate\n'.repeat(70)}}`,
      '\0'
    )
    const step = fc.record({
      action: fc.constantFrom(
        'append',
        'append',
        'prepend',
        'delete',
        'rename',
        'amend',
        'rewind',
        'merge'
      ),
      path,
      other: path,
      line
    })
    await fc.assert(
      fc.asyncProperty(
        fc.array(step, { minLength: 6, maxLength: 6 }),
        async (steps) => {
          const repository = project()
          await index(repository)
          for (const one of steps) {
            apply(repository, one)
            const { catalog, log } = await index(repository)
            expect(await answersOf(catalog)).toEqual(
              await freshAnswers(repository)
            )
            expect(log.warnings).toEqual([])
          }
        }
      ),
      { seed: 3, numRuns: 4 }
    )
  })
})

function apply(
  repository: ReturnType<typeof project>,
  { action, path, other, line }
) {
  const file = `${repository.path}/${path}`
  const text = existsSync(file) ? readFileSync(file, 'utf8') : null
  const appended = { [path]: `${text ?? ''}${line}\n` }
  const recent = repository.git('rev-list', '-3', 'HEAD').split('\n')
  if (action === 'prepend') {
    repository.commit('fix: prepend', { [path]: `${line}\n${text ?? ''}` })
  } else if (action === 'delete' && text !== null) {
    repository.commit('Delete', { [path]: null })
  } else if (action === 'rename' && text !== null) {
    repository.commit('Rename', { [path]: null, [other]: text })
  } else if (action === 'amend') {
    repository.write(appended)
    repository.git('add', '--all')
    repository.git('commit', '--amend', '--allow-empty', '-m', 'Rewrite')
  } else if (action === 'rewind') {
    repository.git('switch', '--quiet', '--detach', recent.at(-1))
  } else if (action === 'merge') {
    repository.git('switch', '--quiet', '--detach', recent.at(-1))
    repository.commit('Work aside', { [`aside/${recent[0]}.ts`]: `${line}\n` })
    repository.git('merge', '--quiet', '--no-edit', recent[0])
  } else {
    repository.commit('Append', appended, { author: 'Author B' })
  }
}
