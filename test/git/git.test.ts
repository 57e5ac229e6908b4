import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  cleanEnv,
  Repository,
  temporaryDirectory
} from '../../__fixtures__/repository.js'
import { readCommits } from '../../src/git/commits.js'
import { changedPaths, diffFiles } from '../../src/git/diff.js'
import { Git } from '../../src/git/git.js'
import { Snapshot } from '../../src/git/snapshot.js'
import { splitLines } from '../../src/support/text.js'

const AWKWARD_CONFIG = `[diff]
  noprefix = true
  context = 9
  interHunkContext = 20
  algorithm = patience
  suppressBlankEmpty = true
  external = false
[color]
  diff = always
[format]
  pretty = oneline
`

describe('reading git', () => {
  it("gives hunks that turn each old file into the new one, whatever its name and the user's settings", async () => {
    const text = fc
      .tuple(
        fc.array(
          fc.constantFrom(
            'a',
            'b',
            'c',
            '',
            '@@ -1 +1 @@',
            '--- a',
            '+++ b',
            'diff --git a b',
            '\\ No'
          ),
          { maxLength: 30, size: 'max' }
        ),
        fc.boolean()
      )
      .map(([rows, endsLine]) => rows.join('\n') + (endsLine ? '\n' : ''))
    const name = fc.string({
      unit: fc.constantFrom(...' "\\\t\n[é報:*-x'),
      maxLength: 5
    })
    const files = fc.sample(fc.tuple(name, fc.option(text), fc.option(text)), {
      seed: 7,
      numRuns: 80
    })
    const version = (side: 1 | 2) =>
      Object.fromEntries(
        files.flatMap((file, n) =>
          file[side] === null ? [] : [[`${file[0]}${n}`, file[side]]]
        )
      )
    const repository = new Repository()
    const base = repository.commit('Old', version(1))
    repository.git('rm', '-rq', '.')
    const head = repository.commit('New', version(2))
    const config = join(temporaryDirectory(), 'config')
    writeFileSync(config, AWKWARD_CONFIG)
    writeFileSync(join(repository.path, '.gitattributes'), '* -diff\n')
    const git = await Git.open(repository.path, {
      env: { ...cleanEnv, GIT_CONFIG_GLOBAL: config }
    })
    const [before, after] = await Promise.all([
      Snapshot.at(git, base),
      Snapshot.at(git, head)
    ])
    expect(
      Object.fromEntries(await after.readTexts(after.files.keys()))
    ).toEqual(version(2))

    const changes = await changedPaths(git, base, head)
    expect(changes.length).toBeGreaterThan(60)
    const contentsOf = async (snapshot: Snapshot) => ({
      commit: snapshot.commit,
      bytes: await snapshot.readBytes(snapshot.files.keys())
    })
    const diffs = await diffFiles(
      git,
      changes,
      await contentsOf(before),
      await contentsOf(after)
    )
    expect(diffs).toHaveLength(changes.length)
    for (const file of diffs) {
      const oldLines = splitLines((await before.readText(file.oldPath)) ?? '')
      const newLines = splitLines(version(2)[file.path] ?? '')
      const edits = file.hunks.flat()
      const patched = oldLines.filter(
        (_, index) =>
          !edits.some(
            ({ kind, oldLine }) => kind === 'removed' && oldLine === index + 1
          )
      )
      for (const { kind, newLine, text } of edits)
        if (kind === 'added') patched.splice(newLine - 1, 0, text)
      expect(patched).toEqual(newLines)
    }
  })

  it('reads commits in the order asked for', async () => {
    const repository = new Repository()
    const first = repository.commit('One\n\nWhy:\nbecause.')
    const second = repository.commit(
      'Two',
      {},
      { author: 'Author B', date: '2025-03-01T01:00:00+02:00' }
    )
    expect(
      await readCommits(await repository.open(), [first, second])
    ).toMatchObject([
      { hash: first, subject: 'One', body: 'Why:\nbecause.' },
      {
        hash: second,
        author: 'Author B',
        body: '',
        time: Date.UTC(2025, 1, 28, 23)
      }
    ])
  })

  it('says when git is missing', async () => {
    await expect(
      Git.open(temporaryDirectory(), { env: { PATH: temporaryDirectory() } })
    ).rejects.toThrow('git was not found')
  })

  it('names a git that is too old', async () => {
    const PATH = temporaryDirectory()
    const script = '#!/bin/sh\necho git version 2.30.9\n'
    writeFileSync(join(PATH, 'git'), script, { mode: 0o755 })
    await expect(Git.open(PATH, { env: { PATH } })).rejects.toThrow(
      'This is git version 2.30.9. Install git 2.31 or newer.'
    )
  })
})
