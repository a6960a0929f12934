// The term's first section: who is missing work or falling, and whose scores are held back.
import type { ReactNode } from "react";
import { groupBy } from "../../../../util/lists/group-by.js";
import { counted } from "../../../../util/text/counted.js";
import { ConcernCard } from "../staff/concern-card.js";
import { Names } from "../staff/names.js";
import { StudentName } from "../staff/student-name.js";
import type { TermData, TermRow } from "./term-data.js";

const TITLES = { missing: "Missing work", falling: "Falling", held: "Scores that are not final" };

export function AttentionSection({ term: { students, assignments } }: { term: TermData }): ReactNode {
  const missed = ({ cells }: TermRow): number => cells.filter(({ status }) => status === "missing").length;
  const cases = students
    .toSorted((a, b) => missed(b) - missed(a) || (a.percentSoFar ?? 0) - (b.percentSoFar ?? 0))
    .flatMap((student) => {
      const held = student.cells.flatMap(({ status, heldBecause = "it is held back" }, index) =>
        status === "held" ? { kind: "held", text: `${assignments[index].label}: ${heldBecause}.` } : [],
      );
      return [...student.concerns, ...held].map((concern) => ({ ...concern, student }));
    });
  return (
    <section id="attention">
      <h2>Students to look at</h2>
      {cases.length === 0 && <p className="all-clear">Nobody is missing work or falling, and every score is final.</p>}
      {Object.entries(TITLES).map(([id, title]) => {
        const own = cases.filter(({ kind }) => kind === id);
        const rows = [...groupBy(own, ({ text }) => text)].map(([why, alike], index) => ({
          why,
          who: (
            <Names id={`${id}-${index}`}>
              {alike.map(({ student }) => (
                <StudentName key={student.id} student={student} href={student.link} />
              ))}
            </Names>
          ),
        }));
        const count = counted(new Set(own.map(({ student }) => student)).size, "student");
        return <ConcernCard key={id} id={id} title={title} count={count} rows={rows} />;
      })}
    </section>
  );
}
