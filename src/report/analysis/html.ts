import { createHash } from 'node:crypto'
import MarkdownIt from 'markdown-it'
import { SECTIONS, type Analysis } from '../../analysis/analysis.js'
import { readAsset } from '../../support/assets.js'
import { sumBy } from '../../support/collections.js'
import { withCommas } from '../../support/text.js'
import { escapeHtml, html, trusted, type Html } from './html-template.js'
import { coverageMarkdown, sectionsMarkdown } from './markdown.js'
import { treemapHtml } from './treemap.js'

/** One page that holds all it needs. Its policy forbids every request, and any script but its own. */
export function analysisHtml(analysis: Analysis): string {
  const { name, purpose, summary, measures } = analysis
  const style = readAsset('src/report/analysis/assets/analysis.css')
  const script = [
    'node_modules/d3-hierarchy/dist/d3-hierarchy.min.js',
    'src/report/analysis/assets/analysis.js'
  ]
    .map(readAsset)
    .join('\n')
  const policy = `default-src 'none'; img-src data:; style-src '${hashOf(style)}'; script-src '${hashOf(script)}'`

  // prettier-ignore
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Analysis of ${name}</title>
<link rel="icon" href="data:,">
<style>${trusted(style)}</style>
</head>
<body>
<header>
<p class="eyebrow">Patina analysis <button id="theme" type="button">Switch theme</button></p>
<h1>${name}</h1>
${purpose && html`<p class="purpose">${purpose}</p>`}
${summary && html`<p class="summary">${summary}</p>`}
${measures && figures(measures)}
</header>
<main>
${measures && treemapHtml(analysis, measures)}
<div class="report">
${measures && html`<nav aria-label="Sections">${SECTIONS.map((title) => html`<a href="#${anchorOf(title)}">${title}</a>`)}</nav>`}
<article>
<div class="coverage">${render(coverageMarkdown(analysis))}</div>
${render(sectionsMarkdown(analysis, { withMap: false }))}
</article>
</div>
</main>
<script>${trusted(script)}</script>
</body>
</html>
`.markup
}

function figures({
  files,
  languages,
  contributors,
  docs
}: NonNullable<Analysis['measures']>): Html {
  const source = files.filter(({ role }) => role === 'source')
  const current = docs.files.filter(({ freshness }) => freshness === 'current')
  const values = {
    'Main language': languages[0]?.name,
    'Source lines': withCommas(sumBy(source, ({ lines }) => lines)),
    'Test lines': withCommas(sumBy(languages, ({ testLines }) => testLines)),
    Contributors: contributors > 0 && withCommas(contributors),
    'Docs current':
      docs.files.length > 0 &&
      `${withCommas(current.length)} of ${withCommas(docs.files.length)}`
  }
  const items = Object.entries(values).map(([label, value]) =>
    value
      ? html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`
      : null
  )
  return html`<dl class="figures">${items}</dl>`
}

/** The report's Markdown has escaped all that users and models wrote; its tags are Patina's. */
function render(markdown: string): Html {
  // The zero-width spaces keep GitHub from mentioning people, and here would only spoil copied text.
  const rendered = new MarkdownIt({ html: true })
    .render(markdown)
    .replaceAll('\u200B', '')
  return trusted(
    SECTIONS.reduce(
      (page, title) =>
        page.replace(
          `<h2>${escapeHtml(title)}`,
          `<h2 id="${anchorOf(title)}">${escapeHtml(title)}`
        ),
      rendered
    )
  )
}

function anchorOf(title: string): string {
  return title.toLowerCase().replace(/\W+/g, '-')
}

/** Browsers hash an inline element after they have normalised its line endings. */
function hashOf(source: string): string {
  return `sha256-${createHash('sha256').update(source.replaceAll('\r\n', '\n')).digest('base64')}`
}
