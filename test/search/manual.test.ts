import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { PRESETS } from '../../src/search/presets.js'

it('has the weights of every preset in the manual', () => {
  const page = readFileSync(
    new URL('../../docs/signals.md', import.meta.url),
    'utf8'
  )
  const rows = page.matchAll(/^\| `(\w+)` .*\| (relevance \d.*)\|/gm)
  const printed = [...rows].map(([, preset, weights]) => [
    preset,
    weights.match(/\d+/g).map((percent) => Number(percent) / 100)
  ])
  expect(printed).toEqual(
    Object.entries(PRESETS).map(([preset, row]) => [preset, Object.values(row)])
  )
})
