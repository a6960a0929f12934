// A student's attempts, and which of them the page is about.
import type { ReactNode } from "react";
import { Tags } from "../../../../ui/tags.js";
import { counted } from "../../../../util/text/counted.js";
import type { AttemptResult } from "../../../policy/student-result.js";

export function AttemptsTable({ attempts = [] }: { attempts?: AttemptResult[] }): ReactNode {
  if (attempts.length === 0) return null;
  return (
    <>
      <h2>Attempts</h2>
      <p className="quiet">Each score is by the checks, after that attempt's lateness and before any marks by hand.</p>
      <div className="card ledger attempts">
        <table>
          <tbody>
            {attempts.map(({ number, submittedAt, daysLate, score, counts }) => (
              <tr key={number}>
                <th scope="row">
                  Attempt {number}
                  {submittedAt !== undefined && <span className="quiet">, {timeText(submittedAt)}</span>}
                  <Tags labels={[Boolean(daysLate) && `${counted(daysLate!, "day")} late`]} tone="warning" />
                  <Tags labels={[counts && "shown on this page"]} tone="good" />
                </th>
                <td className="points">{score ?? "none"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** To the minute, in the zone that it was given in, so that the page is the same wherever it is made. */
function timeText(iso: string): string {
  return iso.replace(/T(\d\d:\d\d)[\d:.]*(Z?)(.*)/, (_, time, utc, offset) =>
    utc || offset ? ` ${time} UTC${offset}` : ` ${time}`,
  );
}
