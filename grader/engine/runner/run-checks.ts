// The stage that runs a compiled program against its assignment's suites.
import { isInPart } from "../../model/assignment/required-names.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { placeOf } from "../../model/checks/wording.js";
import { compileProgram, type CompiledProgram } from "../compiler/compile-program.js";
import { sandboxRealms } from "../sandbox/quickjs/realms.js";
import type { SourceFile } from "../../model/file-types.js";
import { starterFiles } from "../../model/assignment/starter-files.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import { newSubmission, type Submission } from "../testing/current.js";
import type { Examination, Job, Verdict } from "../../model/job.js";
import { runSuites } from "./run-suites.js";

export type SuiteChoice = Pick<Job, "assignment" | "scope" | "seed" | "part" | "backwards">;

export interface ChecksJob extends SuiteChoice {
  sources: SourceFile[];
  /** Without it, the sources are compiled first. */
  program?: CompiledProgram;
}

export type ChecksResult = Pick<Examination, "notes" | "flags" | "verdicts">;

export async function runChecks({ assignment, part, sources, program, ...options }: ChecksJob): Promise<ChecksResult> {
  const submission = await submissionFor(assignment, sources, program);
  const includes = (criterion: string): boolean => isInPart(assignment, criterion, part);
  const { verdicts, faults } = await runSuites(submission, { ...options, includes });
  return {
    notes: leftOutNotes(submission),
    flags: [...faults, ...submission.flags, ...slownessFlags(submission, verdicts)],
    verdicts,
  };
}

export function runChecksOnStarter(choice: SuiteChoice): Promise<ChecksResult> {
  const { sources } = selectSources(choice.assignment, starterFiles(choice.assignment), choice.part);
  return runChecks({ ...choice, sources });
}

export async function submissionFor(
  assignment: Assignment,
  sources: SourceFile[],
  program: CompiledProgram = compileProgram(assignment, sources, { forSandbox: true }),
): Promise<Submission> {
  return newSubmission({ assignment, sources, program, realms: await sandboxRealms() });
}

function slownessFlags({ slowness }: Submission, verdicts: Verdict[]): string[] {
  if (slowness === undefined || !verdicts.some(({ status }) => status === "failed")) return [];
  const place = slowness.place ? `${placeOf(slowness.place)}: ` : "";
  return [`It may have lost points only for being slow, so run it yourself. ${place}${slowness.what}`];
}

function leftOutNotes({ leftOut, program }: Submission): string[] {
  // A script is meant to run when it is loaded.
  return [...(program.isScript ? [] : leftOut)]
    .filter(([place]) => !program.modules.some((module) => module.path === place))
    .map(
      ([place, { what }]) =>
        `${place} runs as soon as the file is loaded, and there ${what} It was left out while your functions were checked. Remove it, or move it into a function.`,
    );
}
