import{getHeapStatistics,setFlagsFromString}from"node:v8";const LARGE_BYTES=100*2**20,CHECK_EVERY_MS=20;function collectGarbageEarly(){const watch=setInterval(()=>{const{used_heap_size:heap,external_memory:buffers}=getHeapStatistics();
heap+buffers<LARGE_BYTES||(setFlagsFromString("--heap-growing-percent=15"),clearInterval(watch))},CHECK_EVERY_MS).unref()}export{collectGarbageEarly as c};
