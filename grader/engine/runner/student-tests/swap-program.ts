// Puts a solution in the place of a student's program, for that student's tests to import.
import { declarationOf, type Declaration } from "../../../model/assignment/required-names.js";
import type { Assignment } from "../../../model/assignment/schema.js";
import { isCodeName } from "../../../model/file-kinds.js";
import type { SourceFile } from "../../../model/file-types.js";
import { compileProgram, type CompiledModule, type CompiledProgram } from "../../compiler/compile-program.js";
import { transformFile } from "../../compiler/transform.js";

const SOLUTION = "/solution/";
const OWN = "/own/";
const MOST_SOLUTIONS_KEPT = 500;

/** A class's students all meet the same solutions. */
const compiled = new Map<string, CompiledModule[]>();

/** A test cannot import a view. */
export function isView(assignment: Assignment, path: string): boolean {
  return assignment.kind === "view" && /\.[jt]sx$/.test(path);
}

/**
 * Each of the student's files gives the names that the assignment asks for from the solution, and any other name from
 * the student's own code. So tests of their own helpers pass every solution, and none can reach a solution's helpers.
 */
export function solutionSwapper(
  assignment: Assignment,
  own: CompiledProgram,
): (solution: SourceFile[]) => CompiledProgram {
  const provided = own.modules.filter(({ isProvided }) => isProvided);
  const written = own.modules.filter(({ isProvided }) => !isProvided);
  const absent = requiredFiles(assignment).filter(({ name }) => !written.some(({ role }) => role === name));
  const places = [...written, ...absent.map(({ name }) => ({ path: name, role: name }))];
  const common = [...places.map((place) => facade(assignment, place)), ...movedTo(OWN, written), ...provided];
  return (solution) => ({ ...own, modules: [...common, ...solutionModules(assignment, solution)] });
}

/** Has every function, class and method that the assignment asks for, and each does nothing. */
export function emptySolution(assignment: Assignment): SourceFile[] {
  const code = ({ name }: Declaration): string =>
    name.includes(".") ? `${name.replace(".", ".prototype.")} = () => {};` : `export function ${name}() {}`;
  return requiredFiles(assignment).map(({ name, declares }) => ({
    path: name,
    role: name,
    text: declares.map(declarationOf).map(code).join("\n"),
  }));
}

function requiredFiles(assignment: Assignment): Assignment["files"] {
  return assignment.files.filter(({ name }) => isCodeName(name) && !isView(assignment, name));
}

function solutionModules(assignment: Assignment, files: SourceFile[]): CompiledModule[] {
  const sources = files.filter(({ path }) => !isView(assignment, path));
  const key = JSON.stringify([assignment.folder, sources]);
  if (compiled.size > MOST_SOLUTIONS_KEPT) compiled.clear();
  if (!compiled.has(key)) compiled.set(key, movedTo(SOLUTION, compileProgram(assignment, sources).modules));
  return compiled.get(key)!;
}

function movedTo(folder: string, modules: CompiledModule[]): CompiledModule[] {
  const moved = (path: string): string => (modules.some((module) => module.path === path) ? folder + path : path);
  return modules.map(({ role, isProvided, ...module }) => ({
    ...module,
    path: moved(module.path),
    imports: Object.fromEntries(Object.entries(module.imports).map(([name, target]) => [name, moved(target)])),
  }));
}

function facade(assignment: Assignment, { path, role }: { path: string; role?: string }): CompiledModule {
  const files = requiredFiles(assignment);
  // Where the assignment asks for no names, the solution's file says what they are.
  const isWhole = files.some(({ name, declares }) => name === role && declares.length === 0);
  const lines = isWhole
    ? [`module.exports = require(${JSON.stringify(role)});`]
    : [
        'Object.defineProperty(exports, "__esModule", { value: true });',
        ...files.flatMap(({ name, declares }) => declares.flatMap((entry) => exporting(declarationOf(entry), name))),
        'const get = (target, key) => (key in target ? target[key] : require("/own")[key]);',
        "Object.setPrototypeOf(exports, new Proxy({}, { get }));",
      ];
  const imports = Object.fromEntries([["/own", OWN + path], ...files.map(({ name }) => [name, SOLUTION + name])]);
  const transformed = transformFile({ path: "facade.js", text: lines.join("\n") }, [], { isJavaScript: true });
  return { ...transformed, path, role, imports, externalImports: [] };
}

/** Under every spelling that a student may have chosen. */
function exporting({ name, spellings }: Declaration, file: string): string[] {
  const member = (spelling: string): string => spelling.replace(".", ".prototype.");
  const value = `require(${JSON.stringify(file)}).${member(name)}`;
  return (name.includes(".") ? spellings.slice(1) : spellings).map((each) => `exports.${member(each)} = ${value};`);
}
