// The names of some of the report's students, each of which opens their feedback.
import type { ReactNode } from "react";
import { Names } from "../staff/names.js";
import type { ReportData } from "./report-data.js";
import { StudentLink } from "./student-link.js";

interface Props {
  report: ReportData;
  students: number[];
  from: string;
  /** Needed where one list has several runs of names. */
  id?: string;
}

export function StudentLinks({ report, students, from, id = from }: Props): ReactNode {
  return (
    <Names id={id}>
      {students.map((index) => (
        <StudentLink key={index} student={report.students[index]} from={from} />
      ))}
    </Names>
  );
}
