import{join,posix}from"node:path";import{u as unique,k as decodeText,b as splitLines,p as plural,s as shortHash,j as append,g as groupBy,a as sumBy,w as withCommas,t as truncate,l as isUtf16,c as uniqueBy}from"./lib-collections.js";
import{a as GitError,o as object,s as string$1,l as literal,e as array,w as writeAtomically,g as getDefaultExportFromCjs,d as digest,r as record,i as int$2,j as unknown,N as looseObject,u as union$1,O as toJSONSchema,
n as number,I as canonicalName,E as list,_ as _enum,S as SEVERITIES,k as compareSeverity,f as boolean}from"./lib-values.js";import{tmpdir,availableParallelism}from"node:os";import{extname}from"node:path/posix";
import{mkdtemp,mkdir,rm,stat,readdir,readFile,writeFile,utimes}from"node:fs/promises";import{R as RunError,m as messageOf,c as codeOf,U as UsageError}from"./lib-errors.js";import{D as DAY,q as summarize,
g as folderOf,e as foldersAbove,f as fileNameOf,o as extensionOf,d as isDocPath,r as countNames,u as isIdentifier,v as termsOfName,t as termsOf,b as isTestPath,a as topBy,c as isAboutThePast}from"./lib-past.js";
import{readFileSync,openSync,writeFileSync,closeSync,mkdtempSync,rmSync}from"node:fs";import{a as assetPath}from"./lib-assets.js";import{hash,randomBytes}from"node:crypto";import{setImmediate as setImmediate$1,
setTimeout}from"node:timers/promises";import{crc32}from"node:zlib";import{p as parseJson,d as diagnose,M as MAX_RESPONSE_MIB,i as isJsonObject}from"./lib-faults.js";import{createRequire}from"node:module";
import{isDeepStrictEqual}from"node:util";import require$$0 from"process";import require$$0__default from"buffer";const FIELDS=["%H","%an","%ae","%ct","%s","%b"];async function readCommits(git,hashes){
return hashes.length===0?[]:log$1(git,["--no-walk=unsorted","--stdin"],`${hashes.join(`
`)}
`)}function commitsBetween(git,base,head){return log$1(git,["--no-merges","--reverse",head,`^${base}`])}function recentCommits(git,head,limit){return log$1(git,["--no-merges",`--max-count=${limit}`,head])}
async function pathsChangedBy(git,hashes){const changed=new Map(hashes.map(hash2=>[hash2,[]]));if(hashes.length===0)return changed;const output=await git.text(["diff-tree","--stdin","--root","-r","-z",
"--name-only"],{input:`${hashes.join(`
`)}
`});let paths=[];for(const field2 of output.split("\0").slice(0,-1)){const next=changed.get(field2);next?paths=next:paths.push(field2)}return changed}async function log$1(git,selection,input){const format=`\
--format=${FIELDS.join("%x00")}`,values=(await git.text(["log","-z","--no-notes",format,...selection,"--"],{input})).split("\0"),commits=[];for(let at=0;at+FIELDS.length<=values.length;at+=FIELDS.length){
const[hash2="",author="",email="",time,subject="",body=""]=values.slice(at,at+FIELDS.length);commits.push({hash:hash2,author,email,time:Number(time)*1e3,subject,body:body.trim()})}return commits}async function readObjects(git,ids){
const objects=new Map,wanted=unique(ids);if(wanted.length===0)return objects;const output=await git.bytes(["cat-file","--batch","--buffer"],{input:`${wanted.join(`
`)}
`});let offset=0;for(const id of wanted){const headerEnd=output.indexOf(`
`,offset),header=output.toString("utf8",offset,headerEnd);if(offset=headerEnd+1,header.endsWith(" missing"))continue;const size=Number(header.split(" ")[2]);objects.set(id,output.subarray(offset,offset+
size)),offset+=size+1}return objects}async function readBlobStart(git,name,maxBytes){const parts=[];let size=0;try{for await(const part of git.stream(["cat-file","blob",name]))if(parts.push(part),size+=
part.length,size>maxBytes)break}catch(error){if(error instanceof GitError)return null;throw error}return Buffer.concat(parts)}const TYPE_BY_MODE={12e4:"symlink",16e4:"submodule"};class Snapshot{constructor(git,commit2,files){
this.git=git,this.commit=commit2,this.files=files}git;commit;files;static async at(git,commit2){const listing=await git.text(["ls-tree","-rlz","--full-tree",commit2]),files=new Map;for(const entry of listing.
split("\0").slice(0,-1)){const tab=entry.indexOf("	"),[mode="",,blob="",size=""]=entry.slice(0,tab).split(/ +/),path=entry.slice(tab+1);files.set(path,{path,blob,type:TYPE_BY_MODE[mode]??"file",size:/^\d+$/.
test(size)?Number(size):null})}return new Snapshot(git,commit2,files)}async readBytes(paths){const files=[...paths].flatMap(path=>this.files.get(path)??[]).filter(file=>file.size!==null),blobs=await readObjects(
this.git,files.map(file=>file.blob)),contents=new Map;for(const{path,blob}of files){const bytes=blobs.get(blob);bytes&&contents.set(path,bytes)}return contents}async readTexts(paths){const texts=new Map;
for(const[path,bytes]of await this.readBytes(paths)){const text=decodeText(bytes);text!==null&&texts.set(path,text)}return texts}async readText(path){return(await this.readTexts([path])).get(path)??null}}
class ByteWriter{buffer=Buffer.allocUnsafe(64);length=0;number(value){this.reserve(8);let rest=value;for(;rest>=128;rest=Math.floor(rest/128))this.buffer[this.length++]=rest&127|128;this.buffer[this.length++]=
rest}bytes(bytes){this.number(bytes.length),this.reserve(bytes.length),this.buffer.set(bytes,this.length),this.length+=bytes.length}list(items,write){this.number(items.length),items.forEach(write)}has(value){
return this.number(value===null?0:1),value!==null}finish(){return this.buffer.subarray(0,this.length)}reserve(room){if(this.length+room<=this.buffer.length)return;const larger=Buffer.allocUnsafe(2*(this.
length+room));larger.set(this.buffer),this.buffer=larger}}class ByteReader{constructor(source){this.source=source}source;offset=0;get isDone(){return this.offset===this.source.length}number(){let value=0;
for(let scale=1;;scale*=128){const byte=this.source[this.offset++];if(byte===void 0)throw new RangeError("The data ends early.");if(value+=(byte&127)*scale,byte<128)return value}}bytes(){const length=this.
number(),start=this.offset;if(this.offset+=length,!(this.offset<=this.source.length))throw new RangeError("The data ends early.");const{buffer,byteOffset}=this.source;return new Uint8Array(buffer,byteOffset+
start,length)}list(read){const items=new Array(this.number());for(let at=0;at<items.length;at++)items[at]=read();return items}has(){return this.number()===1}oneOf(table){const value=table[this.number()];
if(value===void 0)throw new RangeError("The data is damaged.");return value}}class IdTable{ids=new Map;constructor(known=[]){for(const value of known)this.ids.set(value,this.ids.size)}get values(){return[
...this.ids.keys()]}idOf(value){let id=this.ids.get(value);return id===void 0&&this.ids.set(value,id=this.ids.size),id}}const INTENTS=["unstated","fix","other"],CHANGE_KINDS=["written","deleted","unre\
adable"],LEDGER_VERSION=3,headerSchema=object({version:literal(LEDGER_VERSION),tip:string$1(),since:string$1().nullable(),edge:array(string$1()),missing:array(string$1())});function encodeLedger(ledger){
const{entries,paths,words,...header}=ledger,strings=new IdTable,body=packEntries(entries,strings),file=new ByteWriter;file.bytes(Buffer.from(JSON.stringify({version:LEDGER_VERSION,...header})));for(const table of[
paths,strings.values])file.bytes(Buffer.from(table.map(text=>`${text}\0`).join("")));return file.bytes(new Uint8Array(words.buffer,words.byteOffset,words.byteLength)),file.bytes(Buffer.from(entries.map(
({hash:hash2})=>hash2).join(""),"hex")),file.bytes(body),file.finish()}function decodeLedger(bytes){const file=new ByteReader(bytes),text=encoding=>Buffer.from(file.bytes()).toString(encoding),{tip,since,
edge,missing}=headerSchema.parse(JSON.parse(text())),paths=text().split("\0").slice(0,-1),strings=text().split("\0"),words=new Int32Array(file.bytes().slice().buffer),hashes=text("hex"),body=new ByteReader(
file.bytes()),string2=()=>body.oneOf(strings),entries=[],parent=()=>entries[entries.length-body.number()]??null;for(let at=0;!body.isDone;at+=tip.length)entries.push({hash:hashes.slice(at,at+tip.length),
time:body.number()*1e3,name:string2(),email:string2(),intent:body.oneOf(INTENTS),taskIds:body.list(string2),parents:body.list(parent),changes:body.has()?body.bytes():null});return{tip,since,entries,paths,
words,edge,missing}}function packEntries(entries,strings){const body=new ByteWriter,places=new Map,string2=text=>body.number(strings.idOf(text)),parent=entry=>body.number(places.size-(places.get(entry)??
places.size));for(const entry of entries)body.number(entry.time/1e3),string2(entry.name),string2(entry.email),body.number(INTENTS.indexOf(entry.intent)),body.list(entry.taskIds,string2),body.list(entry.
parents,parent),body.has(entry.changes)&&body.bytes(entry.changes),places.set(entry,places.size);return body.finish()}function packChanges(changes,paths){const writer=new ByteWriter;return writer.list(
changes,({path,kind,origins,removal})=>{writer.number(paths.idOf(path)),writer.number(CHANGE_KINDS.indexOf(kind)),writer.list(origins,origin=>{writer.number(origin.parent),writer.has(origin.path)&&writer.
number(paths.idOf(origin.path)),writer.has(origin.hunks)&&writer.bytes(origin.hunks)}),writer.has(removal)&&(writer.bytes(removal.oldBlob),writer.bytes(removal.words))}),writer.finish()}function unpackChanges(packed,paths){
const reader=new ByteReader(packed);return reader.list(()=>({path:reader.oneOf(paths),kind:reader.oneOf(CHANGE_KINDS),origins:reader.list(()=>({parent:reader.number(),path:reader.has()?reader.oneOf(paths):
null,hunks:reader.has()?reader.bytes():null})),removal:reader.has()?{oldBlob:reader.bytes(),words:reader.bytes()}:null}))}function ancestryOf(tip){const mergedBy=new Map,stack=[];tip&&stack.push({entry:tip,
merge:null,next:0});for(let top=stack.at(-1);top;top=stack.at(-1)){const{entry,merge:merge2}=top,index=top.next++,parent=entry.parents[index];index===entry.parents.length?(mergedBy.set(entry,merge2),stack.
pop()):parent&&!mergedBy.has(parent)&&stack.push({entry:parent,merge:index>0?entry:merge2,next:0})}return mergedBy}function commitsUpTo({entries,paths},tip){const commits=new Map,ancestry=ancestryOf(entries.
findLast(({hash:hash2})=>hash2===tip));for(const[entry,mergedBy]of ancestry){const{hash:hash2,time,name,email,intent,taskIds}=entry;commits.set(entry,{hash:hash2,time,name,email,intent,taskIds,parents:entry.
parents.map(parent=>commits.get(parent)??null),changes:entry.changes&&unpackChanges(entry.changes,paths),order:commits.size,mergedBy})}return[...commits.values()]}const MAILMAP_ENTRY=/^([^<]*)<([^>]*)>(?:([^<]*)<([^>]*)>)?/,
BOT_NAME=/\[bot\]|(?:^|[\s._-])(?:ro)?bot$|^(?:dependabot|(?:mend )?renovate|copilot$|greenkeeper(?:io)?|github[ -]actions?|pre-commit[ .-]ci|semantic-release|release-please|imgbot(?:app)?|mergify|weblate|allcontributors)\b/i,
BOT_EMAIL=/(?:\[bot\]|^bot|[+_-]bot)@/i;function parseMailmap(text){const keyOf=(name,email)=>`${name.trim()}<${email}>`.toLowerCase(),properNames=new Map;for(const line of splitLines(text)){const entry=line.
startsWith("#")?null:MAILMAP_ENTRY.exec(line);if(!entry)continue;const[,proper="",properEmail="",name="",email=properEmail]=entry;(proper.trim()||name.trim())&&properNames.set(keyOf(name,email),proper.
trim())}return(name,email)=>(properNames.get(keyOf(name,email))??properNames.get(keyOf("",email)))||name}function isBot(name,email){return BOT_NAME.test(name)||BOT_EMAIL.test(email)}const TASK_ID=/(?<![\w&/#])(?:AB)?#[1-9]\d{0,6}(?!\w)|(?<![A-Za-z\d-])[A-Z][A-Z\d]{1,9}-[1-9]\d{0,6}(?![A-Za-z\d]|[.-]\d)/g,
NOT_A_PROJECT=/^(?:ADR|AES|AGPL|ANSI|ARM|ASCII|BASE|BSD|CP|CRC|CVE|CWE|ECMA|ES|FIPS|GHSA|GMT|GPL|GPT|HTTP|IEC|IEEE|IPV|ISO|JSR|KOI8|LATIN|LGPL|MD|MPL|PEP|PKCS|PSR|RFC|RSA|RUSTSEC|SHA\d?|SSL|TLS|UCS|UTC|UTF|WIN|WINDOWS|X86)-/;
function taskIdsIn(text){return unique(text.match(TASK_ID)??[]).filter(id=>!NOT_A_PROJECT.test(id))}const LONGEST_SUBJECT=300,PREFIX=/^([\w-]+)(?:\(([^)]*)\))?!?:\s*(.*)/,FIX_TYPE=/^(?:fix(?:e[sd])?|bug(?:-?fix)?|hot-?fix|revert|security)$/i,
OTHER_TYPE=/^(?:feat(?:ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|lint|release|examples?|bench(?:marks?)?)$/i;function anyOf$1(...patterns){return new RegExp(`\\b(?:${patterns.join("|")}\
)\\b`,"i")}const CLOSES_ISSUE=/\bfix(?:e[sd])?:? (?:#\d|gh-\d|https?:)/i,FIX_WORD=anyOf$1("(?:bug-?|hot-?)?fix(?:e[sd]|ing)?(?!-(?:size|width|length|point))","bugs?(?! report| track|\\.md)|regression(?\
! test)","^(?:revert(?:s|ed)?|repair(?:s|ed)?|correctly)"),REMEDY=/^(?:avoid|correct|do ?n[o']t|guard|handle|prevent|(?:re)?solve|stop|work ?around)/i,DEFECT=anyOf$1("(?:crash|leak|deadlock|panic|over\
flow|corrupt|vulnerabilit)\\w*","race|hang(?:s|ing)?|segfault|infinite|off.by.one|null pointer|xss|injection"),NEW_WORK=/^(?:add|allow|bump|document|implement|introduce|support|updat|upgrad)/i,RESTRUCTURING=/^(?:refactor|rework|restructur|reorgani[sz]|simplif|tid[iy])/i,
UPKEEP=anyOf$1("typos?|(?:mis)?spell(?:ing|ed)|gramm[ae]r|wording|(?:broken|dead) links?","(?:js|java|go)?docs?|documentation|docstrings?|readme|changelog|examples?","(?:es|py|ts)?lint(?:s|ers?|ing)?|\
flake8|pep ?8|mypy|clippy|rubocop|prettier","cod(?:e|ing) style|style (?:fix(?:es)?|issues?|nits?)|merge conflicts?","ci|travis|appveyor|github actions?|flaky|tests?|testsuite|specs","(?<=^(?:\\w+ ){0,\
2})(?:build|comments?|formatting|indentation|style|whitespace)(?=\\.?$| \\(#)"),IN_UPKEEP=/\bin (?:\w+ ){0,2}(?:tests?|docs|ci|examples?)\b(?! \w)/i,MERGED_BRANCH=/^Merge(?:d in| pull request #\d+ from| (?:remote(?:-tracking)? )?branch) '?([^\s']+)/,
FIX_BRANCH=/(?:^|\/)(?:fix(?:es)?|bug(?:-?fix)?|hot-?fix)[/_-](.*)/i,DOCS_OR_CI=/\.(?:mdx?|rst|adoc)$|^\.(?:github\/workflows\/|circleci\/|travis\.yml|gitlab-ci\.yml)/;function isFix(commit2){return(commit2.
intent==="unstated"?commit2.mergedBy?.intent:commit2.intent)==="fix"&&!commit2.changes?.every(({path})=>DOCS_OR_CI.test(path))}function readMessage(message,isMerge2){const[subject=""]=message.trimStart().
slice(0,LONGEST_SUBJECT).split(`
`);if(!isMerge2)return{intent:intentOf(subject,message),taskIds:taskIdsIn(message)};const taskIds=taskIdsIn(subject.replace(/ into \S+$/,""));return{intent:intentOfMerge(subject),taskIds}}function intentOf(subject,message){
const[,type="",scope="",description=subject]=PREFIX.exec(subject)??[];if(OTHER_TYPE.test(type)||UPKEEP.test(scope))return"other";const namesFault=FIX_WORD.test(description)||DEFECT.test(description);if((RESTRUCTURING.
test(scope)||RESTRUCTURING.test(description))&&!namesFault)return"other";const clauses=clausesOf(description),claim=FIX_TYPE.test(type)?clauses[0]:clauses.find(claimsFix);return isUpkeep(claim??subject)?
"other":claim!==void 0||CLOSES_ISSUE.test(message)&&!NEW_WORK.test(description)?"fix":"unstated"}function clausesOf(text){return text.split(/[,;.]\s+| and (?=add|update|improve)| with (?=tests?\b)/i)}
function claimsFix(clause){return FIX_WORD.test(clause.replace(CLOSES_ISSUE,""))||REMEDY.test(clause)&&DEFECT.test(clause)}function isUpkeep(text){const upkeep=text.search(UPKEEP);return upkeep<0?!1:!DEFECT.
test(text.slice(0,upkeep))||IN_UPKEEP.test(text)}function intentOfMerge(subject){const[,branch=""]=MERGED_BRANCH.exec(subject)??[],[,topic]=FIX_BRANCH.exec(branch)??[];return topic===void 0||isUpkeep(
topic.replace(/[_-]/g," "))?"unstated":"fix"}const LATEST_TIME=Date.UTC(9999,0),FORMAT$1="--format=%H %ct %P%n%an%n%ae%n%B";async function listCommits(git,tip,{known,since}){const args=["log","-z","--\
no-notes","--ignore-missing",FORMAT$1,tip];known&&args.push(`^${known}`),since&&args.push(`--max-age=${Math.max(Math.ceil(Date.parse(since)/1e3),0)}`);const output=git.stream([...args,"--"],{env:{GIT_FLUSH:"\
0"}}),commits=[],decoder=new TextDecoder;let unfinished="";for await(const bytes of output){const records=decoder.decode(bytes,{stream:!0}).split("\0");records[0]=unfinished+(records[0]??""),unfinished=
records.pop()??"";for(const record2 of records)commits.push(parseCommit(record2))}return commits}function parseCommit(record2){const[ids="",name="",email=""]=record2.split(`
`,3),[hash2="",time,...parents]=ids.trimEnd().split(" "),message=record2.slice(ids.length+name.length+email.length+3),own=isBot(name,email)?message.replace(/\n.*/s,""):message,{intent,taskIds}=readMessage(
own,parents.length>1);return{hash:hash2,time:Math.min(Math.max(Number(time)||0,0)*1e3,LATEST_TIME),name,email,intent,taskIds,parents}}async function shallowEdge(git,commits){const objects=await readObjects(
git,commits.filter(({parents})=>parents.length===0).map(({hash:hash2})=>hash2));return new Set([...objects].filter(([,object2])=>/^tree \w+\nparent /.test(object2.toString())).map(([hash2])=>hash2))}function gapsIn({
entries,edge}){const blind=entries.filter(({changes})=>changes===null);return{edge:blind.filter(({hash:hash2})=>edge.includes(hash2)),failed:blind.filter(({hash:hash2})=>!edge.includes(hash2))}}async function gapsMayHaveClosed(git,ledger){
const{edge,failed}=gapsIn(ledger);if(failed.length>0)return!0;const wanted=[...edge.map(({hash:hash2})=>`${hash2}^`),...ledger.missing];return wanted.length===0?!1:await git.attempt(["rev-list","--no-\
walk","--objects","--filter=tree:0","--missing=allow-any","--ignore-missing","--stdin"],{input:`${wanted.join(`
`)}
`})!==""}function describeGaps(ledger){const{edge,failed}=gapsIn(ledger),warnings=[];edge.length>0&&warnings.push(`This clone is shallow (${plural(ledger.entries.length,"commit")}), so the history of \
older code is unknown. Run git fetch --unshallow.`),failed[0]&&warnings.push(`git could not read ${plural(failed.length,"commit")}, such as ${shortHash(failed[0].hash)}, so the history of older code i\
s unknown. Run git fsck, or clone again without a filter.`);const paths=ledger.missing.length>0?unreadablePaths(ledger):[];return paths[0]&&warnings.push(`This clone lacks versions of ${plural(paths.length,
"file")}, such as "${paths[0]}", so their history is unknown. Clone again without a filter.`),warnings}function unreadablePaths({entries,paths}){return unique(entries.flatMap(({changes})=>changes?unpackChanges(
changes,paths):[]).filter(({kind})=>kind==="unreadable").map(({path})=>path))}let Node$1=class{value;next;constructor(value){this.value=value}};class Queue{#head;#tail;#size;constructor(){this.clear()}enqueue(value){
const node=new Node$1(value);this.#head?(this.#tail.next=node,this.#tail=node):(this.#head=node,this.#tail=node),this.#size++}dequeue(){const current=this.#head;if(current)return this.#head=this.#head.
next,this.#size--,this.#head||(this.#tail=void 0),current.value}peek(){if(this.#head)return this.#head.value}clear(){this.#head=void 0,this.#tail=void 0,this.#size=0}get size(){return this.#size}*[Symbol.
iterator](){let current=this.#head;for(;current;)yield current.value,current=current.next}*drain(){for(;this.#head;)yield this.dequeue()}}function pLimit(concurrency){let rejectOnClear=!1;if(typeof concurrency==
"object"&&({concurrency,rejectOnClear=!1}=concurrency),validateConcurrency(concurrency),typeof rejectOnClear!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const queue=new Queue;
let activeCount=0;const resumeNext=()=>{activeCount<concurrency&&queue.size>0&&(activeCount++,queue.dequeue().run())},next=()=>{activeCount--,resumeNext()},run=async(function_,resolve,arguments_)=>{const result=(async()=>function_(
...arguments_))();resolve(result);try{await result}catch{}next()},enqueue=(function_,resolve,reject,arguments_)=>{const queueItem={reject};new Promise(internalResolve=>{queueItem.run=internalResolve,queue.
enqueue(queueItem)}).then(run.bind(void 0,function_,resolve,arguments_)),activeCount<concurrency&&resumeNext()},generator=(function_,...arguments_)=>new Promise((resolve,reject)=>{enqueue(function_,resolve,
reject,arguments_)});return Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{value(){if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.
abort().reason;for(;queue.size>0;)queue.dequeue().reject(abortError)}},concurrency:{get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency),concurrency=newConcurrency,queueMicrotask(
()=>{for(;activeCount<concurrency&&queue.size>0;)resumeNext()})}},map:{async value(iterable,function_){const promises=[];try{Array.from(iterable,(value,index)=>{const promise=generator(function_,value,
index);return promises.push(promise),promise})}catch(error){for(const promise of promises)promise.catch(()=>{});throw error}return Promise.all(promises)}}}),generator}function validateConcurrency(concurrency){
if(!((Number.isInteger(concurrency)||concurrency===Number.POSITIVE_INFINITY)&&concurrency>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}function packHunks(edits){const writer=new ByteWriter;
let line=0;for(const{start,added,removed}of edits)writer.number(start-line),writer.number(added),writer.number(removed),line=start;return writer.finish()}function unpackHunks(packed){const reader=new ByteReader(
packed),hunks=[];let start=0,shift=0;for(;!reader.isDone;){start+=reader.number();const added=reader.number(),removed=reader.number();hunks.push({start,added,removed,oldStart:start+shift}),shift+=removed-
added}return hunks}const FNV_BASIS=-2128831035,FNV_PRIME=16777619,DASH=45,NINE=57;function isWordByte(byte){const lower=byte|32;return lower>=97&&lower<=122||byte>=48&&byte<=NINE||byte===95||byte>=128}
function gatherWords(into,bytes,start=0,end=bytes.length){let dashed=FNV_BASIS,parts=0;for(let at=start;at<end;at++){const first=bytes[at]??0;if(!isWordByte(first))continue;let word=FNV_BASIS,byte=first;
do word=Math.imul(word^byte,FNV_PRIME),byte=++at<end?bytes[at]??0:0;while(isWordByte(byte));first>NINE&&into.add(word),dashed=Math.imul(dashed^word,FNV_PRIME),parts++,!(byte===DASH&&at+1<end&&isWordByte(
bytes[at+1]??0))&&(parts>1&&into.add(dashed),dashed=FNV_BASIS,parts=0)}}function packWords(hashes,words){const ids=new Int32Array(hashes.size);let count2=0;for(const hash2 of hashes)ids[count2++]=words.
idOf(hash2);const writer=new ByteWriter;let previous=0;for(const id of ids.sort())writer.number(id-previous),previous=id;return writer.finish()}function unpackWordIds(packed){const reader=new ByteReader(
packed),ids=[];for(let id=0;!reader.isDone;)ids.push(id+=reader.number());return ids}function changesOf(files,words,missing){const mayHideRenames=new Set(files.filter(file=>!file.blob&&lacksBlob(file,
missing)).map(({path})=>extname(path)));return files.map(file=>{const{path,blob,parents,removedWords}=file,isReadable=!lacksBlob(file,missing),removal=isReadable&&removedWords?.size&&parents[0]?{oldBlob:Buffer.
from(parents[0].blob,"hex"),words:packWords(removedWords,words)}:null;if(!blob)return{path,kind:"deleted",origins:[],removal};const isInDoubt=!parents[0]?.path&&mayHideRenames.has(extname(path));return isReadable&&
!isInDoubt?{path,kind:"written",origins:originsOf(file),removal}:{path,kind:"unreadable",origins:[],removal}})}function changesOfMerge({taken,combined},words,missing){return[...taken.map(({file,parent})=>{
const{path}=file,origins=file.parents[0]?.path&&!file.isBinary&&!lacksBlob(file,missing)?originsOf(file):[];return origins.push({parent,path,hunks:packHunks([])}),{path,kind:"written",origins,removal:null}}),
...changesOf(combined,words,missing)]}function originsOf({parents,isBinary}){return parents.map(({path,edits},parent)=>({parent,path,hunks:isBinary?null:packHunks(edits)}))}function lacksBlob({blob,parents},missing){
return parents.some(parent=>parent.blob!==blob&&(missing.has(parent.blob)||missing.has(blob??"")))}const END_OF_DIFF="#",LONGEST_LINE_WITH_WORDS=1e3,NEWLINE=10,SPACE=32,HASH_SIGN=35,PLUS=43,MINUS=45,COLON=58,
AT_SIGN=64,CAPITAL_B=66,SMALL_D=100;class PatchReader{constructor(wantsWords,onDiff){this.wantsWords=wantsWords,this.onDiff=onDiff}wantsWords;onDiff;unfinishedLine=[];filesByHeader=new Map;file;line=0;write(bytes){
let start=0,end=bytes.indexOf(NEWLINE);if(end>=0&&this.unfinishedLine.length>0){const line=Buffer.concat([...this.unfinishedLine.splice(0),bytes.subarray(0,end)]);this.readLine(line,0,line.length),start=
end+1,end=bytes.indexOf(NEWLINE,start)}for(;end>=0;end=bytes.indexOf(NEWLINE,start))this.readLine(bytes,start,end),start=end+1;start<bytes.length&&this.unfinishedLine.push(bytes.subarray(start))}readLine(bytes,start,end){
switch(bytes[start]){case PLUS:case MINUS:case SPACE:this.file&&this.line>0&&this.readContent(this.file,bytes,start,end);break;case AT_SIGN:this.readHunkHeader(bytes.toString("latin1",start,end));break;case COLON:
this.readRawRecord(bytes.toString("utf8",start,end));break;case SMALL_D:this.readFileHeader(bytes.toString("utf8",start,end));break;case CAPITAL_B:this.file&&(this.file.isBinary=!0);break;case HASH_SIGN:
this.onDiff([...this.filesByHeader.values()]),this.filesByHeader=new Map}}readRawRecord(record2){const[summary="",...spellings]=record2.split("	"),fields=summary.split(" "),parentCount=summary.lastIndexOf(
":")+1,status=fields.at(-1)??"",paths=spellings.map(unquote$1),path=paths.at(-1)??"",parents=fields.slice(parentCount+1,-2).map((blob,index)=>({path:status[index]==="A"?null:paths[index]??path,blob,edits:[]})),
oldPath=parentCount===1?parents[0]?.path:null,header=parentCount===1?`diff --git ${spellings[0]??""} ${spellings.at(-1)??""}`:`diff --combined ${spellings.at(-1)??""}`;this.filesByHeader.set(header,{path,
blob:status.startsWith("D")?null:fields.at(-2)??null,parents,isBinary:!1,removedWords:oldPath&&this.wantsWords(oldPath)?new Set:null})}readFileHeader(header){header.startsWith("diff ")&&(this.file=this.
filesByHeader.get(header),this.line=0)}readHunkHeader(header){const[,start,isEmpty]=/\+(\d+)(,0)?/.exec(header)??[],isOrdinary=this.file?.parents.length===1;this.line=Number(start)+(isEmpty&&isOrdinary?
1:0)}readContent({parents,removedWords},bytes,start,end){let isRemoved=!1,column=start;for(const{edits}of parents){const sign=bytes[column++];sign===PLUS&&editAt(edits,this.line).added++,sign===MINUS&&
(editAt(edits,this.line).removed++,isRemoved=!0)}isRemoved?removedWords&&end-start<=LONGEST_LINE_WITH_WORDS&&gatherWords(removedWords,bytes,column,end):this.line++}}function editAt(edits,line){const last=edits[edits.
length-1];if(last&&last.start+last.added===line)return last;const edit={start:line,added:0,removed:0};return edits.push(edit),edit}const ESCAPES={a:"\x07",b:"\b",f:"\f",n:`
`,r:"\r",t:"	",v:"\v"};function unquote$1(spelling){return spelling.startsWith('"')?spelling.slice(1,-1).replace(/\\([0-7]{3}|.)/g,(_,code)=>code.length===3?String.fromCharCode(parseInt(code,8)):ESCAPES[code]??
code):spelling}const LARGEST_COMPARED=8*2**20,ALWAYS_TEXT="adoc bat c cc cmd config cpp cs csproj go h hpp html ini java js json jsx md php ps1 psd1 psm1 py rb rc reg resx rs rst sh sql strings ts tsx\
 txt vb xaml xml yaml yml".split(" ").map(extension=>`*.${extension}`),NEVER_COMPARED="*.lock *-lock.json *-lock.yaml npm-shrinkwrap.json go.sum *.min.js *.min.css *.js.map *.css.map".split(" "),SHA1_LENGTH=40;
function isAlwaysText(path){const matches=pattern=>`/${path}`.endsWith(pattern.startsWith("*")?pattern.slice(1):`/${pattern}`);return ALWAYS_TEXT.some(matches)&&!NEVER_COMPARED.some(matches)}function attributes(patterns,attribute){
return patterns.map(pattern=>`${pattern} ${attribute}
`).join("")}class ScratchRepository{constructor(git,path){this.git=git,this.path=path,this.env={GIT_DIR:path,GIT_ATTR_NOSYSTEM:"1",GIT_ATTR_SOURCE:void 0,GIT_COMMON_DIR:void 0,GIT_CONFIG_COUNT:void 0,
GIT_CONFIG_GLOBAL:join(path,"none"),GIT_CONFIG_NOSYSTEM:"1",GIT_CONFIG_PARAMETERS:void 0,GIT_NO_REPLACE_OBJECTS:void 0,MALLOC_TRIM_THRESHOLD_:String(256*2**20)}}git;path;env;static async create(git,anyHash){
const format=anyHash.length===SHA1_LENGTH?"sha1":"sha256",config=`[core]
      repositoryFormatVersion = 1
      bare = true
      attributesFile =
      bigFileThreshold = ${LARGEST_COMPARED}
      [extensions]
      objectFormat = ${format}
`;try{const path=await mkdtemp(join(tmpdir(),"patina-scan-")),scratch=new ScratchRepository(git,path);return await Promise.all([scratch.write("HEAD",`ref: refs/heads/none
`),scratch.write("config",config),scratch.write("info/attributes",attributes(NEVER_COMPARED,"-diff")),scratch.write("as-text",attributes(ALWAYS_TEXT,"diff")),scratch.write("objects/info/alternates",join(
git.gitDir,"objects")),mkdir(join(path,"refs"))]),scratch}catch(error){throw new RunError(`Reading history needs a few bytes in "${tmpdir()}" (${messageOf(error)}). Free some space, or point TMPDIR el\
sewhere.`)}}stream(args,input,asText){const env=asText?{...this.env,GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:"core.attributesFile",GIT_CONFIG_VALUE_0:join(this.path,"as-text")}:this.env;return this.git.stream(
args,{input,env})}async tooLargeAmong(blobs){const isLarge=(await this.git.text(["cat-file","--batch-check=%(objectsize)"],{env:this.env,input:`${blobs.join(`
`)}
`})).split(`
`).map(size=>Number(size)>LARGEST_COMPARED);return new Set(blobs.filter((_,at)=>isLarge[at]))}async standInForMissing(commits){const{git,env}=this,missing=(await git.attempt(["rev-list","--objects","-\
-no-walk","--quiet","--missing=print","--ignore-missing","--stdin"],{env,input:`${commits.join(`
`)}
`}))?.match(/(?<=^\?)\w+/gm)??[],empty=await git.text(["hash-object","-w","--stdin"],{env}),refs=missing.map(id=>`${empty} refs/replace/${id}
`);return await this.write("packed-refs",refs.join("")),missing}async remove(){await rm(this.path,{recursive:!0,force:!0})}write(name,content){return writeAtomically(join(this.path,name),content)}}const DIFF_TREE=[
"diff-tree","--stdin","--no-commit-id","-r","--root","--raw","--no-prefix","--full-index","--no-indent-heuristic"],MOST_FAILURES=20;class Differ{constructor(scratch,scope){this.scratch=scratch,this.scope=
scope}scratch;scope;missing=new Set;standIns;failures=0;async compare(comparisons,options,onDiff){const doubtful=new Map;if(await this.run(comparisons,options,(comparison,files)=>{files.some(mayBeText)?
doubtful.set(comparison,files):onDiff(comparison,files)}),doubtful.size===0)return;const blobsOf=files=>files.filter(mayBeText).flatMap(file=>[file,...file.parents]).flatMap(({blob})=>blob??[]),tooLarge=await this.
scratch.tooLargeAmong([...doubtful.values()].flatMap(blobsOf)),again=[];for(const[comparison,files]of doubtful)blobsOf(files).some(blob=>tooLarge.has(blob))?onDiff(comparison,files):again.push(comparison);
await this.run(again,{...options,asText:!0},onDiff)}async run(comparisons,{flags,wantsWords=()=>!1,asText=!1},onDiff){let next=0,hasStandIns=!1;for(;next<comparisons.length&&this.failures<MOST_FAILURES;){
const reader=new PatchReader(wantsWords,files=>{const comparison=comparisons[next++];comparison&&onDiff(comparison,files)}),input=comparisons.slice(next).map(({hash:hash2,parents})=>[hash2,...parents].
join(" ")).map(line=>`${line}
${END_OF_DIFF}
`).join("");try{const output=this.scratch.stream([...DIFF_TREE,...flags],input,asText);for await(const bytes of output)reader.write(bytes);return}catch(error){if(!(error instanceof GitError))throw error;
hasStandIns&&(this.failures++,next++),await(this.standIns??=this.standInForMissing()),hasStandIns=!0}}}async standInForMissing(){const commits=this.scope.flatMap(({hash:hash2,parents})=>[hash2,...parents]);
this.missing=new Set(await this.scratch.standInForMissing(commits))}}function mayBeText({path,isBinary}){return isBinary&&isAlwaysText(path)}const COMBINED=["-c","--combined-all-paths","-U1"];async function diffMerges(differ,merges,onMerge){
const diffs=new Map;await differ.compare(merges.map(({hash:hash2,parents})=>({hash:hash2,parents:parents.slice(0,1)})),{flags:["-U0","-M","--irreversible-delete"]},({hash:hash2},files)=>diffs.set(hash2,
[files])),await differ.compare(merges.flatMap(merge2=>[merge2,...merge2.parents.slice(1,-1).map(parent=>({...merge2,parents:[parent]}))]),{flags:["-c"]},({hash:hash2},files)=>diffs.get(hash2)?.push(files));
const plain=[],withRenames=[];for(const merge2 of merges){const[first=[],mixed,...middle]=diffs.get(merge2.hash)??[];if(!mixed||middle.length<merge2.parents.length-2)continue;const taken=takenFiles(first,
mixed,middle),group=mixed.every(isInEveryParent)?plain:withRenames;mixed.length>0?group.push({...merge2,taken}):onMerge(merge2.hash,{taken,combined:[]})}const finish=(merge2,combined)=>onMerge(merge2.
hash,{taken:merge2.taken,combined});await differ.compare(plain,{flags:COMBINED},finish),await differ.compare(withRenames,{flags:[...COMBINED,"-M"]},finish)}function isInEveryParent({parents}){return parents.
every(({path})=>path!==null)}function takenFiles(first,mixed,middle){const pathsOf=files=>new Set(files.map(({path})=>path)),mixedPaths=pathsOf(mixed),differing=[first,...middle,[]].map(pathsOf);return first.
filter(({path,blob})=>blob&&!mixedPaths.has(path)).map(file=>({file,parent:differing.findIndex(paths=>!paths.has(file.path))}))}const MOST_PROCESSES=4,BATCH={smallest:200,largest:4e3};async function scanCommits(git,commits,{
paths,words,isSource,log:log2}){const changes=new Map;if(!commits[0])return{changes,missing:[]};const scratch=await ScratchRepository.create(git,commits[0].hash),differ=new Differ(scratch,commits),record2=(hash2,found)=>{
changes.set(hash2,packChanges(found,paths)),log2.progress("Reading history",changes.size,commits.length)},diffOrdinary=batch=>differ.compare(batch,{flags:["-U0","-M"],wantsWords:isSource},({hash:hash2},files)=>record2(
hash2,changesOf(files,words,differ.missing))),diffMerged=batch=>diffMerges(differ,batch,(hash2,diff)=>record2(hash2,changesOfMerge(diff,words,differ.missing))),processes=Math.min(availableParallelism(),
MOST_PROCESSES),limit=pLimit(processes),merges=commits.filter(({parents})=>parents.length>1),ordinary=commits.filter(({parents})=>parents.length<=1);try{await Promise.all([...split(merges,processes).map(
batch=>limit(diffMerged,batch)),...split(ordinary,2*processes).map(batch=>limit(diffOrdinary,batch))])}finally{limit.clearQueue(),await scratch.remove()}return{changes,missing:[...differ.missing]}}function split(items,parts){
const even=Math.ceil(items.length/parts),size=Math.min(Math.max(even,BATCH.smallest),BATCH.largest);return Array.from({length:Math.ceil(items.length/size)},(_,index)=>items.slice(index*size,(index+1)*
size))}async function updateLedger(git,previous,commit2,options){const since=options.since??null,empty={tip:"",since,entries:[],paths:[],words:new Int32Array,edge:[],missing:[]};try{const base=previous?.
since===since&&!await gapsMayHaveClosed(git,previous)?previous:empty,update=base.tip===commit2?{ledger:base,commitsScanned:0}:await extend(git,base,commit2,options);for(const gap of describeGaps(update.
ledger))options.log.warn(gap);return update}catch(error){if(!(error instanceof GitError))throw error;return options.log.warn(`History is unknown, because ${error.message}. Run git fsck, or clone again\
.`),{ledger:empty,commitsScanned:0}}}async function extend(git,base,tip,{isSource,log:log2}){const{since}=base,byHash=new Map(base.entries.map(entry=>[entry.hash,entry])),known=base.entries.at(-1)?.hash??
null,listed=(await listCommits(git,tip,{known,since})).filter(({hash:hash2})=>!byHash.has(hash2)),edge=await shallowEdge(git,listed),paths=new IdTable(base.paths),words=new IdTable(base.words),scan2=await scanCommits(
git,listed.filter(({hash:hash2})=>!edge.has(hash2)),{paths,words,isSource,log:log2});for(const commit2 of listed){const changes=scan2.changes.get(commit2.hash)??null;byHash.set(commit2.hash,{...commit2,
parents:[],changes})}for(const{hash:hash2,parents}of listed)byHash.get(hash2)?.parents.push(...parents.map(id=>byHash.get(id)??null));return{ledger:{tip,since,entries:[...ancestryOf(byHash.get(tip)).keys()],
paths:paths.values,words:new Int32Array(words.values),edge:unique([...base.edge,...edge]),missing:unique([...base.missing,...scan2.missing])},commitsScanned:listed.length}}function overlaps(a,b){return a.
startLine<=b.endLine&&b.startLine<=a.endLine}function contains(outer,inner){return outer.startLine<=inner.startLine&&inner.endLine<=outer.endLine}function lineCount({startLine,endLine}){return endLine-
startLine+1}function linesIn(lines,range){return lines.slice(range.startLine-1,range.endLine)}function once(compute){let result=null;return()=>(result??={value:compute()}).value}function oncePer(compute){
const results=new WeakMap;return key=>{let result=results.get(key);return result||results.set(key,result={value:compute(key)}),result.value}}class Lineage{constructor(commits){this.commits=commits,this.
places=placesOf(commits);for(const commit2 of commits)for(const change of commit2.changes??[])append(this.versionsByPath,change.path,{commit:commit2,change})}commits;places;versionsByPath=new Map;sources=new Map;current(path){
return this.versionAt(this.commits.at(-1),path)}sourcesOf(version){let sources=this.sources.get(version);if(!sources){const{commit:commit2,change}=version;sources=change.origins.map(({parent,path,hunks})=>({
version:path===null?"new":this.versionAt(commit2.parents[parent],path),hunks:hunks&&unpackHunks(hunks)})),this.sources.set(version,sources)}return sources}versionAt(commit2,path){const place=commit2&&
this.places[commit2.order];if(!place)return"older";const versions=this.versionsByPath.get(path)??[];for(let index=countUpTo(versions,commit2.order);index-- >0;){const version=versions[index],other=version&&
this.places[version.commit.order];if(!other||version.commit.order<place.blindSpot)break;if(!(place.first<other.first)&&!(place.first>=other.first+other.size))return version.change.kind==="written"?version:
"lost"}return place.blindSpot<0?"older":"lost"}}function placesOf(commits){const places=[],links=commits.map(({parents:[first],changes,order})=>{const parent=first?places[first.order]:void 0,place={first:0,
size:1,blindSpot:changes?parent?.blindSpot??-1:order};return places.push(place),{place,parent}}),forest={size:0};for(const{place,parent=forest}of links.toReversed())place.first=parent.size,parent.size+=
place.size;for(const{place,parent}of links)place.first+=parent?.first??0;return places}function countUpTo(versions,order){let low=0,high=versions.length;for(;low<high;){const middle=low+high>>>1;(versions[middle]?.
commit.order??1/0)<=order?low=middle+1:high=middle}return low}class Frontier{waiting=[];add(version,items){const same=this.waiting.find(entry=>entry.version===version);if(same){same.items=same.items.concat(
items);return}const before=this.waiting.findLastIndex(entry=>entry.version.commit.order<version.commit.order);this.waiting.splice(before+1,0,{version,items})}next(){return this.waiting.pop()}}function blameFile(lineage,start,isIgnored){
const writers=[],frontier=new Frontier,handOver=(source,runs)=>{typeof source!="string"&&runs.length>0&&frontier.add(source,runs)};frontier.add(start,[{start:1,count:1/0,today:1}]);for(let step=frontier.
next();step;step=frontier.next()){const{commit:commit2}=step.version,all=lineage.sourcesOf(step.version),same=all.find(({hunks})=>hunks?.length===0),sources=same?[same]:all;let written=step.items;for(const{
version,hunks}of sources){const{kept,changed}=hunks?splitRuns(written,hunks):{kept:[],changed:[]};handOver(version,kept),written=changed}const writer=isIgnored(commit2)?null:commit2;for(const{today,count:count2}of written)
for(let line=today;line<today+count2;line++)writers[line-1]=writer;const[source]=sources;!writer&&source?.hunks&&handOver(source.version,rewrittenFrom(written,source.hunks))}return writers}function splitRuns(runs,hunks){
const kept=[],changed=[];for(const run of runs){const end=run.start+run.count;let line=run.start,shift=0;const take=(into,until,by)=>{const count2=Math.min(until,end)-line;count2<=0||(into.push({start:line+
by,count:count2,today:run.today+line-run.start}),line+=count2)};for(const{start,added,oldStart,removed}of hunks){if(start>=end)break;take(kept,start,shift),take(changed,start+added,0),shift=oldStart+removed-
start-added}take(kept,end,shift)}return{kept,changed}}function rewrittenFrom(runs,hunks){return runs.flatMap(({start,count:count2,today})=>{const hunk=hunks.findLast(candidate=>candidate.start<=start);
return hunk?.removed?Array.from({length:count2},(_,index)=>{const share=(start+index-hunk.start)*hunk.removed;return{start:hunk.oldStart+Math.floor(share/hunk.added),count:1,today:today+index}}):[]})}
const MOST_FILES_IN_COMMIT=30,HALF_WEIGHT_RANK=10;function companionsOf(commits,fates){const sets=changeSets(commits,fates),counts=new Map;for(const path of sets.flat())counts.set(path,(counts.get(path)??
0)+1);return[...counts].filter(([,together])=>together>1).map(([path,together])=>({path,together,confidence:together/sets.length})).sort((a,b)=>b.together-a.together||(a.path<b.path?-1:1))}function sharesOf(commits,fates){
const shares=new Map;for(const[rank,paths]of changeSets(commits,fates).entries()){const weight=1/(1+rank/HALF_WEIGHT_RANK)/Math.sqrt(paths.length);for(const path of paths)shares.set(path,(shares.get(path)??
0)+weight)}return shares}function changeSets(commits,fates){return commits.filter(({changes})=>(changes?.length??0)<=MOST_FILES_IN_COMMIT).map(({changes,order})=>unique((changes??[]).filter(({kind})=>kind!==
"deleted").flatMap(({path})=>fates.pathToday(path,order)??[])))}class PathFates{constructor(commits,liveFiles){this.liveFiles=liveFiles;for(const commit2 of commits)if(!(commit2.parents.length>1))for(const{
path,kind,origins}of commit2.changes??[]){const from=origins[0]?.path;kind==="deleted"?append(this.departures,path,{commit:commit2,to:null}):from&&from!==path&&append(this.departures,from,{commit:commit2,
to:path})}for(const path of this.departures.keys())for(const folder of foldersOf(path))append(this.goneByFolder,folder,path);this.liveFolders=new Set([...liveFiles.keys()].flatMap(foldersOf))}liveFiles;departures=new Map;goneByFolder=new Map;liveFolders;fateOf(path){
const name=path.replace(/\/$/,"");if(this.liveFiles.has(name)||this.liveFolders.has(name))return null;const last=this.departures.get(name)?.at(-1);return last?{commit:last.commit,renamedTo:this.destinationOf(
last)}:this.fateOfFolder(name)}pathToday(path,order){const next=this.departures.get(path)?.find(gone=>gone.commit.order>order);return next?this.destinationOf(next):this.liveFiles.has(path)?path:null}destinationOf({
to,commit:commit2}){return to&&this.pathToday(to,commit2.order)}fateOfFolder(folder){const files=(this.goneByFolder.get(folder)??[]).flatMap(path=>{const last=this.departures.get(path)?.at(-1);return last?
[{...last,rest:path.slice(folder.length)}]:[]}),commit2=files.sort((a,b)=>b.commit.order-a.commit.order)[0]?.commit;if(!commit2)return null;const lastToLeave=files.filter(file=>file.commit===commit2),
majority=[...groupBy(lastToLeave,file=>{const today=this.destinationOf(file);return today?.endsWith(file.rest)?today.slice(0,-file.rest.length):null})].find(([,moved])=>moved.length>lastToLeave.length/
2);return{commit:commit2,renamedTo:majority?.[0]??null}}}function foldersOf(path){return[...path.matchAll(/\//g)].map(({index})=>path.slice(0,index))}function indexRemovedNames(commits,wordHashes){const byWord=Array.
from(wordHashes,()=>[]);for(const commit2 of commits.toReversed().sort((a,b)=>b.time-a.time))for(const{path,origins,removal}of commit2.changes??[]){if(!removal)continue;const{oldBlob}=removal,entry={commit:commit2,
path:origins[0]?.path??path,oldBlob};for(const id of unpackWordIds(removal.words))byWord[id]?.push(entry)}const byHash=new Map(byWord.map((entries,id)=>[wordHashes[id],entries]));return name=>{const words=new Set;
gatherWords(words,Buffer.from(name));const[rarest=[],...others]=[...words].map(hash2=>byHash.get(hash2)??[]).sort((a,b)=>a.length-b.length);return rarest.filter(entry=>others.every(list2=>list2.includes(
entry)))}}function traceRange(lineage,start,range){const trace={touches:[],isComplete:!0},frontier=new Frontier;frontier.add(start,[range]);for(let step=frontier.next();step;step=frontier.next()){const{
version}=step,ranges=union(step.items);let steps=[];for(const{version:source,hunks}of lineage.sourcesOf(version)){if(!hunks)return null;const{before,churn}=stepBack(ranges,hunks);if(churn===0){steps=[
{source,before}];break}steps.push({source,before}),isMerge(version)||trace.touches.push({version,churn})}for(const{source,before}of steps)if(!(before.length===0||source==="new")){if(source==="lost")return null;
source==="older"?trace.isComplete=!1:frontier.add(source,before)}}return trace}function traceFile(lineage,start){const trace={touches:[],isComplete:!0},versions=new Set([start]);for(const version of versions)
for(const{version:source,hunks}of lineage.sourcesOf(version)){if(source==="lost")return null;source==="older"?trace.isComplete=!1:source!=="new"&&versions.add(source);const churn=hunks&&sumBy(hunks,hunk=>hunk.
added+hunk.removed);!isMerge(version)&&(churn!==0||source==="new")&&trace.touches.push({version,churn})}return trace}function isMerge({commit:commit2}){return commit2.parents.length>1}function stepBack(ranges,hunks){
const before=[];let churn=0;for(const{startLine,endLine}of ranges){let oldStart=startLine,oldEnd=endLine;for(const{start,added,removed,oldStart:from}of hunks){if(start>endLine)break;const end=start+added-
1,shift=from+removed-1-end;if(oldEnd=Math.max(endLine,end)+shift,end<startLine){oldStart=startLine+shift;continue}start<=startLine&&(oldStart=from);const inside=Math.min(end,endLine)-Math.max(start,startLine)+
1;churn+=added>0?inside+removed*inside/added:removed}oldStart>oldEnd||before.push({startLine:oldStart,endLine:oldEnd})}return{before,churn}}function union(ranges){if(ranges.length===1)return ranges;const joined=[];
for(const range of ranges.toSorted((a,b)=>a.startLine-b.startLine)){const last=joined.at(-1);last&&range.startLine<=last.endLine+1?last.endLine=Math.max(last.endLine,range.endLine):joined.push({...range})}
return joined}const MAILMAP=".mailmap",IGNORE_REVS=".git-blame-ignore-revs";async function openTimeline(ledger,snapshot,{policy,now,churnWindow}){const texts=await policy.readTexts([MAILMAP,IGNORE_REVS]),
ignored=texts.get(IGNORE_REVS)?.match(/(?<=^[ \t]*)[\da-f]{40,}/gim),recentFrom=Math.max(churnWindow==="all"?0:now-churnWindow*DAY,ledger.since?Date.parse(ledger.since):0);return new Timeline(ledger,snapshot,
{now,recentFrom},new Set(ignored?.map(hash2=>hash2.toLowerCase())),parseMailmap(texts.get(MAILMAP)??""))}class Timeline{constructor(ledger,snapshot,period,ignored,authorName){this.ledger=ledger,this.snapshot=
snapshot,this.period=period,this.ignored=ignored,this.authorName=authorName}ledger;snapshot;period;ignored;authorName;activity=once(()=>{const latest=this.ancestors().filter(({parents})=>parents.length<
2).slice(-300);return sharesOf(latest.reverse(),this.fates())});histories=new Map;ancestors=once(()=>commitsUpTo(this.ledger,this.snapshot.commit));lineage=once(()=>new Lineage(this.ancestors()));fates=once(
()=>new PathFates(this.ancestors(),this.snapshot.files));removedNames=once(()=>indexRemovedNames(this.ancestors(),this.ledger.words));people=once(()=>{const authors=[...new Map(this.ancestors().filter(
commit2=>commit2.parents.length<2&&!this.isIgnored(commit2)).map(commit2=>[`${commit2.name}<${commit2.email}`,commit2])).values()].map(this.factsOf);return unique(authors.flatMap(({isBot:isBot2,author})=>isBot2?
[]:author))});writers=oncePer(version=>blameFile(this.lineage(),version,commit2=>this.isIgnored(commit2)));factsOf=oncePer(commit2=>{const{hash:hash2,time,name,email}=commit2,author=this.authorName(name,
email);return{hash:hash2,time,author,isFix:isFix(commit2),isBot:isBot(author,email),taskIds:[...commit2.taskIds,...commit2.mergedBy?.taskIds??[]]}});get contributorCount(){return this.people().length}history(path,range){
const key=`${range?.startLine??""}-${range?.endLine??""}:${path}`;let history=this.histories.get(key);return history===void 0&&(history=this.summarize(path,range),this.histories.set(key,history)),history}commits(path,range){
return this.trace(path,range)?.touches?.map(({version})=>this.factsOf(version.commit))??null}blame(path,range){const version=this.versionOf(path);if(!version)return null;const writers=this.writers(version);
return Array.from({length:lineCount(range)},(_,index)=>{const commit2=writers[range.startLine-1+index];return commit2?this.factsOf(commit2):null})}companions(path){return companionsOf(this.commitsOf(path),
this.fates()).filter(companion=>companion.path!==path)}affinities(path,range){return sharesOf(this.commitsOf(path,range),this.fates())}removalsOf(name){return this.removedNames()(name).map(({commit:commit2,
path,oldBlob})=>({commit:this.factsOf(commit2),path,oldBlob:Buffer.from(oldBlob).toString("hex")}))}pathFate(path){const fate=this.fates().fateOf(path);return fate&&{...fate,commit:this.factsOf(fate.commit)}}commitsOf(path,range){
return this.trace(path,range)?.touches.map(({version})=>version.commit)??[]}summarize(path,range){const version=this.versionOf(path),trace=this.trace(path,range);if(!version||!trace)return null;const touches=trace.
touches.map(touch=>({commit:this.factsOf(touch.version.commit),churn:touch.churn})),{isComplete}=trace,isLengthKnown=isComplete&&touches.every(({churn})=>churn!==null),wholeFile={startLine:1,endLine:this.
writers(version).length},lines=range||isLengthKnown?this.blame(path,range??wholeFile):null,fileCommitCount=range?this.history(path)?.commitCount??null:touches.filter(({commit:commit2})=>commit2.time>=
this.period.recentFrom).length;return summarize({touches,isComplete,lines,fileCommitCount},this.period)}trace(path,range){const version=this.versionOf(path);if(!version)return null;const trace=range?traceRange(
this.lineage(),version,range):traceFile(this.lineage(),version);if(!trace)return null;const touches=trace.touches.filter(touch=>!this.isIgnored(touch.version.commit)).sort(({version:a},{version:b})=>b.
commit.time-a.commit.time||b.commit.order-a.commit.order);return{...trace,touches}}versionOf(path){if(!this.snapshot.files.has(path))return null;const version=this.lineage().current(path);return typeof version==
"string"?null:version}isIgnored({hash:hash2}){return this.ignored.has(hash2)}}var ignore$2={exports:{}},hasRequiredIgnore;function requireIgnore(){return hasRequiredIgnore||(hasRequiredIgnore=1,(function(module){
function makeArray(subject){return Array.isArray(subject)?subject:[subject]}const UNDEFINED=void 0,EMPTY="",SPACE2=" ",ESCAPE="\\",REGEX_LITERAL_SPECIAL=/[.*+?()[\]{}^$|\\/]/,BOM="\uFEFF",REGEX_ANCHORED_GLOBSTAR=/^\/\*{2,}$/,
REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION=/^\\!/,REGEX_REPLACE_LEADING_EXCAPED_HASH=/^\\#/,REGEX_SPLITALL_CRLF=/\r?\n/g,DOUBLE_SLASH="//",SLASH_CODE=47,DOT_CODE=46,SLASH="/";let TMP_KEY_IGNORE="node-i\
gnore";typeof Symbol<"u"&&(TMP_KEY_IGNORE=Symbol.for("node-ignore"));const KEY_IGNORE=TMP_KEY_IGNORE,define=(object2,key,value)=>(Object.defineProperty(object2,key,{value}),value),RETURN_FALSE=()=>!1,
POSIX_CLASSES={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"\
0-9A-Fa-f"},CLASS_MEMBERS_TO_ESCAPE="\\]^-[",escapeMember=char=>CLASS_MEMBERS_TO_ESCAPE.indexOf(char)<0?char:ESCAPE+char,NON_SLASH="(?!\\/)",classSource=(negated,body)=>{if(negated)return`[^\\/${body}\
]`;const source=`[${body}]`;return new RegExp(source).test("/")?NON_SLASH+source:source},scanBracket=(pattern,start)=>{const{length}=pattern;let index=start+1,negated=EMPTY;const lead=pattern[index];(lead===
"!"||lead==="^")&&(negated="^",index++);let body=EMPTY,prev=EMPTY;for(;;){const char=pattern[index];if(char===UNDEFINED)return null;if(char===ESCAPE){const escaped=pattern[++index];body+=escapeMember(
escaped),prev=escaped}else if(char==="-"&&prev&&index+1<length&&pattern[index+1]!=="]"){index++;let to=pattern[index];to===ESCAPE&&(to=pattern[index+=1]),prev<=to&&(body+=`-${escapeMember(to)}`),prev=
EMPTY}else if(char==="["&&pattern[index+1]===":"){const nameStart=index+2;let end=nameStart;for(;end<length&&pattern[end]!=="]";)end++;if(end===length)return null;if(end>nameStart&&pattern[end-1]===":"){
const name=pattern.slice(nameStart,end-1);if(!Object.prototype.hasOwnProperty.call(POSIX_CLASSES,name))return null;body+=POSIX_CLASSES[name],prev=EMPTY,index=end}else body+=escapeMember("["),prev="[",
index=nameStart-2}else body+=escapeMember(char),prev=char;if(index++,pattern[index]==="]")return{end:index,source:classSource(negated,body)}}},NEVER_MATCH="[]",PLACEHOLDER="\0",REGEX_RESTORE_PLACEHOLDER=new RegExp(
`${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,"g"),TRAILING_WILDCARD="\uE000",TRAILING_DOUBLESTAR="\uE001",isReserved=char=>char===PLACEHOLDER||char===TRAILING_WILDCARD||char===TRAILING_DOUBLESTAR,extractBrackets=pattern=>{
const sources=[],hold=source=>`${PLACEHOLDER}${sources.push(source)-1}${PLACEHOLDER}`,{length}=pattern;let out=EMPTY,index=0;for(;index<length;){const char=pattern[index];if(char===ESCAPE){const escaped=pattern[index+
1];escaped===SLASH&&index+2===length?out+=hold(NEVER_MATCH):escaped==="*"||escaped==="["||escaped===SPACE2?out+=pattern.slice(index,index+2):out+=hold(REGEX_LITERAL_SPECIAL.test(escaped)?ESCAPE+escaped:
isReserved(escaped)?`[${escaped}]`:escaped),index+=2}else if(isReserved(char))out+=hold(`[${char}]`),index++;else if(char==="["){const scanned=scanBracket(pattern,index);scanned===null?(out+=hold(NEVER_MATCH),
index=length):(out+=hold(scanned.source),index=scanned.end+1)}else out+=char,index++}return{source:out,sources}},DIRECT=null,REGEX_INNER_SLASH=/\/(?!$)/,WILDCARD="[^\\/]*",REPLACERS=[[/(\\+)( ?)/g,(_,run,space)=>space?
run.slice(0,run.length-run.length%2)+SPACE2:run,ESCAPE+SPACE2],[/(^|\/)\*{3,}(?=\/|$)/g,(_,start)=>`${start}**`,"*"],[/[\\$.|*+(){^]/g,match=>`\\${match}`],[/(?!\\)\?/g,()=>"[^/]","?"],[/^\//,()=>"^",
SLASH],[/\//g,()=>"\\/",SLASH],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)","*"],[DIRECT,(source,pattern)=>!source||source[0]==="^"||source[0]==="("?source:(REGEX_INNER_SLASH.test(pattern)?"^":"(?:^|\\/)")+
source],[/\\\/\\\*\\\*(?=\\\/|$)/g,(_,index,str)=>index+6<str.length?str.slice(index+6)==="\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\\/${TRAILING_DOUBLESTAR}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,(_,p1)=>p1+
WILDCARD,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(match,p1,p2)=>p2===EMPTY?p1+TRAILING_WILDCARD:match,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>ESCAPE,ESCAPE+ESCAPE],[/\\\\/g,()=>ESCAPE,ESCAPE+ESCAPE],[/\\\[([^\]/]*?)($|\])/g,
(match,range,close)=>`\\[${range}${close}`,"["],[DIRECT,source=>{const last=source[source.length-1];return!last||last===TRAILING_WILDCARD||last===TRAILING_DOUBLESTAR?source:last===SLASH?`${source}$`:`${source}\
(?=$|\\/$)`}]],REGEX_REPLACE_TRAILING_WILDCARD=/(^|\\\/)?\uE000$/,MODE_IGNORE="regex",MODE_CHECK_IGNORE="checkRegex",UNDERSCORE="_",replaceTrailingWildcard=(_,p1)=>`${p1?`${p1}[^/]+`:"[^/]*"}(?=$|\\/$)`,
REGEX_REPLACE_TRAILING_DOUBLESTAR=/\uE001$/,replaceTrailingDoublestar=()=>"[\\s\\S]",separatorAfter=(run,at)=>{let separator=EMPTY;for(let index=at+1;index<run.length&&!run[index].wildcard;index++)separator+=
run[index].single;return separator},pinWildcards=source=>{if(source.indexOf(WILDCARD)<0)return source;const tokens=[],{length}=source;let index=0;for(;index<length;){const char=source[index];if(source.
startsWith(WILDCARD,index))tokens.push({wildcard:!0}),index+=WILDCARD.length;else if(char==="["){let end=index+1;for(source[end]==="^"&&end++,source[end]==="]"&&end++;end<length&&source[end]!=="]";)end+=
source[end]===ESCAPE?2:1;end++,tokens.push({single:source.slice(index,end)}),index=end}else if(char===ESCAPE)tokens.push({single:source.slice(index,index+2)}),index+=2;else if(char==="("){let depth=0,
end=index;do source[end]===ESCAPE?end++:source[end]==="("?depth++:source[end]===")"&&depth--,end++;while(end<length&&depth>0);"*+?".indexOf(source[end])>=0&&end++,tokens.push({boundary:source.slice(index,
end)}),index=end}else char==="^"||char==="$"?(tokens.push({boundary:char}),index++):(tokens.push({single:char}),index++)}let out=EMPTY,run=[];const flush=()=>{let lastWildcard;run.forEach((token,at)=>{
token.wildcard&&(lastWildcard=at)}),run.forEach((token,at)=>{if(!token.wildcard){out+=token.single;return}out+=at===lastWildcard?WILDCARD:`(?:(?!${separatorAfter(run,at)})[^\\/])*`}),run=[]};return tokens.
forEach(token=>{if(token.boundary===void 0){run.push(token);return}flush(),out+=token.boundary}),flush(),out},makeRegexPrefix=pattern=>{REGEX_ANCHORED_GLOBSTAR.test(pattern)&&(pattern="**");const{source,
sources}=extractBrackets(pattern),replaced=REPLACERS.reduce((prev,[matcher,replacer,required])=>matcher===DIRECT?replacer(prev,pattern):required!==UNDEFINED&&prev.indexOf(required)<0?prev:matcher.test(
prev)?prev.replace(matcher,replacer.bind(pattern)):prev,source);return sources.length?replaced.replace(REGEX_RESTORE_PLACEHOLDER,(match,index)=>sources[index]):replaced},checkSourceOf=(body,prefix)=>{
body[body.length-1]===SLASH&&(prefix=makeRegexPrefix(body.slice(0,-1)));const head=prefix.slice(0,-1),last=prefix[prefix.length-1];return last===TRAILING_WILDCARD?`${head}$`:last===TRAILING_DOUBLESTAR?
head:NEVER_MATCH},matchesBasename=body=>{const index=body.indexOf(SLASH);return index<0||index===body.length-1},basenameOf=path=>{const end=path.length-1,index=path.lastIndexOf(SLASH,path[end]===SLASH?
end-1:end);return index<0?path:path.slice(index+1)},parentOf=path=>{if(path.charCodeAt(0)===SLASH_CODE||path.indexOf(DOUBLE_SLASH)>=0){const slices=path.split(SLASH).filter(Boolean);return slices.pop(),
slices.length?slices.join(SLASH)+SLASH:EMPTY}const end=path.length-1,cut=path.lastIndexOf(SLASH,path.charCodeAt(end)===SLASH_CODE?end-1:end);return cut<0?EMPTY:path.slice(0,cut+1)},isString=subject=>typeof subject==
"string",checkPattern=pattern=>pattern&&isString(pattern),splitPattern=pattern=>(pattern[pattern.length-1]==="\r"?pattern.slice(0,-1):pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);class IgnoreRule{constructor(pattern,mark,body,ignoreCase,negative,prefix){
this.pattern=pattern,this.mark=mark,this.negative=negative,define(this,"body",body),define(this,"ignoreCase",ignoreCase),define(this,"regexPrefix",prefix)}get _basenameOnly(){return define(this,"_base\
nameOnly",matchesBasename(this.body))}get regex(){const key=UNDERSCORE+MODE_IGNORE;return this[key]?this[key]:this._make(MODE_IGNORE,key)}get checkRegex(){const key=UNDERSCORE+MODE_CHECK_IGNORE;return this[key]?
this[key]:this._make(MODE_CHECK_IGNORE,key)}_make(mode,key){const str=pinWildcards(mode===MODE_IGNORE?this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD,replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR,
replaceTrailingDoublestar):checkSourceOf(this.body,this.regexPrefix)),regex=this.ignoreCase?new RegExp(str,"i"):new RegExp(str);return define(this,key,regex)}}const hasTrailingBackslash=str=>{let count2=0;
for(;str[str.length-count2-1]===ESCAPE;)count2++;return count2%2===1},trimEnd=(body,stripLineEnd)=>{let lineEnd=body.length,end;for(;;){for(stripLineEnd&&body[lineEnd-1]==="\r"&&lineEnd--,end=lineEnd;body[end-
1]===SPACE2;)end--;if(!stripLineEnd||body[end-1]!==`
`)break;lineEnd=end-1}if(end===lineEnd)return body.slice(0,lineEnd);let backslashes=0;for(;body[end-backslashes-1]===ESCAPE;)backslashes++;return backslashes%2?body.slice(0,end-1)+SPACE2:body.slice(0,
end)},createRule=(pattern,mark,ignoreCase,stripLineEnd,stripBOM)=>{let body=stripBOM&&pattern[0]===BOM?pattern.slice(1):pattern;if(body[0]==="#")return;let negative=!1;body[0]==="!"&&(negative=!0,body=
body.slice(1));const last=body[body.length-1];if((last===SPACE2||stripLineEnd&&(last==="\r"||last===`
`))&&(body=trimEnd(body,stripLineEnd)),!body||hasTrailingBackslash(body))return;body=body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION,"!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH,"#");const regexPrefix=makeRegexPrefix(
body);return new IgnoreRule(pattern,mark,body,ignoreCase,negative,regexPrefix)};class RuleManager{constructor(ignoreCase){this._ignoreCase=ignoreCase,this._rules=[],this._basenameCount=0}_add(pattern,index){
if(pattern&&pattern[KEY_IGNORE]){this._rules=this._rules.concat(pattern._rules._rules),this._basenameCount+=pattern._rules._basenameCount,this._added=!0;return}const isStr=isString(pattern),raw=isStr?
pattern:pattern.pattern,rule=checkPattern(raw)&&createRule(raw,isStr?UNDEFINED:pattern.mark,this._ignoreCase,!this._split,this._stripBOM&&!index);rule&&(this._added=!0,this._rules.push(rule),matchesBasename(
rule.body)&&this._basenameCount++)}add(pattern){return this._added=!1,this._split=isString(pattern),this._stripBOM=!this._split||pattern[0]===BOM,makeArray(this._split?splitPattern(pattern):pattern).forEach(
this._add,this),this._added&&(this._literalRules=UNDEFINED),this._added}testLiteral(path){const rules=this._literalRules||(this._literalRules=this._rules.filter(({body})=>body[body.length-(body[body.length-
1]===SLASH?2:1)]==="*"));let ignored=!1,unignored=!1,matchedRule;for(let index=rules.length-1;index>=0;index--){const rule=rules[index];if(rule.checkRegex.test(path)){ignored=!rule.negative,unignored=
rule.negative,matchedRule=rule.negative?UNDEFINED:rule;break}}const ret={ignored,unignored};return matchedRule&&(ret.rule=matchedRule),ret}test(path,mode){const rules=this._rules,{length}=rules,shortcut=this.
_basenameCount*2>=length,basename=shortcut?basenameOf(path):path;for(let index=length-1;index>=0;index--){const rule=rules[index];if(rule[mode].test(shortcut&&rule._basenameOnly?basename:path)){const{
negative}=rule,ret={ignored:!negative,unignored:negative};return negative||(ret.rule=rule),ret}}return{ignored:!1,unignored:!1}}}const throwError=(message,Ctor)=>{throw new Ctor(message)},checkPath=(path,originalPath,doThrow)=>isString(
path)?path?checkPath.isNotRelative(path)?doThrow(`path should be a \`path.relative()\`d string, but got "${originalPath}"`,RangeError):!0:doThrow("path must not be empty",TypeError):doThrow(`path must\
 be a string, but got \`${originalPath}\``,TypeError),isNotRelative=path=>{const first=path.charCodeAt(0);if(first===SLASH_CODE)return!0;if(first!==DOT_CODE)return!1;if(path.length===1)return!0;const second=path.
charCodeAt(1);return second===SLASH_CODE?!0:second!==DOT_CODE?!1:path.length===2||path.charCodeAt(2)===SLASH_CODE};checkPath.isNotRelative=isNotRelative,checkPath.convert=p=>p;const convertPath=target=>isString(
target)&&checkPath.convert(target);class Ignore{constructor({ignorecase=!0,ignoreCase=ignorecase,allowRelativePaths=!1}={}){define(this,KEY_IGNORE,!0),this._rules=new RuleManager(ignoreCase),this._strictPathCheck=
!allowRelativePaths,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),this._testCache=Object.create(null)}add(pattern){return this._rules.add(pattern)&&this._initCache(),this}addPattern(pattern){
return this.add(pattern)}_test(originalPath,cache,path){return checkPath(path,originalPath,this._strictPathCheck?throwError:RETURN_FALSE),path?this._t(path,cache):{ignored:!1,unignored:!1}}checkIgnore(target){
const path=convertPath(target);if(!path||path.charCodeAt(path.length-1)!==SLASH_CODE)return this._test(target,this._testCache,path);const dir=this._t(path,this._testCache);if(dir.ignored)return dir;const literal2=this.
_rules.testLiteral(path);return literal2.ignored||literal2.unignored?literal2:dir}_t(path,cache){const cached=cache[path];if(cached)return cached;const parentPath=parentOf(path),parent=parentPath?this.
_t(parentPath,cache):UNDEFINED;return cache[path]=parent&&parent.ignored?parent:this._rules.test(path,MODE_IGNORE)}ignores(path){return this._test(path,this._ignoreCache,convertPath(path)).ignored}createFilter(){
return path=>!this.ignores(path)}filter(paths){return makeArray(paths).filter(this.createFilter())}test(path){return this._test(path,this._testCache,convertPath(path))}}const factory=options=>new Ignore(
options),isPathValid=path=>checkPath(convertPath(path),path,RETURN_FALSE),setupWindows=()=>{const makePosix=str=>/^\\\\\?\\/.test(str)||/["<>|\u0000-\u001F]+/u.test(str)?str:str.replace(/\\/g,"/");checkPath.
convert=makePosix;const REGEX_TEST_WINDOWS_PATH_ABSOLUTE=/^[a-z]:\//i;checkPath.isNotRelative=path=>REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path)||isNotRelative(path)};typeof process<"u"&&process.platform===
"win32"&&setupWindows(),module.exports=factory,factory.default=factory,module.exports.isPathValid=isPathValid,define(module.exports,Symbol.for("setupWindows"),setupWindows)})(ignore$2)),ignore$2.exports}
var ignoreExports=requireIgnore();const ignore$1=getDefaultExportFromCjs(ignoreExports);var utils={},constants,hasRequiredConstants;function requireConstants(){if(hasRequiredConstants)return constants;
hasRequiredConstants=1;const WIN_SLASH="\\\\/",WIN_NO_SLASH=`[^${WIN_SLASH}]`,DEFAULT_MAX_EXTGLOB_RECURSION=0,DOT_LITERAL="\\.",PLUS_LITERAL="\\+",QMARK_LITERAL="\\?",SLASH_LITERAL="\\/",ONE_CHAR="(?=\
.)",QMARK="[^/]",END_ANCHOR=`(?:${SLASH_LITERAL}|$)`,START_ANCHOR=`(?:^|${SLASH_LITERAL})`,DOTS_SLASH=`${DOT_LITERAL}{1,2}${END_ANCHOR}`,NO_DOT=`(?!${DOT_LITERAL})`,NO_DOTS=`(?!${START_ANCHOR}${DOTS_SLASH}\
)`,NO_DOT_SLASH=`(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`,NO_DOTS_SLASH=`(?!${DOTS_SLASH})`,QMARK_NO_DOT=`[^.${SLASH_LITERAL}]`,STAR=`${QMARK}*?`,POSIX_CHARS={DOT_LITERAL,PLUS_LITERAL,QMARK_LITERAL,SLASH_LITERAL,
ONE_CHAR,QMARK,END_ANCHOR,DOTS_SLASH,NO_DOT,NO_DOTS,NO_DOT_SLASH,NO_DOTS_SLASH,QMARK_NO_DOT,STAR,START_ANCHOR,SEP:"/"},WINDOWS_CHARS={...POSIX_CHARS,SLASH_LITERAL:`[${WIN_SLASH}]`,QMARK:WIN_NO_SLASH,STAR:`${WIN_NO_SLASH}\
*?`,DOTS_SLASH:`${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,NO_DOT:`(?!${DOT_LITERAL})`,NO_DOTS:`(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,NO_DOT_SLASH:`(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}\
]|$))`,NO_DOTS_SLASH:`(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,QMARK_NO_DOT:`[^.${WIN_SLASH}]`,START_ANCHOR:`(?:^|[${WIN_SLASH}])`,END_ANCHOR:`(?:[${WIN_SLASH}]|$)`,SEP:"\\"},POSIX_REGEX_SOURCE={__proto__:null,
alnum:"a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
space:" \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};return constants={DEFAULT_MAX_EXTGLOB_RECURSION,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,
REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,
REPLACEMENTS:{__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(chars){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${chars.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"\
plus",open:"(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(win32){return win32===!0?WINDOWS_CHARS:POSIX_CHARS}},constants}var hasRequiredUtils;
function requireUtils(){return hasRequiredUtils||(hasRequiredUtils=1,(function(exports){const{REGEX_BACKSLASH,REGEX_REMOVE_BACKSLASH,REGEX_SPECIAL_CHARS,REGEX_SPECIAL_CHARS_GLOBAL}=requireConstants();
exports.isObject=val=>val!==null&&typeof val=="object"&&!Array.isArray(val),exports.hasRegexChars=str=>REGEX_SPECIAL_CHARS.test(str),exports.isRegexChar=str=>str.length===1&&exports.hasRegexChars(str),
exports.escapeRegex=str=>str.replace(REGEX_SPECIAL_CHARS_GLOBAL,"\\$1"),exports.toPosixSlashes=str=>str.replace(REGEX_BACKSLASH,"/"),exports.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){
const platform=navigator.platform.toLowerCase();return platform==="win32"||platform==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1},exports.removeBackslashes=str=>str.
replace(REGEX_REMOVE_BACKSLASH,match=>match==="\\"?"":match),exports.escapeLast=(input,char,lastIdx)=>{const idx=input.lastIndexOf(char,lastIdx);return idx===-1?input:input[idx-1]==="\\"?exports.escapeLast(
input,char,idx-1):`${input.slice(0,idx)}\\${input.slice(idx)}`},exports.removePrefix=(input,state={})=>{let output=input;return output.startsWith("./")&&(output=output.slice(2),state.prefix="./"),output},
exports.wrapOutput=(input,state={},options={})=>{const prepend=options.contains?"":"^",append2=options.contains?"":"$";let output=`${prepend}(?:${input})${append2}`;return state.negated===!0&&(output=
`(?:^(?!${output}).*$)`),output},exports.basename=(path,{windows}={})=>{const segs=path.split(windows?/[\\/]/:"/"),last=segs[segs.length-1];return last===""?segs[segs.length-2]:last}})(utils)),utils}var scan_1,
hasRequiredScan;function requireScan(){if(hasRequiredScan)return scan_1;hasRequiredScan=1;const utils2=requireUtils(),{CHAR_ASTERISK,CHAR_AT,CHAR_BACKWARD_SLASH,CHAR_COMMA,CHAR_DOT,CHAR_EXCLAMATION_MARK,
CHAR_FORWARD_SLASH,CHAR_LEFT_CURLY_BRACE,CHAR_LEFT_PARENTHESES,CHAR_LEFT_SQUARE_BRACKET,CHAR_PLUS,CHAR_QUESTION_MARK,CHAR_RIGHT_CURLY_BRACE,CHAR_RIGHT_PARENTHESES,CHAR_RIGHT_SQUARE_BRACKET}=requireConstants(),
isPathSeparator=code=>code===CHAR_FORWARD_SLASH||code===CHAR_BACKWARD_SLASH,depth=token=>{token.isPrefix!==!0&&(token.depth=token.isGlobstar?1/0:1)};return scan_1=(input,options)=>{const opts=options||
{},length=input.length-1,scanToEnd=opts.parts===!0||opts.tokens===!0||opts.scanToEnd===!0,slashes=[],tokens=[],parts=[];let str=input,index=-1,start=0,lastIndex=0,isBrace=!1,isBracket=!1,isGlob=!1,isExtglob=!1,
isGlobstar=!1,braceEscaped=!1,backslashes=!1,negated=!1,negatedExtglob=!1,finished=!1,braces=0,prev,code,token={value:"",depth:0,isGlob:!1};const eos=()=>index>=length,peek=()=>str.charCodeAt(index+1),
advance=()=>(prev=code,str.charCodeAt(++index));for(;index<length;){code=advance();let next;if(code===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=!0,code=advance(),code===CHAR_LEFT_CURLY_BRACE&&
(braceEscaped=!0);continue}if(braceEscaped===!0||code===CHAR_LEFT_CURLY_BRACE){for(braces++;eos()!==!0&&(code=advance());){if(code===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=!0,advance();continue}
if(code===CHAR_LEFT_CURLY_BRACE){braces++;continue}if(braceEscaped!==!0&&code===CHAR_DOT&&(code=advance())===CHAR_DOT){if(isBrace=token.isBrace=!0,isGlob=token.isGlob=!0,finished=!0,scanToEnd===!0)continue;
break}if(braceEscaped!==!0&&code===CHAR_COMMA){if(isBrace=token.isBrace=!0,isGlob=token.isGlob=!0,finished=!0,scanToEnd===!0)continue;break}if(code===CHAR_RIGHT_CURLY_BRACE&&(braces--,braces===0)){braceEscaped=
!1,isBrace=token.isBrace=!0,finished=!0;break}}if(scanToEnd===!0)continue;break}if(code===CHAR_FORWARD_SLASH){if(slashes.push(index),tokens.push(token),token={value:"",depth:0,isGlob:!1},finished===!0)
continue;if(prev===CHAR_DOT&&index===start+1){start+=2;continue}lastIndex=index+1;continue}if(opts.noext!==!0&&(code===CHAR_PLUS||code===CHAR_AT||code===CHAR_ASTERISK||code===CHAR_QUESTION_MARK||code===
CHAR_EXCLAMATION_MARK)===!0&&peek()===CHAR_LEFT_PARENTHESES){if(isGlob=token.isGlob=!0,isExtglob=token.isExtglob=!0,finished=!0,code===CHAR_EXCLAMATION_MARK&&index===start&&(negatedExtglob=!0),scanToEnd===
!0){let parens=0;for(;eos()!==!0&&(code=advance());){if(code===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=!0,advance();continue}if(code===CHAR_LEFT_PARENTHESES){parens++;continue}if(code===CHAR_RIGHT_PARENTHESES&&
--parens===0){finished=!0;break}}continue}break}if(code===CHAR_ASTERISK){if(prev===CHAR_ASTERISK&&(isGlobstar=token.isGlobstar=!0),isGlob=token.isGlob=!0,finished=!0,scanToEnd===!0)continue;break}if(code===
CHAR_QUESTION_MARK){if(isGlob=token.isGlob=!0,finished=!0,scanToEnd===!0)continue;break}if(code===CHAR_LEFT_SQUARE_BRACKET){for(;eos()!==!0&&(next=advance());){if(next===CHAR_BACKWARD_SLASH){backslashes=
token.backslashes=!0,advance();continue}if(next===CHAR_RIGHT_SQUARE_BRACKET){isBracket=token.isBracket=!0,isGlob=token.isGlob=!0,finished=!0;break}}if(scanToEnd===!0)continue;break}if(opts.nonegate!==
!0&&code===CHAR_EXCLAMATION_MARK&&index===start){negated=token.negated=!0,start++;continue}if(opts.noparen!==!0&&code===CHAR_LEFT_PARENTHESES){if(isGlob=token.isGlob=!0,scanToEnd===!0){let parens=1;for(;eos()!==
!0&&(code=advance());){if(code===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=!0,advance();continue}if(code===CHAR_LEFT_PARENTHESES){parens++;continue}if(code===CHAR_RIGHT_PARENTHESES&&--parens===
0){finished=!0;break}}continue}break}if(isGlob===!0){if(finished=!0,scanToEnd===!0)continue;break}}opts.noext===!0&&(isExtglob=!1,isGlob=!1);let base=str,prefix="",glob="";start>0&&(prefix=str.slice(0,
start),str=str.slice(start),lastIndex-=start),base&&isGlob===!0&&lastIndex>0?(base=str.slice(0,lastIndex),glob=str.slice(lastIndex)):isGlob===!0?(base="",glob=str):base=str,base&&base!==""&&base!=="/"&&
base!==str&&isPathSeparator(base.charCodeAt(base.length-1))&&(base=base.slice(0,-1)),opts.unescape===!0&&(glob&&(glob=utils2.removeBackslashes(glob)),base&&backslashes===!0&&(base=utils2.removeBackslashes(
base)));const state={prefix,input,start,base,glob,isBrace,isBracket,isGlob,isExtglob,isGlobstar,negated,negatedExtglob};if(opts.tokens===!0&&(state.maxDepth=0,isPathSeparator(code)||tokens.push(token),
state.tokens=tokens),opts.parts===!0||opts.tokens===!0){let prevIndex;for(let idx=0;idx<slashes.length;idx++){const n2=prevIndex!==void 0?prevIndex+1:start,i=slashes[idx],value2=input.slice(n2,i);opts.
tokens&&(idx===0&&start!==0?(tokens[idx].isPrefix=!0,tokens[idx].value=prefix):tokens[idx].value=value2,depth(tokens[idx]),state.maxDepth+=tokens[idx].depth),i>=start&&(parts.push(value2),prevIndex=i)}
const n=prevIndex!==void 0?prevIndex+1:start,value=input.slice(n);parts.push(value),opts.tokens&&prevIndex&&prevIndex+1<input.length&&(tokens[tokens.length-1].value=value,depth(tokens[tokens.length-1]),
state.maxDepth+=tokens[tokens.length-1].depth),state.slashes=slashes,state.parts=parts}return state},scan_1}var parse_1,hasRequiredParse;function requireParse(){if(hasRequiredParse)return parse_1;hasRequiredParse=
1;const constants2=requireConstants(),utils2=requireUtils(),{MAX_LENGTH,POSIX_REGEX_SOURCE,REGEX_NON_SPECIAL_CHARS,REGEX_SPECIAL_CHARS_BACKREF,REPLACEMENTS}=constants2,expandRange=(args,options)=>{if(typeof options.
expandRange=="function")return options.expandRange(...args,options);args.sort();const value=`[${args.join("-")}]`;try{new RegExp(value)}catch{return args.map(v=>utils2.escapeRegex(v)).join("..")}return value},
syntaxError=(type,char)=>`Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`,splitTopLevel=input=>{const parts=[];let bracket=0,paren=0,quote=0,value="",escaped=!1;for(const ch of input){
if(escaped===!0){value+=ch,escaped=!1;continue}if(ch==="\\"){value+=ch,escaped=!0;continue}if(ch==='"'){quote=quote===1?0:1,value+=ch;continue}if(quote===0){if(ch==="[")bracket++;else if(ch==="]"&&bracket>
0)bracket--;else if(bracket===0){if(ch==="(")paren++;else if(ch===")"&&paren>0)paren--;else if(ch==="|"&&paren===0){parts.push(value),value="";continue}}}value+=ch}return parts.push(value),parts},isPlainBranch=branch=>{
let escaped=!1;for(const ch of branch){if(escaped===!0){escaped=!1;continue}if(ch==="\\"){escaped=!0;continue}if(/[?*+@!()[\]{}]/.test(ch))return!1}return!0},normalizeSimpleBranch=branch=>{let value=branch.
trim(),changed=!0;for(;changed===!0;)changed=!1,/^@\([^\\()[\]{}|]+\)$/.test(value)&&(value=value.slice(2,-1),changed=!0);if(isPlainBranch(value))return value.replace(/\\(.)/g,"$1")},hasRepeatedCharPrefixOverlap=branches=>{
const values=branches.map(normalizeSimpleBranch).filter(Boolean);for(let i=0;i<values.length;i++)for(let j=i+1;j<values.length;j++){const a=values[i],b=values[j],char=a[0];if(!(!char||a!==char.repeat(
a.length)||b!==char.repeat(b.length))&&(a===b||a.startsWith(b)||b.startsWith(a)))return!0}return!1},parseRepeatedExtglob=(pattern,requireEnd=!0)=>{if(pattern[0]!=="+"&&pattern[0]!=="*"||pattern[1]!=="\
(")return;let bracket=0,paren=0,quote=0,escaped=!1;for(let i=1;i<pattern.length;i++){const ch=pattern[i];if(escaped===!0){escaped=!1;continue}if(ch==="\\"){escaped=!0;continue}if(ch==='"'){quote=quote===
1?0:1;continue}if(quote!==1){if(ch==="["){bracket++;continue}if(ch==="]"&&bracket>0){bracket--;continue}if(!(bracket>0)){if(ch==="("){paren++;continue}if(ch===")"&&(paren--,paren===0))return requireEnd===
!0&&i!==pattern.length-1?void 0:{type:pattern[0],body:pattern.slice(2,i),end:i}}}}},buildCharClassStar=chars=>`${chars.length===1?utils2.escapeRegex(chars[0]):`[${chars.map(ch=>utils2.escapeRegex(ch)).
join("")}]`}*`,getStarExtglobSequenceChars=pattern=>{let index=0;const chars=[];for(;index<pattern.length;){const match=parseRepeatedExtglob(pattern.slice(index),!1);if(!match||match.type!=="*")return;
const branches=splitTopLevel(match.body).map(branch2=>branch2.trim());if(branches.length!==1)return;const branch=normalizeSimpleBranch(branches[0]);if(!branch||branch.length!==1)return;chars.push(branch),
index+=match.end+1}if(!(chars.length<1))return chars},repeatedExtglobRecursion=pattern=>{let depth=0,value=pattern.trim(),match=parseRepeatedExtglob(value);for(;match;)depth++,value=match.body.trim(),
match=parseRepeatedExtglob(value);return depth},analyzeRepeatedExtglob=(body,options)=>{if(options.maxExtglobRecursion===!1)return{risky:!1};const max=typeof options.maxExtglobRecursion=="number"?options.
maxExtglobRecursion:constants2.DEFAULT_MAX_EXTGLOB_RECURSION,branches=splitTopLevel(body).map(branch=>branch.trim());if(branches.length>1&&(branches.some(branch=>branch==="")||branches.some(branch=>/^[*?]+$/.
test(branch))||hasRepeatedCharPrefixOverlap(branches)))return{risky:!0};const safeChars=[];let sawStarSequence=!1,combinable=!0;for(const branch of branches){const chars=getStarExtglobSequenceChars(branch);
if(chars){sawStarSequence=!0,safeChars.push(...chars);continue}const literal2=normalizeSimpleBranch(branch);if(literal2&&literal2.length===1){safeChars.push(literal2);continue}if(combinable=!1,repeatedExtglobRecursion(
branch)>max)return{risky:!0}}return sawStarSequence?combinable?{risky:!0,safeOutput:buildCharClassStar([...new Set(safeChars)])}:{risky:!0}:{risky:!1}},parse=(input,options)=>{if(typeof input!="string")
throw new TypeError("Expected a string");input=REPLACEMENTS[input]||input;const opts={...options},max=typeof opts.maxLength=="number"?Math.min(MAX_LENGTH,opts.maxLength):MAX_LENGTH;let len=input.length;
if(len>max)throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);const bos={type:"bos",value:"",output:opts.prepend||""},tokens=[bos],capture=opts.capture?"":"?:",PLATFORM_CHARS=constants2.
globChars(opts.windows),EXTGLOB_CHARS=constants2.extglobChars(PLATFORM_CHARS),{DOT_LITERAL,PLUS_LITERAL,SLASH_LITERAL,ONE_CHAR,DOTS_SLASH,NO_DOT,NO_DOT_SLASH,NO_DOTS_SLASH,QMARK,QMARK_NO_DOT,STAR,START_ANCHOR}=PLATFORM_CHARS,
globstar=opts2=>`(${capture}(?:(?!${START_ANCHOR}${opts2.dot?DOTS_SLASH:DOT_LITERAL}).)*?)`,nodot=opts.dot?"":NO_DOT,qmarkNoDot=opts.dot?QMARK:QMARK_NO_DOT;let star=opts.bash===!0?globstar(opts):STAR;
opts.capture&&(star=`(${star})`),typeof opts.noext=="boolean"&&(opts.noextglob=opts.noext);const state={input,index:-1,start:0,dot:opts.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,
brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens};input=utils2.removePrefix(input,state),len=input.length;const extglobs=[],braces=[],stack=[];let prev=bos,value;const eos=()=>state.index===len-
1,peek=state.peek=(n=1)=>input[state.index+n],advance=state.advance=()=>input[++state.index]||"",remaining=()=>input.slice(state.index+1),consume=(value2="",num=0)=>{state.consumed+=value2,state.index+=
num},append2=token=>{state.output+=token.output!=null?token.output:token.value,consume(token.value)},negate=()=>{let count2=1;for(;peek()==="!"&&(peek(2)!=="("||peek(3)==="?");)advance(),state.start++,
count2++;return count2%2===0?!1:(state.negated=!0,state.start++,!0)},increment=type=>{state[type]++,stack.push(type)},decrement=type=>{state[type]--,stack.pop()},push=tok=>{if(prev.type==="globstar"){
const isBrace=state.braces>0&&(tok.type==="comma"||tok.type==="brace"),isExtglob=tok.extglob===!0||extglobs.length&&(tok.type==="pipe"||tok.type==="paren");tok.type!=="slash"&&tok.type!=="paren"&&!isBrace&&
!isExtglob&&(state.output=state.output.slice(0,-prev.output.length),prev.type="star",prev.value="*",prev.output=star,state.output+=prev.output)}if(extglobs.length&&tok.type!=="paren"&&(extglobs[extglobs.
length-1].inner+=tok.value),(tok.value||tok.output)&&append2(tok),prev&&prev.type==="text"&&tok.type==="text"){prev.output=(prev.output||prev.value)+tok.value,prev.value+=tok.value;return}tok.prev=prev,
tokens.push(tok),prev=tok},extglobOpen=(type,value2)=>{const token={...EXTGLOB_CHARS[value2],conditions:1,inner:""};token.prev=prev,token.parens=state.parens,token.output=state.output,token.startIndex=
state.index,token.tokensIndex=tokens.length;const output=(opts.capture?"(":"")+token.open;increment("parens"),push({type,value:value2,output:state.output?"":ONE_CHAR}),push({type:"paren",extglob:!0,value:advance(),
output}),extglobs.push(token)},extglobClose=token=>{const literal2=input.slice(token.startIndex,state.index+1),body=input.slice(token.startIndex+2,state.index),analysis=analyzeRepeatedExtglob(body,opts);
if((token.type==="plus"||token.type==="star")&&analysis.risky){const safeOutput=analysis.safeOutput?(token.output?"":ONE_CHAR)+(opts.capture?`(${analysis.safeOutput})`:analysis.safeOutput):void 0,open=tokens[token.
tokensIndex];open.type="text",open.value=literal2,open.output=safeOutput||utils2.escapeRegex(literal2);for(let i=token.tokensIndex+1;i<tokens.length;i++)tokens[i].value="",tokens[i].output="",delete tokens[i].
suffix;state.output=token.output+open.output,state.backtrack=!0,push({type:"paren",extglob:!0,value,output:""}),decrement("parens");return}let output=token.close+(opts.capture?")":""),rest;if(token.type===
"negate"){let extglobStar=star;if(token.inner&&token.inner.length>1&&token.inner.includes("/")&&(extglobStar=globstar(opts)),(extglobStar!==star||eos()||/^\)+$/.test(remaining()))&&(output=token.close=
`)$))${extglobStar}`),token.inner.includes("*")&&(rest=remaining())&&/^\.[^\\/.]+$/.test(rest)){const expression=parse(rest,{...options,fastpaths:!1}).output;output=token.close=`)${expression})${extglobStar}\
)`}token.prev.type==="bos"&&(state.negatedExtglob=!0)}push({type:"paren",extglob:!0,value,output}),decrement("parens")};if(opts.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(input)){let backslashes=!1,output=input.
replace(REGEX_SPECIAL_CHARS_BACKREF,(m,esc,chars,first,rest,index)=>first==="\\"?(backslashes=!0,m):first==="?"?esc?esc+first+(rest?QMARK.repeat(rest.length):""):index===0?qmarkNoDot+(rest?QMARK.repeat(
rest.length):""):QMARK.repeat(chars.length):first==="."?DOT_LITERAL.repeat(chars.length):first==="*"?esc?esc+first+(rest?star:""):star:esc?m:`\\${m}`);return backslashes===!0&&(opts.unescape===!0?output=
output.replace(/\\/g,""):output=output.replace(/\\+/g,m=>m.length%2===0?"\\\\":m?"\\":"")),output===input&&opts.contains===!0?(state.output=input,state):(state.output=utils2.wrapOutput(output,state,options),
state)}for(;!eos();){if(value=advance(),value==="\0")continue;if(value==="\\"){const next=peek();if(next==="/"&&opts.bash!==!0||next==="."||next===";")continue;if(!next){value+="\\",push({type:"text",
value});continue}const match=/^\\+/.exec(remaining());let slashes=0;if(match&&match[0].length>2&&(slashes=match[0].length,state.index+=slashes,slashes%2!==0&&(value+="\\")),opts.unescape===!0?value=advance():
value+=advance(),state.brackets===0){push({type:"text",value});continue}}if(state.brackets>0&&(value!=="]"||prev.value==="["||prev.value==="[^")){if(opts.posix!==!1&&value===":"){const inner=prev.value.
slice(1);if(inner.includes("[")&&(prev.posix=!0,inner.includes(":"))){const idx=prev.value.lastIndexOf("["),pre=prev.value.slice(0,idx),rest2=prev.value.slice(idx+2),posix2=POSIX_REGEX_SOURCE[rest2];if(posix2){
prev.value=pre+posix2,state.backtrack=!0,advance(),!bos.output&&tokens.indexOf(prev)===1&&(bos.output=ONE_CHAR);continue}}}(value==="["&&peek()!==":"||value==="-"&&peek()==="]")&&(value=`\\${value}`),
value==="]"&&(prev.value==="["||prev.value==="[^")&&(value=`\\${value}`),opts.posix===!0&&value==="!"&&prev.value==="["&&(value="^"),prev.value+=value,append2({value});continue}if(state.quotes===1&&value!==
'"'){value=utils2.escapeRegex(value),prev.value+=value,append2({value});continue}if(value==='"'){state.quotes=state.quotes===1?0:1,opts.keepQuotes===!0&&push({type:"text",value});continue}if(value==="\
("){increment("parens"),push({type:"paren",value});continue}if(value===")"){if(state.parens===0&&opts.strictBrackets===!0)throw new SyntaxError(syntaxError("opening","("));const extglob=extglobs[extglobs.
length-1];if(extglob&&state.parens===extglob.parens+1){extglobClose(extglobs.pop());continue}push({type:"paren",value,output:state.parens?")":"\\)"}),decrement("parens");continue}if(value==="["){if(opts.
nobracket===!0||!remaining().includes("]")){if(opts.nobracket!==!0&&opts.strictBrackets===!0)throw new SyntaxError(syntaxError("closing","]"));value=`\\${value}`}else increment("brackets");push({type:"\
bracket",value});continue}if(value==="]"){if(opts.nobracket===!0||prev&&prev.type==="bracket"&&prev.value.length===1){push({type:"text",value,output:`\\${value}`});continue}if(state.brackets===0){if(opts.
strictBrackets===!0)throw new SyntaxError(syntaxError("opening","["));push({type:"text",value,output:`\\${value}`});continue}decrement("brackets");const prevValue=prev.value.slice(1);if(prev.posix!==!0&&
prevValue[0]==="^"&&!prevValue.includes("/")&&(value=`/${value}`),prev.value+=value,append2({value}),opts.literalBrackets===!1||utils2.hasRegexChars(prevValue))continue;const escaped=utils2.escapeRegex(
prev.value);if(state.output=state.output.slice(0,-prev.value.length),opts.literalBrackets===!0){state.output+=escaped,prev.value=escaped;continue}prev.value=`(${capture}${escaped}|${prev.value})`,state.
output+=prev.value;continue}if(value==="{"&&opts.nobrace!==!0){increment("braces");const open={type:"brace",value,output:"(",outputIndex:state.output.length,tokensIndex:state.tokens.length};braces.push(
open),push(open);continue}if(value==="}"){const brace=braces[braces.length-1];if(opts.nobrace===!0||!brace){push({type:"text",value,output:value});continue}let output=")";if(brace.dots===!0){const arr=tokens.
slice(),range=[];for(let i=arr.length-1;i>=0&&(tokens.pop(),arr[i].type!=="brace");i--)arr[i].type!=="dots"&&range.unshift(arr[i].value);output=expandRange(range,opts),state.backtrack=!0}if(brace.comma!==
!0&&brace.dots!==!0){const out=state.output.slice(0,brace.outputIndex),toks=state.tokens.slice(brace.tokensIndex);brace.value=brace.output="\\{",value=output="\\}",state.output=out;for(const t of toks)
state.output+=t.output||t.value}push({type:"brace",value,output}),decrement("braces"),braces.pop();continue}if(value==="|"){extglobs.length>0&&extglobs[extglobs.length-1].conditions++,push({type:"text",
value});continue}if(value===","){let output=value;const brace=braces[braces.length-1];brace&&stack[stack.length-1]==="braces"&&(brace.comma=!0,output="|"),push({type:"comma",value,output});continue}if(value===
"/"){if(prev.type==="dot"&&state.index===state.start+1){state.start=state.index+1,state.consumed="",state.output="",tokens.pop(),prev=bos;continue}push({type:"slash",value,output:SLASH_LITERAL});continue}
if(value==="."){if(state.braces>0&&prev.type==="dot"){prev.value==="."&&(prev.output=DOT_LITERAL);const brace=braces[braces.length-1];prev.type="dots",prev.output+=value,prev.value+=value,brace.dots=!0;
continue}if(state.braces+state.parens===0&&prev.type!=="bos"&&prev.type!=="slash"){push({type:"text",value,output:DOT_LITERAL});continue}push({type:"dot",value,output:DOT_LITERAL});continue}if(value===
"?"){if(!(prev&&prev.value==="(")&&opts.noextglob!==!0&&peek()==="("&&peek(2)!=="?"){extglobOpen("qmark",value);continue}if(prev&&prev.type==="paren"){const next=peek();let output=value;(prev.value===
"("&&!/[!=<:]/.test(next)||next==="<"&&!/<([!=]|\w+>)/.test(remaining()))&&(output=`\\${value}`),push({type:"text",value,output});continue}if(opts.dot!==!0&&(prev.type==="slash"||prev.type==="bos")){push(
{type:"qmark",value,output:QMARK_NO_DOT});continue}push({type:"qmark",value,output:QMARK});continue}if(value==="!"){if(opts.noextglob!==!0&&peek()==="("&&(peek(2)!=="?"||!/[!=<:]/.test(peek(3)))){extglobOpen(
"negate",value);continue}if(opts.nonegate!==!0&&state.index===0){negate();continue}}if(value==="+"){if(opts.noextglob!==!0&&peek()==="("&&peek(2)!=="?"){extglobOpen("plus",value);continue}if(prev&&prev.
value==="("||opts.regex===!1){push({type:"plus",value,output:PLUS_LITERAL});continue}if(prev&&(prev.type==="bracket"||prev.type==="paren"||prev.type==="brace")||state.parens>0){push({type:"plus",value});
continue}push({type:"plus",value:PLUS_LITERAL});continue}if(value==="@"){if(opts.noextglob!==!0&&peek()==="("&&peek(2)!=="?"){push({type:"at",extglob:!0,value,output:""});continue}push({type:"text",value});
continue}if(value!=="*"){(value==="$"||value==="^")&&(value=`\\${value}`);const match=REGEX_NON_SPECIAL_CHARS.exec(remaining());match&&(value+=match[0],state.index+=match[0].length),push({type:"text",
value});continue}if(prev&&(prev.type==="globstar"||prev.star===!0)){prev.type="star",prev.star=!0,prev.value+=value,prev.output=star,state.backtrack=!0,state.globstar=!0,consume(value);continue}let rest=remaining();
if(opts.noextglob!==!0&&/^\([^?]/.test(rest)){extglobOpen("star",value);continue}if(prev.type==="star"){if(opts.noglobstar===!0){consume(value);continue}const prior=prev.prev,before=prior.prev,isStart=prior.
type==="slash"||prior.type==="bos",afterStar=before&&(before.type==="star"||before.type==="globstar");if(opts.bash===!0&&(!isStart||rest[0]&&rest[0]!=="/")){push({type:"star",value,output:""});continue}
const isBrace=state.braces>0&&(prior.type==="comma"||prior.type==="brace"),isExtglob=extglobs.length&&(prior.type==="pipe"||prior.type==="paren");if(!isStart&&prior.type!=="paren"&&!isBrace&&!isExtglob){
push({type:"star",value,output:""});continue}for(;rest.slice(0,3)==="/**";){const after=input[state.index+4];if(after&&after!=="/")break;rest=rest.slice(3),consume("/**",3)}const isEnd=eos()||state.parens>
0&&rest===")".repeat(state.parens)&&!extglobs.some(extglob=>extglob.type==="negate");if(prior.type==="bos"&&eos()){prev.type="globstar",prev.value+=value,prev.output=globstar(opts),state.output=prev.output,
state.globstar=!0,consume(value);continue}if(prior.type==="slash"&&prior.prev.type!=="bos"&&!afterStar&&isEnd){state.output=state.output.slice(0,-(prior.output+prev.output).length),prior.output=`(?:${prior.
output}`,prev.type="globstar",prev.output=globstar(opts)+(opts.strictSlashes?")":"|$)"),prev.value+=value,state.globstar=!0,state.output+=prior.output+prev.output,consume(value);continue}if(prior.type===
"slash"&&prior.prev.type!=="bos"&&rest[0]==="/"){const end=rest[1]!==void 0?"|$":"";state.output=state.output.slice(0,-(prior.output+prev.output).length),prior.output=`(?:${prior.output}`,prev.type="g\
lobstar",prev.output=`${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`,prev.value+=value,state.output+=prior.output+prev.output,state.globstar=!0,consume(value+advance()),push({type:"slash",
value:"/",output:""});continue}if(prior.type==="bos"&&rest[0]==="/"){prev.type="globstar",prev.value+=value,prev.output=`(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`,state.output=prev.output,
state.globstar=!0,consume(value+advance()),push({type:"slash",value:"/",output:""});continue}state.output=state.output.slice(0,-prev.output.length),prev.type="globstar",prev.output=globstar(opts),prev.
value+=value,state.output+=prev.output,state.globstar=!0,consume(value);continue}const token={type:"star",value,output:star};if(opts.bash===!0){token.output=".*?",(prev.type==="bos"||prev.type==="slas\
h")&&(token.output=nodot+token.output),push(token);continue}if(prev&&(prev.type==="bracket"||prev.type==="paren")&&opts.regex===!0){token.output=value,push(token);continue}(state.index===state.start||
prev.type==="slash"||prev.type==="dot")&&(prev.type==="dot"?(state.output+=NO_DOT_SLASH,prev.output+=NO_DOT_SLASH):opts.dot===!0?(state.output+=NO_DOTS_SLASH,prev.output+=NO_DOTS_SLASH):(state.output+=
nodot,prev.output+=nodot),peek()!=="*"&&(state.output+=ONE_CHAR,prev.output+=ONE_CHAR)),push(token)}for(;state.brackets>0;){if(opts.strictBrackets===!0)throw new SyntaxError(syntaxError("closing","]"));
state.output=utils2.escapeLast(state.output,"["),decrement("brackets")}for(;state.parens>0;){if(opts.strictBrackets===!0)throw new SyntaxError(syntaxError("closing",")"));state.output=utils2.escapeLast(
state.output,"("),decrement("parens")}for(;state.braces>0;){if(opts.strictBrackets===!0)throw new SyntaxError(syntaxError("closing","}"));state.output=utils2.escapeLast(state.output,"{"),decrement("br\
aces")}if(opts.strictSlashes!==!0&&(prev.type==="star"||prev.type==="bracket")&&push({type:"maybe_slash",value:"",output:`${SLASH_LITERAL}?`}),state.backtrack===!0){state.output="";for(const token of state.
tokens)state.output+=token.output!=null?token.output:token.value,token.suffix&&(state.output+=token.suffix)}return state};return parse.fastpaths=(input,options)=>{const opts={...options},max=typeof opts.
maxLength=="number"?Math.min(MAX_LENGTH,opts.maxLength):MAX_LENGTH,len=input.length;if(len>max)throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);input=REPLACEMENTS[input]||
input;const{DOT_LITERAL,SLASH_LITERAL,ONE_CHAR,DOTS_SLASH,NO_DOT,NO_DOTS,NO_DOTS_SLASH,STAR,START_ANCHOR}=constants2.globChars(opts.windows),nodot=opts.dot?NO_DOTS:NO_DOT,slashDot=opts.dot?NO_DOTS_SLASH:
NO_DOT,capture=opts.capture?"":"?:",state={negated:!1,prefix:""};let star=opts.bash===!0?".*?":STAR;opts.capture&&(star=`(${star})`);const globstar=opts2=>opts2.noglobstar===!0?star:`(${capture}(?:(?!${START_ANCHOR}${opts2.
dot?DOTS_SLASH:DOT_LITERAL}).)*?)`,create=str=>{switch(str){case"*":return`${nodot}${ONE_CHAR}${star}`;case".*":return`${DOT_LITERAL}${ONE_CHAR}${star}`;case"*.*":return`${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;case"\
*/*":return`${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;case"**":return nodot+globstar(opts);case"**/*":return`(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;case"\
**/*.*":return`(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;case"**/.*":return`(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;default:{
const match=/^(.*?)\.(\w+)$/.exec(str);if(!match)return;const source2=create(match[1]);return source2?source2+DOT_LITERAL+match[2]:void 0}}},output=utils2.removePrefix(input,state);let source=create(output);
return source&&opts.strictSlashes!==!0&&(source+=`${SLASH_LITERAL}?`),source},parse_1=parse,parse_1}var picomatch_1$1,hasRequiredPicomatch$1;function requirePicomatch$1(){if(hasRequiredPicomatch$1)return picomatch_1$1;
hasRequiredPicomatch$1=1;const scan2=requireScan(),parse=requireParse(),utils2=requireUtils(),constants2=requireConstants(),isObject=val=>val&&typeof val=="object"&&!Array.isArray(val),picomatch2=(glob,options,returnState=!1)=>{
if(Array.isArray(glob)){const fns=glob.map(input=>picomatch2(input,options,returnState));return str=>{for(const isMatch of fns){const state2=isMatch(str);if(state2)return state2}return!1}}const isState=isObject(
glob)&&glob.tokens&&glob.input;if(glob===""||typeof glob!="string"&&!isState)throw new TypeError("Expected pattern to be a non-empty string");const opts=options||{},posix2=opts.windows,regex=isState?picomatch2.
compileRe(glob,options):picomatch2.makeRe(glob,options,!1,!0),state=regex.state;delete regex.state;let isIgnored=()=>!1;if(opts.ignore){const ignoreOpts={...options,ignore:null,onMatch:null,onResult:null};
isIgnored=picomatch2(opts.ignore,ignoreOpts,returnState)}const matcher=(input,returnObject=!1)=>{const{isMatch,match,output}=picomatch2.test(input,regex,options,{glob,posix:posix2}),result={glob,state,
regex,posix:posix2,input,output,match,isMatch};return typeof opts.onResult=="function"&&opts.onResult(result),isMatch===!1?(result.isMatch=!1,returnObject?result:!1):isIgnored(input)?(typeof opts.onIgnore==
"function"&&opts.onIgnore(result),result.isMatch=!1,returnObject?result:!1):(typeof opts.onMatch=="function"&&opts.onMatch(result),returnObject?result:!0)};return returnState&&(matcher.state=state),matcher};
return picomatch2.test=(input,regex,options,{glob,posix:posix2}={})=>{if(typeof input!="string")throw new TypeError("Expected input to be a string");if(input==="")return{isMatch:!1,output:""};const opts=options||
{},format=opts.format||(posix2?utils2.toPosixSlashes:null);let match=input===glob,output=match&&format?format(input):input;return match===!1&&(output=format?format(input):input,match=output===glob),(match===
!1||opts.capture===!0)&&(opts.matchBase===!0||opts.basename===!0?match=picomatch2.matchBase(input,regex,options,posix2):match=regex.exec(output)),{isMatch:!!match,match,output}},picomatch2.matchBase=(input,glob,options,posix2=options&&
options.windows)=>(glob instanceof RegExp?glob:picomatch2.makeRe(glob,options)).test(utils2.basename(input,{windows:posix2})),picomatch2.isMatch=(str,patterns,options)=>picomatch2(patterns,options)(str),
picomatch2.parse=(pattern,options)=>Array.isArray(pattern)?pattern.map(p=>picomatch2.parse(p,options)):parse(pattern,{...options,fastpaths:!1}),picomatch2.scan=(input,options)=>scan2(input,options),picomatch2.
compileRe=(state,options,returnOutput=!1,returnState=!1)=>{if(returnOutput===!0)return state.output;const opts=options||{},prepend=opts.contains?"":"^",append2=opts.contains?"":"$";let source=`${prepend}\
(?:${state.output})${append2}`;state&&state.negated===!0&&(source=`^(?!${source}).*$`);const regex=picomatch2.toRegex(source,options);return returnState===!0&&(regex.state=state),regex},picomatch2.makeRe=
(input,options={},returnOutput=!1,returnState=!1)=>{if(!input||typeof input!="string")throw new TypeError("Expected a non-empty string");let parsed={negated:!1,fastpaths:!0};return options.fastpaths!==
!1&&(input[0]==="."||input[0]==="*")&&(parsed.output=parse.fastpaths(input,options)),parsed.output||(parsed=parse(input,options)),picomatch2.compileRe(parsed,options,returnOutput,returnState)},picomatch2.
toRegex=(source,options)=>{try{const opts=options||{};return new RegExp(source,opts.flags||(opts.nocase?"i":""))}catch(err){if(options&&options.debug===!0)throw err;return/$^/}},picomatch2.constants=constants2,
picomatch_1$1=picomatch2,picomatch_1$1}var picomatch_1,hasRequiredPicomatch;function requirePicomatch(){if(hasRequiredPicomatch)return picomatch_1;hasRequiredPicomatch=1;const pico=requirePicomatch$1(),
utils2=requireUtils();function picomatch2(glob,options,returnState=!1){return options&&(options.windows===null||options.windows===void 0)&&(options={...options,windows:utils2.isWindows()}),pico(glob,options,
returnState)}return Object.assign(picomatch2,pico),picomatch_1=picomatch2,picomatch_1}var picomatchExports=requirePicomatch();const picomatch=getDefaultExportFromCjs(picomatchExports),MAX_LINE_LENGTH$1=2047;
function readLinguistAttributes(files){const byFolder=new Map;for(const[path,text]of files){const assignments=splitLines(text).flatMap(assignmentsOn).reverse();assignments.length>0&&byFolder.set(folderOf(
path),assignments)}return(path,name)=>{if(byFolder.size===0)return null;for(const folder of foldersAbove(path)){const inFolder=folder?path.slice(folder.length+1):path,found=byFolder.get(folder)?.find(
each2=>each2.name===name&&each2.matches(inFolder));if(found)return found.value}return null}}function assignmentsOn(line){const[,quoted,bare,rest=""]=/^\s*(?:"([^"]+)"|([^\s#!]\S*))\s+(.*)/.exec(line)??
[],pattern=(quoted??bare)?.replace(/^\/$/,"");if(!pattern||line.length>MAX_LINE_LENGTH$1||!rest.includes("linguist-"))return[];const matches=matcherOf$1(pattern);return[...rest.matchAll(/([-!]?)(linguist-\w+)(?:=(\S*))?/g)].
map(([,sign,name="",value])=>({matches,name,value:sign==="!"?null:sign!=="-"&&value!=="false"}))}function matcherOf$1(pattern){const glob=pattern.replace(/^\//,"").replace(/[(){}|]/g,"\\$&"),matches=picomatch(
glob,{dot:!0,posix:!0,windows:!1});return pattern.includes("/")?path=>matches(path):path=>matches(fileNameOf(path))}const LOCK_FILE=/(^|\/)([^/]+\.(lock|lockb|lockfile)|[^/]+[.-]lock\.(json|ya?ml|hcl)|npm-shrinkwrap\.json|go\.(work\.)?sum|(Package|Cartfile)\.resolved|pylock(\.[^/]+)?\.toml)$/,
KEY_FILE=/(^|\/)(\.env(\.[^/]+)?|[^/]+\.env|id_(rsa|dsa|ecdsa|ed25519)(_sk)?|[._]netrc|\.(pgpass|htpasswd|pypirc|git-credentials)|\.aws\/credentials|[^/]+\.(pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|tfstate(\.backup)?))$/i,
KEY_TEMPLATE=/[./](example|sample|template|dist|defaults|schema)(\.env)?$|^(example|sample|template)\.env$|\.env(\.d)?\.[cm]?[jt]s$/i,VENDORED_FOLDER=/(^|\/)(node_modules|bower_components|jspm_packages|_?vendor(ed)?|third[-_]?party|3rdparty|site-packages|\.?venv|Pods|Carthage|Godeps|\.yarn)\/|(^|\/)(gradlew|mvnw)(\.bat|\.cmd)?$/,
GENERATED_FILE=/(^|\/)(dist|__generated__|\.next|\.nuxt)\/|\.(pb(\.gw)?\.(go|cc|h)|[cm]?js\.map|css\.map|[dD]esigner\.cs|g\.(cs|dart)|freezed\.dart|generated\.\w+|snap|tsbuildinfo)$|_pb2(_grpc)?\.pyi?$|(^|\/)(zz_generated[^/]*|\.pnp\.c?js)$/,
MINIFIED_FILE=/[.-]min\.([cm]?js|css)$/,BINARY_FILE=/\.(png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd|pdf|zip|gz|tgz|bz2|xz|zst|7z|rar|jar|war|whl|woff2?|ttf|otf|eot|mp[34]|mov|webm|ogg|wav|flac|exe|dll|so|dylib|class|pyc|wasm|sqlite3?|parquet|onnx|safetensors)$/i,
MAX_FILE_BYTES=2*1024*1024,MAX_LINE_LENGTH=1e5,MINIFIED_LINE_LENGTH=1e3,HEADER_LENGTH=1500,COMMENT_START=/^[ \t]*(\/\/|\/?\*|#|<!--|--|;|""")[^\w\n]{0,8}/,SIGNATURES=[/@generated\b/,/<auto-?generated/,
/(this (file|code) (is|was|has been) |code )?(auto(matically)?[- ]?)?generated\b.{0,200}\bdo not (edit|modify)/,/this (file|code) (is|was|has been) (auto(matically)?[- ]?generated|generated automatically)\b/,
/(auto-?)?generated by [\w.-]+\/[\w./-]+/],GENERATED_MARK=new RegExp(`${COMMENT_START.source}(${SIGNATURES.map(({source})=>source).join("|")})`,"im"),REASONS={ignored:"matches an ignore pattern",lock:"\
lock file",key:"key or credentials file",vendored:"vendored",generated:"generated",minified:"minified",binary:"binary",lfs:"Git LFS pointer",symlink:"symbolic link",submodule:"submodule","too-large":`\
larger than ${MAX_FILE_BYTES/1024/1024} MiB`,missing:"missing from this clone"};function policyFilesIn(paths){return[...paths].filter(path=>fileNameOf(path)===".gitattributes")}function createFilePolicy(attributeFiles,ignorePatterns){
const attribute=readLinguistAttributes(attributeFiles),ignored=ignore$1({allowRelativePaths:!0,ignorecase:!1}).add(ignorePatterns.flatMap(expandBraces).map(pattern=>pattern.replace(/^(!?)\.\//,"$1/")));
return{skipByPath({path,type,size}){if(ignored.ignores(path))return skip("ignored");if(type!=="file")return skip(type);if(KEY_FILE.test(path)&&!KEY_TEMPLATE.test(path))return skip("key");if(attribute(
path,"linguist-vendored")??VENDORED_FOLDER.test(path))return skip("vendored");const generated=attribute(path,"linguist-generated");if(generated!==!1){if(LOCK_FILE.test(path))return skip("lock");if(generated||
GENERATED_FILE.test(path))return skip("generated");if(MINIFIED_FILE.test(path))return skip("minified")}return size===null?skip("missing"):size<=MAX_FILE_BYTES?null:skip(BINARY_FILE.test(path)?"binary":
"too-large")},skipByContent(path,text){if(text===null)return skip("binary");if(text.startsWith("version https://git-lfs.github.com/spec/"))return skip("lfs");if(extensionOf(path)==="ipynb"&&/^\s*"source": ?\[$/m.
test(text))return null;const{longest,inLongLines}=measureLines(text);if(attribute(path,"linguist-generated")!==!1){if(GENERATED_MARK.test(text.slice(0,HEADER_LENGTH)))return skip("generated");if(inLongLines>
text.length*.8&&!isDocPath(path))return skip("minified")}return longest<=MAX_LINE_LENGTH?null:{kind:"too-large",reason:`has a line over ${withCommas(MAX_LINE_LENGTH)} characters`}}}}function expandBraces(pattern){
const[group,choices]=/\{([^{}]*,[^{}]*)\}/.exec(pattern)??[];return group===void 0||choices===void 0?[pattern]:choices.split(",").flatMap(choice=>expandBraces(pattern.replace(group,()=>choice.trim())))}
function skip(kind){return{kind,reason:REASONS[kind]}}function measureLines(text){let longest=0,inLongLines=0;for(let start=0;start<text.length;){const newline=text.indexOf(`
`,start),length=(newline<0?text.length:newline)-start;longest=Math.max(longest,length),length>MINIFIED_LINE_LENGTH&&(inLongLines+=length),start+=length+1}return{longest,inLongLines}}const EXTENSIONS={
typescript:"ts mts cts",tsx:"tsx",javascript:"js mjs cjs jsx",python:"py pyi pyw",go:"go",rust:"rs",java:"java",csharp:"cs csx",cpp:"c h cc cpp cxx c++ hh hpp hxx h++ inl ipp cu cuh ino",ruby:"rb rake\
 gemspec ru",php:"php phtml",bash:"sh bash zsh ksh bats"},BY_EXTENSION=new Map(Object.entries(EXTENSIONS).flatMap(([language,extensions])=>extensions.split(" ").map(name=>[name,language]))),RUBY_FILE=/^(Rake|Gem|Guard|Vagrant|Pod|Fast|Brew)file$/,
INTERPRETERS=[[/^#!.*\b(ba|z|k|da)?sh\b/,"bash"],[/^#!.*\bpython/,"python"],[/^#!.*\bnode\b/,"javascript"],[/^#!.*\bruby\b/,"ruby"],[/^#!.*\bphp\b/,"php"]];function languageOf(path,text=""){const extension=extensionOf(
path);return extension?BY_EXTENSION.get(extension)??null:RUBY_FILE.test(fileNameOf(path))?"ruby":INTERPRETERS.find(([shebang])=>shebang.test(text))?.[1]??null}function rangeOf(node){const startLine=node.
startPosition.row+1,{row,column}=node.endPosition;return{startLine,endLine:Math.max(startLine,column?row+1:row)}}function field(node,name){return node?.childForFieldName(name)??null}function textOf(node,name){
return field(node,name)?.text??""}function childrenOfType(node,...types){return node?.namedChildren.filter(({type})=>types.includes(type))??[]}function unquote(literal2){return literal2.replace(/^["'`]|["'`]$/g,
"")}function nodesAt(root,text,pattern){return[...text.matchAll(pattern)].flatMap(({index})=>root.namedDescendantForIndex(index,index+1)??[])}function importAt(node,specifier,names,reexport=!1){return{
specifier,line:node.startPosition.row+1,names,reexport}}function defer(imported){return{...imported,deferred:!0}}function hasAncestor(node,test){for(let outer=node.parent;outer;outer=outer.parent)if(test(
outer))return!0;return!1}function wholeModule(local="*"){return[{imported:"*",local}]}const CHUNK_SIZE=2500,CLOSER=/^\s*([)\]}]|<\/|end\b)/;function lineWindows(table,range,isSeam=()=>!0){const windows=[];
let startLine=range.startLine;for(;startLine<=range.endLine;){const endLine=windowEnd(table,{...range,startLine},isSeam);windows.push(...table.trim({startLine,endLine})),startLine=endLine+1}return windows}
function windowEnd(table,rest,isSeam){if(table.sizeOf(rest)<=CHUNK_SIZE)return rest.endLine;const{startLine}=rest;let best={endLine:startLine,cost:1/0};for(let endLine=startLine;endLine<rest.endLine;endLine++){
const size=table.sizeOf({startLine,endLine});if(size>CHUNK_SIZE)break;const cost=size<CHUNK_SIZE/4?1/0:costOfCut(table,endLine+1)+(isSeam(endLine+1)?0:1e3);cost<=best.cost&&(best={endLine,cost})}return best.
endLine}function costOfCut(table,line){const text=table.at(line),indent=text.search(/\S/);return indent<0||CLOSER.test(text)?500:text==="---"?-1:indent+(table.isBlank(line-1)?0:3)}const SMALL_SIZE=400,
MAX_DEPTH=32,PREAMBLE=/comment|attribute_item|decorator/;function codeChunks(root,table,definitions){const blocks=definitions.filter(({kind})=>kind!=="member"),blockStarts=new Set(blocks.map(({startLine})=>startLine));
function split2(whole,depth){const nodes=whole.nodes.flatMap(node=>node.namedChildren);if(nodes.length===0||depth>MAX_DEPTH)return lineWindows(table,whole);const chunks=[];let open=null;for(const piece of piecesOf(
nodes,whole,table)){const{startLine,endLine}=piece,size=table.sizeOf(piece);if(size>CHUNK_SIZE){for(const part of split2(piece,depth+1))chunks.push(part);open=null}else size>=SMALL_SIZE&&isBlock(piece,
depth)?(chunks.push({startLine,endLine}),open=null):open&&table.sizeOf({...open,endLine})<=CHUNK_SIZE?open.endLine=endLine:chunks.push(open={startLine,endLine})}return depth===0?chunks:withHeadJoined(
chunks,table)}function isBlock({nodes},depth){return nodes.some(node=>depth===0?!PREAMBLE.test(node.type):blockStarts.has(node.startPosition.row+1))}return split2({...table.whole,nodes:[root]},0).map(
chunk=>({...chunk,symbol:symbolOf(chunk,blocks,table)}))}function piecesOf(nodes,range,table){let piece={...range,nodes:[]};const pieces=[piece];let lastLine=range.startLine,reach=0;for(const node of nodes){
const{startLine,endLine}=rangeOf(node),isFresh=startLine>lastLine&&startLine<=range.endLine;isFresh&&startLine>reach&&(piece.endLine=startLine-1,pieces.push(piece={startLine,endLine:range.endLine,nodes:[]})),
reach=isFresh||piece.nodes.length===0?reachOf(node,{startLine,endLine},table):0,piece.nodes.push(node),lastLine=Math.max(lastLine,endLine)}return pieces.flatMap(each2=>table.trim(each2).map(trimmed=>({
...trimmed,nodes:each2.nodes})))}function reachOf(node,range,table){if(!PREAMBLE.test(node.type))return 0;const isDoc=range.startLine>1&&/^\s*\/\*\*/.test(table.at(range.startLine));return range.endLine+
(isDoc?2:1)}function withHeadJoined(chunks,table){const[head,next,...rest]=chunks;if(!head||!next||table.sizeOf(head)>=SMALL_SIZE)return chunks;const joined={startLine:head.startLine,endLine:next.endLine};
return table.sizeOf(joined)>CHUNK_SIZE+SMALL_SIZE?chunks:[joined,...rest]}function symbolOf(chunk,blocks,table){const share=({startLine,endLine})=>table.sizeOf({startLine:Math.max(startLine,chunk.startLine),
endLine:Math.min(endLine,chunk.endLine)});let best;for(const block of blocks){if(!overlaps(block,chunk)||block.kind==="variable"&&block.startLine===block.endLine)continue;const refines=best&&contains(
best,block)&&!contains(chunk,best);(!best||share(block)>share(best)/(refines?2:1))&&(best=block)}return best?best.owner?`${best.owner}.${best.name}`:best.name:null}const MAX_NESTING=64,MAX_NAME_LENGTH=200,
MEMBER_KINDS={function:"method",variable:"member"};class Scope{constructor(dialect,found,place,depth=0){this.dialect=dialect,this.found=found,this.place=place,this.depth=depth}dialect;found;place;depth;enter(parent){
if(!parent||this.depth>MAX_NESTING)return;const inner=this.with({});for(const node of parent.namedChildren)inner.visit(node)}visit(node){const{type}=node;type==="ERROR"?this.enter(node):this.depth<=MAX_NESTING&&
this.dialect.rules[type]?.(node,this)}define(node,name,kind){if(!name||name.length>MAX_NAME_LENGTH)return this.with({});const{owner,visible,local}=this.place,exported=visible&&!local&&this.dialect.isExported(
node,name,this);return(!local||kind!=="variable")&&this.found.push({...rangeOf(node),name,kind:(owner&&!local?MEMBER_KINDS[kind]:null)??kind,owner,exported}),this.with({owner:name,visible:exported,local:kind===
"function"})}with(change){const place={...this.place,...change};return new Scope(this.dialect,this.found,place,this.depth+1)}}function definitionsIn(root,dialect){const found=[],place={owner:null,visible:!0,
local:!1};return new Scope(dialect,found,place).enter(root),dialect.finish?.(found,root),found}const passThrough=(node,scope)=>scope.enter(node),passThroughBody=(node,scope)=>scope.enter(field(node,"b\
ody"));function leaf(kind){return(node,scope)=>scope.define(node,textOf(node,"name"),kind)}function container(kind){return(node,scope)=>scope.define(node,textOf(node,"name"),kind).enter(field(node,"bo\
dy"))}function each(types,rule){return Object.fromEntries(types.split(" ").map(type=>[type,rule]))}const bash={rules:{...each("declaration_command if_statement else_clause",passThrough),function_definition:leaf(
"function"),variable_assignment:leaf("variable")},isExported:(_node,name)=>!name.startsWith("_"),imports:(root,text)=>nodesAt(root,text,/(?<![^\s;])(source|\.)(?=[ \t])/g).flatMap(word=>{const name=word.
parent;if(name?.type!=="command_name")return[];const path=textOf(name.parent,"argument").replace(/["']/g,"").replace(/^.*(\$\w+|[)}`])\//s,"./");return/^[^$]+$/.test(path)?[importAt(word,path,wholeModule())]:
[]})},EXPORT_MACRO=/\b[A-Z][A-Z\d_]*_(EXPORT|API|PUBLIC)(?= +[A-Za-z_])(?<!define \w+)/g,cpp={prepare:text=>text.replace(EXPORT_MACRO,macro=>" ".repeat(macro.length)),rules:{...each("preproc_if prepro\
c_ifdef preproc_elif preproc_else template_declaration linkage_specification declaration_list",passThrough),namespace_definition:passThroughBody,...each("class_specifier struct_specifier union_specifi\
er enum_specifier",(node,scope)=>{const body=field(node,"body"),kind=node.type==="enum_specifier"?"type":"class",name=textOf(node,"name").replace(/<.*/s,"");body&&scope.define(node,name,kind).enter(body)}),
...each("function_definition declaration field_declaration",(node,scope)=>{const type=field(node,"type");type&&scope.visit(type),defineDeclarators(node,scope)}),type_definition(node,scope){const{name}=declaredBy(
field(node,"declarator"));scope.define(node,name,"type").enter(field(field(node,"type"),"body"))},...each("alias_declaration concept_definition",leaf("type")),enumerator:leaf("variable"),preproc_function_def:leaf(
"function"),preproc_def(node,scope){field(node,"value")&&leaf("variable")(node,scope)}},isExported:(node,_name,{place})=>place.owner!==null||!childrenOfType(node,"storage_class_specifier").some(({text})=>text===
"static"),imports:(root,text)=>nodesAt(root,text,/#[ \t]*include\b/g).filter(({type})=>type==="preproc_include").map(node=>importAt(node,textOf(node,"path").replace(/["<>]/g,""),wholeModule()))};function defineDeclarators(node,scope){
for(const declarator of node.childrenForFieldName("declarator")){const{name,isFunction}=declaredBy(declarator),parts=name.replace(/<[^<>]*>/g,"").split("::");scope.with({owner:parts.at(-2)??scope.place.
owner}).define(node,parts.at(-1)??"",isFunction?"function":"variable")}}function declaredBy(declarator){let node=declarator,isFunction=!1;for(;node?.type.endsWith("declarator");)isFunction=node.type===
"function_declarator",node=field(node,"declarator")??node.lastNamedChild;return{name:node?.text??"",isFunction}}const csharp={rules:{...each("preproc_if preproc_elif preproc_else global_statement",passThrough),
namespace_declaration:passThroughBody,...each("class_declaration struct_declaration record_declaration",container("class")),...each("interface_declaration enum_declaration",container("type")),delegate_declaration:leaf(
"type"),...each("method_declaration constructor_declaration local_function_statement",leaf("function")),...each("property_declaration event_declaration enum_member_declaration",leaf("variable")),...each(
"field_declaration event_field_declaration",(node,scope)=>{const[list2=null]=childrenOfType(node,"variable_declaration");for(const declarator of childrenOfType(list2,"variable_declarator"))scope.define(
node,textOf(declarator,"name"),"variable")})},isExported(node){const modifiers=childrenOfType(node,"modifier").map(({text})=>text);return modifiers.includes("private")?!1:modifiers.includes("public")||
modifiers.includes("protected")||/^(interface|enum)_declaration$/.test(node.parent?.parent?.type??"")},imports:(root,text)=>nodesAt(root,text,/\busing(?=\s+\w)/g).filter(({type})=>type==="using_direct\
ive").map(node=>importAt(node,node.lastNamedChild?.text??"",wholeModule(textOf(node,"name")||"*")))},go={rules:{...each("type_declaration const_declaration var_declaration var_spec_list field_declarat\
ion_list",passThrough),...each("function_declaration method_elem",leaf("function")),...each("const_spec var_spec field_declaration",defineNames),type_alias:leaf("type"),type_spec(node,scope){const type=field(
node,"type"),kind=type?.type==="struct_type"?"class":"type";scope.define(node,textOf(node,"name"),kind).enter(type)},method_declaration(node,scope){const receiver=textOf(field(node,"receiver")?.firstNamedChild,
"type"),owner=/[\p{L}\d_]+/u.exec(receiver)?.[0]??null;scope.with({owner}).define(node,textOf(node,"name"),"function")}},isExported:(_node,name)=>new RegExp("^\\p{Lu}","u").test(name),imports:root=>childrenOfType(
root,"import_declaration").flatMap(declaration=>declaration.descendantsOfType("import_spec")).map(spec=>{const path=unquote(textOf(spec,"path")),local=textOf(spec,"name")||path.replace(/\/v\d+$/,"").split(
"/").at(-1);return importAt(spec,path,wholeModule(local==="."?"*":local))})};function defineNames(node,scope){for(const name of node.childrenForFieldName("name"))name.isNamed&&name.text!=="_"&&scope.define(
node,name.text,"variable")}const java={rules:{enum_body_declarations:passThrough,class_declaration:container("class"),...each("interface_declaration enum_declaration annotation_type_declaration",container(
"type")),...each("method_declaration constructor_declaration annotation_type_element_declaration",leaf("function")),...each("enum_constant formal_parameter",leaf("variable")),...each("field_declaratio\
n constant_declaration",(node,scope)=>{for(const declarator of node.childrenForFieldName("declarator"))scope.define(node,textOf(declarator,"name"),"variable")}),record_declaration(node,scope){const inner=scope.
define(node,textOf(node,"name"),"class");inner.enter(field(node,"parameters")),inner.enter(field(node,"body"))}},isExported(node){const first=node.firstNamedChild,modifiers=first?.type==="modifiers"?first.
text:"";return/\b(public|protected)\b/.test(modifiers)?!0:/\bprivate\b/.test(modifiers)?!1:/^(interface_body|annotation_type_body|enum_body|formal_parameters)$/.test(node.parent?.type??"")},imports:root=>childrenOfType(
root,"import_declaration").map(node=>{const[path]=childrenOfType(node,"scoped_identifier","identifier"),name=node.lastNamedChild?.type==="asterisk"?"*":textOf(path,"name");return importAt(node,path?.text??
"",[{imported:name,local:name}])})},EXPORT_TARGET=/^(module\.)?exports\b/;function markExports(definitions,root){const names=new Set,statements=[];for(const statement of root.namedChildren){const values=exportedBy(
statement);if(values.length!==0){statements.push(rangeOf(statement));for(const name of values.flatMap(namesIn$1))names.add(name)}}let next=0;for(const definition of definitions){for(;(statements[next]?.
endLine??1/0)<definition.startLine;)next++;const statement=statements[next];definition.exported&&=names.has(definition.owner??definition.name)||statement!==void 0&&contains(statement,definition),definition.
exported&&!definition.owner&&names.add(definition.name)}}function exportedBy(statement){switch(statement.type){case"export_statement":return field(statement,"source")?[]:statement.namedChildren;case"a\
mbient_declaration":return[statement];case"expression_statement":return assignedToExports(statement.firstNamedChild);case"lexical_declaration":case"variable_declaration":return assignedToExports(field(
statement.firstNamedChild,"value"));default:return[]}}function assignedToExports(expression){let value=expression,isExport=!1;for(;value?.type==="assignment_expression";)isExport||=EXPORT_TARGET.test(
field(value,"left")?.text??""),value=field(value,"right");return isExport&&value?[value]:[]}function namesIn$1(value){return value.type==="identifier"?[value.text]:partsOf$1(value).flatMap(part=>part&&
/^(shorthand_property_)?identifier$/.test(part.type)?part.text:[])}function partsOf$1(value){switch(value.type){case"export_clause":return value.namedChildren.map(specifier=>field(specifier,"name"));case"\
object":return value.namedChildren.map(entry=>field(entry,"value")??entry);case"call_expression":return field(value,"arguments")?.namedChildren??[];default:return[]}}const KEYWORD=/(?<![\w$.])(import\b(?!\.)|require(?=\s*\()|export(?=\s*(type\s*)?[*{]))/g;
function javascriptImports(root,text){return nodesAt(root,text,KEYWORD).flatMap(node=>importsOf$5(node).map(found=>isDeferred$1(node)?defer(found):found))}function importsOf$5(node){switch(node.type){case"\
import_statement":case"import_require_clause":return fromStatement(node,!1);case"export_statement":return fromStatement(node,!0);case"import":case"identifier":return fromCall(node.parent);default:return[]}}
function isDeferred$1(node){return node.type!=="identifier"?/^import$|^(im|ex)port\s+type\b(?!\s+from)/.test(node.text):hasAncestor(node,({type})=>/function|method/.test(type))}function fromStatement(statement,reexport){
const specifier=unquote(textOf(statement,"source"));if(!specifier)return[];const names=statement.namedChildren.flatMap(child=>child.type==="identifier"?wholeModule(child.text):namesIn(child)),isStar=reexport&&
names.length===0;return[importAt(statement,specifier,isStar?wholeModule():names,reexport)]}function namesIn(clause){switch(clause.type){case"import_clause":case"named_imports":case"export_clause":return clause.
namedChildren.flatMap(namesIn);case"identifier":return[{imported:"default",local:clause.text}];case"namespace_import":case"namespace_export":return wholeModule(clause.lastNamedChild?.text);case"import\
_specifier":case"export_specifier":{const imported=unquote(textOf(clause,"name"));return[{imported,local:textOf(clause,"alias")||imported}]}default:return[]}}function fromCall(call){const[argument]=childrenOfType(
field(call,"arguments"),"string");if(call?.type!=="call_expression"||!argument)return[];let user=call.parent;user?.type==="await_expression"&&(user=user.parent);const member=user?.type==="member_expre\
ssion"?user:null;member&&(user=member.parent);const imported=member?textOf(member,"property"):"*",target=user?.type==="assignment_expression"?textOf(user,"left"):"",exportedAs=/^(?:module\.)?exports(?:\.([\w$]+))?$/.
exec(target),binding=user?.type==="variable_declarator"?field(user,"name"):null,names=exportedAs?[{imported,local:exportedAs[1]??"*"}]:boundNames(binding,imported);return[importAt(call,unquote(argument.
text),names,exportedAs!==null)]}function boundNames(binding,imported){return binding?.type==="identifier"?[{imported,local:binding.text}]:childrenOfType(binding,"shorthand_property_identifier_pattern",
"pair_pattern").map(entry=>({imported:textOf(entry,"key")||entry.text,local:textOf(entry,"value")||entry.text}))}const FUNCTION=/^(arrow_function|function_expression|generator_function)$/,WRAPPER=/^(parenthesized|as|satisfies)_expression$/,
REQUIRE=/^(await\s+)?(require|import)\s*\(/,DOTTED_NAME=/^[\w$]+(\.[\w$]+)*$/,javascript={rules:{...each("lexical_declaration variable_declaration ambient_declaration statement_block expression_statem\
ent parenthesized_expression unary_expression",passThrough),...each("internal_module module",passThroughBody),...each("function_declaration generator_function_declaration",container("function")),...each(
"function_signature method_signature abstract_method_signature",leaf("function")),...each("class_declaration abstract_class_declaration",container("class")),...each("interface_declaration enum_declara\
tion",container("type")),...each("property_signature enum_assignment",(node,scope)=>scope.define(node,unquote(textOf(node,"name")),"variable")),...each("field_definition public_field_definition",(node,scope)=>{
const name=textOf(node,"name")||textOf(node,"property");defineValue(node,name,field(node,"value"),scope)}),property_identifier:(node,scope)=>scope.define(node,node.text,"variable"),method_definition:leaf(
"function"),type_alias_declaration(node,scope){const inner=scope.define(node,textOf(node,"name"),"type"),value=field(node,"value");value?.type==="object_type"&&inner.enter(value)},export_statement(node,scope){
const value=field(node,"value");value?defineModuleValue(node,value,scope):scope.enter(node)},variable_declarator(node,scope){const name=field(node,"name"),value=field(node,"value");name?.type==="ident\
ifier"&&(value&&isRequire(value)||defineValue(node,name.text,value,scope))},pair(node,scope){const key=field(node,"key");!key||key.type==="computed_property_name"||defineValue(node,unquote(key.text),field(
node,"value"),scope)},assignment_expression:defineAssigned,call_expression(node,scope){if(scope.place.local)return;const callee=unwrap(field(node,"function"));callee&&FUNCTION.test(callee.type)&&scope.
enter(field(callee,"body"))}},isExported:(node,name,{place})=>!place.owner||!(/^[#_]/.test(name)||isPrivate(node)),imports:javascriptImports,finish:markExports};function defineValue(node,name,wrapped,scope){
const value=unwrap(wrapped),type=value?.type??"";if(FUNCTION.test(type)||type==="call_expression"&&wrapsFunction(value)){const body=field(value,"body"),inner=scope.define(node,name,"function");body?.type===
"statement_block"&&!scope.place.local&&inner.enter(body)}else if(type==="class")scope.define(node,name,"class").enter(field(value,"body"));else{const inner=scope.define(node,name,"variable");type==="o\
bject"&&!scope.place.owner?inner.enter(value):type==="object"&&scope.place.local&&scope.enter(value)}}function defineAssigned(node,scope){const target=textOf(node,"left"),value=unwrap(field(node,"righ\
t"));if(!value||!DOTTED_NAME.test(target))return;const parts=target.replace(/^module\.(?=exports\b)/,"").split("."),[first,...rest]=parts.filter(part=>part!=="prototype"),name=rest.pop();if(value.type===
"assignment_expression"&&scope.with({}).visit(value),scope.place.local)name&&FUNCTION.test(value.type)&&scope.define(node,name,"function");else if(name){const owner=rest.at(-1)??(first==="exports"?null:
first??null),isAlias=value.type==="identifier"&&value.text===name;(owner||!isAlias)&&defineValue(node,name,value,scope.with({owner}))}else first==="exports"?defineModuleValue(node,value,scope):parts.at(
-1)==="prototype"&&value.type==="object"&&scope.with({owner:first??null}).enter(value)}function defineModuleValue(node,wrapped,scope){const value=unwrap(wrapped);value?.type==="object"?scope.enter(value):
value&&(value.type==="class"||FUNCTION.test(value.type))&&defineValue(node,textOf(value,"name")||"default",value,scope)}function unwrap(node){let inner=node;for(;inner&&WRAPPER.test(inner.type);)inner=
inner.firstNamedChild;return inner}function wrapsFunction(call){return/^(React\.)?(memo|forwardRef|useCallback)$/.test(textOf(call,"function"))}function isRequire(value){return/^(call|member|await)_expression$/.
test(value.type)&&REQUIRE.test(value.text)}function isPrivate(member){const first=member.firstNamedChild;return first?.type==="accessibility_modifier"&&first.text==="private"}const php={rules:{...each(
"if_statement compound_statement",passThrough),namespace_definition:passThroughBody,...each("class_declaration trait_declaration",container("class")),...each("interface_declaration enum_declaration",container(
"type")),...each("function_definition method_declaration",leaf("function")),enum_case:leaf("variable"),...each("const_declaration property_declaration",(node,scope)=>{const elements=childrenOfType(node,
"const_element","property_element");for(const{firstNamedChild:name}of elements)scope.define(node,name?.text.replace("$","")??"","variable")})},isExported:node=>childrenOfType(node,"visibility_modifier")[0]?.
text!=="private",imports:(root,text)=>nodesAt(root,text,/\b(use|(require|include)(_once)?)\b/g).flatMap(importsOf$4)};function importsOf$4(node){if(/^(require|include)(_once)?_expression$/.test(node.type)){
const path=/['"]\/?([^'"$]+)['"][\s)]*$/.exec(node.text)?.[1];return path?[importAt(node,path.replace(/^(?!\.)/,"./"),wholeModule())]:[]}if(node.type!=="namespace_use_declaration")return[];const group=field(
node,"body"),prefix=childrenOfType(node,"namespace_name")[0]?.text??"";return childrenOfType(group??node,"namespace_use_clause").map(clause=>{const parts=`${prefix}\\${clause.firstNamedChild?.text??""}`.
split("\\").filter(Boolean),imported=parts.at(-1)??"",local=textOf(clause,"alias")||imported;return importAt(node,parts.join("\\"),[{imported,local}])})}const python={rules:{...each("decorated_definit\
ion expression_statement block if_statement elif_clause else_clause try_statement except_clause finally_clause",(node,scope)=>{(!scope.place.local||node.type==="decorated_definition")&&passThrough(node,
scope)}),class_definition(node,scope){scope.define(withDecorators(node),textOf(node,"name"),"class").enter(field(node,"body"))},function_definition(node,scope){const name=textOf(node,"name"),body=field(
node,"body");scope.define(withDecorators(node),name,"function").enter(body),name==="__init__"&&defineAttributes(body,scope)},assignment(node,scope){const left=field(node,"left"),targets=left?.type==="\
identifier"?[left]:left?.type.endsWith("pattern")||left?.type==="pattern_list"?childrenOfType(left,"identifier"):[];for(const{text}of targets)scope.define(node,text,"variable")},type_alias_statement(node,scope){
scope.define(node,textOf(node,"left").replace(/\[.*/s,""),"type")}},isExported:(_node,name)=>!name.startsWith("_")||name.endsWith("__"),imports:(root,text)=>nodesAt(root,text,/\b(import|from)(?=[ \t]+[\w.])/g).
filter((node,at,all)=>node.id!==all[at-1]?.id).flatMap(node=>importsOf$3(node).map(found=>isDeferred(node)?defer(found):found))};function withDecorators(node){const{parent}=node;return parent?.type===
"decorated_definition"?parent:node}function defineAttributes(body,scope){const seen=new Set;for(const node of body?.descendantsOfType("assignment")??[]){const name=/^self\.(\w+)$/.exec(textOf(node,"le\
ft"))?.[1];!name||seen.has(name)||(seen.add(name),scope.define(node,name,"variable"))}}function isDeferred(statement){return hasAncestor(statement,outer=>outer.type==="function_definition"||textOf(outer,
"condition").endsWith("TYPE_CHECKING"))}function importsOf$3(node){if(!/^import_(from_)?statement$/.test(node.type))return[];const names=node.childrenForFieldName("name").map(name=>{const imported=textOf(
name,"name")||name.text;return{imported,local:textOf(name,"alias")||imported}});if(node.type==="import_statement")return names.map(({imported,local})=>importAt(node,imported,wholeModule(local)));const module=textOf(
node,"module_name");if(names.length===0)return[importAt(node,module,wholeModule(),!0)];const reexport=/\b(\w+) as \1\b/.test(node.text);return[importAt(node,module,names,reexport)]}const VISIBILITY=/^(private|protected|public)$/,
ruby={rules:{...each("class module",(node,scope)=>{const name=textOf(node,"name").split("::").at(-1)??"";let inner=scope.define(node,name,"class");const{visible}=inner.place;for(const child of field(node,
"body")?.namedChildren??[])child.type==="identifier"&&VISIBILITY.test(child.text)&&(inner=inner.with({visible:visible&&child.text!=="private"})),inner.visit(child)}),singleton_class:passThroughBody,...each(
"method singleton_method",leaf("function")),assignment(node,scope){const left=field(node,"left");left?.type==="constant"&&scope.define(node,left.text,"variable")},call(node,scope){const method=textOf(
node,"method"),list2=field(node,"arguments");if(VISIBILITY.test(method)){const visible=scope.place.visible&&method!=="private";scope.with({visible}).enter(list2)}else if(/^attr_(reader|writer|accessor)$/.
test(method))for(const{text}of childrenOfType(list2,"simple_symbol"))scope.define(node,text.slice(1),"variable")}},isExported:()=>!0,imports:(root,text)=>nodesAt(root,text,/\b(require|require_relative|autoload)\b/g).
filter(({type})=>type==="identifier").flatMap(importsOf$2)};function importsOf$2(method){const[argument]=childrenOfType(field(method.parent,"arguments"),"string");if(!argument)return[];const path=unquote(
argument.text),needsDot=method.text==="require_relative"&&!path.startsWith(".");return[importAt(method,needsDot?`./${path}`:path,wholeModule())]}const rust={rules:{...each("mod_item foreign_mod_item",
passThroughBody),...each("function_item function_signature_item macro_definition",leaf("function")),...each("struct_item union_item",container("class")),...each("enum_item trait_item",container("type")),
...each("type_item associated_type",leaf("type")),...each("const_item static_item field_declaration enum_variant",leaf("variable")),impl_item(node,scope){const type=textOf(node,"type").replace(/<.*/s,
""),owner=/\w+$/.exec(type)?.[0]??null;scope.with({owner}).enter(field(node,"body"))}},isExported(node,_name,{place}){if(isPublic(node)||node.type==="enum_variant")return!0;if(node.type==="macro_defin\
ition")return node.previousNamedSibling?.text==="#[macro_export]";const holder=place.owner?node.parent?.parent:null;return holder?.type==="trait_item"||field(holder,"trait")!==null},imports:(root,text)=>nodesAt(
root,text,/\b(use(?=\s)|mod(?=\s+\w+\s*;))/g).flatMap(importsOf$1)};function isPublic(node){return node.firstNamedChild?.type==="visibility_modifier"}function importsOf$1(node){if(node.type==="mod_ite\
m"){const name=textOf(node,"name"),path=fromFile(["self",name],node).join("::");return[importAt(node,path,wholeModule(name),isPublic(node))]}const argument=field(node,"argument");return node.type!=="u\
se_declaration"||!argument?[]:usesIn(argument,[]).map(({path,alias})=>{const module=fromFile(path,node);module.at(-1)==="self"&&module.length>1&&module.pop();const local=alias??module.at(-1)??"*",names=[
{imported:module.length>1?module.pop()??"*":"*",local}];return importAt(node,module.join("::"),names,isPublic(node))})}function usesIn(tree,prefix,depth=0){const join2=path=>[...prefix,...path.split(/\s*::\s*/).
filter(Boolean)];if(depth>MAX_NESTING||tree.type.endsWith("comment"))return[];if(tree.type==="use_as_clause")return[{path:join2(textOf(tree,"path")),alias:textOf(tree,"alias")}];if(!tree.type.endsWith(
"use_list"))return[{path:join2(tree.text)}];const inner=join2(textOf(tree,"path"));return(field(tree,"list")??tree).namedChildren.flatMap(item=>usesIn(item,inner,depth+1))}function fromFile(path,node){
if(path[0]!=="self"&&path[0]!=="super")return path;const inline=[];for(let outer=node.parent;outer;outer=outer.parent)outer.type==="mod_item"&&inline.unshift(textOf(outer,"name"));const rest=path.slice(
path[0]==="self"?1:0);for(;rest[0]==="super"&&inline.pop();)rest.shift();return rest[0]==="super"?rest:["self",...inline,...rest]}const DIALECTS={typescript:javascript,tsx:javascript,javascript,python,
go,rust,java,csharp,cpp,ruby,php,bash};class LineTable{lines;whole;offsets=[0];constructor(text){this.lines=splitLines(text),this.whole={startLine:1,endLine:this.lines.length};let offset=0;for(const line of this.
lines)this.offsets.push(offset+=line.length+1)}at(line){return this.lines[line-1]??""}isBlank(line){return this.at(line).trim()===""}sizeOf({startLine,endLine}){return(this.offsets[endLine]??0)-(this.
offsets[startLine-1]??0)}trim({startLine,endLine}){for(;startLine<=endLine&&this.isBlank(startLine);)startLine++;for(;startLine<=endLine&&this.isBlank(endLine);)endLine--;return startLine<=endLine?[{startLine,
endLine}]:[]}}const SOURCE=/^\s*"source": ?(\[$|\[?"(?!"))/,CELL_TYPE=/^\s*"cell_type": ?"(\w+)"/,OTHER_KERNEL=/^\s*"language": ?"(?!python)/i;function readNotebook(table){const cells=[],code=table.lines.
map(()=>"");let cellType;for(let line=1;line<=table.lines.length;line++){cellType=CELL_TYPE.exec(table.at(line))?.[1]??cellType;const opening=SOURCE.exec(table.at(line))?.[1];if(!opening)continue;const startLine=opening===
"["?line+1:line;for(;opening==="["&&/^\s*"/.test(table.at(line+1));)line++,cellType==="code"&&(code[line-1]=sourceOf(table.at(line)));startLine<=line&&cells.push({startLine,endLine:line})}if(cells.length===
0)return null;const isPython=!table.lines.some(line=>OTHER_KERNEL.test(line));return{cells,python:isPython?code.join(`
`):null}}function sourceOf(jsonLine){try{const source=String(JSON.parse(jsonLine.replace(/,\s*$/,"")));return/^\s*[%!]/.test(source)?"":source.replace(/[\r\n]/g,"")}catch{return""}}let runtime;const parsers=new Map;
async function withTree(language,text,read){const tree=(await parserFor(language)).parse(text);if(!tree)throw new Error(`The ${language} parser has no grammar.`);try{return read(tree.rootNode)}finally{
tree.delete()}}async function countSyntaxErrors(path,text){const language=languageOf(path,text);return language&&withTree(language,text,countErrors)}function countErrors(root){let count2=0;const pending=root.
hasError?[root]:[];for(let node=pending.pop();node;node=pending.pop()){const faulty=node.children.filter(child=>child.hasError);(node.isError||faulty.length===0)&&count2++;for(const child of faulty)pending.
push(child)}return count2}function parserFor(language){const parser2=parsers.get(language)??loadParser(language);return parsers.set(language,parser2),parser2}async function loadParser(language){const treeSitter=await(runtime??=
loadRuntime()),grammar=compile(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${language==="csharp"?"c-sharp":language}`);return new treeSitter.Parser().setLanguage(treeSitter.Language.loadSync(grammar))}
async function loadRuntime(){const treeSitter=await import("./lib-web-tree-sitter.js"),{setFlagsFromString}=await import("node:v8");setFlagsFromString("--no-wasm-lazy-compilation");const compiled=compile(
"web-tree-sitter/web-tree-sitter");return setFlagsFromString("--wasm-lazy-compilation --no-wasm-dynamic-tiering --no-wasm-tier-up"),await treeSitter.Parser.init({instantiateWasm(imports,receive){receive(
new WebAssembly.Instance(compiled,imports),compiled)}}),treeSitter}function compile(name){const bytes=readFileSync(assetPath(`node_modules/${name}.wasm`));return new WebAssembly.Module(bytes)}let markdown;
async function markdownLayout(lines){const parser2=await(markdown??=loadBlockParser()),skipped=frontMatterLength(lines),source=lines.map((line,at)=>at<skipped?"":line.replaceAll("\r"," ")).join(`
`),layout={headings:[],listings:[]};return parser2.parse(source,{}).forEach(({type,tag,map:map2,level},at,tokens)=>{if(!map2)return;const range={startLine:map2[0]+1,endLine:map2[1]};if(type==="fence"&&
layout.listings.push(range),type!=="heading_open"||level>0)return;const title=markdownTitle(tokens[at+1]?.content??"");layout.headings.push({...range,title,level:Number(tag.slice(1))})}),layout}async function loadBlockParser(){
const{default:createParser}=await import("./lib-markdown-it.js"),parser2=createParser({html:!0});return parser2.core.ruler.enableOnly(["block"]),parser2}function frontMatterLength(lines){const fence=lines[0]?.
trimEnd();return fence!=="---"&&fence!=="+++"?0:lines.findIndex((line,at)=>at>0&&line.trimEnd()===fence)+1}function markdownTitle(source){return source.slice(0,500).replace(/!\[[^\]]*\]\([^)]*\)|<\/?(a|img|span|br)\b[^>]*>|\{#[^}]*\}/g,
"").replace(/\[([^\]]*)\]\([^)]*\)/g,"$1").replace(/`|\*\*/g,"").replace(/\s+/g," ").trim()}const ADORNMENT=/^([=\-~^"'`#*+_:.])\1{2,}\s*$/;function underlinedLayout(lines){const headings=[],styles=[];
return lines.forEach((title,at)=>{const underline=lines[at+1]??"";if(!ADORNMENT.test(underline)||ADORNMENT.test(title))return;const hasOverline=lines[at-1]===underline,before=lines[at-(hasOverline?2:1)]??
"";if(!(hasOverline?/\S/:/^\S/).test(title))return;const followsHeading=headings.at(-1)?.endLine===at;if(before.trim()&&!before.startsWith(".. ")&&!followsHeading)return;const style=underline.slice(0,
hasOverline?2:1);styles.includes(style)||styles.push(style),headings.push({startLine:hasOverline&&!followsHeading?at:at+1,endLine:at+2,title:title.replaceAll("`","").trim(),level:styles.indexOf(style)+
1})}),{headings,listings:[]}}function asciidocLayout(lines){const layout={headings:[],listings:[]};let open=null;for(const[at,text]of lines.entries()){const line=at+1,delimiter=/^(([-./+])\2{3,}(?=\s*$)|```)/.
exec(text)?.[0],[,marks,title]=/^(={1,6}|#{1,6}) +(\S.*)/.exec(text)??[];if(open){if(delimiter!==open.delimiter)continue;layout.listings.push({startLine:open.startLine,endLine:line}),open=null}else if(delimiter)
open={delimiter,startLine:line};else if(marks&&title){const hasAnchor=/^\[.*\]$/.test(lines[at-1]??"");layout.headings.push({startLine:hasAnchor?at:line,endLine:line,title:title.replaceAll("`","").trim(),
level:marks.length})}}return layout}const MAX_TITLE_LENGTH=120;async function docSections(path,table){const{headings,listings}=await layoutOf$1(path,table.lines),inListing=new Uint8Array(table.lines.length+
2);for(const{startLine:startLine2,endLine}of listings)inListing.fill(1,startLine2+1,endLine+1);const chunks=[];let startLine=1;for(let at=-1;at<headings.length;at++){const heading=headings[at],next=headings[at+
1],endLine=next?next.startLine-1:table.lines.length,body={startLine:(heading?.endLine??0)+1,endLine};if(next&&table.trim(body).length===0)continue;const section={startLine,endLine};for(const part of lineWindows(
table,section,line=>!inListing[line]))chunks.push({...part,...labelOf(heading)});startLine=endLine+1}return chunks}async function layoutOf$1(path,lines){const extension=extensionOf(path);return extension===
"rst"||extension==="txt"?underlinedLayout(lines):extension.endsWith("doc")?asciidocLayout(lines):markdownLayout(lines)}function labelOf(heading){return heading?{symbol:truncate(heading.title,MAX_TITLE_LENGTH)||
null,headingLevel:heading.level}:{symbol:null}}const CHUNKER_VERSION=1;async function outline(path,text){const table=new LineTable(text),bare={definitions:[],imports:[]};if(isDocPath(path))return{kind:"\
doc",chunks:await docSections(path,table),...bare};const language=languageOf(path,text);if(language)return outlineCode(language,text,table);const notebook=extensionOf(path)==="ipynb"?readNotebook(table):
null,chunks=(notebook?.cells??[table.whole]).flatMap(range=>lineWindows(table,range)).map(range=>({...range,symbol:null}));if(!notebook?.python)return{kind:"code",chunks,...bare};const{python:python2}=notebook;
return{...await outlineCode("python",python2,new LineTable(python2)),chunks}}function outlineCode(language,text,table){const dialect=DIALECTS[language];return withTree(language,dialect.prepare?.(text)??
text,root=>{const definitions=definitionsIn(root,dialect);return{kind:"code",chunks:codeChunks(root,table,definitions),definitions,imports:dialect.imports(root,text)}})}const PATCH_FLAGS=["--text","--\
no-color","--no-ext-diff","--no-textconv","--diff-algorithm=myers","-U3","--inter-hunk-context=0"],PROCESSES_AT_ONCE=8,PATHS_A_PROCESS=50,STATUS_BY_LETTER={A:"added",D:"deleted",R:"renamed"},KIND_BY_SIGN={
" ":"context","+":"added","-":"removed"};async function changedPaths(git,base,head){const compare=renames=>git.text(["diff-tree","-r","-z","-l5000","--ignore-submodules=none",renames,base,head]);return[
...(await compare("-M").catch(()=>compare("-M100%"))).matchAll(/:\d+ \d+ (\w+) (\w+) (?:R\d+\0([^\0]+)|(\w))\0([^\0]+)\0/g)].map(([,oldBlob="",newBlob="",oldPath,letter="R",path=""])=>({status:STATUS_BY_LETTER[letter]??
"modified",path,oldPath:oldPath??path,oldBlob:letter==="A"?null:oldBlob,newBlob:letter==="D"?null:newBlob}))}async function diffFiles(git,changes,base,head){const limit=pLimit(PROCESSES_AT_ONCE),pairs2=await limit.
map(changes,async changed=>({changed,before:await versionOf(git,changed.oldBlob,base.bytes.get(changed.oldPath)),after:await versionOf(git,changed.newBlob,head.bytes.get(changed.path))})),inPlace=pairs2.
filter(({changed,before,after})=>changed.status==="modified"&&before&&after).map(({changed})=>changed.path),patches=await patchesByBlobs(git,base.commit,head.commit,inPlace);return limit.map(pairs2,async({
changed,before,after})=>{const[oldLines,newLines]=[before?.lines??[],after?.lines??[]];let patch="";!before||!after?patch=`@@ -1 +1 @@
${`-
`.repeat(oldLines.length)}${`+
`.repeat(newLines.length)}`:before.blob!==after.blob&&(patch=patches.get(`${before.blob}..${after.blob}`)??await git.text(["diff",...PATCH_FLAGS,before.blob,after.blob,"--"]));const hunks=parseHunks(patch,
oldLines,newLines);return{...changed,oldLines,newLines,hunks}})}async function patchesByBlobs(git,base,head,paths){const patches=new Map;for(let at=0;at<paths.length;at+=PATHS_A_PROCESS){const output=await git.
text(["diff-tree","-r","-p","--full-index",...PATCH_FLAGS,base,head,"--",...paths.slice(at,at+PATHS_A_PROCESS)]);for(const patch of output.split(`
diff --git `)){const blobs=/\nindex (\w+\.\.\w+)/.exec(patch)?.[1];blobs&&patches.set(blobs,patch)}}return patches}async function versionOf(git,blob,bytes){if(blob===null||bytes===void 0)return null;const text=decodeText(
bytes);return text===null?null:{blob:isUtf16(bytes)?await git.text(["hash-object","-w","--stdin"],{input:text}):blob,lines:splitLines(text)}}function parseHunks(patch,oldLines,newLines){const hunks=[];
let oldLine=0,newLine=0;for(const row of patch.split(`
`)){const header=/^@@ -(\d+)(,0)?\S* \+(\d+)(,0)?/.exec(row);if(header){oldLine=Number(header[1])+(header[2]?1:0),newLine=Number(header[3])+(header[4]?1:0),hunks.push([]);continue}const kind=KIND_BY_SIGN[row.
charAt(0)],hunk=hunks.at(-1);if(!kind||!hunk)continue;const text=kind==="removed"?oldLines[oldLine-1]:newLines[newLine-1];text!==void 0&&hunk.push({kind,oldLine,newLine,text}),kind!=="added"&&oldLine++,
kind!=="removed"&&newLine++}return hunks.filter(hunk=>hunk.some(line=>line.kind!=="context"))}function linesOn(hunk,side){const foreign=side==="LEFT"?"added":"removed";return hunk.filter(line=>line.kind!==
foreign)}function numberOn(line,side){return side==="LEFT"?line.oldLine:line.newLine}function rangeOn(hunk,side){const lines=linesOn(hunk,side),[first,last]=[lines[0],lines.at(-1)];return!first||!last?
null:{startLine:numberOn(first,side),endLine:numberOn(last,side)}}const COMMITS_FOR_FULL_WEIGHT=5,COMMITS_FOR_A_PATTERN=3;function damp(value,commits){return value*Math.min(1,(commits/COMMITS_FOR_FULL_WEIGHT)**
2)}const BASIS={totalBugFixRate:"totalCommitCount",blameDominantAuthorPct:"totalCommitCount",relativeChurn:"commitCount",churnVolatility:"commitCount",churnRatio:"commitCount"};function exceeds(history,signal,limit){
const value=history[signal],commits=history[BASIS[signal]];return value!==null&&value>limit&&commits>=COMMITS_FOR_A_PATTERN}function modeOf(history){if(!history)return"standard";const{ageDays,commitCount,
totalCommitCount,firstCreatedAt}=history;return exceeds(history,"totalBugFixRate",40)&&ageDays>60?"defensive":commitCount>8&&exceeds(history,"churnVolatility",15)?"stabilization":ageDays>180&&totalCommitCount<=
2&&firstCreatedAt!==null?"conservative":"standard"}const TEMPLATE_GRADES=["primary","usable","avoid","anti-pattern"];function templateGradeOf(history){if(!history)return"usable";const redFlags=[exceeds(
history,"totalBugFixRate",40),exceeds(history,"relativeChurn",5),history.commitCount>8,exceeds(history,"churnVolatility",20)].filter(Boolean).length;return redFlags>0?redFlags>1?"anti-pattern":"avoid":
history.firstCreatedAt!==null&&(history.totalBugFixRate??100)<15&&history.ageDays>90&&history.totalCommitCount<=3?"primary":"usable"}function compareTemplates(a,b){const rank=history=>{const hasOwner=(history?.
blameDominantAuthorPct??0)>70,isShared=[2,3].includes(history?.blameContributorCount??0);return 4*TEMPLATE_GRADES.indexOf(templateGradeOf(history))+(hasOwner?0:2)+(isShared?0:1)};return rank(a)-rank(b)}
const FILLER$1=/x{6}|X{6}|0{10}|\*{3}|\.{3}|…|example|placeholder|redacted|change[-_]?(me|it)|replace[-_]|\byour|[-_]your[-_]|[-_]here$|dummy|[-_](fake|test|sample)[-_]/i,VARIABLE=/^[<[{(]|^\$[A-Za-z_]+$|^%(\w+%$|[s(])|[$#]\{|\$\(|\{\w*\}|^\$?[A-Z][A-Z\d]*(_[A-Z\d]+)+$/,
STOCK_PASSWORD=/^(my|db|the|some|super|top|test|user)?[-_]?(p[a@]ss(w[o0]r?d)?|pwd?|secret|token|(api[-_]?)?key|test(ing)?|admin|root|guest|user(name)?|postgres|mysql|foo|ba[rz]|hunter|x-oauth-basic|abc|x*)[-_]?\d{0,6}$/i,
MAX_PLACEHOLDER_LENGTH=400;function isPlaceholder(value){return value.length>MAX_PLACEHOLDER_LENGTH?!1:FILLER$1.test(value)||VARIABLE.test(value)||STOCK_PASSWORD.test(value)}function looksRandom(value){
const countOf2=pattern=>value.match(pattern)?.length??0;return(countOf2(/[a-z]\d|\d[a-z]/gi)>=3||countOf2(/[a-z][A-Z]/g)>=value.length/5)&&/\d/.test(value)&&new Set(value).size>=10}const TOKENS={"AWS \
access key ID":/\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/dg,"Azure storage key":/\bAccountKey=([A-Za-z0-9+/]{86}==)/dg,"Google API key":/\b(AIza[\w-]{35})(?![\w-])/dg,"npm token":/_authToken=([\w+/=-]{20,})/dg,
"OpenAI token":/\b(sk-(?:proj|svcacct|admin)-[\w-]{40,})/dg,"OpenRouter key":/\b(sk-or-v1-[a-f0-9]{64})\b/dg,"PyPI token":/\b(pypi-AgE[\w-]{50,})/dg,"Stripe key":/\b([rs]k_live_[A-Za-z0-9]{20,})/dg},SUSPECTS={
"JSON web token":/(?<![\w-])(eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,})/dg,"authorization header":/\b(?:Bearer|Basic) ([\w+/.=-]{20,})/dg,"assigned secret":/(?:secret|token|passw(?:or)?d|(?:api|access|private|secret)[-_]?key)["']?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}["'`]?([\w+/=!@#%^&*~-]{16,})(?![\w(.[])/dgi},
URL_PASSWORD=/:\/\/([^\s:/@"'`]{0,100}):([^\s/@"'`]{4,200})@([^\s/:@"'`]{1,255})/dg,LOCAL_HOST=/^[^.]*$|^127\.|\.(test|local|localhost|invalid)$/,EXAMPLE_HOST=/(^|\.)example(\.|$)/,KEY_HEADER=/-----BEGIN[A-Z ]{0,20} PRIVATE KEY(?: BLOCK)?-----/g,
KEY_BOUNDARY="-----",KEY_LINE=/[A-Za-z0-9+/]{40,}={0,2}/g,MAX_KEY_LENGTH=16e3,MAX_KEY_GAP=160;function matchPatterns(text){return[...matchAll(TOKENS,text),...matchAll(SUSPECTS,text).filter(({start,end})=>looksRandom(
text.slice(start,end))).map(match=>({...match,doubtful:!0})),...urlPasswords(text),...privateKeys(text)]}function matchAll(patterns,text){return Object.entries(patterns).flatMap(([kind,pattern])=>Array.
from(text.matchAll(pattern),found=>({kind,...spanOf(found,1)})))}function spanOf(found,group){const[start,end]=found.indices?.[group]??[0,0];return{start,end}}function*urlPasswords(text){for(const found of text.
matchAll(URL_PASSWORD)){const[,user,password="",host=""]=found;password!==user&&(yield{kind:"password in a URL",...spanOf(found,2),doubtful:!isLiveLogin(password.replace(/%[\dA-F]{2}/gi," "),host)})}}
function isLiveLogin(password,host){return LOCAL_HOST.test(host)?!1:EXAMPLE_HOST.test(host)?looksRandom(password):/[A-Z\d]/.test(password)}function*privateKeys(text){for(const header of text.matchAll(
KEY_HEADER)){const from=header.index+header[0].length,ahead=text.slice(from,from+MAX_KEY_LENGTH),footer=ahead.indexOf(KEY_BOUNDARY),body=footer===-1?ahead:ahead.slice(0,footer);let end=0;for(const line of body.
matchAll(KEY_LINE)){if(line.index-end>MAX_KEY_GAP)break;end=line.index+line[0].length}looksRandom(body.slice(0,end))&&(footer!==-1&&footer-end<=MAX_KEY_GAP&&(end=footer),yield{kind:"private key",start:from,
end:from+end})}}const REPLACED_RULES=/-(basicauth|database-connection-string|gcp|privatekey)$/;async function loadSecretlint(){const{rules}=await import("./lib-module.js");let reports=[];const context={
sharedOptions:{},createTranslator:()=>(messageId,data)=>({message:"",messageId:String(messageId),data}),report:report=>reports.push(report),ignore:()=>{}},scanners=rules.filter(({meta})=>!meta.id.endsWith(
"-filter-comments")).filter(({meta})=>!REPLACED_RULES.test(meta.id)).map(rule=>rule.create(context,{}));return text=>{reports=[];const source={content:text,filePath:"text"};for(const scanner of scanners)
scanner.file?.(source);return reports.map(report=>toMatch(report,text))}}function toMatch({message,range},text){const length=range[1]-range[0],value=Object.values(message.data??{}).find(field2=>typeof field2==
"string"&&field2.length===length),start=Math.max(range[0],text.indexOf(value??"",range[0]));return{kind:nameOf$1(message.messageId),start,end:start+length}}const BRANDS=["1Password","Anthropic","API",
"AWS","Databricks","Docker","Figma","GitHub","GitLab","Grafana","Groq","HashiCorp","HuggingFace","Linear","Notion","OpenAI","SendGrid","Shopify","Slack","Vault","Vercel"];function nameOf$1(messageId){
return messageId.replace(/^OPS_/,"1PASSWORD_").replace(/^Incoming/,"Slack").split(/_|(?<=[A-Za-z])(?=[A-Z][a-z])/).map(word=>word.toLowerCase()).map(word=>BRANDS.find(name=>name.toLowerCase()===word)??
word).join(" ")}const REDACTED="[REDACTED]",MIN_TEXT_LENGTH=10;let secretlint;async function findSecrets(text){const matches=(await scan(text)).filter(match=>!match.doubtful);let line=1,offset=0;const lineAt=next=>(line+=
text.slice(offset,next).split(`
`).length-1,offset=next,line);return matches.map(({kind,start,end})=>({kind,startLine:lineAt(start),endLine:lineAt(end)}))}async function redact(text){let result="",offset=0;for(const{start,end}of await scan(
text))result+=text.slice(offset,start),result+=text.slice(start,end).replace(/\S[^\r\n]*/g,REDACTED),offset=end;return result+text.slice(offset)}async function redactJson(value,redactText=redact){if(typeof value==
"string")return redactText(value);if(typeof value!="object"||value===null)return value;const entries=[];for(const[key,item]of Object.entries(value))entries.push([key,await redactJson(item,redactText)]);
return Array.isArray(value)?entries.map(([,item])=>item):Object.fromEntries(entries)}async function scan(text){if(text.length<MIN_TEXT_LENGTH)return[];const found=[...(await(secretlint??=loadSecretlint()))(
text),...matchPatterns(text)].filter(({start,end})=>!isPlaceholder(text.slice(start,end))).sort((a,b)=>a.start-b.start),merged=[];for(const match of found){const last=merged.at(-1);if(!last||last.end<=
match.start){merged.push(match);continue}last.end=Math.max(last.end,match.end),last.doubtful&&!match.doubtful&&(last.kind=match.kind,last.doubtful=!1)}return merged}const IN_LABEL=8,COUNT=7,TERM_HASH_MASK=-16,
ENDING=/(?<=.{3})[iy]?(?:ing|ed|e)?(?:(?<![su])s)?$/;function hashWord(word){let hash2=-2128831035;for(let at=0;at<word.length;at++)hash2=Math.imul(hash2^word.charCodeAt(at),16777619);return hash2=Math.
imul(hash2^hash2>>>16,2246822507),hash2^hash2>>>13}function hashTerm(term){return hashWord(stemOf(term))&TERM_HASH_MASK}function stemOf(word){const end=word.search(ENDING);return end<0?word:word.slice(
0,end)}function packNames(text,label=""){const entries=new Map,identifiers=new Set;for(const[name,count2]of countNames(text)){isIdentifier(name)&&identifiers.add(hashWord(name));for(const term of termsOfName(
name)){const hash2=hashTerm(term),before=countOf(entries.get(hash2)??0);entries.set(hash2,hash2|Math.min(before+count2,COUNT))}}for(const hash2 of termsOf(label).map(hashTerm))entries.set(hash2,(entries.
get(hash2)??hash2)|IN_LABEL);const both=new Int32Array([...entries.values(),...identifiers]);return{terms:both.subarray(0,entries.size),identifiers:both.subarray(entries.size)}}function packTerms(text){
return packNames(text).terms}function countOf(entry){return entry&COUNT}function isInLabel(entry){return(entry&IN_LABEL)!==0}function contentKey(text){return hash("sha256",text).slice(0,32)}function chunksOf(records){
const chunks=[];for(const record2 of records)if(!("skip"in record2))for(const chunk of record2.chunks)chunks.push(chunk);return chunks}function byKey(chunks){const distinct=new Map;for(const chunk of chunks)
distinct.set(chunk.key,chunk);return distinct}async function indexFile({path,blob},text){const lines=splitLines(text),{kind,chunks,definitions,imports}=JSON.parse(JSON.stringify(await withoutSecrets(await outline(
path,text))));return{path,blob,kind,lines:lines.length,definitions,imports,chunks:chunks.map(({startLine,endLine,symbol,headingLevel})=>{const body=linesIn(lines,{startLine,endLine}).join(`
`);return{path,kind,startLine,endLine,symbol,headingLevel,key:contentKey(body),length:body.length,...packNames(body,`${path} ${symbol??""}`)}})}}async function withoutSecrets(plain){const all=[...plain.
chunks.map(({symbol})=>symbol??""),...plain.definitions.map(({name})=>name),...plain.imports.map(({specifier})=>specifier)].join(`
`);return await redact(all)===all?plain:await redactJson(plain)}class FileSet{constructor(paths,texts){this.texts=texts,this.paths=new Set([...paths].sort()),this.byName=groupBy(this.paths,fileNameOf),
this.byFolder=groupBy(this.paths,folderOf)}texts;paths;byName;byTail=once(()=>groupBy(this.paths,tailOf));byFolder;has(path){return this.paths.has(path)}first(candidates){const found=candidates.find(path=>this.
paths.has(path));return found===void 0?[]:[found]}inFolder(folder,extension){return(this.byFolder.get(folder)??[]).filter(path=>path.endsWith(extension))}endingWith(suffix){return((suffix.includes("/")?
this.byTail():this.byName).get(tailOf(suffix))??[]).filter(path=>`/${path}`.endsWith(`/${suffix}`))}manifests(name){return this.endingWith(name).map(path=>({folder:folderOf(path),text:this.texts.get(path)??
""}))}}function tailOf(path){return path.slice(folderOf(path).lastIndexOf("/")+1)}function joinPath(...parts){return posix.join(".",...parts).replace(/^\.\/?$|\/$/,"")}function nearest(candidates,fromPath){
const from=fromPath.split("/"),shared2=path=>path.split("/").findIndex((segment,at)=>segment!==from[at]);return candidates.toSorted((a,b)=>shared2(b)-shared2(a)||a.length-b.length).slice(0,1)}function goResolver(files){
const modules=files.manifests("go.mod").flatMap(({folder,text})=>{const name=/^module\s+"?([^\s"]+)/m.exec(text)?.[1];return name?[{folder,name}]:[]}).sort((a,b)=>b.name.length-a.name.length);return(_fromPath,{
specifier})=>{const module=modules.find(({name})=>`${specifier}/`.startsWith(`${name}/`));if(!module)return[];const folder=joinPath(module.folder,specifier.slice(module.name.length));return files.inFolder(
folder,".go").filter(path=>!path.endsWith("_test.go"))}}const SYSTEM_HEADER=/^(std\w+|string|strings|assert|ctype|errno|fcntl|limits|math|signal|time|unistd|pthread|windows|sys\/\w+)\.h$|^\w+$|^\//;function includeResolver(files){
return(fromPath,{specifier})=>{const beside=joinPath(folderOf(fromPath),specifier);if(files.has(beside))return[beside];if(SYSTEM_HEADER.test(specifier))return[];const suffix=specifier.replace(/^(\.\.?\/)+/,
"");return nearest(files.endingWith(suffix),fromPath)}}function rubyResolver(files){return(fromPath,{specifier})=>{const file=specifier.replace(/(\.rb)?$/,".rb");if(file.startsWith("."))return files.first(
[joinPath(folderOf(fromPath),file)]);const onLoadPath=files.endingWith(file).filter(path=>/^$|(^|\/)(lib|test|spec|app\/\w+)\/$/.test(path.slice(0,-file.length)));return nearest(onLoadPath,fromPath)}}
const STRING_OR_COMMENT=/("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g,STRING_OR_TRAILING_COMMA=/("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[\]}])/g;function parseLooseJson(text){try{const json=text.replace(
STRING_OR_COMMENT,"$1").replace(STRING_OR_TRAILING_COMMA,"$1");return recordOf(JSON.parse(json))}catch{return{}}}function recordOf(value){return typeof value=="object"&&value&&!Array.isArray(value)?value:
{}}function stringsIn(value,depth=8){return typeof value=="string"?[value]:typeof value!="object"||!value||depth===0?[]:Object.values(value).flatMap(inner=>stringsIn(inner,depth-1))}function aliasesIn(files,folder){
return files.inFolder(folder,".json").filter(path=>/(^|\/)[jt]sconfig[^/]*$/.test(path)).sort((a,b)=>a.length-b.length).map(path=>readAliases(files,path,new Set))}function readAliases(files,path,seen){
if(seen.has(path))return{};seen.add(path);const folder=folderOf(path),config=parseLooseJson(files.texts.get(path)??""),aliases={};for(const parent of stringsIn(config.extends)){const parentPath=joinPath(
folder,parent.replace(/(\.json)?$/,".json"));Object.assign(aliases,readAliases(files,parentPath,seen))}const{baseUrl,paths}=recordOf(config.compilerOptions);return typeof baseUrl=="string"&&(aliases.baseUrl=
joinPath(folder,baseUrl)),paths&&(aliases.paths={folder,patterns:recordOf(paths)}),aliases}function aliasTargets({baseUrl,paths},specifier){const mapped=paths?mapSpecifier(paths.patterns,specifier).map(
target=>joinPath(baseUrl??paths.folder,target)):[];return baseUrl===void 0?mapped:[...mapped,joinPath(baseUrl,specifier)]}function mapSpecifier(patterns,specifier){return Object.hasOwn(patterns,specifier)?
stringsIn(patterns[specifier]):Object.keys(patterns).filter(pattern=>pattern.includes("*")).sort((a,b)=>b.indexOf("*")-a.indexOf("*")).flatMap(pattern=>{const[prefix="",suffix=""]=pattern.split("*");if(!specifier.
startsWith(prefix)||!specifier.endsWith(suffix))return[];const part=specifier.slice(prefix.length,specifier.length-suffix.length);return stringsIn(patterns[pattern]).map(target=>target.split("*").join(
part))})}const SCRIPTS=[".js",".jsx",".mjs",".cjs"],TYPED=[".ts",".tsx",".mts",".cts"],OTHERS=[".d.ts",".json",".vue",".svelte"],TYPED_FIRST=[...TYPED,".d.ts",...SCRIPTS,...OTHERS],SCRIPTS_FIRST=[...SCRIPTS,
...TYPED,...OTHERS],BUILD_FOLDER=/^(\.\/)?(dist|build|lib|out)\/((esm|cjs|es|types|src)\/)?/;function javascriptResolver(files){const manifests=new Map,packageFolders=new Map;for(const{folder,text}of files.
manifests("package.json")){const manifest=parseLooseJson(text);manifests.set(folder,manifest);const rival=packageFolders.get(manifest.name);(rival===void 0||folder.length<rival.length)&&packageFolders.
set(manifest.name,folder)}const aliasesByFolder=new Map;function aliasesFor(folder){let aliases=aliasesByFolder.get(folder);if(!aliases){const inherited=folder?aliasesFor(folderOf(folder)):[];aliases=
[...aliasesIn(files,folder),...inherited],aliasesByFolder.set(folder,aliases)}return aliases}function inPackage(folder,subpath){const manifest=manifests.get(folder);if(!manifest)return[];const{exports,
source,main,module,types}=manifest,table=recordOf(exports),hasSubpaths=Object.keys(table).some(key=>key.startsWith(".")),targets=[...mapSpecifier(hasSubpaths?table:{".":exports},`.${subpath}`),...subpath?
[`.${subpath}`]:stringsIn([source,main,module,types])].sort((a,b)=>Number(a.endsWith(".d.ts"))-Number(b.endsWith(".d.ts")));return[...withSources(targets),`src${subpath}`,`.${subpath}`].map(target=>joinPath(
folder,target))}function targetsOf(fromPath,specifier){if(specifier.startsWith(".")){const path=joinPath(folderOf(fromPath),specifier);return[...inPackage(path,""),path]}if(specifier.startsWith("#")){
const folder2=foldersAbove(fromPath).find(at=>manifests.has(at))??"",table=recordOf(manifests.get(folder2)?.imports),targets=withSources(mapSpecifier(table,specifier));if(targets.length>0)return targets.
map(to=>joinPath(folder2,to))}const[,name,subpath=""]=/^((?:@[^/]+\/)?[^/]+)(.*)/.exec(specifier)??[],folder=name?packageFolders.get(name):void 0;return[...aliasesFor(folderOf(fromPath)).flatMap(aliases=>aliasTargets(
aliases,specifier)),...folder===void 0?[]:inPackage(folder,subpath)]}return(fromPath,{specifier})=>{const extensions=/\.[cm]?tsx?$/.test(fromPath)?TYPED_FIRST:SCRIPTS_FIRST;for(const target of targetsOf(
fromPath,specifier.replace(/\?.*/,""))){if(files.has(target))return[target];const stem=target.replace(/\.([cm]?jsx?|d\.ts)$/,"");for(const base of[stem,target?`${target}/index`:"index"]){const extension=extensions.
find(each2=>files.has(base+each2));if(extension)return[base+extension]}}return[]}}function withSources(targets){return targets.flatMap(target=>[.../^(\.\/)?lib\//.test(target)?[target]:[],target.replace(
BUILD_FOLDER,"src/"),target])}function javaResolver(files){const folders=[...files.byFolder.keys()];return(fromPath,{specifier,names})=>{const segments=specifier.split("."),classAt=segments.findIndex(
segment=>new RegExp("^\\p{Lu}","u").test(segment));if(classAt>=0){const file=`${segments.slice(0,classAt+1).join("/")}.java`;return nearest(files.endingWith(file),fromPath)}if(names[0]?.imported!=="*")
return[];const suffix=`/${segments.join("/")}`;return folders.filter(folder=>`/${folder}`.endsWith(suffix)).flatMap(folder=>files.inFolder(folder,".java")).filter(path=>!isTestPath(path)||isTestPath(fromPath))}}
function csharpResolver(files){const projects=new Map;for(const[path,text]of files.texts){if(!path.endsWith(".csproj"))continue;const root=/<RootNamespace>([\w.]+)</.exec(text)?.[1];projects.set(folderOf(
path),root??fileNameOf(path).replace(".csproj",""))}const byName=new Map;for(const folder of files.byFolder.keys()){const home=foldersAbove(`${folder}/`).find(at=>projects.has(at))??"",namespace=joinPath(
projects.get(home)??"",folder.slice(home.length)).replace(/^src\//,"").replaceAll("/",".");for(const path of files.inFolder(folder,".cs"))append(byName,namespace,path),append(byName,`${namespace}.${fileNameOf(
path).slice(0,-3)}`,path)}return(_fromPath,{specifier})=>byName.get(specifier)??[]}function phpResolver(files){const include=includeResolver(files),roots=files.manifests("composer.json").flatMap(({folder,
text})=>{const manifest=parseLooseJson(text);return[manifest.autoload,manifest["autoload-dev"]].flatMap(section=>Object.entries(recordOf(recordOf(section)["psr-4"]))).flatMap(([prefix,targets])=>stringsIn(
targets).map(to=>({prefix,folder:joinPath(folder,to)})))}),fileOf=name=>`${name.replaceAll("\\","/")}.php`;return(fromPath,imported)=>{const{specifier}=imported;if(specifier.startsWith("."))return include(
fromPath,imported);const mapped=files.first(roots.filter(({prefix})=>specifier.startsWith(prefix)).map(({prefix,folder})=>joinPath(folder,fileOf(specifier.slice(prefix.length)))));return mapped.length>
0||!specifier.includes("\\")?mapped:nearest(files.endingWith(fileOf(specifier)),fromPath)}}const ENDINGS=[".py","/__init__.py",".pyi","/__init__.pyi"];function pythonResolver(files){const isPackage=folder=>files.
has(joinPath(folder,"__init__.py")),moduleAt=path=>files.first(ENDINGS.map(ending=>joinPath(path+ending)));function absolute(fromPath,path){const above=foldersAbove(fromPath),candidates=ENDINGS.flatMap(
ending=>files.endingWith(path+ending).filter(file=>{const root=folderOf(file.slice(0,1-(path+ending).length));if(root&&foldersAbove(`${root}/`).some(at=>at&&isPackage(at)))return!1;const topLevel=joinPath(
root,path.split("/")[0]??"");return above.includes(root)||/(^|\/)(src|lib)$/.test(root)||isPackage(topLevel)&&!/(^|\/)(tests?|examples?)(\/|$)/.test(root)}));return nearest(candidates,fromPath)}return(fromPath,{
specifier,names})=>{const dots=specifier.search(/[^.]|$/),module=specifier.slice(dots).replaceAll(".","/"),find=path=>dots===0?absolute(fromPath,path):moduleAt(joinPath(fromPath,"../".repeat(dots),path));
return names.flatMap(({imported})=>{const submodule=imported==="*"?[]:find(joinPath(module,imported));return submodule.length>0?submodule:find(module)})}}const OWNS_ITS_FOLDER=/(^|\/)(mod|lib|main|build)\.rs$|(^|\/)(src\/bin|tests|examples|benches)\/[^/]+$/;
function rustResolver(files){const crates=new Map;for(const{folder,text}of files.manifests("Cargo.toml")){const name=/^\[package\][^]*?^name\s*=\s*["']([^"']+)/m.exec(text)?.[1];name&&crates.set(name.
replaceAll("-","_"),joinPath(folder,"src"))}const fileOf=module=>files.first([`${module}.rs`,...["mod.rs","lib.rs","main.rs"].map(name=>joinPath(module,name))]),crateRootOf=path=>foldersAbove(path).find(
folder=>["lib.rs","main.rs"].some(name=>files.has(joinPath(folder,name))))??folderOf(path);function resolve(fromPath,segments){const[first=""]=segments,own=OWNS_ITS_FOLDER.test(fromPath)?folderOf(fromPath):
fromPath.replace(/\.rs$/,""),isLocal=["self","super"].includes(first)||fileOf(joinPath(own,first)).length>0,root=first==="crate"?crateRootOf(fromPath):crates.get(first);let module=isLocal?own:root;if(module===
void 0)return[];let found=isLocal?[]:fileOf(module);for(const segment of segments.slice(isLocal?0:1)){if(segment==="self")continue;module=joinPath(module,segment==="super"?"..":segment);const file=fileOf(
module);file.length>0&&(found=file)}return found}return(fromPath,{specifier,names})=>names.flatMap(({imported})=>resolve(fromPath,[...specifier.split("::"),imported]))}const RESOLUTION_FILE=/(^|\/)([jt]sconfig[^/]*\.json|package\.json|go\.mod|Cargo\.toml|composer\.json|[^/]+\.csproj)$/,
RESOLVERS={typescript:javascriptResolver,tsx:javascriptResolver,javascript:javascriptResolver,python:pythonResolver,go:goResolver,rust:rustResolver,java:javaResolver,csharp:csharpResolver,cpp:includeResolver,
ruby:rubyResolver,php:phpResolver,bash:includeResolver};function isResolutionFile(path){return RESOLUTION_FILE.test(path)&&!path.includes("node_modules/")}function createImportResolver(paths,resolutionFiles){
const files=new FileSet(paths,resolutionFiles),built=new Map;return(fromPath,imported)=>{const language=extensionOf(fromPath)==="ipynb"?"python":languageOf(fromPath),factory=language?RESOLVERS[language]:
scriptResolver,resolve=built.get(factory)??factory(files);return built.set(factory,resolve),unique(resolve(fromPath,imported)).filter(to=>to!==fromPath)}}function scriptResolver(files){const resolve=javascriptResolver(
files);return(fromPath,imported)=>imported.specifier.includes("/")?resolve(fromPath,imported):[]}class Resolution{constructor(snapshot,manifests){this.snapshot=snapshot,this.manifests=manifests}snapshot;manifests;importsOf=oncePer(
({path,imports})=>unique(imports.flatMap(imported=>this.resolver()(path,imported))));resolver=once(()=>createImportResolver(this.snapshot.files.keys(),this.manifests));static async at(snapshot){const paths=[
...snapshot.files.keys()].filter(isResolutionFile);return new Resolution(snapshot,await snapshot.readTexts(paths))}holdsAt({files}){const own=this.snapshot.files;return own.size===files.size&&[...files.
values()].every(({path,blob})=>isResolutionFile(path)?own.get(path)?.blob===blob:own.has(path))}}const BYTES_PER_READ=8<<20,UNREADABLE={kind:"missing",reason:"its content is not in this clone"};async function scanFiles(snapshot,options){
const{policy,known,policyChanged}=options,skipped=new Map,eligible=[...snapshot.files.values()].filter(file=>{const skip2=policy.skipByPath(file);return skip2&&skipped.set(file.path,skip2),!skip2}),stale=eligible.
filter(({path,blob})=>policyChanged||known.get(path)?.blob!==blob),fresh=await readRecords(snapshot,stale,options),scan2={records:new Map,files:new Map,skipped};for(const{path,blob}of eligible){const record2=fresh.
get(path)??known.get(path);if(record2?.blob!==blob){skipped.set(path,UNREADABLE);continue}scan2.records.set(path,record2),"skip"in record2?skipped.set(path,record2.skip):scan2.files.set(path,record2)}
return scan2}async function readRecords(snapshot,files,{policy,known,maxBytes=1/0,log:log2}){let bytesLeft=maxBytes;const recordOf2=async(file,bytes)=>{const{path,blob}=file,text=decodeText(bytes),skip2=policy.
skipByContent(path,text);if(skip2)return{path,blob,skip:skip2};const before=known.get(path);if(before?.blob===blob&&!("skip"in before))return before;if(bytesLeft-=bytes.length,bytesLeft>=0)return indexFile(
file,text??"");const reason=`the change is over ${maxBytes/2**20} MiB`;return{path,blob,skip:{kind:"too-large",reason}}},records=new Map;for await(const[file,bytes]of contentsOf(snapshot,files))bytes&&
records.set(file.path,await recordOf2(file,bytes)),log2.progress("Reading files",records.size,files.length),await setImmediate$1();return records}async function*contentsOf(snapshot,files){const read=(batch=[])=>snapshot.
readBytes(batch.map(({path})=>path)),all=[...batches(files)];let reading=read(all[0]);for(const[at,batch]of all.entries()){const contents=await reading;reading=read(all[at+1]),reading.catch(()=>{});for(const file of batch)
yield[file,contents.get(file.path)]}}function*batches(files){let batch=[],bytes=0;for(const file of files)batch.push(file),bytes+=file.size??0,!(bytes<BYTES_PER_READ)&&(yield batch,batch=[],bytes=0);batch.
length>0&&(yield batch)}const CHARACTERS_PER_TOKEN=3.8;function countContent(files,space,embeddedKeys){const chunks=chunksOf(files.values()),missing=chunks.filter(chunk=>!space.has(chunk)),embedded=chunks.
filter(({key})=>embeddedKeys.has(key)).length,characters=sumBy(byKey(missing).values(),({length})=>length);return{files:files.size,chunks:chunks.length,embedded,reused:chunks.length-embedded-missing.length,
missingVectors:{chunks:missing.length,estimatedTokens:Math.ceil(characters/CHARACTERS_PER_TOKEN)}}}const BUCKET_BITS=14,BUCKETS=1<<BUCKET_BITS;function bucketOf(entry){return entry>>>32-BUCKET_BITS}class Postings{constructor(lists,mask=-1){
this.mask=mask;const{starts}=this;for(const list2 of lists)tally(list2,starts);for(let bucket=1;bucket<=BUCKETS;bucket++)starts[bucket]=(starts[bucket]??0)+(starts[bucket-1]??0);this.pairs=new Int32Array(
2*(starts[BUCKETS]??0));const cursors=starts.slice();lists.forEach((list2,owner)=>distribute(list2,owner,cursors,this.pairs))}mask;starts=new Int32Array(BUCKETS+1);pairs;forEach(hash2,visit2){const bucket=bucketOf(
hash2),end=this.starts[bucket+1]??0;for(let at=this.starts[bucket]??0;at<end;at++){const entry=this.pairs[2*at]??0;(entry&this.mask)===hash2&&visit2(this.pairs[2*at+1]??0,entry)}}count(hash2){let count2=0;
return this.forEach(hash2,()=>count2++),count2}}function tally(list2,starts){for(let at=0;at<list2.length;at++){const next=bucketOf(list2[at]??0)+1;starts[next]=(starts[next]??0)+1}}function distribute(list2,owner,cursors,pairs2){
for(let at=0;at<list2.length;at++){const entry=list2[at]??0,slot=cursors[bucketOf(entry)]??0;cursors[bucketOf(entry)]=slot+1,pairs2[2*slot]=entry,pairs2[2*slot+1]=owner}}class Structure{constructor(resolution,files,chunks){
this.resolution=resolution,this.files=files,this.chunks=chunks}resolution;files;chunks;importers=once(()=>{const importers=new Map;for(const file of this.files.values())for(const target of this.resolution.
importsOf(file))append(importers,target,file.path);return importers});definitions=once(()=>groupBy([...this.files.values()].flatMap(({path,definitions})=>definitions.map(definition=>({path,definition}))),
({definition})=>definition.name));identifiers=once(()=>new Postings(this.chunks.map(({identifiers})=>identifiers)));resolve(fromPath,imported){return this.resolution.resolver()(fromPath,imported)}importsOf(path){
const file=this.files.get(path);return file?[...this.resolution.importsOf(file)]:[]}importersOf(path){return[...this.importers().get(path)??[]]}dependentsOf(path){const reached=new Set([path]);for(const file of reached)
for(const next of this.importers().get(file)??[])reached.add(next);return[...reached].slice(1)}definitionsOf(name){return(this.definitions().get(name)??[]).map(({path,definition})=>({...definition,path}))}referencesTo(name){
const found=[];return this.identifiers().forEach(hashWord(name),position=>{const chunk=this.chunks[position];chunk&&found.push(chunk)}),found}}class Catalog{constructor(contents){this.contents=contents,
this.snapshot=contents.snapshot,this.policy=contents.policy,this.timeline=contents.timeline,this.vectors=contents.vectors,this.stats=contents.stats,this.files=contents.scan.files,this.skipped=contents.
scan.skipped,this.allChunks=chunksOf(this.files.values()),this.structure=new Structure(contents.resolution,this.files,this.allChunks)}contents;snapshot;policy;timeline;structure;vectors;stats;files;skipped;allChunks;reads=new Map;chunks(){
return[...this.allChunks]}async lines(paths){const wanted=unique(paths).filter(path=>this.files.has(path)),unread=wanted.filter(path=>!this.reads.has(path)),batch=this.snapshot.readTexts(unread);for(const path of unread){
const read=batch.then(texts=>splitLines(texts.get(path)??""));this.reads.set(path,read)}const lines=await Promise.all(wanted.map(async path=>[path,await this.reads.get(path)??[]]));return new Map(lines)}historyOf(chunk){
const{under}=this.contents;if(!under)return this.timeline.history(chunk.path,chunk);const oldPath=under.oldPaths.get(chunk.path);if(oldPath===void 0)return under.base.historyOf(chunk);const distance=({
startLine})=>Math.abs(startLine-chunk.startLine),[same]=(under.base.files.get(oldPath)?.chunks??[]).filter(({key})=>key===chunk.key).sort((a,b)=>distance(a)-distance(b));return same?under.base.historyOf(
same):null}pathInTimeline(path){const{under}=this.contents;return under?.base.pathInTimeline(under.oldPaths.get(path)??path)??path}describe(chunk){const{path,startLine,endLine,kind,symbol}=chunk,history=this.
historyOf(chunk);return{path,startLine,endLine,kind,symbol,history,fileHistory:this.timeline.history(this.pathInTimeline(path)),mode:modeOf(history),templateGrade:templateGradeOf(history)}}async overlay(head,maxBytes){
const{git,commit:commit2}=this.snapshot,{policy,log:log2,resolution:inherited}=this.contents,[snapshot,changes]=await Promise.all([Snapshot.at(git,head),changedPaths(git,commit2,head)]),[scan2,resolution]=await Promise.
all([scanFiles(snapshot,{policy,known:this.contents.scan.records,maxBytes,log:log2}),inherited.holdsAt(snapshot)?inherited:Resolution.at(snapshot)]),chunks=chunksOf(scan2.files.values()),{space}=this.
vectors,{embedded,refusal}=await space.fill(snapshot,byKey(chunks),{known:this.allChunks});if(refusal)throw refusal;const embeddedKeys=new Set([...this.contents.embeddedKeys,...embedded]),oldPaths=new Map(
changes.map(file=>[file.path,file.oldPath]));return new Catalog({...this.contents,snapshot,scan:scan2,resolution,embeddedKeys,under:{base:this,oldPaths},stats:{...this.stats,...countContent(scan2.files,
space,embeddedKeys)}})}}const SHARD_COUNT=32,SHARD_NAMES=Array.from({length:SHARD_COUNT},(_,n)=>`files-${n}`);function readShards(saved){const records=SHARD_NAMES.flatMap(name=>saved.decode(name,decodeShard)??
[]);return new Map(records.map(record2=>[record2.path,record2]))}function changedShards(before,after){const dirty=new Set;for(const path of[...before.keys(),...after.keys()])before.get(path)!==after.get(
path)&&dirty.add(shardOf(path));const shards=groupBy(after.values(),({path})=>shardOf(path));return new Map([...dirty].map(name=>{const records=shards.get(name);return[name,records?encodeShard(records):
null]}))}function shardOf(path){return`files-${(hashWord(path)>>>0)%SHARD_COUNT}`}function encodeShard(records){const rows=records.map(record2=>"skip"in record2?record2:toRow(record2)),json=JSON.stringify(
rows),outlines=Buffer.from(json+" ".repeat(-Buffer.byteLength(json)&3)),header=Buffer.alloc(4);header.writeUInt32LE(outlines.length);const words=chunksOf(records).flatMap(({terms,identifiers})=>[terms,
identifiers]).map(list2=>Buffer.from(list2.buffer,list2.byteOffset,list2.byteLength));return Buffer.concat([header,outlines,...words])}function decodeShard(bytes){const wordsStart=4+bytes.readUInt32LE(
0),rows=JSON.parse(bytes.toString("utf8",4,wordsStart)),words=new Int32Array(bytes.buffer,bytes.byteOffset+wordsStart,(bytes.length-wordsStart)/4);let at=0;const take=count2=>words.subarray(at,at+=count2);
return rows.map(row=>"skip"in row?row:fromRow(row,take))}function toRow(file){return{...file,chunks:file.chunks.map(chunk=>[chunk.startLine,chunk.endLine,chunk.symbol,chunk.headingLevel??null,chunk.key,
chunk.length,chunk.terms.length,chunk.identifiers.length]),definitions:file.definitions.map(definition=>[definition.startLine,definition.endLine,definition.name,definition.kind,definition.owner,definition.
exported?1:0])}}function fromRow(file,take){return{...file,chunks:file.chunks.map(row=>({path:file.path,kind:file.kind,startLine:row[0],endLine:row[1],symbol:row[2],headingLevel:row[3]??void 0,key:row[4],
length:row[5],terms:take(row[6]),identifiers:take(row[7])})),definitions:file.definitions.map(row=>({startLine:row[0],endLine:row[1],name:row[2],kind:row[3],owner:row[4],exported:row[5]===1}))}}const STRAY_AFTER_MS=10*
6e4;function listFiles(directory){return readdir(directory).catch(()=>[])}async function removeFiles(directory,names){await Promise.allSettled(names.map(name=>rm(join(directory,name))))}async function sweepStrays(directory,isStray){
const names=(await listFiles(directory)).filter(isStray);await Promise.allSettled(names.map(async name=>{const path=join(directory,name),{mtimeMs}=await stat(path);Date.now()-mtimeMs>STRAY_AFTER_MS&&await rm(
path)}))}const FORMAT=2,MANIFEST_FILE="manifest.json",manifestSchema=object({format:literal(FORMAT),commit:string$1(),chunker:int$2(),attributes:string$1(),embeddingModel:string$1().nullable(),dimension:int$2().
nullable(),parts:record(string$1(),object({file:string$1().regex(/^[\w-]+\.\w+\.bin$/),bytes:int$2(),crc32:int$2()}))});async function readManifest(directory){try{const{checksum,...fields}=JSON.parse(
await readFile(join(directory,MANIFEST_FILE),"utf8"));return typeof fields.format=="number"&&fields.format!==FORMAT?"other-format":checksum===digest(fields)?manifestSchema.parse(fields):"damaged"}catch(error){
return["ENOENT","ENOTDIR"].includes(codeOf(error)??"")?"absent":"damaged"}}async function writeManifest(directory,contents){const fields={format:FORMAT,...contents};await writeAtomically(join(directory,
MANIFEST_FILE),JSON.stringify({...fields,checksum:digest(fields)}))}const OWN_FILE=/^([\w-]+\.\w+\.bin|manifest\.json\..+\.tmp)$/;class SavedIndex{constructor(directory,manifest,log2){this.directory=directory,
this.manifest=manifest,this.log=log2}directory;manifest;log;sound=new Map;hasWarned=!1;static async load(directory,log2){const manifest=directory?await readManifest(directory):"absent";if(directory&&typeof manifest!=
"string"){const saved=new SavedIndex(directory,manifest,log2);return await saved.readParts(directory,manifest.parts),saved}const empty=new SavedIndex(directory,null,log2);return manifest==="damaged"&&
empty.reportDamage(),manifest==="other-format"&&log2.info("Another version of Patina wrote the index, so it is rebuilt."),empty}decode(name,decoder){const bytes=this.sound.get(name);try{return bytes?decoder(
bytes):null}catch{return this.sound.delete(name),this.reportDamage(),null}}discard(isObsolete){for(const name of this.sound.keys())isObsolete(name)&&this.sound.delete(name)}async save(header,changes){
const{directory}=this,before=this.manifest?.parts??{},parts=Object.fromEntries(Object.entries(before).filter(([name])=>this.sound.has(name)&&!changes.has(name))),isCurrent=this.manifest?.attributes===
header.attributes&&changes.size===0&&filesOf(parts).length===filesOf(before).length;if(!directory||isCurrent)return sizeOf$1(parts);const written=[];try{await mkdir(directory,{recursive:!0});for(const[
name,bytes]of changes){if(!bytes)continue;const file=`${name}.${randomBytes(6).toString("hex")}.bin`;written.push(file),await writeFile(join(directory,file),bytes),parts[name]={file,bytes:bytes.length,
crc32:crc32(bytes)}}return await commit(directory,{...header,parts}),sizeOf$1(parts)}catch(error){return await removeFiles(directory,written),this.log.warn(`The index was not saved, so the next run re\
peats this work (${messageOf(error)}). Make room in ${directory}, or make it writable.`),sizeOf$1(before)}}async readParts(directory,parts){await Promise.all(Object.entries(parts).map(async([name,part])=>{
const path=join(directory,part.file),bytes=await readFile(path).catch(()=>null);bytes?.length===part.bytes&&crc32(bytes)===part.crc32?this.sound.set(name,bytes):this.reportDamage()}))}reportDamage(){this.
hasWarned||(this.hasWarned=!0,this.log.warn("The saved index is damaged, so what it lost is rebuilt."))}}async function commit(directory,manifest){const replaced=await readManifest(directory);await writeManifest(
directory,manifest);const kept=new Set(filesOf(manifest.parts)),superseded=typeof replaced=="string"?[]:filesOf(replaced.parts);await removeFiles(directory,superseded.filter(file=>!kept.has(file))),await sweepStrays(
directory,file=>OWN_FILE.test(file)&&!kept.has(file))}function filesOf(parts){return Object.values(parts).map(({file})=>file)}function sizeOf$1(parts){return sumBy(Object.values(parts),({bytes})=>bytes)}
const HEADER_BYTES$1=96,COUNT_OFFSET=16,VECTOR_END_OFFSET=32,VECTOR_START_OFFSET=40,LABEL_BYTES=8,DELETED_MARK_OFFSET=2,NODES_PER_WRITE=64;function layoutOf(header){return{count:header.readUInt32LE(COUNT_OFFSET),
linkBytes:header.readUInt32LE(VECTOR_START_OFFSET),recordBytes:header.readUInt32LE(VECTOR_END_OFFSET)+LABEL_BYTES}}function readLinks(path){const file=readFileSync(path);if(!isWhole(file))throw new Error(
"disk is full");const{count:count2,linkBytes,recordBytes}=layoutOf(file),links=Buffer.alloc(count2*linkBytes);for(let node=0;node<count2;node++){const from=HEADER_BYTES$1+node*recordBytes;file.copy(links,
node*linkBytes,from,from+linkBytes),links[node*linkBytes+DELETED_MARK_OFFSET]=0}const upper=file.subarray(HEADER_BYTES$1+count2*recordBytes);return Buffer.concat([file.subarray(0,HEADER_BYTES$1),links,
upper])}function isWhole(file){if(file.length<HEADER_BYTES$1)return!1;const{count:count2,recordBytes}=layoutOf(file);let end=HEADER_BYTES$1+count2*recordBytes;for(let node=0;node<count2;node++){if(end+
4>file.length)return!1;end+=4+file.readUInt32LE(end)}return end===file.length}function writeWithVectors(path,saved,vectors){const{count:count2,linkBytes,recordBytes}=layoutOf(saved),standIn=links=>{for(let link=1;link<=
links.readUInt16LE(0);link++){const vector=vectors[links.readUInt32LE(4*link)];if(vector)return vector}return null},block=Buffer.alloc(NODES_PER_WRITE*recordBytes),floats=new Float32Array(block.buffer),
file=openSync(path,"w");try{writeFileSync(file,saved.subarray(0,HEADER_BYTES$1));for(let node=0;node<count2;node++){const from=HEADER_BYTES$1+node*linkBytes,to=node%NODES_PER_WRITE*recordBytes,end=to+
recordBytes,links=saved.subarray(from,from+linkBytes),own=vectors[node],vector=own??standIn(links);block.set(links,to),own||(block[to+DELETED_MARK_OFFSET]=1),vector?floats.set(vector,(to+linkBytes)/4):
block.fill(0,to+linkBytes,end),block.writeUInt32LE(node,end-LABEL_BYTES),(end===block.length||node===count2-1)&&writeFileSync(file,block.subarray(0,end))}writeFileSync(file,saved.subarray(HEADER_BYTES$1+
count2*linkBytes))}finally{closeSync(file)}}const NODES_PER_SEGMENT=4096,LINKS_PER_NODE=16,BUILD_BREADTH=48,SEARCH_BREADTH=800,KEY_BYTES=16;class Graph{constructor(hnswlib,dimension,saved,vectorOf){this.
hnswlib=hnswlib,this.dimension=dimension,this.keys=[...saved?.keys??[]];const vectors=this.keys.map((key,node)=>{const vector=this.nodes.has(key)?null:vectorOf(key);return vector&&this.nodes.set(key,node),
vector});for(const links of saved?.segments??[])withScratchFile(path=>{writeWithVectors(path,links,vectors.splice(0,NODES_PER_SEGMENT)),this.addSegment().readIndexSync(path)})}hnswlib;dimension;nodes=new Map;keys;segments=[];get size(){
return this.keys.length}add(key,vector){const node=this.size;let segment=this.segments[Math.floor(node/NODES_PER_SEGMENT)];segment||(segment=this.addSegment(),segment.initIndex(NODES_PER_SEGMENT,LINKS_PER_NODE,
BUILD_BREADTH)),segment.addPoint(toArray(vector),node%NODES_PER_SEGMENT),this.nodes.set(key,node),this.keys.push(key)}nearest(query,limit,isAllowed){const point=toArray(query);return this.segments.flatMap(
(segment,place)=>{const first=place*NODES_PER_SEGMENT;segment.setEf(SEARCH_BREADTH);const{neighbors,distances}=segment.searchKnn(point,Math.min(limit,NODES_PER_SEGMENT),label=>isAllowed(first+label));
return neighbors.map((label,at)=>({node:first+label,distance:distances[at]??0}))}).sort((a,b)=>a.distance-b.distance).slice(0,limit).map(({node})=>node)}encode(){const writer=new ByteWriter;return writer.
bytes(Buffer.from(this.keys.join(""),"hex")),writer.list(this.segments,segment=>withScratchFile(path=>{segment.writeIndexSync(path),writer.bytes(readLinks(path))})),writer.finish()}addSegment(){const segment=new this.
hnswlib.HierarchicalNSW("l2",this.dimension);return this.segments.push(segment),segment}}function decodeGraph(bytes){const reader=new ByteReader(bytes),packed=Buffer.from(reader.bytes());return{keys:Array.
from({length:packed.length/KEY_BYTES},(_,node)=>packed.toString("hex",node*KEY_BYTES,(node+1)*KEY_BYTES)),segments:reader.list(()=>Buffer.from(reader.bytes()))}}function toArray(vector){const array2=new Array(
vector.length);for(let at=0;at<vector.length;at++)array2[at]=vector[at]??0;return array2}function withScratchFile(use){const directory=mkdtempSync(join(tmpdir(),"patina-"));try{use(join(directory,"gra\
ph"))}finally{rmSync(directory,{recursive:!0,force:!0})}}const FEWEST_LOOSE=128,LOOSE_SHARE=.02,DEAD_SHARE=.2,NODES_PER_TURN=32;function isGraphPart(name){return name.startsWith("graph-")}function graphPartOf({
identity:identity2,dimension}){return`graph-${digest(identity2,dimension)}`}class GraphKeeper{constructor(workspace,space,chunks,index){this.workspace=workspace,this.space=space,this.chunks=chunks,this.
part=graphPartOf(space);const saved=index.decode(this.part,decodeGraph),nodes=saved?.keys.length??0,live=new Set(saved?.keys.filter(key=>chunks.has(key))).size;this.saved=nodes-live>nodes*DEAD_SHARE?null:
saved,this.hasBacklog=chunks.size-live>Math.max(FEWEST_LOOSE,chunks.size*LOOSE_SHARE)}workspace;space;chunks;part;saved;hasBacklog;graph=null;hasGrown=!1;hasFailed=!1;open(){const{dimension}=this.space;
if(this.graph?.dimension===dimension)return this.graph;const hnswlib=this.workspace.hnswlib();if(!hnswlib||dimension===null)return null;const saved=this.isSavedUsable?this.saved:null;return this.graph=
this.attempt(()=>new Graph(hnswlib,dimension,saved,key=>this.vectorOf(key))),this.graph}link(chunks){if(this.isSettled)return;const graph=this.open();for(const chunk of chunks){if(!graph||graph.nodes.
has(chunk.key))continue;const vector=this.space.vectorOf(chunk);vector&&(graph.add(chunk.key,vector),this.hasGrown=!0)}}async finish(){if(this.isSettled)return new Map;const chunks=[...this.chunks.values()];
for(let at=0;at<chunks.length;at+=NODES_PER_TURN)this.link(chunks.slice(at,at+NODES_PER_TURN)),this.workspace.log.progress("Linking vectors",at,chunks.length),await setImmediate$1();const bytes=this.hasGrown&&
this.attempt(()=>this.graph?.encode());return new Map(bytes?[[graphPartOf(this.space),bytes]]:[])}get isSavedUsable(){return this.saved!==null&&this.part===graphPartOf(this.space)}get isSettled(){return this.
isSavedUsable&&!this.hasBacklog}vectorOf(key){const chunk=this.chunks.get(key);return chunk?this.space.vectorOf(chunk):null}attempt(work){try{return this.hasFailed?null:work()}catch(error){return this.
hasFailed=!0,this.workspace.log.warn(`The vector graph could not pass through the temporary directory (${messageOf(error)}), so search may be slower. Make room there, or set TMPDIR.`),null}}}function dot(a,b){
let sum=0;for(let at=0;at<a.length;at++)sum+=(a[at]??0)*(b[at]??0);return sum}function normalize(vector){const scale=1/(Math.sqrt(dot(vector,vector))||1);for(let at=0;at<vector.length;at++)vector[at]=
(vector[at]??0)*scale;return vector}const DIMENSION=256,VECTORS_PER_SLAB=256;let slab=new Float32Array,slabUsed=0;const lexicalSpace={identity:"lexical",dimension:DIMENSION,isLexical:!0,has:()=>!0,vectorOf:oncePer(
({terms})=>lexicalVector(terms)),embedQuery:query=>Promise.resolve(lexicalVector(packTerms(query))),fill(_,chunks,{known}){const embedded=new Set(chunks.keys());for(const{key}of known)embedded.delete(
key);return Promise.resolve({embedded,refusal:null})}};function lexicalVector(terms){const vector=blankVector();for(let at=0;at<terms.length;at++){const entry=terms[at]??0,weight=Math.sqrt(countOf(entry)),
axis=(entry>>>8)%DIMENSION;vector[axis]=(vector[axis]??0)+(entry<0?-weight:weight)}return vector.every(value=>value===0)&&(vector[0]=1),normalize(vector)}function blankVector(){return slabUsed===slab.
length&&(slab=new Float32Array(VECTORS_PER_SLAB*DIMENSION),slabUsed=0),slab.subarray(slabUsed,slabUsed+=DIMENSION)}class GatewayError extends RunError{constructor(kind,message,fault=null){super(message),
this.kind=kind,this.fault=fault}kind;fault;name="GatewayError"}const MAGIC="PATINAVC",VERSION=1,HEADER_BYTES=16,KEY_START=4,VECTOR_START=20;function encodeVectors(vectors){const dimension=vectors[0]?.[1].
length??0,recordBytes=VECTOR_START+4*dimension,bytes=Buffer.alloc(HEADER_BYTES+vectors.length*recordBytes);return bytes.write(MAGIC),bytes.writeUInt32LE(VERSION,8),bytes.writeUInt32LE(dimension,12),vectors.
forEach(([key,vector],position)=>{const start=HEADER_BYTES+position*recordBytes,record2=bytes.subarray(start,start+recordBytes);record2.write(key,KEY_START,"hex"),record2.set(new Uint8Array(vector.buffer,
vector.byteOffset,vector.byteLength),VECTOR_START),record2.writeUInt32LE(crc32(record2.subarray(KEY_START)))}),bytes}function decodeVectors(file){if(file.length<HEADER_BYTES||file.toString("latin1",0,
8)!==MAGIC)return{vectors:[],isDamaged:!0};if(file.readUInt32LE(8)>VERSION)return null;const bytes=file.byteOffset%4===0?file:Buffer.from(new Uint8Array(file).buffer),dimension=bytes.readUInt32LE(12),
recordBytes=VECTOR_START+4*dimension,vectors=[];for(let at=HEADER_BYTES;at+recordBytes<=bytes.length;){const record2=bytes.subarray(at,at+=recordBytes);record2.readUInt32LE(0)===crc32(record2.subarray(
KEY_START))&&vectors.push([record2.toString("hex",KEY_START,VECTOR_START),new Float32Array(record2.buffer,record2.byteOffset+VECTOR_START,dimension)])}const soundBytes=HEADER_BYTES+vectors.length*recordBytes;
return{vectors,isDamaged:soundBytes!==bytes.length}}const VECTORS_PER_FILE=2048,MOST_SMALL_FILES=16,SPARE_BYTES_PER_CHUNK=512,FEWEST_SPARES=128;class VectorStore{constructor(directory,log2){this.directory=
directory,this.log=log2}directory;log;dimension=null;vectors=new Map;segments=[];hasWarned=!1;static async open(directory,log2){const store=new VectorStore(directory,log2);return directory&&await store.
read(directory),store.segments.some(({fault})=>fault==="damaged")&&log2.warn("Some stored embeddings are damaged, so they are fetched again."),store}get bytes(){return sumBy(this.segments,({bytes})=>bytes)}get(key){
return this.vectors.get(key)??null}async add(vectors){this.remember(vectors),await this.write(vectors)}forgetSpares(live){const spares=[...this.vectors.keys()].filter(key=>!live.has(key)),vectorBytes=4*
(this.dimension??1),allowed=Math.max(FEWEST_SPARES,live.size*SPARE_BYTES_PER_CHUNK/vectorBytes);if(!(spares.length<=allowed))for(const key of spares.slice(0,-allowed/2))this.vectors.delete(key)}async compact(){
if(!this.directory)return;const isSmall=({keys})=>keys.length<VECTORS_PER_FILE/2,tooManySmall=this.segments.filter(isSmall).length>MOST_SMALL_FILES,worn=this.segments.filter(segment=>segment.fault!==null||
tooManySmall&&isSmall(segment)||segment.keys.some(key=>!this.vectors.has(key)));if(worn.length===0)return;const intact=this.segments.filter(segment=>!worn.includes(segment)),settled=new Set(intact.flatMap(
({keys})=>keys)),survivors=[...this.vectors].filter(([key])=>!settled.has(key));for(let at=0;at<survivors.length;at+=VECTORS_PER_FILE)if(!await this.write(survivors.slice(at,at+VECTORS_PER_FILE)))return;
this.segments=this.segments.filter(segment=>!worn.includes(segment)),await removeFiles(this.directory,worn.map(({name})=>name)),await sweepStrays(this.directory,name=>name.endsWith(".tmp"))}async read(directory){
const seen=new Set;for(;;){const names=(await listFiles(directory)).filter(name=>name.endsWith(".vec")&&!seen.has(name));if(names.length===0)return;for(const name of names.sort()){seen.add(name);const file=await readFile(
join(directory,name)).catch(()=>null),content=file&&decodeVectors(file);if(!content)continue;const keys=content.vectors.map(([key])=>key),repeats=keys.some(key=>this.vectors.has(key)),fault=content.isDamaged?
"damaged":repeats?"redundant":null;this.remember(content.vectors),this.segments.push({name,bytes:file.length,keys,fault})}}}remember(vectors){const dimension=vectors[0]?.[1].length??this.dimension;if(dimension!==
this.dimension){this.vectors.clear();for(const segment of this.segments)segment.fault??="redundant"}this.dimension=dimension;for(const[key,vector]of vectors)this.vectors.set(key,vector)}async write(vectors){
if(!this.directory)return!1;const name=`${Date.now()}-${randomBytes(4).toString("hex")}.vec`,file=encodeVectors(vectors);try{await writeAtomically(join(this.directory,name),file)}catch(error){return this.
hasWarned||this.log.warn(`Embeddings were not saved, so the next run pays for them again (${messageOf(error)}). Make room in ${this.directory}, or make it writable.`),this.hasWarned=!0,!1}const keys=vectors.
map(([key])=>key);return this.segments.push({name,bytes:file.length,keys,fault:null}),!0}}const CHUNKS_PER_ROUND=4096;class ModelSpace{constructor(workspace,embedder,store){this.workspace=workspace,this.
embedder=embedder,this.store=store,this.isOffline=workspace.settings.dryRun}workspace;embedder;store;isLexical=!1;isOffline;asked=new Set;gathering=null;static async open(workspace,embedder){const{cacheDir,
log:log2}=workspace,directory=cacheDir&&join(cacheDir,"index","vectors",digest(embedder.identity)),store=await VectorStore.open(directory,log2);return new ModelSpace(workspace,embedder,store)}get identity(){
return this.embedder.identity}get dimension(){return this.store.dimension}has(chunk){return this.vectorOf(chunk)!==null}vectorOf({key}){return this.store.get(key)}async embedQuery(query){const key=contentKey(
query);if(!this.store.get(key)&&!this.isOffline&&query.trim()!==""){const queries=this.gathering?.queries??new Map;queries.set(key,query),this.gathering??={queries,sent:this.sendQueries(queries)},await this.
gathering.sent}return this.store.get(key)}async fill(snapshot,chunks,{onArrival}){const{log:log2}=this.workspace,embedded=new Set,missing=()=>[...chunks.values()].filter(chunk=>!this.has(chunk));let fault=null;
for(;!this.isOffline;){const wanted=missing().filter(({key})=>!this.asked.has(key));if(wanted.length===0)break;const total=embedded.size+wanted.length,round=wanted.slice(0,CHUNKS_PER_ROUND);for(const{
key}of round)this.asked.add(key);try{await this.embed(await textsOf(snapshot,round),keys=>{for(const key of keys)embedded.add(key);log2.progress("Embedding chunks",embedded.size,total),onArrival?.(keys.
flatMap(key=>chunks.get(key)??[]))})}catch(error){if(!(error instanceof GatewayError))throw error;fault=error,this.isOffline=error.kind!=="malformed"||this.dimension===null}}return fault?.kind==="auth"?
{embedded,refusal:fault}:(fault&&log2.warn(`Search goes by words alone for ${plural(missing().length,"chunk")} with no embedding; the next run resumes there. ${fault.message}`),{embedded,refusal:null})}async sendQueries(queries){
await new Promise(setImmediate),this.gathering=null;try{await this.embed(queries)}catch(error){if(!(error instanceof GatewayError)||error.kind==="auth")throw error;if(this.isOffline)return;this.isOffline=
!0,this.workspace.log.warn(`Search goes by words alone. ${error.message}`)}}async embed(textsByKey,onStored){const keys=[...textsByKey.keys()],texts=[...textsByKey.values()];await this.embedder.embed(
texts,async(positions,vectors)=>{const arrived=vectors.map((vector,at)=>[keys[positions[at]??-1]??"",normalize(vector)]);this.dimension&&this.dimension!==vectors[0]?.length&&this.workspace.log.warn(`${this.
embedder.model} now gives vectors of another length, so the stored ones are replaced.`),await this.store.add(arrived),onStored?.(arrived.map(([key])=>key))})}}async function textsOf(snapshot,chunks){const chunksByPath=groupBy(
chunks,({path})=>path),texts=new Map;for(const[path,text]of await snapshot.readTexts(chunksByPath.keys())){const lines=splitLines(await redact(text));for(const chunk of chunksByPath.get(path)??[])texts.
set(chunk.key,linesIn(lines,chunk).join(`
`))}return texts}const NARROWEST_SHARE=.2,LOOSE=-1;class VectorIndex{constructor(space,openGraph){this.space=space,this.openGraph=openGraph}space;openGraph;placesIn=oncePer(graph=>oncePer(among=>{const nodes=among.
map(({key})=>graph.nodes.get(key)??LOOSE),allowed=new Uint8Array(graph.size);for(const node of nodes)node!==LOOSE&&(allowed[node]=1);return{nodes,allowed}}));similarity(query,chunk){const vector=this.
space.vectorOf(chunk);return vector?.length===query.length?dot(query,vector):null}nearest(query,among,limit){return topBy(this.shortlist(query,among,limit),limit,chunk=>this.similarity(query,chunk))}shortlist(query,among,limit){
if(among.length<=SEARCH_BREADTH)return among;const graph=this.openGraph();if(graph?.dimension!==query.length||among.length<graph.size*NARROWEST_SHARE)return among;const{nodes,allowed}=this.placesIn(graph)(
among),found=new Set(graph.nearest(query,limit,node=>allowed[node]===1));return among.filter((_,at)=>{const node=nodes[at]??LOOSE;return node===LOOSE||found.has(node)})}}async function updateVectors(workspace,saved,snapshot,{
chunks,known}){const{embedder}=workspace.gateway,model=embedder&&await ModelSpace.open(workspace,embedder),space=model??lexicalSpace,live=byKey(chunks),keeper=new GraphKeeper(workspace,space,live,saved),
filled=await space.fill(snapshot,live,{known,onArrival:arrived=>keeper.link(arrived)}),parts=await keeper.finish();if(model&&!workspace.settings.dryRun){known.some(({key})=>!live.has(key))&&model.store.
forgetSpares(live),await model.store.compact();const inUse=[model,lexicalSpace].map(graphPartOf);saved.discard(name=>isGraphPart(name)&&!inUse.includes(name))}return{...filled,parts,index:new VectorIndex(
space,()=>keeper.open()),storedBytes:model?.store.bytes??0}}const LEDGER_PART=`ledger-${LEDGER_VERSION}`;async function openCatalog(workspace,commit2,{policyCommit=commit2,now}={}){const{git,settings,
cacheDir,log:log2}=workspace,[snapshot,otherSnapshot,saved]=await Promise.all([Snapshot.at(git,commit2),policyCommit===commit2?null:Snapshot.at(git,policyCommit),SavedIndex.load(cacheDir&&join(cacheDir,
"index"),log2)]),isSameChunker=saved.manifest?.chunker===CHUNKER_VERSION;saved.discard(name=>name.startsWith("ledger-")?name!==LEDGER_PART:!isSameChunker);const update={workspace,saved,snapshot,policySnapshot:otherSnapshot??
snapshot},[history,content,resolution]=await Promise.all([updateHistory(update,now),updateContent(update),Resolution.at(snapshot)]),{policy,attributes:attributes2,scan:scan2,vectors}=content,{space}=vectors.
index,savedBytes=await saved.save({commit:commit2,chunker:CHUNKER_VERSION,attributes:attributes2,embeddingModel:settings.embeddingModel??null,dimension:space.dimension},new Map([...history.parts,...content.
parts]));if(vectors.refusal)throw vectors.refusal;return new Catalog({snapshot,policy,scan:scan2,resolution,log:log2,timeline:history.timeline,vectors:vectors.index,embeddedKeys:vectors.embedded,stats:{
...countContent(scan2.files,space,vectors.embedded),commitsScanned:history.commitsScanned,vectorEngine:workspace.hnswlib()?"hnsw":"exact",bytes:savedBytes+vectors.storedBytes}})}async function updateHistory({
workspace,saved,snapshot,policySnapshot},now){const{git,settings,log:log2}=workspace,previous=saved.decode(LEDGER_PART,decodeLedger),[{ledger,commitsScanned},[commit2]]=await Promise.all([updateLedger(
git,previous,snapshot.commit,{since:settings.historySince,isSource:path=>languageOf(path)!==null&&!isTestPath(path),log:log2}),readCommits(git,[snapshot.commit])]),opening=openTimeline(ledger,snapshot,
{policy:policySnapshot,now:now??commit2?.time??Date.now(),churnWindow:settings.churnWindow}),parts=new Map;return ledger!==previous&&parts.set(LEDGER_PART,encodeLedger(ledger)),{timeline:await opening,
commitsScanned,parts}}async function updateContent({workspace,saved,snapshot,policySnapshot}){const{settings,log:log2}=workspace,attributeFiles=await policySnapshot.readTexts(policyFilesIn(policySnapshot.
files.keys())),attributes2=digest(...attributeFiles),policy=createFilePolicy(attributeFiles,settings.ignore),policyChanged=attributes2!==saved.manifest?.attributes,known=readShards(saved),scan2=await scanFiles(
snapshot,{policy,policyChanged,known,log:log2}),vectors=await updateVectors(workspace,saved,snapshot,{chunks:chunksOf(scan2.files.values()),known:chunksOf(known.values())}),parts=new Map([...changedShards(
known,scan2.records),...vectors.parts]);return{policy,attributes:attributes2,scan:scan2,vectors,parts}}const MAX_IDLE_MS=30*864e5,MAX_ENTRIES=5e3,entrySchema=object({version:literal(1),checksum:string$1(),
value:unknown()});class AnswerStore{constructor(directory){this.directory=directory}directory;pruning;async get(key,schema2){if(this.directory===null)return null;const path=pathOf(this.directory,key),
text=await readFile(path,"utf8").catch(()=>""),entry=entrySchema.safeParse(parseJson(text)).data;if(entry?.checksum!==digest(key,entry?.value))return null;const now=new Date;return await utimes(path,now,
now).catch(ignore),schema2.safeParse(entry.value).data??null}async put(key,answer){if(this.directory===null)return;const value=await redactJson(answer),entry={version:1,checksum:digest(key,value),value};
await writeAtomically(pathOf(this.directory,key),JSON.stringify(entry)).catch(ignore),await(this.pruning??=prune(this.directory).catch(ignore))}}function pathOf(directory,key){return join(directory,`${digest(
key)}.json`)}async function prune(directory){const names=(await readdir(directory)).filter(name=>/^[0-9a-f]{16}\.json/.test(name)),stale=(await Promise.all(names.map(async name=>{const path=join(directory,
name),usedAt=(await stat(path).catch(ignore))?.mtimeMs??Date.now();return{path,idle:Date.now()-usedAt}}))).sort((a,b)=>a.idle-b.idle).filter(({idle},rank)=>idle>MAX_IDLE_MS||rank>=MAX_ENTRIES);await Promise.
all(stale.map(({path})=>rm(path,{force:!0})))}function ignore(){}const NO_TOKENS={input:0,output:0},EMBEDDING_SHARE=.5;class Budget{constructor(settings){this.settings=settings,requirePrices(settings),
this.limits=[{name:"max-calls",max:settings.maxCalls,measure:({calls})=>calls},{name:"max-total-tokens",max:settings.maxTotalTokens,measure:({input,output})=>input+output},{name:"max-cost",max:settings.
maxCost??1/0,measure:spend=>this.costOf(spend)??0}]}settings;limits;used={chat:{purpose:"chat",calls:0,...NO_TOKENS},embeddings:{purpose:"embeddings",calls:0,...NO_TOKENS}};assumed=[];inFlight=new Set;waiting=[];async reserve(purpose,worstCase){
const reservation={purpose,calls:0,...worstCase},wanted={...reservation,calls:1};for(;this.obstacle(wanted,this.inFlight)!==null;){const obstacle=this.obstacle(wanted,[]);if(obstacle!==null)throw new GatewayError(
"limit",obstacle);await new Promise(resolve=>this.waiting.push(resolve))}const total=this.used[purpose];return total.calls++,this.inFlight.add(reservation),used=>{this.inFlight.delete(reservation),used===
null&&this.assumed.push(reservation),total.input+=used?.input??0,total.output+=used?.output??0;for(const wake of this.waiting.splice(0))wake()}}affords(purpose,{input,output},calls=1){const wanted={purpose,
calls,input:input*calls,output:output*calls};return this.obstacle(wanted,[])===null}usage(purpose){const totals=purpose?[this.used[purpose]]:Object.values(this.used),{inputPrice,outputPrice,embeddingPrice}=this.
settings,costs=totals.filter(({calls})=>calls>0).map(total=>this.costOf(total)),isKnown=(inputPrice??outputPrice??embeddingPrice)!==void 0&&!costs.includes(null)&&this.assumed.length===0;return{calls:sumBy(
totals,({calls})=>calls),inputTokens:sumBy(totals,({input})=>input),outputTokens:sumBy(totals,({output})=>output),cost:isKnown?Number(sumBy(costs,Number).toFixed(8)):null}}obstacle(wanted,reserved){const all=[
...Object.values(this.used),...this.assumed,...reserved],embeddings=all.filter(({purpose})=>purpose==="embeddings"),sharesWithChat=this.settings.model!==void 0&&wanted.purpose==="embeddings";for(const{
name,max,measure}of this.limits){const[spent,needed]=[sumBy(all,measure),measure(wanted)];if(spent+needed>max){const wouldFitShorter=spent+measure({...wanted,output:0})<max;return`Reached ${name} (${figure(
max)}): ${figure(spent)} spent, and the next request may take ${figure(needed)}. Raise ${name}${wouldFitShorter?", or lower max-output-tokens":""}.`}if(sharesWithChat&&sumBy(embeddings,measure)+needed>
max*EMBEDDING_SHARE)return`Embeddings reached their half of ${name} (${figure(max)}); the rest is kept for the chat model. Raise ${name}, or run again to go on.`}return null}costOf({purpose,input,output}){
const{inputPrice,outputPrice,embeddingPrice}=this.settings,[perInput,perOutput]=purpose==="chat"?[inputPrice,outputPrice]:[embeddingPrice,0];return perInput===void 0||perOutput===void 0?null:(input*perInput+
output*perOutput)/1e6}}function figure(amount){return amount.toLocaleString("en-US",{maximumFractionDigits:6})}function requirePrices(settings){if(settings.maxCost===void 0)return;const missing=[settings.
model&&settings.inputPrice===void 0&&"input-price",settings.model&&settings.outputPrice===void 0&&"output-price",settings.embeddingModel&&settings.embeddingPrice===void 0&&"embedding-price"].filter(Boolean);
if(missing.length>0)throw new UsageError(`max-cost is ${settings.maxCost}, but the cost cannot be known. Set ${missing.join(" and ")}, in dollars per million tokens.`)}const MAX_QUOTE_LENGTH=240;function explain(fault,endpoint){
const[kind,advice]=adviceFor(endpoint)[diagnose(fault)],words=truncate(fault.message.replace(/[\s\p{C}]+/gu," ").trim(),MAX_QUOTE_LENGTH),quote=words===""?"":` (${words})`,message=`${endpoint.label} ${eventOf(
fault,endpoint)}${quote}. ${advice}`;return new GatewayError(kind,message,fault)}function unusableReply(kind,endpoint,problem,advice){return new GatewayError(kind,`${endpoint.label} answered 200, but ${problem}\
. ${advice}`)}function eventOf({cause,status,retryAfterMs},{purpose}){switch(cause){case"timeout":return"gave no answer in time";case"unreachable":return"could not be reached";case"dropped":return"dro\
pped the connection";case"oversize":return`answered with more than ${MAX_RESPONSE_MIB[purpose]} MiB`;case"junk":return"answered 200, but not with a JSON object";case"status":return status===null?"answ\
ered 200 with an error":retryAfterMs?`answered ${status} and asked for a wait of ${Math.ceil(retryAfterMs/1e3)} s`:`answered ${status}`}}function adviceFor({purpose,model,settingNames:names}){const isChat=purpose===
"chat",checkModel=`Check ${names.model} ("${model}")`,checkServer=`Try again later, or check ${names.url}.`,batchSize="embedding-batch-size";return{"wrong-key":["auth",`Check ${names.key}.`],"out-of-c\
redit":["refused",`Add credit, or change ${names.key}.`],"rate-limited":["unavailable","Lower concurrency, or try again later."],"too-large":["overflow",`Lower ${isChat?"context-tokens":batchSize}.`],
filtered:["refused",`Add the file to ignore, or choose another ${names.model}.`],"not-found":["refused",`${checkModel} and ${names.url}, which usually ends in /v1.`],redirected:["refused",`Redirects a\
re not followed: set ${names.url} to the final address.`],rejected:["refused",`${checkModel} and ${isChat?"request-options":"embedding-dimensions"}.`],"server-error":["unavailable",checkServer],dropped:[
"unavailable",checkServer],timeout:["unavailable","Raise request-timeout, or lower concurrency."],unreachable:["unavailable",`Check ${names.url}, and HTTPS_PROXY and NO_PROXY if you use a proxy.`],oversize:[
"malformed",isChat?`Check ${names.url}.`:`Lower ${batchSize}.`],junk:["malformed",`Check ${names.url}, which usually ends in /v1.`]}}const ATTEMPTS={"rate-limited":5,"server-error":3,dropped:3,unreachable:2,
timeout:2},FIRST_BACKOFF_MS=500,MAX_WAIT_MS=12e4,ANNOUNCED_WAIT_MS=5e3,FATAL=["wrong-key","out-of-credit","redirected"],MAX_OUTAGES_IN_A_ROW=4;class Channel{constructor(endpoint,run){this.endpoint=endpoint,
this.run=run}endpoint;run;transport;closedBy=null;outagesInARow=0;send(request){return this.run.inFlight(async()=>{for(let attempt=1;;attempt++){const outcome=await this.attempt(request);if("body"in outcome)
return this.outagesInARow=0,outcome.body;const wait=waitAfter(outcome.fault,attempt),error=await this.explain(outcome.fault);if(wait===null)throw this.giveUp(error,outcome.fault);wait>=ANNOUNCED_WAIT_MS&&
this.run.log.info(`Waiting ${Math.round(wait/1e3)} s for ${this.endpoint.label}.`),await setTimeout(wait)}})}async attempt(request){const{settings,env,budget}=this.run;if(settings.dryRun)throw new GatewayError(
"refused","dry-run is on, so nothing is sent.");const transport=await(this.transport??=import("./lib-transport.js").then(({Transport})=>new Transport(this.endpoint,settings.requestTimeout*1e3,env)));if(this.
closedBy)throw this.closedBy;const settle=await budget.reserve(this.endpoint.purpose,request.worstCase);let used=null;try{const outcome=await transport.post(request.body);return"body"in outcome?used=request.
tokensUsed(outcome.body):outcome.fault.mayBeBilled||(used=NO_TOKENS),outcome}finally{settle(used)}}async explain(fault){const message=await this.run.redact(fault.message),detail=await this.run.redact(
fault.detail);return explain({...fault,message,detail},this.endpoint)}giveUp(error,fault){return error.kind==="unavailable"&&this.outagesInARow++,(FATAL.includes(diagnose(fault))||this.outagesInARow>=
MAX_OUTAGES_IN_A_ROW)&&(this.closedBy=error),error}}function waitAfter(fault,attempt){if(attempt>=(ATTEMPTS[diagnose(fault)]??1))return null;const wait=fault.retryAfterMs??FIRST_BACKOFF_MS*3**(attempt-
1);return wait>MAX_WAIT_MS?null:Math.max(wait,0)}const USABLE_SHARE=.9,SMALLEST_WINDOW=2048,STATED_CONTEXT=/(?:"n_ctx"\W+|maximum context length (?:is|of) |context (?:size|length|window) (?:\(|of |is (?:only )?)|tokens > )(\d{3,})/i,
STATED_CAP=/max_(?:completion_|output_)?tokens.{0,80}?(?:at most|less than or equal to|<=|maximum (?:value )?(?:is|of)|\[1,|\d >) ?\W?(\d{3,})/i,SHARE_AFTER_CUT=.7;class ContextWindow{size;cap;cutsAt=1/0;constructor(settings){
this.size=settings.contextTokens,this.cap=settings.maxOutputTokens}get answerTokens(){return Math.min(this.cap,Math.floor(this.size/2))}get promptTokens(){const room=(this.size-this.answerTokens)*USABLE_SHARE;
return Math.floor(Math.min(room,this.cutsAt*SHARE_AFTER_CUT))}get ceiling(){return Math.min(Math.max(this.size,SMALLEST_WINDOW),this.cutsAt)}learnFromRefusal(refusal){const size=STATED_CONTEXT.exec(refusal)?.[1],
cap=STATED_CAP.exec(refusal)?.[1];size?this.size=Math.min(this.size,Number(size)):cap&&(this.cap=Math.min(this.cap,Number(cap)))}learnFromCut(sent,read){const isHalf=offsetFromPowerOfTwo(read)>0;this.
cutsAt=Math.min(this.cutsAt,sent,isHalf?read*2:read)}}function judgeCount(sent,read){return read>1e3&&Math.abs(offsetFromPowerOfTwo(read))<=4?read<sent*.75?"cut":read<sent*2?"unsure":"whole":read>2e3&&
read<sent/2?"cut":"whole"}function offsetFromPowerOfTwo(count2){return count2-2**Math.round(Math.log2(count2))}const FULL_DIALECT={capField:"max_tokens",temperature:!0,format:"json_schema",tools:!0,formatWithTools:!0,
systemRole:!0},TEMPERATURE=.2,RESERVED_OPTIONS={model:"Use model.",max_tokens:"Use max-output-tokens.",max_completion_tokens:"Use max-output-tokens.",tools:"Use the tools setting.",messages:"Remove it\
.",n:"Remove it.",stream:"Remove it."};function checkRequestOptions({requestOptions}){for(const[field2,advice]of Object.entries(RESERVED_OPTIONS))if(field2 in requestOptions)throw new UsageError(`requ\
est-options sets "${field2}", which Patina must control. ${advice}`)}function requestBody(prompt,dialect,answerTokens,{model,requestOptions}){const tools=dialect.tools&&prompt.tools?.length?prompt.tools:
null,format=tools!==null&&!dialect.formatWithTools||requestOptions.response_format===null?"text":dialect.format,{shape}=prompt,system=shape&&format!=="json_schema"?`${prompt.system}

Answer with one JSON object that fits this JSON Schema:
${JSON.stringify(shape.schema)}`:prompt.system,fields={model,messages:withSystem(system,prompt.messages,dialect),[dialect.capField]:answerTokens,temperature:dialect.temperature?TEMPERATURE:null,response_format:shape?
responseFormat(format,shape):null,tools:tools?.map(({name,description,parameters})=>({type:"function",function:{name,description,parameters}})),...requestOptions};return Object.fromEntries(Object.entries(
fields).filter(([,value])=>(value??null)!==null))}function withSystem(system,messages,dialect){if(dialect.systemRole)return[{role:"system",content:system},...messages];const[first,...rest]=messages;return[
{role:"user",content:`${system}

${first?.content??""}`},...rest]}function responseFormat(format,shape){return format==="text"?null:format==="json_object"?{type:format}:{type:format,json_schema:{...shape,strict:!0}}}function relax(dialect,refused,refusal){
const namesTools="tools"in refused&&/tool|function[ _-]?call/i.test(refusal),namesFormat="response_format"in refused&&/response[ _]?(format|mime)|json[ _](schema|object|mode)|structured[ _]output|grammar|guided/i.
test(refusal);return[[/\bmax_tokens\b/.test(refusal),{capField:"max_completion_tokens"}],[/temperature/i.test(refusal),{temperature:!1}],[/system.{0,20}(role|message|instruction)|role.{0,40}system|developer instruction/i.
test(refusal),{systemRole:!1}],[namesTools&&namesFormat,{formatWithTools:!1}],[namesTools,{tools:!1}],[namesFormat,{format:dialect.format==="json_schema"?"json_object":"text"}]].filter(([isNamed])=>isNamed).
map(([,change])=>({...dialect,...change})).find(other=>JSON.stringify(other)!==JSON.stringify(dialect))??null}const count=int$2().positive().nullable().catch(null),usageSchema=object({prompt_tokens:count,
completion_tokens:count,total_tokens:count}),toolCallSchema=looseObject({id:string$1().nullish(),function:object({name:string$1(),arguments:unknown().optional()})}),choiceSchema=object({finish_reason:string$1().
catch(""),message:looseObject({content:union$1([string$1(),array(object({type:string$1(),text:string$1().catch("")}))]).nullish(),refusal:string$1().nullish(),tool_calls:array(toolCallSchema).nullish()})});
function reportedUsage(body){const usage=usageSchema.safeParse(body.usage).data,input=usage?.prompt_tokens??null,rest=input===null?0:(usage?.total_tokens??0)-input,output=Math.max(usage?.completion_tokens??
0,rest);return{input,output:output>0?output:null}}function readReply(body){const choice=array(choiceSchema).safeParse(body.choices).data?.[0];if(!choice)return null;const{content,refusal,tool_calls,reasoning_content,
reasoning_details}=choice.message,text=withoutReasoning(Array.isArray(content)?content.map(part=>part.type==="text"?part.text:"").join(""):content??""),calls=(tool_calls??[]).map((call,position)=>{const{
name,arguments:args={}}=call.function;return{...call,index:void 0,id:call.id?.length?call.id:`call_${position}`,type:"function",function:{name,arguments:typeof args=="string"?args:JSON.stringify(args)}}});
return{text,toolCalls:calls.map(call=>({id:call.id,...call.function})),ending:refusal?"refused":endingOf(choice.finish_reason),tokensRead:reportedUsage(body).input,message:{role:"assistant",content:text===
""?null:text,tool_calls:calls,reasoning_content:reasoning_content??void 0,reasoning_details:reasoning_details??void 0}}}function endingOf(reason){return/length|max_?(output_)?tokens|context_window|abort/i.
test(reason)?"cut-off":/filter|safety|refusal|recitation|prohibited|guardrail/i.test(reason)?"refused":"finished"}function withoutReasoning(content){const text=content.trim(),isOpened=/^<think(ing)?>/.
test(text),closing=/(?<![`'"])<\/think(ing)?>|<\/think(ing)?>(?=\s*\n)/.exec(text);return closing?!isOpened&&/^(\{|```)|<think/.test(text.slice(0,closing.index))?text:text.slice(closing.index+closing[0].
length).trim():isOpened?"":text}const SLICE_LENGTH=2e3;async function loadTokenCounter(){const{countTokens}=await import("./lib-cl100k_base.js"),options={disallowedSpecial:new Set};return text=>{let count2=0;
for(let start=0;start<text.length;start+=SLICE_LENGTH)count2+=countTokens(text.slice(start,start+SLICE_LENGTH),options);return count2}}function clipToTokens(text,maxTokens,count2){let kept=text;for(let size=count2(
kept);size>Math.max(maxTokens,0);){const length=Math.floor(kept.length*maxTokens*.95/size);kept=kept.slice(0,Math.max(length,0)).replace(/[\uD800-\uDBFF]$/,""),size=count2(kept)}return kept}const TOKENIZER_MARGIN=1.4,
TEMPLATE_TOKENS=64,PADDING=`

Read the whole message before you answer.`;class Completer{constructor(channel){this.channel=channel,this.window=new ContextWindow(channel.run.settings)}channel;window;dialect=FULL_DIALECT;knownCut=null;margin=TOKENIZER_MARGIN;overflow=null;async complete(prompt){
const count2=await loadTokenCounter();if(this.overflow&&sizeOf(prompt,count2)>this.window.ceiling)throw this.overflow;const reply=await this.negotiate(prompt,count2);if(await this.requireWholePrompt(prompt,
reply.tokensRead,count2),reply.ending!=="refused")return reply;throw unusableReply("refused",this.channel.endpoint,"the model or its filter declined","Add the file to ignore, or choose another model.")}affords(prompt,times,count2){
const size=count2(JSON.stringify(this.bodyOf(prompt)));return this.channel.run.budget.affords("chat",this.worstCase(size),times)}async negotiate(prompt,count2){for(;;){const{dialect}=this,{answerTokens}=this.
window,body=this.bodyOf(prompt);try{return await this.send(body,count2)}catch(error){if(!(error instanceof GatewayError)||!error.fault||(error.kind==="overflow"&&(this.overflow=error),this.window.learnFromRefusal(
error.fault.detail),!(this.window.answerTokens<answerTokens&&sizeOf(prompt,count2)<=this.window.promptTokens)&&!this.adapt(dialect,body,error.fault)))throw error}}}adapt(used,body,fault){if(!["rejecte\
d","not-found"].includes(diagnose(fault)))return!1;if(this.dialect!==used)return!0;if(this.dialect=relax(used,body,fault.detail)??used,used.tools&&!this.dialect.tools){const{endpoint,run}=this.channel;
run.log.warn(`${endpoint.label} refuses tools for "${endpoint.model}", so the model sees only its prompt. Set tools to false to skip the attempt.`)}return this.dialect!==used}async requireWholePrompt(prompt,read,count2){
if(read===null)return;const sent=sizeOf(prompt,count2),verdict=judgeCount(sent,read);if(verdict!=="whole"){if(verdict==="unsure"&&read!==this.knownCut){const longer={...prompt,system:prompt.system+PADDING};
if((await this.negotiate(longer,count2)).tokensRead!==read)return}throw this.knownCut=read,this.window.learnFromCut(sent,read),this.overflow=unusableReply("overflow",this.channel.endpoint,`it cut the \
prompt to ${read} tokens`,"Raise the server's context (OLLAMA_CONTEXT_LENGTH for Ollama), or lower context-tokens to match it."),this.overflow}}bodyOf(prompt){const{settings}=this.channel.run;return requestBody(
prompt,this.dialect,this.window.answerTokens,settings)}worstCase(size){return{input:Math.ceil(size*this.margin)+TEMPLATE_TOKENS,output:this.window.answerTokens}}async send(body,count2){const size=count2(
JSON.stringify(body)),response=await this.channel.send({body,worstCase:this.worstCase(size),tokensUsed:reply2=>{const{input,output}=reportedUsage(reply2),counted=(input??0)-TEMPLATE_TOKENS;return this.
margin=Math.max(this.margin,counted/size),{input:input??size,output:output??count2(JSON.stringify(reply2.choices??""))}}}),reply=readReply(response);if(reply)return reply;throw unusableReply("malforme\
d",this.channel.endpoint,"not with a chat completion","Check base-url and model.")}}function sizeOf(prompt,count2){const texts=prompt.messages.map(({content})=>content??"");return count2([prompt.system,
...texts].join(`
`))}const FENCED_BLOCK=/^[ \t]*`{3,}[ \t]*\w*[ \t]*\r?\n([^]*?)`{3,}[ \t]*\r?$/gm,OUTER_FENCE=/^`{3,}[ \t]*\w*|(?<!`)`{3,}$/g,TOKEN=/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],:]|[^\s"{}[\],:]+/gs,CLOSERS={"{":"\
}","[":"]"};function readJsonObject(answer){const text=answer.trim();return readBare(text.replace(OUTER_FENCE,""))??readFenced(text)}function readBare(text){const value=parseJson(text)??parseJson(mend(
text));return isJsonObject(value)?value:null}function readFenced(text){if(text.match(/^[ \t]*```/gm)?.length!==2)return null;const[block]=text.matchAll(FENCED_BLOCK);return readBare(block?.[1]??"")}function mend(text){
const kept=[],open=[];let gapStart=0,hasComma=!1;for(const{0:token,index}of text.matchAll(TOKEN)){const closer=CLOSERS[token.charAt(0)];if(token===","){hasComma=!0;continue}if(token==="}"||token==="]"){
if(open.at(-1)!==token)continue;open.pop()}else if(token!==":"&&endsValue(kept.at(-1))){const isApart=closer!==void 0||text.slice(gapStart,index).includes(`
`);(hasComma||isApart)&&kept.push(",")}closer&&open.push(closer),kept.push(token),gapStart=index+token.length,hasComma=!1}return kept.join(" ")}function endsValue(token){return token!==void 0&&!["{","\
[",":"].includes(token)}function inputSchema(schema2){return convert(schema2,"input",()=>{})}function strictSchema(schema2){return convert(schema2,"output",node=>{delete node.default,node.type==="obje\
ct"&&(node.required=Object.keys(node.properties??{}),node.additionalProperties=!1)})}function convert(schema2,io,adjust){const result=toJSONSchema(schema2,{io,unrepresentable:"any",override:({jsonSchema:node})=>{
node.minimum===Number.MIN_SAFE_INTEGER&&delete node.minimum,node.maximum===Number.MAX_SAFE_INTEGER&&delete node.maximum,adjust(node)}});return delete result.$schema,{...result}}const MAX_CALLS_A_TURN=8,
MAX_RESULT_TOKENS=4e3,MAX_HEADING_LENGTH=300,CUT_NOTE=`
[The rest is left out. Ask for less at a time.]`;class Lookups{constructor(tools,redact2,count2){this.tools=tools,this.redact=redact2,this.count=count2}tools;redact;count;results=new Map;get size(){return this.
results.size}async answer(calls,room){const share=room/Math.min(calls.length,MAX_CALLS_A_TURN),answers=[];for(const call of calls)answers.push(answers.length<MAX_CALLS_A_TURN?await this.answerOne(call,
Math.min(share,MAX_RESULT_TOKENS)):"Not run: too many calls at once.");return answers}async transcript(room){const entries=[...this.results].map(([call,result])=>`Result of ${truncate(call,MAX_HEADING_LENGTH)}\
:
${result}`);return clipToTokens(await this.redact(entries.join(`

`)),room,this.count)}async answerOne(call,maxTokens){const key=`${call.name} ${call.arguments}`;if(this.results.has(key))return"You asked this before: see above.";const whole=await this.redact(await this.
run(call)),kept=clipToTokens(whole,maxTokens,this.count),result=kept===whole?whole:kept+CUT_NOTE;return this.results.set(key,result),result||"(empty)"}async run(call){const tool=this.tools.find(({name})=>name===
call.name);if(!tool)return`There is no such tool. Use one of: ${this.tools.map(({name})=>name).join(", ")}.`;try{return await tool.call(call.arguments)}catch(error){const isExpected=error instanceof RunError||
error instanceof UsageError,isKeyRefused=error instanceof GatewayError&&error.kind==="auth";if(!isExpected||isKeyRefused)throw error;return`The tool failed: ${error.message}`}}}const DEFAULT_MAX_TURNS=6,
MIN_TOOL_ROOM=400,LAST_CALL="No tools are available now. Give your final answer as one JSON object, with nothing around it.";class ChatModel{constructor(channel){this.channel=channel,this.name=channel.
endpoint.model,this.completer=new Completer(channel),this.conversations=pLimit(channel.run.settings.concurrency)}channel;name;completer;conversations;get promptTokens(){return this.completer.window.promptTokens}get closedBy(){
return this.channel.closedBy}ask(question){return this.conversations(async()=>redactJson(await this.converse(question),this.channel.run.redact))}async write(question){const reply=await this.completer.
complete(await this.open(question));if(reply.text==="")throw this.noAnswer(reply);return{text:await this.channel.run.redact(reply.text),cutOff:reply.ending==="cut-off"}}async open(question){const{redact:redact2}=this.
channel.run;return{system:await redact2(question.system),messages:[{role:"user",content:await redact2(question.user)}]}}async converse(question){const{shape,tools=[],maxTurns=DEFAULT_MAX_TURNS}=question,
count2=await loadTokenCounter(),opening={...await this.open(question),shape:{name:shape.name,schema:strictSchema(shape.schema)}},lookups=new Lookups(tools,this.channel.run.redact,count2),first=maxTurns>
0&&tools.length>0&&this.canExplore({...opening,tools},count2)?await this.explore({...opening,tools},maxTurns,lookups,count2):await this.completer.complete(opening),answer=first&&this.answerIn(first);if(answer)
return answer;const room=this.promptTokens-sizeOf(opening,count2)-count2(LAST_CALL),parts=[opening.messages[0]?.content,await lookups.transcript(room),LAST_CALL],last=await this.completer.complete({...opening,
messages:[{role:"user",content:parts.filter(Boolean).join(`

`)}]}),lastAnswer=this.answerIn(last);if(lastAnswer)return lastAnswer;throw this.noAnswer(last)}async explore(opening,maxTurns,lookups,count2){const prompt={...opening,messages:[...opening.messages]};
let reply=await this.completer.complete(prompt);for(let turn=1;reply.toolCalls.length>0;turn++){if(reply.ending==="cut-off")return null;const known=lookups.size,{toolCalls,tokensRead}=reply;prompt.messages.
push(reply.message);const results=await lookups.answer(toolCalls,this.roomAfter(prompt,count2));for(const[position,{id}]of toolCalls.entries())prompt.messages.push({role:"tool",tool_call_id:id,content:results[position]??
""});if(lookups.size===known||turn>=maxTurns||!this.canExplore(prompt,count2))return null;try{reply=await this.completer.complete(prompt)}catch(error){if(error instanceof GatewayError&&["overflow","re\
fused"].includes(error.kind))return null;throw error}if((reply.tokensRead??1/0)<(tokensRead??0))return null}return reply}canExplore(prompt,count2){return this.roomAfter(prompt,count2)>=MIN_TOOL_ROOM&&
this.completer.affords(prompt,this.conversations.activeCount*2,count2)}roomAfter(prompt,count2){const calls=prompt.messages.map(message=>message.tool_calls),overhead=count2(JSON.stringify([prompt.tools,
calls]));return this.promptTokens-sizeOf(prompt,count2)-overhead}answerIn(reply){if(reply.ending==="cut-off")throw this.noAnswer(reply);return readJsonObject(reply.text)}noAnswer({text,ending}){const{
endpoint}=this.channel;if(ending==="cut-off"){const cap=this.completer.window.answerTokens;return unusableReply("cut-off",endpoint,text===""?`the model spent its ${cap} tokens before it began to answe\
r`:`the answer was cut off at its limit of ${cap} tokens`,"Raise max-output-tokens, or lower the reasoning effort in request-options.")}return unusableReply("malformed",endpoint,text===""?"the answer \
was empty":"the answer was not a complete JSON object",`Choose a more capable model than "${this.name}".`)}}const itemsSchema=array(object({index:number().catch(0),embedding:unknown().optional()}));function readVectors(body,inputs){
const items=itemsSchema.safeParse(body.data).data;return items?.length!==inputs?null:(new Set(items.map(({index})=>index)).size===inputs&&items.sort((a,b)=>a.index-b.index),items.map(({embedding})=>{const vector=decode(
embedding);return vector?.every(Number.isFinite)&&vector.some(value=>value!==0)?vector:null}))}function decode(embedding){if(Array.isArray(embedding))return embedding.every(value=>typeof value=="numbe\
r")?new Float32Array(embedding):null;if(typeof embedding!="string")return null;const bytes=new Uint8Array(Buffer.from(embedding,"base64"));return bytes.length%4===0?new Float32Array(bytes.buffer):null}
const MAX_INPUT_LENGTH=8e3,MAX_BATCH_TOKENS=29e4,MIN_INPUT_LENGTH=100,BYTES_A_TOKEN=3.5,TOO_MANY_INPUTS=/batch|too many (inputs|texts|items)|(at most|maximum|more than|up to|exceeds?).{0,40}(inputs|items|requests|texts|instances)|per[ _]request|(request|response|payload|body|entity).{0,20}too large|length limit/i,
INPUT_TOO_LONG=/physical batch|context[ _](length|size)|too long|less than \d+ tokens/i;class Embedder{constructor(channel){this.channel=channel;const{embeddingDimensions,embeddingBatchSize}=channel.run.
settings;this.model=channel.endpoint.model,this.identity=`${this.model}@${embeddingDimensions??"native"}`,this.dimensions=embeddingDimensions,this.batchSize=embeddingBatchSize,this.optionalFields=new Map(
[["encoding_format","float"]]),embeddingDimensions&&this.optionalFields.set("dimensions",embeddingDimensions)}channel;model;identity;dimensions;optionalFields;batchSize;inputLength=MAX_INPUT_LENGTH;async embed(texts,onBatch){
const{redact:redact2,settings}=this.channel.run,queue=texts.map((text,index)=>({index,text})),failures=[];let unusable=0;const step=async()=>{const batch=this.take(queue);try{for(const input of batch)
input.text=await redact2(input.text);const vectors=await this.request(batch);if(vectors===null){queue.unshift(...batch);return}const usable=vectors.filter(vector=>vector!==null),indexes=batch.filter((_,at)=>vectors[at]).
map(({index})=>index);unusable+=batch.length-usable.length,usable.length>0&&await onBatch(indexes,usable)}catch(error){failures.push(error)}},hasWork=()=>queue.length>0&&failures.length===0,work=async()=>{
for(;hasWork();)await step()};for(;hasWork()&&queue.length===texts.length;)await step();if(await Promise.all(Array.from({length:settings.concurrency},work)),failures.length>0)throw failures[0];if(unusable>
0)throw this.malformed(`the vectors of ${plural(unusable,"text")} were empty, zero or NaN`)}take(queue){const{budget}=this.channel.run,fits=size2=>{const worstCase=worstCaseOf(this.clip(queue.slice(0,
size2)));return worstCase.input<=MAX_BATCH_TOKENS&&budget.affords("embeddings",worstCase)};let size=Math.min(this.batchSize,queue.length);for(;size>1&&!fits(size);)size=Math.ceil(size/2);return queue.
splice(0,size)}clip(batch){return batch.map(({text})=>text.trim()===""?"(empty)":truncate(text,this.inputLength))}async request(batch){const input=this.clip(batch),body={model:this.model,input,...Object.
fromEntries(this.optionalFields)},worstCase=worstCaseOf(input);try{const reply=await this.channel.send({body,worstCase,tokensUsed:answer=>({input:reportedUsage(answer).input??Math.ceil(worstCase.input/
BYTES_A_TOKEN),output:0})});return this.vectorsIn(reply,input.length)}catch(error){if(!(error instanceof GatewayError))throw error;if(this.learnFrom(error,body))return null;if(!/\bNaN\b/.test(error.fault?.
detail??""))throw error;if(batch.length===1)return[null];const half=Math.ceil(batch.length/2),first=await this.request(batch.slice(0,half)),second=first&&await this.request(batch.slice(half));return first&&
second&&[...first,...second]}}learnFrom({kind,fault},body){const{input}=body,refusal=fault?.detail??"";if(kind==="auth"||fault?.status===429)return!1;const field2=["encoding_format","dimensions"].find(
name=>name in body&&refusal.includes(name));if(field2&&kind==="refused")return this.optionalFields.delete(field2),!0;const isOneTooLong=INPUT_TOO_LONG.test(refusal);if((kind==="overflow"||kind==="limi\
t"||fault?.cause==="oversize"||TOO_MANY_INPUTS.test(refusal))&&!isOneTooLong&&input.length>1)return this.batchSize=Math.min(this.batchSize,Math.ceil(input.length/2)),!0;const longest=Math.max(...input.
map(text=>text.length));return kind!=="overflow"||longest<=MIN_INPUT_LENGTH?!1:(this.inputLength===MAX_INPUT_LENGTH&&this.channel.run.log.warn(`${this.channel.endpoint.label} refuses long inputs for "${this.
model}", so only their start is embedded. Raise the server's batch size, or choose an embedding-model with a longer context.`),this.inputLength=Math.min(this.inputLength,Math.floor(longest*.7)),!0)}vectorsIn(reply,inputs){
const vectors=readVectors(reply,inputs);if(vectors===null)throw this.malformed(`not with one vector for each of ${plural(inputs,"input")}`);for(const{length}of vectors.filter(vector=>vector!==null))if(this.
dimensions??=length,length!==this.dimensions)throw this.malformed(`a vector has ${length} dimensions instead of ${this.dimensions}`);return vectors}malformed(problem){return unusableReply("malformed",
this.channel.endpoint,problem,`Check embedding-model ("${this.model}") and embedding-dimensions.`)}}function worstCaseOf(texts){return{input:sumBy(texts,text=>Buffer.byteLength(text)+2),output:0}}const AZURE_DEPLOYMENT=/\/openai\/deployments\//,
GITHUB_MODELS=["models.github.ai","models.inference.ai.azure.com"];function chatEndpoint(settings){const{model,baseUrl,apiKey,requestHeaders}=settings;return model===void 0?null:describe("chat",model,
baseUrl,apiKey,requestHeaders,{model:"model",url:"base-url",key:"api-key"})}function embeddingEndpoint(settings){const{embeddingModel,embeddingBaseUrl,embeddingApiKey,baseUrl}=settings;if(embeddingModel===
void 0)return null;const sameHost=baseUrl!==void 0&&new URL(embeddingBaseUrl??baseUrl).origin===new URL(baseUrl).origin,sharesKey=sameHost&&embeddingApiKey===void 0,headers=Object.entries(sameHost?settings.
requestHeaders:{}).filter(([name])=>sharesKey||!/^(authorization|api-key)$/i.test(name));return describe("embeddings",embeddingModel,embeddingBaseUrl??baseUrl,sharesKey?settings.apiKey:embeddingApiKey,
Object.fromEntries(headers),{model:"embedding-model",url:embeddingBaseUrl?"embedding-base-url":"base-url",key:sharesKey?"api-key":"embedding-api-key"})}function describe(purpose,model,baseUrl,key,extraHeaders,settingNames){
if(baseUrl===void 0)throw new UsageError(`${settingNames.model} is "${model}", but there is no base-url. Set base-url or OPENAI_BASE_URL to the endpoint that may see your code.`);const url=new URL(baseUrl),
label=url.origin+url.pathname.replace(/\/$/,""),isDeployment=AZURE_DEPLOYMENT.test(url.pathname);if(GITHUB_MODELS.includes(url.hostname))throw new UsageError(`${settingNames.url} is "${label}", but Gi\
tHub Models was retired on 2026-07-30. Use another gateway.`);if(url.username!==""||url.password!=="")throw new UsageError(`${settingNames.url} (${label}) holds a user name or password. Use ${settingNames.
key}, or an Authorization line in request-headers.`);if(isDeployment&&!url.searchParams.has("api-version"))throw new UsageError(`${settingNames.url} is "${label}", an Azure deployment without a versio\
n. Add ?api-version=2024-10-21, or use ${url.origin}/openai/v1.`);if(key!==void 0&&/[^ -~]/.test(key))throw new UsageError(`${settingNames.key} holds a line break or a character outside ASCII. Copy th\
e key again.`);const headers={};key&&isDeployment?headers["api-key"]=key:key&&(headers.authorization=`Bearer ${key}`);for(const[name,value]of Object.entries(extraHeaders))headers[name.toLowerCase()]=value;
return{purpose,model,baseUrl,label,headers,settingNames}}const MIN_KEY_LENGTH=8,SECRET_NAME=/auth|key|token|secret|pass|cookie|credential|sig|code/i;function createRedactor(settings){const queries=[settings.
baseUrl,settings.embeddingBaseUrl].flatMap(url=>url===void 0?[]:[...new URL(url).searchParams]),named=[...Object.entries(settings.requestHeaders),...queries].filter(([name])=>SECRET_NAME.test(name)).map(
([,value])=>value.replace(/^(Bearer|Basic) +/i,"")),keys=[settings.apiKey,settings.embeddingApiKey,settings.githubToken].concat(named).filter(key=>(key?.length??0)>=MIN_KEY_LENGTH).sort((a,b)=>b.length-
a.length);return text=>redact(keys.reduce((rest,key)=>rest.replaceAll(key,REDACTED),text))}function createGateway({settings,env,log:log2}){const chat=chatEndpoint(settings),embeddings=embeddingEndpoint(
settings);checkRequestOptions(settings);const budget=new Budget(settings),redact2=createRedactor(settings),inFlight=pLimit(settings.concurrency),run={settings,env,log:log2,budget,redact:redact2,inFlight},
destinations=[chat,embeddings].filter(endpoint=>endpoint!==null).map(({purpose,label,model})=>({purpose,endpoint:label,model}));return{chat:chat&&new ChatModel(new Channel(chat,run)),embedder:embeddings&&
new Embedder(new Channel(embeddings,run)),redact:redact2,usage:()=>budget.usage(),endpoints:()=>destinations,sent:()=>destinations.flatMap(destination=>{const{calls,inputTokens}=budget.usage(destination.
purpose);return calls>0?[{...destination,calls,inputTokens}]:[]})}}function loadHnswlib(env,log2){const platform=`${process.platform}-${process.arch}`,sources=env.PATINA_VECTOR_ENGINE==="exact"?[]:[assetPath(
`dist/native/${platform}.node`),"hnswlib-node"];for(const source of sources)try{return createRequire(import.meta.url)(source)}catch{continue}return log2.info(`hnswlib-node is not loaded on this ${platform}\
 machine, so vector search is exact. That is slower only in very large repositories.`),null}function createWorkspace(options){const{git,settings,config,log:log2,env}=options,cacheDir=settings.cache?options.
cacheDir||join(git.gitDir,"patina"):null;return{git,settings,config,log:log2,cacheDir,gateway:createGateway({settings,env,log:log2}),answers:new AnswerStore(cacheDir&&join(cacheDir,"answers")),hnswlib:once(
()=>loadHnswlib(env,log2))}}function withoutSending(workspace){return{...workspace,settings:{...workspace.settings,dryRun:!0}}}function adopt(rule){const{location,section,text,scope}=rule;return{id:`R\
-${digest(location?.path,section,text,scope).slice(0,8)}`,...rule}}const matcherOf=oncePer(matcherFor);function scopeUnder(folder,globs=[]){if(folder==="")return globs;const root=literalGlob(folder),within=globs.
map(glob=>{const sign=glob.startsWith("!")?"!":"",pattern=glob.slice(sign.length);return pattern.startsWith(`${folder}/`)?glob:`${sign}${root}/${anchored(pattern)}`});return within.every(excludes)?[`${root}\
/**`,...within]:within}function scopeOfFiles(paths){return paths.map(path=>literalGlob(path.includes("/")?path:`/${path}`))}function literalGlob(path){return path.replace(/[\\*?[\]{}()!+@|]/g,"\\$&")}
function covers(scope,path){return matcherOf(scope)(path)}function isRepositoryWide(scope){return scope.every(glob=>excludes(glob)||/^[*/]+$/.test(glob))}function matcherFor(scope){const wanted=scope.
filter(glob=>!excludes(glob)),isWanted=wanted.length===0?()=>!0:anyOf(wanted),isExcluded=anyOf(scope.filter(excludes).map(glob=>glob.slice(1)));return path=>isWanted(path)&&!isExcluded(path)}function anyOf(globs){
const patterns=globs.map(anchored).flatMap(glob=>glob.endsWith("*")?[glob]:[glob,`${glob}/**`]),matches=picomatch(patterns,{dot:!0});return path=>matches(path)}function anchored(glob){const pattern=glob.
replace(/\/$/,""),fromRoot=pattern.includes("/")?pattern.replace(/^\.?\//,""):`**/${pattern}`;return/^(\*\*\/)?\.?$/.test(fromRoot)?"**":fromRoot}function excludes(glob){return glob.startsWith("!")}const STATUS_WORDS=[
["superseded",/^(super[sc]eded|replaced)\b/],["deprecated",/^(deprecated|obsoleted?|retired|outdated|revoked)\b/],["rejected",/^(rejected|declined|withdrawn|abandoned|not (accepted|approved|adopted))\b/],
["accepted",/^(accepted|approved|adopted|agreed|decided|implemented|active|final|amended)\b/],["proposed",/^(proposed|proposal|draft|pending|open|on hold|deferred|(in|under) (review|discussion))\b/]],
STATUS_HEADING=/^\W*status\W*$/i,STATUS_FIELD=/^[\W_]*status[*_\s]*[:|](.*)$/i,SUPERSEDED_BY=/\b(super[sc]eded|replaced)[ -]by\b/i,SUPERSEDED_NOTICE=/^[^\w\n]*(This \w+ (is|was|has been) s|S)uper[sc]eded[ -][Bb]y\b[*_:\s]*(\[|ADR|#?\d)/m;
function rated(document){return{document,status:statusOf(document)}}function statusOf(document){const stated=statusLines(document);if((document.fields.get("superseded-by")?.[0]??"null")!=="null"||stated.
some(line=>SUPERSEDED_BY.test(line))||document.passages.some(({text})=>SUPERSEDED_NOTICE.test(text)))return"superseded";const openings=stated.flatMap(line=>line.replace(/~~.*?~~/g,"").split(/→|->/)).
map(part=>part.toLowerCase().replace(/^(:\w+:|[^a-z])+/,"").replace(/^part(ial)?ly /,""));return STATUS_WORDS.find(([,words])=>openings.some(opening=>words.test(opening.replaceAll("_"," "))))?.[0]??"u\
nknown"}function statusLines({fields,passages}){const inFrontMatter=fields.get("status");if(inFrontMatter?.length)return inFrontMatter;const section=passages.filter(({headings,leadIn})=>STATUS_HEADING.
test(leadIn??"")||STATUS_HEADING.test(headings.at(-1)??""));if(section.length>0)return section.flatMap(({text})=>text.split(`
`));const lines=passages.flatMap(({headings,text})=>[...headings.slice(-1),...text.replace(/(```|~~~).*/s,"").split(`
`)]);for(const[at,line]of lines.entries()){const isTableHead=/^[\s|:]*-[\s|:-]*$/.test(lines[at+1]??""),column=line.split("|").findIndex(cell=>STATUS_HEADING.test(cell)),value=STATUS_FIELD.exec(line)?.[1],
below=isTableHead?lines[at+2]?.split("|")[column]:void 0;if(value??below)return[value??"",below??""]}return[]}const RECORD_FOLDER=/(^|\/)\.?(adrs?|(architecture[-_]|architectural[-_])?decisions?([-_](records?|log))?)\//i,
RECORD_NAME=/(^|\/)adr[-_ ]?\d[^/]*$|(^|\/)arch(itecture)?\/\d{3,}-[^/]*$/i,NOT_A_RECORD=/^(readme|_?index|toc)\.|^((m?adr|\d+)[-_])*template(-(bare|minimal|short|long))*\./i,WRITING_FOLDER=/^(\..*|docs?|documentation|website|site|wiki|design|arch|adrs?|architectur.*|decisions?([-_].*)?)$/i,
DECISION_HEADING=/^[\W\d]*(the )?decisions?( outcome| made)?\W*$|^decision:/i,NOT_DECIDED=/^[\W\d]*((the|other|open|unresolved|considered|rejected|rationale and) )*(alternatives?( considered)?|(?<=(other|considered|rejected) )(options|approaches|ideas|designs)|options considered|rejected|non[- ]?goals?|out of scope|questions|future work|pros and cons.*)\W*($|[:(]|\d|and\b)/i,
BACKGROUND=/^\W*(status|context|consequences|links|references)\b/i,SUPERSEDES=/^\W*(?:[Ss]tatus\W+)?(?:[Aa]ccepted\W+[Ss]|S)uper[sc]edes\b[*_:\s]*(.*)/,REFERENCE=/(?:[\s,]|and)*(?:\[[^\]]*\]\(([^)#]+)\)|adr[-_ #]*(\d+)|(\d+)(?=$|[-,.]))/giy;
function isDecisionRecord(path){return!isDocPath(path)||isTestPath(path)||!RECORD_FOLDER.test(path)&&!RECORD_NAME.test(path)?!1:/(^|\/)(adr[-_]?)?\d{3,}[-_][^/]*\/[^/]*$/i.test(path)||!NOT_A_RECORD.test(
posix.basename(path))}async function readDecisions(files){const noted=(await files.snapshot.readText(".adr-dir"))?.trim(),isNoted=path=>noted!==void 0&&posix.relative(noted,posix.dirname(path))===""&&
/^\d+-.*\.md$/.test(posix.basename(path)),paths=files.paths().filter(path=>isDecisionRecord(path)||isNoted(path)),records=[...(await files.read(paths)).values()].map(rated),replaced=new Set(records.filter(
({status})=>status==="accepted"||status==="superseded").flatMap(({document})=>replacedBy(document)));return records.map(record2=>replaced.has(numberOf(record2.document.path))?{...record2,status:"super\
seded"}:record2)}function ruleOf(document){const candidates=document.passages.filter(passage=>!isAboutWhatWasNotDecided(passage)),decided=candidates.filter(({headings})=>headings.some(heading=>DECISION_HEADING.
test(heading))),passages=(decided.length>0?decided:candidates).filter(({headings})=>!headings.slice(1).some(one=>BACKGROUND.test(one))),text=passages.map((passage,at)=>{const{leadIn,startLine,endLine}=passage,
opening=leadIn&&leadIn!==passages[at-1]?.leadIn,source=linesIn(document.lines,{startLine,endLine}).join(`
`);return(opening?`${leadIn}
`:"")+source.trimEnd()}).join(`
`);return text===""&&document.title===null?null:adopt({origin:"decision",text:[document.title??[],text].flat().join(`
`).trim(),section:null,location:{path:document.path,line:passages[0]?.startLine??1},scope:scopeUnder(governedFolder$1(document.path)),severity:null})}function isAboutWhatWasNotDecided(passage){const{headings,
leadIn}=passage;return[...headings,leadIn??""].some(one=>NOT_DECIDED.test(one))}function governedFolder$1(path){const folders=path.split("/").slice(0,-1),writing=folders.findIndex(name=>WRITING_FOLDER.
test(name));return folders.slice(0,Math.max(writing,0)).join("/")}function numberOf(path){const number2=/^(?:adr[-_ ]?)?(\d{1,5})(?![\d]|-\d\d-\d\d)/i.exec(posix.basename(path))?.[1];return number2?posix.
join(posix.dirname(path),String(Number(number2))):path}function replacedBy({path,fields,lines}){return[...fields.get("supersedes")??[],...lines.flatMap(line=>SUPERSEDES.exec(line)?.[1]??[])].flatMap(claim=>[
...claim.matchAll(REFERENCE)]).map(([,link,named,bare])=>link??named??bare??"").map(name=>numberOf(posix.join(posix.dirname(path),name))).filter(name=>name!==numberOf(path))}const CODE_HEADING=/\b(style|conventions?|standards?|principles|patterns|naming|best practices|error handling|(cod(e|ing)|testing|documentation|development|design|api) (guidelines|rules|requirements)|writing (code|tests|doc\w+)|adding (a )?new)\b/i,
PROCESS_HEADING=/\b(issues?|bugs?|reporting|questions?|conduct|licen[cs]\w+|cla|certificate|releas\w+|commits?|set(ting)? ?up|install\w*|running|maintainers?|collaborators?|reviewing)\b/i,BINDS=/\b(must|never|always|do not|don['’]t|avoid|prefer)\b/i,
ASKS=/\b(should|needs? to|make sure|ensure|(write|include|add) (\w+ )?tests)\b|(^|please )(add|include|update|keep|follow|use|document)\b/i,OF_CODE=/\b(tests?|coverage|documentation|docs|docstrings?|comments|changelog|apis?|dependenc(y|ies)|functions?|methods?|types?|imports?|errors?|breaking|compatib\w+|style|conventions?)\b|`[\w.-]+\/[^`\s]*`/i,
OF_STEPS=/\b(fork|clone|cla|rebase|squash|branch|issues?|discussions?|maintainers?|commit messages?|install|run|(tests?|must|should) pass)\b/i,OF_PEOPLE=/\b(pull requests?|prs?|commits?|merg\w+|contribut\w+|review\w*|ask|help|hesitate|forget|we|us|you)\b/i;
function bearsOnCode({headings,leadIn,text}){const telling=headings.findLast(heading=>CODE_HEADING.test(heading)||PROCESS_HEADING.test(heading));return telling!==void 0?!PROCESS_HEADING.test(telling):
text.replace(/\]\([^()\s]*\)/g,"]").split(/(?<=[.!?])\s+/).filter(sentence=>!OF_STEPS.test(sentence)).some(sentence=>{const says=words=>words.test(sentence)||words.test(leadIn??"");return OF_CODE.test(
sentence)?says(BINDS)||says(ASKS):says(BINDS)&&!says(OF_PEOPLE)})}var dist={},composer={},directives={},identity={},hasRequiredIdentity;function requireIdentity(){if(hasRequiredIdentity)return identity;
hasRequiredIdentity=1;const ALIAS=Symbol.for("yaml.alias"),DOC=Symbol.for("yaml.document"),MAP=Symbol.for("yaml.map"),PAIR=Symbol.for("yaml.pair"),SCALAR=Symbol.for("yaml.scalar"),SEQ=Symbol.for("yaml\
.seq"),NODE_TYPE=Symbol.for("yaml.node.type"),isAlias=node=>!!node&&typeof node=="object"&&node[NODE_TYPE]===ALIAS,isDocument=node=>!!node&&typeof node=="object"&&node[NODE_TYPE]===DOC,isMap=node=>!!node&&
typeof node=="object"&&node[NODE_TYPE]===MAP,isPair=node=>!!node&&typeof node=="object"&&node[NODE_TYPE]===PAIR,isScalar=node=>!!node&&typeof node=="object"&&node[NODE_TYPE]===SCALAR,isSeq=node=>!!node&&
typeof node=="object"&&node[NODE_TYPE]===SEQ;function isCollection(node){if(node&&typeof node=="object")switch(node[NODE_TYPE]){case MAP:case SEQ:return!0}return!1}function isNode(node){if(node&&typeof node==
"object")switch(node[NODE_TYPE]){case ALIAS:case MAP:case SCALAR:case SEQ:return!0}return!1}const hasAnchor=node=>(isScalar(node)||isCollection(node))&&!!node.anchor;return identity.ALIAS=ALIAS,identity.
DOC=DOC,identity.MAP=MAP,identity.NODE_TYPE=NODE_TYPE,identity.PAIR=PAIR,identity.SCALAR=SCALAR,identity.SEQ=SEQ,identity.hasAnchor=hasAnchor,identity.isAlias=isAlias,identity.isCollection=isCollection,
identity.isDocument=isDocument,identity.isMap=isMap,identity.isNode=isNode,identity.isPair=isPair,identity.isScalar=isScalar,identity.isSeq=isSeq,identity}var visit={},hasRequiredVisit;function requireVisit(){
if(hasRequiredVisit)return visit;hasRequiredVisit=1;var identity2=requireIdentity();const BREAK=Symbol("break visit"),SKIP=Symbol("skip children"),REMOVE=Symbol("remove node");function visit$1(node,visitor){
const visitor_=initVisitor(visitor);identity2.isDocument(node)?visit_(null,node.contents,visitor_,Object.freeze([node]))===REMOVE&&(node.contents=null):visit_(null,node,visitor_,Object.freeze([]))}visit$1.
BREAK=BREAK,visit$1.SKIP=SKIP,visit$1.REMOVE=REMOVE;function visit_(key,node,visitor,path){const ctrl=callVisitor(key,node,visitor,path);if(identity2.isNode(ctrl)||identity2.isPair(ctrl))return replaceNode(
key,path,ctrl),visit_(key,ctrl,visitor,path);if(typeof ctrl!="symbol"){if(identity2.isCollection(node)){path=Object.freeze(path.concat(node));for(let i=0;i<node.items.length;++i){const ci=visit_(i,node.
items[i],visitor,path);if(typeof ci=="number")i=ci-1;else{if(ci===BREAK)return BREAK;ci===REMOVE&&(node.items.splice(i,1),i-=1)}}}else if(identity2.isPair(node)){path=Object.freeze(path.concat(node));
const ck=visit_("key",node.key,visitor,path);if(ck===BREAK)return BREAK;ck===REMOVE&&(node.key=null);const cv=visit_("value",node.value,visitor,path);if(cv===BREAK)return BREAK;cv===REMOVE&&(node.value=
null)}}return ctrl}async function visitAsync(node,visitor){const visitor_=initVisitor(visitor);identity2.isDocument(node)?await visitAsync_(null,node.contents,visitor_,Object.freeze([node]))===REMOVE&&
(node.contents=null):await visitAsync_(null,node,visitor_,Object.freeze([]))}visitAsync.BREAK=BREAK,visitAsync.SKIP=SKIP,visitAsync.REMOVE=REMOVE;async function visitAsync_(key,node,visitor,path){const ctrl=await callVisitor(
key,node,visitor,path);if(identity2.isNode(ctrl)||identity2.isPair(ctrl))return replaceNode(key,path,ctrl),visitAsync_(key,ctrl,visitor,path);if(typeof ctrl!="symbol"){if(identity2.isCollection(node)){
path=Object.freeze(path.concat(node));for(let i=0;i<node.items.length;++i){const ci=await visitAsync_(i,node.items[i],visitor,path);if(typeof ci=="number")i=ci-1;else{if(ci===BREAK)return BREAK;ci===REMOVE&&
(node.items.splice(i,1),i-=1)}}}else if(identity2.isPair(node)){path=Object.freeze(path.concat(node));const ck=await visitAsync_("key",node.key,visitor,path);if(ck===BREAK)return BREAK;ck===REMOVE&&(node.
key=null);const cv=await visitAsync_("value",node.value,visitor,path);if(cv===BREAK)return BREAK;cv===REMOVE&&(node.value=null)}}return ctrl}function initVisitor(visitor){return typeof visitor=="objec\
t"&&(visitor.Collection||visitor.Node||visitor.Value)?Object.assign({Alias:visitor.Node,Map:visitor.Node,Scalar:visitor.Node,Seq:visitor.Node},visitor.Value&&{Map:visitor.Value,Scalar:visitor.Value,Seq:visitor.
Value},visitor.Collection&&{Map:visitor.Collection,Seq:visitor.Collection},visitor):visitor}function callVisitor(key,node,visitor,path){if(typeof visitor=="function")return visitor(key,node,path);if(identity2.
isMap(node))return visitor.Map?.(key,node,path);if(identity2.isSeq(node))return visitor.Seq?.(key,node,path);if(identity2.isPair(node))return visitor.Pair?.(key,node,path);if(identity2.isScalar(node))
return visitor.Scalar?.(key,node,path);if(identity2.isAlias(node))return visitor.Alias?.(key,node,path)}function replaceNode(key,path,node){const parent=path[path.length-1];if(identity2.isCollection(parent))
parent.items[key]=node;else if(identity2.isPair(parent))key==="key"?parent.key=node:parent.value=node;else if(identity2.isDocument(parent))parent.contents=node;else{const pt=identity2.isAlias(parent)?
"alias":"scalar";throw new Error(`Cannot replace node with ${pt} parent`)}}return visit.visit=visit$1,visit.visitAsync=visitAsync,visit}var hasRequiredDirectives;function requireDirectives(){if(hasRequiredDirectives)
return directives;hasRequiredDirectives=1;var identity2=requireIdentity(),visit2=requireVisit();const escapeChars={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},escapeTagName=tn=>tn.replace(
/[!,[\]{}]/g,ch=>escapeChars[ch]);class Directives{constructor(yaml,tags2){this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},Directives.defaultYaml,yaml),this.tags=Object.assign({},Directives.
defaultTags,tags2)}clone(){const copy=new Directives(this.yaml,this.tags);return copy.docStart=this.docStart,copy}atDocument(){const res=new Directives(this.yaml,this.tags);switch(this.yaml.version){case"\
1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:Directives.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},Directives.defaultTags);break}return res}add(line,onError){
this.atNextDocument&&(this.yaml={explicit:Directives.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},Directives.defaultTags),this.atNextDocument=!1);const parts=line.trim().split(/[ \t]+/),
name=parts.shift();switch(name){case"%TAG":{if(parts.length!==2&&(onError(0,"%TAG directive should contain exactly two parts"),parts.length<2))return!1;const[handle,prefix]=parts;return this.tags[handle]=
prefix,!0}case"%YAML":{if(this.yaml.explicit=!0,parts.length!==1)return onError(0,"%YAML directive should contain exactly one part"),!1;const[version]=parts;if(version==="1.1"||version==="1.2")return this.
yaml.version=version,!0;{const isValid=/^\d+\.\d+$/.test(version);return onError(6,`Unsupported YAML version ${version}`,isValid),!1}}default:return onError(0,`Unknown directive ${name}`,!0),!1}}tagName(source,onError){
if(source==="!")return"!";if(source[0]!=="!")return onError(`Not a valid tag: ${source}`),null;if(source[1]==="<"){const verbatim=source.slice(2,-1);return verbatim==="!"||verbatim==="!!"?(onError(`Ve\
rbatim tags aren't resolved, so ${source} is invalid.`),null):(source[source.length-1]!==">"&&onError("Verbatim tags must end with a >"),verbatim)}const[,handle,suffix]=source.match(/^(.*!)([^!]*)$/s);
suffix||onError(`The ${source} tag has no suffix`);const prefix=this.tags[handle];if(prefix)try{return prefix+decodeURIComponent(suffix)}catch(error){return onError(String(error)),null}return handle===
"!"?source:(onError(`Could not resolve tag: ${source}`),null)}tagString(tag){for(const[handle,prefix]of Object.entries(this.tags))if(tag.startsWith(prefix))return handle+escapeTagName(tag.substring(prefix.
length));return tag[0]==="!"?tag:`!<${tag}>`}toString(doc){const lines=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],tagEntries=Object.entries(this.tags);let tagNames;if(doc&&tagEntries.
length>0&&identity2.isNode(doc.contents)){const tags2={};visit2.visit(doc.contents,(_key,node)=>{identity2.isNode(node)&&node.tag&&(tags2[node.tag]=!0)}),tagNames=Object.keys(tags2)}else tagNames=[];for(const[
handle,prefix]of tagEntries)handle==="!!"&&prefix==="tag:yaml.org,2002:"||(!doc||tagNames.some(tn=>tn.startsWith(prefix)))&&lines.push(`%TAG ${handle} ${prefix}`);return lines.join(`
`)}}return Directives.defaultYaml={explicit:!1,version:"1.2"},Directives.defaultTags={"!!":"tag:yaml.org,2002:"},directives.Directives=Directives,directives}var Document={},Alias={},anchors={},hasRequiredAnchors;
function requireAnchors(){if(hasRequiredAnchors)return anchors;hasRequiredAnchors=1;var identity2=requireIdentity(),visit2=requireVisit();function anchorIsValid(anchor){if(/[\x00-\x19\s,[\]{}]/.test(anchor)){
const msg=`Anchor must not contain whitespace or control characters: ${JSON.stringify(anchor)}`;throw new Error(msg)}return!0}function anchorNames(root){const anchors2=new Set;return visit2.visit(root,
{Value(_key,node){node.anchor&&anchors2.add(node.anchor)}}),anchors2}function findNewAnchor(prefix,exclude){for(let i=1;;++i){const name=`${prefix}${i}`;if(!exclude.has(name))return name}}function createNodeAnchors(doc,prefix){
const aliasObjects=[],sourceObjects=new Map;let prevAnchors=null;return{onAnchor:source=>{aliasObjects.push(source),prevAnchors??(prevAnchors=anchorNames(doc));const anchor=findNewAnchor(prefix,prevAnchors);
return prevAnchors.add(anchor),anchor},setAnchors:()=>{for(const source of aliasObjects){const ref=sourceObjects.get(source);if(typeof ref=="object"&&ref.anchor&&(identity2.isScalar(ref.node)||identity2.
isCollection(ref.node)))ref.node.anchor=ref.anchor;else{const error=new Error("Failed to resolve repeated object (this should not happen)");throw error.source=source,error}}},sourceObjects}}return anchors.
anchorIsValid=anchorIsValid,anchors.anchorNames=anchorNames,anchors.createNodeAnchors=createNodeAnchors,anchors.findNewAnchor=findNewAnchor,anchors}var Node2={},applyReviver={},hasRequiredApplyReviver;
function requireApplyReviver(){if(hasRequiredApplyReviver)return applyReviver;hasRequiredApplyReviver=1;function applyReviver$1(reviver,obj,key,val){if(val&&typeof val=="object")if(Array.isArray(val))
for(let i=0,len=val.length;i<len;++i){const v0=val[i],v1=applyReviver$1(reviver,val,String(i),v0);v1===void 0?delete val[i]:v1!==v0&&(val[i]=v1)}else if(val instanceof Map)for(const k of Array.from(val.
keys())){const v0=val.get(k),v1=applyReviver$1(reviver,val,k,v0);v1===void 0?val.delete(k):v1!==v0&&val.set(k,v1)}else if(val instanceof Set)for(const v0 of Array.from(val)){const v1=applyReviver$1(reviver,
val,v0,v0);v1===void 0?val.delete(v0):v1!==v0&&(val.delete(v0),val.add(v1))}else for(const[k,v0]of Object.entries(val)){const v1=applyReviver$1(reviver,val,k,v0);v1===void 0?delete val[k]:v1!==v0&&(val[k]=
v1)}return reviver.call(obj,key,val)}return applyReviver.applyReviver=applyReviver$1,applyReviver}var toJS={},hasRequiredToJS;function requireToJS(){if(hasRequiredToJS)return toJS;hasRequiredToJS=1;var identity2=requireIdentity();
function toJS$1(value,arg,ctx){if(Array.isArray(value))return value.map((v,i)=>toJS$1(v,String(i),ctx));if(value&&typeof value.toJSON=="function"){if(!ctx||!identity2.hasAnchor(value))return value.toJSON(
arg,ctx);const data={aliasCount:0,count:1,res:void 0};ctx.anchors.set(value,data),ctx.onCreate=res2=>{data.res=res2,delete ctx.onCreate};const res=value.toJSON(arg,ctx);return ctx.onCreate&&ctx.onCreate(
res),res}return typeof value=="bigint"&&!ctx?.keep?Number(value):value}return toJS.toJS=toJS$1,toJS}var hasRequiredNode;function requireNode(){if(hasRequiredNode)return Node2;hasRequiredNode=1;var applyReviver2=requireApplyReviver(),
identity2=requireIdentity(),toJS2=requireToJS();class NodeBase{constructor(type){Object.defineProperty(this,identity2.NODE_TYPE,{value:type})}clone(){const copy=Object.create(Object.getPrototypeOf(this),
Object.getOwnPropertyDescriptors(this));return this.range&&(copy.range=this.range.slice()),copy}toJS(doc,{mapAsMap,maxAliasCount,onAnchor,reviver}={}){if(!identity2.isDocument(doc))throw new TypeError(
"A document argument is required");const ctx={anchors:new Map,doc,keep:!0,mapAsMap:mapAsMap===!0,mapKeyWarned:!1,maxAliasCount:typeof maxAliasCount=="number"?maxAliasCount:100},res=toJS2.toJS(this,"",
ctx);if(typeof onAnchor=="function")for(const{count:count2,res:res2}of ctx.anchors.values())onAnchor(res2,count2);return typeof reviver=="function"?applyReviver2.applyReviver(reviver,{"":res},"",res):
res}}return Node2.NodeBase=NodeBase,Node2}var hasRequiredAlias;function requireAlias(){if(hasRequiredAlias)return Alias;hasRequiredAlias=1;var anchors2=requireAnchors(),visit2=requireVisit(),identity2=requireIdentity(),
Node3=requireNode(),toJS2=requireToJS();let Alias$1=class extends Node3.NodeBase{constructor(source){super(identity2.ALIAS),this.source=source,Object.defineProperty(this,"tag",{set(){throw new Error("\
Alias nodes cannot have tags")}})}resolve(doc,ctx){if(ctx?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let nodes;ctx?.aliasResolveCache?nodes=ctx.aliasResolveCache:(nodes=
[],visit2.visit(doc,{Node:(_key,node)=>{(identity2.isAlias(node)||identity2.hasAnchor(node))&&nodes.push(node)}}),ctx&&(ctx.aliasResolveCache=nodes));let found;for(const node of nodes){if(node===this)
break;node.anchor===this.source&&(found=node)}if(found&&ctx){const{anchors:anchors3,doc:doc2,maxAliasCount}=ctx;let data=anchors3.get(found);if(data||(toJS2.toJS(found,null,ctx),data=anchors3.get(found)),
data?.res===void 0){const msg="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(msg)}if(maxAliasCount>=0&&(data.count+=1,data.aliasCount===0&&(data.aliasCount=getAliasCount(
doc2,found,anchors3)),data.count*data.aliasCount>maxAliasCount)){const msg="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(msg)}}return found}toJSON(_arg,ctx){if(!ctx)
return{source:this.source};const source=this.resolve(ctx.doc,ctx);if(!source){const msg=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(msg)}return ctx.
anchors.get(source).res}toString(ctx,_onComment,_onChompKeep){const src=`*${this.source}`;if(ctx){if(anchors2.anchorIsValid(this.source),ctx.options.verifyAliasOrder&&!ctx.anchors.has(this.source)){const msg=`\
Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(msg)}if(ctx.implicitKey)return`${src} `}return src}};function getAliasCount(doc,node,anchors3){if(identity2.
isAlias(node)){const source=node.resolve(doc),anchor=anchors3&&source&&anchors3.get(source);return anchor?anchor.count*anchor.aliasCount:0}else if(identity2.isCollection(node)){let count2=0;for(const item of node.
items){const c=getAliasCount(doc,item,anchors3);c>count2&&(count2=c)}return count2}else if(identity2.isPair(node)){const kc=getAliasCount(doc,node.key,anchors3),vc=getAliasCount(doc,node.value,anchors3);
return Math.max(kc,vc)}return 1}return Alias.Alias=Alias$1,Alias}var Collection={},createNode={},Scalar={},hasRequiredScalar;function requireScalar(){if(hasRequiredScalar)return Scalar;hasRequiredScalar=
1;var identity2=requireIdentity(),Node3=requireNode(),toJS2=requireToJS();const isScalarValue=value=>!value||typeof value!="function"&&typeof value!="object";let Scalar$1=class extends Node3.NodeBase{constructor(value){
super(identity2.SCALAR),this.value=value}toJSON(arg,ctx){return ctx?.keep?this.value:toJS2.toJS(this.value,arg,ctx)}toString(){return String(this.value)}};return Scalar$1.BLOCK_FOLDED="BLOCK_FOLDED",Scalar$1.
BLOCK_LITERAL="BLOCK_LITERAL",Scalar$1.PLAIN="PLAIN",Scalar$1.QUOTE_DOUBLE="QUOTE_DOUBLE",Scalar$1.QUOTE_SINGLE="QUOTE_SINGLE",Scalar.Scalar=Scalar$1,Scalar.isScalarValue=isScalarValue,Scalar}var hasRequiredCreateNode;
function requireCreateNode(){if(hasRequiredCreateNode)return createNode;hasRequiredCreateNode=1;var Alias2=requireAlias(),identity2=requireIdentity(),Scalar2=requireScalar();const defaultTagPrefix="ta\
g:yaml.org,2002:";function findTagObject(value,tagName,tags2){if(tagName){const match=tags2.filter(t=>t.tag===tagName),tagObj=match.find(t=>!t.format)??match[0];if(!tagObj)throw new Error(`Tag ${tagName}\
 not found`);return tagObj}return tags2.find(t=>t.identify?.(value)&&!t.format)}function createNode$1(value,tagName,ctx){if(identity2.isDocument(value)&&(value=value.contents),identity2.isNode(value))
return value;if(identity2.isPair(value)){const map2=ctx.schema[identity2.MAP].createNode?.(ctx.schema,null,ctx);return map2.items.push(value),map2}(value instanceof String||value instanceof Number||value instanceof
Boolean||typeof BigInt<"u"&&value instanceof BigInt)&&(value=value.valueOf());const{aliasDuplicateObjects,onAnchor,onTagObj,schema:schema2,sourceObjects}=ctx;let ref;if(aliasDuplicateObjects&&value&&typeof value==
"object"){if(ref=sourceObjects.get(value),ref)return ref.anchor??(ref.anchor=onAnchor(value)),new Alias2.Alias(ref.anchor);ref={anchor:null,node:null},sourceObjects.set(value,ref)}tagName?.startsWith(
"!!")&&(tagName=defaultTagPrefix+tagName.slice(2));let tagObj=findTagObject(value,tagName,schema2.tags);if(!tagObj){if(value&&typeof value.toJSON=="function"&&(value=value.toJSON()),!value||typeof value!=
"object"){const node2=new Scalar2.Scalar(value);return ref&&(ref.node=node2),node2}tagObj=value instanceof Map?schema2[identity2.MAP]:Symbol.iterator in Object(value)?schema2[identity2.SEQ]:schema2[identity2.
MAP]}onTagObj&&(onTagObj(tagObj),delete ctx.onTagObj);const node=tagObj?.createNode?tagObj.createNode(ctx.schema,value,ctx):typeof tagObj?.nodeClass?.from=="function"?tagObj.nodeClass.from(ctx.schema,
value,ctx):new Scalar2.Scalar(value);return tagName?node.tag=tagName:tagObj.default||(node.tag=tagObj.tag),ref&&(ref.node=node),node}return createNode.createNode=createNode$1,createNode}var hasRequiredCollection;
function requireCollection(){if(hasRequiredCollection)return Collection;hasRequiredCollection=1;var createNode2=requireCreateNode(),identity2=requireIdentity(),Node3=requireNode();function collectionFromPath(schema2,path,value){
let v=value;for(let i=path.length-1;i>=0;--i){const k=path[i];if(typeof k=="number"&&Number.isInteger(k)&&k>=0){const a=[];a[k]=v,v=a}else v=new Map([[k,v]])}return createNode2.createNode(v,void 0,{aliasDuplicateObjects:!1,
keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:schema2,sourceObjects:new Map})}const isEmptyPath=path=>path==null||typeof path=="object"&&!!path[Symbol.
iterator]().next().done;let Collection$1=class extends Node3.NodeBase{constructor(type,schema2){super(type),Object.defineProperty(this,"schema",{value:schema2,configurable:!0,enumerable:!1,writable:!0})}clone(schema2){
const copy=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return schema2&&(copy.schema=schema2),copy.items=copy.items.map(it=>identity2.isNode(it)||identity2.isPair(
it)?it.clone(schema2):it),this.range&&(copy.range=this.range.slice()),copy}addIn(path,value){if(isEmptyPath(path))this.add(value);else{const[key,...rest]=path,node=this.get(key,!0);if(identity2.isCollection(
node))node.addIn(rest,value);else if(node===void 0&&this.schema)this.set(key,collectionFromPath(this.schema,rest,value));else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`)}}deleteIn(path){
const[key,...rest]=path;if(rest.length===0)return this.delete(key);const node=this.get(key,!0);if(identity2.isCollection(node))return node.deleteIn(rest);throw new Error(`Expected YAML collection at ${key}\
. Remaining path: ${rest}`)}getIn(path,keepScalar){const[key,...rest]=path,node=this.get(key,!0);return rest.length===0?!keepScalar&&identity2.isScalar(node)?node.value:node:identity2.isCollection(node)?
node.getIn(rest,keepScalar):void 0}hasAllNullValues(allowScalar){return this.items.every(node=>{if(!identity2.isPair(node))return!1;const n=node.value;return n==null||allowScalar&&identity2.isScalar(n)&&
n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(path){const[key,...rest]=path;if(rest.length===0)return this.has(key);const node=this.get(key,!0);return identity2.isCollection(node)?node.hasIn(
rest):!1}setIn(path,value){const[key,...rest]=path;if(rest.length===0)this.set(key,value);else{const node=this.get(key,!0);if(identity2.isCollection(node))node.setIn(rest,value);else if(node===void 0&&
this.schema)this.set(key,collectionFromPath(this.schema,rest,value));else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`)}}};return Collection.Collection=Collection$1,Collection.
collectionFromPath=collectionFromPath,Collection.isEmptyPath=isEmptyPath,Collection}var Pair={},stringifyPair={},stringify={},stringifyComment={},hasRequiredStringifyComment;function requireStringifyComment(){
if(hasRequiredStringifyComment)return stringifyComment;hasRequiredStringifyComment=1;const stringifyComment$1=str=>str.replace(/^(?!$)(?: $)?/gm,"#");function indentComment(comment,indent){return/^\n+$/.
test(comment)?comment.substring(1):indent?comment.replace(/^(?! *$)/gm,indent):comment}const lineComment=(str,indent,comment)=>str.endsWith(`
`)?indentComment(comment,indent):comment.includes(`
`)?`
`+indentComment(comment,indent):(str.endsWith(" ")?"":" ")+comment;return stringifyComment.indentComment=indentComment,stringifyComment.lineComment=lineComment,stringifyComment.stringifyComment=stringifyComment$1,
stringifyComment}var stringifyString={},foldFlowLines={},hasRequiredFoldFlowLines;function requireFoldFlowLines(){if(hasRequiredFoldFlowLines)return foldFlowLines;hasRequiredFoldFlowLines=1;const FOLD_FLOW="\
flow",FOLD_BLOCK="block",FOLD_QUOTED="quoted";function foldFlowLines$1(text,indent,mode="flow",{indentAtStart,lineWidth=80,minContentWidth=20,onFold,onOverflow}={}){if(!lineWidth||lineWidth<0)return text;
lineWidth<minContentWidth&&(minContentWidth=0);const endStep=Math.max(1+minContentWidth,1+lineWidth-indent.length);if(text.length<=endStep)return text;const folds=[],escapedFolds={};let end=lineWidth-
indent.length;typeof indentAtStart=="number"&&(indentAtStart>lineWidth-Math.max(2,minContentWidth)?folds.push(0):end=lineWidth-indentAtStart);let split2,prev,overflow=!1,i=-1,escStart=-1,escEnd=-1;mode===
FOLD_BLOCK&&(i=consumeMoreIndentedLines(text,i,indent.length),i!==-1&&(end=i+endStep));for(let ch;ch=text[i+=1];){if(mode===FOLD_QUOTED&&ch==="\\"){switch(escStart=i,text[i+1]){case"x":i+=3;break;case"\
u":i+=5;break;case"U":i+=9;break;default:i+=1}escEnd=i}if(ch===`
`)mode===FOLD_BLOCK&&(i=consumeMoreIndentedLines(text,i,indent.length)),end=i+indent.length+endStep,split2=void 0;else{if(ch===" "&&prev&&prev!==" "&&prev!==`
`&&prev!=="	"){const next=text[i+1];next&&next!==" "&&next!==`
`&&next!=="	"&&(split2=i)}if(i>=end)if(split2)folds.push(split2),end=split2+endStep,split2=void 0;else if(mode===FOLD_QUOTED){for(;prev===" "||prev==="	";)prev=ch,ch=text[i+=1],overflow=!0;const j=i>escEnd+
1?i-2:escStart-1;if(escapedFolds[j])return text;folds.push(j),escapedFolds[j]=!0,end=j+endStep,split2=void 0}else overflow=!0}prev=ch}if(overflow&&onOverflow&&onOverflow(),folds.length===0)return text;
onFold&&onFold();let res=text.slice(0,folds[0]);for(let i2=0;i2<folds.length;++i2){const fold=folds[i2],end2=folds[i2+1]||text.length;fold===0?res=`
${indent}${text.slice(0,end2)}`:(mode===FOLD_QUOTED&&escapedFolds[fold]&&(res+=`${text[fold]}\\`),res+=`
${indent}${text.slice(fold+1,end2)}`)}return res}function consumeMoreIndentedLines(text,i,indent){let end=i,start=i+1,ch=text[start];for(;ch===" "||ch==="	";)if(i<start+indent)ch=text[++i];else{do ch=
text[++i];while(ch&&ch!==`
`);end=i,start=i+1,ch=text[start]}return end}return foldFlowLines.FOLD_BLOCK=FOLD_BLOCK,foldFlowLines.FOLD_FLOW=FOLD_FLOW,foldFlowLines.FOLD_QUOTED=FOLD_QUOTED,foldFlowLines.foldFlowLines=foldFlowLines$1,
foldFlowLines}var hasRequiredStringifyString;function requireStringifyString(){if(hasRequiredStringifyString)return stringifyString;hasRequiredStringifyString=1;var Scalar2=requireScalar(),foldFlowLines2=requireFoldFlowLines();
const getFoldOptions=(ctx,isBlock)=>({indentAtStart:isBlock?ctx.indent.length:ctx.indentAtStart,lineWidth:ctx.options.lineWidth,minContentWidth:ctx.options.minContentWidth}),containsDocumentMarker=str=>/^(%|---|\.\.\.)/m.
test(str);function lineLengthOverLimit(str,lineWidth,indentLength){if(!lineWidth||lineWidth<0)return!1;const limit=lineWidth-indentLength,strLen=str.length;if(strLen<=limit)return!1;for(let i=0,start=0;i<
strLen;++i)if(str[i]===`
`){if(i-start>limit)return!0;if(start=i+1,strLen-start<=limit)return!1}return!0}function doubleQuotedString(value,ctx){const json=JSON.stringify(value);if(ctx.options.doubleQuotedAsJSON)return json;const{
implicitKey}=ctx,minMultiLineLength=ctx.options.doubleQuotedMinMultiLineLength,indent=ctx.indent||(containsDocumentMarker(value)?"  ":"");let str="",start=0;for(let i=0,ch=json[i];ch;ch=json[++i])if(ch===
" "&&json[i+1]==="\\"&&json[i+2]==="n"&&(str+=json.slice(start,i)+"\\ ",i+=1,start=i,ch="\\"),ch==="\\")switch(json[i+1]){case"u":{str+=json.slice(start,i);const code=json.substr(i+2,4);switch(code){case"\
0000":str+="\\0";break;case"0007":str+="\\a";break;case"000b":str+="\\v";break;case"001b":str+="\\e";break;case"0085":str+="\\N";break;case"00a0":str+="\\_";break;case"2028":str+="\\L";break;case"2029":
str+="\\P";break;default:code.substr(0,2)==="00"?str+="\\x"+code.substr(2):str+=json.substr(i,6)}i+=5,start=i+1}break;case"n":if(implicitKey||json[i+2]==='"'||json.length<minMultiLineLength)i+=1;else{
for(str+=json.slice(start,i)+`

`;json[i+2]==="\\"&&json[i+3]==="n"&&json[i+4]!=='"';)str+=`
`,i+=2;str+=indent,json[i+2]===" "&&(str+="\\"),i+=1,start=i+1}break;default:i+=1}return str=start?str+json.slice(start):json,implicitKey?str:foldFlowLines2.foldFlowLines(str,indent,foldFlowLines2.FOLD_QUOTED,
getFoldOptions(ctx,!1))}function singleQuotedString(value,ctx){if(ctx.options.singleQuote===!1||ctx.implicitKey&&value.includes(`
`)||/[ \t]\n|\n[ \t]/.test(value))return doubleQuotedString(value,ctx);const indent=ctx.indent||(containsDocumentMarker(value)?"  ":""),res="'"+value.replace(/'/g,"''").replace(/\n+/g,`$&
${indent}`)+"'";return ctx.implicitKey?res:foldFlowLines2.foldFlowLines(res,indent,foldFlowLines2.FOLD_FLOW,getFoldOptions(ctx,!1))}function quotedString(value,ctx){const{singleQuote}=ctx.options;let qs;
if(singleQuote===!1)qs=doubleQuotedString;else{const hasDouble=value.includes('"'),hasSingle=value.includes("'");hasDouble&&!hasSingle?qs=singleQuotedString:hasSingle&&!hasDouble?qs=doubleQuotedString:
qs=singleQuote?singleQuotedString:doubleQuotedString}return qs(value,ctx)}let blockEndNewlines;try{blockEndNewlines=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{blockEndNewlines=/\n+(?!\n|$)/g}function blockString({comment,type,value},ctx,onComment,onChompKeep){const{blockQuote,commentString,lineWidth}=ctx.options;if(!blockQuote||/\n[\t ]+$/.test(
value))return quotedString(value,ctx);const indent=ctx.indent||(ctx.forceBlockIndent||containsDocumentMarker(value)?"  ":""),literal2=blockQuote==="literal"?!0:blockQuote==="folded"||type===Scalar2.Scalar.
BLOCK_FOLDED?!1:type===Scalar2.Scalar.BLOCK_LITERAL?!0:!lineLengthOverLimit(value,lineWidth,indent.length);if(!value)return literal2?`|
`:`>
`;let chomp,endStart;for(endStart=value.length;endStart>0;--endStart){const ch=value[endStart-1];if(ch!==`
`&&ch!=="	"&&ch!==" ")break}let end=value.substring(endStart);const endNlPos=end.indexOf(`
`);endNlPos===-1?chomp="-":value===end||endNlPos!==end.length-1?(chomp="+",onChompKeep&&onChompKeep()):chomp="",end&&(value=value.slice(0,-end.length),end[end.length-1]===`
`&&(end=end.slice(0,-1)),end=end.replace(blockEndNewlines,`$&${indent}`));let startWithSpace=!1,startEnd,startNlPos=-1;for(startEnd=0;startEnd<value.length;++startEnd){const ch=value[startEnd];if(ch===
" ")startWithSpace=!0;else if(ch===`
`)startNlPos=startEnd;else break}let start=value.substring(0,startNlPos<startEnd?startNlPos+1:startEnd);start&&(value=value.substring(start.length),start=start.replace(/\n+/g,`$&${indent}`));let header=(startWithSpace?
indent?"2":"1":"")+chomp;if(comment&&(header+=" "+commentString(comment.replace(/ ?[\r\n]+/g," ")),onComment&&onComment()),!literal2){const foldedValue=value.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${indent}`);let literalFallback=!1;const foldOptions=getFoldOptions(ctx,!0);blockQuote!=="folded"&&type!==Scalar2.
Scalar.BLOCK_FOLDED&&(foldOptions.onOverflow=()=>{literalFallback=!0});const body=foldFlowLines2.foldFlowLines(`${start}${foldedValue}${end}`,indent,foldFlowLines2.FOLD_BLOCK,foldOptions);if(!literalFallback)
return`>${header}
${indent}${body}`}return value=value.replace(/\n+/g,`$&${indent}`),`|${header}
${indent}${start}${value}${end}`}function plainString(item,ctx,onComment,onChompKeep){const{type,value}=item,{actualString,implicitKey,indent,indentStep,inFlow}=ctx;if(implicitKey&&value.includes(`
`)||inFlow&&/[[\]{},]/.test(value))return quotedString(value,ctx);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value))return implicitKey||inFlow||!value.
includes(`
`)?quotedString(value,ctx):blockString(item,ctx,onComment,onChompKeep);if(!implicitKey&&!inFlow&&type!==Scalar2.Scalar.PLAIN&&value.includes(`
`))return blockString(item,ctx,onComment,onChompKeep);if(containsDocumentMarker(value)){if(indent==="")return ctx.forceBlockIndent=!0,blockString(item,ctx,onComment,onChompKeep);if(implicitKey&&indent===
indentStep)return quotedString(value,ctx)}const str=value.replace(/\n+/g,`$&
${indent}`);if(actualString){const test=tag=>tag.default&&tag.tag!=="tag:yaml.org,2002:str"&&tag.test?.test(str),{compat,tags:tags2}=ctx.doc.schema;if(tags2.some(test)||compat?.some(test))return quotedString(
value,ctx)}return implicitKey?str:foldFlowLines2.foldFlowLines(str,indent,foldFlowLines2.FOLD_FLOW,getFoldOptions(ctx,!1))}function stringifyString$1(item,ctx,onComment,onChompKeep){const{implicitKey,
inFlow}=ctx,ss=typeof item.value=="string"?item:Object.assign({},item,{value:String(item.value)});let{type}=item;type!==Scalar2.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(
ss.value)&&(type=Scalar2.Scalar.QUOTE_DOUBLE);const _stringify=_type=>{switch(_type){case Scalar2.Scalar.BLOCK_FOLDED:case Scalar2.Scalar.BLOCK_LITERAL:return implicitKey||inFlow?quotedString(ss.value,
ctx):blockString(ss,ctx,onComment,onChompKeep);case Scalar2.Scalar.QUOTE_DOUBLE:return doubleQuotedString(ss.value,ctx);case Scalar2.Scalar.QUOTE_SINGLE:return singleQuotedString(ss.value,ctx);case Scalar2.
Scalar.PLAIN:return plainString(ss,ctx,onComment,onChompKeep);default:return null}};let res=_stringify(type);if(res===null){const{defaultKeyType,defaultStringType}=ctx.options,t=implicitKey&&defaultKeyType||
defaultStringType;if(res=_stringify(t),res===null)throw new Error(`Unsupported default string type ${t}`)}return res}return stringifyString.stringifyString=stringifyString$1,stringifyString}var hasRequiredStringify;
function requireStringify(){if(hasRequiredStringify)return stringify;hasRequiredStringify=1;var anchors2=requireAnchors(),identity2=requireIdentity(),stringifyComment2=requireStringifyComment(),stringifyString2=requireStringifyString();
function createStringifyContext(doc,options){const opt=Object.assign({blockQuote:!0,commentString:stringifyComment2.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,
doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},
doc.schema.toStringOptions,options);let inFlow;switch(opt.collectionStyle){case"block":inFlow=!1;break;case"flow":inFlow=!0;break;default:inFlow=null}return{anchors:new Set,doc,flowCollectionPadding:opt.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof opt.indent=="number"?" ".repeat(opt.indent):"  ",inFlow,options:opt}}function getTagObject(tags2,item){if(item.tag){const match=tags2.filter(t=>t.
tag===item.tag);if(match.length>0)return match.find(t=>t.format===item.format)??match[0]}let tagObj,obj;if(identity2.isScalar(item)){obj=item.value;let match=tags2.filter(t=>t.identify?.(obj));if(match.
length>1){const testMatch=match.filter(t=>t.test);testMatch.length>0&&(match=testMatch)}tagObj=match.find(t=>t.format===item.format)??match.find(t=>!t.format)}else obj=item,tagObj=tags2.find(t=>t.nodeClass&&
obj instanceof t.nodeClass);if(!tagObj){const name=obj?.constructor?.name??(obj===null?"null":typeof obj);throw new Error(`Tag not resolved for ${name} value`)}return tagObj}function stringifyProps(node,tagObj,{
anchors:anchors$1,doc}){if(!doc.directives)return"";const props=[],anchor=(identity2.isScalar(node)||identity2.isCollection(node))&&node.anchor;anchor&&anchors2.anchorIsValid(anchor)&&(anchors$1.add(anchor),
props.push(`&${anchor}`));const tag=node.tag??(tagObj.default?null:tagObj.tag);return tag&&props.push(doc.directives.tagString(tag)),props.join(" ")}function stringify$1(item,ctx,onComment,onChompKeep){
if(identity2.isPair(item))return item.toString(ctx,onComment,onChompKeep);if(identity2.isAlias(item)){if(ctx.doc.directives)return item.toString(ctx);if(ctx.resolvedAliases?.has(item))throw new TypeError(
"Cannot stringify circular structure without alias nodes");ctx.resolvedAliases?ctx.resolvedAliases.add(item):ctx.resolvedAliases=new Set([item]),item=item.resolve(ctx.doc)}let tagObj;const node=identity2.
isNode(item)?item:ctx.doc.createNode(item,{onTagObj:o=>tagObj=o});tagObj??(tagObj=getTagObject(ctx.doc.schema.tags,node));const props=stringifyProps(node,tagObj,ctx);props.length>0&&(ctx.indentAtStart=
(ctx.indentAtStart??0)+props.length+1);const str=typeof tagObj.stringify=="function"?tagObj.stringify(node,ctx,onComment,onChompKeep):identity2.isScalar(node)?stringifyString2.stringifyString(node,ctx,
onComment,onChompKeep):node.toString(ctx,onComment,onChompKeep);return props?identity2.isScalar(node)||str[0]==="{"||str[0]==="["?`${props} ${str}`:`${props}
${ctx.indent}${str}`:str}return stringify.createStringifyContext=createStringifyContext,stringify.stringify=stringify$1,stringify}var hasRequiredStringifyPair;function requireStringifyPair(){if(hasRequiredStringifyPair)
return stringifyPair;hasRequiredStringifyPair=1;var identity2=requireIdentity(),Scalar2=requireScalar(),stringify2=requireStringify(),stringifyComment2=requireStringifyComment();function stringifyPair$1({
key,value},ctx,onComment,onChompKeep){const{allNullValues,doc,indent,indentStep,options:{commentString,indentSeq,simpleKeys}}=ctx;let keyComment=identity2.isNode(key)&&key.comment||null;if(simpleKeys){
if(keyComment)throw new Error("With simple keys, key nodes cannot have comments");if(identity2.isCollection(key)||!identity2.isNode(key)&&typeof key=="object"){const msg="With simple keys, collection \
cannot be used as a key value";throw new Error(msg)}}let explicitKey=!simpleKeys&&(!key||keyComment&&value==null&&!ctx.inFlow||identity2.isCollection(key)||(identity2.isScalar(key)?key.type===Scalar2.
Scalar.BLOCK_FOLDED||key.type===Scalar2.Scalar.BLOCK_LITERAL:typeof key=="object"));ctx=Object.assign({},ctx,{allNullValues:!1,implicitKey:!explicitKey&&(simpleKeys||!allNullValues),indent:indent+indentStep});
let keyCommentDone=!1,chompKeep=!1,str=stringify2.stringify(key,ctx,()=>keyCommentDone=!0,()=>chompKeep=!0);if(!explicitKey&&!ctx.inFlow&&str.length>1024){if(simpleKeys)throw new Error("With simple ke\
ys, single line scalar must not span more than 1024 characters");explicitKey=!0}if(ctx.inFlow){if(allNullValues||value==null)return keyCommentDone&&onComment&&onComment(),str===""?"?":explicitKey?`? ${str}`:
str}else if(allNullValues&&!simpleKeys||value==null&&explicitKey)return str=`? ${str}`,keyComment&&!keyCommentDone?str+=stringifyComment2.lineComment(str,ctx.indent,commentString(keyComment)):chompKeep&&
onChompKeep&&onChompKeep(),str;keyCommentDone&&(keyComment=null),explicitKey?(keyComment&&(str+=stringifyComment2.lineComment(str,ctx.indent,commentString(keyComment))),str=`? ${str}
${indent}:`):(str=`${str}:`,keyComment&&(str+=stringifyComment2.lineComment(str,ctx.indent,commentString(keyComment))));let vsb,vcb,valueComment;identity2.isNode(value)?(vsb=!!value.spaceBefore,vcb=value.
commentBefore,valueComment=value.comment):(vsb=!1,vcb=null,valueComment=null,value&&typeof value=="object"&&(value=doc.createNode(value))),ctx.implicitKey=!1,!explicitKey&&!keyComment&&identity2.isScalar(
value)&&(ctx.indentAtStart=str.length+1),chompKeep=!1,!indentSeq&&indentStep.length>=2&&!ctx.inFlow&&!explicitKey&&identity2.isSeq(value)&&!value.flow&&!value.tag&&!value.anchor&&(ctx.indent=ctx.indent.
substring(2));let valueCommentDone=!1;const valueStr=stringify2.stringify(value,ctx,()=>valueCommentDone=!0,()=>chompKeep=!0);let ws=" ";if(keyComment||vsb||vcb){if(ws=vsb?`
`:"",vcb){const cs=commentString(vcb);ws+=`
${stringifyComment2.indentComment(cs,ctx.indent)}`}valueStr===""&&!ctx.inFlow?ws===`
`&&valueComment&&(ws=`

`):ws+=`
${ctx.indent}`}else if(!explicitKey&&identity2.isCollection(value)){const vs0=valueStr[0],nl0=valueStr.indexOf(`
`),hasNewline=nl0!==-1,flow=ctx.inFlow??value.flow??value.items.length===0;if(hasNewline||!flow){let hasPropsLine=!1;if(hasNewline&&(vs0==="&"||vs0==="!")){let sp0=valueStr.indexOf(" ");vs0==="&"&&sp0!==
-1&&sp0<nl0&&valueStr[sp0+1]==="!"&&(sp0=valueStr.indexOf(" ",sp0+1)),(sp0===-1||nl0<sp0)&&(hasPropsLine=!0)}hasPropsLine||(ws=`
${ctx.indent}`)}}else(valueStr===""||valueStr[0]===`
`)&&(ws="");return str+=ws+valueStr,ctx.inFlow?valueCommentDone&&onComment&&onComment():valueComment&&!valueCommentDone?str+=stringifyComment2.lineComment(str,ctx.indent,commentString(valueComment)):chompKeep&&
onChompKeep&&onChompKeep(),str}return stringifyPair.stringifyPair=stringifyPair$1,stringifyPair}var addPairToJSMap={},log={},hasRequiredLog;function requireLog(){if(hasRequiredLog)return log;hasRequiredLog=
1;var node_process=require$$0;function debug(logLevel,...messages){logLevel==="debug"&&console.log(...messages)}function warn(logLevel,warning){(logLevel==="debug"||logLevel==="warn")&&(typeof node_process.
emitWarning=="function"?node_process.emitWarning(warning):console.warn(warning))}return log.debug=debug,log.warn=warn,log}var merge={},hasRequiredMerge;function requireMerge(){if(hasRequiredMerge)return merge;
hasRequiredMerge=1;var identity2=requireIdentity(),Scalar2=requireScalar();const MERGE_KEY="<<",merge$1={identify:value=>value===MERGE_KEY||typeof value=="symbol"&&value.description===MERGE_KEY,default:"\
key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Scalar2.Scalar(Symbol(MERGE_KEY)),{addToJSMap:addMergeToJSMap}),stringify:()=>MERGE_KEY},isMergeKey=(ctx,key)=>(merge$1.identify(
key)||identity2.isScalar(key)&&(!key.type||key.type===Scalar2.Scalar.PLAIN)&&merge$1.identify(key.value))&&ctx?.doc.schema.tags.some(tag=>tag.tag===merge$1.tag&&tag.default);function addMergeToJSMap(ctx,map2,value){
const source=resolveAliasValue(ctx,value);if(identity2.isSeq(source))for(const it of source.items)mergeValue(ctx,map2,it);else if(Array.isArray(source))for(const it of source)mergeValue(ctx,map2,it);else
mergeValue(ctx,map2,source)}function mergeValue(ctx,map2,value){const source=resolveAliasValue(ctx,value);if(!identity2.isMap(source))throw new Error("Merge sources must be maps or map aliases");const srcMap=source.
toJSON(null,ctx,Map);for(const[key,value2]of srcMap)map2 instanceof Map?map2.has(key)||map2.set(key,value2):map2 instanceof Set?map2.add(key):Object.prototype.hasOwnProperty.call(map2,key)||Object.defineProperty(
map2,key,{value:value2,writable:!0,enumerable:!0,configurable:!0});return map2}function resolveAliasValue(ctx,value){return ctx&&identity2.isAlias(value)?value.resolve(ctx.doc,ctx):value}return merge.
addMergeToJSMap=addMergeToJSMap,merge.isMergeKey=isMergeKey,merge.merge=merge$1,merge}var hasRequiredAddPairToJSMap;function requireAddPairToJSMap(){if(hasRequiredAddPairToJSMap)return addPairToJSMap;
hasRequiredAddPairToJSMap=1;var log2=requireLog(),merge2=requireMerge(),stringify2=requireStringify(),identity2=requireIdentity(),toJS2=requireToJS();function addPairToJSMap$1(ctx,map2,{key,value}){if(identity2.
isNode(key)&&key.addToJSMap)key.addToJSMap(ctx,map2,value);else if(merge2.isMergeKey(ctx,key))merge2.addMergeToJSMap(ctx,map2,value);else{const jsKey=toJS2.toJS(key,"",ctx);if(map2 instanceof Map)map2.
set(jsKey,toJS2.toJS(value,jsKey,ctx));else if(map2 instanceof Set)map2.add(jsKey);else{const stringKey=stringifyKey(key,jsKey,ctx),jsValue=toJS2.toJS(value,stringKey,ctx);stringKey in map2?Object.defineProperty(
map2,stringKey,{value:jsValue,writable:!0,enumerable:!0,configurable:!0}):map2[stringKey]=jsValue}}return map2}function stringifyKey(key,jsKey,ctx){if(jsKey===null)return"";if(typeof jsKey!="object")return String(
jsKey);if(identity2.isNode(key)&&ctx?.doc){const strCtx=stringify2.createStringifyContext(ctx.doc,{});strCtx.anchors=new Set;for(const node of ctx.anchors.keys())strCtx.anchors.add(node.anchor);strCtx.
inFlow=!0,strCtx.inStringifyKey=!0;const strKey=key.toString(strCtx);if(!ctx.mapKeyWarned){let jsonStr=JSON.stringify(strKey);jsonStr.length>40&&(jsonStr=jsonStr.substring(0,36)+'..."'),log2.warn(ctx.
doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`),ctx.mapKeyWarned=!0}return strKey}return JSON.
stringify(jsKey)}return addPairToJSMap.addPairToJSMap=addPairToJSMap$1,addPairToJSMap}var hasRequiredPair;function requirePair(){if(hasRequiredPair)return Pair;hasRequiredPair=1;var createNode2=requireCreateNode(),
stringifyPair2=requireStringifyPair(),addPairToJSMap2=requireAddPairToJSMap(),identity2=requireIdentity();function createPair(key,value,ctx){const k=createNode2.createNode(key,void 0,ctx),v=createNode2.
createNode(value,void 0,ctx);return new Pair$1(k,v)}let Pair$1=class Pair2{constructor(key,value=null){Object.defineProperty(this,identity2.NODE_TYPE,{value:identity2.PAIR}),this.key=key,this.value=value}clone(schema2){
let{key,value}=this;return identity2.isNode(key)&&(key=key.clone(schema2)),identity2.isNode(value)&&(value=value.clone(schema2)),new Pair2(key,value)}toJSON(_,ctx){const pair=ctx?.mapAsMap?new Map:{};
return addPairToJSMap2.addPairToJSMap(ctx,pair,this)}toString(ctx,onComment,onChompKeep){return ctx?.doc?stringifyPair2.stringifyPair(this,ctx,onComment,onChompKeep):JSON.stringify(this)}};return Pair.
Pair=Pair$1,Pair.createPair=createPair,Pair}var Schema={},map={},YAMLMap={},stringifyCollection={},hasRequiredStringifyCollection;function requireStringifyCollection(){if(hasRequiredStringifyCollection)
return stringifyCollection;hasRequiredStringifyCollection=1;var identity2=requireIdentity(),stringify2=requireStringify(),stringifyComment2=requireStringifyComment();function stringifyCollection$1(collection,ctx,options){
return(ctx.inFlow??collection.flow?stringifyFlowCollection:stringifyBlockCollection)(collection,ctx,options)}function stringifyBlockCollection({comment,items},ctx,{blockItemPrefix,flowChars,itemIndent,
onChompKeep,onComment}){const{indent,options:{commentString}}=ctx,itemCtx=Object.assign({},ctx,{indent:itemIndent,type:null});let chompKeep=!1;const lines=[];for(let i=0;i<items.length;++i){const item=items[i];
let comment2=null;if(identity2.isNode(item))!chompKeep&&item.spaceBefore&&lines.push(""),addCommentBefore(ctx,lines,item.commentBefore,chompKeep),item.comment&&(comment2=item.comment);else if(identity2.
isPair(item)){const ik=identity2.isNode(item.key)?item.key:null;ik&&(!chompKeep&&ik.spaceBefore&&lines.push(""),addCommentBefore(ctx,lines,ik.commentBefore,chompKeep))}chompKeep=!1;let str2=stringify2.
stringify(item,itemCtx,()=>comment2=null,()=>chompKeep=!0);comment2&&(str2+=stringifyComment2.lineComment(str2,itemIndent,commentString(comment2))),chompKeep&&comment2&&(chompKeep=!1),lines.push(blockItemPrefix+
str2)}let str;if(lines.length===0)str=flowChars.start+flowChars.end;else{str=lines[0];for(let i=1;i<lines.length;++i){const line=lines[i];str+=line?`
${indent}${line}`:`
`}}return comment?(str+=`
`+stringifyComment2.indentComment(commentString(comment),indent),onComment&&onComment()):chompKeep&&onChompKeep&&onChompKeep(),str}function stringifyFlowCollection({items},ctx,{flowChars,itemIndent}){
const{indent,indentStep,flowCollectionPadding:fcPadding,options:{commentString}}=ctx;itemIndent+=indentStep;const itemCtx=Object.assign({},ctx,{indent:itemIndent,inFlow:!0,type:null});let reqNewline=!1,
linesAtValue=0;const lines=[];for(let i=0;i<items.length;++i){const item=items[i];let comment=null;if(identity2.isNode(item))item.spaceBefore&&lines.push(""),addCommentBefore(ctx,lines,item.commentBefore,
!1),item.comment&&(comment=item.comment);else if(identity2.isPair(item)){const ik=identity2.isNode(item.key)?item.key:null;ik&&(ik.spaceBefore&&lines.push(""),addCommentBefore(ctx,lines,ik.commentBefore,
!1),ik.comment&&(reqNewline=!0));const iv=identity2.isNode(item.value)?item.value:null;iv?(iv.comment&&(comment=iv.comment),iv.commentBefore&&(reqNewline=!0)):item.value==null&&ik?.comment&&(comment=ik.
comment)}comment&&(reqNewline=!0);let str=stringify2.stringify(item,itemCtx,()=>comment=null);reqNewline||(reqNewline=lines.length>linesAtValue||str.includes(`
`)),i<items.length-1?str+=",":ctx.options.trailingComma&&(ctx.options.lineWidth>0&&(reqNewline||(reqNewline=lines.reduce((sum,line)=>sum+line.length+2,2)+(str.length+2)>ctx.options.lineWidth)),reqNewline&&
(str+=",")),comment&&(str+=stringifyComment2.lineComment(str,itemIndent,commentString(comment))),lines.push(str),linesAtValue=lines.length}const{start,end}=flowChars;if(lines.length===0)return start+end;
if(!reqNewline){const len=lines.reduce((sum,line)=>sum+line.length+2,2);reqNewline=ctx.options.lineWidth>0&&len>ctx.options.lineWidth}if(reqNewline){let str=start;for(const line of lines)str+=line?`
${indentStep}${indent}${line}`:`
`;return`${str}
${indent}${end}`}else return`${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`}function addCommentBefore({indent,options:{commentString}},lines,comment,chompKeep){if(comment&&chompKeep&&(comment=
comment.replace(/^\n+/,"")),comment){const ic=stringifyComment2.indentComment(commentString(comment),indent);lines.push(ic.trimStart())}}return stringifyCollection.stringifyCollection=stringifyCollection$1,
stringifyCollection}var hasRequiredYAMLMap;function requireYAMLMap(){if(hasRequiredYAMLMap)return YAMLMap;hasRequiredYAMLMap=1;var stringifyCollection2=requireStringifyCollection(),addPairToJSMap2=requireAddPairToJSMap(),
Collection2=requireCollection(),identity2=requireIdentity(),Pair2=requirePair(),Scalar2=requireScalar();function findPair(items,key){const k=identity2.isScalar(key)?key.value:key;for(const it of items)
if(identity2.isPair(it)&&(it.key===key||it.key===k||identity2.isScalar(it.key)&&it.key.value===k))return it}let YAMLMap$1=class extends Collection2.Collection{static get tagName(){return"tag:yaml.org,\
2002:map"}constructor(schema2){super(identity2.MAP,schema2),this.items=[]}static from(schema2,obj,ctx){const{keepUndefined,replacer}=ctx,map2=new this(schema2),add=(key,value)=>{if(typeof replacer=="f\
unction")value=replacer.call(obj,key,value);else if(Array.isArray(replacer)&&!replacer.includes(key))return;(value!==void 0||keepUndefined)&&map2.items.push(Pair2.createPair(key,value,ctx))};if(obj instanceof
Map)for(const[key,value]of obj)add(key,value);else if(obj&&typeof obj=="object")for(const key of Object.keys(obj))add(key,obj[key]);return typeof schema2.sortMapEntries=="function"&&map2.items.sort(schema2.
sortMapEntries),map2}add(pair,overwrite){let _pair;identity2.isPair(pair)?_pair=pair:!pair||typeof pair!="object"||!("key"in pair)?_pair=new Pair2.Pair(pair,pair?.value):_pair=new Pair2.Pair(pair.key,
pair.value);const prev=findPair(this.items,_pair.key),sortEntries=this.schema?.sortMapEntries;if(prev){if(!overwrite)throw new Error(`Key ${_pair.key} already set`);identity2.isScalar(prev.value)&&Scalar2.
isScalarValue(_pair.value)?prev.value.value=_pair.value:prev.value=_pair.value}else if(sortEntries){const i=this.items.findIndex(item=>sortEntries(_pair,item)<0);i===-1?this.items.push(_pair):this.items.
splice(i,0,_pair)}else this.items.push(_pair)}delete(key){const it=findPair(this.items,key);return it?this.items.splice(this.items.indexOf(it),1).length>0:!1}get(key,keepScalar){const node=findPair(this.
items,key)?.value;return(!keepScalar&&identity2.isScalar(node)?node.value:node)??void 0}has(key){return!!findPair(this.items,key)}set(key,value){this.add(new Pair2.Pair(key,value),!0)}toJSON(_,ctx,Type){
const map2=Type?new Type:ctx?.mapAsMap?new Map:{};ctx?.onCreate&&ctx.onCreate(map2);for(const item of this.items)addPairToJSMap2.addPairToJSMap(ctx,map2,item);return map2}toString(ctx,onComment,onChompKeep){
if(!ctx)return JSON.stringify(this);for(const item of this.items)if(!identity2.isPair(item))throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);return!ctx.allNullValues&&
this.hasAllNullValues(!1)&&(ctx=Object.assign({},ctx,{allNullValues:!0})),stringifyCollection2.stringifyCollection(this,ctx,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:ctx.indent||"",
onChompKeep,onComment})}};return YAMLMap.YAMLMap=YAMLMap$1,YAMLMap.findPair=findPair,YAMLMap}var hasRequiredMap;function requireMap(){if(hasRequiredMap)return map;hasRequiredMap=1;var identity2=requireIdentity(),
YAMLMap2=requireYAMLMap();const map$1={collection:"map",default:!0,nodeClass:YAMLMap2.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(map2,onError){return identity2.isMap(map2)||onError("Expected a mappin\
g for this tag"),map2},createNode:(schema2,obj,ctx)=>YAMLMap2.YAMLMap.from(schema2,obj,ctx)};return map.map=map$1,map}var seq={},YAMLSeq={},hasRequiredYAMLSeq;function requireYAMLSeq(){if(hasRequiredYAMLSeq)
return YAMLSeq;hasRequiredYAMLSeq=1;var createNode2=requireCreateNode(),stringifyCollection2=requireStringifyCollection(),Collection2=requireCollection(),identity2=requireIdentity(),Scalar2=requireScalar(),
toJS2=requireToJS();let YAMLSeq$1=class extends Collection2.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(schema2){super(identity2.SEQ,schema2),this.items=[]}add(value){this.
items.push(value)}delete(key){const idx=asItemIndex(key);return typeof idx!="number"?!1:this.items.splice(idx,1).length>0}get(key,keepScalar){const idx=asItemIndex(key);if(typeof idx!="number")return;
const it=this.items[idx];return!keepScalar&&identity2.isScalar(it)?it.value:it}has(key){const idx=asItemIndex(key);return typeof idx=="number"&&idx<this.items.length}set(key,value){const idx=asItemIndex(
key);if(typeof idx!="number")throw new Error(`Expected a valid index, not ${key}.`);const prev=this.items[idx];identity2.isScalar(prev)&&Scalar2.isScalarValue(value)?prev.value=value:this.items[idx]=value}toJSON(_,ctx){
const seq2=[];ctx?.onCreate&&ctx.onCreate(seq2);let i=0;for(const item of this.items)seq2.push(toJS2.toJS(item,String(i++),ctx));return seq2}toString(ctx,onComment,onChompKeep){return ctx?stringifyCollection2.
stringifyCollection(this,ctx,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(ctx.indent||"")+"  ",onChompKeep,onComment}):JSON.stringify(this)}static from(schema2,obj,ctx){const{replacer}=ctx,
seq2=new this(schema2);if(obj&&Symbol.iterator in Object(obj)){let i=0;for(let it of obj){if(typeof replacer=="function"){const key=obj instanceof Set?it:String(i++);it=replacer.call(obj,key,it)}seq2.
items.push(createNode2.createNode(it,void 0,ctx))}}return seq2}};function asItemIndex(key){let idx=identity2.isScalar(key)?key.value:key;return idx&&typeof idx=="string"&&(idx=Number(idx)),typeof idx==
"number"&&Number.isInteger(idx)&&idx>=0?idx:null}return YAMLSeq.YAMLSeq=YAMLSeq$1,YAMLSeq}var hasRequiredSeq;function requireSeq(){if(hasRequiredSeq)return seq;hasRequiredSeq=1;var identity2=requireIdentity(),
YAMLSeq2=requireYAMLSeq();const seq$1={collection:"seq",default:!0,nodeClass:YAMLSeq2.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(seq2,onError){return identity2.isSeq(seq2)||onError("Expected a sequen\
ce for this tag"),seq2},createNode:(schema2,obj,ctx)=>YAMLSeq2.YAMLSeq.from(schema2,obj,ctx)};return seq.seq=seq$1,seq}var string={},hasRequiredString;function requireString(){if(hasRequiredString)return string;
hasRequiredString=1;var stringifyString2=requireStringifyString();const string$12={identify:value=>typeof value=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:str=>str,stringify(item,ctx,onComment,onChompKeep){
return ctx=Object.assign({actualString:!0},ctx),stringifyString2.stringifyString(item,ctx,onComment,onChompKeep)}};return string.string=string$12,string}var tags={},_null={},hasRequired_null;function require_null(){
if(hasRequired_null)return _null;hasRequired_null=1;var Scalar2=requireScalar();const nullTag={identify:value=>value==null,createNode:()=>new Scalar2.Scalar(null),default:!0,tag:"tag:yaml.org,2002:nul\
l",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Scalar2.Scalar(null),stringify:({source},ctx)=>typeof source=="string"&&nullTag.test.test(source)?source:ctx.options.nullStr};return _null.nullTag=nullTag,
_null}var bool$1={},hasRequiredBool$1;function requireBool$1(){if(hasRequiredBool$1)return bool$1;hasRequiredBool$1=1;var Scalar2=requireScalar();const boolTag={identify:value=>typeof value=="boolean",
default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:str=>new Scalar2.Scalar(str[0]==="t"||str[0]==="T"),stringify({source,value},ctx){if(source&&boolTag.test.test(
source)){const sv=source[0]==="t"||source[0]==="T";if(value===sv)return source}return value?ctx.options.trueStr:ctx.options.falseStr}};return bool$1.boolTag=boolTag,bool$1}var float$1={},stringifyNumber={},
hasRequiredStringifyNumber;function requireStringifyNumber(){if(hasRequiredStringifyNumber)return stringifyNumber;hasRequiredStringifyNumber=1;function stringifyNumber$1({format,minFractionDigits,tag,
value}){if(typeof value=="bigint")return String(value);const num=typeof value=="number"?value:Number(value);if(!isFinite(num))return isNaN(num)?".nan":num<0?"-.inf":".inf";let n=Object.is(value,-0)?"-\
0":JSON.stringify(value);if(!format&&minFractionDigits&&(!tag||tag==="tag:yaml.org,2002:float")&&/^-?\d/.test(n)&&!n.includes("e")){let i=n.indexOf(".");i<0&&(i=n.length,n+=".");let d=minFractionDigits-
(n.length-i-1);for(;d-- >0;)n+="0"}return n}return stringifyNumber.stringifyNumber=stringifyNumber$1,stringifyNumber}var hasRequiredFloat$1;function requireFloat$1(){if(hasRequiredFloat$1)return float$1;
hasRequiredFloat$1=1;var Scalar2=requireScalar(),stringifyNumber2=requireStringifyNumber();const floatNaN={identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
resolve:str=>str.slice(-3).toLowerCase()==="nan"?NaN:str[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber2.stringifyNumber},floatExp={identify:value=>typeof value==
"number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:str=>parseFloat(str),stringify(node){const num=Number(node.value);return isFinite(
num)?num.toExponential():stringifyNumber2.stringifyNumber(node)}},float2={identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(str){
const node=new Scalar2.Scalar(parseFloat(str)),dot2=str.indexOf(".");return dot2!==-1&&str[str.length-1]==="0"&&(node.minFractionDigits=str.length-dot2-1),node},stringify:stringifyNumber2.stringifyNumber};
return float$1.float=float2,float$1.floatExp=floatExp,float$1.floatNaN=floatNaN,float$1}var int$1={},hasRequiredInt$1;function requireInt$1(){if(hasRequiredInt$1)return int$1;hasRequiredInt$1=1;var stringifyNumber2=requireStringifyNumber();
const intIdentify=value=>typeof value=="bigint"||Number.isInteger(value),intResolve=(str,offset,radix,{intAsBigInt})=>intAsBigInt?BigInt(str):parseInt(str.substring(offset),radix);function intStringify(node,radix,prefix){
const{value}=node;return intIdentify(value)&&value>=0?prefix+value.toString(radix):stringifyNumber2.stringifyNumber(node)}const intOct={identify:value=>intIdentify(value)&&value>=0,default:!0,tag:"tag\
:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(str,_onError,opt)=>intResolve(str,2,8,opt),stringify:node=>intStringify(node,8,"0o")},int2={identify:intIdentify,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9]+$/,resolve:(str,_onError,opt)=>intResolve(str,0,10,opt),stringify:stringifyNumber2.stringifyNumber},intHex={identify:value=>intIdentify(value)&&value>=0,default:!0,tag:"t\
ag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(str,_onError,opt)=>intResolve(str,2,16,opt),stringify:node=>intStringify(node,16,"0x")};return int$1.int=int2,int$1.intHex=intHex,int$1.
intOct=intOct,int$1}var schema$2={},hasRequiredSchema$3;function requireSchema$3(){if(hasRequiredSchema$3)return schema$2;hasRequiredSchema$3=1;var map2=requireMap(),_null2=require_null(),seq2=requireSeq(),
string2=requireString(),bool2=requireBool$1(),float2=requireFloat$1(),int2=requireInt$1();const schema2=[map2.map,seq2.seq,string2.string,_null2.nullTag,bool2.boolTag,int2.intOct,int2.int,int2.intHex,
float2.floatNaN,float2.floatExp,float2.float];return schema$2.schema=schema2,schema$2}var schema$1={},hasRequiredSchema$2;function requireSchema$2(){if(hasRequiredSchema$2)return schema$1;hasRequiredSchema$2=
1;var Scalar2=requireScalar(),map2=requireMap(),seq2=requireSeq();function intIdentify(value){return typeof value=="bigint"||Number.isInteger(value)}const stringifyJSON=({value})=>JSON.stringify(value),
jsonScalars=[{identify:value=>typeof value=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:str=>str,stringify:stringifyJSON},{identify:value=>value==null,createNode:()=>new Scalar2.Scalar(null),
default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:stringifyJSON},{identify:value=>typeof value=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:str=>str===
"true",stringify:stringifyJSON},{identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(str,_onError,{intAsBigInt})=>intAsBigInt?BigInt(str):parseInt(str,10),
stringify:({value})=>intIdentify(value)?value.toString():JSON.stringify(value)},{identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:str=>parseFloat(str),stringify:stringifyJSON}],jsonError={default:!0,tag:"",test:/^/,resolve(str,onError){return onError(`Unresolved plain scalar ${JSON.stringify(str)}`),str}},schema2=[map2.map,
seq2.seq].concat(jsonScalars,jsonError);return schema$1.schema=schema2,schema$1}var binary={},hasRequiredBinary;function requireBinary(){if(hasRequiredBinary)return binary;hasRequiredBinary=1;var node_buffer=require$$0__default,
Scalar2=requireScalar(),stringifyString2=requireStringifyString();const binary$1={identify:value=>value instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(src,onError){if(typeof node_buffer.
Buffer=="function")return node_buffer.Buffer.from(src,"base64");if(typeof atob=="function"){const str=atob(src.replace(/[\n\r]/g,"")),buffer=new Uint8Array(str.length);for(let i=0;i<str.length;++i)buffer[i]=
str.charCodeAt(i);return buffer}else return onError("This environment does not support reading binary tags; either Buffer or atob is required"),src},stringify({comment,type,value},ctx,onComment,onChompKeep){
if(!value)return"";const buf=value;let str;if(typeof node_buffer.Buffer=="function")str=buf instanceof node_buffer.Buffer?buf.toString("base64"):node_buffer.Buffer.from(buf.buffer).toString("base64");else if(typeof btoa==
"function"){let s="";for(let i=0;i<buf.length;++i)s+=String.fromCharCode(buf[i]);str=btoa(s)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is requi\
red");if(type??(type=Scalar2.Scalar.BLOCK_LITERAL),type!==Scalar2.Scalar.QUOTE_DOUBLE){const lineWidth=Math.max(ctx.options.lineWidth-ctx.indent.length,ctx.options.minContentWidth),n=Math.ceil(str.length/
lineWidth),lines=new Array(n);for(let i=0,o=0;i<n;++i,o+=lineWidth)lines[i]=str.substr(o,lineWidth);str=lines.join(type===Scalar2.Scalar.BLOCK_LITERAL?`
`:" ")}return stringifyString2.stringifyString({comment,type,value:str},ctx,onComment,onChompKeep)}};return binary.binary=binary$1,binary}var omap={},pairs={},hasRequiredPairs;function requirePairs(){
if(hasRequiredPairs)return pairs;hasRequiredPairs=1;var identity2=requireIdentity(),Pair2=requirePair(),Scalar2=requireScalar(),YAMLSeq2=requireYAMLSeq();function resolvePairs(seq2,onError){if(identity2.
isSeq(seq2))for(let i=0;i<seq2.items.length;++i){let item=seq2.items[i];if(!identity2.isPair(item)){if(identity2.isMap(item)){item.items.length>1&&onError("Each pair must have its own sequence indicat\
or");const pair=item.items[0]||new Pair2.Pair(new Scalar2.Scalar(null));if(item.commentBefore&&(pair.key.commentBefore=pair.key.commentBefore?`${item.commentBefore}
${pair.key.commentBefore}`:item.commentBefore),item.comment){const cn=pair.value??pair.key;cn.comment=cn.comment?`${item.comment}
${cn.comment}`:item.comment}item=pair}seq2.items[i]=identity2.isPair(item)?item:new Pair2.Pair(item)}}else onError("Expected a sequence for this tag");return seq2}function createPairs(schema2,iterable,ctx){
const{replacer}=ctx,pairs2=new YAMLSeq2.YAMLSeq(schema2);pairs2.tag="tag:yaml.org,2002:pairs";let i=0;if(iterable&&Symbol.iterator in Object(iterable))for(let it of iterable){typeof replacer=="functio\
n"&&(it=replacer.call(iterable,String(i++),it));let key,value;if(Array.isArray(it))if(it.length===2)key=it[0],value=it[1];else throw new TypeError(`Expected [key, value] tuple: ${it}`);else if(it&&it instanceof
Object){const keys=Object.keys(it);if(keys.length===1)key=keys[0],value=it[key];else throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`)}else key=it;pairs2.items.push(Pair2.createPair(
key,value,ctx))}return pairs2}const pairs$1={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:resolvePairs,createNode:createPairs};return pairs.createPairs=createPairs,pairs.pairs=pairs$1,
pairs.resolvePairs=resolvePairs,pairs}var hasRequiredOmap;function requireOmap(){if(hasRequiredOmap)return omap;hasRequiredOmap=1;var identity2=requireIdentity(),toJS2=requireToJS(),YAMLMap2=requireYAMLMap(),
YAMLSeq2=requireYAMLSeq(),pairs2=requirePairs();class YAMLOMap extends YAMLSeq2.YAMLSeq{constructor(){super(),this.add=YAMLMap2.YAMLMap.prototype.add.bind(this),this.delete=YAMLMap2.YAMLMap.prototype.
delete.bind(this),this.get=YAMLMap2.YAMLMap.prototype.get.bind(this),this.has=YAMLMap2.YAMLMap.prototype.has.bind(this),this.set=YAMLMap2.YAMLMap.prototype.set.bind(this),this.tag=YAMLOMap.tag}toJSON(_,ctx){
if(!ctx)return super.toJSON(_);const map2=new Map;ctx?.onCreate&&ctx.onCreate(map2);for(const pair of this.items){let key,value;if(identity2.isPair(pair)?(key=toJS2.toJS(pair.key,"",ctx),value=toJS2.toJS(
pair.value,key,ctx)):key=toJS2.toJS(pair,"",ctx),map2.has(key))throw new Error("Ordered maps must not include duplicate keys");map2.set(key,value)}return map2}static from(schema2,iterable,ctx){const pairs$1=pairs2.
createPairs(schema2,iterable,ctx),omap2=new this;return omap2.items=pairs$1.items,omap2}}YAMLOMap.tag="tag:yaml.org,2002:omap";const omap$1={collection:"seq",identify:value=>value instanceof Map,nodeClass:YAMLOMap,
default:!1,tag:"tag:yaml.org,2002:omap",resolve(seq2,onError){const pairs$1=pairs2.resolvePairs(seq2,onError),seenKeys=[];for(const{key}of pairs$1.items)identity2.isScalar(key)&&(seenKeys.includes(key.
value)?onError(`Ordered maps must not include duplicate keys: ${key.value}`):seenKeys.push(key.value));return Object.assign(new YAMLOMap,pairs$1)},createNode:(schema2,iterable,ctx)=>YAMLOMap.from(schema2,
iterable,ctx)};return omap.YAMLOMap=YAMLOMap,omap.omap=omap$1,omap}var schema={},bool={},hasRequiredBool;function requireBool(){if(hasRequiredBool)return bool;hasRequiredBool=1;var Scalar2=requireScalar();
function boolStringify({value,source},ctx){return source&&(value?trueTag:falseTag).test.test(source)?source:value?ctx.options.trueStr:ctx.options.falseStr}const trueTag={identify:value=>value===!0,default:!0,
tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new Scalar2.Scalar(!0),stringify:boolStringify},falseTag={identify:value=>value===!1,default:!0,tag:"tag:yaml\
.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new Scalar2.Scalar(!1),stringify:boolStringify};return bool.falseTag=falseTag,bool.trueTag=trueTag,bool}var float={},hasRequiredFloat;
function requireFloat(){if(hasRequiredFloat)return float;hasRequiredFloat=1;var Scalar2=requireScalar(),stringifyNumber2=requireStringifyNumber();const floatNaN={identify:value=>typeof value=="number",
default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:str=>str.slice(-3).toLowerCase()==="nan"?NaN:str[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,
stringify:stringifyNumber2.stringifyNumber},floatExp={identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:str=>parseFloat(str.replace(/_/g,"")),stringify(node){const num=Number(node.value);return isFinite(num)?num.toExponential():stringifyNumber2.stringifyNumber(node)}},float$12={identify:value=>typeof value==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(str){const node=new Scalar2.Scalar(parseFloat(str.replace(/_/g,""))),dot2=str.indexOf(".");if(dot2!==
-1){const f=str.substring(dot2+1).replace(/_/g,"");f[f.length-1]==="0"&&(node.minFractionDigits=f.length)}return node},stringify:stringifyNumber2.stringifyNumber};return float.float=float$12,float.floatExp=
floatExp,float.floatNaN=floatNaN,float}var int={},hasRequiredInt;function requireInt(){if(hasRequiredInt)return int;hasRequiredInt=1;var stringifyNumber2=requireStringifyNumber();const intIdentify=value=>typeof value==
"bigint"||Number.isInteger(value);function intResolve(str,offset,radix,{intAsBigInt}){const sign=str[0];if((sign==="-"||sign==="+")&&(offset+=1),str=str.substring(offset).replace(/_/g,""),intAsBigInt){
switch(radix){case 2:str=`0b${str}`;break;case 8:str=`0o${str}`;break;case 16:str=`0x${str}`;break}const n2=BigInt(str);return sign==="-"?BigInt(-1)*n2:n2}const n=parseInt(str,radix);return sign==="-"?
-1*n:n}function intStringify(node,radix,prefix){const{value}=node;if(intIdentify(value)){const str=value.toString(radix);return value<0?"-"+prefix+str.substr(1):prefix+str}return stringifyNumber2.stringifyNumber(
node)}const intBin={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(str,_onError,opt)=>intResolve(str,2,2,opt),stringify:node=>intStringify(node,
2,"0b")},intOct={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(str,_onError,opt)=>intResolve(str,1,8,opt),stringify:node=>intStringify(node,8,
"0")},int$12={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(str,_onError,opt)=>intResolve(str,0,10,opt),stringify:stringifyNumber2.stringifyNumber},intHex={
identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(str,_onError,opt)=>intResolve(str,2,16,opt),stringify:node=>intStringify(node,16,"0x")};
return int.int=int$12,int.intBin=intBin,int.intHex=intHex,int.intOct=intOct,int}var set={},hasRequiredSet;function requireSet(){if(hasRequiredSet)return set;hasRequiredSet=1;var identity2=requireIdentity(),
Pair2=requirePair(),YAMLMap2=requireYAMLMap();class YAMLSet extends YAMLMap2.YAMLMap{constructor(schema2){super(schema2),this.tag=YAMLSet.tag}add(key){let pair;identity2.isPair(key)?pair=key:key&&typeof key==
"object"&&"key"in key&&"value"in key&&key.value===null?pair=new Pair2.Pair(key.key,null):pair=new Pair2.Pair(key,null),YAMLMap2.findPair(this.items,pair.key)||this.items.push(pair)}get(key,keepPair){const pair=YAMLMap2.
findPair(this.items,key);return!keepPair&&identity2.isPair(pair)?identity2.isScalar(pair.key)?pair.key.value:pair.key:pair}set(key,value){if(typeof value!="boolean")throw new Error(`Expected boolean v\
alue for set(key, value) in a YAML set, not ${typeof value}`);const prev=YAMLMap2.findPair(this.items,key);prev&&!value?this.items.splice(this.items.indexOf(prev),1):!prev&&value&&this.items.push(new Pair2.
Pair(key))}toJSON(_,ctx){return super.toJSON(_,ctx,Set)}toString(ctx,onComment,onChompKeep){if(!ctx)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},ctx,
{allNullValues:!0}),onComment,onChompKeep);throw new Error("Set items must all have null values")}static from(schema2,iterable,ctx){const{replacer}=ctx,set2=new this(schema2);if(iterable&&Symbol.iterator in
Object(iterable))for(let value of iterable)typeof replacer=="function"&&(value=replacer.call(iterable,value,value)),set2.items.push(Pair2.createPair(value,null,ctx));return set2}}YAMLSet.tag="tag:yaml\
.org,2002:set";const set$1={collection:"map",identify:value=>value instanceof Set,nodeClass:YAMLSet,default:!1,tag:"tag:yaml.org,2002:set",createNode:(schema2,iterable,ctx)=>YAMLSet.from(schema2,iterable,
ctx),resolve(map2,onError){if(identity2.isMap(map2)){if(map2.hasAllNullValues(!0))return Object.assign(new YAMLSet,map2);onError("Set items must all have null values")}else onError("Expected a mapping\
 for this tag");return map2}};return set.YAMLSet=YAMLSet,set.set=set$1,set}var timestamp={},hasRequiredTimestamp;function requireTimestamp(){if(hasRequiredTimestamp)return timestamp;hasRequiredTimestamp=
1;var stringifyNumber2=requireStringifyNumber();function parseSexagesimal(str,asBigInt){const sign=str[0],parts=sign==="-"||sign==="+"?str.substring(1):str,num=n=>asBigInt?BigInt(n):Number(n),res=parts.
replace(/_/g,"").split(":").reduce((res2,p)=>res2*num(60)+num(p),num(0));return sign==="-"?num(-1)*res:res}function stringifySexagesimal(node){let{value}=node,num=n=>n;if(typeof value=="bigint")num=n=>BigInt(
n);else if(isNaN(value)||!isFinite(value))return stringifyNumber2.stringifyNumber(node);let sign="";value<0&&(sign="-",value*=num(-1));const _60=num(60),parts=[value%_60];return value<60?parts.unshift(
0):(value=(value-parts[0])/_60,parts.unshift(value%_60),value>=60&&(value=(value-parts[0])/_60,parts.unshift(value))),sign+parts.map(n=>String(n).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const intTime={
identify:value=>typeof value=="bigint"||Number.isInteger(value),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(str,_onError,{intAsBigInt})=>parseSexagesimal(
str,intAsBigInt),stringify:stringifySexagesimal},floatTime={identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:str=>parseSexagesimal(str,!1),stringify:stringifySexagesimal},timestamp$1={identify:value=>value instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,\
2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(str){const match=str.match(timestamp$1.test);if(!match)throw new Error(
"!!timestamp expects a date, starting with yyyy-mm-dd");const[,year,month,day,hour,minute,second]=match.map(Number),millisec=match[7]?Number((match[7]+"00").substr(1,3)):0;let date=Date.UTC(year,month-
1,day,hour||0,minute||0,second||0,millisec);const tz=match[8];if(tz&&tz!=="Z"){let d=parseSexagesimal(tz,!1);Math.abs(d)<30&&(d*=60),date-=6e4*d}return new Date(date)},stringify:({value})=>value?.toISOString().
replace(/(T00:00:00)?\.000Z$/,"")??""};return timestamp.floatTime=floatTime,timestamp.intTime=intTime,timestamp.timestamp=timestamp$1,timestamp}var hasRequiredSchema$1;function requireSchema$1(){if(hasRequiredSchema$1)
return schema;hasRequiredSchema$1=1;var map2=requireMap(),_null2=require_null(),seq2=requireSeq(),string2=requireString(),binary2=requireBinary(),bool2=requireBool(),float2=requireFloat(),int2=requireInt(),
merge2=requireMerge(),omap2=requireOmap(),pairs2=requirePairs(),set2=requireSet(),timestamp2=requireTimestamp();const schema$12=[map2.map,seq2.seq,string2.string,_null2.nullTag,bool2.trueTag,bool2.falseTag,
int2.intBin,int2.intOct,int2.int,int2.intHex,float2.floatNaN,float2.floatExp,float2.float,binary2.binary,merge2.merge,omap2.omap,pairs2.pairs,set2.set,timestamp2.intTime,timestamp2.floatTime,timestamp2.
timestamp];return schema.schema=schema$12,schema}var hasRequiredTags;function requireTags(){if(hasRequiredTags)return tags;hasRequiredTags=1;var map2=requireMap(),_null2=require_null(),seq2=requireSeq(),
string2=requireString(),bool2=requireBool$1(),float2=requireFloat$1(),int2=requireInt$1(),schema2=requireSchema$3(),schema$12=requireSchema$2(),binary2=requireBinary(),merge2=requireMerge(),omap2=requireOmap(),
pairs2=requirePairs(),schema$22=requireSchema$1(),set2=requireSet(),timestamp2=requireTimestamp();const schemas=new Map([["core",schema2.schema],["failsafe",[map2.map,seq2.seq,string2.string]],["json",
schema$12.schema],["yaml11",schema$22.schema],["yaml-1.1",schema$22.schema]]),tagsByName={binary:binary2.binary,bool:bool2.boolTag,float:float2.float,floatExp:float2.floatExp,floatNaN:float2.floatNaN,
floatTime:timestamp2.floatTime,int:int2.int,intHex:int2.intHex,intOct:int2.intOct,intTime:timestamp2.intTime,map:map2.map,merge:merge2.merge,null:_null2.nullTag,omap:omap2.omap,pairs:pairs2.pairs,seq:seq2.
seq,set:set2.set,timestamp:timestamp2.timestamp},coreKnownTags={"tag:yaml.org,2002:binary":binary2.binary,"tag:yaml.org,2002:merge":merge2.merge,"tag:yaml.org,2002:omap":omap2.omap,"tag:yaml.org,2002:\
pairs":pairs2.pairs,"tag:yaml.org,2002:set":set2.set,"tag:yaml.org,2002:timestamp":timestamp2.timestamp};function getTags(customTags,schemaName,addMergeTag){const schemaTags=schemas.get(schemaName);if(schemaTags&&
!customTags)return addMergeTag&&!schemaTags.includes(merge2.merge)?schemaTags.concat(merge2.merge):schemaTags.slice();let tags2=schemaTags;if(!tags2)if(Array.isArray(customTags))tags2=[];else{const keys=Array.
from(schemas.keys()).filter(key=>key!=="yaml11").map(key=>JSON.stringify(key)).join(", ");throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`)}if(Array.isArray(
customTags))for(const tag of customTags)tags2=tags2.concat(tag);else typeof customTags=="function"&&(tags2=customTags(tags2.slice()));return addMergeTag&&(tags2=tags2.concat(merge2.merge)),tags2.reduce(
(tags3,tag)=>{const tagObj=typeof tag=="string"?tagsByName[tag]:tag;if(!tagObj){const tagName=JSON.stringify(tag),keys=Object.keys(tagsByName).map(key=>JSON.stringify(key)).join(", ");throw new Error(
`Unknown custom tag ${tagName}; use one of ${keys}`)}return tags3.includes(tagObj)||tags3.push(tagObj),tags3},[])}return tags.coreKnownTags=coreKnownTags,tags.getTags=getTags,tags}var hasRequiredSchema;
function requireSchema(){if(hasRequiredSchema)return Schema;hasRequiredSchema=1;var identity2=requireIdentity(),map2=requireMap(),seq2=requireSeq(),string2=requireString(),tags2=requireTags();const sortMapEntriesByKey=(a,b)=>a.
key<b.key?-1:a.key>b.key?1:0;let Schema$1=class Schema2{constructor({compat,customTags,merge:merge2,resolveKnownTags,schema:schema2,sortMapEntries,toStringDefaults}){this.compat=Array.isArray(compat)?
tags2.getTags(compat,"compat"):compat?tags2.getTags(null,compat):null,this.name=typeof schema2=="string"&&schema2||"core",this.knownTags=resolveKnownTags?tags2.coreKnownTags:{},this.tags=tags2.getTags(
customTags,this.name,merge2),this.toStringOptions=toStringDefaults??null,Object.defineProperty(this,identity2.MAP,{value:map2.map}),Object.defineProperty(this,identity2.SCALAR,{value:string2.string}),
Object.defineProperty(this,identity2.SEQ,{value:seq2.seq}),this.sortMapEntries=typeof sortMapEntries=="function"?sortMapEntries:sortMapEntries===!0?sortMapEntriesByKey:null}clone(){const copy=Object.create(
Schema2.prototype,Object.getOwnPropertyDescriptors(this));return copy.tags=this.tags.slice(),copy}};return Schema.Schema=Schema$1,Schema}var stringifyDocument={},hasRequiredStringifyDocument;function requireStringifyDocument(){
if(hasRequiredStringifyDocument)return stringifyDocument;hasRequiredStringifyDocument=1;var identity2=requireIdentity(),stringify2=requireStringify(),stringifyComment2=requireStringifyComment();function stringifyDocument$1(doc,options){
const lines=[];let hasDirectives=options.directives===!0;if(options.directives!==!1&&doc.directives){const dir=doc.directives.toString(doc);dir?(lines.push(dir),hasDirectives=!0):doc.directives.docStart&&
(hasDirectives=!0)}hasDirectives&&lines.push("---");const ctx=stringify2.createStringifyContext(doc,options),{commentString}=ctx.options;if(doc.commentBefore){lines.length!==1&&lines.unshift("");const cs=commentString(
doc.commentBefore);lines.unshift(stringifyComment2.indentComment(cs,""))}let chompKeep=!1,contentComment=null;if(doc.contents){if(identity2.isNode(doc.contents)){if(doc.contents.spaceBefore&&hasDirectives&&
lines.push(""),doc.contents.commentBefore){const cs=commentString(doc.contents.commentBefore);lines.push(stringifyComment2.indentComment(cs,""))}ctx.forceBlockIndent=!!doc.comment,contentComment=doc.contents.
comment}const onChompKeep=contentComment?void 0:()=>chompKeep=!0;let body=stringify2.stringify(doc.contents,ctx,()=>contentComment=null,onChompKeep);contentComment&&(body+=stringifyComment2.lineComment(
body,"",commentString(contentComment))),(body[0]==="|"||body[0]===">")&&lines[lines.length-1]==="---"?lines[lines.length-1]=`--- ${body}`:lines.push(body)}else lines.push(stringify2.stringify(doc.contents,
ctx));if(doc.directives?.docEnd)if(doc.comment){const cs=commentString(doc.comment);cs.includes(`
`)?(lines.push("..."),lines.push(stringifyComment2.indentComment(cs,""))):lines.push(`... ${cs}`)}else lines.push("...");else{let dc=doc.comment;dc&&chompKeep&&(dc=dc.replace(/^\n+/,"")),dc&&((!chompKeep||
contentComment)&&lines[lines.length-1]!==""&&lines.push(""),lines.push(stringifyComment2.indentComment(commentString(dc),"")))}return lines.join(`
`)+`
`}return stringifyDocument.stringifyDocument=stringifyDocument$1,stringifyDocument}var hasRequiredDocument;function requireDocument(){if(hasRequiredDocument)return Document;hasRequiredDocument=1;var Alias2=requireAlias(),
Collection2=requireCollection(),identity2=requireIdentity(),Pair2=requirePair(),toJS2=requireToJS(),Schema2=requireSchema(),stringifyDocument2=requireStringifyDocument(),anchors2=requireAnchors(),applyReviver2=requireApplyReviver(),
createNode2=requireCreateNode(),directives2=requireDirectives();let Document$1=class Document2{constructor(value,replacer,options){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=
[],Object.defineProperty(this,identity2.NODE_TYPE,{value:identity2.DOC});let _replacer=null;typeof replacer=="function"||Array.isArray(replacer)?_replacer=replacer:options===void 0&&replacer&&(options=
replacer,replacer=void 0);const opt=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},options);this.options=opt;let{
version}=opt;options?._directives?(this.directives=options._directives.atDocument(),this.directives.yaml.explicit&&(version=this.directives.yaml.version)):this.directives=new directives2.Directives({version}),
this.setSchema(version,options),this.contents=value===void 0?null:this.createNode(value,_replacer,options)}clone(){const copy=Object.create(Document2.prototype,{[identity2.NODE_TYPE]:{value:identity2.
DOC}});return copy.commentBefore=this.commentBefore,copy.comment=this.comment,copy.errors=this.errors.slice(),copy.warnings=this.warnings.slice(),copy.options=Object.assign({},this.options),this.directives&&
(copy.directives=this.directives.clone()),copy.schema=this.schema.clone(),copy.contents=identity2.isNode(this.contents)?this.contents.clone(copy.schema):this.contents,this.range&&(copy.range=this.range.
slice()),copy}add(value){assertCollection(this.contents)&&this.contents.add(value)}addIn(path,value){assertCollection(this.contents)&&this.contents.addIn(path,value)}createAlias(node,name){if(!node.anchor){
const prev=anchors2.anchorNames(this);node.anchor=!name||prev.has(name)?anchors2.findNewAnchor(name||"a",prev):name}return new Alias2.Alias(node.anchor)}createNode(value,replacer,options){let _replacer;
if(typeof replacer=="function")value=replacer.call({"":value},"",value),_replacer=replacer;else if(Array.isArray(replacer)){const keyToStr=v=>typeof v=="number"||v instanceof String||v instanceof Number,
asStr=replacer.filter(keyToStr).map(String);asStr.length>0&&(replacer=replacer.concat(asStr)),_replacer=replacer}else options===void 0&&replacer&&(options=replacer,replacer=void 0);const{aliasDuplicateObjects,
anchorPrefix,flow,keepUndefined,onTagObj,tag}=options??{},{onAnchor,setAnchors,sourceObjects}=anchors2.createNodeAnchors(this,anchorPrefix||"a"),ctx={aliasDuplicateObjects:aliasDuplicateObjects??!0,keepUndefined:keepUndefined??
!1,onAnchor,onTagObj,replacer:_replacer,schema:this.schema,sourceObjects},node=createNode2.createNode(value,tag,ctx);return flow&&identity2.isCollection(node)&&(node.flow=!0),setAnchors(),node}createPair(key,value,options={}){
const k=this.createNode(key,null,options),v=this.createNode(value,null,options);return new Pair2.Pair(k,v)}delete(key){return assertCollection(this.contents)?this.contents.delete(key):!1}deleteIn(path){
return Collection2.isEmptyPath(path)?this.contents==null?!1:(this.contents=null,!0):assertCollection(this.contents)?this.contents.deleteIn(path):!1}get(key,keepScalar){return identity2.isCollection(this.
contents)?this.contents.get(key,keepScalar):void 0}getIn(path,keepScalar){return Collection2.isEmptyPath(path)?!keepScalar&&identity2.isScalar(this.contents)?this.contents.value:this.contents:identity2.
isCollection(this.contents)?this.contents.getIn(path,keepScalar):void 0}has(key){return identity2.isCollection(this.contents)?this.contents.has(key):!1}hasIn(path){return Collection2.isEmptyPath(path)?
this.contents!==void 0:identity2.isCollection(this.contents)?this.contents.hasIn(path):!1}set(key,value){this.contents==null?this.contents=Collection2.collectionFromPath(this.schema,[key],value):assertCollection(
this.contents)&&this.contents.set(key,value)}setIn(path,value){Collection2.isEmptyPath(path)?this.contents=value:this.contents==null?this.contents=Collection2.collectionFromPath(this.schema,Array.from(
path),value):assertCollection(this.contents)&&this.contents.setIn(path,value)}setSchema(version,options={}){typeof version=="number"&&(version=String(version));let opt;switch(version){case"1.1":this.directives?
this.directives.yaml.version="1.1":this.directives=new directives2.Directives({version:"1.1"}),opt={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.
version=version:this.directives=new directives2.Directives({version}),opt={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,opt=null;break;default:{const sv=JSON.
stringify(version);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`)}}if(options.schema instanceof Object)this.schema=options.schema;else if(opt)this.schema=new Schema2.
Schema(Object.assign(opt,options));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json,jsonArg,mapAsMap,maxAliasCount,onAnchor,reviver}={}){const ctx={
anchors:new Map,doc:this,keep:!json,mapAsMap:mapAsMap===!0,mapKeyWarned:!1,maxAliasCount:typeof maxAliasCount=="number"?maxAliasCount:100},res=toJS2.toJS(this.contents,jsonArg??"",ctx);if(typeof onAnchor==
"function")for(const{count:count2,res:res2}of ctx.anchors.values())onAnchor(res2,count2);return typeof reviver=="function"?applyReviver2.applyReviver(reviver,{"":res},"",res):res}toJSON(jsonArg,onAnchor){
return this.toJS({json:!0,jsonArg,mapAsMap:!1,onAnchor})}toString(options={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in options&&(!Number.isInteger(
options.indent)||Number(options.indent)<=0)){const s=JSON.stringify(options.indent);throw new Error(`"indent" option must be a positive integer, not ${s}`)}return stringifyDocument2.stringifyDocument(
this,options)}};function assertCollection(contents){if(identity2.isCollection(contents))return!0;throw new Error("Expected a YAML collection as document contents")}return Document.Document=Document$1,
Document}var errors={},hasRequiredErrors;function requireErrors(){if(hasRequiredErrors)return errors;hasRequiredErrors=1;class YAMLError extends Error{constructor(name,pos,code,message){super(),this.name=
name,this.code=code,this.message=message,this.pos=pos}}class YAMLParseError extends YAMLError{constructor(pos,code,message){super("YAMLParseError",pos,code,message)}}class YAMLWarning extends YAMLError{constructor(pos,code,message){
super("YAMLWarning",pos,code,message)}}const prettifyError=(src,lc)=>error=>{if(error.pos[0]===-1)return;error.linePos=error.pos.map(pos=>lc.linePos(pos));const{line,col}=error.linePos[0];error.message+=
` at line ${line}, column ${col}`;let ci=col-1,lineStr=src.substring(lc.lineStarts[line-1],lc.lineStarts[line]).replace(/[\n\r]+$/,"");if(ci>=60&&lineStr.length>80){const trimStart=Math.min(ci-39,lineStr.
length-79);lineStr="\u2026"+lineStr.substring(trimStart),ci-=trimStart-1}if(lineStr.length>80&&(lineStr=lineStr.substring(0,79)+"\u2026"),line>1&&/^ *$/.test(lineStr.substring(0,ci))){let prev=src.substring(
lc.lineStarts[line-2],lc.lineStarts[line-1]);prev.length>80&&(prev=prev.substring(0,79)+`\u2026
`),lineStr=prev+lineStr}if(/[^ ]/.test(lineStr)){let count2=1;const end=error.linePos[1];end?.line===line&&end.col>col&&(count2=Math.max(1,Math.min(end.col-col,80-ci)));const pointer=" ".repeat(ci)+"^".
repeat(count2);error.message+=`:

${lineStr}
${pointer}
`}};return errors.YAMLError=YAMLError,errors.YAMLParseError=YAMLParseError,errors.YAMLWarning=YAMLWarning,errors.prettifyError=prettifyError,errors}var composeDoc={},composeNode={},composeCollection={},
resolveBlockMap={},resolveProps={},hasRequiredResolveProps;function requireResolveProps(){if(hasRequiredResolveProps)return resolveProps;hasRequiredResolveProps=1;function resolveProps$1(tokens,{flow,
indicator,next,offset,onError,parentIndent,startOnNewline}){let spaceBefore=!1,atNewline=startOnNewline,hasSpace=startOnNewline,comment="",commentSep="",hasNewline=!1,reqSpace=!1,tab=null,anchor=null,
tag=null,newlineAfterProp=null,comma=null,found=null,start=null;for(const token of tokens)switch(reqSpace&&(token.type!=="space"&&token.type!=="newline"&&token.type!=="comma"&&onError(token.offset,"MI\
SSING_CHAR","Tags and anchors must be separated from the next token by white space"),reqSpace=!1),tab&&(atNewline&&token.type!=="comment"&&token.type!=="newline"&&onError(tab,"TAB_AS_INDENT","Tabs are\
 not allowed as indentation"),tab=null),token.type){case"space":!flow&&(indicator!=="doc-start"||next?.type!=="flow-collection")&&token.source.includes("	")&&(tab=token),hasSpace=!0;break;case"comment":{
hasSpace||onError(token,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const cb=token.source.substring(1)||" ";comment?comment+=commentSep+cb:comment=cb,commentSep=
"",atNewline=!1;break}case"newline":atNewline?comment?comment+=token.source:(!found||indicator!=="seq-item-ind")&&(spaceBefore=!0):commentSep+=token.source,atNewline=!0,hasNewline=!0,(anchor||tag)&&(newlineAfterProp=
token),hasSpace=!0;break;case"anchor":anchor&&onError(token,"MULTIPLE_ANCHORS","A node can have at most one anchor"),token.source.endsWith(":")&&onError(token.offset+token.source.length-1,"BAD_ALIAS",
"Anchor ending in : is ambiguous",!0),anchor=token,start??(start=token.offset),atNewline=!1,hasSpace=!1,reqSpace=!0;break;case"tag":{tag&&onError(token,"MULTIPLE_TAGS","A node can have at most one tag"),
tag=token,start??(start=token.offset),atNewline=!1,hasSpace=!1,reqSpace=!0;break}case indicator:(anchor||tag)&&onError(token,"BAD_PROP_ORDER",`Anchors and tags must be after the ${token.source} indica\
tor`),found&&onError(token,"UNEXPECTED_TOKEN",`Unexpected ${token.source} in ${flow??"collection"}`),found=token,atNewline=indicator==="seq-item-ind"||indicator==="explicit-key-ind",hasSpace=!1;break;case"\
comma":if(flow){comma&&onError(token,"UNEXPECTED_TOKEN",`Unexpected , in ${flow}`),comma=token,atNewline=!1,hasSpace=!1;break}default:onError(token,"UNEXPECTED_TOKEN",`Unexpected ${token.type} token`),
atNewline=!1,hasSpace=!1}const last=tokens[tokens.length-1],end=last?last.offset+last.source.length:offset;return reqSpace&&next&&next.type!=="space"&&next.type!=="newline"&&next.type!=="comma"&&(next.
type!=="scalar"||next.source!=="")&&onError(next.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),tab&&(atNewline&&tab.indent<=parentIndent||next?.type===
"block-map"||next?.type==="block-seq")&&onError(tab,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma,found,spaceBefore,comment,hasNewline,anchor,tag,newlineAfterProp,end,start:start??end}}
return resolveProps.resolveProps=resolveProps$1,resolveProps}var utilContainsNewline={},hasRequiredUtilContainsNewline;function requireUtilContainsNewline(){if(hasRequiredUtilContainsNewline)return utilContainsNewline;
hasRequiredUtilContainsNewline=1;function containsNewline(key){if(!key)return null;switch(key.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(key.source.includes(
`
`))return!0;if(key.end){for(const st of key.end)if(st.type==="newline")return!0}return!1;case"flow-collection":for(const it of key.items){for(const st of it.start)if(st.type==="newline")return!0;if(it.
sep){for(const st of it.sep)if(st.type==="newline")return!0}if(containsNewline(it.key)||containsNewline(it.value))return!0}return!1;default:return!0}}return utilContainsNewline.containsNewline=containsNewline,
utilContainsNewline}var utilFlowIndentCheck={},hasRequiredUtilFlowIndentCheck;function requireUtilFlowIndentCheck(){if(hasRequiredUtilFlowIndentCheck)return utilFlowIndentCheck;hasRequiredUtilFlowIndentCheck=
1;var utilContainsNewline2=requireUtilContainsNewline();function flowIndentCheck(indent,fc,onError){if(fc?.type==="flow-collection"){const end=fc.end[0];end.indent===indent&&(end.source==="]"||end.source===
"}")&&utilContainsNewline2.containsNewline(fc)&&onError(end,"BAD_INDENT","Flow end indicator should be more indented than parent",!0)}}return utilFlowIndentCheck.flowIndentCheck=flowIndentCheck,utilFlowIndentCheck}
var utilMapIncludes={},hasRequiredUtilMapIncludes;function requireUtilMapIncludes(){if(hasRequiredUtilMapIncludes)return utilMapIncludes;hasRequiredUtilMapIncludes=1;var identity2=requireIdentity();function mapIncludes(ctx,items,search){
const{uniqueKeys}=ctx.options;if(uniqueKeys===!1)return!1;const isEqual=typeof uniqueKeys=="function"?uniqueKeys:(a,b)=>a===b||identity2.isScalar(a)&&identity2.isScalar(b)&&a.value===b.value;return items.
some(pair=>isEqual(pair.key,search))}return utilMapIncludes.mapIncludes=mapIncludes,utilMapIncludes}var hasRequiredResolveBlockMap;function requireResolveBlockMap(){if(hasRequiredResolveBlockMap)return resolveBlockMap;
hasRequiredResolveBlockMap=1;var Pair2=requirePair(),YAMLMap2=requireYAMLMap(),resolveProps2=requireResolveProps(),utilContainsNewline2=requireUtilContainsNewline(),utilFlowIndentCheck2=requireUtilFlowIndentCheck(),
utilMapIncludes2=requireUtilMapIncludes();const startColMsg="All mapping items must start at the same column";function resolveBlockMap$1({composeNode:composeNode2,composeEmptyNode},ctx,bm,onError,tag){
const NodeClass=tag?.nodeClass??YAMLMap2.YAMLMap,map2=new NodeClass(ctx.schema);ctx.atRoot&&(ctx.atRoot=!1);let offset=bm.offset,commentEnd=null;for(const collItem of bm.items){const{start,key,sep,value}=collItem,
keyProps=resolveProps2.resolveProps(start,{indicator:"explicit-key-ind",next:key??sep?.[0],offset,onError,parentIndent:bm.indent,startOnNewline:!0}),implicitKey=!keyProps.found;if(implicitKey){if(key&&
(key.type==="block-seq"?onError(offset,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in key&&key.indent!==bm.indent&&onError(offset,"BAD_INDENT",startColMsg)),
!keyProps.anchor&&!keyProps.tag&&!sep){commentEnd=keyProps.end,keyProps.comment&&(map2.comment?map2.comment+=`
`+keyProps.comment:map2.comment=keyProps.comment);continue}(keyProps.newlineAfterProp||utilContainsNewline2.containsNewline(key))&&onError(key??start[start.length-1],"MULTILINE_IMPLICIT_KEY","Implicit\
 keys need to be on a single line")}else keyProps.found?.indent!==bm.indent&&onError(offset,"BAD_INDENT",startColMsg);ctx.atKey=!0;const keyStart=keyProps.end,keyNode=key?composeNode2(ctx,key,keyProps,
onError):composeEmptyNode(ctx,keyStart,start,null,keyProps,onError);ctx.schema.compat&&utilFlowIndentCheck2.flowIndentCheck(bm.indent,key,onError),ctx.atKey=!1,utilMapIncludes2.mapIncludes(ctx,map2.items,
keyNode)&&onError(keyStart,"DUPLICATE_KEY","Map keys must be unique");const valueProps=resolveProps2.resolveProps(sep??[],{indicator:"map-value-ind",next:value,offset:keyNode.range[2],onError,parentIndent:bm.
indent,startOnNewline:!key||key.type==="block-scalar"});if(offset=valueProps.end,valueProps.found){implicitKey&&(value?.type==="block-map"&&!valueProps.hasNewline&&onError(offset,"BLOCK_AS_IMPLICIT_KE\
Y","Nested mappings are not allowed in compact mappings"),ctx.options.strict&&keyProps.start<valueProps.found.offset-1024&&onError(keyNode.range,"KEY_OVER_1024_CHARS","The : indicator must be at most \
1024 chars after the start of an implicit block mapping key"));const valueNode=value?composeNode2(ctx,value,valueProps,onError):composeEmptyNode(ctx,offset,sep,null,valueProps,onError);ctx.schema.compat&&
utilFlowIndentCheck2.flowIndentCheck(bm.indent,value,onError),offset=valueNode.range[2];const pair=new Pair2.Pair(keyNode,valueNode);ctx.options.keepSourceTokens&&(pair.srcToken=collItem),map2.items.push(
pair)}else{implicitKey&&onError(keyNode.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),valueProps.comment&&(keyNode.comment?keyNode.comment+=`
`+valueProps.comment:keyNode.comment=valueProps.comment);const pair=new Pair2.Pair(keyNode);ctx.options.keepSourceTokens&&(pair.srcToken=collItem),map2.items.push(pair)}}return commentEnd&&commentEnd<
offset&&onError(commentEnd,"IMPOSSIBLE","Map comment with trailing content"),map2.range=[bm.offset,offset,commentEnd??offset],map2}return resolveBlockMap.resolveBlockMap=resolveBlockMap$1,resolveBlockMap}
var resolveBlockSeq={},hasRequiredResolveBlockSeq;function requireResolveBlockSeq(){if(hasRequiredResolveBlockSeq)return resolveBlockSeq;hasRequiredResolveBlockSeq=1;var YAMLSeq2=requireYAMLSeq(),resolveProps2=requireResolveProps(),
utilFlowIndentCheck2=requireUtilFlowIndentCheck();function resolveBlockSeq$1({composeNode:composeNode2,composeEmptyNode},ctx,bs,onError,tag){const NodeClass=tag?.nodeClass??YAMLSeq2.YAMLSeq,seq2=new NodeClass(
ctx.schema);ctx.atRoot&&(ctx.atRoot=!1),ctx.atKey&&(ctx.atKey=!1);let offset=bs.offset,commentEnd=null;for(const{start,value}of bs.items){const props=resolveProps2.resolveProps(start,{indicator:"seq-i\
tem-ind",next:value,offset,onError,parentIndent:bs.indent,startOnNewline:!0});if(!props.found)if(props.anchor||props.tag||value)value?.type==="block-seq"?onError(props.end,"BAD_INDENT","All sequence i\
tems must start at the same column"):onError(offset,"MISSING_CHAR","Sequence item without - indicator");else{commentEnd=props.end,props.comment&&(seq2.comment=props.comment);continue}const node=value?
composeNode2(ctx,value,props,onError):composeEmptyNode(ctx,props.end,start,null,props,onError);ctx.schema.compat&&utilFlowIndentCheck2.flowIndentCheck(bs.indent,value,onError),offset=node.range[2],seq2.
items.push(node)}return seq2.range=[bs.offset,offset,commentEnd??offset],seq2}return resolveBlockSeq.resolveBlockSeq=resolveBlockSeq$1,resolveBlockSeq}var resolveFlowCollection={},resolveEnd={},hasRequiredResolveEnd;
function requireResolveEnd(){if(hasRequiredResolveEnd)return resolveEnd;hasRequiredResolveEnd=1;function resolveEnd$1(end,offset,reqSpace,onError){let comment="";if(end){let hasSpace=!1,sep="";for(const token of end){
const{source,type}=token;switch(type){case"space":hasSpace=!0;break;case"comment":{reqSpace&&!hasSpace&&onError(token,"MISSING_CHAR","Comments must be separated from other tokens by white space charac\
ters");const cb=source.substring(1)||" ";comment?comment+=sep+cb:comment=cb,sep="";break}case"newline":comment&&(sep+=source),hasSpace=!0;break;default:onError(token,"UNEXPECTED_TOKEN",`Unexpected ${type}\
 at node end`)}offset+=source.length}}return{comment,offset}}return resolveEnd.resolveEnd=resolveEnd$1,resolveEnd}var hasRequiredResolveFlowCollection;function requireResolveFlowCollection(){if(hasRequiredResolveFlowCollection)
return resolveFlowCollection;hasRequiredResolveFlowCollection=1;var identity2=requireIdentity(),Pair2=requirePair(),YAMLMap2=requireYAMLMap(),YAMLSeq2=requireYAMLSeq(),resolveEnd2=requireResolveEnd(),
resolveProps2=requireResolveProps(),utilContainsNewline2=requireUtilContainsNewline(),utilMapIncludes2=requireUtilMapIncludes();const blockMsg="Block collections are not allowed within flow collection\
s",isBlock=token=>token&&(token.type==="block-map"||token.type==="block-seq");function resolveFlowCollection$1({composeNode:composeNode2,composeEmptyNode},ctx,fc,onError,tag){const isMap=fc.start.source===
"{",fcName=isMap?"flow map":"flow sequence",NodeClass=tag?.nodeClass??(isMap?YAMLMap2.YAMLMap:YAMLSeq2.YAMLSeq),coll=new NodeClass(ctx.schema);coll.flow=!0;const atRoot=ctx.atRoot;atRoot&&(ctx.atRoot=
!1),ctx.atKey&&(ctx.atKey=!1);let offset=fc.offset+fc.start.source.length;for(let i=0;i<fc.items.length;++i){const collItem=fc.items[i],{start,key,sep,value}=collItem,props=resolveProps2.resolveProps(
start,{flow:fcName,indicator:"explicit-key-ind",next:key??sep?.[0],offset,onError,parentIndent:fc.indent,startOnNewline:!1});if(!props.found){if(!props.anchor&&!props.tag&&!sep&&!value){i===0&&props.comma?
onError(props.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${fcName}`):i<fc.items.length-1&&onError(props.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${fcName}`),props.comment&&(coll.comment?coll.
comment+=`
`+props.comment:coll.comment=props.comment),offset=props.end;continue}!isMap&&ctx.options.strict&&utilContainsNewline2.containsNewline(key)&&onError(key,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow\
 sequence pairs need to be on a single line")}if(i===0)props.comma&&onError(props.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${fcName}`);else if(props.comma||onError(props.start,"MISSING_CHAR",`Missing\
 , between ${fcName} items`),props.comment){let prevItemComment="";loop:for(const st of start)switch(st.type){case"comma":case"space":break;case"comment":prevItemComment=st.source.substring(1);break loop;default:
break loop}if(prevItemComment){let prev=coll.items[coll.items.length-1];identity2.isPair(prev)&&(prev=prev.value??prev.key),prev.comment?prev.comment+=`
`+prevItemComment:prev.comment=prevItemComment,props.comment=props.comment.substring(prevItemComment.length+1)}}if(!isMap&&!sep&&!props.found){const valueNode=value?composeNode2(ctx,value,props,onError):
composeEmptyNode(ctx,props.end,sep,null,props,onError);coll.items.push(valueNode),offset=valueNode.range[2],isBlock(value)&&onError(valueNode.range,"BLOCK_IN_FLOW",blockMsg)}else{ctx.atKey=!0;const keyStart=props.
end,keyNode=key?composeNode2(ctx,key,props,onError):composeEmptyNode(ctx,keyStart,start,null,props,onError);isBlock(key)&&onError(keyNode.range,"BLOCK_IN_FLOW",blockMsg),ctx.atKey=!1;const valueProps=resolveProps2.
resolveProps(sep??[],{flow:fcName,indicator:"map-value-ind",next:value,offset:keyNode.range[2],onError,parentIndent:fc.indent,startOnNewline:!1});if(valueProps.found){if(!isMap&&!props.found&&ctx.options.
strict){if(sep)for(const st of sep){if(st===valueProps.found)break;if(st.type==="newline"){onError(st,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}
props.start<valueProps.found.offset-1024&&onError(valueProps.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else value&&("s\
ource"in value&&value.source?.[0]===":"?onError(value,"MISSING_CHAR",`Missing space after : in ${fcName}`):onError(valueProps.start,"MISSING_CHAR",`Missing , or : between ${fcName} items`));const valueNode=value?
composeNode2(ctx,value,valueProps,onError):valueProps.found?composeEmptyNode(ctx,valueProps.end,sep,null,valueProps,onError):null;valueNode?isBlock(value)&&onError(valueNode.range,"BLOCK_IN_FLOW",blockMsg):
valueProps.comment&&(keyNode.comment?keyNode.comment+=`
`+valueProps.comment:keyNode.comment=valueProps.comment);const pair=new Pair2.Pair(keyNode,valueNode);if(ctx.options.keepSourceTokens&&(pair.srcToken=collItem),isMap){const map2=coll;utilMapIncludes2.
mapIncludes(ctx,map2.items,keyNode)&&onError(keyStart,"DUPLICATE_KEY","Map keys must be unique"),map2.items.push(pair)}else{const map2=new YAMLMap2.YAMLMap(ctx.schema);map2.flow=!0,map2.items.push(pair);
const endRange=(valueNode??keyNode).range;map2.range=[keyNode.range[0],endRange[1],endRange[2]],coll.items.push(map2)}offset=valueNode?valueNode.range[2]:valueProps.end}}const expectedEnd=isMap?"}":"]",
[ce,...ee]=fc.end;let cePos=offset;if(ce?.source===expectedEnd)cePos=ce.offset+ce.source.length;else{const name=fcName[0].toUpperCase()+fcName.substring(1),msg=atRoot?`${name} must end with a ${expectedEnd}`:
`${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;onError(offset,atRoot?"MISSING_CHAR":"BAD_INDENT",msg),ce&&ce.source.length!==1&&ee.unshift(ce)}if(ee.length>0){
const end=resolveEnd2.resolveEnd(ee,cePos,ctx.options.strict,onError);end.comment&&(coll.comment?coll.comment+=`
`+end.comment:coll.comment=end.comment),coll.range=[fc.offset,cePos,end.offset]}else coll.range=[fc.offset,cePos,cePos];return coll}return resolveFlowCollection.resolveFlowCollection=resolveFlowCollection$1,
resolveFlowCollection}var hasRequiredComposeCollection;function requireComposeCollection(){if(hasRequiredComposeCollection)return composeCollection;hasRequiredComposeCollection=1;var identity2=requireIdentity(),
Scalar2=requireScalar(),YAMLMap2=requireYAMLMap(),YAMLSeq2=requireYAMLSeq(),resolveBlockMap2=requireResolveBlockMap(),resolveBlockSeq2=requireResolveBlockSeq(),resolveFlowCollection2=requireResolveFlowCollection();
function resolveCollection(CN,ctx,token,onError,tagName,tag){const coll=token.type==="block-map"?resolveBlockMap2.resolveBlockMap(CN,ctx,token,onError,tag):token.type==="block-seq"?resolveBlockSeq2.resolveBlockSeq(
CN,ctx,token,onError,tag):resolveFlowCollection2.resolveFlowCollection(CN,ctx,token,onError,tag),Coll=coll.constructor;return tagName==="!"||tagName===Coll.tagName?(coll.tag=Coll.tagName,coll):(tagName&&
(coll.tag=tagName),coll)}function composeCollection$1(CN,ctx,token,props,onError){const tagToken=props.tag,tagName=tagToken?ctx.directives.tagName(tagToken.source,msg=>onError(tagToken,"TAG_RESOLVE_FA\
ILED",msg)):null;if(token.type==="block-seq"){const{anchor,newlineAfterProp:nl}=props,lastProp=anchor&&tagToken?anchor.offset>tagToken.offset?anchor:tagToken:anchor??tagToken;lastProp&&(!nl||nl.offset<
lastProp.offset)&&onError(lastProp,"MISSING_CHAR","Missing newline after block sequence props")}const expType=token.type==="block-map"?"map":token.type==="block-seq"?"seq":token.start.source==="{"?"ma\
p":"seq";if(!tagToken||!tagName||tagName==="!"||tagName===YAMLMap2.YAMLMap.tagName&&expType==="map"||tagName===YAMLSeq2.YAMLSeq.tagName&&expType==="seq")return resolveCollection(CN,ctx,token,onError,tagName);
let tag=ctx.schema.tags.find(t=>t.tag===tagName&&t.collection===expType);if(!tag){const kt=ctx.schema.knownTags[tagName];if(kt?.collection===expType)ctx.schema.tags.push(Object.assign({},kt,{default:!1})),
tag=kt;else return kt?onError(tagToken,"BAD_COLLECTION_TYPE",`${kt.tag} used for ${expType} collection, but expects ${kt.collection??"scalar"}`,!0):onError(tagToken,"TAG_RESOLVE_FAILED",`Unresolved ta\
g: ${tagName}`,!0),resolveCollection(CN,ctx,token,onError,tagName)}const coll=resolveCollection(CN,ctx,token,onError,tagName,tag),res=tag.resolve?.(coll,msg=>onError(tagToken,"TAG_RESOLVE_FAILED",msg),
ctx.options)??coll,node=identity2.isNode(res)?res:new Scalar2.Scalar(res);return node.range=coll.range,node.tag=tagName,tag?.format&&(node.format=tag.format),node}return composeCollection.composeCollection=
composeCollection$1,composeCollection}var composeScalar={},resolveBlockScalar={},hasRequiredResolveBlockScalar;function requireResolveBlockScalar(){if(hasRequiredResolveBlockScalar)return resolveBlockScalar;
hasRequiredResolveBlockScalar=1;var Scalar2=requireScalar();function resolveBlockScalar$1(ctx,scalar,onError){const start=scalar.offset,header=parseBlockScalarHeader(scalar,ctx.options.strict,onError);
if(!header)return{value:"",type:null,comment:"",range:[start,start,start]};const type=header.mode===">"?Scalar2.Scalar.BLOCK_FOLDED:Scalar2.Scalar.BLOCK_LITERAL,lines=scalar.source?splitLines2(scalar.
source):[];let chompStart=lines.length;for(let i=lines.length-1;i>=0;--i){const content=lines[i][1];if(content===""||content==="\r")chompStart=i;else break}if(chompStart===0){const value2=header.chomp===
"+"&&lines.length>0?`
`.repeat(Math.max(1,lines.length-1)):"";let end2=start+header.length;return scalar.source&&(end2+=scalar.source.length),{value:value2,type,comment:header.comment,range:[start,end2,end2]}}let trimIndent=scalar.
indent+header.indent,offset=scalar.offset+header.length,contentStart=0;for(let i=0;i<chompStart;++i){const[indent,content]=lines[i];if(content===""||content==="\r")header.indent===0&&indent.length>trimIndent&&
(trimIndent=indent.length);else{indent.length<trimIndent&&onError(offset+indent.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),
header.indent===0&&(trimIndent=indent.length),contentStart=i,trimIndent===0&&!ctx.atRoot&&onError(offset,"BAD_INDENT","Block scalar values in collections must be indented");break}offset+=indent.length+
content.length+1}for(let i=lines.length-1;i>=chompStart;--i)lines[i][0].length>trimIndent&&(chompStart=i+1);let value="",sep="",prevMoreIndented=!1;for(let i=0;i<contentStart;++i)value+=lines[i][0].slice(
trimIndent)+`
`;for(let i=contentStart;i<chompStart;++i){let[indent,content]=lines[i];offset+=indent.length+content.length+1;const crlf=content[content.length-1]==="\r";if(crlf&&(content=content.slice(0,-1)),content&&
indent.length<trimIndent){const message=`Block scalar lines must not be less indented than their ${header.indent?"explicit indentation indicator":"first line"}`;onError(offset-content.length-(crlf?2:1),
"BAD_INDENT",message),indent=""}type===Scalar2.Scalar.BLOCK_LITERAL?(value+=sep+indent.slice(trimIndent)+content,sep=`
`):indent.length>trimIndent||content[0]==="	"?(sep===" "?sep=`
`:!prevMoreIndented&&sep===`
`&&(sep=`

`),value+=sep+indent.slice(trimIndent)+content,sep=`
`,prevMoreIndented=!0):content===""?sep===`
`?value+=`
`:sep=`
`:(value+=sep+content,sep=" ",prevMoreIndented=!1)}switch(header.chomp){case"-":break;case"+":for(let i=chompStart;i<lines.length;++i)value+=`
`+lines[i][0].slice(trimIndent);value[value.length-1]!==`
`&&(value+=`
`);break;default:value+=`
`}const end=start+header.length+scalar.source.length;return{value,type,comment:header.comment,range:[start,end,end]}}function parseBlockScalarHeader({offset,props},strict,onError){if(props[0].type!=="\
block-scalar-header")return onError(props[0],"IMPOSSIBLE","Block scalar header not found"),null;const{source}=props[0],mode=source[0];let indent=0,chomp="",error=-1;for(let i=1;i<source.length;++i){const ch=source[i];
if(!chomp&&(ch==="-"||ch==="+"))chomp=ch;else{const n=Number(ch);!indent&&n?indent=n:error===-1&&(error=offset+i)}}error!==-1&&onError(error,"UNEXPECTED_TOKEN",`Block scalar header includes extra char\
acters: ${source}`);let hasSpace=!1,comment="",length=source.length;for(let i=1;i<props.length;++i){const token=props[i];switch(token.type){case"space":hasSpace=!0;case"newline":length+=token.source.length;
break;case"comment":strict&&!hasSpace&&onError(token,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),length+=token.source.length,comment=token.source.substring(
1);break;case"error":onError(token,"UNEXPECTED_TOKEN",token.message),length+=token.source.length;break;default:{const message=`Unexpected token in block scalar header: ${token.type}`;onError(token,"UN\
EXPECTED_TOKEN",message);const ts=token.source;ts&&typeof ts=="string"&&(length+=ts.length)}}}return{mode,indent,chomp,comment,length}}function splitLines2(source){const split2=source.split(/\n( *)/),
first=split2[0],m=first.match(/^( *)/),lines=[m?.[1]?[m[1],first.slice(m[1].length)]:["",first]];for(let i=1;i<split2.length;i+=2)lines.push([split2[i],split2[i+1]]);return lines}return resolveBlockScalar.
resolveBlockScalar=resolveBlockScalar$1,resolveBlockScalar}var resolveFlowScalar={},hasRequiredResolveFlowScalar;function requireResolveFlowScalar(){if(hasRequiredResolveFlowScalar)return resolveFlowScalar;
hasRequiredResolveFlowScalar=1;var Scalar2=requireScalar(),resolveEnd2=requireResolveEnd();function resolveFlowScalar$1(scalar,strict,onError){const{offset,type,source,end}=scalar;let _type,value;const _onError=(rel,code,msg)=>onError(
offset+rel,code,msg);switch(type){case"scalar":_type=Scalar2.Scalar.PLAIN,value=plainValue(source,_onError);break;case"single-quoted-scalar":_type=Scalar2.Scalar.QUOTE_SINGLE,value=singleQuotedValue(source,
_onError);break;case"double-quoted-scalar":_type=Scalar2.Scalar.QUOTE_DOUBLE,value=doubleQuotedValue(source,_onError);break;default:return onError(scalar,"UNEXPECTED_TOKEN",`Expected a flow scalar val\
ue, but found: ${type}`),{value:"",type:null,comment:"",range:[offset,offset+source.length,offset+source.length]}}const valueEnd=offset+source.length,re=resolveEnd2.resolveEnd(end,valueEnd,strict,onError);
return{value,type:_type,comment:re.comment,range:[offset,valueEnd,re.offset]}}function plainValue(source,onError){let badChar="";switch(source[0]){case"	":badChar="a tab character";break;case",":badChar=
"flow indicator character ,";break;case"%":badChar="directive indicator character %";break;case"|":case">":{badChar=`block scalar indicator ${source[0]}`;break}case"@":case"`":{badChar=`reserved chara\
cter ${source[0]}`;break}}return badChar&&onError(0,"BAD_SCALAR_START",`Plain value cannot start with ${badChar}`),unfoldLines(source)}function singleQuotedValue(source,onError){return(source[source.length-
1]!=="'"||source.length===1)&&onError(source.length,"MISSING_CHAR","Missing closing 'quote"),unfoldLines(source.slice(1,-1)).replace(/''/g,"'")}function unfoldLines(source){const line=/(.*?)\r?\n/sy;let match=line.
exec(source);if(!match)return source;let trimEnd,trimBoth;try{trimEnd=new RegExp("(?<![ 	])[ 	]+$"),trimBoth=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{trimEnd=/[ \t]+$/,trimBoth=/^[ \t]+|[ \t]+$/g}
let res=match[1].replace(trimEnd,""),sep=" ",pos=line.lastIndex;for(;match=line.exec(source);){const lm=match[1].replace(trimBoth,"");lm===""?sep===`
`?res+=sep:sep=`
`:(res+=sep+lm,sep=" "),pos=line.lastIndex}const last=/[ \t]*(.*)/sy;return last.lastIndex=pos,match=last.exec(source),res+sep+(match?.[1]??"")}function doubleQuotedValue(source,onError){let res="";for(let i=1;i<
source.length-1;++i){const ch=source[i];if(!(ch==="\r"&&source[i+1]===`
`))if(ch===`
`){const{fold,offset}=foldNewline(source,i);res+=fold,i=offset}else if(ch==="\\"){let next=source[++i];const cc=escapeCodes[next];if(cc)res+=cc;else if(next===`
`)for(next=source[i+1];next===" "||next==="	";)next=source[++i+1];else if(next==="\r"&&source[i+1]===`
`)for(next=source[++i+1];next===" "||next==="	";)next=source[++i+1];else if(next==="x"||next==="u"||next==="U"){const length=next==="x"?2:next==="u"?4:8;res+=parseCharCode(source,i+1,length,onError),i+=
length}else{const raw=source.substr(i-1,2);onError(i-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${raw}`),res+=raw}}else if(ch===" "||ch==="	"){const wsStart=i;let next=source[i+1];for(;next===" "||next===
"	";)next=source[++i+1];next!==`
`&&!(next==="\r"&&source[i+2]===`
`)&&(res+=i>wsStart?source.slice(wsStart,i+1):ch)}else res+=ch}return(source[source.length-1]!=='"'||source.length===1)&&onError(source.length,"MISSING_CHAR",'Missing closing "quote'),res}function foldNewline(source,offset){
let fold="",ch=source[offset+1];for(;(ch===" "||ch==="	"||ch===`
`||ch==="\r")&&!(ch==="\r"&&source[offset+2]!==`
`);)ch===`
`&&(fold+=`
`),offset+=1,ch=source[offset+1];return fold||(fold=" "),{fold,offset}}const escapeCodes={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function parseCharCode(source,offset,length,onError){const cc=source.substr(offset,length),code=cc.
length===length&&/^[0-9a-fA-F]+$/.test(cc)?parseInt(cc,16):NaN;try{return String.fromCodePoint(code)}catch{const raw=source.substr(offset-2,length+2);return onError(offset-2,"BAD_DQ_ESCAPE",`Invalid e\
scape sequence ${raw}`),raw}}return resolveFlowScalar.resolveFlowScalar=resolveFlowScalar$1,resolveFlowScalar}var hasRequiredComposeScalar;function requireComposeScalar(){if(hasRequiredComposeScalar)return composeScalar;
hasRequiredComposeScalar=1;var identity2=requireIdentity(),Scalar2=requireScalar(),resolveBlockScalar2=requireResolveBlockScalar(),resolveFlowScalar2=requireResolveFlowScalar();function composeScalar$1(ctx,token,tagToken,onError){
const{value,type,comment,range}=token.type==="block-scalar"?resolveBlockScalar2.resolveBlockScalar(ctx,token,onError):resolveFlowScalar2.resolveFlowScalar(token,ctx.options.strict,onError),tagName=tagToken?
ctx.directives.tagName(tagToken.source,msg=>onError(tagToken,"TAG_RESOLVE_FAILED",msg)):null;let tag;ctx.options.stringKeys&&ctx.atKey?tag=ctx.schema[identity2.SCALAR]:tagName?tag=findScalarTagByName(
ctx.schema,value,tagName,tagToken,onError):token.type==="scalar"?tag=findScalarTagByTest(ctx,value,token,onError):tag=ctx.schema[identity2.SCALAR];let scalar;try{const res=tag.resolve(value,msg=>onError(
tagToken??token,"TAG_RESOLVE_FAILED",msg),ctx.options);scalar=identity2.isScalar(res)?res:new Scalar2.Scalar(res)}catch(error){const msg=error instanceof Error?error.message:String(error);onError(tagToken??
token,"TAG_RESOLVE_FAILED",msg),scalar=new Scalar2.Scalar(value)}return scalar.range=range,scalar.source=value,type&&(scalar.type=type),tagName&&(scalar.tag=tagName),tag.format&&(scalar.format=tag.format),
comment&&(scalar.comment=comment),scalar}function findScalarTagByName(schema2,value,tagName,tagToken,onError){if(tagName==="!")return schema2[identity2.SCALAR];const matchWithTest=[];for(const tag of schema2.
tags)if(!tag.collection&&tag.tag===tagName)if(tag.default&&tag.test)matchWithTest.push(tag);else return tag;for(const tag of matchWithTest)if(tag.test?.test(value))return tag;const kt=schema2.knownTags[tagName];
return kt&&!kt.collection?(schema2.tags.push(Object.assign({},kt,{default:!1,test:void 0})),kt):(onError(tagToken,"TAG_RESOLVE_FAILED",`Unresolved tag: ${tagName}`,tagName!=="tag:yaml.org,2002:str"),schema2[identity2.
SCALAR])}function findScalarTagByTest({atKey,directives:directives2,schema:schema2},value,token,onError){const tag=schema2.tags.find(tag2=>(tag2.default===!0||atKey&&tag2.default==="key")&&tag2.test?.
test(value))||schema2[identity2.SCALAR];if(schema2.compat){const compat=schema2.compat.find(tag2=>tag2.default&&tag2.test?.test(value))??schema2[identity2.SCALAR];if(tag.tag!==compat.tag){const ts=directives2.
tagString(tag.tag),cs=directives2.tagString(compat.tag),msg=`Value may be parsed as either ${ts} or ${cs}`;onError(token,"TAG_RESOLVE_FAILED",msg,!0)}}return tag}return composeScalar.composeScalar=composeScalar$1,
composeScalar}var utilEmptyScalarPosition={},hasRequiredUtilEmptyScalarPosition;function requireUtilEmptyScalarPosition(){if(hasRequiredUtilEmptyScalarPosition)return utilEmptyScalarPosition;hasRequiredUtilEmptyScalarPosition=
1;function emptyScalarPosition(offset,before,pos){if(before){pos??(pos=before.length);for(let i=pos-1;i>=0;--i){let st=before[i];switch(st.type){case"space":case"comment":case"newline":offset-=st.source.
length;continue}for(st=before[++i];st?.type==="space";)offset+=st.source.length,st=before[++i];break}}return offset}return utilEmptyScalarPosition.emptyScalarPosition=emptyScalarPosition,utilEmptyScalarPosition}
var hasRequiredComposeNode;function requireComposeNode(){if(hasRequiredComposeNode)return composeNode;hasRequiredComposeNode=1;var Alias2=requireAlias(),identity2=requireIdentity(),composeCollection2=requireComposeCollection(),
composeScalar2=requireComposeScalar(),resolveEnd2=requireResolveEnd(),utilEmptyScalarPosition2=requireUtilEmptyScalarPosition();const CN={composeNode:composeNode$1,composeEmptyNode};function composeNode$1(ctx,token,props,onError){
const atKey=ctx.atKey,{spaceBefore,comment,anchor,tag}=props;let node,isSrcToken=!0;switch(token.type){case"alias":node=composeAlias(ctx,token,onError),(anchor||tag)&&onError(token,"ALIAS_PROPS","An a\
lias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":node=composeScalar2.composeScalar(ctx,token,tag,onError),anchor&&
(node.anchor=anchor.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{node=composeCollection2.composeCollection(CN,ctx,token,props,onError),anchor&&(node.anchor=anchor.
source.substring(1))}catch(error){const message=error instanceof Error?error.message:String(error);onError(token,"RESOURCE_EXHAUSTION",message)}break;default:{const message=token.type==="error"?token.
message:`Unsupported token (type: ${token.type})`;onError(token,"UNEXPECTED_TOKEN",message),isSrcToken=!1}}return node??(node=composeEmptyNode(ctx,token.offset,void 0,null,props,onError)),anchor&&node.
anchor===""&&onError(anchor,"BAD_ALIAS","Anchor cannot be an empty string"),atKey&&ctx.options.stringKeys&&(!identity2.isScalar(node)||typeof node.value!="string"||node.tag&&node.tag!=="tag:yaml.org,2\
002:str")&&onError(tag??token,"NON_STRING_KEY","With stringKeys, all keys must be strings"),spaceBefore&&(node.spaceBefore=!0),comment&&(token.type==="scalar"&&token.source===""?node.comment=comment:node.
commentBefore=comment),ctx.options.keepSourceTokens&&isSrcToken&&(node.srcToken=token),node}function composeEmptyNode(ctx,offset,before,pos,{spaceBefore,comment,anchor,tag,end},onError){const token={type:"\
scalar",offset:utilEmptyScalarPosition2.emptyScalarPosition(offset,before,pos),indent:-1,source:""},node=composeScalar2.composeScalar(ctx,token,tag,onError);return anchor&&(node.anchor=anchor.source.substring(
1),node.anchor===""&&onError(anchor,"BAD_ALIAS","Anchor cannot be an empty string")),spaceBefore&&(node.spaceBefore=!0),comment&&(node.comment=comment,node.range[2]=end),node}function composeAlias({options},{
offset,source,end},onError){const alias=new Alias2.Alias(source.substring(1));alias.source===""&&onError(offset,"BAD_ALIAS","Alias cannot be an empty string"),alias.source.endsWith(":")&&onError(offset+
source.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);const valueEnd=offset+source.length,re=resolveEnd2.resolveEnd(end,valueEnd,options.strict,onError);return alias.range=[offset,valueEnd,
re.offset],re.comment&&(alias.comment=re.comment),alias}return composeNode.composeEmptyNode=composeEmptyNode,composeNode.composeNode=composeNode$1,composeNode}var hasRequiredComposeDoc;function requireComposeDoc(){
if(hasRequiredComposeDoc)return composeDoc;hasRequiredComposeDoc=1;var Document2=requireDocument(),composeNode2=requireComposeNode(),resolveEnd2=requireResolveEnd(),resolveProps2=requireResolveProps();
function composeDoc$1(options,directives2,{offset,start,value,end},onError){const opts=Object.assign({_directives:directives2},options),doc=new Document2.Document(void 0,opts),ctx={atKey:!1,atRoot:!0,
directives:doc.directives,options:doc.options,schema:doc.schema},props=resolveProps2.resolveProps(start,{indicator:"doc-start",next:value??end?.[0],offset,onError,parentIndent:0,startOnNewline:!0});props.
found&&(doc.directives.docStart=!0,value&&(value.type==="block-map"||value.type==="block-seq")&&!props.hasNewline&&onError(props.end,"MISSING_CHAR","Block collection cannot start on same line with dir\
ectives-end marker")),doc.contents=value?composeNode2.composeNode(ctx,value,props,onError):composeNode2.composeEmptyNode(ctx,props.end,start,null,props,onError);const contentEnd=doc.contents.range[2],
re=resolveEnd2.resolveEnd(end,contentEnd,!1,onError);return re.comment&&(doc.comment=re.comment),doc.range=[offset,contentEnd,re.offset],doc}return composeDoc.composeDoc=composeDoc$1,composeDoc}var hasRequiredComposer;
function requireComposer(){if(hasRequiredComposer)return composer;hasRequiredComposer=1;var node_process=require$$0,directives2=requireDirectives(),Document2=requireDocument(),errors2=requireErrors(),
identity2=requireIdentity(),composeDoc2=requireComposeDoc(),resolveEnd2=requireResolveEnd();function getErrorPos(src){if(typeof src=="number")return[src,src+1];if(Array.isArray(src))return src.length===
2?src:[src[0],src[1]];const{offset,source}=src;return[offset,offset+(typeof source=="string"?source.length:1)]}function parsePrelude(prelude){let comment="",atComment=!1,afterEmptyLine=!1;for(let i=0;i<
prelude.length;++i){const source=prelude[i];switch(source[0]){case"#":comment+=(comment===""?"":afterEmptyLine?`

`:`
`)+(source.substring(1)||" "),atComment=!0,afterEmptyLine=!1;break;case"%":prelude[i+1]?.[0]!=="#"&&(i+=1),atComment=!1;break;default:atComment||(afterEmptyLine=!0),atComment=!1}}return{comment,afterEmptyLine}}
class Composer{constructor(options={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(source,code,message,warning)=>{const pos=getErrorPos(source);warning?
this.warnings.push(new errors2.YAMLWarning(pos,code,message)):this.errors.push(new errors2.YAMLParseError(pos,code,message))},this.directives=new directives2.Directives({version:options.version||"1.2"}),
this.options=options}decorate(doc,afterDoc){const{comment,afterEmptyLine}=parsePrelude(this.prelude);if(comment){const dc=doc.contents;if(afterDoc)doc.comment=doc.comment?`${doc.comment}
${comment}`:comment;else if(afterEmptyLine||doc.directives.docStart||!dc)doc.commentBefore=comment;else if(identity2.isCollection(dc)&&!dc.flow&&dc.items.length>0){let it=dc.items[0];identity2.isPair(
it)&&(it=it.key);const cb=it.commentBefore;it.commentBefore=cb?`${comment}
${cb}`:comment}else{const cb=dc.commentBefore;dc.commentBefore=cb?`${comment}
${cb}`:comment}}if(afterDoc){for(let i=0;i<this.errors.length;++i)doc.errors.push(this.errors[i]);for(let i=0;i<this.warnings.length;++i)doc.warnings.push(this.warnings[i])}else doc.errors=this.errors,
doc.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:parsePrelude(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(tokens,forceDoc=!1,endOffset=-1){
for(const token of tokens)yield*this.next(token);yield*this.end(forceDoc,endOffset)}*next(token){switch(node_process.env.LOG_STREAM&&console.dir(token,{depth:null}),token.type){case"directive":this.directives.
add(token.source,(offset,message,warning)=>{const pos=getErrorPos(token);pos[0]+=offset,this.onError(pos,"BAD_DIRECTIVE",message,warning)}),this.prelude.push(token.source),this.atDirectives=!0;break;case"\
document":{const doc=composeDoc2.composeDoc(this.options,this.directives,token,this.onError);this.atDirectives&&!doc.directives.docStart&&this.onError(token,"MISSING_CHAR","Missing directives-end/doc-\
start indicator line"),this.decorate(doc,!1),this.doc&&(yield this.doc),this.doc=doc,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"comment":case"newline":this.prelude.push(token.
source);break;case"error":{const msg=token.source?`${token.message}: ${JSON.stringify(token.source)}`:token.message,error=new errors2.YAMLParseError(getErrorPos(token),"UNEXPECTED_TOKEN",msg);this.atDirectives||
!this.doc?this.errors.push(error):this.doc.errors.push(error);break}case"doc-end":{if(!this.doc){const msg="Unexpected doc-end without preceding document";this.errors.push(new errors2.YAMLParseError(getErrorPos(
token),"UNEXPECTED_TOKEN",msg));break}this.doc.directives.docEnd=!0;const end=resolveEnd2.resolveEnd(token.end,token.offset+token.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.
doc,!0),end.comment){const dc=this.doc.comment;this.doc.comment=dc?`${dc}
${end.comment}`:end.comment}this.doc.range[2]=end.offset;break}default:this.errors.push(new errors2.YAMLParseError(getErrorPos(token),"UNEXPECTED_TOKEN",`Unsupported token ${token.type}`))}}*end(forceDoc=!1,endOffset=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(forceDoc){const opts=Object.assign({_directives:this.directives},this.options),doc=new Document2.Document(void 0,opts);this.
atDirectives&&this.onError(endOffset,"MISSING_CHAR","Missing directives-end indicator line"),doc.range=[0,endOffset,endOffset],this.decorate(doc,!1),yield doc}}}return composer.Composer=Composer,composer}
var cst={},cstScalar={},hasRequiredCstScalar;function requireCstScalar(){if(hasRequiredCstScalar)return cstScalar;hasRequiredCstScalar=1;var resolveBlockScalar2=requireResolveBlockScalar(),resolveFlowScalar2=requireResolveFlowScalar(),
errors2=requireErrors(),stringifyString2=requireStringifyString();function resolveAsScalar(token,strict=!0,onError){if(token){const _onError=(pos,code,message)=>{const offset=typeof pos=="number"?pos:
Array.isArray(pos)?pos[0]:pos.offset;if(onError)onError(offset,code,message);else throw new errors2.YAMLParseError([offset,offset+1],code,message)};switch(token.type){case"scalar":case"single-quoted-s\
calar":case"double-quoted-scalar":return resolveFlowScalar2.resolveFlowScalar(token,strict,_onError);case"block-scalar":return resolveBlockScalar2.resolveBlockScalar({options:{strict}},token,_onError)}}
return null}function createScalarToken(value,context){const{implicitKey=!1,indent,inFlow=!1,offset=-1,type="PLAIN"}=context,source=stringifyString2.stringifyString({type,value},{implicitKey,indent:indent>
0?" ".repeat(indent):"",inFlow,options:{blockQuote:!0,lineWidth:-1}}),end=context.end??[{type:"newline",offset:-1,indent,source:`
`}];switch(source[0]){case"|":case">":{const he=source.indexOf(`
`),head=source.substring(0,he),body=source.substring(he+1)+`
`,props=[{type:"block-scalar-header",offset,indent,source:head}];return addEndtoBlockProps(props,end)||props.push({type:"newline",offset:-1,indent,source:`
`}),{type:"block-scalar",offset,indent,props,source:body}}case'"':return{type:"double-quoted-scalar",offset,indent,source,end};case"'":return{type:"single-quoted-scalar",offset,indent,source,end};default:
return{type:"scalar",offset,indent,source,end}}}function setScalarValue(token,value,context={}){let{afterKey=!1,implicitKey=!1,inFlow=!1,type}=context,indent="indent"in token?token.indent:null;if(afterKey&&
typeof indent=="number"&&(indent+=2),!type)switch(token.type){case"single-quoted-scalar":type="QUOTE_SINGLE";break;case"double-quoted-scalar":type="QUOTE_DOUBLE";break;case"block-scalar":{const header=token.
props[0];if(header.type!=="block-scalar-header")throw new Error("Invalid block scalar header");type=header.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:type="PLAIN"}const source=stringifyString2.
stringifyString({type,value},{implicitKey:implicitKey||indent===null,indent:indent!==null&&indent>0?" ".repeat(indent):"",inFlow,options:{blockQuote:!0,lineWidth:-1}});switch(source[0]){case"|":case">":
setBlockScalarValue(token,source);break;case'"':setFlowScalarValue(token,source,"double-quoted-scalar");break;case"'":setFlowScalarValue(token,source,"single-quoted-scalar");break;default:setFlowScalarValue(
token,source,"scalar")}}function setBlockScalarValue(token,source){const he=source.indexOf(`
`),head=source.substring(0,he),body=source.substring(he+1)+`
`;if(token.type==="block-scalar"){const header=token.props[0];if(header.type!=="block-scalar-header")throw new Error("Invalid block scalar header");header.source=head,token.source=body}else{const{offset}=token,
indent="indent"in token?token.indent:-1,props=[{type:"block-scalar-header",offset,indent,source:head}];addEndtoBlockProps(props,"end"in token?token.end:void 0)||props.push({type:"newline",offset:-1,indent,
source:`
`});for(const key of Object.keys(token))key!=="type"&&key!=="offset"&&delete token[key];Object.assign(token,{type:"block-scalar",indent,props,source:body})}}function addEndtoBlockProps(props,end){if(end)
for(const st of end)switch(st.type){case"space":case"comment":props.push(st);break;case"newline":return props.push(st),!0}return!1}function setFlowScalarValue(token,source,type){switch(token.type){case"\
scalar":case"double-quoted-scalar":case"single-quoted-scalar":token.type=type,token.source=source;break;case"block-scalar":{const end=token.props.slice(1);let oa=source.length;token.props[0].type==="b\
lock-scalar-header"&&(oa-=token.props[0].source.length);for(const tok of end)tok.offset+=oa;delete token.props,Object.assign(token,{type,source,end});break}case"block-map":case"block-seq":{const nl={type:"\
newline",offset:token.offset+source.length,indent:token.indent,source:`
`};delete token.items,Object.assign(token,{type,source,end:[nl]});break}default:{const indent="indent"in token?token.indent:-1,end="end"in token&&Array.isArray(token.end)?token.end.filter(st=>st.type===
"space"||st.type==="comment"||st.type==="newline"):[];for(const key of Object.keys(token))key!=="type"&&key!=="offset"&&delete token[key];Object.assign(token,{type,indent,source,end})}}}return cstScalar.
createScalarToken=createScalarToken,cstScalar.resolveAsScalar=resolveAsScalar,cstScalar.setScalarValue=setScalarValue,cstScalar}var cstStringify={},hasRequiredCstStringify;function requireCstStringify(){
if(hasRequiredCstStringify)return cstStringify;hasRequiredCstStringify=1;const stringify2=cst2=>"type"in cst2?stringifyToken(cst2):stringifyItem(cst2);function stringifyToken(token){switch(token.type){case"\
block-scalar":{let res="";for(const tok of token.props)res+=stringifyToken(tok);return res+token.source}case"block-map":case"block-seq":{let res="";for(const item of token.items)res+=stringifyItem(item);
return res}case"flow-collection":{let res=token.start.source;for(const item of token.items)res+=stringifyItem(item);for(const st of token.end)res+=st.source;return res}case"document":{let res=stringifyItem(
token);if(token.end)for(const st of token.end)res+=st.source;return res}default:{let res=token.source;if("end"in token&&token.end)for(const st of token.end)res+=st.source;return res}}}function stringifyItem({
start,key,sep,value}){let res="";for(const st of start)res+=st.source;if(key&&(res+=stringifyToken(key)),sep)for(const st of sep)res+=st.source;return value&&(res+=stringifyToken(value)),res}return cstStringify.
stringify=stringify2,cstStringify}var cstVisit={},hasRequiredCstVisit;function requireCstVisit(){if(hasRequiredCstVisit)return cstVisit;hasRequiredCstVisit=1;const BREAK=Symbol("break visit"),SKIP=Symbol(
"skip children"),REMOVE=Symbol("remove item");function visit2(cst2,visitor){"type"in cst2&&cst2.type==="document"&&(cst2={start:cst2.start,value:cst2.value}),_visit(Object.freeze([]),cst2,visitor)}visit2.
BREAK=BREAK,visit2.SKIP=SKIP,visit2.REMOVE=REMOVE,visit2.itemAtPath=(cst2,path)=>{let item=cst2;for(const[field2,index]of path){const tok=item?.[field2];if(tok&&"items"in tok)item=tok.items[index];else
return}return item},visit2.parentCollection=(cst2,path)=>{const parent=visit2.itemAtPath(cst2,path.slice(0,-1)),field2=path[path.length-1][0],coll=parent?.[field2];if(coll&&"items"in coll)return coll;
throw new Error("Parent collection not found")};function _visit(path,item,visitor){let ctrl=visitor(item,path);if(typeof ctrl=="symbol")return ctrl;for(const field2 of["key","value"]){const token=item[field2];
if(token&&"items"in token){for(let i=0;i<token.items.length;++i){const ci=_visit(Object.freeze(path.concat([[field2,i]])),token.items[i],visitor);if(typeof ci=="number")i=ci-1;else{if(ci===BREAK)return BREAK;
ci===REMOVE&&(token.items.splice(i,1),i-=1)}}typeof ctrl=="function"&&field2==="key"&&(ctrl=ctrl(item,path))}}return typeof ctrl=="function"?ctrl(item,path):ctrl}return cstVisit.visit=visit2,cstVisit}
var hasRequiredCst;function requireCst(){if(hasRequiredCst)return cst;hasRequiredCst=1;var cstScalar2=requireCstScalar(),cstStringify2=requireCstStringify(),cstVisit2=requireCstVisit();const BOM="\uFEFF",
DOCUMENT="",FLOW_END="",SCALAR="",isCollection=token=>!!token&&"items"in token,isScalar=token=>!!token&&(token.type==="scalar"||token.type==="single-quoted-scalar"||token.type==="double-quoted-scal\
ar"||token.type==="block-scalar");function prettyToken(token){switch(token){case BOM:return"<BOM>";case DOCUMENT:return"<DOC>";case FLOW_END:return"<FLOW_END>";case SCALAR:return"<SCALAR>";default:return JSON.
stringify(token)}}function tokenType(source){switch(source){case BOM:return"byte-order-mark";case DOCUMENT:return"doc-mode";case FLOW_END:return"flow-error-end";case SCALAR:return"scalar";case"---":return"\
doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(source[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":
return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}return cst.createScalarToken=cstScalar2.createScalarToken,
cst.resolveAsScalar=cstScalar2.resolveAsScalar,cst.setScalarValue=cstScalar2.setScalarValue,cst.stringify=cstStringify2.stringify,cst.visit=cstVisit2.visit,cst.BOM=BOM,cst.DOCUMENT=DOCUMENT,cst.FLOW_END=
FLOW_END,cst.SCALAR=SCALAR,cst.isCollection=isCollection,cst.isScalar=isScalar,cst.prettyToken=prettyToken,cst.tokenType=tokenType,cst}var lexer={},hasRequiredLexer;function requireLexer(){if(hasRequiredLexer)
return lexer;hasRequiredLexer=1;var cst2=requireCst();function isEmpty(ch){switch(ch){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const hexDigits=new Set("0123456789ABCDEFabcdef"),tagChars=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),flowIndicatorChars=new Set(
",[]{}"),invalidAnchorChars=new Set(` ,[]{}
\r	`),isNotAnchorChar=ch=>!ch||invalidAnchorChars.has(ch);class Lexer{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.
indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(source,incomplete=!1){if(source){if(typeof source!="string")throw TypeError("source is not a string");this.buffer=this.
buffer?this.buffer+source:source,this.lineEndPos=null}this.atEnd=!incomplete;let next=this.next??"stream";for(;next&&(incomplete||this.hasChars(1));)next=yield*this.parseNext(next)}atLineEnd(){let i=this.
pos,ch=this.buffer[i];for(;ch===" "||ch==="	";)ch=this.buffer[++i];return!ch||ch==="#"||ch===`
`?!0:ch==="\r"?this.buffer[i+1]===`
`:!1}charAt(n){return this.buffer[this.pos+n]}continueScalar(offset){let ch=this.buffer[offset];if(this.indentNext>0){let indent=0;for(;ch===" ";)ch=this.buffer[++indent+offset];if(ch==="\r"){const next=this.
buffer[indent+offset+1];if(next===`
`||!next&&!this.atEnd)return offset+indent+1}return ch===`
`||indent>=this.indentNext||!ch&&!this.atEnd?offset+indent:-1}if(ch==="-"||ch==="."){const dt=this.buffer.substr(offset,3);if((dt==="---"||dt==="...")&&isEmpty(this.buffer[offset+3]))return-1}return offset}getLine(){
let end=this.lineEndPos;return(typeof end!="number"||end!==-1&&end<this.pos)&&(end=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=end),end===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[end-1]==="\r"&&(end-=1),this.buffer.substring(this.pos,end))}hasChars(n){return this.pos+n<=this.
buffer.length}setNext(state){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=state,null}peek(n){return this.buffer.substr(this.pos,n)}*parseNext(next){switch(next){case"\
stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":
return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){
let line=this.getLine();if(line===null)return this.setNext("stream");if(line[0]===cst2.BOM&&(yield*this.pushCount(1),line=line.substring(1)),line[0]==="%"){let dirEnd=line.length,cs=line.indexOf("#");
for(;cs!==-1;){const ch=line[cs-1];if(ch===" "||ch==="	"){dirEnd=cs-1;break}else cs=line.indexOf("#",cs+1)}for(;;){const ch=line[dirEnd-1];if(ch===" "||ch==="	")dirEnd-=1;else break}const n=(yield*this.
pushCount(dirEnd))+(yield*this.pushSpaces(!0));return yield*this.pushCount(line.length-n),this.pushNewline(),"stream"}if(this.atLineEnd()){const sp=yield*this.pushSpaces(!0);return yield*this.pushCount(
line.length-sp),yield*this.pushNewline(),"stream"}return yield cst2.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){const ch=this.charAt(0);if(!ch&&!this.atEnd)return this.setNext("line-start");
if(ch==="-"||ch==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const s=this.peek(3);if((s==="---"||s==="...")&&isEmpty(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=
0,this.indentNext=0,s==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&!isEmpty(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.
parseBlockStart()}*parseBlockStart(){const[ch0,ch1]=this.peek(2);if(!ch1&&!this.atEnd)return this.setNext("block-start");if((ch0==="-"||ch0==="?"||ch0===":")&&isEmpty(ch1)){const n=(yield*this.pushCount(
1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);const line=this.getLine();if(line===null)
return this.setNext("doc");let n=yield*this.pushIndicators();switch(line[n]){case"#":yield*this.pushCount(line.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"{":case"\
[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(isNotAnchorChar),"doc";case'"':case"'":
return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(!0),yield*this.pushCount(line.length-n),yield*this.pushNewline(),yield*this.
parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let nl,sp,indent=-1;do nl=yield*this.pushNewline(),nl>0?(sp=yield*this.pushSpaces(!1),this.indentValue=indent=sp):
sp=0,sp+=yield*this.pushSpaces(!0);while(nl+sp>0);const line=this.getLine();if(line===null)return this.setNext("flow");if((indent!==-1&&indent<this.indentNext&&line[0]!=="#"||indent===0&&(line.startsWith(
"---")||line.startsWith("..."))&&isEmpty(line[3]))&&!(indent===this.indentNext-1&&this.flowLevel===1&&(line[0]==="]"||line[0]==="}")))return this.flowLevel=0,yield cst2.FLOW_END,yield*this.parseLineStart();
let n=0;for(;line[n]===",";)n+=yield*this.pushCount(1),n+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(n+=yield*this.pushIndicators(),line[n]){case void 0:return"flow";case"#":return yield*this.pushCount(
line.length-n),"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?
"flow":"doc";case"*":return yield*this.pushUntil(isNotAnchorChar),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{const next=this.charAt(1);if(this.flowKey||isEmpty(
next)||next===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const quote=this.charAt(
0);let end=this.buffer.indexOf(quote,this.pos+1);if(quote==="'")for(;end!==-1&&this.buffer[end+1]==="'";)end=this.buffer.indexOf("'",end+2);else for(;end!==-1;){let n=0;for(;this.buffer[end-1-n]==="\\";)
n+=1;if(n%2===0)break;end=this.buffer.indexOf('"',end+1)}const qb=this.buffer.substring(0,end);let nl=qb.indexOf(`
`,this.pos);if(nl!==-1){for(;nl!==-1;){const cs=this.continueScalar(nl+1);if(cs===-1)break;nl=qb.indexOf(`
`,cs)}nl!==-1&&(end=nl-(qb[nl-1]==="\r"?2:1))}if(end===-1){if(!this.atEnd)return this.setNext("quoted-scalar");end=this.buffer.length}return yield*this.pushToIndex(end+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let i=this.pos;for(;;){const ch=this.buffer[++i];if(ch==="+")this.blockScalarKeep=!0;else if(ch>"0"&&ch<="9")this.blockScalarIndent=Number(ch)-1;else if(ch!==
"-")break}return yield*this.pushUntil(ch=>isEmpty(ch)||ch==="#")}*parseBlockScalar(){let nl=this.pos-1,indent=0,ch;loop:for(let i2=this.pos;ch=this.buffer[i2];++i2)switch(ch){case" ":indent+=1;break;case`\

`:nl=i2,indent=0;break;case"\r":{const next=this.buffer[i2+1];if(!next&&!this.atEnd)return this.setNext("block-scalar");if(next===`
`)break}default:break loop}if(!ch&&!this.atEnd)return this.setNext("block-scalar");if(indent>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=indent:this.indentNext=this.blockScalarIndent+
(this.indentNext===0?1:this.indentNext);do{const cs=this.continueScalar(nl+1);if(cs===-1)break;nl=this.buffer.indexOf(`
`,cs)}while(nl!==-1);if(nl===-1){if(!this.atEnd)return this.setNext("block-scalar");nl=this.buffer.length}}let i=nl+1;for(ch=this.buffer[i];ch===" ";)ch=this.buffer[++i];if(ch==="	"){for(;ch==="	"||ch===
" "||ch==="\r"||ch===`
`;)ch=this.buffer[++i];nl=i-1}else if(!this.blockScalarKeep)do{let i2=nl-1,ch2=this.buffer[i2];ch2==="\r"&&(ch2=this.buffer[--i2]);const lastChar=i2;for(;ch2===" ";)ch2=this.buffer[--i2];if(ch2===`
`&&i2>=this.pos&&i2+1+indent>lastChar)nl=i2;else break}while(!0);return yield cst2.SCALAR,yield*this.pushToIndex(nl+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const inFlow=this.flowLevel>0;
let end=this.pos-1,i=this.pos-1,ch;for(;ch=this.buffer[++i];)if(ch===":"){const next=this.buffer[i+1];if(isEmpty(next)||inFlow&&flowIndicatorChars.has(next))break;end=i}else if(isEmpty(ch)){let next=this.
buffer[i+1];if(ch==="\r"&&(next===`
`?(i+=1,ch=`
`,next=this.buffer[i+1]):end=i),next==="#"||inFlow&&flowIndicatorChars.has(next))break;if(ch===`
`){const cs=this.continueScalar(i+1);if(cs===-1)break;i=Math.max(i,cs-2)}}else{if(inFlow&&flowIndicatorChars.has(ch))break;end=i}return!ch&&!this.atEnd?this.setNext("plain-scalar"):(yield cst2.SCALAR,
yield*this.pushToIndex(end+1,!0),inFlow?"flow":"doc")}*pushCount(n){return n>0?(yield this.buffer.substr(this.pos,n),this.pos+=n,n):0}*pushToIndex(i,allowEmpty){const s=this.buffer.slice(this.pos,i);return s?
(yield s,this.pos+=s.length,s.length):(allowEmpty&&(yield""),0)}*pushIndicators(){let n=0;loop:for(;;){switch(this.charAt(0)){case"!":n+=yield*this.pushTag(),n+=yield*this.pushSpaces(!0);continue loop;case"\
&":n+=yield*this.pushUntil(isNotAnchorChar),n+=yield*this.pushSpaces(!0);continue loop;case"-":case"?":case":":{const inFlow=this.flowLevel>0,ch1=this.charAt(1);if(isEmpty(ch1)||inFlow&&flowIndicatorChars.
has(ch1)){inFlow?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,n+=yield*this.pushCount(1),n+=yield*this.pushSpaces(!0);continue loop}}}break loop}return n}*pushTag(){if(this.charAt(
1)==="<"){let i=this.pos+2,ch=this.buffer[i];for(;!isEmpty(ch)&&ch!==">";)ch=this.buffer[++i];return yield*this.pushToIndex(ch===">"?i+1:i,!1)}else{let i=this.pos+1,ch=this.buffer[i];for(;ch;)if(tagChars.
has(ch))ch=this.buffer[++i];else if(ch==="%"&&hexDigits.has(this.buffer[i+1])&&hexDigits.has(this.buffer[i+2]))ch=this.buffer[i+=3];else break;return yield*this.pushToIndex(i,!1)}}*pushNewline(){const ch=this.
buffer[this.pos];return ch===`
`?yield*this.pushCount(1):ch==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(allowTabs){let i=this.pos-1,ch;do ch=this.buffer[++i];while(ch===" "||allowTabs&&ch==="	");const n=i-this.pos;return n>0&&(yield this.buffer.substr(this.pos,n),
this.pos=i),n}*pushUntil(test){let i=this.pos,ch=this.buffer[i];for(;!test(ch);)ch=this.buffer[++i];return yield*this.pushToIndex(i,!1)}}return lexer.Lexer=Lexer,lexer}var lineCounter={},hasRequiredLineCounter;
function requireLineCounter(){if(hasRequiredLineCounter)return lineCounter;hasRequiredLineCounter=1;class LineCounter{constructor(){this.lineStarts=[],this.addNewLine=offset=>this.lineStarts.push(offset),
this.linePos=offset=>{let low=0,high=this.lineStarts.length;for(;low<high;){const mid=low+high>>1;this.lineStarts[mid]<offset?low=mid+1:high=mid}if(this.lineStarts[low]===offset)return{line:low+1,col:1};
if(low===0)return{line:0,col:offset};const start=this.lineStarts[low-1];return{line:low,col:offset-start+1}}}}return lineCounter.LineCounter=LineCounter,lineCounter}var parser={},hasRequiredParser;function requireParser(){
if(hasRequiredParser)return parser;hasRequiredParser=1;var node_process=require$$0,cst2=requireCst(),lexer2=requireLexer();function includesToken(list2,type){for(let i=0;i<list2.length;++i)if(list2[i].
type===type)return!0;return!1}function findNonEmptyIndex(list2){for(let i=0;i<list2.length;++i)switch(list2[i].type){case"space":case"comment":case"newline":break;default:return i}return-1}function isFlowToken(token){
switch(token?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function getPrevProps(parent){switch(parent.type){case"\
document":return parent.start;case"block-map":{const it=parent.items[parent.items.length-1];return it.sep??it.start}case"block-seq":return parent.items[parent.items.length-1].start;default:return[]}}function getFirstKeyStartProps(prev){
if(prev.length===0)return[];let i=prev.length;loop:for(;--i>=0;)switch(prev[i].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break loop}for(;prev[++i]?.
type==="space";);return prev.splice(i,prev.length)}function arrayPushArray(target,source){if(source.length<1e5)Array.prototype.push.apply(target,source);else for(let i=0;i<source.length;++i)target.push(
source[i])}function fixFlowSeqItems(fc){if(fc.start.type==="flow-seq-start")for(const it of fc.items)it.sep&&!it.value&&!includesToken(it.start,"explicit-key-ind")&&!includesToken(it.sep,"map-value-in\
d")&&(it.key&&(it.value=it.key),delete it.key,isFlowToken(it.value)?it.value.end?arrayPushArray(it.value.end,it.sep):it.value.end=it.sep:arrayPushArray(it.start,it.sep),delete it.sep)}class Parser{constructor(onNewLine){
this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new lexer2.Lexer,this.onNewLine=onNewLine}*parse(source,incomplete=!1){
this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const lexeme of this.lexer.lex(source,incomplete))yield*this.next(lexeme);incomplete||(yield*this.end())}*next(source){if(this.source=source,node_process.
env.LOG_TOKENS&&console.log("|",cst2.prettyToken(source)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=source.length;return}const type=cst2.tokenType(source);if(type)if(type==="scala\
r")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=type,yield*this.step(),type){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+source.
length);break;case"space":this.atNewLine&&source[0]===" "&&(this.indent+=source.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=source.length);
break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=source.length}else{const message=`Not a YAML token: ${source}`;yield*this.pop({type:"error",offset:this.offset,message,
source}),this.offset+=source.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const top=this.
peek(1);if(this.type==="doc-end"&&top?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!top)return yield*this.
stream();switch(top.type){case"document":return yield*this.document(top);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(top);case"block-scalar":
return yield*this.blockScalar(top);case"block-map":return yield*this.blockMap(top);case"block-seq":return yield*this.blockSequence(top);case"flow-collection":return yield*this.flowCollection(top);case"\
doc-end":return yield*this.documentEnd(top)}yield*this.pop()}peek(n){return this.stack[this.stack.length-n]}*pop(error){const token=error??this.stack.pop();if(!token)yield{type:"error",offset:this.offset,
source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield token;else{const top=this.peek(1);switch(token.type==="block-scalar"?token.indent="indent"in top?top.indent:0:token.
type==="flow-collection"&&top.type==="document"&&(token.indent=0),token.type==="flow-collection"&&fixFlowSeqItems(token),top.type){case"document":top.value=token;break;case"block-scalar":top.props.push(
token);break;case"block-map":{const it=top.items[top.items.length-1];if(it.value){top.items.push({start:[],key:token,sep:[]}),this.onKeyLine=!0;return}else if(it.sep)it.value=token;else{Object.assign(
it,{key:token,sep:[]}),this.onKeyLine=!it.explicitKey;return}break}case"block-seq":{const it=top.items[top.items.length-1];it.value?top.items.push({start:[],value:token}):it.value=token;break}case"flo\
w-collection":{const it=top.items[top.items.length-1];!it||it.value?top.items.push({start:[],key:token,sep:[]}):it.sep?it.value=token:Object.assign(it,{key:token,sep:[]});return}default:yield*this.pop(),
yield*this.pop(token)}if((top.type==="document"||top.type==="block-map"||top.type==="block-seq")&&(token.type==="block-map"||token.type==="block-seq")){const last=token.items[token.items.length-1];last&&
!last.sep&&!last.value&&last.start.length>0&&findNonEmptyIndex(last.start)===-1&&(token.indent===0||last.start.every(st=>st.type!=="comment"||st.indent<token.indent))&&(top.type==="document"?top.end=last.
start:top.items.push({start:last.start}),token.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-ord\
er-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{const doc={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&doc.start.
push(this.sourceToken),this.stack.push(doc);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(doc){if(doc.value)return yield*this.
lineEnd(doc);switch(this.type){case"doc-start":{findNonEmptyIndex(doc.start)!==-1?(yield*this.pop(),yield*this.step()):doc.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"c\
omment":case"newline":doc.start.push(this.sourceToken);return}const bv=this.startBlockValue(doc);bv?this.stack.push(bv):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in \
YAML document`,source:this.source}}*scalar(scalar){if(this.type==="map-value-ind"){const prev=getPrevProps(this.peek(2)),start=getFirstKeyStartProps(prev);let sep;scalar.end?(sep=scalar.end,sep.push(this.
sourceToken),delete scalar.end):sep=[this.sourceToken];const map2={type:"block-map",offset:scalar.offset,indent:scalar.indent,items:[{start,key:scalar,sep}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=map2}else yield*this.lineEnd(scalar)}*blockScalar(scalar){switch(this.type){case"space":case"comment":case"newline":scalar.props.push(this.sourceToken);return;case"scalar":if(scalar.source=this.source,
this.atNewLine=!0,this.indent=0,this.onNewLine){let nl=this.source.indexOf(`
`)+1;for(;nl!==0;)this.onNewLine(this.offset+nl),nl=this.source.indexOf(`
`,nl)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(map2){const it=map2.items[map2.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,it.value){const end="\
end"in it.value?it.value.end:void 0;(Array.isArray(end)?end[end.length-1]:void 0)?.type==="comment"?end?.push(this.sourceToken):map2.items.push({start:[this.sourceToken]})}else it.sep?it.sep.push(this.
sourceToken):it.start.push(this.sourceToken);return;case"space":case"comment":if(it.value)map2.items.push({start:[this.sourceToken]});else if(it.sep)it.sep.push(this.sourceToken);else{if(this.atIndentedComment(
it.start,map2.indent)){const end=map2.items[map2.items.length-2]?.value?.end;if(Array.isArray(end)){arrayPushArray(end,it.start),end.push(this.sourceToken),map2.items.pop();return}}it.start.push(this.
sourceToken)}return}if(this.indent>=map2.indent){const atMapIndent=!this.onKeyLine&&this.indent===map2.indent,atNextItem=atMapIndent&&(it.sep||it.explicitKey)&&this.type!=="seq-item-ind";let start=[];
if(atNextItem&&it.sep&&!it.value){const nl=[];for(let i=0;i<it.sep.length;++i){const st=it.sep[i];switch(st.type){case"newline":nl.push(i);break;case"space":break;case"comment":st.indent>map2.indent&&
(nl.length=0);break;default:nl.length=0}}nl.length>=2&&(start=it.sep.splice(nl[1]))}switch(this.type){case"anchor":case"tag":atNextItem||it.value?(start.push(this.sourceToken),map2.items.push({start}),
this.onKeyLine=!0):it.sep?it.sep.push(this.sourceToken):it.start.push(this.sourceToken);return;case"explicit-key-ind":!it.sep&&!it.explicitKey?(it.start.push(this.sourceToken),it.explicitKey=!0):atNextItem||
it.value?(start.push(this.sourceToken),map2.items.push({start,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(it.explicitKey)if(it.sep)if(it.value)map2.items.push({start:[],key:null,sep:[this.sourceToken]});else if(includesToken(it.sep,"map-value-ind"))this.stack.
push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start,key:null,sep:[this.sourceToken]}]});else if(isFlowToken(it.key)&&!includesToken(it.sep,"newline")){const start2=getFirstKeyStartProps(
it.start),key=it.key,sep=it.sep;sep.push(this.sourceToken),delete it.key,delete it.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:start2,key,sep}]})}else start.
length>0?it.sep=it.sep.concat(start,this.sourceToken):it.sep.push(this.sourceToken);else if(includesToken(it.start,"newline"))Object.assign(it,{key:null,sep:[this.sourceToken]});else{const start2=getFirstKeyStartProps(
it.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:start2,key:null,sep:[this.sourceToken]}]})}else it.sep?it.value||atNextItem?map2.items.push({start,key:null,
sep:[this.sourceToken]}):includesToken(it.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):it.sep.push(
this.sourceToken):Object.assign(it,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const fs=this.flowScalar(
this.type);atNextItem||it.value?(map2.items.push({start,key:fs,sep:[]}),this.onKeyLine=!0):it.sep?this.stack.push(fs):(Object.assign(it,{key:fs,sep:[]}),this.onKeyLine=!0);return}default:{const bv=this.
startBlockValue(map2);if(bv){if(bv.type==="block-seq"){if(!it.explicitKey&&it.sep&&!includesToken(it.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind o\
n same line with key",source:this.source});return}}else atMapIndent&&map2.items.push({start});this.stack.push(bv);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(seq2){const it=seq2.items[seq2.
items.length-1];switch(this.type){case"newline":if(it.value){const end="end"in it.value?it.value.end:void 0;(Array.isArray(end)?end[end.length-1]:void 0)?.type==="comment"?end?.push(this.sourceToken):
seq2.items.push({start:[this.sourceToken]})}else it.start.push(this.sourceToken);return;case"space":case"comment":if(it.value)seq2.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(
it.start,seq2.indent)){const end=seq2.items[seq2.items.length-2]?.value?.end;if(Array.isArray(end)){arrayPushArray(end,it.start),end.push(this.sourceToken),seq2.items.pop();return}}it.start.push(this.
sourceToken)}return;case"anchor":case"tag":if(it.value||this.indent<=seq2.indent)break;it.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==seq2.indent)break;it.value||includesToken(
it.start,"seq-item-ind")?seq2.items.push({start:[this.sourceToken]}):it.start.push(this.sourceToken);return}if(this.indent>seq2.indent){const bv=this.startBlockValue(seq2);if(bv){this.stack.push(bv);return}}
yield*this.pop(),yield*this.step()}*flowCollection(fc){const it=fc.items[fc.items.length-1];if(this.type==="flow-error-end"){let top;do yield*this.pop(),top=this.peek(1);while(top?.type==="flow-collec\
tion")}else if(fc.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!it||it.sep?fc.items.push({start:[this.sourceToken]}):it.start.push(this.sourceToken);return;case"map-value-ind":
!it||it.value?fc.items.push({start:[],key:null,sep:[this.sourceToken]}):it.sep?it.sep.push(this.sourceToken):Object.assign(it,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"n\
ewline":case"anchor":case"tag":!it||it.value?fc.items.push({start:[this.sourceToken]}):it.sep?it.sep.push(this.sourceToken):it.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-\
quoted-scalar":case"double-quoted-scalar":{const fs=this.flowScalar(this.type);!it||it.value?fc.items.push({start:[],key:fs,sep:[]}):it.sep?this.stack.push(fs):Object.assign(it,{key:fs,sep:[]});return}case"\
flow-map-end":case"flow-seq-end":fc.end.push(this.sourceToken);return}const bv=this.startBlockValue(fc);bv?this.stack.push(bv):(yield*this.pop(),yield*this.step())}else{const parent=this.peek(2);if(parent.
type==="block-map"&&(this.type==="map-value-ind"&&parent.indent===fc.indent||this.type==="newline"&&!parent.items[parent.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="ma\
p-value-ind"&&parent.type!=="flow-collection"){const prev=getPrevProps(parent),start=getFirstKeyStartProps(prev);fixFlowSeqItems(fc);const sep=fc.end.splice(1,fc.end.length);sep.push(this.sourceToken);
const map2={type:"block-map",offset:fc.offset,indent:fc.indent,items:[{start,key:fc,sep}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=map2}else yield*this.lineEnd(fc)}}flowScalar(type){if(this.
onNewLine){let nl=this.source.indexOf(`
`)+1;for(;nl!==0;)this.onNewLine(this.offset+nl),nl=this.source.indexOf(`
`,nl)+1}return{type,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(parent){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;const prev=getPrevProps(parent),start=getFirstKeyStartProps(prev);return start.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[
{start,explicitKey:!0}]}}case"map-value-ind":{this.onKeyLine=!0;const prev=getPrevProps(parent),start=getFirstKeyStartProps(prev);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{
start,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(start,indent){return this.type!=="comment"||this.indent<=indent?!1:start.every(st=>st.type==="newline"||st.type==="space")}*documentEnd(docEnd){
this.type!=="doc-mode"&&(docEnd.end?docEnd.end.push(this.sourceToken):docEnd.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(token){switch(this.type){case"comma":case"doc-st\
art":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:token.end?token.end.push(this.sourceToken):
token.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}return parser.Parser=Parser,parser}var publicApi={},hasRequiredPublicApi;function requirePublicApi(){if(hasRequiredPublicApi)return publicApi;
hasRequiredPublicApi=1;var composer2=requireComposer(),Document2=requireDocument(),errors2=requireErrors(),log2=requireLog(),identity2=requireIdentity(),lineCounter2=requireLineCounter(),parser2=requireParser();
function parseOptions(options){const prettyErrors=options.prettyErrors!==!1;return{lineCounter:options.lineCounter||prettyErrors&&new lineCounter2.LineCounter||null,prettyErrors}}function parseAllDocuments(source,options={}){
const{lineCounter:lineCounter3,prettyErrors}=parseOptions(options),parser$1=new parser2.Parser(lineCounter3?.addNewLine),composer$1=new composer2.Composer(options),docs=Array.from(composer$1.compose(parser$1.
parse(source)));if(prettyErrors&&lineCounter3)for(const doc of docs)doc.errors.forEach(errors2.prettifyError(source,lineCounter3)),doc.warnings.forEach(errors2.prettifyError(source,lineCounter3));return docs.
length>0?docs:Object.assign([],{empty:!0},composer$1.streamInfo())}function parseDocument(source,options={}){const{lineCounter:lineCounter3,prettyErrors}=parseOptions(options),parser$1=new parser2.Parser(
lineCounter3?.addNewLine),composer$1=new composer2.Composer(options);let doc=null;for(const _doc of composer$1.compose(parser$1.parse(source),!0,source.length))if(!doc)doc=_doc;else if(doc.options.logLevel!==
"silent"){doc.errors.push(new errors2.YAMLParseError(_doc.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use YAML.parseAllDocuments()"));break}return prettyErrors&&lineCounter3&&
(doc.errors.forEach(errors2.prettifyError(source,lineCounter3)),doc.warnings.forEach(errors2.prettifyError(source,lineCounter3))),doc}function parse(src,reviver,options){let _reviver;typeof reviver=="\
function"?_reviver=reviver:options===void 0&&reviver&&typeof reviver=="object"&&(options=reviver);const doc=parseDocument(src,options);if(!doc)return null;if(doc.warnings.forEach(warning=>log2.warn(doc.
options.logLevel,warning)),doc.errors.length>0){if(doc.options.logLevel!=="silent")throw doc.errors[0];doc.errors=[]}return doc.toJS(Object.assign({reviver:_reviver},options))}function stringify2(value,replacer,options){
let _replacer=null;if(typeof replacer=="function"||Array.isArray(replacer)?_replacer=replacer:options===void 0&&replacer&&(options=replacer),typeof options=="string"&&(options=options.length),typeof options==
"number"){const indent=Math.round(options);options=indent<1?void 0:indent>8?{indent:8}:{indent}}if(value===void 0){const{keepUndefined}=options??replacer??{};if(!keepUndefined)return}return identity2.
isDocument(value)&&!_replacer?value.toString(options):new Document2.Document(value,_replacer,options).toString(options)}return publicApi.parse=parse,publicApi.parseAllDocuments=parseAllDocuments,publicApi.
parseDocument=parseDocument,publicApi.stringify=stringify2,publicApi}var hasRequiredDist;function requireDist(){if(hasRequiredDist)return dist;hasRequiredDist=1;var composer2=requireComposer(),Document2=requireDocument(),
Schema2=requireSchema(),errors2=requireErrors(),Alias2=requireAlias(),identity2=requireIdentity(),Pair2=requirePair(),Scalar2=requireScalar(),YAMLMap2=requireYAMLMap(),YAMLSeq2=requireYAMLSeq(),cst2=requireCst(),
lexer2=requireLexer(),lineCounter2=requireLineCounter(),parser2=requireParser(),publicApi2=requirePublicApi(),visit2=requireVisit();return dist.Composer=composer2.Composer,dist.Document=Document2.Document,
dist.Schema=Schema2.Schema,dist.YAMLError=errors2.YAMLError,dist.YAMLParseError=errors2.YAMLParseError,dist.YAMLWarning=errors2.YAMLWarning,dist.Alias=Alias2.Alias,dist.isAlias=identity2.isAlias,dist.
isCollection=identity2.isCollection,dist.isDocument=identity2.isDocument,dist.isMap=identity2.isMap,dist.isNode=identity2.isNode,dist.isPair=identity2.isPair,dist.isScalar=identity2.isScalar,dist.isSeq=
identity2.isSeq,dist.Pair=Pair2.Pair,dist.Scalar=Scalar2.Scalar,dist.YAMLMap=YAMLMap2.YAMLMap,dist.YAMLSeq=YAMLSeq2.YAMLSeq,dist.CST=cst2,dist.Lexer=lexer2.Lexer,dist.LineCounter=lineCounter2.LineCounter,
dist.Parser=parser2.Parser,dist.parse=publicApi2.parse,dist.parseAllDocuments=publicApi2.parseAllDocuments,dist.parseDocument=publicApi2.parseDocument,dist.stringify=publicApi2.stringify,dist.visit=visit2.
visit,dist.visitAsync=visit2.visitAsync,dist}var distExports=requireDist();function readFrontMatter(lines){const fields=new Map,isFence=line=>line.trimEnd()==="---",end=lines.findIndex((line,index)=>index>
0&&isFence(line));if(!isFence(lines[0]??"")||end<0)return{fields,lineCount:0};const block=lines.slice(1,end).join(`
`);for(const entry of block.split(/\n(?=\w)/)){const[,name,value=""]=/^([\w-]+):(.*)$/s.exec(entry.trim())??[];name&&fields.set(canonicalName(name),readValues(value))}return{fields,lineCount:fields.size>
0?end+1:0}}function readValues(source){return[parseOrSplit(source)].flat().filter(value=>typeof value=="string").filter(value=>value!=="")}function parseOrSplit(source){try{return distExports.parse(source,
{schema:"failsafe",logLevel:"error"})}catch{return source.split(`
`).map(line=>line.trim().replace(/^- +|["']/g,"").replace(/^\[(.*)\]$/,"$1"))}}const KIND_BY_TOKEN={heading_open:"heading",list_item_open:"item",fence:"code",code_block:"code",paragraph_open:"prose",blockquote_open:"\
prose",table_open:"prose",html_block:"prose"},OTHER_LAYOUTS=new Map([["rst",underlinedLayout],["adoc",asciidocLayout],["asciidoc",asciidocLayout]]);async function parseDocuments(texts){if(texts.size===
0)return[];const{default:MarkdownIt}=await import("./lib-markdown-it.js"),markdown2=new MarkdownIt({html:!0}).disable("inline");return[...texts].map(([path,text])=>{const lines=splitLines(text).map(line=>line.
replaceAll("\r"," ")),{fields,lineCount:lineCount2}=readFrontMatter(lines),body=withMarkdownHeadings(path,lines).fill("",0,lineCount2),tokens=markdown2.parse(body.join(`
`),{}),blocks=tokens.flatMap(({type,level,map:map2,tag},at)=>{const kind=KIND_BY_TOKEN[type];if(!kind||!map2||level>(kind==="item"?1:0))return[];const range={startLine:map2[0]+1,endLine:map2[1]},text2=(kind===
"heading"?tokens[at+1]?.content??"":linesIn(lines,range).join(`
`)).replace(/<!--.*?(-->|$)/gs,"").trim();return text2?[{...range,kind,depth:Number(tag.slice(1)),text:text2}]:[]}),title=fields.get("title")?.[0]??blocks.find(({kind})=>kind==="heading")?.text??null;
return{path,lines,fields,title,passages:passagesOf(blocks)}})}function sectionOf({headings,leadIn}){return(leadIn===null?headings:[...headings,leadIn]).filter(part=>!/^\S+\.md\b/.test(part)).join(" > ").
replaceAll(`
`," ")||null}function passagesOf(blocks){const passages=[];let trail=[],leadIn=null;for(const[at,block]of blocks.entries()){const{kind,text,startLine,endLine}=block,next=blocks[at+1],previous=passages.
at(-1);(kind==="heading"||kind==="prose")&&(leadIn=null),!(kind==="heading"&&(trail=[...trail.filter(({depth})=>depth<block.depth),block],next&&(next.kind!=="heading"||next.depth>block.depth)))&&(kind===
"prose"&&next?.kind==="item"&&/:[*_]*$/.test(text)?leadIn=text:kind==="code"&&previous&&blocks[at-1]?.kind!=="heading"?(previous.text+=`
${text}`,previous.endLine=endLine):passages.push({startLine,endLine,text:kind==="item"?text.replace(/^([-*+]|\d+[.)])\s+/,""):text,headings:trail.filter(heading=>heading!==block).map(heading=>heading.
text),leadIn}))}return passages}function withMarkdownHeadings(path,lines){const rewritten=[...lines],headings=OTHER_LAYOUTS.get(extensionOf(path))?.(lines).headings??[];for(const{startLine,endLine,level,
title}of headings)rewritten.fill("",startLine-1,endLine),rewritten[startLine-1]=`${"#".repeat(level)} ${title}`;return rewritten}const INSTRUCTION_FILE=new RegExp(`(?:^|/)(?:${[String.raw`(?:\.github/|\.claude/)?(?:AGENTS|CLAUDE|REVIEW)\.md`,
String.raw`\.github/copilot-instructions\.md`,String.raw`\.github/instructions/.+\.instructions\.md`,String.raw`\.cursor/rules/.+\.mdc?`,String.raw`\.cursorrules`].join("|")})$`),CONTRIBUTING_FILE=/(?:^|\/)(?:\.github\/|docs\/)?contributing\.md$/i,
LOWER_CASE_FILE=/^(?:agents|claude|review)\.md$/i,IMPORT=/(?<=^|\s)@([\w./-]+\w)/g,MAX_IMPORT_DEPTH=4;function isInstructionFile(path){return governedFolder(path)!==null}async function readInstructions(files){
const found=[...await files.read(files.paths().filter(isInstructionFile))].filter(([,document])=>isForReviews(document)).map(([path,document])=>({document,scope:scopeUnder(governedFolder(path)??"",ownGlobs(
document)),origin:CONTRIBUTING_FILE.test(path)?"contributing":"instructions"}));let latest=found.filter(({origin})=>origin==="instructions");for(let depth=0;depth<MAX_IMPORT_DEPTH;depth++)latest=await importedBy(
latest,found,files),found.push(...latest);return{rules:found.flatMap(rulesIn),documents:found.map(({document})=>document)}}function governedFolder(path){const match=INSTRUCTION_FILE.exec(path)??CONTRIBUTING_FILE.
exec(path)??LOWER_CASE_FILE.exec(path);return match&&path.slice(0,match.index)}function ownGlobs({fields}){return fields.get("always-apply")?.[0]==="true"?[]:(fields.get("apply-to")??fields.get("globs")??
[]).flatMap(value=>list.parse(value))}function isForReviews(document){const{fields}=document;return!(fields.get("always-apply")?.[0]==="false"&&ownGlobs(document).length===0&&!fields.get("description")?.
length)&&!fields.get("exclude-agent")?.includes("code-review")}async function importedBy(importers,known,files){const documents=await files.read(importers.flatMap(({document})=>importsOf(document))),keyOf=({
document,scope})=>JSON.stringify([document.path,scope]),seen=new Set(known.map(keyOf)),imported=importers.flatMap(importer=>importsOf(importer.document).flatMap(path=>documents.get(path)??[]).filter(({
path})=>!isInstructionFile(path)).map(document=>({...importer,document})));return uniqueBy(imported,keyOf).filter(one=>!seen.has(keyOf(one)))}function importsOf({path,passages}){return passages.flatMap(
({text})=>[...text.replace(/(?<!`)(`+)(?!`).*?\1/gs,"").matchAll(IMPORT)]).map(([,target=""])=>posix.join(posix.dirname(path),target)).filter(isDocPath)}function rulesIn({document,scope,origin}){return document.
passages.filter(({text})=>new RegExp("\\p{L}","u").test(text.replace(IMPORT,""))).filter(passage=>origin!=="contributing"||bearsOnCode(passage)).map(passage=>adopt({origin,text:passage.text,section:sectionOf(
passage),location:{path:document.path,line:passage.startLine},scope,severity:null}))}async function readAdopted(workspace,files){const[instructions,records]=await Promise.all([readInstructions(files),
readDecisions(files)]),accepted=records.filter(({status})=>status==="accepted").map(({document})=>document),recordPaths=new Set(records.map(({document})=>document.path)),rules=[...configuredRules(workspace),
...instructions.rules.filter(({location})=>!recordPaths.has(location?.path??"")),...accepted.flatMap(document=>ruleOf(document)??[])];return{rules:uniqueBy(rules,({text,section,scope})=>JSON.stringify(
[text,section,scope])),ruleFiles:new Map([...instructions.documents.filter(({path})=>!recordPaths.has(path)),...accepted].map(document=>[document.path,document])),records}}function configuredRules({settings,
config}){const inFile=config?.values.rules??[];return settings.rules.map(rule=>{const at=inFile.findIndex(other=>isDeepStrictEqual(other,rule)),line=config?.ruleLines[at];return adopt({origin:"config",
text:rule.text,section:null,location:config&&line?{path:config.path,line}:null,scope:rule.paths??[],severity:rule.severity??null})})}class SourceFiles{constructor(snapshot,policy){this.snapshot=snapshot,
this.policy=policy}snapshot;policy;unread=new Map;paths(){return[...this.snapshot.files.keys()]}isPrivate(path){const kind=this.policy.skipByPath({path,type:"file",size:0})?.kind;return kind==="ignore\
d"||kind==="key"}async read(paths){const allowed=paths.filter(path=>this.admits(path)),targets=await this.followLinks(allowed),texts=await this.snapshot.readTexts(targets.values()),parsed=await parseDocuments(
texts),byPath=new Map(parsed.map(document=>[document.path,document])),documents=new Map;for(const[path,target]of targets){const document=byPath.get(target);document?documents.set(path,document):this.unread.
set(path,"binary")}return documents}async followLinks(paths){const isLink=path=>this.snapshot.files.get(path)?.type==="symlink",links=await this.snapshot.readTexts(paths.filter(isLink)),targets=new Map;
for(const path of paths){const link=links.get(path),target=link?posix.join(posix.dirname(path),link):path;!isLink(target)&&this.admits(target)?targets.set(path,target):this.unread.set(path,"links to n\
o readable file")}return targets}admits(path){const file=this.snapshot.files.get(path);if(!file)return!1;const skip2=this.policy.skipByPath({...file,type:"file"}),isReadable=(file.size??1/0)<=MAX_FILE_BYTES;
return!skip2||skip2.kind==="generated"&&isReadable?!0:(this.unread.set(path,skip2.reason),!1)}}const COMMITS_SCANNED=1e3,MOST_PATHS=30,PART_CHARACTERS=6e3,DESIGN_PATH=/(^|[/_. -])(designs?|architecture|rfcs?|proposals?|specs?|specification|requirements|rationale|decisions?|internals)([/_. -])/i,
DESIGN_HEADING=/\b(design decisions|rationale|non-?goals|alternatives considered)\b/i,EXPLANATION=/\b(because|since|so that|otherwise|in order to|to (avoid|prevent|keep|ensure)|instead of|rather than|reasons?|rationale|why|decided|decision|must|never|on purpose|deliberately)\b/i,
TRAILER=/^([\w-]+-by|change-id): |^-{9}$/i;async function readWritings(files,catalog,{ruleFiles,records},settings){const paths=files.paths().filter(path=>isDesignDoc(path,catalog)&&!ruleFiles.has(path)),
[designs,commits]=await Promise.all([files.read(paths),explainedCommits(files,settings)]),docs=uniqueBy([...records,...[...designs.values()].map(rated)],({document})=>document.path),parts=docs.filter(
({status})=>status==="accepted"||status==="unknown").filter(({document})=>!ruleFiles.has(document.path)).flatMap(({document})=>partsOf(document));return{docs,sources:[...parts,...commits]}}function nameOf(source,offset=0){
return source.kind==="doc"?`${source.path}:${source.startLine+offset}`:`commit ${shortHash(source.commit)} of ${new Date(source.time).toISOString().slice(0,10)}`}function isDesignDoc(path,catalog){if(!isDocPath(
path)||isInstructionFile(path)||isTestPath(path)||isAboutThePast(`${folderOf(path)}/`))return!1;const chunks=catalog.files.get(path)?.chunks??[];return!/template/i.test(path)&&(DESIGN_PATH.test(path)||
chunks.some(({symbol})=>DESIGN_HEADING.test(symbol??"")))}function partsOf(document){const{path,title,passages}=document,lines=[...document.lines],runs=[[]];let size=0;for(const passage of passages){if(isAboutWhatWasNotDecided(
passage)){lines.fill("",passage.startLine-1,passage.endLine);continue}size+passage.text.length>PART_CHARACTERS&&(runs.push([]),size=0),runs.at(-1)?.push(passage),size+=passage.text.length}return runs.
flatMap(run=>{const[first,last]=[run[0],run.at(-1)];if(!first||!last)return[];const range={startLine:first.startLine,endLine:last.endLine},text=linesIn(lines,range).join(`
`).trimEnd();return{kind:"doc",key:digest(path,text),title:sectionOf(first)??title??path,text,scope:[],path,startLine:first.startLine}})}async function explainedCommits(files,{historySince}){const{git,
commit:commit2}=files.snapshot,since=historySince===void 0?0:Date.parse(historySince),recent=await recentCommits(git,commit2,COMMITS_SCANNED),reverted=new Set(recent.flatMap(revertedBy)),explained=recent.
filter(({hash:hash2,time})=>time>=since&&!reverted.has(hash2)).filter(({author})=>!author.endsWith("[bot]")).map(one=>({...one,body:tidied(one.body)})).filter(({body})=>EXPLANATION.test(body)),changed=await pathsChangedBy(
git,explained.map(({hash:hash2})=>hash2));return explained.flatMap(({hash:hash2,time,subject,body})=>{const all=changed.get(hash2)??[],paths=all.filter(path=>!files.isPrivate(path));if(paths.length===
0&&all.length>0)return[];const text=`${subject}

${body}`;return{kind:"commit",key:hash2,title:subject,text,commit:hash2,time,scope:scopeOfCommit(paths)}})}function tidied(body){return splitLines(body).filter(line=>!TRAILER.test(line)).join(`
`).replace(/\n{3,}/g,`

`).trim()}function scopeOfCommit(paths){if(paths.length>MOST_PATHS)return[];const own=paths.filter(path=>!(isDocPath(path)&&isAboutThePast(path)));return scopeOfFiles(own.length>0?own:paths)}function revertedBy({
body}){return body.match(/(?<=This reverts commit )[0-9a-f]{40,64}/g)??[]}class StoredFile{constructor(name,schema2){this.name=name,this.schema=schema2}name;schema;async read({cacheDir}){if(cacheDir===
null)return null;try{const text=await readFile(this.pathIn(cacheDir),"utf8");return this.schema.parse(JSON.parse(text))}catch{return null}}async write({cacheDir},value){cacheDir!==null&&await writeAtomically(
this.pathIn(cacheDir),JSON.stringify(value))}pathIn(cacheDir){return join(cacheDir,"knowledge",this.name)}}const statementSchema=object({kind:_enum(["decision","requirement"]),text:string$1(),quote:string$1(),
reason:string$1().nullable(),offset:int$2()}),outcomeSchema=union$1([object({statements:array(statementSchema)}),object({model:string$1(),attempts:int$2(),error:string$1()})]),extractionFile=new StoredFile(
"extraction.json",object({version:literal(1),outcomes:record(string$1(),outcomeSchema)})),MAX_ATTEMPTS=3;function attemptsOf(outcome,model){return!outcome||"statements"in outcome?0:(model??outcome.model)===
outcome.model?outcome.attempts:0}function stateOf(outcome,model){return outcome&&"statements"in outcome?"done":attemptsOf(outcome,model)<MAX_ATTEMPTS?"waiting":"gave up"}const FILLER=new Set(`a an and\
 are as at be because been but by can could do does for from has have if in
  into is it its may might must of on or our shall should so than that the their
  then there these this to use used uses using was we when which will with would you`.split(/\s+/));function wordsOf(text){return new Set(termsOf(text).filter(term=>!FILLER.has(term)).map(term=>term.replace(
/(?<=...)(ying|ie[ds]|y|ing|ed|es|e|(?<!s)s)$/,"")))}function similarity(a,b){return 2*shared(a,b).length/(a.size+b.size||1)}class Sayings{byWord=new Map;add(words){for(const word of words)append(this.
byWord,word,words)}hasOneLike(words,least){const counts=new Map;for(const word of words)for(const other of this.byWord.get(word)??[]){const count2=(counts.get(other)??0)+1;if(2*count2/(words.size+other.
size)>=least)return!0;counts.set(other,count2)}return!1}}function relevanceTo(query,texts){const matches=texts.map(words=>shared(words,query)),counts=new Map;for(const word of matches.flat())counts.set(
word,(counts.get(word)??0)+1);const rarity=word=>Math.log(1+texts.length/(counts.get(word)??1));return matches.map((words,at)=>sumBy(words,rarity)/Math.log(10+(texts[at]?.size??0)))}function shared(a,b){
return[...a].filter(word=>b.has(word))}const precedentSchema=object({path:string$1(),severity:_enum(SEVERITIES),category:string$1(),title:string$1(),body:string$1(),dismissedBy:string$1(),reason:string$1().
nullable(),url:string$1()}),gatheredSchema=object({version:literal(1),pullRequests:array(object({number:int$2(),updatedAt:string$1(),precedents:array(precedentSchema)})),isComplete:boolean()});function precedentsFile(checkName){
const name=`precedents-${digest(checkName)}.json`;return new StoredFile(name,gatheredSchema)}const SIMILAR={near:.45,elsewhere:.7};function closestPrecedent(finding,precedents){if(finding.severity==="\
critical"||finding.category==="security")return null;const[title,body]=[wordsOf(finding.title),wordsOf(finding.body)],[closest]=precedents.filter(({severity})=>compareSeverity(severity,finding.severity)<=
1).map(precedent=>{const likeness=.6*similarity(title,wordsOf(precedent.title))+.4*similarity(body,wordsOf(precedent.body)),needed=precedent.path===finding.path&&precedent.category===finding.category?
SIMILAR.near:SIMILAR.elsewhere;return{precedent,margin:likeness-needed}}).filter(({margin})=>margin>=0).sort((a,b)=>b.margin-a.margin);return closest?.precedent??null}export{attemptsOf as $,chunksOf as A,picomatch as B,linesOn as C,numberOn as D,languageOf as E,contains as F,lineCount as G,rangeOn as H,outline as I,similarity as J,templateGradeOf as K,GatewayError as L,
withTree as M,countSyntaxErrors as N,pLimit as O,Postings as P,exceeds as Q,REDACTED as R,SourceFiles as S,TERM_HASH_MASK as T,modeOf as U,changedPaths as V,diffFiles as W,commitsBetween as X,Snapshot as Y,
loadTokenCounter as Z,findSecrets as _,readWritings as a,readBlobStart as a0,readObjects as a1,once as a2,parseLooseJson as a3,stringsIn as a4,recordOf as a5,compareTemplates as a6,damp as a7,definitionsIn as a8,
DIALECTS as a9,field as aa,ignore$1 as ab,scopeOfFiles as ac,Sayings as ad,isRepositoryWide as ae,closestPrecedent as af,isInstructionFile as ag,isDecisionRecord as ah,redact as b,createGateway as c,distExports as d,
extractionFile as e,covers as f,sectionOf as g,relevanceTo as h,wordsOf as i,linesIn as j,overlaps as k,loadHnswlib as l,readCommits as m,nameOf as n,openCatalog as o,precedentsFile as p,createWorkspace as q,
readAdopted as r,stateOf as s,readJsonObject as t,inputSchema as u,hashTerm as v,withoutSending as w,countOf as x,isInLabel as y,oncePer as z};
