// A student's name, which leads to the page of their own term.
import type { ReactNode } from "react";
import { StudentName } from "../staff/student-name.js";
import type { TermRow } from "./term-data.js";

export function OwnPageLink({ student }: { student: TermRow }): ReactNode {
  return (
    <a href={student.link}>
      <StudentName student={student} />
    </a>
  );
}
