import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";
import { builtIn, contentsOf, handout, ownAssignment, read } from "../workspace/support.js";

const squeezed = (text: string) => text.replace(/\s/g, "");

describe("a handout of every assignment", () => {
  let files: Record<string, string>;
  let everything: string;

  beforeAll(() => {
    const entries = Object.entries(unzipSync(fs.readFileSync(handout("term.zip"))));
    files = Object.fromEntries(
      entries.map(([name, bytes]) => [name.replace(/^term\//, ""), Buffer.from(bytes).toString()]),
    );
    everything = squeezed(Object.values(files).join(""));
  });

  test("has no file that could hold a secret", () => {
    const secretName =
      /(^|\/)(hidden|reference\/|samples\/|find-calls|verify)|dist\/assignments|\.(map|zip|tgz|gz|tar)$/;
    expect(Object.keys(files).filter((name) => secretName.test(name))).toEqual([]);
    expect(everything).not.toMatch(/sourceMappingURL=data:[\w/;=-]+,\w{40}/);
  });

  // Found by what they say, and wherever they are, so that moving a file cannot put it in unseen.
  test.each([
    ["the call-graph solver", "function findCalls("],
    ["verify", "function verify(assignment"],
    ["the check of a spec's transcripts", "function transcriptProblems("],
    ["the reader of course files", "function loadCourse("],
    ["the grading of a class", "function gradeClass("],
  ])("has nothing of %s", (_what, mark) => {
    expect(
      Object.values(contentsOf(path.join(packageRoot, "dist", "grader"))).some((text) => text.includes(mark)),
    ).toBe(true);
    expect(Object.keys(files).filter((name) => files[name].includes(mark))).toEqual([]);
  });

  test("has no export of the package that is meant for instructors", () => {
    const { exports } = JSON.parse(read(packageRoot, "package.json"));
    const entry = squeezed(read(packageRoot, exports["./node"].default));
    expect(everything.includes(entry)).toBe(false);
    expect(JSON.parse(files["rollcall/package.json"]).exports).not.toHaveProperty(["./node"]);
  });

  test("keeps the paths that workspaces already handed out name", () => {
    for (const name of ["launch.cjs", "be-ready.cjs"]) {
      expect(Object.keys(files)).toContain(`rollcall/dist/grader/workspace/tools/${name}`);
    }
  });

  test.each(fs.readdirSync(builtIn))("has no passage of %s's hidden suite, samples or reference", (id) => {
    const own = Object.entries(contentsOf(path.join(builtIn, id)));
    const isSecret = (name: string) => /^(reference|samples|tests\/hidden)/.test(name);
    const builds = Object.values(contentsOf(path.join(packageRoot, "dist", "assignments", id)));
    const secrets = [...own.filter(([name]) => isSecret(name)).map(([, text]) => text), ...builds];
    // What the starter, the spec and the public suite say is no secret, nor is what the kit has to do as well.
    const kit = Object.entries(files).filter(([name]) => name.includes("dist/starter/kit/"));
    const open = squeezed([...own.filter(([name]) => !isSecret(name)), ...kit].map(([, text]) => text).join(""));
    const passages = secrets.flatMap((text) => {
      const lines = text.split("\n").filter((line) => !/^import |^\s*$/.test(line));
      return lines.map((_, index) => squeezed(lines.slice(index, index + 5).join("")));
    });
    const telling = passages.filter((passage) => passage.length > 140 && !open.includes(passage));

    expect(telling.length).toBeGreaterThan(20);
    expect(telling.filter((passage) => everything.includes(passage))).toEqual([]);
  });

  test("has only the student's commands", () => {
    const commands = Object.keys(files).flatMap((name) => /\/commands\/(\w+)\.js$/.exec(name)?.[1] ?? []);
    expect(commands.sort()).toEqual(["check", "list", "replay", "restore", "run", "step", "submit", "update"]);
  });

  test("has no entry for scripts, which would bring the grading of classes with it", () => {
    expect(Object.keys(files).filter((name) => /grader\/(node|class\/grade)\//.test(name))).toEqual([]);
    expect(JSON.parse(files["rollcall/package.json"]).exports).not.toHaveProperty(["./node"]);
  });

  test("pins what it needs and no more, and names no registry", () => {
    const { dependencies } = JSON.parse(files["rollcall/package.json"]);
    expect(Object.values(dependencies).filter((version) => !/^\d+\.\d+\.\d+$/.test(String(version)))).toEqual([]);
    for (const name of ["luxon", "papaparse", "ts-jest", "esbuild"]) expect(dependencies).not.toHaveProperty([name]);
    expect(JSON.parse(files["package.json"]).dependencies).toEqual(dependencies);
    expect(files["package-lock.json"].match(/"(resolved|link)":.*/g)).toBeNull();
    expect(everything).not.toContain(packageRoot);
  });

  test("has the metered QuickJS and the worker, and no call-graph solver", () => {
    const built = Object.keys(files).map((name) => name.replace("rollcall/dist/grader/", ""));
    expect(built).toEqual(expect.arrayContaining(["engine/sandbox/quickjs/metered.wasm", "host/worker.js"]));
    expect(built.filter((name) => /find-calls|transcripts/.test(name))).toEqual([]);
  });

  test("has the kit's manual", () => {
    expect(files["KIT.md"]).toBe(read(packageRoot, "docs/kit.md"));
  });

  test("has the dot files that npm would not pack", () => {
    expect(Object.keys(files)).toEqual(expect.arrayContaining([".gitignore", ".npmrc", ".vscode/launch.json"]));
    const { configurations } = JSON.parse(files[".vscode/launch.json"]);
    expect(files).toHaveProperty([configurations[0].program.replace("${workspaceFolder}/", "")]);
  });
});

test("of an instructor's own folder, only what is public goes in", () => {
  const own = ownAssignment("lab-9", {
    "tests/public.test.ts":
      'import type { X } from "../reference/craps.js";\nimport { a } from "./shared.js";\na as X;',
    "tests/shared.ts": "export const a = 1;",
    "tests/answers.ts": "export const unused = 1;",
    "notes-for-staff.md": "Answers",
  });
  const shipped = contentsOf(path.join(handout("own", own), "rollcall", "assignments", "lab-9"));
  expect(Object.keys(shipped).sort()).toEqual([
    "assignment.yaml",
    "spec.md",
    "starter/craps.test.ts",
    "starter/craps.ts",
    "tests/public.test.ts",
    "tests/shared.ts",
  ]);
});

test.each(["../reference/craps.js", "./hidden.test.js"])("a public suite that imports %s is refused", (secret) => {
  const own = ownAssignment("leaky", { "tests/public.test.ts": `import "rollcall/testing";\nimport "${secret}";` });
  const target = path.join(temporaryFolder(), "never");
  const { status, stderr } = rollcall(["init", target, own]);
  expect([status, fs.existsSync(target)]).toEqual([2, false]);
  expect(stderr).toContain("which students must not get");
});

test("an ordinary suite that imports the reference means the student's file, so the reference stays out", () => {
  const own = ownAssignment("plain", { "tests/public.test.ts": 'import "../reference/craps.js";' });
  const shipped = Object.keys(contentsOf(path.join(handout("plain", own), "rollcall", "assignments", "plain")));
  expect(shipped.filter((name) => !name.startsWith("starter/")).sort()).toEqual([
    "assignment.yaml",
    "spec.md",
    "tests/public.test.ts",
  ]);
});

test("a folder that is in use is left alone", () => {
  const folder = temporaryFolder({ "README.md": "Mine" });
  expect(rollcall(["init", folder])).toMatchObject({ status: 2, stderr: expect.stringContaining("already exists") });
  expect(contentsOf(folder)).toEqual({ "README.md": "Mine" });
});
