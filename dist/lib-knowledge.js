import{F as _coercedNumber,Z as ZodNumber,d as digest}from"./lib-values.js";import{n as nameOf,R as scopeOfFiles,h as wordsOf,U as Sayings,e as extractionFile,p as precedentsFile,a as readWritings,Q as damp,
g as relevanceTo,V as isRepositoryWide,J as loadTokenCounter,S as SourceFiles,r as readAdopted,W as closestPrecedent,X as isInstructionFile,Y as isDecisionRecord,b as covers}from"./lib-precedents.js";
import{t as termsOf,g as lineCount,k as readAsset,r as redact}from"./lib-past.js";import{j as findDriftIn}from"./lib-drift.js";import{u as unique,s as shortHash,c as uniqueBy,a as sumBy,g as groupBy}from"./lib-mod.js";
function number(params){return _coercedNumber(ZodNumber,params)}class DeadCodeLabels{constructor(catalog,adopted){this.catalog=catalog,this.adopted=adopted}catalog;adopted;driftByFile=new Map;async of(rules){
this.check(unique(rules.map(fileOf)).filter(path=>!this.driftByFile.has(path)));const labels=new Map;for(const rule of rules){const drifts=await this.driftByFile.get(fileOf(rule))??[],code=rule.text.match(
/`[^`]+`/g)?.join(" ")??"",named=drifts.filter(({path,name,certainty})=>path===fileOf(rule)&&names(certainty==="proven"?rule.text:code,name));named.length>0&&labels.set(rule.id,unique(named.map(labelOf)).
join("; "))}return labels}check(paths){if(paths.length===0)return;const{ruleFiles,rules}=this.adopted,docs=paths.map(path=>({path,text:ruleFiles.get(path)?.lines.join(`
`)??asDoc(rules.filter(rule=>fileOf(rule)===path))})),drifts=findDriftIn(this.catalog,docs);for(const path of paths)this.driftByFile.set(path,drifts)}}function fileOf({location}){return location?.path??
""}function asDoc(rules){const lines=[];for(const{text,location}of rules){for(;lines.length+1<(location?.line??0);)lines.push("");lines.push(`- ${text.replace(/\s+/g," ")}`)}return lines.join(`
`)}function names(text,name){const parts=text.split(name);return parts.slice(1).some((after,at)=>!/^\w/.test(after)&&!/\w$/.test(parts[at]??""))}function labelOf({name,certainty,removedIn,replacement}){
const fate=certainty==="proven"?"was removed":"may have been removed",successor=replacement===null?"":`, now \`${replacement}\``;return`names dead code: \`${name}\` ${fate} in ${shortHash(removedIn)}${successor}`}
const RESTATES=.7;function drawnFrom(source,outcome){return!outcome||!("statements"in outcome)?[]:outcome.statements.map(({kind,text,quote,reason,offset})=>({id:idFor(source.kind==="doc"?source.path:source.
commit,quote),kind,text,quote,reason,source:nameOf(source,offset),scope:source.scope}))}function ofPrecedent(precedent){const{path,title,reason,dismissedBy,url}=precedent;return{id:idFor(url),kind:"di\
smissal",text:`Do not report: ${title}`,quote:title,reason,source:`${url}, dismissed by ${dismissedBy}`,scope:scopeOfFiles([path])}}function withoutRestatements(interpretations,rules,isRejected){if(interpretations.
length===0)return[];const said=new Sayings,sentences=rules.flatMap(({text})=>[text,...text.split(/\n|(?<=\.) /)]),rejected=interpretations.filter(({id})=>isRejected(id));for(const words of[...sentences.
map(wordsOf),...rejected.flatMap(formsOf)])said.add(words);return uniqueBy(interpretations,({id})=>id).filter(interpretation=>{const forms=formsOf(interpretation);if(isRejected(interpretation.id)||forms.
some(form=>said.hasOneLike(form,RESTATES)))return!1;for(const form of forms)said.add(form);return!0})}function formsOf({text,quote,reason}){return[text,quote,quote.replace(reason??"","")].map(wordsOf)}
function idFor(...identity){return`I-${digest(identity).slice(0,8)}`}async function readInferred(workspace,catalog,files,adopted){const{settings}=workspace,rejected=new Set(settings.rejectedInterpretations.
map(id=>id.trim().toLowerCase())),isRejected=id=>rejected.has(id.toLowerCase()),[extraction,gathered]=await Promise.all([extractionFile.read(workspace),precedentsFile(settings.checkName).read(workspace)]),
drawn=extraction?(await readWritings(files,catalog,adopted,settings)).sources.flatMap(source=>drawnFrom(source,extraction.outcomes[source.key])):[];return{extracted:withoutRestatements(drawn,adopted.rules,
isRejected),precedents:(gathered?.pullRequests??[]).flatMap(({precedents})=>precedents).filter(one=>!isRejected(ofPrecedent(one).id)&&!files.isPrivate(one.path))}}const RISKY_WORDS=/^(o?auth[nz]?|auth(ent|oriz|oris).*|crypt.*|encrypt.*|secrets?|secur.*|passw.*|credentials?|tokens?|sessions?|permissions?|acl|rbac|login|jwt|csrf|tls|ssl|payments?|billing)$/;
function isRiskyPath(path){return termsOf(path).some(term=>RISKY_WORDS.test(term))}function saturate(value,midpoint){return value/(value+midpoint)}function ofHistory(read){return({catalog,chunk})=>{const history=catalog.
historyOf(chunk);return history&&read(history)}}function dampedPercent(percent,commits){return damp((percent??0)/100,commits)}const SIGNALS={relevance:({relevance})=>relevance,age:ofHistory(h=>saturate(
h.ageDays,365)),recency:ofHistory(h=>1-saturate(h.ageDays,30)),churn:ofHistory(h=>saturate(h.commitCount,5)),lifetimeChurn:ofHistory(h=>saturate(h.totalCommitCount,10)),stability:ofHistory(h=>1-saturate(
h.commitCount+h.totalCommitCount,6)),changeDensity:ofHistory(h=>saturate(h.changeDensity,1)),relativeChurn:ofHistory(h=>h.relativeChurn&&damp(saturate(h.relativeChurn,3),h.commitCount)),churnRatio:ofHistory(
h=>damp(h.churnRatio??0,h.commitCount)),volatility:ofHistory(h=>damp(saturate(h.churnVolatility??0,20),h.commitCount)),bugFixes:ofHistory(h=>dampedPercent(h.bugFixRate,h.commitCount)),lifetimeBugFixes:ofHistory(
h=>dampedPercent(h.totalBugFixRate,h.totalCommitCount)),ownership:ofHistory(h=>dampedPercent(h.blameDominantAuthorPct,h.totalCommitCount)),knowledgeSilo:ofHistory(h=>h.blameContributorCount&&damp(1/h.
blameContributorCount,h.totalCommitCount)),recentConcentration:ofHistory(h=>dampedPercent(h.recentDominantAuthorPct,h.commitCount)),importers:({catalog,chunk})=>saturate(catalog.structure.importersOf(
chunk.path).length,4),dependents:({catalog,chunk})=>saturate(catalog.structure.dependentsOf(chunk.path).length,15),companions:({catalog,chunk})=>{const path=catalog.pathInTimeline(chunk.path);return saturate(
catalog.timeline.companions(path).length,2)},pathRisk:({chunk})=>Number(isRiskyPath(chunk.path)),density:({chunk})=>saturate(chunk.length/lineCount(chunk),40),documentation:({chunk})=>+(chunk.kind==="\
doc"),heading:({chunk,queryTerms})=>{const words=chunk.headingLevel?termsOf(chunk.symbol??""):[],asked=words.filter(word=>queryTerms.has(word)).length;return asked&&asked/words.length/Math.sqrt(chunk.
headingLevel??1)}},COMMANDING=/\b(must|never|always|do not|don['’]t|avoid|prefer|should|shall|forbidden)\b|^(use|keep|no) /im,ABOUT_CODE=/\b(rules|standards|conventions|style|guidelines|principles|patterns|boundaries|security)\b/i,
ABOUT_PROCESS=/\b(set ?up|install(ing|ation)?|commands|layout|overview|getting started|releas(e|es|ing)|conduct|licen[cs]e)\b/i,USUAL_LENGTH=400,MOST_INTERPRETATIONS=8;function byPriority(rules,about){
const relevance=relevanceTo(wordsOf(about),rules.map(({section,text})=>wordsOf(`${section??""} ${text}`))),highest=relevance.reduce((a,b)=>Math.max(a,b),Number.MIN_VALUE);return rules.map((rule,at)=>({
rule,priority:standingOf(rule)+2*(relevance[at]??0)/highest})).sort((a,b)=>b.priority-a.priority).map(({rule})=>rule)}function standingOf({origin,location,scope,section,text}){if(origin==="config")return 100;
const heading=section??"",weights=[[/(^|\/)review\.md$/i.test(location?.path??""),50],[origin==="decision"||COMMANDING.test(`${heading}
${text}`),1.5],[ABOUT_CODE.test(heading),.75],[!isRepositoryWide(scope),.5],[ABOUT_PROCESS.test(heading),-.75],[/^(\||```)/.test(text),-1],[origin==="contributing",-1]],bulk=Math.max(0,Math.log2(text.
length/USUAL_LENGTH))/2;return sumBy(weights,([holds,weight])=>holds?weight:0)-bulk}function mostRelevant(interpretations,about){const relevance=relevanceTo(wordsOf(about),interpretations.map(({text,quote})=>wordsOf(
`${text} ${quote}`)));return interpretations.map((one,at)=>({one,score:relevance[at]??0})).filter(({one,score})=>score>0||!isRepositoryWide(one.scope)).sort((a,b)=>b.score-a.score).slice(0,MOST_INTERPRETATIONS).
map(({one})=>one)}async function composeGuidance(request){const{rules,interpretations,labels,about,tokenBudget}=request;if(rules.length+interpretations.length===0)return{prompt:"",leftOut:[]};const budget=new Budget(
tokenBudget,await loadTokenCounter()),rulesPreface=readAsset("src/knowledge/prompts/adopted-rules.md"),entry=rule=>ruleEntry(rule,labels.get(rule.id)),kept=new Set(byPriority(rules,about).filter(rule=>budget.
take([rulesPreface,fileHeading(rule),sectionHeading(rule)],entry(rule)))),leftOut=rules.filter(rule=>!kept.has(rule)),preface=readAsset("src/knowledge/prompts/interpretations.md"),inferred=(leftOut.length>
0?[]:mostRelevant(interpretations,about)).map(interpretationEntry).filter(text=>budget.take([preface],text)),files=[...groupBy(rules.filter(rule=>kept.has(rule)),fileHeading)].map(([heading,inFile])=>[
heading,...[...groupBy(inFile,sectionHeading)].flatMap(([section,inSection])=>[...section?[section]:[],...inSection.map(entry)])].join(`
`)),prompt=[...files.length>0?[rulesPreface.trim(),...files]:[],...inferred.length>0?[preface.trim(),inferred.join(`
`)]:[]].join(`

`);return{prompt:await redact(prompt),leftOut}}class Budget{constructor(left,count){this.left=left,this.count=count}left;count;headings=new Set;take(headings,entry){const trails=headings.map((_,at)=>headings.
slice(0,at+1).join(`
`)),unpaid=headings.filter((_,at)=>!this.headings.has(trails[at]??"")),cost=sumBy([...unpaid,entry],text=>this.count(text)+1);if(cost>this.left)return!1;this.left-=cost;for(const trail of trails)this.
headings.add(trail);return!0}}function fileHeading({location,origin,scope}){const kind=origin==="decision"?" (accepted decision)":"",reach=scope.length>0?`, for ${scope.join(", ")}`:"";return`### ${location?.
path??"Settings"}${kind}${reach}`}function sectionHeading({section}){return section===null?"":`#### ${section}`}function ruleEntry({id,severity,text},label){const notes=[severity&&`severity ${severity}`,
label].filter(Boolean),aside=notes.length>0?` (${notes.join("; ")})`:"",compact=text.replace(/ {2,}(?=\|)/g," ").replace(/-{4,}/g,"---");return`[${id}]${aside} ${compact.replace(/\n(?=.)/g,`
    `)}`}function interpretationEntry(interpretation){const{id,kind,text,quote,reason,source}=interpretation,why=reason===null?"Reason unknown.":`Reason: "${reason}"`;return`[${id}] (unapproved ${kind}\
) ${text}
    ${source} says: "${quote}" ${why}`}async function loadKnowledge(workspace,catalog,baseTip){const files=new SourceFiles(baseTip,catalog.policy),adopted=await readAdopted(workspace,files),inferred=await readInferred(
workspace,catalog,files,adopted);return new Knowledge(new DeadCodeLabels(catalog,adopted),adopted,inferred,workspace.config?.path??workspace.settings.configFile)}class Knowledge{constructor(labels,adopted,inferred,configPath){
this.labels=labels,this.adopted=adopted,this.inferred=inferred,this.configPath=configPath}labels;adopted;inferred;configPath;async guidanceFor(paths,tokenBudget,about=""){const rules=this.adopted.rules.
filter(applyingTo(paths)),{prompt,leftOut}=await composeGuidance({rules,interpretations:this.inferred.extracted.filter(applyingTo(paths)),labels:await this.labels.of(rules),about:paths==="all"?about:[
...paths,about].join(`
`),tokenBudget});return{prompt,leftOut:leftOut.map(rule=>rule.location??{path:"rules",line:this.adopted.rules.indexOf(rule)+1})}}keyFor(paths){const rules=this.adopted.rules.filter(applyingTo(paths));
return digest(rules.map(({id,severity})=>[id,severity]))}cite(named){const id=/\b[RI]-[0-9a-f]{8}\b/i.exec(named)?.[0].toLowerCase(),isNamed=item=>item.id.toLowerCase()===id,rule=this.adopted.rules.find(
isNamed);if(rule)return{adopted:!0,location:rule.location,severity:rule.severity,label:null};const inferred=this.inferred.extracted.find(isNamed);return inferred?{adopted:!1,location:null,severity:null,
label:`This rests on an unapproved interpretation (${inferred.id}, from ${inferred.source}).`}:null}precedentFor(finding){return closestPrecedent(finding,this.inferred.precedents)?.url??null}retrievalLabel(path){
const{ruleFiles,records}=this.adopted;if(ruleFiles.has(path)||isInstructionFile(path)||path===this.configPath)return{exclude:!0,label:null};const status=records.find(({document})=>document.path===path)?.
status;return status===void 0&&!isDecisionRecord(path)?{exclude:!1,label:null}:{exclude:!1,label:status===void 0||status==="unknown"?"decision record that is not marked accepted on the base branch: no\
t a rule":`${status} decision: not a rule`}}}function applyingTo(paths){return({scope})=>paths==="all"||paths.some(path=>covers(scope,path))}export{DeadCodeLabels as D,SIGNALS as S,isRiskyPath as i,loadKnowledge as l,number as n,ofPrecedent as o,readInferred as r};
