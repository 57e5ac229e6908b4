import{analyzeRepository}from"./lib-analyze2.js";import{analysisHtml}from"./lib-html.js";import{analysisJson}from"./lib-json2.js";import{a as analysisMarkdown}from"./lib-markdown.js";import{R as RunError}from"./lib-errors.js";
import{s as setOutputs,w as writeReports,a as writeSummary}from"./lib-delivery.js";import{o as openRepository}from"./lib-open2.js";import"node:path";import"./lib-open.js";import"./lib-text.js";import"node:buffer";
import"./lib-collections.js";import"./lib-names.js";import"node:crypto";import"node:fs/promises";import"node:child_process";import"./lib-ranking.js";import"./lib-paths.js";import"node:diagnostics_channel";
import"node:fs";import"node:url";import"node:zlib";import"node:module";import"node:os";import"node:path/posix";import"./lib-_commonjsHelpers.js";import"./lib-index2.js";import"process";import"buffer";
import"node:timers/promises";import"./lib-adopted.js";import"./lib-json.js";import"node:util";import"./lib-faults.js";import"./lib-pause.js";import"./lib-past.js";import"./lib-values.js";import"./lib-codebase.js";
import"./lib-verify.js";import"./lib-knowledge.js";import"./lib-current-docs.js";import"./lib-blocks.js";import"node:vm";import"./lib-files.js";import"./lib-markdown-it.js";import"./lib-escape.js";import"./lib-plan.js";
import"./lib-core.js";import"os";import"crypto";import"fs";import"path";import"http";import"https";import"net";import"tls";import"events";import"assert";import"util";import"./lib-index.js";import"node:assert";
import"node:net";import"node:http";import"node:stream";import"node:querystring";import"node:events";import"node:tls";import"node:perf_hooks";import"node:util/types";import"node:worker_threads";import"node:async_hooks";
import"node:console";import"node:timers";import"node:dns";import"string_decoder";import"child_process";import"timers";import"./lib-resolve.js";import"./lib-definitions.js";import"./lib-configuration.js";
import"./lib-cache.js";import"./lib-runner.js";async function runAnalysis(step){const{run,commit,uploads}=await openRepository(step),{analysis,failure}=await analyzeRepository(run,commit,{permalinkBase:step.
runner.repositoryUrl,onIndexed:()=>uploads.saveIndex()});await uploads.saveAnswers();const{status}=analysis.coverage,{failOnIncomplete,dryRun}=run.settings,conclusion=failure?"failure":status==="compl\
ete"?"success":failOnIncomplete&&!dryRun?"failure":"neutral",markdown=analysisMarkdown(analysis);if(setOutputs({conclusion,coverage:status}),await writeReports(step.runner,{markdown,json:analysisJson(
analysis),html:analysisHtml(analysis)}),await writeSummary(step.env,markdown),failure)throw failure;if(conclusion==="failure")throw new RunError("The analysis is incomplete, and fail-on-incomplete is \
on. The job summary says why.")}export{runAnalysis};
