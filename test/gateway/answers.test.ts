import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { z } from 'zod'
import { githubToken } from '../../__fixtures__/credentials.js'
import { temporaryDirectory } from '../../__fixtures__/repository.js'
import { AnswerStore } from '../../src/gateway/answers.js'

const schema = z.object({ text: z.string() })

async function storeWith(text: string) {
  const directory = join(temporaryDirectory(), 'answers')
  await new AnswerStore(directory).put('../key', { text })
  const file = join(directory, readdirSync(directory)[0])
  return { store: new AnswerStore(directory), file }
}

it('gives a later run the answer, redacted', async () => {
  const { store, file } = await storeWith(`It is ${githubToken()}`)

  expect(await store.get('../key', schema)).toEqual({
    text: 'It is [REDACTED]'
  })
  expect(await store.get('other', schema)).toBeNull()
  expect(await store.get('../key', z.number())).toBeNull()
  expect(readFileSync(file, 'utf8')).not.toContain(githubToken())
})

it.each([
  (saved: string) => saved.slice(0, -3),
  (saved: string) => saved.replace('sound', 'round'),
  (saved: string) => saved.replace('"version":1', '"version":2')
])('reads damage as a miss: %#', async (damage) => {
  const { store, file } = await storeWith('sound')
  writeFileSync(file, damage(readFileSync(file, 'utf8')))

  expect(await store.get('../key', schema)).toBeNull()
})

it.each([true, false])(
  'forgets an old answer unless it is still used (%s)',
  async (isUsed) => {
    const { store, file } = await storeWith('old')
    utimesSync(file, new Date(0), new Date(0))

    if (isUsed) await store.get('../key', schema)
    await store.put('new', { text: 'new' })

    expect(await store.get('../key', schema)).toEqual(
      isUsed ? { text: 'old' } : null
    )
  }
)

it('keeps nothing, and fails nothing, without a usable directory', async () => {
  const { file } = await storeWith('a file')

  for (const store of [new AnswerStore(null), new AnswerStore(file)]) {
    await store.put('key', { text: 'lost' })
    expect(await store.get('key', schema)).toBeNull()
  }
})
