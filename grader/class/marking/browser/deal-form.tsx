// Deals the work evenly, for a course whose file names no markers.
import { useState, type ReactNode, type SyntheticEvent } from "react";
import { counted } from "../../../util/text/counted.js";
import { LONGEST_NAME } from "../../policy/marks/log/limits.js";
import { useMarking } from "./marking-context.js";

export function DealForm(): ReactNode {
  const { overview, act, say } = useMarking();
  const [typed, setTyped] = useState(overview.markers.join(", "));
  const deal = (event: SyntheticEvent): void => {
    event.preventDefault();
    // The page's keys are off while a field has the focus.
    (document.activeElement as HTMLElement).blur();
    const markers = [...new Set(typed.split(",").map((name) => name.trim().slice(0, LONGEST_NAME)))].filter(Boolean);
    act({ do: "deal", markers });
    say(markers.length > 0 ? `Dealt the work to ${counted(markers.length, "marker")}.` : "Anyone may mark anything.");
  };
  return (
    <form className="fields" onSubmit={deal}>
      <label className="wide">
        Deal the work evenly to
        <input
          className="field"
          placeholder="Names, with commas between"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <button className="button">Deal</button>
    </form>
  );
}
