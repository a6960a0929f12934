// Every public check, under its criterion. A failed one opens to show why.
import type { ReactNode } from "react";
import { pointingAtCauses } from "../../../model/causes.js";
import { progressOf } from "../../../model/checks/progress.js";
import { canReplay, type Failure } from "../../../student/failures.js";
import { countText, FIRST_CHECK, NOT_THE_GRADE, progressText, remarks } from "../../../student/wording.js";
import { useDesk } from "../desk.js";
import { CheckDetails } from "../parts/check-details.js";
import { PlaceButton } from "../parts/place-button.js";

export function ChecksPanel(): ReactNode {
  const { report } = useDesk();
  if (report === undefined) return <p>{FIRST_CHECK}</p>;
  const { criteria } = pointingAtCauses(report.result);
  return (
    <>
      <h2 className="sentence">{progressText(report)}</h2>
      <p className="quiet lines">{[NOT_THE_GRADE, ...remarks(report)].join("\n")}</p>
      {criteria.map((criterion) => {
        const { passed, total } = progressOf([criterion]);
        return (
          <section key={criterion.id} className="check-group">
            <header>
              <h3>
                {criterion.id}{" "}
                <span className="quiet">
                  {criterion.title}
                  {criterion.extraCredit && " (extra credit)"}
                </span>
              </h3>
              <span className={total > 0 && passed === total ? "tag good" : "tag"}>{countText(criterion)}</span>
            </header>
            <ul className="marks">
              {criterion.checks.map((check) => (
                <li key={check.name} className={check.status}>
                  <CheckRow criterion={criterion} check={check} />
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

function CheckRow(failure: Failure): ReactNode {
  const { assignment, replay } = useDesk();
  const { check } = failure;
  if (check.status !== "failed") return check.status === "voided" ? `${check.name} (does not count)` : check.name;
  return (
    <details>
      <summary>{check.name}</summary>
      <CheckDetails check={check} />
      <p className="actions">
        {canReplay(assignment, failure) && (
          <button className="button" onClick={() => replay(failure)}>
            Replay
          </button>
        )}
        {!check.findings && <PlaceButton place={check} />}
      </p>
    </details>
  );
}
