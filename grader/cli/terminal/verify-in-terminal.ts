import { builtInAssignments, isAssignmentFolder } from "../../host/load-assignment.js";
import { verifyEach, type VerifyOptions } from "../../node/index.js";
import { verificationText } from "./verification-text.js";

/** Returns whether every assignment was sound. */
export async function verifyInTerminal(named: string | undefined, options: VerifyOptions): Promise<boolean> {
  const wanted = named ?? (isAssignmentFolder(".") ? "." : undefined);
  const assignments = wanted === undefined ? builtInAssignments().map(({ id }) => id) : [wanted];
  const onStart = process.stderr.isTTY ? (id: string) => console.error(`Verifying ${id}…`) : undefined;
  let allSound = true;
  for await (const verified of verifyEach(assignments, { ...options, onStart })) {
    console.log(verificationText(verified));
    allSound &&= verified.problems.length === 0;
  }
  return allSound;
}
