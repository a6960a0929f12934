import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";

const source = "function main() { a(); b(); }\r\nfunction a() { b(); }\r\nfunction b() { b(); print(); }\r\n";
const cwd = temporaryFolder({ "my file.ts": Buffer.from(`\ufeff${source}`, "utf16le"), "notes.txt": "" });

test("draws a tree", () => {
  expect(rollcall(["graph", "my file.ts"], { cwd }).stdout.split("\n")).toEqual([
    "main",
    "├─▶ a",
    "│   └─▶ b",
    "│       ├─▶ b (recursive)",
    "│       └─▶ print *",
    "└─▶ b (see above)",
    "",
    "4 boxes, 5 arrows. * is defined outside this file.",
    "",
  ]);
});

test("prints Mermaid", () => {
  const { stdout } = rollcall(["graph", "my file.ts", "--mermaid"], { cwd });
  expect(stdout).toMatch(/^flowchart LR\n {2}f1\["main"\]\n[^]*f4\(\["print"\]\)\n {2}f1 --> f2\n/);
});

test.each([
  ["absent.ts", "There is no file absent.ts."],
  [".", ". is a folder."],
  ["notes.txt", "notes.txt is not source code."],
])("refuses %s", (file, message) => {
  expect(rollcall(["graph", file], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
