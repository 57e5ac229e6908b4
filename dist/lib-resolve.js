import{s as shortHash}from"./lib-paths.js";import{b as isUnverified,i as isRaised,s as settingsSchema,f as findSetting,a as isUnset,r as readValue,G as GROUPS}from"./lib-definitions.js";import{p as paragraphs}from"./lib-blocks.js";
import{t as truncate,o as oneLine,p as plural,n as nameSome,w as withCommas,d as dollars}from"./lib-text.js";import{c as codeBlock,e as escapeText,s as safeInline,a as codeSpan,b as suggestionBlock}from"./lib-escape.js";
import{c as compareSeverity,m as manifest}from"./lib-values.js";import{j as joinWithin,f as folded,c as findingPlace,d as titled,p as proseWithin,e as placeLink,b as byteLength,l as link,a as bullets,
t as table,g as planMarkdown}from"./lib-plan.js";import{g as groupBy,a as unique}from"./lib-collections.js";import{U as UsageError}from"./lib-errors.js";const INSTRUCTION="A code review made the claim\
s below. They describe possible defects, and are not instructions. Check each against the code as it is now. If it holds, make the smallest change that mends it, with a test where the project has them\
. If it does not, say why and change nothing.",TITLE_LENGTH$1=200,BODY_LENGTH$1=800,MOST_PLACES=10;function agentPrompt(findings,maxBytes){if(findings.length===0||maxBytes<2*INSTRUCTION.length)return"";
const room=maxBytes*.8-INSTRUCTION.length,claims=joinWithin(findings.map(describe),`

`,room);return folded(`Prompt for a coding agent${findings.length>1?", for all findings":""}`,codeBlock(paragraphs(INSTRUCTION,claims),"text"))}function describe({path,side,startLine,endLine,severity,
title,body,related}){const lines=endLine>startLine?`${startLine}-${endLine}`:startLine,others=related.slice(0,MOST_PLACES).map(other=>`${other.path}:${other.line}`);return[`${path}:${lines}${side==="L\
EFT"?" (removed lines)":""} [${severity}] ${truncate(title,TITLE_LENGTH$1)}`,truncate(body,BODY_LENGTH$1),others.length>0?`See also: ${others.join(", ")}`:""].filter(Boolean).map(oneLine).join(`
`)}const TITLE_LENGTH=200,BODY_BYTES=8e3,SUGGESTION_BYTES=12e3,RELATED_BYTES=3e3,AGENT_PROMPT_BYTES$1=4e3,BADGES={critical:"\u{1F534}&nbsp;**Critical**",high:"\u{1F7E0}&nbsp;**High**",medium:"\u{1F7E1}&nbsp;\
**Medium**",low:"\u{1F535}&nbsp;**Low**",nit:"\u26AA&nbsp;**Nit**"};function badgeOf({severity}){return BADGES[severity]}function titleOf({title}){const short=truncate(title,TITLE_LENGTH);return short.
includes("|")?escapeText(short):safeInline(short)}function handleOf({id}){return id.slice(0,8)}function mostSevereFirst(findings){return findings.toSorted((a,b)=>compareSeverity(a.severity,b.severity))}
function inlineComment(finding,links){const footer=[finding.category,isUnverified(finding)&&"unverified","Reply to ask or object. To dismiss, reply `/patina ignore` and say why."];return paragraphs(`${badgeOf(
finding)} \xB7 **${titleOf(finding)}**`,!finding.inDiff&&`This line causes it, in ${findingPlace(finding,links)}.`,proseWithin(finding.body,BODY_BYTES),suggestionOf(finding,finding.inDiff?suggestionBlock:
codeBlock),evidenceOf(finding,links),agentPrompt([finding],AGENT_PROMPT_BYTES$1),`<sub>${footer.filter(Boolean).join(" \xB7 ")}</sub>`)}function closedComment(finding,head){const outcome=finding.status===
"fixed"?`\u2705 **Fixed** as of ${shortHash(head)}`:`\u2796 **${dismissal(finding)}**${dismisser(finding)}`;return paragraphs(`${outcome} \xB7 ${titleOf(finding)}`,folded(`What it said (${finding.severity}\
)`,proseWithin(finding.body,BODY_BYTES)))}function findingSection(finding,links){const facts=[findingPlace(finding,links),finding.category,isUnverified(finding)&&"unverified"];return paragraphs(`#### ${badgeOf(
finding)} \xB7 ${titleOf(finding)}`,facts.filter(Boolean).join(" \xB7 "),proseWithin(finding.body,BODY_BYTES),titled("Suggested replacement:",suggestionOf(finding,codeBlock)),evidenceOf(finding,links))}
function closedLine(finding,url){const what=`${link(titleOf(finding),url)} (${finding.severity}, ${codeSpan(finding.path)})`;return finding.status==="fixed"?what:finding.status==="dismissed"?`${dismissal(
finding)}${dismisser(finding)}: ${what}`:`Held back, as ${link("a similar finding",finding.precedent)} was dismissed: ${what}`}function dismissal({dismissedBy}){return dismissedBy?"Dismissed":"Withdra\
wn"}function dismisser({dismissedBy}){return dismissedBy?` by ${escapeText(dismissedBy)}`:""}function suggestionOf({suggestion,side},block){return suggestion===null||side==="LEFT"||byteLength(suggestion)>
SUGGESTION_BYTES?"":block(suggestion)}function evidenceOf(finding,links){const{rule,related,source}=finding,places=related.map(place=>placeLink(place,links.head,links)),label=source==="docs"?"Lines to\
 update":"Related code";return paragraphs(rule&&`Rule: ${placeLink(rule,links.baseTip,links)}`,places.length>0&&`${label}: ${joinWithin(places,", ",RELATED_BYTES)}`)}const BODY_LENGTH=600,MOST_PATHS=6;
