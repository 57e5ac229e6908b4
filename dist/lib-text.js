const FOLD="\u2028";function splitLines(text){const lines=text.split(/\r?\n/);return lines.at(-1)===""&&lines.pop(),lines}function oneLine(text){return text.replace(/(?:(?!\t)[\p{Cc}\u2028\u2029])+/gu,
" ")}function truncate(text,maxLength){return text.length<=maxLength?text:`${text.slice(0,maxLength-1).replace(/[\uD800-\uDBFF]$/,"")}\u2026`}function abridge(text,maxLength){if(text.length<=maxLength)
return text;const half=Math.max(1,Math.floor(maxLength/2)),start=text.slice(0,half).replace(/\n.*$|[\uD800-\uDBFF]$/,""),end=text.slice(-half).replace(/^.*\n|^[\uDC00-\uDFFF]/,"");return`${start}
[the middle is left out]
${end}`}function withCommas(count){return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g,",")}function plural(count,one,many=`${one}s`){return`${withCommas(count)} ${count===1?one:many}`}function words(list){
return list.match(/\S+/g)??[]}function countNewlines(text){return text.split(`
`).length-1}function withPlainSpacing(text){return text.replace(/\r\n?/g,`
`).replaceAll("\xA0"," ")}function abridgeList(items,most){const rest=items.length>most?[`and ${items.length-most} more`]:[];return[...items.slice(0,most),...rest]}function nameSome(names,most){const rest=names.
length>most?` and ${names.length-most} more`:"";return names.slice(0,most).join(", ")+rest}function dollars(cost){return cost===null?"cost unknown":`$${cost.toFixed(cost<.1?4:2)}`}export{FOLD as F,withPlainSpacing as a,abridgeList as b,abridge as c,dollars as d,countNewlines as e,words as f,nameSome as n,oneLine as o,plural as p,splitLines as s,truncate as t,withCommas as w};
