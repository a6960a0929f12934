// Each marker's progress and means. The mean from marking leaves out the checks' points, so it shows who is strict.
import type { ReactNode } from "react";
import { Bar } from "../../../ui/bar.js";
import { meanOf } from "../../../util/lists/averages.js";
import { isMarked, type Row } from "../overview.js";
import { useMarking } from "./marking-context.js";
import { RouteLink } from "./route-link.js";

export function MarkersTable(): ReactNode {
  const { rows, markers } = useMarking().overview;
  const names = [...new Set([...markers, ...rows.flatMap(({ marker }) => marker ?? [])])];
  return (
    <table>
      <thead>
        <tr>
          <th>Marker</th>
          <th>Marked</th>
          <th className="figure">Mean from marking</th>
          <th className="figure">Mean score</th>
        </tr>
      </thead>
      <tbody>
        {names.map((name) => (
          <tr key={name}>
            <th scope="row">
              <RouteLink to={{ screen: "students", show: `marker ${name}` }}>
                <bdi>{name}</bdi>
              </RouteLink>
            </th>
            <Figures pile={rows.filter(({ marker }) => marker === name)} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Everyone</th>
          <Figures pile={rows} />
        </tr>
      </tfoot>
    </table>
  );
}

function Figures({ pile }: { pile: Row[] }): ReactNode {
  const marked = pile.filter(isMarked);
  const mean = (field: "byHand" | "score"): string =>
    marked.length > 0
      ? meanOf(marked.map((row) => row[field]))
          .toFixed(1)
          .replace("-", "−")
      : "–";
  return (
    <>
      <td>
        <span className="so-far">
          <Bar share={marked.length / pile.length} />
          {`${marked.length} of ${pile.length}`}
        </span>
      </td>
      <td className="figure">{mean("byHand")}</td>
      <td className="figure">{mean("score")}</td>
    </>
  );
}
