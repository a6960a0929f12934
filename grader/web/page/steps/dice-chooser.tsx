// The dice that have been rolled and those to come, which the student can choose.
import type { ReactNode } from "react";
import { SIDES, type Face } from "../../../model/steps/dice.js";

interface Props {
  rolled: Face[];
  next: Face[];
  onChoose(face: number): void;
  onForget(): void;
}

export function DiceChooser({ rolled, next, onChoose, onForget }: Props): ReactNode {
  const faces = (dice: Face[]): string => dice.map(({ face, isChosen }) => (isChosen ? `[${face}]` : face)).join(" ");
  return (
    <section aria-label="Dice">
      <h3>
        Choose the next dice{" "}
        {next.some(({ isChosen }) => isChosen) && (
          <button className="link" onClick={onForget}>
            Leave them to chance
          </button>
        )}
      </h3>
      <p className="actions step-dice">
        {Array.from({ length: SIDES }, (_, index) => (
          <button key={index} className="button" onClick={() => onChoose(index + 1)}>
            {index + 1}
          </button>
        ))}
        <code aria-live="polite">
          {rolled.length > 0 && <span className="quiet">{`Rolled: ${faces(rolled)}\n`}</span>}
          Next: {faces(next)}
        </code>
      </p>
    </section>
  );
}
