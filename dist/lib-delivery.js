import{readFileSync}from"node:fs";import{tmpdir}from"node:os";import{U as UsageError}from"./lib-errors.js";import{o as object,s as string,i as int,S as SEVERITIES}from"./lib-values.js";import{mkdtemp,
writeFile,appendFile}from"node:fs/promises";import{join}from"node:path";import{b as setOutput}from"./lib-core.js";import{a as reportSarif,r as reportMarkdown}from"./lib-sarif.js";const payloadSchema=object(
{pull_request:object({number:int(),base:object({sha:string()})}).optional()});function readRunner(env){const variable=name=>{const value=env[name];if(value)return value;throw new UsageError(`${name} i\
s not set. Run this as a step of a workflow, or use the patina command.`)},[owner="",repo=""]=variable("GITHUB_REPOSITORY").split("/"),serverUrl=(env.GITHUB_SERVER_URL||"https://github.com").replace(/\/+$/,
""),payloadPath=env.GITHUB_EVENT_PATH;return{event:{name:variable("GITHUB_EVENT_NAME"),payload:JSON.parse(payloadPath?readFileSync(payloadPath,"utf8"):"{}")},sha:env.GITHUB_SHA||"HEAD",owner,repo,serverUrl,
apiUrl:env.GITHUB_API_URL||"https://api.github.com",repositoryUrl:`${serverUrl}/${owner}/${repo}`,workspace:env.GITHUB_WORKSPACE||process.cwd(),temp:env.RUNNER_TEMP||tmpdir()}}function pullRequestOf({
payload}){return payloadSchema.safeParse(payload).data?.pull_request}const SUMMARY_BYTES=1e6,CUT_NOTICE="> This summary was cut to fit. The `report-markdown` output names the whole report.\n\n",EXTENSIONS={
json:"json",markdown:"md",sarif:"sarif",html:"html"};function setOutputs(outputs){for(const[name,value]of Object.entries(outputs))setOutput(name,value)}async function writeReports(runner,reports){const directory=await mkdtemp(
join(runner.temp,"patina-"));for(const[format,text]of Object.entries(reports)){const path=join(directory,`patina.${EXTENSIONS[format]}`);await writeFile(path,text),setOutputs({[`report-${format}`]:path})}}
async function writeSummary(env,markdown){env.GITHUB_STEP_SUMMARY&&await appendFile(env.GITHUB_STEP_SUMMARY,fitSummary(markdown))}function fitSummary(markdown){const bytes=Buffer.from(markdown);if(bytes.
length<=SUMMARY_BYTES)return markdown;const end=bytes.lastIndexOf(`
`,SUMMARY_BYTES)+1;return CUT_NOTICE+bytes.toString("utf8",0,end)}async function deliverReview(runner,env,report){const permalinkBase=runner.repositoryUrl,open=report.findings.filter(({status})=>status===
"open"),highest=SEVERITIES.find(severity=>open.some(finding=>finding.severity===severity));setOutputs({conclusion:report.conclusion,coverage:report.coverage.status,"findings-count":open.length,"highes\
t-severity":highest??"none"}),await writeReports(runner,{json:`${JSON.stringify(report,null,2)}
`,markdown:reportMarkdown(report,{permalinkBase}),sarif:reportSarif(report)}),await writeSummary(env,reportMarkdown(report,{permalinkBase,maxBytes:SUMMARY_BYTES}))}export{writeSummary as a,deliverReview as d,pullRequestOf as p,readRunner as r,setOutputs as s,writeReports as w};
