// What a person should look at before the scores go out.
import { groupBy } from "../../../../util/lists/group-by.js";
import type { Policy } from "../../../policy/policy.js";
import type { StudentResult } from "../../../policy/student-result.js";
import type { Concern } from "./report-data.js";

interface ConcernKind extends Omit<Concern, "rows"> {
  /** Empty for a student whom it does not concern. */
  reasonsFor(result: StudentResult, policy: Policy): string[];
}

const LATENESS =
  'The download does not say how late, so nothing is taken off. Give "submissionTimes" in the course file, or fill in "days late" in a marks sheet.';

/** The first five kinds exclude each other, so a student's flags are listed once. */
const KINDS: ConcernKind[] = [
  {
    id: "failed",
    title: "The grader failed, so there is no score",
    isUrgent: true,
    reasonsFor: ({ status, flags, notes }) => (status === "error" ? (flags.length > 0 ? flags : notes) : []),
  },
  {
    id: "unsettled",
    title: "Markers disagree",
    isUrgent: true,
    reasonsFor: ({ status, unsettled, flags }) => (status !== "error" && unsettled ? flags : []),
  },
  {
    id: "doubted",
    title: "In doubt, and kept out of import files",
    isUrgent: true,
    reasonsFor: ({ status, unsettled, doubts, flags }) => (status !== "error" && !unsettled && doubts ? flags : []),
  },
  {
    id: "flagged",
    title: "Graded, but worth a look",
    reasonsFor: ({ status, unsettled, doubts, flags }) => (status === "graded" && !unsettled && !doubts ? flags : []),
  },
  {
    id: "missing",
    title: "Nothing to grade",
    reasonsFor: ({ status, unsettled, doubts, flags, notes, excused, notDueUntil }) => {
      if (status !== "missing" || unsettled || doubts) return [];
      return flags.length > 0 || excused || notDueUntil !== undefined ? flags : notes.slice(0, 1);
    },
  },
  {
    id: "lateness",
    title: "Lateness is unknown",
    reasonsFor: ({ status, late, adjustments = [] }, policy) => {
      const isSettled = adjustments.some(({ kind }) => kind === "override");
      return policy.settings.late && status === "graded" && late === "unknown" && !isSettled ? [LATENESS] : [];
    },
  },
  {
    id: "unmarked",
    title: "Not marked yet",
    reasonsFor: ({ status, criteria }) => {
      const unmarked = criteria.filter(({ manual, marked, extraCredit }) => manual && !marked && !extraCredit);
      if (status !== "graded" || unmarked.length === 0) return [];
      const ids = unmarked.map(({ id }) => `"${id}"`).join(" and ");
      return [`The score is not final. Mark ${ids} with "rollcall mark", or on a marks sheet.`];
    },
  },
];

export function concernsOf(results: StudentResult[], policy: Policy): Concern[] {
  return KINDS.map(({ reasonsFor, ...kind }): Concern => {
    const reasons = results.flatMap((result, student) =>
      [...new Set(reasonsFor(result, policy))].map((reason) => ({ reason, student })),
    );
    const rows = [...groupBy(reasons, ({ reason }) => reason)].map(([reason, alike]) => ({
      reason,
      students: alike.map(({ student }) => student),
    }));
    return { ...kind, rows };
  }).filter(({ rows }) => rows.length > 0);
}
