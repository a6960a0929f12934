// The check that a program has no error and no warning.
import type { Assignment } from "../../model/assignment/schema.js";
import { withFindings } from "../../model/checks/findings.js";
import type { CompiledProgram } from "../compiler/compile-program.js";
import { forgetParsedFiles, loadLibraries, typeCheck, type CompilerError } from "../compiler/type-check.js";
import type { Finding } from "../../model/result.js";
import { isOffered, notOfferedMessage } from "../../model/offered-modules.js";
import type { SourceFile } from "../../model/file-types.js";
import { withinLimits, TooComplex } from "./within-limits.js";
import type { Verdict } from "../../model/job.js";

const CHECK = { name: "compiles with no error and no warning", kind: "compiler", visibility: "public" } as const;
const TOO_COMPLEX = "The types here are too complex for the compiler to finish. Simplify the most elaborate one.";
const TOO_COMPLEX_HINT = "Look for a type that refers to itself. Plain types are all that the assignment needs.";
const UNUSED_HINT = "A name that is never used counts as a warning. Use it, or delete it.";
/** For an error that no diagnosis explains better. */
const ERROR_HINT = "Mend the first error first: it often causes the others.";

/** `files` are the sources of the program's modules, in the same order. `warnings` are its unused names. */
export function compilesCheck(
  assignment: Assignment,
  files: SourceFile[],
  program: CompiledProgram,
  warnings: Finding[],
): { verdict: Omit<Verdict, "criterion">; flags: string[]; compilerErrors: CompilerError[] } {
  // After a syntax error, the compiler's other errors are mostly its echoes, and a stub leaves names unused.
  const syntaxErrors = program.modules.flatMap(({ path, broken }) =>
    broken.map(({ line, reason }) => ({ file: path, line, message: reason })),
  );
  const compilerErrors = typeCheckWithinLimits(assignment, files);
  const typeErrors = compilerErrors?.map(({ message, file, line }) => ({ message, file, line })) ?? [
    { file: files[0].path, message: TOO_COMPLEX },
  ];
  const errors = syntaxErrors.length > 0 ? syntaxErrors : withRefusedImports(typeErrors, files, program);
  const findings = syntaxErrors.length > 0 ? syntaxErrors : [...errors, ...warnings];
  return {
    verdict: {
      ...CHECK,
      rule: syntaxErrors.length > 0 ? "syntax" : errors.length > 0 ? "types" : "warnings",
      ...(findings.length === 0
        ? { status: "passed" }
        : {
            ...withFindings(findings),
            hint: errors.length === 0 ? UNUSED_HINT : compilerErrors ? ERROR_HINT : TOO_COMPLEX_HINT,
          }),
    },
    flags: errors.some(({ message }) => message === TOO_COMPLEX)
      ? ["Its types were too complex to check within the limits."]
      : [],
    compilerErrors: compilerErrors ?? [],
  };
}

function withRefusedImports(typeErrors: Finding[], files: SourceFile[], program: CompiledProgram): Finding[] {
  // Node's own modules have types, so the compiler alone would let them pass.
  const refusedImports = program.modules.flatMap(({ path, externalImports }, index) =>
    externalImports
      .filter((specifier) => !isOffered(specifier, program))
      .map((specifier) => ({
        file: path,
        line: lineOfImport(files[index]?.text ?? "", specifier),
        message: notOfferedMessage(specifier, program),
      })),
  );
  return [
    ...refusedImports.filter(({ message }) => !typeErrors.some((error) => error.message === message)),
    ...typeErrors,
  ];
}

/** Undefined if the types are too complex. */
function typeCheckWithinLimits(assignment: Assignment, files: SourceFile[]): CompilerError[] | undefined {
  // On a busy machine this alone could use up the time limit, and that is no fault of the program.
  loadLibraries(assignment);
  try {
    return withinLimits(() => typeCheck(assignment, files));
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    forgetParsedFiles();
    return undefined;
  }
}

function lineOfImport(text: string, specifier: string): number {
  const index = text
    .split("\n")
    .findIndex((line) => line.includes(`"${specifier}"`) || line.includes(`'${specifier}'`));
  return Math.max(0, index) + 1;
}
