import { builtInAssignments, findAssignment, isAssignmentFolder } from "../../host/load-assignment.js";
import { createEngine } from "../../host/create-engine.js";
import { verificationText } from "../../authoring/verify/verification-text.js";
import { verify, type VerifyOptions } from "../../authoring/verify/verify.js";

/** Returns whether every assignment was sound. */
export async function verifyInTerminal(
  named: string | undefined,
  options: VerifyOptions & { jobs?: number },
): Promise<boolean> {
  const wanted = named ?? (isAssignmentFolder(".") ? "." : undefined);
  const assignments = wanted === undefined ? builtInAssignments() : [findAssignment(wanted)];
  const engine = createEngine({ jobs: options.jobs });
  let allSound = true;
  try {
    for (const assignment of assignments) {
      if (process.stderr.isTTY) console.error(`Verifying ${assignment.id}…`);
      const verification = await verify(assignment, engine, options);
      console.log(verificationText(assignment, verification, options.seeds));
      allSound &&= verification.problems.length === 0;
    }
  } finally {
    await engine.close();
  }
  return allSound;
}
