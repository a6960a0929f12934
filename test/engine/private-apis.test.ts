// What the engine uses of its dependencies that they do not promise to keep.
import fs from "node:fs";
import path from "node:path";
import baseRules from "@typescript-eslint/eslint-plugin/use-at-your-own-risk/rules";
import ts from "typescript";
import { parse, syntaxErrorsOf } from "../../grader/engine/compiler/syntax.js";
import { TooManyTypes } from "../../grader/engine/compiler/type-budget.js";
import { typeCheck } from "../../grader/engine/compiler/type-check.js";
import { lintProgram } from "../../grader/engine/lint/lint-program.js";
import { setHost } from "../../grader/engine/platform/host.js";
import { Instance } from "../../grader/engine/sandbox/quickjs/instance.js";
import { withMeter } from "../../grader/engine/sandbox/quickjs/meter.js";
import { findAssignment } from "../../grader/host/load-assignment.js";
import { nodeHost } from "../../grader/host/node-host.js";
import { packageRoot } from "../support/package-root.js";

setHost(nodeHost);
const craps = findAssignment("craps");
const program = (text: string) => [{ path: "craps.ts", role: "craps.ts", text }];
const readJson = (...names: string[]) => JSON.parse(fs.readFileSync(path.join(packageRoot, ...names), "utf8"));

// To move to another version, read what the last column names against that version's source, then change it here.
test.each([
  ["jest-circus", "30.5.2", "runner/run-suites.ts: the state, its tree of tests, and the events"],
  ["expect", "30.5.2", "scripts/jest-for-sandbox.js: its text, and each way that a matcher calls a received value"],
  ["jest-mock", "30.5.2", "scripts/jest-for-sandbox.js: its text"],
  ["typescript", "6.0.3", "compiler/: objectAllocator, parseDiagnostics, and all that shared-checker.ts casts"],
  ["@typescript-eslint/eslint-plugin", "8.77.0", "lint/rules/rule.ts: two rules, their options and message ids"],
  ["@typescript-eslint/parser", "8.77.0", "lint/lint-files.ts: parsing from a ready tree"],
  ["@jitl/quickjs-wasmfile-release-sync", "0.32.0", "sandbox/quickjs/: the C functions and the layout of memory"],
  ["react-reconciler", "0.33.0", "sandbox/guest/view/reconciler.ts: the host config"],
])("%s is pinned to %s, for %s", (name, version) => {
  const { dependencies, devDependencies } = readJson("package.json");
  expect({ ...devDependencies, ...dependencies }[name]).toBe(version);
  expect(readJson("node_modules", name, "package.json").version).toBe(version);
});

describe("typescript-eslint", () => {
  const lint = () => lintProgram(craps, program("const never_used = 1;\n"));

  test("still reports an unused name and a badly cased one", () => {
    const { warnings, verdicts } = lint();
    expect(warnings).toMatchObject([{ message: expect.stringContaining("never_used is never used") }]);
    expect(verdicts.map(({ message }) => message).join()).toContain("never_used should be camelCase");
  });

  test.each([
    ["no-unused-vars", "unusedVar"],
    ["naming-convention", "doesNotMatchFormat"],
  ])("stops the grading if %s loses the message %s", (rule, id) => {
    const { meta } = baseRules[rule];
    const { [id]: renamed, ...others } = meta.messages;
    const replaced = jest.replaceProperty(meta, "messages", { ...others, renamed });
    try {
      expect(lint).toThrow(`no rule ${rule} with the message ${id}`);
    } finally {
      replaced.restore();
    }
  });
});

describe("TypeScript", () => {
  test("keeps a file's syntax errors on its tree", () => {
    const [error] = syntaxErrorsOf(parse({ path: "a.ts", text: "let = ;" }));
    expect(ts.flattenDiagnosticMessageText(error.messageText, " ")).toBe("Expression expected.");
  });

  test("lets the types that it makes be counted", () => {
    const unions = [..."abc"].map((name) => `export let ${name}: \`${name}\${D}\${D}\${D}\${D}\${Exclude<D, 0>}\`;`);
    const text = ["type D = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;", ...unions].join("\n");
    expect(() => typeCheck(craps, program(text))).toThrow(TooManyTypes);
  });
});

describe("QuickJS", () => {
  test("spends fuel, and has a memory that can be put back", async () => {
    const instance = await Instance.create();
    const { quickJs, fuel } = instance;
    const [snapshot, before] = [instance.save(), fuel.value];
    const newContext = () => quickJs._QTS_NewContext(quickJs._QTS_NewRuntime(), 0);
    const first = newContext();
    expect(fuel.value).toBeLessThan(before);
    expect(newContext()).not.toBe(first);
    instance.restore(snapshot);
    expect(newContext()).toBe(first);
  });

  test("is refused by the meter if it has an instruction that the meter does not know", () => {
    const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    const codeWithVectorInstruction = [10, 4, 1, 2, 0, 0xfd];
    expect(() => withMeter(Uint8Array.of(...header, ...codeWithVectorInstruction))).toThrow("does not know: 253");
  });
});
