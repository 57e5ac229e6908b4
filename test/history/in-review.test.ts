import { describe, expect, it } from 'vitest'
import { Repository, type Files } from '../../__fixtures__/repository.js'
import { runFor } from '../../__fixtures__/run.js'
import { historyNotes } from '../../src/review/history/notes.js'
import { historySection } from '../../src/review/history/prompt-section.js'
import { prepare } from '../../src/review/prepare.js'
import {
  CART,
  lines,
  pullRequest,
  SHOP,
  TOKEN,
  verdicts
} from '../review/setup.js'

const GUARD = '  if (items == null) return 0\n'
const SORT = '  items.sort(byPrice).reverse()\n'
const cartWith = (line: string) => CART.replace('  let sum', `${line}  let sum`)
const OLD_TEST = lines(
  "it('adds', () => {",
  '  expect(total([1])).toBe(1)',
  '})'
)
const NEW_TEST = lines(
  "it('takes a guest for an empty cart', () => {",
  '  expect(total(undefined)).toBe(0)',
  '})'
)

/** One fix took a line out of the cart, and a later one added a guard with a test. */
function fixedShop(ignore: string[] = []) {
  const repository = new Repository()
  repository.commit('Start the shop', {
    ...SHOP,
    'src/cart.ts': cartWith(SORT),
    'test/cart.test.ts': OLD_TEST
  })
  const order = repository.commit('fix: keep the order of items', {
    'src/cart.ts': CART
  })
  const guard = repository.commit(
    'fix: survive a missing cart\n\nGuests have no cart yet.\n\nSigned-off-by: A',
    {
      'src/cart.ts': cartWith(GUARD),
      'test/cart.test.ts': `${OLD_TEST}${NEW_TEST}// ${TOKEN}\n`
    }
  )
  const [orderFix, guardFix] = [order, guard].map((hash) => hash.slice(0, 7))
  const after = (files: Files, message = 'Tidy up', author = 'Author B') => {
    repository.git('switch', '--quiet', '--detach', guard)
    const head = repository.commit(message, files, { author })
    return historyOf(repository, guard, head, ignore)
  }
  return { repository, orderFix, guardFix, after }
}

async function historyOf(
  repository: Repository,
  base: string,
  head: string,
  ignore: string[] = []
) {
  const run = await runFor(repository, { ignore })
  const review = await prepare(run, { baseTip: base, head }, base)
  return {
    notes: (await historyNotes(review)).map(({ text }) => text),
    prompt: historySection(review, [...review.past.keys()])
  }
}

