// One assignment on a student's own page: what it earned, or why it has no score.
import type { ReactNode } from "react";
import { Bar } from "../../../../ui/bar.js";
import { Tags } from "../../../../ui/tags.js";
import type { TermAssignment, TermCell } from "../../../gradebook/term.js";
import { percentText, remarksOn } from "./wording.js";

const WITHOUT_A_SCORE = { missing: "Missing", held: "Not final yet", excused: "Excused", "not due": "Not due yet" };

export function OwnAssignment({ assignment, cell }: { assignment: TermAssignment; cell: TermCell }): ReactNode {
  const { title, due, weight, maxScore } = assignment;
  const { status, score, dropped } = cell;
  const remarks = remarksOn(cell).join(", ");
  return (
    <tr>
      <th scope="row">
        <b>{title}</b>
        <Tags labels={[dropped && "dropped"]} />
        {due !== undefined && <p className="quiet">Due {due}</p>}
        {remarks !== "" && <p>{remarks[0].toUpperCase() + remarks.slice(1)}</p>}
      </th>
      <td className="points quiet">{percentText(weight)}</td>
      <td className={status === "missing" ? "points loss" : "points"}>
        {status === "graded" ? (
          <>
            <b>{score}</b> / {maxScore}
            <Bar share={score! / maxScore} />
          </>
        ) : (
          WITHOUT_A_SCORE[status]
        )}
      </td>
    </tr>
  );
}
