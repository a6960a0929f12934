// The names of some of the report's students, each of which opens their feedback.
import type { ReactNode } from "react";
import { hashOf } from "../staff/address.js";
import { Names } from "../staff/names.js";
import { StudentName } from "../staff/student-name.js";
import type { ReportData } from "./report-data.js";

interface Props {
  report: ReportData;
  students: number[];
  /** The id of the list that Previous and Next will go through. */
  from: string;
  /** Needed where one list has several runs of names. */
  id?: string;
}

export function StudentLinks({ report, students, from, id = from }: Props): ReactNode {
  return (
    <Names id={id}>
      {students
        .map((index) => report.students[index])
        .map((student) => (
          <StudentName key={student.id} student={student} href={hashOf({ student: student.id, from })} />
        ))}
    </Names>
  );
}
