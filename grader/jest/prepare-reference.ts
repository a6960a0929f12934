import path from "node:path";
import { loadAssignment } from "../assignment/load.js";
import { compileProgram } from "../compiler/compile-program.js";
import { sandboxRealms } from "../sandbox/quickjs/realms.js";
import { readFolder } from "../submissions/read-folder.js";
import { selectSources } from "../submissions/select-sources.js";
import { finishCheck, newSubject, setSubject } from "../testing/current.js";
import * as testing from "../testing/index.js";

/** Makes the assignment's reference solution the program that suites load. */
export async function prepareReference(
  folder: string,
): Promise<{ testing: typeof testing; finishCheck: () => unknown }> {
  const assignment = loadAssignment(folder);
  const { sources } = selectSources(assignment, readFolder(path.join(folder, "reference")));
  const program = compileProgram(assignment, sources, { forSandbox: true });
  setSubject(newSubject({ assignment, sources, program, realms: await sandboxRealms() }));
  return { testing, finishCheck };
}
