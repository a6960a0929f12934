// Each time that a student's score moved, and why, the latest first.
import type { ReactNode } from "react";
import type { LoggedChange } from "../../../../store/score-log.js";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function ScoreHistory({ history }: { history: LoggedChange[] }): ReactNode {
  return (
    <ol className="history">
      {history.toReversed().map(({ date, before, after, why }, index) => (
        <li key={index}>
          <span className="quiet">{Number.isNaN(Date.parse(date)) ? date : DATE.format(new Date(date))}</span>{" "}
          <b>
            {before !== undefined && `${before ?? "none"} → `}
            {after ?? "none"}
          </b>{" "}
          <span>{why}</span>
        </li>
      ))}
    </ol>
  );
}
