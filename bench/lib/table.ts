/** Prints a Markdown table with one column for each record. */
export function printColumns(columns: Record<string, string | number>[]) {
  const rows = Object.keys(columns[0]).map((label) => [
    label,
    ...columns.map((column) => column[label].toLocaleString('en-US'))
  ])
  rows.splice(1, 0, ['---', ...columns.map(() => '---:')])
  console.log(`${rows.map((row) => `| ${row.join(' | ')} |`).join('\n')}\n`)
}
