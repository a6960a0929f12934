// The stages that read a program without running it. Its text is untrusted, so each is bounded.
import vm from "node:vm";
import type { Assignment } from "../assignment/schema.js";
import { codeFiles, compileProgram, type CompiledProgram } from "../compiler/compile-program.js";
import { TooManyTypes } from "../compiler/type-budget.js";
import { forgetLibraries, typeCheck } from "../compiler/type-check.js";
import { lintProgram } from "../lint/lint-program.js";
import { withFindings } from "./findings.js";
import type { Finding } from "../result.js";
import { isOffered, notOfferedMessage } from "../sandbox/offered-modules.js";
import type { SourceFile, Verdict } from "./job.js";

/** The last resort, where nothing can be counted. A stage usually takes a thousandth of this. */
export const STAGE_SECONDS = 30;

const COMPILES = { name: "compiles with no error and no warning", kind: "compiler", visibility: "public" } as const;

export class TooComplex extends Error {}

export interface Analysis {
  program: CompiledProgram;
  verdicts: Verdict[];
  flags: string[];
}

/** Throws TooComplex if the program cannot even be compiled or linted within the limits. */
export function analyse(assignment: Assignment, sources: SourceFile[], extraLint: string[]): Analysis {
  const program = bounded(() => compileProgram(assignment, sources, { forSandbox: true }));
  const flags = program.modules
    .filter(({ isBeyondRepair }) => isBeyondRepair)
    .map(({ path }) => `${path} has syntax errors that kept all of it from running.`);

  const repaired = codeFiles(sources).map((source, index) => ({
    ...source,
    text: program.modules[index].repairedText,
  }));
  const { verdicts, warnings } = bounded(() => lintProgram(assignment, repaired, extraLint));

  const problems = compilerErrors(assignment, codeFiles(sources), program, flags);
  // A stub uses nothing, so with one in the program, "unused" would be false alarms.
  if (program.modules.every(({ broken }) => broken.length === 0)) problems.push(...warnings);
  const outcome =
    problems.length === 0
      ? ({ status: "passed" } as const)
      : { ...withFindings(problems), hint: hintFor(problems, warnings) };
  const compiles = assignment.criteria
    .filter((criterion) => criterion.compiles)
    .map(({ id }): Verdict => ({ criterion: id, ...COMPILES, ...outcome }));
  return { program, verdicts: [...compiles, ...verdicts], flags };
}

function compilerErrors(
  assignment: Assignment,
  files: SourceFile[],
  program: CompiledProgram,
  flags: string[],
): Finding[] {
  let errors: Finding[];
  try {
    errors = bounded(() => typeCheck(assignment, files));
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    forgetLibraries();
    flags.push("Its types were too complex to check within the limits.");
    errors = [
      {
        file: files[0].path,
        message:
          "The types here are too complex for the compiler to finish. Simplify or remove the most elaborate one.",
      },
    ];
  }
  const isView = assignment.kind === "view";
  const others = program.modules.flatMap(({ path: file, externalImports, broken }, index): Finding[] => [
    ...externalImports
      .filter((specifier) => !isOffered(specifier, isView))
      .map((specifier) => ({
        file,
        line: lineOfImport(files[index].text, specifier),
        message: notOfferedMessage(specifier, isView),
      })),
    ...(errors.length > 0 ? [] : broken.map(({ line, reason }) => ({ file, line, message: reason }))),
  ]);
  return [...others.filter(({ message }) => !errors.some((error) => error.message === message)), ...errors];
}

function hintFor(problems: Finding[], warnings: Finding[]): string {
  return problems.every((problem) => warnings.includes(problem))
    ? "A name that is never used counts as a warning. Use it, or delete it."
    : "Mend the first one first: it often causes the others.";
}

function lineOfImport(text: string, specifier: string): number {
  const quoted = [`"${specifier}"`, `'${specifier}'`];
  return (
    Math.max(
      0,
      text.split("\n").findIndex((line) => quoted.some((name) => line.includes(name))),
    ) + 1
  );
}

const stage = vm.createContext({ work: (): unknown => undefined });
const runStage = new vm.Script("work()");

function bounded<Result>(work: () => Result): Result {
  stage.work = work;
  try {
    return runStage.runInContext(stage, { timeout: STAGE_SECONDS * 1000 });
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    const isOverflow = error instanceof RangeError && /call stack/.test(error.message);
    throw isTimeout || isOverflow || error instanceof TooManyTypes ? new TooComplex() : error;
  }
}
