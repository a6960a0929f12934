// Finds the settings under which a solution passes the suites.
import path from "node:path";
import type { Engine } from "../../engine/runner/engine.js";
import { readFolder } from "../../host/read-folder.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { suitesOf } from "../../model/assignment/suites.js";
import type { Examination, Verdict } from "../../model/job.js";

const MET_THE_LIMIT = /never finished|the limit on steps/;
/**
 * Each is tried in turn, if a failure's message matches. The second is only for loops that seem endless. A loop that
 * is seen to near its end gets extra steps anyway, and with the first budget those already take half a minute.
 */
const STEP_BUDGETS = [
  { stepBudget: 200_000_000, message: MET_THE_LIMIT },
  { stepBudget: 1_000_000_000, message: /never finished/ },
];

export type Settings = Pick<Assignment, "countSkipped" | "stillSkipped" | "stepBudget">;

export interface Trial extends Examination {
  settings: Settings;
}

/** The assignment must have no criterion that claims a test, so that each verdict has its test's full name. */
export async function trySolution(assignment: Assignment, engine: Engine, onSlow?: () => void): Promise<Trial> {
  const files = readFolder(path.join(assignment.folder, "reference"));
  const attempt = async (settings: Settings): Promise<Trial> => {
    const job = { assignment: { ...assignment, ...settings }, files, scope: "all" } as const;
    return { ...(await engine.examine(job)), settings };
  };

  let best = await attempt(skippingFor(assignment));
  let latest = best;
  if (failsWith(MET_THE_LIMIT, best)) onSlow?.();
  for (const { stepBudget, message } of STEP_BUDGETS) {
    if (!failsWith(message, latest)) break;
    latest = await attempt({ ...best.settings, stepBudget });
    if (failuresIn(latest).length < failuresIn(best).length) best = latest;
  }

  const failed = failuresIn(best).map(({ name }) => name);
  const isOnlyAStarter = !failsWith(MET_THE_LIMIT, best) && failed.length > best.verdicts.length / 2;
  if (!best.settings.countSkipped || failed.length === 0 || isOnlyAStarter) return best;
  const fewer = await attempt({ ...best.settings, stillSkipped: failed });
  const stillSkipped = failed.filter((name) => !fewer.verdicts.some((verdict) => verdict.name === name));
  return stillSkipped.length === 0 ? best : { ...fewer, settings: { ...best.settings, stillSkipped } };
}

/** Collections skip tests for students to turn on. Where a suite has both kinds, `.skip` marks an optional test. */
function skippingFor(assignment: Assignment): Settings {
  const has = (pattern: RegExp): boolean =>
    suitesOf(assignment).some((suite) => pattern.test(assignment.texts[suite.path]));
  if (has(/\bx(it|test|describe)\s*[(.]/)) return { countSkipped: "xit" };
  return has(/\b(it|test|describe)\.skip\b/) ? { countSkipped: true } : {};
}

export function failuresIn({ verdicts }: Examination): Verdict[] {
  return verdicts.filter(({ status }) => status === "failed");
}

function failsWith(pattern: RegExp, trial: Trial): boolean {
  return failuresIn(trial).some(({ message = "" }) => pattern.test(message));
}
