import { compileProgram } from "../../engine/compiler/compile-program.js";
import { isCodeName } from "../../model/file-kinds.js";
import { selectSources } from "../../engine/compiler/sources/select-sources.js";
import { UserError } from "../../util/user-error.js";
import { pathToType } from "../locate.js";
import type { RunTarget } from "./run-target.js";
import type { Playable } from "./playable.js";

/** Picks and compiles the files just as grading does, so what is played is what is graded. */
export async function buildPlayable(target: RunTarget, seed: number | undefined): Promise<Playable> {
  const { folder, isSandboxed } = target;
  // Written answers are handed in too, and are no part of the program.
  const files = target.assignment.files.filter(({ name }) => isCodeName(name));
  const assignment = { ...target.assignment, files };
  const { sources, notes } = selectSources(assignment, await target.readFiles());
  const missing = files.filter(({ name }) => !sources.some(({ role }) => role === name));
  if (sources.length === 0 || missing.some(({ declares }) => declares.includes("main"))) {
    const names = missing.map(({ name }) => name).join(" or ");
    throw new UserError(`There is no ${names} to run in ${pathToType(target.location)}. ${target.advice}`);
  }
  return {
    program: compileProgram(assignment, sources, { forSandbox: isSandboxed }),
    sources,
    notes,
    folder,
    isSandboxed,
    seed,
  };
}
