import{m as messageOf}from"./lib-errors.js";import{t as truncate,g as groupBy}from"./lib-collections.js";import{inflateRawSync,deflateRawSync}from"node:zlib";import{o as object,s as string,f as boolean,
i as int,e as array,_ as _enum,S as SEVERITIES,d as digest}from"./lib-values.js";import{m as mostSevereFirst,i as isRaised}from"./lib-resolve.js";import{r as reportSchema,a as reviewedSchema,f as findingSchema}from"./lib-request.js";
function isGitHubError(error){return error instanceof Error&&("request"in error||"response"in error)}function statusOf(error){return isGitHubError(error)?error.status??null:null}function isRefusal(error){
if(!isGitHubError(error)||/rate limit/i.test(error.message))return!1;const types=error.errors?.map(({type})=>type)??[];return error.status===403||types.includes("FORBIDDEN")}function isRejected(error,reason){
return statusOf(error)===422&&reason.test(messageOf(error))}function describeFailure(error){const reason=messageOf(error).replace(/ - https?:\S+$/,"").replace(/\s+/g," ").slice(0,200),status=statusOf(
error);return status===null?reason:`${status} ${reason}`}async function tolerate(work,log,warning){try{return await work}catch(error){if(!isGitHubError(error))throw error;return log.warn(warning(describeFailure(
error),error)),null}}const COMMAND=/^\s*\/patina[ \t]+(review|ignore)(?![\w-])[\s:,.-]*/i,LEADING_IDS=/^(?:`?[0-9a-f]{8,}\b[`\s:,.-]*)+/i;function parseCommand(body){const[matched,name]=COMMAND.exec(body)??
[];return matched?{name:name?.toLowerCase()==="review"?"review":"ignore",rest:body.slice(matched.length).trim()}:null}function reasonForIgnoring({id},body){const command=parseCommand(body);if(command?.
name!=="ignore")return null;const[ids=""]=LEADING_IDS.exec(command.rest)??[];return(ids.toLowerCase().match(/\w+/g)??[]).some(handle=>id.startsWith(handle))?command.rest.slice(ids.length):null}async function acknowledge({
octokit:{reactions},owner,repo},comment,content){const react=comment.isOnDiff?reactions.createForPullRequestReviewComment:reactions.createForIssueComment;try{await react({owner,repo,comment_id:comment.
id,content})}catch(error){if(!isGitHubError(error))throw error}}const BOT_SUFFIX="[bot]",ownLogins=new WeakMap,writers=new WeakMap;function isApp(login){return login.endsWith(BOT_SUFFIX)}async function ownLogin(client){
const login=ownLogins.get(client)??await askLogin(client);return ownLogins.set(client,login),login}async function askLogin({octokit}){try{return(await octokit.users.getAuthenticated()).data.login}catch(error){
if(!isRefusal(error))throw error}const{viewer}=await octokit.graphql("query { viewer { login } }");return isApp(viewer.login)?viewer.login:viewer.login+BOT_SUFFIX}async function hasWriteAccess(client,login){
const known=writers.get(client)??new Map,mayWrite=known.get(login)??await askAccess(client,login);return writers.set(client,known.set(login,mayWrite)),mayWrite}async function askAccess({octokit,owner,
repo},username){try{const{data}=await octokit.repos.getCollaboratorPermissionLevel({owner,repo,username});return data.permission==="admin"||data.permission==="write"}catch(error){if(statusOf(error)===
404||isRefusal(error))return!1;throw error}}const branch=object({ref:string(),sha:string().regex(/^[0-9a-f]{40,64}$/),repo:object({full_name:string()}).nullish()}),pullRequestSchema=object({number:int(),
state:string().default("open"),draft:boolean().default(!1),title:string().default(""),body:string().nullish(),user:object({login:string()}).nullish(),head:branch,base:branch});function routeTo({client,
number}){return{owner:client.owner,repo:client.repo,pull_number:number}}async function readPullRequest(address){const{data}=await address.client.octokit.pulls.get(routeTo(address));return pullRequestSchema.
parse(data)}const TEXT_LENGTHS=[4e3,600,150],MOST_PATHS=10,runSchema=object({base:string(),baseTip:string(),head:string(),summary:string(),reviewed:reviewedSchema,coverage:reportSchema.shape.coverage,
gate:object({failOnSeverity:_enum([...SEVERITIES,"none"]),failOnIncomplete:boolean(),requestChanges:boolean()}),maxComments:int(),background:string()}),memorySchema=object({revision:int(),findings:array(
findingSchema),owed:array(string()).optional(),run:runSchema.optional()}),BLANK_MEMORY={revision:0,findings:[]};function*dwindling(whole){let memory=whole;for(const length of TEXT_LENGTHS)yield memory=
shortened(memory,length);for(const kind of["passages","parts","driftRulings"])for(;memory.run&&memory.run.reviewed[kind].length>0;){const{run}=memory,reviewed={...run.reviewed,[kind]:withoutTail(run.reviewed[kind])};
yield memory={...memory,run:{...run,reviewed}}}let findings=mostSevereFirst(memory.findings).sort((a,b)=>expendability(a)-expendability(b));for(;findings.length>0;){findings=withoutTail(findings);const owed=memory.
owed?.slice(0,findings.length);yield{...memory,findings,owed}}}function shortened(memory,length){const{findings,run}=memory;return{...memory,findings:findings.map(finding=>({...finding,title:truncate(
finding.title,length),body:truncate(finding.body,length),suggestion:(finding.suggestion?.length??0)>length?null:finding.suggestion,related:finding.related.slice(0,length/30)})),run:run&&{...run,summary:truncate(
run.summary,2e3),coverage:{...run.coverage,reviewed:run.coverage.reviewed.slice(0,MOST_PATHS).map(path=>truncate(path,length)),omitted:run.coverage.omitted.slice(0,MOST_PATHS).map(({path,reason})=>({path:truncate(
path,length),reason:truncate(reason,length)}))}}}}function expendability(finding){return isRaised(finding)?0:finding.status==="fixed"?2:1}function withoutTail(items){return items.slice(0,Math.floor(items.
length*.9))}const VERSION=1,MAX_BODY_BYTES=65e3,MAX_MARKER_BYTES=36e3,MAX_INFLATED_BYTES=16*1024*1024,MARKER=/(?:^|\n)<!-- patina:v(\d+):(\w+):([0-9a-f]+) ([A-Za-z0-9+/=]*) -->\s*$/;function writeMarker(kind,checkName,memory){
let payload="";for(const version of dwindling(memory)){const json=JSON.stringify(memorySchema.parse(version));if(payload=deflateRawSync(json).toString("base64"),payload.length<=MAX_MARKER_BYTES)break}
return`<!-- patina:v${VERSION}:${kind}:${digest(checkName)} ${payload} -->`}function readMarker(kind,checkName,body){const[,version,foundKind,scope,payload=""]=MARKER.exec(body)??[];return foundKind!==
kind||scope!==digest(checkName)?null:(Number(version)===VERSION?decode(payload):null)??BLANK_MEMORY}function decode(payload){try{const json=inflateRawSync(Buffer.from(payload,"base64"),{maxOutputLength:MAX_INFLATED_BYTES});
return memorySchema.parse(JSON.parse(json.toString()))}catch{return null}}async function readConversation(address){const reviews=await readOwnReviews(address),[remarks,inline]=await Promise.all([readRemarks(
address),readInlineComments(address)]),summary=(await ownPosts(address,"summary",remarks)).at(-1)??null,record=[...reviews,...summary?[summary]:[]].map(({memory})=>memory).reduce((a,b)=>b.revision>=a.
revision?b:a,BLANK_MEMORY),revisions=[...inline.values()].map(({memory})=>memory.revision);return{revision:Math.max(record.revision,...revisions),run:record.run??null,findings:newestFindings(record,inline),
owed:record.owed??[],summary,reviews,inline,remarks}}function newestFindings(record,inline){const findings=new Map(record.findings.map(one=>[one.id,one]));for(const[id,{finding,memory}]of inline){const recorded=findings.
get(id);!recorded||memory.revision>=record.revision?findings.set(id,finding):recorded.body.endsWith("\u2026")&&findings.set(id,{...recorded,body:finding.body})}return[...findings.values()]}function commentOn(finding,inline){
const comment=inline.get(finding.id);return comment?.finding.status==="fixed"&&finding.status!=="fixed"?void 0:comment}async function readReviews(address){const{octokit}=address.client;return(await octokit.
paginate(octokit.pulls.listReviews,{...routeTo(address),per_page:100})).map(review=>({...postOf(review),state:review.state}))}async function readOwnReviews(address){const submitted=(await readReviews(
address)).filter(({state})=>state!=="PENDING");return ownPosts(address,"review",submitted)}async function readRemarks(address){const{octokit,owner,repo}=address.client;return(await octokit.paginate(octokit.
issues.listComments,{owner,repo,issue_number:address.number,per_page:100})).map(postOf)}async function readInlineComments(address){const{octokit}=address.client,comments=await octokit.paginate(octokit.
pulls.listReviewComments,{...routeTo(address),per_page:100}),byParent=groupBy(comments,({in_reply_to_id})=>in_reply_to_id??null),roots=(byParent.get(null)??[]).map(comment=>({...postOf(comment),hasThumbsDown:comment.
reactions?.["-1"]!==0,isOutdated:!comment.line,replies:(byParent.get(comment.id)??[]).map(postOf)})),own=await ownPosts(address,"finding",roots);return new Map(own.flatMap(comment=>comment.memory.findings.
map(finding=>[finding.id,{...comment,finding}])))}async function ownPosts({client,checkName},kind,posts){const self=await ownLogin(client);return posts.flatMap(post=>{const memory=post.author===self?readMarker(
kind,checkName,post.body):null;return memory?[{...post,memory}]:[]})}function postOf({id,body,html_url,user}){return{id,author:user?.login??"",body:body??"",url:html_url}}const THREADS=`query ($owner:\
 String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id
          isResolved
          resolvedBy { login }
          comments(first: 1) { nodes { fullDatabaseId } }
        }
      }
    }
  }
}`,RESOLVE=`mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { thread { id } }
}`;async function readThreads({client:{octokit,owner,repo},number}){const threads=new Map;let after=null;do{const page=await octokit.graphql(THREADS,{owner,repo,number,after}),{nodes,pageInfo}=page.repository.
pullRequest.reviewThreads;for(const{comments,...thread}of nodes)threads.set(Number(comments.nodes[0]?.fullDatabaseId),thread);after=pageInfo.hasNextPage?pageInfo.endCursor:null}while(after!==null);return threads}
async function resolveThread({octokit},threadId){await octokit.graphql(RESOLVE,{threadId})}async function recall(scope){const conversation=await readConversation(scope),open=conversation.findings.filter(
({status})=>status==="open"),threads=await tolerate(threadsFor(scope,conversation,open),scope.log,reason=>`Resolved threads will count at a later run (${reason}).`),dismissals=await findDismissals(scope.
client,conversation,open,threads??new Map),findings=conversation.findings.map(finding=>{const by=dismissals.find(one=>one.finding===finding)?.by;return by?{...finding,status:"dismissed",dismissedBy:by}:
finding});return{...conversation,findings}}async function readDismissals(client,number,checkName){const address={client,number,checkName},conversation=await readConversation(address),unfixed=conversation.
findings.filter(({status})=>status!=="fixed"),threads=await threadsFor(address,conversation,unfixed);return(await findDismissals(client,conversation,unfixed,threads)).filter(({how,finding})=>how!=="re\
solved"||!conversation.inline.get(finding.id)?.isOutdated)}async function threadsFor(address,{inline},findings){return findings.some(({id})=>inline.has(id))?readThreads(address):new Map}async function findDismissals(client,{
inline,remarks},findings,threads){const dismissals=[];for(const finding of findings){const comment=commentOn(finding,inline),attempts=[...attemptsById(finding,remarks,comment),...comment?await attemptsInThread(
client,finding,comment,threads):[]];for(const attempt of attempts)if(!(!attempt.by||!await hasWriteAccess(client,attempt.by))){dismissals.push(attempt);break}}return dismissals}function attemptsById(finding,remarks,comment){
return remarks.flatMap(remark=>{const reason=reasonForIgnoring(finding,remark.body);if(reason===null)return[];const{url}=comment??remark,by=remark.author;return[{finding,by,how:"reply",reason:reason||
null,url}]})}async function attemptsInThread(client,finding,comment,threads){const{replies,url}=comment,attempt=(by,how,said="")=>{const lastReply=replies.findLast(({author,body})=>author===by&&!parseCommand(
body));return{finding,by,how,reason:said||lastReply?.body||null,url}},thread=threads.get(comment.id),resolver=thread?.isResolved?thread.resolvedBy:null,objectors=await thumbsDownOn(client,comment);return[
...replies.flatMap(({author,body})=>{const command=parseCommand(body);return command?.name==="ignore"?[attempt(author,"reply",command.rest)]:[]}),...objectors.map(login=>attempt(login,"thumbs-down")),
...resolver?[attempt(resolver.login,"resolved")]:[]]}async function thumbsDownOn({octokit,owner,repo},{id,hasThumbsDown}){return hasThumbsDown?(await octokit.paginate(octokit.reactions.listForPullRequestReviewComment,
{owner,repo,comment_id:id,content:"-1",per_page:100})).flatMap(({user})=>user?.login??[]):[]}export{MAX_BODY_BYTES as M,isRefusal as a,pullRequestSchema as b,isApp as c,routeTo as d,isGitHubError as e,describeFailure as f,commentOn as g,readThreads as h,isRejected as i,resolveThread as j,readRemarks as k,
readInlineComments as l,recall as m,acknowledge as n,ownLogin as o,parseCommand as p,reasonForIgnoring as q,readReviews as r,statusOf as s,tolerate as t,readPullRequest as u,hasWriteAccess as v,writeMarker as w,
readDismissals as x};
