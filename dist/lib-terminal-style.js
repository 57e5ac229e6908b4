import{p as plainText}from"./lib-markdown-plan.js";function wrap(text,width,indent=""){const room=Math.max(20,width-indent.length),longestRun=new RegExp(`\\S.{0,${room-1}}(?=\\s|$)|\\S+`,"gsu");return text.
split(/\r?\n/).flatMap(line=>line.length<=room?line:line.match(longestRun)??"").map(line=>plainText(indent+line).trimEnd()).join(`
`)}export{wrap as w};
