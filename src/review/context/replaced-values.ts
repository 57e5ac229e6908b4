import { editedText, type Edit } from '../../codebase/edits.js'
import { uniqueBy } from '../../support/collections.js'

/** A key, a constant or a default that an edit gives another value, with the one that it had. */
export interface ReplacedValue {
  key: string
  value: string
}

/** `port: 3000`, `"node": ">=16"` or `mode = 'fast'`: a number or a string, never an expression. */
const SETTING =
  /\b([A-Za-z_]\w{2,})["']?\s*(?::=|[:=])\s*(?:["'][~^<>= ]*(?:v(?=\d))?(\w+(?:[.-]\w+)*)["']|(\d+(?:\.\d+)*\w*))/g

export function replacedValuesIn({ hunks }: Edit): ReplacedValue[] {
  const settingsIn = (kind: 'added' | 'removed'): ReplacedValue[] =>
    [...editedText(hunks, kind).matchAll(SETTING)].map(
      ([, key = '', quoted, number = '']) => ({ key, value: quoted ?? number })
    )
  const added = settingsIn('added')
  return uniqueBy(
    settingsIn('removed').filter(({ key, value }) => {
      const now = added.filter((one) => one.key === key)
      return now.length > 0 && now.every((one) => one.value !== value)
    }),
    ({ key, value }) => `${key} ${value}`
  )
}

/** The words and numbers of a text, each whole, and a version without its `v`. */
export function valuesIn(text: string): string[] {
  return text.replace(/\bv(?=\d)/g, '').match(/\w+(?:[.-]\w+)*/g) ?? []
}
