import{p as pLimit,G as GatewayError,r as redact}from"./lib-open.js";import{r as readAsset}from"./lib-ranking.js";import{t as truncate,p as plural,w as withCommas}from"./lib-text.js";import{D as DocumentReader,
r as readAdopted,b as readWritings,e as extractionFile,n as nameOf,d as stateOf,f as attemptsOf}from"./lib-adopted.js";import{o as object,s as string,_ as _enum,e as array,f as unknown}from"./lib-names.js";
import{s as shortHash}from"./lib-paths.js";import{g as groupBy}from"./lib-collections.js";import{p as plainText}from"./lib-escape.js";const SHORTEST_QUOTE=12,LONGEST_EXCERPT=600,FORGIVEN=/[\s*_`'"‘’“”]/,
BREAKS={words:/\s+/g,sentences:/(?<=[.!?][*_")]{0,3})\s+(?![\sa-z])|(?<=[。！？])|\n\s*\n|\n(?<=^#.*\n)|^[ \t]*([-*+|]|\d+[.)]) +/gm};function locate(quote,text,widenTo){const wanted=essenceOf(quote).
essence;if(wanted.length<SHORTEST_QUOTE)return null;const{essence,positions}=essenceOf(text),at=essence.indexOf(wanted),[first,last]=[positions[at],positions[at+wanted.length-1]];if(first===void 0||last===
void 0)return null;const breaks=[...text.matchAll(BREAKS[widenTo])],start=breaks.map(gap=>gap.index+gap[0].length).findLast(end2=>end2<=first)??0,end=breaks.find(({index})=>index>last)?.index??text.length;
return widenTo==="sentences"&&end-start>LONGEST_EXCERPT?locate(quote,text,"words"):{quote:excerptOf(text.slice(start,end).replace(/^[-*+] +/,"")),offset:text.slice(0,start).split(`
`).length-1}}function excerptOf(text){return truncate(text.replace(/\s+/g," ").trim(),LONGEST_EXCERPT)}function essenceOf(text){const positions=text.split("").flatMap((character,at)=>FORGIVEN.test(character)?
[]:at);return{essence:positions.map(at=>text.charAt(at)).join(""),positions}}const KINDS=["decision","requirement","rejected-alternative","question","non-goal"],itemSchema=object({kind:_enum(KINDS),statement:string(),
quote:string(),reasonQuote:string().nullable()}),ANSWER_SHAPE={name:"knowledge",schema:object({items:array(itemSchema)})},lenientItem=itemSchema.extend({kind:string().trim().toLowerCase().pipe(itemSchema.
shape.kind),statement:string().trim().min(1),reasonQuote:string().nullable().catch(null)}),QUESTION=/\?[*_")]*$/,MOST_STATEMENTS=12;function readAnswer(answer,sent){const items=object({items:array(unknown())}).
safeParse(answer).data?.items;if(!items)return null;const located=items.flatMap(item=>lenientItem.safeParse(item).data??[]).flatMap(item=>{const found=locate(item.quote,sent,"sentences");return found?
{...item,...found}:[]});return located.length===0&&items.length>0?null:located.flatMap(({kind,statement,quote,reasonQuote,offset})=>{if(kind!=="decision"&&kind!=="requirement")return[];if(QUESTION.test(
quote))return[];const reason=locate(reasonQuote??"",sent,"words")?.quote??null;return{kind,text:excerptOf(statement),quote,reason,offset}}).slice(0,MOST_STATEMENTS)}const SOURCES_PER_RUN=50,LONGEST_SOURCE=12e3,
ENDS_THE_RUN=["auth","limit","refused","unavailable"];async function extractKnowledge(run,catalog){const{settings,gateway,cacheDir,log}=run;if(!settings.extractKnowledge)return;if(!gateway.chat||cacheDir===
null){log.warn(gateway.chat?"extract-knowledge is on, but nothing would be kept. Turn cache on.":"extract-knowledge is on, but no model is named. Set model and base-url.");return}const files=new DocumentReader(
catalog.snapshot,catalog.policy),adopted=await readAdopted(run,files),{sources}=await readWritings(files,catalog,adopted,settings),stored=await extractionFile.read(run),outcomes=pruned(stored?.outcomes??
{},sources),attempts=({key})=>attemptsOf(outcomes[key],settings.model),waiting=()=>sources.filter(({key})=>stateOf(outcomes[key],settings.model)==="waiting"),batch=waiting().sort((a,b)=>attempts(a)-attempts(
b)).slice(0,SOURCES_PER_RUN);if(batch.length===0)return;if(settings.dryRun){log.info(`Knowledge extraction would send ${plural(batch.length,"source")} to ${gateway.chat.name}:`);for(const source of batch)
log.info(`  ${nameOf(source)}`);return}await extractAll(run,gateway.chat,batch,outcomes);const read=batch.filter(({key})=>stateOf(outcomes[key],settings.model)==="done");log.info(`Knowledge: read ${plural(
read.length,"source")}; ${waiting().length} waiting.`)}function pruned(outcomes,sources){const current=new Set(sources.map(({key})=>key)),entries=Object.entries(outcomes);return Object.fromEntries([...entries.
filter(([key])=>!current.has(key)).slice(-1e3),...entries.filter(([key])=>current.has(key))])}async function extractAll(run,chat,batch,outcomes){const{settings,log}=run,inTurn=pLimit(1),faults=[];let recorded=0;
const record=({key},outcome)=>(outcomes[key]=outcome,log.progress("Extracting knowledge",++recorded,batch.length),inTurn(()=>extractionFile.write(run,{version:1,outcomes})));await pLimit(settings.concurrency).
map(batch,async source=>{if(!(faults.length>0))try{await record(source,{statements:await extract(chat,source)})}catch(error){if(!(error instanceof GatewayError))throw error;if(ENDS_THE_RUN.includes(error.
kind)?faults.push(error):log.warn(`Nothing was drawn from ${nameOf(source)}: ${error.message}`),error.kind==="limit"||error.kind==="auth")return;const attempts=attemptsOf(outcomes[source.key],chat.name)+
1;await record(source,{model:chat.name,attempts,error:error.message})}});const refusedKey=faults.find(({kind})=>kind==="auth");if(refusedKey)throw refusedKey;faults[0]&&log.warn(`Knowledge extraction \
stopped: ${faults[0].message}`)}async function extract(chat,source){const sent=truncate(await redact(source.text),LONGEST_SOURCE),heading=source.kind==="doc"?`Design document ${source.path}, under "${source.
title}"`:"Commit message",answer=await chat.ask({system:readAsset("src/knowledge/prompts/extract-knowledge.md"),user:`${heading}:

