// What a term needs of one results folder. It is small enough to keep, and to have for every assignment at once.
import { totalOf } from "../../model/scoring/score.js";
import type { StudentResult } from "../policy/student-result.js";
import { termIdentity } from "../policy/students/across-term.js";
import type { Identity } from "../policy/students/identity.js";
import { fileNamesFor } from "../record/file-names.js";
import { FEEDBACK_FOLDER } from "../record/folder-layout.js";
import type { Platform } from "../record/hand-in.js";
import { hasGrade, whyNotFinal } from "../gradebook/importable.js";
import type { TermCell } from "../gradebook/term.js";

/** One results folder. */
export interface FolderResults {
  folder: string;
  assignment: string;
  part?: string;
  platform: Platform;
  results: StudentResult[];
}

export interface FolderSummary extends Omit<FolderResults, "results"> {
  maxScore: number;
  entries: TermEntry[];
}

interface TermEntry extends Identity {
  section?: string;
  cell: TermCell;
}

type Mistakes = Pick<TermCell, "mistakes" | "shownMistakes">;

export function summaryOf(
  { results, ...folder }: FolderResults,
  mistakesIn: (result: StudentResult) => Mistakes = () => ({ mistakes: [], shownMistakes: [] }),
): FolderSummary {
  const pageNames = fileNamesFor(results.map(({ id }) => id));
  const entries = results.map((result, index) => ({
    ...termIdentity(result, folder.platform),
    section: result.section,
    cell: { ...cellOf(result), feedback: `${FEEDBACK_FOLDER}/${pageNames[index]}.html`, ...mistakesIn(result) },
  }));
  return { ...folder, maxScore: results.at(0)?.maxScore ?? 0, entries };
}

function cellOf(result: StudentResult): Omit<TermCell, keyof Mistakes> {
  const { id: resultId, score, late, daysLate, grace, extendedTo, attempts, adjustments = [] } = result;
  if (result.excused) return { status: "excused", score: null, resultId };
  const heldBecause = whyNotFinal(result);
  if (!heldBecause && !hasGrade(result)) {
    return {
      ...(result.notDueUntil ? { status: "not due", score: null } : { status: "missing", score: 0 }),
      extendedTo,
      resultId,
    };
  }
  const penalties = adjustments.filter(({ kind }) => kind === "late").map(({ points }) => ({ score: -points }));
  return {
    status: heldBecause ? "held" : "graded",
    score,
    heldBecause,
    late: daysLate !== undefined || late === "late, by an unknown time" || undefined,
    daysLate,
    graceUsed: grace?.used || undefined,
    latePenalty: totalOf(penalties) || undefined,
    extendedTo,
    attempts: attempts?.length,
    resultId,
  };
}
