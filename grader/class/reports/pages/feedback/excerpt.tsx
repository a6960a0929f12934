// The student's line with the place marked. The mark is on the text itself, so it stays in place when the line wraps.
import type { ReactNode } from "react";
import type { Diagnosis } from "../../../../model/diagnosis.js";

/** The most that is shown of a very long line, on each side of the mark. */
const CONTEXT = 100;

export function Excerpt({ diagnosis: { line, code, column, length = 1 } }: { diagnosis: Diagnosis }): ReactNode {
  if (code === undefined) return null;
  const start = column === undefined ? code.search(/\S|$/) : column - 1;
  const end = Math.min(column === undefined ? code.length : start + length, start + 2 * CONTEXT);
  return (
    <pre className="excerpt" translate="no">
      <span className="quiet">{line}</span>
      <span>
        {code.slice(0, start).trimStart().slice(-CONTEXT)}
        <mark>{code.slice(start, end) || " "}</mark>
        {code.slice(end, end + CONTEXT)}
      </span>
    </pre>
  );
}
