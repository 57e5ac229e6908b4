import{isDeepStrictEqual}from"node:util";import{C as Codebase}from"./lib-codebase.js";import{r as resolveCommit}from"./lib-refs.js";import"./lib-open.js";import"node:buffer";import"./lib-collections.js";
import"./lib-names.js";import"node:crypto";import"node:fs/promises";import"node:path";import"node:child_process";import"./lib-errors.js";import"./lib-ranking.js";import"./lib-text.js";import"node:diagnostics_channel";
import"node:fs";import"node:url";import"node:zlib";import"node:module";import"node:os";import"node:path/posix";import"./lib-_commonjsHelpers.js";import"./lib-index2.js";import"process";import"buffer";
import"node:timers/promises";class LiveCodebase{constructor(git,startRun){this.git=git,this.startRun=startRun}git;startRun;current=null;queue=Promise.resolve();now(){const opening=this.queue.then(()=>this.
open());return this.queue=opening.catch(()=>{}),opening}async open(){const[commit,run]=await Promise.all([resolveCommit(this.git,"HEAD"),this.startRun()]),{current}=this;return current?.codebase.catalog.
snapshot.commit===commit&&isDeepStrictEqual(current.run.settings,run.settings)&&current.run.gateway.usage().calls<=run.settings.maxCalls/2?current:(this.current={run,codebase:await Codebase.open(run,commit)},
this.current)}}export{LiveCodebase};
