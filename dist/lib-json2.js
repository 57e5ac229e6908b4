import{a as analysisMarkdown}from"./lib-markdown.js";import"./lib-files.js";import"./lib-current-docs.js";import"./lib-ranking.js";import"./lib-paths.js";import"./lib-errors.js";import"./lib-text.js";
import"node:path";import"./lib-collections.js";import"node:crypto";import"node:diagnostics_channel";import"node:fs";import"node:url";import"node:zlib";import"node:module";import"./lib-past.js";import"node:timers/promises";
import"./lib-blocks.js";import"./lib-escape.js";import"./lib-plan.js";function analysisJson(analysis){const markdown=analysisMarkdown(analysis);return`${JSON.stringify({...analysis,markdown},null,2)}
`}export{analysisJson};
