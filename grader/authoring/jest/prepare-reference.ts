import path from "node:path";
import { loadAssignment } from "../../host/load-assignment.js";
import { setHost } from "../../engine/platform/host.js";
import { nodeHost } from "../../host/node-host.js";
import { compileProgram } from "../../engine/compiler/compile-program.js";
import { sandboxRealms } from "../../engine/sandbox/quickjs/realms.js";
import { readFolder } from "../../host/read-folder.js";
import { selectSources } from "../../engine/compiler/sources/select-sources.js";
import { finishCheck, newSubmission, setSubmission } from "../../engine/testing/current.js";
import * as testing from "../../engine/testing/index.js";

/** Makes the assignment's reference solution the program that suites load. */
export async function prepareReference(
  folder: string,
): Promise<{ testing: typeof testing; finishCheck: () => unknown }> {
  setHost(nodeHost);
  const assignment = loadAssignment(folder);
  const { sources } = selectSources(assignment, readFolder(path.join(folder, "reference")));
  const program = compileProgram(assignment, sources, { forSandbox: true });
  setSubmission(newSubmission({ assignment, sources, program, realms: await sandboxRealms() }));
  return { testing, finishCheck };
}
