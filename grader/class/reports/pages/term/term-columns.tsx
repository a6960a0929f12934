// The columns of the term's table. The total is beside the name, so that a phone shows both.
import { Tags } from "../../../../ui/tags.js";
import { identityColumns, type Column } from "../staff/columns.js";
import { StudentName } from "../staff/student-name.js";
import { ScoreCell } from "./score-cell.js";
import type { Cell, TermData, TermRow } from "./term-data.js";

export function termColumns({ students, assignments, graceDays }: TermData): Column<TermRow>[] {
  const grace: Column<TermRow> = { key: "grace", label: "Grace left", valueOf: (row) => row.graceDaysLeft ?? 0 };
  return [
    {
      key: "name",
      label: "Student",
      valueOf: ({ name }) => name,
      cellOf: (row) => <StudentName student={row} href={row.link} />,
    },
    {
      key: "total",
      label: "Total",
      className: "total",
      valueOf: ({ percentSoFar }) => percentSoFar ?? Infinity,
      cellOf: ({ percent, percentSoFar }) => (
        <>
          {percent === null && percentSoFar !== null && <small>so far </small>}
          {percentSoFar === null ? "none" : `${percentSoFar}%`}
        </>
      ),
    },
    ...assignments.map((assignment, index): Column<TermRow> => ({
      key: `assignment-${assignment.label}`,
      label: assignment.label,
      note: `of ${assignment.maxScore}`,
      title: assignment.title,
      valueOf: ({ cells }) => rankOf(cells[index]),
      cellOf: ({ cells }) => <ScoreCell cell={cells[index]} assignment={assignment} />,
      classOf: ({ cells }) => `work ${cells[index].status.replace(" ", "-")}`,
    })),
    ...(graceDays ? [grace] : []),
    ...identityColumns(students),
    {
      key: "remarks",
      label: "Remarks",
      className: "words",
      valueOf: (row) => kindsOf(row).join(" "),
      cellOf: (row) => <Tags labels={kindsOf(row)} />,
    },
  ];
}

/** Missing work sorts below a 0, and work that does not count comes after every score. */
function rankOf({ status, score }: Cell): number {
  if (status === "missing") return -1;
  return status === "excused" || status === "not due" ? Infinity : (score ?? Infinity);
}

function kindsOf({ concerns }: TermRow): string[] {
  return [...new Set(concerns.map(({ kind }) => kind))];
}
