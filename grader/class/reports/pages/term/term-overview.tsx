// The term at a glance.
import { useMemo, type ReactNode } from "react";
import { counted } from "../../../../util/text/counted.js";
import { rowsAt } from "../staff/columns.js";
import { StaffPage } from "../staff/staff-page.js";
import { StudentTable } from "../staff/student-table.js";
import { AssignmentsSection } from "./assignments-section.js";
import { AttentionSection } from "./attention-section.js";
import { MistakesSection } from "./mistakes-section.js";
import { termColumns } from "./term-columns.js";
import type { TermData } from "./term-data.js";
import { howItCounts } from "./wording.js";

const SECTIONS = { attention: "To look at", students: "Students", assignments: "Assignments", mistakes: "Mistakes" };

export function TermOverview({ term }: { term: TermData }): ReactNode {
  const columns = useMemo(() => termColumns(term), [term]);
  const bySection = rowsAt({ sort: "section" }, term.students, columns);
  const size = `${counted(term.students.length, "student")}, ${counted(term.assignments.length, "assignment")}`;
  return (
    <StaffPage kind="The term at a glance" title={term.title} size={size} sections={SECTIONS}>
      <AttentionSection term={term} />
      <section id="students">
        <h2>Students</h2>
        <p className="quiet">
          {howItCounts(term.dropLowest)} A name opens the student's own page, and a score its feedback.
        </p>
        <StudentTable rows={bySection} columns={columns} />
      </section>
      <AssignmentsSection term={term} />
      <MistakesSection term={term} />
    </StaffPage>
  );
}
