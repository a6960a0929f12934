// One student's work on one assignment. It leads to their feedback in that assignment's report.
import type { ReactNode } from "react";
import { hashOf } from "../staff/address.js";
import type { Cell, TermColumn } from "./term-data.js";
import { remarksOn } from "./wording.js";

export function ScoreCell({ cell, assignment }: { cell: Cell; assignment: TermColumn }): ReactNode {
  const { status, score, dropped, late, daysLate, heldBecause, resultId } = cell;
  const hasScore = score !== null && (status === "graded" || status === "held");
  const marks = [hasScore && status === "held" && "held", (late || daysLate) && "late", dropped && "dropped"];
  const shown = hasScore ? score : status;
  const content = (
    <>
      {marks.some(Boolean) && <small>{marks.filter(Boolean).join(", ")} </small>}
      {dropped ? <s>{shown}</s> : shown}
    </>
  );
  const title = [heldBecause, ...remarksOn(cell)].filter(Boolean).join(", ") || undefined;
  return resultId === undefined ? (
    content
  ) : (
    <a href={assignment.link + hashOf({ student: resultId })} title={title}>
      {content}
    </a>
  );
}