${sent}`,shape:ANSWER_SHAPE}),statements=readAnswer(answer,sent);if(statements)return statements;throw new GatewayError("malformed","The answer held no item with a quotation from the text.")}function summarizeIndex({
settings,gateway},catalog){return{version:1,commit:catalog.snapshot.commit,...catalog.stats,embeddingModel:settings.embeddingModel??null,skipped:[...catalog.skipped].map(([path,skip])=>({path,...skip})),
usage:gateway.usage(),sent:gateway.sent(),wouldSendTo:settings.dryRun?gateway.endpoints():null}}function indexText(summary,{colors}){const{commit,files,chunks,commitsScanned,bytes}=summary,rows=[["His\
tory",`${plural(commitsScanned,"new commit")} scanned`],["Vectors",vectorsText(summary)],...skippedRows(summary),...disclosureRows(summary),["On disk",bytes>0?sizeText(bytes):"not saved"]];return[colors.
bold(`Indexed ${plural(chunks,"chunk")} in ${plural(files,"file")} at ${shortHash(commit)}`),...rows.map(([label,text])=>`  ${colors.dim(label.padEnd(10))} ${plainText(text)}`)].join(`
`)}function vectorsText(summary){const{embedded,reused,missingVectors,embeddingModel}=summary,counts=Object.entries({new:embedded,reused,...missingVectors.chunks>0&&{missing:missingVectors.chunks}}).map(
([state,count])=>`${withCommas(count)} ${state}`),source=embeddingModel??"built in, lexical";return`${counts.join(", ")} (${source}; ${summary.vectorEngine} search)`}function skippedRows({skipped,wouldSendTo}){
if(wouldSendTo)return skipped.map(({path,reason})=>["Skipped",`${path}: ${reason}`]);const counts=[...groupBy(skipped,({kind})=>kind)].sort(([,a],[,b])=>b.length-a.length).map(([kind,files])=>`${files.
length} ${kind}`);return counts.length>0?[["Skipped",counts.join(", ")]]:[]}function disclosureRows(summary){const{chunks,estimatedTokens}=summary.missingVectors,planned=(summary.wouldSendTo??[]).filter(
({purpose})=>purpose==="embeddings").map(({model,endpoint})=>["Would send",`${plural(chunks,"chunk")}, about ${plural(estimatedTokens,"token")}, to ${model} at ${endpoint}`]),sent=summary.sent.map(({calls,
inputTokens,model,endpoint})=>["Sent",`${plural(inputTokens,"token")} in ${plural(calls,"request")} to ${model} at ${endpoint}`]);return[...planned,...sent]}function sizeText(bytes){return bytes<1e6?`${Math.
ceil(bytes/1e3)} kB`:`${(bytes/1e6).toFixed(1)} MB`}export{extractKnowledge as e,indexText as i,summarizeIndex as s};
