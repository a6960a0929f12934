// The class report, without the panel in which a student opens.
import { useMemo, type ComponentProps, type ReactNode } from "react";
import { counted } from "../../../../util/text/counted.js";
import { StaffPage } from "../staff/staff-page.js";
import { StudentTable } from "../staff/student-table.js";
import { AttentionSection } from "./attention-section.js";
import { MistakesSection } from "./mistakes-section.js";
import { PairsSection } from "./pairs-section.js";
import { reportColumns } from "./report-columns.js";
import { ScoresSection } from "./scores-section.js";

const SECTIONS = {
  attention: "To look at",
  scores: "Scores",
  mistakes: "Mistakes",
  students: "Students",
  pairs: "Pairs",
};

export function Report({ report, codeOf }: ComponentProps<typeof PairsSection>): ReactNode {
  const columns = useMemo(() => reportColumns(report), [report]);
  return (
    <StaffPage
      kind="Class report"
      title={report.title}
      size={counted(report.students.length, "student")}
      sections={SECTIONS}
    >
      <AttentionSection report={report} />
      <ScoresSection report={report} />
      <MistakesSection report={report} />
      <section id="students">
        <h2>Students</h2>
        <StudentTable rows={report.students} columns={columns} />
      </section>
      <PairsSection report={report} codeOf={codeOf} />
    </StaffPage>
  );
}
