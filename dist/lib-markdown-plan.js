import{p as plural,a as sumBy}from"./lib-mod.js";import{d as codeSpan,a as paragraphs,j as joinWithin,g as bullets,n as table,f as folded,t as titled,c as codeBlock}from"./lib-markdown-links.js";function planMarkdown(plan,promptBytes){
const endpoints=plan.endpoints.map(({endpoint,model,purpose})=>[codeSpan(endpoint),codeSpan(model),purpose]);return paragraphs("### Dry run","Nothing was sent or posted.",table(["Would send to","Model",
"For"],endpoints)||"No model is named, so a real run would send nothing either.",bullets(planFacts(plan)),joinWithin(plan.prompts.map(promptSection),`

`,promptBytes))}function planFacts({prompts,embedding,tools,limits}){const tokens=sumBy(prompts,({estimatedTokens})=>estimatedTokens),caps=Object.entries(limits).map(([name,limit])=>`${codeSpan(name)}\
 ${limit?.toLocaleString("en-US")??"unset"}`);return[`To review: ${plural(prompts.length,"prompt")}, about ${plural(tokens,"token")}`,embedding&&`To embed: ${plural(embedding.chunks,"chunk")}, about ${plural(
embedding.estimatedTokens,"token")}`,tools.length>0&&`Tools with which the model may read more: ${tools.map(codeSpan).join(", ")}`,caps.length>0&&`Limits: ${caps.join(", ")}`].filter(fact=>typeof fact==
"string")}function promptSection(prompt,index){return folded(`Prompt ${index+1}: ${plural(prompt.paths.length,"file")}, about ${plural(prompt.estimatedTokens,"token")}`,paragraphs(bullets(prompt.paths.
map(codeSpan)),titled("System:",codeBlock(prompt.system,"text")),titled("User:",codeBlock(prompt.user,"text"))))}export{planMarkdown as p};
