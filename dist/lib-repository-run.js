import{i as createWorkspace}from"./lib-precedents.js";import{r as resolveCommit}from"./lib-mod.js";import{a as configureAt}from"./lib-configuration.js";import{p as pullRequestOf}from"./lib-delivery.js";
async function startRepositoryRun(session){const{env,log,given,event,runner}=session,wanted=pullRequestOf(event)?.base.sha??runner.sha,git=await session.repository({commits:[wanted]}),commit=await resolveCommit(
git,wanted),{settings,config}=await configureAt(git,given,commit),workspace=createWorkspace({git,settings,config,log,env}),uploads=await session.restoreCache(workspace,{commit});return{workspace,commit,
uploads}}export{startRepositoryRun as s};
