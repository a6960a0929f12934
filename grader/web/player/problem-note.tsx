// Why a program stopped, or cannot start.
import type { ReactNode } from "react";
import type { Place } from "../../engine/sandbox/places.js";
import type { Problem } from "./protocol.js";

interface Props {
  problem: Problem;
  onShowPlace?(place: Place): void;
}

export function ProblemNote({ problem: { text, place }, onShowPlace }: Props): ReactNode {
  return (
    <div className="player-problem" role="alert">
      <pre>{text}</pre>
      {place && onShowPlace && (
        <button className="button" onClick={() => onShowPlace(place)}>
          Go to line {place.line}
        </button>
      )}
    </div>
  );
}
