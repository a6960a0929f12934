// The mistakes that persist from one assignment to another.
import type { ReactNode } from "react";
import { counted } from "../../../../util/text/counted.js";
import { Disclosure } from "../staff/disclosure.js";
import { PersistentMistakeRow } from "./persistent-mistake-row.js";
import type { TermData } from "./term-data.js";

const IN_SIGHT = 6;

export function MistakesSection({ term }: { term: TermData }): ReactNode {
  const rows = term.persistentMistakes.map((mistake, index) => (
    <PersistentMistakeRow key={mistake.key} id={`mistake-${index + 1}`} mistake={mistake} term={term} />
  ));
  return (
    <section id="mistakes">
      <h2>Mistakes that persist</h2>
      <p className="quiet">
        {rows.length > 0
          ? "By how many students made them more than once. Under each is how many made it in each assignment."
          : "No student has made the same mistake in two assignments."}
      </p>
      {rows.length > 0 && <div className="card rows">{rows.slice(0, IN_SIGHT)}</div>}
      {rows.length > IN_SIGHT && (
        <Disclosure id="rarer" className="more" summary={counted(rows.length - IN_SIGHT, "rarer mistake")} lazy>
          <div className="card rows">{rows.slice(IN_SIGHT)}</div>
        </Disclosure>
      )}
    </section>
  );
}
