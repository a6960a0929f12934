// The columns of the report's table. The score is beside the name, so that a phone shows both.
import { Tags } from "../../../../ui/tags.js";
import { hashOf } from "../staff/address.js";
import { identityColumns, type Column } from "../staff/columns.js";
import { StudentName } from "../staff/student-name.js";
import type { ReportData, ReportStudent } from "./report-data.js";

/** Sorts below every score. */
const NONE = -1;

export function reportColumns({ students, criteria }: ReportData): Column<ReportStudent>[] {
  return [
    {
      key: "name",
      label: "Student",
      valueOf: ({ name }) => name,
      cellOf: (row) => <StudentName student={row} href={hashOf({ student: row.id })} />,
    },
    {
      key: "score",
      label: "Score",
      className: "total",
      valueOf: ({ score }) => score ?? NONE,
      cellOf: ({ score }) => score ?? "none",
    },
    {
      key: "remarks",
      label: "Remarks",
      className: "words",
      valueOf: ({ remarks }) => remarks.join(" "),
      cellOf: ({ remarks }) => <Tags labels={remarks} />,
    },
    ...identityColumns(students),
    ...criteria.map(({ id, title, points: most, extraCredit }, index): Column<ReportStudent> => ({
      key: `criterion-${id}`,
      label: id,
      title: `${title}, out of ${most}`,
      className: "upright",
      valueOf: ({ points }) => points[index] ?? NONE,
      cellOf: ({ points }) => points[index],
      classOf: ({ points }) => (!extraCredit && (points[index] ?? most) < most ? "lost" : ""),
    })),
  ];
}
