import{b as isDocPath}from"./lib-paths.js";import{d as safeMarkdown,p as plainText,a as codeSpan,c as codeBlock}from"./lib-escape.js";import{p as paragraphs}from"./lib-blocks.js";import{s as sumBy}from"./lib-collections.js";
import{t as truncate,p as plural,w as withCommas}from"./lib-text.js";const REMAINDER_BYTES=32;function byteLength(text){return Buffer.byteLength(text)}function folded(label,content){return content&&`<\
details><summary>${label}</summary>

${content}

</details>`}function titled(heading,content){return content&&paragraphs(heading,content)}function bullets(items,maxBytes=1/0){const lines=items.map(item=>`- ${item}`);return joinWithin(lines,`
`,maxBytes)}function table(header,rows,maxBytes=1/0){if(rows.length===0)return"";const row=cells=>`| ${cells.join(" | ")} |`,top=`${row(header)}
${row(header.map(()=>"---"))}
`;return top+joinWithin(rows.map(row),`
`,maxBytes-byteLength(top))}function joinWithin(items,separator,maxBytes){let room=maxBytes-REMAINDER_BYTES;const firstCut=items.findIndex(item=>(room-=byteLength(item+separator))<0);return firstCut===
-1?items.join(separator):paragraphs(items.slice(0,firstCut).join(separator),`\u2026 and ${items.length-firstCut} more.`)}function proseWithin(prose,maxBytes){for(let length=maxBytes;length>1;length=Math.
floor(length*.75)){const markdown=safeMarkdown(truncate(prose,length));if(byteLength(markdown)<=maxBytes)return markdown}return""}function link(label,url){return!url||!/^https?:\/\//.test(url)?label:`\
[${label}](${url.replace(/[^\w:/?#=%.~+-]/gu,percentEncode)})`}function placeLink({path,line,endLine=line},commit,{permalinkBase}){const label=codeSpan(`${path}:${line}${endLine>line?`-${endLine}`:""}`);
return link(label,permalink(permalinkBase,commit,path,{startLine:line,endLine}))}function permalink(base,commit,path,range){if(!base||!commit)return null;const view=path.endsWith("/")?"tree":"blob",encoded=plainText(
path).split("/").map(encodeURIComponent).join("/"),url=`${base}/${view}/${commit}/${encoded}`;if(!range)return url;const end=range.endLine>range.startLine?`-L${range.endLine}`:"";return`${url}${isDocPath(
path)?"?plain=1":""}#L${range.startLine}${end}`}function findingPlace(finding,links){const{path,startLine:line,endLine,side}=finding;return side==="RIGHT"?placeLink({path,line,endLine},links.head,links):
`${placeLink({path,line,endLine},links.base,links)} (removed)`}function percentEncode(character){return Buffer.from(character).toString("hex").toUpperCase().replace(/../g,"%$&")}function planMarkdown(plan,promptBytes){
const endpoints=plan.endpoints.map(({endpoint,model,purpose})=>[codeSpan(endpoint),codeSpan(model),purpose]);return paragraphs("### Dry run","Nothing was sent or posted.",table(["Would send to","Model",
"For"],endpoints)||"No model is named, so a real run would send nothing either.",bullets(planFacts(plan)),joinWithin(plan.prompts.map(promptSection),`

`,promptBytes))}function planFacts({prompts,embedding,tools,limits}){const tokens=sumBy(prompts,({estimatedTokens})=>estimatedTokens),caps=Object.entries(limits).map(([name,limit])=>`${codeSpan(name)}\
 ${limit===null?"unset":withCommas(limit)}`);return[`To send: ${plural(prompts.length,"prompt")}, about ${plural(tokens,"token")}`,embedding&&`To embed: ${plural(embedding.chunks,"chunk")}, about ${plural(
embedding.estimatedTokens,"token")}`,tools.length>0&&`Tools with which the model may read more: ${tools.map(codeSpan).join(", ")}`,caps.length>0&&`Limits: ${caps.join(", ")}`].filter(fact=>typeof fact==
"string")}function promptSection(prompt,index){return folded(`Prompt ${index+1}: ${plural(prompt.paths.length,"file")}, about ${plural(prompt.estimatedTokens,"token")}`,paragraphs(bullets(prompt.paths.
map(codeSpan)),titled("System:",codeBlock(prompt.system,"text")),titled("User:",codeBlock(prompt.user,"text"))))}export{bullets as a,byteLength as b,findingPlace as c,titled as d,placeLink as e,folded as f,planMarkdown as g,permalink as h,joinWithin as j,link as l,proseWithin as p,table as t};