describe('an earlier fix', () => {
  it('is shown with its message, diff and test when a change removes it', async () => {
    const { guardFix, after } = fixedShop()
    const { notes, prompt } = await after({ 'src/cart.ts': CART })
    expect(notes).toEqual([
      `This removes, at old line 4, what bug fix ${guardFix} added: "fix: survive a missing cart". Check that the bug is not back, or ask Author A.`
    ])
    expect(prompt).toMatch(
      /Guests have no cart yet[^]*\+ +if \(items == null\)[^]*\+ +expect\(total\(undefined\)\)/
    )
    expect(prompt).not.toContain(TOKEN)
    expect(prompt).not.toContain('Signed-off-by')
  })

  it('is not said to be undone by new code that happens to hold the tokens it dropped', async () => {
    const repository = new Repository()
    const call = (argument: string) => `export const a = open(${argument})\n`
    repository.commit('Start', { 'src/a.ts': call('path, true') })
    const base = repository.commit('fix: open for reading', {
      'src/a.ts': call('path')
    })
    const head = repository.commit('Add more', {
      'src/a.ts': `${call('path')}export const b = save(path, true)\nexport const c = 1\n`
    })
    expect((await historyOf(repository, base, head)).notes).toEqual([])
  })

  it('is named when a change puts back what it removed, or deletes its test', async () => {
    const { orderFix, guardFix, after } = fixedShop()
    const restored = await after({ 'src/cart.ts': cartWith(GUARD + SORT) })
    expect(restored.notes).toEqual([
      expect.stringContaining(`puts back, at line 5, what bug fix ${orderFix}`)
    ])
    expect(restored.prompt).toMatch(/- +items\.sort\(byPrice\)/)

    const untested = await after({ 'test/cart.test.ts': OLD_TEST })
    expect(untested.notes).toEqual([
      expect.stringContaining(`the test that came with bug fix ${guardFix}`)
    ])
    expect(untested.prompt).toMatch(/\+ +if \(items == null\)/)

    const both = { 'src/cart.ts': CART, 'test/cart.test.ts': OLD_TEST }
    expect((await after(both, 'Tidy up', 'Author A')).notes).toEqual([
      expect.stringMatching(
        /test is deleted too\. Check that the bug is not back\.$/
      )
    ])
  })

  it('is for the model alone when it is reworded, has its test revised, or is reverted on purpose', async () => {
    const { guardFix, after } = fixedShop()
    for (const { notes, prompt } of [
      await after({ 'src/cart.ts': cartWith(GUARD.replace('==', '===')) }),
      await after({
        'src/cart.ts': CART,
        'test/cart.test.ts': OLD_TEST + NEW_TEST.replace('toBe(0)', 'toThrow()')
      }),
      await after(
        { 'src/cart.ts': CART },
        'Revert "fix: survive a missing cart"'
      )
    ]) {
      expect(notes).toEqual([])
      expect(prompt).toContain(`Bug fix ${guardFix}`)
    }
  })

  it('is for the model alone when the author names it, or a line of a large one goes', async () => {
    const noted = async (fix: Files, message: string) => {
      const repository = new Repository()
      repository.commit('Start the shop', SHOP)
      const base = repository.commit('fix: survive a missing cart (#12)', {
        'src/cart.ts': cartWith(GUARD),
        ...fix
      })
      const head = repository.commit(message, { 'src/cart.ts': CART })
      const { notes, prompt } = await historyOf(repository, base, head)
      expect(prompt).toContain('Bug fix')
      return notes.length > 0
    }
    const more = Array.from(
      { length: 30 },
      (_, n) => `export const a${n} = ${n}`
    )
    expect(await noted({}, 'Tidy up (#123)')).toBe(true)
    expect(await noted({}, 'Do without #12')).toBe(false)
    expect(await noted({ 'src/more.ts': lines(...more) }, 'Tidy up')).toBe(
      false
    )
  })

  it('is missed when its function moves to another file without it', async () => {
    const { guardFix, after } = fixedShop()
    const { prompt } = await after({
      'src/cart.ts': 'export {}\n',
      'src/tax.ts': `${SHOP['src/tax.ts']}\n${CART.split('\n\n')[1]}`
    })
    expect(prompt).toContain(`Bug fix ${guardFix}`)
  })

  it('goes unmentioned while it holds, and when its feature is deleted', async () => {
    const { after } = fixedShop()
    const cart = cartWith(GUARD)
    const changes: Files[] = [
      { 'src/cart.ts': cart.replace('sum = 0', 'sum = 1') },
      { 'src/cart.ts': cartWith('  if (items == null)\n    return 0;\n') },
      { 'src/cart.ts': cart.replace('== null', '== null || isFree()') },
      { 'src/cart.ts': CART.replace('  return sum', `${GUARD}  return sum`) },
      { 'test/cart.test.ts': OLD_TEST, 'test/guest.test.ts': NEW_TEST },
      { 'src/cart.ts': null, 'test/cart.test.ts': null }
    ]
    for (const files of changes) {
      expect(await after(files)).toEqual({ notes: [], prompt: '' })
    }
  })

  it('is noted unless the model, given its diff, finds that the bug is not back', async () => {
    const pull = await pullRequest(
      { 'src/cart.ts': CART },
      fixedShop().repository
    )
    const notesWhen = async (judge: Parameters<typeof pull.answer>[1]) => {
      pull.answer([], judge)
      return (await pull.review({}, { fresh: true })).report.notes
    }
    expect(await notesWhen((asked) => verdicts(asked, false))).toEqual([])
    expect(pull.judgements()[0].user).toMatch(
      /Guests have no cart yet[^]*\+ +if \(items == null\)/
    )
    expect(await notesWhen((asked) => verdicts(asked, true))).toHaveLength(1)
    expect(await notesWhen(() => 'No verdict.')).toHaveLength(1)
  })

  it('is noted despite an unrelated edit of its test, or the word revert', async () => {
    const { after } = fixedShop()
    const test = `import './setup.js'\n${OLD_TEST}`
    const edited = await after({
      'src/cart.ts': CART,
      'test/cart.test.ts': test
    })
    expect(edited.notes).toHaveLength(1)
    const titled = await after({ 'src/cart.ts': CART }, 'Add a revert button')
    expect(titled.notes).toHaveLength(1)
  })

  it('is none if a dependency bot made it', async () => {
    const repository = new Repository()
    repository.commit('Start the shop', SHOP)
    const base = repository.commit(
      'fix(helm): update chart cart',
      { 'src/cart.ts': cartWith(GUARD) },
      { author: 'renovate[bot]' }
    )
    const head = repository.commit('Tidy up', { 'src/cart.ts': CART })
    expect(await historyOf(repository, base, head)).toEqual({
      notes: [],
      prompt: ''
    })
  })

  it('shows no file that is ignored', async () => {
    const { after } = fixedShop(['test/**'])
    const { prompt } = await after({ 'src/cart.ts': CART })
    expect(prompt).toContain('items == null')
    expect(prompt).not.toContain('guest for an empty cart')
  })

  it('is not undone by an edit to a list of imports', async () => {
    const repository = new Repository()
    const importing = (...names: string[]) => ({
      'src/cart.ts': CART.replace(
        '{ taxFor }',
        `{\n  ${names.join(',\n  ')}\n}`
      )
    })
    repository.commit('Start the shop', { ...SHOP, ...importing('taxFor') })
    const base = repository.commit('fix: crash', importing('taxFor', 'EXEMPT'))
    const head = repository.commit('Use the rate', importing('taxFor', 'RATE'))
    expect(await historyOf(repository, base, head)).toEqual({
      notes: [],
      prompt: ''
    })
  })
})

