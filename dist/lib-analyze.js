import{basename}from"node:path";import{j as readJsonObject,L as parseLooseJson,M as stringsIn,N as recordOf,J as loadTokenCounter,G as GatewayError,C as templateGradeOf,O as compareTemplates,Q as damp,
D as exceeds,o as openCatalog,w as withoutSending}from"./lib-precedents.js";import{g as groupBy,b as splitLines,h as decodeText,t as truncate,u as unique,c as uniqueBy,p as plural,s as shortHash,e as append,
a as sumBy}from"./lib-mod.js";import{x as readObjects,y as once,l as linesIn,m as fileNameOf,k as readAsset,g as lineCount,f as contains,z as folderOf,d as isTestPath}from"./lib-past.js";import{m as manifest}from"./lib-package.js";
import{f as findDrift,b as medianCodeTime,c as monthsBehind}from"./lib-drift.js";import{d as digest,a as array,E as custom,o as object,s as string,h as unknown,n as number$1,b as boolean}from"./lib-values.js";
import{p as parseJson}from"./lib-faults.js";import{S as SECTIONS,f as fixCount,r as ranked,T as TABLE_LENGTH,a as activityOf,t as top,i as isAuxiliary,m as measureFiles,l as languageShares}from"./lib-files.js";
import{n as number,l as loadKnowledge,i as isRiskyPath}from"./lib-knowledge.js";import"node:os";import"node:path/posix";import"node:fs/promises";import"./lib-errors.js";import"node:crypto";import"node:timers/promises";
import"node:zlib";import"node:fs";import"node:module";import"node:util";import"./lib-_commonjsHelpers.js";import"process";import"buffer";import"node:buffer";import"node:url";import"node:child_process";
function docAccuracy(files,claims,{confirmed,contradictions,dropped}){const proven=claims.filter(({certainty})=>certainty==="proven"),drifted=new Set([...proven,...confirmed,...contradictions].map(({doc})=>doc.
path)),freshnessOf=({path,activity,monthsBehind:monthsBehind2})=>drifted.has(path)?"drifted":monthsBehind2!==null?"aged":activity?"current":"undated";return{proven,confirmed,contradictions,dropped,unconfirmed:claims.
filter(claim=>claim.certainty==="possible"&&!confirmed.includes(claim)),files:files.filter(({isLivingDoc})=>isLivingDoc).map(file=>({path:file.path,monthsBehind:file.monthsBehind,freshness:freshnessOf(
file)}))}}const MAX_QUOTE_LENGTH=200;async function driftClaims(workspace,catalog,files){const{commit}=catalog.snapshot,drifts=await driftOnce(workspace,catalog,files),texts=await readRedacted(workspace,
[...drifts.map(({path})=>`${commit}:${path}`),...drifts.flatMap(({removedIn,declaredAt})=>declaredAt?`${removedIn}^:${declaredAt.path}`:[])]);return[...groupBy(drifts,({path,name,certainty})=>`${certainty}\
 ${name} ${path}`).values()].flatMap(([first,...others])=>{if(!first)return[];const{path,line,declaredAt,...drift}=first,quote=(revision,place)=>{const text=texts.get(`${revision}:${place.path}`)?.[place.
line-1];return{...place,text:clipAround(text?.trim()??"",drift.name)}};return{...drift,doc:quote(commit,{path,line}),code:declaredAt&&quote(`${drift.removedIn}^`,declaredAt),otherLines:others.map(other=>other.
line)}})}async function driftOnce({answers},catalog,files){const key=digest("drift",manifest.version,catalog.snapshot.commit,files),known=await answers.get(key,array(custom()));if(known)return known;const drifts=await findDrift(
catalog);return await answers.put(key,drifts),drifts}async function readRedacted({git,gateway},names){const objects=await readObjects(git,names.filter(name=>!name.includes(`
`))),texts=new Map;for(const[name,bytes]of objects)texts.set(name,splitLines(await gateway.redact(decodeText(bytes)??"")));return texts}function clipAround(text,name=""){const start=text.length>MAX_QUOTE_LENGTH?
text.indexOf(name)-MAX_QUOTE_LENGTH/2:0;return truncate(start>0?`\u2026${text.slice(start)}`:text,MAX_QUOTE_LENGTH)}const MAX_PURPOSE_WORDS=15,MAX_SUMMARY_SENTENCES=4,SUMMARY_SHAPE={name:"repository_s\
ummary",schema:object({purpose:string(),summary:string()})},lenientSummary=object({purpose:string().catch(""),summary:string().catch("")}).catch({purpose:"",summary:""});function readSummary(answer){const{
purpose,summary}=lenientSummary.parse(answer),words=purpose.trim().split(/\s+/),ending=words.length>MAX_PURPOSE_WORDS?"\u2026":"",sentences=[...new Intl.Segmenter("en",{granularity:"sentence"}).segment(
summary.replace(/\s+/g," "))].slice(0,MAX_SUMMARY_SENTENCES).map(({segment})=>segment);return{purpose:truncate(words.slice(0,MAX_PURPOSE_WORDS).join(" ")+ending,300)||null,summary:truncate(sentences.join(
"").trim(),2e3)||null}}function readSections(answer){const unwrapped=answer.trim().replace(/^```(?:markdown|md)\n([^]*)\n```$/,"$1"),bodies=new Map;let body=[];for(const line of unwrapped.split(/\r?\n/)){
const section2=sectionHeadedBy(line);section2&&!bodies.has(section2)?bodies.set(section2,body=[]):body.push(line)}return Object.fromEntries([...bodies].map(([section2,lines])=>[section2,lines.join(`
`).trim()]).filter(([,text])=>text!==""))}function sectionHeadedBy(line){const lettersOf=text=>text.toLowerCase().replace(/\band\b|&amp;|[^a-z]/g,"");if(/^(#{1,4} |\*\*)/.test(line))return SECTIONS.find(
section2=>lettersOf(section2)===lettersOf(line))}const MIN_QUOTE_LENGTH=6,MOST_CONTRADICTIONS=20,verdictsSchema=object({confirmedLeads:array(number().catch(0)).catch([]),contradictions:array(unknown()).
catch([])}),citation=object({path:string().trim(),quote:string()}),contradictionSchema=object({doc:citation,code:citation,explanation:string().trim().min(1)});async function checkDocVerdicts(answer,{catalog,
survey,claims},{leads},excerpts){const verdicts=verdictsSchema.safeParse(readJsonObject(answer??"")).data,docs=new Set(survey.files.flatMap(file=>file.isLivingDoc?file.path:[]));if(!verdicts)return{confirmed:[],
contradictions:[],dropped:answer&&docs.size>0?1:0};const confirmed=unique(verdicts.confirmedLeads).flatMap(number2=>leads[number2-1]??[]),cited=verdicts.contradictions.flatMap(item=>contradictionSchema.
safeParse(item).data??[]).filter(({doc,code})=>docs.has(doc.path)&&catalog.files.get(code.path)?.kind==="code"),files=await excerpts.linesOf(cited.flatMap(({doc,code})=>[doc.path,code.path])),borneOut=cited.
flatMap(claim=>{const doc=locate(claim.doc,files),code=locate(claim.code,files);return doc&&code?[{explanation:truncate(claim.explanation,500),doc,code}]:[]}),known=[...claims.filter(({certainty})=>certainty===
"proven"),...confirmed],isKnown=({doc})=>known.some(({name,doc:{path}})=>path===doc.path&&doc.text.includes(name));return{confirmed,contradictions:uniqueBy(borneOut,({doc})=>JSON.stringify(doc)).filter(
contradiction=>!isKnown(contradiction)).slice(0,MOST_CONTRADICTIONS),dropped:verdicts.contradictions.length-borneOut.length}}function locate({path,quote},files){const squeeze=text=>text.replace(/\s+/g,
""),lines=(files.get(path)??[]).map(squeeze),whole=lines.join("");for(const reading of[quote,quote.replace(/^\d+ /gm,"")]){const wanted=squeeze(reading);let offset=wanted.length<MIN_QUOTE_LENGTH?-1:whole.
indexOf(wanted);if(offset<0)continue;const line=lines.findIndex(({length})=>(offset-=length)<0)+1;return{path,line,text:clipAround(reading.trim().replace(/\s+/g," "))}}return null}const MAX_LINE_LENGTH=1500;
class Excerpts{constructor(catalog,redact,claims,labelOf){this.catalog=catalog,this.redact=redact,this.claims=claims,this.labelOf=labelOf}catalog;redact;claims;labelOf;redacted=new Map;codeTime=once(()=>medianCodeTime(
this.catalog));async linesOf(paths){for(const[path,lines]of await this.catalog.lines(paths))this.redacted.has(path)||this.redacted.set(path,splitLines(await this.redact(lines.join(`
`))));return this.redacted}async render(chunks){const files=await this.linesOf(chunks.map(({path})=>path));return chunks.toSorted((a,b)=>a.path.localeCompare(b.path,"en")||a.startLine-b.startLine).map(
chunk=>{const lines=linesIn(files.get(chunk.path)??[],chunk).map((text,at2)=>`${chunk.startLine+at2} ${oneLine(truncate(text,MAX_LINE_LENGTH))}`);return[`## ${oneLine(this.headerOf(chunk))}`,...lines].
join(`
`)}).join(`

`)}headerOf(chunk){const{path,startLine,endLine}=chunk,modified=this.catalog.historyOf(chunk)?.lastModifiedAt,date=modified?`last modified ${modified.slice(0,10)}`:"date unknown",header=`${path}:L${startLine}\
-L${endLine} (${date})`;if(chunk.kind==="code")return header;const months=modified?monthsBehind(Date.parse(modified),this.codeTime()):null,dead=this.claims.filter(({doc,otherLines})=>doc.path===path&&
[doc.line,...otherLines].some(line=>startLine<=line&&line<=endLine)),remarks=["documentation, to check against the code",this.labelOf(path),months!==null&&`aged: ${plural(months,"month")} older than t\
he code`,...dead.map(({name,certainty,removedIn})=>`drifted: names ${name}, ${certainty==="proven"?"":"possibly "}removed in ${shortHash(removedIn)}`)];return`${header} ${remarks.filter(Boolean).join(
"; ")}`}}function oneLine(text){return text.replace(/[\r\n]/g," ")}function factsOf(survey){const place=({symbol,path,startLine})=>`${symbol??"code"} at ${path}:${startLine}`,facts={"Source languages":survey.
languages.map(({name,lines,testLines})=>`${name} (${lines} lines, and ${testLines} of tests)`),"Largest modules":survey.modules.modules.map(({name,lines,imports})=>`${name} (${lines} lines${imports.length>
0?`, imports ${imports.join(" ")}`:""})`),"Most imported":survey.dependedOn.map(({module,importers})=>`${module} (by ${importers})`),"Import cycles":survey.cycles.map(({loop})=>[...loop,loop[0]].join(
" > ")),"Changed most":survey.hotspots.map(unit=>`${place(unit)} (${unit.activity.totalCommitCount} commits, ${unit.activity.commitCount} of them recent)`),"Old, and often fixed":survey.legacy.map(unit=>`${place(
unit)} (${fixCount(unit.activity)} fixes in ${unit.activity.totalCommitCount} commits)`),"Written mostly by one person":survey.silos.map(({path})=>path),"Change together":survey.coupled.map(({path,companion})=>`${path}\
 with ${companion}`),"Declared dependencies":survey.stack.map(({path,platform,dependencies})=>`${path} (${platform}): ${dependencies.slice(0,40).join(" ")}`)};return Object.entries(facts).filter(([,items])=>items.
length>0).map(([label,items])=>`- ${label}: ${items.join("; ")}`)}function leadsOf(claims){return claims.map(({name,kind,removedIn,doc,code},at2)=>[`- Lead ${at2+1}: the ${kind} ${name} went in ${shortHash(
removedIn)}.`,code&&`${code.path} had ${JSON.stringify(code.text)}.`,`${doc.path}:${doc.line} says ${JSON.stringify(doc.text)}`].filter(Boolean).join(" "))}function getLineColFromPtr(string2,ptr){let lines=string2.
slice(0,ptr).split(/\r?\n/);return[lines.length,lines.pop().length+1]}function makeCodeBlock(string2,line,column){let lines=string2.split(/\r?\n/),codeblock="",numberLen=(Math.log10(line+1)|0)+1;for(let i=line-
1;i<=line+1;i++){let l=lines[i-1];l&&(codeblock+=i.toString().padEnd(numberLen," "),codeblock+=":  ",codeblock+=l,codeblock+=`
`,i===line&&(codeblock+=" ".repeat(numberLen+column+2),codeblock+=`^
`))}return codeblock}class TomlError extends Error{line;column;codeblock;constructor(message,options){const[line,column]=getLineColFromPtr(options.toml,options.ptr),codeblock=makeCodeBlock(options.toml,
line,column);super(`Invalid TOML document: ${message}

${codeblock}`,options),this.line=line,this.column=column,this.codeblock=codeblock}static x(message,ctx,ptr){throw new TomlError(message,{toml:ctx.s,ptr:ptr??ctx.p})}}function parseString(ctx){let startPtr=ctx.
p,c=ctx.s.charCodeAt(ctx.p++),first=c,isLiteral=c===39,isMultiline=c===ctx.s.charCodeAt(ctx.p)&&c===ctx.s.charCodeAt(ctx.p+1);isMultiline&&((c=ctx.s.charCodeAt(ctx.p+=2))===10?ctx.p++:c===13&&ctx.s.charCodeAt(
ctx.p+1)===10&&(ctx.p+=2));let parsed="",sliceStart=ctx.p,state=0;for(;ctx.p<ctx.s.length;ctx.p++)if(c=ctx.s.charCodeAt(ctx.p),isMultiline&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10))state=state&&
3;else if(c<32&&c!==9||c===127)TomlError.x("control characters are not allowed in strings",ctx);else if((!state||state===3)&&c===first&&(!isMultiline||ctx.s.charCodeAt(ctx.p+1)===first&&ctx.s.charCodeAt(
ctx.p+2)===first)){if(isMultiline&&(ctx.s.charCodeAt(ctx.p+3)===first&&ctx.p++,ctx.s.charCodeAt(ctx.p+3)===first&&ctx.p++),!state){let s=ctx.s.slice(sliceStart,ctx.p);parsed=parsed?parsed+s:s}return ctx.
p+=isMultiline?3:1,parsed}else if(!state)!isLiteral&&c===92&&(parsed+=ctx.s.slice(sliceStart,sliceStart=ctx.p),state=1);else if(state===1)if(c===120||c===117||c===85){let errPtr=ctx.p++-1,value=0,len=c===
120?2:c===117?4:8;for(let j=0;j<len;j++,ctx.p++){let hex=ctx.s.charCodeAt(ctx.p),digit=hex>=48&&hex<=57?hex-48:hex>=65&&hex<=70?hex-65+10:hex>=97&&hex<=102?hex-97+10:-1;digit<0&&TomlError.x("invalid n\
on-hex character in unicode escape",ctx),value=value<<4|digit}(value<0||value>1114111||value>=55296&&value<=57343)&&TomlError.x("invalid unicode escape",ctx,errPtr),parsed+=String.fromCodePoint(value),
sliceStart=ctx.p--,state=0}else isMultiline&&(c===32||c===9)?state=2:(c===98?parsed+="\b":c===116?parsed+="	":c===110?parsed+=`
`:c===102?parsed+="\f":c===114?parsed+="\r":c===101?parsed+="\x1B":c===34?parsed+='"':c===92?parsed+="\\":TomlError.x("unrecognised escape sequence",ctx),sliceStart=ctx.p+1,state=0);else c!==32&&c!==9&&
(state===2&&TomlError.x("invalid escape: only line-ending whitespace may be escaped",ctx,sliceStart),state=!isLiteral&&c===92?1:0,sliceStart=ctx.p);TomlError.x("unfinished string",ctx,startPtr)}let DATE_TIME_RE=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
class TomlDate extends Date{#hasDate=!1;#hasTime=!1;#offset=null;constructor(date,fasttype,unsafeDelim){let hasDate=!0,hasTime=!0,offset="Z",c;if(typeof date=="string")if(fasttype)prep:{if(fasttype<3){
if(+date.slice(11,13)>23){date="";break prep}fasttype===2?(offset=null,date+="Z"):(c=date.charCodeAt(date.length-1))!==90&&c!==122&&(offset=date.slice(date.length-6)),unsafeDelim&&(date=date.slice(0,10)+
"T"+date.slice(11))}else fasttype===4&&(date=+date.slice(0,2)>23?"":`0000-01-01T${date}Z`);hasDate=fasttype!==4,hasTime=fasttype!==3}else{let match=date.match(DATE_TIME_RE);match?(match[1]||(hasDate=!1,
date=`0000-01-01T${date}`),hasTime=!!match[2],hasTime&&date[10]===" "&&(date=date.replace(" ","T")),match[2]&&+match[2]>23?date="":(offset=match[3]||null,!offset&&hasTime&&(date+="Z"))):date=""}super(
date),isNaN(this.getTime())||(this.#hasDate=hasDate,this.#hasTime=hasTime,this.#offset=offset)}isDateTime(){return this.#hasDate&&this.#hasTime}isLocal(){return!this.#hasDate||!this.#hasTime||!this.#offset}isDate(){
return this.#hasDate&&!this.#hasTime}isTime(){return this.#hasTime&&!this.#hasDate}isValid(){return this.#hasDate||this.#hasTime}toISOString(){let iso=super.toISOString();if(this.isDate())return iso.slice(
0,10);if(this.isTime())return iso.slice(11,23);if(this.#offset===null)return iso.slice(0,-1);if(this.#offset==="Z"||this.#offset==="z")return iso;let offset=+this.#offset.slice(1,3)*60+ +this.#offset.
slice(4,6);return offset=this.#offset[0]==="-"?offset:-offset,new Date(this.getTime()-offset*6e4).toISOString().slice(0,-1)+this.#offset}static wrapAsOffsetDateTime(jsDate,offset="Z"){let date=new TomlDate(
jsDate);return date.#offset=offset,date}static wrapAsLocalDateTime(jsDate){let date=new TomlDate(jsDate);return date.#offset=null,date}static wrapAsLocalDate(jsDate){let date=new TomlDate(jsDate);return date.#hasTime=
!1,date.#offset=null,date}static wrapAsLocalTime(jsDate){let date=new TomlDate(jsDate);return date.#hasDate=!1,date.#offset=null,date}}function isDigit(char,base=10){return base===16?char>47&&char<58||
char>64&&char<71||char>96&&char<103:char>47&&char<48+base}function isEndOfValue(char,delim){return char===32||char===9||char===10||char===13||delim&&(char===delim||char===44)||char===35}function extractValue(ctx,end){
let errPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p);if(c===91||c===123){ctx.d--||TomlError.x("document contains excessively nested structures. aborting.",ctx);let value=c===91?parseArray(ctx):parseInlineTable(
ctx);return ctx.d++,value}return c===34||c===39?parseString(ctx):c===116?((ctx.s.charCodeAt(++ctx.p)!==114||ctx.s.charCodeAt(++ctx.p)!==117||ctx.s.charCodeAt(++ctx.p)!==101)&&TomlError.x("invalid valu\
e",ctx,errPtr),ctx.p++,!0):c===102?((ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==108||ctx.s.charCodeAt(++ctx.p)!==115||ctx.s.charCodeAt(++ctx.p)!==101)&&TomlError.x("invalid value",ctx,
errPtr),ctx.p++,!1):c===43||c===45?parseNumber(ctx,ctx.p,ctx.s.charCodeAt(++ctx.p),44-c,end):ctx.s.charCodeAt(ctx.p+4)===45&&ctx.s.charCodeAt(ctx.p+7)===45?parseDate(ctx,c,end):ctx.s.charCodeAt(ctx.p+
2)===58?parseTime(ctx,c,end):parseNumber(ctx,ctx.p,c,0,end)}function parseNumber(ctx,startPtr,startChr,sign,endChr){let c=startChr,state=0,hasUnderscores=!1;if(c===105)return(ctx.s.charCodeAt(++ctx.p)!==
110||ctx.s.charCodeAt(++ctx.p)!==102)&&TomlError.x("invalid value",ctx,startPtr),ctx.p++,(sign||1)/0;if(c===110)return(ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==110)&&TomlError.x("in\
valid value",ctx,startPtr),ctx.p++,NaN;if(c===48){if(++ctx.p>=ctx.s.length||isEndOfValue(c=ctx.s.charCodeAt(ctx.p),endChr))return ctx.bi===!0?0n:0;if(!sign){if(c===120)return parseIntegerBaseN(ctx,startPtr,
16,endChr);if(c===98)return parseIntegerBaseN(ctx,startPtr,2,endChr);if(c===111)return parseIntegerBaseN(ctx,startPtr,8,endChr)}c===46?state=2:c===101||c===69?state=4:TomlError.x("illegal leading zero",
ctx,startPtr)}else isDigit(c)||TomlError.x("invalid value",ctx,startPtr);for(;++ctx.p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.p),!isEndOfValue(c,endChr));)state||(state=1),c===95?(state&1||TomlError.x("\
illegal underscore",ctx),state+=11,hasUnderscores=!0):state===1&&c===46?state=2:(state===1||state===3)&&(c===101||c===69)?state=4:state===4&&(c===43||c===45)?state=6:isDigit(c)?state>9?state-=11:state&
1||state++:TomlError.x("illegal character in numeric literal",ctx);if(!state){let val=(startChr-48)*(sign||1);return ctx.bi===!0?BigInt(val):val}state&1||TomlError.x("unfinished numeric value",ctx,startPtr);
let str=ctx.s.slice(startPtr,ctx.p);return hasUnderscores&&(str=str.replaceAll("_","")),state>1?parseFloat(str):parseInteger(ctx,str,10,startPtr)}function parseIntegerBaseN(ctx,startPtr,base,endChr){let c,
underscore=1;for(;++ctx.p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.p),!isEndOfValue(c,endChr));)c===95?(underscore&1&&TomlError.x("illegal underscore",ctx),underscore=3):isDigit(c,base)?underscore&1&&underscore--:
TomlError.x("illegal character in numeric literal",ctx);underscore&1&&TomlError.x("unfinished numeric value",ctx);let str=ctx.s.slice(startPtr+2,ctx.p);return underscore&&(str=str.replaceAll("_","")),
parseInteger(ctx,str,base,startPtr)}function parseInteger(ctx,str,base,startPtr){if(ctx.bi!==!0)int:{let val=parseInt(str,base);if(!Number.isSafeInteger(val)){if(ctx.bi)break int;TomlError.x("integer \
value cannot be represented losslessly",ctx,startPtr)}return val}return BigInt(base===10?str:(base===2?"0b":base===8?"0o":"0x")+str)}function parseDate(ctx,c,endChr){let startPtr=ctx.p++,unsafeSeparator;
if(!isDigit(c)||!isDigit(ctx.s.charCodeAt(ctx.p++))||!isDigit(ctx.s.charCodeAt(ctx.p++))||!isDigit(ctx.s.charCodeAt(ctx.p++)))return parseNumber(ctx,ctx.p=startPtr,c,0,endChr);if(ctx.p+=5,isDigit(ctx.
s.charCodeAt(ctx.p++))||TomlError.x("invalid date-time: date part is malformed",ctx,startPtr),ctx.p>=ctx.s.length||((c=ctx.s.charCodeAt(ctx.p))!==32||(unsafeSeparator=!0,!isDigit(ctx.s.charCodeAt(ctx.
p+1))))&&c!==84&&c!==116){let t2=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t2,3,!1,startPtr)}if(ctx.s.charCodeAt(ctx.p+=3)!==58&&TomlError.x("invalid date-time: time part is malformed",ctx,startPtr),
ctx.s.charCodeAt(ctx.p+=3)===58&&(ctx.p+=3),ctx.s.charCodeAt(ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););if(c=ctx.s.charCodeAt(ctx.p)){if(c===90||c===122){let t2=ctx.s.slice(startPtr,++ctx.p);
return readDate(ctx,t2,1,unsafeSeparator,startPtr,"[+00:00]")}if(c===43||c===45){let t2=ctx.s.slice(startPtr,ctx.p+=6);return readDate(ctx,t2,1,unsafeSeparator,startPtr,!ctx.ld&&"["+ctx.s.slice(ctx.p-
6,ctx.p)+"]")}}let t=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t,2,unsafeSeparator,startPtr)}function parseTime(ctx,c,endChr){let start=ctx.p;if(!isDigit(c)||!isDigit(ctx.s.charCodeAt(++ctx.p)))
return parseNumber(ctx,--ctx.p,c,0,endChr);if(ctx.s.charCodeAt(ctx.p+=4)===58&&(ctx.p+=3),ctx.s.charCodeAt(ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););let t=ctx.s.slice(start,ctx.p);return readDate(
ctx,t,4,!1,start)}function readDate(ctx,str,type,unsafeDelim,errPtr,temporalSuffix){if(ctx.ld){let date=new TomlDate(str,type,unsafeDelim);return date.isValid()||TomlError.x("invalid date",ctx,errPtr),
date}try{switch(temporalSuffix&&(str+=temporalSuffix),type){case 1:return Temporal.ZonedDateTime.from(str);case 2:return Temporal.PlainDateTime.from(str);case 3:return Temporal.PlainDate.from(str);case 4:
return Temporal.PlainTime.from(str)}}catch(e){TomlError.x(e instanceof Error?e.message:""+e,ctx,errPtr)}}function skipComment(ctx){for(;ctx.p<ctx.s.length;ctx.p++){let c=ctx.s.charCodeAt(ctx.p);if(c===
10)break;if(c===13&&ctx.s.charCodeAt(ctx.p+1)===10){ctx.p++;break}(c<32&&c!==9||c===127)&&TomlError.x("control characters are not allowed in comments",ctx)}}function skipVoid(ctx,banNewLines,banComments){
let c;for(;ctx.p<ctx.s.length;){for(;ctx.p<ctx.s.length&&((c=ctx.s.charCodeAt(ctx.p))===32||c===9||!banNewLines&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10));)ctx.p++;if(banComments||c!==35)break;
skipComment(ctx)}}function parseKey(ctx,end=61){let startPtr,state=0,parsed=[],sliceStart,c=ctx.s.charCodeAt(startPtr=ctx.p);do{if(c===end)return state||TomlError.x("unexpected end of key",ctx),state===
1&&parsed.push(ctx.s.slice(sliceStart,ctx.p)),ctx.p++,parsed;c===46?(state||TomlError.x("illegal empty bare key",ctx),state===1&&parsed.push(ctx.s.slice(sliceStart,ctx.p)),state=0):!state&&(c===34||c===
39)?(c===ctx.s.charCodeAt(ctx.p+1)&&c===ctx.s.charCodeAt(ctx.p+2)&&TomlError.x("illegal quoted key: multiline strings are not allowed",ctx),parsed.push(parseString(ctx)),state=2,ctx.p--):c===32||c===9?
state===1&&(parsed.push(ctx.s.slice(sliceStart,ctx.p)),state=2):state===2||c<48&&c!==45||c>57&&c<65||c>90&&c<97&&c!==95||c>122?TomlError.x("illegal character in key",ctx):state||(state=1,sliceStart=ctx.
p)}while(c=ctx.s.charCodeAt(++ctx.p));TomlError.x("incomplete key-value: cannot find end of key",ctx,startPtr)}function parseInlineTable(ctx){let startPtr=ctx.p++,res=Object.create(null),seen=new Set,
c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===125)return ctx.p++,res;let k,t=res,hasOwn=!1,errPtr=ctx.p,key=parseKey(ctx);for(let i=0;i<key.length;i++){i&&(t=hasOwn?t[k]:t[k]=
Object.create(null)),k=key[i],(hasOwn=Object.hasOwn(t,k))&&(typeof t[k]!="object"||seen.has(t[k]))&&TomlError.x("trying to redefine an already defined value",ctx,errPtr);let unsafe=k==="__proto__";if(ctx.
uk&&(unsafe||k==="constructor")){t=ctx.uk!==1&&TomlError.x("document contains an unsafe property",ctx,errPtr);break}!hasOwn&&unsafe&&Object.defineProperty(t,k,{enumerable:!0,configurable:!0,writable:!0})}
hasOwn&&TomlError.x("trying to redefine an already defined value",ctx,errPtr),skipVoid(ctx,!0,!0);let value=extractValue(ctx,125);if(t&&typeof(t[k]=value)=="object"&&seen.add(value),skipVoid(ctx),(c=ctx.
s.charCodeAt(ctx.p++))===125)return res;c!==44&&TomlError.x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished table",ctx,startPtr)}function parseArray(ctx){let startPtr=ctx.p++,
res=[],c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===93)return ctx.p++,res;if(res.push(extractValue(ctx,93)),skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p++))===93)return res;c!==
44&&TomlError.x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished array",ctx,startPtr)}function peekTable(ctx,key,table,meta,type){let t=table,m=meta,k,hasOwn=!1,state;for(let i=0;i<
key.length;i++){if(i){if(t=hasOwn?t[k]:t[k]=Object.create(null),m=(state=m[k]).c,type===0&&(state.t===1||state.t===2))return null;if(state.t===2){let l=t.length-1;t=t[l],m=m[l].c}}if(k=key[i],(hasOwn=
Object.hasOwn(t,k))&&m[k]?.t===0&&m[k]?.d)return null;if(!hasOwn){let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor"))return!1;unsafe&&(Object.defineProperty(t,k,{enumerable:!0,configurable:!0,
writable:!0}),Object.defineProperty(m,k,{enumerable:!0,configurable:!0,writable:!0})),m[k]={t:i<key.length-1&&type===2?3:type,d:!1,i:0,c:Object.create(null)}}}if(state=m[k],state.t!==type&&!(type===1&&
state.t===3)||(type===2&&(state.d||(state.d=!0,t[k]=[]),t[k].push(t=Object.create(null)),state.c[state.i++]=state={t:1,d:!1,i:0,c:Object.create(null)}),state.d))return null;if(state.d=!0,type===1)t=hasOwn?
t[k]:t[k]=Object.create(null);else if(type===0&&hasOwn)return null;return[k,t,state.c]}function validateTablePeek(ctx,peek,ptr){(peek===null||ctx.uk===2)&&TomlError.x(peek===null?"trying to redefine a\
n already defined table or value":"document contains an unsafe property",ctx,ptr)}function parse(toml,options={}){let ctx={s:toml,p:0,d:options.maxDepth??1e3,bi:options.integersAsBigInt??!1,ld:options.
useLegacyDate??!0,uk:options.unsafeKeyBehaviour==="throw"?2:options.unsafeKeyBehaviour==="drop"?1:0},res=Object.create(null),meta=Object.create(null),tmp,skipping=!1,tbl=res,m=meta;for(toml.charCodeAt(
0)===65279&&ctx.p++,skipVoid(ctx);ctx.p<toml.length;){if(toml.charCodeAt(ctx.p)===91){let isTableArray=toml.charCodeAt(++ctx.p)===91;tmp=ctx.p+=+isTableArray,skipping=!1;let k=parseKey(ctx,93);isTableArray&&
(toml.charCodeAt(ctx.p)!==93&&TomlError.x("expected end of table array declaration",ctx),ctx.p++);let p=peekTable(ctx,k,res,meta,isTableArray?2:1);p?(m=p[2],tbl=p[1]):(validateTablePeek(ctx,p,tmp),skipping=
!0)}else{tmp=ctx.p;let k=parseKey(ctx),p=peekTable(ctx,k,tbl,m,0);!p&&!skipping&&validateTablePeek(ctx,p,tmp),skipVoid(ctx,!0,!0);let v=extractValue(ctx,void 0);p&&!skipping&&(p[1][p[0]]=v)}skipVoid(ctx,
!0),ctx.p<toml.length&&(tmp=toml.charCodeAt(ctx.p))!==10&&(tmp!==13||toml.charCodeAt(ctx.p+1)!==10)&&TomlError.x("each key-value declaration must be followed by an end-of-line",ctx),skipVoid(ctx)}return res}
const FORMATS=[{name:/^package\.json$/,platform:"Node.js",read(text){const json=parseLooseJson(text);return{version:at(json,"engines.node"),main:keysAt(json,"dependencies","peerDependencies"),other:keysAt(
json,"devDependencies","optionalDependencies")}}},{name:/^pyproject\.toml$/,platform:"Python",read(text){const toml=readToml(text),poetry=keysAt(toml,"tool.poetry.dependencies");return{version:at(toml,
"project.requires-python")??at(toml,"tool.poetry.dependencies.python"),main:[...requirements(stringsIn(at(toml,"project.dependencies"))),...poetry.filter(name=>name!=="python")],other:[...requirements(
stringsIn([at(toml,"project.optional-dependencies"),at(toml,"dependency-groups")],3)),...keysAt(toml,"tool.poetry.dev-dependencies","tool.poetry.group.dev.dependencies")]}}},{name:/^requirements[^/]*\.txt$/,
platform:"Python",read:text=>({main:requirements(splitLines(text))})},{name:/^setup\.py$/,platform:"Python",read:text=>({version:found(text,/python_requires\s*=\s*["']([^"']+)/g)[0],main:found(found(text,
/install_requires\s*=\s*\[([^]*?["',\s])\]/g).join(),/(?:^|,)\s*["']([\w.-]+)/gm)})},{name:/^go\.mod$/,platform:"Go",read:text=>({version:found(text,/^go (\S+)/gm)[0],main:found(text,/^(?:require |[ \t]+)([\w.~/-]+) v\S+[ \t]*\r?$/gm)})},
{name:/^Cargo\.toml$/,platform:"Rust",read(text){const toml=readToml(text);return{version:at(toml,"package.rust-version"),main:keysAt(toml,"dependencies","workspace.dependencies"),other:keysAt(toml,"d\
ev-dependencies","build-dependencies")}}},{name:/^composer\.json$/,platform:"PHP",read(text){const json=parseLooseJson(text);return{version:at(json,"require.php"),main:keysAt(json,"require").filter(name=>name!==
"php"),other:keysAt(json,"require-dev")}}},{name:/^Gemfile$|\.gemspec$/,platform:"Ruby",read:text=>({version:found(text,/(?:^ruby|required_ruby_version =) ["']([^"']+)/gm)[0],main:found(text,/(?:^gem|add_(?:runtime_)?dependency)[ (]["']([\w.-]+)/gm),
other:found(text,/(?:^[ \t]+gem|add_development_dependency)[ (]["']([\w.-]+)/gm)})},{name:/^pom\.xml$/,platform:"Java (Maven)",read(text){const blocks=text.split("<dependency>").slice(1).map(rest=>rest.
split("</dependency>",1).join()),names=isTest=>blocks.filter(block=>block.includes("<scope>test<")===isTest).flatMap(block=>found(block,/<artifactId>([^<]+)/g).slice(0,1));return{version:found(text,/<(?:java\.version|maven\.compiler\.(?:release|source))>([\d.]+)/g)[0],
main:names(!1),other:names(!0)}}},{name:/^build\.gradle(\.kts)?$/,platform:"JVM (Gradle)",read:text=>({main:found(text,/\b(?:implementation|api|runtimeOnly)[ (]+["'][\w.-]+:([\w.-]+)/g),other:found(text,
/\btest\w+[ (]+["'][\w.-]+:([\w.-]+)/g)})},{name:/\.[cf]sproj$/,platform:".NET",read:text=>({version:found(text,/<TargetFrameworks?>([\w.;-]+)</g)[0],main:found(text,/<PackageReference\s+Include="([^"]+)/g)})},
{name:/^CMakeLists\.txt$/,platform:"CMake",read:text=>({main:found(text,/find_package\(\s*([\w-]+)/gi)})},{name:/^(Docker|Container)file$/,platform:"Container",read(text){const stages=found(text,/^FROM .* AS (\S+)/gim);
return{main:found(text,/^FROM (?:--\S+ )?([^\s@]+)/gim).filter(image=>!stages.includes(image))}}}];function manifestFormatOf(path){const fileName=fileNameOf(path);return FORMATS.find(({name})=>name.test(
fileName))??null}function readToml(text){try{return parse(text)}catch{return{}}}function at(value,dottedPath){return dottedPath.split(".").reduce((inner,key)=>recordOf(inner)[key],value)}function keysAt(value,...dottedPaths){
return dottedPaths.flatMap(path=>Object.keys(recordOf(at(value,path))))}function found(text,pattern){return[...text.matchAll(pattern)].flatMap(match=>match[1]??[])}function requirements(lines){return lines.
flatMap(line=>/^\s*(\w[\w.-]*)(?![\w.+:/-])/.exec(line)?.[1]??[])}const DOC_SHARE=.2,MOST_PER_FILE=3,SOURCE_TURN=4;function selectChunks(candidates,limit){const chosen=new Set,perFile=new Map;let docRoom=Math.
floor(limit*DOC_SHARE);const take=chunk=>{chosen.size>=limit||chosen.has(chunk)||(chosen.add(chunk),perFile.set(chunk.path,(perFile.get(chunk.path)??0)+1),chunk.kind==="doc"&&docRoom--)},isAllowed=chunk=>!chosen.
has(chunk)&&(perFile.get(chunk.path)??0)<MOST_PER_FILE&&(chunk.kind==="code"||docRoom>0),introductions=[...groupBy(introducing(candidates),({path})=>path).values()];for(const opening of introductions.
flatMap(chunks=>chunks.slice(0,1)))take(opening);for(const chunk of introductions.flat())isAllowed(chunk)&&take(chunk);const newestFirst=ranked(candidates,({time})=>time??Number.MIN_SAFE_INTEGER),inOrder=ranked(
newestFirst,({isSource})=>Number(isSource));let folders=[...groupBy(inOrder,topFolderOf).values()].map(chunks=>chunks.values());const takeTurn=folder=>{for(let spent=0;spent<SOURCE_TURN;){const{value:chunk}=folder.
next();if(!chunk)return!1;if(!isAllowed(chunk))continue;take(chunk);const hasRoom=limit-chosen.size>=folders.length*SOURCE_TURN;spent+=chunk.isSource&&hasRoom?1:SOURCE_TURN}return!0};for(;folders.length>
0&&chosen.size<limit;)folders=folders.filter(takeTurn);for(const chunk of ranked(inOrder,({kind})=>+(kind==="code")))take(chunk);return[...chosen]}function introducing(candidates){const atRoot=candidates.
filter(({path})=>!path.includes("/"));return[...atRoot.filter(({path})=>/^readme(\.\w+)?$/i.test(path)),...atRoot.filter(({path})=>manifestFormatOf(path))]}function topFolderOf({path}){return path.slice(
0,path.indexOf("/")+1)}const SAMPLE_SIZES={analysis:80,summary:40},PREAMBLE_SHARE=.1,DOCS_WARNING="These may be outdated. Prose states what its author intended at the time; where it disagrees with the\
 code, the code wins.";class Prompts{constructor(subject,knowledge,count){this.subject=subject,this.knowledge=knowledge,this.count=count;const{workspace,catalog,claims}=subject,labelOf=path=>knowledge.
retrievalLabel(path).label;this.excerpts=new Excerpts(catalog,workspace.gateway.redact,claims,labelOf),this.candidates=candidatesOf(subject,knowledge)}subject;knowledge;count;excerpts;candidates;static async about(subject){
const{workspace,catalog}=subject,knowledge=await loadKnowledge(workspace,catalog,catalog.snapshot);return new Prompts(subject,knowledge,await loadTokenCounter())}async build(task,room){const{settings,
gateway}=this.subject.workspace,system=readAsset(`src/analysis/prompts/repository-${task}.md`).replace("{{language}}",()=>settings.language),{text,leads}=await this.preamble(task,room*PREAMBLE_SHARE),
preamble=await gateway.redact(text),wantedChunks=Math.min(SAMPLE_SIZES[task],this.candidates.length);for(let limit=wantedChunks;;){const chunks=selectChunks(this.candidates,limit).map(({chunk})=>chunk),
[code,docs]=[await this.excerpts.render(chunks.filter(({kind})=>kind==="code")),await this.excerpts.render(chunks.filter(({kind})=>kind==="doc"))],user=joined(preamble,section("Code",code),section("Do\
cumentation",docs&&joined(DOCS_WARNING,docs))),estimatedTokens=this.count(system)+this.count(user);if(estimatedTokens<=room||limit===0)return{system,user,estimatedTokens,chunks,wantedChunks,leads};limit=
Math.min(limit-1,Math.ceil(limit*room/estimatedTokens))}}async preamble(task,tokens){const{survey,claims}=this.subject,within=lines=>{let left=tokens;return lines.map(oneLine).filter(line=>(left-=this.
count(line))>=0)},facts=section("Measured from the whole repository",within(factsOf(survey)).join(`
`));if(task==="summary")return{text:facts,leads:[]};const{prompt:rules}=await this.knowledge.guidanceFor("all",tokens),leads=claims.filter(({certainty,kind,code})=>certainty==="possible"&&(kind==="pat\
h"||code?.text)),shown=within(leadsOf(leads));return{text:joined(facts,rules,section("Leads",shown.join(`
`))),leads:leads.slice(0,shown.length)}}}function candidatesOf({catalog,survey},knowledge){return survey.files.filter(({path})=>!knowledge.retrievalLabel(path).exclude).filter(({role,isLivingDoc})=>role!==
"doc"||isLivingDoc).flatMap(({path,role})=>(catalog.files.get(path)?.chunks??[]).map(chunk=>{const modified=catalog.historyOf(chunk)?.lastModifiedAt,time=modified?Date.parse(modified):null;return{chunk,
path,kind:chunk.kind,time,isSource:role==="source"}}))}function section(title,body){return body&&`# ${title}

${body}`}function joined(...blocks){return blocks.filter(Boolean).join(`

`)}const FATAL=["auth","unavailable","refused"],MOST_ATTEMPTS=4,replySchema=object({text:string(),cutOff:boolean()}),storedSchema=replySchema.extend({room:number$1()});async function consult(subject){
const{workspace}=subject,{chat}=workspace.gateway,opinion={purpose:null,summary:null,prose:{},confirmed:[],contradictions:[],dropped:0,seen:[],gaps:[],failure:null,planned:[]};if(!chat)return opinion;
const prompts=await Prompts.about(subject),room=chat.promptTokens;for(const task of["analysis","summary"]){if(workspace.settings.dryRun){opinion.planned.push(planOf$1(await prompts.build(task,room)));
continue}try{const exchange=await ask(workspace,chat,{prompts,task,room});opinion.seen=unique([...opinion.seen,...exchange.prompt.chunks]),task==="summary"?takeSummary(opinion,exchange):await takeSections(
opinion,exchange,subject,prompts)}catch(error){if(!(error instanceof GatewayError))throw error;if(opinion.gaps.push(`The model gave no ${task}. ${error.message}`),FATAL.includes(error.kind))return{...opinion,
failure:error}}}return opinion}async function ask({answers,settings,log},chat,question){const{prompts,task}=question;let{room}=question;const first=await prompts.build(task,room),promptFor=async size=>size===
question.room?first:prompts.build(task,size),{maxOutputTokens,requestOptions}=settings,key=digest(chat.name,maxOutputTokens,requestOptions,first.system,first.user),stored=await answers.get(key,storedSchema);
if(stored)return{...stored,prompt:await promptFor(stored.room)};log.info(`Asking ${chat.name} for the ${task}.`);for(let attempt=1;;attempt++){room=Math.min(room,chat.promptTokens);const prompt=await promptFor(
room);if(prompt.chunks.length===0&&prompt.wantedChunks>0)throw new GatewayError("overflow","Its context is too small for any of the repository. Raise context-tokens, or use a larger model.");try{const reply=await send(
chat,task,prompt);return await answers.put(key,{...reply,room}),{...reply,prompt}}catch(error){if(!(error instanceof GatewayError&&error.kind==="overflow")||attempt===MOST_ATTEMPTS)throw error;chat.promptTokens>=
prompt.estimatedTokens&&(room=prompt.estimatedTokens/2)}}}async function send(chat,task,{system,user}){if(task==="analysis")return chat.write({system,user});const answer=await chat.ask({system,user,shape:SUMMARY_SHAPE});
return{text:JSON.stringify(answer),cutOff:!1}}async function takeSections(opinion,{text,cutOff,prompt},subject,prompts){const sections=readSections(cutOff?text.replace(/\n[^\n]*$/,""):text),{"Document\
ation Accuracy":docs,...prose}=sections,hasDocs=subject.survey.files.some(({isLivingDoc})=>isLivingDoc),missing=SECTIONS.filter(section2=>!(section2 in sections)&&(hasDocs||section2!=="Documentation A\
ccuracy")),{chunks,wantedChunks}=prompt;chunks.length<wantedChunks&&opinion.gaps.push(`The model's context held only ${chunks.length} of the ${wantedChunks} chunks meant for it.`),cutOff&&opinion.gaps.
push("The model's answer was cut off. Raise max-output-tokens."),missing.length>0&&opinion.gaps.push(`The model wrote nothing under: ${missing.join(", ")}.`),Object.assign(opinion,{prose},await checkDocVerdicts(
docs,subject,prompt,prompts.excerpts))}function takeSummary(opinion,{text}){Object.assign(opinion,readSummary(parseJson(text)));for(const part of["purpose","summary"])opinion[part]||opinion.gaps.push(
`The model gave no ${part}.`)}function planOf$1({system,user,estimatedTokens,chunks}){return{paths:unique(chunks.map(({path})=>path)),estimatedTokens,system,user}}const LEGACY_AFTER_DAYS=180,LEGACY_FIX_RATE=30,
TEMPLATE_LINES={least:12,most:80};function rankFunctions(catalog,source){return{hotspots:hotspots(catalog,source).map(measureOf),legacy:legacy(catalog,source).map(measureOf),templates:templates(catalog,
source).map(measureOf)}}function hotspots(catalog,source){const busiest=count=>bestOf(catalog,source,{countOf:activity=>activity?.[count]??0,tieBreak:({totalCommitCount})=>1-1/totalCommitCount,qualifies:()=>!0}),
recent=busiest("commitCount");return recent.length>0?recent:busiest("totalCommitCount")}function legacy(catalog,source){return bestOf(catalog,source,{countOf:fixCount,tieBreak:history=>damp(history.totalBugFixRate??
0,history.totalCommitCount)/101,qualifies:history=>history.ageDays>LEGACY_AFTER_DAYS&&exceeds(history,"totalBugFixRate",LEGACY_FIX_RATE)})}function bestOf(catalog,source,{countOf,tieBreak,qualifies}){
let best=[];for(const file of ranked(source,({activity})=>countOf(activity))){const last=best[TABLE_LENGTH-1];if(countOf(file.activity)<(last?countOf(last.history):2))break;const found2=traced(catalog,
unitsOf(catalog,file.path)).filter(({history})=>countOf(history)>=2&&qualifies(history)),own=found2.filter(outer=>found2.every(inner=>inner===outer||!contains(outer,inner)||countOf(inner.history)<countOf(
outer.history)));best=top([...best,...own],({history})=>countOf(history)+tieBreak(history))}return best}function templates(catalog,source){const importers=({path})=>catalog.structure.importersOf(path).
length,found2=[];for(const{path}of ranked(source,importers)){const candidates=unitsOf(catalog,path).filter(unit=>unit.exported&&lineCount(unit)>=TEMPLATE_LINES.least&&lineCount(unit)<=TEMPLATE_LINES.most),
[best]=traced(catalog,candidates).filter(({history})=>templateGradeOf(history)==="primary").sort((a,b)=>compareTemplates(a.history,b.history));if(best&&found2.push(best)===TABLE_LENGTH)break}return found2}
function unitsOf(catalog,path){const{definitions=[],chunks=[]}=catalog.files.get(path)??{},units=definitions.length===0?chunks.map(chunk=>({...chunk,exported:!1})):definitions.filter(({kind})=>kind===
"function"||kind==="method").map(({name,owner,...place})=>({...place,path,symbol:owner?`${owner}.${name}`:name}));return uniqueBy(units,({startLine})=>startLine)}function traced(catalog,units){return units.
flatMap(unit=>{const history=catalog.timeline.history(unit.path,unit);return history?{...unit,history}:[]})}function measureOf({path,startLine,endLine,symbol,history}){return{path,startLine,endLine,symbol,
activity:activityOf(history)}}const IMPORTED_BY_FOLDER=/\.(go|cs)$/,FREE_TO_CYCLE=/\.(d\.[cm]?ts|pyi|rs)$/;function moduleOf(path){return IMPORTED_BY_FOLDER.test(path)?`${folderOf(path)||"."}/`:path}function importGraph(catalog,source){
const paths=new Set(source.map(({path})=>path)),graph={importers:new Map,loads:new Map},connect=(edges,from,to)=>{from!==to&&!edges.get(from)?.includes(to)&&append(edges,from,to)};for(const path of paths)
for(const imported of catalog.files.get(path)?.imports??[]){const targets=catalog.structure.resolve(path,imported);for(const target of targets.filter(each=>paths.has(each)))connect(graph.importers,moduleOf(
target),moduleOf(path)),!(imported.deferred||FREE_TO_CYCLE.test(path))&&connect(graph.loads,moduleOf(path),moduleOf(target))}return graph}function mostDependedOn({importers}){return top(importers,([,users])=>users.
length).map(([module,users])=>{const reached=walk(importers,module);return reached.delete(module),{module,importers:users.length,dependents:reached.size}})}function importCycles({loads}){const tangles=stronglyConnected(
loads).filter(({length})=>length>1);return top(tangles,({length})=>length).map(tangle=>{const[start=""]=tangle.sort(),cameFrom=walk(loads,start),loop=[start];for(let at2=cameFrom.get(start);at2&&at2!==
start;at2=cameFrom.get(at2))loop.splice(1,0,at2);return{loop,size:tangle.length}})}function walk(edges,start,taken=new Set){const cameFrom=new Map,queue=[start];for(const module of queue)for(const next of edges.
get(module)??[])cameFrom.has(next)||taken.has(next)||(cameFrom.set(next,module),queue.push(next));return cameFrom}function stronglyConnected(edges){const reversed=new Map;for(const[from,targets]of edges)
for(const to of targets)append(reversed,to,from);const taken=new Set;return finishingOrder(edges).reverse().map(module=>{if(taken.has(module))return[];const group=[module,...walk(reversed,module,taken.
add(module)).keys()];for(const member of group)taken.add(member);return group})}function finishingOrder(edges){const finished=[],seen=new Set,stack=[...edges.keys()].map(module=>({module,isDone:!1}));
for(let step=stack.pop();step;step=stack.pop()){const{module,isDone}=step;if(isDone&&finished.push(module),!seen.has(module)){seen.add(module),stack.push({module,isDone:!0});for(const next of edges.get(
module)??[])stack.push({module:next,isDone:!1})}}return finished}const MOST_MODULES=12,MOST_LINKS=22,LARGEST_SHARE=1/3;function moduleMap(catalog,source){const groups=ranked(divide(["",source],linesOf(
source)*LARGEST_SHARE),([,files])=>linesOf(files)).slice(0,MOST_MODULES),homes=new Map(groups.flatMap(([name,files])=>files.map(({path})=>[path,name]))),links=groups.flatMap(([from,files])=>{const targets=files.
flatMap(({path})=>unique(loadedBy(catalog,path).flatMap(to=>homes.get(to)??[])));return ranked(groupBy(targets,String),([,uses])=>uses.length).filter(([to])=>to!==from).map(([to,uses])=>({from,to,importers:uses.
length}))});return{modules:groups.map(([name,files])=>({name,files:files.length,lines:linesOf(files),imports:links.filter(({from})=>from===name).map(({to})=>to)})),links:withoutShortcuts(links).slice(
0,MOST_LINKS)}}function loadedBy({files,structure},path){return(files.get(path)?.imports??[]).filter(({deferred})=>!deferred).flatMap(imported=>structure.resolve(path,imported))}function divide([folder,
files],mostLines){return[...groupBy(files,({path})=>{const slash=path.indexOf("/",folder.length);return slash<0?path:path.slice(0,slash+1)})].flatMap(part=>{const[name,inside]=part,isPackage=inside.every(
({path})=>moduleOf(path)===name);return name.endsWith("/")&&linesOf(inside)>mostLines&&!isPackage?divide(part,mostLines):[part]})}function withoutShortcuts(links){const kept=new Set(ranked(links,({importers})=>importers));
for(const link of[...kept].reverse()){const others=[...kept].filter(other=>other!==link);others.some(first=>first.from===link.from&&others.some(({from,to})=>from===first.to&&to===link.to))&&kept.delete(
link)}return[...kept]}function linesOf(files){return sumBy(files,({lines})=>lines)}const SILO={share:80,lines:50,commits:3},COUPLING={commits:3,confidence:.4};function knowledgeSilos(source){const silos=source.
filter(({lines,activity})=>activity!==null&&lines>=SILO.lines&&activity.totalCommitCount>=SILO.commits&&(activity.blameDominantAuthorPct??0)>SILO.share);return top(silos,({lines,activity})=>damp(lines*
Math.log2(2+(activity?.commitCount??0)),activity?.totalCommitCount??0))}function coupledFiles(catalog,source){const paths=new Set(source.map(({path})=>path)),pairs=source.filter(({activity})=>(activity?.
totalCommitCount??0)>=COUPLING.commits).flatMap(({path})=>catalog.timeline.companions(path).filter(other=>paths.has(other.path)&&folderOf(other.path)!==folderOf(path)&&other.together>=COUPLING.commits&&
other.confidence>=COUPLING.confidence).map(({path:companion,together,confidence})=>({path,companion,together,share:Math.round(100*confidence)}))),distinct=uniqueBy(ranked(pairs,({together,share})=>together*
share),({path,companion})=>[path,companion].sort().join("\0"));return uniqueBy(distinct,({path})=>path).slice(0,TABLE_LENGTH)}function sensitiveFiles(source){return top(source.filter(({path})=>isRiskyPath(
path)),({activity})=>activity?.commitCount??0)}async function readStack(catalog,redact){const paths=[...catalog.files.keys()].filter(path=>manifestFormatOf(path)&&!isTestPath(path)&&!isAuxiliary(path)),
texts=await catalog.snapshot.readTexts(top(paths,path=>-path.split("/").length)),manifests=[];for(const[path,text]of texts){const format=manifestFormatOf(path);if(!format)continue;const{version,...declared}=format.
read(await redact(text)),[main,other=[]]=isForDevelopment(path,manifests)?[[],declared.main]:[declared.main,declared.other];manifests.push({path,platform:typeof version=="string"?`${format.platform} ${version}`:
format.platform,dependencies:unique(main),otherDependencies:unique(other).filter(name=>!main.includes(name))})}return manifests}function isForDevelopment(path,earlier){if(!/requirements[^/]*\.txt$/.test(
path))return!1;const pyproject=path.replace(/[^/]+$/,"pyproject.toml");return/(dev|test|doc|lint)[^/]*$/.test(path)||earlier.some(each=>each.path===pyproject&&each.dependencies.length>0)}async function surveyOf({
settings,gateway},catalog){const stack=await readStack(catalog,gateway.redact),files=measureFiles(catalog),source=files.filter(({role})=>role==="source"),graph=importGraph(catalog,source),contributors=catalog.
timeline.contributorCount;return{contributors,churnWindow:settings.churnWindow,languages:languageShares(files),stack,modules:moduleMap(catalog,source),dependedOn:mostDependedOn(graph),cycles:importCycles(
graph),...rankFunctions(catalog,source),silos:contributors>1?knowledgeSilos(source):[],coupled:coupledFiles(catalog,source),sensitive:sensitiveFiles(source),keyFiles:[...catalog.skipped].filter(([path,
{kind}])=>kind==="key"&&!isTestPath(path)).map(([path])=>path),files}}async function analyzeRepository(workspace,commit,{permalinkBase,onIndexed}={}){const{git,gateway,settings}=workspace,blank={version:1,
name:permalinkBase?.split("/").slice(-2).join("/")??basename(git.root),commit,permalinkBase:permalinkBase??null,purpose:null,summary:null,prose:{},measures:null,coverage:{status:"complete",gaps:[],seen:extentOf(
[]),total:extentOf([])},usage:gateway.usage(),sent:[],plan:null};if(commit===null)return{analysis:blank,failure:null};const catalog=await openCatalog(withoutSending(workspace),commit);if(await onIndexed?.(
catalog),catalog.stats.chunks===0)return{analysis:blank,failure:null};const survey=await surveyOf(workspace,catalog),claims=await driftClaims(workspace,catalog,survey.files),opinion=await consult({workspace,
catalog,survey,claims}),{purpose,summary,prose,gaps,failure}=opinion,wasAsked=gateway.chat!==null&&!settings.dryRun,answered=gaps.length>0?"partial":"complete";return{analysis:{...blank,purpose,summary,
prose,measures:{...survey,docs:docAccuracy(survey.files,claims,opinion)},coverage:{status:wasAsked?answered:"not_processed",gaps,seen:extentOf(opinion.seen),total:extentOf(catalog.chunks())},usage:gateway.
usage(),sent:gateway.sent(),plan:settings.dryRun?planOf(workspace,opinion.planned):null},failure}}function extentOf(chunks){return{chunks:chunks.length,files:unique(chunks.map(({path})=>path)).length,
lines:sumBy(chunks,lineCount)}}function planOf({gateway,settings},prompts){return{endpoints:gateway.endpoints().filter(({purpose})=>purpose==="chat"),tools:[],limits:{"max-calls":settings.maxCalls,"ma\
x-total-tokens":settings.maxTotalTokens,"max-cost":settings.maxCost??null},embedding:null,prompts}}export{analyzeRepository};
