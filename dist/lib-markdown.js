import{t as top,f as fixCount,S as SECTIONS}from"./lib-files.js";import{p as paragraphs}from"./lib-blocks.js";import{n as nameSome,t as truncate,w as withCommas,p as plural,d as dollars}from"./lib-text.js";
import{a as codeSpan,e as escapeText,s as safeInline,p as plainText}from"./lib-escape.js";import{t as table,f as folded,a as bullets,h as permalink,l as link,g as planMarkdown,p as proseWithin}from"./lib-plan.js";
import{s as shortHash}from"./lib-paths.js";const TABLE_BYTES=24e3,MOST_NAMES=16;function titledWithAdvice(title,advice,content){return content&&paragraphs(`### ${title}`,advice,content)}function ranking(title,header,rows,advice=""){
return titledWithAdvice(title,advice,table(header,rows,TABLE_BYTES))}function names(all,most=MOST_NAMES){return nameSome(all.map(name=>codeSpan(truncate(name,100))),most)}const MOST_OPEN_ROWS=12,DRIFT_HEADER=[
"Name","The doc says","The code"];function docAccuracyMarkdown(docs,places){if(docs.files.length===0)return"There are no docs to check.";const that=wanted=>docs.files.filter(({freshness})=>freshness===
wanted),[drifted,aged,current,undated]=[that("drifted"),that("aged"),that("current"),that("undated")],oldest=top(aged,({monthsBehind})=>monthsBehind??0),tally=[`${withCommas(drifted.length)} drifted`,
`${withCommas(aged.length)} aged`,`${withCommas(current.length)} current`,undated.length>0&&`${withCommas(undated.length)} of unknown age`],pathList=files=>bullets(files.map(({path})=>places.path(path)),
TABLE_BYTES);return paragraphs(`${plural(docs.files.length,"doc")}: ${tally.filter(Boolean).join(", ")}.`,titledWithAdvice("Proven drift","The docs name what the code no longer has. Update or remove t\
hese lines.",driftTable(docs.proven,places)),titledWithAdvice("Drift that the model confirmed","The name is gone from the code, and the model reads the doc as meaning it. Check, then update.",driftTable(
docs.confirmed,places)),titledWithAdvice("Contradictions that the model found","Both quotes are in the repository. Decide which side is right, and change the other.",bullets(docs.contradictions.map(each=>contradiction(
each,places)),TABLE_BYTES*2)),docs.dropped>0&&`Left out: ${plural(docs.dropped,"claim")} of the model's without quotes that could be found.`,folded(`Possible drift, not confirmed (${docs.unconfirmed.length}\
)`,table(DRIFT_HEADER,docs.unconfirmed.map(claim=>driftRow(claim,places)),TABLE_BYTES*2)),ranking("Aged docs",["Doc","Older than the code by"],oldest.map(({path,monthsBehind})=>[places.path(path),plural(
monthsBehind??0,"month")]),"Age is no fault. Reread these before you rely on them."),folded(`More aged docs (${aged.length-oldest.length})`,pathList(aged.filter(file=>!oldest.includes(file)))),folded(
`Docs that look current (${current.length})`,pathList(current)))}function driftTable(claims,places){const rows=claims.map(claim=>driftRow(claim,places)),rest=rows.slice(MOST_OPEN_ROWS);return paragraphs(
table(DRIFT_HEADER,rows.slice(0,MOST_OPEN_ROWS),TABLE_BYTES),folded(`${rest.length} more`,table(DRIFT_HEADER,rest,TABLE_BYTES*2)))}function driftRow(claim,places){const{name,doc,code,otherLines,removedIn,
replacement}=claim,repeats=otherLines.length>0?` (and ${plural(otherLines.length,"more line")})`:"",lost=code?`${codeSpan(code.text)} from ${codeSpan(code.path)}`:"it";return[codeSpan(name),`${places.
lines(doc.path,doc.line)}${repeats}: ${codeSpan(doc.text)}`,removedIn===null?`It ${escapeText(claim.problem)}`:`${places.commit(removedIn)} removed ${lost}${replacement?`; now ${codeSpan(replacement)}`:
""}`]}function contradiction({explanation,doc,code},places){return[safeInline(explanation),`  - ${places.lines(doc.path,doc.line)} says ${codeSpan(doc.text)}`,`  - ${places.lines(code.path,code.line)}\
 has ${codeSpan(code.text)}`].join(`
`)}function mermaidMap({modules:modules2,links}){const ids=new Map(modules2.map(({name},at)=>[name,`m${at}`]));return["flowchart TD",...modules2.map(({name,lines},at)=>`  m${at}["${label(name)}<br>${plural(
lines,"line")}"]`),...links.map(({from,to})=>`  ${ids.get(from)??""} --> ${ids.get(to)??""}`)].join(`
`)}function label(name){return truncate(plainText(name),80).replace(/[^\p{L}\p{N}/._-]|_(?![\p{L}\p{N}])/gu,character=>`#${character.codePointAt(0)??0};`)}const FENCE_OR_SPAN=/^(`{3,}).*\n[^]*?^\1$|\\.|(`+)(.+?)(?<!`)\2(?!`)/gm,
CITATION=/^(.+?)(?::L?(\d+)(?:-L?(\d+))?)?$/;class Places{constructor(analysis){this.analysis=analysis;const files=analysis.measures?.files??[];this.lineCounts=new Map(files.map(({path,lines})=>[path,
lines]))}analysis;lineCounts;url(path,range){const{permalinkBase,commit}=this.analysis;return permalink(permalinkBase,commit,path,range)}path(path){return link(codeSpan(path),this.url(path))}lines(path,startLine,endLine=startLine){
return link(codeSpan(`${path}:${startLine}`),this.url(path,{startLine,endLine}))}commit(hash){const{permalinkBase}=this.analysis;return link(codeSpan(shortHash(hash)),permalinkBase&&`${permalinkBase}/\
commit/${hash}`)}linkCitations(markdown2){return markdown2.replace(FENCE_OR_SPAN,(whole,_fence,_ticks,code)=>{const[,path="",start,end=start]=CITATION.exec(code??"")??[],lineCount=this.lineCounts.get(
path);if(lineCount===void 0)return whole;const range={startLine:Number(start),endLine:Number(end)},exists=range.startLine>=1&&Math.max(range.startLine,range.endLine)<=lineCount;return link(whole,this.
url(path,exists?range:void 0))})}}function toolsTable({infrastructure}){return ranking("Infrastructure",["Tool","Files","Takes from outside"],infrastructure.tools.map(({name,files,packages})=>[escapeText(
name),withCommas(files),names(packages)]))}function unitsTable({infrastructure},places){return ranking("Apps and modules",["Name","Kind","Declared in","Needs"],infrastructure.units.map(({name,kind,path,
dependsOn})=>[codeSpan(truncate(name,100)),escapeText(kind),places.path(path),names(dependsOn,6)]))}function secretsTable({infrastructure},places){return ranking("Where secrets are wired",["Secret","C\
omes from","Declared in","Used by"],infrastructure.secrets.map(({name,origin,path,usedBy})=>[codeSpan(truncate(name,100)),escapeText(truncate(origin,100)),places.path(path),names(usedBy,3)]))}const modules=({
modules:modules2,infrastructure},places)=>infrastructure.units[0]?.name===modules2.modules[0]?.name?"":ranking("Main modules",["Module","Files","Lines","Imports"],modules2.modules.map(({name,files,lines,
imports})=>[places.path(name),withCommas(files),withCommas(lines),names(imports,4)])),languages=survey=>ranking("Languages",["Language","Share","Source files","Source lines","Test lines"],survey.languages.
map(({name,share,files,lines,testLines})=>[escapeText(name),`${share}%`,withCommas(files),withCommas(lines),withCommas(testLines)])),stack=(survey,places)=>ranking("Manifests",["Manifest","Platform","\
Depends on","Development and extras"],survey.stack.map(({path,platform,dependencies,otherDependencies})=>[places.path(path),escapeText(truncate(platform,80)),names(dependencies),names(otherDependencies,
8)])),hotspots=(survey,places)=>ranking("Hotspots",["Function","Where",recentCommits(survey),"Fixes, ever","Last changed"],survey.hotspots.map(unit=>[...functionCells(unit,places),withCommas(unit.activity.
commitCount),fixes(unit.activity),lastChanged(unit.activity)]),survey.hotspots.some(({activity})=>activity.commitCount>1)?"Change gathers here, so tests and simplification pay back soonest.":"No funct\
ion changed twice lately. Over all history these changed most, so test them best."),legacy=(survey,places)=>ranking("Legacy code with a record of bugs",["Function","Where","Fixes, ever","Last changed"],
survey.legacy.map(unit=>[...functionCells(unit,places),fixes(unit.activity),lastChanged(unit.activity)]),"Read its past fixes before you touch it, and see that each has a regression test."),templates=(survey,places)=>ranking(
"Stable code worth copying",["Function","Where","Commits, ever","Last changed"],survey.templates.map(unit=>[...functionCells(unit,places),withCommas(unit.activity.totalCommitCount),lastChanged(unit.activity)]),
"It has needed no fix and little change. Model new code on it."),sensitive=(survey,places)=>ranking("Sensitive code",["File",recentCommits(survey),"Fixes, ever","Last changed"],survey.sensitive.map(({
path,activity})=>[places.path(path),activity?withCommas(activity.commitCount):"unknown",fixes(activity),lastChanged(activity)]),"Going by their paths, these handle credentials, sessions or money. Give\
 changes a second reviewer."),keyFiles=(survey,places)=>titledWithAdvice("Committed key files","Patina did not read them. If one holds a real secret, replace that secret.",bullets(survey.keyFiles.map(
path=>places.path(path)),TABLE_BYTES/8)),dependedOn=(survey,places)=>ranking("Most depended on",["Module","Imported by","Directly or not"],survey.dependedOn.map(({module,importers,dependents})=>[places.
path(module),withCommas(importers),withCommas(dependents)]),"Read these first. A change to their interfaces reaches furthest."),cycles=(survey,places)=>ranking("Import cycles",["A shortest loop","Modu\
les in the tangle"],survey.cycles.map(({loop,size})=>[[...loop,...loop.slice(0,1)].map(module=>places.path(module)).join(" \u2192 "),withCommas(size)]),"Their load order matters. Move what they share \
into a module of its own."),silos=(survey,places)=>ranking("Knowledge silos",["File","Lines","Author","Their share","Last changed"],survey.silos.map(({path,lines,activity})=>[places.path(path),withCommas(
lines),escapeText(activity?.blameDominantAuthor??""),`${Math.round(activity?.blameDominantAuthorPct??0)}%`,lastChanged(activity)]),"One person wrote nearly all of each. Have someone else make the next\
 change."),coupled=(survey,places)=>ranking("Files that change together across folders",["A change to","Also changed","Times","Share of its commits"],survey.coupled.map(({path,companion,together,share})=>[
places.path(path),places.path(companion),withCommas(together),`${share}%`]),"When you edit one, check the other. If they repeat each other, derive one from the other."),MEASURED={"Architecture Overvie\
w":{tables:[modules,unitsTable],otherwise:"There is no source code."},"Tech Stack":{tables:[languages,toolsTable,stack],otherwise:"No known language or manifest was found."},"Code Quality":{tables:[hotspots,
legacy,templates],otherwise:"History shows no pattern yet."},"Security Observations":{tables:[secretsTable,sensitive,keyFiles],otherwise:"No path names a sensitive area or a key file. The code itself \
was not checked."},"Key Components":{tables:[dependedOn],otherwise:"No imports between source files were found."},"Dependencies & Risks":{tables:[cycles,silos,coupled],otherwise:"No import cycle, know\
ledge silo or coupling across folders was found."}};function recentCommits({churnWindow}){return churnWindow==="all"?"Commits":`Commits in ${plural(churnWindow,"day")}`}function functionCells({symbol,
path,startLine,endLine},places){return[symbol?codeSpan(symbol):"",places.lines(path,startLine,endLine)]}function fixes(activity){return activity?`${fixCount(activity)} of ${withCommas(activity.totalCommitCount)}`:
"unknown"}function lastChanged(activity){return activity?.lastModifiedAt.slice(0,10)??"unknown"}const PROSE_BYTES=12e3,PROMPT_BYTES=4e5,NOTHING_TO_ANALYSE="There is nothing to analyse: the repository \
has no text that Patina indexes.";function analysisMarkdown(analysis){const{name,purpose,summary}=analysis;return`${paragraphs(`# Analysis of ${escapeText(name)}`,purpose&&`**${safeInline(purpose.replaceAll(
"**",""))}**`,summary&&safeInline(summary),coverageMarkdown(analysis),sectionsMarkdown(analysis,{withMap:!0}))}
`}function coverageMarkdown(analysis){const{commit,coverage,measures,plan}=analysis;if(!measures||!commit)return NOTHING_TO_ANALYSE;const{status,seen,total,gaps}=coverage,share=100*seen.lines/total.lines,
undated=measures.files.filter(({activity})=>!activity).length,model=status==="not_processed"?`No model read the code${plan?"":": set `model` to add its reading"}.`:`The model saw ${withCommas(seen.chunks)}\
 of ${plural(total.chunks,"chunk")}, from ${plural(seen.files,"file")}: ${share>0&&share<1?"under 1":Math.floor(share)}% of the lines.`;return paragraphs(`The tables are measured from ${plural(total.files,
"file")} at ${new Places(analysis).commit(commit)}. ${model}`,undated>0&&`The history of ${plural(undated,"file")} is unknown, as in a shallow clone, so the rankings by history leave them out.`,status===
"partial"&&"**This analysis is partial.**",bullets(gaps.map(escapeText)))}function sectionsMarkdown(analysis,{withMap}){const{measures,prose,plan}=analysis;if(!measures)return"";const places=new Places(
analysis),bodyOf=section=>{if(section==="Documentation Accuracy")return docAccuracyMarkdown(measures.docs,places);const{tables,otherwise}=MEASURED[section],hasMap=withMap&&section==="Architecture Over\
view"&&measures.modules.modules.length>0;return paragraphs(places.linkCitations(proseWithin(prose[section]??"",PROSE_BYTES)),hasMap&&`\`\`\`mermaid
${mermaidMap(measures.modules)}
\`\`\``,hasMap&&'An arrow means "imports". Those that two others imply are left out.',...tables.map(table2=>table2(measures,places)))||otherwise};return paragraphs(...SECTIONS.map(section=>paragraphs(
`## ${section}`,bodyOf(section))),plan&&planMarkdown(plan,PROMPT_BYTES),usageLine(analysis))}function usageLine({sent,usage}){const[chat]=sent;if(!chat)return null;const cost=usage.cost===null?"":`, f\
or ${dollars(usage.cost)}`;return escapeText(`Sent ${plural(usage.inputTokens,"token")} in ${plural(usage.calls,"request")} to ${chat.model} at ${chat.endpoint}${cost}.`)}const markdown=Object.freeze(
Object.defineProperty({__proto__:null,analysisMarkdown,coverageMarkdown,sectionsMarkdown},Symbol.toStringTag,{value:"Module"}));export{Places as P,analysisMarkdown as a,coverageMarkdown as c,fixes as f,lastChanged as l,markdown as m,recentCommits as r,sectionsMarkdown as s};
