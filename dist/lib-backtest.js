import{b as backtest,a as backtestMarkdown}from"./lib-backtest2.js";import{w as writeReports,a as writeSummary}from"./lib-delivery.js";import{o as openRepository}from"./lib-open2.js";import"./lib-open.js";
import"./lib-text.js";import"node:buffer";import"./lib-collections.js";import"./lib-names.js";import"node:crypto";import"node:fs/promises";import"node:path";import"node:child_process";import"./lib-errors.js";
import"./lib-ranking.js";import"./lib-paths.js";import"node:diagnostics_channel";import"node:fs";import"node:url";import"node:zlib";import"node:module";import"node:os";import"node:path/posix";import"./lib-_commonjsHelpers.js";
import"./lib-index2.js";import"process";import"buffer";import"node:timers/promises";import"./lib-adopted.js";import"./lib-json.js";import"node:util";import"./lib-faults.js";import"./lib-pause.js";import"./lib-past.js";
import"./lib-values.js";import"./lib-codebase.js";import"./lib-pipeline.js";import"./lib-knowledge.js";import"./lib-current-docs.js";import"./lib-blocks.js";import"node:vm";import"./lib-definitions.js";
import"./lib-request.js";import"./lib-configuration.js";import"./lib-resolve.js";import"./lib-escape.js";import"./lib-plan.js";import"./lib-core.js";import"os";import"crypto";import"fs";import"path";import"http";
import"https";import"net";import"tls";import"events";import"assert";import"util";import"./lib-index.js";import"node:assert";import"node:net";import"node:http";import"node:stream";import"node:querystring";
import"node:events";import"node:tls";import"node:perf_hooks";import"node:util/types";import"node:worker_threads";import"node:async_hooks";import"node:console";import"node:timers";import"node:dns";import"string_decoder";
import"child_process";import"timers";import"./lib-cache.js";import"./lib-runner.js";async function runBacktest(step){const{run,commit,uploads}=await openRepository(step),{result,failure}=await backtest(
run,{commit,given:step.given,onlyList:!run.model});await uploads.saveAnswers();for(const warning of run.warnings)step.log.warn(warning);const markdown=`${backtestMarkdown(result)}
`;if(await writeReports(step.runner,{json:`${JSON.stringify(result,null,2)}
`,markdown}),await writeSummary(step.env,markdown),failure)throw failure}export{runBacktest};
