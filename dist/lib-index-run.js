import{e as extractKnowledge,s as summarizeIndex,i as indexText,p as picocolors}from"./lib-picocolors.js";import{p as precedentsFile,b as redact,o as openCatalog}from"./lib-precedents.js";import{c as uniqueBy,
t as truncate,p as plural}from"./lib-collections.js";import{t as tolerate,x as readDismissals,s as statusOf}from"./lib-dismissals.js";import{c as codeBlock}from"./lib-markdown-plan.js";import{R as RunError}from"./lib-errors.js";
import{w as writeReports,a as writeSummary}from"./lib-delivery.js";import{s as startRepositoryRun}from"./lib-repository-run.js";import"./lib-assets.js";import"node:fs";import"node:url";import"./lib-values.js";
import"node:crypto";import"node:fs/promises";import"node:path";import"node:child_process";import"node:os";import"node:path/posix";import"./lib-past.js";import"node:timers/promises";import"node:zlib";import"./lib-faults.js";
import"node:module";import"node:util";import"process";import"buffer";import"node:buffer";import"./lib-resolve.js";import"./lib-request.js";import"./lib-core.js";import"os";import"crypto";import"fs";import"path";
import"http";import"https";import"net";import"tls";import"events";import"assert";import"util";import"./lib-index.js";import"node:assert";import"node:net";import"node:http";import"node:stream";import"node:querystring";
import"node:events";import"node:diagnostics_channel";import"node:tls";import"node:perf_hooks";import"node:util/types";import"node:worker_threads";import"node:async_hooks";import"node:console";import"node:timers";
import"node:dns";import"string_decoder";import"child_process";import"timers";import"./lib-configuration.js";import"./lib-cache.js";import"./lib-runner.js";const REQUESTS_PER_RUN=100,PAGES_LISTED=5,PAGE_SIZE=100,
READ_AGAIN=5,LONGEST_TEXT=1e3;async function gatherPrecedents(client,workspace){const{settings,cacheDir,log}=workspace;if(cacheDir===null)return;const file=precedentsFile(settings.checkName),stored=await file.
read(workspace),known=new Map(stored?.pullRequests.map(one=>[one.number,one])),isComplete=await tolerate(refresh(client,settings.checkName,known),log,reason=>`Dismissed findings were not all gathered \
(${reason}). The job needs pull-requests: read.`);await file.write(workspace,{version:1,pullRequests:[...known.values()],isComplete:isComplete??!1})}async function refresh(client,checkName,known){const isBehind=({
number,updatedAt})=>known.get(number)?.updatedAt!==updatedAt;let requests=0;const count=()=>{requests++};client.octokit.hook.before("request",count);try{const listed=await listPullRequests(client);forgetEmpty(
known,listed);const queue=[...listed.slice(0,READ_AGAIN),...listed.filter(isBehind),...[...known.values()].slice(0,READ_AGAIN)];for(const{number,updatedAt}of uniqueBy(queue,one=>one.number)){if(requests>=
REQUESTS_PER_RUN)break;const precedents=await readPrecedents(client,number,checkName);known.delete(number),known.set(number,{number,updatedAt,precedents})}return!listed.some(isBehind)}finally{client.octokit.
hook.remove("request",count)}}async function listPullRequests({octokit,owner,repo}){const listed=[];for(let page=1;page<=PAGES_LISTED;page++){const{data}=await octokit.rest.pulls.list({owner,repo,state:"\
all",sort:"updated",direction:"desc",per_page:PAGE_SIZE,page});if(listed.push(...data.map(({number,updated_at})=>({number,updatedAt:updated_at}))),data.length<PAGE_SIZE)break}return listed}function forgetEmpty(known,listed){
const numbers=new Set(listed.map(({number})=>number));for(const{number,precedents}of known.values())precedents.length===0&&!numbers.has(number)&&known.delete(number)}async function readPrecedents(client,pullNumber,checkName){
const clean=async text=>truncate(await redact(text),LONGEST_TEXT),dismissals=await readDismissals(client,pullNumber,checkName).catch(error=>{if(statusOf(error)===404)return[];throw error});return Promise.
all(dismissals.map(async({finding,by,reason,url})=>({path:finding.path,severity:finding.severity,category:finding.category,title:await clean(finding.title),body:await clean(finding.body),dismissedBy:by,
reason:reason===null?null:await clean(reason),url})))}const PLAIN={colors:picocolors.createColors(!1)};async function runIndex(session){const{workspace,commit,uploads}=await startRepositoryRun(session),
{settings}=workspace,catalog=await openCatalog(workspace,commit);settings.extractKnowledge&&await uploads.saveIndex(),await gatherPrecedents(session.client,workspace),await extractKnowledge(workspace,
catalog),await uploads.saveIndex();const summary=summarizeIndex(workspace,catalog),text=indexText(summary,PLAIN);session.log.info(text),await writeReports(session.runner,{json:`${JSON.stringify(summary,
null,2)}
`}),await writeSummary(session.env,`${codeBlock(text)}
`);const missing=summary.missingVectors.chunks;if(missing>0&&settings.failOnIncomplete&&!settings.dryRun)throw new RunError(`The index lacks vectors for ${plural(missing,"chunk")}, and fail-on-incompl\
ete is on. Run the job again to go on from here.`)}export{runIndex};