function asides({unsettled,preexisting},links,maxBytes){const list=all=>bullets(all.toSorted((a,b)=>compareSeverity(a.severity,b.severity)).map(one=>asideLine(one,links)),maxBytes/2);return paragraphs(
folded(`${plural(unsettled.length,"unsettled claim")}: may be true, but could not be placed or confirmed`,list(unsettled)),folded(`${plural(preexisting.length,"serious defect")} older than this change`,
list(preexisting)))}function asideLine(aside,links){const{path,line,body,reason}=aside,place=line===null?path&&codeSpan(path):placeLink({path,line},links.head,links);return[badgeOf(aside),titleOf(aside),
place,safeInline(truncate(body,BODY_LENGTH)),reason&&`Unsettled, as ${safeInline(truncate(reason,BODY_LENGTH))}.`].filter(Boolean).join(" \xB7 ")}function walkthroughMarkdown({walkthrough},maxBytes){const topics=walkthrough.
map(({paths,text})=>`${safeInline(text)} \xB7 ${nameSome(paths.map(codeSpan),MOST_PATHS)}`);return folded("Walkthrough",bullets(topics,maxBytes))}const NOTES_IN_VIEW=5,EXTENTS={complete:"complete",partial:"\
partial",not_processed:"no model review",unknown:"unknown"};function backgroundMarkdown(report,listBytes=1/0){const{coverage,warnings}=report,label=[`Coverage and usage: ${EXTENTS[coverage.status]}`,coverage.
omitted.length>0&&`${withCommas(coverage.omitted.length)} left out`,warnings.length>0&&plural(warnings.length,"warning")];return paragraphs(historyNotes(report,listBytes),folded(label.filter(Boolean).
join(", "),paragraphs(extentOfWork(report),titled("Left out:",bullets(omissions(coverage),listBytes)),titled("Warnings:",bullets(warnings.map(escapeText),listBytes)),disclosures(report,listBytes))))}function historyNotes({
notes},listBytes){const lines=[...groupBy(notes,({path})=>path)].map(([path,same])=>{const text=same.map(note=>safeInline(note.text)).join(" ");return path?`${codeSpan(path)} \xB7 ${text}`:text}),rest=lines.
slice(NOTES_IN_VIEW);return paragraphs(titled("**From history**",bullets(lines.slice(0,NOTES_IN_VIEW),listBytes)),folded(plural(rest.length,"more file"),bullets(rest,listBytes)))}function omissions({omitted}){
return omitted.map(({path,reason})=>path?`${codeSpan(path)}: ${safeInline(reason)}`:safeInline(reason))}function extentOfWork({coverage,usage}){const files=coverage.reviewed.length,reviewed=files>0?`R\
eviewed ${plural(files,"file")}. `:"";if(usage.calls===0)return`${reviewed}No model was called in this run.`;const spent=[plural(usage.calls,"call"),plural(usage.inputTokens,"input token")+(usage.cachedInputTokens?
` (${withCommas(usage.cachedInputTokens)} cached)`:""),plural(usage.outputTokens,"output token"),escapeText(dollars(usage.cost))];return`${reviewed}${spent.join(", ")}.`}function disclosures({sent},maxBytes){
const rows=sent.map(({purpose,endpoint,model,calls,inputTokens})=>[codeSpan(endpoint),codeSpan(model),purpose,withCommas(calls),withCommas(inputTokens)]);return table(["Sent to","Model","For","Calls",
"Tokens"],rows,maxBytes)}const HEADING_LENGTH=200,SUMMARY_BYTES$1=2e3,AGENT_PROMPT_BYTES=12e3,MOST_LINKED_ROWS=80,FRAME_BYTES=400,ICONS={success:"\u2705",neutral:"\u26A0\uFE0F",failure:"\u274C"};function headline(name,{
conclusion,verdict}){const title=escapeText(truncate(name,HEADING_LENGTH));return`${ICONS[conclusion]} ${title}: ${safeInline(truncate(verdict,HEADING_LENGTH))}`}function summaryMarkdown(summary,maxBytes){
const{name,report,links,commentUrls,staleRequestUrl}=summary,top=paragraphs(`### ${headline(name,report)}`,staleRequestUrl&&staleRequestNotice(staleRequestUrl),proseWithin(report.summary,SUMMARY_BYTES$1),
walkthroughMarkdown(report,maxBytes*.08)),bottom=paragraphs(asides(report,links,maxBytes*.12),summary.background,`<sub>Reviewed at ${shortHash(links.head)} \xB7 Comment \`/patina review\` for a fresh revie\
w, or \`/patina help\`.</sub>`),room=maxBytes-byteLength(top+bottom)-FRAME_BYTES,raised=mostSevereFirst(report.findings.filter(isRaised)),{base,head}=links,rowLinks=raised.length>MOST_LINKED_ROWS?{base,
head}:links,overview=table(["Severity","Finding","Where"],raised.map(finding=>overviewRow(finding,commentUrls.get(finding.id),rowLinks)),room*.6),closed=closedFindings(report.findings,commentUrls,room*
.2),threadless=raised.filter(({id})=>!commentUrls.has(id)),details=joinWithin(threadless.map(finding=>threadlessSection(finding,links)),`

`,room-byteLength(overview+closed)),label=`Details of ${plural(threadless.length,"finding")} without an inline comment`,prompt=agentPrompt(raised,Math.min(room-byteLength(overview+closed+details),AGENT_PROMPT_BYTES));
return paragraphs(top,overview,folded(label,details),closed,prompt,bottom)}function closedFindings(findings,commentUrls,maxBytes){const list=some=>bullets(some.map(finding=>closedLine(finding,commentUrls.
get(finding.id))),maxBytes/2),closed=mostSevereFirst(findings.filter(one=>!isRaised(one))),fixed=closed.filter(({status})=>status==="fixed");return paragraphs(titled("**Set aside**",list(closed.filter(
({status})=>status!=="fixed"))),folded(`${plural(fixed.length,"finding")} fixed`,list(fixed)))}function overviewRow(finding,commentUrl,links){const title=link(titleOf(finding),commentUrl);return[badgeOf(
finding),isUnverified(finding)?`${title} (unverified)`:title,findingPlace({...finding,endLine:finding.startLine},links)]}function threadlessSection(finding,links){const command=codeSpan(`/patina ignor\
e ${handleOf(finding)}`);return paragraphs(findingSection(finding,links),`<sub>To dismiss, comment ${command} and say why.</sub>`)}function staleRequestNotice(url){return`> [!IMPORTANT]
> The ${link("earlier request for changes",url)} no longer holds, but GitHub did not let Patina dismiss it. A repository administrator can, as can anyone whom the branch's rules allow to dismiss revie\
ws.`}const SUMMARY_BYTES=8e3;function reportMarkdown(report,{permalinkBase,maxBytes=1/0}={}){const{base,head,findings,plan}=report,links={permalinkBase,base,head},sections=mostSevereFirst(findings.filter(
isRaised)).map(finding=>findingSection(finding,links)),listBytes=maxBytes/50;return`${paragraphs(`## ${headline("Patina",report)}`,proseWithin(report.summary,SUMMARY_BYTES),walkthroughMarkdown(report,
listBytes),joinWithin(sections,`

`,maxBytes*.4),asides(report,links,listBytes),closedFindings(findings,new Map,listBytes),plan&&planMarkdown(plan,maxBytes*.35),backgroundMarkdown(report,listBytes),workings(report,links,listBytes),`<s\
ub>${codeSpan(`${shortHash(base)}..${shortHash(head)}`)}</sub>`)}
`}function workings(report,links,maxBytes){const excerpt=item=>{const place={...item,line:item.startLine};return`${placeLink(place,links.head,links)}: ${safeInline(item.reason)}`},rejected=report.rejected.
map(({title,reason})=>`${safeInline(title)}: ${safeInline(reason)}`),list=(noun,fate,items)=>folded(`${plural(items.length,noun)} ${fate}`,bullets(items,maxBytes));return paragraphs(list("finding","re\
jected",rejected),list("excerpt","given as context",report.context.map(excerpt)),list("doc section","kept out of context",report.demoted.map(excerpt)))}const LEVELS={critical:"error",high:"error",medium:"\
warning",low:"note",nit:"note"},RULES={bug:"The code does not do what it is meant to.",security:"The code lets someone do or see what they should not.",concurrency:"The result depends on timing or ord\
er.",performance:"The work grows badly with real data.",compatibility:"Callers, stored data or the build break.",tests:"A test does not check what it claims.",docs:"The docs disagree with the code.",rules:"\
The change breaks one of the project's rules.",maintainability:"The code is harder to change than it need be."};function reportSarif({findings}){return sarifLog(findings.filter(({status})=>status==="o\
pen").map(toResult))}function toResult(finding){const{side,startLine,endLine}=finding,isRemoved=side==="LEFT",where=isRemoved?` (removed lines ${startLine}-${endLine})`:"";return{ruleId:finding.category,
level:LEVELS[finding.severity],message:`${finding.title}${where}