describe('a troubled past', () => {
  it('names no forgotten file where the habit is that of a release', async () => {
    const repository = new Repository()
    const release = (n: number) =>
      Object.fromEntries(
        ['a', 'b', 'c', 'd'].map((name) => [`${name}.py`, `VERSION = ${n}\n`])
      )
    let base = ''
    for (let n = 0; n < 12; n++) base = repository.commit('Release', release(n))
    const head = repository.commit('Add a name', {
      'a.py': 'VERSION = 11\nNAME = "shop"\n'
    })
    expect((await historyOf(repository, base, head)).notes).toEqual([])
  })

  it("is told to the model, without the change's own commits; people hear of a forgotten file", async () => {
    const repository = new Repository()
    for (let n = 0; n < 20; n++) {
      repository.commit(n < 5 ? 'Extend the cart' : 'fix: crash in the cart', {
        'src/cart.ts': CART.replace('sum = 0', `sum = ${n}`),
        'schema.sql': `-- ${n}\n`
      })
    }
    repository.commit(
      'Wait',
      { 'other.txt': 'Later.\n' },
      { date: '2026-01-01T00:00:00Z' }
    )
    const pull = await pullRequest(
      {
        'src/cart.ts': CART.replace('sum = 0', 'sum = 19').replace(
          'return sum',
          'return -sum'
        )
      },
      repository
    )
    const { notes, conclusion } = (await pull.review()).report
    expect(notes).toEqual([
      {
        kind: 'companion',
        path: 'src/cart.ts',
        text: expect.stringContaining('`schema.sql` (20 of 20 commits)')
      }
    ])
    expect(pull.firstPasses()[0].user).toContain(
      'mode defensive; 20 commits (15 fixes)'
    )
    expect(conclusion).toBe('success')
  })
})
