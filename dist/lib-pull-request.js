import{t as truncate,p as plural,r as resolveCommit,s as shortHash}from"./lib-collections.js";import{s as statusOf,i as isRejected,t as tolerate,a as isRefusal,p as parseCommand,b as pullRequestSchema,
o as ownLogin,r as readReviews,c as isApp,d as routeTo,e as isGitHubError,f as describeFailure,w as writeMarker,g as commentOn,h as readThreads,j as resolveThread,M as MAX_BODY_BYTES,k as readRemarks,
l as readInlineComments,m as recall,n as acknowledge,q as reasonForIgnoring,u as readPullRequest,v as hasWriteAccess}from"./lib-dismissals.js";import{m as mostSevereFirst,i as isRaised,d as inlineComment,
e as settledComment,f as summaryMarkdown,v as verdictLine,g as backgroundMarkdown,a as resolveSettings}from"./lib-resolve.js";import{R as RunError,U as UsageError}from"./lib-errors.js";import{a as saveState}from"./lib-core.js";
import{randomUUID}from"node:crypto";import{p as plainText,b as byteLength}from"./lib-markdown-plan.js";import{setTimeout}from"node:timers/promises";import{o as object,i as int,s as string,l as literal,
b as isAtLeast}from"./lib-values.js";import{b as blockers,c as conclude,i as isTwin,r as reviewChange}from"./lib-review.js";import{q as createWorkspace}from"./lib-precedents.js";import{c as configureReview}from"./lib-configuration.js";
import{N as NO_PRIOR}from"./lib-request.js";import{r as restoreCache}from"./lib-cache.js";import"node:buffer";import"node:zlib";import"os";import"crypto";import"fs";import"path";import"http";import"https";
import"net";import"tls";import"events";import"assert";import"util";import"./lib-index.js";import"node:assert";import"node:net";import"node:http";import"node:stream";import"node:querystring";import"node:events";
import"node:diagnostics_channel";import"node:util";import"node:tls";import"node:perf_hooks";import"node:util/types";import"node:worker_threads";import"node:url";import"node:async_hooks";import"node:console";
import"node:fs/promises";import"node:path";import"node:timers";import"node:dns";import"string_decoder";import"child_process";import"timers";import"node:child_process";import"./lib-past.js";import"./lib-assets.js";
import"node:fs";import"./lib-current-docs.js";import"./lib-knowledge.js";import"node:module";import"node:os";import"node:path/posix";import"./lib-faults.js";import"process";import"buffer";import"./lib-delivery.js";
const PAUSES_MS=[1e3,3e3,1e3],NO_RETRY={request:{retries:0}};function isTransient(error){return(statusOf(error)??0)>=500||isRejected(error,/too quickly/i)}async function createOnce(create2,find){let failure;
for(const pause of PAUSES_MS){try{return await create2()}catch(error){if(!isTransient(error))throw error;failure=error}await setTimeout(pause);const found=await find();if(found!==void 0)return found}throw failure}
const ANNOTATIONS_A_REQUEST=50,TITLE_LENGTH$1=255;async function openCheck({octokit,owner,repo},name,head){const nonce=randomUUID(),{id}=await createOnce(async()=>{const{data}=await octokit.checks.create(
{...NO_RETRY,owner,repo,name,head_sha:head,external_id:nonce,status:"in_progress"});return data},async()=>{const{data}=await octokit.checks.listForRef({owner,repo,ref:head,check_name:name,filter:"all",
per_page:100});return data.check_runs.find(({external_id})=>external_id===nonce)});return id}async function completeCheck(client,id,{conclusion,title,summary,annotations=[]},log){const{octokit,owner,repo}=client,
output={title:truncate(plainText(title),TITLE_LENGTH$1),summary};await tolerate(annotate(client,id,output,annotations),log,reason=>`The check lacks some of its annotations (${reason}).`),await octokit.
checks.update({owner,repo,check_run_id:id,status:"completed",conclusion,output})}async function annotate({octokit,owner,repo},id,output,annotations){const run={owner,repo,check_run_id:id};for(let sent=0;sent<
annotations.length;sent+=ANNOTATIONS_A_REQUEST){const batch=annotations.slice(sent,sent+ANNOTATIONS_A_REQUEST);await createOnce(()=>octokit.checks.update({...run,...NO_RETRY,output:{...output,annotations:batch}}),
async()=>{const{data}=await octokit.checks.get(run);return data.output.annotations_count>sent?data:void 0})}}const STATE="check-run",RERUN="Run the job again, or comment `/patina review`.",FAILED={conclusion:"\
failure",title:"The review failed",summary:`The job's log says why. ${RERUN}`},ABANDONED={conclusion:"cancelled",title:"The review did not finish",summary:`The job was cancelled or stopped. ${RERUN}`};
async function withCheck(session,{name,head},work){const{client,log}=session,id=await tolerate(openCheck(client,name,head),log,(reason,error)=>isRefusal(error)?"The token cannot create a check run, so\
 this step holds the gate. That is usual for forks, Dependabot and personal tokens; elsewhere, grant `checks: write`.":`The check run could not be created (${reason}), so this step holds the gate.`);if(id===
null){const{conclusion,title,failure}=await work(!1);if(failure)throw failure;if(conclusion==="failure")throw new RunError(title);return}saveState(STATE,String(id));const ending=await work(!0).catch(async error=>{
throw await tolerate(endCheck(session,id,FAILED),log,reason=>`The check run could not be ended (${reason}).`),error});if(await endCheck(session,id,ending),ending.failure)throw ending.failure}async function cancelOpenCheck(session){
const id=Number(session.env[`STATE_${STATE}`]);id&&await endCheck(session,id,ABANDONED)}async function endCheck(session,id,result){await completeCheck(session.client,id,result,session.log),saveState(STATE,
"")}const pullRequestPayload=object({pull_request:pullRequestSchema}),commentPayload=object({action:literal("created"),comment:object({id:int(),body:string(),user:object({login:string()}),in_reply_to_id:int().
nullish()}),pull_request:object({number:int()}).optional(),issue:object({number:int(),pull_request:object({}).nullish()}).optional()}),mergeGroupPayload=object({merge_group:object({head_sha:string()})});
function announcedPull({name,payload},number){if(name!=="pull_request"&&name!=="pull_request_target")return null;const pull=pullRequestPayload.safeParse(payload).data?.pull_request;return pull?.number===
number?pull:null}function replacedHead({payload}){return object({before:string()}).safeParse(payload).data?.before??null}function commandComment({payload}){const{data}=commentPayload.safeParse(payload);
if(!data)return null;const{comment,issue}=data,pull=data.pull_request??(issue?.pull_request?issue:null),command=parseCommand(comment.body);return!pull||!command?null:{command,pullRequest:pull.number,id:comment.
id,author:comment.user.login,body:comment.body,isOnDiff:data.pull_request!==void 0,parentId:comment.in_reply_to_id??null}}function mergeGroupHead({payload}){return mergeGroupPayload.safeParse(payload).
data?.merge_group.head_sha??null}const TITLE_LENGTH=255,MESSAGE_LENGTH=16e3;function annotationsOf(findings,gate){const blocking=new Set(blockers(findings,gate));return mostSevereFirst(findings.filter(
isRaised)).flatMap(finding=>{const{severity,title,body}=finding,level=isAtLeast(severity,"medium")?"warning":"notice";return placesOf(finding).map(place=>({...place,annotation_level:blocking.has(finding)?
"failure":level,title:truncate(plainText(`${severity}: ${title}`),TITLE_LENGTH),message:truncate(plainText(body||title||severity),MESSAGE_LENGTH)}))})}function placesOf(finding){const{path,side,startLine,
endLine,source,related}=finding,own={path,start_line:startLine,end_line:endLine},docLines=(source==="docs"?related:[]).filter(place=>place.path!==path||place.line!==startLine).map(({path:path2,line})=>({
path:path2,start_line:line,end_line:line}));return side==="RIGHT"?[own,...docLines]:docLines}const MOST_PROBES=24,PROBE_TEXT="Patina is checking where GitHub allows a comment.";function anchorOf({path,
side,startLine,endLine}){const end={path,side,line:endLine};return startLine<endLine?{...end,start_side:side,start_line:startLine}:end}async function acceptedAnchors(address,head,findings){let probes=0;
const sift=async some=>{if(++probes>MOST_PROBES)return[];if(await accepts(address,head,some))return some;if(some.length===1)return[];const half=Math.ceil(some.length/2);return[...await sift(some.slice(
0,half)),...await sift(some.slice(half))]};try{return await sift(findings)}catch(error){if(!isGitHubError(error))throw error;return[]}}async function accepts(address,head,findings){const{pulls}=address.
client.octokit;try{const{data}=await pulls.createReview({...routeTo(address),...NO_RETRY,commit_id:head,body:PROBE_TEXT,comments:findings.map(one=>({...anchorOf(one),body:PROBE_TEXT}))});return await pulls.
deletePendingReview({...routeTo(address),review_id:data.id}),!0}catch(error){if(statusOf(error)!==422)throw error;return!1}}async function discardPendingReview(address){const self=await ownLogin(address.
client),leftover=(await readReviews(address)).find(({author,state,body})=>author===self&&state==="PENDING"&&(isApp(self)||body===PROBE_TEXT));return leftover?(await address.client.octokit.pulls.deletePendingReview(
{...routeTo(address),review_id:leftover.id}),!0):!1}const MOST_ATTEMPTS=5;async function postReview(scope,wanted){let draft=wanted;for(let attempt=1;;attempt++)try{await submit(scope,draft);return}catch(error){
const next=attempt<MOST_ATTEMPTS&&await amended(scope,draft,error);if(!next)throw error;if(next.inline.length<draft.inline.length){const moved=plural(draft.inline.length-next.inline.length,"comment");
scope.log.warn(`GitHub did not take ${moved} on the diff (${describeFailure(error)}). The summary has what it turned down.`)}draft=next}}async function amended(scope,draft,error){if(isRejected(error,/pending review/i))
return await discardPendingReview(scope)?draft:null;if(isRejected(error,/own pull request/i))return{...draft,event:"COMMENT"};if(draft.inline.length===0)return null;if(isTransient(error))return{...draft,
inline:[]};if(statusOf(error)!==422)return null;const accepted=await acceptedAnchors(scope,draft.links.head,draft.inline),isExplained=accepted.length<draft.inline.length;return{...draft,inline:isExplained?
accepted:[]}}async function submit(scope,draft){const{client,checkName}=scope,{event,links,memory}=draft,marker=writeMarker("review",checkName,memory),comments=draft.inline.map(finding=>{const own={revision:memory.
revision,findings:[finding]},body=`${inlineComment(finding,links)}

${writeMarker("finding",checkName,own)}`;return{...anchorOf(finding),body}});await createOnce(()=>client.octokit.pulls.createReview({...routeTo(scope),...NO_RETRY,commit_id:links.head,event,body:`**${draft.
headline}**

${tally(draft)}

${marker}`,comments}),async()=>{const self=await ownLogin(client);return(await readReviews(scope)).find(({author,state,body})=>author===self&&state!=="PENDING"&&body.includes(marker))})}function tally({
news,inline}){const count=plural(news.length,"new finding"),elsewhere=news.length-inline.length;return elsewhere===0?`${count}.`:inline.length===0?`${count}, in the summary comment.`:`${count}: ${inline.
length} below and ${elsewhere} in the summary comment.`}async function settleComments(scope,{inline,revision},findings,head){const{octokit,owner,repo}=scope.client,fixed=[];for(const finding of findings){
const comment=commentOn(finding,inline);if(!comment||finding.status==="open"||comment.finding.status===finding.status)continue;const memory={revision:revision+1,findings:[finding]};await octokit.pulls.
updateReviewComment({owner,repo,comment_id:comment.id,body:`${settledComment(finding,head)}

${writeMarker("finding",scope.checkName,memory)}`}),finding.status==="fixed"&&fixed.push(comment.id)}fixed.length>0&&await resolveThreads(scope,fixed)}async function resolveThreads(scope,commentIds){const threads=await readThreads(
scope);try{for(const id of commentIds){const thread=threads.get(id);thread?.isResolved===!1&&await resolveThread(scope.client,thread.id)}}catch(error){if(!isRefusal(error))throw error;scope.log.info("\
Fixed findings are marked as such. With `contents: write`, Patina also resolves their threads.")}}async function withdrawRequests(scope,{reviews}){let standing=null;for(const{id,state,url}of reviews){
if(state!=="CHANGES_REQUESTED")continue;await tolerate(scope.client.octokit.pulls.dismissReview({...routeTo(scope),review_id:id,message:"No finding calls for changes any more."}),scope.log,reason=>`Pa\
tina could not dismiss its request for changes (${reason}).`)||(standing=url)}return standing}async function postSummary(address,{summary:posted,revision},summary,memory){const bodyOf=remembered=>{const marker=writeMarker(
"summary",address.checkName,remembered),room=MAX_BODY_BYTES-byteLength(marker);return`${summaryMarkdown(summary,room)}

${marker}`};if(posted?.body===bodyOf({...memory,revision}))return;const body=bodyOf(memory);posted&&await edit(address,posted.id,body)||await create(address,body)}async function edit({client:{octokit,
owner,repo}},id,body){try{return await octokit.issues.updateComment({owner,repo,comment_id:id,body}),!0}catch(error){if(statusOf(error)!==404)throw error;return!1}}async function create(address,body){
const{octokit,owner,repo}=address.client,self=await ownLogin(address.client);await createOnce(()=>octokit.issues.createComment({...NO_RETRY,owner,repo,issue_number:address.number,body}),async()=>(await readRemarks(
address)).find(remark=>remark.author===self&&remark.body===body))}async function publish(scope,conversation,publication){const{report,run}=publication,{findings}=report,unposted=inline2=>({summary:summaryOf(
scope,publication,inline2),isPosted:!1});if(!conversation)return unposted(new Map);const memory={revision:conversation.revision+1,findings,run},wantsChanges=run.gate.requestChanges&&blockers(findings,
run.gate).length>0,news=newFindings(findings,conversation);let{inline}=conversation;try{news.length>0&&(await postReview(scope,{event:wantsChanges?"REQUEST_CHANGES":"COMMENT",headline:verdictLine(scope.
checkName,report),news,inline:news.filter(({inDiff})=>inDiff).slice(0,run.maxComments),links:linksOf(publication),memory}),inline=await readInlineComments(scope))}catch(error){if(!isGitHubError(error))
throw error;if(scope.log.warn(notPosted("review",describeFailure(error),error)),isRefusal(error))return unposted(inline);memory.owed=news.map(({id})=>id)}await tolerate(settleComments(scope,conversation,
findings,run.head),scope.log,reason=>`Some fixed or dismissed findings are not marked yet (${reason}).`);const summary={...summaryOf(scope,publication,inline),staleRequestUrl:wantsChanges?null:await withdrawRequests(
scope,conversation)},posted=await tolerate(postSummary(scope,conversation,summary,memory),scope.log,(reason,error)=>notPosted("summary",reason,error));return{summary,isPosted:posted!==null}}function newFindings(findings,earlier){
const said=new Set(earlier.findings.filter(isRaised).map(({id})=>id));for(const id of earlier.owed)said.delete(id);return mostSevereFirst(findings.filter(finding=>isRaised(finding)&&!said.has(finding.
id)&&!commentOn(finding,earlier.inline)))}function linksOf({permalinkBase,run}){return{permalinkBase,base:run.base,baseTip:run.baseTip,head:run.head}}function summaryOf({checkName},publication,inline){
const{report,run}=publication,commentUrls=new Map(report.findings.flatMap(finding=>{const comment=commentOn(finding,inline);return comment?[[finding.id,comment.url]]:[]}));return{name:checkName,report,
links:linksOf(publication),commentUrls,staleRequestUrl:null,background:run.background}}function notPosted(what,reason,error){return isRefusal(error)?"The token cannot comment, so findings go to the lo\
g and the job summary. That is usual for forks and Dependabot; elsewhere, grant `pull-requests: write`.":`The ${what} could not be posted (${reason}). The job summary has every finding.`}const BACKGROUND_LIST_BYTES=2500;
async function announce(session,scope,{conversation,hasCheck,...publication}){const{report,run}=publication;await session.deliver(report),session.log.info(report.verdict);const{summary,isPosted}=await publish(
scope,conversation,{...publication,permalinkBase:session.runner.repositoryUrl});return(!isPosted||!hasCheck)&&session.log.annotate(report.findings),{conclusion:report.conclusion,title:report.verdict,summary:summaryMarkdown(
summary,MAX_BODY_BYTES),annotations:annotationsOf(report.findings,run.gate)}}function recordOf({report,reviewed},baseTip,{failOnSeverity,failOnIncomplete,requestChanges,maxComments},last){const{base,head,
summary,coverage,usage}=report,isRerun=last?.head===head&&last.base===base&&last.coverage.status===coverage.status&&last.coverage.omitted[0]?.reason===coverage.omitted[0]?.reason&&usage.calls===0;return{
base,baseTip,head,summary,reviewed,coverage,gate:{failOnSeverity,failOnIncomplete,requestChanges},maxComments,background:isRerun?last.background:backgroundMarkdown(report,BACKGROUND_LIST_BYTES)}}async function runIgnore(session,scope,pull,comment){
const{log,given}=session,conversation=await recall(scope),{run,findings}=conversation;if(!findings.some(finding=>isMeant(finding,comment,conversation))){log.info(`The comment names no finding of ${scope.
checkName}. Reply in a finding's thread, or give the id from the summary.`);return}if(given.dryRun||await acknowledge(scope.client,comment,"+1"),run?.head!==pull.head.sha){log.info("The head has no re\
view yet. The dismissal will count in it.");return}const report=reportOf(run,findings);if(given.dryRun)return session.deliver(report);const check={name:scope.checkName,head:run.head};return withCheck(
session,check,hasCheck=>announce(session,scope,{report,run,conversation,hasCheck}))}function isMeant(finding,{parentId,body},{inline}){return parentId===null?reasonForIgnoring(finding,body)!==null:inline.
get(finding.id)?.id===parentId}function reportOf(run,findings){const{base,head,summary,coverage,gate}=run;return{version:1,base,head,...conclude(findings,coverage,gate),summary,findings,notes:[],rejected:[],
context:[],demoted:[],coverage,warnings:[],usage:{calls:0,inputTokens:0,outputTokens:0,cost:0},sent:[],index:null,plan:null}}function reconcile(reviewed,before,now){const known=new Set(before.map(({id})=>id)),
arrivals=now.filter(({id})=>!known.has(id)),dismissed=new Map(now.filter(({status})=>status==="dismissed").map(one=>[one.id,one]));return[...reviewed.filter(finding=>known.has(finding.id)||!arrivals.some(
other=>isTwin(finding,other))).map(finding=>{const dismissal=finding.status==="open"&&dismissed.get(finding.id);return dismissal?{...finding,status:"dismissed",dismissedBy:dismissal.dismissedBy}:finding}),
...arrivals]}const DEPENDABOT="dependabot[bot]";function withoutMissingKeys(configuration,event,pull){const outsider=outsiderOf(event,pull);if(!outsider)return configuration;const settings={...configuration.
settings},sharedKey=settings.embeddingBaseUrl?void 0:settings.apiKey;return(settings.embeddingApiKey??sharedKey)||(settings.embeddingModel=void 0),!settings.model||settings.apiKey?{...configuration,settings}:
{...configuration,settings:{...settings,model:void 0},modelBarredBecause:`a run for ${outsider} gets no API key`}}function outsiderOf({name},{user,head,base}){return name.startsWith("pull_request")?user?.
login===DEPENDABOT?"Dependabot":head.repo?.full_name!==base.repo?.full_name&&name!=="pull_request_target"?"a fork":null:null}const SUPERSEDED={conclusion:"cancelled",title:"Superseded by a newer push",
summary:"The newer commit gets a review of its own."};async function runReview(session,scope,pull,{fresh}){const{env,log,given,event}=session,{number,title}=pull,head=pull.head.sha,git=await session.repository(
{commits:[head],refs:[`refs/heads/${pull.base.ref}`,`refs/pull/${number}/head`]}),baseTip=await resolveCommit(git,`refs/patina/heads/${pull.base.ref}`),{settings,config,modelBarredBecause}=withoutMissingKeys(
await configureReview(git,given,baseTip,head),event,pull),wasAskedFor=announcedPull(event,number)===null;if(pull.draft&&!settings.reviewDrafts&&!wasAskedFor){log.info(`#${number} is a draft. Patina re\
views it once it is ready.`);return}const description=pull.body??"",job={session,scope,workspace:createWorkspace({git,settings,config,log,env}),request:{baseTip,head,title,description,fresh,modelBarredBecause}};
if(settings.dryRun){const{report}=await review(job,await recallIfAllowed(scope));return log.info("Dry run: the job summary shows what a real one would send."),session.deliver(report)}return withCheck(
session,{name:scope.checkName,head},hasCheck=>reviewAndAnnounce(job,hasCheck))}async function reviewAndAnnounce(job,hasCheck){const{session,scope,request}=job,{settings}=job.workspace,earlier=await recallIfAllowed(
scope),outcome=await review(job,earlier);if(await isSuperseded(scope,request.head))return SUPERSEDED;const now=earlier&&await recallAgain(scope),findings=reconcile(outcome.report.findings,earlier?.findings??
[],now?.findings??[]),verdict=conclude(findings,outcome.report.coverage,settings);return{...await announce(session,scope,{report:{...outcome.report,findings,...verdict},run:recordOf(outcome,request.baseTip,
settings,now?.run??null),conversation:now,hasCheck}),failure:outcome.failure}}async function review({scope,workspace,request},earlier){const uploads=await restoreCache(workspace,{commit:request.baseTip,
pullRequest:scope.number}),{reviewed,summary}=earlier?.run??NO_PRIOR,outcome=await reviewChange(workspace,{...request,prior:{findings:earlier?.findings??[],reviewed,summary},onIndexed:()=>uploads.saveIndex()});
return await uploads.saveAnswers(),outcome}async function recallIfAllowed(scope){try{return await recall(scope)}catch(error){if(!isRefusal(error))throw error;return scope.log.warn("The token cannot re\
ad comments, so findings go to the log and the job summary. Grant `pull-requests: write`."),null}}function recallAgain(scope){return tolerate(recall(scope),scope.log,reason=>`Nothing was posted, as th\
e comments could not be read (${reason}). The job summary has every finding.`)}async function isSuperseded(scope,head){const pull=await tolerate(readPullRequest(scope),scope.log,reason=>`Could not loo\
k for a newer push (${reason}).`);return!pull||pull.head.sha===head?!1:(scope.log.info(`${shortHash(head)} is no longer the head. Nothing was posted.`),!0)}const QUEUED={conclusion:"success",title:"Re\
viewed before it joined the queue",summary:"Each pull request of this merge group has a check of its own."};function reviewPullRequest(session,number){return explained(async()=>{const scope=scopeOf(session,
number),pull=await currentPull(session,scope);pull&&await runReview(session,scope,pull,{fresh:!1})})}function handleComment(session){return explained(async()=>{const{client,log,given}=session,comment=commandComment(
session.event);if(!comment){log.info("The comment is no command for Patina.");return}if(!await hasWriteAccess(client,comment.author)){log.info(`${comment.author} has no write access, so the command do\
es nothing.`);return}const scope=scopeOf(session,comment.pullRequest),pull=await currentPull(session,scope);if(pull){if(comment.command.name==="ignore")return runIgnore(session,scope,pull,comment);given.
dryRun||await acknowledge(client,comment,"eyes"),await runReview(session,scope,pull,{fresh:!0})}})}function passMergeGroup(session){return explained(async()=>{const{checkName,dryRun}=resolveSettings(session.
given,null),head=mergeGroupHead(session.event)??session.env.GITHUB_SHA;dryRun||!head||await withCheck(session,{name:checkName,head},()=>Promise.resolve(QUEUED))})}function closeAbandonedCheck(session){
return explained(()=>cancelOpenCheck(session))}function scopeOf({client,given,log},number){const{checkName}=resolveSettings(given,null);return{client,number,checkName,log}}async function currentPull({
event,log},scope){const{client,number}=scope,announced=announcedPull(event,number),pull=await readPullRequest(scope).catch(error=>{if(announced&&isRefusal(error))return announced;throw statusOf(error)!==
404?error:new UsageError(`${client.owner}/${client.repo} has no pull request ${number} that the token can see. Check pr-number and github-token.`)});return pull.state!=="open"?(log.info(`#${number} is\
 closed, so there is nothing to review.`),null):announced&&pull.head.sha===replacedHead(event)?announced:announced&&announced.head.sha!==pull.head.sha?(log.info(`${shortHash(announced.head.sha)} is no\
 longer the head. Nothing was posted.`),null):pull}async function explained(work){try{await work()}catch(error){if(!isGitHubError(error))throw error;const fix=statusOf(error)===401||isRefusal(error)?"\
Check github-token and the job's permissions.":"Run the job again later.";throw new RunError(`GitHub answered "${describeFailure(error)}". ${fix}`)}}export{closeAbandonedCheck,handleComment,passMergeGroup,reviewPullRequest};
