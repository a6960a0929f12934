// What each fault cost, and every other change to the score.
import type { ReactNode } from "react";
import type { SubmissionResult } from "../../../../model/result.js";
import { signedPoints, sumRows } from "../../../../model/scoring/score-sum.js";

export function ScoreSum({ result }: { result: SubmissionResult }): ReactNode {
  const rows = sumRows(result);
  if (rows.length === 0) return null;
  return (
    <>
      <h2>How the score adds up</h2>
      <div className="card ledger">
        <table className="sum">
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                <th scope="row">{row.label}</th>
                <td className={row.points < 0 ? "points loss" : "points"}>{signedPoints(row, index)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Score</th>
              <td className="points">{result.score}</td>
            </tr>
          </tfoot>
        </table>
      </div>
    </>
  );
}
