import{t as readJsonObject,u as inputSchema,P as Postings,T as TERM_HASH_MASK,v as hashTerm,x as countOf,y as isInLabel,z as oncePer,k as overlaps,A as chunksOf,B as picomatch,C as linesOn,D as numberOn,
E as languageOf,j as linesIn,F as contains,G as lineCount,H as rangeOn,I as outline,b as redact,i as wordsOf,J as similarity,K as templateGradeOf,L as GatewayError,M as withTree,R as REDACTED,d as distExports,
N as countSyntaxErrors,O as pLimit,m as readCommits,Q as exceeds,U as modeOf,V as changedPaths,W as diffFiles,X as commitsBetween,o as openCatalog,Y as Snapshot,Z as loadTokenCounter,_ as findSecrets}from"./lib-precedents.js";
import{a as sumBy,p as plural,b as splitLines,g as groupBy,c as uniqueBy,u as unique,o as oneLine,d as paragraphs,e as runsOf$1,s as shortHash,t as truncate,h as section,j as append,m as mergeBase}from"./lib-collections.js";
import{p as prettifyError,b as isAtLeast,d as digest,o as object,e as array,s as string,f as boolean,i as int,u as union,h as stringbool,_ as _enum,S as SEVERITIES,n as number$2,j as unknown}from"./lib-values.js";
import{t as termsOf,a as topBy,i as identifiersIn,b as isTestPath,s as splitIdentifier,c as isAboutThePast,d as isDocPath,f as fileNameOf,e as foldersAbove}from"./lib-past.js";import{posix}from"node:path";
import{r as readAsset}from"./lib-assets.js";import{m as median,b as medianCodeTime,c as monthsBehind,d as docsWith,i as isCurrentDoc}from"./lib-current-docs.js";import{S as SIGNALS,f as findDrift,i as isRiskyPath,
n as number$1,d as dropped,a as oldCodeInChange,m as mentionsIn,b as deadAmong,c as oldCodeInHistory,e as changeThatTook,l as loadKnowledge}from"./lib-knowledge.js";import{i as isRaised,h as compareFindings,
j as createFinding,S as SETTING_DEFINITIONS}from"./lib-resolve.js";import{C as CATEGORIES,r as reportSchema,f as findingSchema,N as NO_PRIOR}from"./lib-request.js";import{builtinModules}from"node:module";
function defineTool(definition){const{name,description,parameters,run}=definition;return{name,description,parameters:inputSchema(parameters),async call(written){const given=readJsonObject(written.trim()||
"{}");if(given===null)return"The arguments are not a JSON object.";const asGiven=parameters.safeParse(given),args=asGiven.success?asGiven:parameters.safeParse(withoutNulls(given));return args.success?
run(args.data):`The arguments are wrong.
${prettifyError(args.error)}`}}}function withoutNulls(args){return Object.fromEntries(Object.entries(args).filter(([,value])=>value!==null))}const PRESETS={relevance:{relevance:1},hotspots:{relevance:.3,
churn:.25,bugFixes:.15,relativeChurn:.1,churnRatio:.1,volatility:.1},stable:{relevance:.35,stability:.3,age:.25,ownership:.1},ownership:{relevance:.4,ownership:.4,knowledgeSilo:.2},recentActivityConcentration:{
relevance:.35,recentConcentration:.45,recency:.1,churn:.1},techDebt:{relevance:.3,lifetimeBugFixes:.2,lifetimeChurn:.2,age:.15,volatility:.1,density:.05},impactAnalysis:{relevance:.35,importers:.3,dependents:.2,
companions:.1,pathRisk:.05},codeReview:{relevance:.5,recency:.2,changeDensity:.1,bugFixes:.05,pathRisk:.05,importers:.04,documentation:.03,heading:.03}},SATURATION=1.2,LENGTH_EFFECT=.6,LABEL_WEIGHT=2;
class Bm25{postings;lengthFactors;weights=new Map;constructor(chunks){const lists=chunks.map(({terms})=>terms);this.postings=new Postings(lists,TERM_HASH_MASK);const average=sumBy(lists,({length})=>length)/
lists.length||1;this.lengthFactors=lists.map(({length})=>1-LENGTH_EFFECT+LENGTH_EFFECT*length/average)}weightOf(terms){return sumBy(terms,term=>this.weightOfTerm(term))}scores(terms){const scores=new Float64Array(
this.lengthFactors.length),whole=this.weightOf(terms);for(const term of terms){const share=this.weightOfTerm(term)/whole;this.postings.forEach(hashTerm(term),(position,entry)=>{const count=countOf(entry)+
(isInLabel(entry)?LABEL_WEIGHT:0),damper=SATURATION*(this.lengthFactors[position]??1),gain=count*(SATURATION+1)/(count+damper);scores[position]=(scores[position]??0)+share*gain})}return scores}weightOfTerm(term){
let weight=this.weights.get(term);if(weight===void 0){const total=this.lengthFactors.length,holders=Math.max(1,this.postings.count(hashTerm(term)));weight=Math.log(1+(total-holders+.5)/(holders+.5)),this.
weights.set(term,weight)}return weight}}const DEFINITION_CERTAINTY=.9,LEXICAL_VECTOR_SHARE=.2,STRONGER_SHARE=.7,BACKGROUND_SAMPLE={fewest:16,most:64},tablesOf=oncePer(catalog=>{const chunks=catalog.chunks(),
positions=new Map(chunks.map((chunk,at)=>[chunk,at])),stride=Math.ceil(chunks.length/BACKGROUND_SAMPLE.most),sample=chunks.filter((_,at)=>at%stride===0);return{positions,sample,bm25:new Bm25(chunks)}});
async function findMatches(catalog,query,among2,breadth){if(among2.length===0)return[];const{vectors}=catalog,vector=await vectors.space.embedQuery(query),{positions,bm25}=tablesOf(catalog),wordScores=bm25.
scores(new Set(termsOf(query))),wordScoreOf=chunk=>wordScores[positions.get(chunk)??-1]??0,definers=definersOf(catalog,query),closenessOf=vector?closenessTo(catalog,vector):()=>null,proposed=new Set([
...topBy(among2,breadth,chunk=>wordScoreOf(chunk)||null),...vector?vectors.nearest(vector,among2,breadth):[],...definers.keys()]);return among2.filter(chunk=>among2.length<=breadth||proposed.has(chunk)).
map(chunk=>{const words=1-Math.exp(-1.4*wordScoreOf(chunk)),likeness2=blend(words,closenessOf(chunk),vectors.space.isLexical),doubt=1-DEFINITION_CERTAINTY*(definers.get(chunk)??0);return{chunk,relevance:1-
(1-likeness2)*doubt}})}function blend(words,closeness,isLexical){return closeness===null?words:isLexical?words&&words+LEXICAL_VECTOR_SHARE*(closeness-words):STRONGER_SHARE*Math.max(words,closeness)+(1-
STRONGER_SHARE)*Math.min(words,closeness)}function closenessTo(catalog,query){const{vectors}=catalog,ordinary=tablesOf(catalog).sample.flatMap(chunk=>vectors.similarity(query,chunk)??[]),isTelling=ordinary.
length>=BACKGROUND_SAMPLE.fewest,floor=Math.min(.99,isTelling?median(ordinary)??0:0);return chunk=>{const cosine=vectors.similarity(query,chunk);return cosine===null?null:Math.min(1,Math.max(0,(cosine-
floor)/(1-floor)))}}function definersOf(catalog,query){const{bm25}=tablesOf(catalog),whole=bm25.weightOf(new Set(termsOf(query))),definers=new Map;for(const name of new Set(identifiersIn(query))){const share=whole?
bm25.weightOf(new Set(termsOf(name)))/whole:1;for(const definition of catalog.structure.definitionsOf(name)){const chunk=catalog.files.get(definition.path)?.chunks.find(chunk2=>overlaps(chunk2,definition)),
strength=Math.min(1,share)**2*(definition.kind==="member"?.5:1);chunk&&strength>(definers.get(chunk)??0)&&definers.set(chunk,strength)}}return definers}function scoresUnder(preset,candidates){const columns=Object.
entries(PRESETS[preset]).map(([name,weight])=>{const values=candidates.map(SIGNALS[name]),known=values.filter(value=>value!==null),average=sumBy(known,value=>value)/(known.length||1);return values.map(
value=>weight*(value??average))});return candidates.map((_,row)=>sumBy(columns,column=>column[row]??0))}const DEFAULT_LIMIT=10,BREADTH=100,WEAKEST_SHARE=.25;function search(catalog,request){return rank(
catalog,eligibleChunks(catalog,request),request)}function searchEach(catalog,queries,request){const among2=eligibleChunks(catalog,request);return Promise.all(queries.map(query=>rank(catalog,among2,{...request,
query})))}async function rank(catalog,among2,request){const{query,rerank="relevance",limit=DEFAULT_LIMIT,taskId}=request,breadth=Math.max(BREADTH,limit),matches=(await findMatches(catalog,query,among2,
breadth)).filter(({relevance})=>relevance>0||taskId!==void 0).sort((a,b)=>b.relevance-a.relevance).slice(0,breadth),weakest=WEAKEST_SHARE*(matches[0]?.relevance??0),pool=matches.filter(({relevance},at)=>at<
limit||relevance>=weakest),queryTerms=new Set(termsOf(query)),scores=scoresUnder(rerank,pool.map(match=>({...match,catalog,queryTerms})));return pool.map((match,at)=>({...match,score:scores[at]??0})).
sort((a,b)=>b.score-a.score).slice(0,limit)}function eligibleChunks(catalog,{path,kind,taskId,where=()=>!0}){const isOnPath=path?pathMatcher(path):()=>!0,files=[...catalog.files.values()].filter(file=>(kind===
void 0||file.kind===kind)&&isOnPath(file.path)&&where(file.path));return taskId===void 0?chunksOf(files):chunksOfTask(catalog,files,taskId)}function chunksOfTask(catalog,files,taskId){const wanted=taskId.
trim().toUpperCase(),namesTask=history=>(history?.taskIds??[]).some(id=>id===wanted||id===`#${wanted}`),touched=files.filter(({path})=>namesTask(catalog.timeline.history(catalog.pathInTimeline(path))));
return chunksOf(touched).filter(chunk=>namesTask(catalog.historyOf(chunk)))}function pathMatcher(pattern){const glob=pattern.replace(/^\.?\/|\/+$/g,"");if(glob===""||glob===".")return()=>!0;const matches=picomatch(
glob,{dot:!0,basename:!glob.includes("/")});return path=>path===glob||path.startsWith(`${glob}/`)||matches(path)}function blockers(findings,{failOnSeverity}){return failOnSeverity==="none"?[]:findings.
filter(finding=>isRaised(finding)&&isAtLeast(finding.severity,failOnSeverity))}function conclude(findings,coverage,settings){const blocking=blockers(findings,settings).length;if(blocking>0)return{conclusion:"\
failure",verdict:`${plural(blocking,"finding")} to fix before merging`};if(coverage.status!=="complete")return{conclusion:settings.failOnIncomplete?"failure":"neutral",verdict:shortfall(coverage)};const open=findings.
filter(({status})=>status==="open").length;return{conclusion:"success",verdict:open===0?"No findings":`${plural(open,"finding")}, none blocking`}}function shortfall({status,reviewed,omitted:[first]}){
const extent=reviewed.length>0?"Partly reviewed":"Not reviewed";return first?status==="partial"?`${extent}: ${first.reason} (${first.path})`:`${extent}: ${first.reason}`:extent}const GUTTERS=[/^\s*\d+(?: [ +-]?|$)/,
/^[+-]/];function locateQuote(quote,line,file){const wholeFile={side:"RIGHT",startLine:1,lines:file.newLines};for(const wanted of readingsOf(quote)){const inFile=matchesIn(wholeFile,wanted),inDiff=matchesInDiff(
file,wanted),isOutside=singleOut(inDiff,line).length===0&&inFile.some(({startLine})=>startLine===line),matches=inDiff.length===0||isOutside?inFile:inDiff;if(matches.length===0)continue;const chosen=matches.
length===1?matches:singleOut(matches,line);return chosen.length===1&&chosen[0]?chosen[0]:{problem:`its quote occurs ${matches.length} times, and its line singles out none`}}return{problem:"its quote i\
s not in the file"}}function singleOut(matches,line){const starting=matches.filter(({startLine})=>startLine===line);return starting.length>0||line===null?starting:matches.filter(({startLine,endLine})=>startLine<=
line&&line<=endLine)}function readingsOf(quote){const lines=splitLines(quote);return[lines,...GUTTERS.map(gutter=>lines.map(text=>text.replace(gutter,"")))].map(reading=>reading.map(text=>text.trim()).
filter(text=>text!=="")).filter(reading=>reading.length>0)}function matchesInDiff({hunks},wanted){const on=side=>hunks.flatMap(hunk=>{const shown=linesOn(hunk,side),startLine=shown[0]?numberOn(shown[0],
side):1,lines=shown.map(({text})=>text);return matchesIn({side,startLine,lines},wanted).map(anchor=>({anchor,isEdited:shown.slice(anchor.startLine-startLine,anchor.endLine-startLine+1).some(({kind})=>kind!==
"context")}))}),right=on("RIGHT"),left=right.some(({isEdited:isEdited2})=>isEdited2)?[]:on("LEFT").filter(({isEdited:isEdited2})=>isEdited2);return[...right,...left].map(({anchor})=>anchor)}function matchesIn({
side,startLine,lines},wanted){const filled=lines.flatMap((text,index)=>text.trim()===""?[]:[{text,number:startLine+index}]),[head="",tail=head]=[wanted[0],wanted.at(-1)],isSingle=wanted.length===1,fits=(text,part,index)=>isSingle?
text.includes(part):index===0?text.endsWith(part):index===wanted.length-1?text.startsWith(part):text===part;return filled.flatMap((first,at)=>{const last=filled[at+wanted.length-1];if(!last||!wanted.every(
(part,index)=>fits(filled[at+index]?.text.trim()??"",part,index)))return[];const start=isSingle?first.text.indexOf(head):first.text.lastIndexOf(head);return{side,startLine:first.number,endLine:last.number,
before:first.text.slice(0,start),after:last.text.slice(last.text.indexOf(tail)+tail.length)}})}const QUEUES={signature:{start:0,step:1},surroundings:{start:10,step:8},caller:{start:20,step:12},doc:{start:25,
step:40},test:{start:45,step:40},body:{start:50,step:6},enclosing:{start:55,step:10},example:{start:70,step:0}};function queue(kind,leads){const{start,step}=QUEUES[kind];return leads.map((lead,rank2)=>({
...lead,priority:start+rank2*step}))}function firstLines({path,startLine,endLine},count){return{path,startLine,endLine:Math.min(endLine,startLine+count-1)}}function widen(range2,margin,bounds){return{
path:bounds.path,startLine:Math.max(bounds.startLine,range2.startLine-margin),endLine:Math.min(bounds.endLine,range2.endLine+margin)}}function fullName({name,owner}){return owner?`${owner}.${name}`:name}
function interleave(lists){return lists.flatMap(list2=>list2.map((item,rank2)=>({item,rank:rank2}))).sort((a,b)=>a.rank-b.rank).map(({item})=>item)}const MAX_REEXPORT_DEPTH=4,MAX_GENERATED_FILES=8,MAX_OVERLOADS=2;
class Scope{constructor(catalog,path){this.catalog=catalog,this.path=path,this.imported=new Set(catalog.structure.importsOf(path)),this.family=familyOf(path)}catalog;path;imported;family;generated=new Map;static async of(change,path){
const scope=new Scope(change.head,path),generated=[...change.head.skipped.keys()].filter(other=>change.isGenerated(other)&&familyOf(other)===scope.family).filter(other=>scope.imported.has(other)||scope.
seesWithoutImport(other)).slice(0,MAX_GENERATED_FILES),definitions=await Promise.all(generated.map(other=>change.generatedDefinitions(other)));return scope.generated=groupBy(definitions.flat(),({name})=>name),
scope}resolve({name,qualifier}){if(qualifier!==null){const modules=this.sourcesOf(this.path,qualifier)?.paths??[],behind=modules.flatMap(path=>this.sourcesOf(path,qualifier)?.paths??[]);return this.exportedBy(
[...modules,...behind],name)}const source=this.sourcesOf(this.path,name);if(source)return this.exportedBy(source.paths,source.name);const free=this.candidates(name).filter(({owner})=>owner===null),own=free.
filter(({path})=>path===this.path),visible=free.filter(({path})=>this.seesWithoutImport(path)||this.family!=="script"&&this.imported.has(path));return(own.length>0?own:visible).slice(0,MAX_OVERLOADS)}candidates(name){
return[...this.catalog.structure.definitionsOf(name),...this.generated.get(name)??[]].filter(({path})=>familyOf(path)===this.family&&(isTestPath(this.path)||!isTestPath(path)))}isNear(path){return this.
imported.has(path)||posix.dirname(path)===posix.dirname(this.path)||path.endsWith(".d.ts")}seesWithoutImport(path){return this.family==="script"?path.endsWith(".d.ts"):this.family==="go"?posix.dirname(
path)===posix.dirname(this.path):this.family!=="python"&&this.family!=="rust"}sourcesOf(path,local){for(const statement of this.catalog.files.get(path)?.imports??[]){const binding=statement.names.find(
name2=>name2.local===local);if(!binding)continue;const name=["default","*"].includes(binding.imported)?local:binding.imported;return{paths:this.catalog.structure.resolve(path,statement),name}}return null}exportedBy(paths,name,depth=MAX_REEXPORT_DEPTH){
const found=this.candidates(name).filter(({path})=>paths.includes(path)),topLevel=found.filter(({owner})=>owner===null);return found.length>0||depth===0?(topLevel.length>0?topLevel:found).slice(0,MAX_OVERLOADS):
paths.flatMap(path=>{const source=this.sourcesOf(path,name)??{paths:this.passedOnBy(path),name};return this.exportedBy(source.paths,source.name,depth-1)})}passedOnBy(path){return(this.catalog.files.get(
path)?.imports??[]).filter(({reexport})=>reexport||path.endsWith("__init__.py")).flatMap(statement=>this.catalog.structure.resolve(path,statement))}}function familyOf(path){const language=languageOf(path)??
"";return["typescript","tsx","javascript"].includes(language)?"script":language}const COMMENT_OR_STRING=/(?:^|\s)(?:\/\/|#\s|\* ).*|\/\*.*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/gm,NAME=/(\.\.\.)|(\.|->|::)?([A-Za-z_$][\w$]*)(\s*:(?!:)|=(?!=))?/g,
ENOUGH_EVIDENCE=2,STRONG_EVIDENCE=4,GUESSES_A_MEMBER=2,TYPE_LINES=3;async function definitionsUsedBy(change,path,code){if(languageOf(path)===null)return[];const scope=await Scope.of(change,path),uses=usesIn(
code),found=uses.flatMap(use=>scope.resolve(use)),inPlay=new Set(identifiersIn((await change.lines(path)).join(`
`))),members=uses.filter(use=>use.isMember&&scope.resolve(use).length===0),guess=async known=>{change.preload(known.map(definition=>definition.path));for(const definition of known){const opening=linesIn(
await change.lines(definition.path),firstLines(definition,TYPE_LINES));for(const name of identifiersIn(opening.join(`
`)))inPlay.add(name)}return members.flatMap(use=>guessMember(scope,use,inPlay)).sort((a,b)=>b.evidence-a.evidence).map(({definition})=>definition)};return found.push(...await guess(await guess(found))),
uniqueBy(found,one=>`${one.path}:${one.startLine}:${one.name}`)}function usesIn(code){const uses=[];let previous="";for(const[,,dot,name,keyMark]of code.replace(COMMENT_OR_STRING," ").matchAll(NAME))name!==
void 0&&(uses.push({name,qualifier:dot?previous:null,isMember:!!(dot??keyMark)}),previous=name);return uniqueBy(uses,({name,qualifier,isMember})=>[name,qualifier,isMember].join())}function guessMember(scope,{
name,qualifier},inPlay){const candidates=scope.candidates(name).filter(({owner})=>owner!==null),hints=splitIdentifier(qualifier??""),isOwn=qualifier==="this"||qualifier==="self",weighed=candidates.map(
definition=>{const owner=definition.owner??"",evidence=(splitIdentifier(owner).some(word2=>hints.includes(word2))?2:0)+(inPlay.has(owner)?2:0)+(scope.isNear(definition.path)?1:0)+(definition.path===scope.
path&&isOwn?5:0)+(qualifier!==null&&candidates.length<=GUESSES_A_MEMBER?1:0)+(splitIdentifier(name).length>1?1:0);return{definition,evidence}}),best=Math.max(ENOUGH_EVIDENCE,...weighed.map(({evidence})=>evidence));
return weighed.filter(({evidence})=>evidence===best).filter(({definition})=>best>=STRONG_EVIDENCE||scope.isNear(definition.path)).slice(0,GUESSES_A_MEMBER)}const DISTINCTIVE_NAME_CHUNKS=12,MAX_NAMESAKES=2,
MAX_CHUNKS_READ=12;async function usagesOf(change,definition){const{structure}=change.head,{name,path}=definition,importers=new Set(structure.importersOf(path)),references=structure.referencesTo(name).
filter(chunk=>familyOf(chunk.path)===familyOf(path)),isDistinctive=references.length<=DISTINCTIVE_NAME_CHUNKS&&structure.definitionsOf(name).length<=1,canMeanIt=mayName(change,definition),nearness=other=>importers.
has(other)?3:other===path?2:!["script","python"].includes(familyOf(path))&&posix.dirname(other)===posix.dirname(path)||isDistinctive?1:0,chunks=references.filter(chunk=>nearness(chunk.path)>0&&canMeanIt(
chunk)).sort((a,b)=>nearness(b.path)-nearness(a.path)).slice(0,MAX_CHUNKS_READ);change.preload(chunks.map(chunk=>chunk.path));const usages=[];for(const chunk of chunks){const lines=await change.lines(
chunk.path);for(let line=chunk.startLine;line<=chunk.endLine;line++){const text=lines[line-1]??"";!(chunk.path===path&&contains(definition,{startLine:line,endLine:line}))&&text.includes(name)&&isUse(text,
name)&&usages.push({line,text,chunk})}}return usages}function mayName({head},{name,owner,path}){const isAmbiguous=head.structure.definitionsOf(name).length>MAX_NAMESAKES;if(owner===null||!isAmbiguous)
return()=>!0;const namingOwner=new Set(head.structure.referencesTo(owner));return chunk=>chunk.path===path||namingOwner.has(chunk)}function isUse(text,name){return!/^\s*(import\b|from\b|use\b|\/\/|#|\*|[\w$]+,?\s*$)|\brequire\(|(\b[a-z]+ ){6}/.
test(text)&&identifiersIn(text).includes(name)}const NEARBY_LINES=3;async function placeAt(change,position,related=[]){const{path,side,startLine,endLine}=position,lines=await change.lines(path,side);return{
path,side,startLine,endLine,inDiff:isInDiff(change,position),fingerprint:{lines:digestLines(linesIn(lines,position)),surroundings:digest(await surroundingsOf(change,position,related))}}}async function relocate(change,finding){
const{side,fingerprint}=finding,length=lineCount(finding),heirs=finding.status==="fixed"?[]:change.heirsOf(finding.path),paths=unique([finding.path,...heirs.map(({path})=>path)]),found=[];for(const path of paths){
const lines=await change.lines(path,side);for(let startLine=1;startLine+length-1<=lines.length;startLine++){const position={path,side,startLine,endLine:startLine+length-1};digestLines(linesIn(lines,position))===
fingerprint.lines&&found.push(position)}}const distance=position=>Math.abs(position.startLine-finding.startLine),nearest=found.sort((a,b)=>distance(a)-distance(b)).slice(0,20);for(const position of nearest.
length>1?nearest:[])if(digest(await surroundingsOf(change,position,finding.related))===fingerprint.surroundings)return position;return nearest.find(position=>isInDiff(change,position))??nearest[0]??null}
function isInDiff(change,position){return(change.file(position.path)?.hunks??[]).some(hunk=>{const range2=rangeOn(hunk,position.side);return range2!==null&&contains(range2,position)})}function digestLines(lines){
return digest(lines.map(line=>line.trim()))}async function surroundingsOf(change,position,related){const{path,side}=position,{files}=change.head,cited=related.map(other=>files.get(other.path)?.blob);if(side===
"LEFT")return[change.file(path)?.hunks.flat().filter(({kind})=>kind!=="context").map(({text})=>text),cited];const textOf=async place2=>linesIn(await change.lines(place2.path),place2),code=(await textOf(
position)).join(`
`),enclosing=change.enclosing(position),nearby={startLine:Math.max(1,position.startLine-NEARBY_LINES),endLine:position.endLine+NEARBY_LINES},used=await definitionsUsedBy(change,path,code),callers=enclosing?
await usagesOf(change,{...enclosing,path}):[],names=identifiersIn(code),imports=(files.get(path)?.imports??[]).filter(one=>one.names.some(({local})=>names.includes(local)));return[await Promise.all([{
...enclosing??nearby,path},...used].map(textOf)),callers.map(({text})=>text.trim()),imports.map(({specifier})=>specifier),cited]}class Change{constructor(base,head,files,excluded,missed){this.base=base,
this.head=head,this.files=files,this.excluded=excluded,this.missed=missed,this.byPath=new Map(files.map(file=>[file.path,file]))}base;head;files;excluded;missed;byPath;redacted=new Map;generated=new Map;file(path){
return this.byPath.get(path)}heirsOf(path){const file=this.file(path),own=file?[file]:[];return this.head.snapshot.files.has(path)?own:[...own,...this.files.filter(({status})=>status==="added"||status===
"renamed")]}async lines(path,side="RIGHT"){const file=this.file(path);return file?side==="LEFT"?file.oldLines:file.newLines:(this.preload([path]),await this.redacted.get(path)??[])}preload(paths){const wanted=[
...new Set(paths)].filter(path=>!this.redacted.has(path)&&!this.byPath.has(path));if(wanted.length===0)return;const reading=this.head.snapshot.readTexts(wanted.filter(path=>this.head.files.has(path)||
this.isGenerated(path)));for(const path of wanted){const lines=reading.then(files=>redactLines(splitLines(files.get(path)??"")));lines.catch(()=>{}),this.redacted.set(path,lines)}}isGenerated(path){return this.
head.skipped.get(path)?.kind==="generated"}generatedDefinitions(path){const definitions=this.generated.get(path)??this.lines(path).then(lines=>outline(path,lines.join(`
`))).then(found=>found.definitions.map(one=>({...one,path})));return this.generated.set(path,definitions),definitions}definitions(path,side="RIGHT"){return(side==="LEFT"?this.base.files.get(this.file(
path)?.oldPath??path):this.head.files.get(path))?.definitions??[]}enclosing(place2,side="RIGHT"){return this.definitions(place2.path,side).filter(definition=>lineCount(definition)>1&&contains(definition,
place2)).sort((a,b)=>lineCount(a)-lineCount(b))[0]}definitionsAround({file:{path},hunks}){return hunks.flatMap(hunk=>{const inside=hunk.flatMap(({kind,newLine:line})=>{if(kind==="context")return[];const startLine=kind===
"removed"?line-1:line,definition=this.enclosing({path,startLine,endLine:line});return definition?[{line,definition}]:[]});return[...inside.slice(0,1),...inside.slice(1).slice(-1)]})}touchedDefinitions(path,hunks){
const touched=["RIGHT","LEFT"].flatMap(side=>{const definitions=this.definitions(path,side);return editedRanges(hunks.map(withoutRealignment),side).flatMap(edit=>definitions.filter(definition=>overlaps(
definition,edit)).filter((outer,_,all)=>contains(edit,outer)||!all.some(inner=>inner!==outer&&contains(outer,inner))))});return[...new Set(touched)]}}function withoutRealignment(hunk){const squeeze=text=>text.
replace(/(?<=\S)\s+/g," "),textsOf=kind=>new Set(hunk.filter(line=>line.kind===kind).map(({text})=>squeeze(text))),[added,removed]=[textsOf("added"),textsOf("removed")],isRealigned=text=>added.has(squeeze(
text))&&removed.has(squeeze(text));return hunk.filter(({text})=>!isRealigned(text))}async function redactLines(lines){const text=lines.join(`
`),redacted=await redact(text);return redacted===text?lines:redacted.split(`
`)}function editedRanges(hunks,side){const ranges=[];for(const line of hunks.flatMap(hunk=>linesOn(hunk,side))){if(line.kind==="context")continue;const number2=numberOn(line,side),last=ranges.at(-1);last?.
endLine===number2-1?last.endLine=number2:ranges.push({startLine:number2,endLine:number2})}return ranges}function editedText(hunks,kind){return hunks.flat().filter(line=>line.kind===kind).map(line=>line.
text).join(`
`)}function baseLineOf(file,headLine){let shift=0;for(const line of file.hunks.flat()){if(line.newLine>headLine)break;line.kind==="added"&&shift--,line.kind==="removed"&&shift++}return Math.min(Math.max(
headLine+shift,1),file.oldLines.length)}const SIGNS={context:" ",added:"+",removed:"-"};function quoted(text){return splitLines(text).map(line=>`> ${line}`).join(`
`)}function numbered(lines,startLine){return lines.map((line,index)=>`${startLine+index} ${line}`).join(`
`)}function renderDiff({file,hunks},around=[]){const status=file.status==="renamed"?`renamed from ${oneLine(file.oldPath)}`:file.status,isWhole=hunks.flat().length===file.hunks.flat().length,heading=`\
## ${oneLine(file.path)} (${status}${isWhole?"":"; a part of its diff"})`,unchanged=around.flatMap(range2=>linesIn(file.newLines,range2).map((text,offset)=>({kind:"context",newLine:range2.startLine+offset,
text}))),lines=[...hunks.flat(),...unchanged].sort((a,b)=>a.newLine-b.newLine),rows=lines.flatMap((line,at)=>{const row=`${line.kind==="removed"?line.oldLine:line.newLine} ${SIGNS[line.kind]}${line.text}`;
return leavesGap(lines[at-1],line)?["\u2026",row]:[row]});return[heading,...rows].join(`
`)}function leavesGap(before,line){return before?line.newLine>before.newLine+(before.kind==="removed"?0:1):!1}function day(time){return new Date(time).toISOString().slice(0,10)}const HEADER_TOKENS=22;
async function packExcerpts({change,countTokens},edits,leads,tokenBudget){const files=new Map,shownIn=path=>{const shown=files.get(path)??new Map;return files.set(path,shown),shown};for(const{file,hunks}of edits)
for(const{newLine}of hunks.flatMap(hunk=>linesOn(hunk,"RIGHT")))shownIn(file.path).set(newLine,null);change.preload(leads.map(({path})=>path));let room=tokenBudget;for(const lead of leads.toSorted((a,b)=>a.
priority-b.priority)){const shown=shownIn(lead.path),fresh=linesIn(await change.lines(lead.path),lead).map((text,offset)=>({text,line:lead.startLine+offset})).filter(({line})=>!shown.has(line));if(!fresh.
some(({text})=>/\w/.test(text)))continue;const headers=fresh.filter(({line},index)=>fresh[index-1]?.line!==line-1&&!shown.get(line-1)).length,label=[lead.reason,...lead.caveats??[]].join("; "),cost=countTokens(
`${label}
${fresh.map(({line,text})=>`${line} ${text}`).join(`
`)}`)+headers*(HEADER_TOKENS+countTokens(lead.path));if(!(cost>room)){room-=cost;for(const{line}of fresh)shown.set(line,lead)}}return[...files].flatMap(([path,shown])=>runsOf(path,shown))}function runsOf(path,shown){
const runs=[];for(const[line,lead]of[...shown].sort(([a],[b])=>a-b)){if(!lead)continue;const run=runs.at(-1);run?.endLine===line-1?(run.endLine=line,run.leads.push(lead)):runs.push({startLine:line,endLine:line,
leads:[lead]})}return runs.map(({startLine,endLine,leads})=>({path,startLine,endLine,reason:unique(leads.map(({reason})=>reason)).join("; "),caveats:unique(leads.flatMap(({caveats=[]})=>caveats))}))}async function renderCode(reviewer,edits,excerpts){
const homes=edits.flatMap(edit=>reviewer.change.definitionsAround(edit).map(({definition})=>({edit,definition}))),byEdit=groupBy(excerpts,excerpt=>homes.find(({edit:{file},definition})=>file.path===excerpt.
path&&overlaps(definition,excerpt)&&!isEdited(file,excerpt))?.edit),apart=await Promise.all((byEdit.get(void 0)??[]).map(one=>renderExcerpt(reviewer,one)));return{excerpts:paragraphs(...apart),diff:paragraphs(
...edits.map(edit=>renderDiff(edit,byEdit.get(edit))))}}function isEdited({hunks},place2){return hunks.flat().some(({kind,newLine})=>{const first=place2.startLine+(kind==="removed"?1:0);return kind!==
"context"&&first<=newLine&&newLine<=place2.endLine})}async function renderExcerpt({change,knowledge},excerpt){const{path,startLine,endLine,reason,caveats=[]}=excerpt,isDoc=change.head.files.get(path)?.
kind==="doc",remarks=[reason,isDoc&&"documentation, to check against the code",knowledge.retrievalLabel(path).label,...caveats].filter(remark=>typeof remark=="string"),header=[`${path}:L${startLine}-L${endLine}\
 (${dateOf(change,excerpt)})`,remarks.join("; ")].join(" ");return`## ${oneLine(header).trimEnd()}
${numbered(linesIn(await change.lines(path),excerpt),startLine)}`}function dateOf(change,place2){const file=change.file(place2.path),range2=file?{startLine:baseLineOf(file,place2.startLine),endLine:baseLineOf(
file,place2.endLine)}:place2;if(file&&isEdited(file,place2))return"modified by this change";const[newest]=change.base.timeline.commits(file?.oldPath??place2.path,range2)??[];return newest?`last modifi\
ed ${day(newest.time)}`:"date unknown"}const TOKENS_AROUND_A_LINE=4,KEY_LENGTH$1=12;function partsOf(file,terms,maxTokens,count){const tokensOf=hunk=>count(hunk.map(line=>line.text).join(`
`))+hunk.length*TOKENS_AROUND_A_LINE,slice=hunk=>{const tokens=tokensOf(hunk);return tokens<=maxTokens||hunk.length===1?[{hunk,tokens}]:halveHunk(hunk).flatMap(slice)},groups=[];for(const{hunk,tokens}of file.
hunks.flatMap(slice)){const last=groups.at(-1);last&&last.tokens+tokens<=maxTokens?(last.hunks.push(hunk),last.tokens+=tokens):groups.push({hunks:[hunk],tokens})}return groups.map(({hunks,tokens})=>{const content=hunks.
flat().map(({kind,text})=>[kind,text]);return{file,hunks,tokens,terms,key:digest(terms,file.path,content).slice(0,KEY_LENGTH$1)}})}function halveHunk(hunk){const middle=Math.ceil(hunk.length/2),indentAt=index=>hunk[index]?.
text.search(/\S/)??-1,[cut=middle]=[...hunk.keys()].filter(index=>index>0&&Math.abs(index-middle)<hunk.length/4).filter(index=>indentAt(index-1)<0&&indentAt(index)>=0).sort((a,b)=>indentAt(a)-indentAt(
b)||Math.abs(a-middle)-Math.abs(b-middle));return[hunk.slice(0,cut),hunk.slice(cut)]}function halve(parts){const[only]=parts;if(parts.length>1||!only)return inTwo(parts);const[hunk=[]]=only.hunks;return(only.
hunks.length>1?inTwo(only.hunks):halveHunk(hunk).map(half=>[half])).filter(hunks=>sumBy(hunks,lines=>lines.length)>0).map(hunks=>[{...only,hunks,tokens:only.tokens/2}])}function inTwo(items){const middle=Math.
ceil(items.length/2);return[items.slice(0,middle),items.slice(middle)]}const LINES$1={diff:60,around:10,enclosing:120,definition:40,caller:5},MAX_CALLERS=3;function diffAround({files},findings){const spots=findings.
flatMap(({path,startLine,related})=>[{path,line:startLine},...related]);return files.flatMap(file=>{const centres=spots.filter(({path})=>path===file.path),isNear=number2=>centres.some(({line})=>Math.abs(
line-number2)<=LINES$1.diff),hunks=file.hunks.flatMap(hunk=>runsOf$1(hunk,({oldLine,newLine,kind})=>isNear(kind==="removed"?oldLine:newLine)));return hunks.length>0?[{file,hunks}]:[]})}function diffLike({
change,countTokens},findings,tokenBudget){const claimed=wordsOf(findings.map(({title,body})=>`${title} ${body}`).join(" ")),paths=findings.flatMap(({path,related})=>[path,...related.map(other=>other.path)]);
let room=tokenBudget;return unique(paths.flatMap(path=>change.heirsOf(path))).flatMap(file=>partsOf(file,"",tokenBudget/2,countTokens)).map(part=>({part,likeness:similarity(claimed,wordsOf(editedText(
part.hunks,"added")))})).sort((a,b)=>b.likeness-a.likeness).map(({part})=>part).filter(({tokens})=>(room-=tokens)>=0)}async function evidenceFor(change,finding){const{path,side,related}=finding,around=(other,line,margin)=>({
path:other,startLine:Math.max(1,line-margin),endLine:line+margin}),home=change.enclosing(finding),code=linesIn(await change.lines(path,side),finding).join(`
`),named=[...finding.body.matchAll(/`([^`]+)`/g)].map(([,span])=>span).join(`
`),used=await definitionsUsedBy(change,path,`${code}
${named}`),callers=home?await usagesOf(change,{...home,path}):[];return[{...around(path,finding.startLine,LINES$1.around),reason:"around a claim"},...related.map(other=>({...around(other.path,other.line,
LINES$1.around),reason:"cited by a claim"})),...home?[{...firstLines({...home,path},LINES$1.enclosing),reason:`encloses a claim: ${fullName(home)}`}]:[],...used.map(found=>({...firstLines(found,LINES$1.
definition),reason:`defines ${fullName(found)}`})),...callers.slice(0,MAX_CALLERS).map(({chunk,line})=>({...around(chunk.path,line,LINES$1.caller),reason:`uses ${home?.name??"it"}`}))].map((lead,priority)=>({
...lead,priority}))}const LINES={signature:6,body:40,surroundings:12,enclosing:80,caller:3,test:8,example:30},MAX_SYMBOLS_TRACED=8,CALLERS_A_SYMBOL=3;function enclosingLeads(change,edits){const found=edits.
flatMap(edit=>change.definitionsAround(edit).map(({line,definition})=>({spot:{startLine:line,endLine:line},bounds:{...definition,path:edit.file.path},reason:`encloses the change: ${fullName(definition)}`}))),
around=margin=>found.map(({spot,bounds,reason})=>({...widen(spot,margin,bounds),reason})),openings=uniqueBy(found,({bounds})=>`${bounds.path}:${bounds.startLine}`).map(({bounds,reason})=>({...firstLines(
bounds,1),reason}));return[...queue("signature",openings),...queue("surroundings",around(LINES.surroundings)),...queue("enclosing",around(LINES.enclosing))]}async function definitionLeads(change,edits){
const byEdit=await Promise.all(edits.map(({file,hunks})=>definitionsUsedBy(change,file.path,editedText(hunks,"added")))),isShown=found=>edits.some(({file,hunks})=>file.path===found.path&&editedRanges(
hunks,"RIGHT").some(range2=>range2.startLine<=found.startLine&&found.startLine<=range2.endLine)),used=uniqueBy(interleave(byEdit),found=>`${found.path}:${found.startLine}`).filter(found=>!isShown(found));
change.preload(used.map(({path})=>path));const reasonFor=found=>`defines ${fullName(found)}`,signatures=await Promise.all(used.map(async found=>({...await signatureOf(change,found),reason:reasonFor(found)}))),
bodies=used.filter(found=>lineCount(found)>1).sort((a,b)=>+(lineCount(a)>LINES.body)-+(lineCount(b)>LINES.body)).map(found=>({...firstLines(found,LINES.body),reason:reasonFor(found)}));return[...queue(
"signature",signatures),...queue("body",bodies)]}async function signatureOf(change,found){let text="";const length=linesIn(await change.lines(found.path),firstLines(found,LINES.signature)).findIndex(line=>(text+=
line,text.includes(found.name)&&text.split("(").length<=text.split(")").length));return firstLines(found,length<0?LINES.signature:length+1)}async function usageLeads(change,touched){const traced=touched.
filter(({path})=>!isTestPath(path)).slice(0,MAX_SYMBOLS_TRACED),usages=await Promise.all(traced.map(definition=>usagesOf(change,definition))),leads=(kind,verb,most)=>{const bySymbol=traced.map((definition,index)=>uniqueBy(
usages[index]??[],({chunk})=>chunk).filter(({chunk})=>isTestPath(chunk.path)===(kind==="test")).slice(0,most).map(({line,chunk})=>({...widen({startLine:line,endLine:line},LINES[kind],chunk),reason:`${verb}\
 ${fullName(definition)}`})));return queue(kind,interleave(bySymbol))};return[...leads("caller","uses",CALLERS_A_SYMBOL),...leads("test","tests",1)]}function exampleLeads({head},similar){const graded=similar.
filter(({path,symbol})=>symbol!==null&&!isTestPath(path)).map(chunk=>({chunk,grade:templateGradeOf(head.historyOf(chunk))})),best=graded.find(({grade})=>grade==="primary")??graded.find(({grade})=>grade===
"usable");if(!best)return[];const reason=`${best.grade==="primary"?"stable example of ":""}similar code`;return queue("example",[{...firstLines(best.chunk,LINES.example),reason}])}const RELEVANT_DESPITE_AGE=.6;
async function weighDocs(catalog,hits,code,touches){if(hits.length===0)return[];const drift=await findDrift(catalog,unique(hits.map(({chunk})=>chunk.path))),median2=medianCodeTime(catalog,code);return hits.
map(hit=>{const{path,startLine,endLine}=hit.chunk,dead=uniqueBy(drift.filter(one=>one.path===path&&startLine<=one.line&&one.line<=endLine),({name})=>name),modified=catalog.historyOf(hit.chunk)?.lastModifiedAt,
months=modified&&median2!==null?monthsBehind(Date.parse(modified),median2):null,isDrifted=dead.length>0&&!dead.some(({name})=>touches(name)),isAgedOut=months!==null&&hit.relevance<RELEVANT_DESPITE_AGE,
caveats=dead.map(({name,certainty,removedIn})=>`drifted: names ${name}, ${certainty==="proven"?"removed":"possibly removed"} in ${shortHash(removedIn)}`);return months!==null&&caveats.push(`aged: ${plural(
months,"month")} older than the code`),{...hit,isDemoted:isDrifted||isAgedOut,caveats}})}const MAX_SECTIONS_WEIGHED=8,MAX_SIMILAR_SECTIONS=2,MIN_RELEVANCE=.4,MAX_SECTIONS_A_NAME=3,LINES_AROUND_A_MENTION=12;
async function docLeads(change,knowledge,edits,{touched,docs,code}){const isEligible=({path})=>!knowledge.retrievalLabel(path).exclude&&!isAboutThePast(path),paths=edits.map(({file})=>file.oldPath),naming=await Promise.
all([...touched.map(definition=>{const canMeanIt=mayName(change,definition);return sectionsNaming(change,definition.name,chunk=>isEligible(chunk)&&canMeanIt(chunk))}),...paths.map(path=>sectionsNaming(
change,path,isEligible))]),similar=docs.filter(({chunk})=>isEligible(chunk)).map(hit=>({...hit,reason:"documents similar code",line:hit.chunk.startLine+LINES_AROUND_A_MENTION})),candidates=uniqueBy([...naming.
flat().slice(0,MAX_SECTIONS_WEIGHED),...similar],({chunk})=>`${chunk.path}:${chunk.startLine}`),edited=edits.map(({hunks})=>`${editedText(hunks,"added")}
${editedText(hunks,"removed")}`).join(`
`),editedNames=new Set([...identifiersIn(edited),...touched.map(({name})=>name),...paths]),touches=name=>editedNames.has(name)||/\W/.test(name)&&edited.includes(name),weighed=await weighDocs(change.head,
candidates,code,touches),leads=weighed.filter(({isDemoted,relevance})=>!isDemoted&&relevance>=MIN_RELEVANCE).filter(({relevance},rank2)=>relevance===1||rank2<MAX_SIMILAR_SECTIONS).map(({chunk,line,reason,
caveats})=>({...widen({startLine:line,endLine:line},LINES_AROUND_A_MENTION,chunk),reason,caveats})),demoted=weighed.filter(({isDemoted})=>isDemoted).map(({chunk:{path,startLine},caveats})=>({path,startLine,
reason:caveats.join("; ")}));return{leads:queue("doc",leads),demoted}}async function sectionsNaming(change,name,isEligible){const{structure}=change.head,[rarest=[]]=identifiersIn(name.replace(/(?<=\w)\.\w+$/,
"")).slice(-2).map(word2=>structure.referencesTo(word2).filter(chunk=>chunk.kind==="doc")).sort((a,b)=>a.length-b.length),sections=rarest.filter(isEligible).slice(0,MAX_SECTIONS_WEIGHED);change.preload(
sections.map(({path})=>path));const found=[];for(const chunk of sections){const offset=linesIn(await change.lines(chunk.path),chunk).findIndex(text=>mentions(text,name));offset>=0&&found.push({chunk,relevance:1,
reason:`names ${name}`,line:chunk.startLine+offset})}return found.slice(0,MAX_SECTIONS_A_NAME)}function mentions(text,name){return splitIdentifier(name).length>1?text.includes(name):[`\`${name}\``,`${name}\
(`,`.${name}\``].some(form=>text.includes(form))}const MAX_FILES_A_UNIT=10;function planUnits(change,parts,riskOf2,maxTokens){const waiting=new Set(parts.toSorted((a,b)=>riskOf2(b.file.path)-riskOf2(a.
file.path))),units=[];for(const seed of waiting){const unit=[];let room=maxTokens;for(const part of nearestFirst(change,seed,[...waiting]))if(!(part!==seed&&part.tokens>room)&&(waiting.delete(part),room-=
part.tokens,unit.push(part)===MAX_FILES_A_UNIT))break;units.push(unit)}return units}function nearestFirst({head},seed,parts){const origin=seed.file.path,linked=new Set([...head.structure.importsOf(origin),
...head.structure.importersOf(origin)]),subject=subjectOf(origin),affinity=({file:{path}})=>(path===origin?100:0)+(subjectOf(path)===subject?8:0)+(linked.has(path)?6:0)+(posix.dirname(path)===posix.dirname(
origin)?2:0)+sharedFolders(path,origin)-(isDocPath(path)||isTestPath(path)?1:0);return parts.map(part=>({part,affinity:part===seed?1/0:affinity(part)})).sort((a,b)=>b.affinity-a.affinity).map(({part})=>part)}
function subjectOf(path){const[stem=""]=posix.basename(path).split(/(?<=.)\./),subject=stem.replace(/^tests?_|[_-](tests?|spec)$|(?<=.)Tests?$/,"");return(/^(index|__init__|mod|main)$/.test(subject)?posix.
basename(posix.dirname(path)):subject).replace(/^_|[_-]/g,"").toLowerCase()}function sharedFolders(a,b){const[ours,theirs]=[a.split("/").slice(0,-1),b.split("/").slice(0,-1)],firstDifference=ours.findIndex(
(folder,depth)=>folder!==theirs[depth]);return firstDifference<0?ours.length:firstDifference}const MAX_RELATED_FILES=15,MAX_HUNKS_TRACED=5,MAX_NAMES_TRACED=100,EVERYDAY_NAME_CHUNKS=300,filesBySubject=oncePer(
({files})=>groupBy(files.keys(),subjectOf)),wordsOfFileNames=oncePer(({files})=>[...files.keys()].map(path=>{const[stem=""]=fileNameOf(path).split(".");return{path,words:termsOf(stem).filter(word2=>word2!==
"test")}}));function relatedFiles(change,edits,similar){const{ties,priorOf}=tiesOf(change,edits,similar),pull=({weight,strengths},path)=>weight*(strengths.get(path)??0);return unique(ties.flatMap(({strengths})=>[
...strengths.keys()])).filter(path=>change.head.files.has(path)&&!edits.some(({file})=>file.path===path)).map(path=>({path,score:priorOf(path)+sumBy(ties,tie=>pull(tie,path))})).sort((a,b)=>b.score-a.
score).slice(0,MAX_RELATED_FILES).map(({path})=>{const[strongest]=ties.toSorted((a,b)=>pull(b,path)-pull(a,path));return{path,reason:strongest?.reason??""}})}function tiesOf(change,edits,similar){const{
base,head}=change,paths=edits.map(({file})=>file.path),relative=shares=>{const total=new Map;for(const one of shares)for(const[path,share]of one)total.set(path,(total.get(path)??0)+share);for(const path of paths)
total.delete(path);const most=[...total.values()].reduce((a,b)=>Math.max(a,b),0);return new Map([...total].map(([path,share])=>[path,Math.sqrt(share/most)]))},byLines=edits.flatMap(({file,hunks})=>hunks.
slice(0,MAX_HUNKS_TRACED).flatMap(hunk=>rangeOn(hunk,"LEFT")??[]).map(range2=>base.timeline.affinities(file.oldPath,range2))),families=new Set(paths.map(familyOf)),kinship=path=>families.has(familyOf(
path))?1:familyOf(path)===""?0:.5,activity=relative([base.timeline.activity()]);return{ties:[{weight:.8,reason:"changed together before",strengths:relative(edits.map(({file})=>base.timeline.affinities(
file.oldPath)))},{weight:1,reason:"changed with these lines before",strengths:relative(byLines)},{weight:2.4,reason:"uses the same rare names",strengths:relative(sharedNames(change,edits))},{weight:1.4,
reason:"similar code",strengths:inOrder(similar.map(({path})=>path))},{weight:1.2,reason:"its name is in the change",strengths:namedIn(change,edits)},{weight:.9,reason:"named alike",strengths:among(paths.
flatMap(path=>filesBySubject(head).get(subjectOf(path))??[]))}],priorOf:path=>2.5*kinship(path)+.8*(activity.get(path)??0)}}function sharedNames({head},edits){const names=edits.map(({hunks})=>unique(hunks.
flat().flatMap(({text})=>identifiersIn(text))));return unique(interleave(names)).slice(0,MAX_NAMES_TRACED).map(name=>head.structure.referencesTo(name)).filter(chunks=>chunks.length<=EVERYDAY_NAME_CHUNKS).
map(chunks=>{const holders=unique(chunks.map(({path})=>path));return new Map(holders.map(path=>[path,1/holders.length]))})}function namedIn({head},edits){const written=new Set(edits.flatMap(({file,hunks})=>[
file.path,editedText(hunks,"added"),editedText(hunks,"removed")].flatMap(text=>termsOf(text)))),strengths=new Map;for(const{path,words}of wordsOfFileNames(head)){const shared=words.filter(word2=>written.
has(word2)).length;shared>0&&strengths.set(path,shared/words.length)}return strengths}function among(paths){const distinct=unique(paths);return new Map(distinct.map(path=>[path,1/Math.sqrt(distinct.length)]))}
function inOrder(paths){return new Map(unique(paths).map((path,rank2)=>[path,1/(1+rank2/4)]))}const MAX_CONTEXT_TOKENS=6e3,QUERY_CHARACTERS=2e3,FILES_QUERIED=4,CODE_HITS=40,CLOSEST_HITS=10,DOC_HITS=3;
async function gatherContext(reviewer,edits,tokenBudget){const{change,knowledge}=reviewer,touched=interleave(edits.map(({file:{path},hunks})=>uniqueBy(change.touchedDefinitions(path,hunks),({name})=>name).
map(definition=>({...definition,path})))),isRetrievable=path=>!knowledge.retrievalLabel(path).exclude&&!edits.some(({file})=>file.path===path),queries=edits.slice(0,FILES_QUERIED).map(queryFor),retrieve=async(kind,limit)=>{
const request={kind,limit,where:isRetrievable},lists=await searchEach(change.head,queries,request);return uniqueBy(interleave(lists),({chunk})=>chunk).slice(0,limit)},[hits,docs,definitions,usages]=await Promise.
all([retrieve("code",CODE_HITS),retrieve("doc",DOC_HITS),definitionLeads(change,edits),usageLeads(change,touched)]),code=hits.map(({chunk})=>chunk),closest=code.slice(0,CLOSEST_HITS),documented=await docLeads(
change,knowledge,edits,{touched,docs,code:closest}),leads=[...enclosingLeads(change,edits),...definitions,...usages,...documented.leads,...exampleLeads(change,closest)];return{excerpts:await packExcerpts(
reviewer,edits,leads,tokenBudget),related:relatedFiles(change,edits,code).filter(({path})=>isRetrievable(path)),demoted:documented.demoted}}function queryFor({file,hunks}){return[file.path,editedText(
hunks,"added"),editedText(hunks,"removed")].join(`
`).slice(0,QUERY_CHARACTERS)}const MIN_JOINT_COMMITS=10,MIN_SHARE=.9;function missingCompanions({timeline,snapshot,skipped},changedPaths2){const changed=new Set(changedPaths2),isWrittenByHand=path=>snapshot.
files.has(path)&&!skipped.has(path),missing=changedPaths2.filter(isWrittenByHand).flatMap(path=>timeline.companions(path).map(({path:companion,together,confidence})=>({path,companion,together,commits:Math.
round(together/confidence)}))).filter(({companion})=>!changed.has(companion)&&isWrittenByHand(companion)).filter(({together,commits})=>together>=MIN_JOINT_COMMITS&&together/(commits+1)>=MIN_SHARE);return uniqueBy(
missing,({companion})=>companion)}const MAX_FILES_NOTED=5,FLAGS_FOR_A_LOOK=2,MODE_NOTES={defensive:"has needed many fixes: check that they still hold",stabilization:"keeps being patched: prefer fewer \
paths to one more special case",conservative:"is old and settled: others may rely on its details",standard:null},MODE_RISK={defensive:3,stabilization:2,conservative:1,standard:0};function riskOf(change,path,past){
const edits=change.file(path)?.hunks.flat().filter(({kind})=>kind!=="context").length??0,risk=Math.log10(1+edits)+Math.log10(1+change.head.structure.importersOf(path).length)+(isRiskyPath(path)?3:0)+(past?.
undoneFixes.length?3:0)+Math.max(0,...past?.touched.map(riskOfChunk)??[]);return isTestPath(path)||isDocPath(path)?risk/10:risk}function riskOfChunk({mode,flags}){return MODE_RISK[mode]+flags.length}function historyNotes(change,past,authors){
const changedPaths2=[...change.files,...change.excluded,...change.missed].map(({path})=>path),sources=[...past].filter(([path])=>!isTestPath(path)&&!isDocPath(path));return[...(sources.length>0?sources:
[...past]).map(([path,record])=>({path,record,risk:riskOf(change,path,record)})).sort((a,b)=>b.risk-a.risk).slice(0,MAX_FILES_NOTED).flatMap(({path,record})=>notesOnFile(path,record,authors)),...missingCompanions(
change.base,changedPaths2).map(({path,companion,together,commits})=>({kind:"companion",path,text:`Usually changes with \`${companion}\` (${together} of ${commits} commits), which this change leaves al\
one.`}))]}function notesOnFile(path,{touched,undoneFixes},authors){const[top]=touched.toSorted((a,b)=>riskOfChunk(b)-riskOfChunk(a));if(!top?.history)return[];const{chunk,history,mode}=top,subject=chunk.
symbol?`\`${chunk.symbol}\``:"The edited code",flags=uniqueBy(touched.flatMap(one=>one.flags),({kind})=>kind),needsLook=touched.some(one=>one.flags.length>=FLAGS_FOR_A_LOOK),owner=ownerOf(touched),notes=[
["mode",MODE_NOTES[mode]&&`It ${MODE_NOTES[mode]} (${mode}).`],...undoneFixes.slice(0,1).map(({commit})=>["history",`Rewrites lines from bug fix ${shortHash(commit.hash)}, "${truncate(commit.subject,80)}\
".`]),["danger",flags.length>0&&`${needsLook?"Worth a person's look":"Take care"}: ${flags.map(({text:text2})=>text2).join("; ")}.`],["owner",owner!==void 0&&!authors.includes(owner)&&`${owner} knows \
it best.`]].flatMap(([kind,text2])=>text2?[{kind,path,text:text2}]:[]);if(notes.length===0&&history.totalCommitCount<=1)return[];const text=`${subject}: ${describeRecord(history)}.`;return[{kind:"hist\
ory",path,text},...notes]}function describeRecord({totalCommitCount,totalBugFixRate,lastModifiedAt}){const fixes=Math.round(totalCommitCount*(totalBugFixRate??0)/100),changed=lastModifiedAt?`, last on\
 ${day(lastModifiedAt)}`:"";return`${plural(totalCommitCount,"commit")}${fixes>0?` (${plural(fixes,"fix","fixes")})`:""}${changed}`}function ownerOf(touched){const linesOf2=author=>sumBy(touched,({chunk,
history})=>history?.blameDominantAuthor===author?lineCount(chunk)*(history.blameDominantAuthorPct??0):0);return touched.flatMap(({history})=>history?.blameDominantAuthor??[]).sort((a,b)=>linesOf2(b)-linesOf2(
a))[0]}const MAX_DIFF_TOKENS=1e4,MAX_GUIDANCE_TOKENS=3e3,MAX_FIX_MESSAGE=700,MAX_LISTED=30;function allowanceFor(promptTokens,systemTokens){const share=(fraction,most)=>Math.min(most,Math.floor(Math.max(
promptTokens-systemTokens,500)*fraction));return{diff:share(.4,MAX_DIFF_TOKENS),context:share(.25,MAX_CONTEXT_TOKENS),guidance:share(.1,MAX_GUIDANCE_TOKENS),intent:share(.05,1e3)}}function systemPrompt({
language}){return paragraphs(readAsset("src/review/prompts/review.md").trim(),`Write the summary, titles and bodies in ${oneLine(language)}. Never translate a quote or code.`)}async function buildPrompt(reviewer,parts,allowance,raised){
const{change,knowledge,workspace}=reviewer,paths=unique(parts.flatMap(({file})=>[file.path,file.oldPath])),about=paragraphs(...parts.map(part=>renderDiff(part))),[guidance,context]=await Promise.all([
knowledge.guidanceFor(paths,allowance.guidance,about),gatherContext(reviewer,parts,allowance.context)]),{excerpts,diff}=await renderCode(reviewer,parts,context.excerpts),elsewhere=change.files.filter(
({path})=>!paths.includes(path)),user=paragraphs(section("The pull request",renderIntent(reviewer.intent,allowance.intent)),section("Project knowledge",guidance.prompt),section("Also changed, and revi\
ewed separately",list(elsewhere.map(({path,status})=>`${path} (${status})`))),section("Related files",list(context.related.map(({path,reason})=>`${path} (${reason})`))),section("Excerpts, for referenc\
e",excerpts),section("History of the edited lines",paragraphs(...paths.map(path=>renderPast(path,reviewer.past.get(path))))),section("Already raised: do not repeat these",list(raised.filter(({path})=>paths.
includes(path)).map(({path,title})=>`${path}: ${title}`))),section("The diff to review",diff));return{system:systemPrompt(workspace.settings),user,context,rulesLeftOut:guidance.leftOut}}function list(items){
const rest=items.length>MAX_LISTED?[`and ${items.length-MAX_LISTED} more`]:[];return quoted([...items.slice(0,MAX_LISTED),...rest].map(oneLine).join(`
`))}function renderIntent({title,description,commitSubjects},tokens){const characters=tokens*3,prose=description.replace(/<!--[\s\S]*?-->/g,"").trim(),commits=commitSubjects.map(subject=>`Commit: ${subject}`).
join(`
`);return quoted(paragraphs(title,truncate(prose,characters*.7),truncate(commits,characters*.3)))}function renderPast(path,past){if(!past)return"";const records=past.touched.filter(({mode,flags},index)=>index===
0||mode!=="standard"||flags.length>0).map(({chunk,history,mode,flags})=>{const record=history?describeRecord(history):"history unknown",facts=[`mode ${mode}`,record,...flags.map(({text})=>text)].join(
"; ");return`Old lines ${chunk.startLine}-${chunk.endLine}${chunk.symbol?` (${chunk.symbol})`:""}: ${facts}`}),fixes=past.undoneFixes.map(({commit,oldLines})=>{const message=truncate(paragraphs(commit.
subject,commit.body),MAX_FIX_MESSAGE);return`This change removes or rewrites ${`${plural(oldLines.length,"line")}, from old line ${oldLines[0]??1}`}, that bug fix ${shortHash(commit.hash)} added on ${day(
commit.time)}. Its message:
${quoted(message)}`}),body=[list(records),...fixes].filter(block=>block!=="");return body.length===0?"":[`## ${oneLine(path)}`,...body].join(`
`)}const CLAIMS_A_CALL=8,VERDICTS_SHAPE={name:"verdicts",schema:object({verdicts:array(object({claim:int(),reason:string(),holds:boolean(),quote:string().nullable()}))})},verdictSchema=object({claim:number$1(),
reason:string().catch(""),holds:union([boolean(),stringbool()]),quote:string().nullable().catch(null)}),answerSchema$1=object({verdicts:array(verdictSchema.nullable().catch(null))}).refine(({verdicts})=>verdicts.
some(verdict=>verdict!==null));async function judge(reviewer,model,question,findings){const system=paragraphs(...[question,"verdicts"].map(name=>readAsset(`src/review/prompts/${name}.md`).trim())),verdicts=new Map,
judgeBatch=async batch=>{try{if(model.stoppedBy)throw model.stoppedBy;const user=await describe(reviewer,model.allowance,question,batch),answer=await model.ask({system,user,shape:VERDICTS_SHAPE},answerSchema$1);
for(const verdict of answer.verdicts){const finding=verdict&&batch[verdict.claim-1];finding&&verdicts.set(finding,verdict)}}catch(error){if(!(error instanceof GatewayError))throw error;error.kind==="o\
verflow"&&batch.length>1?await Promise.all(batch.map(one=>judgeBatch([one]))):model.warnings.add(`Some findings could not be checked. ${error.message}`)}},batches=groupBy(findings,finding=>question===
"recheck"?finding.path:Math.floor(findings.indexOf(finding)/CLAIMS_A_CALL));return await Promise.all([...batches.values()].map(judgeBatch)),verdicts}async function describe(reviewer,allowance,question,findings){
const{change,knowledge,intent}=reviewer,edits=question==="recheck"?diffLike(reviewer,findings,allowance.diff):diffAround(change,findings),leads=await Promise.all(findings.map(finding=>evidenceFor(change,
finding))),packed=await packExcerpts(reviewer,edits,leads.flat(),allowance.context),{excerpts,diff}=await renderCode(reviewer,edits,packed),restsOnRules=findings.some(({category,rule})=>category==="ru\
les"||rule!==null),paths=findings.map(({path})=>path),guidance=restsOnRules?await knowledge.guidanceFor(paths,allowance.guidance):null;return paragraphs(section("The pull request",renderIntent(intent,
allowance.intent)),section("Project knowledge",guidance?.prompt??""),section("Excerpts",excerpts),section("The diff",diff),section("The claims",paragraphs(...findings.map(renderClaim))))}function renderClaim({
path,side,startLine,endLine,title,body},index){const place2=`${oneLine(path)}, ${side==="LEFT"?"removed ":""}lines ${startLine}-${endLine}`;return`## Claim ${index+1}: ${place2}
${quoted(paragraphs(title,body))}`}const DEFECTS=["bug","security","concurrency","compatibility"],SOMEWHAT_ALIKE=.25,ALIKE=.5,NEARLY_THE_SAME=.75;function mergeDuplicates(findings){const kept=[],rejected=[];
for(const finding of findings.toSorted(compareFindings)){const original=kept.find(other=>sharePlace(finding,other)&&likeness(finding,other)>=(finding.category===other.category?SOMEWHAT_ALIKE:ALIKE));original?
rejected.push({title:finding.title,reason:`it repeats "${original.title}"`}):kept.push(finding)}return{kept,rejected}}function restatements(found,earlier){const unmatched=new Set(earlier),pairs=new Map;
for(const finding of found){const[match]=[...unmatched].filter(({finding:other,code})=>{const place2=sharePlace(finding,other)?"same place":"elsewhere";return isRestatement(finding,other,code==="lost"?
"lost":place2)}).sort((a,b)=>likeness(finding,b.finding)-likeness(finding,a.finding));match&&(unmatched.delete(match),pairs.set(finding,match))}return{pairs,unmentioned:[...unmatched]}}function isTwin(finding,ofOtherRun){
const isSamePlace=sharePlace(finding,ofOtherRun)||finding.path===ofOtherRun.path&&finding.fingerprint.lines===ofOtherRun.fingerprint.lines;return isRestatement(finding,ofOtherRun,isSamePlace?"same pla\
ce":"elsewhere")}function isRestatement(finding,earlier,whereabouts){if(finding.id===earlier.id)return!0;if(finding.source!=="model"||earlier.source!=="model"||whereabouts==="elsewhere")return!1;if(whereabouts===
"lost")return likeness(finding,earlier)>=(finding.path===earlier.path?ALIKE:NEARLY_THE_SAME);const isSameKind=finding.category===earlier.category||DEFECTS.includes(finding.category)&&DEFECTS.includes(
earlier.category);return likeness(finding,earlier)>=ALIKE||isSameKind&&isAtLeast(earlier.severity,finding.severity)}function sharePlace(a,b){return a.path===b.path&&a.side===b.side&&overlaps(a,b)}function likeness(a,b){
return Math.max(shareInCommon(a.title,b.title),shareInCommon(`${a.title} ${a.body}`,`${b.title} ${b.body}`))}function shareInCommon(a,b){return similarity(wordsOf(a),wordsOf(b))}function follow({change,
prior}){const earlier=prior.findings.filter(({source})=>source==="model");return Promise.all(earlier.map(finding=>followOne(change,finding)))}async function followOne(change,finding){const position=await relocate(
change,finding);if(!position){const renamed=change.files.find(({oldPath})=>oldPath===finding.path),{path}=renamed??finding;return{finding:{...finding,path,inDiff:!1,suggestion:null},code:"lost"}}const{
fingerprint,...place2}=await placeAt(change,position,finding.related),isSame=fingerprint.surroundings===finding.fingerprint.surroundings;return{finding:{...finding,...place2},code:isSame?"same":"stale"}}
function standing(followed){return followed.filter(({finding:{status},code})=>status==="dismissed"||status==="open"&&code==="same").map(({finding})=>finding)}function decidedAmong({fresh},found,followed){
return[...restatements(found,followed).pairs].filter(([finding,earlier])=>earlier.finding.status==="dismissed"||!fresh&&isUpheld(earlier)&&!isGraver(finding,earlier.finding)).map(([finding])=>finding)}
function restate(finding,earlier){const{id,status,title,body,category,severity,dismissedBy,precedent}=earlier.finding;if(status==="fixed"||status==="open"&&isGraver(finding,earlier.finding))return{...finding,
id};const wording={title,body,category,severity},verified=finding.verified||earlier.code==="same"&&earlier.finding.verified;return{...finding,...wording,id,status,verified,dismissedBy,precedent}}function isUpheld({
finding,code}){return finding.status==="open"&&finding.verified&&code==="same"}function isGraver(finding,earlier){return!isAtLeast(earlier.severity,finding.severity)}async function settle(reviewer,model,followed){
const{change,fresh}=reviewer,isUnreadable=({finding:{path},code})=>change.head.skipped.has(path)||code==="lost"&&!change.file(path)&&change.missed.length>0,isWithdrawn=({finding,code})=>code==="lost"&&
change.heirsOf(finding.path).length===0,due=followed.filter(one=>one.finding.status==="open"&&(one.code!=="same"||fresh)&&!isUnreadable(one)),doubtful=due.filter(one=>!isWithdrawn(one)).map(({finding})=>finding),
verdicts=model&&await judge(reviewer,model,"recheck",doubtful);return Promise.all(followed.map(async one=>{const{finding,code}=one,verdict=verdicts?.get(finding);return verdict?.holds?reanchor(change,
one,verdict.quote):verdict??(due.includes(one)&&isWithdrawn(one))?cleared(one):finding.status==="fixed"&&code==="same"?{...finding,status:"open"}:finding}))}function cleared({finding,code}){const fingerprint=code===
"same"?{...finding.fingerprint,surroundings:""}:finding.fingerprint;return{...finding,fingerprint,status:"fixed"}}async function reanchor(change,{finding,code},quote){const quotedIn=file=>{const anchor=locateQuote(
quote??"",finding.startLine,file);return"problem"in anchor?[]:[{...anchor,path:file.path}]},[quoted2]=code==="lost"?change.heirsOf(finding.path).flatMap(quotedIn):[],{length}=await change.lines(finding.
path,finding.side),within=line=>Math.max(1,Math.min(line,length)),position=quoted2??{...finding,startLine:within(finding.startLine),endLine:within(finding.endLine)};return{...finding,...await placeAt(
change,position,finding.related)}}function carryOver({change,prior},found){const earlier=prior.findings.filter(({source})=>source!=="model").map(finding=>({finding})),{pairs,unmentioned}=restatements(
found,earlier),current=found.map(finding=>{const same=pairs.get(finding)?.finding;return same?.status==="dismissed"?{...finding,status:"dismissed",dismissedBy:same.dismissedBy}:finding}),wasLookedFor=({
path})=>!change.missed.some(omission=>omission.path===path),gone=unmentioned.map(({finding})=>finding.status==="open"&&wasLookedFor(finding)?{...finding,status:"fixed"}:finding);return[...current,...gone]}
function coverageOf({files,excluded,missed},results,unreadBecause){const unread=unreadBecause===null?results.flatMap(({part,fault})=>fault===null?[]:[{path:part.file.path,reason:fault}]):files.map(({path})=>({
path,reason:unreadBecause})),lost=uniqueBy([...unread,...missed],({path})=>path),lostPaths=new Set(lost.map(({path})=>path)),reviewed=files.map(({path})=>path).filter(path=>!lostPaths.has(path));return{
status:unreadBecause!==null?"not_processed":lost.length>0?"partial":"complete",reviewed,omitted:[...lost,...excluded]}}async function namesDropped(removalsByWord,head){const worthParsing=new Set([...removalsByWord].
flatMap(([word2,removals])=>docsWith(head,word2).length>0?removals:[])),lost=await Promise.all(unique([...removalsByWord.values()].flat()).map(async removal=>{const[before,after]=[await removal.before(),
await removal.after()];if(!before||!after)return[];const flags=dropped(before.flags(),after.flags());return worthParsing.has(removal)?[...flags,...dropped(await before.declarations(),await after.declarations()),
...droppedLiterals(before,after)]:flags}));return new Set(lost.flat().map(({name})=>name))}function droppedLiterals(before,after){const kept=new Set(identifiersIn(after.code));return identifiersIn(before.
code).filter(word2=>!kept.has(word2)&&/^\w+$/.test(word2)).flatMap(word2=>before.literal(word2)??[])}async function driftOfChange(base,head,changes){const[removed,documented]=await Promise.all([leftBehind(
head,changes),writtenDead(base,head,changes)]);return uniqueBy([...removed,...documented],({name})=>name)}async function leftBehind(head,changes){const old=oldCodeInChange(changes,head.snapshot.commit),
names=await namesDropped(old.removals,head),paths=changes.filter(({status})=>status==="deleted"||status==="renamed").map(({oldPath})=>oldPath),vanished=unique([...names,...[...paths,...emptiedFolders(
head,paths)].map(fileNameOf)]),docs=await head.snapshot.readTexts(unique(vanished.flatMap(name=>docsWith(head,name)))),suspects=(await Promise.all([...docs].map(([path,text])=>mentionsIn(path,splitLines(
text))))).flat().filter(({name,form})=>form==="path"||names.has(name)),dead=await deadAmong(suspects,head,old);return byName(dead).flatMap(({first,drift})=>{const anchor=anchorOfRemoval(first,changes);
return anchor?{...drift,...anchor,cause:"removed",removedIn:null}:[]})}function emptiedFolders(head,paths){const folders=new Set(paths.flatMap(foldersAbove));if(folders.size===0)return[];for(const path of head.
snapshot.files.keys())for(const folder of foldersAbove(path))folders.delete(folder);return[...folders]}function anchorOfRemoval({name,grave},changes){const change=grave?changes.find(({oldPath})=>oldPath===
grave.removal.path):changeThatTook(name,changes);if(!change)return null;const removed=linesOf(change,"removed"),line=removed.find(({oldLine})=>oldLine===grave?.declaration.line)??removed.find(({text})=>text.
includes(name.replace(/^--/,"")))??change.hunks[0]?.find(({kind})=>kind!=="context");if(!line)return{path:change.path,side:"RIGHT",line:1};const side=line.kind==="added"?"RIGHT":"LEFT";return{path:change.
path,side,line:numberOn(line,side)}}async function writtenDead(base,head,changes){const edits=changes.filter(({path})=>isDocPath(path)),replaced=edits.flatMap(change=>linesOf(change,"removed").map(({text})=>text)).
join(`
`),added=await Promise.all(edits.filter(({path})=>isCurrentDoc(head,path)).map(async change=>{const lines=new Set(linesOf(change,"added").map(({newLine})=>newLine));return lines.size===0?[]:(await mentionsIn(
change.path,change.newLines)).filter(({line,name})=>lines.has(line)&&!replaced.includes(name))})),dead=await deadAmong(added.flat(),head,oldCodeInHistory(base));return byName(dead).map(({first:{mention,
commit},drift})=>({...drift,path:mention.doc,side:"RIGHT",line:mention.line,cause:"documented",removedIn:commit.hash}))}function linesOf({hunks},kind){return hunks.flat().filter(line=>line.kind===kind)}
function byName(dead){return[...groupBy(dead,({name})=>name).values()].flatMap(group=>{const first=group.find(({certainty:certainty2})=>certainty2==="proven")??group[0];if(!first)return[];const{name,kind,
certainty,replacement}=first,lines=group.filter(entry=>entry.certainty===certainty).map(({mention})=>({path:mention.doc,line:mention.line})),mentions2=uniqueBy(lines,({path,line})=>`${path}:${line}`);
return{first,drift:{name,kind,certainty,replacement,mentions:mentions2}}})}const MAX_MENTIONS=20,CONFIRMED_CONFIDENCE=85;async function suspectDocs(change){const drift=await driftOfChange(change.base,
change.head,[...change.files]);return Promise.all(drift.map(one=>toFinding(change,one)))}async function toFinding(change,drift){const{name,cause,replacement,mentions:mentions2,path,side,line}=drift,isProven=drift.
certainty==="proven",fact=cause==="removed"?`This change ${replacement?"renames":"removes"} \`${name}\`, which the docs still name in ${plural(mentions2.length,"place")}.`:`\`${name}\` was removed${drift.
removedIn?` in ${shortHash(drift.removedIn)}`:" by this change"}.`,fix=replacement?`Write \`${replacement}\` there instead.`:"Update or remove what they say about it.";return createFinding({...await placeAt(
change,{path,side,startLine:line,endLine:line}),id:digest("docs",name),source:"docs",severity:"medium",category:"docs",title:cause==="removed"?`The docs still name \`${name}\``:`This names \`${name}\`,\
 which no longer exists`,body:`${fact} ${fix}`,confidence:isProven?100:CONFIRMED_CONFIDENCE,related:mentions2.slice(0,MAX_MENTIONS),verified:isProven})}async function confirmDocs(reviewer,model,suspects){
const{workspace,prior,seen}=reviewer,keyOf=({id,fingerprint,related})=>digest(workspace.settings.model,id,fingerprint.lines,related.map(({path})=>path)),wasRaised=({id})=>prior.findings.some(one=>one.
id===id&&one.status!=="fixed"),possible=suspects.filter(({verified})=>!verified),undecided=possible.filter(suspect=>!seen.driftRulings.has(keyOf(suspect))),verdicts=model&&await judge(reviewer,model,"\
confirm-drift",undecided);return{findings:suspects.filter(suspect=>suspect.verified||(verdicts?.get(suspect)?.holds??wasRaised(suspect))).map(finding=>({...finding,verified:!0})),rulings:possible.filter(
suspect=>!undecided.includes(suspect)||verdicts?.has(suspect)).map(keyOf)}}const KEY_LENGTH=8,SIDES=["LEFT","RIGHT"];function passagesOf({file,hunks,terms}){return SIDES.flatMap(side=>hunks.flatMap(hunk=>runsOf$1(
linesOn(hunk,side),({text})=>text.trim()!=="")).filter(lines=>lines.some(({kind})=>kind!=="context")).map(lines=>{const numbers=lines.map(line=>numberOn(line,side)),key=digest(terms,file.path,side,lines.
map(({text})=>text.trimEnd())).slice(0,KEY_LENGTH);return{side,key,startLine:numbers[0]??0,endLine:numbers.at(-1)??0}}))}function isAfterthought(finding,parts,seen){if(isAtLeast(finding.severity,"high"))
return!1;const passages=parts.filter(({file})=>file.path===finding.path).flatMap(passagesOf).filter(passage=>passage.side===finding.side&&overlaps(passage,finding));return passages.length>0&&passages.
every(({key})=>seen.has(key))}const place=object({path:string(),line:int()}),ANSWER_SHAPE={name:"review",schema:object({summary:string(),findings:array(object({path:string(),quote:string(),line:int(),
severity:_enum(SEVERITIES),category:_enum(CATEGORIES),title:string(),body:string(),confidence:int(),suggestion:string().nullable(),related:array(place),rule:string().nullable()}))})},word=string().trim().
toLowerCase(),number=union([number$2(),string().transform(parseFloat).pipe(number$2())]),optionalText=string().nullable().catch(null),claimSchema=object({path:string().trim(),quote:string(),line:number.
nullable().catch(null),severity:word.pipe(_enum(SEVERITIES)),category:word.pipe(_enum(CATEGORIES)).catch("bug"),title:string().trim().min(1),body:string().trim().catch(""),confidence:number.transform(
value=>Math.round(Math.min(100,value>0&&value<=1?value*100:Math.max(0,value)))),suggestion:optionalText.transform(text=>text?.trim()&&text.trim()!=="null"?text:null),related:array(place).catch([]),rule:optionalText}),
answerSchema=object({summary:string().trim().catch(""),findings:array(unknown())}),C_FAMILY=`NULL std size_t ssize_t free malloc calloc memcpy memmove memset memcmp strlen strcmp strncmp snprintf
  assert errno size empty begin end at find front back data c_str move min max`,WORDS={python:`abs all any bool bytes callable dict dir divmod enumerate filter float format frozenset getattr hasattr h\
ash id int
    isinstance issubclass iter len list map max min next object open print range repr reversed round set setattr sorted str sum
    super tuple type zip property staticmethod classmethod self cls Exception ValueError TypeError KeyError IndexError
    AttributeError RuntimeError OSError FileNotFoundError NotImplementedError StopIteration TimeoutError ZeroDivisionError
    append extend insert pop remove clear copy sort get items keys values update setdefault add discard join split rsplit
    splitlines strip lstrip rstrip lower upper casefold startswith endswith replace removeprefix removesuffix encode decode
    isdigit partition count index find close read write os sys re json math time datetime logging typing pathlib itertools
    functools collections asyncio contextlib dataclasses`,go:`append cap clear close copy delete len make max min new panic recover any bool byte error float32 float64 int int32
    int64 rune string uint uint8 uint32 uint64 Error Errorf Is As Sprintf Lock Unlock RLock RUnlock Close Done Err Stop
    context errors fmt io os sort strconv strings sync time`,rust:`Some None Ok Err Option Result Vec String Box std clone into iter into_iter map map_err and_then ok_or unwrap_or
    unwrap_or_else unwrap_or_default expect is_empty is_some is_none len get to_string to_owned as_ref as_str collect min max
    checked_add checked_sub saturating_add saturating_sub format assert assert_eq vec`,java:`String Integer Long Boolean Double Object Math System Thread Exception RuntimeException IllegalArgumentExce\
ption
    IllegalStateException equals hashCode toString isEmpty isBlank length size get contains trim close min max abs`,csharp:`Math String Task Exception ArgumentException ArgumentNullException InvalidOp\
erationException nameof Length Count
    Equals ToString IsNullOrEmpty IsNullOrWhiteSpace TryGetValue Dispose ConfigureAwait Min Max`,cpp:C_FAMILY,ruby:`raise nil? empty? any? each map select reject fetch dig to_s to_i to_a size length f\
irst last include? freeze dup
    strip ArgumentError StandardError`,php:`count strlen is_null is_array is_string in_array array_key_exists array_map array_filter trim intval sprintf min max
    htmlspecialchars Exception InvalidArgumentException`},SCRIPT_EXTRAS="window document Record Partial Required Readonly Pick Omit ReturnType NonNullable";function builtinsOf(language){return new Set(
WORDS[language]?.split(/\s+/)??scriptBuiltins())}function scriptBuiltins(){const kinds=[Object,Array,String,Number,Promise,Map,Set,Date,RegExp,Error,URL,Function];return[...[globalThis,Math,JSON,console,
...kinds,...kinds.map(kind=>kind.prototype)].flatMap(holder=>Object.getOwnPropertyNames(holder)),...builtinModules,...SCRIPT_EXTRAS.split(" ")]}const NEEDS_IMPORTS=["typescript","tsx","javascript","py\
thon","rust"],NAME_NODE=/identifier$|^(name|constant)$|identifier_pattern$/,NAME_GROUP=/pattern|^(expression_list|variable_name)$/,BINDER=/declar|definition|parameter|assignment|^for_|range_clause|catch|arrow_function|_spec$|import|as_pattern|^pair$/,
NOT_BOUND=["value","right","type","body","return_type"],MEMBER_FIELDS=["property","attribute","field","method","name"];async function findInvention(change,path,edit){const language=languageOf(path);if(language===
null||language==="bash")return null;const known=new Set([...identifiersIn(edit.before),...builtinsOf(language)]),{imports}=await outline(path,edit.after);for(const imported of imports){const invented=imported.
line>=edit.written.startLine&&imported.line<=edit.written.endLine&&inventedImport(change,path,imported,known);if(invented)return invented}const{structure}=change.head,names=await withTree(language,edit.
after,root=>namesIn(root,edit.written));for(const{text,role}of names)role==="declared"&&known.add(text);const exists=({text,role})=>known.has(text)||(role==="member"?structure.referencesTo(text).some(
({kind})=>kind==="code"):!NEEDS_IMPORTS.includes(language)&&structure.definitionsOf(text).length>0);return names.find(name=>!exists(name))?.text??null}function inventedImport({head},path,imported,known){
const{specifier,names}=imported,targets=head.structure.resolve(path,imported);if(!(targets.length>0||known.has(specifier.replace(/^node:|\/.*/g,""))||!specifier.startsWith(".")&&[...head.files.values()].
some(({imports})=>imports.some(other=>other.specifier===specifier))))return specifier;if(targets.length===0)return null;const isExported=name=>["*","default"].includes(name)||head.structure.definitionsOf(
name).length>0||head.structure.referencesTo(name).some(chunk=>targets.includes(chunk.path));return names.find(name=>!isExported(name.imported))?.imported??null}function namesIn(node,range2){return node.
endPosition.row+1<range2.startLine||node.startPosition.row+1>range2.endLine?[]:node.childCount>0?node.namedChildren.flatMap(child=>namesIn(child,range2)):NAME_NODE.test(node.type)?[{text:node.text,role:roleOf(
node)}]:[]}function roleOf(name){let node=name;for(;node.parent&&NAME_GROUP.test(node.parent.type)&&node.parent.type!=="as_pattern";)node=node.parent;const{parent}=node;if(!parent)return"free";const standsAs=field=>parent.
childForFieldName(field)?.equals(node)===!0;return BINDER.test(parent.type)?NOT_BOUND.some(standsAs)?"free":"declared":(node.previousNamedSibling!==null||parent.type==="keyword_argument")&&MEMBER_FIELDS.
some(standsAs)?"member":"free"}async function checkSuggestion(suggestion,anchor,file,change){if(anchor.side==="LEFT")return{problem:"it is for removed lines"};const original=linesIn(file.newLines,anchor),
lines=fitToLines(withoutFence(suggestion),anchor),text=lines.join(`
`);if(text.trimEnd()===original.join(`
`).trimEnd())return{problem:"it changes nothing"};if([text,...original].some(line=>line.includes(REDACTED)))return{problem:"it would overwrite a credential"};const above=file.newLines.slice(0,anchor.startLine-
1),below=file.newLines.slice(anchor.endLine);if(repeats(lines[0],above.at(-1),original[0])||repeats(lines.at(-1),below[0],original.at(-1)))return{problem:"it reaches beyond the quoted lines"};const before=`${file.
newLines.join(`
`)}
`,after=`${[...above,...lines,...below].join(`
`)}
`;if(!await stillParses(file.path,before,after))return{problem:"it does not parse"};const written={startLine:anchor.startLine,endLine:anchor.startLine+lines.length-1},invention=await findInvention(change,
file.path,{before,after,written});return invention?{problem:`it uses ${invention}, which does not exist here`}:{text}}function withoutFence(suggestion){const fenced=/^\s*```[\w+#-]*\n([\s\S]*?)\n?```\s*$/.
exec(suggestion);return splitLines((fenced?.[1]??suggestion).replace(/^\s*\n|\s+$/g,""))}function fitToLines(lines,{before,after}){const indent=indentOf(before),text=restoreIndentation(lines,indent).join(
`
`),body=text.trimStart(),start=body.startsWith(before.trim())?text:before+body;return splitLines(start.endsWith(after.trim())?start:start+after)}function restoreIndentation(lines,indent){const[first="",
...rest]=lines,own=indentOf(first);if(own.length>=indent.length)return lines;const lost=indent.slice(own.length),depths=rest.filter(line=>line.trim()!=="").map(line=>indentOf(line).length),opensBlock=/[:{([]\s*$/.
test(first),onlyFirstLost=depths.every(depth=>depth>=indent.length)&&!(opensBlock&&depths[0]===indent.length);return lines.map((line,index)=>line.trim()===""||index>0&&onlyFirstLost?line:lost+line)}function indentOf(line){
return/^[ \t]*/.exec(line)?.[0]??""}function repeats(edge,neighbour,replaced){return edge!==void 0&&/\w/.test(edge)&&edge.trim()===neighbour?.trim()&&edge.trim()!==replaced?.trim()}async function stillParses(path,before,after){
const[errorsBefore,errorsAfter]=await Promise.all([syntaxErrors(path,before),syntaxErrors(path,after)]);return errorsAfter<=errorsBefore}async function syntaxErrors(path,text){if(/\.(ya?ml|json)$/.test(
path)){const schema=path.endsWith(".json")?"json":"core";return sumBy(distExports.parseAllDocuments(text,{schema}),({errors})=>errors.length)}return await countSyntaxErrors(path,text)??0}const MAX_TITLE=150,
MAX_BODY=4e3,MAX_RELATED=5;async function checkClaim(reviewer,raw){const{change,knowledge,workspace}=reviewer,parsed=claimSchema.safeParse(raw);if(!parsed.success){const title2=claimSchema.pick({title:!0}).
safeParse(raw).data?.title??"Untitled",field=String(parsed.error.issues[0]?.path[0]??"shape");return{rejection:{title:truncate(title2,MAX_TITLE),reason:`its ${field} is missing or not valid`},isUnusable:!0}}
const claim=parsed.data,title=truncate(claim.title,MAX_TITLE),reject=reason=>({rejection:{title,reason}}),path=pathOf(change,claim.path),file=change.file(path),anchor=locateQuote(claim.quote,claim.line,
file??{hunks:[],newLines:await change.lines(path)});if("problem"in anchor)return{...reject(anchor.problem),isUnusable:!0};if(!await isAboutTheChange(change,path,anchor))return reject("it is about code\
 that the change does not affect");const citation=claim.rule===null?null:knowledge.cite(claim.rule);if(claim.category==="rules"&&!citation)return reject("it cites no rule of this project");const severity=severityOf(
claim,citation,workspace.settings.failOnSeverity),{minSeverity,minConfidence}=workspace.settings;if(severity===null)return reject("it rests on an unapproved interpretation, which may not fail the chec\
k");if(!isAtLeast(severity,minSeverity))return reject(`${severity} is below min-severity`);if(claim.confidence<minConfidence)return reject(`confidence ${claim.confidence} is below min-confidence`);const related=claim.
related.filter(other=>other.line>=1&&other.line<=(change.head.files.get(other.path)?.lines??0)).slice(0,MAX_RELATED),placement=await placeAt(change,{...anchor,path},related),checked=file&&claim.suggestion!==
null?await checkSuggestion(claim.suggestion,anchor,file,change):null,finding=createFinding({...placement,id:digest(path,placement.fingerprint,title),source:"model",severity,category:claim.category,title,
body:paragraphs(truncate(claim.body,MAX_BODY),citation?.label??""),confidence:claim.confidence,suggestion:checked&&"text"in checked?checked.text:null,related,verified:!1,rule:citation?.location??null});
return checked&&"problem"in checked?{finding,...reject(`only its suggestion was dropped: ${checked.problem}`)}:{finding}}function pathOf(change,named){if(change.file(named)??change.head.files.has(named))
return named;const bare=named.replace(/^(\.?\/|[ab]\/)/,"");return change.files.find(({oldPath})=>oldPath===named||oldPath===bare)?.path??bare}function severityOf({severity},citation,gate){return!citation||
citation.adopted?citation?.severity??severity:gate==="none"||!isAtLeast(severity,gate)?severity:SEVERITIES[SEVERITIES.indexOf(gate)+1]??null}async function isAboutTheChange(change,path,anchor){const hunks=change.
file(path)?.hunks??[],{side}=anchor;if(editedRanges(hunks,side).some(edit=>overlaps(edit,anchor)))return!0;const home=change.enclosing({...anchor,path},side);if(home?hunks.flat().some(({kind,newLine})=>kind!==
"context"&&home.startLine<=newLine&&newLine<=home.endLine):hunks.some(hunk=>overlaps(rangeOn(hunk,side)??{startLine:0,endLine:0},anchor)))return!0;const isDoc=change.head.files.get(path)?.kind==="doc",
section2=change.head.files.get(path)?.chunks.find(chunk=>isDoc&&overlaps(chunk,anchor)),names=new Set(identifiersIn(linesIn(await change.lines(path,side),section2??anchor).join(`
`)));return change.files.some(file=>change.touchedDefinitions(file.path,file.hunks).some(({name})=>names.has(name)))}const MAX_HALVINGS={overflow:5,"cut-off":1};async function readUnit(reviewer,model,parts,raised,halvings=0){
const obstacle=model.stoppedBy??model.limit;if(obstacle)return[unanswered(parts,null,obstacle)];const{system,user,context,rulesLeftOut}=await buildPrompt(reviewer,parts,shrink(model.allowance,2**halvings),
raised);for(const{path,line}of rulesLeftOut)model.rulesLeftOut.add(`${path}:${line}`);try{const answer=await model.ask({system,user,shape:ANSWER_SHAPE},answerSchema),checked=await Promise.all(answer.findings.
map(claim=>checkClaim(reviewer,claim))),isWorthless=checked.length>0&&checked.every(({isUnusable})=>isUnusable);return[{parts,context,summary:answer.summary,findings:checked.flatMap(({finding})=>finding??
[]),rejected:checked.flatMap(({rejection})=>rejection??[]),fault:isWorthless?`the model reported ${plural(checked.length,"finding")}, all rejected as malformed or not in the code`:null,isAnswered:!0}]}catch(error){
if(!(error instanceof GatewayError))throw error;if(halvings>=(MAX_HALVINGS[error.kind]??0))return[unanswered(parts,context,error)];const halves=halve(parts).map(half=>readUnit(reviewer,model,half,raised,
halvings+1));return(await Promise.all(halves)).flat()}}function unanswered(parts,context,error){return{parts,context,summary:"",findings:[],rejected:[],fault:error.message,isAnswered:!1}}function shrink({
diff,context,guidance,intent},factor){return{diff:diff/factor,context:context/factor,guidance:guidance/factor,intent:intent/factor}}const storedSchema=object({summary:string(),findings:array(findingSchema),
rejected:reportSchema.shape.rejected,context:reportSchema.shape.context,demoted:reportSchema.shape.demoted,fault:string().nullable()});function resultsOf(parts,readings){return parts.map(part=>{const own=readings.
filter(reading=>reading.parts.some(({key})=>key===part.key)),led=own.filter(reading=>reading.parts[0]?.key===part.key);return{part,summary:led[0]?.summary??"",findings:own.flatMap(reading=>reading.findings.
filter(finding=>homesOf(finding,reading.parts).some(({key})=>key===part.key))),rejected:led.flatMap(({rejected})=>rejected),context:led.flatMap(({context})=>context?.excerpts??[]),demoted:led.flatMap(
({context})=>context?.demoted??[]),fault:own.find(({fault})=>fault!==null)?.fault??null,isAnswered:own.every(({isAnswered})=>isAnswered)}})}function homesOf(finding,parts){const home=parts.find(({file,
hunks})=>file.path===finding.path&&hunks.flatMap(hunk=>rangeOn(hunk,finding.side)??[]).some(range2=>overlaps(range2,finding)));return home?[home]:parts}async function saveResult({workspace},result){result.
isAnswered&&await workspace.answers.put(`review-${result.part.key}`,storedSchema.parse(result))}async function recallResult({workspace,change},part){const stored=await workspace.answers.get(`review-${part.
key}`,storedSchema);if(!stored)return null;const findings=[];for(const finding of stored.findings){const position=await relocate(change,finding);if(!position)continue;const placement=await placeAt(change,
position,finding.related),verified=finding.verified&&placement.fingerprint.surroundings===finding.fingerprint.surroundings;findings.push({...finding,...placement,verified})}return{...stored,findings,part,
isAnswered:!0}}async function planWorkload(reviewer,allowance){const{change,knowledge,workspace,past,countTokens,seen,fresh}=reviewer,{model,minSeverity,minConfidence,requestOptions}=workspace.settings,
terms=digest(model,requestOptions,minSeverity,minConfidence,systemPrompt(workspace.settings)),workload={settled:[],recalled:[],units:[]},unread=[];for(const file of change.files){const rules=knowledge.
keyFor([file.path,file.oldPath]);for(const part of partsOf(file,terms+rules,allowance.diff,countTokens)){const isSettled=seen.parts.has(part.key),recalled=fresh||isSettled?null:await recallResult(reviewer,
part);isSettled?workload.settled.push(part):recalled?workload.recalled.push(recalled):unread.push(part)}}const risks=new Map(unread.map(({file:{path}})=>[path,riskOf(change,path,past.get(path))]));return workload.
units=planUnits(change,unread,path=>risks.get(path)??0,allowance.diff),workload}async function runPasses(reviewer,model,{units,recalled},followed){const{settings,log}=reviewer.workspace,raised=standing(
followed);let done=0;log.progress("Reviewing",done,units.length);const asking=pLimit(settings.concurrency).map(units,async unit=>{const readings=await readUnit(reviewer,model,unit,raised),results=resultsOf(
uniqueBy(unit,({key})=>key),readings).map(withoutDuplicates);await Promise.all(results.map(result=>saveResult(reviewer,result)));const verified=await secondPass(reviewer,model,results,followed);return log.
progress("Reviewing",++done,units.length),verified}),[asked,remembered]=await Promise.all([asking,secondPass(reviewer,model,recalled,followed)]);return[...asked.flat(),...remembered]}function withoutDuplicates(result){
const{kept,rejected}=mergeDuplicates(result.findings);return{...result,findings:kept,rejected:[...result.rejected,...rejected]}}async function secondPass(reviewer,model,results,followed){if(!reviewer.
workspace.settings.secondPass)return results;const found=unique(results.flatMap(({findings})=>findings)),decided=decidedAmong(reviewer,found,followed),doubtful=found.filter(finding=>!finding.verified&&
!decided.includes(finding));if(doubtful.length===0)return results;const verdicts=await judge(reviewer,model,"second-pass",doubtful);return Promise.all(results.map(async result=>{const judged={...result,
findings:[],rejected:[...result.rejected]};for(const finding of result.findings){const verdict=verdicts.get(finding);verdict?verdict.holds?judged.findings.push({...finding,verified:!0}):judged.rejected.
push({title:finding.title,reason:`refuted in the second pass: ${verdict.reason}`}):judged.findings.push(finding)}return await saveResult(reviewer,judged),judged}))}const AFTERTHOUGHT="its lines are un\
changed since an earlier review passed them";async function modelFindings(reviewer,model){const{knowledge,prior,seen}=reviewer,followed=await follow(reviewer);if(!model)return{findings:await settle(reviewer,
null,followed),rejected:[],results:[],reviewed:prior.reviewed,isIncremental:!0};const workload=await planWorkload(reviewer,model.allowance),results=await runPasses(reviewer,model,workload,followed),merged=mergeDuplicates(
uniqueBy(results.flatMap(({findings})=>findings),({id})=>id)),{pairs,unmentioned}=restatements(merged.kept,followed),novel=merged.kept.filter(finding=>!pairs.has(finding)),covered=[...workload.settled,
...results.filter(({fault})=>fault===null).map(({part})=>part)],afterthoughts=novel.filter(finding=>isAfterthought(finding,covered,seen.passages)),raised=novel.filter(finding=>!afterthoughts.includes(
finding)).map(finding=>({...finding,precedent:finding.rule?null:knowledge.precedentFor(finding)})),rejected=[...results.flatMap(result=>result.rejected),...merged.rejected,...afterthoughts.map(({title})=>({
title,reason:AFTERTHOUGHT}))];return{findings:[...raised,...[...pairs].map(([finding,earlier])=>restate(finding,earlier)),...await settle(reviewer,model,unmentioned)],rejected:uniqueBy(rejected,({title,
reason})=>title+reason),results,reviewed:{parts:unique(covered.map(({key})=>key)),passages:unique(covered.flatMap(passagesOf).map(({key})=>key))},isIncremental:workload.settled.length>0}}const MOST={lines:200,
lineLength:400,matches:30,filesScanned:60,hits:5,linesOfAHit:30,commits:10},range=object({path:string(),startLine:int(),endLine:int()});function toolsFor(reviewer){return reviewer.workspace.settings.tools?
[defineTool({name:"read_lines",description:`Read up to ${MOST.lines} lines of a file, as it is after the change.`,parameters:range,run:place2=>readLines(reviewer,place2)}),defineTool({name:"search_tex\
t",description:"Find the lines that hold an exact, case-sensitive string.",parameters:object({text:string(),folder:string().optional()}),run:({text,folder})=>searchText(reviewer,text,folder??"")}),defineTool(
{name:"search_index",description:"Find code or docs by describing them. A preset re-ranks by history: stable favours settled code, hotspots often changed code, impactAnalysis widely imported code.",parameters:object(
{query:string(),preset:_enum(Object.keys(PRESETS)).optional()}),run:({query,preset})=>searchIndex(reviewer,query,preset)}),defineTool({name:"find_references",description:"Find where an identifier is d\
efined and used.",parameters:object({name:string()}),run:({name})=>findReferences(reviewer,name)}),defineTool({name:"line_history",description:"List the commits that shaped some lines before this chan\
ge, newest first.",parameters:range,run:place2=>lineHistory(reviewer,place2)})]:[]}function isReachable({change,knowledge},path){return change.head.files.has(path)&&!knowledge.retrievalLabel(path).exclude}
async function readLines(reviewer,{path,startLine,endLine}){if(!isReachable(reviewer,path))return"That file does not exist, or is not open to the review.";const{length}=await reviewer.change.lines(path),
place2={path,startLine:Math.max(1,startLine),endLine:Math.min(endLine,length)};return place2.startLine>place2.endLine?`That file has lines 1 to ${length}.`:renderExcerpt(reviewer,firstLines(place2,MOST.
lines))}async function searchText(reviewer,text,folder){if(text.trim()===""||new RegExp("\\p{Cc}","u").test(text.replaceAll("	"," ")))return"Give a part of one line.";const{git,commit}=reviewer.change.
head.snapshot,paths=(await git.attempt(["grep","-lzF","--text","--no-color","--no-recurse-submodules","-e",text,commit,"--"])??"").split("\0").map(name=>name.slice(commit.length+1)),prefix=folder.replace(
/^\.?\/|^\.$/,"");return matchingLines(reviewer,paths.filter(path=>path.startsWith(prefix)),line=>line.includes(text))}function findReferences(reviewer,qualified){const{structure}=reviewer.change.head,
name=identifiersIn(qualified).at(-1)??qualified,paths=[...structure.definitionsOf(name),...structure.referencesTo(name)].map(({path})=>path);return matchingLines(reviewer,unique(paths),line=>line.includes(
name)&&identifiersIn(line).includes(name))}async function matchingLines(reviewer,paths,matches){const reachable=paths.filter(path=>isReachable(reviewer,path)),scanned=reachable.slice(0,MOST.filesScanned);
reviewer.change.preload(scanned);const found=[];for(const path of scanned){const{label}=reviewer.knowledge.retrievalLabel(path);for(const[index,line]of(await reviewer.change.lines(path)).entries())matches(
line)&&found.push(oneLine(`${path}:${index+1}${label?` (${label})`:""}: ${truncate(line.trim(),MOST.lineLength)}`))}if(found.length===0)return"No match.";const isCut=found.length>MOST.matches||reachable.
length>scanned.length;return[...found.slice(0,MOST.matches),...isCut?["There are more: narrow the search."]:[]].join(`
`)}async function searchIndex(reviewer,query,rerank){const{head}=reviewer.change,hits=await search(head,{query,rerank,limit:MOST.hits,where:path=>isReachable(reviewer,path)}),code=hits.map(({chunk})=>chunk).
filter(({kind})=>kind==="code"),docs=await weighDocs(head,hits.filter(({chunk})=>chunk.kind==="doc"),code,name=>query.includes(name)),excerpts=[...code.map(chunk=>({chunk,caveats:[]})),...docs.filter(
({isDemoted})=>!isDemoted)].map(({chunk,caveats})=>renderExcerpt(reviewer,{...firstLines(chunk,MOST.linesOfAHit),caveats}));return paragraphs(...await Promise.all(excerpts))||"No match."}async function lineHistory(reviewer,{
path,...lines}){const{change,workspace}=reviewer,file=change.file(path),oldPath=file?.oldPath??path,length=change.base.files.get(oldPath)?.lines;if(!length)return"That file is new, or is not open to t\
he review.";const atBase=line=>Math.min(Math.max(file?baseLineOf(file,line):line,1),length),startLine=atBase(lines.startLine),facts=change.base.timeline.commits(oldPath,{startLine,endLine:Math.max(startLine,
atBase(lines.endLine))});if(!facts)return"The history of those lines is unknown.";const newest=facts.slice(0,MOST.commits),rows=(await readCommits(workspace.git,newest.map(({hash})=>hash))).map(({hash,
time,subject},index)=>oneLine(`${shortHash(hash)} ${day(time)}${newest[index]?.isFix?" (bug fix)":""} ${subject}`));return[`${facts.length} in all.`,...rows].join(`
`)}const MAX_TURNS=4;class Model{constructor(chat,reviewer){this.chat=chat,this.reviewer=reviewer,this.systemTokens=reviewer.countTokens(systemPrompt(reviewer.workspace.settings)),this.tools=toolsFor(
reviewer)}chat;reviewer;tools;warnings=new Set;rulesLeftOut=new Set;refusal=null;limit=null;systemTokens;get allowance(){return allowanceFor(this.chat.promptTokens,this.systemTokens)}get stoppedBy(){return this.
refusal??this.chat.closedBy}async ask(question,accepted){const{workspace,fresh,change}=this.reviewer,{answers,settings}=workspace,key=digest(this.chat.name,settings.requestOptions,change.head.snapshot.
commit,question.system,question.user),stored=fresh?null:await answers.get(key,accepted);if(stored!==null)return stored;const answer=accepted.safeParse(await this.send(question));if(!answer.success){const problem=`\
The model's answer is not in the "${question.shape.name}" format. Choose a more capable model than "${this.chat.name}".`;throw new GatewayError("malformed",problem)}return await answers.put(key,answer.
data),answer.data}async send(question){if(this.refusal)throw this.refusal;try{return await this.chat.ask({...question,tools:this.tools,maxTurns:MAX_TURNS})}catch(error){throw error instanceof GatewayError&&
error.kind==="auth"&&(this.refusal=error),error instanceof GatewayError&&error.kind==="limit"&&(this.limit=error),error}}}const LIMITS=/^(max-(calls|total-tokens|cost|output-tokens)|context-tokens|concurrency|request-timeout|embedding-batch-size)$/;
async function planDryRun(reviewer,model){const{workspace,change,countTokens}=reviewer,{gateway,settings}=workspace,raised=standing(await follow(reviewer)),prompts=[];if(model){const{units}=await planWorkload(
reviewer,model.allowance);for(const unit of units){const{context,...prompt}=await buildPrompt(reviewer,unit,model.allowance,raised),[system,user]=await Promise.all([gateway.redact(prompt.system),gateway.
redact(prompt.user)]),paths=unique([...unit.map(({file})=>file.path),...context.excerpts.map(({path})=>path)]);prompts.push({context,sent:{paths,estimatedTokens:countTokens(system)+countTokens(user),system,
user}})}}const limits=SETTING_DEFINITIONS.filter(({name})=>LIMITS.test(name)).map(({name,key})=>{const limit=settings[key];return[name,typeof limit=="number"?limit:null]});return{context:prompts.flatMap(
({context})=>context.excerpts),demoted:prompts.flatMap(({context})=>context.demoted),plan:{endpoints:gateway.endpoints(),tools:model?.tools.map(({name})=>name)??[],limits:{...Object.fromEntries(limits),
"tool turns":MAX_TURNS},embedding:gateway.embedder?change.head.stats.missingVectors:null,prompts:prompts.map(({sent})=>sent)}}}function dangerFlags(code){const flags=code.history?historyFlags(code.history,
code):[];return code.importers>10&&flags.push({kind:"importers",text:`${code.importers} files import it`}),flags}function historyFlags(history,{chunksInFile,changeAuthor,contributorCount}){const flags=[],
whole=(value,scale=1)=>Math.round((value??0)*scale);if(exceeds(history,"totalBugFixRate",50)){const{totalBugFixRate,totalCommitCount}=history,text=`${whole(totalBugFixRate,totalCommitCount/100)} of it\
s ${totalCommitCount} commits fixed a bug`;flags.push({kind:"fixes",text})}const owner=history.blameDominantAuthor;if(owner!==null&&owner!==changeAuthor&&contributorCount>1&&exceeds(history,"blameDomi\
nantAuthorPct",90)){const text=`${owner} wrote ${whole(history.blameDominantAuthorPct)}% of its lines`;flags.push({kind:"owner",text})}if(chunksInFile>1&&exceeds(history,"churnRatio",.7)){const text=`${whole(
history.churnRatio,100)}% of its file's recent commits touched it`;flags.push({kind:"hotspot",text})}if(exceeds(history,"relativeChurn",5)){const text=`recent changes add up to ${whole(history.relativeChurn)}\
 times its length`;flags.push({kind:"churn",text})}return flags}const MAX_FIXES_A_FILE=3;async function pastOf(change,author){const edited=change.files.filter(file=>file.oldLines.length>0&&file.hunks.
length>0),fixes=new Map(edited.map(file=>[file,fixedLines(change,file)])),hashes=unique([...fixes.values()].flat().map(([hash])=>hash)),commits=new Map;for(const commit of await readCommits(change.base.
snapshot.git,hashes)){const[subject,body]=await Promise.all([redact(commit.subject),redact(commit.body)]);commits.set(commit.hash,{...commit,subject,body})}return new Map([...fixes].map(([file,lines])=>[
file.path,{touched:touchedChunks(change,file,author),undoneFixes:lines.flatMap(([hash,oldLines])=>{const commit=commits.get(hash);return commit?[{commit,oldLines}]:[]})}]))}function touchedChunks({base},file,changeAuthor){
const chunks=base.files.get(file.oldPath)?.chunks??[],edits=file.hunks.flatMap(hunk=>hunk.flatMap(({kind,oldLine},index)=>{const isInsertion=kind==="added"&&(hunk[index-1]?.kind??"context")==="context";
if(kind!=="removed"&&!isInsertion)return[];const line=isInsertion?Math.max(1,oldLine-1):oldLine;return[{startLine:line,endLine:line}]}));return chunks.filter(chunk=>edits.some(edit=>overlaps(chunk,edit))).
map(chunk=>{const history=base.historyOf(chunk),flags=dangerFlags({history,chunksInFile:chunks.length,importers:base.structure.importersOf(file.oldPath).length,changeAuthor,contributorCount:base.timeline.
contributorCount});return{chunk,history,mode:modeOf(history),flags}})}function fixedLines({base},file){if(base.files.get(file.oldPath)?.kind!=="code")return[];const kept=new Set(file.hunks.flat().flatMap(
({kind,text})=>kind==="added"?text.trim():[])),linesByFix=new Map;for(const range2 of editedRanges(file.hunks,"LEFT"))for(const[offset,commit]of base.timeline.blame(file.oldPath,range2)?.entries()??[]){
const line=range2.startLine+offset,text=file.oldLines[line-1]?.trim()??"";commit?.isFix&&/\w/.test(text)&&!kept.has(text)&&append(linesByFix,commit.hash,line)}return[...linesByFix].sort(([,a],[,b])=>b.
length-a.length).slice(0,MAX_FIXES_A_FILE)}const MAX_CHANGE_BYTES=32*1024*1024,DISGUISES=["generated","minified","binary","lfs","vendored"],FAULTS=["too-large","missing"],PRIVATE=["ignored","key"];async function readChange(base,head){
const{git}=base.snapshot,readable=[],excluded=[],missed=[];let bytes=0;const paths=await changedPaths(git,base.snapshot.commit,head.snapshot.commit);for(const changed of paths.map(one=>asReviewed(one,
base,head))){const{path,oldPath}=changed,skip=(changed.status==="deleted"?base:head).skipped.get(path);if(skip){const loss=lossOfCoverage(changed,skip,base,head);if(loss?missed.push({path,reason:loss}):
excluded.push({path,reason:skip.reason}),skip.kind!=="key")continue}bytes+=sizeOf(base.snapshot,oldPath)+sizeOf(head.snapshot,path),bytes<=MAX_CHANGE_BYTES?readable.push(changed):skip||missed.push({path,
reason:`the change is over ${MAX_CHANGE_BYTES/2**20} MiB`})}const unredacted=await diffAll(readable,base,head),skippedPaths=new Set(excluded.concat(missed).map(({path})=>path)),files=await Promise.all(
unredacted.filter(({path})=>!skippedPaths.has(path)).map(file=>redactFile(file,base.skipped.get(file.oldPath))));return{change:new Change(base,head,files,excluded,missed),unredacted}}function asReviewed(changed,base,head){
return base.files.has(changed.path)&&head.snapshot.files.get(changed.path)?.type!=="file"?{...changed,status:"deleted",newBlob:null}:changed}function sizeOf(snapshot,path){return snapshot.files.get(path)?.
size??0}function lossOfCoverage(changed,skip,base,head){if(changed.status==="deleted"||changed.oldBlob===changed.newBlob)return null;if(FAULTS.includes(skip.kind))return skip.reason;if(!DISGUISES.includes(
skip.kind))return null;const file=head.snapshot.files.get(changed.path),isByContent=file!==void 0&&base.policy.skipByPath(file)===null;return!(changed.status==="added"&&isByContent&&(skip.kind==="gene\
rated"||languageOf(changed.path)!==null))&&!base.files.has(changed.oldPath)?null:`this change makes it look ${skip.kind==="lfs"?"like an LFS pointer":skip.kind}; if it is, list it in ignore or .gitatt\
ributes on the base branch`}async function diffAll(changes,base,head){const isUnreadable=path=>FAULTS.some(kind=>base.skipped.get(path)?.kind===kind),[before,after]=await Promise.all([base.snapshot.readBytes(
changes.map(({oldPath})=>oldPath).filter(path=>!isUnreadable(path))),head.snapshot.readBytes(changes.map(({path})=>path))]);return diffFiles(base.snapshot.git,changes,{commit:base.snapshot.commit,bytes:before},
{commit:head.snapshot.commit,bytes:after})}async function redactFile(file,oldSkip){const newLines=await redactLines(file.newLines),oldLines=oldSkip&&PRIVATE.includes(oldSkip.kind)?file.oldLines.map(()=>"\
[withheld]"):await redactLines(file.oldLines);if(oldLines===file.oldLines&&newLines===file.newLines)return file;const hunks=file.hunks.map(hunk=>hunk.map(line=>{const text=line.kind==="removed"?oldLines[line.
oldLine-1]:newLines[line.newLine-1];return{...line,text:text??""}}));return{...file,oldLines,newLines,hunks}}async function prepare(workspace,request,mergeBase2){const{git,gateway}=workspace,{baseTip,
head,title="",description="",prior=NO_PRIOR,fresh=!1}=request,[commits,[headCommit]]=await Promise.all([commitsBetween(git,mergeBase2,head),readCommits(git,[head])]),base=await openCatalog(workspace,mergeBase2,
{policyCommit:baseTip,now:headCommit?.time}),overlay=await base.overlay(head,MAX_CHANGE_BYTES);await request.onIndexed?.();const authors=unique(commits.map(({author,email})=>base.timeline.authorName(author,
email))),{change,unredacted}=await readChange(base,overlay),[past,knowledge,countTokens]=await Promise.all([pastOf(change,authors[0]??""),loadKnowledge(workspace,base,baseTip===mergeBase2?base.snapshot:
await Snapshot.at(git,baseTip)),gateway.chat?loadTokenCounter():text=>text.length]),intent={title:await gateway.redact(title),description:await gateway.redact(description),commitSubjects:await Promise.
all(commits.map(({subject})=>gateway.redact(subject)))},{parts,passages,driftRulings}=(fresh?NO_PRIOR:prior).reviewed,seen={parts:new Set(parts),passages:new Set(passages),driftRulings:new Set(driftRulings)};
return{reviewer:{workspace,change,intent,past,knowledge,countTokens,prior,fresh,seen},unredacted,authors}}const ADVICE="Revoke it and issue a new one: deleting the line leaves it in git history. Read \
the new one from the environment or a secret store.";async function secretFindings(files){const findings=[];for(const{path,hunks,oldLines,newLines}of files){const added=editedRanges(hunks,"RIGHT"),secrets=added.
length===0?[]:await findSecrets(newLines.join(`
`));if(secrets.length===0)continue;const old=new Set(oldLines.map(line=>line.trim())),repeats2=new Map;for(const secret of secrets){const edit=added.find(range2=>overlaps(range2,secret));if(!edit||linesIn(
newLines,secret).every(line2=>old.has(line2.trim())))continue;const line=Math.max(secret.startLine,edit.startLine),hint=digest(linesIn(newLines,secret).join("").trim()).slice(0,3),lines=digest(path,secret.
kind,hint);repeats2.set(lines,(repeats2.get(lines)??0)+1),findings.push(createFinding({id:digest("secrets",lines,repeats2.get(lines)),source:"secrets",severity:"high",category:"security",title:`Creden\
tial in the change: ${secret.kind}`,body:ADVICE,path,side:"RIGHT",startLine:line,endLine:line,inDiff:!0,fingerprint:{lines,surroundings:""}}))}}return findings}const MAX_SUMMARY=700,MAX_RULES_NAMED=10;
async function reviewChange(workspace,request){const{head,prior=NO_PRIOR}=request,base=await mergeBase(workspace.git,request.baseTip,head);try{const preparation=await prepare(workspace,request,base),{
substance,...outcome}=await examine(preparation,request.modelBarredBecause);return{...outcome,report:toReport(workspace,base,head,substance)}}catch(failure){if(!(failure instanceof GatewayError))throw failure;
const omitted=(await changedPaths(workspace.git,base,head)).map(({path})=>({path,reason:failure.message})),{findings,summary,reviewed}=prior;return{report:toReport(workspace,base,head,{summary,findings,
coverage:{status:"not_processed",reviewed:[],omitted}}),reviewed,failure}}}async function examine({reviewer,unredacted,authors},modelBarredBecause){const{change,workspace,past,prior}=reviewer,{settings,
gateway}=workspace,named=gateway.chat&&modelBarredBecause===void 0?new Model(gateway.chat,reviewer):null,model=settings.dryRun?null:named,unreadBecause=model?null:modelBarredBecause??(named?"this is a\
 dry run":"no model is named"),modelled=await modelFindings(reviewer,model),wantsDocs=isAtLeast("medium",settings.minSeverity),docs=await confirmDocs(reviewer,model,wantsDocs?await suspectDocs(change):
[]),secrets=await secretFindings(unredacted),{results}=modelled,summaries=unique(results.map(({summary})=>summary).filter(summary=>summary!==""));return{substance:{summary:modelled.isIncremental&&prior.
summary||truncate(summaries.slice(0,3).join(" "),MAX_SUMMARY)||prior.summary,findings:[...modelled.findings,...carryOver(reviewer,[...docs.findings,...secrets])].sort(compareFindings),notes:historyNotes(
change,past,authors),rejected:modelled.rejected,context:results.flatMap(({context})=>context),demoted:results.flatMap(({demoted})=>demoted),coverage:coverageOf(change,results,unreadBecause),warnings:warningsOf(
change.head.stats.missingVectors.chunks,model),index:change.head.stats,...settings.dryRun&&await planDryRun(reviewer,named)},reviewed:{...modelled.reviewed,driftRulings:docs.rulings},failure:model?.refusal??
null}}function warningsOf(missingVectors,model){if(!model)return[];const leftOut=[...model.rulesLeftOut],named=[...leftOut.slice(0,MAX_RULES_NAMED),...leftOut.length>MAX_RULES_NAMED?["\u2026"]:[]];return[
missingVectors>0&&`${plural(missingVectors,"chunk")} had no vector yet, so retrieval found them by words alone.`,leftOut.length>0&&`${plural(leftOut.length,"adopted rule")} did not fit in a prompt: ${named.
join(", ")}.`,...model.warnings].filter(warning=>warning!==!1)}function toReport({settings,gateway},base,head,substance){const{findings,coverage,context=[],demoted=[]}=substance;return reportSchema.parse(
{version:1,base,head,...conclude(findings,coverage,settings),notes:[],rejected:[],warnings:[],index:null,plan:null,...substance,context:uniqueBy(context,({path,startLine,endLine})=>`${path}:${startLine}\
-${endLine}`),demoted:uniqueBy(demoted,({path,startLine})=>`${path}:${startLine}`),usage:gateway.usage(),sent:gateway.sent()})}export{DEFAULT_LIMIT as D,PRESETS as P,blockers as b,conclude as c,defineTool as d,isTwin as i,reviewChange as r,search as s};
