// A mistake that comes back: how many made it in each assignment, and who made it more than once.
import type { ReactNode } from "react";
import { Bar } from "../../../../ui/bar.js";
import type { PersistentMistake } from "../../../gradebook/term.js";
import { Count } from "../staff/count.js";
import { Disclosure } from "../staff/disclosure.js";
import { Names } from "../staff/names.js";
import { StudentName } from "../staff/student-name.js";
import type { TermData } from "./term-data.js";

interface Props {
  id: string;
  mistake: PersistentMistake;
  term: TermData;
}

export function PersistentMistakeRow({ id, mistake: { text, counts, students }, term }: Props): ReactNode {
  const repeaters = new Set(students);
  const summary = (
    <>
      <Count figure={students.length} of={term.students.length} share={students.length / term.students.length} />
      <span>
        {text}
        <span className="trend">
          {term.assignments.map(({ label }, index) => (
            <span key={label}>
              {" "}
              {label} <b>{counts[index]}</b>
              <Bar share={counts[index] / Math.max(...counts)} />
            </span>
          ))}
        </span>
      </span>
    </>
  );
  return (
    <Disclosure id={id} summary={summary} lazy>
      <Names id={id}>
        {term.students
          .filter((student) => repeaters.has(student.id))
          .map((student) => (
            <StudentName key={student.id} student={student} href={student.link} />
          ))}
      </Names>
    </Disclosure>
  );
}
