import{r as redact,o as openCatalog}from"./lib-open.js";import{p as precedentsFile}from"./lib-adopted.js";import{u as uniqueBy}from"./lib-collections.js";import{t as truncate,p as plural}from"./lib-text.js";
import{u as readDismissals}from"./lib-dismissals.js";import{t as tolerate,s as statusOf}from"./lib-failures.js";import{e as extractKnowledge,s as summarizeIndex,i as indexText}from"./lib-index-summary.js";
import{c as codeBlock}from"./lib-escape.js";import{P as PLAIN}from"./lib-style.js";import{R as RunError}from"./lib-errors.js";import{w as writeReports,a as writeSummary}from"./lib-delivery.js";import{
o as openRepository}from"./lib-open2.js";import"node:buffer";import"./lib-names.js";import"node:crypto";import"node:fs/promises";import"node:path";import"node:child_process";import"./lib-ranking.js";import"./lib-paths.js";
import"node:diagnostics_channel";import"node:fs";import"node:url";import"node:zlib";import"node:module";import"node:os";import"node:path/posix";import"./lib-_commonjsHelpers.js";import"./lib-index2.js";
import"process";import"buffer";import"node:timers/promises";import"./lib-json.js";import"node:util";import"./lib-faults.js";import"./lib-pause.js";import"./lib-past.js";import"./lib-values.js";import"./lib-resolve.js";
import"./lib-definitions.js";import"./lib-blocks.js";import"./lib-plan.js";import"./lib-request.js";import"./lib-core.js";import"os";import"crypto";import"fs";import"path";import"http";import"https";import"net";
import"tls";import"events";import"assert";import"util";import"./lib-index.js";import"node:assert";import"node:net";import"node:http";import"node:stream";import"node:querystring";import"node:events";import"node:tls";
import"node:perf_hooks";import"node:util/types";import"node:worker_threads";import"node:async_hooks";import"node:console";import"node:timers";import"node:dns";import"string_decoder";import"child_process";
import"timers";import"./lib-configuration.js";import"./lib-cache.js";import"./lib-runner.js";const REQUESTS_PER_RUN=100,MOST_LISTED=500,READ_AGAIN=5,LONGEST_TEXT=1e3;async function gatherPrecedents(client,run){
const{settings,cacheDir,log}=run;if(cacheDir===null)return;const file=precedentsFile(settings.checkName),stored=await file.read(run),known=new Map(stored?.pullRequests.map(one=>[one.number,one])),isComplete=await tolerate(
refresh(client,settings.checkName,known),log,reason=>`Dismissed findings were not all gathered (${reason}). The job needs pull-requests: read.`);await file.write(run,{version:1,pullRequests:[...known.
values()],isComplete:isComplete??!1})}async function refresh(client,checkName,known){const isBehind=({number,updatedAt})=>known.get(number)?.updatedAt!==updatedAt;let requests=0;const count=()=>{requests++};
client.octokit.hook.before("request",count);try{const listed=await listPullRequests(client);forgetEmpty(known,listed);const queue=[...listed.slice(0,READ_AGAIN),...listed.filter(isBehind),...[...known.
values()].slice(0,READ_AGAIN)];for(const{number,updatedAt}of uniqueBy(queue,one=>one.number)){if(requests>=REQUESTS_PER_RUN)break;const precedents=await readPrecedents(client,number,checkName);known.delete(
number),known.set(number,{number,updatedAt,precedents})}return!listed.some(isBehind)}finally{client.octokit.hook.remove("request",count)}}async function listPullRequests({octokit,owner,repo}){const listed=[],
pages=octokit.paginate.iterator(octokit.pulls.list,{owner,repo,state:"all",sort:"updated",direction:"desc",per_page:100});for await(const{data}of pages){for(const{number,updated_at:updatedAt}of data)listed.
push({number,updatedAt});if(listed.length>=MOST_LISTED)break}return listed}function forgetEmpty(known,listed){const numbers=new Set(listed.map(({number})=>number));for(const{number,precedents}of known.
values())precedents.length===0&&!numbers.has(number)&&known.delete(number)}async function readPrecedents(client,pullNumber,checkName){const clean=async text=>truncate(await redact(text),LONGEST_TEXT),
dismissals=await readDismissals(client,pullNumber,checkName).catch(error=>{if(statusOf(error)===404)return[];throw error});return Promise.all(dismissals.map(async({finding,by,reason,url})=>({path:finding.
path,severity:finding.severity,category:finding.category,title:await clean(finding.title),body:await clean(finding.body),dismissedBy:by,reason:reason===null?null:await clean(reason),url})))}async function runIndex(step){
const{run,commit,uploads}=await openRepository(step),{settings}=run,catalog=await openCatalog(run,commit);settings.extractKnowledge&&await uploads.saveIndex(),await gatherPrecedents(step.client,run),await extractKnowledge(
run,catalog),await uploads.saveIndex();const summary=summarizeIndex(run,catalog),text=indexText(summary,PLAIN);step.log.info(text);for(const warning of run.warnings)step.log.warn(warning);await writeReports(
step.runner,{json:`${JSON.stringify(summary,null,2)}
`}),await writeSummary(step.env,`${codeBlock(text)}
`);const missing=summary.missingVectors.chunks;if(missing>0&&settings.failOnIncomplete&&!settings.dryRun)throw new RunError(`The index lacks vectors for ${plural(missing,"chunk")}, and fail-on-incompl\
ete is on. Run the job again to go on from here.`)}export{runIndex};
