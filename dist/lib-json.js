import{a as analysisMarkdown}from"./lib-markdown.js";import"./lib-files.js";import"./lib-current-docs.js";import"./lib-past.js";import"./lib-collections.js";import"node:buffer";import"./lib-errors.js";
import"./lib-markdown-plan.js";function analysisJson(analysis){const markdown=analysisMarkdown(analysis);return`${JSON.stringify({...analysis,markdown},null,2)}
`}export{analysisJson};
