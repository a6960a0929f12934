// Counts failed checks as passed, for this submission or for all that share their cause.
import { useState, type ReactNode } from "react";
import { counted } from "../../../util/text/counted.js";
import { LONGEST_TITLE } from "../../policy/marks/log/limits.js";
import type { Scope, Work } from "../protocol.js";
import { useMarking } from "./marking-context.js";
import { Dialog } from "./dialog.js";
import { submitOnEnter } from "./submit-on-enter.js";

const SCOPES: [Scope, string][] = [
  ["student", "Only this one"],
  ["failure", "All that fail in just this way"],
  ["hint", "All that fail with this hint"],
];

interface Props {
  work: Work;
  /** The index of the cause that is chosen at first. */
  first: number;
  onClose(): void;
}

export function PassForm({ work, first, onClose }: Props): ReactNode {
  const { act, say } = useMarking();
  // A new scoring may take causes away while this is open, and must not change which one is chosen.
  const [{ key, version, causes }] = useState(work);
  const [at, setAt] = useState(first);
  const [scope, setScope] = useState<Scope>("failure");
  const [reason, setReason] = useState("");
  const { checks, passes } = causes[at];
  const save = (): void => {
    if (reason.trim() === "") return;
    act({ do: "pass", student: key, version, scope, checks: passes[scope].checks, reason: reason.trim() });
    say(`Passed ${counted(checks.length, "check")} for ${counted(passes[scope].reach, "submission")}.`);
    onClose();
  };
  return (
    <Dialog title="Count failed checks as passed" onClose={onClose}>
      <form onKeyDown={submitOnEnter} onSubmit={(event) => (event.preventDefault(), save())}>
        <fieldset>
          <legend>Which checks</legend>
          {causes.map(({ checks: [{ name }, ...others] }, index) => (
            <label key={index} className="choice">
              <input
                type="radio"
                name="cause"
                data-first={(causes.length > 1 && index === first) || undefined}
                checked={index === at}
                onChange={() => setAt(index)}
              />
              <span>
                {name}
                {others.length > 0 && <span className="quiet">, and {others.length} more</span>}
              </span>
            </label>
          ))}
        </fieldset>
        <fieldset>
          <legend>For which submissions</legend>
          {SCOPES.map(([each, label]) => (
            <label key={each} className="choice">
              <input type="radio" name="scope" checked={each === scope} onChange={() => setScope(each)} />
              <span>
                {label} {each !== "student" && <span className="tag">{counted(passes[each].reach, "submission")}</span>}
              </span>
            </label>
          ))}
        </fieldset>
        <label>
          Why, for the students to read
          <input
            className="field"
            required
            data-first
            dir="auto"
            maxLength={LONGEST_TITLE}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        </label>
        <div className="buttons">
          <button className="button primary">
            Pass them <kbd>Enter</kbd>
          </button>
        </div>
      </form>
    </Dialog>
  );
}
