#!/usr/bin/env node
import{U as UsageError,m as messageOf,R as RunError,c as codeOf}from"./lib-errors.js";import{c as collectGarbageEarly}from"./lib-heap.js";import{g as getDefaultExportFromCjs}from"./lib-_commonjsHelpers.js";
import require$$0 from"node:events";import require$$1$1 from"node:child_process";import require$$1,{dirname,resolve,relative,sep,join}from"node:path";import fs,{createReadStream,mkdirSync,writeFileSync}from"node:fs";
import process$1 from"node:process";import{d as date,m as manifest}from"./lib-values.js";import{f as findCommit,r as resolveCommit,i as isShallow}from"./lib-paths.js";import{readFile,writeFile,stat,access,
constants}from"node:fs/promises";import{c as comparisonMarkdown,b as backtest,a as backtestMarkdown,D as DEFAULT_CASES,d as backtestSchema}from"./lib-backtest2.js";import{p as parseJson}from"./lib-json.js";
import{u as uniqueBy,g as groupBy,r as runsOf,a as unique}from"./lib-collections.js";import{s as splitLines,p as plural}from"./lib-text.js";import{o as object,s as string,d as digest,G as Git}from"./lib-names.js";
import{m as markdownText}from"./lib-markdown2.js";import{d as decodeText,R as REDACTED,o as openCatalog}from"./lib-open.js";import{w as withoutSending,l as loadHnswlib,c as createGateway,a as covers,s as startRun,
o as openSession}from"./lib-adopted.js";import{C as Codebase}from"./lib-codebase.js";import{d as describeDrift,a as docPathsOf,b as auditDocs,v as verificationText,c as auditText,s as surveyKnowledge,
l as lookUp,e as lookupText,o as overviewText,f as chooseRange,r as reportText,g as searchResults,h as chunkText,w as whyNothing,i as chunksAt}from"./lib-places.js";import{s as sarifLog,a as resolveSettings,
b as reportMarkdown,c as reportSarif,r as readGiven}from"./lib-resolve.js";import{p as pathMatcher,d as defineTool,D as DEFAULT_LIMIT,P as PRESETS}from"./lib-knowledge.js";import{p as paragraphs}from"./lib-blocks.js";
import{isUtf8}from"node:buffer";import{v as verifyDocs}from"./lib-verify.js";import{randomBytes}from"node:crypto";import{m as missingObjects,c as completePartialClone}from"./lib-partial-clone.js";import{
w as wrap,p as picocolors}from"./lib-style.js";import{e as extractKnowledge,s as summarizeIndex,i as indexText}from"./lib-index-summary.js";import{isDeepStrictEqual}from"node:util";import{c as configureReview,
a as configureAt,l as loadConfig,M as MAX_CONFIG_BYTES}from"./lib-configuration.js";import{r as reviewChange,b as blockers}from"./lib-pipeline.js";import{r as readStepFiles}from"./lib-step-files.js";import{
buffer}from"node:stream/consumers";import{p as plainText}from"./lib-escape.js";import{S as SETTING_DEFINITIONS}from"./lib-definitions.js";import"node:v8";import"./lib-ranking.js";import"node:diagnostics_channel";
import"node:url";import"node:zlib";import"node:module";import"./lib-request.js";import"./lib-plan.js";import"./lib-markdown-it.js";import"node:os";import"node:path/posix";import"./lib-index2.js";import"process";
import"buffer";import"node:timers/promises";import"./lib-faults.js";import"./lib-pause.js";import"./lib-past.js";import"./lib-current-docs.js";import"node:vm";import"node:querystring";var commander$1={},
argument={},error={},hasRequiredError;function requireError(){if(hasRequiredError)return error;hasRequiredError=1;class CommanderError2 extends Error{constructor(exitCode,code,message){super(message),
Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=code,this.exitCode=exitCode,this.nestedError=void 0}}class InvalidArgumentError2 extends CommanderError2{constructor(message){
super(1,"commander.invalidArgument",message),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}}return error.CommanderError=CommanderError2,error.InvalidArgumentError=InvalidArgumentError2,
error}var hasRequiredArgument;function requireArgument(){if(hasRequiredArgument)return argument;hasRequiredArgument=1;const{InvalidArgumentError:InvalidArgumentError2}=requireError();class Argument2{constructor(name,description){
switch(this.description=description||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.argChoices=void 0,name[0]){case"<":this.required=!0,this.
_name=name.slice(1,-1);break;case"[":this.required=!1,this._name=name.slice(1,-1);break;default:this.required=!0,this._name=name;break}this._name.endsWith("...")&&(this.variadic=!0,this._name=this._name.
slice(0,-3))}name(){return this._name}_collectValue(value,previous){return previous===this.defaultValue||!Array.isArray(previous)?[value]:(previous.push(value),previous)}default(value,description){return this.
defaultValue=value,this.defaultValueDescription=description,this}argParser(fn){return this.parseArg=fn,this}choices(values){return this.argChoices=values.slice(),this.parseArg=(arg,previous)=>{if(!this.
argChoices.includes(arg))throw new InvalidArgumentError2(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(arg,previous):arg},this}argRequired(){return this.
required=!0,this}argOptional(){return this.required=!1,this}}function humanReadableArgName(arg){const nameOutput=arg.name()+(arg.variadic===!0?"...":"");return arg.required?"<"+nameOutput+">":"["+nameOutput+
"]"}return argument.Argument=Argument2,argument.humanReadableArgName=humanReadableArgName,argument}var command={},help={},hasRequiredHelp;function requireHelp(){if(hasRequiredHelp)return help;hasRequiredHelp=
1;const{humanReadableArgName}=requireArgument();class Help2{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(contextOptions){
this.helpWidth=this.helpWidth??contextOptions.helpWidth??80}visibleCommands(cmd){const visibleCommands=cmd.commands.filter(cmd2=>!cmd2._hidden),helpCommand=cmd._getHelpCommand();return helpCommand&&!helpCommand.
_hidden&&visibleCommands.push(helpCommand),this.sortSubcommands&&visibleCommands.sort((a,b)=>a.name().localeCompare(b.name())),visibleCommands}compareOptions(a,b){const getSortKey=option2=>option2.short?
option2.short.replace(/^-/,""):option2.long.replace(/^--/,"");return getSortKey(a).localeCompare(getSortKey(b))}visibleOptions(cmd){const visibleOptions=cmd.options.filter(option2=>!option2.hidden),helpOption=cmd.
_getHelpOption();if(helpOption&&!helpOption.hidden){const removeShort=helpOption.short&&cmd._findOption(helpOption.short),removeLong=helpOption.long&&cmd._findOption(helpOption.long);!removeShort&&!removeLong?
visibleOptions.push(helpOption):helpOption.long&&!removeLong?visibleOptions.push(cmd.createOption(helpOption.long,helpOption.description)):helpOption.short&&!removeShort&&visibleOptions.push(cmd.createOption(
helpOption.short,helpOption.description))}return this.sortOptions&&visibleOptions.sort(this.compareOptions),visibleOptions}visibleGlobalOptions(cmd){if(!this.showGlobalOptions)return[];const globalOptions=[];
for(let ancestorCmd=cmd.parent;ancestorCmd;ancestorCmd=ancestorCmd.parent){const visibleOptions=ancestorCmd.options.filter(option2=>!option2.hidden);globalOptions.push(...visibleOptions)}return this.sortOptions&&
globalOptions.sort(this.compareOptions),globalOptions}visibleArguments(cmd){return cmd._argsDescription&&cmd.registeredArguments.forEach(argument2=>{argument2.description=argument2.description||cmd._argsDescription[argument2.
name()]||""}),cmd.registeredArguments.find(argument2=>argument2.description)?cmd.registeredArguments:[]}subcommandTerm(cmd){const args=cmd.registeredArguments.map(arg=>humanReadableArgName(arg)).join(
" ");return cmd._name+(cmd._aliases[0]?"|"+cmd._aliases[0]:"")+(cmd.options.length?" [options]":"")+(args?" "+args:"")}optionTerm(option2){return option2.flags}argumentTerm(argument2){return argument2.
name()}longestSubcommandTermLength(cmd,helper){return helper.visibleCommands(cmd).reduce((max,command2)=>Math.max(max,this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command2)))),0)}longestOptionTermLength(cmd,helper){
return helper.visibleOptions(cmd).reduce((max,option2)=>Math.max(max,this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option2)))),0)}longestGlobalOptionTermLength(cmd,helper){return helper.visibleGlobalOptions(
cmd).reduce((max,option2)=>Math.max(max,this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option2)))),0)}longestArgumentTermLength(cmd,helper){return helper.visibleArguments(cmd).reduce((max,argument2)=>Math.
max(max,this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(argument2)))),0)}commandUsage(cmd){let cmdName=cmd._name;cmd._aliases[0]&&(cmdName=cmdName+"|"+cmd._aliases[0]);let ancestorCmdNames="";
for(let ancestorCmd=cmd.parent;ancestorCmd;ancestorCmd=ancestorCmd.parent)ancestorCmdNames=ancestorCmd.name()+" "+ancestorCmdNames;return ancestorCmdNames+cmdName+" "+cmd.usage()}commandDescription(cmd){
return cmd.description()}subcommandDescription(cmd){return cmd.summary()||cmd.description()}optionDescription(option2){const extraInfo=[];if(option2.argChoices&&extraInfo.push(`choices: ${option2.argChoices.
map(choice=>JSON.stringify(choice)).join(", ")}`),option2.defaultValue!==void 0&&(option2.required||option2.optional||option2.isBoolean()&&typeof option2.defaultValue=="boolean")&&extraInfo.push(`defa\
ult: ${option2.defaultValueDescription||JSON.stringify(option2.defaultValue)}`),option2.presetArg!==void 0&&option2.optional&&extraInfo.push(`preset: ${JSON.stringify(option2.presetArg)}`),option2.envVar!==
void 0&&extraInfo.push(`env: ${option2.envVar}`),extraInfo.length>0){const extraDescription=`(${extraInfo.join(", ")})`;return option2.description?`${option2.description} ${extraDescription}`:extraDescription}
return option2.description}argumentDescription(argument2){const extraInfo=[];if(argument2.argChoices&&extraInfo.push(`choices: ${argument2.argChoices.map(choice=>JSON.stringify(choice)).join(", ")}`),
argument2.defaultValue!==void 0&&extraInfo.push(`default: ${argument2.defaultValueDescription||JSON.stringify(argument2.defaultValue)}`),extraInfo.length>0){const extraDescription=`(${extraInfo.join("\
, ")})`;return argument2.description?`${argument2.description} ${extraDescription}`:extraDescription}return argument2.description}formatItemList(heading,items,helper){return items.length===0?[]:[helper.
styleTitle(heading),...items,""]}groupItems(unsortedItems,visibleItems,getGroup){const result=new Map;return unsortedItems.forEach(item=>{const group=getGroup(item);result.has(group)||result.set(group,
[])}),visibleItems.forEach(item=>{const group=getGroup(item);result.has(group)||result.set(group,[]),result.get(group).push(item)}),result}formatHelp(cmd,helper){const termWidth=helper.padWidth(cmd,helper),
helpWidth=helper.helpWidth??80;function callFormatItem(term,description){return helper.formatItem(term,termWidth,description,helper)}let output=[`${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.
commandUsage(cmd))}`,""];const commandDescription=helper.commandDescription(cmd);commandDescription.length>0&&(output=output.concat([helper.boxWrap(helper.styleCommandDescription(commandDescription),helpWidth),
""]));const argumentList=helper.visibleArguments(cmd).map(argument2=>callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument2)),helper.styleArgumentDescription(helper.argumentDescription(
argument2))));if(output=output.concat(this.formatItemList("Arguments:",argumentList,helper)),this.groupItems(cmd.options,helper.visibleOptions(cmd),option2=>option2.helpGroupHeading??"Options:").forEach(
(options,group)=>{const optionList=options.map(option2=>callFormatItem(helper.styleOptionTerm(helper.optionTerm(option2)),helper.styleOptionDescription(helper.optionDescription(option2))));output=output.
concat(this.formatItemList(group,optionList,helper))}),helper.showGlobalOptions){const globalOptionList=helper.visibleGlobalOptions(cmd).map(option2=>callFormatItem(helper.styleOptionTerm(helper.optionTerm(
option2)),helper.styleOptionDescription(helper.optionDescription(option2))));output=output.concat(this.formatItemList("Global Options:",globalOptionList,helper))}return this.groupItems(cmd.commands,helper.
visibleCommands(cmd),sub=>sub.helpGroup()||"Commands:").forEach((commands,group)=>{const commandList=commands.map(sub=>callFormatItem(helper.styleSubcommandTerm(helper.subcommandTerm(sub)),helper.styleSubcommandDescription(
helper.subcommandDescription(sub))));output=output.concat(this.formatItemList(group,commandList,helper))}),output.join(`
`)}displayWidth(str){return stripColor(str).length}styleTitle(str){return str}styleUsage(str){return str.split(" ").map(word=>word==="[options]"?this.styleOptionText(word):word==="[command]"?this.styleSubcommandText(
word):word[0]==="["||word[0]==="<"?this.styleArgumentText(word):this.styleCommandText(word)).join(" ")}styleCommandDescription(str){return this.styleDescriptionText(str)}styleOptionDescription(str){return this.
styleDescriptionText(str)}styleSubcommandDescription(str){return this.styleDescriptionText(str)}styleArgumentDescription(str){return this.styleDescriptionText(str)}styleDescriptionText(str){return str}styleOptionTerm(str){
return this.styleOptionText(str)}styleSubcommandTerm(str){return str.split(" ").map(word=>word==="[options]"?this.styleOptionText(word):word[0]==="["||word[0]==="<"?this.styleArgumentText(word):this.styleSubcommandText(
word)).join(" ")}styleArgumentTerm(str){return this.styleArgumentText(str)}styleOptionText(str){return str}styleArgumentText(str){return str}styleSubcommandText(str){return str}styleCommandText(str){return str}padWidth(cmd,helper){
return Math.max(helper.longestOptionTermLength(cmd,helper),helper.longestGlobalOptionTermLength(cmd,helper),helper.longestSubcommandTermLength(cmd,helper),helper.longestArgumentTermLength(cmd,helper))}preformatted(str){
return/\n[^\S\r\n]/.test(str)}formatItem(term,termWidth,description,helper){const itemIndentStr=" ".repeat(2);if(!description)return itemIndentStr+term;const paddedTerm=term.padEnd(termWidth+term.length-
helper.displayWidth(term)),spacerWidth=2,remainingWidth=(this.helpWidth??80)-termWidth-spacerWidth-2;let formattedDescription;return remainingWidth<this.minWidthToWrap||helper.preformatted(description)?
formattedDescription=description:formattedDescription=helper.boxWrap(description,remainingWidth).replace(/\n/g,`
`+" ".repeat(termWidth+spacerWidth)),itemIndentStr+paddedTerm+" ".repeat(spacerWidth)+formattedDescription.replace(/\n/g,`
${itemIndentStr}`)}boxWrap(str,width){if(width<this.minWidthToWrap)return str;const rawLines=str.split(/\r\n|\n/),chunkPattern=/[\s]*[^\s]+/g,wrappedLines=[];return rawLines.forEach(line=>{const chunks=line.
match(chunkPattern);if(chunks===null){wrappedLines.push("");return}let sumChunks=[chunks.shift()],sumWidth=this.displayWidth(sumChunks[0]);chunks.forEach(chunk=>{const visibleWidth=this.displayWidth(chunk);
if(sumWidth+visibleWidth<=width){sumChunks.push(chunk),sumWidth+=visibleWidth;return}wrappedLines.push(sumChunks.join(""));const nextChunk=chunk.trimStart();sumChunks=[nextChunk],sumWidth=this.displayWidth(
nextChunk)}),wrappedLines.push(sumChunks.join(""))}),wrappedLines.join(`
`)}}function stripColor(str){const sgrPattern=/\x1b\[\d*(;\d*)*m/g;return str.replace(sgrPattern,"")}return help.Help=Help2,help.stripColor=stripColor,help}var option={},hasRequiredOption;function requireOption(){
if(hasRequiredOption)return option;hasRequiredOption=1;const{InvalidArgumentError:InvalidArgumentError2}=requireError();class Option2{constructor(flags,description){this.flags=flags,this.description=description||
"",this.required=flags.includes("<"),this.optional=flags.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(flags),this.mandatory=!1;const optionFlags=splitOptionFlags(flags);this.short=optionFlags.shortFlag,
this.long=optionFlags.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=void 0,this.presetArg=void 0,this.envVar=void 0,
this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(value,description){return this.defaultValue=value,this.defaultValueDescription=
description,this}preset(arg){return this.presetArg=arg,this}conflicts(names){return this.conflictsWith=this.conflictsWith.concat(names),this}implies(impliedOptionValues){let newImplied=impliedOptionValues;
return typeof impliedOptionValues=="string"&&(newImplied={[impliedOptionValues]:!0}),this.implied=Object.assign(this.implied||{},newImplied),this}env(name){return this.envVar=name,this}argParser(fn){return this.
parseArg=fn,this}makeOptionMandatory(mandatory=!0){return this.mandatory=!!mandatory,this}hideHelp(hide=!0){return this.hidden=!!hide,this}_collectValue(value,previous){return previous===this.defaultValue||
!Array.isArray(previous)?[value]:(previous.push(value),previous)}choices(values){return this.argChoices=values.slice(),this.parseArg=(arg,previous)=>{if(!this.argChoices.includes(arg))throw new InvalidArgumentError2(
`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(arg,previous):arg},this}name(){return this.long?this.long.replace(/^--/,""):this.short.replace(/^-/,"")}attributeName(){
return this.negate?camelcase(this.name().replace(/^no-/,"")):camelcase(this.name())}helpGroup(heading){return this.helpGroupHeading=heading,this}is(arg){return this.short===arg||this.long===arg}isBoolean(){
return!this.required&&!this.optional&&!this.negate}}class DualOptions{constructor(options){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,options.forEach(option2=>{
option2.negate?this.negativeOptions.set(option2.attributeName(),option2):this.positiveOptions.set(option2.attributeName(),option2)}),this.negativeOptions.forEach((value,key)=>{this.positiveOptions.has(
key)&&this.dualOptions.add(key)})}valueFromOption(value,option2){const optionKey=option2.attributeName();if(!this.dualOptions.has(optionKey))return!0;const preset=this.negativeOptions.get(optionKey).presetArg,
negativeValue=preset!==void 0?preset:!1;return option2.negate===(negativeValue===value)}}function camelcase(str){return str.split("-").reduce((str2,word)=>str2+word[0].toUpperCase()+word.slice(1))}function splitOptionFlags(flags){
let shortFlag,longFlag;const shortFlagExp=/^-[^-]$/,longFlagExp=/^--[^-]/,flagParts=flags.split(/[ |,]+/).concat("guard");if(shortFlagExp.test(flagParts[0])&&(shortFlag=flagParts.shift()),longFlagExp.
test(flagParts[0])&&(longFlag=flagParts.shift()),!shortFlag&&shortFlagExp.test(flagParts[0])&&(shortFlag=flagParts.shift()),!shortFlag&&longFlagExp.test(flagParts[0])&&(shortFlag=longFlag,longFlag=flagParts.
shift()),flagParts[0].startsWith("-")){const unsupportedFlag=flagParts[0],baseError=`option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;throw/^-[^-][^-]/.test(unsupportedFlag)?
new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):shortFlagExp.test(unsupportedFlag)?new Error(`${baseError}
- too many short flags`):longFlagExp.test(unsupportedFlag)?new Error(`${baseError}
- too many long flags`):new Error(`${baseError}
- unrecognised flag format`)}if(shortFlag===void 0&&longFlag===void 0)throw new Error(`option creation failed due to no flags found in '${flags}'.`);return{shortFlag,longFlag}}return option.Option=Option2,
option.DualOptions=DualOptions,option}var suggestSimilar={},hasRequiredSuggestSimilar;function requireSuggestSimilar(){if(hasRequiredSuggestSimilar)return suggestSimilar;hasRequiredSuggestSimilar=1;const maxDistance=3;
function editDistance(a,b){if(Math.abs(a.length-b.length)>maxDistance)return Math.max(a.length,b.length);const d=[];for(let i=0;i<=a.length;i++)d[i]=[i];for(let j=0;j<=b.length;j++)d[0][j]=j;for(let j=1;j<=
b.length;j++)for(let i=1;i<=a.length;i++){let cost=1;a[i-1]===b[j-1]?cost=0:cost=1,d[i][j]=Math.min(d[i-1][j]+1,d[i][j-1]+1,d[i-1][j-1]+cost),i>1&&j>1&&a[i-1]===b[j-2]&&a[i-2]===b[j-1]&&(d[i][j]=Math.
min(d[i][j],d[i-2][j-2]+1))}return d[a.length][b.length]}function suggestSimilar$1(word,candidates){if(!candidates||candidates.length===0)return"";candidates=Array.from(new Set(candidates));const searchingOptions=word.
startsWith("--");searchingOptions&&(word=word.slice(2),candidates=candidates.map(candidate=>candidate.slice(2)));let similar=[],bestDistance=maxDistance;const minSimilarity=.4;return candidates.forEach(
candidate=>{if(candidate.length<=1)return;const distance=editDistance(word,candidate),length=Math.max(word.length,candidate.length);(length-distance)/length>minSimilarity&&(distance<bestDistance?(bestDistance=
distance,similar=[candidate]):distance===bestDistance&&similar.push(candidate))}),similar.sort((a,b)=>a.localeCompare(b)),searchingOptions&&(similar=similar.map(candidate=>`--${candidate}`)),similar.length>
1?`
(Did you mean one of ${similar.join(", ")}?)`:similar.length===1?`
(Did you mean ${similar[0]}?)`:""}return suggestSimilar.suggestSimilar=suggestSimilar$1,suggestSimilar}var hasRequiredCommand;function requireCommand(){if(hasRequiredCommand)return command;hasRequiredCommand=
1;const EventEmitter=require$$0.EventEmitter,childProcess=require$$1$1,path=require$$1,fs$1=fs,process2=process$1,{Argument:Argument2,humanReadableArgName}=requireArgument(),{CommanderError:CommanderError2}=requireError(),
{Help:Help2,stripColor}=requireHelp(),{Option:Option2,DualOptions}=requireOption(),{suggestSimilar:suggestSimilar2}=requireSuggestSimilar();class Command2 extends EventEmitter{constructor(name){super(),
this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],
this.processedArgs=[],this._scriptPath=null,this._name=name||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,
this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this._exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this.
_argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration=
{writeOut:str=>process2.stdout.write(str),writeErr:str=>process2.stderr.write(str),outputError:(str,write)=>write(str),getOutHelpWidth:()=>process2.stdout.isTTY?process2.stdout.columns:void 0,getErrHelpWidth:()=>process2.
stderr.isTTY?process2.stderr.columns:void 0,getOutHasColors:()=>useColor()??(process2.stdout.isTTY&&process2.stdout.hasColors?.()),getErrHasColors:()=>useColor()??(process2.stderr.isTTY&&process2.stderr.
hasColors?.()),stripColor:str=>stripColor(str)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,
this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(sourceCommand){return this._outputConfiguration=sourceCommand._outputConfiguration,this._helpOption=sourceCommand.
_helpOption,this._helpCommand=sourceCommand._helpCommand,this._helpConfiguration=sourceCommand._helpConfiguration,this._exitCallback=sourceCommand._exitCallback,this._storeOptionsAsProperties=sourceCommand.
_storeOptionsAsProperties,this._combineFlagAndOptionalValue=sourceCommand._combineFlagAndOptionalValue,this._allowExcessArguments=sourceCommand._allowExcessArguments,this._enablePositionalOptions=sourceCommand.
_enablePositionalOptions,this._showHelpAfterError=sourceCommand._showHelpAfterError,this._showSuggestionAfterError=sourceCommand._showSuggestionAfterError,this}_getCommandAndAncestors(){const result=[];
for(let command2=this;command2;command2=command2.parent)result.push(command2);return result}command(nameAndArgs,actionOptsOrExecDesc,execOpts){let desc=actionOptsOrExecDesc,opts=execOpts;typeof desc==
"object"&&desc!==null&&(opts=desc,desc=null),opts=opts||{};const[,name,args]=nameAndArgs.match(/([^ ]+) *(.*)/),cmd=this.createCommand(name);return desc&&(cmd.description(desc),cmd._executableHandler=
!0),opts.isDefault&&(this._defaultCommandName=cmd._name),cmd._hidden=!!(opts.noHelp||opts.hidden),cmd._executableFile=opts.executableFile||null,args&&cmd.arguments(args),this._registerCommand(cmd),cmd.
parent=this,cmd.copyInheritedSettings(this),desc?this:cmd}createCommand(name){return new Command2(name)}createHelp(){return Object.assign(new Help2,this.configureHelp())}configureHelp(configuration){return configuration===
void 0?this._helpConfiguration:(this._helpConfiguration=configuration,this)}configureOutput(configuration){return configuration===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,
...configuration},this)}showHelpAfterError(displayHelp=!0){return typeof displayHelp!="string"&&(displayHelp=!!displayHelp),this._showHelpAfterError=displayHelp,this}showSuggestionAfterError(displaySuggestion=!0){
return this._showSuggestionAfterError=!!displaySuggestion,this}addCommand(cmd,opts){if(!cmd._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return opts=opts||{},opts.isDefault&&(this._defaultCommandName=cmd._name),(opts.noHelp||opts.hidden)&&(cmd._hidden=!0),this._registerCommand(
cmd),cmd.parent=this,cmd._checkForBrokenPassThrough(),this}createArgument(name,description){return new Argument2(name,description)}argument(name,description,parseArg,defaultValue){const argument2=this.
createArgument(name,description);return typeof parseArg=="function"?argument2.default(defaultValue).argParser(parseArg):argument2.default(parseArg),this.addArgument(argument2),this}arguments(names){return names.
trim().split(/ +/).forEach(detail=>{this.argument(detail)}),this}addArgument(argument2){const previousArgument=this.registeredArguments.slice(-1)[0];if(previousArgument?.variadic)throw new Error(`only\
 the last argument can be variadic '${previousArgument.name()}'`);if(argument2.required&&argument2.defaultValue!==void 0&&argument2.parseArg===void 0)throw new Error(`a default value for a required ar\
gument is never used: '${argument2.name()}'`);return this.registeredArguments.push(argument2),this}helpCommand(enableOrNameAndArgs,description){if(typeof enableOrNameAndArgs=="boolean")return this._addImplicitHelpCommand=
enableOrNameAndArgs,enableOrNameAndArgs&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;const nameAndArgs=enableOrNameAndArgs??"help [command]",[,helpName,helpArgs]=nameAndArgs.
match(/([^ ]+) *(.*)/),helpDescription=description??"display help for command",helpCommand=this.createCommand(helpName);return helpCommand.helpOption(!1),helpArgs&&helpCommand.arguments(helpArgs),helpDescription&&
helpCommand.description(helpDescription),this._addImplicitHelpCommand=!0,this._helpCommand=helpCommand,(enableOrNameAndArgs||description)&&this._initCommandGroup(helpCommand),this}addHelpCommand(helpCommand,deprecatedDescription){
return typeof helpCommand!="object"?(this.helpCommand(helpCommand,deprecatedDescription),this):(this._addImplicitHelpCommand=!0,this._helpCommand=helpCommand,this._initCommandGroup(helpCommand),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(event,listener){
const allowedValues=["preSubcommand","preAction","postAction"];if(!allowedValues.includes(event))throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);return this._lifeCycleHooks[event]?this._lifeCycleHooks[event].push(listener):this._lifeCycleHooks[event]=[listener],this}exitOverride(fn){return fn?
this._exitCallback=fn:this._exitCallback=err=>{if(err.code!=="commander.executeSubCommandAsync")throw err},this}_exit(exitCode,code,message){this._exitCallback&&this._exitCallback(new CommanderError2(
exitCode,code,message)),process2.exit(exitCode)}action(fn){const listener=args=>{const expectedArgsCount=this.registeredArguments.length,actionArgs=args.slice(0,expectedArgsCount);return this._storeOptionsAsProperties?
actionArgs[expectedArgsCount]=this:actionArgs[expectedArgsCount]=this.opts(),actionArgs.push(this),fn.apply(this,actionArgs)};return this._actionHandler=listener,this}createOption(flags,description){return new Option2(
flags,description)}_callParseArg(target,value,previous,invalidArgumentMessage){try{return target.parseArg(value,previous)}catch(err){if(err.code==="commander.invalidArgument"){const message=`${invalidArgumentMessage}\
 ${err.message}`;this.error(message,{exitCode:err.exitCode,code:err.code})}throw err}}_registerOption(option2){const matchingOption=option2.short&&this._findOption(option2.short)||option2.long&&this._findOption(
option2.long);if(matchingOption){const matchingFlag=option2.long&&this._findOption(option2.long)?option2.long:option2.short;throw new Error(`Cannot add option '${option2.flags}'${this._name&&` to comm\
and '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`)}this._initOptionGroup(option2),this.options.push(option2)}_registerCommand(command2){const knownBy=cmd=>[cmd.name()].concat(cmd.aliases()),alreadyUsed=knownBy(
command2).find(name=>this._findCommand(name));if(alreadyUsed){const existingCmd=knownBy(this._findCommand(alreadyUsed)).join("|"),newCmd=knownBy(command2).join("|");throw new Error(`cannot add command\
 '${newCmd}' as already have command '${existingCmd}'`)}this._initCommandGroup(command2),this.commands.push(command2)}addOption(option2){this._registerOption(option2);const oname=option2.name(),name=option2.
attributeName();if(option2.negate){const positiveLongFlag=option2.long.replace(/^--no-/,"--");this._findOption(positiveLongFlag)||this.setOptionValueWithSource(name,option2.defaultValue===void 0?!0:option2.
defaultValue,"default")}else option2.defaultValue!==void 0&&this.setOptionValueWithSource(name,option2.defaultValue,"default");const handleOptionValue=(val,invalidValueMessage,valueSource)=>{val==null&&
option2.presetArg!==void 0&&(val=option2.presetArg);const oldValue=this.getOptionValue(name);val!==null&&option2.parseArg?val=this._callParseArg(option2,val,oldValue,invalidValueMessage):val!==null&&option2.
variadic&&(val=option2._collectValue(val,oldValue)),val==null&&(option2.negate?val=!1:option2.isBoolean()||option2.optional?val=!0:val=""),this.setOptionValueWithSource(name,val,valueSource)};return this.
on("option:"+oname,val=>{const invalidValueMessage=`error: option '${option2.flags}' argument '${val}' is invalid.`;handleOptionValue(val,invalidValueMessage,"cli")}),option2.envVar&&this.on("optionEn\
v:"+oname,val=>{const invalidValueMessage=`error: option '${option2.flags}' value '${val}' from env '${option2.envVar}' is invalid.`;handleOptionValue(val,invalidValueMessage,"env")}),this}_optionEx(config,flags,description,fn,defaultValue){
if(typeof flags=="object"&&flags instanceof Option2)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");const option2=this.createOption(flags,description);
if(option2.makeOptionMandatory(!!config.mandatory),typeof fn=="function")option2.default(defaultValue).argParser(fn);else if(fn instanceof RegExp){const regex=fn;fn=(val,def)=>{const m=regex.exec(val);
return m?m[0]:def},option2.default(defaultValue).argParser(fn)}else option2.default(fn);return this.addOption(option2)}option(flags,description,parseArg,defaultValue){return this._optionEx({},flags,description,
parseArg,defaultValue)}requiredOption(flags,description,parseArg,defaultValue){return this._optionEx({mandatory:!0},flags,description,parseArg,defaultValue)}combineFlagAndOptionalValue(combine=!0){return this.
_combineFlagAndOptionalValue=!!combine,this}allowUnknownOption(allowUnknown=!0){return this._allowUnknownOption=!!allowUnknown,this}allowExcessArguments(allowExcess=!0){return this._allowExcessArguments=
!!allowExcess,this}enablePositionalOptions(positional=!0){return this._enablePositionalOptions=!!positional,this}passThroughOptions(passThrough=!0){return this._passThroughOptions=!!passThrough,this._checkForBrokenPassThrough(),
this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning\
 on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(storeAsProperties=!0){if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.
keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before setting option values");return this._storeOptionsAsProperties=!!storeAsProperties,this}getOptionValue(key){return this.
_storeOptionsAsProperties?this[key]:this._optionValues[key]}setOptionValue(key,value){return this.setOptionValueWithSource(key,value,void 0)}setOptionValueWithSource(key,value,source){return this._storeOptionsAsProperties?
this[key]=value:this._optionValues[key]=value,this._optionValueSources[key]=source,this}getOptionValueSource(key){return this._optionValueSources[key]}getOptionValueSourceWithGlobals(key){let source;return this.
_getCommandAndAncestors().forEach(cmd=>{cmd.getOptionValueSource(key)!==void 0&&(source=cmd.getOptionValueSource(key))}),source}_prepareUserArgs(argv,parseOptions){if(argv!==void 0&&!Array.isArray(argv))
throw new Error("first parameter to parse must be array or undefined");if(parseOptions=parseOptions||{},argv===void 0&&parseOptions.from===void 0){process2.versions?.electron&&(parseOptions.from="elec\
tron");const execArgv=process2.execArgv??[];(execArgv.includes("-e")||execArgv.includes("--eval")||execArgv.includes("-p")||execArgv.includes("--print"))&&(parseOptions.from="eval")}argv===void 0&&(argv=
process2.argv),this.rawArgs=argv.slice();let userArgs;switch(parseOptions.from){case void 0:case"node":this._scriptPath=argv[1],userArgs=argv.slice(2);break;case"electron":process2.defaultApp?(this._scriptPath=
argv[1],userArgs=argv.slice(2)):userArgs=argv.slice(1);break;case"user":userArgs=argv.slice(0);break;case"eval":userArgs=argv.slice(1);break;default:throw new Error(`unexpected parse option { from: '${parseOptions.
from}' }`)}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",userArgs}parse(argv,parseOptions){this._prepareForParse();const userArgs=this._prepareUserArgs(
argv,parseOptions);return this._parseCommand([],userArgs),this}async parseAsync(argv,parseOptions){this._prepareForParse();const userArgs=this._prepareUserArgs(argv,parseOptions);return await this._parseCommand(
[],userArgs),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this.
_optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is\
 true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(executableFile,executableDir,subcommandName){if(fs$1.existsSync(
executableFile))return;const executableDirMessage=executableDir?`searched for local subcommand relative to directory '${executableDir}'`:"no directory for search for local subcommand, use .executableD\
ir() to supply a custom directory",executableMissing=`'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;throw new Error(executableMissing)}_executeSubCommand(subcommand,args){args=args.slice();let launchWithNode=!1;const sourceExt=[".js",".ts",".tsx",".mjs",".cjs"];function findFile(baseDir,baseName){
const localBin=path.resolve(baseDir,baseName);if(fs$1.existsSync(localBin))return localBin;if(sourceExt.includes(path.extname(baseName)))return;const foundExt=sourceExt.find(ext=>fs$1.existsSync(`${localBin}${ext}`));
if(foundExt)return`${localBin}${foundExt}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let executableFile=subcommand._executableFile||`${this._name}-${subcommand._name}`,
executableDir=this._executableDir||"";if(this._scriptPath){let resolvedScriptPath;try{resolvedScriptPath=fs$1.realpathSync(this._scriptPath)}catch{resolvedScriptPath=this._scriptPath}executableDir=path.
resolve(path.dirname(resolvedScriptPath),executableDir)}if(executableDir){let localFile=findFile(executableDir,executableFile);if(!localFile&&!subcommand._executableFile&&this._scriptPath){const legacyName=path.
basename(this._scriptPath,path.extname(this._scriptPath));legacyName!==this._name&&(localFile=findFile(executableDir,`${legacyName}-${subcommand._name}`))}executableFile=localFile||executableFile}launchWithNode=
sourceExt.includes(path.extname(executableFile));let proc;process2.platform!=="win32"?launchWithNode?(args.unshift(executableFile),args=incrementNodeInspectorPort(process2.execArgv).concat(args),proc=
childProcess.spawn(process2.argv[0],args,{stdio:"inherit"})):proc=childProcess.spawn(executableFile,args,{stdio:"inherit"}):(this._checkForMissingExecutable(executableFile,executableDir,subcommand._name),
args.unshift(executableFile),args=incrementNodeInspectorPort(process2.execArgv).concat(args),proc=childProcess.spawn(process2.execPath,args,{stdio:"inherit"})),proc.killed||["SIGUSR1","SIGUSR2","SIGTE\
RM","SIGINT","SIGHUP"].forEach(signal=>{process2.on(signal,()=>{proc.killed===!1&&proc.exitCode===null&&proc.kill(signal)})});const exitCallback=this._exitCallback;proc.on("close",code=>{code=code??1,
exitCallback?exitCallback(new CommanderError2(code,"commander.executeSubCommandAsync","(close)")):process2.exit(code)}),proc.on("error",err=>{if(err.code==="ENOENT")this._checkForMissingExecutable(executableFile,
executableDir,subcommand._name);else if(err.code==="EACCES")throw new Error(`'${executableFile}' not executable`);if(!exitCallback)process2.exit(1);else{const wrappedError=new CommanderError2(1,"comma\
nder.executeSubCommandAsync","(error)");wrappedError.nestedError=err,exitCallback(wrappedError)}}),this.runningCommand=proc}_dispatchSubcommand(commandName,operands,unknown){const subCommand=this._findCommand(
commandName);subCommand||this.help({error:!0}),subCommand._prepareForParse();let promiseChain;return promiseChain=this._chainOrCallSubCommandHook(promiseChain,subCommand,"preSubcommand"),promiseChain=
this._chainOrCall(promiseChain,()=>{if(subCommand._executableHandler)this._executeSubCommand(subCommand,operands.concat(unknown));else return subCommand._parseCommand(operands,unknown)}),promiseChain}_dispatchHelpCommand(subcommandName){
subcommandName||this.help();const subCommand=this._findCommand(subcommandName);return subCommand&&!subCommand._executableHandler&&subCommand.help(),this._dispatchSubcommand(subcommandName,[],[this._getHelpOption()?.
long??this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((arg,i)=>{arg.required&&this.args[i]==null&&this.missingArgument(arg.name())}),!(this.registeredArguments.
length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){const myParseArg=(argument2,value,previous)=>{
let parsedValue=value;if(value!==null&&argument2.parseArg){const invalidValueMessage=`error: command-argument value '${value}' is invalid for argument '${argument2.name()}'.`;parsedValue=this._callParseArg(
argument2,value,previous,invalidValueMessage)}return parsedValue};this._checkNumberOfArguments();const processedArgs=[];this.registeredArguments.forEach((declaredArg,index)=>{let value=declaredArg.defaultValue;
declaredArg.variadic?index<this.args.length?(value=this.args.slice(index),declaredArg.parseArg&&(value=value.reduce((processed,v)=>myParseArg(declaredArg,v,processed),declaredArg.defaultValue))):value===
void 0&&(value=[]):index<this.args.length&&(value=this.args[index],declaredArg.parseArg&&(value=myParseArg(declaredArg,value,declaredArg.defaultValue))),processedArgs[index]=value}),this.processedArgs=
processedArgs}_chainOrCall(promise,fn){return promise?.then&&typeof promise.then=="function"?promise.then(()=>fn()):fn()}_chainOrCallHooks(promise,event){let result=promise;const hooks=[];return this.
_getCommandAndAncestors().reverse().filter(cmd=>cmd._lifeCycleHooks[event]!==void 0).forEach(hookedCommand=>{hookedCommand._lifeCycleHooks[event].forEach(callback=>{hooks.push({hookedCommand,callback})})}),
event==="postAction"&&hooks.reverse(),hooks.forEach(hookDetail=>{result=this._chainOrCall(result,()=>hookDetail.callback(hookDetail.hookedCommand,this))}),result}_chainOrCallSubCommandHook(promise,subCommand,event){
let result=promise;return this._lifeCycleHooks[event]!==void 0&&this._lifeCycleHooks[event].forEach(hook=>{result=this._chainOrCall(result,()=>hook(this,subCommand))}),result}_parseCommand(operands,unknown){
const parsed=this.parseOptions(unknown);if(this._parseOptionsEnv(),this._parseOptionsImplied(),operands=operands.concat(parsed.operands),unknown=parsed.unknown,this.args=operands.concat(unknown),operands&&
this._findCommand(operands[0]))return this._dispatchSubcommand(operands[0],operands.slice(1),unknown);if(this._getHelpCommand()&&operands[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(
operands[1]);if(this._defaultCommandName)return this._outputHelpIfRequested(unknown),this._dispatchSubcommand(this._defaultCommandName,operands,unknown);this.commands.length&&this.args.length===0&&!this.
_actionHandler&&!this._defaultCommandName&&this.help({error:!0}),this._outputHelpIfRequested(parsed.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();const checkForUnknownOptions=()=>{
parsed.unknown.length>0&&this.unknownOption(parsed.unknown[0])},commandEvent=`command:${this.name()}`;if(this._actionHandler){checkForUnknownOptions(),this._processArguments();let promiseChain;return promiseChain=
this._chainOrCallHooks(promiseChain,"preAction"),promiseChain=this._chainOrCall(promiseChain,()=>this._actionHandler(this.processedArgs)),this.parent&&(promiseChain=this._chainOrCall(promiseChain,()=>{
this.parent.emit(commandEvent,operands,unknown)})),promiseChain=this._chainOrCallHooks(promiseChain,"postAction"),promiseChain}if(this.parent?.listenerCount(commandEvent))checkForUnknownOptions(),this.
_processArguments(),this.parent.emit(commandEvent,operands,unknown);else if(operands.length){if(this._findCommand("*"))return this._dispatchSubcommand("*",operands,unknown);this.listenerCount("command\
:*")?this.emit("command:*",operands,unknown):this.commands.length?this.unknownCommand():(checkForUnknownOptions(),this._processArguments())}else this.commands.length?(checkForUnknownOptions(),this.help(
{error:!0})):(checkForUnknownOptions(),this._processArguments())}_findCommand(name){if(name)return this.commands.find(cmd=>cmd._name===name||cmd._aliases.includes(name))}_findOption(arg){return this.options.
find(option2=>option2.is(arg))}_checkForMissingMandatoryOptions(){this._getCommandAndAncestors().forEach(cmd=>{cmd.options.forEach(anOption=>{anOption.mandatory&&cmd.getOptionValue(anOption.attributeName())===
void 0&&cmd.missingMandatoryOptionValue(anOption)})})}_checkForConflictingLocalOptions(){const definedNonDefaultOptions=this.options.filter(option2=>{const optionKey=option2.attributeName();return this.
getOptionValue(optionKey)===void 0?!1:this.getOptionValueSource(optionKey)!=="default"});definedNonDefaultOptions.filter(option2=>option2.conflictsWith.length>0).forEach(option2=>{const conflictingAndDefined=definedNonDefaultOptions.
find(defined=>option2.conflictsWith.includes(defined.attributeName()));conflictingAndDefined&&this._conflictingOption(option2,conflictingAndDefined)})}_checkForConflictingOptions(){this._getCommandAndAncestors().
forEach(cmd=>{cmd._checkForConflictingLocalOptions()})}parseOptions(args){const operands=[],unknown=[];let dest=operands;function maybeOption(arg){return arg.length>1&&arg[0]==="-"}const negativeNumberArg=arg=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.
test(arg)?!this._getCommandAndAncestors().some(cmd=>cmd.options.map(opt=>opt.short).some(short=>/^-\d$/.test(short))):!1;let activeVariadicOption=null,activeGroup=null,i=0;for(;i<args.length||activeGroup;){
const arg=activeGroup??args[i++];if(activeGroup=null,arg==="--"){dest===unknown&&dest.push(arg),dest.push(...args.slice(i));break}if(activeVariadicOption&&(!maybeOption(arg)||negativeNumberArg(arg))){
this.emit(`option:${activeVariadicOption.name()}`,arg);continue}if(activeVariadicOption=null,maybeOption(arg)){const option2=this._findOption(arg);if(option2){if(option2.required){const value=args[i++];
value===void 0&&this.optionMissingArgument(option2),this.emit(`option:${option2.name()}`,value)}else if(option2.optional){let value=null;i<args.length&&(!maybeOption(args[i])||negativeNumberArg(args[i]))&&
(value=args[i++]),this.emit(`option:${option2.name()}`,value)}else this.emit(`option:${option2.name()}`);activeVariadicOption=option2.variadic?option2:null;continue}}if(arg.length>2&&arg[0]==="-"&&arg[1]!==
"-"){const option2=this._findOption(`-${arg[1]}`);if(option2){option2.required||option2.optional&&this._combineFlagAndOptionalValue?this.emit(`option:${option2.name()}`,arg.slice(2)):(this.emit(`optio\
n:${option2.name()}`),activeGroup=`-${arg.slice(2)}`);continue}}if(/^--[^=]+=/.test(arg)){const index=arg.indexOf("="),option2=this._findOption(arg.slice(0,index));if(option2&&(option2.required||option2.
optional)){this.emit(`option:${option2.name()}`,arg.slice(index+1));continue}}if(dest===operands&&maybeOption(arg)&&!(this.commands.length===0&&negativeNumberArg(arg))&&(dest=unknown),(this._enablePositionalOptions||
this._passThroughOptions)&&operands.length===0&&unknown.length===0){if(this._findCommand(arg)){operands.push(arg),unknown.push(...args.slice(i));break}else if(this._getHelpCommand()&&arg===this._getHelpCommand().
name()){operands.push(arg,...args.slice(i));break}else if(this._defaultCommandName){unknown.push(arg,...args.slice(i));break}}if(this._passThroughOptions){dest.push(arg,...args.slice(i));break}dest.push(
arg)}return{operands,unknown}}opts(){if(this._storeOptionsAsProperties){const result={},len=this.options.length;for(let i=0;i<len;i++){const key=this.options[i].attributeName();result[key]=key===this.
_versionOptionName?this._version:this[key]}return result}return this._optionValues}optsWithGlobals(){return this._getCommandAndAncestors().reduce((combinedOptions,cmd)=>Object.assign(combinedOptions,cmd.
opts()),{})}error(message,errorOptions){this._outputConfiguration.outputError(`${message}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));const config=errorOptions||{},exitCode=config.exitCode||1,code=config.code||"commander.error";this._exit(exitCode,code,message)}_parseOptionsEnv(){this.options.forEach(
option2=>{if(option2.envVar&&option2.envVar in process2.env){const optionKey=option2.attributeName();(this.getOptionValue(optionKey)===void 0||["default","config","env"].includes(this.getOptionValueSource(
optionKey)))&&(option2.required||option2.optional?this.emit(`optionEnv:${option2.name()}`,process2.env[option2.envVar]):this.emit(`optionEnv:${option2.name()}`))}})}_parseOptionsImplied(){const dualHelper=new DualOptions(
this.options),hasCustomOptionValue=optionKey=>this.getOptionValue(optionKey)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(optionKey));this.options.filter(option2=>option2.implied!==
void 0&&hasCustomOptionValue(option2.attributeName())&&dualHelper.valueFromOption(this.getOptionValue(option2.attributeName()),option2)).forEach(option2=>{Object.keys(option2.implied).filter(impliedKey=>!hasCustomOptionValue(
impliedKey)).forEach(impliedKey=>{this.setOptionValueWithSource(impliedKey,option2.implied[impliedKey],"implied")})})}missingArgument(name){const message=`error: missing required argument '${name}'`;this.
error(message,{code:"commander.missingArgument"})}optionMissingArgument(option2){const message=`error: option '${option2.flags}' argument missing`;this.error(message,{code:"commander.optionMissingArgu\
ment"})}missingMandatoryOptionValue(option2){const message=`error: required option '${option2.flags}' not specified`;this.error(message,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(option2,conflictingOption){
const findBestOptionFromValue=option3=>{const optionKey=option3.attributeName(),optionValue=this.getOptionValue(optionKey),negativeOption=this.options.find(target=>target.negate&&optionKey===target.attributeName()),
positiveOption=this.options.find(target=>!target.negate&&optionKey===target.attributeName());return negativeOption&&(negativeOption.presetArg===void 0&&optionValue===!1||negativeOption.presetArg!==void 0&&
optionValue===negativeOption.presetArg)?negativeOption:positiveOption||option3},getErrorMessage=option3=>{const bestOption=findBestOptionFromValue(option3),optionKey=bestOption.attributeName();return this.
getOptionValueSource(optionKey)==="env"?`environment variable '${bestOption.envVar}'`:`option '${bestOption.flags}'`},message=`error: ${getErrorMessage(option2)} cannot be used with ${getErrorMessage(
conflictingOption)}`;this.error(message,{code:"commander.conflictingOption"})}unknownOption(flag){if(this._allowUnknownOption)return;let suggestion="";if(flag.startsWith("--")&&this._showSuggestionAfterError){
let candidateFlags=[],command2=this;do{const moreFlags=command2.createHelp().visibleOptions(command2).filter(option2=>option2.long).map(option2=>option2.long);candidateFlags=candidateFlags.concat(moreFlags),
command2=command2.parent}while(command2&&!command2._enablePositionalOptions);suggestion=suggestSimilar2(flag,candidateFlags)}const message=`error: unknown option '${flag}'${suggestion}`;this.error(message,
{code:"commander.unknownOption"})}_excessArguments(receivedArgs){if(this._allowExcessArguments)return;const expected=this.registeredArguments.length,s=expected===1?"":"s",message=`error: too many argu\
ments${this.parent?` for '${this.name()}'`:""}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;this.error(message,{code:"commander.excessArguments"})}unknownCommand(){const unknownName=this.
args[0];let suggestion="";if(this._showSuggestionAfterError){const candidateNames=[];this.createHelp().visibleCommands(this).forEach(command2=>{candidateNames.push(command2.name()),command2.alias()&&candidateNames.
push(command2.alias())}),suggestion=suggestSimilar2(unknownName,candidateNames)}const message=`error: unknown command '${unknownName}'${suggestion}`;this.error(message,{code:"commander.unknownCommand"})}version(str,flags,description){
if(str===void 0)return this._version;this._version=str,flags=flags||"-V, --version",description=description||"output the version number";const versionOption=this.createOption(flags,description);return this.
_versionOptionName=versionOption.attributeName(),this._registerOption(versionOption),this.on("option:"+versionOption.name(),()=>{this._outputConfiguration.writeOut(`${str}
`),this._exit(0,"commander.version",str)}),this}description(str,argsDescription){return str===void 0&&argsDescription===void 0?this._description:(this._description=str,argsDescription&&(this._argsDescription=
argsDescription),this)}summary(str){return str===void 0?this._summary:(this._summary=str,this)}alias(alias){if(alias===void 0)return this._aliases[0];let command2=this;if(this.commands.length!==0&&this.
commands[this.commands.length-1]._executableHandler&&(command2=this.commands[this.commands.length-1]),alias===command2._name)throw new Error("Command alias can't be the same as its name");const matchingCommand=this.
parent?._findCommand(alias);if(matchingCommand){const existingCmd=[matchingCommand.name()].concat(matchingCommand.aliases()).join("|");throw new Error(`cannot add alias '${alias}' to command '${this.name()}\
' as already have command '${existingCmd}'`)}return command2._aliases.push(alias),this}aliases(aliases){return aliases===void 0?this._aliases:(aliases.forEach(alias=>this.alias(alias)),this)}usage(str){
if(str===void 0){if(this._usage)return this._usage;const args=this.registeredArguments.map(arg=>humanReadableArgName(arg));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.
commands.length?"[command]":[],this.registeredArguments.length?args:[]).join(" ")}return this._usage=str,this}name(str){return str===void 0?this._name:(this._name=str,this)}helpGroup(heading){return heading===
void 0?this._helpGroupHeading??"":(this._helpGroupHeading=heading,this)}commandsGroup(heading){return heading===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=heading,this)}optionsGroup(heading){
return heading===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=heading,this)}_initOptionGroup(option2){this._defaultOptionGroup&&!option2.helpGroupHeading&&option2.helpGroup(this._defaultOptionGroup)}_initCommandGroup(cmd){
this._defaultCommandGroup&&!cmd.helpGroup()&&cmd.helpGroup(this._defaultCommandGroup)}nameFromFilename(filename){return this._name=path.basename(filename,path.extname(filename)),this}executableDir(path2){
return path2===void 0?this._executableDir:(this._executableDir=path2,this)}helpInformation(contextOptions){const helper=this.createHelp(),context=this._getOutputContext(contextOptions);helper.prepareContext(
{error:context.error,helpWidth:context.helpWidth,outputHasColors:context.hasColors});const text=helper.formatHelp(this,helper);return context.hasColors?text:this._outputConfiguration.stripColor(text)}_getOutputContext(contextOptions){
contextOptions=contextOptions||{};const error2=!!contextOptions.error;let baseWrite,hasColors,helpWidth;return error2?(baseWrite=str=>this._outputConfiguration.writeErr(str),hasColors=this._outputConfiguration.
getErrHasColors(),helpWidth=this._outputConfiguration.getErrHelpWidth()):(baseWrite=str=>this._outputConfiguration.writeOut(str),hasColors=this._outputConfiguration.getOutHasColors(),helpWidth=this._outputConfiguration.
getOutHelpWidth()),{error:error2,write:str=>(hasColors||(str=this._outputConfiguration.stripColor(str)),baseWrite(str)),hasColors,helpWidth}}outputHelp(contextOptions){let deprecatedCallback;typeof contextOptions==
"function"&&(deprecatedCallback=contextOptions,contextOptions=void 0);const outputContext=this._getOutputContext(contextOptions),eventContext={error:outputContext.error,write:outputContext.write,command:this};
this._getCommandAndAncestors().reverse().forEach(command2=>command2.emit("beforeAllHelp",eventContext)),this.emit("beforeHelp",eventContext);let helpInformation=this.helpInformation({error:outputContext.
error});if(deprecatedCallback&&(helpInformation=deprecatedCallback(helpInformation),typeof helpInformation!="string"&&!Buffer.isBuffer(helpInformation)))throw new Error("outputHelp callback must retur\
n a string or a Buffer");outputContext.write(helpInformation),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",eventContext),this._getCommandAndAncestors().forEach(
command2=>command2.emit("afterAllHelp",eventContext))}helpOption(flags,description){return typeof flags=="boolean"?(flags?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&
this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(flags??"-h, --help",description??"display help for command"),(flags||description)&&this._initOptionGroup(
this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(option2){return this._helpOption=option2,this._initOptionGroup(
option2),this}help(contextOptions){this.outputHelp(contextOptions);let exitCode=Number(process2.exitCode??0);exitCode===0&&contextOptions&&typeof contextOptions!="function"&&contextOptions.error&&(exitCode=
1),this._exit(exitCode,"commander.help","(outputHelp)")}addHelpText(position,text){const allowedValues=["beforeAll","before","after","afterAll"];if(!allowedValues.includes(position))throw new Error(`U\
nexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);const helpEvent=`${position}Help`;return this.on(helpEvent,context=>{let helpStr;typeof text=="function"?helpStr=text({error:context.error,command:context.
command}):helpStr=text,helpStr&&context.write(`${helpStr}
`)}),this}_outputHelpIfRequested(args){const helpOption=this._getHelpOption();helpOption&&args.find(arg=>helpOption.is(arg))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}}
function incrementNodeInspectorPort(args){return args.map(arg=>{if(!arg.startsWith("--inspect"))return arg;let debugOption,debugHost="127.0.0.1",debugPort="9229",match;return(match=arg.match(/^(--inspect(-brk)?)$/))!==
null?debugOption=match[1]:(match=arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(debugOption=match[1],/^\d+$/.test(match[3])?debugPort=match[3]:debugHost=match[3]):(match=arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==
null&&(debugOption=match[1],debugHost=match[3],debugPort=match[4]),debugOption&&debugPort!=="0"?`${debugOption}=${debugHost}:${parseInt(debugPort)+1}`:arg})}function useColor(){if(process2.env.NO_COLOR||
process2.env.FORCE_COLOR==="0"||process2.env.FORCE_COLOR==="false")return!1;if(process2.env.FORCE_COLOR||process2.env.CLICOLOR_FORCE!==void 0)return!0}return command.Command=Command2,command.useColor=
useColor,command}var hasRequiredCommander;function requireCommander(){if(hasRequiredCommander)return commander$1;hasRequiredCommander=1;const{Argument:Argument2}=requireArgument(),{Command:Command2}=requireCommand(),
{CommanderError:CommanderError2,InvalidArgumentError:InvalidArgumentError2}=requireError(),{Help:Help2}=requireHelp(),{Option:Option2}=requireOption();return commander$1.program=new Command2,commander$1.
createCommand=name=>new Command2(name),commander$1.createOption=(flags,description)=>new Option2(flags,description),commander$1.createArgument=(name,description)=>new Argument2(name,description),commander$1.
Command=Command2,commander$1.Option=Option2,commander$1.Argument=Argument2,commander$1.Help=Help2,commander$1.CommanderError=CommanderError2,commander$1.InvalidArgumentError=InvalidArgumentError2,commander$1.
InvalidOptionArgumentError=InvalidArgumentError2,commander$1}var commanderExports=requireCommander();const commander=getDefaultExportFromCjs(commanderExports),{program,createCommand,createArgument,createOption,
CommanderError,InvalidArgumentError,InvalidOptionArgumentError,Command,Argument,Option,Help}=commander,EXIT={done:0,gateBreached:1,badUsage:2,failed:3},REMOTE=/^(?:https?:\/\/(?:[^/]*@)?([\w.-]+(?::\d+)?)\/|(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/]))([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
async function webAddressOf(git){const origin=await git.attempt(["config","remote.origin.url"]),[,webHost,sshHost,repository]=REMOTE.exec(origin??"")??[],host=webHost??sshHost?.replace(/.*\bgithub\.com\b.*/,
"github.com");return host&&/(^|\.)(github|ghe)\./.test(host)&&repository?`https://${host}/${repository}`:void 0}const analyzeCommand={name:"analyze",description:"Describe the whole repository at HEAD,\
 and check its docs against its code.",formats:["text","json","markdown","html"],async run(invocation){const git=await invocation.openGit(),[{analyzeRepository},configuration,commit,permalinkBase]=await Promise.
all([import("./lib-analyze2.js"),invocation.configure(git),findCommit(git,"HEAD"),webAddressOf(git)]),run=invocation.run(git,configuration),{analysis,failure}=await analyzeRepository(run,commit,{permalinkBase});
if(invocation.print(await render$1(analysis,invocation)),failure)throw failure;return analysis.coverage.status!=="complete"&&!analysis.plan&&run.settings.failOnIncomplete?EXIT.failed:EXIT.done}};async function render$1(analysis,{
format,style}){switch(format){case"json":return(await import("./lib-json2.js")).analysisJson(analysis);case"markdown":return(await import("./lib-markdown.js").then(n=>n.m)).analysisMarkdown(analysis);case"\
html":return(await import("./lib-html.js")).analysisHtml(analysis);default:return(await import("./lib-text2.js")).analysisText(analysis,style)}}const rowSchema=object({base:string().optional(),head:string(),
fix:string(),bug:string().optional()});async function readCases(git,name,text){const cases=[],warnings=[];let foreign=0;for(const[index,line]of splitLines(text).entries()){if(line.trim()==="")continue;
const row=rowSchema.safeParse(parseJson(line)).data;if(!row)throw new UsageError(`${name}:${index+1} is no case. Write one JSON object a line, with "head" and "fix", and if you like "base" and "bug".`);
const[head,fix]=await Promise.all([row.head,row.fix].map(ref=>findCommit(git,ref)));if(!head||!fix){foreign++;continue}const found=await caseOf(git,head,fix,row.base);typeof found=="string"?warnings.push(
`Left out ${name}:${index+1}, as ${found}.`):cases.push({...found,evidence:`listed in ${name}`,bug:row.bug})}return foreign>0&&warnings.push(`Left out ${plural(foreign,"case")} whose commits are not i\
n this repository.`),{cases:uniqueBy(cases,({base,head,fix})=>base+head+fix),warnings}}async function caseOf(git,head,fix,baseBranch=`${head}^`){const tip=await findCommit(git,baseBranch),base=tip&&await git.
attempt(["merge-base",tip,head]);return base?base===head?"its base already holds its head":await git.attempt(["merge-base",fix,head])===fix?"its head already holds its fix":{base,head,fix}:"its head g\
rew from no base in this repository"}const backtestCommand={name:"backtest",description:"See which of this repository's past bugs a model would have caught.",formats:["text","json","markdown"],declare(command2){
command2.option("--list","Only find the cases. Nothing is sent.").option("--limit <n>",`The most cases. (default: ${DEFAULT_CASES}, or all with --list)`).option("--since <date>","Leave out fixes befor\
e this date.").option("--cases <file>","Take the cases from a file of JSON lines.").option("--compare <files...>","Set results that were saved as JSON side by side.")},async run(invocation){const compared=invocation.
options("compare");if(compared.length>0){const results=await Promise.all(compared.map(name=>readResult(invocation,name)));return print(invocation,comparisonMarkdown(results),{version:1,results}),EXIT.
done}const limit=invocation.count("limit"),since=readSince(invocation.option("since")),{run,commit}=await invocation.openHead(),{result,failure}=await backtest(run,{commit,given:invocation.given,cases:await casesOf(
invocation,run.git),onlyList:invocation.isSet("list"),limit,since});if(print(invocation,backtestMarkdown(result),result),failure)throw failure;return EXIT.done}};function print(invocation,markdown,json){
const{format,style}=invocation;format==="json"?invocation.printJson(json):invocation.print(format==="markdown"?markdown:markdownText(markdown,style))}function readSince(typed){const parsed=date.optional().
safeParse(typed);if(!parsed.success)throw new UsageError(`--since is "${typed??""}". Use a date, such as 2026-01-31.`);return parsed.data===void 0?void 0:Date.parse(parsed.data)}async function readText(invocation,name){
const bytes=await readFile(invocation.pathOf(name)).catch(error2=>{throw new UsageError(`"${name}" cannot be read (${messageOf(error2)}). Correct the path.`)});return decodeText(bytes)??""}async function casesOf(invocation,git){
const name=invocation.option("cases");if(name===void 0)return;const{cases,warnings}=await readCases(git,name,await readText(invocation,name));for(const warning2 of warnings)invocation.log.warn(warning2);
if(cases.length===0)throw new UsageError(`No case of "${name}" can be replayed in this repository. Fetch their commits, correct them, or run in the repository that they belong to.`);return cases}async function readResult(invocation,name){
const result=backtestSchema.safeParse(parseJson(await readText(invocation,name))).data;if(result)return result;throw new UsageError(`"${name}" is no result of a backtest. Save one with --format json.`)}
function auditSarif(findings,contradictions=[]){const proven=findings.filter(({certainty})=>certainty==="proven"),repeats=groupBy(proven,({path,name})=>digest(path,name)),contradicted=contradictions.map(
({doc,code,explanation})=>({ruleId:"doc-drift/contradiction",level:"warning",message:`${explanation} See ${code.path}:${code.line}.`,path:doc.path,startLine:doc.line,endLine:doc.line,fingerprint:digest(
doc.path,doc.text)}));return sarifLog([...contradicted,...[...repeats].flatMap(([key,drifts])=>drifts.map((drift,occurrence)=>({ruleId:`doc-drift/${drift.kind}`,level:"warning",message:`${drift.name}:\
 ${describeDrift(drift)}.`,path:drift.path,startLine:drift.line,endLine:drift.line,fingerprint:digest(key,occurrence)})))])}const CONTEXT_LINES=3;async function patchOf(snapshot,contradictions){const byDoc=groupBy(
contradictions.filter(({correction})=>correction&&!correction.lines.join().includes(REDACTED)),({doc})=>doc.path),files=await snapshot.readBytes([...byDoc.keys()]),unpatched=[...files].filter(([,bytes])=>!isUtf8(
bytes)).map(([path])=>path);return{patch:[...byDoc].filter(([path])=>!unpatched.includes(path)).map(([path,own])=>diffOf(path,String(files.get(path)),own)).join(""),unpatched}}function diffOf(path,text,contradictions){
const lines=text.split(/(?<=\n)/),rows=lines.map(line=>[` ${line}`]);let reached=0;const inOrder=contradictions.toSorted((a,b)=>a.doc.line-b.doc.line);for(const[start,same]of groupBy(inOrder,({doc})=>doc.
line)){const correction=together(lines[start-1]?.replace(/^\uFEFF|\r?\n$/g,"")??"",start,same.flatMap(one=>one.correction??[]));if(!correction||start<=reached)continue;reached=correction.endLine;const endingAt=line=>/\r?\n$/.
exec(lines[line-1]??"")?.[0]??"",mended=(start===1&&text.startsWith("\uFEFF")?"\uFEFF":"")+correction.lines.join(endingAt(1)||`
`)+endingAt(reached);for(let line=start;line<=reached;line++)rows[line-1]=[`-${lines[line-1]??""}`];correction.lines.length>0&&rows[reached-1]?.push(...mended.split(/(?<=\n)/).map(line=>`+${line}`))}const isNearEdit=at=>rows.
slice(Math.max(0,at-CONTEXT_LINES),at+CONTEXT_LINES+1).some(([row])=>row?.startsWith("-"));let shift=0;const hunks=runsOf([...rows.keys()],isNearEdit).map(run=>{const own=run.flatMap(at=>rows[at]??[]),
[start,length]=[(run[0]??0)+1,own.filter(row=>!row.startsWith("-")).length],header=`@@ -${start},${run.length} +${start+shift},${length} @@
`;return shift+=length-run.length,header+own.map(row=>row.endsWith(`
`)?row:`${row}
\\ No newline at end of file
`).join("")}),name=side=>/["\\\t\n]/.test(path)?JSON.stringify(`${side}/${path}`):`${side}/${path}	`;return`--- ${name("a")}
+++ ${name("b")}
${hunks.join("")}`}function together(text,line,corrections){const edits=corrections.filter(({endLine,lines})=>endLine===line&&lines.length===1).map(({lines:[mended2=""]})=>editBetween(text,mended2)).sort(
(a,b)=>a.start-b.start),areApart=edits.every(({start},at)=>start>(edits[at-1]?.end??-1));if(edits.length<corrections.length||edits.length<2||!areApart)return corrections[0];const mended=edits.reduceRight(
(whole,{start,end,put})=>whole.slice(0,start)+put+whole.slice(end),text);return{endLine:line,lines:[mended]}}function editBetween(before,after){const shorter=Math.min(before.length,after.length);let[start,
tail]=[0,0];for(;start<shorter&&before[start]===after[start];)start++;for(;start+tail<shorter&&before.at(-tail-1)===after.at(-tail-1);)tail++;const put=after.slice(start,after.length-tail);return{start,
end:before.length-tail,put}}const docsCommand={name:"docs",description:"Find the docs that the code at HEAD does not bear out.",formats:["text","json","sarif"],declare(command2){command2.argument("[pa\
ths...]","Docs, folders or globs. Without any, all docs.").option("--all","In text, also list possible drift and aged sections.").option("--verify","Have the model check the docs against the code too.").
option("--patch <file>","With --verify, write the corrections as a patch.")},async run(invocation){const{args,format,style}=invocation,{run,commit}=await invocation.openHead(),model=invocation.isSet("\
verify")?run.model:null;if(invocation.isSet("verify")&&!model)throw new UsageError("--verify needs a model. Set --model and --base-url.");const patchFile=invocation.option("patch");if(patchFile!==void 0&&
!model)throw new UsageError("--patch writes what --verify finds. Add --verify.");const catalog=await openCatalog(withoutSending(run),commit),matchers=args.map(typed=>pathMatcher(invocation.repositoryPath(
run.git,typed))),paths=docPathsOf(catalog).filter(path=>args.length===0||matchers.some(matches=>matches(path)));if(args.length>0&&paths.length===0)throw new UsageError(`No doc of the last commit match\
es ${args.join(", ")}. Check the spelling, or commit it first.`);const audit=await auditDocs(catalog,paths),verified=model&&await verifyDocs(run,model,new Codebase(catalog,run.gateway.redact),paths);if(verified?.
coverage.sections===0&&invocation.log.warn("The model read nothing: changelogs, plans and other writing about the past are not verified."),format==="sarif"?invocation.print(auditSarif(audit.findings,verified?.
contradictions)):format==="json"?invocation.printJson({version:1,...audit,...verified&&{...verified,usage:run.gateway.usage()}}):invocation.print(paragraphs(auditText(audit,style,{listsAll:invocation.
isSet("all"),howToListAll:"Add --all"}),verified&&verificationText(verified,style))),verified&&patchFile!==void 0&&await writePatch(invocation,patchFile,catalog.snapshot,verified.contradictions),model?.
refusal)throw model.refusal;return EXIT.done}};async function writePatch(invocation,name,snapshot,contradictions){const{patch,unpatched}=await patchOf(snapshot,contradictions);for(const path of unpatched)
invocation.log.warn(`${path} is not UTF-8, so the patch leaves it out. Save it as UTF-8.`);await writeFile(invocation.pathOf(name),patch).catch(error2=>{throw new UsageError(`--patch is "${name}", whi\
ch cannot be written (${messageOf(error2)}). Name another file; the answers are cached.`)})}const ok=detail=>({status:"ok",detail,fix:null}),warning=(detail,fix)=>({status:"warning",detail,fix}),skipped=(detail,fix=null)=>({
status:"skipped",detail,fix});class Checklist{checks=[];exitCode=EXIT.done;async check(name,run){const result=await this.need(name,run);result&&this.checks.push({name,...result})}async need(name,get){
try{return await get()}catch(error2){if(!(error2 instanceof UsageError||error2 instanceof RunError))throw error2;return this.checks.push({name,status:"failed",...splitOffFix(error2.message)}),this.exitCode===
EXIT.done&&(this.exitCode=error2 instanceof UsageError?EXIT.badUsage:EXIT.failed),null}}}function splitOffFix(message){const[,detail=message,fix=null]=/^(.*\.) ([A-Z].*)$/s.exec(message)??[];return{detail,
fix}}const FILLER=`This line only makes the prompt long enough to be cached.
`.repeat(100);async function checkChat(gateway,settings){const{chat}=gateway;if(chat===null)return skipped("No model is named, so no code is sent, and reviews have no model findings.","To get them, se\
t --model and --base-url.");const subject=describe(gateway,"chat");if(settings.dryRun)return skipped(`dry-run is on, so ${subject} was not asked.`);const word=randomBytes(3).toString("hex");let toolCalls=0;
const tool=defineTool({name:"read_colour",description:"Gives the colour of the day.",parameters:object({}),run:()=>(toolCalls++,Promise.resolve(`#${word}`))}),talk=chat.open({system:`This is a connect\
ion test. Answer in JSON, as {"colour": "\u2026"}.
${FILLER}`,user:"What is the colour of the day? Call read_colour if you can; otherwise guess.",shape:{name:"connection_test",schema:object({colour:string()})},tools:settings.tools?[tool]:[],maxTurns:1}),
hasRead=JSON.stringify(await talk.answer()).includes(word);settings.tools&&await talk.followUp({user:"Say it once more.",maxTurns:0});const{route,stream,format}=chat.abilities,{cachedInputTokens}=gateway.
usage(),tools=settings.tools?toolCalls===0?"not used":hasRead?"yes":"called, but the result was ignored":"off",facts=[`route: ${route}`,`streaming: ${stream?"yes":"no"}`,`tools: ${tools}`,`schema: ${format===
"json_schema"&&settings.requestOptions.response_format!==null?"yes":"no"}`,`caching: ${cachedInputTokens?`yes, ${plural(cachedInputTokens,"token")}`:"none reported"}`],detail=`${subject} answers in JS\
ON (${facts.join("; ")}).`,losses=[...gateway.warnings];return losses.length>0?warning(detail,losses.join(" ")):settings.tools&&toolCalls===0?warning(detail,"It did not use a tool, so it may see only \
its prompt. Choose a model that calls tools."):ok(detail)}async function checkRerank(gateway,{dryRun}){const subject=describe(gateway,"rerank");return dryRun?skipped(`dry-run is on, so ${subject} was \
not asked.`):(await gateway.reranker?.ask("a connection test",["This is a connection test.","Apples grow on trees."]),ok(`${subject} gives scores.`))}async function checkEmbeddings(gateway,settings){const{
embedder}=gateway;if(embedder===null)return skipped("No embedding model is named, so search goes by words, not by meaning.","To search by meaning, set --embedding-model.");const subject=describe(gateway,
"embeddings");if(settings.dryRun)return skipped(`dry-run is on, so ${subject} was not asked.`);let dimensions=0;return await embedder.embed(["This is a connection test."],(_,[vector])=>{dimensions=vector?.
length??0}),ok(`${subject} gives vectors of ${dimensions} dimensions.`)}function describe(gateway,purpose){return gateway.endpoints().filter(destination=>destination.purpose===purpose).map(({model,endpoint})=>`${model}\
 at ${endpoint}`).join()}async function checkGit(git){return ok(`${await git.text(["version"])}, in ${git.root}.`)}async function checkHistory(git){const head=await resolveCommit(git,"HEAD"),commits=plural(
Number(await git.text(["rev-list","--count",head,"--"])),"commit");return await isShallow(git)?warning(`This clone is shallow (${commits}), so the history of older code is unknown.`,"Run git fetch --u\
nshallow."):(await missingObjects(git,[head])).length>0?warning("This partial clone lacks old versions of files, so their history is unknown.","Clone again without a filter."):ok(`${commits}, complete\
.`)}function checkConfig({config,settings}){return ok(config?`${config.path} is valid.`:`There is no ${settings.configFile}, so the defaults apply.`)}async function checkCache(directory){return directory===
null?skipped("cache is off, so every run starts anew."):await canCreateFilesIn(directory)?ok(`The index lives in ${directory}.`):warning(`${directory} cannot be written, so nothing is kept between run\
s.`,"Name another place with --cache-dir.")}async function canCreateFilesIn(directory){const entry=await stat(directory).catch(()=>null),parent=dirname(directory);return entry===null?parent!==directory&&
canCreateFilesIn(parent):entry.isDirectory()&&access(directory,constants.W_OK).then(()=>!0,()=>!1)}function checkVectorEngine(env2){let reason="";const note=message=>{reason=message};return loadHnswlib(
env2,{info:note,warn:note,progress:()=>{}})?ok("hnswlib is loaded."):warning(reason,env2.PATINA_VECTOR_ENGINE==="exact"?"Unset PATINA_VECTOR_ENGINE.":"Install hnswlib-node beside Patina; it needs a C+\
+ compiler.")}const STATUS_WIDTH=9,NAME_WIDTH=15,INDENT=" ".repeat(STATUS_WIDTH+NAME_WIDTH);function checksText(checks,{colors,width}){const paints={ok:colors.green,warning:colors.yellow,failed:colors.
red,skipped:colors.dim};return checks.map(({name,status,detail,fix})=>{const label=paints[status](status.padEnd(STATUS_WIDTH))+colors.bold(name.padEnd(NAME_WIDTH)),text=wrap(fix?`${detail}
${fix}`:detail,width,INDENT);return label+text.trimStart()}).join(`
`)}const doctorCommand={name:"doctor",description:"Check git, history, config, the vector engine and the gateway.",formats:["text","json"],async run(invocation){const{env:env2,log,given}=invocation,list=new Checklist,
git=await list.need("git",()=>invocation.openGit());git&&(await list.check("git",()=>checkGit(git)),await list.check("history",()=>checkHistory(git)));const configuration=git&&await list.need("config",
()=>invocation.configure(git));configuration&&await list.check("config",()=>checkConfig(configuration)),await list.check("vector engine",()=>checkVectorEngine(env2));const settings=configuration?.settings??
resolveSettings(given,null),gateway=await list.need("gateway",()=>createGateway({settings,env:env2,log}));if(gateway&&git){const{cacheDir}=invocation.run(git,{settings,config:null});await list.check("\
cache",()=>checkCache(cacheDir))}gateway&&(await list.check("chat",()=>checkChat(gateway,settings)),await list.check("embeddings",()=>checkEmbeddings(gateway,settings)),gateway.reranker&&await list.check(
"rerank",()=>checkRerank(gateway,settings)));const{checks,exitCode}=list;return invocation.format==="json"?invocation.printJson({version:1,checks}):invocation.print(checksText(checks,invocation.style)),
exitCode}},indexCommand={name:"index",description:"Build or update the index for HEAD.",formats:["text","json"],async run(invocation){const{run,commit}=await invocation.openHead(),{settings}=run,catalog=await openCatalog(
run,commit);await extractKnowledge(run,catalog);const summary=summarizeIndex(run,catalog);return invocation.format==="json"?invocation.printJson(summary):invocation.print(indexText(summary,invocation.
style)),summary.missingVectors.chunks>0&&!settings.dryRun&&settings.failOnIncomplete?EXIT.failed:EXIT.done}};async function overviewOf(run,catalog){const{extractKnowledge:extractKnowledge2,model,cache,
rejectedInterpretations}=run.settings,{adopted,inferred,coverage}=await surveyKnowledge(run,catalog),paths=[...catalog.snapshot.files.keys()],byFile=groupBy(adopted.rules,({location})=>location?.path??
null);return{version:1,settings:{extractKnowledge:extractKnowledge2,model:model??null,cache,rejectedInterpretations},adopted:[...byFile].map(([path,rules])=>({path,rules:rules.length,notInReviews:rules.
filter(({inReviews})=>!inReviews).length,matchingNothing:rules.filter(({scope})=>!paths.some(one=>covers(scope,one))).length})),notAdopted:adopted.records.filter(({status})=>status!=="accepted").map(({
document,status})=>({path:document.path,status})),interpretations:{extracted:inferred.extracted.length,dismissals:inferred.precedents.length},coverage}}const knowledgeLookupCommand={name:"knowledge lo\
okup",description:"Find rules and decisions, by their words or for a path.",formats:["text","json"],declare(command2){command2.argument("[query...]","Words to look for. Without any, all is listed.").option(
"--path <path>","Only what applies to this file or folder.")},async run(invocation){const{run,catalog}=await open(invocation),typed=invocation.option("path"),path=typed&&invocation.repositoryPath(run.
git,typed);if(path?.split("/")[0]==="..")throw new UsageError(`--path is "${String(typed)}", which is outside the repository. Name a file or folder in it.`);const query=invocation.args.join(" ").trim(),
lookup=await lookUp(run,catalog,{query,path});return invocation.format==="json"?invocation.printJson(lookup):invocation.print(lookupText(lookup,invocation.style)),EXIT.done}},knowledgeStatusCommand={name:"\
knowledge status",description:"Show where rules come from and what extraction has covered.",formats:["text","json"],async run(invocation){const{run,catalog}=await open(invocation),overview=await overviewOf(
run,catalog);return invocation.format==="json"?invocation.printJson(overview):invocation.print(overviewText(overview,invocation.style)),EXIT.done}};async function open(invocation){const{run,commit}=await invocation.
openHead();return{run,catalog:await openCatalog(withoutSending(run),commit)}}const mcpCommand={name:"mcp",description:"Serve coding agents over MCP, on standard input and output.",formats:["text"],async run(invocation){
const[{serveMcp},{LiveCodebase}]=await Promise.all([import("./lib-server.js"),import("./lib-live-codebase.js")]),git=await invocation.openGit();return await serveMcp(new LiveCodebase(git,async()=>invocation.
run(git,await invocation.configure(git)))),EXIT.done}},reviewCommand={name:"review",description:"Review a change, from its merge-base to its head.",formats:["text","json","markdown","sarif"],declare(command2){
command2.option("--base <ref>","What the change will merge into. (default: the default branch)").option("--head <ref>","The change. (default: the work tree, uncommitted edits included)")},async run(invocation){
const git=await invocation.openGit(),range=await chooseRange(git,invocation.log,{base:invocation.option("base"),head:invocation.option("head")}),configuration=await configure(invocation,git,range),{settings,
modelBarredBecause}=configuration,files=await readStepFiles(settings,invocation.directory,git.root),{report,failure}=await reviewChange(invocation.run(git,configuration),{...range,...files,modelBarredBecause});
if(invocation.print(render(invocation,report)),failure)throw failure;return!settings.model&&invocation.format==="text"&&invocation.log.info("For a model's findings, add --model and --base-url."),blockers(
report.findings,settings).length>0?EXIT.gateBreached:report.conclusion==="failure"&&!settings.dryRun?EXIT.failed:EXIT.done}};async function configure(invocation,git,{baseTip,head}){if(invocation.given.
configFile!==void 0)return invocation.configure(git);const configuration=await configureReview(git,invocation.given,baseTip,head),own=await configureAt(git,invocation.given,head).catch(error2=>(invocation.
log.warn(messageOf(error2)),null));return own?.config&&!isDeepStrictEqual(own.settings,configuration.settings)&&invocation.log.info(`The base's config applies, not this change's. To try yours, add --c\
onfig-file ${own.config.path}.`),configuration}function render({format,style},report){return format==="json"?JSON.stringify(report,null,2):format==="markdown"?reportMarkdown(report,{}):format==="sarif"?
reportSarif(report):reportText(report,style)}const PRESET_NAMES=Object.keys(PRESETS),searchCommand={name:"search",description:"Search the code and docs at HEAD, ranked with their history.",formats:["t\
ext","json"],declare(command2){command2.argument("[query...]","Words, names or a piece of code.").option("--rerank <preset>",`One of ${PRESET_NAMES.join(", ")}.`).option("--path <glob>","Only these fi\
les, from the top of the repository.").option("--task-id <id>","Only chunks whose commits name this task.").option("--meta-only","Leave out the text.").option("--limit <n>",`The most results. (default\
: ${DEFAULT_LIMIT})`)},async run(invocation){const request={query:invocation.args.join(" ").trim(),rerank:readPreset(invocation.option("rerank")??"relevance"),limit:invocation.count("limit"),path:invocation.
option("path"),taskId:invocation.option("taskId"),metaOnly:invocation.isSet("metaOnly")};if(request.query===""&&request.taskId===void 0)throw new UsageError("The query is empty. Give some words to sea\
rch for.");const{run,commit}=await invocation.openHead(),codebase=await Codebase.open(run,commit),results=await searchResults(codebase,request);if(invocation.format==="json")invocation.printJson({version:1,
results});else{const blocks=results.map(result=>chunkText(result,invocation.style));invocation.print(blocks.join(`

`)||whyNothing(codebase,request.path))}return EXIT.done}};function readPreset(typed){const letters=name=>name.toLowerCase().replace(/[\s_-]/g,""),preset=PRESET_NAMES.find(name=>letters(name)===letters(
typed));if(preset)return preset;throw new UsageError(`--rerank is "${typed}". Use one of ${PRESET_NAMES.join(", ")}.`)}const signalsCommand={name:"signals",description:"Show what history says about ea\
ch chunk at HEAD.",formats:["text","json"],declare(command2){command2.argument("[places...]","Files, folders, lines or symbols, as PATH, PATH:A-B, SYMBOL or PATH:SYMBOL. Without any, all chunks.")},async run(invocation){
const{run,commit}=await invocation.openHead(),catalog=await openCatalog(withoutSending(run),commit),chosen=invocation.args.length===0?catalog.chunks():invocation.args.flatMap(typed=>chunksAt(catalog,typed,
path=>invocation.repositoryPath(run.git,path))),chunks=unique(chosen).map(chunk=>catalog.describe(chunk));if(invocation.format==="json"){const results=[...groupBy(chunks,({path})=>path)].flatMap(([path,
inFile])=>{const structure=structureOf(path,catalog);return inFile.map(chunk=>({...chunk,...structure}))});invocation.printJson({version:1,chunks:results})}else{const blocks=chunks.map(chunk=>chunkText(
chunk,invocation.style));invocation.print(blocks.join(`

`)||"There are no chunks here.")}return EXIT.done}};function structureOf(path,{structure,timeline}){return{importers:structure.importersOf(path).length,dependents:structure.dependentsOf(path).length,companions:timeline.
companions(path)}}const CLEAR_LINE="\r\x1B[2K",REDRAW_MS=100,LOG_FILE_UPDATE_MS=5e3;function colorsFor(output,env2){const forced=env2.FORCE_COLOR!==void 0&&env2.FORCE_COLOR!=="0",able=output.isTTY===!0&&
env2.TERM!=="dumb";return picocolors.createColors(!env2.NO_COLOR&&(forced||able))}class TerminalLog{constructor(output,env2){this.output=output,this.colors=colorsFor(output,env2)}output;colors;lastDrawn=Date.
now();isProgressShown=!1;info(message){this.line(this.colors.dim(plainText(message)))}warn(message){this.line(`${this.colors.yellow("warning:")} ${plainText(message)}`)}error(message){this.line(`${this.
colors.red("error:")} ${plainText(message)}`)}progress(task,done,total){const{isTTY}=this.output,pause=isTTY?REDRAW_MS:LOG_FILE_UPDATE_MS,isDue=Date.now()-this.lastDrawn>=pause||isTTY&&done===0;done>=
total?this.clearProgress():isDue&&this.draw(`${task}: ${done} of ${total}`)}clearProgress(){this.isProgressShown&&this.output.write(CLEAR_LINE),this.isProgressShown=!1}draw(progress){this.lastDrawn=Date.
now(),this.output.isTTY?(this.output.write(CLEAR_LINE+this.colors.dim(progress)),this.isProgressShown=!0):this.info(progress)}line(text){this.clearProgress(),this.output.write(`${text}
`)}}const WIDEST_PROSE=100;class Invocation{constructor(args,flags,terminal,log){this.args=args,this.flags=flags,this.terminal=terminal,this.log=log;const{cwd,env:env2,stdout:stdout2}=terminal;this.env=
env2,this.format=flags.format,this.given=readGiven({model:env2.PATINA_MODEL,embeddingModel:env2.PATINA_EMBEDDING_MODEL,...flags},env2),this.directory=resolve(cwd,this.given.workingDirectory??"."),this.
style={colors:colorsFor(stdout2,env2),width:Math.min(stdout2.columns??WIDEST_PROSE,WIDEST_PROSE)}}args;flags;terminal;log;env;format;given;style;directory;runs=[];option(name){const value=this.flags[name];
return typeof value=="string"?value:void 0}options(name){const values=this.flags[name];return Array.isArray(values)?values.map(String):[]}count(name){const typed=this.option(name);if(typed!==void 0){if(/^[1-9]\d*$/.
test(typed.trim()))return Number(typed);throw new UsageError(`--${name} is "${typed}". Use a whole number, 1 or more.`)}}pathOf(typed){return resolve(this.terminal.cwd,typed)}isSet(flag){return this.flags[flag]===
!0}print(text){this.log.clearProgress(),this.terminal.stdout.write(text.endsWith(`
`)?text:`${text}
`)}printJson(value){this.print(JSON.stringify(value,null,2))}async openGit(){const git=await Git.open(this.directory,{env:this.env});return await completePartialClone(git,this.log),git}repositoryPath(git,typed){
return relative(git.root,resolve(this.directory,typed)).split(sep).join("/")}async configure(git){const{configFile}=this.given;if(git.isBare&&configFile===void 0)return configureAt(git,this.given,await resolveCommit(
git,"HEAD"));const config=await loadConfig(paths=>readPresent([this.directory,git.root],paths),resolveSettings(this.given,null).configFile);if(!config&&configFile!==void 0)throw new UsageError(`config\
-file is "${configFile}", which is no readable file. Correct the path.`);return{settings:resolveSettings(this.given,config),config}}run(git,{settings,config}){const{env:env2,log}=this,chosen=this.option(
"cacheDir"),cacheDir=chosen&&resolve(this.terminal.cwd,chosen);return cacheDir&&settings.cache&&createIgnoredDirectory(cacheDir),startRun(openSession({git,settings,config,log,env:env2,cacheDir}))}async openHead(){
const git=await this.openGit(),[configuration,commit]=await Promise.all([this.configure(git),resolveCommit(git,"HEAD")]),run=this.run(git,configuration);return this.runs.push(run),{run,commit}}logWarnings(){
for(const{warnings}of this.runs)for(const warning2 of warnings)this.log.warn(warning2)}}function createIgnoredDirectory(path){try{mkdirSync(path,{recursive:!0})&&writeFileSync(join(path,".gitignore"),
`*
`)}catch{}}async function readPresent(directories,paths){const files=new Map;for(const path of paths)for(const directory of directories){const bytes=await buffer(createReadStream(resolve(directory,path),
{end:MAX_CONFIG_BYTES})).catch(()=>null);bytes&&!files.has(path)&&files.set(path,bytes)}return files}const ACTION_ONLY=SETTING_DEFINITIONS.filter(({key})=>["mode","githubToken","prNumber","checkName"].
includes(key)),HEADINGS={run:"Options:",gateway:"Gateway:",spend:"Spending:",prices:"Spending:",policy:"Policy (also in the config file):"};function settingFlags(){return SETTING_DEFINITIONS.flatMap(setting=>flagsFor(
setting).map(flag=>flag.helpGroup(HEADINGS[setting.group]).hideHelp(flag.hidden||ACTION_ONLY.includes(setting))))}function flagsFor(setting){const{key,name,defaultValue}=setting,shown=["string","numbe\
r","boolean"].includes(typeof defaultValue),help2=setting.description.replaceAll("`","")+(shown?` (default: ${String(defaultValue)})`:"");if(setting.isFlag)return[new Option(`--${name}`,help2),new Option(
`--no-${name}`).hideHelp()];if(key==="workingDirectory")return[new Option(`-C, --${name} <dir>`,help2)];const flag=new Option(`--${name} <value>`,help2);return[Array.isArray(defaultValue)||key==="requ\
estHeaders"?flag.argParser(addLine):flag]}function addLine(line,earlier){return earlier===void 0?line:`${earlier}
${line}`}const COMMANDS=[reviewCommand,analyzeCommand,indexCommand,signalsCommand,searchCommand,knowledgeLookupCommand,knowledgeStatusCommand,docsCommand,backtestCommand,mcpCommand,doctorCommand];async function runProgram(args,terminal){
const log=new TerminalLog(terminal.stderr,terminal.env),program2=createProgram(terminal);let exitCode=EXIT.done;for(const definition of COMMANDS){const command2=declare(program2,definition);command2.action(
async()=>{const flags=command2.optsWithGlobals();for(const{name}of ACTION_ONLY.filter(({key})=>key in flags))log.warn(`--${name} has an effect only in the GitHub Action.`);const invocation=new Invocation(
command2.args,flags,terminal,log);exitCode=await definition.run(invocation),invocation.logWarnings()})}try{return await program2.parseAsync(args,{from:"user"}),exitCode}catch(error2){return explain(error2,
log)}}function createProgram({stdout:stdout2,stderr:stderr2}){return new Command("patina").description(manifest.description).version(manifest.version).enablePositionalOptions().option("-C, --working-d\
irectory <dir>","Where the repository is.").addOption(new Option("--cache-dir <dir>").hideHelp()).exitOverride().configureOutput({writeOut:text=>stdout2.write(text),writeErr:text=>stderr2.write(text),
outputError:(text,write)=>write(`${text.trim().replace(`
`," ")}
`)})}function declare(program2,definition){const command2=definition.name.split(" ").reduce((parent,word)=>parent.commands.find(child=>child.name()===word)??parent.command(word).description(definition.
description),program2);definition.declare?.(command2),command2.addOption(new Option("--format <format>","What to print.").choices(definition.formats).default("text")).option("--cache-dir <dir>","Where\
 the index lives. (default: inside the git directory)");for(const flag of settingFlags())command2.addOption(flag);return command2}function explain(error2,log){if(error2 instanceof CommanderError)return error2.
exitCode===0?EXIT.done:EXIT.badUsage;if(log.error(messageOf(error2)),error2 instanceof UsageError)return EXIT.badUsage;if(error2 instanceof Error&&!(error2 instanceof RunError||"syscall"in error2)){log.
info("This is a bug in Patina. Please report it with these lines:");for(const frame of error2.stack?.split(`
`).slice(1)??[])log.info(frame)}return EXIT.failed}collectGarbageEarly();const{env,stdout,stderr}=process;stdout.on("error",error2=>{if(codeOf(error2)!=="EPIPE")throw error2}),process.exitCode=await runProgram(
process.argv.slice(2),{cwd:process.cwd(),env,stdout,stderr});
