// The points of an item or a comment, and what they count on. A sentence says back what was understood.
import type { ReactNode } from "react";
import { counted } from "../../../util/text/counted.js";
import type { HandCriterion } from "../../policy/marks/log/hand-marks.js";
import { MOST_POINTS } from "../../policy/marks/log/limits.js";
import { useMarking } from "./marking-context.js";

/** As it is in the fields. An empty criterion is the total. */
export interface TypedPrice {
  points: string;
  criterion: string;
}

interface Price {
  points: number;
  criterion?: string;
}

export function typedPrice(price: Partial<Price> | undefined, criteria: HandCriterion[]): TypedPrice {
  const { points = 0, criterion = "" } = price ?? {};
  const usual = criteria.find(({ extraCredit }) => !extraCredit)?.id ?? "";
  const known = criteria.some(({ id }) => id === criterion) ? criterion : "";
  return {
    points: points === 0 ? "" : `${points > 0 ? "+" : ""}${points}`,
    criterion: points || criterion ? known : usual,
  };
}

/** A number without a sign is taken off, unless its criterion counts up. Undefined if it is no number. */
export function priceIn({ points, criterion }: TypedPrice, criteria: HandCriterion[]): Price | undefined {
  const [, sign, digits] = /^([-−+]?)\s*(\d*[.,]?\d{1,2})?$/.exec(points.trim()) ?? [];
  const size = Number(digits?.replace(",", ".") ?? (sign === "" ? 0 : NaN));
  if (!(size <= MOST_POINTS)) return undefined;
  const adds = sign === "+" || (sign === "" && criteria.some(({ id, countsUp }) => id === criterion && countsUp));
  return { points: adds ? size : 0 - size, ...(criterion !== "" && { criterion }) };
}

interface Props {
  typed: TypedPrice;
  onChange(typed: TypedPrice): void;
  isFirst?: boolean;
}

export function PriceFields({ typed, onChange, isFirst }: Props): ReactNode {
  const { criteria } = useMarking().overview.settings;
  const price = priceIn(typed, criteria);
  return (
    <div className="fields">
      <label>
        Points
        <input
          className="field"
          size={5}
          autoComplete="off"
          data-first={isFirst || undefined}
          aria-invalid={price === undefined}
          value={typed.points}
          onChange={({ target }) => onChange({ ...typed, points: target.value })}
        />
      </label>
      {criteria.length > 0 && (
        <label>
          Counts on
          <select
            className="field"
            value={typed.criterion}
            onChange={({ target }) => onChange({ ...typed, criterion: target.value })}
          >
            {criteria.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
            <option value="">The total</option>
          </select>
        </label>
      )}
      <output className={price ? "quiet" : "failed"}>{meaningOf(price)}</output>
    </div>
  );
}

function meaningOf(price: Price | undefined): string {
  if (price === undefined) return "Write a number, such as 2, -0.5 or +1.";
  const { points } = price;
  if (points === 0) return "Changes no score.";
  const size = counted(Math.abs(points), "point");
  return points < 0 ? `Takes ${size} off.` : `Adds ${size}.`;
}
