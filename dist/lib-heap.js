import{setFlagsFromString}from"node:v8";function collectGarbageEarly(){setFlagsFromString("--heap-growing-percent=20")}export{collectGarbageEarly as c};
