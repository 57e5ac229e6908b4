import{isUtf8}from"node:buffer";import{U as UsageError}from"./lib-errors.js";const BINARY_PROBE_BYTES=8e3;function decodeText(bytes){return isUtf16(bytes)?decodeUtf16(bytes,bytes[0]===255?"le":"be"):bytes.
subarray(0,BINARY_PROBE_BYTES).includes(0)?null:isUtf8(bytes)?bytes.toString("utf8").replace(/^\uFEFF/,""):bytes.toString("latin1")}function isUtf16(bytes){return["fffe","feff"].includes(bytes.toString(
"hex",0,2))}function decodeUtf16(bytes,order){const text=new TextDecoder(`utf-16${order}`).decode(bytes);return text.includes("\0")?null:text}function splitLines(text){const lines=text.split(/\r?\n/);
return lines.at(-1)===""&&lines.pop(),lines}function oneLine(text){return text.replace(/(?:(?!\t)[\p{Cc}\u2028\u2029])+/gu," ")}function truncate(text,maxLength){return text.length<=maxLength?text:`${text.
slice(0,maxLength-1).replace(/[\uD800-\uDBFF]$/,"")}\u2026`}function withCommas(count){return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g,",")}function plural(count,one,many=`${one}s`){return`${withCommas(
count)} ${count===1?one:many}`}function findCommit(git,ref){return git.attempt(["rev-parse","--verify","--quiet","--end-of-options",`${ref}^{commit}`])}async function resolveCommit(git,ref){const commit=await findCommit(
git,ref);if(commit)return commit;throw new UsageError(ref==="HEAD"?"This repository has no commits yet. Make one, then run Patina again.":`"${ref}" is not a commit here. Check the spelling, or fetch i\
t first.`)}async function mergeBase(git,base,head){const commit=await git.attempt(["merge-base",base,head]);if(commit)return commit;const fix=await isShallow(git)?"This clone is shallow: run git fetch\
 --unshallow.":"Choose a base that the change grew from.";throw new UsageError(`${shortHash(base)} and ${shortHash(head)} share no history. ${fix}`)}async function isShallow(git){return await git.text(
["rev-parse","--is-shallow-repository"])==="true"}function shortHash(commit){return commit.slice(0,7)}function paragraphs(...blocks){return blocks.filter(Boolean).join(`

`)}function section(title,body){return body&&`# ${title}

${body}`}function groupBy(items,keyOf){const groups=new Map;for(const item of items)append(groups,keyOf(item),item);return groups}function append(groups,key,item){const group=groups.get(key);group?group.
push(item):groups.set(key,[item])}function unique(items){return[...new Set(items)]}function uniqueBy(items,keyOf){return[...groupBy(items,keyOf).values()].flatMap(same=>same.slice(0,1))}function sumBy(items,valueOf){
let sum=0;for(const item of items)sum+=valueOf(item);return sum}function runsOf(items,passes){const runs=[[]];for(const item of items)passes(item)?runs.at(-1)?.push(item):runs.push([]);return runs.filter(
run=>run.length>0)}export{sumBy as a,splitLines as b,uniqueBy as c,paragraphs as d,runsOf as e,findCommit as f,groupBy as g,section as h,isShallow as i,append as j,decodeText as k,isUtf16 as l,mergeBase as m,oneLine as o,
plural as p,resolveCommit as r,shortHash as s,truncate as t,unique as u,withCommas as w};
