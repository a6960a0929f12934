// A student's name, which opens their feedback.
import type { ReactNode } from "react";
import { hashOf } from "../staff/address.js";
import type { ListedStudent } from "../staff/listed-student.js";
import { StudentName } from "../staff/student-name.js";

/** `from` is the id of the list that Previous and Next will go through. */
export function StudentLink({ student, from }: { student: ListedStudent; from?: string }): ReactNode {
  return (
    <a href={hashOf({ student: student.id, from })}>
      <StudentName student={student} />
    </a>
  );
}
