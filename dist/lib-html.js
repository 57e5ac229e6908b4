import{createHash}from"node:crypto";import MarkdownItCallable from"./lib-markdown-it.js";import{S as SECTIONS}from"./lib-files.js";import{r as readAsset}from"./lib-ranking.js";import{s as sumBy}from"./lib-collections.js";
import{w as withCommas}from"./lib-text.js";import{p as plainText}from"./lib-escape.js";import{P as Places,r as recentCommits,l as lastChanged,f as fixes,s as sectionsMarkdown,c as coverageMarkdown}from"./lib-markdown.js";
import"./lib-current-docs.js";import"node:path";import"./lib-paths.js";import"./lib-errors.js";import"./lib-past.js";import"node:timers/promises";import"node:diagnostics_channel";import"node:fs";import"node:url";
import"node:zlib";import"node:module";import"./lib-blocks.js";import"./lib-plan.js";function html(parts,...values){return trusted(String.raw({raw:parts},...values.map(markupOf)))}function trusted(markup){
return{markup}}function escapeHtml(text){return plainText(text).replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;").replaceAll('"',"&quot;")}function markupOf(value){return value===null?
"":Array.isArray(value)?value.map(markupOf).join(""):typeof value=="object"?value.markup:escapeHtml(String(value))}const COMMITS_FOR_A_RATE=3,COLOURINGS={churn:"Churn",age:"Age",fixes:"Fix rate",docs:"\
Doc freshness"};function treemapHtml(analysis,measures){const places=new Places(analysis),freshness=new Map(measures.docs.files.map(doc=>[doc.path,doc.freshness])),rows=measures.files.map(file=>rowOf(
file,places.url(file.path),freshness.get(file.path)??"")),choices=Object.entries(COLOURINGS).map(([value,label],at)=>html`<label><input type="radio" name="colouring" value="${value}" ${at===0?"checked":
null}>${label}</label>`),columns=["File","Lines",recentCommits(measures),"Last changed","Fixes, ever","Main author","Doc freshness"];return html`<section class="map" aria-label="Map of the files">
<div class="controls">
<nav id="trail" aria-label="Zoom" data-root="${analysis.name}"></nav>
<label class="switch"><input id="with-tests" type="checkbox">Tests and data</label>
<div class="choices" role="radiogroup" aria-label="Colour by">${choices}</div>
</div>
<svg id="treemap" role="group" aria-label="Files, sized by lines" aria-describedby="hint"></svg>
<div class="caption"><p id="detail" aria-live="polite"></p><ul id="legend" aria-label="Legend"></ul></div>
<details>
<summary>Show as a table</summary>
<table id="files">
<thead><tr>${columns.map(column=>html`<th scope="col">${column}</th>`)}</tr></thead>
<tbody>${rows}</tbody>
</table>
</details>
<p id="hint">Area is lines. Click or press Enter to zoom in, Escape to zoom out, and the arrow keys to move.</p>
</section>`}function rowOf({path,role,lines,activity},url,freshness){const hasRate=activity&&activity.totalCommitCount>=COMMITS_FOR_A_RATE,cells=[withCommas(lines),activity?.commitCount??"unknown",lastChanged(
activity),fixes(activity),activity?.blameDominantAuthor??null,freshness];return html`
<tr data-role="${role}" data-lines="${lines}" data-churn="${activity?.commitCount??null}" data-age="${activity?.ageDays??null}" data-fixes="${hasRate?activity.totalBugFixRate:null}" data-docs="${freshness}"><th scope="row">${url?
html`<a href="${url}">${path}</a>`:path}</th>${cells.map(cell=>html`<td>${cell}</td>`)}</tr>`}var __freeze=Object.freeze,__defProp=Object.defineProperty,__template=(cooked,raw)=>__freeze(__defProp(cooked,
"raw",{value:__freeze(cooked.slice())})),_a;function analysisHtml(analysis){const{name,purpose,summary,measures}=analysis,style=readAsset("src/report/analysis/assets/analysis.css"),script=["node_modul\
es/d3-hierarchy/dist/d3-hierarchy.min.js","src/report/analysis/assets/analysis.js"].map(readAsset).join(`
`),policy=`default-src 'none'; img-src data:; style-src '${hashOf(style)}'; script-src '${hashOf(script)}'`;return html(_a||(_a=__template([`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="`,`">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Analysis of `,`</title>
<link rel="icon" href="data:,">
<style>`,`</style>
</head>
<body>
<header>
<p class="eyebrow">Patina analysis <button id="theme" type="button">Switch theme</button></p>
<h1>`,`</h1>
`,`
`,`
`,`
</header>
<main>
`,`
<div class="report">
`,`
<article>
<div class="coverage">`,`</div>
`,`
</article>
</div>
</main>
<script>`,`<\/script>
</body>
</html>
`])),policy,name,trusted(style),name,purpose&&html`<p class="purpose">${purpose}</p>`,summary&&html`<p class="summary">${summary}</p>`,measures&&figures(measures),measures&&treemapHtml(analysis,measures),
measures&&html`<nav aria-label="Sections">${SECTIONS.map(title=>html`<a href="#${anchorOf(title)}">${title}</a>`)}</nav>`,render(coverageMarkdown(analysis)),render(sectionsMarkdown(analysis,{withMap:!1})),
trusted(script)).markup}function figures({files,languages,contributors,docs}){const source=files.filter(({role})=>role==="source"),current=docs.files.filter(({freshness})=>freshness==="current"),values={
"Main language":languages[0]?.name,"Source lines":withCommas(sumBy(source,({lines})=>lines)),"Test lines":withCommas(sumBy(languages,({testLines})=>testLines)),Contributors:contributors>0&&withCommas(
contributors),"Docs current":docs.files.length>0&&`${withCommas(current.length)} of ${withCommas(docs.files.length)}`},items=Object.entries(values).map(([label,value])=>value?html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`:null);return html`<dl class="figures">${items}</dl>`}function render(markdown){const rendered=new MarkdownItCallable({html:!0}).render(markdown).replaceAll("\u200B","");return trusted(
SECTIONS.reduce((page,title)=>page.replace(`<h2>${escapeHtml(title)}`,`<h2 id="${anchorOf(title)}">${escapeHtml(title)}`),rendered))}function anchorOf(title){return title.toLowerCase().replace(/\W+/g,
"-")}function hashOf(source){return`sha256-${createHash("sha256").update(source.replaceAll(`\r
`,`
`)).digest("base64")}`}export{analysisHtml};
