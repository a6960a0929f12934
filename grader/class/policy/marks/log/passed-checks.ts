// A marker may count failed checks as passed, for one student or for all whose checks fail for the same cause.
import { isNotWritten } from "../../../../model/checks/wording.js";
import type { Examination, Verdict } from "../../../../model/job.js";
import type { CheckResult } from "../../../../model/result.js";
import { digestOf } from "../../../../util/files/digest.js";
import type { DraftOf } from "./actions.js";

type Pass = DraftOf<"pass">;

/**
 * Equal for two failures of one check that have the same cause. It leaves out where the code is, which differs between
 * students, and what the search for a faulty line found, which must change no score.
 */
export function symptomOf(check: CheckResult, scope: Pass["scope"]): string {
  const { hint = "", message = "", findings } = check;
  const said = findings ? [...new Set(findings.map((finding) => finding.message))].sort().join("\n") : message;
  const isByHint = scope === "hint" && hint !== "" && !isNotWritten(check);
  const text = isByHint ? hint : `${hint}\n${said}`;
  return digestOf([text.replace(/\S+\.[cm]?[jt]sx?(:\d+)+|\bline \d+/g, "")]).slice(0, 12);
}

function isPassedBy({ scope, checks }: Pass, verdict: Verdict): boolean {
  if (verdict.status !== "failed") return false;
  return checks.some(
    ({ criterion, name, symptom }) =>
      criterion === verdict.criterion && name === verdict.name && symptom === symptomOf(verdict, scope),
  );
}

/** `used` collects the passes that changed something. */
export function withPassedChecks(
  examination: Examination,
  studentIds: string[],
  passes: Pass[],
  used: Set<Pass>,
): Examination {
  const theirs = passes.filter(({ scope, student }) => scope !== "student" || studentIds.includes(student));
  if (theirs.length === 0) return examination;
  const notes = new Set<string>();
  const verdicts = examination.verdicts.map((verdict): Verdict => {
    const found = theirs.filter((pass) => isPassedBy(pass, verdict));
    if (found.length === 0) return verdict;
    for (const pass of found) used.add(pass);
    notes.add(`A marker counted a failed check as passed: ${found[0].reason}`);
    const { criterion, name, kind, visibility, rule, weight } = verdict;
    // A function that is not written shows no work, so an untouched starter still earns nothing.
    const showsWork = verdict.showsWork && !isNotWritten(verdict) && verdict.severity !== "unwritten";
    const message = `A marker counted this as passed: ${found[0].reason}`;
    return { criterion, name, kind, visibility, rule, weight, showsWork, status: "passed", message };
  });
  return { ...examination, verdicts, notes: [...examination.notes, ...notes] };
}
