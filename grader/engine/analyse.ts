// The stages that read a program without running it.
import type { Assignment } from "../assignment/schema.js";
import { codeFiles, compileProgram, type CompiledProgram } from "../compiler/compile-program.js";
import { lintProgram } from "../lint/lint-program.js";
import { bounded } from "./bounded.js";
import { compilesCheck } from "./compiles-check.js";
import type { SourceFile, Verdict } from "./job.js";

export interface Analysis {
  program: CompiledProgram;
  verdicts: Verdict[];
  flags: string[];
}

/** Throws TooComplex if the program cannot even be compiled or linted within the limits. */
export function analyse(assignment: Assignment, sources: SourceFile[], extraLint: string[]): Analysis {
  const files = codeFiles(sources);
  const program = bounded(() => compileProgram(assignment, sources, { forSandbox: true }));
  const repaired = files.map((source, index) => ({ ...source, text: program.modules[index].repairedText }));
  const lint = bounded(() => lintProgram(assignment, repaired, extraLint));
  const compiles = compilesCheck(assignment, files, program, lint.warnings);

  const countingIt = assignment.criteria.filter((criterion) => criterion.compiles);
  const beyondRepair = program.modules.filter(({ isBeyondRepair }) => isBeyondRepair);
  return {
    program,
    verdicts: [...countingIt.map(({ id }) => ({ criterion: id, ...compiles.verdict })), ...lint.verdicts],
    flags: [
      ...beyondRepair.map(({ path }) => `${path} has syntax errors that kept all of it from running.`),
      ...compiles.flags,
    ],
  };
}
