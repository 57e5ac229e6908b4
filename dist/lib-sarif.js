import{s as shortHash,p as plural,u as unique}from"./lib-mod.js";import{a as paragraphs,d as codeSpan,j as joinWithin,e as proseWithin,s as safeInline,f as folded,g as bullets,h as placeLink}from"./lib-markdown-links.js";
import{m as mostSevereFirst,i as isRaised,f as findingSection,d as backgroundMarkdown,e as settledFindings,v as verdictLine}from"./lib-resolve.js";import{p as planMarkdown}from"./lib-markdown-plan.js";
import{m as manifest}from"./lib-package.js";const SUMMARY_BYTES=8e3;function reportMarkdown(report,{permalinkBase,maxBytes=1/0}={}){const{base,head,findings,plan}=report,links={permalinkBase,base,head},
sections=mostSevereFirst(findings.filter(isRaised)).map(finding=>findingSection(finding,links)),listBytes=maxBytes/50;return`${paragraphs(`## ${verdictLine("Patina",report)}`,proseWithin(report.summary,
SUMMARY_BYTES),joinWithin(sections,`

`,maxBytes*.4),settledFindings(findings,new Map,listBytes),plan&&planMarkdown(plan,maxBytes*.35),backgroundMarkdown(report,listBytes),workings(report,links,listBytes),`<sub>${codeSpan(`${shortHash(base)}\
..${shortHash(head)}`)}</sub>`)}
`}function workings(report,links,maxBytes){const excerpt=item=>{const place={...item,line:item.startLine};return`${placeLink(place,links.head,links)}: ${safeInline(item.reason)}`},rejected=report.rejected.
map(({title,reason})=>`${safeInline(title)}: ${safeInline(reason)}`),list=(noun,fate,items)=>folded(`${plural(items.length,noun)} ${fate}`,bullets(items,maxBytes));return paragraphs(list("finding","re\
jected",rejected),list("excerpt","given as context",report.context.map(excerpt)),list("doc section","kept out of context",report.demoted.map(excerpt)))}const LEVELS={critical:"error",high:"error",medium:"\
warning",low:"note",nit:"note"};function reportSarif({findings}){return sarifLog(findings.filter(({status})=>status==="open").map(toResult))}function toResult(finding){const{side,startLine,endLine}=finding,
isRemoved=side==="LEFT",where=isRemoved?` (removed lines ${startLine}-${endLine})`:"";return{ruleId:finding.category,level:LEVELS[finding.severity],message:`${finding.title}${where}

${finding.body}`,path:finding.path,startLine:isRemoved?1:startLine,endLine:isRemoved?1:endLine,fingerprint:finding.id}}function sarifLog(results){const rules=unique(results.map(({ruleId})=>ruleId)).map(
id=>({id})),run={tool:{driver:{name:"Patina",version:manifest.version,rules}},results:results.map(({ruleId,level,startLine,endLine,...result})=>({ruleId,level,message:{text:result.message.replace(/[[\]\\]/g,
"\\$&")},locations:[{physicalLocation:{artifactLocation:{uri:uriOf(result.path)},region:{startLine,endLine}}}],partialFingerprints:{"patina/v1":result.fingerprint}}))};return JSON.stringify({$schema:"\
https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[run]},null,2)}function uriOf(path){return path.split("/").map(encodeURIComponent).join("/")}export{reportSarif as a,reportMarkdown as r,sarifLog as s};
