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
