import{s as startRun,o as openSession}from"./lib-adopted.js";import{r as resolveCommit}from"./lib-paths.js";import{a as configureAt}from"./lib-configuration.js";import{r as restoreCache}from"./lib-cache.js";
import{p as pullRequestOf}from"./lib-runner.js";async function openRepository(step){const{env,log,given,event,runner}=step,wanted=pullRequestOf(event)?.base.sha??runner.sha,git=await step.repository({
commits:[wanted]}),commit=await resolveCommit(git,wanted),{settings,config}=await configureAt(git,given,commit),run=startRun(openSession({git,settings,config,log,env})),uploads=await restoreCache(run,
{commit});return{run,commit,uploads}}export{openRepository as o};
