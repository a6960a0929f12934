// Mistakes, each of which unfolds to an example and the students who made it.
import type { ReactNode } from "react";
import { CheckMessage } from "../../../../ui/check-message.js";
import { Tags } from "../../../../ui/tags.js";
import { counted } from "../../../../util/text/counted.js";
import { Count } from "../staff/count.js";
import { Disclosure } from "../staff/disclosure.js";
import { StudentName } from "../staff/student-name.js";
import type { CommonMistake, ReportData } from "./report-data.js";
import { StudentLinks } from "./student-links.js";

const MOST_CRITERIA_NAMED = 3;

export function MistakeRows({ report, mistakes }: { report: ReportData; mistakes: CommonMistake[] }): ReactNode {
  const graded = report.spread!.graded;
  const placeOf = (criteria: string[]): string =>
    criteria.length > MOST_CRITERIA_NAMED ? counted(criteria.length, "criterion", "criteria") : criteria.join(", ");
  return (
    <div className="card rows mistakes">
      {mistakes.map(({ id, text, criteria, students, example }) => (
        <Disclosure
          key={id}
          id={id}
          lazy
          summary={
            <>
              <Count figure={students.length} of={graded} share={students.length / graded} />
              <span>
                {text}
                <Tags labels={[placeOf(criteria)]} />
              </span>
            </>
          }
        >
          {example && (
            <>
              <p className="quiet">
                For example, <StudentName student={report.students[students[0]]} /> failed “{example.check}”:
              </p>
              <CheckMessage message={example.message} />
            </>
          )}
          <StudentLinks report={report} students={students} from={id} />
        </Disclosure>
      ))}
    </div>
  );
}
