import { compileProgram } from "../../engine/compiler/compile-program.js";
import { isCodeName } from "../../model/file-kinds.js";
import { selectSources } from "../../engine/compiler/sources/select-sources.js";
import { UserError } from "../../util/user-error.js";
import { pathToType } from "../locate.js";
import type { Origin } from "./origin.js";
import type { Playable } from "./playable.js";

/** Picks and compiles the files just as grading does, so what is played is what is graded. */
export async function buildPlayable(origin: Origin, seed: number | undefined): Promise<Playable> {
  const { folder, isSandboxed } = origin;
  // Written answers are handed in too, and are no part of the program.
  const files = origin.assignment.files.filter(({ name }) => isCodeName(name));
  const assignment = { ...origin.assignment, files };
  const { sources, notes } = selectSources(assignment, await origin.readFiles());
  const missing = files.filter(({ name }) => !sources.some(({ role }) => role === name));
  if (sources.length === 0 || missing.some(({ declares }) => declares.includes("main"))) {
    const names = missing.map(({ name }) => name).join(" or ");
    throw new UserError(`There is no ${names} to run in ${pathToType(origin.location)}. ${origin.wayOut}`);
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
