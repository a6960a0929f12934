// The report's first section: what a person should look at before the scores go out.
import type { ReactNode } from "react";
import { counted } from "../../../../util/text/counted.js";
import { ENTRIES_FILE } from "../../../record/folder-layout.js";
import { ConcernCard } from "../staff/concern-card.js";
import type { ReportData } from "./report-data.js";
import { StudentLinks } from "./student-links.js";

export function AttentionSection({ report }: { report: ReportData }): ReactNode {
  const { concerns, skipped } = report;
  return (
    <section id="attention">
      <h2>For a person to look at</h2>
      {concerns.length + skipped.total === 0 && (
        <p className="all-clear">Nothing. Every submission was graded, and none was flagged.</p>
      )}
      {concerns.map(({ rows, ...concern }) => (
        <ConcernCard
          key={concern.id}
          {...concern}
          count={counted(new Set(rows.flatMap(({ students }) => students)).size, "student")}
          rows={rows.map(({ reason, students }, index) => ({
            who: <StudentLinks report={report} students={students} from={concern.id} id={`${concern.id}-${index}`} />,
            why: reason,
          }))}
        />
      ))}
      <ConcernCard
        id="skipped"
        title="In the download, but not graded"
        count={counted(skipped.total, "entry", "entries")}
        rows={[
          ...skipped.entries.map(({ entry, reason }) => ({ who: <code>{entry}</code>, why: reason })),
          ...(skipped.total > skipped.entries.length ? [{ who: "…", why: `The rest are in ${ENTRIES_FILE}.` }] : []),
        ]}
      />
    </section>
  );
}
