import{p as plainText}from"./lib-markdown-links.js";function wrap(text,width,indent=""){const room=Math.max(20,width-indent.length),longestRun=new RegExp(`\\S.{0,${room-1}}(?=\\s|$)|\\S+`,"gu");return text.
split(`
`).map(plainText).flatMap(line=>line.length<=room?line:line.match(longestRun)??"").map(line=>(indent+line).trimEnd()).join(`
`)}export{wrap as w};
