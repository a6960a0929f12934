import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { typesOfPackage } from "../../../grader/engine/compiler/libraries.js";
import { RARE_FILES } from "../../../grader/engine/compiler/rare-node-types.js";
import { typeCheck } from "../../../grader/engine/compiler/type-check.js";
import { setHost } from "../../../grader/engine/platform/host.js";
import { findAssignment } from "../../../grader/host/load-assignment.js";
import { nodeHost } from "../../../grader/host/node-host.js";

setHost(nodeHost);
const errorsIn = (text: string) => typeCheck(findAssignment("craps"), [{ path: "craps.ts", role: "craps.ts", text }]);

test("a program is held to Node's real types, whatever its comments say", () => {
  const text = "process.stdout = { write: (text: string) => text !== '' };\n";
  expect(errorsIn(text)).toMatchObject([{ line: 1, message: expect.stringContaining("WriteStream") }]);
  expect(errorsIn(`${text}// declare\n`)).toEqual(errorsIn(text));
});

test("what one program declares as global is unknown to the next", () => {
  expect(errorsIn("declare global { var lucky: number }\nexport const a = lucky;")).toEqual([]);
  expect(errorsIn("export const a = lucky;")).toMatchObject([{ message: "Cannot find name 'lucky'." }]);
});

test.each([
  'import type { Zlib } from "node:zlib"; export const a: number = {} as Zlib;',
  'export const a: number = process.getBuiltinModule("node:" + "x" as `node:${"z"}lib`);',
  'export const a: number = await fetch("");',
])("types that few programs use are there for %s", (text) => {
  expect(errorsIn(text)).toMatchObject([{ message: expect.stringContaining("is not assignable to type 'number'") }]);
});

test("the rare parts of Node's types declare nothing global, and only getBuiltinModule leads to them", () => {
  const folder = path.dirname(typesOfPackage("@types/node"));
  const program = ts.createProgram([path.join(folder, "index.d.ts")], { noLib: true, types: [] });
  const rare = RARE_FILES.map((name) => program.getSourceFile(path.join(folder, `${name}.d.ts`))!);
  const modules = rare.flatMap(({ statements }) => statements.map((each) => (each as ts.ModuleDeclaration).name));
  expect(modules.every(ts.isStringLiteral)).toBe(true);
  expect(rare.filter(({ text }) => /^\s*global \{/m.test(text))).toEqual([]);

  const importsRare = ({ fileName }: ts.SourceFile) =>
    ts
      .preProcessFile(fs.readFileSync(fileName, "utf8").replace(/interface BuiltInModule \{[^}]*\}/, ""))
      .importedFiles.some((imported) => modules.some(({ text }) => text === imported.fileName));
  const others = program.getSourceFiles().filter((file) => !rare.includes(file));
  expect(others.filter(importsRare).map(({ fileName }) => fileName)).toEqual([]);
});

describe("a program's errors do not depend on the programs before it", () => {
  const errorsOf = (id: string, files: Record<string, string>) =>
    typeCheck(
      findAssignment(id),
      Object.entries(files).map(([path, text]) => ({ path, text })),
    ).map(({ message }) => message);

  test.each([
    ["export const a: number = 'one';", "not assignable"],
    ["export const a = 1; export const a = 2;", "Cannot redeclare"],
    ["export const a: string[] = [1].map(Math.abs);", "not assignable"],
  ])("%s is wrong each time", (text, message) => {
    for (const comment of ["first", "second", "third"]) {
      if (comment === "third") expect(errorsIn("export const a = [1].map(Math.abs);")).toEqual([]);
      expect(errorsIn(`${text} // ${comment}`)[0].message).toContain(message);
    }
  });

  test("a file that stays the same is checked against its helper as that is now", () => {
    const withHelper = (helper: string) =>
      errorsOf("craps", { "craps.ts": 'import { a } from "./b"; export const c: number = a;', "b.ts": helper });
    expect(withHelper("export const a = 1;")).toEqual([]);
    expect(withHelper("export const a = 'one';")).toEqual(["Type 'string' is not assignable to type 'number'."]);
  });

  test("the globals of a library are known only to a program that reaches it", () => {
    const text = "export let element: HTMLElement;";
    expect(errorsOf("craps", { "a.ts": `import "rollcall/kit"; ${text}` })).toEqual([]);
    expect(errorsOf("craps", { "a.ts": text })).toEqual(["Cannot find name 'HTMLElement'."]);
  });

  test("a module is on offer only where the assignment offers it", () => {
    const files = { "a.ts": 'import { Box } from "ink"; export const a = Box;' };
    expect(errorsOf("poker-dice", files)).toEqual([]);
    expect(errorsOf("craps", files)).toEqual([expect.stringContaining("ink")]);
  });
});
