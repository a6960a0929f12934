// A student's own term. It is given nothing of any other student, and nothing that is meant for staff.
import type { ReactNode } from "react";
import { Tags } from "../../../../ui/tags.js";
import { groupBy } from "../../../../util/lists/group-by.js";
import { counted } from "../../../../util/text/counted.js";
import type { Term, TermStudent } from "../../../gradebook/term.js";
import { Masthead } from "../feedback/masthead.js";
import { OwnAssignment } from "./own-assignment.js";
import { howItCounts } from "./wording.js";

export interface OwnTermProps extends Pick<Term, "assignments" | "graceDays" | "dropLowest"> {
  title: string;
  student: TermStudent;
}

export function OwnTerm({ title, assignments, graceDays, dropLowest, student }: OwnTermProps): ReactNode {
  const { percent, graceDaysLeft, cells } = student;
  const made = cells.flatMap(({ mistakes }, index) =>
    mistakes.map((each) => ({ ...each, in: assignments[index].title })),
  );
  const repeated = [...groupBy(made, ({ key }) => key).values()].filter((times) => times.length > 1);
  return (
    <main>
      <Masthead title={title} student={student}>
        {percent === null ? (
          "No total yet"
        ) : (
          <>
            <b>{percent}</b>%
          </>
        )}
      </Masthead>
      {Boolean(graceDays) && (
        <p className="card grace">
          You have <b>{`${graceDaysLeft} of ${counted(graceDays!, "grace day")}`}</b> left. They are spent on late work
          in the order of its deadlines.
        </p>
      )}
      <h2>Your assignments</h2>
      <div className="card ledger own-term">
        <table>
          <thead>
            <tr>
              <th scope="col">Assignment</th>
              <th scope="col" className="points">
                Weight
              </th>
              <th scope="col" className="points">
                Score
              </th>
            </tr>
          </thead>
          <tbody>
            {assignments.map((assignment, index) => (
              <OwnAssignment key={assignment.label} assignment={assignment} cell={cells[index]} />
            ))}
          </tbody>
        </table>
      </div>
      <p className="quiet">
        {howItCounts(dropLowest)}
        {cells.some(({ status }) => status === "held") && " Your total will be shown when every score is final."}
      </p>
      {repeated.length > 0 && (
        <>
          <h2>Worth another look</h2>
          <p className="quiet">These came up in more than one assignment.</p>
          <ul className="repeated">
            {repeated.map((times) => (
              <li key={times[0].key}>
                {times[0].text}
                <Tags labels={times.map((time) => time.in)} />
              </li>
            ))}
          </ul>
        </>
      )}
    </main>
  );
}
