import{setFlagsFromString}from"node:v8";function collectGarbageEarly(){setFlagsFromString("--heap-growing-percent=30")}export{collectGarbageEarly as c};
