import { plainText } from '../escape.js'

/** Markup that needs no further escaping. */
export interface Html {
  markup: string
}

type Value = Html | string | number | null | Value[]

/** A template tag that escapes every string put into it. */
export function html(parts: TemplateStringsArray, ...values: Value[]): Html {
  return trusted(String.raw({ raw: parts }, ...values.map(markupOf)))
}

export function trusted(markup: string): Html {
  return { markup }
}

/** For text and for attributes in double quotes. */
export function escapeHtml(text: string): string {
  return plainText(text)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
}

function markupOf(value: Value): string {
  if (value === null) return ''
  if (Array.isArray(value)) return value.map(markupOf).join('')
  return typeof value === 'object' ? value.markup : escapeHtml(String(value))
}
