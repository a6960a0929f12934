// A worker thread: it keeps its tools loaded, and does one task at a time.
import Module, { createRequire } from "node:module";
import path from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { setHost } from "../engine/platform/host.js";
import { loadTools, replyTo, type Task } from "../engine/runner/tasks.js";
import { packageRoot } from "../util/package-root.js";
import { CodeCache } from "./code-cache.js";
import { nodeHost } from "./node-host.js";
import { applyV8Tuning } from "./v8-flags.js";

// Checks make errors by the hundred, and nobody reads their stacks.
if (!process.env.ROLLCALL_DEBUG) Error.stackTraceLimit = 0;
applyV8Tuning();

const packages = createRequire(path.join(packageRoot, "package.json"));
const compilerFile = packages.resolve("typescript");
// It is code, so it is kept in node_modules/.cache, where only those who may change the packages can write.
const cache = new CodeCache(path.join(compilerFile, "..", "..", "..", ".cache", "rollcall", workerData));

// TypeScript's exports are getters, which each of typescript-eslint's files copies unless it sees `__esModule`.
const compiler = cache.load(compilerFile) as object;
const exports = { ...compiler, __esModule: true, default: compiler };
packages.cache[compilerFile] = Object.assign(new Module(compilerFile), { exports, loaded: true });

let analyser: unknown;
const analyserFile = path.join(packageRoot, "dist", "grader", "engine", "runner", "analyse-code.cjs");
setHost({ ...nodeHost, bundledAnalyser: () => (analyser ??= cache.load(analyserFile)) });
await loadTools(workerData);

parentPort?.on("message", async (task: Task | null) => {
  // A cancellation that came too late for its task.
  if (task === null) return;
  const reply = await replyTo(task, process.env.ROLLCALL_DEBUG ? console.error : undefined);
  // Once it has the reply, the caller may end this thread.
  cache.save();
  parentPort?.postMessage(reply);
});
