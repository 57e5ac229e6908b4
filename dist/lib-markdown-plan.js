import{b as splitLines,d as paragraphs,t as truncate,p as plural,a as sumBy,w as withCommas}from"./lib-collections.js";const CONTROLS=/(?![\t\n])[\p{Cc}\p{Cs}\u2028-\u202E\u2066-\u2069]/gu,ENDLESS_BACKTICKS=/`{64}(?=`)/g,
ACTIVE_LANGUAGES=/^(suggestion|mermaid|math|geojson|topojson|stl)/i,ENTITIES={"&":"&amp;","<":"&lt;",">":"&gt;"},FENCE=/^(\s*)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/,LIST_MARKER=/^ {0,8}(?:[-*+]|\d{1,3}[.)]) (?= *\S)/,
HEADING_MARKER=/^#{1,6} +(?=\S)/,CODE_OR_BOLD=/(?<!`)(`+)(?!`)(.{1,2000}?)(?<!`)\1(?!`)|\*\*(?=[^\s*])(.{1,500}?)(?<=\S)\*\*/g;function plainText(text){return text.replaceAll(`\r
`,`
`).replace(CONTROLS,"\uFFFD").replace(/^([^\S\n]*)::/gm,"$1: :").replaceAll("##[","## [")}function escapeText(text){return escapeLineStart(escapeInline(inertLine(text).trim()))}function codeSpan(text){
return text.includes("|")?`<code>${escapeText(text)}</code>`:backticked(text)}function codeBlock(text,language=""){const isPassive=/^[\w+#-]+$/.test(language)&&!ACTIVE_LANGUAGES.test(language);return fenced(
inertCode(text),isPassive?language:"")}function suggestionBlock(code){return inertCode(code)===code?fenced(code,"suggestion"):codeBlock(code)}function safeInline(prose){return escapeLineStart(rewriteInline(
inertLine(prose).trim()))}function safeMarkdown(prose){const lines=splitLines(prose).values(),written=[];for(const line of lines){const[,indent="",fence,language]=FENCE.exec(line)??[];written.push(fence?
codeBlock(takeFenced(lines,fence,indent),language):rewriteLine(line))}return written.join(`
`).trim()}function takeFenced(lines,fence,indent){const closing=new RegExp(`^\\s*${fence.charAt(0)}{${fence.length},}\\s*$`),code=[];for(;;){const{value:line}=lines.next();if(line===void 0||closing.test(
line))return code.join(`
`);code.push(line.startsWith(indent)?line.slice(indent.length):line)}}function rewriteLine(line){if(HEADING_MARKER.test(line))return`**${safeInline(line.replace(HEADING_MARKER,""))}**`;const marker=LIST_MARKER.
exec(line)?.[0]??"";return marker+safeInline(line.slice(marker.length))}function rewriteInline(line){let written="",position=0;for(const match of line.matchAll(CODE_OR_BOLD)){const[whole,,code,bold=""]=match;
written+=escapeInline(line.slice(position,match.index)),written+=code?backticked(code.trim()):`**${rewriteInline(bold)}**`,position=match.index+whole.length}return written+escapeInline(line.slice(position))}
function escapeInline(text){return text.replace(/[\\`*[\]|~$]|(?<![^\W_])_|_(?![^\W_])|[!#]$/g,"\\$&").replace(/:(?=\/\/)|(?<=www)\./gi,"\\$&").replace(/[&<>]/g,character=>ENTITIES[character]??character).
replace(/@|#(?=\d)/g,"$&&#8203;")}function escapeLineStart(line){return line.replace(/^[-+=#:]|(?<=^\d{1,9})[.)](?= |$)/,"\\$&")}function inertLine(text){return plainText(text.replace(/[\t\r\n]+/g," "))}
function inertCode(text){return plainText(text).replace(ENDLESS_BACKTICKS,"$& ").replace(/<!--(?=\s*patina)/gi,"<! --")}function backticked(text){const code=inertCode(inertLine(text))||" ",ticks="`".repeat(
longestBacktickRun(code)+1),padding=/^[` ]|[` ]$/.test(code)&&code.trim()?" ":"";return ticks+padding+code+padding+ticks}function fenced(code,language){const fence="`".repeat(Math.max(3,longestBacktickRun(
code)+1));return`${fence}${language}
${code&&`${code}
`}${fence}`}function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce((longest,run)=>Math.max(longest,run.length),0)}const REMAINDER_BYTES=32;function byteLength(text){return Buffer.byteLength(
text)}function folded(label,content){return content&&`<details><summary>${label}</summary>

${content}

</details>`}function titled(heading,content){return content&&paragraphs(heading,content)}function bullets(items,maxBytes=1/0){const lines=items.map(item=>`- ${item}`);return joinWithin(lines,`
`,maxBytes)}function table(header,rows,maxBytes=1/0){if(rows.length===0)return"";const row=cells=>`| ${cells.join(" | ")} |`,top=`${row(header)}
${row(header.map(()=>"---"))}
`;return top+joinWithin(rows.map(row),`
`,maxBytes-byteLength(top))}function joinWithin(items,separator,maxBytes){let room=maxBytes-REMAINDER_BYTES;const firstCut=items.findIndex(item=>(room-=byteLength(item+separator))<0);return firstCut===
-1?items.join(separator):paragraphs(items.slice(0,firstCut).join(separator),`\u2026 and ${items.length-firstCut} more.`)}function proseWithin(prose,maxBytes){for(let length=maxBytes;length>1;length=Math.
floor(length*.75)){const markdown=safeMarkdown(truncate(prose,length));if(byteLength(markdown)<=maxBytes)return markdown}return""}const RENDERED_FILE=/\.(mdx?|markdown|rst|adoc)$/i;function link(label,url){
return!url||!/^https?:\/\//.test(url)?label:`[${label}](${url.replace(/[^\w:/?#=%.~+-]/gu,percentEncode)})`}function placeLink({path,line,endLine=line},commit,{permalinkBase}){const isRange=endLine>line,
label=codeSpan(`${path}:${line}${isRange?`-${endLine}`:""}`);if(!permalinkBase||!commit)return label;const file=plainText(path).replace(/[%?#]/g,percentEncode),query=RENDERED_FILE.test(path)?"?plain=1":
"",lines=`L${line}${isRange?`-L${endLine}`:""}`;return link(label,`${permalinkBase}/blob/${commit}/${file}${query}#${lines}`)}function findingPlace(finding,links){const{path,startLine:line,endLine,side}=finding;
return side==="RIGHT"?placeLink({path,line,endLine},links.head,links):`${placeLink({path,line,endLine},links.base,links)} (removed)`}function percentEncode(character){return Buffer.from(character).toString(
"hex").toUpperCase().replace(/../g,"%$&")}function planMarkdown(plan,promptBytes){const endpoints=plan.endpoints.map(({endpoint,model,purpose})=>[codeSpan(endpoint),codeSpan(model),purpose]);return paragraphs(
"### Dry run","Nothing was sent or posted.",table(["Would send to","Model","For"],endpoints)||"No model is named, so a real run would send nothing either.",bullets(planFacts(plan)),joinWithin(plan.prompts.
map(promptSection),`

`,promptBytes))}function planFacts({prompts,embedding,tools,limits}){const tokens=sumBy(prompts,({estimatedTokens})=>estimatedTokens),caps=Object.entries(limits).map(([name,limit])=>`${codeSpan(name)}\
 ${limit===null?"unset":withCommas(limit)}`);return[`To send: ${plural(prompts.length,"prompt")}, about ${plural(tokens,"token")}`,embedding&&`To embed: ${plural(embedding.chunks,"chunk")}, about ${plural(
embedding.estimatedTokens,"token")}`,tools.length>0&&`Tools with which the model may read more: ${tools.map(codeSpan).join(", ")}`,caps.length>0&&`Limits: ${caps.join(", ")}`].filter(fact=>typeof fact==
"string")}function promptSection(prompt,index){return folded(`Prompt ${index+1}: ${plural(prompt.paths.length,"file")}, about ${plural(prompt.estimatedTokens,"token")}`,paragraphs(bullets(prompt.paths.
map(codeSpan)),titled("System:",codeBlock(prompt.system,"text")),titled("User:",codeBlock(prompt.user,"text"))))}export{proseWithin as a,byteLength as b,codeBlock as c,placeLink as d,escapeText as e,findingPlace as f,codeSpan as g,folded as h,suggestionBlock as i,joinWithin as j,bullets as k,link as l,table as m,
planMarkdown as n,plainText as p,safeInline as s,titled as t};
