import type { Job } from "../../model/job.js";
import { isCodeName } from "../../model/file-kinds.js";
import { UserError } from "../../util/user-error.js";
import { compileProgram } from "../compiler/compile-program.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import type { Playable } from "../sandbox/playable.js";

export interface PlayJob extends Pick<Job, "assignment" | "files"> {
  isSandboxed: boolean;
  /** Ends the sentence that says that there is nothing to run, such as " in this folder. Look elsewhere." */
  ifMissing?: string;
}

/** Picks and compiles the files just as grading does, so what is played is what is graded. */
export function compileToPlay({ isSandboxed, ifMissing = ".", ...job }: PlayJob): Playable {
  // Written answers are handed in too, and are no part of the program.
  const files = job.assignment.files.filter(({ name }) => isCodeName(name));
  const assignment = { ...job.assignment, files };
  const { sources, notes } = selectSources(assignment, job.files);
  const missing = files.filter(({ name }) => !sources.some(({ role }) => role === name));
  if (sources.length === 0 || missing.some(({ declares }) => declares.includes("main"))) {
    throw new UserError(`There is no ${missing.map(({ name }) => name).join(" or ")} to run${ifMissing}`);
  }
  return { program: compileProgram(assignment, sources, { forSandbox: isSandboxed }), sources, notes, isSandboxed };
}
