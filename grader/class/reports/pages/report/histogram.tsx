// How many students have each tenth of the points, and how many have them all.
import type { ReactNode } from "react";
import { roundScore } from "../../../../model/scoring/rounding.js";
import { counted } from "../../../../util/text/counted.js";

export function Histogram({ bands, maxScore }: { bands: number[]; maxScore: number }): ReactNode {
  const tallest = Math.max(...bands);
  const full = bands.length - 1;
  const edge = (band: number): number => roundScore((maxScore * band) / full);
  return (
    <ol className="histogram">
      {bands.map((count, band) => {
        const height = Math.ceil((100 * count) / tallest);
        const range = band === full ? "full marks" : `from ${edge(band)} to under ${edge(band + 1)}`;
        const words = `${counted(count, "student")}, ${range}`;
        return (
          <li key={band} title={words}>
            <span className="unseen">{words}</span>
            <svg aria-hidden="true">
              <rect y={`${100 - height}%`} width="100%" height={`${height}%`} rx="2" />
              {count > 0 && (
                <text x="50%" y={`${100 - height}%`} dy="-5">
                  {count}
                </text>
              )}
            </svg>
            <span aria-hidden="true">{band === full ? "Full" : `${edge(band)}+`}</span>
          </li>
        );
      })}
    </ol>
  );
}
