import{C as _coercedNumber,D as ZodNumber,E as prettifyError,o as object,s as string,_ as _enum,i as int,b as boolean,d as digest}from"./lib-names.js";import{j as readJsonObject,y as inputSchema,g as readCommits,
z as pathsChangedBy,q as relevanceTo,t as wordsOf,A as isRepositoryWide,B as isReviewFile,k as loadTokenCounter,n as nameOf,E as scopeOfFiles,S as Sayings,e as extractionFile,p as precedentsFile,b as readWritings,
D as DocumentReader,r as readAdopted,F as closestPrecedent,G as isInstructionFile,H as isDecisionRecord,a as covers}from"./lib-adopted.js";import{s as sumBy,a as unique,u as uniqueBy,g as groupBy,b as append,
c as batchesOf}from"./lib-collections.js";import{s as splitLines,t as truncate,o as oneLine,b as abridgeList,F as FOLD,w as withCommas,e as countNewlines,p as plural}from"./lib-text.js";import{g as damp,
F as Postings,T as TERM_HASH_MASK,H as hashTerm,I as countOf,J as isInLabel,r as redact,K as readableText,M as chunksOf,N as picomatch,S as Snapshot,c as changedPaths,w as diffFiles,O as readableChange,
k as linesOn,q as numberOn,Q as Tree,V as readMarkup,W as textOf,X as opensSection,B as ignore,x as outline,p as pLimit,e as readObjects,d as decodeText}from"./lib-open.js";import{k as termsOf,d as lineCount,
t as topBy,f as identifiersIn,o as overlaps,b as linesIn,c as recordOf,p as parseLooseJson,j as programmingLanguageOf,q as joinPath,u as languageOfListing,g as splitIdentifier,v as placeOf,e as contains,
a as ranked,r as readAsset}from"./lib-ranking.js";import{i as isAboutThePast,a as isRetired,b as isRecord,c as isPastHeading,d as isHedged,t as tellsOfThePast,s as showsThePast,e as callsForTheEndOf}from"./lib-past.js";
import{o as oncePer,f as findCommit,s as shortHash,d as once,g as folderOf,e as fileNameOf,a as isTestPath,j as memoized,h as foldersAbove,k as extensionOf,b as isDocPath}from"./lib-paths.js";import{c as median,
C as CurrentCode,P as Project,b as isCurrentDoc,r as recentlyRead,g as withoutPackageName,h as captures,j as casingsOf,k as wordPattern,i as isPeripheral,S as SourceFile,w as wordsIn,e as dropped,n as namesPartOf,
l as canonicalFlag,o as normalized,p as batched,m as medianCodeTime,a as monthsBehind}from"./lib-current-docs.js";import{p as paragraphs}from"./lib-blocks.js";import{posix}from"node:path";import{runInNewContext}from"node:vm";
import{U as UsageError,m as messageOf,c as codeOf}from"./lib-errors.js";import{f as familyOf}from"./lib-codebase.js";import"node:timers/promises";import{e as distance}from"./lib-values.js";function number(params){
return _coercedNumber(ZodNumber,params)}function defineTool(definition){const{name,description,parameters,run}=definition;return{name,description,parameters:inputSchema(parameters),async call(written){
const given=readJsonObject(written.trim()||"{}");if(given===null)return"The arguments are not a JSON object.";const asGiven=parameters.safeParse(given),args=asGiven.success?asGiven:parameters.safeParse(
withoutNulls(given));return args.success?run(args.data):`The arguments are wrong.
${prettifyError(args.error)}`}}}function withoutNulls(args){return Object.fromEntries(Object.entries(args).filter(([,value])=>value!==null))}const PRESETS={relevance:{relevance:1},hotspots:{relevance:.3,
churn:.25,bugFixes:.15,relativeChurn:.1,churnRatio:.1,volatility:.1},stable:{relevance:.35,stability:.3,age:.25,ownership:.1},ownership:{relevance:.4,ownership:.4,knowledgeSilo:.2},recentActivityConcentration:{
relevance:.35,recentConcentration:.45,recency:.1,churn:.1},techDebt:{relevance:.3,lifetimeBugFixes:.2,lifetimeChurn:.2,age:.15,volatility:.1,density:.05},impactAnalysis:{relevance:.35,importers:.3,dependents:.2,
companions:.1,pathRisk:.05},codeReview:{relevance:.5,recency:.2,changeDensity:.1,bugFixes:.05,pathRisk:.05,importers:.04,documentation:.03,heading:.03}},RISKY_WORDS=/^(o?auth[nz]?|auth(ent|oriz|oris).*|crypt.*|encrypt.*|secrets?|secur.*|passw.*|credentials?|tokens?|sessions?|permissions?|acl|rbac|login|jwt|csrf|tls|ssl|payments?|billing)$/;
function isRiskyPath(path2){return termsOf(path2).some(term=>RISKY_WORDS.test(term))}function saturate(value,midpoint){return value/(value+midpoint)}function ofHistory(read){return({catalog,chunk})=>{
const history=catalog.historyOf(chunk);return history&&read(history)}}function dampedPercent(percent,commits){return damp((percent??0)/100,commits)}const SIGNALS={relevance:({relevance})=>relevance,age:ofHistory(
h=>saturate(h.ageDays,365)),recency:ofHistory(h=>1-saturate(h.ageDays,30)),churn:ofHistory(h=>saturate(h.commitCount,5)),lifetimeChurn:ofHistory(h=>saturate(h.totalCommitCount,10)),stability:ofHistory(
h=>1-saturate(h.commitCount+h.totalCommitCount,6)),changeDensity:ofHistory(h=>saturate(h.changeDensity,1)),relativeChurn:ofHistory(h=>h.relativeChurn&&damp(saturate(h.relativeChurn,3),h.commitCount)),
churnRatio:ofHistory(h=>damp(h.churnRatio??0,h.commitCount)),volatility:ofHistory(h=>damp(saturate(h.churnVolatility??0,20),h.commitCount)),bugFixes:ofHistory(h=>dampedPercent(h.bugFixRate,h.commitCount)),
lifetimeBugFixes:ofHistory(h=>dampedPercent(h.totalBugFixRate,h.totalCommitCount)),ownership:ofHistory(h=>dampedPercent(h.blameDominantAuthorPct,h.totalCommitCount)),knowledgeSilo:ofHistory(h=>h.blameContributorCount&&
damp(1/h.blameContributorCount,h.totalCommitCount)),recentConcentration:ofHistory(h=>dampedPercent(h.recentDominantAuthorPct,h.commitCount)),importers:({catalog,chunk})=>saturate(catalog.structure.importersOf(
chunk.path).length,4),dependents:({catalog,chunk})=>saturate(catalog.structure.dependentsOf(chunk.path).length,15),companions:({catalog,chunk})=>{const path2=catalog.pathInTimeline(chunk.path);return saturate(
catalog.timeline.companions(path2).length,2)},pathRisk:({chunk})=>Number(isRiskyPath(chunk.path)),density:({chunk})=>saturate(chunk.length/lineCount(chunk),40),documentation:({chunk})=>+(chunk.kind===
"doc"),heading:({chunk,queryTerms})=>{const words=chunk.headingLevel?termsOf(chunk.symbol??""):[],asked=words.filter(word=>queryTerms.has(word)).length;return asked&&asked/words.length/Math.sqrt(chunk.
headingLevel??1)}};function scoresUnder(preset,candidates){const columns=Object.entries(PRESETS[preset]).map(([name,weight])=>{const values=candidates.map(SIGNALS[name]),known=values.filter(value=>value!==
null),average=sumBy(known,value=>value)/(known.length||1);return values.map(value=>weight*(value??average))});return candidates.map((_,row)=>sumBy(columns,column=>column[row]??0))}const SATURATION=1.2,
LENGTH_EFFECT=.6,LABEL_WEIGHT=2;class Bm25{postings;lengthFactors;weights=new Map;constructor(chunks){const lists=chunks.map(({terms})=>terms);this.postings=new Postings(lists,TERM_HASH_MASK);const average=sumBy(
lists,({length})=>length)/lists.length||1;this.lengthFactors=lists.map(({length})=>1-LENGTH_EFFECT+LENGTH_EFFECT*length/average)}weightOf(terms){return sumBy(terms,term=>this.weightOfTerm(term))}scores(terms){
const scores=new Float64Array(this.lengthFactors.length),whole=this.weightOf(terms);for(const term of terms){const share=this.weightOfTerm(term)/whole;this.postings.forEach(hashTerm(term),(position,entry)=>{
const count=countOf(entry)+(isInLabel(entry)?LABEL_WEIGHT:0),damper=SATURATION*(this.lengthFactors[position]??1),gain=count*(SATURATION+1)/(count+damper);scores[position]=(scores[position]??0)+share*gain})}
return scores}weightOfTerm(term){let weight=this.weights.get(term);if(weight===void 0){const total=this.lengthFactors.length,holders=Math.max(1,this.postings.count(hashTerm(term)));weight=Math.log(1+(total-
holders+.5)/(holders+.5)),this.weights.set(term,weight)}return weight}}const DEFINITION_CERTAINTY=.9,LEXICAL_VECTOR_SHARE=.2,STRONGER_SHARE=.7,PAST_DOC_SHARE=.7,BACKGROUND_SAMPLE={fewest:16,most:64},QUESTION=/^\s*(how|what|where|when|why|which|who)\s/i,
QUESTION_WORDS=/\b(how|what|where|when|why|which|who|is|are|was|were|do|does|did|can|should|we|an?|the|our|gets?)\b/gi,tablesOf=oncePer(catalog=>{const chunks=catalog.chunks(),positions=new Map(chunks.
map((chunk,at)=>[chunk,at])),stride=Math.ceil(chunks.length/BACKGROUND_SAMPLE.most),sample=chunks.filter((_,at)=>at%stride===0),pastDocs=new Set([...catalog.files.values()].filter(({kind,path:path2})=>kind===
"doc"&&isAboutThePast(path2)).map(({path:path2})=>path2));return{positions,sample,pastDocs,bm25:new Bm25(chunks)}});async function findMatches(catalog,query,among,breadth){if(among.length===0)return[];
const{vectors}=catalog,vector=await vectors.space.embedQuery(query),{positions,bm25,pastDocs}=tablesOf(catalog),subject=QUESTION.test(query)?query.replace(QUESTION_WORDS,""):query,wordScores=bm25.scores(
new Set(termsOf(subject))),asksForThePast=isAboutThePast(`${query}/`.replace(/\s/g,"/")),weightOf=({path:path2})=>!asksForThePast&&pastDocs.has(path2)?PAST_DOC_SHARE:1,wordScoreOf=chunk=>wordScores[positions.
get(chunk)??-1]??0,definers=definersOf(catalog,subject),closenessOf=vector?closenessTo(catalog,vector):()=>null,proposed=new Set([...topBy(among,breadth,chunk=>wordScoreOf(chunk)*weightOf(chunk)||null),
...vector?vectors.nearest(vector,among,breadth):[],...definers.keys()]);return among.filter(chunk=>among.length<=breadth||proposed.has(chunk)).map(chunk=>{const words=1-Math.exp(-1.4*wordScoreOf(chunk)),
likeness=blend(words,closenessOf(chunk),vectors.space.isLexical),doubt=1-DEFINITION_CERTAINTY*(definers.get(chunk)??0);return{chunk,relevance:weightOf(chunk)*(1-(1-likeness)*doubt)}})}function blend(words,closeness,isLexical){
return closeness===null?words:isLexical?words&&words+LEXICAL_VECTOR_SHARE*(closeness-words):STRONGER_SHARE*Math.max(words,closeness)+(1-STRONGER_SHARE)*Math.min(words,closeness)}function closenessTo(catalog,query){
const{vectors}=catalog,ordinary=tablesOf(catalog).sample.flatMap(chunk=>vectors.similarity(query,chunk)??[]),isTelling=ordinary.length>=BACKGROUND_SAMPLE.fewest,floor=Math.min(.99,isTelling?median(ordinary)??
0:0);return chunk=>{const cosine=vectors.similarity(query,chunk);return cosine===null?null:Math.min(1,Math.max(0,(cosine-floor)/(1-floor)))}}function definersOf(catalog,query){const{bm25}=tablesOf(catalog),
whole=bm25.weightOf(new Set(termsOf(query))),definers=new Map;for(const name of new Set(identifiersIn(query))){const share=whole?bm25.weightOf(new Set(termsOf(name)))/whole:1;for(const definition of catalog.
structure.definitionsOf(name)){const chunk=catalog.files.get(definition.path)?.chunks.find(chunk2=>overlaps(chunk2,definition)),strength=Math.min(1,share)**2*(definition.kind==="member"?.5:1);chunk&&strength>
(definers.get(chunk)??0)&&definers.set(chunk,strength)}}return definers}const CHUNKS_RERANKED=30;async function reranked({reranker,snapshot},query,matches,limit){if(!reranker||matches.length===0||query.
trim()==="")return matches;const best=matches.slice(0,Math.max(CHUNKS_RERANKED,limit)),files=await snapshot.readTexts(unique(best.map(({chunk})=>chunk.path)));for(const[path2,text2]of files)files.set(
path2,await redact(readableText(path2,text2)));const texts=best.map(({chunk})=>[chunk.path,...linesIn(splitLines(files.get(chunk.path)??""),chunk)].join(`
`)),scores=await reranker.score(query,texts);return scores?best.map(({chunk},at)=>({chunk,relevance:scores[at]??0})).sort((a,b)=>b.relevance-a.relevance):matches}const DEFAULT_LIMIT=10,BREADTH=100,WEAKEST_SHARE=.25;
function search(catalog,request){return rank(catalog,eligibleChunks(catalog,request),request)}function searchEach(catalog,queries,request){const among=eligibleChunks(catalog,request);return Promise.all(
queries.map(query=>rank(catalog,among,{...request,query})))}async function rank(catalog,among,request){const{query,rerank="relevance",limit=DEFAULT_LIMIT,taskId}=request,breadth=Math.max(BREADTH,limit),
found=(await findMatches(catalog,query,among,breadth)).filter(({relevance})=>relevance>0||taskId!==void 0).sort((a,b)=>b.relevance-a.relevance).slice(0,breadth),matches=await reranked(catalog,query,found,
limit),weakest=WEAKEST_SHARE*(matches[0]?.relevance??0),pool=matches.filter(({relevance},at)=>at<limit||relevance>=weakest),queryTerms=new Set(termsOf(query)),scores=scoresUnder(rerank,pool.map(match=>({
...match,catalog,queryTerms})));return pool.map((match,at)=>({...match,score:scores[at]??0})).sort((a,b)=>b.score-a.score).slice(0,limit)}function eligibleChunks(catalog,{path:path2,kind,taskId,where=()=>!0}){
const isOnPath=path2?pathMatcher(path2):()=>!0,files=[...catalog.files.values()].filter(file=>(kind===void 0||file.kind===kind)&&isOnPath(file.path)&&where(file.path));return taskId===void 0?chunksOf(
files):chunksOfTask(catalog,files,taskId)}function chunksOfTask(catalog,files,taskId){const wanted=taskId.trim().toUpperCase(),namesTask=history=>(history?.taskIds??[]).some(id=>id===wanted||id===`#${wanted}`),
touched=files.filter(({path:path2})=>namesTask(catalog.timeline.history(catalog.pathInTimeline(path2))));return chunksOf(touched).filter(chunk=>namesTask(catalog.historyOf(chunk)))}function pathMatcher(pattern){
const glob2=pattern.replace(/^\.?\/|\/+$/g,"");if(glob2===""||glob2===".")return()=>!0;const matches=picomatch(glob2,{dot:!0,basename:!glob2.includes("/")});return path2=>path2===glob2||path2.startsWith(
`${glob2}/`)||matches(path2)}const MAX_LINE_LENGTH$1=400,PAGE_CHARACTERS=16e3;function isOpen({codebase,knowledge},path2){return(codebase.catalog.files.has(path2)||codebase.isGenerated(path2))&&!knowledge.
retrievalLabel(path2).exclude}function openPaths(view,...patterns){const matchers=patterns.map(pattern=>pathMatcher(pattern??""));return[...view.codebase.catalog.snapshot.files.keys()].filter(path2=>matchers.
every(matches=>matches(path2))&&isOpen(view,path2))}async function paged(lines,wanted=1,characters=PAGE_CHARACTERS){const shown=[];let page2=1,room=characters;for await(const whole of lines){const line2=truncate(
whole,MAX_LINE_LENGTH$1);if(line2.length>=room){if(page2===wanted)return[...shown,`[More on page ${page2+1}.]`].join(`
`);page2++,room=characters}room-=line2.length+1,page2===wanted&&shown.push(line2)}return wanted>page2?`The last page is ${page2}.`:shown.join(`
`)||"No match."}const VERSION_FIELD=/^\s*"?(version|resolved)"?\s*[:= ]\s*"?[=v]*\d/,VERSION_BESIDE=/^["']?(@|:| \(| v|": \{:\w+, :\w+, ")\d[\w.+-]*/,LINES_AN_ENTRY=200,LOCKED_CHARACTERS=2e3,ENTRY_CHARACTERS=120;
async function lockedVersions({codebase},{name}){const{skipped,snapshot}=codebase.catalog,locks=await snapshot.readTexts([...skipped].filter(([,{kind}])=>kind==="lock").map(([path2])=>path2));if(locks.
size===0)return"This repository has no lock file.";const rows=[];for(const[path2,text2]of locks)for(const entry of entriesOf$1(name,splitLines(text2))){const redacted=await codebase.redact(entry.text);
if(endOfName(name,redacted)<0)continue;const shown=truncate(redacted,ENTRY_CHARACTERS);rows.push(oneLine(`${path2}:${entry.line}: ${shown}`))}return paged(rows,1,LOCKED_CHARACTERS)}function entriesOf$1(name,lines){
const entries=lines.flatMap((line2,at)=>{const end=endOfName(name,line2);if(end<0)return[];const beside=VERSION_BESIDE.exec(line2.slice(end))?.[0],field=versionFieldOf(lines,at);if(!field&&!beside)return[];
const text2=field?`${line2.trim()} ${field.trim()}`:line2.slice(0,end).trim()+(beside??"");return[{line:at+1,text:text2}]});return uniqueBy(entries,({text:text2})=>text2)}function endOfName(name,line2){
const plain=text22=>text22.toLowerCase().replace(/[_.]/g,"-"),[wanted,text2]=[plain(name),plain(line2)],start=text2.lastIndexOf(wanted),end=start+wanted.length;return start>=0&&!/([\w.@-]|@[\w.-]+\/)$/.
test(text2.slice(0,start))&&!/[\w./-]/.test(text2.charAt(end))?end:-1}function versionFieldOf(lines,at){const opening2=lines[at]??"",depthOf=line2=>line2.search(/\S/),isField=/^\s*"?(name|identity)"?\s*[:=]/.
test(opening2),depth=depthOf(opening2)+(isField?0:1);for(const line2 of lines.slice(at+1,at+LINES_AN_ENTRY)){if(depthOf(line2)<depth)break;if(VERSION_FIELD.test(line2))return line2}return null}const PRIVATE=[
"ignored","key"],MAX_FILES=40;async function diffOfCommit({catalog:{snapshot,policy},redact:redact2},commit,isWanted=()=>!0){const{git}=snapshot,parent=await findCommit(git,`${commit}^`)??await git.text(
["hash-object","-t","tree","--stdin"]),[before,after,changed]=await Promise.all([Snapshot.at(git,parent),Snapshot.at(git,commit),changedPaths(git,parent,commit)]),isOpen2=({path:path2,oldPath})=>[before.
files.get(oldPath),after.files.get(path2)].every(file=>!file||policy.skipByPath(file)===null),wanted=changed.filter(isWanted).filter(isOpen2).slice(0,MAX_FILES),[oldBytes,newBytes]=await Promise.all([
before.readBytes(wanted.map(({oldPath})=>oldPath)),after.readBytes(wanted.map(({path:path2})=>path2))]),files=await diffFiles(git,wanted,{commit:parent,bytes:oldBytes},{commit,bytes:newBytes}),isShown=({
path:path2,oldLines,newLines})=>[oldLines,newLines].every(lines=>policy.skipByContent(path2,lines.join(`
`))===null);return Promise.all(files.filter(isShown).map(file=>redactFile(file,redact2)))}async function redactFile(stored,redact2,oldSkip){const file=readableChange(stored),redactLines=async lines=>{
const text2=lines.join(`
`),redacted=await redact2(text2);return redacted===text2?lines:redacted.split(`
`)},newLines=await redactLines(file.newLines),oldLines=oldSkip&&PRIVATE.includes(oldSkip.kind)?file.oldLines.map(()=>"[withheld]"):await redactLines(file.oldLines);if(oldLines===file.oldLines&&newLines===
file.newLines)return file;const hunks=file.hunks.map(hunk=>hunk.map(line2=>{const text2=line2.kind==="removed"?oldLines[line2.oldLine-1]:newLines[line2.newLine-1];return{...line2,text:text2??""}}));return{
...file,oldLines,newLines,hunks}}const MAX_LISTED=30,SIGNS={context:" ",added:"+",removed:"-"};function quoted(text2){return splitLines(text2).map(line2=>`> ${line2}`).join(`
`)}function quotedList(items){return quoted(abridgeList(items,MAX_LISTED).map(oneLine).join(`
`))}function numbered(lines,startLine){return lines.map((line2,index)=>rowOf(`${startLine+index} `,line2)).join(`
`)}function renderDiff({file,hunks},around=[]){const status=file.status==="renamed"?`renamed from ${oneLine(file.oldPath)}`:file.status,isWhole=hunks.flat().length===file.hunks.flat().length,heading=`\
## ${oneLine(file.path)} (${status}${isWhole?"":"; a part of its diff"})`,unchanged=around.flatMap(range=>linesIn(file.newLines,range).map((text2,offset)=>({kind:"context",newLine:range.startLine+offset,
text:text2}))),lines=[...hunks.flat(),...unchanged].sort((a,b)=>a.newLine-b.newLine),rows=lines.flatMap((line2,at)=>{const number2=line2.kind==="removed"?line2.oldLine:line2.newLine,row=rowOf(`${number2}\
 ${SIGNS[line2.kind]}`,line2.text);return leavesGap(lines[at-1],line2)?["\u2026",row]:[row]});return[heading,...rows].join(`
`)}function rowOf(margin,text2){return margin+text2.replaceAll(FOLD,`
${margin}`)}function leavesGap(before,line2){return before?line2.newLine>before.newLine+(before.kind==="removed"?0:1):!1}function day(time){return new Date(time).toISOString().slice(0,10)}function editedRanges(hunks,side){
const ranges=[];for(const line2 of hunks.flatMap(hunk=>linesOn(hunk,side))){if(line2.kind==="context")continue;const number2=numberOn(line2,side),last=ranges.at(-1);last?.endLine===number2-1?last.endLine=
number2:ranges.push({startLine:number2,endLine:number2})}return ranges}function editedText(hunks,kind){return hunks.flat().filter(line2=>line2.kind===kind).map(line2=>line2.text).join(`
`)}function isEdited({hunks},range){return hunks.flat().some(({kind,newLine})=>{const first=range.startLine+(kind==="removed"?1:0);return kind!=="context"&&first<=newLine&&newLine<=range.endLine})}function placeAtBase(file,range){
return{path:file.oldPath,startLine:baseLineOf(file,range.startLine),endLine:baseLineOf(file,range.endLine)}}function baseLineOf(file,headLine){let shift=0;for(const line2 of file.hunks.flat()){if(line2.
newLine>headLine)break;line2.kind==="added"&&shift--,line2.kind==="removed"&&shift++}return Math.min(Math.max(headLine+shift,1),file.oldLines.length)}const COMMITS_LISTED=10,COMMITS_SEARCHED=3e3,COMMIT_CHARACTERS=1e4;
async function lineHistory({codebase},{path:path2,...lines}){const{catalog,difference}=codebase,file=codebase.changed(path2),old=file?placeAtBase(file,lines):{...lines,path:path2},length=(difference?.
base.catalog??catalog).files.get(old.path)?.lines;if(!length)return"That file is new, or is not open to the review.";const startLine=Math.min(Math.max(old.startLine,1),length),facts=catalog.timeline.commits(
old.path,{startLine,endLine:Math.min(Math.max(old.endLine,startLine),length)});if(!facts)return"The history of those lines is unknown.";const newest=facts.slice(0,COMMITS_LISTED),rows=(await readCommits(
catalog.snapshot.git,newest.map(({hash})=>hash))).map((commit,at)=>headline(commit,newest[at]?.isFix?" (bug fix)":""));return[`${facts.length} in all.`,...rows].join(`
`)}async function showCommit(view,{commit,glob:glob2,page:page2}){const{git,commit:head}=view.codebase.catalog.snapshot,hash=/^[\da-f]{4,64}$/i.test(commit)&&await findCommit(git,commit),isAncestor=hash&&
await git.attempt(["merge-base","--is-ancestor",hash,head])!==null,[message]=await readCommits(git,isAncestor?[hash]:[]);if(!message)return"No commit in this history has that hash.";const files=await openDiff(
view,message.hash,pathMatcher(glob2??"")),text2=paragraphs(await view.codebase.redact(headline(message)),quoted(await view.codebase.redact(message.body)),...files.map(file=>renderDiff({file,hunks:file.
hunks})));return paged(splitLines(text2),page2,COMMIT_CHARACTERS)}async function searchHistory(view,{text:text2,path:path2}){if(text2.trim()===""||new RegExp("\\p{Cc}","u").test(text2.replaceAll("	","\
 ")))return"Give a part of one line.";const{git,commit:head}=view.codebase.catalog.snapshot,isWanted=pathMatcher(path2??""),within=["--",...path2&&!/[*?{]/.test(path2)?[path2]:[]],recent=await git.text(
["rev-list","--no-merges",`--max-count=${COMMITS_SEARCHED}`,head,...within]),changed=await pathsChangedBy(git,splitLines(recent),[`-S${text2}`,...within]),suspects=[...changed].filter(([,paths])=>paths.
some(isWanted)),rows=[];for(const[hash,paths]of suspects.slice(0,2*COMMITS_LISTED)){const events=(await openDiff(view,hash,one=>paths.includes(one)&&isWanted(one))).flatMap(file=>eventIn(file,text2)??
[]),[commit]=await readCommits(git,events.length>0?[hash]:[]);if(commit&&rows.push(oneLine(`${headline(commit)}: ${events.join(", ")}`)),rows.length===COMMITS_LISTED)break}const limit=`Only the newest\
 ${withCommas(COMMITS_SEARCHED)} commits were searched; a path reaches further back.`;return paragraphs(await paged(rows),changed.size===COMMITS_SEARCHED&&limit)}function eventIn({path:path2,oldLines,
newLines},text2){const count=lines=>lines.join(`
`).split(text2).length,gain=count(newLines)-count(oldLines);return gain===0?null:`${gain>0?"added to":"removed from"} ${path2}`}function openDiff({codebase,knowledge},commit,isWanted){return diffOfCommit(
codebase,commit,({path:path2})=>isWanted(path2)&&!knowledge.retrievalLabel(path2).exclude)}function headline({hash,time,subject},remark=""){return oneLine(`${shortHash(hash)} ${day(time)}${remark} ${subject}`)}
async function renderExcerpt(codebase,knowledge,excerpt){const{path:path2,startLine,endLine,reason,caveats=[]}=excerpt,isDoc=codebase.catalog.files.get(path2)?.kind==="doc",remarks=[reason,isDoc&&"doc\
umentation, to check against the code",knowledge.retrievalLabel(path2).label,...caveats].filter(remark=>typeof remark=="string"),heading=`${path2}:L${startLine}-L${endLine} (${dateOf(codebase,excerpt)}\
) ${remarks.join("; ")}`,lines=linesIn(await codebase.lines(path2),excerpt);return`## ${oneLine(heading).trimEnd()}
${numbered(lines,startLine)}`}function dateOf(codebase,place){const file=codebase.changed(place.path);if(file&&isEdited(file,place))return"modified by this change";const before=file?placeAtBase(file,place):
place,time=codebase.catalog.timeline.lastChangeOf(before.path,before);return time===null?"date unknown":`last modified ${day(time)}`}const LISTING_CHARACTERS=6e3;async function readLines(view,request){
const base=request.before?view.codebase.difference?.base:void 0,codebase=base??view.codebase,named=posix.normalize(request.path),path2=(base&&view.codebase.changed(named)?.oldPath)??named;if(!isOpen({
...view,codebase},path2))return`That file ${base?"did not exist before the change":"does not exist"}, or is not open to the review.`;const lines=await codebase.lines(path2),startLine=Math.max(1,request.
startLine??1),lastWanted=Math.min(request.endLine??1/0,lines.length);if(startLine>lastWanted)return`That file has lines 1 to ${lines.length}.`;let room=PAGE_CHARACTERS;const fitting=linesIn(lines,{startLine,
endLine:lastWanted}).filter(line2=>(room-=line2.length+1)>=0),endLine=startLine+Math.max(fitting.length-1,0),excerpt=await renderExcerpt(codebase,view.knowledge,{path:path2,startLine,endLine,reason:base&&
"before the change"});return endLine<lastWanted?`${excerpt}
[More from line ${endLine+1}, of ${lines.length}.]`:excerpt}function listFiles(view,{glob:glob2,page:page2}){return paged(openPaths(view,glob2).map(oneLine),page2,LISTING_CHARACTERS)}async function readDiff({
codebase},{path:path2,page:page2}){const file=codebase.changed(posix.normalize(path2));return file?paged(splitLines(renderDiff({file,hunks:file.hunks})),page2):"The change does not touch that file, or\
 it is not open to the review."}const factsOf=oncePer(catalog=>({catalog,current:new CurrentCode(catalog),tree:new Tree(catalog.snapshot.files),project:once(()=>Project.at(catalog.snapshot))}));function amongTrue(claims,holds,fewest,share){
const misses=claims.filter(claim=>!holds(claim)),hits=claims.length-misses.length;return hits>=fewest&&hits>=claims.length*share?misses:[]}const IGNORE_COMMENT=/(?:(?<!`)<!--|(?<!`)\{\/\*|^\s*\.\.|^\/\/) *patina-ignore(?<file>-file)?(?![\w-]):?(?<names>.*?)(?:-->|\*\/|$)/;
function readIgnoreComments(lines,blocks){const ignoredBlocks=[],ignoredNames=new Set;for(const[index,text2]of lines.entries()){const comment=text2.includes("patina-ignore")&&IGNORE_COMMENT.exec(text2)?.
groups;if(!comment)continue;const line2=index+1,block=blocks.find(({endLine})=>endLine>=line2);if(block?.kind==="listing"&&block.startLine<=line2)continue;if(comment.file)return()=>!0;const names2=comment.
names?.match(/[^\s,`]+/g)??[];for(const name of names2)ignoredNames.add(name);block&&names2.length===0&&ignoredBlocks.push(block)}return(line2,name)=>ignoredNames.has(name)||ignoredBlocks.some(({startLine,
endLine})=>startLine<=line2&&line2<=endLine)}const CONTRIBUTOR_DOC=/(^|[/_.-])(agents|claude|gemini|contribut\w+|hacking|develop\w*|architecture|internals?|maintain\w*|releas\w+|build\w*|copilot-instructions|cursor|rules)([/_.-]|$)/i,
README=/(^|\/)readme[^/]*$/i,PLACEHOLDER=/[<>{}$*%…]|\.\.\.|\b(foo|bar|xyz|xxx+|my|your|some|example|path.to|link|url)(\b|_)/i,MADE_UP=/\b(creat(e|es|ed|ing)|add(ing)? (a|an|the following|this|these)|new (file|folder|directory|script)|save|generat\w+|your|for (example|instance)|e\.g\.|example|sample|propos\w+|planned|future|optional|(will|would|should|might) (be|look|have))\b/i,
PAGES_KEPT=12,SHELL=/^(|sh|bash|shell|zsh|console|shell-?session|terminal|text|powershell|cmd)$/;async function readPages(catalog,paths){const pages=unique(paths).filter(path2=>isCurrentDoc(catalog,path2)).
map(pagesOf(catalog));return(await Promise.all(pages)).filter(page2=>page2!==void 0)}const pagesOf=oncePer(catalog=>recentlyRead(PAGES_KEPT,async paths=>{const pages=new Map;for(const[path2,text2]of await catalog.
snapshot.readTexts(paths)){const judgedAs=withoutPackageName(catalog,path2);pages.set(path2,await readPage(path2,splitLines(text2),judgedAs))}return pages}));async function readPage(path2,lines,judgedAs=path2){
const blocks=isRetired(lines)?[]:(await readMarkup(path2,lines)).blocks,all=blocksOf(blocks);return{path:path2,lines,pageBlocks:all.filter(({isPast})=>!isPast),isRecord:isRecord(judgedAs,lines),isPastAt:line2=>all.
findLast(({block})=>block.startLine<=line2)?.isPast??isRetired(lines),isIgnored:readIgnoreComments(lines,blocks)}}function blocksOf(blocks){let headings=[],titles=[],isPast=!1,prose="";return blocks.map(
block=>{const text2=textOf(block);if(opensSection(block)){const above=headings.filter(({level})=>level<block.level);headings=[{level:block.level,text:text2},...above],titles=headings.map(heading=>heading.
text),isPast=titles.some(isPastHeading),prose=""}const before=prose;prose=block.kind==="listing"?"":text2;const words=block.kind==="listing"?`${titles[0]??""} ${before}`:text2,isMadeUp=once(()=>MADE_UP.
test(words)||isHedged(words)||tellsOfThePast(words));return{block,text:text2,before,titles,isMadeUp,isPast}})}function piecesOf({pageBlocks,lines},kind){return pageBlocks.flatMap(({block,isMadeUp})=>(block.
kind==="listing"?[]:block.pieces()).filter(piece=>piece.kind===kind).map(({text:text2,line:line2})=>{const slip=lines.slice(line2-1,block.endLine).findIndex(one=>one.includes(text2));return{text:text2,
line:line2+Math.max(0,slip),isMadeUp}}))}function linesOf(page2,pageBlocks){return pageBlocks.flatMap(({block:{startLine,endLine},isMadeUp})=>page2.lines.slice(startLine-1,endLine).map((text2,at)=>({text:text2,
line:startLine+at,isMadeUp})))}const commandsOf=oncePer(page2=>{const listings=page2.pageBlocks.filter(({block})=>block.kind==="listing"&&SHELL.test(block.language));return[...piecesOf(page2,"code"),...linesOf(
page2,listings)].flatMap(snippet=>snippet.text.replace(/(^|\s)#.*/,"").split(/&&|\|\|?|;/).map(text2=>({...snippet,text:text2.replace(/^\s*([$>%] )?(\w+=\S* +)*(sudo )?/,"").trim()})))}),RUNNERS=[{program:"\
npm",file:"package.json",command:/^(?:npm run(?:-script)?|(?:pnpm|yarn|bun)(?: run|(?! (?:install|add|remove|up\w*|publish|pack|link|exec|dlx|create|init|version|test|audit)(?!\S))))(?: -s| --silent)? (\w[\w:.-]*)(?:\s|$)/,
mayMeanOther:/^(?:pnpm|yarn|bun)(?: run)?(?: -s| --silent)? [^\s:]+(?:\s|$)/,manifest:/^package\.json$/,targetsIn:text2=>Object.keys(recordOf(parseLooseJson(text2).scripts))},{program:"make",file:"Mak\
efile",command:/^make(?: -[jks]\d*)* ([a-z][\w./-]*)(?: \w+=.*)?$/,manifest:/^(GNUm|M|m)akefile$|\.mk$/,targetsIn:text2=>/^-?include (?![^\s$]+\.mk\s*$)|^%:|^[^\t\n#:=$]*\$[^\n:=]*:(?!=)/m.test(text2)?
null:captures(text2,/^([\w./% -]+):(?!=)/gm)},{program:"just",file:"justfile",command:/^just ([a-z][\w-]*)(?:\s|$)/,manifest:/^\.?justfile$|\.just$/i,targetsIn:text2=>captures(text2,/^(?:@|alias |mod\?? )?([\w-]+)/gm)},
{program:"task",file:"Taskfile",command:/^task ([a-z][\w:.-]*)(?:\s|$)/,manifest:/^taskfile(\.\w+)?\.ya?ml$/i,targetsIn:text2=>/^ +flatten: true/m.test(text2)?null:[...captures(text2,/^ {2,4}['"]?([\w:.*-]+?)['"]?:(?:\s|$)/gm),
...captures(text2,/(?:aliases: *\[|^ +- (?=[\w:.-]+$))([^\]\n]*)/gm),...(/^includes:.*(\n([ #].*)?)*/m.exec(text2)?.[0].match(/[\w-]+/g)??[]).map(name=>`${name}:*`)]},{program:"docker-compose",file:"c\
ompose file",command:/^docker[ -]compose (?:up|run|exec|logs|build|restart|start|stop)(?: -[dfit]+| --rm| --build)* ([a-z][\w.-]*)(?:\s|$)/,manifest:/^(docker-)?compose([.-][\w.-]+)?\.ya?ml$/,targetsIn:text2=>/^include:/m.
test(text2)?null:captures(text2,/^ {1,4}['"]?([\w.-]+)['"]?:/gm)}],targetsOf=oncePer(({catalog,current})=>oncePer(async({manifest,targetsIn})=>{const paths=[...catalog.files.keys()].filter(path2=>manifest.
test(fileNameOf(path2))),manifests=await current.readAll(paths),declared=manifests.map(({text:text2})=>targetsIn(text2));if(paths.length===0||declared.includes(null))return null;const patterns=unique(
declared.flat().join(" ").split(/[\s,'"]+/)).map(name=>name.split(/[%*]/));return{paths,has:target=>patterns.some(([start="",end])=>end===void 0?target===start:target.startsWith(start)&&target.endsWith(
end)),isDependency:name=>manifests.some(({text:text2})=>text2.includes(`"${name}":`))}})),checkTargets=async(page2,facts)=>{const commands=commandsOf(page2),flaws=RUNNERS.map(async runner=>{const runs=commands.
flatMap(({text:text2,...place})=>{const name=runner.command.exec(text2)?.[1];return name===void 0||PLACEHOLDER.test(name)?[]:{...place,name,isSure:!runner.mayMeanOther?.test(text2)}}),targets=runs.length>
0?await targetsOf(facts)(runner):null;if(!targets||(await facts.project()).isCalled(runner.program))return[];const isShown=name=>page2.lines.some(line2=>new RegExp(`^\\s*"?${name}"?:`).test(line2)),distinct=uniqueBy(
runs.filter(({name,isSure})=>isSure||targets.has(name)),({name})=>name),wrong=amongTrue(distinct,({name})=>targets.has(name),CONTRIBUTOR_DOC.test(page2.path)?1:2,.5),isOwnDoc=CONTRIBUTOR_DOC.test(page2.
path)||README.test(page2.path)&&targets.paths.map(folderOf).includes(folderOf(page2.path));return runs.flatMap(({line:line2,name,isMadeUp,isSure})=>{if(!isSure&&targets.isDependency(name))return[];const isWrong=wrong.
some(one=>one.name===name);return targets.has(name)||!(isWrong||isOwnDoc)||isMadeUp()||isShown(name)?[]:[{line:line2,name,kind:"command",problem:`is no script or target of ${targets.paths.length>1?"an\
y ":""}${runner.file}`,trace:{text:name,pattern:declarationOf(name),paths:targets.paths},ifNeverHere:isWrong?"proven":"nothing"}]})});return(await Promise.all(flaws)).flat()};function declarationOf(target){
const name=target.replaceAll(".","\\.");return`^[ @]*${name}( [^=]*)?:|"${name}": *"[^0-9^~*]`}const COMMAND_LINE_CODE=/(^|[/_.-])(cli|cmds?|commands?|main|bin|args|app|index|program)([/_.-]|$)/i,MAX_FILES_READ$2=240,
FEW_FILES=6,checkSubcommands=async(page2,facts)=>{const project=await facts.project(),runs=commandsOf(page2).flatMap(({text:text2,...place})=>{const[,program="",name=""]=/^([a-z][\w-]+) ([a-z][a-z-]+)(?: -| [<[]|(?: \S+)?$)/.
exec(text2)??[];return project.isCalled(program)&&!PLACEHOLDER.test(name)?{...place,program,name}:[]}),names2=unique(runs.map(({name})=>name)),spelled=await Promise.all(names2.map(name=>isSpelled$1(facts,
name)));return[...groupBy(runs,({program})=>program)].flatMap(([program,own])=>{const wrong=amongTrue(unique(own.map(({name})=>name)),name=>spelled[names2.indexOf(name)]===!0,3,.7);return own.filter(({
name,isMadeUp})=>!isMadeUp()&&wrong.includes(name)).filter(({name})=>!page2.lines.some(text2=>text2.includes(`${program}-${name}`))).map(({line:line2,name})=>({line:line2,name:`${program} ${name}`,kind:"\
command",problem:"is no subcommand that the code spells"}))})},commandLineFiles=oncePer(({catalog})=>[...catalog.files.keys()].filter(path2=>COMMAND_LINE_CODE.test(path2)&&programmingLanguageOf(path2)&&
!isTestPath(path2)));async function isSpelled$1(facts,name){const{current}=facts,own=new Set(commandLineFiles(facts));if([name,...casingsOf(name)].some(one=>current.definitionsOf(one).some(({path:path2})=>own.
has(path2))||[...own].some(path2=>path2.split(/[/.]/).includes(one))))return!0;const quoted2=new RegExp(`['"\`]${name}(['"\`]| [<[A-Z])|^\\s*([\\w-]+\\|)*${name}[)|]`,"m"),files=await current.filesWith(
name,MAX_FILES_READ$2);return files?.some(({code,path:path2})=>(own.has(path2)||files.length<=FEW_FILES)&&quoted2.test(code))??!0}function certaintyIf(isProven){return isProven?"proven":"possible"}const DECLARATIONS=[
/\b(?:class|def|fn|fun|func|function|interface|struct|enum|trait|type|module|record|const|let|var|val)\s+(?:mut |self\.|\([^()\n]{1,80}\) )?(\w+)/g,/^(?:>>> |[ \t]{0,40})[$@]?(\w+) :?= /gm,/\b(?:public|private|protected|static|void)\s[\w<>[\], ?]{0,80}?\b(\w+) ?[({;=]/g,
/\b(?:self|this)(?:\.|->)(\w+) = /g],IMPORTS=[/\bfrom (?<module>[\w.]+) import (?<names>\([^()]{1,1000}\)|.+)/g,/\bimport (?<names>[\w\s{},*]{1,1000}?) from ['"](?<module>[^'"\n]+)/g,/\b(?:const|let|var) (?<names>\w+|\{[^{}]{1,1000}\}) = require\(['"](?<module>[^'"\n]+)/g,
/\b(?:import(?: static)?|use) (?<module>[\w.:\\]{1,200})(?:\.|::|\\)(?<names>\w+|\{[^{}]{1,1000}\});/g],WHOLE_IMPORTS=[/^(?:>>> )?import (?<module>\w+)(?: as (?<alias>\w+))?$/gm,/\bimport \* as (?<alias>\w+) from ['"](?<module>[^'"\n]+)/g,
/^(?:import |[ \t]+)(?:(?<alias>\w+) )?"(?<module>[\w-]+\.\w+\/[\w./-]+)"$/gm],TYPED_VARIABLES=[/\b(?<variable>\w{1,60}) :?= (?:await |new |&)?(?:\w+(?:\.|::|\\))?(?:New)?(?<type>[A-Z]\w+)(?:[({<]|\.new\b|::new\b)/g,
/\b(?<type>[A-Z]\w{1,60})\([^()\n]{0,200}\) as (?<variable>\w+)/g,/\b(?<variable>[a-z]\w{0,60})(?:: | \*)(?:\w+\.)?(?<type>[A-Z]\w+)/g,/\b(?<type>[A-Z]\w{1,60}) \$?(?<variable>[a-z]\w*)(?: =|[,)])/g];
function readExamples(code){const matches=patterns=>patterns.flatMap(pattern=>[...code.matchAll(pattern)]),modules=new Map,named=new Set;for(const{0:whole,groups:{module="",names:names22=""}={}}of matches(
IMPORTS)){for(const name of names22.match(/\w+/g)??[])modules.set(name,module);const listed=/['"]/.test(whole)?/\{.*/s.exec(names22)?.[0]??"":names22;for(const[name]of listed.replace(/(#|\/\/).*|(\bas|:) \w+/g,
"").matchAll(/\w+/g))named.add(name)}const wholes=new Set;for(const{groups:{module="",alias}={}}of matches(WHOLE_IMPORTS)){const name=alias??fileNameOf(module.replace(/\/v\d+$/,""));modules.set(name,module),
wholes.add(name)}const types=new Map,ambiguous=new Set;for(const{groups:{variable="",type=""}={}}of matches(TYPED_VARIABLES))(types.get(variable)??type)!==type&&ambiguous.add(variable),types.set(variable,
type);for(const variable of ambiguous)types.delete(variable);const names2=matches(DECLARATIONS).map(([,name=""])=>name);return{declared:new Set(names2.filter(name=>!modules.has(name))),modules,named,wholes,
types}}function writtenName(name,form,details={}){return{name,form,qualifier:null,root:name,isCall:!1,opensSpan:!1,...details}}const MAX_LINE_LENGTH=2e3,URL=/\b[a-z]{2,10}:\/\/[^\s<>"'`)\]]+/g,FLAG=/(?<![\w-])--[a-zA-Z][\w-]*\w/g,
PATH=/(?<![\w/.@$~:{}<>*\\-])(?:\.{1,2}\/)*(?:[\w.-]+\/)+[\w.-]*(?![\w./*{<$-])/g,FILE_NAME=/^[\w.-]*\w\.[a-z]{1,5}$/,TOKEN=/(?<joint>\??\.|::|->|(?<=\w)[#\\])?(?<![\w$])\$?(?<word>[A-Za-z_]\w*)(?<suffix>-\w[\w-]*)?|[()]/g,
SHAPED_LIKE_CODE=/[a-z\d][A-Z]|[A-Z]{2}([a-z]{2}|\d{3})|[A-Za-z\d]_[A-Za-z\d]/,BRANCH_URL=/^https?:\/\/(?:(?:github|gitlab)\.com\/[^/]+\/([^/]+)\/(?:-\/)?(?:blob|tree|raw|edit)|raw\.githubusercontent\.com\/[^/]+\/([^/]+))\/(?:refs\/heads\/)?(?:main|master|trunk|develop|dev|HEAD)\/(.+)/,
LAUNCHER=/^(sudo|time|env|npx|bunx|uvx|exec|run|bundle|poetry|uv|pipx|python3?|node|php|ruby|bash|sh|-m)$/;class CodeScanner{constructor(isListing=!1){this.isListing=isListing}isListing;callees=[];continuedCommand=null;scan(line2){
if(line2.length>MAX_LINE_LENGTH)return[];const code=line2.replace(URL," ");return[...urlsIn(line2),...pathsIn(code),...this.flagsIn(code),...this.namesIn(code.replace(PATH," ").replace(FLAG," "))]}flagsIn(line2){
const commands=line2.split(/ \| |&&|; |\$\(/);return commands.flatMap((text2,index)=>{const command=(index===0?this.continuedCommand:null)??commandOf(text2);return index===commands.length-1&&(this.continuedCommand=
line2.endsWith("\\")?command:null),[...text2.matchAll(FLAG)].map(([flag2])=>writtenName(flag2,"flag",{qualifier:command}))})}namesIn(code){const names2=[];let endOfLastName=-1;for(const match of code.
matchAll(TOKEN)){const{joint,word,suffix}=match.groups??{},adjacent=match.index===endOfLastName?names2.at(-1):void 0;if(match[0]==="(")this.callees.push(adjacent);else if(match[0]===")")this.callees.pop();else if(word&&
!suffix){endOfLastName=match.index+match[0].length;const rest=code.slice(endOfLastName,endOfLastName+3),found=joint?writtenName(word,"member",{qualifier:adjacent?.name??(this.isListing||/[)\]]/.test(code.
charAt(match.index-1))?"":null),root:adjacent?.root??word}):this.bareName(word,code.slice(0,match.index),rest);found.isCall=rest.startsWith("("),names2.push(found)}}return names2}bareName(word,before,rest){
const callee=this.callees.at(-1),opensArgument=/^$|[(,{]$/.test(before.trimEnd().slice(-1));return callee&&opensArgument&&/^( ?=[^=>]|:[^:])/.test(rest)?writtenName(word,"argument",{qualifier:callee.name,
root:callee.root}):writtenName(word,"name")}}function namesInSpan(text2){const opening2=/^(?:class |def |function |func |fn )?\W*(\w*)/.exec(text2)?.[1],names2=new CodeScanner().scan(text2).map(found=>({
...found,opensSpan:found.root===opening2}));return FILE_NAME.test(text2)?[writtenName(text2,"path"),...names2]:names2}function namesInProse(text2){return!SHAPED_LIKE_CODE.test(text2)&&!/--|\/|\w\(/.test(
text2)?[]:new CodeScanner().scan(text2).filter(({name,form,isCall})=>form==="flag"?!0:form==="path"?/\.\w+$/.test(name):SHAPED_LIKE_CODE.test(name)||isCall&&form==="member").map(found=>found.form==="f\
lag"?{...found,qualifier:null}:found)}function namesInLink(target){const address=decoded(target.replace(/[#?].*/,""));if(!/^([a-z][\w+.-]*:|\/\/)/i.test(address))return/^[^{}<>$*\n]*\w/.test(address)?
[writtenName(address,"path")]:[];const[,repository,rawRepository,path2]=BRANCH_URL.exec(address)??[];return path2?[writtenName(path2,"path",{qualifier:repository??rawRepository??null})]:[]}function urlsIn(line2){
return[...line2.matchAll(URL)].flatMap(([url])=>namesInLink(url.replace(/[.,;:]+$/,"")))}function pathsIn(code){return[...code.matchAll(PATH)].map(([path2])=>writtenName(path2.replace(/(?<=\w)\.+$/,""),
"path"))}function commandOf(text2){const program=text2.replace(/^\s*(\S*[$>%] )?/,"").split(/\s+/).find(word=>!LAUNCHER.test(word)&&!/^\w+=/.test(word));return/^[\w./@-]*?([a-zA-Z][\w-]*)(?:\.\w+)?$/.
exec(program?.startsWith("-")?"":(program??"").slice(0,100))?.[1]??null}function decoded(address){try{return decodeURIComponent(address)}catch{return address}}const MAX_LINE_SLIP=20,COMMENT_START=/(?:^|\s)(?:\/\/|#|\/?\*+)\s/,
PROMPT=/^\s*(?:\S*\$|>>>|%) /,INPUT=/^\s*(?:\S*\$|>>>|%|\.\.\.|>) /,LOG_LINE=/^\W{0,3}(?:TRACE|DEBUG|INFO|WARN|ERROR|(?:trce|dbug|info|warn|fail): \S+\[|\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|at \S+ \(|File "|\S+\.\w+:\d+[: ])/,
FREE_TEXT=/(['"])(?!\w+(?:\.\w+){2,}\1|\w+\1:)(?<!\w.)[^'"]*\1(?![\w])/g,LABEL$1=/^[\w.#:]+(\(.*\))?$/;function occurrencesIn(block,lines){if(block.kind==="listing")return occurrencesInListing(block);
const isLabel=!(block.kind==="heading"&&block.level===1)&&LABEL$1.test(textOf(block).trim());return block.pieces().flatMap(piece=>{const lastLine=Math.min(block.endLine,piece.line+countNewlines(piece.
text)+MAX_LINE_SLIP),candidates=lines.slice(piece.line-1,lastLine),setting=piece.kind==="text"?isLabel?"span":"prose":piece.kind==="code"?"span":"reference",isForeign=piece.isLinkLabel===!0&&piece.kind!==
"link";return namesIn(piece).filter(({form})=>!isForeign||form!=="path").map(found=>({written:isLabel?{...found,opensSpan:!0}:found,setting,isHedged:isForeign,line:piece.line+Math.max(0,candidates.findIndex(
line2=>line2.includes(found.name)))}))})}function namesIn({kind,text:text2}){return kind==="link"?namesInLink(text2):kind==="text"?text2.split(`
`).flatMap(namesInProse):namesInSpan(text2.replaceAll(`
`," "))}function occurrencesInListing({lines,language,firstLine}){const scanner=new CodeScanner(!0),isDiagram=/^(mermaid|plantuml|puml|dot|graphviz|d2)$/.test(language),isSession=LOG_LINE.test(lines[0]??
"")||lines.some(text2=>PROMPT.test(text2));return lines.flatMap((text2,index)=>{if(language.startsWith("diff")&&text2.startsWith("-"))return[];const isInput=INPUT.test(text2)||lines[index-1]?.endsWith(
"\\"),isOutput=isSession&&!isInput||LOG_LINE.test(text2),line2=firstLine+index,commentStart=text2.search(COMMENT_START),code=commentStart<0?text2:text2.slice(0,commentStart),comment=text2.slice(code.length),
remarks=comment&&!tellsOfThePast(comment)?namesInProse(comment):[];return[...scanner.scan(code).map(found=>({written:found,line:line2,setting:"listing",isHedged:isOutput||isDiagram||isData(found,code)})),
...remarks.filter(({form,qualifier})=>form!=="path"||qualifier!==null).map(found=>({written:found,line:line2,setting:"prose",isHedged:isOutput}))]})}function isData({name,form},code){return form==="fl\
ag"||form==="path"?!1:/^[A-Z\d_]+$/.test(name)&&code.includes(`${name}=`)?!0:!code.replace(FREE_TEXT,"").includes(name)}const ANNOUNCES_OUTPUT=/\b(outputs?|prints?|produces?|returns?|results?|(will|should) see)\b[^.]{0,60}$/i;
function mentionsIn(page2,isWanted=()=>!0){return[...groupBy(page2.pageBlocks,({titles})=>titles)].filter(([,pageBlocks])=>isWanted({startLine:pageBlocks[0]?.block.startLine??0,endLine:pageBlocks.at(-1)?.
block.endLine??0})).flatMap(([titles,pageBlocks])=>mentionsUnder(titles,pageBlocks,page2))}const examplesIn=oncePer(({pageBlocks})=>readExamples(pageBlocks.flatMap(({block,text:text2})=>block.kind==="\
listing"?text2:[]).join(`
`)));function mentionsUnder(titles,pageBlocks,page2){const{declared,modules,types}=examplesIn(page2),topics=[...titles,posix.parse(page2.path).name].map(title=>title.match(/\w+/g)??[]),isHedgedSection=page2.
isRecord||titles.some(isHedged),occurrences=currentOccurrences(pageBlocks,page2);return pageBlocks.flatMap(({block,before,text:text2},at)=>{const language=block.kind==="listing"?block.language:"",next=block.
kind==="heading"?pageBlocks[at+1]:void 0,sequel=next?.block.kind==="prose"?next.text:"",surroundings=[before,text2,sequel].join(`
`),isOutput=block.kind==="listing"&&/^(text|txt|json|)$/.test(language)&&ANNOUNCES_OUTPUT.test(before),hedged=isHedgedSection||isOutput||isHedged(surroundings);return(occurrences[at]??[]).map(({written,
line:line2,setting,isHedged:isHedged2})=>{const{name,form,qualifier,root,isCall,opensSpan}=written,type=form==="member"?types.get(qualifier??""):null,rootType=types.get(root);return{name,form,isCall,opensSpan,
line:line2,setting,language,topics,surroundings,doc:page2.path,qualifier:type??qualifier,root:rootType??root,importedFrom:modules.get(root)??modules.get(rootType??"")??null,isLocal:declared.has(form===
"argument"?qualifier??"":name),isHedged:hedged||isHedged2}})})}function currentOccurrences(pageBlocks,page2){const bygone=new Set;return pageBlocks.map(({block,text:text2,before})=>{const isListing=block.
kind==="listing";if(isListing&&(showsThePast(text2)||tellsOfThePast(before)))return[];const found=occurrencesIn(block,page2.lines);if(!isListing&&found.length>0&&tellsOfThePast(text2))for(const{written}of found)
bygone.add(written.name);return found}).map(found=>found.filter(({written:{name},line:line2})=>!bygone.has(name)&&!page2.isIgnored(line2,name)))}const EMPTY_BASE=/^(Generic|Protocol|ABC|ABCMeta|Object|Serializable|Cloneable|[A-Z]\d?)$/,
DYNAMIC_MEMBERS=/__getattr__|\bsetattr\(|method_missing|\b__(get|call)\b|new Proxy\b|^[ \t]{1,4}\[\w+: string\]|^[ \t]*@(Data|Getter|Setter|Value|Builder)\b/m,MIXIN=/^[ \t]*(?:include|extend|use) ([A-Z][\w:\\]*)|^\t\*?(?:\w+\.)?([A-Z]\w*)$/gm,
CONSTRUCTORS=/\b(__init__|initialize|__construct)\([^]*?\)(?= *(->|[:{]|$))/gm,TAKES_ANYTHING=/\*\*|\.\.\.[$)]|\w ?= ?\{\}|\*args|^[ \t]*@(?![\w.]*(method|property|overload|override|contextmanager|final)\b)\w/m,
MAX_TYPES=12;function typesNamed(current,name){return current.definitionsOf(name).filter(({kind})=>kind==="class"||kind==="type")}function lineageOf(current,type){return lineagesIn(current)(type)}const lineagesIn=oncePer(
current=>memoized(type=>traceLineage(current,type)));async function traceLineage(current,type){const lineage={types:new Map,isOpen:!1,isExtensible:!1},pending=new Set([type]);for(const name of pending){
const definitions=typesNamed(current,name);if(definitions.length===0||pending.size>MAX_TYPES){lineage.isOpen||=name!==type;continue}for(const definition of definitions){const file=await current.read(definition.
path),body=linesIn(file?.code.split(`
`)??[],definition).join(`
`);lineage.types.set(name,`${lineage.types.get(name)??""}
${file?.language?.traits.includes("textual-macros")?file.code:body}`),lineage.isOpen||=DYNAMIC_MEMBERS.test(body),lineage.isExtensible||=definition.kind==="type"||file?.language?.traits.includes("open\
-types")===!0,lineage.isOpen||=definition.kind==="class"&&extendsNamesake(body,name);for(const base of basesIn(body,name))pending.add(base)}}return lineage}function extendsNamesake(body,name){return new RegExp(
`\\b${name}\\b[^\\n{]*\\w(\\.|::|\\\\)${name}\\b`).test(body.slice(0,body.indexOf(`
`,body.indexOf(name))))}function basesIn(body,name){const declaration=body.slice(Math.max(0,body.search(wordPattern(name)))+name.length);let header=/^[^]{0,1000}?(?=\{|:$|;|\n\s*(def|end)\b)/m.exec(declaration)?.[0]??
declaration.slice(0,200);for(let depth=0;depth<3;depth++)header=header.replace(/<[^<>]*>|\[[^[\]]*\]/g,"");const mixins=[...body.matchAll(MIXIN)].map(([,module,embedded])=>module??embedded??"");return([
header,...mixins].join(" ").match(/\b(_?[A-Z]\w*|dict|list|str)\b(?![.:\\]{1,2}\w)/g)??[]).filter(base=>!EMPTY_BASE.test(base))}async function lacksMember(current,type,name){const definitions=current.
definitionsOf(name);if(definitions.some(({owner})=>owner===type))return!1;const{types,isOpen:isOpen2,isExtensible}=await lineageOf(current,type);if(types.size===0||isOpen2||isExtensible&&await isMemberAnywhere(
current,name)||definitions.some(({owner})=>types.has(owner??"")))return!1;const declared=new RegExp(`\\b(self|this|cls)(\\.|->)${name}\\b|(?<![.>\\w])${name} ?[(<]|['"]${name}['"]|\\b(public|protected|\
readonly) [^\\n(=]*\\b${name}\\b|^[ \\t]*${name}\\b[,?]?$`,"m");if([...types.values()].some(body=>declared.test(body)))return!1;const probed=new RegExp(`\\b(?:(?:get|has)attr\\(\\S+, |respond_to\\?[( ]|_e\
xists\\(\\S+, )['":]${name}\\b`);return!(await current.filesWith(name))?.some(({code})=>probed.test(code))}async function isMemberAnywhere(current,name){if(current.definitionsOf(name).length>0)return!0;
const used=new RegExp(`(\\.|->|:|['"@])${name}\\b|\\b${name}(\\??:|\\()|[{,]\\s*${name}\\s*[,}]|\\b(import|as) .*\\b${name}\\b`);return(await current.filesWith(name))?.some(({code,language})=>!language||
used.test(code))??!0}async function lacksParameter(current,callee,name){const definitions=current.definitionsOf(callee);return definitions.length===0||definitions.length>MAX_TYPES?!1:(await Promise.all(
definitions.map(async definition=>{if(definition.kind==="variable"||definition.kind==="member")return!1;const file=await current.read(definition.path);if(!file?.language?.traits.includes("named-argume\
nts"))return!1;const body=linesIn(file.code.split(`
`),definition).join(`
`),signature=definition.kind==="class"?body.match(CONSTRUCTORS)?.join(`
`):body;return signature!==void 0&&!TAKES_ANYTHING.test(signature)&&!wordPattern(name).test(signature)&&!new RegExp(`['"]${name}['"]|^[ \\t]*${name}: `,"m").test(body)}))).every(Boolean)}const BRANCH=/^(?<indent>[│|\s]*)[├└+`|\\][─-]+\s*(?<name>[^\s#]+)(?<words> [a-z])?/,
SCRIPT_RUN=/^(?:(?:ba|z)?sh |python3? |node |source )?((?:\.\/|scripts\/|hack\/)[\w./-]+\.(?:sh|py|[cm]?[jt]s|rb|ps1))(?:\s|$)/,USES_PATH=/^(?:cd|rm|cat|cp|ls|less|vim?|source|kubectl apply)(?: -\w+)* (\w[\w.-]*\/\w[\w./-]*)(?:\s|$)/,
LINES_AFTER_CD=4;function isThere({tree},path2){return path2===""||tree.isFile(path2)||tree.filesUnder(path2).length>0||tree.isOpaque(path2)}function isSomewhere({tree},path2){return tree.filesUnder("").
some(other=>`/${other}/`.includes(`/${path2}/`))}async function isAbsent(facts,path2){return path2.startsWith("..")||isThere(facts,path2)?!1:!(await facts.current.readAll(foldersAbove(path2).map(folder=>posix.
join(folder,".gitignore")))).some(file=>{const rules=ignore({allowRelativePaths:!0}).add(file.text),relative=posix.relative(folderOf(file.path),path2);return rules.ignores(relative)||rules.ignores(`${relative}\
/`)})}const checkTrees=async(page2,facts)=>{const misses=page2.pageBlocks.flatMap(({block,isMadeUp})=>{const entries=block.kind==="listing"?entriesOf(block):[];if(entries.length===0||isMadeUp())return[];
const title=/^\s*([\w./@-]+)\s*(#.*)?$/.exec(page2.lines[(entries[0]?.line??0)-2]??"")?.[1]??"",readings=unique([joinPath(title),joinPath(folderOf(page2.path),title),folderOf(page2.path),""]).map(root=>entries.
map(({line:line2,path:path2})=>({line:line2,path:joinPath(root,path2)}))),hits=reading=>reading.filter(({path:path2})=>isThere(facts,path2)).length,[best=[]]=readings.sort((a,b)=>hits(b)-hits(a));return amongTrue(
best,({path:path2})=>isThere(facts,path2),4,.7).filter(({path:path2})=>isThere(facts,folderOf(path2)))});return missing(facts,misses)};function entriesOf({lines,firstLine}){const open=[];return lines.
flatMap((text2,at)=>{const{indent,name,words}=BRANCH.exec(text2)?.groups??{};if(indent===void 0||name===void 0)return[];for(;(open.at(-1)?.depth??-1)>=indent.length;)open.pop();open.push({depth:indent.
length,name});const path2=open.map(one=>one.name).join("/");return words!==void 0&&!/[./]/.test(name)||PLACEHOLDER.test(path2)||/[^\w./@-]/.test(path2)?[]:{line:firstLine+at,path:path2}})}const checkCommandPaths=(page2,facts)=>{
const places=commandsOf(page2).flatMap(({text:text2,line:line2,isMadeUp})=>{const used=USES_PATH.exec(text2)?.[1];if(used&&isThere(facts,folderOf(joinPath(used)))&&!isMadeUp())return[{line:line2,path:joinPath(
used),ifNeverHere:"nothing"}];const script=SCRIPT_RUN.exec(text2)?.[1];if(!script||isMadeUp()||PLACEHOLDER.test(script))return[];const folder=folderOf(joinPath(script));if(!(CONTRIBUTOR_DOC.test(page2.
path)||README.test(page2.path)&&folder!==""&&isThere(facts,folder)))return[];const name=fileNameOf(script),isWritten=page2.lines.some(one=>one.includes(name)&&/creat|save|curl|wget|>|^#/i.test(one)),hasMoved=page2.
lines.slice(Math.max(0,line2-LINES_AFTER_CD),line2).some(one=>/\bcd \S/.test(one));return isWritten||hasMoved||isSomewhere(facts,name)?[]:[{line:line2,path:joinPath(script)}]});return missing(facts,places)};
async function missing(facts,places){const absent=await Promise.all(places.map(({path:path2})=>isAbsent(facts,path2)));return places.filter((_,at)=>absent[at]).map(({path:path2,...place})=>({...place,
name:path2,kind:"path",problem:"is not in the repository",missingPath:path2}))}const checkExamples=async(page2,facts)=>{const project=await facts.project(),isOwn=module=>project.isCalled(module.replace(
/(?<=^[\w-]+)(\.(?!\w+\/)|\/|::).*/,""))||/^\w+(\.\w+)+$/.test(module)&&isSomewhere(facts,`java/${module.replaceAll(".","/")}`),{modules,named}=examplesIn(page2);if(![...modules.values()].some(isOwn))
return[];const flaws=mentionsIn(page2).map(one=>named.has(one.name)?{...one,importedFrom:modules.get(one.name)??null}:one).filter(({setting,importedFrom,isHedged:isHedged2,isLocal,name})=>setting==="l\
isting"&&importedFrom!==null&&!isHedged2&&!isLocal&&!PLACEHOLDER.test(name)&&isOwn(importedFrom)).map(async mention=>{const flaw=await flawOf(mention,page2,facts);return flaw&&!await facts.current.holdsUnindexed(
flaw.name)?flaw:[]});return uniqueBy((await Promise.all(flaws)).flat(),({name,problem})=>name+problem)};async function flawOf({line:line2,name,form,qualifier,importedFrom,language,isCall},page2,facts){
const{current}=facts,{named,wholes}=examplesIn(page2),flaw={line:line2,name,kind:"symbol"},isNowhere=current.pathsWith(name).length===0;if(form==="argument")return qualifier!==null&&await lacksParameter(
current,qualifier,name)&&{...flaw,kind:"option",problem:`is no parameter of ${qualifier}`,ifNeverHere:certaintyIf(isNowhere)};if(named.has(name)||wholes.has(qualifier??""))return isNowhere&&!isFileOrFolder(
facts)(name)&&{...flaw,problem:`is not in ${importedFrom??""}`,ifNeverHere:certaintyIf(!passingOnForeignNames(facts).some(path2=>mayBeIn(language,path2)))};const quoted2=new RegExp(`['"]${name}['"]`);
if(!qualifier||!/^[A-Z]/.test(qualifier)||page2.lines.some(text2=>quoted2.test(text2))||!isNowhere&&(!isCall||isFileOrFolder(facts)(qualifier)))return!1;const{isExtensible}=await lineageOf(current,qualifier);
return await lacksMember(current,qualifier,name)&&{...flaw,problem:`is not in ${qualifier}`,ifNeverHere:certaintyIf(isNowhere&&!isExtensible)}}const isFileOrFolder=oncePer(({tree})=>{const names2=new Set(
tree.filesUnder("").flatMap(path2=>path2.split(/[/.]/)));return name=>names2.has(name)});function mayBeIn(listing,path2){const family=languageOfListing(listing)?.family;return!family||family===programmingLanguageOf(
path2)?.family}const passingOnForeignNames=oncePer(({catalog:{files,structure}})=>[...files.values()].filter(({path:path2,imports})=>!isTestPath(path2)&&!isPeripheral(path2)&&imports.some(one=>one.names.
some(({local})=>local==="*")&&(one.reexport||path2.endsWith("__init__.py"))&&structure.resolve(path2,one).length===0)).map(({path:path2})=>path2)),MARKDOWN=/\.(md|markdown|mdx)$/i,ELSEWHERE=/^([a-z][\w+.-]*:|\/\/|[@~]|www\.)|@/i,
STAND_IN=/[<>{}$*%…]|\.\.\.|path.to|(^|\/)((foo|bar|xyz|xxx+|example|link|url)(\.\w+)?$|(my|your|some)[\W_])/i,ROUTE=/^(html?|com|org|io|dev|net|)$/,ON_THE_FORGE=/^(\.github\/)?[^/]+$|^(?!(.*\/)?(docs?|site|website|www|book)\/).*\/readme\.md$/i,
TOOL_NOTES=/^\.(?!github\/[^/]+$)/,COPIED=/(^|\/)_*(templates?|includes?|partials?|snippets|skeleton)\/|_template\.|(^|\/)_[^/]*$|\.tmpl\./i,INCLUDES=/^\s*(::: +(\w+[.-]|\w+\s*\n[ \t]+:?\w+:)|-+8<-+|\{%|\{\{[<%#]|\{!|import .* from .*\.mdx?|```\{|<include|@include)/m,
EXPLICIT_ID=/\b(?:id|name)=["']?([^"'\s>]+)|\{[^}\w\n]{0,4}#([^}\s]+)|^\(([\w-]+)\)=/gm,BUILT_IN$1=/^(top|readme|L\d+.*|_\d+|(user-content-)?fn.*|\/.*|!.*|:~:.*|)$/i;function lettersOf(text2){return text2.
normalize("NFD").toLowerCase().replace(/&#?\w+;|[^\p{L}\p{N}]/gu,"")}const anchorsIn=oncePer(({current})=>memoized(async path2=>{const text2=MARKDOWN.test(path2)?(await current.read(path2))?.text:void 0;
if(text2===void 0||INCLUDES.test(text2))return null;const{blocks}=await readMarkup(path2,splitLines(text2)),headings=blocks.flatMap(block=>block.kind==="heading"?[block.title,block.source,block.title.
replace(/<[^>]*>|\{.*\}|:\w+:/g,"")]:[]),inHtml=[...text2.matchAll(/<h\d[^>]*>([^]*?)<\/h\d>|^title: (.*)/gm)].map(match=>match.slice(1).join("").replace(/<[^>]*>/g,"")),ids=[...text2.matchAll(EXPLICIT_ID)].
map(match=>match.slice(1).join("")),anchors=[...headings,...inHtml,...ids];return anchors.length>0?new Set(anchors.map(lettersOf)):null})),checkAnchors=async(page2,facts)=>{const anchored=linksOf(page2).
filter(({anchor})=>!BUILT_IN$1.test(anchor)),flaws=[...groupBy(anchored,({target})=>target)].map(async([target,links])=>{const anchors=await anchorsIn(facts)(target);if(!anchors)return[];const dead=links.
filter(({anchor})=>[anchor,anchor.replace(/[-_]\d+$|^user-content-/,"")].every(one=>!anchors.has(lettersOf(one)))),isUnfinished=mostlyFail(dead.map(({anchor})=>anchor),links.map(({anchor})=>anchor));return dead.
map(({line:line2,anchor})=>({line:line2,name:`#${anchor}`,kind:"anchor",problem:`is no heading of ${target}`,ifNeverHere:certaintyIf(!isUnfinished)}))});return(await Promise.all(flaws)).flat()};function mostlyFail(failing,all){
return unique(failing).length>Math.max(2,unique(all).length/2)}const checkLinks=async(page2,facts)=>{const links=linksOf(page2).filter(({address})=>!ROUTE.test(extensionOf(address))||ON_THE_FORGE.test(
page2.path)&&address.startsWith(".")&&extensionOf(address)===""),isServed=({address})=>[...MARKDOWN.test(address)?[]:[page2.path.replace(MARKDOWN,"")],...address.startsWith(".")?[]:foldersAbove(page2.
path)].some(top=>top!==""&&facts.tree.isFile(joinPath(top,address))),mayResolve=({address,line:line2})=>TOOL_NOTES.test(page2.path)||/\bcreat(e|ing)\b[^.[]*$/i.test(page2.lines[line2-1]?.split("[")[0]??
"")||(!MARKDOWN.test(address)||address.startsWith("/"))&&isSomewhere(facts,address.replace(/^(\.{0,2}\/)+|\/$/g,"")),flaws=await missing(facts,links.filter(link=>!isThere(facts,link.target)&&!isServed(
link)).map(link=>({line:link.line,path:link.target,ifNeverHere:certaintyIf(!mayResolve(link))})));return mostlyFail(flaws.map(({name})=>name),links.map(({target})=>target))?flaws.map(flaw=>({...flaw,ifNeverHere:"\
possible"})):flaws},linksOf=oncePer(page2=>COPIED.test(page2.path)?[]:piecesOf(page2,"link").flatMap(({text:text2,line:line2})=>{const[address="",anchor=""]=text2.replace(/\?[^#]*|:\d+(-\d+)?$/,"").split(
"#").map(decoded);if(address.startsWith("/")&&!MARKDOWN.test(address)||ELSEWHERE.test(address)||STAND_IN.test(address))return[];const start=address.startsWith("/")?"":folderOf(page2.path),target=address?
joinPath(start,address.replace(/^\//,"")):page2.path;return{line:line2,address,target,anchor}})),LABEL=/^[\s|#*`+-]*(?:\.\. [\w:]+:: )?\$?(_*[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|_*[a-z][a-z\d]*(?:_[a-z\d]+)+|(?<=`)[a-z][a-z\d]*(?:[A-Z][a-z\d]+)+)[*`]*\s*(?:$|[|:(–—]|- |<)/,
DATA=/^\s+\w+:/,FEWEST_FOR_PROOF=6,BYGONE=/\b(removed|renamed|deprecated|no longer|legacy)\b/i,checkSettings=async(page2,{current})=>{const prose=page2.pageBlocks.filter(({block,text:text2})=>block.kind!==
"listing"&&!BYGONE.test(text2)),labels=uniqueBy(prose.flatMap(pageBlock=>linesOf(page2,[pageBlock]).flatMap(({text:text2,line:line2})=>{const name=LABEL.exec(text2)?.[1];return name&&!PLACEHOLDER.test(
name)&&!DATA.test(text2)?{line:line2,name,section:pageBlock.titles}:[]})),({name})=>name),known=[];for(const{name}of labels)await isSpelled(current,name)&&known.push(name);const isKnown=({name})=>known.
includes(name),isStray=label=>{const prefix=/^_*[^_]+_?/.exec(label.name)?.[0]??"",others=labels.filter(other=>other!==label&&other.section===label.section);return known.length>=FEWEST_FOR_PROOF&&others.
every(isKnown)&&others.some(({name})=>name.startsWith(prefix))&&[prefix,`${prefix}$`].every(one=>current.pathsWith(one).length===0)};return amongTrue(labels,isKnown,3,.5).map(label=>({line:label.line,
name:label.name,kind:"option",problem:"occurs nowhere in the code",ifNeverHere:certaintyIf(isStray(label))}))};async function isSpelled(current,name){const words=splitIdentifier(name),spellings=[0,1,2].
filter(skipped=>words.length-skipped>1).map(skipped=>words.slice(skipped).join("_")).flatMap(tail=>[tail.toUpperCase(),...casingsOf(tail)]);return[name,...spellings].some(one=>current.pathsWith(one).length>
0)?!0:((await current.filesWith(words.join("-")))?.some(({text:text2})=>text2.includes(words.join("-")))??!1)||current.holdsUnindexed(name)}const ADDRESS=/(?<![\w./-])(?:(?:data\.)?[a-z]+(?:_[a-z\d]+)+|module)\.[a-z_][\w-]*/g,
SOURCE=/^(\s*source\s*=\s*")([^"]+)"/,ELISION$1=/^\s*(\.\.\.|…)\s*$/,ASSIGNMENT=/^([a-z][a-z\d]*(?:_[a-z\d]+)+) *= *\S/,MOVES_STATE=/\b(from|moved?|mv|rm|import|removed)\b/,SOURCES=["*.tf","*.tofu"],
modulesOf=oncePer(({catalog})=>groupBy(catalog.structure.links().declarations.filter(({scope})=>scope.startsWith("terraform:")),({scope})=>placeOf(scope))),checkTerraform=async(page2,facts)=>{if(modulesOf(
facts).size===0)return[];const declared=new Set([...modulesOf(facts).values()].flat().flatMap(({address})=>[address,address.replace(/^data\./,"")])),whole=page2.lines.join(`
`),project=await facts.project(),gone=linesOf(page2,page2.pageBlocks).flatMap(({text:text2,line:line2,isMadeUp})=>(text2.match(ADDRESS)??[]).flatMap(name=>{const header=`"${name.replace(/^(data|module)\./,
"").replace(".",'" "')}" {`;return declared.has(name)||whole.includes(header)?[]:project.isCalled(name.replace(/^module\./,""))?[]:MOVES_STATE.test(text2)||isMadeUp()?[]:[{line:line2,name,kind:"symbol",
problem:"is declared nowhere",trace:{text:header,paths:SOURCES},ifNeverHere:"nothing"}]})),inputs=page2.pageBlocks.map(async({block})=>block.kind==="listing"&&block.lines.some(line2=>SOURCE.test(line2))?
unknownInputs(block,page2,facts):[]);return[...gone,...unknownKeys(page2,facts),...uniqueBy((await Promise.all(inputs)).flat(),({line:line2})=>line2)]};function unknownKeys(page2,{current}){return piecesOf(
page2,"code").flatMap(({text:text2,line:line2})=>{const name=ASSIGNMENT.exec(text2)?.[1];if(!name||current.pathsWith(name).length>0)return[];if(tellsOfThePast(page2.lines[line2-1]??""))return[];const trace={
text:`"${name}"`,paths:SOURCES};return[{line:line2,name,kind:"option",problem:"is read by no module",trace,ifNeverHere:"nothing"}]})}async function unknownInputs({lines,firstLine,language},page2,facts){
if(language==="diff")return[];const project=await facts.project(),local=lines.map(line2=>line2.replace(ELISION$1,"").replace(SOURCE,(_,start,source)=>{const folder=folderMeant(source,page2,project,facts);
return`${start}${folder===null?"elsewhere":`./${folder}`}"`})),{wiring}=await outline("listing.tf",local.join(`
`));return(wiring?.declarations.filter(({opens})=>opens!==void 0)??[]).flatMap(({opens="",given=[],startLine,endLine})=>{const folder=placeOf(opens);if(facts.tree.filesIn(folder).some(path2=>/\.(tf|tofu)\.json$/.
test(path2)))return[];const source=lines.slice(startLine-1).find(line2=>SOURCE.test(line2)),indent=/^\s*/.exec(source??"")?.[0]??"",takes=new Set(modulesOf(facts).get(folder)?.map(({address})=>address));
return(wiring?.references??[]).filter(({address,line:line2,scope})=>scope===opens&&given.includes(address)&&startLine<=line2&&line2<=endLine).filter(({address,line:line2})=>takes.size>0&&!takes.has(address)&&
lines[line2-1]?.startsWith(indent+address.slice(4))).map(({address,line:line2})=>{const name=address.slice(4),trace={text:`variable "${name}"`,paths:[joinPath(folder,"*.tf")]};return{line:firstLine+line2-
1,name,kind:"option",problem:`is no input of the module in ${folder||"the top folder"}`,trace}})})}function folderMeant(source,page2,project,facts){if(source.startsWith("."))return[joinPath(folderOf(page2.
path),source),joinPath(source)].find(folder2=>modulesOf(facts).has(folder2))??null;const[,name="",provider="",folder=""]=/^[\w-]+\/([\w-]+)\/(\w+)(?:\/\/(.*))?$/.exec(source)??[];return project.isCalled(
`terraform-${provider}-${name}`)?folder:null}const CHECKS=[checkLinks,checkAnchors,checkTrees,checkCommandPaths,checkTargets,checkSubcommands,checkExamples,checkSettings,checkTerraform],CONCURRENT_SEARCHES=4;
async function checkDocs(catalog,pages,isWanted=()=>!0){const facts=factsOf(catalog),inTurn=pLimit(CONCURRENT_SEARCHES),lastChangeOf=memoized(key=>{const args=["log","-1","--format=%H",...key.split("\0")];
return inTurn(()=>catalog.snapshot.git.attempt(args,{env:{GIT_LITERAL_PATHSPECS:"0"}}))}),removalOf=async({text:text2,pattern,paths})=>{const args=[...pattern?["--pickaxe-regex",`-S${pattern}`]:[`-S${text2}`],
catalog.snapshot.commit,"--",...paths];return await lastChangeOf(args.join("\0"))||null},dated2=async(path2,flaw)=>{const{missingPath,trace,ifNeverHere="proven",name}=flaw,fate=missingPath===void 0?null:
catalog.timeline.pathFate(missingPath),removedIn=fate?.commit.hash??(trace?await removalOf(trace):null),replacement=fate?.renamedTo&&facts.tree.isFile(fate.renamedTo)?fate.renamedTo:null,certainty=removedIn?
"proven":ifNeverHere;return certainty==="nothing"||await redact(name)!==name?[]:[{...flaw,path:path2,certainty,removedIn,replacement}]},all=pages.filter(({isRecord:isRecord2})=>!isRecord2).flatMap(page2=>CHECKS.
map(async check=>{const flaws=(await check(page2,facts)).filter(({line:line2})=>isWanted(page2.path,line2)).filter(({line:line2,name})=>!page2.isIgnored(line2,name)).map(flaw=>dated2(page2.path,flaw));
return(await Promise.all(flaws)).flat()}));return(await Promise.all(all)).flat()}const VENDORED=/(^|\/)(_?vendor|third[-_]?party|node_modules|Godeps)\//i,VERSIONS_KEPT=150;function oldCodeInHistory({timeline,
snapshot}){const versions=recentlyRead(VERSIONS_KEPT,async keys=>{const wanted=keys.map(key=>key.split("\0")),objects=await readObjects(snapshot.git,wanted.map(([,id])=>id));return new Map(wanted.flatMap(
([path2,id])=>{const bytes=objects.get(id),text2=bytes&&decodeText(bytes);return text2?[[`${path2}\0${id}`,new SourceFile(path2,text2)]]:[]}))}),read=(path2,id)=>versions(`${path2}\0${id}`);return{removalsOf:memoized(
name=>timeline.removalsOf(name).filter(({path:path2})=>!VENDORED.test(path2)).map(({commit,path:path2,oldBlob})=>new PastRemoval(commit,path2,oldBlob,read))),fateOf:path2=>timeline.pathFate(path2)}}class PastRemoval{constructor(commit,path2,oldBlob,read){
this.commit=commit,this.path=path2,this.oldBlob=oldBlob,this.read=read}commit;path;oldBlob;read;before(){return this.read(this.path,this.oldBlob)}after(){const path2=this.path.replaceAll(`
`," ");return this.read(this.path,`${this.commit.hash}:${path2}`)}}function oldCodeInChange(changes,head){const commit={hash:head,time:1/0},removals=new Map;for(const{path:path2,oldPath,oldLines,newLines,
hunks}of changes){if(isTestPath(oldPath)||isDocPath(oldPath)||VENDORED.test(oldPath))continue;const before=new SourceFile(oldPath,oldLines.join(`
`));if(!before.language)continue;const after=new SourceFile(path2,newLines.join(`
`)),removal={commit,path:oldPath,before:()=>Promise.resolve(before),after:()=>Promise.resolve(after)},removed=hunks.flat().flatMap(({kind,text:text2})=>kind==="removed"?text2:[]);for(const name of wordsIn(
removed.join(`
`)))append(removals,name,removal)}return{removals,removalsOf(name){const[first=[],...others]=identifiersIn(name).map(word=>removals.get(word)??[]);return first.filter(removal=>others.every(list=>list.
includes(removal)))},fateOf(path2){const change=changeThatTook(path2,changes);if(!change)return null;const tail=change.oldPath.slice(path2.length),keepsTail=change.status==="renamed"&&change.path.endsWith(
tail);return{commit,renamedTo:keepsTail?change.path.slice(0,change.path.length-tail.length):null}}}}function changeThatTook(path2,changes){const taken=changes.filter(({status,oldPath})=>(status==="del\
eted"||status==="renamed")&&(oldPath===path2||foldersAbove(oldPath).includes(path2)));return taken.find(({hunks})=>hunks.length>0)??taken[0]}const MAX_BLOBS_READ=40,BLOBS_AT_ONCE=8,MAX_BLOBS_PARSED=4,
SENTENCE=/"[^"]* [^"]*"/g,KIND_ORDER=["symbol","member","parameter","literal"];async function formerDeclarationsOf(name,removals){const declares=declarationPattern(name),formerDeclarations=[];let parsed=0,
hasLiteral=!1;for await(const{removal,file}of versionsBefore(removals)){const found=formerDeclarations.find(isOffered);if(found&&found.removal.commit.hash!==removal.commit.hash)break;const lines=file.
linesWith(name);if(lines.length===0)continue;const literal=hasLiteral?null:file.literal(name);literal&&formerDeclarations.push({removal,declaration:literal}),hasLiteral||=literal!==null&&!isPeripheral(
removal.path);const declaring=lines.filter(line2=>declares.test(line2));if(declaring.length===0)continue;const inCode=declaring.filter(line2=>declares.test(line2.replace(SENTENCE,"''"))),lost=await declarationsLost(
name,inCode,file,removal);for(const declaration of lost)formerDeclarations.push({removal,declaration});if(parsed+=formerDeclarations.at(-1)?.removal===removal?1:.5,parsed>=MAX_BLOBS_PARSED)break}return formerDeclarations.
sort((a,b)=>Number(isOffered(b))-Number(isOffered(a))||Number(isPeripheral(a.removal.path))-Number(isPeripheral(b.removal.path))||b.removal.commit.time-a.removal.commit.time||KIND_ORDER.indexOf(a.declaration.
kind)-KIND_ORDER.indexOf(b.declaration.kind))}async function declarationsLost(name,declaring,before,removal){const after=await removal.after(),kept=after?placesOf$1(declaring,after):[];if(!placesOf$1(
declaring,before).some(({line:line2,holder})=>!kept.some(one=>one.line===line2&&one.holder===holder)))return[];const had=await before.declarations(name);return had.length>0&&after?.holds(name)?dropped(
had,await after.declarations(name)):had}function placesOf$1(wanted,{code}){const lines=code.split(`
`);return lines.flatMap((line2,at)=>{if(!wanted.includes(line2))return[];const isShallower=other=>/\w/.test(other)&&other.search(/\S/)<line2.search(/\S/);return{line:line2,holder:lines.slice(0,at).findLast(
isShallower)}})}async function*versionsBefore(removals){const count=Math.min(removals.length,MAX_BLOBS_READ);for(let start=0;start<count;start+=BLOBS_AT_ONCE){const wave=removals.slice(start,start+BLOBS_AT_ONCE),
files=await Promise.all(wave.map(removal=>removal.before()));for(const[index,removal]of wave.entries()){const file=files[index];file&&(yield{removal,file})}}}function isOffered({removal,declaration}){
return declaration.isPublic&&!isPeripheral(removal.path)}function declarationPattern(name){const afterKeywordOrType=`(?<=[\\w>\\]*&,){] )(?<!\\b(?:new|return|import|await|raise|throw|extends|except|use|i\
n|if) )[*&$:]?${name}\\b(?![.=])`,opensLine=`^\\s*${name}\\b(?![.=]|\\(.*\\);?$)`,isGivenValue=`\\b${name}['"]?\\??(?: =[^=]|:[^:])`,isParameter=`[({]${name}[,)}].*(?:=>|\\{$)|\\b(?:def|function) .*\\b${name}\
\\b|^\\s*${name}=(?:None|True|False),`;return new RegExp([afterKeywordOrType,opensLine,isGivenValue,isParameter].join("|"))}const BUILT_IN=/^--(help|version)$/,PARSED_ARGUMENTS=String.raw`\b\w*(?:[aA]rg[sv]|[fF]lags)(?:\??\.|\[['"])`,
MAX_FILES_READ$1=150,LIKELY_FILES=8;function judgeFlag({name,qualifier},evidence){return lossesIn(evidence)(name)(qualifier)}const lossesIn=oncePer(evidence=>memoized(name=>memoized(command=>lossOf$1(
name,command,evidence))));async function lossOf$1(name,command,evidence){if(BUILT_IN.test(name))return null;const spellings=unique([name.slice(2),...casingsOf(name)]),removals=spellings.flatMap(spelling2=>evidence.
old.removalsOf(spelling2));if(removals.length===0)return null;const edited=unique(removals.map(({path:path22})=>path22)),project=command===null?null:await evidence.project(),isOwnCommand=path22=>command!==
null&&(project?.isCalled(command)===!0||namesPartOf(path22,command));if(command!==null&&!edited.some(isOwnCommand)||(await evidence.current.readAll(edited.slice(0,LIKELY_FILES))).some(file=>accepts(file,
name)))return null;const files=await filesWithAny(evidence.current,[...spellings,name.replace(/^--(no-)?/,"")]);if(!files||files.some(file=>accepts(file,name)))return null;const former=await formerDeclarationOf(
name,removals);if(!former||await evidence.current.holdsUnindexed(name))return null;const{path:path2}=former.removal;if(command!==null&&!isOwnCommand(path2))return null;const isCompound=splitIdentifier(
name).length>1,spelling=`(${spellings.join("|")})`,quoted2=new RegExp(`['"]${spelling}['"]`),read=new RegExp(`${PARSED_ARGUMENTS}${spelling}\\b`),isProven=!files.some(file=>file.language&&(read.test(file.
code)||(isCompound||file.path===path2)&&quoted2.test(file.code)))&&(command!==null||isCompound&&!isPeripheral(path2));return{name,kind:"flag",certainty:certaintyIf(isProven),commit:former.removal.commit,
replacement:null,former}}async function formerDeclarationOf(flag2,removals){const newestFirst=unique(removals).sort((a,b)=>b.commit.time-a.commit.time);for await(const{removal,file}of versionsBefore(newestFirst)){
const[declaration]=registrationsOf(file,flag2);if(declaration)return{removal,declaration}}return null}async function filesWithAny(current,spellings){const found=await Promise.all(spellings.map(spelling=>current.
filesWith(spelling,MAX_FILES_READ$1)));return found.every(files=>files!==null)?unique(found.flat()):null}function registrationsOf(file,flag2){const canonical=canonicalFlag(flag2);return file.flags().filter(
({name})=>name===flag2||name===canonical)}function accepts(file,flag2){return unique([flag2,flag2.replace(/^--no-/,"--")]).some(form=>registrationsOf(file,form).length>0)?!0:!file.language||file.language.
traits.includes("runs-commands")?!1:new RegExp(`${flag2}(?![\\w-])`).test(file.code)}const MOVES_CODE=/\b(mov|extract|split|migrat|externali[sz])\w* .*\b(to|into|out)\b|\b(use|using|switch\w* to) .*\b(library|package|gem|crate)\b/i,
NAMES_NEW_HOME=/\b(own|separate|stand[- ]?alone|external|dedicated|independent) (\S+ )?(repo|repository|package|gem|crate|library|project)\b/i,INSTALLS=/\b(?:Install-Package|dotnet add package|(?:npm|pnpm|yarn|pip3?|uv|poetry|cargo|gem|bundle) (?:i|install|add)|composer require|go get)(?: +-[\w-]+)* +['"]?([\w@][\w./-]*)/g,
PLAIN_WORDS=new Set("src lib main java index core common util api base pkg package internal js ts py go rs rb php net com github type".split(" "));async function wasHandedOver({doc},{removal,declaration},evidence){
const{subject="",body=""}=await evidence.messageOf(removal.commit.hash)??{},message=`${subject.replace(/^Merge .*/,"")}
${body}`;if(MOVES_CODE.test(subject)||NAMES_NEW_HOME.test(message))return!0;const text2=(await evidence.current.read(doc))?.text??"",project=await evidence.project(),installed=[...text2.matchAll(INSTALLS)].
map(([,name=""])=>name).filter(name=>!project.isCalled(name)).flatMap(splitIdentifier).filter(word=>!project.isCalled(word));return sharesTopic(declaration.name,installed)||sharesTopic(removal.path,project.
offshootTopics(message))?!0:!(await removal.after())?.text&&sharesTopic(removal.path,[...installed,...project.offshootTopics(`${project.frontPages}
${text2}`)])}function sharesTopic(name,topics){const known=new Set(topics.map(singular));return splitIdentifier(name).map(singular).some(word=>!PLAIN_WORDS.has(word)&&known.has(word))}function singular(word){
return word.replace(/(?<=\w{3})s$/,"")}const MAX_USERS_READ=4,WILDCARD_EXPORT=/^(?:export \* from ['"][^.]|from [^.]\S* import \*|pub use (?!crate|self|super)\S+::\*).*/gm,NAME_TEMPLATE=/['"`]([A-Za-z]\w{1,40})(?:[$#]?\{|%s|['"] ?[+.] )|(?:\}|%s|[+.] ['"])(\w{3,40})['"`]/g;
async function mayLiveOn(former,evidence){const{name,kind,owner}=former.declaration,{current}=evidence;if(await isSuppliedIndirectly(former)||await wrappedNamesake(former)||kind==="parameter"&&!await lacksParameter(
current,owner??"",name))return!0;if(kind==="member"&&owner!==null){const{types,isOpen:isOpen2,isExtensible}=await lineageOf(current,owner);if(isOpen2||isGeneratedAccessor(former,evidence))return!0;if(types.
size>0&&!isExtensible)return!1;if(current.definitionsOf(owner).length===0&&splitIdentifier(name).length<2||current.definitionsOf(owner).length===0&&await current.holds(owner))return!0}return outlivedItsDeclaration(
former,evidence)}function isGeneratedAccessor({declaration,removal},{current}){const[,initial,rest=""]=/^(?:get|set|is|with)([A-Z])(\w+)/.exec(declaration.name)??[];return!initial||!programmingLanguageOf(
removal.path)?.traits.includes("generated-accessors")?!1:current.definitionsOf(initial.toLowerCase()+rest).some(({owner,kind})=>owner===declaration.owner&&kind==="member")}async function isSuppliedIndirectly({
declaration,removal}){const[before,after]=await Promise.all([removal.before(),removal.after()]);if(!before||!after)return!1;if((after.code.match(WILDCARD_EXPORT)??[]).some(line22=>!before.code.includes(
line22)))return!0;const{name,line:line2}=declaration,module=`${posix.parse(removal.path).name}_`,opening2=before.code.split(`
`).slice(Math.max(0,line2-8),line2);return name.startsWith(module)&&after.holds(name.slice(module.length))&&opening2.some(text2=>/^\s*@\w+\./.test(text2))?!0:[...after.code.matchAll(NAME_TEMPLATE)].some(
([,prefix,suffix=""])=>prefix?name.startsWith(prefix):name.endsWith(suffix))}async function wrappedNamesake({declaration:{name,kind,line:line2},removal}){if(kind!=="symbol")return!1;const code=(await removal.
before())?.code??"";return new RegExp(`\\w(\\.|::)${name}\\b`).test(code.split(`
`)[line2-1]?.replace(name,"")??"")||new RegExp(`\\bimport\\b.*\\b${name} as\\b`).test(code)}async function outlivedItsDeclaration({declaration:{name},removal},{current,old}){const isLater=time=>(time??
0)>removal.commit.time,uses=old.removalsOf(name).filter(({commit})=>isLater(commit.time)),{files,timeline}=current.catalog,tests=current.pathsWith(name).filter(path2=>{const whole={startLine:1,endLine:files.
get(path2)?.lines??1};return isTestPath(path2)&&isLater(timeline.lastChangeOf(path2,whole))});return(await Promise.all([...uses.slice(0,MAX_USERS_READ).map(use=>use.before()),...tests.slice(0,MAX_USERS_READ).
map(current.read)])).some(file=>file?.holds(name))}function tieOf(mention,former,project){const{form,qualifier,importedFrom,setting}=mention,{path:path2}=former.removal,{owner,kind,namespace}=former.declaration,
written=languageOfListing(mention.language);if(written&&!written.traits.includes("runs-commands")&&written.family!==programmingLanguageOf(path2)?.family||importedFrom!==null&&!project.offers(importedFrom,
path2))return"foreign";if(kind==="symbol")return form==="argument"?"unknown":qualifier===null?importedFrom!==null||setting==="reference"?"direct":"none":qualifier!==""&&namesPartOf(path2,qualifier)&&(namesPartOf(
path2,mention.root)||importedFrom!==null)&&!/(^|\/)internal\//.test(path2)||qualifier===namespace||project.isCalled(qualifier)?"direct":"unknown";if(owner===null)return"none";if(/^env(iron)?$/i.test(qualifier??
""))return"unknown";if(qualifier&&refersTo(qualifier,owner)){if(kind==="member"&&form==="member")return"direct";if(form==="argument")return isOwnCall(mention,former,project)?"direct":"unknown"}if(qualifier&&
/^[A-Z]/.test(qualifier)&&!project.isCalled(qualifier))return"unknown";const isTopic=mention.topics.some(words=>words.some(word=>words.length<=2?refersTo(word,owner):word===owner));return isTopic&&qualifier===
null&&form==="member"||isTopic&&qualifier==="__init__"?"direct":isTopic||/^\w+$/.test(owner)&&wordPattern(owner).test(mention.surroundings)?"context":qualifier===null?"none":"unknown"}function isOwnCall({
qualifier,root,importedFrom},{declaration},project){const callee=declaration.owner??"";return qualifier!==callee?!1:root===callee||importedFrom!==null||splitIdentifier(callee).length>1||project.isCalled(
root)||refersTo(root,declaration.receiver??"")}function refersTo(word,owner){if(normalized(word)===normalized(owner))return!0;const words=splitIdentifier(owner).filter(part=>!/^(instance|interface|base|impl|mixin|i)$/.
test(part));return word.length>2&&[words.join(""),words.at(-1)].includes(normalized(word))}const ERROR_CODE=/^(?=.*ERR)[A-Z\d]+(_[A-Z\d]+){2,}$/;function isMereWord(mention){const{name,form,setting,importedFrom,
isLocal}=mention;return(setting==="listing"&&form==="name"&&importedFrom===null||isLocal)&&splitIdentifier(name).length<2}function isWorthReporting(mention,former,tie){const{name,form,setting,isLocal,
isCall}=mention,{path:path2}=former.removal,{kind}=former.declaration,isCompound=splitIdentifier(name).length>1;if(tie==="foreign")return!1;const isInPassing=setting==="listing"||setting==="prose";return isInPassing&&
isPeripheral(path2)||isLocal&&(kind==="literal"||kind==="parameter")?!1:tie==="direct"?!0:isInPassing&&kind==="parameter"&&form!=="argument"&&tie!=="context"?!1:isCompound?setting!=="prose"||isOffered(
former)||!isSpelledLikeProduct(name):!isInPassing&&(isOffered(former)||isCall)}function isSurelyMeant(mention,former,tie){const{name,setting,form,isLocal}=mention,{kind}=former.declaration,words=splitIdentifier(
name).length;return!isOffered(former)||isLocal?!1:tie==="direct"||singlesOutItsOwner(mention,former)?!0:tie==="unknown"||words<2||!standsAsCode(mention)||setting==="prose"&&isSpelledLikeProduct(name)||
setting==="listing"&&form==="name"&&words<3&&/^[a-z]/.test(name)?!1:kind==="symbol"||tie==="context"||kind==="member"&&ERROR_CODE.test(name)}function standsAsCode(mention){const{setting,form,language,
isCall,opensSpan,name,surroundings}=mention,isUsed=isCall||form!=="name";return setting==="span"?opensSpan||isUsed:setting!=="listing"?!0:surroundings.includes(` <${name}>`)?!1:language===""?isUsed:languageOfListing(
language)!==null}function singlesOutItsOwner({name,form,setting,qualifier,isCall},{declaration}){return declaration.isMethod===!0&&splitIdentifier(name).length>=3&&!/^[A-Z]/.test(qualifier??"")&&(setting===
"span"||form==="member"&&isCall)}function isSpelledLikeProduct(name){return/^[A-Z][^_]*$/.test(name)}const MIN_NAME_LENGTH=3;async function judgeName(mention,evidence){const{name}=mention,{current,old}=evidence;
return name.length<MIN_NAME_LENGTH||isMereWord(mention)?null:current.isCommon(name)?judgeSurvivingWord(mention,evidence):old.removalsOf(name).length===0?null:await current.holds(name)?judgeSurvivingWord(
mention,evidence):judgeVanishedWord(mention,evidence)}async function judgeVanishedWord(mention,evidence){const{name}=mention,{current}=evidence;if(current.catalog.structure.definitionsOf(name).length>
0)return null;const formerDeclarations=await evidence.formerDeclarationsOf(name);if(formerDeclarations.length===0)return null;const project=await evidence.project(),tied=formerDeclarations.map(former2=>({
former:former2,tie:tieOf(mention,former2,project)})),best=tied.find(({tie:tie2})=>tie2==="direct")??tied.find(({tie:tie2})=>tie2==="context")??tied[0];if(!best||!isWorthReporting(mention,best.former,best.
tie)||await current.holdsUnindexed(name))return null;const{former,tie}=best;if(isSurelyMeant(mention,former,tie)&&!await mayLiveOn(former,evidence)&&!await wasHandedOver(mention,former,evidence))return lossOf(
former,!0);const last=formerDeclarations.reduce((a,b)=>b.removal.commit.time>a.removal.commit.time?b:a,former);return lossOf(last,!1)}async function judgeSurvivingWord(mention,evidence){const{name,form,
qualifier,isLocal}=mention,{current}=evidence;if(form==="name"||isLocal)return null;const isArgument=form==="argument",owner=isArgument?qualifier:receiverType(mention,evidence);if(qualifier!==null&&qualifier!==
owner&&current.definitionsOf(name).length>0)return null;const isLost=owner!==null&&await(isArgument?lacksParameter:lacksMember)(current,owner,name);if(!isLost&&(isArgument||await isMemberAnywhere(current,
name)))return null;const formerDeclarations=isLost?await formerMembers(name,owner,evidence):await evidence.formerDeclarationsOf(name),kind=isArgument?"parameter":"member",former=formerDeclarations.find(
candidate=>candidate.declaration.kind===kind&&isOffered(candidate));if(!former||namesModule(mention,evidence))return null;const tie=tieOf(mention,former,await evidence.project());return tie==="foreign"||
!isLost&&await current.holdsUnindexed(name)?null:lossOf(former,isLost&&isSurelyMeant(mention,former,tie))}function namesModule({qualifier,name},{tree}){const module=`/${qualifier??""}/${name}/`;return tree.
filesUnder("").some(path2=>`/${path2.replace(/\.\w+$/,"")}/`.includes(module))}async function formerMembers(name,owner,{current,old}){const homes=new Set([...current.definitionsOf(owner),...old.removalsOf(
owner)].map(({path:path2})=>path2));return(await formerDeclarationsOf(name,old.removalsOf(name).filter(({path:path2})=>homes.has(path2)))).filter(({declaration})=>declaration.owner===owner)}function receiverType({
qualifier,topics},{current}){return(qualifier===null?topics.flatMap(words=>words.length===1?words:[]):[qualifier,casingsOf(qualifier)[1]]).find(type=>typesNamed(current,type).length>0)??null}function lossOf(former,isProven){
const{name,kind}=former.declaration;return{name,kind:kind==="parameter"||kind==="literal"?"option":"symbol",certainty:certaintyIf(isProven),commit:former.removal.commit,replacement:null,former}}const OWN_FOLDER=/^_?(examples?|samples?|demos?|contrib|benchmarks?)\//,
USUAL_FOLDER=/^(scripts?|docs?|tools|packages|crates|pkg|internal)\//,COMMONPLACE=/^(src|lib|app|bin|dist|build|public|static|assets|config|tests?|spec|docs?|pages|components|templates|index|main|server|client|utils?|types|settings|routes?|models?|views?|vendor|\.\w+)$/i;
async function judgePath(mention,evidence){const{current,old}=evidence,readings=readingsOf$1(mention);if(readings.some(path22=>isThere(evidence,path22)))return null;const[lost]=readings.flatMap(path22=>{
const fate=old.fateOf(path22);return fate?{path:path22,...fate}:[]});if(!lost||readings.some(path22=>exists(evidence,path22,mention)))return null;const{path:path2,commit,renamedTo}=lost,{qualifier:repository,
setting,name}=mention;if(repository!==null&&!(await evidence.project()).isHostedAs(repository))return null;const replacement=renamedTo!==null&&exists(evidence,renamedTo)?renamedTo:null,loss={name:path2,
kind:"path",commit,replacement,former:null};if(repository!==null)return{...loss,certainty:"proven"};if(!await isAbsent(evidence,path2))return null;if(setting==="reference")return{...loss,certainty:certaintyIf(
!isSiteLink(mention,path2))};const written=name.replace(/^(\.{0,2}\/)+|\/$/g,"");if(!written.includes("/")||isSomewhere(evidence,written)||await isSpelledInCode(current,written))return null;const isSpecific=written.
split("/").some(segment=>!COMMONPLACE.test(segment.replace(/(?<=.)\.\w+$/,""))),isForContributors=CONTRIBUTOR_DOC.test(mention.doc)||mention.topics.flat().some(word=>CONTRIBUTOR_DOC.test(word)),isOwn=OWN_FOLDER.
test(written)||setting!=="listing"&&USUAL_FOLDER.test(written);return{...loss,certainty:certaintyIf(isForContributors||isSpecific&&isOwn)}}function readingsOf$1({name,doc,setting,qualifier}){const fromRoot=posix.
join(".",name),fromDoc=posix.join(folderOf(doc),name);return(qualifier!==null||name.startsWith("/")?[fromRoot]:setting==="reference"?[fromDoc]:[fromDoc,fromRoot]).map(path2=>path2.replace(/\/$/,"")).filter(
path2=>!/^\.{1,2}(\/|$)/.test(path2))}function exists(facts,path2,mention){const stem=`${path2.replace(/\.html$/,"")}.`.toLowerCase(),takesExtension=mention?.qualifier===null&&/^(html)?$/.test(extensionOf(
path2));return isThere(facts,path2)||takesExtension&&facts.tree.filesUnder(folderOf(path2)).some(other=>other.toLowerCase().startsWith(stem))}function isSiteLink({name},path2){return/\.html$/.test(path2)||
name.startsWith("/")&&!isDocPath(path2)&&/^(|png|svg|jpe?g|gif)$/.test(extensionOf(path2))}async function isSpelledInCode(current,path2){return(await current.filesWith(path2,50))?.some(({code,language})=>language!==
null&&code.includes(path2))??!1}const ADVICE=/\b(?:use|renamed to|replaced (?:by|with)|in favou?r of) (?:the )?(?:\{@link |:\w+:)?[`'"[~#]*(?:\w+(?:\.|::|#))*(-{0,2}\w[\w-]*)/gi,ADVICE_LINES=6,WEIGHTS={
name:.8,line:.35,body:.3},MIN_LIKENESS=.6,BODY_LINES=2;async function successorOf({removal,declaration},current){const[before,after]=await Promise.all([removal.before(),removal.after()]);if(!before||!after)
return null;const peersIn=async file=>(declaration.kind==="flag"?file.flags():await file.declarations()).filter(({kind,owner})=>kind===declaration.kind&&owner===declaration.owner),[old,fresh]=[await peersIn(
before),await peersIn(after)],survivors=fresh.filter(({name:name2})=>name2!==declaration.name),added=without(survivors,old),dropped2=without(old,fresh),name=advised(declaration,before,survivors)??renamed(
declaration,before,after,added,dropped2);return name===null?null:(declaration.kind==="flag"?(await current.read(after.path))?.flags().some(flag2=>flag2.name===name):await current.holds(name))?name:null}
function without(declarations,others){const names2=new Set(others.map(({name})=>name));return uniqueBy(declarations.filter(({name})=>!names2.has(name)),({name})=>name)}function advised({name,line:line2},before,survivors){
const lines=before.text.split(`
`);return[...lines.filter(text2=>text2.includes(name)&&/deprecat/i.test(text2)),lines.slice(Math.max(0,line2-ADVICE_LINES),line2+ADVICE_LINES).join(" ")].filter(text2=>/deprecat|obsolete/i.test(text2)).
flatMap(text2=>captures(text2,ADVICE)).find(successor=>survivors.some(survivor=>survivor.name===successor))??null}function renamed(dead,before,after,added,dropped2){const[oldLines,newLines]=[before.code.
split(`
`),after.code.split(`
`)],likeness=(old,fresh)=>{const[line2,...body]=opening(oldLines,old),[newLine,...newBody]=opening(newLines,fresh);return WEIGHTS.name*nameLikeness(old.name,fresh.name)+(line2===newLine?WEIGHTS.line:0)+
(body.join()===newBody.join()?WEIGHTS.body:0)},[best,second]=added.map(fresh=>({fresh,score:likeness(dead,fresh)})).sort((a,b)=>b.score-a.score);return!best||best.score<MIN_LIKENESS||best.score===second?.
score||dropped2.some(other=>likeness(other,best.fresh)>best.score)?null:best.fresh.name}function opening(lines,{name,line:line2}){const[first="",...body]=lines.slice(line2-1,line2+BODY_LINES);return[first.
replaceAll(name.replace(/^--/,""),""),...body]}function nameLikeness(a,b){const[wordsOfA,wordsOfB]=[splitIdentifier(a),splitIdentifier(b)],shared=wordsOfA.filter(word=>wordsOfB.includes(word)).length,
spelling=1-distance(a.toLowerCase(),b.toLowerCase())/Math.max(a.length,b.length);return Math.max(shared/(wordsOfA.length+wordsOfB.length-shared),spelling>.75?spelling:0)}const MENTIONS_AT_ONCE=500,JUDGES={
name:judgeName,member:judgeName,argument:judgeName,flag:judgeFlag,path:judgePath},deadFinderOf=oncePer(catalog=>deadFinder(catalog,oldCodeInHistory(catalog)));function deadFinder(catalog,old){const evidence={
...factsOf(catalog),old,formerDeclarationsOf:memoized(name=>formerDeclarationsOf(name,old.removalsOf(name))),messageOf:batched(async hashes=>{const commits=await readCommits(catalog.snapshot.git,hashes);
return new Map(commits.map(commit=>[commit.hash,commit]))})},successorOfFormer=oncePer(former=>successorOf(former,evidence.current)),judge=async mention=>{const loss=await JUDGES[mention.form](mention,
evidence);if(!loss||await redact(loss.name)!==loss.name)return[];const{former}=loss,replacement=former?await successorOfFormer(former):loss.replacement,namesBoth=replacement!==null&&mention.surroundings.
split(/[^\w/-]+/).includes(replacement),certainty=mention.isHedged||namesBoth||callsForTheEndOf(mention.name,mention.surroundings)?"possible":loss.certainty;return[{...loss,mention,replacement,certainty}]};
return async mentions=>{const dead=[];for(const batch of batchesOf(mentions,MENTIONS_AT_ONCE))dead.push(...(await Promise.all(batch.map(judge))).flat());return dead}}const PAGES_AT_ONCE=4;function fateOf({
problem,removedIn}){return removedIn===null?problem:`${problem}${problem.endsWith("removed")?" in":", since"} ${shortHash(removedIn)}`}async function findDrift(catalog,docPaths,isWanted){const pages=await readPages(
catalog,docPaths??catalog.files.keys());return driftIn(catalog,pages,isWanted)}async function findDriftIn(catalog,docs){const pages=docs.map(({path:path2,text:text2})=>readPage(path2,splitLines(text2)));
return driftIn(catalog,await Promise.all(pages))}async function driftIn(catalog,pages,isWanted=()=>!0){const isWantedAt=(path2,line2)=>isWanted(path2,{startLine:line2,endLine:line2}),records=new Set(pages.
filter(({isRecord:isRecord2})=>isRecord2).map(({path:path2})=>path2)),flaws=await checkDocs(catalog,pages.filter(({path:path2})=>isCurrentDoc(catalog,path2)),isWantedAt),dead=await pLimit(PAGES_AT_ONCE).
map(pages,page2=>deadFinderOf(catalog)(mentionsIn(page2,lines=>isWanted(page2.path,lines)).filter(({line:line2})=>isWantedAt(page2.path,line2)))),removed=(await dated(catalog,dead.flat())).map(({mention,
commit,former,...loss})=>({path:mention.doc,line:mention.line,...loss,problem:`${loss.certainty==="proven"?"was":"may have been"} removed`,removedIn:commit.hash,declaredAt:former&&{path:former.removal.
path,line:former.declaration.line},...records.has(mention.doc)&&{inRecord:!0}})),untrue=flaws.map(({path:path2,line:line2,name,kind,certainty,problem,removedIn,replacement})=>({path:path2,line:line2,name,
kind,certainty,problem,removedIn,replacement,declaredAt:null})),drifts=[...removed,...untrue].sort((a,b)=>a.path.localeCompare(b.path,"en")||a.line-b.line||b.certainty.localeCompare(a.certainty,"en"));
return uniqueBy(drifts,({path:path2,line:line2,name})=>`${path2}:${line2}:${name}`)}async function dated({snapshot,timeline},dead){const isLater=({mention:{doc,line:line2,setting},commit})=>setting===
"reference"?!1:(timeline.lastChangeOf(doc,{startLine:line2,endLine:line2})??1/0)>=commit.time,docThen=({commit,mention})=>`${commit.hash}^:${timeline.pathBefore(mention.doc,commit.time).replaceAll(`
`," ")}`,later=new Set(dead.filter(isLater)),docs=await readObjects(snapshot.git,[...later].map(docThen));return dead.flatMap(entry=>{if(!later.has(entry))return entry;const wasNamed=docs.get(docThen(
entry))?.includes(entry.mention.name);return wasNamed&&entry.kind==="path"?entry:wasNamed||entry.certainty==="proven"?{...entry,certainty:"possible"}:[]})}const RELEVANT_DESPITE_AGE=.6;async function weighDocs(catalog,hits,code,touches){
if(hits.length===0)return[];const drift=await findDrift(catalog,unique(hits.map(({chunk})=>chunk.path)),(path2,lines)=>hits.some(({chunk})=>chunk.path===path2&&overlaps(chunk,lines))),median2=medianCodeTime(
catalog,code);return hits.map(hit=>{const{path:path2,startLine,endLine}=hit.chunk,dead=uniqueBy(drift.filter(one=>one.kind!=="anchor"&&one.path===path2&&startLine<=one.line&&one.line<=endLine),({name})=>name),
months=monthsBehind(catalog.lastChangeOf(hit.chunk),median2),isDrifted=dead.length>0&&!dead.some(({name})=>touches(name)),isAgedOut=months!==null&&hit.relevance<RELEVANT_DESPITE_AGE,caveats=dead.map(drift2=>`\
drifted: names ${drift2.name}, which ${fateOf(drift2)}`);return months!==null&&caveats.push(`aged: ${plural(months,"month")} older than the code`),{...hit,isDemoted:!hit.isSubject&&(isDrifted||isAgedOut),
caveats}})}function firstLines({path:path2,startLine,endLine},count){return{path:path2,startLine,endLine:Math.min(endLine,startLine+count-1)}}function widen(range,margin,bounds){return{path:bounds.path,
startLine:Math.max(bounds.startLine,range.startLine-margin),endLine:Math.min(bounds.endLine,range.endLine+margin)}}function fullName({name,owner}){return owner?`${owner}.${name}`:name}const MAX_FILES_READ=6;
async function usagesOf(codebase,definition,maxFiles=MAX_FILES_READ){const{structure}=codebase.catalog,{name,path:path2,owner}=definition,importers=new Set(structure.importersOf(path2)),namingOwner=new Set(
structure.referencesTo(owner??"").map(chunk=>chunk.path)),names2=[name,...owner===null?aliasesOf(codebase,name):[]],byFile=groupBy(unique(names2.flatMap(one=>structure.referencesTo(one))).filter(chunk=>familyOf(
chunk.path)===familyOf(path2)),chunk=>chunk.path),likelihood=other=>(importers.has(other)?4:0)+(namingOwner.has(other)?2:0)+(other===path2?3:folderOf(other)===folderOf(path2)?2:0)-(isTestPath(other)?3:
0),files=[...byFile].sort(([a],[b])=>likelihood(b)-likelihood(a)).slice(0,maxFiles);codebase.preload(files.map(([other])=>other));const isIt=one=>one.path===path2&&one.name===name&&one.owner===owner;return(await Promise.
all(files.map(async([other,chunks])=>{const lines=await codebase.lines(other),uses=await codebase.resolver.resolveLines(other,chunks,names2),declaring=new Set([...structure.definitionsOf(name).flatMap(
one=>one.path===other&&one.owner===owner&&one.kind===definition.kind?one.startLine:[]),...(codebase.catalog.files.get(other)?.imports??[]).flatMap(one=>one.names.some(({imported})=>imported===name)?one.
line:[])]);return unique(uses.filter(({use})=>!use.isInImport&&!declaring.has(use.line)).filter(({meanings})=>meanings.some(isIt)).map(({use})=>use.line)).flatMap(line2=>{const spot={startLine:line2,endLine:line2},
chunk=chunks.find(one=>contains(one,spot)),isOwnText=other===path2&&contains(definition,spot);return chunk&&!isOwnText?{line:line2,text:lines[line2-1]??"",chunk}:[]})}))).flat()}function aliasesOf({catalog},name){
const paths=unique(catalog.structure.referencesTo(name).map(({path:path2})=>path2));return unique(paths.flatMap(path2=>catalog.files.get(path2)?.imports??[]).flatMap(({names:names2})=>names2).filter(({
imported,local})=>imported===name&&local!==name).map(({local})=>local))}function namesOf(address){const bare=/^(?:(?:var|output|inputs|outputs|secrets|jobs|\.Values)\.|[A-Z]\w*\/|[a-z]+ )(.+)/.exec(address)?.[1];
return bare?[address,bare]:[address]}function placeOfUse({path:path2,line:line2}){return{path:path2,startLine:line2,endLine:line2}}function linksOn({catalog},path2,ranges){return catalog.structure.links().
from(path2).filter(link=>ranges.some(range=>contains(range,placeOfUse(link))))}function linksInto({catalog},path2,ranges){const isThere2=target=>target.path===path2&&ranges.some(range=>overlaps(range,
target));return catalog.structure.links().to(path2).filter(link=>link.kind==="address"&&link.targets.some(isThere2)).sort((a,b)=>+(a.path===path2)-+(b.path===path2))}function mentionsOf({catalog},name){
const links=catalog.structure.links(),isMeant=address=>namesOf(address).includes(name)||address.includes(".")&&(name.startsWith(`${address}.`)||name.startsWith(`${address}[`)),opening2=({path:path2,startLine})=>({
path:path2,startLine,endLine:startLine}),places=[...links.declarations.filter(({address})=>isMeant(address)).map(opening2),...links.all().filter(link=>isMeant(link.name)).map(placeOfUse)];return uniqueBy(
places,({path:path2,startLine})=>`${path2}:${startLine}`)}const MATCH_CHARACTERS=5e3,MAX_SURROUNDING_LINES=100,FILES_A_READ=500,MATCHING_MILLISECONDS=3e3,HITS=5,LINES_A_HIT=30;async function searchText(view,{
text:text2,regex,folder,glob:glob2,context=0,page:page2}){if(text2.trim()===""||new RegExp("\\p{Cc}","u").test(text2.replaceAll("	"," ")))return"Give a part of one line.";const pattern=compile(regex?text2:
escaped(text2)),paths=openPaths(view,folder,glob2),margin=Math.min(context,MAX_SURROUNDING_LINES);return paged(matchesIn$1(view,paths,pattern,margin),page2,MATCH_CHARACTERS)}async function findReferences(view,{
name,page:page2}){const{codebase}=view,wired=mentionsOf(codebase,name).filter(({path:path2})=>isOpen(view,path2));if(wired.length>0&&/[./ ]/.test(name)){codebase.preload(wired.map(({path:path2})=>path2));
const rows=wired.map(async place=>`${oneLine(place.path)}:${place.startLine}: ${(await codebase.textOf(place)).trim()}`);return paged(await Promise.all(rows),page2,MATCH_CHARACTERS)}const{structure}=codebase.
catalog,word=identifiersIn(name).at(-1)??name,words=[word,...aliasesOf(codebase,word)],paths=[...structure.definitionsOf(word),...words.flatMap(one=>structure.referencesTo(one))].map(({path:path2})=>path2).
filter(path2=>isOpen(view,path2)),pattern=compile(`(?<![\\w$])(${words.map(escaped).join("|")})(?![\\w$])`);return paged(matchesIn$1(view,unique(paths),pattern),page2,MATCH_CHARACTERS)}async function searchIndex(view,{
query,preset}){const head=view.codebase.catalog,hits=await search(head,{query,rerank:preset,limit:HITS,where:path2=>isOpen(view,path2)}),code=hits.map(({chunk})=>chunk).filter(({kind})=>kind==="code"),
docs=await weighDocs(head,hits.filter(({chunk})=>chunk.kind==="doc"),code,name=>query.includes(name)),excerpts=[...code.map(chunk=>({chunk,caveats:[]})),...docs.filter(({isDemoted})=>!isDemoted)].map(
({chunk,caveats})=>renderExcerpt(view.codebase,view.knowledge,{...firstLines(chunk,LINES_A_HIT),caveats}));return paragraphs(...await Promise.all(excerpts))||"No match."}async function*matchesIn$1({codebase,
knowledge},paths,pattern,margin=0){for(const batch of batchesOf(paths,FILES_A_READ)){const texts=await codebase.catalog.snapshot.readTexts(batch),isLikely=testEach(pattern,batch.map(path2=>texts.get(path2)??
"")),likely=batch.filter((_,at)=>isLikely[at]);for(const few of batchesOf(likely,FILES_A_READ/20)){codebase.preload(few);for(const path2 of few){const{label}=knowledge.retrievalLabel(path2),lines=await codebase.
lines(path2),isMatch=testEach(pattern,lines);let shown=-1/0;for(const[at,line2]of lines.entries()){const near=isMatch.slice(Math.max(0,at-margin),at+margin+1),place=`${path2}:${at+1}${label?` (${label}\
)`:""}`,text2=margin>0?line2:line2.trim();near.includes(!0)&&(isMatch[at]?yield oneLine(`${place}: ${fromMatch(line2,pattern)??text2}`):yield oneLine(`${at===shown+1?"":`${path2}:`}${at+1} ${text2}`),
shown=at)}}}}}function fromMatch(line2,pattern){const start=line2.search(pattern)-MAX_LINE_LENGTH$1/2;return start>0?`\u2026${line2.slice(start)}`:null}function testEach(pattern,texts){const test=()=>texts.
map(text2=>pattern.test(text2));try{return runInNewContext("test()",{test},{timeout:MATCHING_MILLISECONDS})}catch(error){throw codeOf(error)!=="ERR_SCRIPT_EXECUTION_TIMEOUT"?error:new UsageError("That\
 pattern takes too long. Write a simpler one.")}}function compile(source){const bare=source.replace(/^\(\?i\)/,"");try{return new RegExp(bare,bare===source?"m":"im")}catch(error){throw new UsageError(
messageOf(error))}}function escaped(text2){return text2.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}const path=string(),text=string(),glob=string().optional(),line=int(),page=line.optional(),flag=boolean().
optional();function toolsFor(codebase,knowledge){const view={codebase,knowledge};return[defineTool({name:"read_lines",description:"Read a file as it is after the change, or before it.",parameters:object(
{path,startLine:line.optional(),endLine:line.optional(),before:flag}),run:request=>readLines(view,request)}),defineTool({name:"search_text",description:"Find lines by exact string or JavaScript regex,\
 with `context` lines around each.",parameters:object({text,regex:flag,folder:string().optional(),glob,context:line.optional(),page}),run:request=>searchText(view,request)}),defineTool({name:"search_i\
ndex",description:"Find code or docs by describing them. A preset re-ranks by history.",parameters:object({query:string(),preset:_enum(Object.keys(PRESETS)).optional()}),run:request=>searchIndex(view,
request)}),defineTool({name:"find_references",description:"Find where a name is defined and used.",parameters:object({name:string(),page}),run:request=>findReferences(view,request)}),defineTool({name:"\
list_files",description:"List the files that match a glob or lie in a folder.",parameters:object({glob,page}),run:request=>listFiles(view,request)}),defineTool({name:"read_diff",description:"Read a ch\
anged file's diff.",parameters:object({path,page}),run:request=>readDiff(view,request)}),defineTool({name:"line_history",description:"List the commits that shaped some lines, newest first.",parameters:object(
{path,startLine:line,endLine:line}),run:request=>lineHistory(view,request)}),defineTool({name:"show_commit",description:"Read a past commit's message and diff, by its hash.",parameters:object({commit:string(),
glob,page}),run:request=>showCommit(view,request)}),defineTool({name:"search_history",description:"List the commits that added or removed an exact string.",parameters:object({text,path:path.optional()}),
run:request=>searchHistory(view,request)}),defineTool({name:"dependency_version",description:"Find the version of a package in the lock files.",parameters:object({name:string().min(1)}),run:request=>lockedVersions(
view,request)})]}const LAYOUT=/^[ \t]*(?:\/\/+|#+|\*)(?=\s)|\s|;|,(?=\s*(?:[)\]}]|$(?![^])))/gm,QUOTE_MARK=/['`‘’“”]/g,ELISION=/(?:\/\/|#)\s*(?:\.{3}|…).*|\/\*\s*(?:\.{3}|…).*?\*\/|\[(?:\.{3}|…)\]|\.{3}(?![\w$])|…/,
SHORTEST=4,LONGEST_ELIDED_LINES=80;function rewrappedIn(stretch,wanted){return placesOf(stretch,[wanted.join(`
`)])}function elidedIn(stretch,wanted){const pieces=wanted.join(`
`).split(ELISION);return pieces.length===1?[]:placesOf(stretch,pieces).filter(({startLine,endLine})=>endLine-startLine<LONGEST_ELIDED_LINES).map(place=>({...place,isElided:!0}))}function placesOf({side,
startLine,lines},written){const pieces=written.map(piece=>squeeze(piece).text).filter(Boolean);if(pieces.join("").length<SHORTEST)return[];const whole=lines.join(`
`),{text:text2,offsets}=squeeze(whole);return spansOf(text2,pieces).map(([start,end])=>{const above=whole.slice(0,offsets[start]).split(`
`),upToEnd=whole.slice(0,(offsets[end-1]??0)+1).split(`
`);return{side,startLine:startLine+above.length-1,endLine:startLine+upToEnd.length-1,before:above.at(-1)??"",after:lines[upToEnd.length-1]?.slice(upToEnd.at(-1)?.length)??""}})}function spansOf(text2,[
first="",...rest]){const startsByEnd=new Map;for(let start=text2.indexOf(first);start>=0;start=text2.indexOf(first,start+1)){let end=start+first.length;for(const piece of rest){const at=text2.indexOf(
piece,end);end=at<0?1/0:at+piece.length}if(end===1/0)break;startsByEnd.set(end,start)}return[...startsByEnd].map(([end,start])=>[start,end])}function squeeze(text2){const blanked=text2.replace(LAYOUT,
layout=>" ".repeat(layout.length)).replace(QUOTE_MARK,'"');return{text:blanked.replaceAll(" ",""),offsets:[...blanked.matchAll(/[^ ]/g)].map(({index})=>index)}}const GUTTERS=[/^\s*\d+(?: [ +-]?|$)/,/^[+-]/],
REMOVED_ROW=/^(\s*\d+ )?-/,MATCHERS=[matchesIn,rewrappedIn,elidedIn];function locateQuote(quote,line2,file){const wholeFile={side:"RIGHT",startLine:1,lines:file.newLines},readings=readingsOf(quote);for(const matcher of MATCHERS)
for(const wanted of readings){const inFile=matcher(wholeFile,wanted),inDiff=matchesInDiff(file,stretch=>matcher(stretch,wanted)),isOutside=singleOut(inDiff,line2).length===0&&inFile.some(({startLine})=>startLine===
line2),matches=inDiff.length===0||isOutside?inFile:inDiff;if(matches.length===0)continue;const chosen=matches.length===1?matches:singleOut(matches,line2);return chosen.length===1&&chosen[0]?chosen[0]:
{problem:`its quote occurs ${matches.length} times, and its line singles out none`}}return{problem:"its quote is not in the file"}}function singleOut(matches,line2){const starting=matches.filter(({startLine})=>startLine===
line2);return starting.length>0||line2===null?starting:matches.filter(({startLine,endLine})=>startLine<=line2&&line2<=endLine)}function readingsOf(quote){const lines=splitLines(quote),bare=rows=>GUTTERS.
map(gutter=>rows.map(text2=>text2.replace(gutter,"")));return[lines,...bare(lines),...bare(lines.filter(text2=>!REMOVED_ROW.test(text2)))].map(reading=>reading.map(text2=>text2.trim()).filter(text2=>text2!==
"")).filter(reading=>reading.length>0)}function matchesInDiff({hunks},match){const on=side=>hunks.flatMap(hunk=>{const shown=linesOn(hunk,side),startLine=shown[0]?numberOn(shown[0],side):1,lines=shown.
map(({text:text2})=>text2);return match({side,startLine,lines}).map(place=>({place,isEdited:shown.slice(place.startLine-startLine,place.endLine-startLine+1).some(({kind})=>kind!=="context")}))}),right=on(
"RIGHT"),left=right.some(({isEdited:isEdited2})=>isEdited2)?[]:on("LEFT").filter(({isEdited:isEdited2})=>isEdited2);return[...right,...left].map(({place})=>place)}function matchesIn({side,startLine,lines},wanted){
const filled=lines.flatMap((text2,index)=>text2.trim()===""?[]:[{text:text2,number:startLine+index}]),[head="",tail=head]=[wanted[0],wanted.at(-1)],isSingle=wanted.length===1,fits=(text2,part,index)=>isSingle?
text2.includes(part):index===0?text2.endsWith(part):index===wanted.length-1?text2.startsWith(part):text2===part;return filled.flatMap((first,at)=>{const last=filled[at+wanted.length-1];if(!last||!wanted.
every((part,index)=>fits(filled[at+index]?.text.trim()??"",part,index)))return[];const start=isSingle?first.text.indexOf(head):first.text.lastIndexOf(head);return{side,startLine:first.number,endLine:last.
number,before:first.text.slice(0,start),after:last.text.slice(last.text.indexOf(tail)+tail.length)}})}async function definitionsUsedBy(codebase,path2,ranges){const uses=await codebase.resolver.resolveLines(
path2,ranges);return uniqueBy(uses.flatMap(({meanings})=>meanings),one=>`${one.path}:${one.startLine}:${one.name}`)}function definitionsNamed({structure},symbol){const whole=structure.definitionsOf(symbol),
[name="",qualifier]=identifiersIn(symbol).reverse(),isMeant=({owner,path:path2})=>qualifier===void 0||identifiersIn(owner??path2).includes(qualifier);return(whole.length>0?whole:structure.definitionsOf(
name).filter(isMeant)).toSorted((a,b)=>Number(isTestPath(a.path))-Number(isTestPath(b.path)))}const COMMANDING=/\b(must|never|always|do not|don['’]t|avoid|prefer|should|shall|forbidden)\b|^(use|keep|no) /im,
ABOUT_CODE=/\b(rules|standards|conventions|style|guidelines|principles|patterns|boundaries|security)\b/i,USUAL_LENGTH=400,MOST_INTERPRETATIONS=8;function byPriority(rules,about){const relevance=relevanceTo(
wordsOf(about),rules.map(({section,text:text2})=>wordsOf(`${section??""} ${text2}`))),highest=relevance.reduce((a,b)=>Math.max(a,b),Number.MIN_VALUE);return ranked(rules,(rule,at)=>standingOf(rule)+2*
(relevance[at]??0)/highest)}function standingOf({origin,location,scope,section,text:text2}){if(origin==="config")return 100;const heading=section??"",weights=[[isReviewFile(location?.path??""),50],[origin===
"decision"||COMMANDING.test(`${heading}
${text2}`),1.5],[ABOUT_CODE.test(heading),.75],[!isRepositoryWide(scope),.5],[/^(\||```)/.test(text2),-1],[origin==="contributing",-1]],bulk=Math.max(0,Math.log2(text2.length/USUAL_LENGTH))/2;return sumBy(
weights,([holds,weight])=>holds?weight:0)-bulk}function mostRelevant(interpretations,about){const relevance=relevanceTo(wordsOf(about),interpretations.map(({text:text2,quote})=>wordsOf(`${text2} ${quote}`)));
return topBy(interpretations,MOST_INTERPRETATIONS,({scope},at)=>{const score=relevance[at]??0;return score>0||!isRepositoryWide(scope)?score:null})}const LONG_LISTING=/^([ \t]*```.*\n)((?:(?![ \t]*```).*\n){12})(?:(?![ \t]*```).*\n)+([ \t]*```)$/gm;
async function composeGuidance(request){const{rules,interpretations,labels,about,tokenBudget}=request;if(rules.length+interpretations.length===0)return{prompt:"",leftOut:[]};const budget=new Allowance(
tokenBudget,await loadTokenCounter()),rulesPreface=readAsset("src/knowledge/prompts/adopted-rules.md"),entry=rule=>ruleEntry(rule,labels.get(rule.id)),kept=new Set(byPriority(rules,about).filter(rule=>budget.
take([rulesPreface,fileHeading(rule),sectionHeading(rule)],entry(rule)))),leftOut=rules.filter(rule=>!kept.has(rule)),preface=readAsset("src/knowledge/prompts/interpretations.md"),inferred=(leftOut.length>
0?[]:mostRelevant(interpretations,about)).map(interpretationEntry).filter(text2=>budget.take([preface],text2)),files=[...groupBy(rules.filter(rule=>kept.has(rule)),fileHeading)].map(([heading,inFile])=>[
heading,...[...groupBy(inFile,sectionHeading)].flatMap(([section,inSection])=>[...section?[section]:[],...inSection.map(entry)])].join(`
`)),prompt=[...files.length>0?[rulesPreface.trim(),...files]:[],...inferred.length>0?[preface.trim(),inferred.join(`
`)]:[]].join(`

`);return{prompt:await redact(prompt),leftOut}}class Allowance{constructor(left,count){this.left=left,this.count=count}left;count;headings=new Set;take(headings,entry){const trails=headings.map((_,at)=>headings.
slice(0,at+1).join(`
`)),unpaid=headings.filter((_,at)=>!this.headings.has(trails[at]??"")),cost=sumBy([...unpaid,entry],text2=>this.count(text2)+1);if(cost>this.left)return!1;this.left-=cost;for(const trail of trails)this.
headings.add(trail);return!0}}function fileHeading({location,origin,scope}){const kind=origin==="decision"?" (accepted decision)":"",reach=scope.length>0?`, for ${scope.join(", ")}`:"";return`### ${location?.
path??"Settings"}${kind}${reach}`}function sectionHeading({section}){return section===null?"":`#### ${section}`}function ruleEntry({id,severity,text:text2},label){const notes=[severity&&`severity ${severity}`,
label].filter(Boolean),aside=notes.length>0?` (${notes.join("; ")})`:"",compact=text2.replace(LONG_LISTING,`$1$2\u2026
$3`).replace(/(?<! ) {2,}(?=\|)/g," ").replace(/-{4,}/g,"---");return`[${id}]${aside} ${compact.replace(/\n(?=.)/g,`
    `)}`}function interpretationEntry(interpretation){const{id,kind,text:text2,quote,reason,source}=interpretation,why=reason===null?"Reason unknown.":`Reason: "${reason}"`;return`[${id}] (unapproved ${kind}\
) ${text2}
    ${source} says: "${quote}" ${why}`}const RESTATES=.7;function drawnFrom(source,outcome){return!outcome||!("statements"in outcome)?[]:outcome.statements.map(({kind,text:text2,quote,reason,offset})=>({
id:idFor(source.kind==="doc"?source.path:source.commit,quote),kind,text:text2,quote,reason,source:nameOf(source,offset),scope:source.scope}))}function ofPrecedent(precedent){const{path:path2,title,reason,
dismissedBy,url}=precedent;return{id:idFor(url),kind:"dismissal",text:`Do not report: ${title}`,quote:title,reason,source:`${url}, dismissed by ${dismissedBy}`,scope:scopeOfFiles([path2])}}function sortOut(interpretations,rules,isRejected){
if(interpretations.length===0)return[];const ruled=new Sayings,ruleOf=new Map;for(const{id,text:text2}of rules)for(const words of[text2,...text2.split(/\n|(?<=\.) /)].map(wordsOf))ruled.add(words),ruleOf.
set(words,id);const said=new Sayings;for(const form of interpretations.filter(({id})=>isRejected(id)).flatMap(formsOf))said.add(form);return uniqueBy(interpretations,({id})=>id).flatMap(interpretation=>{
if(isRejected(interpretation.id))return[];const forms=formsOf(interpretation),[sentence]=forms.flatMap(form=>ruled.oneLike(form,RESTATES)??[]);if(sentence)return{...interpretation,restates:ruleOf.get(
sentence)};if(forms.some(form=>said.oneLike(form,RESTATES)))return[];for(const form of forms)said.add(form);return interpretation})}function formsOf({text:text2,quote,reason}){return[text2,quote,quote.
replace(reason??"","")].map(wordsOf)}function idFor(...identity){return`I-${digest(identity).slice(0,8)}`}async function readInferred(run,catalog,files,adopted){if(!run.savesIndex)return{extracted:[],
precedents:[]};const{settings}=run,rejected=new Set(settings.rejectedInterpretations.map(id=>id.trim().toLowerCase())),isRejected=id=>rejected.has(id.toLowerCase()),[extraction,gathered]=await Promise.
all([extractionFile.read(run),precedentsFile(settings.checkName).read(run)]),drawn=extraction?(await readWritings(files,catalog,adopted,settings)).sources.flatMap(source=>drawnFrom(source,extraction.outcomes[source.
key])):[];return{extracted:sortOut(drawn,adopted.rules,isRejected),precedents:(gathered?.pullRequests??[]).flatMap(({precedents})=>precedents).filter(one=>!isRejected(ofPrecedent(one).id)&&!files.isPrivate(
one.path))}}class DeadCodeLabels{constructor(catalog,adopted){this.catalog=catalog,this.adopted=adopted}catalog;adopted;driftByFile=new Map;async of(rules){this.check(unique(rules.map(fileOf)).filter(
path2=>!this.driftByFile.has(path2)));const labels=new Map;for(const rule of rules){const drifts=await this.driftByFile.get(fileOf(rule))??[],code=rule.text.match(/`[^`]+`/g)?.join(" ")??"",named=drifts.
filter(({path:path2,name,certainty})=>path2===fileOf(rule)&&names(certainty==="proven"?rule.text:code,name));named.length>0&&labels.set(rule.id,unique(named.map(labelOf)).join("; "))}return labels}check(paths){
if(paths.length===0)return;const{ruleFiles,rules}=this.adopted,docs=paths.map(path2=>({path:path2,text:ruleFiles.get(path2)?.lines.join(`
`)??asDoc(rules.filter(rule=>fileOf(rule)===path2))})),drifts=findDriftIn(this.catalog,docs);for(const path2 of paths)this.driftByFile.set(path2,drifts)}}function fileOf({location}){return location?.path??
""}function asDoc(rules){const lines=[];for(const{text:text2,location}of rules){for(;lines.length+1<(location?.line??0);)lines.push("");lines.push(`- ${text2.replace(/\s+/g," ")}`)}return lines.join(`\

`)}function names(text2,name){const parts=text2.split(name);return parts.slice(1).some((after,at)=>!/^\w/.test(after)&&!/\w$/.test(parts[at]??""))}function labelOf(drift){const successor=drift.replacement?
`, and is now \`${drift.replacement}\``:"";return`names dead code: \`${drift.name}\` ${fateOf(drift)}${successor}`}async function loadKnowledge(run,catalog,baseTip){const files=new DocumentReader(baseTip,
catalog.policy),adopted=await readAdopted(run,files);for(const warning of files.warnings)run.warnings.add(warning);const inferred=await readInferred(run,catalog,files,adopted);return new Knowledge(new DeadCodeLabels(
catalog,adopted),adopted,inferred,run.config?.path??run.settings.configFile)}class Knowledge{constructor(labels,adopted,inferred,configPath){this.labels=labels,this.adopted=adopted,this.inferred=inferred,
this.configPath=configPath}labels;adopted;inferred;configPath;async guidanceFor(paths,tokenBudget,about=""){const rules=this.rulesFor(paths),{prompt,leftOut}=await composeGuidance({rules,interpretations:this.
inferred.extracted.filter(({restates})=>!restates).filter(applyingTo(paths)),labels:await this.labels.of(rules),about:paths==="all"?about:[...paths,about].join(`
`),tokenBudget});return{prompt,leftOut:leftOut.map(rule=>rule.location??{path:"rules",line:this.adopted.rules.indexOf(rule)+1})}}keyFor(paths){const rules=this.rulesFor(paths);return digest(rules.map(
({id,severity})=>[id,severity]))}cite(named){const id=/\b[RI]-[0-9a-f]{8}\b/i.exec(named)?.[0].toLowerCase(),isNamed=item=>item.id.toLowerCase()===id,rule=this.adopted.rules.find(isNamed);if(rule)return{
adopted:!0,location:rule.location,severity:rule.severity,label:null};const inferred=this.inferred.extracted.find(isNamed);return inferred?{adopted:!1,location:null,severity:null,label:`This rests on a\
n unapproved interpretation (${inferred.id}, from ${inferred.source}).`}:null}precedentFor(finding){return closestPrecedent(finding,this.inferred.precedents)?.url??null}retrievalLabel(path2){const{ruleFiles,
records}=this.adopted;if(ruleFiles.has(path2)||isInstructionFile(path2)||path2===this.configPath)return{exclude:!0,label:null};const status=records.find(({document})=>document.path===path2)?.status;return status===
void 0&&!isDecisionRecord(path2)?{exclude:!1,label:null}:{exclude:!1,label:status===void 0||status==="unknown"?"decision record that is not marked accepted on the base branch: not a rule":`${status} d\
ecision: not a rule`}}rulesFor(paths){return this.adopted.rules.filter(({inReviews})=>inReviews).filter(applyingTo(paths))}}function applyingTo(paths){return({scope})=>paths==="all"||paths.some(path2=>covers(
scope,path2))}export{ofPrecedent as A,definitionsUsedBy as B,editedText as C,DEFAULT_LIMIT as D,editedRanges as E,isEdited as F,renderExcerpt as G,redactFile as H,checkDocs as I,oldCodeInChange as J,mentionsIn as K,
deadFinder as L,oldCodeInHistory as M,changeThatTook as N,weighDocs as O,PRESETS as P,searchEach as Q,linksOn as R,linksInto as S,placeOfUse as T,diffOfCommit as a,quoted as b,fateOf as c,defineTool as d,
loadKnowledge as e,findDrift as f,locateQuote as g,definitionsNamed as h,isRiskyPath as i,firstLines as j,readPages as k,lineHistory as l,numbered as m,number as n,day as o,pathMatcher as p,quotedList as q,
renderDiff as r,search as s,toolsFor as t,mentionsOf as u,usagesOf as v,widen as w,fullName as x,readInferred as y,DeadCodeLabels as z};
