import{q as createWorkspace}from"./lib-precedents.js";import{r as resolveCommit}from"./lib-collections.js";import{a as configureAt}from"./lib-configuration.js";import{r as restoreCache}from"./lib-cache.js";
import{p as pullRequestOf}from"./lib-runner.js";async function startRepositoryRun(session){const{env,log,given,event,runner}=session,wanted=pullRequestOf(event)?.base.sha??runner.sha,git=await session.
repository({commits:[wanted]}),commit=await resolveCommit(git,wanted),{settings,config}=await configureAt(git,given,commit),workspace=createWorkspace({git,settings,config,log,env}),uploads=await restoreCache(
workspace,{commit});return{workspace,commit,uploads}}export{startRepositoryRun as s};
