import { isProvided } from "../../model/assignment/program-kind.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { isCodeName, isSupportCode } from "../../model/file-kinds.js";
import { mutantsOf, type Mutant } from "../../engine/diagnosis/edits/mutants.js";
import { textOf, withText, type Samples } from "./samples.js";
import type { GradeFiles } from "./graded-run.js";

/** The share of the mutants that break the spec which must lose points. */
export const REQUIRED_SHARE = 0.95;

export interface MutationResult {
  caught: number;
  /** Survivors that nothing excuses. */
  survivors: Mutant[];
  /** Survivors that samples.yaml says break no rule of the spec. */
  harmless: (Mutant & { why: string })[];
  share: number;
}

/** Only a check of behaviour can catch a mutant. A warning, such as for an unused variable, does not count. */
export async function mutationTest(
  { reference, harmlessMutants }: Samples,
  gradeFiles: GradeFiles,
  assignment: Assignment,
): Promise<MutationResult> {
  const mutants = reference.files
    .filter(({ path }) => isCodeName(path) && !isSupportCode(path) && !isProvided(assignment, path))
    .flatMap(({ path }) => mutantsOf({ path, text: textOf(reference.files, path) }));
  const result: MutationResult = { caught: 0, survivors: [], harmless: [], share: 1 };

  const isCaught = await Promise.all(
    mutants.map(async (mutant) => {
      const { status, notes, failed } = await gradeFiles(withText(reference.files, mutant.path, mutant.text));
      const place = `reference/${mutant.path}:${mutant.line}`;
      if (status === "error") throw new Error(`the mutant at ${place} could not be graded. ${notes.join(" ")}`);
      return failed.some(({ kind, weight }) => kind === "behaviour" && weight !== 0);
    }),
  );
  mutants.forEach((mutant, index) => {
    const excuse = harmlessMutants.find(
      ({ in: within, change = "" }) => within === mutant.within && mutant.change.includes(change),
    );
    if (isCaught[index]) result.caught++;
    else if (excuse) result.harmless.push({ ...mutant, why: excuse.why });
    else result.survivors.push(mutant);
  });
  return {
    ...result,
    share: result.survivors.length === 0 ? 1 : result.caught / (result.caught + result.survivors.length),
  };
}
