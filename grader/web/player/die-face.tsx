// A die's pips. A value that no die has is shown as it is, to be noticed.
import type { ReactNode } from "react";

/** The places of the pips, counted in reading order on a grid of three by three. */
const PIPS = new Map([
  ["1", [4]],
  ["2", [0, 8]],
  ["3", [0, 4, 8]],
  ["4", [0, 2, 6, 8]],
  ["5", [0, 2, 4, 6, 8]],
  ["6", [0, 2, 3, 5, 6, 8]],
]);

export function DieFace({ value }: { value: string }): ReactNode {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect x="3" y="3" width="94" height="94" rx="18" />
      {PIPS.get(value)?.map((place) => (
        <circle key={place} cx={27 + 23 * (place % 3)} cy={27 + 23 * Math.floor(place / 3)} r="8.5" />
      )) ?? (
        <text x="50" y="56" textAnchor="middle" fontSize="16">
          {value.slice(0, 9)}
        </text>
      )}
    </svg>
  );
}
