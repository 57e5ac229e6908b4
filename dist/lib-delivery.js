import{randomBytes}from"node:crypto";import{readFile,readdir,stat,mkdtemp,writeFile,appendFile}from"node:fs/promises";import{join}from"node:path";import{a as saveState,b as setOutput}from"./lib-core.js";
import{o as object,s as string,_ as _enum,w as writeAtomically,d as digest,f as boolean,e as array,S as SEVERITIES}from"./lib-values.js";import{m as messageOf}from"./lib-errors.js";import{c as reportSarif,
b as reportMarkdown}from"./lib-resolve.js";const stateSchema=object({name:_enum(["index","answers"]),directory:string(),folders:array(string()),keyPrefix:string(),isClosed:boolean(),settled:string().nullable()});
class CacheEntry{constructor(state,log){this.state=state,this.log=log}state;log;static resume(env,log){return stateSchema.shape.name.options.flatMap(name=>{const saved=env[`STATE_cache-${name}`];return saved?
new CacheEntry(stateSchema.parse(JSON.parse(saved)),log):[]})}async restore(...fallbackPrefixes){const isRestored=await this.attempt("restored",async cache=>{const request=lookupOnly=>cache.restoreCache(
this.paths,this.state.keyPrefix,fallbackPrefixes,{lookupOnly}),held=await readText(this.keyFile);if(held!==null&&await this.fingerprint()!==null){const newest=await request(!0);if(newest===void 0||newest===
held)return newest===held}const key=await request(!1);return key&&await writeAtomically(this.keyFile,key),key!==void 0});return this.remember({settled:isRestored?await this.fingerprint():null}),isRestored}async upload(){
if(this.state.isClosed)return;const fingerprint=await this.fingerprint();fingerprint===null||fingerprint===this.state.settled||(await this.attempt("saved",async cache=>{const key=this.state.keyPrefix+
randomBytes(6).toString("hex"),isSaved=await cache.saveCache(this.paths,key)!==-1;return isSaved&&await writeAtomically(this.keyFile,key),isSaved}),this.remember({settled:fingerprint}))}close(){this.remember(
{isClosed:!0})}get paths(){const{directory,folders}=this.state;return folders.map(folder=>`${directory}/${folder}`)}get keyFile(){return join(this.state.directory,`${this.state.name}.key`)}remember(change){
Object.assign(this.state,change),saveState(`cache-${this.state.name}`,JSON.stringify(this.state))}async fingerprint(){const files=(await Promise.all(this.paths.map(describeFiles))).flat();return files.
length>0?digest(files):null}async attempt(outcome,transfer){try{const cache=await import("./lib-cache2.js");return cache.isFeatureAvailable()&&await transfer(cache)}catch(error){return this.log.warn(`\
The ${this.state.name} cache was not ${outcome}: ${messageOf(error)}`),!1}}}async function describeFiles(folder){const names=await readdir(folder,{recursive:!0}).catch(()=>[]),described=[];for(const name of names.
sort()){const path=join(folder,name),facts=await stat(path).catch(()=>null);if(!facts?.isFile())continue;const text=name.endsWith(".json")&&await readText(path);described.push(digest(name,facts.size,text))}
return described}function readText(path){return readFile(path,"utf8").catch(()=>null)}const SUMMARY_BYTES=1e6,CUT_NOTICE="> This summary was cut to fit. The `report-markdown` output names the whole re\
port.\n\n",EXTENSIONS={json:"json",markdown:"md",sarif:"sarif",html:"html"};function setOutputs(outputs){for(const[name,value]of Object.entries(outputs))setOutput(name,value)}async function writeReports(runner,reports){
const directory=await mkdtemp(join(runner.temp,"patina-"));for(const[format,text]of Object.entries(reports)){const path=join(directory,`patina.${EXTENSIONS[format]}`);await writeFile(path,text),setOutputs(
{[`report-${format}`]:path})}}async function writeSummary(env,markdown){env.GITHUB_STEP_SUMMARY&&await appendFile(env.GITHUB_STEP_SUMMARY,fitSummary(markdown))}function fitSummary(markdown){const bytes=Buffer.
from(markdown);if(bytes.length<=SUMMARY_BYTES)return markdown;const end=bytes.lastIndexOf(`
`,SUMMARY_BYTES)+1;return CUT_NOTICE+bytes.toString("utf8",0,end)}async function deliverReview(runner,env,report){const permalinkBase=runner.repositoryUrl,open=report.findings.filter(({status})=>status===
"open"),highest=SEVERITIES.find(severity=>open.some(finding=>finding.severity===severity));setOutputs({conclusion:report.conclusion,coverage:report.coverage.status,"findings-count":open.length,"highes\
t-severity":highest??"none"}),await writeReports(runner,{json:`${JSON.stringify(report,null,2)}
`,markdown:reportMarkdown(report,{permalinkBase}),sarif:reportSarif(report)}),await writeSummary(env,reportMarkdown(report,{permalinkBase,maxBytes:SUMMARY_BYTES}))}export{CacheEntry as C,writeSummary as a,deliverReview as d,setOutputs as s,writeReports as w};
