// How each assignment went, in the whole class and in each section.
import type { ReactNode } from "react";
import { meanOf } from "../../../../util/lists/averages.js";
import { sectionsOf } from "../staff/columns.js";
import type { TermData, TermRow } from "./term-data.js";
import { percentText } from "./wording.js";

export function AssignmentsSection({ term: { students, assignments } }: { term: TermData }): ReactNode {
  const groups = [
    { label: "Mean", members: students },
    ...sectionsOf(students).map((section) => ({
      label: `Section ${section}`,
      members: students.filter((student) => student.section === section),
    })),
  ];
  const means = (percentOf: (student: TermRow) => number | null): ReactNode =>
    groups.map(({ label, members }, index) => {
      const percents = members.flatMap((student) => percentOf(student) ?? []);
      return (
        <td key={label} className={index === 0 ? "total" : undefined}>
          {percents.length > 0 ? percentText(meanOf(percents)) : "none"}
        </td>
      );
    });
  return (
    <section id="assignments">
      <h2>Assignments</h2>
      <p className="quiet">An assignment's means are of the work that was graded. Its name opens its class report.</p>
      <div className="card scrolls" tabIndex={0} role="region" aria-label="Each assignment's means">
        <table className="grid">
          <thead>
            <tr>
              {["Assignment", ...groups.map(({ label }) => label), "Missing", "Weight"].map((label) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {assignments.map(({ label, title, link, due, weight, maxScore }, index) => (
              <tr key={label}>
                <th scope="row">
                  <a href={link} title={due && `Due ${due}`}>
                    {title}
                  </a>
                </th>
                {means(({ cells: { [index]: cell } }) =>
                  cell.status === "graded" && maxScore > 0 ? (100 * cell.score!) / maxScore : null,
                )}
                <td>{students.filter(({ cells }) => cells[index].status === "missing").length}</td>
                <td>{percentText(weight)}</td>
              </tr>
            ))}
            <tr className="overall">
              <th scope="row">Total</th>
              {means(({ percentSoFar }) => percentSoFar)}
              <td colSpan={2} />
            </tr>
          </tbody>
        </table>
      </div>
    </section>
  );
}
