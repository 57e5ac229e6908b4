import{existsSync}from"node:fs";import{relative,sep,join}from"node:path";import{d as digest}from"./lib-names.js";import{s as setOutputs,C as CacheEntry}from"./lib-delivery.js";const WORTH_KEEPING_MS=3e4;
async function restoreCache({cacheDir,settings,gateway,log},{commit,pullRequest}){if(cacheDir===null)return setOutputs({"cache-hit":!1}),{saveIndex:async()=>{},saveAnswers:async()=>{}};const directory=relative(
process.cwd(),cacheDir).split(sep).join("/"),{embeddingModel,embeddingDimensions,checkName,dryRun}=settings,anyIndex=`patina-index-${digest(embeddingModel,embeddingDimensions)}-`,place={directory,isClosed:dryRun,
lastSynced:null},index=new CacheEntry({...place,name:"index",folders:["index","knowledge"],keyPrefix:`${anyIndex}${commit}-`},log),answers=new CacheEntry({...place,name:"answers",folders:["answers"],keyPrefix:`\
patina-answers-${digest(checkName)}-${pullRequest??"repository"}-`},log),[isRestored]=await Promise.all([index.restore(anyIndex),answers.restore()]);setOutputs({"cache-hit":existsSync(join(cacheDir,"i\
ndex"))});const restoredAt=Date.now(),isWorthKeeping=()=>!isRestored||gateway.sent().some(({purpose})=>purpose==="embeddings")||Date.now()-restoredAt>WORTH_KEEPING_MS;return{async saveIndex(){if(pullRequest===
void 0)return index.upload();isWorthKeeping()&&await index.upload(),index.close()},saveAnswers:()=>answers.upload()}}export{restoreCache as r};
