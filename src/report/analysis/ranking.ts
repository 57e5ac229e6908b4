import { paragraphs } from '../../support/blocks.js'
import { nameSome, truncate } from '../../support/text.js'
import { codeSpan } from '../escape.js'
import { table } from '../markdown/layout.js'

/** Keeps the whole report under the job summary's limit, whatever its paths. */
export const TABLE_BYTES = 24_000

const MOST_NAMES = 16

export function titledWithAdvice(
  title: string,
  advice: string,
  content: string
): string {
  return content && paragraphs(`### ${title}`, advice, content)
}

export function ranking(
  title: string,
  header: string[],
  rows: string[][],
  advice = ''
): string {
  return titledWithAdvice(title, advice, table(header, rows, TABLE_BYTES))
}

export function names(all: string[], most = MOST_NAMES): string {
  return nameSome(
    all.map((name) => codeSpan(truncate(name, 100))),
    most
  )
}
