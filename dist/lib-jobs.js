import{m as mergeBase,r as resolveCommit,s as shortHash}from"./lib-paths.js";import{t as tolerate,i as isRefusal,a as isGitHubError,s as statusOf,d as describeFailure,b as isRejected}from"./lib-failures.js";
import{i as isApp,h as hasMarker,w as withoutMarker,B as BLANK_MEMORY,a as writeMarker,r as readConversation,b as routeTo,c as commentOn,d as readThreads,e as resolveThread,o as ownLogin,f as readReviews,
M as MAX_BODY_BYTES,g as readGeneralComments,j as findingComments,k as readReviewThreads,l as recall,m as acknowledge,n as reasonForIgnoring,p as parseCommand,q as pullRequestSchema,s as readPullRequest,
t as hasWriteAccess}from"./lib-dismissals.js";import{m as mostSevereFirst,d as closedComment,i as inlineComment,e as summaryMarkdown,h as headline,f as backgroundMarkdown,a as resolveSettings}from"./lib-resolve.js";
import{U as UsageError}from"./lib-errors.js";import{c as createOnce,N as NO_RETRY,i as isTransient,w as withCheck}from"./lib-check.js";import{p as paragraphs,s as section}from"./lib-blocks.js";import{
t as truncate,o as oneLine,p as plural}from"./lib-text.js";import{c as codeBlock,p as plainText,s as safeInline}from"./lib-escape.js";import{p as proseWithin,f as folded,t as table,b as byteLength}from"./lib-plan.js";
import{l as lineHistory,q as quotedList}from"./lib-knowledge.js";import{p as prepare,a as allowanceOf,d as diffAround,e as evidenceFor,c as renderCode,f as packExcerpts,g as renderRemark,i as intentSections,
l as languageAdvice,t as toolsAdvice,h as promptText,j as askAbout,k as relocate,m as riskiestFirst,n as partsOf,b as blockers,o as conclude,q as isTwin,r as reviewChange}from"./lib-pipeline.js";import{
o as object,b as boolean,u as union,c as stringbool,s as string,i as int,l as literal}from"./lib-names.js";import{r as restoreCache}from"./lib-cache.js";import{B as BLANK_REPORT,N as NO_PRIOR}from"./lib-request.js";
import{i as isRaised}from"./lib-definitions.js";import{i as isAtLeast}from"./lib-values.js";import{s as startRun,o as openSession}from"./lib-adopted.js";import{a as unique}from"./lib-collections.js";import{
c as configureReview}from"./lib-configuration.js";import{r as readStepFiles}from"./lib-step-files.js";import{c as changedPaths}from"./lib-open.js";import"node:zlib";import"./lib-core.js";import"os";import"crypto";
import"fs";import"path";import"http";import"https";import"net";import"tls";import"events";import"assert";import"util";import"./lib-index.js";import"node:assert";import"node:net";import"node:http";import"node:stream";
import"node:querystring";import"node:events";import"node:diagnostics_channel";import"node:util";import"node:buffer";import"node:tls";import"node:perf_hooks";import"node:util/types";import"node:crypto";
import"node:worker_threads";import"node:url";import"node:async_hooks";import"node:console";import"node:fs/promises";import"node:path";import"node:timers";import"node:dns";import"string_decoder";import"child_process";
import"timers";import"./lib-pause.js";import"node:timers/promises";import"./lib-ranking.js";import"node:fs";import"node:module";import"./lib-past.js";import"./lib-current-docs.js";import"node:vm";import"./lib-codebase.js";
import"./lib-index2.js";import"./lib-_commonjsHelpers.js";import"process";import"buffer";import"node:child_process";import"./lib-delivery.js";import"./lib-json.js";import"./lib-faults.js";import"node:os";
import"node:path/posix";const COURTESY=/\b(many |thanks?( you)?|thx|ty|cheers|a lot|(very|so) much|(good|nice|great) (catch|point|find|one|call)|ok(ay)?|done|fixed|addressed|resolved|(in )?[\da-f]{7,40}|will (do|fix)|got it|on it|makes sense|sounds good|agreed?|(you'?re|you are) right|lgtm|yes|yep|indeed|now|patina|for (catching|spotting|flagging|the catch|the review)|this|that|it)\b|:\w+:/gi,
OPENING_MENTION=/^@([\w-]+(\/[\w-]+)?)/;function mayWantAnswer(body,self){const own=body.replace(/^\s*>.*$/gm,"").trim(),addressee=OPENING_MENTION.exec(own)?.[1]?.toLowerCase();return(addressee===void 0||
["patina",self.replace("[bot]","").toLowerCase()].includes(addressee))&&/[\p{L}?]/u.test(own.replace(OPENING_MENTION,"").replace(COURTESY,""))}function discussionsIn(conversation){return conversation.
threads.filter(thread=>[thread,...thread.replies].some(({author,body})=>!isApp(author)&&!hasMarker(body))).map(thread=>({path:thread.path,line:thread.line,remarks:remarksIn([thread,...thread.replies],
conversation)}))}function remarksIn(posts,conversation){return posts.map(({id,author,body})=>{const finding=findingOf({id},conversation);return finding?{author:"Patina",text:`${finding.title}

${finding.body}`}:{author:conversation.answers.some(answer=>answer.id===id)?"Patina":`@${author}`,text:withoutMarker(body)}})}function findingOf({id},{inline,findings}){return findings.find(finding=>inline.
get(finding.id)?.id===id)}async function postReply(address,comment,markdown,outcome){const{octokit,owner,repo}=address.client,memory={...BLANK_MEMORY,reply:{to:comment.id,outcome}},body=`${markdown}

${writeMarker("reply",address.checkName,memory)}`;await createOnce(()=>comment.threadId===null?octokit.issues.createComment({...NO_RETRY,owner,repo,issue_number:address.number,body}):octokit.pulls.createReplyForReviewComment(
{...routeTo(address),...NO_RETRY,comment_id:comment.threadId,body}),async()=>(await readConversation(address)).answers.find(one=>one.memory.reply?.to===comment.id))}const REPLY_BYTES=6e3,HELP=paragraphs(
table(["Comment","Patina then"],[["`/patina review`","Reviews everything again, even a draft or a skipped pull request."],["`/patina ask QUESTION`","Answers from the code and its history."],["`/patina\
 describe`","Proposes a description, and overwrites nothing."],["`/patina ignore REASON`","Dismisses the finding of that thread. Elsewhere, put its id first."],["`/patina help`","Shows this."]]),"To a\
sk about a finding or to object, reply in its thread. All but the help need write access."),NO_MODEL="Patina has no model in this run, so it cannot answer. Set `model`, `base-url` and `api-key` in the\
 workflow. `/patina ignore` works without one.";function replyMarkdown(reply,task,isWithdrawn){const prose=proseWithin(reply,REPLY_BYTES);return task==="reply"?paragraphs(prose,isWithdrawn&&"\u2796 **This \
finding is withdrawn.**"):paragraphs("**A description that you could use**",prose,folded("As Markdown, to copy",codeBlock(truncate(reply,REPLY_BYTES),"markdown")))}const MAX_DIFF_TOKENS=2e4,REMARK_LENGTH=3e3,
REPLY_SHAPE={name:"reply",schema:object({reply:string(),holds:boolean().nullable()})},replySchema=object({reply:string().trim().nullable().transform(text=>text??""),holds:union([boolean(),stringbool()]).
nullable().catch(null)});async function replyTo(run,model,request,{task,remarks,...about}){const review2=await prepare(run,request,await mergeBase(run.git,request.baseTip,request.head)),{change,knowledge}=review2,
allowance=allowanceOf(review2),subject=await subjectOf(review2,about),edits=subject?diffAround(review2,[subject]):asMuchAsFits(review2),candidates=subject?await evidenceFor(change,subject):[],{excerpts,
diff}=await renderCode(review2,edits,await packExcerpts(review2,edits,candidates,allowance.context)),paths=subject?[subject.path]:[],restsOnRule=about.finding?.rule??about.finding?.category==="rules",
user=paragraphs(intentSections(review2.intent,paths,allowance.intent),section("Project knowledge",restsOnRule?(await knowledge.guidanceFor(paths,allowance.guidance)).prompt:""),section("Changed files",
quotedList(change.files.map(({path,status})=>`${path} (${status})`))),section("Excerpts",excerpts),section("The diff",diff),section("History of the lines in question",subject?.side==="RIGHT"?await lineHistory(
{codebase:change.codebase},subject):""),section(subject?`The thread, on ${oneLine(subject.path)}:${subject.startLine}`:"The comments",paragraphs(...[...remarks.slice(0,1),...remarks.slice(1).slice(-12)].
map(remark=>renderRemark(remark,REMARK_LENGTH))))),system=paragraphs(promptText(task),toolsAdvice(run.settings),languageAdvice(run.settings));return askAbout(review2,model,{system,user,shape:REPLY_SHAPE},
replySchema)}async function subjectOf({change},{place,finding}){return finding?{...finding,...await relocate(change,finding)}:place&&{...place,body:"",related:[],cause:null}}function asMuchAsFits(review2){
const{change,countTokens}=review2;let room=Math.min(allowanceOf(review2).diff,MAX_DIFF_TOKENS);return change.files.toSorted(riskiestFirst(change.base)).flatMap(file=>partsOf(file,"",room/4,countTokens)).
filter(({tokens})=>(room-=tokens)>=0)}const TITLE_LENGTH=255,MESSAGE_LENGTH=16e3;function annotationsOf(findings,gate){const blocking=new Set(blockers(findings,gate));return mostSevereFirst(findings.filter(
isRaised)).flatMap(finding=>{const{severity,title,body}=finding,level=isAtLeast(severity,"medium")?"warning":"notice";return placesOf(finding).map(place=>({...place,annotation_level:blocking.has(finding)?
"failure":level,title:truncate(plainText(`${severity}: ${title}`),TITLE_LENGTH),message:truncate(plainText(body||title||severity),MESSAGE_LENGTH)}))})}function placesOf(finding){const{path,side,startLine,
endLine,source,related}=finding,own={path,start_line:startLine,end_line:endLine},docLines=(source==="docs"?related:[]).filter(place=>place.path!==path||place.line!==startLine).map(({path:path2,line})=>({
path:path2,start_line:line,end_line:line}));return side==="RIGHT"?[own,...docLines]:docLines}async function closeComments(scope,{inline,revision},findings,head){const{octokit,owner,repo}=scope.client,
fixed=[];for(const finding of findings){const comment=commentOn(finding,inline);if(!comment||finding.status==="open"||comment.finding.status===finding.status)continue;const memory={revision:revision+1,
findings:[finding]};await octokit.pulls.updateReviewComment({owner,repo,comment_id:comment.id,body:`${closedComment(finding,head)}

${writeMarker("finding",scope.checkName,memory)}`}),finding.status==="fixed"&&fixed.push(comment.id)}fixed.length>0&&await resolveThreads(scope,fixed)}async function resolveThreads(scope,commentIds){const threads=await readThreads(
scope);try{for(const id of commentIds){const thread=threads.get(id);thread?.isResolved===!1&&await resolveThread(scope.client,thread.id)}}catch(error){if(!isRefusal(error))throw error;scope.log.info("\
Fixed findings are marked as such. With `contents: write`, Patina also resolves their threads.")}}async function withdrawRequests(scope,{reviews}){let standing=null;for(const{id,state,url}of reviews){
if(state!=="CHANGES_REQUESTED")continue;await tolerate(scope.client.octokit.pulls.dismissReview({...routeTo(scope),review_id:id,message:"No finding calls for changes any more."}),scope.log,reason=>`Pa\
tina could not dismiss its request for changes (${reason}).`)||(standing=url)}return standing}const MOST_PROBES=24,PROBE_TEXT="Patina is checking where GitHub allows a comment.";function anchorOf({path,
side,startLine,endLine,cause}){if(cause)return cause;const end={path,side,line:endLine};return startLine<endLine?{...end,start_side:side,start_line:startLine}:end}async function acceptedAnchors(address,head,findings){
let probes=0;const sift=async some=>{if(++probes>MOST_PROBES)return[];if(await accepts(address,head,some))return some;if(some.length===1)return[];const half=Math.ceil(some.length/2);return[...await sift(
some.slice(0,half)),...await sift(some.slice(half))]};try{return await sift(findings)}catch(error){if(!isGitHubError(error))throw error;return[]}}async function accepts(address,head,findings){const{pulls}=address.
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
length} below and ${elsewhere} in the summary comment.`}async function postSummary(address,{summary:posted,revision},summary,memory){const bodyOf=remembered=>{const marker=writeMarker("summary",address.
checkName,remembered),room=MAX_BODY_BYTES-byteLength(marker);return`${summaryMarkdown(summary,room)}

${marker}`};if(posted?.body===bodyOf({...memory,revision}))return;const body=bodyOf(memory);posted&&await edit(address,posted.id,body)||await create(address,body)}async function edit({client:{octokit,
owner,repo}},id,body){try{return await octokit.issues.updateComment({owner,repo,comment_id:id,body}),!0}catch(error){if(statusOf(error)!==404)throw error;return!1}}async function create(address,body){
const{octokit,owner,repo}=address.client,self=await ownLogin(address.client);await createOnce(()=>octokit.issues.createComment({...NO_RETRY,owner,repo,issue_number:address.number,body}),async()=>(await readGeneralComments(
address)).find(post=>post.author===self&&post.body===body))}async function publish(scope,conversation,publication){const{report,record}=publication,{findings}=report,unposted=inline2=>({summary:summaryOf(
scope,publication,inline2),isPosted:!1});if(!conversation)return unposted(new Map);const memory={revision:conversation.revision+1,findings,run:record},wantsChanges=record.gate.requestChanges&&blockers(
findings,record.gate).length>0,news=newFindings(findings,conversation);let{inline}=conversation;try{news.length>0&&(await postReview(scope,{event:wantsChanges?"REQUEST_CHANGES":"COMMENT",headline:headline(
scope.checkName,report),news,inline:news.filter(({inDiff,cause})=>inDiff||cause).slice(0,record.maxComments),links:linksOf(publication),memory}),inline=await findingComments(scope,await readReviewThreads(
scope)))}catch(error){if(!isGitHubError(error))throw error;if(scope.log.warn(notPosted("review",describeFailure(error),error)),isRefusal(error))return unposted(inline);memory.owed=news.map(({id})=>id)}
await tolerate(closeComments(scope,conversation,findings,record.head),scope.log,reason=>`Some fixed or dismissed findings are not marked yet (${reason}).`);const summary={...summaryOf(scope,publication,
inline),staleRequestUrl:wantsChanges?null:await withdrawRequests(scope,conversation)},posted=await tolerate(postSummary(scope,conversation,summary,memory),scope.log,(reason,error)=>notPosted("summary",
reason,error));return{summary,isPosted:posted!==null}}function newFindings(findings,earlier){const said=new Set(earlier.findings.filter(isRaised).map(({id})=>id));for(const id of earlier.owed)said.delete(
id);return mostSevereFirst(findings.filter(finding=>isRaised(finding)&&!said.has(finding.id)&&!commentOn(finding,earlier.inline)))}function linksOf({permalinkBase,record}){return{permalinkBase,base:record.
base,baseTip:record.baseTip,head:record.head}}function summaryOf({checkName},publication,inline){const{report,record}=publication,commentUrls=new Map(report.findings.flatMap(finding=>{const comment=commentOn(
finding,inline);return comment?[[finding.id,comment.url]]:[]}));return{name:checkName,report,links:linksOf(publication),commentUrls,staleRequestUrl:null,background:record.background}}function notPosted(what,reason,error){
return isRefusal(error)?"The token cannot comment, so findings go to the log and the job summary. That is usual for forks and Dependabot; elsewhere, grant `pull-requests: write`.":`The ${what} could n\
ot be posted (${reason}). The job summary has every finding.`}const BACKGROUND_LIST_BYTES=2500;async function announce(step,scope,{conversation,hasCheck,...publication}){const{report,record}=publication;
await step.deliver(report),step.log.info(report.verdict);const{summary,isPosted}=await publish(scope,conversation,{...publication,permalinkBase:step.runner.repositoryUrl});return(!isPosted||!hasCheck)&&
step.log.annotate(report.findings),{conclusion:report.conclusion,title:report.verdict,summary:summaryMarkdown(summary,MAX_BODY_BYTES),annotations:annotationsOf(report.findings,record.gate)}}function recordOf({
report,reviewed},baseTip,{failOnSeverity,failOnIncomplete,requestChanges,maxComments},last){const{base,head,summary,walkthrough,unsettled,preexisting,coverage,usage}=report,isRerun=last?.head===head&&
last.base===base&&last.coverage.status===coverage.status&&last.coverage.omitted[0]?.reason===coverage.omitted[0]?.reason&&usage.calls===0;return{base,baseTip,head,summary,walkthrough,unsettled,preexisting,
reviewed,coverage,gate:{failOnSeverity,failOnIncomplete,requestChanges},maxComments,background:isRerun?last.background:backgroundMarkdown(report,BACKGROUND_LIST_BYTES)}}async function runIgnore(step,scope,pull,comment){
const{log,given}=step,conversation=await recall(scope),{findings}=conversation;if(!findings.some(finding=>isMeant(finding,comment,conversation))){log.info(`The comment names no finding of ${scope.checkName}\
. Reply in a finding's thread, or give the id from the summary.`);return}return given.dryRun||await acknowledge(scope.client,comment,"+1"),regate(step,scope,pull,conversation)}async function regate(step,scope,pull,conversation){
const{record,findings}=conversation;if(record?.head!==pull.head.sha){step.log.info("The head has no review yet. This will count in it.");return}const report=reportOf(record,findings);if(step.given.dryRun)
return step.deliver(report);const check={name:scope.checkName,head:record.head};return withCheck(step,check,hasCheck=>announce(step,scope,{report,record,conversation,hasCheck}))}function isMeant(finding,{
id,threadId,body},{inline}){return threadId===null||threadId===id?reasonForIgnoring(finding,body)!==null:inline.get(finding.id)?.id===threadId}function reportOf(record,findings){const{base,head,summary,
coverage,gate}=record,{walkthrough=[],unsettled=[],preexisting=[]}=record,substance={base,head,summary,walkthrough,findings,unsettled,preexisting,coverage};return{...BLANK_REPORT,...substance,...conclude(
substance,gate)}}const MOST_CHECKS=10,OWN_TITLE=/^(critical|high|medium|low|nit): /,LEVELS={failure:"error",warning:"warning"};async function readFailedChecks({client:{octokit,owner,repo},checkName,log},head){
try{const failed=(await octokit.paginate(octokit.checks.listForRef,{owner,repo,ref:head,status:"completed",per_page:100})).filter(({name,conclusion,output})=>name!==checkName&&conclusion==="failure"&&
output.annotations_count>0).slice(0,MOST_CHECKS);return(await Promise.all(failed.map(async({id,name})=>{const{data}=await octokit.checks.listAnnotations({owner,repo,check_run_id:id,per_page:100});return data.
filter(({title})=>!OWN_TITLE.test(title??"")).map(one=>({tool:name,rule:one.title||null,level:LEVELS[one.annotation_level??""]??"note",message:one.message??"",path:one.path,startLine:one.start_line,endLine:one.
end_line}))}))).flat()}catch(error){if(!isGitHubError(error))throw error;return isRefusal(error)||log.warn(`The results of other checks were not read (${describeFailure(error)}).`),[]}}const MOST_ISSUES=5,
CLOSING=/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/issues\/|([\w.-]+\/[\w.-]+)?#|GH-)(\d{1,9})\b/gi,INERT=/<!--[^]*?-->|```[^]*?```|`[^`\n]*`/g,LINKED=`\
query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      closingIssuesReferences(first: ${MOST_ISSUES}) { nodes { number repository { nameWithOwner } } }
    }
  }
}`;async function readLinkedIssues(address,description,warnings){const{octokit,owner,repo}=address.client,here=`${owner}/${repo}`.toLowerCase(),numbers=[...[...description.replace(INERT,"").matchAll(CLOSING)].
map(([,inUrl,inText,number])=>({repository:inUrl??inText??here,number:Number(number)})),...await linkedInSidebar(address)].filter(({repository})=>repository.toLowerCase()===here).map(({number})=>number),
issues=[];for(const number of unique(numbers).slice(0,MOST_ISSUES))try{const{data}=await octokit.issues.get({owner,repo,issue_number:number});new URL(data.html_url).pathname.toLowerCase().startsWith(`\
/${here}/`)&&!data.pull_request&&issues.push({number,title:data.title,body:data.body??""})}catch(error){if(!isGitHubError(error))throw error;const fix=isRefusal(error)?"Grant `issues: read`.":"Check i\
ts number, and that the job has `issues: read`.";warnings.add(`Issue ${number} was not read (${describeFailure(error)}). ${fix}`)}return issues}async function linkedInSidebar({client:{octokit,owner,repo},
number}){try{const{repository}=await octokit.graphql(LINKED,{owner,repo,number});return repository.pullRequest.closingIssuesReferences.nodes.flatMap(issue=>issue?{repository:issue.repository.nameWithOwner,
number:issue.number}:[])}catch(error){if(!isGitHubError(error))throw error;return[]}}const DEPENDABOT="dependabot[bot]";function withoutMissingKeys(configuration,event,pull){const outsider=outsiderOf(
event,pull);if(!outsider)return configuration;const settings={...configuration.settings},sharedKey=settings.embeddingBaseUrl?void 0:settings.apiKey;return(settings.embeddingApiKey??sharedKey)||(settings.
embeddingModel=void 0,settings.rerankModel=void 0),!settings.model||settings.apiKey?{...configuration,settings}:{...configuration,settings:{...settings,model:void 0},modelBarredBecause:`a run for ${outsider}\
 gets no API key`}}function outsiderOf({name},{user,head,base}){return name.startsWith("pull_request")?user?.login===DEPENDABOT?"Dependabot":head.repo?.full_name!==base.repo?.full_name&&name!=="pull_r\
equest_target"?"a fork":null:null}async function openPull(step,scope,pull){const{env,log,given,event}=step,{number,title,body}=pull,head=pull.head.sha,git=await step.repository({commits:[head],refs:[`\
refs/heads/${pull.base.ref}`,`refs/pull/${number}/head`]}),baseTip=await resolveCommit(git,`refs/patina/heads/${pull.base.ref}`),{settings,config,modelBarredBecause}=withoutMissingKeys(await configureReview(
git,given,baseTip,head),event,pull);return{step,scope,run:startRun(openSession({git,settings,config,log,env})),request:{baseTip,head,title,description:body??"",modelBarredBecause}}}async function issuesOf({
scope,run,request}){return run.model?readLinkedIssues(scope,request.description??"",run.warnings):[]}async function evidenceOf({step,scope,run,request}){const[files,annotations]=await Promise.all([readStepFiles(
run.settings,step.runner.workspace,run.git.root),readFailedChecks(scope,request.head)]);return{...files,toolResults:[...files.toolResults,...annotations]}}async function giveHelp(step,scope,comment){isApp(
comment.author)||step.given.dryRun||answerTo(comment,await readConversation(scope))||await say(scope,comment,HELP,"answered")}async function answerComment(step,scope,pull,comment){const conversation=await recall(
scope),silence=await reasonForSilence(scope,comment,conversation);if(silence){step.log.info(`No answer: ${silence}.`);return}const earlier=answerTo(comment,conversation),outcome=earlier??await respond(
step,scope,pull,comment,conversation);earlier&&step.log.info("The comment has been answered already.");const isStillShown=[...conversation.inline.values()].some(({id,finding})=>id===comment.threadId&&
finding.status==="open");outcome==="withdrawn"&&isStillShown&&await regate(step,scope,pull,await recall(scope))}function answerTo({id},{answers}){return answers.find(({memory})=>memory.reply?.to===id)?.
memory.reply?.outcome}async function reasonForSilence({client},{author,body,command,threadId,id},conversation){return isApp(author)?"a bot wrote the comment":command?null:threadId===null||threadId===id||
!findingOf({id:threadId},conversation)?"the thread is not Patina's":mayWantAnswer(body,await ownLogin(client))?null:"the comment asks nothing of Patina"}async function respond(step,scope,pull,comment,conversation){
const job=await openPull(step,scope,pull),{run,request}=job;if(run.settings.dryRun||!comment.command&&!run.settings.replies){step.log.info(`No answer: ${run.settings.dryRun?"this is a dry run":"replie\
s is off"}.`);return}if(!run.model||request.modelBarredBecause){const isSaid=conversation.answers.some(({memory})=>memory.reply?.outcome==="no-model");return step.log.info(`No answer: ${request.modelBarredBecause??
"no model is named"}.`),isSaid?void 0:say(scope,comment,NO_MODEL,"no-model")}comment.command&&await acknowledge(scope.client,comment,"eyes"),await restoreCache(run,{commit:request.baseTip,pullRequest:scope.
number});const exchange=exchangeOf(comment,conversation),{reply,holds}=await replyTo(run,run.model,{...request,issues:await issuesOf(job)},exchange);for(const warning of run.warnings)step.log.warn(warning);
if(reply==="")return;const{status,source}=exchange.finding??{},isWithdrawn=exchange.task==="reply"&&holds===!1&&status==="open"&&source!=="secrets";return say(scope,comment,replyMarkdown(reply,exchange.
task,isWithdrawn),isWithdrawn?"withdrawn":"answered")}function exchangeOf(comment,conversation){const task=comment.command?.name==="describe"?"describe":"reply",thread=conversation.threads.find(({id})=>id===
comment.threadId),isAnswer=({id})=>conversation.answers.some(one=>one.id===id),before=(thread?[thread,...thread.replies]:conversation.general.filter(post=>isApp(post.author)?isAnswer(post):!hasMarker(
post.body)||isAnswer(post))).filter(({id})=>id<comment.id),remarks=remarksIn([...before,{...comment,url:""}],conversation);if(!thread||task==="describe")return{task,remarks};const{path,side,line}=thread;
return{task,remarks,place:{path,side,startLine:line??1,endLine:line??1},finding:findingOf(thread,conversation)}}async function say(scope,comment,markdown,outcome){return await tolerate(postReply(scope,
comment,markdown,outcome),scope.log,reason=>`The answer could not be posted (${reason}). It needs \`pull-requests: write\`, which a fork's threads never get. It was: ${markdown}`)===null?void 0:outcome}
const pullRequestPayload=object({pull_request:pullRequestSchema}),commentPayload=object({action:literal("created"),comment:object({id:int(),body:string(),user:object({login:string()}),in_reply_to_id:int().
nullish()}),pull_request:object({number:int()}).optional(),issue:object({number:int(),pull_request:object({}).nullish()}).optional()}),mergeGroupPayload=object({merge_group:object({head_sha:string()})});
function announcedPull({name,payload},number){if(name!=="pull_request"&&name!=="pull_request_target")return null;const pull=pullRequestPayload.safeParse(payload).data?.pull_request;return pull?.number===
number?pull:null}function replacedHead({payload}){return object({before:string()}).safeParse(payload).data?.before??null}function newComment({payload}){const{data}=commentPayload.safeParse(payload);if(!data)
return null;const{comment,issue}=data,pull=data.pull_request??(issue?.pull_request?issue:null);return pull?{command:parseCommand(comment.body),pullRequest:pull.number,id:comment.id,author:comment.user.
login,body:comment.body,threadId:data.pull_request?comment.in_reply_to_id??comment.id:null}:null}function mergeGroupHead({payload}){return mergeGroupPayload.safeParse(payload).data?.merge_group.head_sha??
null}function reconcile(reviewed,before,now){const known=new Set(before.map(({id})=>id)),arrivals=now.filter(({id})=>!known.has(id)),dismissed=new Map(now.filter(({status})=>status==="dismissed").map(
one=>[one.id,one]));return[...reviewed.filter(finding=>known.has(finding.id)||!arrivals.some(other=>isTwin(finding,other))).map(finding=>{const dismissal=finding.status==="open"&&dismissed.get(finding.
id);return dismissal?{...finding,status:"dismissed",dismissedBy:dismissal.dismissedBy}:finding}),...arrivals]}function reasonToSkip({labels,user,title},{skipLabels,skipAuthors,skipTitles}){const label=skipLabels.
find(skipped=>labels.some(({name})=>name.toLowerCase()===skipped.toLowerCase()));if(label)return`the label "${label}" is in skip-labels`;const author=skipAuthors.find(glob=>matches(glob,user?.login??""));
if(author)return`the author matches "${author}" in skip-authors`;const titled=skipTitles.find(glob=>matches(glob,title));return titled?`the title matches "${titled}" in skip-titles`:null}function matches(glob,text){
const pattern=glob.replace(/[\\^$.+()[\]{}|]/g,"\\$&").replace(/\*+/g,".*").replaceAll("?",".");return new RegExp(`^${pattern}$`,"is").test(text.trim())}async function skipReview({step,scope,run,request},reason,earlier){
const{baseTip,head}=request,base=await mergeBase(run.git,baseTip,head),omitted=(await changedPaths(run.git,base,head)).map(({path})=>({path,reason})),findings=earlier?.findings??[],coverage={status:"n\
ot_processed",reviewed:[],omitted},{conclusion,verdict}=conclude({findings,coverage},{...run.settings,failOnIncomplete:!1}),skipped=`Skipped, as ${reason}`,title=conclusion==="failure"?`${verdict}. ${skipped}`:
skipped,report={...BLANK_REPORT,base,head,findings,coverage,conclusion,verdict:title};await step.deliver(report),step.log.info(title),!run.settings.dryRun&&await withCheck(step,{name:scope.checkName,head},
()=>Promise.resolve({conclusion,title,summary:`${safeInline(title)}. Comment \`/patina review\` to review it all the same.`,annotations:annotationsOf(findings,run.settings)}))}const SUPERSEDED={conclusion:"\
cancelled",title:"Superseded by a newer push",summary:"The newer commit gets a review of its own."};async function runReview(step,scope,pull,{fresh}){const{log,event}=step,job=await openPull(step,scope,
pull),{settings}=job.run,wasAskedFor=announcedPull(event,pull.number)===null;if(pull.draft&&!settings.reviewDrafts&&!wasAskedFor){log.info(`#${pull.number} is a draft. Patina reviews it once it is rea\
dy.`);return}const reason=wasAskedFor?null:reasonToSkip(pull,settings);if(reason)return skipReview(job,reason,await recallIfAllowed(scope));if(job.request.fresh=fresh,settings.dryRun){const{report}=await review(
job,await recallIfAllowed(scope));return log.info("Dry run: the job summary shows what a real one would send."),step.deliver(report)}return withCheck(step,{name:scope.checkName,head:pull.head.sha},hasCheck=>reviewAndAnnounce(
job,hasCheck))}async function reviewAndAnnounce(job,hasCheck){const{step,scope,request}=job,{settings}=job.run,earlier=await recallIfAllowed(scope),outcome=await review(job,earlier);if(await isSuperseded(
scope,request.head))return SUPERSEDED;const now=earlier&&await recallAgain(scope),findings=reconcile(outcome.report.findings,earlier?.findings??[],now?.findings??[]),conclusion=conclude({...outcome.report,
findings},settings);return{...await announce(step,scope,{report:{...outcome.report,findings,...conclusion},record:recordOf(outcome,request.baseTip,settings,now?.record??null),conversation:now,hasCheck}),
failure:outcome.failure}}async function review(job,earlier){const{scope,run,request}=job,[issues,evidence]=await Promise.all([issuesOf(job),evidenceOf(job)]),uploads=await restoreCache(run,{commit:request.
baseTip,pullRequest:scope.number}),{reviewed,summary,walkthrough=[],unsettled=[],preexisting=[]}=earlier?.record??NO_PRIOR,outcome=await reviewChange(run,{...request,...evidence,issues,discussions:earlier?
discussionsIn(earlier):[],prior:{findings:earlier?.findings??[],reviewed,summary,walkthrough,unsettled,preexisting},onIndexed:()=>uploads.saveIndex()});return await uploads.saveAnswers(),outcome}async function recallIfAllowed(scope){
try{return await recall(scope)}catch(error){if(!isRefusal(error))throw error;return scope.log.warn("The token cannot read comments, so findings go to the log and the job summary. Grant `pull-requests:\
 write`."),null}}function recallAgain(scope){return tolerate(recall(scope),scope.log,reason=>`Nothing was posted, as the comments could not be read (${reason}). The job summary has every finding.`)}async function isSuperseded(scope,head){
const pull=await tolerate(readPullRequest(scope),scope.log,reason=>`Could not look for a newer push (${reason}).`);return!pull||pull.head.sha===head?!1:(scope.log.info(`${shortHash(head)} is no longer\
 the head. Nothing was posted.`),!0)}const QUEUED={conclusion:"success",title:"Reviewed before it joined the queue",summary:"Each pull request of this merge group has a check of its own."};async function reviewPullRequest(step,number){
const scope=scopeOf(step,number),pull=await currentPull(step,scope);pull&&await runReview(step,scope,pull,{fresh:!1})}async function handleComment(step){const{client,log,given}=step,comment=newComment(
step.event);if(!comment||hasMarker(comment.body)||!comment.command&&comment.threadId===null){log.info("The comment is not for Patina.");return}const scope=scopeOf(step,comment.pullRequest),{name,rest}=comment.
command??{name:"reply",rest:comment.body};if(name==="help"||name==="ask"&&rest==="")return giveHelp(step,scope,comment);if(!await hasWriteAccess(client,comment.author)){log.info(`${comment.author} has\
 no write access, so the comment does nothing.`);return}const pull=await currentPull(step,scope);if(pull){if(name==="ignore")return runIgnore(step,scope,pull,comment);if(name!=="review")return answerComment(
step,scope,pull,comment);given.dryRun||await acknowledge(client,comment,"eyes"),await runReview(step,scope,pull,{fresh:!0})}}async function passMergeGroup(step){const{checkName,dryRun}=resolveSettings(
step.given,null),head=mergeGroupHead(step.event)??step.env.GITHUB_SHA;dryRun||!head||await withCheck(step,{name:checkName,head},()=>Promise.resolve(QUEUED))}function scopeOf({client,given,log,env,runner},number){
if(env.GITEA_ACTIONS||env.FORGEJO_ACTIONS||/\/api\/v1\/?$/.test(runner.apiUrl))throw new UsageError("Gitea and Forgejo are not supported: Patina posts only to GitHub and GitHub Enterprise Server. Run \
`patina review --format markdown` in a step instead.");const{checkName}=resolveSettings(given,null);return{client,number,checkName,log}}async function currentPull({event,log},scope){const{client,number}=scope,
announced=announcedPull(event,number),pull=await readPullRequest(scope).catch(error=>{if(announced&&isRefusal(error))return announced;throw statusOf(error)!==404?error:new UsageError(`${client.owner}/${client.
repo} has no pull request ${number} that the token can see. Check pr-number and github-token.`)});return pull.state!=="open"?(log.info(`#${number} is closed, so there is nothing to review.`),null):announced&&
pull.head.sha===replacedHead(event)?announced:announced&&announced.head.sha!==pull.head.sha?(log.info(`${shortHash(announced.head.sha)} is no longer the head. Nothing was posted.`),null):pull}export{handleComment,passMergeGroup,reviewPullRequest};
