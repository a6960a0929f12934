// What the checks found on one line, to go under it.
import type { ReactNode } from "react";
import type { LinkedFinding } from "./findings.js";

const MOST_SHOWN = 4;

/** Leave out `linked` on a page that does not show the checks. */
export function FindingNotes({ findings = [], linked }: { findings?: LinkedFinding[]; linked?: boolean }): ReactNode {
  const more = findings.length - MOST_SHOWN;
  return (
    <>
      {findings.slice(0, MOST_SHOWN).map(({ message, anchor }) => (
        <p key={message} className="remark">
          {message} {linked && <a href={`#${anchor}`}>See the check</a>}
        </p>
      ))}
      {more > 0 && <p className="remark">… and {more} more.</p>}
    </>
  );
}
