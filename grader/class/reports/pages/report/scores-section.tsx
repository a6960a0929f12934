// How the scores are spread, in all and for each criterion.
import type { ReactNode } from "react";
import { Bar } from "../../../../ui/bar.js";
import { counted } from "../../../../util/text/counted.js";
import { Wrappable } from "../staff/wrappable.js";
import { Histogram } from "./histogram.js";
import type { ReportData } from "./report-data.js";

export function ScoresSection({ report: { spread, criteria } }: { report: ReportData }): ReactNode {
  return (
    <section id="scores">
      <h2>Scores</h2>
      {spread === undefined ? (
        <p>No submission was graded.</p>
      ) : (
        <>
          <p className="quiet">
            Of the {counted(spread.graded, "student")} whose work was graded, out of {spread.maxScore}.
          </p>
          <dl className="card figures">
            {Object.entries(spread.figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <div className="side-by-side">
            <div className="card chart">
              <h3>Students by score</h3>
              <Histogram bands={spread.bands} maxScore={spread.maxScore} />
            </div>
            <div className="card">
              <h3>Mean for each criterion</h3>
              <table className="means">
                <tbody>
                  {criteria.map(({ id, title, points }, index) => (
                    <tr key={id}>
                      <th scope="row" title={title}>
                        <Wrappable name={id} />
                      </th>
                      <td>
                        <Bar share={(spread.means[index] ?? 0) / points} />
                      </td>
                      <td className="points">
                        {spread.means[index] === null ? "not marked" : `${spread.means[index]} / ${points}`}
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          </div>
        </>
      )}
    </section>
  );
}
