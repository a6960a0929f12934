// A figure over a bar, at the start of a row that unfolds.
import type { ReactNode } from "react";
import { Bar } from "../../../../ui/bar.js";

export function Count({ figure, of, share }: { figure: string | number; of?: number; share: number }): ReactNode {
  return (
    <span className="count">
      <span>
        <b>{figure}</b>
        {of !== undefined && ` of ${of}`}
      </span>
      <Bar share={share} />
    </span>
  );
}
