// The check that a program has no error and no warning.
import type { Assignment } from "../../model/assignment/schema.js";
import { withFindings } from "../../model/checks/findings.js";
import type { CompiledProgram } from "../compiler/compile-program.js";
import { forgetParsedFiles, typeCheck } from "../compiler/type-check.js";
import type { Finding } from "../../model/result.js";
import { isOffered, notOfferedMessage } from "../../model/offered-modules.js";
import type { SourceFile } from "../../model/file-types.js";
import { withinLimits, TooComplex } from "./within-limits.js";
import type { Verdict } from "../../model/job.js";

const CHECK = { name: "compiles with no error and no warning", kind: "compiler", visibility: "public" } as const;
const TOO_COMPLEX = "The types here are too complex for the compiler to finish. Simplify the most elaborate one.";

/** The compiler's commonest messages, in a beginner's words. `$1` is what the pattern's first group matched. */
const HINTS: [RegExp, string][] = [
  [
    /too complex for the compiler/,
    "Look for a type that refers to itself. Plain types are all that the assignment needs.",
  ],
  [
    /Cannot find name '(readLine|draw(?:Text|Box|Image)|(?:start|stop)Game|Die|Hand|DieView|Button|showView|Rect)'/,
    'Put this line at the top of the file: import { $1 } from "rollcall/kit";',
  ],
  [
    /Cannot find name '(\w+)'/,
    "Nothing called $1 is declared where this line can see it. Check its spelling, and the braces around its declaration.",
  ],
  [
    /'string' is not assignable to (?:parameter of )?type 'number'/,
    "Text is not a number, even when it looks like one. Convert it with Number(…).",
  ],
  [
    /'void' is not assignable to (?:parameter of )?type '\(/,
    "A function is wanted here, and this is the result of calling one. Put () => in front of it.",
  ],
  [/Parameter '(\w+)' implicitly has an 'any' type/, "Give the parameter a type, as in $1: number."],
  [/must return a value|lacks ending return/, "Some path through this function reaches its end without a return."],
  [/is possibly '(undefined|null)'/, "It may have no value here. Test it with an if before you use it."],
];

/** `files` are the sources of the program's modules, in the same order. `warnings` are its unused names. */
export function compilesCheck(
  assignment: Assignment,
  files: SourceFile[],
  program: CompiledProgram,
  warnings: Finding[],
): { verdict: Omit<Verdict, "criterion">; flags: string[] } {
  // After a syntax error, the compiler's other errors are mostly its echoes, and a stub leaves names unused.
  const syntaxErrors = program.modules.flatMap(({ path, broken }) =>
    broken.map(({ line, reason }) => ({ file: path, line, message: reason })),
  );
  const errors = syntaxErrors.length > 0 ? syntaxErrors : semanticErrors(assignment, files, program);
  const findings = syntaxErrors.length > 0 ? syntaxErrors : [...errors, ...warnings];
  return {
    verdict: {
      ...CHECK,
      rule: syntaxErrors.length > 0 ? "syntax" : errors.length > 0 ? "types" : "warnings",
      ...(findings.length === 0 ? { status: "passed" } : { ...withFindings(findings), hint: hintFor(errors) }),
    },
    flags: errors.some(({ message }) => message === TOO_COMPLEX)
      ? ["Its types were too complex to check within the limits."]
      : [],
  };
}

function semanticErrors(assignment: Assignment, files: SourceFile[], program: CompiledProgram): Finding[] {
  const typeErrors = typeCheckWithinLimits(assignment, files);
  const isView = assignment.kind === "view";
  // Node's own modules have types, so the compiler alone would let them pass.
  const refusedImports = program.modules.flatMap(({ path, externalImports }, index) =>
    externalImports
      .filter((specifier) => !isOffered(specifier, isView))
      .map((specifier) => ({
        file: path,
        line: lineOfImport(files[index].text, specifier),
        message: notOfferedMessage(specifier, isView),
      })),
  );
  return [
    ...refusedImports.filter(({ message }) => !typeErrors.some((error) => error.message === message)),
    ...typeErrors,
  ];
}

function typeCheckWithinLimits(assignment: Assignment, files: SourceFile[]): Finding[] {
  try {
    return withinLimits(() => typeCheck(assignment, files));
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    forgetParsedFiles();
    return [{ file: files[0].path, message: TOO_COMPLEX }];
  }
}

function hintFor([first, ...others]: Finding[]): string {
  if (first === undefined) return "A name that is never used counts as a warning. Use it, or delete it.";
  for (const [pattern, hint] of HINTS) {
    const match = pattern.exec(first.message);
    if (match) return hint.replace("$1", match[1]);
  }
  return others.length > 0
    ? "Mend the first one first: it often causes the others."
    : "Your editor underlines the place. Point at it to read more.";
}

function lineOfImport(text: string, specifier: string): number {
  const index = text
    .split("\n")
    .findIndex((line) => line.includes(`"${specifier}"`) || line.includes(`'${specifier}'`));
  return Math.max(0, index) + 1;
}
