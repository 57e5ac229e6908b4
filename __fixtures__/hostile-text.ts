import fc from 'fast-check'
import MarkdownIt from 'markdown-it'

const FRAGMENTS = [
  ...'`*_~|\\<>&[]()!#$@:-+=. \t\n\r\0',
  ...['``', '```', '````', '~~~', '**', '    ', '\n\n', '\r\n', '\n- ', '1. '],
  ...['a', 'word', 'é', '漢', '😀', '\uD83D', '\u202E', '\u2028', '\x85'],
  ...['@maintainer', '@example/team', '#12', '&#64;maintainer', '&lt;'],
  ...['<img src=x>', '</details>', '<!--', '-->', '<script>', '<a href="x">'],
  ...['![x](https://example.test/x.png)', '[x]: https://example.test', '[^1]'],
  ...['https://example.test/', 'www.example.test/', '<https://example.test>'],
  ...['\n```suggestion\n', '\n```mermaid\n', '\n|---|\n', '\n:-:\n', '\n===\n'],
  ...['\n::error::x', '::add-mask::x', '##[error]', '\x1b[2J', '\x9b31m'],
  '\n<!-- patina:v1:summary:00 AAAA -->',
  '`'.repeat(300)
]

/** Text built from everything that means something to Markdown, GitHub, a runner or a terminal. */
export const hostileText = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 14, size: 'max' })
  .map((parts) => parts.join(''))

const parser = new MarkdownIt({ html: true, linkify: true })
// GitHub links a bare address only after a scheme or `www.`.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false })

/** Every token of a document, as a real parser reads it. */
export function tokensOf(markdown: string) {
  return parser
    .parse(markdown, {})
    .flatMap((token) => [token, ...(token.children ?? [])])
}

/** What in a document would act, where it should only show. */
export function hazardsIn(markdown: string, allowedHtml = /^<\/?code>$/) {
  const rendered = tokensOf(markdown).flatMap(({ type, content, info }) => {
    const isHazard =
      type === 'image' ||
      (type.startsWith('html') && !allowedHtml.test(content.trim())) ||
      (type === 'text' && /@\w|#\d/.test(content)) ||
      (type === 'fence' && /^(suggestion|mermaid)/.test(info))
    return isHazard ? [`${type}: ${content}`] : []
  })
  return [...rendered, ...logHazardsIn(markdown)]
}

export function logHazardsIn(text: string) {
  const hazard = /^\s*::|##\[|(?![\t\n])\p{Cc}|\u202E|<!-- patina/gmu
  return text.match(hazard) ?? []
}
