// Finds the settings under which a solution passes the suites.
import path from "node:path";
import type { Engine } from "../../engine/runner/engine.js";
import { readFolder } from "../../host/read-folder.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { suitesOf } from "../../model/assignment/suites.js";
import type { Examination } from "../../model/job.js";

/** Tried in turn while a limit stops the solution. */
const STEP_BUDGETS = [200_000_000, 1_000_000_000];

export type Settings = Pick<Assignment, "countSkipped" | "stepBudget">;

export interface Trial extends Examination {
  settings: Settings;
}

/** Collections skip tests for students to turn on one at a time. Those count, unless the solution fails one. */
export async function trySolution(assignment: Assignment, engine: Engine): Promise<Trial> {
  const files = readFolder(path.join(assignment.folder, "reference"));
  const attempt = async (settings: Settings): Promise<Trial> => {
    const job = { assignment: { ...assignment, ...settings }, files, scope: "all" } as const;
    return { ...(await engine.examine(job)), settings };
  };
  const withEnoughSteps = async (settings: Settings): Promise<Trial> => {
    let trial = await attempt(settings);
    for (const stepBudget of STEP_BUDGETS) if (isSlow(trial)) trial = await attempt({ ...settings, stepBudget });
    return trial;
  };

  const text = suitesOf(assignment).map((suite) => assignment.texts[suite.path]).join("\n");
  // Where a suite has both kinds, .skip marks a test that is optional or takes too long.
  const countSkipped = /\bx(it|test|describe)\s*[(.]/.test(text) ? "xit" : /\b(it|test|describe)\.skip\b/.test(text);
  const all = await withEnoughSteps(countSkipped ? { countSkipped } : {});
  if (!countSkipped || failuresIn(all) === 0) return all;
  const unskipped = await withEnoughSteps({});
  return unskipped.verdicts.length > 0 && failuresIn(unskipped) < failuresIn(all) ? unskipped : all;
}

export function failuresIn({ verdicts }: Examination): number {
  return verdicts.filter(({ status }) => status === "failed").length;
}

function isSlow({ flags }: Examination): boolean {
  return flags.some((flag) => flag.includes("being slow"));
}
