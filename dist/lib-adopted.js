import{join,posix}from"node:path";import{readFile,utimes,readdir,stat,rm}from"node:fs/promises";import{s as redactJson,G as GatewayError,Y as HeldBackError,p as pLimit,r as redact,R as REDACTED,l as loadKnown,
V as readMarkup,X as opensSection,u as garbledWarnings,Z as MAX_FILE_BYTES,N as picomatch}from"./lib-open.js";import{d as digest,w as writeAtomically,o as object,l as literal,f as unknown,s as string,
i as int,e as array,j as looseObject,u as union,z as toJSONSchema,n as number,_ as _enum,b as boolean,r as record}from"./lib-names.js";import{p as parseJson,i as isJsonObject}from"./lib-json.js";import{
setImmediate}from"node:timers/promises";import{s as sumBy,u as uniqueBy,a as unique,b as append}from"./lib-collections.js";import{U as UsageError,R as RunError}from"./lib-errors.js";import{isDeepStrictEqual}from"node:util";
import{t as truncate,p as plural,s as splitLines,a as withPlainSpacing}from"./lib-text.js";import{d as diagnose,M as MAX_RESPONSE_MIB}from"./lib-faults.js";import{w as h,x as assetPath,y as countNames,
z as termsOfName,b as linesIn}from"./lib-ranking.js";import{d as once,o as oncePer,b as isDocPath,a as isTestPath,s as shortHash,g as folderOf}from"./lib-paths.js";import{p as pause}from"./lib-pause.js";
import{createRequire}from"node:module";import{i as isAboutThePast}from"./lib-past.js";import{l as list,S as SEVERITIES,c as compareSeverity}from"./lib-values.js";const MAX_IDLE_MS=30*864e5,MAX_ENTRIES=5e3,
entrySchema=object({version:literal(1),checksum:string(),value:unknown()});class AnswerStore{constructor(directory,prefix=""){this.directory=directory,this.prefix=prefix}directory;prefix;pruning;within(name){
return new AnswerStore(this.directory,`${this.prefix}${name}/`)}async get(key,schema){if(this.directory===null)return null;const path=pathOf(this.directory,this.prefix+key),text2=await readFile(path,"\
utf8").catch(()=>""),entry=entrySchema.safeParse(parseJson(text2)).data;if(entry?.checksum!==digest(key,entry?.value))return null;const now=new Date;return await utimes(path,now,now).catch(ignore),schema.
safeParse(entry.value).data??null}async put(key,answer){if(this.directory===null)return;const value=await redactJson(answer),entry={version:1,checksum:digest(key,value),value};await writeAtomically(pathOf(
this.directory,this.prefix+key),JSON.stringify(entry)).catch(ignore),await(this.pruning??=prune(this.directory).catch(ignore))}}function pathOf(directory,key){return join(directory,`${digest(key)}.jso\
n`)}async function prune(directory){const names=(await readdir(directory)).filter(name=>/^[0-9a-f]{16}\.json/.test(name)),stale=(await Promise.all(names.map(async name=>{const path=join(directory,name),
usedAt=(await stat(path).catch(ignore))?.mtimeMs??Date.now();return{path,idle:Date.now()-usedAt}}))).sort((a,b)=>a.idle-b.idle).filter(({idle},rank)=>idle>MAX_IDLE_MS||rank>=MAX_ENTRIES);await Promise.
all(stale.map(({path})=>rm(path,{force:!0})))}function ignore(){}class CachedModel{constructor(chat,answers,settings){this.chat=chat,this.answers=answers,this.settings=settings}chat;answers;settings;refusal=null;limit=null;get stoppedBy(){
return this.refusal??this.chat.closedBy}ask(question,accepted,reuse){const send=async()=>this.read(await this.chat.ask({...question,accepted}),question,accepted);return this.remember(question,accepted,
send,reuse)}read(answer,{shape},accepted){const parsed=accepted.safeParse(answer);if(parsed.success)return parsed.data;throw new GatewayError("malformed",`The model's answer is not in the "${shape.name}\
" format. Choose a more capable model than "${this.chat.name}".`)}async remember({system,user,seat},schema,send,{scope,fresh,keeps,stillHolds}={}){const{maxOutputTokens,requestOptions}=this.settings,key=digest(
this.chat.name,maxOutputTokens,requestOptions,scope,system,user);try{const stored=fresh?null:await this.answers.get(key,schema);if(stored!==null&&await stillHolds?.(stored)!==!1)return stored;const answer=await this.
attempt(send);return(keeps?.(answer)??!0)&&await this.answers.put(key,answer),answer}finally{seat?.release()}}async attempt(send){if(this.refusal)throw this.refusal;try{return await send()}catch(error){
throw error instanceof GatewayError&&!(error instanceof HeldBackError)&&(error.kind==="auth"&&(this.refusal=error),error.kind==="limit"&&(this.limit=error)),error}}}const NO_TOKENS={input:0,output:0},
EMBEDDING_SHARE=.5;class Budget{constructor(settings){this.settings=settings,requirePrices(settings),this.limits=[{name:"max-calls",max:settings.maxCalls,measure:({calls})=>calls},{name:"max-total-tok\
ens",max:settings.maxTotalTokens,measure:({input,output})=>input+output},{name:"max-cost",max:settings.maxCost??1/0,measure:spend=>costOf(spend,settings)??0}]}settings;limits;used={chat:{purpose:"chat",
calls:0,...NO_TOKENS},embeddings:{purpose:"embeddings",calls:0,...NO_TOKENS},rerank:{purpose:"rerank",calls:0,...NO_TOKENS}};assumed=[];inFlight=new Set;seats=new Set;waiting=[];seat(standing,worstCase){
const seat={standing,worstCase,release:()=>{this.seats.delete(seat)}};return this.seats.add(seat),seat}async reserve(purpose,worstCase,seat){const reservation={purpose,calls:0,...worstCase},wanted={...reservation,
calls:1};for(;;){const owed=this.owed(other=>goesBefore(other,seat)),crowding=this.obstacle(wanted,[...this.inFlight,...owed]);if(crowding===null)break;const obstacle=this.obstacle(wanted,[]);if(obstacle!==
null)throw new GatewayError("limit",obstacle);if(this.inFlight.size===0)throw new HeldBackError(crowding);await new Promise(resolve=>this.waiting.push(resolve)),await setImmediate()}const total=this.used[purpose];
return total.calls++,this.inFlight.add(reservation),used=>{this.inFlight.delete(reservation),used===null&&this.assumed.push(reservation),total.input+=used?.input??0,total.output+=used?.output??0,used?.
cached!==void 0&&(total.cached=(total.cached??0)+used.cached);for(const wake of this.waiting.splice(0))wake()}}affords(purpose,tokens,seat){const owed=this.owed(other=>other!==seat);return this.obstacle(
{purpose,calls:1,...tokens},owed)===null}inputFor(seat){const all=[...this.spent(),...this.inFlight,...this.owed(()=>!0)],token={purpose:"chat",calls:0,input:1,output:0},spare=this.limits.filter(({measure})=>measure(
token)>0).map(({max,measure})=>(max-sumBy(all,measure))/measure(token));return seat.worstCase.input+Math.max(Math.min(...spare),0)}usage(purpose){const totals=purpose?[this.used[purpose]]:Object.values(
this.used),{inputPrice,outputPrice,embeddingPrice}=this.settings,costs=totals.filter(({calls})=>calls>0).map(total=>costOf(total,this.settings)),isKnown=(inputPrice??outputPrice??embeddingPrice)!==void 0&&
!costs.includes(null)&&this.assumed.length===0;return{calls:sumBy(totals,({calls})=>calls),inputTokens:sumBy(totals,({input})=>input),cachedInputTokens:totals.find(({cached})=>cached!==void 0)?.cached??
null,outputTokens:sumBy(totals,({output})=>output),cost:isKnown?Number(sumBy(costs,Number).toFixed(8)):null}}spent(){return[...Object.values(this.used),...this.assumed]}owed(counts){return[...this.seats].
filter(counts).map(({worstCase})=>({purpose:"chat",calls:1,...worstCase}))}obstacle(wanted,reserved){const all=[...this.spent(),...reserved],embeddings=all.filter(({purpose})=>purpose==="embeddings"),
sharesWithChat=this.settings.model!==void 0&&wanted.purpose==="embeddings";for(const{name,max,measure}of this.limits){const[spent,needed]=[sumBy(all,measure),measure(wanted)];if(spent+needed>max){const wouldFitShorter=spent+
measure({...wanted,output:0})<max;return`Reached ${name} (${figure(max)}): ${figure(spent)} spent, and the next request may take ${figure(needed)}. Raise ${name}${wouldFitShorter?", or lower max-outpu\
t-tokens":""}.`}if(sharesWithChat&&sumBy(embeddings,measure)+needed>max*EMBEDDING_SHARE)return`Embeddings reached their half of ${name} (${figure(max)}); the rest is kept for the chat model. Raise ${name}\
, or run again to go on.`}return null}}function costOf({purpose,input,output,cached=0},settings){const{inputPrice,outputPrice,embeddingPrice}=settings,[perInput,perOutput]=purpose==="chat"?[inputPrice,
outputPrice]:[embeddingPrice,0];if(perInput===void 0||perOutput===void 0)return null;const perCached=settings.cachedInputPrice??perInput;return((input-cached)*perInput+cached*perCached+output*perOutput)/
1e6}function goesBefore(other,seat){return!seat||other.standing==="announced"&&seat.standing==="open"}function figure(amount){return amount.toLocaleString("en-US",{maximumFractionDigits:6})}function requirePrices(settings){
if(settings.maxCost===void 0)return;const missing=[settings.model&&settings.inputPrice===void 0&&"input-price",settings.model&&settings.outputPrice===void 0&&"output-price",(settings.embeddingModel??settings.
rerankModel)&&settings.embeddingPrice===void 0&&"embedding-price"].filter(Boolean);if(missing.length>0)throw new UsageError(`max-cost is ${settings.maxCost}, but the cost cannot be known. Set ${missing.
join(" and ")}, in dollars per million tokens.`)}const CLAUDE=/claude|anthropic|sonnet|opus|haiku/i;function firstAbilities({api,stream,baseUrl="",model=""}){const isOpenAi=/(^|\.)api\.openai\.com$/.test(
new URL(baseUrl).hostname);return{route:api==="responses"||api==="auto"&&isOpenAi?"responses":"chat",mayMove:api==="auto"&&!isOpenAi,stream,extras:!0,cacheMarks:CLAUDE.test(model)||null,capField:"max_\
tokens",format:"json_schema",tools:!0,systemRole:!0}}const PLAINEST={stream:!1,extras:!1,cacheMarks:!1,format:"text"},RESERVED_OPTIONS={model:"Use model.",max_tokens:"Use max-output-tokens.",max_completion_tokens:"\
Use max-output-tokens.",max_output_tokens:"Use max-output-tokens.",tools:"Use the tools setting.",stream:"Use the stream setting.",messages:"Remove it.",input:"Remove it.",n:"Remove it."};function checkRequestOptions({
requestOptions}){for(const[field,advice]of Object.entries(RESERVED_OPTIONS))if(field in requestOptions)throw new UsageError(`request-options sets "${field}", which Patina must control. ${advice}`)}const POINTS_TO_RESPONSES=/\/responses|responses (api|endpoint)|not a chat model|chat ?completions? (operation|endpoint|api).{0,40}\bnot\b|unsupported_api_for_model/i,
LACKS=/support|enable|requires|not (allowed|permitted|available)|unavailable|unknown|unrecogni[sz]ed|extra (inputs|fields)|no endpoints/i,FORMAT=/response[ _]?(format|mime|schema)|text\.format|json[ _](schema|object|mode)|structured[ _]output|grammar|guided/i,
SYSTEM_ROLE=/system.{0,20}(role|message|instruction)|role.{0,40}system|developer instruction/i;function relax(abilities,refused,refusal){const{route,mayMove,format}=abilities;return[[mayMove&&POINTS_TO_RESPONSES.
test(refusal),{route:"responses",mayMove:!1}],[route==="chat"&&/\bmax_tokens\b/.test(refusal),{capField:"max_completion_tokens"}],[/stream_options|include_usage|encrypted.content|\binclude\b/i.test(refusal),
{extras:!1}],[/\bstream(ing)?\b/i.test(refusal),{stream:!1}],[abilities.cacheMarks===!0&&/cache|content.{0,60}string/i.test(refusal),{cacheMarks:!1}],[SYSTEM_ROLE.test(refusal),{systemRole:!1}],["tool\
s"in refused&&/tool|function[ _-]?call/i.test(refusal)&&LACKS.test(refusal),{tools:!1}],[("response_format"in refused||"text"in refused)&&FORMAT.test(refusal),{format:format==="json_schema"?"json_obje\
ct":"text"}]].filter(([isNamed])=>isNamed).map(([,change])=>({...abilities,...change})).find(other=>!isDeepStrictEqual(other,abilities))??null}function lossesBetween(before,after){return[before.tools&&
!after.tools&&"refuses tools, so the model sees only its prompt. Choose a model or an api that has them, or set tools to false",before.stream&&!after.stream&&"refuses to stream, so a proxy may end a l\
ong answer. Set stream to false to skip the attempt",before.format!==after.format&&"refuses a JSON schema, so its answers may stray from their shape. Choose a server with structured output, or set res\
ponse_format to null in request-options",before.cacheMarks&&after.cacheMarks===!1&&"refuses cache_control, so every turn is paid in full. Use a gateway that passes it on"].filter(loss=>typeof loss=="s\
tring")}const MAX_QUOTE_LENGTH=240;function explain(fault,endpoint){const[kind,advice]=adviceFor(endpoint)[diagnose(fault)],words=truncate(fault.message.replace(/[\s\p{C}]+/gu," ").trim(),MAX_QUOTE_LENGTH),
quote=words===""?"":` (${words})`,message=`${endpoint.label} ${eventOf(fault,endpoint)}${quote}. ${advice}`;return new GatewayError(kind,message,fault)}function unusableReply(kind,endpoint,problem,advice){
return new GatewayError(kind,`${endpoint.label} answered 200, but ${problem}. ${advice}`)}function eventOf({cause,status,retryAfterMs},{purpose}){switch(cause){case"timeout":return"gave no answer in t\
ime";case"unreachable":return"could not be reached";case"dropped":return"dropped the connection";case"oversize":return`answered with more than ${MAX_RESPONSE_MIB[purpose]} MiB`;case"junk":return"answe\
red 200, but not with a JSON object";case"status":return status===null?"answered 200 with an error":retryAfterMs?`answered ${status} and asked for a wait of ${Math.ceil(retryAfterMs/1e3)} s`:`answered\
 ${status}`}}function adviceFor({purpose,model,settingNames:names}){const isChat=purpose==="chat",checkModel=`Check ${names.model} ("${model}")`,checkServer=`Try again later, or check ${names.url}.`,batchSize="\
embedding-batch-size";return{"wrong-key":["auth",`Check ${names.key}.`],"out-of-credit":["refused",`Add credit, or change ${names.key}.`],"rate-limited":["unavailable","Lower concurrency, or try again\
 later."],"too-large":["overflow",`Lower ${isChat?"context-tokens":batchSize}.`],filtered:["refused",`Add the file to ignore, or choose another ${names.model}.`],"not-found":["refused",`${checkModel} \
and ${names.url}, which usually ends in /v1.`],redirected:["refused",`Redirects are not followed: set ${names.url} to the final address.`],rejected:["refused",`${checkModel} and ${{chat:"request-optio\
ns",embeddings:"embedding-dimensions",rerank:names.url}[purpose]}.`],slip:["malformed",`If it recurs, choose a more capable model than "${model}".`],"server-error":["unavailable",checkServer],dropped:[
"unavailable",checkServer],timeout:["unavailable","Raise request-timeout, or lower concurrency."],unreachable:["unavailable",`Check ${names.url}, and HTTPS_PROXY and NO_PROXY if you use a proxy.`],oversize:[
"malformed",isChat?`Check ${names.url}.`:`Lower ${batchSize}.`],junk:["malformed",`Check ${names.url}, which usually ends in /v1.`]}}const SLICE_LENGTH=2e3,SLICES_REMEMBERED=4e3,loadTokenCounter=once(
async()=>{const{countTokens}=await import("./lib-cl100k_base.js"),options={disallowedSpecial:new Set},counts=new h({max:SLICES_REMEMBERED,memoMethod:slice=>countTokens(Buffer.from(slice).toString(),options)});
return text2=>{let count2=0;for(let start=0;start<text2.length;start+=SLICE_LENGTH)count2+=counts.memo(text2.slice(start,start+SLICE_LENGTH));return count2}});function clipToTokens(text2,maxTokens,count2){
let kept=text2;for(let size=count2(kept);size>Math.max(maxTokens,0);){const length=Math.floor(kept.length*maxTokens*.95/size);kept=kept.slice(0,Math.max(length,0)).replace(/[\uD800-\uDBFF]$/,""),size=
count2(kept)}return kept}const count=int().positive().nullable().catch(null),cacheCount=int().min(0).nullable().catch(null),details=object({cached_tokens:cacheCount,cache_write_tokens:cacheCount}).nullable().
catch(null),usageSchema=object({prompt_tokens:count,input_tokens:count,completion_tokens:count,output_tokens:count,total_tokens:count,prompt_tokens_details:details,input_tokens_details:details,cache_read_input_tokens:cacheCount,
cache_creation_input_tokens:cacheCount,prompt_cache_hit_tokens:cacheCount});function reportedUsage(body,sent=0){const usage=usageSchema.safeParse(body.usage).data;if(!usage)return{input:null,cached:null,
output:null};const detail=usage.prompt_tokens_details??usage.input_tokens_details,cached=detail?.cached_tokens??usage.cache_read_input_tokens??usage.prompt_cache_hit_tokens,inCache=(cached??0)+(usage.
cache_creation_input_tokens??detail?.cache_write_tokens??0),counted=usage.prompt_tokens??usage.input_tokens??0,written=usage.completion_tokens??usage.output_tokens??0,total=usage.total_tokens??0,isLeftOut=inCache>
counted||total===counted+inCache+written||counted<sent*.6&&Math.abs(counted+inCache-sent)<sent-counted,input=counted+(isLeftOut?inCache:0),output=Math.max(written,input>0?total-input:0);return{input:input||
null,cached,output:output||null}}const USABLE_SHARE=.9,SMALLEST_WINDOW=2048,STATED_CONTEXT=/(?:"n_ctx"\W+|maximum context length (?:is|of) |context (?:size|length|window) (?:\(|of |is (?:only )?)|tokens > )(\d{3,})/i,
STATED_CAP=/max_(?:completion_|output_)?tokens.{0,80}?(?:at most|less than or equal to|<=|maximum (?:value )?(?:is|of)|\[1,|\d >) ?\W?(\d{3,})/i,CAP_TOO_HIGH=/(max_(completion_|output_)?tokens|max(imum)? ?(output ?)?tokens).{0,80}(too (large|high|big)|exceed|range|greater)/i,
CAPS={lowest:8192,first:25e3,highest:1e5},SHARE_AFTER_CUT=.7;class ContextWindow{size;cap;highestCap;cutsAt=1/0;constructor(settings){this.size=settings.contextTokens,this.cap=settings.maxOutputTokens??
firstCap(settings),this.highestCap=settings.maxOutputTokens??CAPS.highest}get answerTokens(){return Math.min(this.cap,Math.floor(this.size/2))}get promptTokens(){const room=(this.size-this.answerTokens)*
USABLE_SHARE;return Math.floor(Math.min(room,this.cutsAt*SHARE_AFTER_CUT))}get ceiling(){return Math.min(Math.max(this.size,SMALLEST_WINDOW),this.cutsAt)}learnFromRefusal(refusal){const size=STATED_CONTEXT.
exec(refusal)?.[1],cap=STATED_CAP.exec(refusal)?.[1];size?this.size=Math.min(this.size,Number(size)):cap?this.lowerCap(Number(cap)):CAP_TOO_HIGH.test(refusal)&&this.cap>CAPS.lowest/2&&this.lowerCap(this.
cap>CAPS.lowest?CAPS.lowest:CAPS.lowest/2)}raiseCap(failed){return this.cap=Math.max(this.cap,Math.min(this.highestCap,failed*2)),this.answerTokens>failed}lowerCap(highest){this.highestCap=Math.min(this.
highestCap,highest),this.cap=Math.min(this.cap,highest)}learnFromCut(sent,read){const isHalf=offsetFromPowerOfTwo(read)>0;this.cutsAt=Math.min(this.cutsAt,sent,isHalf?read*2:read)}}function firstCap({
contextTokens,maxTotalTokens,maxCost=1/0,outputPrice}){const affordable=Math.min(maxTotalTokens,outputPrice?maxCost/outputPrice*1e6:1/0);return Math.floor(Math.max(CAPS.lowest,Math.min(CAPS.first,contextTokens/
4,affordable/20)))}function judgeCount(sent,read){return read>1e3&&Math.abs(offsetFromPowerOfTwo(read))<=4?read<sent*.75?"cut":read<sent*2?"unsure":"whole":read>2e3&&read<sent/2?"cut":"whole"}function offsetFromPowerOfTwo(count2){
return count2-2**Math.round(Math.log2(count2))}const MAX_HEADING_LENGTH=300;function withoutTools(turns){const plain=[];for(const turn of turns){if(turn.role==="model"){turn.calls.length===0&&plain.push(
{role:"model",text:turn.text,calls:[]});continue}const text2=turn.role==="tool"?`Result of ${truncate(`${turn.call.name} ${turn.call.arguments}`,MAX_HEADING_LENGTH)}:
${turn.text}`:turn.text,last=plain.at(-1);last?.role==="user"?last.text+=`

${text2}`:plain.push({role:"user",text:text2})}return plain}function sizeOf({system,turns},count2){return turns.reduce((sum,{text:text2})=>sum+count2(text2),count2(system))}const text=string().catch(""),
parts=array(looseObject({type:text,text,refusal:text})),callArguments=unknown().optional().transform((value={})=>typeof value=="string"?value||"{}":JSON.stringify(value)),choiceSchema=object({finish_reason:text,
message:looseObject({content:union([string(),array(unknown())]).nullish(),refusal:string().nullish(),tool_calls:array(looseObject({id:string().nullish(),function:object({name:string(),arguments:callArguments})})).
nullish()})}),responseSchema=object({output:array(looseObject({type:string()})),status:text,incomplete_details:object({reason:text}).nullish()}),functionCallSchema=object({type:literal("function_call"),
call_id:string(),name:string(),arguments:callArguments});function readReply(body){const choice=array(choiceSchema).safeParse(body.choices).data?.[0];if(choice)return readChoice(choice);const response=responseSchema.
safeParse(body).data;return response?readResponse(response):null}function readChoice({message,finish_reason}){const{content,refusal,tool_calls}=message,calls=(tool_calls??[]).map((call,position)=>({...call,
index:void 0,id:call.id||`call_${position}`,type:"function"})),fields=Object.entries(message).filter(([,value])=>value!==null);return{ending:refusal?"refused":endingOf(finish_reason),turn:{role:"model",
text:withoutReasoning(typeof content=="string"?content:textIn(content)),calls:calls.map(call=>({id:call.id,...call.function})),message:{...Object.fromEntries(fields),role:"assistant",content:content||
null,tool_calls:calls}}}}function readResponse({output,status,incomplete_details}){const messages=output.filter(({type})=>type==="message"),isRefused=messages.some(({content})=>parts.catch([]).parse(content).
some(({refusal})=>refusal)),calls=output.flatMap(item=>functionCallSchema.safeParse(item).data??[]);return{ending:isRefused?"refused":endingOf(incomplete_details?.reason||status),turn:{role:"model",text:withoutReasoning(
messages.map(({content})=>textIn(content)).join(`
`)),calls:calls.map(({call_id,name,arguments:args})=>({id:call_id,name,arguments:args})),items:output.filter(item=>item.type!=="reasoning"||!!(item.encrypted_content??item.content))}}}function textIn(content){
return parts.catch([]).parse(content).map(part=>/^(output_)?text$/.test(part.type)?part.text:"").join("")}function endingOf(reason){return/length|max_?(output_)?tokens|context_window|abort|incomplete/i.
test(reason)?"cut-off":/filter|safety|refusal|recitation|prohibited|guardrail/i.test(reason)?"refused":"finished"}function withoutReasoning(content){const text2=content.trim(),isOpened=/^<think(ing)?>/.
test(text2),closing=/(?<![`'"])<\/think(ing)?>|<\/think(ing)?>(?=\s*\n)/.exec(text2);return closing?!isOpened&&/^(\{|```)|<think/.test(text2.slice(0,closing.index))?text2:text2.slice(closing.index+closing[0].
length).trim():isOpened?"":text2}const CACHE_MARK={cache_control:{type:"ephemeral"}};function requestFor(prompt,abilities,answerTokens,{model,requestOptions}){const fitted=fit(prompt,abilities,requestOptions),
[path,fields]=abilities.route==="chat"?["/chat/completions",chatFields(fitted,abilities,answerTokens,requestOptions)]:["/responses",responsesFields(fitted,abilities,answerTokens,requestOptions)],all=Object.
entries({model,stream:abilities.stream,...fields});return{path,body:Object.fromEntries(all.filter(([,value])=>(value??null)!==null))}}function fit({shape,...prompt},abilities,options){const tools=abilities.
tools&&prompt.tools?.length?prompt.tools.map(({name,description,parameters})=>({name,description,parameters})):null,type=!shape||tools||options.response_format===null?"text":abilities.format,system=shape&&
type!=="json_schema"?withShape(prompt.system,shape):prompt.system,format=type==="text"?null:type==="json_object"?{type}:{type,...shape,strict:!0};if(abilities.systemRole)return{system,turns:prompt.turns,
tools,format};const[first,...rest]=prompt.turns;return{system:null,turns:[{role:"user",text:`${system}

${first?.text??""}`},...rest],tools,format}}function chatFields({system,turns,tools,format},{capField,stream,extras,cacheMarks},answerTokens,options){const messages=[...system===null?[]:[{role:"system",
content:system}],...turns.map(messageOf)],marked=tools?[messages[0],messages[1],messages.at(-1)]:[messages[0]],{type,...schema}=format??{};return{messages:messages.map(message=>cacheMarks&&marked.includes(
message)?{...message,content:[{type:"text",text:message.content,...CACHE_MARK}]}:message),[capField]:answerTokens,stream_options:stream&&extras?{include_usage:!0}:null,response_format:type==="json_sch\
ema"?{type,json_schema:schema}:format,tools:tools?.map(tool=>({type:"function",function:tool})),...options}}function messageOf(turn){const content=turn.text;if(turn.role==="user")return{role:"user",content};
if(turn.role==="tool")return{role:"tool",tool_call_id:turn.call.id,content};if(turn.calls.length===0)return{role:"assistant",content};const calls=turn.calls.map(({id,...call})=>({id,type:"function",function:call}));
return turn.message??{role:"assistant",content:content||null,tool_calls:calls}}function responsesFields({system,turns,tools,format},{extras},answerTokens,options){const{reasoning_effort:effort,verbosity,
text:text2,...rest}=options,style={...format&&{format},...verbosity!==void 0&&{verbosity},...isJsonObject(text2)&&text2};return{instructions:system,input:turns.flatMap(itemsOf),max_output_tokens:answerTokens,
include:extras?["reasoning.encrypted_content"]:null,reasoning:effort?{effort}:null,text:Object.keys(style).length>0?style:null,tools:tools?.map(tool=>({type:"function",...tool,strict:!1})),...rest,response_format:null,
store:!1}}function itemsOf(turn){return turn.role==="user"?[{role:"user",content:turn.text}]:turn.role==="tool"?[{type:"function_call_output",call_id:turn.call.id,output:turn.text}]:turn.calls.length===
0?[{role:"assistant",content:turn.text}]:turn.items??turn.calls.map(({id,...call})=>({type:"function_call",call_id:id,...call}))}function withShape(system,{name,schema}){return`${system}

Answer with one JSON object that fits the JSON Schema "${name}":
${JSON.stringify(schema)}`}const TOKENIZER_MARGIN=1.4,TEMPLATE_TOKENS=64,PADDING=`

Read the whole message before you answer.`;class Completer{constructor(channel){this.channel=channel,this.window=new ContextWindow(channel.context.settings),this.abilities=firstAbilities(channel.context.
settings)}channel;window;abilities;hasUsedTools=!1;luckyGuesses=0;knownCut=null;margin=TOKENIZER_MARGIN;overflow=null;async complete(prompt,seat){const count2=await loadTokenCounter();if(this.overflow&&
sizeOf(prompt,count2)>this.window.ceiling)throw this.overflow;const reply=await this.withRoom(prompt,count2,seat);if(await this.requireWholePrompt(prompt,reply.tokensRead,count2),reply.ending!=="refus\
ed")return reply;throw unusableReply("refused",this.channel.endpoint,"the model or its filter declined","Add the file to ignore, or choose another model.")}warn(message){this.channel.context.warnings.
add(message)}seat(standing,promptTokens){const{budget}=this.channel.context;return budget.seat(standing,this.worstCase(promptTokens))}hold(seat,prompt,count2){seat.worstCase=this.worstCase(count2(JSON.
stringify(this.requestFor(prompt).body)))}roomFor(seat){const affordable=(this.channel.context.budget.inputFor(seat)-TEMPLATE_TOKENS)/this.margin/1.2;return Math.min(this.window.promptTokens,affordable)}noAnswer({
turn:{text:text2},ending}){const{endpoint}=this.channel;if(ending==="cut-off"){const cap=this.window.answerTokens;return unusableReply(text2===""?"overthought":"cut-off",endpoint,text2===""?`the model\
 spent its ${cap} tokens before it began to answer`:`the answer was cut off at its limit of ${cap} tokens`,"Raise max-output-tokens, or lower the reasoning effort in request-options.")}return unusableReply(
"malformed",endpoint,text2===""?"the answer was empty":"the answer was not a complete JSON object of the shape that was asked for",`Choose a more capable model than "${endpoint.model}".`)}async withRoom(prompt,count2,seat){
const{budget}=this.channel.context;for(;;){const cap=this.window.answerTokens,reply=await this.negotiate(prompt,count2,seat);if(reply.ending!=="cut-off"||this.window.answerTokens<cap||!this.window.raiseCap(
cap))return reply;const raised=this.worstCase(sizeOf(prompt,count2));if(!budget.affords("chat",raised,seat))return this.window.lowerCap(cap),reply}}async negotiate(prompt,count2,seat){const first=this.
abilities;let abilities=first,isGuess=!1;for(;;){const{answerTokens}=this.window,request=this.requestFor(prompt,abilities);try{const reply=await this.send(request,count2,seat);return abilities!==first&&
(!isGuess||++this.luckyGuesses>1)&&this.adopt(abilities),this.hasUsedTools||=reply.turn.calls.length>0,reply}catch(error){if(!(error instanceof GatewayError)||!error.fault)throw error;error.kind==="ov\
erflow"&&(this.overflow=error);const{detail}=error.fault;if(this.window.learnFromRefusal(detail),this.window.answerTokens<answerTokens&&sizeOf(prompt,count2)<=this.window.promptTokens)continue;const diagnosis=diagnose(
error.fault);if(diagnosis!=="rejected"&&diagnosis!=="not-found")throw error;const next=diagnosis==="not-found"&&abilities.route!==first.route?{...abilities,route:first.route}:relax(abilities,request.body,
detail);if(next&&(next.tools||!this.hasUsedTools))abilities=next;else{if(diagnosis==="not-found"||isGuess||next)throw error;[abilities,isGuess]=[{...abilities,...PLAINEST},!0]}}}}adopt(abilities){const{
endpoint,context}=this.channel;for(const loss of lossesBetween(this.abilities,abilities))context.warnings.add(`For "${endpoint.model}", ${endpoint.label} ${loss}.`);this.abilities=abilities}async requireWholePrompt(prompt,read,count2){
if(read===null)return;const sent=sizeOf(prompt,count2),verdict=judgeCount(sent,read);if(verdict!=="whole"){if(verdict==="unsure"&&read!==this.knownCut){const longer={...prompt,system:prompt.system+PADDING};
if((await this.negotiate(longer,count2)).tokensRead!==read)return}throw this.knownCut=read,this.window.learnFromCut(sent,read),this.overflow=unusableReply("overflow",this.channel.endpoint,`it cut the \
prompt to ${read} tokens`,"Raise the server's context (OLLAMA_CONTEXT_LENGTH for Ollama), or lower context-tokens to match it."),this.overflow}}requestFor(prompt,abilities=this.abilities){const{settings}=this.
channel.context;return requestFor(prompt,abilities,this.window.answerTokens,settings)}worstCase(size){return{input:Math.ceil(size*this.margin)+TEMPLATE_TOKENS,output:this.window.answerTokens}}async send(request,count2,seat){
const size=count2(JSON.stringify(request.body)),response=await this.channel.send({...request,seat,worstCase:this.worstCase(size),tokensUsed:body=>{const{input,cached,output}=reportedUsage(body,size);return this.
margin=Math.max(this.margin,((input??0)-TEMPLATE_TOKENS)/size),{input:input??size,cached:cached??void 0,output:output??count2(JSON.stringify(body.choices??body.output??""))}}});this.abilities.cacheMarks===
null&&CLAUDE.test(String(response.model))&&(this.abilities={...this.abilities,cacheMarks:!0});const reply=readReply(response);if(reply)return{...reply,tokensRead:reportedUsage(response,size).input};throw unusableReply(
"malformed",this.channel.endpoint,"not with a chat completion","Check base-url and model.")}}const FENCED_BLOCK=/^[ \t]*`{3,}[ \t]*\w*[ \t]*\r?\n([^]*?)`{3,}[ \t]*\r?$/gm,OUTER_FENCE=/^`{3,}[ \t]*\w*|(?<!`)`{3,}$/g,
TOKEN=/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],:]|[^\s"{}[\],:]+/gs,OPENING=/\{\s*"/,CLOSERS={"{":"}","[":"]"};function readJsonObject(answer,isValid=()=>!0){const text2=answer.trim(),whole=readBare(text2.replace(
OUTER_FENCE,""))??readFenced(text2);if(whole&&isValid(whole))return whole;const[only,other]=uniqueBy(objectsAmongProse(text2).filter(isValid),one=>JSON.stringify(one));return only&&!other?only:null}function readBare(text2){
const value=parseJson(text2)??parseJson(mend(text2));return isJsonObject(value)?value:null}function readFenced(text2){if(text2.match(/^[ \t]*```/gm)?.length!==2)return null;const[block]=text2.matchAll(
FENCED_BLOCK);return readBare(block?.[1]??"")}function objectsAmongProse(text2){const objects=[];let rest=text2;for(let start=rest.search(OPENING);start>=0;start=rest.search(OPENING)){const end=start+
lengthOfObject(rest.slice(start));if(end===start||/(\[|":)\s*$/.test(rest.slice(Math.max(0,start-40),start))||/^\s*(,\s*"|[}\]])/.test(rest.slice(end)))return[];const object2=readBare(rest.slice(start,
end));object2&&objects.push(object2),rest=rest.slice(end)}return objects}function lengthOfObject(text2){let depth=0;for(const{0:token,index}of text2.matchAll(TOKEN))if(token==="{")depth++;else if(token===
"}"&&--depth===0)return index+1;return 0}function mend(text2){const kept=[],open=[];let gapStart=0,hasComma=!1;for(const{0:token,index}of text2.matchAll(TOKEN)){const closer=CLOSERS[token.charAt(0)];if(token===
","){hasComma=!0;continue}if(token==="}"||token==="]"){if(open.at(-1)!==token)continue;open.pop()}else if(token!==":"&&endsValue(kept.at(-1))){const isApart=closer!==void 0||text2.slice(gapStart,index).
includes(`
`);(hasComma||isApart)&&kept.push(",")}closer&&open.push(closer),kept.push(token),gapStart=index+token.length,hasComma=!1}return kept.join(" ")}function endsValue(token){return token!==void 0&&!["{","\
[",":"].includes(token)}function inputSchema(schema){return convert(schema,"input",()=>{})}function strictSchema(schema){return convert(schema,"output",node=>{delete node.default,node.type==="object"&&
(node.required=Object.keys(node.properties??{}),node.additionalProperties=!1)})}function convert(schema,io,adjust){const result=toJSONSchema(schema,{io,unrepresentable:"any",override:({jsonSchema:node})=>{
node.minimum===Number.MIN_SAFE_INTEGER&&delete node.minimum,node.maximum===Number.MAX_SAFE_INTEGER&&delete node.maximum,adjust(node)}});return delete result.$schema,{...result}}const MAX_CALLS_A_TURN=64,
CUT_NOTE=`
[The rest is left out. Ask for less at a time.]`,RESULT_OVERHEAD=50;class Lookups{constructor(tools,redact2){this.tools=tools,this.redact=redact2}tools;redact;asked=new Set;get size(){return this.asked.
size}async answer(calls){const results=[];for(const call of calls){const text2=results.length<MAX_CALLS_A_TURN?await this.answerOne(call):"Not run: too many calls at once.";results.push({role:"tool",call,
text:text2})}return results}async answerOne(call){const key=`${call.name} ${call.arguments}`;return this.asked.has(key)?"You asked this before: see above.":(this.asked.add(key),await this.redact(await this.
run(call))||"(empty)")}async run(call){const tool=this.tools.find(({name})=>name===call.name);if(!tool)return`There is no such tool. Use one of: ${this.tools.map(({name})=>name).join(", ")}.`;try{return await tool.
call(call.arguments)}catch(error){const isExpected=error instanceof RunError||error instanceof UsageError,isKeyRefused=error instanceof GatewayError&&error.kind==="auth";if(!isExpected||isKeyRefused)throw error;
return`The tool failed: ${error.message}`}}}function fitResults(turns,room,count2){const sizes=turns.filter(({role})=>role==="tool").map(({text:text2})=>count2(text2)).sort((a,b)=>a-b);let left=room-sizes.
length*RESULT_OVERHEAD;if(sumBy(sizes,Number)<=left)return[...turns];let share=0;for(const[position,size]of sizes.entries()){if(share=left/(sizes.length-position),size>share)break;left-=size}return turns.
map(turn=>{if(turn.role!=="tool")return turn;const kept=clipToTokens(turn.text,share,count2);return kept===turn.text?turn:{...turn,text:kept+CUT_NOTE}})}const DEFAULT_MAX_TURNS=6,MIN_TOOL_ROOM=400,LAST_CALL={
role:"user",text:"No tools are available now. Give your final answer as one JSON object, with nothing around it."},LAST_RESULT=`

[That was the last round of tools. Give your final answer now.]`,RECOVERABLE=["rejected","slip","junk","server-error"];class Conversation{constructor(question,completer,redact2,inTurn){this.question=question,
this.completer=completer,this.redact=redact2,this.inTurn=inTurn,this.lookups=new Lookups(question.tools??[],redact2)}question;completer;redact;inTurn;turns=[];lookups;setback=null;answer(){return this.
exchange(this.question)}followUp(message){return this.exchange({...this.question,seat:void 0,...message})}exchange(question){return this.inTurn(async()=>{const seat=question.seat??this.completer.seat(
"open",0);try{const answer=await this.pursue(question,seat);return await redactJson(answer,this.redact)}finally{seat.release()}})}async pursue(question,seat){const{shape,tools=[],maxTurns=DEFAULT_MAX_TURNS}=question,
count2=await loadTokenCounter();this.turns.push({role:"user",text:await this.redact(question.user)});const frame={system:await this.redact(question.system),shape:{name:shape.name,schema:strictSchema(shape.
schema)},turns:[]},plainly=(...more)=>{this.fit(frame,seat,count2);const turns=withoutTools([...this.turns,...more]);return this.completer.complete({...frame,turns},seat)},explored=tools.length>0&&maxTurns>
0?await this.explore({...frame,tools},maxTurns,seat,count2):await plainly(),first=explored&&this.answerIn(explored,question);if(first)return first;const last=await plainly(LAST_CALL),answer=this.answerIn(
last,question);if(answer&&this.setback&&this.completer.warn(`The model had to answer one question without its tools. ${this.setback.message}`),answer)return answer;throw this.completer.noAnswer(last)}async explore(frame,maxTurns,seat,count2){
let readBefore=0;for(let turn=0;turn<=maxTurns;turn++){if(this.fit(frame,seat,count2)<MIN_TOOL_ROOM)return null;const reply=await this.completer.complete({...frame,turns:this.turns}).catch(error=>{if(!(error instanceof
GatewayError))throw error;if(error.kind==="limit"||error.kind==="overflow"&&this.turns.length>1)return null;if(!error.fault||!RECOVERABLE.includes(diagnose(error.fault)))throw error;return this.setback=
error,null});if(!reply||(reply.tokensRead??1/0)<readBefore)return null;if(reply.turn.calls.length===0)return reply;if(reply.ending==="cut-off"||turn===maxTurns)return null;readBefore=reply.tokensRead??
0;const known=this.lookups.size,results=await this.lookups.answer(reply.turn.calls),last=results.at(-1);if(last&&turn===maxTurns-1&&(last.text+=LAST_RESULT),this.turns.push(reply.turn,...results),this.
lookups.size===known)return null}return null}fit(frame,seat,count2){const spoken=this.turns.filter(({role})=>role!=="tool"),calls=spoken.map(turn=>turn.role==="model"&&turn.calls),fixed=sizeOf({...frame,
turns:[...spoken,LAST_CALL]},count2)+count2(JSON.stringify([frame.tools,frame.shape,calls])),room=this.completer.roomFor(seat)-fixed;this.turns=fitResults(this.turns,room,count2);const turns=withoutTools(
[...this.turns,LAST_CALL]);this.completer.hold(seat,{...frame,tools:void 0,turns},count2);const results=this.turns.filter(({role})=>role==="tool");return room-sizeOf({system:"",turns:results},count2)}answerIn(reply,{
accepted}){if(reply.ending==="cut-off")throw this.completer.noAnswer(reply);const answer=readJsonObject(reply.turn.text,value=>accepted?.safeParse(value).success??!0);return answer&&this.turns.push({...reply.
turn,calls:[]}),answer}}class ChatModel{constructor(channel){this.channel=channel,this.name=channel.endpoint.model,this.completer=new Completer(channel),this.inTurn=pLimit(channel.context.settings.concurrency)}channel;name;completer;inTurn;get promptTokens(){
return this.completer.window.promptTokens}get abilities(){return this.completer.abilities}get closedBy(){return this.channel.closedBy}announce(promptTokens){return this.completer.seat("announced",promptTokens)}open(question){
const{redact:redact2}=this.channel.context;return new Conversation(question,this.completer,redact2,this.inTurn)}ask(question){return this.open(question).answer()}async write({system,user}){const{redact:redact2}=this.
channel.context,reply=await this.completer.complete({system:await redact2(system),turns:[{role:"user",text:await redact2(user)}]});if(reply.turn.text==="")throw this.completer.noAnswer(reply);return{text:await redact2(
reply.turn.text),cutOff:reply.ending==="cut-off"}}}const itemsSchema=array(object({index:number().catch(0),embedding:unknown().optional()}));function readVectors(body,inputs){const items=itemsSchema.safeParse(
body.data).data;return items?.length!==inputs?null:(new Set(items.map(({index})=>index)).size===inputs&&items.sort((a,b)=>a.index-b.index),items.map(({embedding})=>{const vector=decode(embedding);return vector?.
every(Number.isFinite)&&vector.some(value=>value!==0)?vector:null}))}function decode(embedding){if(Array.isArray(embedding))return embedding.every(value=>typeof value=="number")?new Float32Array(embedding):
null;if(typeof embedding!="string")return null;const bytes=new Uint8Array(Buffer.from(embedding,"base64"));return bytes.length%4===0?new Float32Array(bytes.buffer):null}const MAX_INPUT_LENGTH=8e3,MAX_BATCH_TOKENS=29e4,
MIN_INPUT_LENGTH=100,BYTES_A_TOKEN=3.5,TOO_MANY_INPUTS=/batch|too many (inputs|texts|items)|(at most|maximum|more than|up to|exceeds?).{0,40}(inputs|items|requests|texts|instances)|per[ _]request|(request|response|payload|body|entity).{0,20}too large|length limit/i,
INPUT_TOO_LONG=/physical batch|context[ _](length|size)|too long|less than \d+ tokens/i;class Embedder{constructor(channel){this.channel=channel;const{embeddingDimensions,embeddingBatchSize}=channel.context.
settings;this.model=channel.endpoint.model,this.identity=`${this.model}@${embeddingDimensions??"native"}`,this.dimensions=embeddingDimensions,this.batchSize=embeddingBatchSize,this.optionalFields=new Map(
[["encoding_format","float"]]),embeddingDimensions&&this.optionalFields.set("dimensions",embeddingDimensions)}channel;model;identity;dimensions;optionalFields;batchSize;inputLength=MAX_INPUT_LENGTH;async embed(texts,onBatch){
const{redact:redact2,settings}=this.channel.context,queue=texts.map((text2,index)=>({index,text:text2})),failures=[];let unusable=0;const step=async()=>{const batch=this.take(queue);try{for(const input of batch)
input.text=await redact2(input.text);const vectors=await this.request(batch);if(vectors===null){queue.unshift(...batch);return}const usable=vectors.filter(vector=>vector!==null),indexes=batch.filter((_,at)=>vectors[at]).
map(({index})=>index);unusable+=batch.length-usable.length,usable.length>0&&await onBatch(indexes,usable)}catch(error){failures.push(error)}},hasWork=()=>queue.length>0&&failures.length===0,work=async()=>{
for(;hasWork();)await step()};for(;hasWork()&&queue.length===texts.length;)await step();if(await Promise.all(Array.from({length:settings.concurrency},work)),failures.length>0)throw failures[0];if(unusable>
0)throw this.malformed(`the vectors of ${plural(unusable,"text")} were empty, zero or NaN`)}take(queue){const{budget}=this.channel.context,fits=size2=>{const worstCase=worstCaseOf(this.clip(queue.slice(
0,size2)));return worstCase.input<=MAX_BATCH_TOKENS&&budget.affords("embeddings",worstCase)};let size=Math.min(this.batchSize,queue.length);for(;size>1&&!fits(size);)size=Math.ceil(size/2);return queue.
splice(0,size)}clip(batch){return batch.map(({text:text2})=>text2.trim()===""?"(empty)":truncate(text2,this.inputLength))}async request(batch){const input=this.clip(batch),body={model:this.model,input,
...Object.fromEntries(this.optionalFields)},worstCase=worstCaseOf(input);try{const reply=await this.channel.send({path:"/embeddings",body,worstCase,tokensUsed:answer=>({input:reportedUsage(answer).input??
Math.ceil(worstCase.input/BYTES_A_TOKEN),output:0})});return this.vectorsIn(reply,input.length)}catch(error){if(!(error instanceof GatewayError))throw error;if(this.learnFrom(error,body))return null;if(!/\bNaN\b/.
test(error.fault?.detail??""))throw error;if(batch.length===1)return[null];const half=Math.ceil(batch.length/2),first=await this.request(batch.slice(0,half)),second=first&&await this.request(batch.slice(
half));return first&&second&&[...first,...second]}}learnFrom({kind,fault},body){const{input}=body,refusal=fault?.detail??"";if(kind==="auth"||fault?.status===429)return!1;const field=["encoding_format",
"dimensions"].find(name=>name in body&&refusal.includes(name));if(field&&kind==="refused")return this.optionalFields.delete(field),!0;const isOneTooLong=INPUT_TOO_LONG.test(refusal);if((kind==="overfl\
ow"||kind==="limit"||fault?.cause==="oversize"||TOO_MANY_INPUTS.test(refusal))&&!isOneTooLong&&input.length>1)return this.batchSize=Math.min(this.batchSize,Math.ceil(input.length/2)),!0;const longest=Math.
max(...input.map(text2=>text2.length));return kind!=="overflow"||longest<=MIN_INPUT_LENGTH?!1:(this.inputLength===MAX_INPUT_LENGTH&&this.channel.context.log.warn(`${this.channel.endpoint.label} refuse\
s long inputs for "${this.model}", so only their start is embedded. Raise the server's batch size, or choose an embedding-model with a longer context.`),this.inputLength=Math.min(this.inputLength,Math.
floor(longest*.7)),!0)}vectorsIn(reply,inputs){const vectors=readVectors(reply,inputs);if(vectors===null)throw this.malformed(`not with one vector for each of ${plural(inputs,"input")}`);for(const{length}of vectors.
filter(vector=>vector!==null))if(this.dimensions??=length,length!==this.dimensions)throw this.malformed(`a vector has ${length} dimensions instead of ${this.dimensions}`);return vectors}malformed(problem){
return unusableReply("malformed",this.channel.endpoint,problem,`Check embedding-model ("${this.model}") and embedding-dimensions.`)}}function worstCaseOf(texts){return{input:sumBy(texts,text2=>Buffer.
byteLength(text2)+2),output:0}}const ATTEMPTS={"rate-limited":5,"server-error":3,dropped:3,slip:2,junk:2,unreachable:2,timeout:2},FIRST_BACKOFF_MS=500,MAX_WAIT_MS=12e4,ANNOUNCED_WAIT_MS=5e3,FATAL=["wr\
ong-key","out-of-credit","redirected"],MAX_OUTAGES_IN_A_ROW=4;class Channel{constructor(endpoint,context){this.endpoint=endpoint,this.context=context}endpoint;context;transport;closedBy=null;outagesInARow=0;send(request){
return this.context.inFlight(async()=>{for(let attempt=1;;attempt++){const outcome=await this.attempt(request);if("body"in outcome)return this.outagesInARow=0,outcome.body;const wait=waitAfter(outcome.
fault,attempt),error=await this.explain(outcome.fault);if(wait===null)throw this.giveUp(error,outcome.fault);wait>=ANNOUNCED_WAIT_MS&&this.context.log.info(`Waiting ${Math.round(wait/1e3)} s for ${this.
endpoint.label}.`),await pause(wait)}})}async attempt(request){const{settings,env,budget}=this.context;if(settings.dryRun)throw new GatewayError("refused","dry-run is on, so nothing is sent.");const transport=await(this.
transport??=import("./lib-transport.js").then(({Transport})=>new Transport(this.endpoint,settings.requestTimeout*1e3,env)));if(this.closedBy)throw this.closedBy;const settle=await budget.reserve(this.
endpoint.purpose,request.worstCase,request.seat);let used=null;try{const outcome=await transport.post(request.path,request.body);return"body"in outcome?used=request.tokensUsed(outcome.body):outcome.fault.
mayBeBilled||(used=NO_TOKENS),outcome}finally{settle(used)}}async explain(fault){const message=await this.context.redact(fault.message),detail=await this.context.redact(fault.detail);return explain({...fault,
message,detail},this.endpoint)}giveUp(error,fault){return error.kind==="unavailable"&&this.outagesInARow++,(FATAL.includes(diagnose(fault))||this.outagesInARow>=MAX_OUTAGES_IN_A_ROW)&&(this.closedBy=error),
error}}function waitAfter(fault,attempt){if(attempt>=(ATTEMPTS[diagnose(fault)]??1))return null;const wait=fault.retryAfterMs??FIRST_BACKOFF_MS*3**(attempt-1);return wait>MAX_WAIT_MS?null:Math.max(wait,
0)}const AZURE_DEPLOYMENT=/\/openai\/deployments\//,GITHUB_MODELS=["models.github.ai","models.inference.ai.azure.com"];function chatEndpoint(settings){const{model,baseUrl,apiKey,requestHeaders}=settings;
return model===void 0?null:describe("chat",model,baseUrl,apiKey,requestHeaders,{model:"model",url:"base-url",key:"api-key"})}function embeddingEndpoint(settings,purpose){const{embeddingBaseUrl,embeddingApiKey,
baseUrl}=settings,model=purpose==="rerank"?settings.rerankModel:settings.embeddingModel;if(model===void 0)return null;const sameHost=baseUrl!==void 0&&new URL(embeddingBaseUrl??baseUrl).origin===new URL(
baseUrl).origin,sharesKey=sameHost&&embeddingApiKey===void 0,headers=Object.entries(sameHost?settings.requestHeaders:{}).filter(([name])=>sharesKey||!/^(authorization|api-key)$/i.test(name));return describe(
purpose,model,embeddingBaseUrl??baseUrl,sharesKey?settings.apiKey:embeddingApiKey,Object.fromEntries(headers),{model:purpose==="rerank"?"rerank-model":"embedding-model",url:embeddingBaseUrl?"embedding\
-base-url":"base-url",key:sharesKey?"api-key":"embedding-api-key"})}function describe(purpose,model,baseUrl,key,extraHeaders,settingNames){if(baseUrl===void 0)throw new UsageError(`${settingNames.model}\
 is "${model}", but there is no base-url. Set base-url or OPENAI_BASE_URL to the endpoint that may see your code.`);const url=new URL(baseUrl),label=url.origin+url.pathname.replace(/\/$/,""),isDeployment=AZURE_DEPLOYMENT.
test(url.pathname);if(GITHUB_MODELS.includes(url.hostname))throw new UsageError(`${settingNames.url} is "${label}", but GitHub Models was retired on 2026-07-30. Use another gateway.`);if(url.username!==
""||url.password!=="")throw new UsageError(`${settingNames.url} (${label}) holds a user name or password. Use ${settingNames.key}, or an Authorization line in request-headers.`);if(isDeployment&&!url.
searchParams.has("api-version"))throw new UsageError(`${settingNames.url} is "${label}", an Azure deployment without a version. Add ?api-version=2024-10-21, or use ${url.origin}/openai/v1.`);if(key!==
void 0&&/[^ -~]/.test(key))throw new UsageError(`${settingNames.key} holds a line break or a character outside ASCII. Copy the key again.`);const headers={};key&&isDeployment?headers["api-key"]=key:key&&
(headers.authorization=`Bearer ${key}`);for(const[name,value]of Object.entries(extraHeaders))headers[name.toLowerCase()]=value;return{purpose,model,baseUrl,label,headers,settingNames}}const MIN_KEY_LENGTH=8,
SECRET_NAME=/auth|key|token|secret|pass|cookie|credential|sig|code/i;function createRedactor(settings){const queries=[settings.baseUrl,settings.embeddingBaseUrl].flatMap(url=>url===void 0?[]:[...new URL(
url).searchParams]),named=[...Object.entries(settings.requestHeaders),...queries].filter(([name])=>SECRET_NAME.test(name)).map(([,value])=>value.replace(/^(Bearer|Basic) +/i,"")),keys=[settings.apiKey,
settings.embeddingApiKey,settings.githubToken].concat(named).filter(key=>(key?.length??0)>=MIN_KEY_LENGTH).sort((a,b)=>b.length-a.length);return text2=>redact(keys.reduce((rest,key)=>rest.replaceAll(key,
REDACTED),text2))}const LENGTHS={query:300,text:900},CHARACTERS_A_TOKEN=2,rowsSchema=array(union([object({index:int(),relevance_score:number()}).transform(({index,relevance_score})=>({index,score:relevance_score})),
object({index:int(),score:number()})]));class Reranker{constructor(channel){this.channel=channel}channel;isGivenUp=!1;async score(query,texts){if(this.isGivenUp||this.channel.context.settings.dryRun)return null;
try{return await this.ask(query,texts)}catch(error){if(!(error instanceof GatewayError))throw error;return this.isGivenUp=!0,this.channel.context.warnings.add(`Ranking went on without rerank-model. ${error.
message}`),null}}async ask(query,texts){const{endpoint,context}=this.channel,safe=async(text2,length)=>truncate(await context.redact(text2),length),body={model:endpoint.model,query:await safe(query,LENGTHS.
query),documents:await Promise.all(texts.map(text2=>safe(text2,LENGTHS.text))),top_n:texts.length},input=Math.ceil(sumBy(body.documents,({length})=>length+body.query.length)/CHARACTERS_A_TOKEN),reply=await this.
channel.send({path:"/rerank",body,worstCase:{input,output:0},tokensUsed:answer=>({input:reportedUsage(answer).input??input,output:0})}),rows=rowsSchema.safeParse(reply.results??reply.data).data??[],scores=texts.
flatMap((_,at)=>rows.find(({index})=>index===at)?.score??[]);if(scores.length<texts.length)throw unusableReply("malformed",endpoint,"not with a score for each text","Check rerank-model.");return scores.
some(score=>score<0||score>1)?scores.map(score=>1/(1+Math.exp(-score))):scores}}function createGateway({settings,env,log:log2}){const chat=chatEndpoint(settings),embeddings=embeddingEndpoint(settings,
"embeddings"),rerank=embeddingEndpoint(settings,"rerank");checkRequestOptions(settings);const budget=new Budget(settings),redact2=createRedactor(settings),inFlight=pLimit(settings.concurrency),warnings=new Set,
context={settings,env,log:log2,budget,redact:redact2,inFlight,warnings},destinations=[chat,embeddings,rerank].filter(endpoint=>endpoint!==null).map(({purpose,label,model})=>({purpose,endpoint:label,model}));
return{chat:chat&&new ChatModel(new Channel(chat,context)),embedder:embeddings&&new Embedder(new Channel(embeddings,context)),reranker:rerank&&new Reranker(new Channel(rerank,context)),warnings,redact:redact2,
usage:purpose=>budget.usage(purpose),endpoints:()=>destinations,sent:()=>destinations.flatMap(destination=>{const{calls,inputTokens}=budget.usage(destination.purpose);return calls>0?[{...destination,calls,
inputTokens}]:[]})}}function loadHnswlib(env,log2){const platform=`${process.platform}-${process.arch}`,sources=env.PATINA_VECTOR_ENGINE==="exact"?[]:[assetPath(`dist/native/${platform}.node`),"hnswli\
b-node"];for(const source of sources)try{return createRequire(import.meta.url)(source)}catch{continue}return log2.info(`hnswlib-node is not loaded on this ${platform} machine, so vector search is exac\
t. That is slower only in very large repositories.`),null}function openSession(options){const{git,settings,env,log:log2}=options,cacheDir=settings.cache?options.cacheDir||join(git.gitDir,"patina"):null;
return{...options,cacheDir,answers:new AnswerStore(cacheDir&&join(cacheDir,"answers")),hnswlib:once(()=>loadHnswlib(env,log2)),indexInMemory:once(()=>loadKnown(cacheDir,log2))}}function startRun(session,{
settings=session.settings,savesIndex=!0}={}){const{env,log:log2,answers}=session,gateway=createGateway({settings,env,log:log2});for(const warning of session.config?.warnings??[])gateway.warnings.add(warning);
return{...session,settings,gateway,model:gateway.chat&&new CachedModel(gateway.chat,answers,settings),warnings:gateway.warnings,savesIndex}}function withoutSending(run){return{...run,settings:{...run.
settings,dryRun:!0}}}const FIELDS=["%H","%an","%ae","%ct","%s","%b"];async function readCommits(git,hashes){return hashes.length===0?[]:log(git,["--no-walk=unsorted","--stdin"],`${hashes.join(`
`)}
`)}function commitsBetween(git,base,head){return log(git,["--no-merges","--reverse",head,`^${base}`])}function recentCommits(git,head,limit){return log(git,["--no-merges",`--max-count=${limit}`,head])}
async function pathsChangedBy(git,hashes,filter=[]){const changed=new Map(hashes.map(hash=>[hash,[]]));if(hashes.length===0)return changed;const output=await git.text(["diff-tree","--stdin","--root","\
-r","-z","--name-only",...filter],{input:`${hashes.join(`
`)}
`});let paths=[];for(const field of output.split("\0").slice(0,-1)){const next=changed.get(field);next?paths=next:paths.push(field)}return changed}async function log(git,selection,input){const format=`\
--format=${FIELDS.join("%x00")}`,values=(await git.text(["log","-z","--no-notes",format,...selection,"--"],{input})).split("\0"),commits=[];for(let at=0;at+FIELDS.length<=values.length;at+=FIELDS.length){
const[hash="",author="",email="",time,subject="",body=""]=values.slice(at,at+FIELDS.length);commits.push({hash,author,email,time:Number(time)*1e3,subject,body:body.trim()})}return commits}const FILLER=new Set(
`a an and are as at be because been but by can could do does for from has have if in
  into is it its may might must of on or our shall should so than that the their
  then there these this to use used uses using was we when which will with would you`.split(/\s+/));function wordsOf(text2){return new Set(unique([...countNames(text2).keys()].flatMap(termsOfName)).filter(
term=>!FILLER.has(term)).map(term=>term.replace(/(?<=...)(ying|ie[ds]|y|ing|ed|es|e|(?<!s)s)$/,"")))}function similarity(a,b){return 2*shared(a,b).length/(a.size+b.size||1)}class Sayings{byWord=new Map;add(words){
for(const word of words)append(this.byWord,word,words)}oneLike(words,least){const counts=new Map;for(const word of words)for(const other of this.byWord.get(word)??[]){const count2=(counts.get(other)??
0)+1;if(2*count2/(words.size+other.size)>=least)return other;counts.set(other,count2)}return null}}function relevanceTo(query,texts){const matches=texts.map(words=>shared(words,query)),counts=new Map;
for(const word of matches.flat())counts.set(word,(counts.get(word)??0)+1);const rarity=word=>Math.log(1+texts.length/(counts.get(word)??1));return matches.map((words,at)=>sumBy(words,rarity)/Math.log(
10+(texts[at]?.size??0)))}function shared(a,b){return[...a].filter(word=>b.has(word))}function parseDocuments(texts){return Promise.all([...texts].map(async([path,text2])=>{const{lines,blocks,...markup}=await readMarkup(
path,splitLines(text2)),fields=markup.fields(),paragraphs=uniqueBy(blocks,block=>block.container??block).map(block=>paragraphOf(block,lines)).filter(({text:text22})=>text22),title=fields.get("title")?.[0]??
paragraphs.find(({kind})=>kind==="heading")?.text??null;return{path,lines,fields,title,passages:passagesOf(paragraphs)}}))}function paragraphOf(block,lines){const{container}=block,{startLine,endLine}=container??
block,heading=opensSection(block)?block:null,source=heading?.source??linesIn(lines,{startLine,endLine}).join(`
`);return{startLine,endLine,kind:container?.kind==="item"?"item":container?"prose":block.kind,depth:heading?.level??0,text:source.replace(/<!--.*?(-->|$)/gs,"").trim()}}function sectionOf({headings,leadIn}){
return(leadIn===null?headings:[...headings,leadIn]).filter(part=>!/^\S+\.md\b/.test(part)).join(" > ").replaceAll(`
`," ")||null}function passagesOf(blocks){const passages=[];let trail=[],leadIn=null;for(const[at,block]of blocks.entries()){const{kind,text:text2,startLine,endLine}=block,next=blocks[at+1],previous=passages.
at(-1);(kind==="heading"||kind==="prose")&&(leadIn=null),!(kind==="heading"&&(trail=[...trail.filter(({depth})=>depth<block.depth),block],next&&(next.kind!=="heading"||next.depth>block.depth)))&&(kind===
"prose"&&next?.kind==="item"&&/:[*_]*$/.test(text2)?leadIn=text2:kind==="listing"&&previous&&blocks[at-1]?.kind!=="heading"?(previous.text+=`
${text2}`,previous.endLine=endLine):passages.push({startLine,endLine,text:kind==="item"?text2.replace(/^([-*+]|\d+[.)])\s+/,""):text2,headings:trail.filter(heading=>heading!==block).map(heading=>heading.
text),leadIn}))}return passages}class DocumentReader{constructor(snapshot,policy){this.snapshot=snapshot,this.policy=policy}snapshot;policy;unread=new Map;warnings=[];paths(){return[...this.snapshot.files.
keys()]}isPrivate(path){const kind=this.policy.skipByPath({path,type:"file",size:0})?.kind;return kind==="ignored"||kind==="key"}async read(paths){const allowed=paths.filter(path=>this.admits(path)),targets=await this.
followLinks(allowed),texts=await this.snapshot.readTexts(targets.values());for(const[path,text2]of texts)this.warnings.push(...garbledWarnings(path,splitLines(text2)));const parsed=await parseDocuments(
new Map([...texts].map(([path,text2])=>[path,withPlainSpacing(text2)]))),byPath=new Map(parsed.map(document=>[document.path,document])),documents=new Map;for(const[path,target]of targets){const document=byPath.
get(target);document?documents.set(path,document):this.unread.set(path,"binary")}return documents}async followLinks(paths){const isLink=path=>this.snapshot.files.get(path)?.type==="symlink",links=await this.
snapshot.readTexts(paths.filter(isLink)),targets=new Map;for(const path of paths){const link=links.get(path),target=link?posix.join(posix.dirname(path),link):path;!isLink(target)&&this.admits(target)?
targets.set(path,target):this.unread.set(path,"links to no readable file")}return targets}admits(path){const file=this.snapshot.files.get(path);if(!file)return!1;const skip=this.policy.skipByPath({...file,
type:"file"}),isReadable=(file.size??1/0)<=MAX_FILE_BYTES;return!skip||skip.kind==="generated"&&isReadable?!0:(this.unread.set(path,skip.reason),!1)}}const matcherOf=oncePer(matcherFor);function scopeUnder(folder,globs=[]){
if(folder==="")return globs;const root=literalGlob(folder),within=globs.map(glob=>{const sign=glob.startsWith("!")?"!":"",pattern=glob.slice(sign.length);return pattern.startsWith(`${folder}/`)?glob:`${sign}${root}\
/${anchored(pattern)}`});return within.every(excludes)?[`${root}/**`,...within]:within}function scopeOfFiles(paths){return paths.map(path=>literalGlob(path.includes("/")?path:`/${path}`))}function literalGlob(path){
return path.replace(/[\\*?[\]{}()!+@|]/g,"\\$&")}function covers(scope,path){return matcherOf(scope)(path)}function isRepositoryWide(scope){return scope.every(glob=>excludes(glob)||/^[*/]+$/.test(glob))}
function matcherFor(scope){const wanted=scope.filter(glob=>!excludes(glob)),isWanted=wanted.length===0?()=>!0:anyOf$1(wanted),isExcluded=anyOf$1(scope.filter(excludes).map(glob=>glob.slice(1)));return path=>isWanted(
path)&&!isExcluded(path)}function anyOf$1(globs){const patterns=globs.map(anchored).flatMap(glob=>glob.endsWith("*")?[glob]:[glob,`${glob}/**`]),matches=picomatch(patterns,{dot:!0});return path=>matches(
path)}function anchored(glob){const pattern=glob.replace(/\/$/,""),fromRoot=pattern.includes("/")?pattern.replace(/^\.?\//,""):`**/${pattern}`;return/^(\*\*\/)?\.?$/.test(fromRoot)?"**":fromRoot}function excludes(glob){
return glob.startsWith("!")}const CODE_HEADING$1=/\b(style|conventions?|standards?|principles|patterns|naming|best practices|error handling|(cod(e|ing)|testing|documentation|development|design|api) (guidelines|rules|requirements)|writing (code|tests|doc\w+)|adding (a )?new)\b/i,
PROCESS_HEADING$1=/\b(issues?|bugs?|reporting|questions?|conduct|licen[cs]\w+|cla|certificate|releas\w+|commits?|set(ting)? ?up|install\w*|running|maintainers?|collaborators?|reviewing)\b/i,BINDS=/\b(must|never|always|do not|don['’]t|avoid|prefer)\b/i,
ASKS=/\b(should|needs? to|make sure|ensure|(write|include|add) (\w+ )?tests)\b|(^|please )(add|include|update|keep|follow|use|document)\b/i,OF_CODE=/\b(tests?|coverage|documentation|docs|docstrings?|comments|changelog|apis?|dependenc(y|ies)|functions?|methods?|types?|imports?|errors?|breaking|compatib\w+|style|conventions?)\b|`[\w.-]+\/[^`\s]*`/i,
OF_STEPS=/\b(fork|clone|cla|rebase|squash|branch|issues?|discussions?|maintainers?|commit messages?|install|run|(tests?|must|should) pass)\b/i,OF_PEOPLE=/\b(pull requests?|prs?|commits?|merg\w+|contribut\w+|review\w*|ask|help|hesitate|forget|we|us|you)\b/i;
function bearsOnCode({headings,leadIn,text:text2}){const telling=headings.findLast(heading=>CODE_HEADING$1.test(heading)||PROCESS_HEADING$1.test(heading));return telling!==void 0?!PROCESS_HEADING$1.test(
telling):text2.replace(/\]\([^()\s]*\)/g,"]").split(/(?<=[.!?])\s+/).filter(sentence=>!OF_STEPS.test(sentence)).some(sentence=>{const says=words=>words.test(sentence)||words.test(leadIn??"");return OF_CODE.
test(sentence)?says(BINDS)||says(ASKS):says(BINDS)&&!says(OF_PEOPLE)})}function adopt(rule,inReviews=!0){const{location,section,text:text2,scope}=rule;return{id:`R-${digest(location?.path,section,text2,
scope).slice(0,8)}`,...rule,inReviews}}function anyOf(...alternatives){return new RegExp(`(?<!\\w)(${alternatives.join("|")})(?!\\w)`,"i")}const OUTSIDE_TOOL="notion|jira|confluence|obsidian|trello|as\
ana",CODE_HEADING=anyOf("style|conventions?|standards?|principles|patterns?|naming|best practices","rules|constraints|invariants|boundaries|security|gotchas|pitfalls","error handling|(cod(e|ing)|testi\
ng|design|api) (guidelines|requirements)"),PROCESS_HEADING=anyOf("commit (messages?|conventions?|guidelines|format|style)|^\\W*commits?\\W*$","branching (model|strategy)|branch (nam\\w+|workflow)|git (\
workflow|etiquette)","(pr|pull request) (titles?|descriptions?|process|workflow)|note[- ]taking","(communication|response) style|personality|(issue|task) tracking",`(${OUTSIDE_TOOL})(?!.*(api|client|i\
ntegration|provider|connector|plugin))`),BACKGROUND_HEADING=anyOf("git|prs?|pull requests?|mcp servers|skills|sub-?agents","workflow|commands|set(ting)? ?up|install\\w*|prerequisites|getting started",
"quick ?(start|reference)|running|building|releas(e|es|ing)|troubleshooting","debugging|tooling|aliases|overview|about|what is|stack|hardware|urls|links","(repo\\w*|project|directory) (layout|structure\
|map)|key (files|\\w+ dirs)","see also|further reading|resources$|reference docs|licen[cs]e"),DIRECTIVE=/\b(must|never|always|do not|don['’]t|avoid|prefer|should|shall|forbidden|required?s?|needs? to|only|no)\b|^\W*(\w+\W{0,2}: \W*)?(use|keep|add|write|include|update|follow|put|return|ensure|make sure) /i,
LISTING=/^\W*(\||\[|[^.:]{1,40}(:\**| [-–—]) )/,PROGRAM="\\./[\\w/-]+(\\.sh| )|(npm|npx|pnpm|yarn|bunx?|deno|make|just|task|uvx?|pip|poetry|pytest|tox|ruff|cargo|go|mvn|gradle|dotnet|bundle|rake|comp\
oser|docker|kubectl|helm|terraform|ansible\\S*|git|gh|brew) ",ACT=anyOf(`run\\b[^.]*\`[^\`]* [^\`]*\`|\`(${PROGRAM})[^\`]*\``,"run (the |all )?(\\w+ )?(tests|test suite|linters?|checks)","commit (mess\
ages?|directly|subjects?|titles?)|(conventional|sign(ed)?) commits","(feature|topic|main|master|release|new) branch(es)?|`[^`]+` branch|branch names?","rebase|squash|force[- ]push|(pr|pull request) (t\
itles?|descriptions?|templates?)","(open|create|submit|merge) (an?|the) (\\w+ )?(pr|pull request|issue|ticket)","before (you )?(respond|answer|work|edit)(ing)?|name (your )?branch(es)?","(run|lint|for\
mat|test|read|review|pull|check with)\\b[^.]*before (you )?(commit|push|start)(t?ing)?","(ask|tell|confirm with) (the user|me|first|for permission)","(unless|when) the user (explicitly )?asks|shell al\
ias(es)?|kubectl",`(in|to|on|into|use|update|check) (the |an? )?(${OUTSIDE_TOOL})`,"(use|via|invoke|prefer) (the )?(\\S+ ){0,2}(mcp|skills?|sub-?agents?)","guidance (for|to) (claude|ai|agents|coding a\
gents)|read when","scratchpad|your (answers|responses|replies)|use `\\w+` for `\\w+ -\\w+`"),IN_A_DIFF=anyOf("(re)?generate[ds]?|migrations?|lock ?files?|changelog|changesets?|secrets?","credentials|d\
ockerfiles?|scripts?(?!/)|functions?|methods?|imports?|class(es)?","clients?|calls?|apis?|endpoints?|dependenc(y|ies)|comments?|docstrings?","(add|write|include|have|needs?|update) (\\w+ ){0,2}(tests?|\
docs)|in (ci|code)","(never|not|don['\u2019]t) (commit|check in) (?!directly|to |without|unless)\\S+","user input|validat\\w+|saniti[sz]\\w+|passwords?|tokens?|webhooks?|shell out","workflows|manifest\
s?|charts?|files? (must|should|needs?)"),FENCE=/^[ \t]*(```|~~~)(\w*)[^]*?(\1|$(?![^]))/gm,SHELL=/^(ba|z|power)?sh(ell)?$|^console$/;function codeCanBreak({headings,leadIn,text:text2}){const subject=subjectUnder(
[...headings,leadIn??""]),sentences=text2.replace(FENCE,"").replace(/\]\([^()\s]*\)/g,"]").split(/(?<=[.!?;])\s+|\n(?=\s*[-*|])|, and (?=run )/).filter(sentence=>new RegExp("\\p{L}","u").test(sentence));
if(sentences.length===0){const isShell=SHELL.test(/^(?:```|~~~)(\w*)/.exec(text2)?.[1]??"");return subject==="code"||subject===null&&!isShell}return sentences.some(sentence=>{const directs=DIRECTIVE.test(
sentence)||DIRECTIVE.test(leadIn??"");return subject==="process"||ACT.test(`${leadIn??""}
${sentence}`)?IN_A_DIFF.test(sentence)&&(directs||isConditional(sentence)):subject!=="background"||directs||!LISTING.test(text2)})}function isConditional(sentence){return/\b(if|when|whenever|after)\b/i.
test(sentence)}function subjectUnder(headings){for(const written of headings.toReversed()){const heading=written.replace(/`[^`]*`/g,"");if(PROCESS_HEADING.test(heading))return"process";if(CODE_HEADING.
test(heading))return"code";if(BACKGROUND_HEADING.test(heading))return"background"}return null}const INSTRUCTION_FILE=new RegExp(`(?:^|/)(?:${[String.raw`(?:\.github/|\.claude/)?(?:AGENTS|CLAUDE|REVIEW)\.md`,
String.raw`\.github/copilot-instructions\.md`,String.raw`\.github/instructions/.+\.instructions\.md`,String.raw`\.claude/rules/.+\.md`,String.raw`\.cursor/BUGBOT\.md`,String.raw`\.cursor/rules/.+\.mdc?`,
String.raw`\.cursorrules`].join("|")})$`),CONTRIBUTING_FILE=/(?:^|\/)(?:\.github\/|docs\/)?contributing\.md$/i,LOWER_CASE_FILE=/^(?:agents|claude|review)\.md$/i,REVIEW_FILE=/(^|\/)(review|bugbot)\.md$/i,
IMPORT=/(?<=^|\s)@([\w./-]+\w)/g,MAX_IMPORT_DEPTH=4;function isReviewFile(path){return REVIEW_FILE.test(path)}function isInstructionFile(path){return governedFolder$1(path)!==null}async function readInstructions(files){
const documents=await files.read(files.paths().filter(isInstructionFile)),found=[...documents].filter(([,document])=>isForReviews(document)).map(([path,document])=>({document,scope:scopeUnder(governedFolder$1(
path)??"",ownGlobs(document)),origin:CONTRIBUTING_FILE.test(path)?"contributing":"instructions"}));let latest=found.filter(({origin})=>origin==="instructions");for(let depth=0;depth<MAX_IMPORT_DEPTH;depth++)
latest=await importedBy(latest,found,files),found.push(...latest);return{rules:found.flatMap(one=>rulesIn(one,documents)),documents:found.map(({document})=>document)}}function governedFolder$1(path){const match=INSTRUCTION_FILE.
exec(path)??CONTRIBUTING_FILE.exec(path)??LOWER_CASE_FILE.exec(path);return match&&path.slice(0,match.index)}function ownGlobs({fields}){if(fields.get("always-apply")?.[0]==="true")return[];const globsIn=field=>(fields.
get(field)??[]).flatMap(value=>list.parse(value));return[...[...globsIn("apply-to"),...globsIn("paths")].map(glob=>glob.replace(/^(!?)(?!\*\*?$)([^/!][^/]*)$/,"$1/$2")),...globsIn("globs")]}function isForReviews(document){
const excluded=document.fields.get("exclude-agent")??[];return!isManual(document)&&!excluded.includes("code-review")}function isManual(document){const{fields,path}=document;return ownGlobs(document).length>
0?!1:fields.get("always-apply")?.[0]==="false"&&!fields.get("description")?.length||path.endsWith(".instructions.md")}async function importedBy(importers,known,files){const documents=await files.read(
importers.flatMap(({document})=>importsOf(document))),keyOf=({document,scope})=>JSON.stringify([document.path,scope]),seen=new Set(known.map(keyOf)),imported=importers.flatMap(importer=>importsOf(importer.
document).flatMap(path=>documents.get(path)??[]).filter(({path})=>!isInstructionFile(path)).map(document=>({...importer,document})));return uniqueBy(imported,keyOf).filter(one=>!seen.has(keyOf(one)))}
function importsOf({path,passages}){return passages.flatMap(({text:text2})=>[...text2.replace(/(?<!`)(`+)(?!`).*?\1/gs,"").matchAll(IMPORT)]).map(([,target=""])=>posix.join(posix.dirname(path),target)).
filter(isDocPath)}function rulesIn({document,scope,origin},instructionFiles){const{path,passages}=document,summedUp=heading=>{const other=posix.join(posix.dirname(path),heading.replaceAll("`","")),folder=instructionFiles.
has(other)&&governedFolder$1(other);return folder&&folder!==governedFolder$1(path)?[folder]:[]};return passages.filter(({text:text2})=>new RegExp("\\p{L}","u").test(text2.replace(IMPORT,""))).filter(passage=>origin!==
"contributing"||bearsOnCode(passage)).map(passage=>{const[folder]=passage.headings.flatMap(summedUp);return adopt({origin,text:passage.text,section:sectionOf(passage),location:{path,line:passage.startLine},
scope:folder===void 0?scope:scopeUnder(folder),severity:null},isReviewFile(path)||codeCanBreak(passage))})}const STATUS_WORDS=[["superseded",/^(super[sc]eded|replaced)\b/],["deprecated",/^(deprecated|obsoleted?|retired|outdated|revoked)\b/],
["rejected",/^(rejected|declined|withdrawn|abandoned|not (accepted|approved|adopted))\b/],["accepted",/^(accepted|approved|adopted|agreed|decided|implemented|active|final|amended)\b/],["proposed",/^(proposed|proposal|draft|pending|open|on hold|deferred|(in|under) (review|discussion))\b/]],
STATUS_HEADING=/^\W*status\W*$/i,STATUS_FIELD=/^[\W_]*status[*_\s]*[:|](.*)$/i,SUPERSEDED_BY=/\b(super[sc]eded|replaced)[ -]by\b/i,SUPERSEDED_NOTICE=/^[^\w\n]*(This \w+ (is|was|has been) s|S)uper[sc]eded[ -][Bb]y\b[*_:\s]*(\[|ADR|#?\d)/m;
function rated(document){return{document,status:statusOf(document)}}function statusOf(document){const stated=statusLines(document);if((document.fields.get("superseded-by")?.[0]??"null")!=="null"||stated.
some(line=>SUPERSEDED_BY.test(line))||document.passages.some(({text:text2})=>SUPERSEDED_NOTICE.test(text2)))return"superseded";const openings=stated.flatMap(line=>line.replace(/~~.*?~~/g,"").split(/→|->/)).
map(part=>part.toLowerCase().replace(/^(:\w+:|[^a-z])+/,"").replace(/^part(ial)?ly /,""));return STATUS_WORDS.find(([,words])=>openings.some(opening=>words.test(opening.replaceAll("_"," "))))?.[0]??"u\
nknown"}function statusLines({fields,passages}){const inFrontMatter=fields.get("status");if(inFrontMatter?.length)return inFrontMatter;const section=passages.filter(({headings,leadIn})=>STATUS_HEADING.
test(leadIn??"")||STATUS_HEADING.test(headings.at(-1)??""));if(section.length>0)return section.flatMap(({text:text2})=>text2.split(`
`));const lines=passages.flatMap(({headings,text:text2})=>[...headings.slice(-1),...text2.replace(/(```|~~~).*/s,"").split(`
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
test(heading))),passages=(decided.length>0?decided:candidates).filter(({headings})=>!headings.slice(1).some(one=>BACKGROUND.test(one))),text2=passages.map((passage,at)=>{const{leadIn,startLine,endLine}=passage,
opening=leadIn&&leadIn!==passages[at-1]?.leadIn,source=linesIn(document.lines,{startLine,endLine}).join(`
`);return(opening?`${leadIn}
`:"")+source.trimEnd()}).join(`
`);return text2===""&&document.title===null?null:adopt({origin:"decision",text:[document.title??[],text2].flat().join(`
`).trim(),section:null,location:{path:document.path,line:passages[0]?.startLine??1},scope:scopeUnder(governedFolder(document.path)),severity:null})}function isAboutWhatWasNotDecided(passage){const{headings,
leadIn}=passage;return[...headings,leadIn??""].some(one=>NOT_DECIDED.test(one))}function governedFolder(path){const folders=path.split("/").slice(0,-1),writing=folders.findIndex(name=>WRITING_FOLDER.test(
name));return folders.slice(0,Math.max(writing,0)).join("/")}function numberOf(path){const number2=/^(?:adr[-_ ]?)?(\d{1,5})(?![\d]|-\d\d-\d\d)/i.exec(posix.basename(path))?.[1];return number2?posix.join(
posix.dirname(path),String(Number(number2))):path}function replacedBy({path,fields,lines}){return[...fields.get("supersedes")??[],...lines.flatMap(line=>SUPERSEDES.exec(line)?.[1]??[])].flatMap(claim=>[
...claim.matchAll(REFERENCE)]).map(([,link,named,bare])=>link??named??bare??"").map(name=>numberOf(posix.join(posix.dirname(path),name))).filter(name=>name!==numberOf(path))}const COMMITS_SCANNED=1e3,
MOST_PATHS=30,PART_CHARACTERS=6e3,DESIGN_PATH=/(^|[/_. -])(designs?|architecture|rfcs?|proposals?|specs?|specification|requirements|rationale|decisions?|internals)([/_. -])/i,DESIGN_HEADING=/\b(design decisions|rationale|non-?goals|alternatives considered)\b/i,
EXPLANATION=/\b(because|since|so that|otherwise|in order to|to (avoid|prevent|keep|ensure)|instead of|rather than|reasons?|rationale|why|decided|decision|must|never|on purpose|deliberately)\b/i,TRAILER=/^([\w-]+-by|change-id): |^-{9}$/i;
async function readWritings(files,catalog,{ruleFiles,records},settings){const paths=files.paths().filter(path=>isDesignDoc(path,catalog)&&!ruleFiles.has(path)),[designs,commits]=await Promise.all([files.
read(paths),explainedCommits(files,settings)]),docs=uniqueBy([...records,...[...designs.values()].map(rated)],({document})=>document.path),parts2=docs.filter(({status})=>status==="accepted"||status===
"unknown").filter(({document})=>!ruleFiles.has(document.path)).flatMap(({document})=>partsOf(document));return{docs,sources:[...parts2,...commits]}}function nameOf(source,offset=0){return source.kind===
"doc"?`${source.path}:${source.startLine+offset}`:`commit ${shortHash(source.commit)} of ${new Date(source.time).toISOString().slice(0,10)}`}function isDesignDoc(path,catalog){if(!isDocPath(path)||isInstructionFile(
path)||isTestPath(path)||isAboutThePast(`${folderOf(path)}/`))return!1;const chunks=catalog.files.get(path)?.chunks??[];return!/template/i.test(path)&&(DESIGN_PATH.test(path)||chunks.some(({symbol})=>DESIGN_HEADING.
test(symbol??"")))}function partsOf(document){const{path,title,passages}=document,lines=[...document.lines],runs=[[]];let size=0;for(const passage of passages){if(isAboutWhatWasNotDecided(passage)){lines.
fill("",passage.startLine-1,passage.endLine);continue}size+passage.text.length>PART_CHARACTERS&&(runs.push([]),size=0),runs.at(-1)?.push(passage),size+=passage.text.length}return runs.flatMap(run=>{const[
first,last]=[run[0],run.at(-1)];if(!first||!last)return[];const range={startLine:first.startLine,endLine:last.endLine},text2=linesIn(lines,range).join(`
`).trimEnd();return{kind:"doc",key:digest(path,text2),title:sectionOf(first)??title??path,text:text2,scope:[],path,startLine:first.startLine}})}async function explainedCommits(files,{historySince}){const{
git,commit}=files.snapshot,since=historySince===void 0?0:Date.parse(historySince),recent=await recentCommits(git,commit,COMMITS_SCANNED),reverted=new Set(recent.flatMap(revertedBy)),explained=recent.filter(
({hash,time})=>time>=since&&!reverted.has(hash)).filter(({author})=>!author.endsWith("[bot]")).map(one=>({...one,body:tidied(one.body)})).filter(({body})=>EXPLANATION.test(body)),changed=await pathsChangedBy(
git,explained.map(({hash})=>hash));return explained.flatMap(({hash,time,subject,body})=>{const all=changed.get(hash)??[],paths=all.filter(path=>!files.isPrivate(path));if(paths.length===0&&all.length>
0)return[];const text2=`${subject}

${body}`;return{kind:"commit",key:hash,title:subject,text:text2,commit:hash,time,scope:scopeOfCommit(paths)}})}function tidied(body){return splitLines(body).filter(line=>!TRAILER.test(line)).join(`
`).replace(/\n{3,}/g,`

`).trim()}function scopeOfCommit(paths){if(paths.length>MOST_PATHS)return[];const own=paths.filter(path=>!(isDocPath(path)&&isAboutThePast(path)));return scopeOfFiles(own.length>0?own:paths)}function revertedBy({
body}){return body.match(/(?<=This reverts commit )[0-9a-f]{40,64}/g)??[]}class StoredFile{constructor(name,schema){this.name=name,this.schema=schema}name;schema;async read({cacheDir}){if(cacheDir===null)
return null;try{const text2=await readFile(this.pathIn(cacheDir),"utf8");return this.schema.parse(JSON.parse(text2))}catch{return null}}async write({cacheDir},value){cacheDir!==null&&await writeAtomically(
this.pathIn(cacheDir),JSON.stringify(value))}pathIn(cacheDir){return join(cacheDir,"knowledge",this.name)}}const precedentSchema=object({path:string(),severity:_enum(SEVERITIES),category:string(),title:string(),
body:string(),dismissedBy:string(),reason:string().nullable(),url:string()}),gatheredSchema=object({version:literal(1),pullRequests:array(object({number:int(),updatedAt:string(),precedents:array(precedentSchema)})),
isComplete:boolean()});function precedentsFile(checkName){const name=`precedents-${digest(checkName)}.json`;return new StoredFile(name,gatheredSchema)}const SIMILAR={near:.45,elsewhere:.7};function closestPrecedent(finding,precedents){
if(finding.severity==="critical"||finding.category==="security")return null;const[title,body]=[wordsOf(finding.title),wordsOf(finding.body)],[closest]=precedents.filter(({severity})=>compareSeverity(severity,
finding.severity)<=1).map(precedent=>{const likeness=.6*similarity(title,wordsOf(precedent.title))+.4*similarity(body,wordsOf(precedent.body)),needed=precedent.path===finding.path&&precedent.category===
finding.category?SIMILAR.near:SIMILAR.elsewhere;return{precedent,margin:likeness-needed}}).filter(({margin})=>margin>=0).sort((a,b)=>b.margin-a.margin);return closest?.precedent??null}const statementSchema=object(
{kind:_enum(["decision","requirement"]),text:string(),quote:string(),reason:string().nullable(),offset:int()}),outcomeSchema=union([object({statements:array(statementSchema)}),object({model:string(),attempts:int(),
error:string()})]),extractionFile=new StoredFile("extraction.json",object({version:literal(1),outcomes:record(string(),outcomeSchema)})),MAX_ATTEMPTS=3;function attemptsOf(outcome,model){return!outcome||
"statements"in outcome?0:(model??outcome.model)===outcome.model?outcome.attempts:0}function stateOf(outcome,model){return outcome&&"statements"in outcome?"done":attemptsOf(outcome,model)<MAX_ATTEMPTS?
"waiting":"gave up"}async function readAdopted(run,files){const[instructions,records]=await Promise.all([readInstructions(files),readDecisions(files)]),accepted=records.filter(({status})=>status==="ac\
cepted").map(({document})=>document),recordPaths=new Set(records.map(({document})=>document.path)),rules=[...configuredRules(run),...instructions.rules.filter(({location})=>!recordPaths.has(location?.
path??"")),...accepted.flatMap(document=>ruleOf(document)??[])];return{rules:uniqueBy(rules,({text:text2,section,scope})=>JSON.stringify([text2,section,scope])),ruleFiles:new Map([...instructions.documents.
filter(({path})=>!recordPaths.has(path)),...accepted].map(document=>[document.path,document])),records}}function configuredRules({settings,config}){const inFile=config?.values.rules??[];return settings.
rules.map(rule=>{const at=inFile.findIndex(other=>isDeepStrictEqual(other,rule)),line=config?.ruleLines[at];return adopt({origin:"config",text:rule.text,section:null,location:config&&line?{path:config.
path,line}:null,scope:rule.paths??[],severity:rule.severity??null})})}export{isRepositoryWide as A,isReviewFile as B,CachedModel as C,DocumentReader as D,scopeOfFiles as E,closestPrecedent as F,isInstructionFile as G,isDecisionRecord as H,Sayings as S,covers as a,readWritings as b,
createGateway as c,stateOf as d,extractionFile as e,attemptsOf as f,readCommits as g,costOf as h,commitsBetween as i,readJsonObject as j,loadTokenCounter as k,loadHnswlib as l,sectionOf as m,nameOf as n,
openSession as o,precedentsFile as p,relevanceTo as q,readAdopted as r,startRun as s,wordsOf as t,similarity as u,strictSchema as v,withoutSending as w,withShape as x,inputSchema as y,pathsChangedBy as z};
