// `rollcall mark`, started as a user starts it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cliPath } from "../../support/cli.js";

const running = new Set<() => Promise<unknown>>();
afterAll(() => Promise.all([...running].map((stop) => stop())));

export async function startMarking(cwd: string, results = "results") {
  const child = spawn(process.execPath, [cliPath, "mark", results, "--no-open"], { cwd });
  let output = "";
  const ended = once(child, "close").then(([status]) => ({ status, output }));
  const stop = (signal: NodeJS.Signals = "SIGINT") => (running.delete(stop), child.kill(signal), ended);
  running.add(stop);
  const address = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (text) => (output += text));
    child.stdout.on("data", (text) => {
      const [found] = /http:\S+(?=\n)/.exec((output += text)) ?? [];
      if (found) resolve(found);
    });
    ended.then(() => reject(new Error(output)));
  });
  return { address, stop };
}

/** Waits for what another process is still doing. */
export async function eventually(check: () => unknown) {
  for (const deadline = Date.now() + 120_000; ; await new Promise((resolve) => setTimeout(resolve, 200))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
