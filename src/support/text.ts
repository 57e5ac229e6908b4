/** Stands for a line break inside what is one line of the file, as in a notebook's JSON. */
export const FOLD = '\u2028'

/** Lines as git counts them, without their endings. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/)
  if (lines.at(-1) === '') lines.pop()
  return lines
}

/** Leaves nothing that could break the line. Tabs stay, as they indent code. */
export function oneLine(text: string): string {
  return text.replace(/(?:(?!\t)[\p{Cc}\u2028\u2029])+/gu, ' ')
}

export function truncate(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  return `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, '')}…`
}

/** Keeps the start and the end of a log or a plan, where its subject and its result are. */
export function abridge(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  const half = Math.max(1, Math.floor(maxLength / 2))
  const start = text.slice(0, half).replace(/\n.*$|[\uD800-\uDBFF]$/, '')
  const end = text.slice(-half).replace(/^.*\n|^[\uDC00-\uDFFF]/, '')
  return `${start}\n[the middle is left out]\n${end}`
}

/** A whole number. `toLocaleString` would cost 20 ms to load its tables. */
export function withCommas(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',')
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`
}

/** A list written as words with any white space between them. */
export function words(list: string): string[] {
  return list.match(/\S+/g) ?? []
}

export function countNewlines(text: string): number {
  return text.split('\n').length - 1
}

/** Text copied from a web page has no-break spaces, which YAML and Markdown take for letters. */
export function withPlainSpacing(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ')
}

/** The first items, and then one that counts the others. */
export function abridgeList(items: readonly string[], most: number): string[] {
  const rest = items.length > most ? [`and ${items.length - most} more`] : []
  return [...items.slice(0, most), ...rest]
}

/** As in "a, b and 3 more". */
export function nameSome(names: readonly string[], most: number): string {
  const rest = names.length > most ? ` and ${names.length - most} more` : ''
  return names.slice(0, most).join(', ') + rest
}

export function dollars(cost: number | null): string {
  return cost === null ? 'cost unknown' : `$${cost.toFixed(cost < 0.1 ? 4 : 2)}`
}
