import{a as runPostStep}from"./lib-lifecycle.js";import"./lib-failures.js";import"./lib-errors.js";import"./lib-runner.js";import"node:fs";import"node:os";import"./lib-names.js";import"node:crypto";import"node:fs/promises";
import"node:path";import"node:child_process";import"./lib-delivery.js";import"./lib-core.js";import"os";import"crypto";import"fs";import"path";import"http";import"https";import"net";import"tls";import"events";
import"assert";import"util";import"./lib-index.js";import"node:assert";import"node:net";import"node:http";import"node:stream";import"node:querystring";import"node:events";import"node:diagnostics_channel";
import"node:util";import"node:buffer";import"node:tls";import"node:zlib";import"node:perf_hooks";import"node:util/types";import"node:worker_threads";import"node:url";import"node:async_hooks";import"node:console";
import"node:timers";import"node:dns";import"string_decoder";import"child_process";import"timers";import"./lib-resolve.js";import"./lib-paths.js";import"./lib-definitions.js";import"./lib-values.js";import"./lib-json.js";
import"./lib-text.js";import"./lib-blocks.js";import"./lib-escape.js";import"./lib-plan.js";import"./lib-collections.js";import"./lib-_commonjsHelpers.js";import"./lib-pause.js";import"node:timers/promises";
import"./lib-partial-clone.js";await runPostStep(process.env),process.stdout.write("",()=>process.exit(0));
