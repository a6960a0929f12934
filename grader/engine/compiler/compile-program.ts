import { hasNodeModules, isJavaScript, isScript, providedFiles } from "../../model/assignment/program-kind.js";
import { declarationOf } from "../../model/assignment/required-names.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { isCodeName, isJavaScriptName } from "../../model/file-kinds.js";
import type { SourceFile } from "../../model/file-types.js";
import { providedModules } from "./provided-modules.js";
import { resolveImport } from "./resolve-import.js";
import { parse, topLevelNames } from "./syntax.js";
import { transformFile, type TransformedFile, type TransformOptions } from "./transform.js";

export interface CompiledModule extends Omit<TransformedFile, "imports"> {
  path: string;
  role?: string;
  /** It is the instructor's, and is never blamed. */
  isProvided?: boolean;
  /** The path that each import of another handed-in file leads to. */
  imports: Record<string, string>;
  /** Its other imports: packages, and files that were not handed in. */
  externalImports: string[];
}

export interface CompiledProgram {
  kind: Assignment["kind"];
  stepBudget: Assignment["stepBudget"];
  /** It may read standard input, and these files with node:fs. */
  hasNodeModules?: boolean;
  files?: Record<string, string>;
  /** It is run from the top of its first module, and has no `main` to call. */
  isScript?: boolean;
  /** Its modules include an ordinary jest suite, so it needs the runtime that has jest. */
  hasSuite?: boolean;
  /** It has the probes of the step view, which need their recorder. */
  isRecorded?: boolean;
  /** A suite's own code, as a script that comes before the program. It is compiled once for all programs. */
  prelude?: string;
  /** The assignment's files first, in its order, and the instructor's last. */
  modules: CompiledModule[];
}

export function compileProgram(
  assignment: Assignment,
  sources: SourceFile[],
  options?: TransformOptions,
  traits = { hasNodeModules: hasNodeModules(assignment), isScript: isScript(assignment) },
): CompiledProgram {
  const files = codeFiles(sources);
  const declaresOf = (role: string): string[] => assignment.files.find(({ name }) => name === role)?.declares ?? [];
  const forHelpers = files.some(({ role }) => role === undefined) ? declaredElsewhere(assignment, files) : [];

  const provided = providedModules(assignment, files);
  const all = [...files, ...provided];
  const own = {
    ...options,
    isJavaScript: isJavaScript(assignment),
    isScript: traits.isScript,
    mayWait: traits.hasNodeModules,
  };

  const modules = all.map((source): CompiledModule => {
    const { path, role } = source;
    const isProvided = provided.includes(source);
    const transformed = isProvided
      ? transformFile(source, [], { isJavaScript: isJavaScriptName(path), mayWait: true })
      : transformFile(source, role === undefined ? forHelpers : declaresOf(role), own);
    const resolved = transformed.imports.map((specifier) => [specifier, resolveImport(specifier, path, all)] as const);
    return {
      ...transformed,
      path,
      role,
      ...(isProvided && { isProvided }),
      imports: Object.fromEntries(resolved.flatMap(([specifier, target]) => (target ? [[specifier, target]] : []))),
      externalImports: resolved.flatMap(([specifier, target]) => (target ? [] : [specifier])),
    };
  });
  return {
    kind: assignment.kind,
    stepBudget: assignment.stepBudget,
    ...traits,
    files: providedFiles(assignment),
    modules,
  };
}

/** Leaves out required files that are not programs, such as a written answer. */
export function codeFiles(sources: SourceFile[]): SourceFile[] {
  return sources.filter(({ role }) => role === undefined || isCodeName(role));
}

/** What the assignment's own files do not declare themselves, and so may have moved to a helper file. */
function declaredElsewhere(assignment: Assignment, files: SourceFile[]): string[] {
  const atHome = files
    .filter(({ role }) => role !== undefined)
    .flatMap((source) => topLevelNames(parse(source)))
    .flatMap(({ name, kind }) => (kind === "value" ? [name] : []));
  const isAtHome = (entry: string): boolean =>
    declarationOf(entry).spellings.some((name) => atHome.includes(name.split(".")[0]));
  return assignment.files.flatMap(({ declares }) => declares).filter((entry) => !isAtHome(entry));
}
