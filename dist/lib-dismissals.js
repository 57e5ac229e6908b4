import{s as statusOf,i as isRefusal,a as isGitHubError,t as tolerate}from"./lib-failures.js";import{g as groupBy}from"./lib-collections.js";import{o as object,_ as _enum,i as int,e as array,b as boolean,
s as string,d as digest}from"./lib-names.js";import{deflateRawSync,inflateRawSync}from"node:zlib";import{m as mostSevereFirst}from"./lib-resolve.js";import{i as isRaised}from"./lib-definitions.js";import{
r as reportSchema,a as reviewedSchema,f as findingSchema}from"./lib-request.js";import{S as SEVERITIES,c as compareSeverity}from"./lib-values.js";import{t as truncate}from"./lib-text.js";const BOT_SUFFIX="\
[bot]",ownLogins=new WeakMap,writers=new WeakMap;function isApp(login){return login.endsWith(BOT_SUFFIX)}async function ownLogin(client){const login=ownLogins.get(client)??await askLogin(client);return ownLogins.
set(client,login),login}async function askLogin({octokit}){try{return(await octokit.users.getAuthenticated()).data.login}catch(error){if(!isRefusal(error))throw error}const{viewer}=await octokit.graphql(
"query { viewer { login } }");return isApp(viewer.login)?viewer.login:viewer.login+BOT_SUFFIX}async function hasWriteAccess(client,login){const known=writers.get(client)??new Map,mayWrite=known.get(login)??
await askAccess(client,login);return writers.set(client,known.set(login,mayWrite)),mayWrite}async function askAccess({octokit,owner,repo},username){try{const{data}=await octokit.repos.getCollaboratorPermissionLevel(
{owner,repo,username});return data.permission==="admin"||data.permission==="write"}catch(error){if(statusOf(error)===404||isRefusal(error))return!1;throw error}}const COMMAND=/^\s*\/patina(?![\w/.-])[ \t]*([\w-]*)[\s:,.-]*/i,
NAMES=["review","ignore","ask","describe","help"],LEADING_IDS=/^(?:`?[0-9a-f]{8,}\b[`\s:,.-]*)+/i;function parseCommand(body){const[matched,name]=COMMAND.exec(body)??[];return matched?{name:NAMES.find(
known=>known===name?.toLowerCase())??"help",rest:body.slice(matched.length).trim()}:null}function reasonForIgnoring({id},body){const command=parseCommand(body);if(command?.name!=="ignore")return null;
const[ids=""]=LEADING_IDS.exec(command.rest)??[];return(ids.toLowerCase().match(/\w+/g)??[]).some(handle=>id.startsWith(handle))?command.rest.slice(ids.length):null}async function acknowledge({octokit:{
reactions},owner,repo},comment,content){const react=comment.threadId!==null?reactions.createForPullRequestReviewComment:reactions.createForIssueComment;try{await react({owner,repo,comment_id:comment.id,
content})}catch(error){if(!isGitHubError(error))throw error}}const TEXT_LENGTHS=[4e3,600,150],MOST_PATHS=10,MOST_ASIDES=20,reviewRecordSchema=object({base:string(),baseTip:string(),head:string(),summary:string(),
walkthrough:reportSchema.shape.walkthrough.optional(),unsettled:reportSchema.shape.unsettled.optional(),preexisting:reportSchema.shape.preexisting.optional(),reviewed:reviewedSchema,coverage:reportSchema.
shape.coverage,gate:object({failOnSeverity:_enum([...SEVERITIES,"none"]),failOnIncomplete:boolean(),requestChanges:boolean()}),maxComments:int(),background:string()}),memorySchema=object({revision:int(),
findings:array(findingSchema),owed:array(string()).optional(),run:reviewRecordSchema.optional(),reply:object({to:int(),outcome:_enum(["answered","withdrawn","no-model"])}).optional()}),BLANK_MEMORY={revision:0,
findings:[]};function*shrinkingVersions(whole){let memory=whole;for(const length of TEXT_LENGTHS)yield memory=shortened(memory,length);for(const kind of["passages","parts","driftRulings"])for(;memory.
run&&memory.run.reviewed[kind].length>0;){const{run}=memory,reviewed={...run.reviewed,[kind]:withoutTail(run.reviewed[kind])};yield memory={...memory,run:{...run,reviewed}}}let findings=mostSevereFirst(
memory.findings).sort((a,b)=>expendability(a)-expendability(b));for(;findings.length>0;){findings=withoutTail(findings);const owed=memory.owed?.slice(0,findings.length);yield{...memory,findings,owed}}}
function shortened(memory,length){const{findings,run}=memory,shortAsides=asides=>asides?.toSorted((a,b)=>compareSeverity(a.severity,b.severity)).slice(0,MOST_ASIDES).map(one=>({...one,path:truncate(one.
path,length),body:truncate(one.body,length)}));return{...memory,findings:findings.map(finding=>({...finding,title:truncate(finding.title,length),body:truncate(finding.body,length),suggestion:(finding.
suggestion?.length??0)>length?null:finding.suggestion,related:finding.related.slice(0,length/30)})),run:run&&{...run,summary:truncate(run.summary,2e3),walkthrough:run.walkthrough?.map(({paths,text})=>({
paths:paths.slice(0,length/30),text})),unsettled:shortAsides(run.unsettled),preexisting:shortAsides(run.preexisting),coverage:{...run.coverage,reviewed:run.coverage.reviewed.slice(0,MOST_PATHS).map(path=>truncate(
path,length)),omitted:run.coverage.omitted.slice(0,MOST_PATHS).map(({path,reason,guessed})=>({guessed,path:truncate(path,length),reason:truncate(reason,length)}))}}}}function expendability(finding){return isRaised(
finding)?0:finding.status==="fixed"?2:1}function withoutTail(items){return items.slice(0,Math.floor(items.length*.9))}const VERSION=1,MAX_BODY_BYTES=65e3,MAX_MARKER_BYTES=36e3,MAX_INFLATED_BYTES=16*1024*
1024,MARKER=/(?:^|\n)<!-- patina:v(\d+):(\w+):([0-9a-f]+) ([A-Za-z0-9+/=]*) -->\s*$/;function writeMarker(kind,checkName,memory){let payload="";for(const version of shrinkingVersions(memory)){const json=JSON.
stringify(memorySchema.parse(version));if(payload=deflateRawSync(json).toString("base64"),payload.length<=MAX_MARKER_BYTES)break}return`<!-- patina:v${VERSION}:${kind}:${digest(checkName)} ${payload} \
-->`}function readMarker(kind,checkName,body){const[,version,foundKind,scope,payload=""]=MARKER.exec(body)??[];return foundKind!==kind||scope!==digest(checkName)?null:(Number(version)===VERSION?decode(
payload):null)??BLANK_MEMORY}function hasMarker(body){return MARKER.test(body)}function withoutMarker(body){return body.replace(MARKER,"").trim()}function decode(payload){try{const json=inflateRawSync(
Buffer.from(payload,"base64"),{maxOutputLength:MAX_INFLATED_BYTES});return memorySchema.parse(JSON.parse(json.toString()))}catch{return null}}const branch=object({ref:string(),sha:string().regex(/^[0-9a-f]{40,64}$/),
repo:object({full_name:string()}).nullish()}),pullRequestSchema=object({number:int(),state:string().default("open"),draft:boolean().default(!1),title:string().default(""),body:string().nullish(),user:object(
{login:string()}).nullish(),labels:array(object({name:string()})).default([]),head:branch,base:branch});function routeTo({client,number}){return{owner:client.owner,repo:client.repo,pull_number:number}}
async function readPullRequest(address){const{data}=await address.client.octokit.pulls.get(routeTo(address));return pullRequestSchema.parse(data)}async function readConversation(address){const reviews=await readOwnReviews(
address),[general,threads]=await Promise.all([readGeneralComments(address),readReviewThreads(address)]),inline=await findingComments(address,threads),replies=threads.flatMap(thread=>thread.replies),summary=(await ownPosts(
address,"summary",general)).at(-1)??null,newest=[...reviews,...summary?[summary]:[]].map(({memory})=>memory).reduce((a,b)=>b.revision>=a.revision?b:a,BLANK_MEMORY),revisions=[...inline.values()].map(({
memory})=>memory.revision);return{revision:Math.max(newest.revision,...revisions),record:newest.run??null,findings:newestFindings(newest,inline),owed:newest.owed??[],summary,reviews,inline,general,threads,
answers:await ownPosts(address,"reply",[...general,...replies])}}function newestFindings(newest,inline){const findings=new Map(newest.findings.map(one=>[one.id,one]));for(const[id,{finding,memory}]of inline){
const recorded=findings.get(id);!recorded||memory.revision>=newest.revision?findings.set(id,finding):recorded.body.endsWith("\u2026")&&findings.set(id,{...recorded,body:finding.body})}return[...findings.
values()]}function commentOn(finding,inline){const comment=inline.get(finding.id);return comment?.finding.status==="fixed"&&finding.status!=="fixed"?void 0:comment}async function readReviews(address){
const{octokit}=address.client;return(await octokit.paginate(octokit.pulls.listReviews,{...routeTo(address),per_page:100})).map(review=>({...postOf(review),state:review.state}))}async function readOwnReviews(address){
const submitted=(await readReviews(address)).filter(({state})=>state!=="PENDING");return ownPosts(address,"review",submitted)}async function readGeneralComments(address){const{octokit,owner,repo}=address.
client;return(await octokit.paginate(octokit.issues.listComments,{owner,repo,issue_number:address.number,per_page:100})).map(postOf)}async function readReviewThreads(address){const{octokit}=address.client,
comments=await octokit.paginate(octokit.pulls.listReviewComments,{...routeTo(address),per_page:100}),byParent=groupBy(comments,({in_reply_to_id})=>in_reply_to_id??null);return(byParent.get(null)??[]).
map(comment=>({...postOf(comment),hasThumbsDown:comment.reactions?.["-1"]!==0,path:comment.path,line:comment.line??null,side:comment.side??"RIGHT",replies:(byParent.get(comment.id)??[]).map(postOf)}))}
async function findingComments(address,threads){const own=await ownPosts(address,"finding",threads);return new Map(own.flatMap(comment=>comment.memory.findings.map(finding=>[finding.id,{...comment,finding}])))}
async function ownPosts({client,checkName},kind,posts){const self=await ownLogin(client);return posts.flatMap(post=>{const memory=post.author===self?readMarker(kind,checkName,post.body):null;return memory?
[{...post,memory}]:[]})}function postOf({id,body,html_url,user}){return{id,author:user?.login??"",body:body??"",url:html_url}}const THREADS=`query ($owner: String!, $repo: String!, $number: Int!, $aft\
er: String) {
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
isWithdrawn(finding,conversation)?{...finding,status:"dismissed"}:finding});return{...conversation,findings}}function isWithdrawn(finding,{inline,answers}){const replies=commentOn(finding,inline)?.replies??
[];return finding.status==="open"&&answers.some(({id,memory})=>memory.reply?.outcome==="withdrawn"&&replies.some(one=>one.id===id))}async function readDismissals(client,number,checkName){const address={
client,number,checkName},conversation=await readConversation(address),unfixed=conversation.findings.filter(({status})=>status!=="fixed"),threads=await threadsFor(address,conversation,unfixed);return(await findDismissals(
client,conversation,unfixed,threads)).filter(({how,finding})=>how!=="resolved"||conversation.inline.get(finding.id)?.line!==null)}async function threadsFor(address,{inline},findings){return findings.some(
({id})=>inline.has(id))?readThreads(address):new Map}async function findDismissals(client,{inline,general},findings,threads){const dismissals=[];for(const finding of findings){const comment=commentOn(
finding,inline),attempts=[...attemptsById(finding,general,comment),...comment?await attemptsInThread(client,finding,comment,threads):[]];for(const attempt of attempts)if(!(!attempt.by||!await hasWriteAccess(
client,attempt.by))){dismissals.push(attempt);break}}return dismissals}function attemptsById(finding,general,comment){return general.flatMap(post=>{const reason=reasonForIgnoring(finding,post.body);if(reason===
null)return[];const{url}=comment??post,by=post.author;return[{finding,by,how:"reply",reason:reason||null,url}]})}async function attemptsInThread(client,finding,comment,threads){const{replies,url}=comment,
attempt=(by,how,said="")=>{const lastReply=replies.findLast(({author,body})=>author===by&&!parseCommand(body));return{finding,by,how,reason:said||lastReply?.body||null,url}},thread=threads.get(comment.
id),resolver=thread?.isResolved?thread.resolvedBy:null,objectors=await thumbsDownOn(client,comment);return[...replies.flatMap(({author,body})=>{const command=parseCommand(body);return command?.name===
"ignore"?[attempt(author,"reply",command.rest)]:[]}),...objectors.map(login=>attempt(login,"thumbs-down")),...resolver?[attempt(resolver.login,"resolved")]:[]]}async function thumbsDownOn({octokit,owner,
repo},{id,hasThumbsDown}){return hasThumbsDown?(await octokit.paginate(octokit.reactions.listForPullRequestReviewComment,{owner,repo,comment_id:id,content:"-1",per_page:100})).flatMap(({user})=>user?.
login??[]):[]}export{BLANK_MEMORY as B,MAX_BODY_BYTES as M,writeMarker as a,routeTo as b,commentOn as c,readThreads as d,resolveThread as e,readReviews as f,readGeneralComments as g,hasMarker as h,isApp as i,findingComments as j,
readReviewThreads as k,recall as l,acknowledge as m,reasonForIgnoring as n,ownLogin as o,parseCommand as p,pullRequestSchema as q,readConversation as r,readPullRequest as s,hasWriteAccess as t,readDismissals as u,
withoutMarker as w};
