// A new type checker spends most of its time on the libraries' types, and most programs have no type error. So one
// checker takes program after program, for as long as it finds nothing. It only ever says that a program is clean:
// errors always come from a new checker, so no message depends on which programs came before.
import ts = require("typescript");
import { MAX_TYPES_AND_MEMBERS, TooManyTypes, withinBudget } from "./type-budget.js";

/** The checker holds on to every program that it has seen. */
const MOST_PROGRAMS = 40;

interface SharedChecker {
  checker: { getDiagnostics(file: ts.SourceFile): ts.Diagnostic[] };
  /** What the checker asks about files and imports. Each program's answers are copied into it. */
  host: ts.Program;
  libraries: ts.SourceFile[];
  seen: Set<ts.SourceFile>;
  programs: number;
  /** One budget for all its programs, so one that passes here would have passed on a budget of its own. */
  budget: { left: number };
}

const { createTypeChecker, bindSourceFile } = ts as unknown as {
  createTypeChecker(host: ts.Program): SharedChecker["checker"];
  bindSourceFile(file: ts.SourceFile, options: ts.CompilerOptions): void;
};

let shared: SharedChecker | undefined;

/** Whether `files` surely have no semantic error. `own` are all the files of the program that are no library. */
export function isSurelyClean(program: ts.Program, own: ts.SourceFile[], files: ts.SourceFile[]): boolean {
  // `declare global` and `declare module` change the libraries' types.
  if (own.some(({ statements }) => statements.some(ts.isModuleDeclaration))) return false;
  const libraries = program.getSourceFiles().filter((file) => !own.includes(file));
  const current = shared && fits(shared, own, libraries) ? shared : newChecker(program, libraries);
  // It is kept only if the check ends, and finds nothing.
  shared = undefined;

  Object.assign(current.host, program);
  for (const file of own) {
    bindSourceFile(file, program.getCompilerOptions());
    current.seen.add(file);
  }
  try {
    const hasError = (file: ts.SourceFile): boolean => errorsIn(file, current).length > 0;
    if (withinBudget(current.budget, () => files.some(hasError))) return false;
  } catch (error) {
    if (error instanceof TooManyTypes) return false;
    throw error;
  }
  if (++current.programs < MOST_PROGRAMS) shared = current;
  return true;
}

export function forgetSharedChecker(): void {
  shared = undefined;
}

/** A file that it has seen is not checked again, though what that file imports may have changed. */
function fits(checker: SharedChecker, own: ts.SourceFile[], libraries: ts.SourceFile[]): boolean {
  return (
    !own.some((file) => checker.seen.has(file)) &&
    libraries.length === checker.libraries.length &&
    libraries.every((library) => checker.libraries.includes(library))
  );
}

function newChecker(program: ts.Program, libraries: ts.SourceFile[]): SharedChecker {
  const host = { ...program };
  const budget = { left: MAX_TYPES_AND_MEMBERS };
  return { checker: createTypeChecker(host), host, libraries, seen: new Set(), programs: 0, budget };
}

/** The three parts of `getSemanticDiagnostics`. */
function errorsIn(file: ts.SourceFile, { checker, host }: SharedChecker): ts.Diagnostic[] {
  const { bindDiagnostics } = file as unknown as { bindDiagnostics: ts.Diagnostic[] };
  const program = host as unknown as { getProgramDiagnostics(file: ts.SourceFile): ts.Diagnostic[] };
  return [...bindDiagnostics, ...checker.getDiagnostics(file), ...program.getProgramDiagnostics(file)];
}
