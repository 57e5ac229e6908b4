import{a as analysisMarkdown}from"./lib-markdown.js";import"./lib-files.js";import"./lib-drift.js";import"./lib-past.js";import"./lib-mod.js";import"node:buffer";import"./lib-errors.js";import"./lib-_commonjsHelpers.js";
import"node:fs/promises";import"node:fs";import"node:url";import"node:path";import"node:timers/promises";import"./lib-markdown-links.js";import"./lib-markdown-plan.js";function analysisJson(analysis){
const markdown=analysisMarkdown(analysis);return`${JSON.stringify({...analysis,markdown},null,2)}
`}export{analysisJson};