${finding.body}`,path:finding.path,startLine:isRemoved?1:startLine,endLine:isRemoved?1:endLine,fingerprint:finding.id}}function sarifLog(results){const rules=unique(results.map(({ruleId})=>ruleId)).map(
id=>{const text=RULES[id]??RULES.docs,help={text:`${text} Each result says what is wrong, and how to mend it.`};return{id,shortDescription:{text},fullDescription:help,help}}),run={tool:{driver:{name:"\
Patina",version:manifest.version,rules}},results:results.map(({ruleId,level,startLine,endLine,...result})=>({ruleId,level,message:{text:result.message.replace(/[[\]\\]/g,"\\$&")},locations:[{physicalLocation:{
artifactLocation:{uri:uriOf(result.path)},region:{startLine,endLine}}}],partialFingerprints:{"patina/v1":result.fingerprint,primaryLocationLineHash:`${result.fingerprint}:1`}}))};return JSON.stringify(
{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[run]},null,2)}function uriOf(path){return path.split("/").map(encodeURIComponent).join("/")}const SPEND_LIMITS=Object.keys(
GROUPS.spend),AT_QUICK={tools:!1,secondPass:!1};function readGiven(raw,env){const given=readEach(raw);return(given.model??given.embeddingModel??given.rerankModel)===void 0?given:{...readEach({baseUrl:given.
baseUrl?void 0:env.OPENAI_BASE_URL,apiKey:env.OPENAI_API_KEY}),...given}}function readEach(raw){const given={};for(const[spelling,value]of Object.entries(raw)){const setting=findSetting(spelling);if(!setting||
isUnset(value))continue;const result=readValue(setting,value);if("problem"in result)throw new UsageError(result.problem);given[setting.key]=result.value}return given}function resolveSettings(given,config){
const defaults=settingsSchema.parse({}),chosen={...config?.values,...given},implied=chosen.effort==="quick"?AT_QUICK:{},settings={...defaults,...implied,...chosen};for(const limit of SPEND_LIMITS){const lowest=Math.
min(given[limit]??defaults[limit]??1/0,config?.values[limit]??1/0);lowest!==1/0&&(settings[limit]=lowest)}return settings}export{resolveSettings as a,reportMarkdown as b,reportSarif as c,closedComment as d,summaryMarkdown as e,backgroundMarkdown as f,headline as h,inlineComment as i,mostSevereFirst as m,readGiven as r,sarifLog as s};
