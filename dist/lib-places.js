import{d as agedSections}from"./lib-current-docs.js";import{f as findDrift,c as fateOf,y as readInferred,z as DeadCodeLabels,A as ofPrecedent,s as search,p as pathMatcher}from"./lib-knowledge.js";import{
s as shortHash,r as resolveCommit,m as mergeBase,f as findCommit,i as isShallow}from"./lib-paths.js";import{p as paragraphs}from"./lib-blocks.js";import{g as groupBy,a as unique}from"./lib-collections.js";
import{p as plural,t as truncate,b as abridgeList,n as nameSome,d as dollars}from"./lib-text.js";import{p as plainText}from"./lib-escape.js";import{w as wrap}from"./lib-style.js";import{d as distExports}from"./lib-index2.js";
import{r as redact}from"./lib-open.js";import{D as DocumentReader,r as readAdopted,b as readWritings,e as extractionFile,p as precedentsFile,d as stateOf,n as nameOf,a as covers,m as sectionOf,q as relevanceTo,
t as wordsOf,g as readCommits}from"./lib-adopted.js";import{b as isUnverified}from"./lib-definitions.js";import{mkdtemp,rm,stat,copyFile,utimes}from"node:fs/promises";import{tmpdir}from"node:os";import{
join,resolve}from"node:path";import{m as messageOf,U as UsageError}from"./lib-errors.js";import{o as overlaps}from"./lib-ranking.js";function docPathsOf({files}){return[...files.values()].filter(({kind})=>kind===
"doc").map(({path})=>path)}async function auditDocs(catalog,paths){const drifts=await findDrift(catalog,paths),findings=drifts.filter(({inRecord})=>!inRecord);return{findings,aged:agedSections(catalog,
new Set(paths)),inRecords:drifts.length-findings.length}}function auditText({findings,aged,inRecords},{colors},{listsAll,howToListAll}){const proven=findings.filter(({certainty})=>certainty==="proven"),
possible=findings.filter(({certainty})=>certainty==="possible"),parts=[colors.bold(proven.length>0?`Proven drift: ${tally(proven)}`:"No proven drift."),...driftByDoc(proven,colors)];return possible.length>
0&&(parts.push(colors.bold(`Possible drift: ${tally(possible)}`)),listsAll&&parts.push(...driftByDoc(possible,colors))),aged.length>0&&(parts.push(`${colors.bold(`Aged: ${plural(aged.length,"section")}`)}\
 over six months older than the code, which is no fault`),listsAll&&parts.push(aged.map(agedLine).join(`
`))),inRecords>0&&parts.push(`${colors.bold(`In plans and task records: ${plural(inRecords,"dead name")}`)}, which is no fault`),!listsAll&&possible.length+aged.length>0&&parts.push(colors.dim(`${howToListAll}\
 to list these too.`)),parts.join(`

`)}function tally(drifts){const names=unique(drifts.map(({name})=>name)),docs=unique(drifts.map(({path})=>path));return`${plural(names.length,"name")} in ${plural(docs.length,"doc")}`}function driftByDoc(drifts,colors){
return[...groupBy(drifts,({path})=>path)].map(([path,inDoc])=>{const width=String(inDoc.at(-1)?.line).length,rows=inDoc.map(drift=>`  ${colors.dim(String(drift.line).padStart(width))}  ${colors.yellow(
plainText(drift.name))}  ${plainText(describeDrift(drift))}`);return[colors.underline(plainText(path)),...rows].join(`
`)})}function agedLine({path,startLine,endLine,monthsBehind}){return`  ${plainText(path)}:${startLine}-${endLine}  ${plural(monthsBehind,"month")} older`}function describeDrift(drift){const{kind,problem,
replacement}=drift;return`${problem.endsWith("removed")?`${kind} removed in ${shortHash(drift.removedIn??"")}`:fateOf(drift)}${replacement?`, now ${replacement}`:""}`}function verificationText({contradictions,
coverage},{colors,width}){const{sections,unread,dropped}=coverage,side=({path,line,text})=>`  ${colors.dim(plainText(`${path}:${line}`))} ${plainText(text)}`;return paragraphs(colors.bold(`The code co\
ntradicts ${plural(contradictions.length,"claim")}, says the model.`),...contradictions.map(({explanation,doc,code})=>[wrap(explanation,width),side(doc),side(code)].join(`
`)),`It read ${sections-unread.length} of ${plural(sections,"section")}.${dropped>0?` Dropped: ${plural(dropped,"claim")} whose quotes were not found.`:""}`,...[...groupBy(unread,({reason})=>reason)].
map(([reason,places])=>wrap(`Not read: ${plural(places.length,"section")} of ${truncate(unique(places.map(({path})=>path)).join(", "),400)}. ${reason}`,width)))}async function surveyKnowledge(run,catalog){
const{settings}=run,files=new DocumentReader(catalog.snapshot,catalog.policy),adopted=await readAdopted(run,files),[inferred,{docs,sources},extraction,gathered]=await Promise.all([readInferred(run,catalog,
files,adopted),readWritings(files,catalog,adopted,settings),extractionFile.read(run),precedentsFile(settings.checkName).read(run)]),waiting=[],gaveUp=[];for(const source of sources){const outcome=extraction?.
outcomes[source.key];stateOf(outcome,settings.model)==="waiting"?waiting.push(nameOf(source)):outcome&&"error"in outcome&&gaveUp.push({source:nameOf(source),error:outcome.error})}const processed=sources.
length-waiting.length-gaveUp.length,coverage={status:statusOf(processed,sources.length),sources:sources.length,processed,waiting,gaveUp,omitted:[...files.unread].map(([path,reason])=>({path,reason})),
dismissals:{status:gathered?gathered.isComplete?"complete":"partial":"unknown",pullRequests:gathered?.pullRequests.length??0}};return{adopted,inferred,docs,sources,coverage}}function statusOf(processed,sources){
return sources===0?"unknown":processed===0?"not_processed":processed===sources?"complete":"partial"}const MOST_PASSAGES=10,LONGEST_PASSAGE=500,MOST_PATHS_TO_ADOPT=5;async function lookUp(run,catalog,{
query,path}){const survey=await surveyKnowledge(run,catalog),paths=path===void 0?null:filesAt(path,catalog),select=(items,textOf)=>matching(query,items.filter(({scope})=>paths?.some(one=>covers(scope,
one))??!0),item=>textOf(item).join(" ")),rules=select(survey.adopted.rules,({id,section,text})=>[id,section,text]),labels=await new DeadCodeLabels(catalog,survey.adopted).of(rules),{extracted,precedents}=survey.
inferred,interpretations=unique([...extracted.filter(({restates})=>rules.some(({id})=>id===restates)),...select([...extracted,...precedents.map(ofPrecedent)],({id,text,quote,reason})=>[id,text,quote,reason])]),
passages=query===""?[]:select(rawPassages(survey),({section,text})=>[section,text]);return{version:1,adopted:await Promise.all(rules.map(async({location,text,section,...rule})=>({...rule,text:await redact(
text),section:section&&await redact(section),path:location?.path??null,line:location?.line??null,label:labels.get(rule.id)??null,matches:extracted.filter(({restates})=>restates===rule.id).map(({id})=>id)}))),
interpretations:interpretations.map(interpretation=>({...interpretation,approved:!1,toAdopt:linesToAdopt(interpretation),toReject:distExports.stringify({"rejected-interpretations":[interpretation.id]})})),
sources:await Promise.all(passages.slice(0,MOST_PASSAGES).map(async({source,label,section,text})=>({source,label,section:section&&await redact(section),text:truncate(await redact(text),LONGEST_PASSAGE)}))),
coverage:survey.coverage}}function filesAt(path,{snapshot}){const within=[...snapshot.files.keys()].filter(file=>path===""||file.startsWith(`${path}/`));return within.length>0?within:[path]}function matching(query,items,textOf){
if(query==="")return items;const texts=items.map(textOf),relevance=relevanceTo(wordsOf(query),texts.map(wordsOf)),holdsQuery=at=>Number(texts[at]?.toLowerCase().includes(query.toLowerCase()));return items.
map((item,at)=>({item,exact:holdsQuery(at),score:relevance[at]??0})).filter(({exact,score})=>exact+score>0).sort((a,b)=>b.exact-a.exact||b.score-a.score).map(({item})=>item)}function rawPassages({docs,
sources}){const ofDocs=docs.flatMap(({document,status})=>document.passages.map(passage=>({source:`${document.path}:${passage.startLine}`,label:status==="unknown"?"document":`${status} document`,section:sectionOf(
passage),text:passage.text,scope:[]}))),ofCommits=sources.filter(source=>source.kind==="commit").map(source=>({source:nameOf(source),label:"commit message",section:null,text:source.text,scope:source.scope}));
return[...ofDocs,...ofCommits]}function linesToAdopt({text,reason,scope}){const rule={text:reason===null?text:`${text.replace(/[^.!]$/,"$&.")} Reason: ${reason}`,paths:scope.length>0&&scope.length<=MOST_PATHS_TO_ADOPT?
scope:void 0};return distExports.stringify({rules:[rule]},{lineWidth:0})}const LONGEST_LIST=10;function lookupText(lookup,style){const{adopted,interpretations,sources,coverage}=lookup,{colors,width}=style,
passages=sources.map(({source,label,section,text})=>[`  ${colors.cyan(plainText(source))} ${colors.dim(`(${label})`)}`,...section===null?[]:[colors.dim(wrap(section,width,"    "))],wrap(text,width,"  \
  ")].join(`
`)),byFile=groupBy(adopted,({path})=>path);return[...titled("Adopted rules",[...byFile.values()].map(rules=>rulesText(rules,style)),style),...adopted.length===0?[wrap("No adopted rule matched. The tea\
m may still have one, in other words or in a place that Patina does not read.",width)]:[],...titled("Interpretations (unapproved)",interpretations.map(one=>interpretationText(one,style)),style),...titled(
"Passages in the sources (not rules)",passages,style),colors.dim(wrap(coverageText(coverage),width))].join(`

`)}function overviewText(overview,style){const{settings,adopted,notAdopted,interpretations,coverage}=overview,list=(title,rows,most=1/0)=>{const body=abridgeList(rows,most).map(row=>`  ${plainText(row)}`).
join(`
`);return rows.length>0?[`${style.colors.bold(title)}
${body}`]:[]};return[...list("Settings",[`extract-knowledge: ${String(settings.extractKnowledge)}`,`model: ${settings.model??"none"}`,`cache: ${String(settings.cache)}`,`rejected-interpretations: ${settings.
rejectedInterpretations.join(", ")||"none"}`]),...list("Adopted rules",adopted.length>0?adopted.map(({path,rules,notInReviews,matchingNothing})=>[`${path??"--rules"}: ${plural(rules,"rule")}`,notInReviews>
0&&`${notInReviews} left out of reviews as process`,matchingNothing>0&&`${matchingNothing} whose paths match no file`].filter(Boolean).join(", ")):["None found in the places that Patina reads."]),...list(
"Decision records that are not rules",notAdopted.map(({path,status})=>`${path}: ${status==="unknown"?"no known status":status}`)),...list("Interpretations (unapproved)",[`${interpretations.extracted} \
extracted, ${plural(interpretations.dismissals,"dismissed finding")}`]),...list("Waiting",coverage.waiting,LONGEST_LIST),...list("Gave up",coverage.gaveUp.map(({source,error})=>`${source}: ${error}`),
LONGEST_LIST),...list("Not read",coverage.omitted.map(({path,reason})=>`${path}: ${reason}`),LONGEST_LIST),wrap(coverageText(coverage),style.width)].join(`

`)}function titled(title,entries,{colors}){return entries.length>0?[colors.bold(title),...entries]:[]}function rulesText(rules,{colors,width}){return rules.flatMap(rule=>{const{path,line,section,scope,
severity,text,label}=rule,place=path===null?"--rules":`${path}:${String(line)}`,notes=[section,scope.length>0&&`for ${scope.join(", ")}`,severity,!rule.inReviews&&"not sent to reviews"],aside=plainText(
notes.filter(Boolean).join(" \xB7 "));return[`  ${colors.cyan(plainText(place))}${aside&&` ${colors.dim(aside)}`}`,wrap(text,width,"    "),...label===null?[]:[colors.yellow(wrap(label,width,"    "))]]}).
join(`
`)}function interpretationText(interpretation,{colors,width}){const{id,kind,text,quote,reason,source,restates,toAdopt,toReject}=interpretation,facts=[text,...restates?[`It restates the adopted rule ${restates}\
, and adds no authority.`]:[],...kind==="dismissal"?[]:[`Quotation: "${quote}"`],reason===null?"Reason unknown":`Reason: "${reason}"`],pasted=yaml=>plainText(yaml.trimEnd());return[`  ${colors.cyan(id)}\
 ${colors.dim(plainText(`${kind} \xB7 ${source}`))}`,wrap(facts.join(`
`),width,"    "),...restates?[]:[colors.dim("# To adopt it, add to the config file:"),pasted(toAdopt)],colors.dim("# To reject it:"),pasted(toReject)].join(`
`)}function coverageText({status,sources,processed,dismissals}){const extraction=sources===0?"No design doc or explained commit was recognised.":`A model has read ${processed} of ${plural(sources,"sou\
rce")} (parts of design docs, and commit messages).`,gathered=dismissals.status==="unknown"?"They are gathered by the action's index runs.":`${plural(dismissals.pullRequests,"pull request")} read.`;return`\
Coverage: ${status}. ${extraction}
Dismissed findings: ${dismissals.status}. ${gathered}`}const SEVERITY_COLOURS={critical:"red",high:"red",medium:"yellow",low:"cyan",nit:"dim"},CONCLUSION_COLOURS={success:"green",neutral:"yellow",failure:"\
red"},MAX_PATHS_A_REASON=8;function reportText(report,style){const{colors,width}=style,section=(title,lines)=>lines.length>0?[colors.bold(title),...lines].join(`
`):"",item=text=>wrap(text,width,"    ").replace("    ","  "),{coverage,rejected,demoted,warnings}=report,files=plural(coverage.reviewed.length+coverage.omitted.length,"changed file");return[colors.dim(
`${shortHash(report.base)}..${shortHash(report.head)}, ${files}`),wrap(report.summary,width),...report.findings.map(finding=>findingText(finding,style)),section("Unsettled",report.unsettled.map(asideText).
map(item)),section("Older than this change",report.preexisting.map(asideText).map(item)),section("What history says",historyLines(report,style)),section("Not read by a model",omissionLines(report).map(
item)),section("Rejected",rejected.map(({title,reason})=>colors.dim(item(`${title}: ${reason}`)))),section("Docs kept from the model",demoted.map(({path,startLine,reason})=>colors.dim(item(`${path}:${startLine}\
 ${reason}`)))),section("Warnings",warnings.map(item)),...report.plan?planText(report.plan,colors):[],[colors.bold(colors[CONCLUSION_COLOURS[report.conclusion]](plainText(report.verdict))),...usageLines(
report).map(colors.dim)].join(`
`)].filter(block=>block!=="").join(`

`)}function findingText(finding,{colors,width}){const{severity,path,side,startLine,endLine,suggestion,related,rule,precedent}=finding,place=`${path}:${startLine}${endLine>startLine?`-${endLine}`:""}`,
facts=[side==="LEFT"?`${place} (removed lines)`:place,finding.category,isUnverified(finding)?"unverified":null,rule&&`rule ${rule.path}:${rule.line}`,precedent&&`held back: like ${precedent}`].filter(
fact=>fact!==null);return[`${colors[SEVERITY_COLOURS[severity]](colors.bold(severity))} ${colors.bold(plainText(finding.title))}`,`  ${colors.dim(plainText(facts.join(", ")))}`,wrap(finding.body,width,
"  "),...(suggestion?.split(/\r?\n/)??[]).map(line=>colors.green(`  + ${plainText(line)}`)),...related.map(other=>colors.dim(plainText(`  see ${other.path}:${other.line}`)))].join(`
`)}function asideText(aside){const{severity,title,path,line,body}=aside,why="reason"in aside?`; ${aside.reason}`:"";return`${severity}: ${title} (${path}${line===null?"":`:${line}`}${why}). ${body}`}function historyLines({
notes},{colors,width}){return[...groupBy(notes,({path})=>path)].flatMap(([path,own])=>[`  ${colors.cyan(plainText(path))}`,...own.map(({text})=>wrap(text,width,"    "))])}function omissionLines({coverage,
plan}){const most=plan?1/0:MAX_PATHS_A_REASON;return[...groupBy(coverage.omitted,({reason})=>reason)].map(([reason,files])=>`${nameSome(files.map(({path})=>path),most)}: ${reason}`)}function usageLines({
sent,usage,plan}){return sent.length===0?[plan?"Nothing was sent.":"Nothing left this machine."]:[...sent.map(({purpose,model,endpoint,calls,inputTokens})=>plainText(`Sent ${plural(inputTokens,"token")}\
 in ${plural(calls,"call")} to ${model} at ${endpoint} (${purpose}).`)),...usage.cachedInputTokens?[`The server had ${plural(usage.cachedInputTokens,"token")} cached.`]:[],`Received ${plural(usage.outputTokens,
"token")}; ${dollars(usage.cost)}.`]}function planText({endpoints,tools,limits,embedding,prompts},colors){const facts=[...endpoints.map(({purpose,model,endpoint})=>`Would send to ${model} at ${endpoint}\
 (${purpose})`),`Tools: ${tools.join(", ")||"none"}`,`Limits: ${Object.entries(limits).map(([name,limit])=>`${name} ${limit??"unset"}`).join(", ")}`,...embedding?[`To embed: ${plural(embedding.chunks,
"chunk")}, about ${plural(embedding.estimatedTokens,"token")}`]:[],...prompts.map(({paths,estimatedTokens},index)=>`Prompt ${index+1}, about ${plural(estimatedTokens,"token")}: ${paths.join(", ")}`)];
return[...prompts.slice(0,1).map(({system})=>`${colors.bold("System prompt")}
${plainText(system)}`),...prompts.map(({user},index)=>`${colors.bold(`Prompt ${index+1}`)}
${plainText(user)}`),[colors.bold("Dry run"),...facts.map(fact=>`  ${plainText(fact)}`)].join(`
`)]}async function commitWorkTree(git,head,log){if(git.isBare)return head;const scratch=await mkdtemp(join(tmpdir(),"patina-"));try{const env={GIT_INDEX_FILE:join(scratch,"index")};await copyStagingArea(
git,env.GIT_INDEX_FILE),await git.text(["add","--all","--ignore-errors"],{env}).catch(error=>{log.warn(`Some uncommitted files are left out (${messageOf(error)}).`)});const tree=await git.text(["write\
-tree"],{env});return tree===await git.text(["rev-parse",`${head}^{tree}`])?head:await git.text(["commit-tree","--no-gpg-sign","-p",head,"-m","Uncommitted changes",tree],{env:await identityAfter(git,head)})}finally{
await rm(scratch,{recursive:!0,force:!0})}}async function copyStagingArea(git,copy){const original=resolve(git.root,await git.text(["rev-parse","--git-path","index"])),times=await stat(original).catch(
()=>null);times&&(await copyFile(original,copy),await utimes(copy,times.atime,times.mtime))}async function identityAfter(git,head){const[[last],name,email]=await Promise.all([readCommits(git,[head]),git.
attempt(["config","user.name"]),git.attempt(["config","user.email"])]),identity={NAME:name||last?.author||"Patina",EMAIL:email??"",DATE:`@${(last?.time??0)/1e3} +0000`};return Object.fromEntries(["AUT\
HOR","COMMITTER"].flatMap(role=>Object.entries(identity).map(([field,value])=>[`GIT_${role}_${field}`,value])))}const DEFAULT_BRANCHES=["refs/remotes/origin/HEAD",...["main","master","trunk","develop"].
flatMap(name=>[`refs/remotes/origin/${name}`,`refs/heads/${name}`])];async function chooseRange(git,log,refs){const named=await resolveCommit(git,refs.head??"HEAD"),baseTip=refs.base===void 0?await defaultBranch(
git)??named:await resolveCommit(git,refs.base),head=refs.head===void 0?await commitWorkTree(git,named,log):named;if(refs.base!==void 0&&refs.head!==void 0||await mergeBase(git,baseTip,head)!==head)return{
baseTip,head};const parent=await findCommit(git,`${head}^`);if(!parent)throw new UsageError(await isShallow(git)?`${shortHash(head)} has no parent in this shallow clone. Run git fetch --unshallow.`:`${shortHash(
head)} is the only commit, so there is nothing to compare. Edit a file, or run patina analyze.`);return log.info(`Nothing differs from ${refs.base??"the default branch"}, so this reviews the last comm\
it, ${shortHash(head)}.`),{baseTip:parent,head}}async function defaultBranch(git){for(const ref of DEFAULT_BRANCHES){const commit=await findCommit(git,ref);if(commit)return commit}return null}async function searchResults(codebase,{
metaOnly=!1,...request}){const hits=await search(codebase.catalog,request);return metaOnly||codebase.preload(hits.map(({chunk})=>chunk.path)),Promise.all(hits.map(async({chunk,score,relevance})=>({...codebase.
catalog.describe(chunk),score:round(score),relevance:round(relevance),text:metaOnly?void 0:await codebase.textOf(chunk)})))}function round(share){return Number(share.toFixed(4))}function whyNothing({catalog},path=""){
return[...catalog.files.keys()].some(pathMatcher(path))||path===""?"Nothing matches.":`No indexed file matches "${path}". Give a path or a glob from the top of the repository.`}const EXCERPT_LINES=8,MOST_TASK_IDS=5;
function chunkText(chunk,style){const{colors,width}=style,{path,startLine,endLine,symbol,history,mode,score}=chunk,heading=[colors.bold(plainText(`${path}:${startLine}-${endLine}`)),symbol&&colors.cyan(
plainText(symbol)),mode!=="standard"&&colors.yellow(mode),score!==void 0&&colors.dim(`score ${score.toFixed(2)}`)],facts=history?[...factsOf(history),`template: ${chunk.templateGrade}`]:["history unkn\
own"];return[heading.filter(Boolean).join("  "),wrap(facts.join(" \xB7 "),width,"  "),...chunk.text?excerpt(chunk.text,startLine,style):[]].join(`
`)}function factsOf(history){const{totalBugFixRate,blameDominantAuthor,taskIds}=history,share=Math.round(history.blameDominantAuthorPct??0),moreTasks=taskIds.length>MOST_TASK_IDS?" \u2026":"";return[`\
changed ${history.lastModifiedAt.slice(0,10)}`,`${plural(history.totalCommitCount,"commit")}, ${history.commitCount} recent`,totalBugFixRate?`${Math.round(totalBugFixRate)}% fixes`:"",blameDominantAuthor?
`${share}% by ${blameDominantAuthor}`:"",taskIds.slice(0,MOST_TASK_IDS).join(" ")+moreTasks].filter(fact=>fact!=="")}function excerpt(text,startLine,{colors,width}){const lines=text.split(`
`),shown=lines.slice(0,EXCERPT_LINES).map((line,at)=>{const gutter=`${String(startLine+at).padStart(6)} \u2502 `,code=plainText(line.replaceAll("	","  "));return colors.dim(gutter)+truncate(code,width-
gutter.length)}),hidden=lines.length-shown.length;return hidden>0?[...shown,colors.dim(`       \u2026 ${plural(hidden,"more line")}`)]:shown}const LINES=/^(.+):L?(\d+)(?:-L?(\d+))?$/,SYMBOL=/^(?:(.*[^:]):(?!:))?(.+)$/s,
MEMBER=/^(?:.*\W)?(\w+)(?:\.|::|#)([^.:#]+)$/;function chunksAt(catalog,typed,resolve2=path=>path){const whole=chunksUnder(catalog,resolve2(typed),typed);if(whole)return whole;const lines=LINES.exec(typed),
[,name,symbol=""]=lines??SYMBOL.exec(typed)??[],chunks=name===void 0?catalog.chunks():chunksUnder(catalog,resolve2(name),name);if(!chunks)throw new UsageError(`"${name}" is not in the last commit. Che\
ck the spelling, or commit it first.`);if(!lines)return chunksOfSymbol(catalog,chunks,symbol,typed);const file=catalog.files.get(resolve2(name??""));if(!file)throw new UsageError(`"${name}" is a folde\
r. Leave out the lines.`);const startLine=Number(lines[2]),endLine=Number(lines[3]??startLine);if(startLine<1||startLine>Math.min(endLine,file.lines))throw new UsageError(`"${typed}" names no lines of\
 a file with ${plural(file.lines,"line")}. Use FIRST-LAST, counting from 1.`);return chunks.filter(chunk=>overlaps(chunk,{startLine,endLine}))}function chunksUnder(catalog,path,typed){const skip=catalog.
skipped.get(path);if(skip)throw new UsageError(`"${typed}" is not indexed (${skip.reason}). Name another file.`);const isInside=file=>path===""||file===path||file.startsWith(`${path}/`);return[...catalog.
snapshot.files.keys()].some(isInside)?catalog.chunks().filter(chunk=>isInside(chunk.path)):null}function chunksOfSymbol({structure},chunks,symbol,typed){const[,owner,member=""]=MEMBER.exec(symbol)??[],
definitions=[...structure.definitionsOf(symbol),...structure.definitionsOf(member).filter(one=>one.owner===owner)],found=chunks.filter(chunk=>chunk.symbol===symbol||definitions.some(one=>one.path===chunk.
path&&overlaps(one,chunk)));if(found.length>0)return found;throw new UsageError(`"${typed}" is not in the last commit, as a path or as a symbol. Check the spelling, or commit it first.`)}export{docPathsOf as a,auditDocs as b,auditText as c,describeDrift as d,lookupText as e,chooseRange as f,searchResults as g,chunkText as h,chunksAt as i,lookUp as l,overviewText as o,reportText as r,surveyKnowledge as s,
verificationText as v,whyNothing as w};
