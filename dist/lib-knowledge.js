import{M as _coercedNumber,Z as ZodNumber,K as distance,d as digest}from"./lib-values.js";import{E as languageOf,M as withTree,a8 as definitionsIn,a9 as DIALECTS,aa as field,a1 as readObjects,j as linesIn,
z as oncePer,ab as ignore,b as redact,a2 as once,m as readCommits,O as pLimit,n as nameOf,ac as scopeOfFiles,i as wordsOf,ad as Sayings,e as extractionFile,p as precedentsFile,a as readWritings,G as lineCount,
a7 as damp,h as relevanceTo,ae as isRepositoryWide,Z as loadTokenCounter,S as SourceFiles,r as readAdopted,af as closestPrecedent,ag as isInstructionFile,ah as isDecisionRecord,f as covers}from"./lib-precedents.js";
import{h as tellsOfThePast,j as isRetired,k as isPastHeading,l as isRecord,m as isHedged,n as showsThePast,o as extensionOf,s as splitIdentifier,b as isTestPath,d as isDocPath,i as identifiersIn,e as foldersAbove,
c as isAboutThePast,g as folderOf,f as fileNameOf,p as callsForTheEndOf,t as termsOf}from"./lib-past.js";import{c as uniqueBy,k as decodeText,j as append,u as unique,g as groupBy,b as splitLines,s as shortHash,
a as sumBy}from"./lib-collections.js";import{i as isCurrentDoc}from"./lib-current-docs.js";import{posix}from"node:path";import{setImmediate}from"node:timers/promises";import{r as readAsset}from"./lib-assets.js";
function number(params){return _coercedNumber(ZodNumber,params)}function listing(language,startLine,lines){return{kind:"listing",language:language.toLowerCase(),startLine,endLine:startLine+lines.length-
1,lines}}function textOf(block){return block.kind==="listing"?block.lines.join(`
`):block.pieces.flatMap(piece=>piece.kind==="link"?[]:piece.text).join(" ")}function countNewlines(text){return text.split(`
`).length-1}function splitInline(text,firstLine,markup,read){const pieces=[];let line=firstLine,offset=0;const takeTextUpTo=end=>{const plain=text.slice(offset,end);plain.trim()&&pieces.push({kind:"te\
xt",text:plain,line}),line+=countNewlines(plain)};for(const match of text.matchAll(markup)){takeTextUpTo(match.index);for(const piece of read(match.groups??{}))pieces.push({...piece,line});line+=countNewlines(
match[0]),offset=match.index+match[0].length}return takeTextUpTo(text.length),pieces}function findLine(lines,start,passes){let at=start;for(;at<lines.length&&!passes(lines[at]??"");)at++;return at}const TITLE=/^(={1,6}|#{1,6}) +(\S.*)/,
VERBATIM_DELIMITER=/^(-{4,}|\.{4,}|`{3})([a-z]\w*)?\s*$/,HIDDEN_DELIMITER=/^(\/{4,}|\+{4,})\s*$/,STRUCTURE=/^(\/\/|:!?[\w-]+!?:|\[.*\]\s*$|(ifn?def|ifeval|endif)::|([=*_]{4,}|--|\+|\|=+)\s*$)/,OPENS_ITEM$1=/^\s*([*.-]+|\d+\.|<\d+>) |^\||::( |$)/,
INLINE$1=/`\+?(?<code>[^`]{1,500}?)\+?`|\b(?:link:|(?:include|image)::?)(?<target>[^\s[]{1,500})\[|\b(?<url>https?:\/\/[^\s[]+)/g;function parseAsciiDoc(lines){const blocks=[];for(let at=0;at<lines.length;)
at=readBlock(lines,at,blocks);return blocks}function readBlock(lines,at,blocks){const line=lines[at]??"",closing=delimiter2=>findLine(lines,at+1,other=>other.trimEnd()===delimiter2);if(HIDDEN_DELIMITER.
test(line))return closing(line.trimEnd())+1;if(line.trim()===""||STRUCTURE.test(line))return at+1;const styledAs=/^\[(?:source[^,\]]*)?, *([\w+#-]+)/.exec(lines[at-1]??"")?.[1],[,delimiter,language=styledAs??
""]=VERBATIM_DELIMITER.exec(line)??[];if(delimiter){const end=closing(delimiter);return blocks.push(listing(language,at+2,lines.slice(at+1,end))),end+1}const startLine=at+1,[,marks,title=""]=TITLE.exec(
line)??[];if(marks){const pieces=inlinePieces$1(title,startLine);return blocks.push({kind:"heading",level:marks.length,startLine,endLine:startLine,pieces}),at+1}const endLine=findLine(lines,at+1,endsParagraph),
paragraph=lines.slice(at,endLine);if(styledAs??(/^\s/.test(line)&&!OPENS_ITEM$1.test(line)))blocks.push(listing(language,startLine,paragraph));else{const pieces=inlinePieces$1(paragraph.join(`
`),startLine);blocks.push({kind:"prose",startLine,endLine,pieces})}return endLine}function endsParagraph(line){return line.trim()===""||[STRUCTURE,OPENS_ITEM$1,VERBATIM_DELIMITER,HIDDEN_DELIMITER].some(
start=>start.test(line))}function inlinePieces$1(text,line){return splitInline(text,line,INLINE$1,({code,target,url=""})=>[code?{kind:"code",text:code}:{kind:"link",text:target??url}])}const parsers=new Map;
async function parseMarkdown(lines,dialect){const parser=parsers.get(dialect)??await createParser(dialect);parsers.set(dialect,parser);const source=withoutHiddenLines(lines,dialect).join(`
`).replaceAll("\r"," "),blocks=[];let pieces=[],line=1;for(const token of parser.parse(`${source}
`,{})){const[start=0,endLine=0]=token.map??[],range={startLine:start+1,endLine};switch(token.type){case"fence":case"code_block":{const language=/[\w+#-]+/.exec(token.info)?.[0]??"",first=range.startLine+
(token.type==="fence"?1:0);blocks.push(listing(language,first,token.content.split(`
`).slice(0,-1)));break}case"heading_open":pieces=[],line=range.startLine,blocks.push({kind:"heading",level:Number(token.tag[1]),...range,pieces});break;case"paragraph_open":case"tr_open":pieces=[],line=
range.startLine,blocks.push({kind:"prose",...range,pieces});break;case"inline":addPieces(pieces,token.children??[],line)}}return blocks}async function createParser(dialect){const{default:markdownIt}=await import("./lib-markdown-it.js"),
parser=markdownIt({html:!0}).disable("html_block");return dialect==="mdx"?parser.disable("code"):parser}function withoutHiddenLines(lines,dialect){const shown=[...lines];let fence=null;for(let at=0;at<
lines.length;at++){const line=lines[at]??"",marker=/^\s*(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];if(fence!==null)marker?.startsWith(fence)&&(fence=null);else if(marker)fence=marker;else{const last=endOfHidden(
lines,at,dialect);if(last===null)continue;shown.fill("",at,last+1),at=last}}return shown}function endOfHidden(lines,at,dialect){const line=lines[at]??"";if(at===0&&/^(---|\+\+\+)$/.test(line)){const end=findLine(
lines,1,other=>other===line);return end<lines.length?end:null}return/^\s*<!--/.test(line)&&!/-->\s*\S/.test(line)?findLine(lines,at,other=>other.includes("-->")):dialect!=="mdx"?null:/^\s*\{\/\*/.test(
line)?findLine(lines,at,other=>other.includes("*/")):/^(import|export) /.test(line)?findLine(lines,at,other=>other.trim()===""):null}function addPieces(pieces,tokens,firstLine){let line=firstLine,inCodeElement=!1,
isLinkLabel=!1;const add=(kind,text)=>{text?.trim()&&pieces.push({kind,text,line,isLinkLabel})};for(const token of tokens){const{type,content}=token;type==="softbreak"||type==="hardbreak"?line++:type===
"text"?add(inCodeElement?"code":"text",content):type==="code_inline"?add("code",content):type==="link_open"?(add("link",String(token.attrGet("href"))),isLinkLabel=!0):type==="link_close"?isLinkLabel=!1:
type==="image"?add("link",String(token.attrGet("src"))):type==="html_inline"&&(/^<\/?(code|tt)\b/i.test(content)&&(inCodeElement=content[1]!=="/"),add("link",/\s(?:href|src)=["']([^"']+)/.exec(content)?.[1]),
add("text",/^<a (?:name|id)=["'](\w+)["']/.exec(content)?.[1]),line+=countNewlines(content))}}const ADORNMENT=/^([=\-~^"'`#*+_:.])\1{2,}\s*$/,DIRECTIVE=/^\s*\.\. +(?:\|[^|]+\| +)?(?:\w+:)?([\w-]+)::(.*)/,
LINK_TARGET=/^\s*(?:\.\. +_[^:]*:|__) +(\S+)/,COMMENT=/^\s*\.\.(?: +[^[ ]|\s*$)/,OPENS_ITEM=/^\s*(?:[-*+|]|\d+\.|#\.) |^\s*\+[-=]/,INLINE=/``(?<literal>[^]{1,500}?)``|(?::(?:\w{1,20}:)?(?<role>[\w-]{1,30}):)?`(?<content>[^`]{1,500})`(?<link>_{0,2})/g,
LISTING_DIRECTIVE=/^(code|code-block|sourcecode|parsed-literal|doctest|testcode)$/,FILE_DIRECTIVE=/^(include|literalinclude|image|figure)$/,API_DIRECTIVE=/^(auto)?(class|exception|function|decorator|method|classmethod|staticmethod|attribute|property|data|member|type|struct|macro)$/,
OPTION_DIRECTIVE=/^(option|cmdoption|envvar|confval|setting|describe)$/,SKIPPED_DIRECTIVE=/^(version(added|changed|removed)|deprecated(-removed)?|raw|math|toctree)$/,API_ROLE=/^(class|exc|func|meth|attr|data|const|obj|member|type|struct|macro)$/,
PROSE_ROLE=/^(ref|doc|term|abbr|pep|rfc|guilabel|menuselection|kbd|math)$/;function parseRestructuredText(lines){return new Reader(lines).read()}class Reader{constructor(lines){this.lines=lines}lines;blocks=[];titleStyles=[];read(){
for(let at=0;at<this.lines.length;)at=this.readBlock(at);return this.blocks}readBlock(at){const line=this.lines[at]??"";if(isBlank(line)||ADORNMENT.test(line))return at+1;const[,directive,argument=""]=DIRECTIVE.
exec(line)??[];if(directive)return this.readDirective(at,directive,argument.trim());const target=LINK_TARGET.exec(line)?.[1];return target?this.addLine(at,"link",target):COMMENT.test(line)?/^\s*\.\. +_/.
test(line)?at+1:this.endOfBody(at):/^\s*>>> /.test(line)?this.addListing("python",at,findLine(this.lines,at,isBlank)):ADORNMENT.test(this.lines[at+1]??"")?this.readTitle(at):this.readParagraph(at)}readDirective(at,name,argument){
if(SKIPPED_DIRECTIVE.test(name))return this.endOfBody(at);if(LISTING_DIRECTIVE.test(name)){const start=findLine(this.lines,at+1,line=>!/^\s+:[\w-]+:/.test(line));return this.addListing(argument,start,
Math.max(start,this.endOfBody(at)))}return FILE_DIRECTIVE.test(name)?this.addLine(at,"link",argument):API_DIRECTIVE.test(name)?this.addLine(at,"reference",argument):this.addLine(at,OPTION_DIRECTIVE.test(
name)?"code":"text",argument)}readTitle(at){const hasOverline=ADORNMENT.test(this.lines[at-1]??""),style=(this.lines[at+1]??"").slice(0,hasOverline?2:1);return this.titleStyles.includes(style)||this.titleStyles.
push(style),this.blocks.push({kind:"heading",level:this.titleStyles.indexOf(style)+1,startLine:at+1,endLine:at+2,pieces:inlinePieces(this.lines[at]??"",at+1)}),at+2}readParagraph(at){const end=findLine(
this.lines,at+1,line=>isBlank(line)||OPENS_ITEM.test(line)||DIRECTIVE.test(line)),text=this.lines.slice(at,end).join(`
`),pieces=inlinePieces(text,at+1);return this.blocks.push({kind:"prose",startLine:at+1,endLine:end,pieces}),text.trimEnd().endsWith("::")?this.addListing("",end,this.endOfBody(end-1)):end}endOfBody(at){
const indent=/^\s*(?:[-*+] +|\d+\. +)?/.exec(this.lines[at]??"")?.[0].length??0;return findLine(this.lines,at+1,line=>!isBlank(line)&&line.search(/\S/)<=indent)}addListing(language,start,end){return end>
start&&this.blocks.push(listing(language,start+1,this.lines.slice(start,end))),end}addLine(at,kind,text){const line=at+1,pieces=kind==="text"?inlinePieces(text,line):[{kind,text,line}];return this.blocks.
push({kind:"prose",startLine:line,endLine:line,pieces}),at+1}}function isBlank(line){return line.trim()===""}function inlinePieces(text,line){return splitInline(text,line,INLINE,({literal,role="",content="",
link})=>{if(literal)return[{kind:"code",text:literal}];const target=/<([^<>]+)>$/.exec(content)?.[1];return link?[target?{kind:"link",text:target}:{kind:"text",text:content}]:PROSE_ROLE.test(role)?[]:
[{kind:API_ROLE.test(role)?"reference":"code",text:(target??content).replace(/^[~!]/,"")}]})}async function parseDoc(path,lines){return/\.(adoc|asciidoc)$/i.test(path)?parseAsciiDoc(lines):/\.(rst|txt)$/i.
test(path)?parseRestructuredText(lines):parseMarkdown(lines,/\.mdx$/i.test(path)?"mdx":"markdown")}const DECLARATIONS=[/\b(?:class|def|fn|fun|func|function|interface|struct|enum|trait|type|module|record|const|let|var|val)\s+(?:mut |self\.|\([^()\n]{1,80}\) )?(\w+)/g,
/^(?:>>> |[ \t]{0,40})[$@]?(\w+) :?= /gm,/\b(?:public|private|protected|static|void)\s[\w<>[\], ?]{0,80}?\b(\w+) ?[({;=]/g,/\b(?:self|this)(?:\.|->)(\w+) = /g],IMPORTS=[/\bfrom (?<module>[\w.]+) import (?<names>\([^()]{1,1000}\)|.+)/g,
/\bimport (?<names>[\w\s{},*]{1,1000}?) from ['"](?<module>[^'"\n]+)/g,/\b(?:const|let|var) (?<names>\w+|\{[^{}]{1,1000}\}) = require\(['"](?<module>[^'"\n]+)/g,/\b(?:import(?: static)?|use) (?<module>[\w.:\\]{1,200})(?:\.|::|\\)(?<names>\w+|\{[^{}]{1,1000}\});/g],
TYPED_VARIABLES=[/\b(?<variable>\w{1,60}) :?= (?:await |new |&)?(?:\w+(?:\.|::|\\))?(?:New)?(?<type>[A-Z]\w+)(?:[({<]|\.new\b|::new\b)/g,/\b(?<type>[A-Z]\w{1,60})\([^()\n]{0,200}\) as (?<variable>\w+)/g,
/\b(?<variable>[a-z]\w{0,60})(?:: | \*)(?:\w+\.)?(?<type>[A-Z]\w+)/g,/\b(?<type>[A-Z]\w{1,60}) \$?(?<variable>[a-z]\w*)(?: =|[,)])/g];function readExamples(code){const matches=patterns=>patterns.flatMap(
pattern2=>[...code.matchAll(pattern2)]),modules=new Map;for(const{groups:{module="",names:names22=""}={}}of matches(IMPORTS))for(const name of names22.match(/\w+/g)??[])modules.set(name,module);const types=new Map,
ambiguous=new Set;for(const{groups:{variable="",type=""}={}}of matches(TYPED_VARIABLES))(types.get(variable)??type)!==type&&ambiguous.add(variable),types.set(variable,type);for(const variable of ambiguous)
types.delete(variable);const names2=matches(DECLARATIONS).map(([,name=""])=>name);return{declared:new Set(names2.filter(name=>!modules.has(name))),modules,types}}const IGNORE_COMMENT=/(?:(?<!`)<!--|(?<!`)\{\/\*|^\s*\.\.|^\/\/) *patina-ignore(?<file>-file)?(?![\w-]):?(?<names>.*?)(?:-->|\*\/|$)/;
function readIgnoreComments(lines,blocks){const ignoredBlocks=new Set,ignoredNames=new Set;for(const[index,text]of lines.entries()){const comment=text.includes("patina-ignore")&&IGNORE_COMMENT.exec(text)?.
groups;if(!comment)continue;const line=index+1,block=blocks.find(({endLine})=>endLine>=line);if(block?.kind==="listing"&&block.startLine<=line)continue;if(comment.file)return()=>!0;const names2=comment.
names?.match(/[^\s,`]+/g)??[];for(const name of names2)ignoredNames.add(name);block&&names2.length===0&&ignoredBlocks.add(block)}return(block,name)=>ignoredBlocks.has(block)||ignoredNames.has(name)}function usage(name,form,details={}){
return{name,form,qualifier:null,root:name,isCall:!1,opensSpan:!1,...details}}const MAX_LINE_LENGTH$1=2e3,URL=/\b[a-z]{2,10}:\/\/[^\s<>"'`)\]]+/g,FLAG=/(?<![\w-])--[a-zA-Z][\w-]*\w/g,PATH=/(?<![\w/.@$~:{}<>*\\-])(?:\.{1,2}\/)*(?:[\w.-]+\/)+[\w.-]*(?![\w./*{<$-])/g,
FILE_NAME=/^[\w.-]*\w\.[a-z]{1,5}$/,TOKEN=/(?<joint>\??\.|::|->|(?<=\w)[#\\])?(?<![\w$])\$?(?<word>[A-Za-z_]\w*)(?<suffix>-\w[\w-]*)?|[()]/g,SHAPED_LIKE_CODE=/[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/,
BRANCH_URL=/^https?:\/\/(?:(?:github|gitlab)\.com\/[^/]+\/([^/]+)\/(?:-\/)?(?:blob|tree|raw|edit)|raw\.githubusercontent\.com\/[^/]+\/([^/]+))\/(?:refs\/heads\/)?(?:main|master|trunk|develop|dev|HEAD)\/(.+)/,
LAUNCHER=/^(sudo|time|env|npx|bunx|uvx|exec|run|bundle|poetry|uv|pipx|python3?|node|php|ruby|bash|sh|-m)$/;class CodeScanner{constructor(isListing=!1){this.isListing=isListing}isListing;callees=[];continuedCommand=null;scan(line){
if(line.length>MAX_LINE_LENGTH$1)return[];const code=line.replace(URL," ");return[...urlsIn(line),...pathsIn(code),...this.flagsIn(code),...this.namesIn(code.replace(PATH," ").replace(FLAG," "))]}flagsIn(line){
const commands=line.split(/ \| |&&|; |\$\(/);return commands.flatMap((text,index)=>{const command=(index===0?this.continuedCommand:null)??commandOf(text);return index===commands.length-1&&(this.continuedCommand=
line.endsWith("\\")?command:null),[...text.matchAll(FLAG)].map(([flag])=>usage(flag,"flag",{qualifier:command}))})}namesIn(code){const names2=[];let endOfLastName=-1;for(const match of code.matchAll(TOKEN)){
const{joint,word,suffix}=match.groups??{},adjacent=match.index===endOfLastName?names2.at(-1):void 0;if(match[0]==="(")this.callees.push(adjacent);else if(match[0]===")")this.callees.pop();else if(word&&
!suffix){endOfLastName=match.index+match[0].length;const rest=code.slice(endOfLastName,endOfLastName+3),found=joint?usage(word,"member",{qualifier:adjacent?.name??(this.isListing||/[)\]]/.test(code.charAt(
match.index-1))?"":null),root:adjacent?.root??word}):this.bareName(word,code.slice(0,match.index),rest);names2.push({...found,isCall:rest.startsWith("(")})}}return names2}bareName(word,lead,rest){const callee=this.
callees.at(-1),opensArgument=/^$|[(,{]$/.test(lead.trimEnd().slice(-1));return callee&&opensArgument&&/^( ?=[^=>]|:[^:])/.test(rest)?usage(word,"argument",{qualifier:callee.name,root:callee.root}):usage(
word,"name")}}function usagesInSpan(text){const opening2=/^(?:class |def |function |func |fn )?\W*(\w*)/.exec(text)?.[1],usages=new CodeScanner().scan(text).map(found=>({...found,opensSpan:found.root===
opening2}));return FILE_NAME.test(text)?[usage(text,"path"),...usages]:usages}function usagesInProse(text){return new CodeScanner().scan(text).filter(({name,form,isCall})=>form==="flag"?!0:form==="pat\
h"?/\.\w+$/.test(name):SHAPED_LIKE_CODE.test(name)||isCall&&form==="member").map(found=>found.form==="flag"?{...found,qualifier:null}:found)}function usagesInLink(target){const address=decoded(target.
replace(/[#?].*/,""));if(!/^([a-z][\w+.-]*:|\/\/)/i.test(address))return/^[^{}<>$*\n]*\w/.test(address)?[usage(address,"path")]:[];const[,repository,rawRepository,path]=BRANCH_URL.exec(address)??[];return path?
[usage(path,"path",{qualifier:repository??rawRepository??null})]:[]}function urlsIn(line){return[...line.matchAll(URL)].flatMap(([url])=>usagesInLink(url.replace(/[.,;:]+$/,"")))}function pathsIn(code){
return[...code.matchAll(PATH)].map(([path])=>usage(path.replace(/(?<=\w)\.+$/,""),"path"))}function commandOf(text){const program=text.replace(/^\s*(\S*[$>%] )?/,"").split(/\s+/).find(word=>!LAUNCHER.
test(word)&&!/^\w+=/.test(word));return/^[\w./@-]*?([a-zA-Z][\w-]*)(?:\.\w+)?$/.exec(program?.startsWith("-")?"":(program??"").slice(0,100))?.[1]??null}function decoded(address){try{return decodeURIComponent(
address)}catch{return address}}const MAX_LINE_SLIP=20,COMMENT_START=/(?:^|\s)(?:\/\/|#|\/?\*+)\s/,PROMPT=/^\s*(?:\S*\$|>>>|%) /,INPUT=/^\s*(?:\S*\$|>>>|%|\.\.\.|>) /,LOG_LINE=/^\W{0,3}(?:TRACE|DEBUG|INFO|WARN|ERROR|(?:trce|dbug|info|warn|fail): \S+\[|\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|at \S+ \(|File "|\S+\.\w+:\d+[: ])/,
FREE_TEXT=/(['"])(?!\w+(?:\.\w+){2,}\1|\w+\1:)(?<!\w.)[^'"]*\1(?![\w])/g,LABEL=/^[\w.#:]+(\(.*\))?$/;function sightingsIn(block,lines){if(block.kind==="listing")return sightingsInListing(block);const isLabel=!(block.
kind==="heading"&&block.level===1)&&LABEL.test(textOf(block).trim());return block.pieces.flatMap(piece=>{const lastLine=Math.min(block.endLine,piece.line+countNewlines(piece.text)+MAX_LINE_SLIP),candidates=lines.
slice(piece.line-1,lastLine),setting=piece.kind==="text"?isLabel?"span":"prose":piece.kind==="code"?"span":"reference",isForeign=piece.isLinkLabel===!0&&piece.kind!=="link";return usagesIn(piece).filter(
({form})=>!isForeign||form!=="path").map(found=>({...found,setting,opensSpan:found.opensSpan||isLabel,isHedged:isForeign,line:piece.line+Math.max(0,candidates.findIndex(line=>line.includes(found.name)))}))})}
function usagesIn({kind,text}){return kind==="link"?usagesInLink(text):kind==="text"?text.split(`
`).flatMap(usagesInProse):usagesInSpan(text.replaceAll(`
`," "))}function sightingsInListing({lines,language,startLine}){const scanner=new CodeScanner(!0),isDiagram=/^(mermaid|plantuml|puml|dot|graphviz|d2)$/.test(language),isSession=LOG_LINE.test(lines[0]??
"")||lines.some(text=>PROMPT.test(text));return lines.flatMap((text,index)=>{if(language.startsWith("diff")&&text.startsWith("-"))return[];const isInput=INPUT.test(text)||lines[index-1]?.endsWith("\\"),
isOutput=isSession&&!isInput||LOG_LINE.test(text),line=startLine+index,commentStart=text.search(COMMENT_START),code=commentStart<0?text:text.slice(0,commentStart),comment=text.slice(code.length),remarks=comment&&
!tellsOfThePast(comment)?usagesInProse(comment):[];return[...scanner.scan(code).map(found=>({...found,line,setting:"listing",isHedged:isOutput||isDiagram||isData(found,code)})),...remarks.filter(({form,
qualifier})=>form!=="path"||qualifier!==null).map(found=>({...found,line,setting:"prose",isHedged:isOutput}))]})}function isData({name,form},code){return form==="flag"||form==="path"?!1:/^[A-Z\d_]+$/.
test(name)&&code.includes(`${name}=`)?!0:!code.replace(FREE_TEXT,"").includes(name)}const OPENING_LINES=25,ANNOUNCES_OUTPUT=/\b(outputs?|prints?|produces?|returns?|results?|(will|should) see)\b[^.]{0,60}$/i;
async function mentionsIn(doc,lines){const opening2=lines.slice(0,OPENING_LINES).join(`
`);if(isRetired(opening2))return[];const blocks=await parseDoc(doc,lines),isIgnored=readIgnoreComments(lines,blocks),listings=blocks.filter(block=>block.kind==="listing"),{declared,modules,types}=readExamples(
listings.map(textOf).join(`
`)),mentions=sectionsOf(blocks).flatMap(section=>{const titles=section.headings.map(textOf);if(titles.some(isPastHeading))return[];const topics=[...titles,posix.parse(doc).name].map(title=>title.match(
/\w+/g)??[]),isHedgedSection=isRecord(doc,opening2)||titles.some(isHedged);return currentBlocks(section,lines).flatMap(({block,passage,isOutput,sightings})=>{const hedged=isHedgedSection||isHedged(passage)||
isOutput;return sightings.filter(({name})=>!isIgnored(block,name)).map(sighting=>({...sighting,doc,qualifier:(sighting.form==="member"?types.get(sighting.qualifier??""):null)??sighting.qualifier,language:block.
kind==="listing"?block.language:"",importedFrom:modules.get(sighting.root)??modules.get(types.get(sighting.root)??"")??null,root:types.get(sighting.root)??sighting.root,isLocal:declared.has(sighting.form===
"argument"?sighting.qualifier??"":sighting.name),isHedged:hedged||sighting.isHedged,topics,passage}))})});return uniqueBy(mentions,({line,name,form,qualifier,setting})=>`${line} ${name} ${form} ${qualifier??
""} ${setting}`)}function sectionsOf(blocks){let section={headings:[],blocks:[]};const sections=[section];for(const block of blocks){if(block.kind==="heading"){const above=section.headings.filter(({level})=>level<
block.level);section={headings:[block,...above],blocks:[]},sections.push(section)}section.blocks.push(block)}return sections}function currentBlocks({blocks},lines){const bygone=new Set;return blocks.map(
(block,index)=>{const before=blocks[index-1],lead=before&&before.kind!=="listing"?textOf(before):"",text=textOf(block),isListing=block.kind==="listing",sightings=isListing&&(showsThePast(text)||tellsOfThePast(
lead))?[]:sightingsIn(block,lines);if(!isListing&&tellsOfThePast(text))for(const{name}of sightings)bygone.add(name);const after=blocks[index+1],sequel=block.kind==="heading"&&after?.kind==="prose"?textOf(
after):"",isOutput=isListing&&/^(text|txt|json|)$/.test(block.language)&&ANNOUNCES_OUTPUT.test(lead);return{block,isOutput,passage:[lead,text,sequel].join(`
`),sightings}}).map(entry=>({...entry,sightings:entry.sightings.filter(({name})=>!bygone.has(name))}))}function memoized(compute){const answers=new Map;return key=>(answers.has(key)||answers.set(key,compute(
key)),answers.get(key))}function batched(readAll){let waiting=[],round;return memoized(async key=>(waiting.push(key),round??=setImmediate().then(()=>{const keys=waiting;return waiting=[],round=void 0,
readAll(keys)}),(await round).get(key)))}const SLASH_COMMENTS=/^[ \t]*(?:\/\*[^]*?(?:\*\/|(?![^]))|\/\/.*)| \/\/[^'"`\n]*$/gm,HASH_COMMENTS=/^[ \t]*#(?![[!{]).*| # [^'"`\n]*$/gm,DOCSTRINGS=/^[ \t]*[ru]?("""|''')[^]*?\1|("""|''')[^]*?\2/gm;
function withoutComments(path,text){const blank=comment=>comment.replace(/.+/g,"");switch(languageOf(path,text)){case"python":return text.replace(DOCSTRINGS,(string,opensLine,_,offset)=>opensLine&&!/[(,=[]\s*$/.
test(text.slice(Math.max(0,offset-3),offset))?blank(string):string).replace(HASH_COMMENTS,"");case"ruby":case"bash":return text.replace(HASH_COMMENTS,"");case null:return/^(ya?ml|toml|cfg|ini|tf)$/.test(
extensionOf(path))?text.replace(HASH_COMMENTS,""):text;default:return text.replace(SLASH_COMMENTS,blank)}}const DASHED=String.raw`\s*(?:['"]-\w[^'"\n]{0,20}['"]\s*(?:,|\]\s*\[)\s*){0,2}['"](?:-\w[ ,|/]{1,2})?--(?:\[no-\])?(\w[\w-]*)`,
QUOTED=String.raw`\s*['"]([a-zA-Z][\w-]+)['"]`,pattern=(opening2,name)=>new RegExp(opening2.source+name,"g"),COMPARED=[pattern(/(?:\bcase|\bwhen|===?)/,DASHED)],JAVASCRIPT=[pattern(/\b(?:option|requiredOption|Option|Option\.\w+)\(/,
DASHED),pattern(/\.option\(/,QUOTED),/['"]?\b([a-zA-Z][\w-]{1,60})['"]?: Flags\.\w+\(/g,/\b([a-zA-Z][\w-]{1,60})['"]?: \{\s*type: ['"](?:boolean|string)['"](?<=\bparseArgs\([^]{0,2000})/g,/['"]--(\w[\w-]*)['"]: \[?(?:String|Boolean|Number)\b/g],
REGISTRATIONS={javascript:JAVASCRIPT,typescript:JAVASCRIPT,tsx:JAVASCRIPT,python:[pattern(/\b(?:add_argument|add_?option|option|Option)\((?:\s*(?:\[|[\w.]+,))?/,DASHED),/\b(\w{1,60}): [^=\n]{1,80}(?:= |, )typer\.Option\(/g,
pattern(/\bDEFINE_\w+\(/,QUOTED)],go:[pattern(/(?:[fF]lags?(?:Set)?(?:\(\))?|\bf|\bfs)\.(?:Bool|String|U?[iI]nt|Float|Duration|Count|Var|Func|IP)\w*\((?:[^,"\n]{1,80},)?/,QUOTED),pattern(/Flag\{\s*Name:/,
QUOTED),pattern(/\.Flag\(/,`${QUOTED},`),/\blong:"([\w-]+)"/g],rust:[pattern(/(?:\.long\(|\blong ?=|\.opt(?:flag|opt|multi)\("\w?",)/,QUOTED),/#\[(?:arg|clap|structopt)\([^\]]{0,200}?\blong\s*[,)][^\]]{0,400}\]\s*(?:pub(?:\(\w+\))? )?(\w+):/g,
/\barg!\((?:-\w )?--"?([\w-]+)/g],java:[pattern(/\bnames? ?= ?\{?/,DASHED),pattern(/(?:\.longOpt\(|\.accepts\(|Option\("\w",)/,QUOTED)],csharp:[pattern(/\b(?:Command)?Option(?:<[^\n(]{1,60}>)?\((?:name: |new\[\] ?\{|\[)?/,
DASHED),pattern(/\[Option\((?:'\w',)?/,QUOTED)],cpp:[/\{\s*"([\w-]+)",\s*(?:no|required|optional)_argument/g,/\b(?:DEFINE_(?:bool|string|double|u?int\d+)\(|ABSL_FLAG\([^,\n]{1,60},)\s*(\w+)/g,/(?:add_options\(\)|\))\s*\("(?:\w,)?([\w-]{2,})(?:,\w)?",/g,
pattern(/(?:\badd_(?:option|flag|argument)\(|\[)/,DASHED)],ruby:[pattern(/\.(?:on|on_tail|on_head|option)[ (](?:['"]\w+['"],)?/,DASHED),/^[ \t]*(?:method_|class_)option[ (]['":]([\w-]+)/gm],php:[pattern(
/(?:addOption|new InputOption)\(/,QUOTED),/\{--(?:\w\|)?([\w-]+)/g],bash:[pattern(/ =/,DASHED),/^[ \t]*(?:-\w ?\| ?)?['"]?--(\w[\w-]*)['"]?(?:=\*)?(?: ?\| ?-[\w=*-]+)*\s?\)/gm]};function flagsIn(language,code){
return[...REGISTRATIONS[language],...COMPARED].flatMap(registration=>[...code.matchAll(registration)].map(({0:whole,1:name="",index})=>({name:whole.includes(`--${name}`)?`--${name}`:canonicalFlag(name),
offset:index+whole.lastIndexOf(name)})))}function canonicalFlag(name){return`--${splitIdentifier(name).join("-")}`}function identifiersOfFlag(flag){const words=splitIdentifier(flag),capitalized=words.
map(word=>word.charAt(0).toUpperCase()+word.slice(1));return[words.join("_"),[words[0],...capitalized.slice(1)].join(""),capitalized.join("")]}const PARAMETER_LISTS=["parameters","formal_parameters","\
parameter_list","method_parameters"],CONSTRUCTOR=/^(__init__|__new__|constructor|initialize|__construct)$/,NAME_FIELDS=["name","pattern","left","key","declarator"],MAX_PATTERN_DEPTH=6,MAX_LINE_LENGTH=1e3;
class SourceFile{constructor(path,text){this.path=path,this.text=text,this.language=languageOf(path,text)}path;text;language;stripped;parsed;registered;get code(){return this.stripped??=withoutComments(
this.path,this.text)}holds(word){return this.text.includes(word)&&wordPattern(word).test(this.code)}linesWith(word){if(!this.text.includes(word))return[];const{code}=this,lines=[];for(let at=code.indexOf(
word);at>=0;){const end=code.indexOf(`
`,at);lines.push(code.slice(code.lastIndexOf(`
`,at)+1,end<0?void 0:end)),at=end<0?-1:code.indexOf(word,end)}const whole=wordPattern(word);return lines.filter(line=>line.length<=MAX_LINE_LENGTH&&whole.test(line))}declarations(){const{language,text}=this;
return this.parsed??=language?withTree(language,text,root=>declarationsIn(root,language,text)):Promise.resolve([])}flags(){return this.registered??=(this.language?flagsIn(this.language,this.code):[]).
map(({name,offset})=>({name,kind:"flag",owner:null,isPublic:!0,line:this.lineAt(offset)}))}literal(name){const offset=this.code.search(new RegExp(`(['"\`])${name}\\1|(?<![\\w:]):${name}\\b|(?<![\\w.])${name}\
: |\\benv\\.${name}\\b|\\w\\.${name} =[^=]|\\b(?:opt(?:ion)?s|settings|config|params)\\.${name}\\b(?!\\()`));return offset<0?null:{name,kind:"literal",owner:null,isPublic:!1,line:this.lineAt(offset)}}lineAt(offset){
return countNewlines(this.code.slice(0,offset))+1}}function dropped(before,after){const keyOf=({owner,name,kind})=>`${kind} ${owner??""} ${name}`,kept=new Set(after.map(keyOf));return before.filter(declaration=>!kept.
has(keyOf(declaration)))}function wordPattern(word){return new RegExp(`(?<!\\w)${word}(?!\\w)`)}function declarationsIn(root,language,text){const definitions=definitionsIn(root,DIALECTS[language]),lines=text.
split(`
`),namespace=/^ {0,8}namespace (\w+)/m.exec(text)?.[1],named=definitions.filter(({name,owner})=>name!==owner).map(definition=>{const{name,owner,exported,startLine,endLine}=definition,skipped=lines.slice(
startLine-1,endLine).findIndex(line=>line.includes(name)&&!/^\s*@\S+(\(.*)?$/.test(line));return{name,kind:owner===null?"symbol":"member",owner,namespace,isMethod:definition.kind==="method",isPublic:exported,
line:startLine+Math.max(0,skipped)}}),functions=definitions.filter(({kind})=>kind==="function"||kind==="method");return[...named,...parametersIn(root,functions)]}function parametersIn(root,functions){
const innermostAt=new Map;for(const definition of functions)for(let line=definition.startLine;line<=definition.endLine;line++)innermostAt.set(line,definition);const taken=new Set;return root.descendantsOfType(
PARAMETER_LISTS).flatMap(list=>{const holder=innermostAt.get(list.startPosition.row+1);if(!holder||taken.has(holder))return[];if(field(list.parent,"parameters")?.id!==list.id)return[];taken.add(holder);
const owner=CONSTRUCTOR.test(holder.name)?holder.owner:holder.name;return list.namedChildren.flatMap(parameter=>namesBoundBy(parameter).map(node=>({name:node.text,kind:"parameter",owner,receiver:holder.
owner,isPublic:holder.exported&&!node.text.startsWith("_"),line:node.startPosition.row+1})))})}function namesBoundBy(node,depth=0){return!node||depth>MAX_PATTERN_DEPTH?[]:/identifier(_pattern)?$|^name$/.
test(node.type)?[node]:(node.type==="object_pattern"?node.namedChildren:[NAME_FIELDS.map(name=>field(node,name)).find(Boolean)??node.firstNamedChild]).flatMap(part=>namesBoundBy(part,depth+1))}const VENDORED=/(^|\/)(_?vendor|third[-_]?party|node_modules|Godeps)\//i;
function oldCodeInHistory({timeline,snapshot}){const readObject=batched(ids=>readObjects(snapshot.git,ids)),files=new Map,read=(path,id)=>{const file=files.get(id)??readObject(id).then(bytes=>{const text=bytes&&
decodeText(bytes);return text?new SourceFile(path,text):void 0});return files.set(id,file),file};return{removalsOf:memoized(name=>timeline.removalsOf(name).filter(({path})=>!VENDORED.test(path)).map(({
commit,path,oldBlob})=>({commit,path,before:()=>read(path,oldBlob),after:()=>read(path,`${commit.hash}:${path.replaceAll(`
`," ")}`)}))),fateOf:path=>timeline.pathFate(path)}}function oldCodeInChange(changes,head){const commit={hash:head,time:1/0},removals=new Map;for(const{path,oldPath,oldLines,newLines,hunks}of changes){
if(isTestPath(oldPath)||isDocPath(oldPath)||VENDORED.test(oldPath))continue;const before=new SourceFile(oldPath,oldLines.join(`
`));if(!before.language)continue;const after=new SourceFile(path,newLines.join(`
`)),removal={commit,path:oldPath,before:()=>Promise.resolve(before),after:()=>Promise.resolve(after)},removed=hunks.flat().flatMap(({kind,text})=>kind==="removed"?text:[]);for(const name of identifiersIn(
removed.join(`
`).replaceAll("$"," ")))append(removals,name,removal)}return{removals,removalsOf(name){const[first=[],...others]=identifiersIn(name).map(word=>removals.get(word)??[]);return first.filter(removal=>others.
every(list=>list.includes(removal)))},fateOf(path){const change=changeThatTook(path,changes);if(!change)return null;const tail=change.oldPath.slice(path.length),keepsTail=change.status==="renamed"&&change.
path.endsWith(tail);return{commit,renamedTo:keepsTail?change.path.slice(0,change.path.length-tail.length):null}}}}function changeThatTook(path,changes){const taken=changes.filter(({status,oldPath})=>(status===
"deleted"||status==="renamed")&&(oldPath===path||foldersAbove(oldPath).includes(path)));return taken.find(({hunks})=>hunks.length>0)??taken[0]}const MAX_FILES_READ$1=12,MAX_UNINDEXED_BYTES=32*2**20,UNINDEXED_SOURCE=new Set(
["generated","vendored","ignored","too-large"]),PERIPHERAL_PATH=/(^|\/)([^/]*(examples?|samples?|demos?|benchmarks?|[._-](specs|tests))|integration|acceptance|bench|jmh|evals?|extras|dist|docs?|website|site|playground|sandbox|snippets|scripts?|tools|hack|vendor|third[-_]?party|node_modules|\.[^/]+)\//i,
RULE_FILE=/(^|\/)(\.?patina\.ya?ml|\.(cursor|windsurf|cline)rules)$|\.mdc$/;function isPeripheral(path){return PERIPHERAL_PATH.test(path)}function isProse(path){return RULE_FILE.test(path)||languageOf(
path)===null&&isAboutThePast(path)}class CurrentCode{constructor(catalog){this.catalog=catalog,this.read=batched(async paths=>{const texts=await catalog.snapshot.readTexts(paths);return new Map([...texts].
map(([path,text])=>[path,new SourceFile(path,text)]))})}catalog;read;unindexed;definitionsOf=memoized(name=>this.catalog.structure.definitionsOf(name).filter(({path})=>!isTestPath(path)));pathsWith=memoized(
text=>{const[first=[],...others]=identifiersIn(text).map(word=>[...this.catalog.structure.referencesTo(word),...this.catalog.structure.referencesTo(`$${word}`)]),sets=others.map(chunks2=>new Set(chunks2)),
chunks=first.filter(chunk=>chunk.kind==="code"&&sets.every(set=>set.has(chunk)));return unique(chunks.map(({path})=>path))});async filesWith(text,limit=MAX_FILES_READ$1){const paths=this.livePathsWith(
text);return paths.length>limit?null:this.readAll(paths)}async readAll(paths){return(await Promise.all(paths.map(this.read))).flatMap(file=>file??[])}isCommon=memoized(word=>this.definitionsOf(word).length>
0||this.livePathsWith(word).length>MAX_FILES_READ$1);holds=memoized(async word=>this.isCommon(word)?!0:(await this.readAll(this.livePathsWith(word))).some(file=>file.holds(word)));async holdsUnindexed(word){
return(await(this.unindexed??=this.readAll(this.unindexedPaths()))).some(file=>file.holds(word))}livePathsWith=memoized(text=>this.pathsWith(text).filter(path=>!isTestPath(path)&&!isProse(path)));unindexedPaths(){
const{skipped,snapshot}=this.catalog;let bytes=0;return[...skipped].filter(([path,{kind}])=>UNINDEXED_SOURCE.has(kind)&&languageOf(path)&&!isTestPath(path)&&!isDocPath(path)).map(([path])=>path).filter(
path=>(bytes+=snapshot.files.get(path)?.size??0)<=MAX_UNINDEXED_BYTES)}}const MANIFEST=/(^|\/)(package\.json|composer\.json|pyproject\.toml|setup\.(py|cfg)|Cargo\.toml|go\.mod|CMakeLists\.txt|[^/]+\.gemspec)$/,
README=/^readme(\.\w+)?$/i,MAX_MANIFESTS=200,DECLARED_NAMES=[/^[ \t{]{0,4}(?:\w+\.)?"?name"?\s*[:=]\s*['"]?([\w@/.-]+)/gm,/^module (\S+?)(?:\/v\d+)?$/gm,/^project\((\w+)/gm],DECLARED_COMMANDS=[/"bin":\s*\{\s*"([\w-]+)"/g,
/scripts\]\s*([\w-]+) =/g],HOSTED_REPOSITORY=/(?:github|gitlab)\.com[/:]([\w.-]+\/[\w-]+(?:\.js)?)/g,PACKAGE_NAME=/(?:(?<![\w./-])|(?<=\.com[/:]))(?<family>[a-z][\w]{1,40}(?:-\w{1,40}){0,3}(?=\/)|[a-z]\w{1,40})[/-](?<rest>[a-z][\w-]{1,60})(?!\w|\.\w{1,2}\b)/gi;
class Project{constructor(names2,repositories,account,frontPages){this.names=names2,this.repositories=repositories,this.account=account,this.frontPages=frontPages}names;repositories;account;frontPages;static async at(snapshot){
const paths=[...snapshot.files.keys()].filter(path=>!isTestPath(path)&&!isPeripheral(path)),manifests=paths.filter(path=>MANIFEST.test(path)).slice(0,MAX_MANIFESTS),texts=await snapshot.readTexts([...manifests,
...paths.filter(path=>README.test(path))]),declaredIn=(files,patterns)=>files.flatMap(path=>patterns.flatMap(pattern2=>captures(texts.get(path)??"",pattern2))),frontPages=[...texts.values()].join(`
`),home=commonest(captures(frontPages,HOSTED_REPOSITORY)),rootManifests=manifests.filter(path=>!path.includes("/")),packages=paths.filter(path=>/^(src\/|lib\/)?[^/]+\/__init__\.py$|^cmd\/[^/]+\/[^/]+$/.
test(path)).map(folderOf);return new Project(spellingsOf([home,...declaredIn(manifests,[...DECLARED_NAMES,...DECLARED_COMMANDS]),...packages,...paths.filter(path=>/^(bin|exe)\/[^/.]+$/.test(path))]),spellingsOf(
[home,...declaredIn(rootManifests,DECLARED_NAMES)]),normalized(folderOf(home)),frontPages)}isCalled(name){return this.names.has(normalized(name))}isHostedAs(repository){return this.repositories.has(normalized(
repository))}offers(module,oldPath){const segments=module.split(/[/.:\\]+/),head=segments.find(segment=>!/^(com|org|io|net|dev|crate|src|lib|@|~|)$/.test(segment))??"";return/^(\.|[@~]\/|crate\b)/.test(
module)||namesPartOf(oldPath,head)||this.isCalled(head)||this.isCalled(segments.slice(0,2).join("/"))}offshootTopics(text){return[...text.matchAll(PACKAGE_NAME)].map(({groups:{family:family2="",rest=""}={}})=>({
family:family2,rest})).filter(({family:family2,rest})=>(this.isCalled(family2)||normalized(family2)===this.account)&&!this.isCalled(rest)&&!this.isCalled(family2+rest)).flatMap(({rest})=>splitIdentifier(
rest)).filter(word=>!this.isCalled(word))}}function captures(text,pattern2){return[...text.matchAll(pattern2)].map(([,name=""])=>name)}function commonest(names2){return[...groupBy(names2,name=>name).values()].
sort((a,b)=>b.length-a.length)[0]?.[0]??""}function spellingsOf(names2){return new Set([...names2,...names2.map(fileNameOf)].map(normalized).filter(Boolean))}function namesPartOf(path,name){return path.
replace(/\.\w+$/,"").split(/[/.]/).some(part=>normalized(part)===normalized(name))}function normalized(name){return name.toLowerCase().replace(/[^a-z\d]/g,"")}const MAX_BLOBS_READ=40,BLOBS_AT_ONCE=8,MAX_BLOBS_PARSED=4,
KIND_ORDER=["symbol","member","parameter","literal"];async function gravesOf(name,removals){const declares=declarationPattern(name),graves=[];let parsed=0,hasLiteral=!1;for await(const{removal,file}of versionsBefore(
removals)){const found=graves.find(isOffered);if(found&&found.removal.commit.hash!==removal.commit.hash)break;const lines=file.linesWith(name);if(lines.length===0)continue;const literal=hasLiteral?null:
file.literal(name);if(literal&&graves.push({removal,declaration:literal}),hasLiteral||=literal!==null&&!isPeripheral(removal.path),!!lines.some(line=>declares.test(line))){for(const declaration of await declarationsLost(
name,file,removal))graves.push({removal,declaration});if(parsed+=graves.at(-1)?.removal===removal?1:.5,parsed>=MAX_BLOBS_PARSED)break}}return graves.sort((a,b)=>Number(isOffered(b))-Number(isOffered(a))||
Number(isPeripheral(a.removal.path))-Number(isPeripheral(b.removal.path))||b.removal.commit.time-a.removal.commit.time||KIND_ORDER.indexOf(a.declaration.kind)-KIND_ORDER.indexOf(b.declaration.kind))}async function declarationsLost(name,before,removal){
const had=(await before.declarations()).filter(one=>one.name===name),after=had.length>0?await removal.after():void 0;return after?.holds(name)?dropped(had,await after.declarations()):had}async function*versionsBefore(removals){
const count=Math.min(removals.length,MAX_BLOBS_READ);for(let start=0;start<count;start+=BLOBS_AT_ONCE){const wave=removals.slice(start,start+BLOBS_AT_ONCE),files=await Promise.all(wave.map(removal=>removal.
before()));for(const[index,removal]of wave.entries()){const file=files[index];file&&(yield{removal,file})}}}function isOffered({removal,declaration}){return declaration.isPublic&&!isPeripheral(removal.
path)}function declarationPattern(name){const afterKeywordOrType=`(?<=[\\w>\\]*&,){] )(?<!\\b(?:new|return|import|await|raise|throw|extends|except|use|in|if) )[*&$:]?${name}\\b(?![.=])`,opensLine=`^\\s\
*${name}\\b(?![.=]|\\(.*\\);?$)`,isGivenValue=`\\b${name}['"]?\\??(?: =[^=]|:[^:])`,isParameter=`[({]${name}[,)}].*(?:=>|\\{$)|\\b(?:def|function) .*\\b${name}\\b|^\\s*${name}=(?:None|True|False),`;return new RegExp(
[afterKeywordOrType,opensLine,isGivenValue,isParameter].join("|"))}function certaintyIf(isProven){return isProven?"proven":"possible"}const BUILT_IN=/^--(help|version)$/,PARSED_ARGUMENTS=String.raw`\b\w*(?:[aA]rg[sv]|[fF]lags)(?:\??\.|\[['"])`,
MAX_FILES_READ=150,LIKELY_FILES=8;async function judgeFlag(mention,evidence){const{name,qualifier:command}=mention;if(BUILT_IN.test(name))return null;const spellings=unique([name.slice(2),...identifiersOfFlag(
name)]),removals=spellings.flatMap(spelling2=>evidence.old.removalsOf(spelling2));if(removals.length===0)return null;const project=command===null?null:await evidence.project(),isOwnCommand=path2=>command!==
null&&(project?.isCalled(command)===!0||namesPartOf(path2,command));if(command!==null&&!removals.some(({path:path2})=>isOwnCommand(path2)))return null;const edited=unique(removals.map(({path:path2})=>path2)).
slice(0,LIKELY_FILES);if((await evidence.current.readAll(edited)).some(file=>accepts(file,name)))return null;const files=await filesWithAny(evidence.current,[...spellings,name.replace(/^--(no-)?/,"")]);
if(!files||files.some(file=>accepts(file,name)))return null;const grave=await graveOf(name,removals);if(!grave||await evidence.current.holdsUnindexed(name))return null;const{path}=grave.removal;if(command!==
null&&!isOwnCommand(path))return null;const isCompound=splitIdentifier(name).length>1,spelling=`(${spellings.join("|")})`,quoted=new RegExp(`['"]${spelling}['"]`),read=new RegExp(`${PARSED_ARGUMENTS}${spelling}\
\\b`),isProven=!files.some(file=>file.language&&(read.test(file.code)||(isCompound||file.path===path)&&quoted.test(file.code)))&&(command!==null||isCompound&&!isPeripheral(path));return{name,kind:"fla\
g",certainty:certaintyIf(isProven),commit:grave.removal.commit,replacement:null,grave}}async function graveOf(flag,removals){const newestFirst=unique(removals).sort((a,b)=>b.commit.time-a.commit.time||
0);for await(const{removal,file}of versionsBefore(newestFirst)){const[declaration]=registrationsOf(file,flag);if(declaration)return{removal,declaration}}return null}async function filesWithAny(current,spellings){
const found=await Promise.all(spellings.map(spelling=>current.filesWith(spelling,MAX_FILES_READ)));return found.every(files=>files!==null)?unique(found.flat()):null}function registrationsOf(file,flag){
return file.flags().filter(({name})=>name===flag||name===canonicalFlag(flag))}function accepts(file,flag){return unique([flag,flag.replace(/^--no-/,"--")]).some(form=>registrationsOf(file,form).length>
0)?!0:file.language===null||file.language==="bash"?!1:new RegExp(`${flag}(?![\\w-])`).test(file.code)}const OPEN_TYPES=new Set(["javascript","ruby","rust","csharp"]),EMPTY_BASE=/^(Generic|Protocol|ABC|ABCMeta|Object|Serializable|Cloneable|[A-Z]\d?)$/,
DYNAMIC_MEMBERS=/__getattr__|\bsetattr\(|method_missing|\b__(get|call)\b|new Proxy\b|^[ \t]{1,4}\[\w+: string\]|^[ \t]*@(Data|Getter|Setter|Value|Builder)\b/m,MIXIN=/^[ \t]*(?:include|extend|use) ([A-Z][\w:\\]*)|^\t\*?(?:\w+\.)?([A-Z]\w*)$/gm,
CONSTRUCTORS=/\b(__init__|initialize|__construct)\([^]*?\)(?= *(->|[:{]|$))/gm,TAKES_ANYTHING=/\*\*|\.\.\.[$)]|\w ?= ?\{\}|\*args|^[ \t]*@(?![\w.]*(method|property|overload|override|contextmanager|final)\b)\w/m,
MAX_TYPES=12;function typesNamed(current,name){return current.definitionsOf(name).filter(({kind})=>kind==="class"||kind==="type")}function lineageOf(current,type){return lineagesIn(current)(type)}const lineagesIn=oncePer(
current=>memoized(type=>traceLineage(current,type)));async function traceLineage(current,type){const lineage={types:new Map,isOpen:!1,isExtensible:!1},pending=new Set([type]);for(const name of pending){
const definitions=typesNamed(current,name);if(definitions.length===0||pending.size>MAX_TYPES){lineage.isOpen||=name!==type;continue}for(const definition of definitions){const file=await current.read(definition.
path),body=linesIn(file?.code.split(`
`)??[],definition).join(`
`);lineage.types.set(name,`${lineage.types.get(name)??""}
${file?.language==="cpp"?file.code:body}`),lineage.isOpen||=DYNAMIC_MEMBERS.test(body),lineage.isExtensible||=definition.kind==="type"||OPEN_TYPES.has(file?.language??null),lineage.isOpen||=definition.
kind==="class"&&extendsNamesake(body,name);for(const base of basesIn(body,name))pending.add(base)}}return lineage}function extendsNamesake(body,name){return new RegExp(`\\b${name}\\b[^\\n{]*\\w(\\.|::|\\\\)${name}\
\\b`).test(body.slice(0,body.indexOf(`
`,body.indexOf(name))))}function basesIn(body,name){const declaration=body.slice(Math.max(0,body.search(wordPattern(name)))+name.length);let header=/^[^]{0,1000}?(?=\{|:$|;|\n\s*(def|end)\b)/m.exec(declaration)?.[0]??
declaration.slice(0,200);for(let depth=0;depth<3;depth++)header=header.replace(/<[^<>]*>|\[[^[\]]*\]/g,"");const mixins=[...body.matchAll(MIXIN)].map(([,module,embedded])=>module??embedded??"");return([
header,...mixins].join(" ").match(/\b(_?[A-Z]\w*|dict|list|str)\b(?![.:\\]{1,2}\w)/g)??[]).filter(base=>!EMPTY_BASE.test(base))}async function lacksMember(current,type,name){const definitions=current.
definitionsOf(name);if(definitions.some(({owner})=>owner===type))return!1;const{types,isOpen,isExtensible}=await lineageOf(current,type);if(types.size===0||isOpen||isExtensible&&await isMemberAnywhere(
current,name)||definitions.some(({owner})=>types.has(owner??"")))return!1;const declared=new RegExp(`\\b(self|this|cls)(\\.|->)${name}\\b|(?<![.>\\w])${name} ?[(<]|['"]${name}['"]|\\b(public|protected|\
readonly) [^\\n(=]*\\b${name}\\b|^[ \\t]*${name}\\b[,?]?$`,"m");if([...types.values()].some(body=>declared.test(body)))return!1;const probed=new RegExp(`\\b(?:(?:get|has)attr\\(\\S+, |respond_to\\?[( ]|_e\
xists\\(\\S+, )['":]${name}\\b`);return!(await current.filesWith(name))?.some(({code})=>probed.test(code))}async function isMemberAnywhere(current,name){if(current.definitionsOf(name).length>0)return!0;
const used=new RegExp(`(\\.|->|:|['"@])${name}\\b|\\b${name}(\\??:|\\()|[{,]\\s*${name}\\s*[,}]|\\b(import|as) .*\\b${name}\\b`);return(await current.filesWith(name))?.some(({code,language})=>!language||
used.test(code))??!0}async function lacksParameter(current,callee,name){const definitions=current.definitionsOf(callee);return definitions.length===0||definitions.length>MAX_TYPES?!1:(await Promise.all(
definitions.map(async definition=>{if(definition.kind==="variable"||definition.kind==="member")return!1;const file=await current.read(definition.path);if(!file||!/^(python|ruby|php|csharp)$/.test(file.
language??""))return!1;const body=linesIn(file.code.split(`
`),definition).join(`
`),signature=definition.kind==="class"?body.match(CONSTRUCTORS)?.join(`
`):body;return signature!==void 0&&!TAKES_ANYTHING.test(signature)&&!wordPattern(name).test(signature)&&!new RegExp(`['"]${name}['"]|^[ \\t]*${name}: `,"m").test(body)}))).every(Boolean)}const MAX_USERS_READ=4,
WILDCARD_EXPORT=/^(?:export \* from ['"][^.]|from [^.]\S* import \*|pub use (?!crate|self|super)\S+::\*).*/gm,NAME_TEMPLATE=/['"`]([A-Za-z]\w{1,40})(?:[$#]?\{|%s|['"] ?[+.] )|(?:\}|%s|[+.] ['"])(\w{3,40})['"`]/g;
async function mayLiveOn(grave,evidence){const{name,kind,owner}=grave.declaration,{current}=evidence;if(await isSuppliedIndirectly(grave)||await wrappedNamesake(grave)||kind==="parameter"&&!await lacksParameter(
current,owner??"",name))return!0;if(kind==="member"&&owner!==null){const{types,isOpen,isExtensible}=await lineageOf(current,owner);if(isOpen||isGeneratedAccessor(grave,evidence))return!0;if(types.size>
0&&!isExtensible)return!1;if(current.definitionsOf(owner).length===0&&splitIdentifier(name).length<2||current.definitionsOf(owner).length===0&&await current.holds(owner))return!0}return outlivedItsDeclaration(
grave,evidence)}function isGeneratedAccessor({declaration,removal},{current}){const[,initial,rest=""]=/^(?:get|set|is|with)([A-Z])(\w+)/.exec(declaration.name)??[];return!initial||languageOf(removal.path)!==
"java"?!1:current.definitionsOf(initial.toLowerCase()+rest).some(({owner,kind})=>owner===declaration.owner&&kind==="member")}async function isSuppliedIndirectly({declaration,removal}){const[before,after]=await Promise.
all([removal.before(),removal.after()]);if(!before||!after)return!1;if((after.code.match(WILDCARD_EXPORT)??[]).some(line2=>!before.code.includes(line2)))return!0;const{name,line}=declaration,module=`${posix.
parse(removal.path).name}_`,opening2=before.code.split(`
`).slice(Math.max(0,line-8),line);return name.startsWith(module)&&after.holds(name.slice(module.length))&&opening2.some(text=>/^\s*@\w+\./.test(text))?!0:[...after.code.matchAll(NAME_TEMPLATE)].some(([
,prefix,suffix=""])=>prefix?name.startsWith(prefix):name.endsWith(suffix))}async function wrappedNamesake({declaration:{name,kind,line},removal}){if(kind!=="symbol")return!1;const code=(await removal.
before())?.code??"";return new RegExp(`\\w(\\.|::)${name}\\b`).test(code.split(`
`)[line-1]?.replace(name,"")??"")||new RegExp(`\\bimport\\b.*\\b${name} as\\b`).test(code)}async function outlivedItsDeclaration({declaration:{name},removal},{current,old}){const isLater=commit=>(commit?.
time??0)>removal.commit.time,uses=old.removalsOf(name).filter(({commit})=>isLater(commit)),tests=current.pathsWith(name).filter(path=>isTestPath(path)&&isLater(current.catalog.timeline.commits(path)?.[0]));
return(await Promise.all([...uses.slice(0,MAX_USERS_READ).map(use=>use.before()),...tests.slice(0,MAX_USERS_READ).map(current.read)])).some(file=>file?.holds(name))}const MOVES_CODE=/\b(mov|extract|split|migrat|externali[sz])\w* .*\b(to|into|out)\b|\b(use|using|switch\w* to) .*\b(library|package|gem|crate)\b/i,
NAMES_NEW_HOME=/\b(own|separate|stand[- ]?alone|external|dedicated|independent) (\S+ )?(repo|repository|package|gem|crate|library|project)\b/i,INSTALLS=/\b(?:Install-Package|dotnet add package|(?:npm|pnpm|yarn|pip3?|uv|poetry|cargo|gem|bundle) (?:i|install|add)|composer require|go get)(?: +-[\w-]+)* +['"]?([\w@][\w./-]*)/g,
PLAIN_WORDS=new Set("src lib main java index core common util api base pkg package internal js ts py go rs rb php net com github type".split(" "));async function wasHandedOver({doc},{removal,declaration},evidence){
const{subject="",body=""}=await evidence.messageOf(removal.commit.hash)??{},message=`${subject.replace(/^Merge .*/,"")}
${body}`;if(MOVES_CODE.test(subject)||NAMES_NEW_HOME.test(message))return!0;const text=(await evidence.current.read(doc))?.text??"",project=await evidence.project(),installed=[...text.matchAll(INSTALLS)].
map(([,name=""])=>name).filter(name=>!project.isCalled(name)).flatMap(splitIdentifier).filter(word=>!project.isCalled(word));return sharesTopic(declaration.name,installed)||sharesTopic(removal.path,project.
offshootTopics(message))?!0:!(await removal.after())?.text&&sharesTopic(removal.path,[...installed,...project.offshootTopics(`${project.frontPages}
${text}`)])}function sharesTopic(name,topics){const known=new Set(topics.map(singular));return splitIdentifier(name).map(singular).some(word=>!PLAIN_WORDS.has(word)&&known.has(word))}function singular(word){
return word.replace(/(?<=\w{3})s$/,"")}const LANGUAGE_ALIASES={javascript:"js",typescript:"js",python:"py",python3:"py",pycon:"py",golang:"go",rust:"rs",csharp:"cs","c#":"cs",ruby:"rb","c++":"cpp"};function tieOf(mention,grave,project){
const{form,qualifier,importedFrom,setting}=mention,{path}=grave.removal,{owner,kind,namespace}=grave.declaration,written=languageOfListing(mention);if(written&&written!=="bash"&&written!==family(languageOf(
path))||importedFrom!==null&&!project.offers(importedFrom,path))return"foreign";if(kind==="symbol")return form==="argument"?"unknown":qualifier===null?importedFrom!==null||setting==="reference"?"direc\
t":"none":qualifier!==""&&namesPartOf(path,qualifier)&&(namesPartOf(path,mention.root)||importedFrom!==null)&&!/(^|\/)internal\//.test(path)||qualifier===namespace||project.isCalled(qualifier)?"direct":
"unknown";if(owner===null)return"none";if(/^env(iron)?$/i.test(qualifier??""))return"unknown";if(qualifier&&refersTo(qualifier,owner)){if(kind==="member"&&form==="member")return"direct";if(form==="arg\
ument")return isOwnCall(mention,grave,project)?"direct":"unknown"}if(qualifier&&/^[A-Z]/.test(qualifier)&&!project.isCalled(qualifier))return"unknown";const isTopic=mention.topics.some(words=>words.some(
word=>words.length<=2?refersTo(word,owner):word===owner));return isTopic&&qualifier===null&&form==="member"||isTopic&&qualifier==="__init__"?"direct":isTopic||/^\w+$/.test(owner)&&wordPattern(owner).test(
mention.passage)?"context":qualifier===null?"none":"unknown"}function languageOfListing({language}){return family(languageOf(`listing.${LANGUAGE_ALIASES[language]??language}`))}function isOwnCall({qualifier,
root,importedFrom},{declaration},project){const callee=declaration.owner??"";return qualifier!==callee?!1:root===callee||importedFrom!==null||splitIdentifier(callee).length>1||project.isCalled(root)||
refersTo(root,declaration.receiver??"")}function refersTo(word,owner){if(normalized(word)===normalized(owner))return!0;const words=splitIdentifier(owner).filter(part=>!/^(instance|interface|base|impl|mixin|i)$/.
test(part));return word.length>2&&[words.join(""),words.at(-1)].includes(normalized(word))}function family(language){return language==="typescript"||language==="tsx"?"javascript":language}const ERROR_CODE=/^(?=.*ERR)[A-Z\d]+(_[A-Z\d]+){2,}$/;
function isWorthReporting(mention,grave,tie){const{name,form,setting,isLocal,isCall,doc}=mention,{path}=grave.removal,{kind}=grave.declaration,isCompound=splitIdentifier(name).length>1;if(tie==="forei\
gn")return!1;const isInPassing=setting==="listing"||setting==="prose";return isInPassing&&isPeripheral(path)&&!isBeside(doc,path)||isLocal&&(!isCompound||kind==="literal"||kind==="parameter")?!1:tie===
"direct"?!0:isInPassing&&kind==="parameter"&&form!=="argument"&&tie!=="context"?!1:isCompound?setting!=="prose"||isOffered(grave)||!isSpelledLikeProduct(name):!isInPassing&&(isOffered(grave)||isCall)}
function isSurelyMeant(mention,grave,tie){const{name,setting,form,isLocal}=mention,{kind}=grave.declaration,words=splitIdentifier(name).length;return!isOffered(grave)||isLocal||kind==="parameter"&&!takesNamedArguments(
grave,mention)?!1:tie==="direct"||singlesOutItsOwner(mention,grave)?!0:tie==="unknown"||words<2||!standsAsCode(mention)||setting==="prose"&&isSpelledLikeProduct(name)||setting==="listing"&&form==="nam\
e"&&words<3&&/^[a-z]/.test(name)?!1:kind==="symbol"||tie==="context"||kind==="member"&&ERROR_CODE.test(name)}function standsAsCode(mention){const{setting,form,language,isCall,opensSpan,name,passage}=mention,
isUsed=isCall||form!=="name";return setting==="span"?opensSpan||isUsed:setting!=="listing"?!0:passage.includes(` <${name}>`)?!1:language===""?isUsed:languageOfListing(mention)!==null}function singlesOutItsOwner({
name,form,setting,qualifier,isCall},{declaration}){return declaration.isMethod===!0&&splitIdentifier(name).length>=3&&!/^[A-Z]/.test(qualifier??"")&&(setting==="span"||form==="member"&&isCall)}function takesNamedArguments({
removal},{form,setting}){const language=languageOf(removal.path);return language==="python"||language==="ruby"||form==="argument"&&setting==="listing"&&language!=="cpp"}function isSpelledLikeProduct(name){
return/^[A-Z][^_]*$/.test(name)}function isBeside(doc,path){return doc.includes("/")&&path.startsWith(`${folderOf(doc)}/`)}const MIN_NAME_LENGTH=3;async function judgeName(mention,evidence){const{name}=mention,
{current,old}=evidence;return name.length<MIN_NAME_LENGTH?null:current.isCommon(name)?judgeSurvivingWord(mention,evidence):old.removalsOf(name).length===0?null:await current.holds(name)?judgeSurvivingWord(
mention,evidence):judgeVanishedWord(mention,evidence)}async function judgeVanishedWord(mention,evidence){const{name}=mention,{current}=evidence;if(current.catalog.structure.definitionsOf(name).length>
0)return null;const graves=await evidence.gravesOf(name);if(graves.length===0)return null;const project=await evidence.project(),tied=graves.map(grave2=>({grave:grave2,tie:tieOf(mention,grave2,project)})),
best=tied.find(({tie:tie2})=>tie2==="direct")??tied.find(({tie:tie2})=>tie2==="context")??tied[0];if(!best||!isWorthReporting(mention,best.grave,best.tie)||await current.holdsUnindexed(name))return null;
const{grave,tie}=best;if(isSurelyMeant(mention,grave,tie)&&!await mayLiveOn(grave,evidence)&&!await wasHandedOver(mention,grave,evidence))return verdictOn(grave,!0);const last=graves.reduce((a,b)=>b.removal.
commit.time>a.removal.commit.time?b:a,grave);return verdictOn(last,!1)}async function judgeSurvivingWord(mention,evidence){const{name,form,qualifier,isLocal}=mention,{current}=evidence;if(form==="name"||
isLocal)return null;const isArgument=form==="argument",owner=isArgument?qualifier:receiverType(mention,evidence);if(qualifier!==null&&qualifier!==owner&&current.definitionsOf(name).length>0)return null;
const isLost=owner!==null&&await(isArgument?lacksParameter:lacksMember)(current,owner,name);if(!isLost&&(isArgument||await isMemberAnywhere(current,name)))return null;const graves=isLost?await gravesInOwner(
name,owner,evidence):await evidence.gravesOf(name),kind=isArgument?"parameter":"member",grave=graves.find(candidate=>candidate.declaration.kind===kind&&isOffered(candidate));if(!grave)return null;const tie=tieOf(
mention,grave,await evidence.project());return tie==="foreign"||!isLost&&await current.holdsUnindexed(name)?null:verdictOn(grave,isLost&&isSurelyMeant(mention,grave,tie))}async function gravesInOwner(name,owner,{
current,old}){const homes=new Set([...current.definitionsOf(owner),...old.removalsOf(owner)].map(({path})=>path));return(await gravesOf(name,old.removalsOf(name).filter(({path})=>homes.has(path)))).filter(
({declaration})=>declaration.owner===owner)}function receiverType({qualifier,topics},{current}){return(qualifier===null?topics.flatMap(words=>words.length===1?words:[]):[qualifier,splitIdentifier(qualifier).
map(word=>word.charAt(0).toUpperCase()+word.slice(1)).join("")]).find(type=>typesNamed(current,type).length>0)??null}function verdictOn(grave,isProven){const{name,kind}=grave.declaration;return{name,kind:kind===
"parameter"||kind==="literal"?"option":"symbol",certainty:certaintyIf(isProven),commit:grave.removal.commit,replacement:null,grave}}const CONTRIBUTOR_DOC=/(^|[/_.-])(agents|claude|gemini|contribut\w+|hacking|develop\w*|architecture|internals?|maintain\w*|releas\w+|build\w*|copilot-instructions|cursor|rules)([/_.-]|$)/i,
OWN_FOLDER=/^_?(examples?|samples?|demos?|contrib|benchmarks?)\//,USUAL_FOLDER=/^(scripts?|docs?|tools|packages|crates|pkg|internal)\//,COMMONPLACE=/^(src|lib|app|bin|dist|build|public|static|assets|config|tests?|spec|docs?|pages|components|templates|index|main|server|client|utils?|types|settings|routes?|models?|views?|vendor|\.\w+)$/i;
async function judgePath(mention,evidence){const{current,old}=evidence,{snapshot}=current.catalog,readings=readingsOf(mention),[lost]=readings.flatMap(path2=>{const fate=old.fateOf(path2);return fate?
{path:path2,...fate}:[]});if(!lost||readings.some(path2=>exists(snapshot,path2,mention)))return null;const{path,commit,renamedTo}=lost,{qualifier:repository,setting,name}=mention;if(repository!==null&&
!(await evidence.project()).isHostedAs(repository))return null;const replacement=renamedTo!==null&&exists(snapshot,renamedTo)?renamedTo:null,verdict={name:path,kind:"path",commit,replacement,grave:null};
if(repository!==null)return{...verdict,certainty:"proven"};if(await isIgnoredByGit(current,path))return null;if(setting==="reference")return{...verdict,certainty:certaintyIf(!isSiteLink(mention,path))};
const written=name.replace(/^(\.{0,2}\/)+|\/$/g,"");if([...snapshot.files.keys()].some(other=>`/${other}/`.includes(`/${written}/`))||await isSpelledInCode(current,written))return null;const segments=written.
split("/"),isSpecific=segments.some(segment=>!COMMONPLACE.test(segment.replace(/(?<=.)\.\w+$/,""))),isForContributors=CONTRIBUTOR_DOC.test(mention.doc)||mention.topics.flat().some(word=>CONTRIBUTOR_DOC.
test(word));if(segments.length===1)return isSpecific&&isForContributors?{...verdict,certainty:"possible"}:null;const isOwn=OWN_FOLDER.test(written)||setting!=="listing"&&USUAL_FOLDER.test(written)||setting===
"span"&&/(^|\/)readme\./i.test(mention.doc);return{...verdict,certainty:certaintyIf(isForContributors||isSpecific&&isOwn)}}function readingsOf({name,doc,setting,qualifier}){const fromRoot=posix.join("\
.",name),fromDoc=posix.join(folderOf(doc),name);return(qualifier!==null||name.startsWith("/")?[fromRoot]:setting==="reference"?[fromDoc]:[fromDoc,fromRoot]).map(path=>path.replace(/\/$/,"")).filter(path=>!/^\.{1,2}(\/|$)/.
test(path))}function exists({files},path,mention){if(files.has(path))return!0;const stem=`${path.replace(/\.html$/,"")}.`.toLowerCase(),takesExtension=mention?.qualifier===null&&/^(html)?$/.test(extensionOf(
path));return foldersAbove(path).some(folder=>files.has(folder))||[...files.keys()].some(other=>other.startsWith(`${path}/`)||takesExtension&&other.toLowerCase().startsWith(stem))}function isSiteLink({
name},path){return/\.html$/.test(path)||name.startsWith("/")&&!isDocPath(path)&&/^(|png|svg|jpe?g|gif)$/.test(extensionOf(path))}async function isIgnoredByGit(current,path){return(await current.readAll(
foldersAbove(path).map(folder=>posix.join(folder,".gitignore")))).some(file=>{const rules=ignore({allowRelativePaths:!0}).add(file.text),relative=posix.relative(folderOf(file.path),path);return rules.
ignores(relative)||rules.ignores(`${relative}/`)})}async function isSpelledInCode(current,path){return(await current.filesWith(path,50))?.some(({code,language})=>language!==null&&code.includes(path))??
!1}const ADVICE=/\b(?:use|renamed to|replaced (?:by|with)|in favou?r of) (?:the )?(?:\{@link |:\w+:)?[`'"[~#]*(?:\w+(?:\.|::|#))*(-{0,2}\w[\w-]*)/gi,ADVICE_LINES=6,WEIGHTS={name:.8,line:.35,body:.3},MIN_LIKENESS=.6,
BODY_LINES=2;async function successorOf({removal,declaration},current){const[before,after]=await Promise.all([removal.before(),removal.after()]);if(!before||!after)return null;const peersIn=async file=>(declaration.
kind==="flag"?file.flags():await file.declarations()).filter(({kind,owner})=>kind===declaration.kind&&owner===declaration.owner),[old,fresh]=[await peersIn(before),await peersIn(after)],survivors=fresh.
filter(({name:name2})=>name2!==declaration.name),added=without(survivors,old),dropped2=without(old,fresh),name=advised(declaration,before,survivors)??renamed(declaration,before,after,added,dropped2);return name===
null?null:(declaration.kind==="flag"?(await current.read(after.path))?.flags().some(flag=>flag.name===name):await current.holds(name))?name:null}function without(declarations,others){const names2=new Set(
others.map(({name})=>name));return uniqueBy(declarations.filter(({name})=>!names2.has(name)),({name})=>name)}function advised({name,line},before,survivors){const lines=before.text.split(`
`);return[...lines.filter(text=>text.includes(name)&&/deprecat/i.test(text)),lines.slice(Math.max(0,line-ADVICE_LINES),line+ADVICE_LINES).join(" ")].filter(text=>/deprecat|obsolete/i.test(text)).flatMap(
text=>[...text.matchAll(ADVICE)].map(([,successor=""])=>successor)).find(successor=>survivors.some(survivor=>survivor.name===successor))??null}function renamed(dead,before,after,added,dropped2){const[
oldLines,newLines]=[before.code.split(`
`),after.code.split(`
`)],likeness=(old,fresh)=>{const[line,...body]=opening(oldLines,old),[newLine,...newBody]=opening(newLines,fresh);return WEIGHTS.name*nameLikeness(old.name,fresh.name)+(line===newLine?WEIGHTS.line:0)+
(body.join()===newBody.join()?WEIGHTS.body:0)},[best,second]=added.map(fresh=>({fresh,score:likeness(dead,fresh)})).sort((a,b)=>b.score-a.score);return!best||best.score<MIN_LIKENESS||best.score===second?.
score||dropped2.some(other=>likeness(other,best.fresh)>best.score)?null:best.fresh.name}function opening(lines,{name,line}){const[first="",...body]=lines.slice(line-1,line+BODY_LINES);return[first.replaceAll(
name.replace(/^--/,""),""),...body]}function nameLikeness(a,b){const[wordsOfA,wordsOfB]=[splitIdentifier(a),splitIdentifier(b)],shared=wordsOfA.filter(word=>wordsOfB.includes(word)).length,spelling=1-
distance(a.toLowerCase(),b.toLowerCase())/Math.max(a.length,b.length);return Math.max(shared/(wordsOfA.length+wordsOfB.length-shared),spelling>.75?spelling:0)}const JUDGES={name:judgeName,member:judgeName,
argument:judgeName,flag:judgeFlag,path:judgePath};async function deadAmong(mentions,catalog,old){const evidence={current:new CurrentCode(catalog),old,project:once(()=>Project.at(catalog.snapshot)),gravesOf:memoized(
name=>gravesOf(name,old.removalsOf(name))),messageOf:batched(async hashes=>{const commits=await readCommits(catalog.snapshot.git,hashes);return new Map(commits.map(commit=>[commit.hash,commit]))})},successorOfGrave=oncePer(
grave=>successorOf(grave,evidence.current));return(await Promise.all(mentions.map(async mention=>{const verdict=await JUDGES[mention.form](mention,evidence);if(!verdict||await redact(verdict.name)!==verdict.
name)return[];const{grave}=verdict,replacement=grave?await successorOfGrave(grave):verdict.replacement,namesBoth=replacement!==null&&mention.passage.split(/[^\w/-]+/).includes(replacement),certainty=mention.
isHedged||namesBoth||callsForTheEndOf(mention.name,mention.passage)?"possible":verdict.certainty;return[{...verdict,mention,replacement,certainty}]}))).flat()}const DOC_PATHSPECS=["*.md*","*.markdown",
"*.rst","*.adoc","*.txt"],CONCURRENT_SEARCHES=4;async function findDrift(catalog,docPaths){const paths=unique(docPaths??catalog.files.keys()).filter(path=>isCurrentDoc(catalog,path)),texts=await catalog.
snapshot.readTexts(paths);return findDriftIn(catalog,[...texts].map(([path,text])=>({path,text})))}async function findDriftIn(catalog,docs){const mentions=await Promise.all(docs.map(({path,text})=>mentionsIn(
path,splitLines(text)))),dead=await deadAmong(mentions.flat(),catalog,oldCodeInHistory(catalog)),drifts=(await dated(catalog,dead)).map(({mention,name,kind,certainty,commit,replacement,grave})=>({path:mention.
doc,line:mention.line,name,kind,certainty,removedIn:commit.hash,replacement,declaredAt:grave&&{path:grave.removal.path,line:grave.declaration.line}})).sort((a,b)=>a.path.localeCompare(b.path,"en")||a.
line-b.line||b.certainty.localeCompare(a.certainty,"en"));return uniqueBy(drifts,({path,line,name})=>`${path}:${line}:${name}`)}async function dated(catalog,dead){const later=new Set(dead.filter(entry=>!predatesRemoval(
catalog,entry))),reworded=await pLimit(CONCURRENT_SEARCHES).map(groupBy(later,({commit})=>commit.hash),async([hash,group])=>{const named=await namedInDocs(catalog,`${hash}^`,unique(group.map(({mention})=>mention.
name)));return group.flatMap(entry=>{const wasNamed=named.has(entry.mention.name);return wasNamed&&assertsItsTarget(entry)?[entry]:wasNamed||entry.certainty==="proven"?[{...entry,certainty:"possible"}]:
[]})});return[...dead.filter(entry=>!later.has(entry)),...reworded.flat()]}function assertsItsTarget({kind,mention}){return kind==="path"||mention.setting==="reference"}function predatesRemoval({timeline},{
mention:{doc,line},commit}){return(timeline.blame(doc,{startLine:line,endLine:line})?.[0]?.time??1/0)<commit.time}async function namedInDocs({snapshot},commit,names2){const found=await snapshot.git.attempt(
["grep","-IFwoh","--no-line-number","--no-column","-f","-",commit,"--",...DOC_PATHSPECS],{input:names2.join(`
`),env:{GIT_LITERAL_PATHSPECS:"0"}});return new Set(found?.split(`
`))}class DeadCodeLabels{constructor(catalog,adopted){this.catalog=catalog,this.adopted=adopted}catalog;adopted;driftByFile=new Map;async of(rules){this.check(unique(rules.map(fileOf)).filter(path=>!this.
driftByFile.has(path)));const labels=new Map;for(const rule of rules){const drifts=await this.driftByFile.get(fileOf(rule))??[],code=rule.text.match(/`[^`]+`/g)?.join(" ")??"",named=drifts.filter(({path,
name,certainty})=>path===fileOf(rule)&&names(certainty==="proven"?rule.text:code,name));named.length>0&&labels.set(rule.id,unique(named.map(labelOf)).join("; "))}return labels}check(paths){if(paths.length===
0)return;const{ruleFiles,rules}=this.adopted,docs=paths.map(path=>({path,text:ruleFiles.get(path)?.lines.join(`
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
label].filter(Boolean),aside=notes.length>0?` (${notes.join("; ")})`:"",compact=text.replace(/(?<! ) {2,}(?=\|)/g," ").replace(/-{4,}/g,"---");return`[${id}]${aside} ${compact.replace(/\n(?=.)/g,`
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
t a rule":`${status} decision: not a rule`}}}function applyingTo(paths){return({scope})=>paths==="all"||paths.some(path=>covers(scope,path))}export{DeadCodeLabels as D,SIGNALS as S,oldCodeInChange as a,deadAmong as b,oldCodeInHistory as c,dropped as d,changeThatTook as e,findDrift as f,isRiskyPath as i,loadKnowledge as l,mentionsIn as m,number as n,
ofPrecedent as o,readInferred as r};
