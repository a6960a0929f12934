// What the search for a faulty line is given, and when there is anything to search for.
import { declarationOf } from "./assignment/required-names.js";
import { checkKey } from "./checks/check-id.js";
import { isNotWritten } from "./checks/wording.js";
import type { Diagnosis } from "./diagnosis.js";
import { isCodeName } from "./file-kinds.js";
import type { Examination, Job, Verdict } from "./job.js";

/** The search runs only checks in `scope`, which may be narrower than the one that was examined. */
export interface SearchChecks {
  scope: Job["scope"];
  /** The first is the one to explain. */
  failures: Verdict[];
  passes: Verdict[];
}

export type SearchJob = Job & SearchChecks;

/** Undefined if no check in scope fails for a cause that is still unknown. */
export function checksToSearchWith(
  { verdicts, diagnoses = [] }: Pick<Examination, "verdicts" | "diagnoses">,
  assignment: Job["assignment"],
  scope: Job["scope"],
): SearchChecks | undefined {
  const checks = verdicts.filter(
    ({ kind, visibility }) => kind === "behaviour" && (scope === "all" || visibility === "public"),
  );
  const explained = new Set(diagnoses.flatMap(({ explains = [] }) => explains));
  const required = assignment.files.flatMap(({ declares }) =>
    declares.map((entry) => declarationOf(entry).name.split(".").at(-1)),
  );
  const isMissing = ({ message = "" }: Verdict): boolean =>
    required.includes(/ has no (?:\w+\.)?(\w+)\.?$/m.exec(message)?.[1] ?? "");
  const isKnown = (check: Verdict): boolean =>
    explained.has(checkKey(check)) ||
    isNotWritten(check) ||
    isMissing(check) ||
    check.rule === "syntax" ||
    !isCodeName(check.file ?? ".ts");
  // Extra credit can wait. A run of the whole program fails for a fault anywhere, so it is a poor guide.
  const rank = ({ criterion, rule = "" }: Verdict): number =>
    assignment.criteria.find(({ id }) => id === criterion)?.extraCredit ? 2 : assignment.rules?.[rule]?.ceiling ? 1 : 0;
  const failures = checks
    .filter((check) => check.status === "failed" && !isKnown(check))
    .sort((a, b) => rank(a) - rank(b));
  return failures.length > 0
    ? { scope, failures, passes: checks.filter(({ status }) => status === "passed") }
    : undefined;
}

export function withDiagnoses<Examined extends Examination>(examination: Examined, found: Diagnosis[] = []): Examined {
  return found.length === 0 ? examination : { ...examination, diagnoses: [...(examination.diagnoses ?? []), ...found] };
}
