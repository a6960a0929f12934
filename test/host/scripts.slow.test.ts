// Node's host, as a script of someone else's meets it.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { packageRoot } from "../support/package-root.js";

const built = (file: string) => JSON.stringify(pathToFileURL(path.join(packageRoot, "dist", "grader", file)).href);

function printedBy(script: string) {
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: packageRoot });
  return JSON.parse(output.toString());
}

test("the engine changes none of V8's flags, which only the commands do", () => {
  // The tag is derived from the flags.
  const flagsChange = printedBy(`import v8 from "node:v8";
    import { createEngine } from ${built("host/create-engine.js")};
    import { findAssignment } from ${built("host/load-assignment.js")};
    import { tuneV8ForGrading } from ${built("host/v8-flags.js")};
    async function changesFlags() {
      const [before, engine] = [v8.cachedDataVersionTag(), createEngine({ jobs: 1 })];
      const job = { assignment: findAssignment("craps"), files: [], scope: "public", check: "" };
      const refusal = await engine.replay(job).catch((error) => error.name);
      await engine.close();
      return [refusal, v8.cachedDataVersionTag() !== before];
    }
    const byEngine = await changesFlags();
    tuneV8ForGrading();
    console.log(JSON.stringify([byEngine, await changesFlags()]));`);
  expect(flagsChange).toEqual([
    ["UserError", false],
    ["UserError", true],
  ]);
});

test("rollcall/testing can word a value outside a suite", () => {
  expect(printedBy('import { show } from "rollcall/testing"; console.log(JSON.stringify(show({ a: [1] })));')).toBe(
    "{ a: [ 1 ] }",
  );
});

test("a replay gives the same verdict in Node's own engine, where a debugger can stop", () => {
  const [inSandbox, inNode] = printedBy(`import fs from "node:fs";
    import { setHost } from ${built("engine/platform/host.js")};
    import { debugRealms } from ${built("host/debug-realms.js")};
    import { findAssignment } from ${built("host/load-assignment.js")};
    import { nodeHost } from ${built("host/node-host.js")};
    setHost(nodeHost);
    const { replay } = await import(${built("engine/runner/replay.js")});
    const assignment = findAssignment("craps");
    const reference = fs.readFileSync(assignment.folder + "/reference/craps.ts", "utf8");
    const text = reference.replace("sum === point", "console.log({ sum, point }) || sum === point || sum === 11");
    const job = { assignment, files: [{ path: "craps.ts", bytes: Buffer.from(text) }], scope: "all" };
    const check = "playGame keeps rolling after an 11 once the point is set";
    console.log(JSON.stringify([await replay({ ...job, check }), await replay({ ...job, check }, debugRealms("/student"))]));`);
  expect(inSandbox.verdict.status).toBe("failed");
  expect(inNode).toEqual(inSandbox);
});
