import{d as paragraphs,t as truncate,s as shortHash,w as withCommas,p as plural,g as groupBy,u as unique}from"./lib-collections.js";import{k as compareSeverity,m as manifest,q as flag,t as text,v as wholeNumber,
x as choice,y as jsonObject,z as headers,A as baseUrl,B as dollars$1,C as date,D as daysOrAll,E as list,F as rules,H as patterns,S as SEVERITIES,o as object,I as canonicalName,J as closest,K as distance}from"./lib-values.js";
import{f as findingPlace,t as titled,a as proseWithin,d as placeLink,j as joinWithin,b as byteLength,e as escapeText,s as safeInline,l as link,g as codeSpan,c as codeBlock,h as folded,i as suggestionBlock,
k as bullets,m as table,n as planMarkdown}from"./lib-markdown-plan.js";import{U as UsageError}from"./lib-errors.js";const TITLE_LENGTH=200,BODY_BYTES=8e3,SUGGESTION_BYTES=12e3,RELATED_BYTES=3e3,BADGES={
critical:"\u{1F534}&nbsp;**Critical**",high:"\u{1F7E0}&nbsp;**High**",medium:"\u{1F7E1}&nbsp;**Medium**",low:"\u{1F535}&nbsp;**Low**",nit:"\u26AA&nbsp;**Nit**"},UNVERIFIED="Unverified: no second pass \
has confirmed it.";function badgeOf({severity}){return BADGES[severity]}function titleOf({title}){const short=truncate(title,TITLE_LENGTH);return short.includes("|")?escapeText(short):safeInline(short)}
function handleOf({id}){return id.slice(0,8)}function mostSevereFirst(findings){return findings.toSorted((a,b)=>compareSeverity(a.severity,b.severity))}function inlineComment(finding,links){const footer=[
finding.category,!finding.verified&&UNVERIFIED,"To dismiss, reply `/patina ignore` and say why."];return paragraphs(`${badgeOf(finding)} \xB7 **${titleOf(finding)}**`,proseWithin(finding.body,BODY_BYTES),
suggestionOf(finding,suggestionBlock),evidenceOf(finding,links),`<sub>${footer.filter(Boolean).join(" \xB7 ")}</sub>`)}function settledComment(finding,head){const outcome=finding.status==="fixed"?`\u2705 *\
*Fixed** as of ${shortHash(head)}`:`\u2796 **Dismissed**${dismisser(finding)}`;return paragraphs(`${outcome} \xB7 ${titleOf(finding)}`,folded(`What it said (${finding.severity})`,proseWithin(finding.body,
BODY_BYTES)))}function findingSection(finding,links){const facts=[findingPlace(finding,links),finding.category,!finding.verified&&UNVERIFIED];return paragraphs(`#### ${badgeOf(finding)} \xB7 ${titleOf(
finding)}`,facts.filter(Boolean).join(" \xB7 "),proseWithin(finding.body,BODY_BYTES),titled("Suggested replacement:",suggestionOf(finding,codeBlock)),evidenceOf(finding,links))}function settledLine(finding,url){
const what=`${link(titleOf(finding),url)} (${finding.severity}, ${codeSpan(finding.path)})`;return finding.status==="fixed"?what:finding.status==="dismissed"?`Dismissed${dismisser(finding)}: ${what}`:
`Held back, as ${link("a similar finding",finding.precedent)} was dismissed: ${what}`}function dismisser({dismissedBy}){return dismissedBy?` by ${escapeText(dismissedBy)}`:""}function suggestionOf({suggestion,
side},block){return suggestion===null||side==="LEFT"||byteLength(suggestion)>SUGGESTION_BYTES?"":block(suggestion)}function evidenceOf(finding,links){const{rule,related,source}=finding,places=related.
map(place=>placeLink(place,links.head,links)),label=source==="docs"?"Lines to update":"Related code";return paragraphs(rule&&`Rule: ${placeLink(rule,links.baseTip,links)}`,places.length>0&&`${label}: ${joinWithin(
places,", ",RELATED_BYTES)}`)}function createFinding(fields){return{confidence:100,suggestion:null,related:[],status:"open",verified:!0,dismissedBy:null,rule:null,precedent:null,...fields}}function isRaised({
status,precedent}){return status==="open"&&precedent===null}function compareFindings(a,b){return compareSeverity(a.severity,b.severity)||b.confidence-a.confidence||a.path.localeCompare(b.path,"en")||a.
startLine-b.startLine}const NOTES_IN_VIEW=5,EXTENTS={complete:"complete",partial:"partial",not_processed:"no model review",unknown:"unknown"};function backgroundMarkdown(report,listBytes=1/0){const{coverage,
warnings}=report,label=[`Coverage and usage: ${EXTENTS[coverage.status]}`,coverage.omitted.length>0&&`${withCommas(coverage.omitted.length)} left out`,warnings.length>0&&plural(warnings.length,"warnin\
g")];return paragraphs(historyNotes(report,listBytes),folded(label.filter(Boolean).join(", "),paragraphs(extentOfWork(report),titled("Left out:",bullets(omissions(coverage),listBytes)),titled("Warning\
s:",bullets(warnings.map(escapeText),listBytes)),disclosures(report,listBytes))))}function historyNotes({notes},listBytes){const lines=[...groupBy(notes,({path})=>path)].map(([path,same])=>{const text2=same.
map(note=>safeInline(note.text)).join(" ");return path?`${codeSpan(path)} \xB7 ${text2}`:text2}),rest=lines.slice(NOTES_IN_VIEW);return paragraphs(titled("**From history**",bullets(lines.slice(0,NOTES_IN_VIEW),
listBytes)),folded(plural(rest.length,"more file"),bullets(rest,listBytes)))}function omissions({omitted}){return omitted.map(({path,reason})=>path?`${codeSpan(path)}: ${safeInline(reason)}`:safeInline(
reason))}function extentOfWork({coverage,usage}){const files=coverage.reviewed.length,reviewed=files>0?`Reviewed ${plural(files,"file")}. `:"";if(usage.calls===0)return`${reviewed}No model was called \
in this run.`;const spent=[plural(usage.calls,"call"),plural(usage.inputTokens,"input token"),plural(usage.outputTokens,"output token"),usage.cost===null?"cost unknown":dollars(usage.cost)];return`${reviewed}${spent.
join(", ")}.`}function dollars(cost){return escapeText(`$${cost.toFixed(cost<.1?4:2)}`)}function disclosures({sent},maxBytes){const rows=sent.map(({purpose,endpoint,model,calls,inputTokens})=>[codeSpan(
endpoint),codeSpan(model),purpose,withCommas(calls),withCommas(inputTokens)]);return table(["Sent to","Model","For","Calls","Tokens"],rows,maxBytes)}const HEADING_LENGTH=200,SUMMARY_BYTES$1=2e3,MOST_LINKED_ROWS=80,
FRAME_BYTES=400,ICONS={success:"\u2705",neutral:"\u26A0\uFE0F",failure:"\u274C"};function verdictLine(name,{conclusion,verdict}){const title=escapeText(truncate(name,HEADING_LENGTH));return`${ICONS[conclusion]}\
 ${title}: ${safeInline(truncate(verdict,HEADING_LENGTH))}`}function summaryMarkdown(summary,maxBytes){const{name,report,links,commentUrls,staleRequestUrl}=summary,top=paragraphs(`### ${verdictLine(name,
report)}`,staleRequestUrl&&staleRequestNotice(staleRequestUrl),proseWithin(report.summary,SUMMARY_BYTES$1)),bottom=paragraphs(summary.background,`<sub>Reviewed at ${shortHash(links.head)} \xB7 Comment \`/\
patina review\` for a fresh review.</sub>`),room=maxBytes-byteLength(top+bottom)-FRAME_BYTES,raised=mostSevereFirst(report.findings.filter(isRaised)),{base,head}=links,rowLinks=raised.length>MOST_LINKED_ROWS?
{base,head}:links,overview=table(["Severity","Finding","Where"],raised.map(finding=>overviewRow(finding,commentUrls.get(finding.id),rowLinks)),room*.6),settled=settledFindings(report.findings,commentUrls,
room*.2),threadless=raised.filter(({id})=>!commentUrls.has(id)),details=joinWithin(threadless.map(finding=>threadlessSection(finding,links)),`

`,room-byteLength(overview+settled)),label=`Details of ${plural(threadless.length,"finding")} without an inline comment`;return paragraphs(top,overview,folded(label,details),settled,bottom)}function settledFindings(findings,commentUrls,maxBytes){
const list2=some=>bullets(some.map(finding=>settledLine(finding,commentUrls.get(finding.id))),maxBytes/2),settled=mostSevereFirst(findings.filter(one=>!isRaised(one))),fixed=settled.filter(({status})=>status===
"fixed");return paragraphs(titled("**Set aside**",list2(settled.filter(({status})=>status!=="fixed"))),folded(`${plural(fixed.length,"finding")} fixed`,list2(fixed)))}function overviewRow(finding,commentUrl,links){
const title=link(titleOf(finding),commentUrl);return[badgeOf(finding),finding.verified?title:`${title} (unverified)`,findingPlace({...finding,endLine:finding.startLine},links)]}function threadlessSection(finding,links){
const command=codeSpan(`/patina ignore ${handleOf(finding)}`);return paragraphs(findingSection(finding,links),`<sub>To dismiss, comment ${command} and say why.</sub>`)}function staleRequestNotice(url){
return`> [!IMPORTANT]
> The ${link("earlier request for changes",url)} no longer holds, but GitHub did not let Patina dismiss it. A repository administrator can, as can anyone whom the branch's rules allow to dismiss revie\
ws.`}const SUMMARY_BYTES=8e3;function reportMarkdown(report,{permalinkBase,maxBytes=1/0}={}){const{base,head,findings,plan}=report,links={permalinkBase,base,head},sections=mostSevereFirst(findings.filter(
isRaised)).map(finding=>findingSection(finding,links)),listBytes=maxBytes/50;return`${paragraphs(`## ${verdictLine("Patina",report)}`,proseWithin(report.summary,SUMMARY_BYTES),joinWithin(sections,`

`,maxBytes*.4),settledFindings(findings,new Map,listBytes),plan&&planMarkdown(plan,maxBytes*.35),backgroundMarkdown(report,listBytes),workings(report,links,listBytes),`<sub>${codeSpan(`${shortHash(base)}\
..${shortHash(head)}`)}</sub>`)}
`}function workings(report,links,maxBytes){const excerpt=item=>{const place={...item,line:item.startLine};return`${placeLink(place,links.head,links)}: ${safeInline(item.reason)}`},rejected=report.rejected.
map(({title,reason})=>`${safeInline(title)}: ${safeInline(reason)}`),list2=(noun,fate,items)=>folded(`${plural(items.length,noun)} ${fate}`,bullets(items,maxBytes));return paragraphs(list2("finding","\
rejected",rejected),list2("excerpt","given as context",report.context.map(excerpt)),list2("doc section","kept out of context",report.demoted.map(excerpt)))}const LEVELS={critical:"error",high:"error",
medium:"warning",low:"note",nit:"note"};function reportSarif({findings}){return sarifLog(findings.filter(({status})=>status==="open").map(toResult))}function toResult(finding){const{side,startLine,endLine}=finding,
isRemoved=side==="LEFT",where=isRemoved?` (removed lines ${startLine}-${endLine})`:"";return{ruleId:finding.category,level:LEVELS[finding.severity],message:`${finding.title}${where}

${finding.body}`,path:finding.path,startLine:isRemoved?1:startLine,endLine:isRemoved?1:endLine,fingerprint:finding.id}}function sarifLog(results){const rules2=unique(results.map(({ruleId})=>ruleId)).map(
id=>({id})),run2={tool:{driver:{name:"Patina",version:manifest.version,rules:rules2}},results:results.map(({ruleId,level,startLine,endLine,...result})=>({ruleId,level,message:{text:result.message.replace(
/[[\]\\]/g,"\\$&")},locations:[{physicalLocation:{artifactLocation:{uri:uriOf(result.path)},region:{startLine,endLine}}}],partialFingerprints:{"patina/v1":result.fingerprint}}))};return JSON.stringify(
{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[run2]},null,2)}function uriOf(path){return path.split("/").map(encodeURIComponent).join("/")}const run={mode:choice(["aut\
o","review","analyze","index"]).default("auto").describe("What to do. `auto` chooses by the event."),githubToken:text.optional().describe("The token that reads the repository and posts the review."),prNumber:wholeNumber(
1).optional().describe("The pull request to review, where the event names none."),workingDirectory:text.default(".").describe("Where the repository is."),checkName:text.default("Patina").describe("The\
 name of the check. Steps with different names coexist."),configFile:text.default(".github/patina.yml").describe("The path of the config file in the repository."),cache:flag.default(!0).describe("Keep\
 the index and model answers between runs."),dryRun:flag.default(!1).describe("Show what would be sent; send and post nothing.")},gateway={model:text.optional().describe("The chat model. Naming it is \
the consent to send it code."),baseUrl:baseUrl.optional().describe("The OpenAI-compatible endpoint. Falls back to `OPENAI_BASE_URL`."),apiKey:text.optional().describe("The key for `base-url`. Falls ba\
ck to `OPENAI_API_KEY`."),embeddingModel:text.optional().describe("The embedding model. Without one, vectors are built in and lexical."),embeddingBaseUrl:baseUrl.optional().describe("The endpoint for \
embeddings, if it is not `base-url`."),embeddingApiKey:text.optional().describe("The key for `embedding-base-url`."),embeddingDimensions:wholeNumber(1,16384).optional().describe("The vector length to \
ask for. Detected when unset."),embeddingBatchSize:wholeNumber(1,2048).default(64).describe("Texts in one embedding request."),requestHeaders:headers.default({}).describe("Extra headers for `base-url`\
, one `Name: value` a line."),requestOptions:jsonObject.default({}).describe("Extra JSON fields for chat requests."),requestTimeout:wholeNumber(1,21600).default(600).describe("Seconds to wait for one \
answer."),concurrency:wholeNumber(1,64).default(4).describe("Requests in flight at once."),contextTokens:wholeNumber(2048).default(64e3).describe("The model's context window, prompt and answer togethe\
r."),maxOutputTokens:wholeNumber(64).default(8192).describe("The longest answer, reasoning included."),extractKnowledge:flag.default(!1).describe("Let index runs draw decisions from design docs and co\
mmits.")},spend={maxCalls:wholeNumber(0).default(500).describe("Requests in one run, retries and embeddings included."),maxTotalTokens:wholeNumber(0).default(6e6).describe("Tokens in one run, in and o\
ut, embeddings included."),maxCost:dollars$1.optional().describe("Dollars in one run. Needs the prices.")},prices={inputPrice:dollars$1.optional().describe("Dollars per million input tokens."),outputPrice:dollars$1.
optional().describe("Dollars per million output tokens."),embeddingPrice:dollars$1.optional().describe("Dollars per million embedded tokens.")},policy={failOnSeverity:choice([...SEVERITIES,"none"]).default(
"critical").describe("An open finding of this severity or above fails the check."),requestChanges:flag.default(!0).describe("Request changes when findings fail the check."),failOnIncomplete:flag.default(
!1).describe("Fail when part of the change was not reviewed."),minSeverity:choice(SEVERITIES).default("low").describe("Leave out findings below this severity."),minConfidence:wholeNumber(0,100).default(
70).describe("Leave out findings that the model is less sure of."),maxComments:wholeNumber(0).default(20).describe("Inline comments in one review. The rest go in the summary."),secondPass:flag.default(
!0).describe("Have the model try to refute each finding."),tools:flag.default(!0).describe("Let the model read and search the repository."),reviewDrafts:flag.default(!1).describe("Review draft pull re\
quests too."),ignore:patterns.default([]).describe("Files to leave out, as `.gitignore` patterns. `{a,b}` works too."),rules:rules.default([]).describe("Rules that a review holds the change to."),rejectedInterpretations:list.
default([]).describe("Ids of interpretations that must not inform a review."),language:text.default("English").describe("The language of comments."),churnWindow:daysOrAll.default(365).describe("Days o\
f history that count as recent, or `all`."),historySince:date.optional().describe("Scan no history before this date.")},GROUPS={run,gateway,spend,prices,policy},settingsSchema=object({...run,...gateway,
...spend,...prices,...policy}),SECRETS=["githubToken","apiKey","embeddingApiKey","requestHeaders"],SETTING_DEFINITIONS=Object.entries(GROUPS).flatMap(([group,schemas])=>Object.entries(schemas).map(([key,
schema])=>{const defaultValue=schema.parse(void 0);return{key,name:canonicalName(key),group,description:schema.description??"",defaultValue,isFlag:typeof defaultValue=="boolean",isSecret:SECRETS.includes(
key),schema}})),letters=name=>canonicalName(name).replace(/-/g,"");function findSetting(spelling){const wanted=letters(spelling);return SETTING_DEFINITIONS.find(({name})=>letters(name)===wanted)}function nearestSetting(spelling){
const wanted=canonicalName(spelling),names=SETTING_DEFINITIONS.map(({name})=>name),nearest=closest(wanted,names);return distance(wanted,nearest)<=nearest.length/3?nearest:names.find(name=>name.startsWith(
wanted)||wanted.startsWith(name))??null}function isUnset(raw){return raw==null||typeof raw=="string"&&!raw.trim()}function readValue({name,schema,isSecret},raw){const result=schema.safeParse(raw);if(result.
success)return{value:result.data};const{message="another value",path=[]}=result.error.issues[0]??{},[step]=path,entry=Array.isArray(raw)&&typeof step=="number"?step:null,shown=value=>isSecret?"not val\
id":truncate(JSON.stringify(value),120),fault=entry===null?`is ${shown(raw)}`:`has ${shown(raw[entry])}`;return{problem:`${name} ${fault}. Use ${message}.`,entry}}const SPEND_LIMITS=Object.keys(GROUPS.
spend);function readGiven(raw,env){const given=readEach(raw);return given.model===void 0&&given.embeddingModel===void 0?given:{...readEach({baseUrl:given.baseUrl?void 0:env.OPENAI_BASE_URL,apiKey:env.
OPENAI_API_KEY}),...given}}function readEach(raw){const given={};for(const[spelling,value]of Object.entries(raw)){const setting=findSetting(spelling);if(!setting||isUnset(value))continue;const result=readValue(
setting,value);if("problem"in result)throw new UsageError(result.problem);given[setting.key]=result.value}return given}function resolveSettings(given,config){const defaults=settingsSchema.parse({}),settings={
...defaults,...config?.values,...given};for(const limit of SPEND_LIMITS){const lowest=Math.min(given[limit]??defaults[limit]??1/0,config?.values[limit]??1/0);lowest!==1/0&&(settings[limit]=lowest)}return settings}export{SETTING_DEFINITIONS as S,resolveSettings as a,reportMarkdown as b,reportSarif as c,inlineComment as d,settledComment as e,summaryMarkdown as f,backgroundMarkdown as g,compareFindings as h,isRaised as i,
createFinding as j,isUnset as k,readValue as l,mostSevereFirst as m,findSetting as n,nearestSetting as o,readGiven as r,sarifLog as s,verdictLine as v};
