import { declarationOf } from "../../model/assignment/required-names.js";
import { describeFailure, type FailureDescription } from "../sandbox/describe-failure.js";
import { ProgramFailure } from "../sandbox/program-failure.js";
import { Sandbox, type SandboxOptions } from "../sandbox/sandbox.js";
import { SuiteMistake } from "../sandbox/suite-mistake.js";
import { nearest } from "../../util/text/nearest.js";
import type { Submission } from "./current.js";
import { failureFrom, type CheckFailure } from "./failure.js";
import { withSandboxModules } from "./sandbox-modules.js";

/** After this many failing top-level statements, the file itself is given up. */
export const MOST_LEFT_OUT = 20;

/**
 * A sandbox with the program's files loaded. A top-level statement that fails is left out, from then on, so that a
 * forgotten trial call at the bottom of a file does not cost every function its marks.
 */
export function startProgram(submission: Submission, options: () => Omit<SandboxOptions, "runaways">): Sandbox {
  const program = withSandboxModules(submission.program, submission.assignment);
  for (;;) {
    let isStarting = true;
    const own = options();
    const sandbox = new Sandbox(submission.realms, program, {
      ...own,
      runaways: submission.runaways,
      readLine: (prompt) => (isStarting ? undefined : own.readLine(prompt)),
      mayRun: (statement) => !isStarting || !submission.leftOut.has(statement),
      explain(failure) {
        const description = describeFailure(failure, program);
        if (description.mayBeOnlySlow) submission.slowness ??= description;
        return isStarting ? failure : checkErrorFor(failure, description, submission);
      },
    });
    if (loads(sandbox, submission)) {
      isStarting = false;
      sandbox.lastCall = undefined;
      return sandbox;
    }
    sandbox.close();
  }
}

function checkErrorFor(
  { kind, details }: ProgramFailure,
  description: FailureDescription,
  { program }: Submission,
): Error {
  const { errorName, errorMessage, entered, guestStack, thrown } = details;
  const isInProgram = entered !== undefined || program.modules.some(({ path }) => guestStack?.includes(path));
  if (errorName === "ReferenceError" && !isInProgram) {
    return new SuiteMistake(
      `${errorMessage}. Code that runs in the sandbox cannot use the suite's names: pass it values.`,
    );
  }
  const failure = failureFrom(description, kind);
  if (kind === "threw" && !description.standsAlone) failure.thrown = { value: thrown };
  return failure;
}

function requiredFiles({ program }: Submission): string[] {
  return program.modules.filter(({ role }) => role !== undefined).map(({ path }) => path);
}

function loads(sandbox: Sandbox, submission: Submission): boolean {
  let file = "";
  try {
    sandbox.prepare("loading", () => {
      for (file of requiredFiles(submission)) if (!submission.leftOut.has(file)) sandbox.request("load", file);
    });
    return true;
  } catch (error) {
    if (!(error instanceof ProgramFailure)) throw error;
    const statement = submission.leftOut.size < MOST_LEFT_OUT ? sandbox.statements.at(-1) : undefined;
    submission.leftOut.set(statement ?? file, describeFailure(error, submission.program));
    return false;
  }
}

/** Why the program has nothing by this name. */
export function missingName(name: string, submission: Submission): CheckFailure {
  return failureFrom({ ...whyMissing(name, submission), standsAlone: true }, "missing");
}

function whyMissing(name: string, { assignment, program, leftOut }: Submission): FailureDescription {
  const declaredNames = assignment.files.flatMap(({ declares }) => declares.map((entry) => declarationOf(entry).name));
  const home = assignment.files.find(({ declares }) => declares.some((entry) => declarationOf(entry).name === name));
  const module = program.modules.find(({ role }) => role === home?.name && role !== undefined);
  if (!module) return { what: `${name} belongs in ${home?.name ?? "a file"}, which was not handed in.` };

  const loadFailure = leftOut.get(module.path);
  if (loadFailure) return { ...loadFailure, what: `${module.path} could not be loaded: ${loadFailure.what}` };

  const { functions } = module.outline;
  const others = functions.map((span) => span.name).filter((other) => other === name || !declaredNames.includes(other));
  const lookalike = functions.find((span) => span.name === nearest(name, others));
  const place = { file: module.path, line: lookalike?.firstLine ?? 1 };
  if (lookalike?.name === name) {
    return {
      what: `${name} cannot be reached from outside.`,
      hint: "Declare it as the starter does, not inside another function.",
      place,
    };
  }
  const hint = lookalike
    ? `It has ${lookalike.name}. The name must be exactly ${name}, capitals and all.`
    : "Write what is missing, with the name and the parameters that the spec gives.";
  return { what: `${module.path} has no ${name}.`, hint, place };
}
