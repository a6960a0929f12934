// What the checks found, by cause, and what else there is to know about a submission.
import type { ReactNode } from "react";
import { Bullets } from "../../../ui/bullets.js";
import { FailedChecks } from "../../../ui/failed-checks.js";
import { counted } from "../../../util/text/counted.js";
import type { Place } from "../../policy/marks/log/place-annotation.js";
import type { FailureCause, Work } from "../protocol.js";
import { useMarking } from "./marking-context.js";

interface Props {
  work: Work;
  onShow(place: Place): void;
  /** Takes the cause's index. */
  onPass(cause: number): void;
  onPlay(): void;
}

export function ChecksPane({ work, onShow, onPass, onPlay }: Props): ReactNode {
  const { passes } = useMarking().overview;
  const { key, causes, passedChecks, flags, notes } = work;
  const failed = causes.flatMap(({ checks }) => checks).length;
  // The cause stays in view from when it is passed until the class has been scored again.
  const isPassed = (cause: FailureCause): boolean =>
    passes.some(
      ({ scope, student, checks }) =>
        (scope !== "student" || student === key) &&
        cause.passes[scope].checks.every((own) =>
          checks.some(({ name, symptom }) => name === own.name && symptom === own.symptom),
        ),
    );
  return (
    <section className="checks-pane" aria-label="Checks" tabIndex={0}>
      <div className="heading">
        <h2>Checks</h2>
        <span className={failed === 0 ? "tag good" : "tag bad"}>
          {failed === 0 ? `All ${passedChecks} pass` : `${failed} of ${failed + passedChecks} fail`}
        </span>
      </div>
      <div className="buttons">
        <button className="plain" onClick={onPlay}>
          Run the program <kbd>r</kbd>
        </button>
      </div>
      {flags.map((flag) => (
        <p key={flag} className="notice">
          {flag}
        </p>
      ))}
      {causes.length > 0 && <h3 className="unseen">{counted(causes.length, "cause")}</h3>}
      {causes.map((cause, index) => {
        const [first] = cause.checks;
        const others = cause.passes.failure.reach - 1;
        const controls = (
          <div className="buttons" onMouseDown={(event) => event.preventDefault()}>
            {first.line !== undefined && (
              <button className="plain" onClick={() => onShow(first)}>
                Show the line
              </button>
            )}
            {isPassed(cause) ? (
              <span className="tag good">Passed by a marker</span>
            ) : (
              <button className="plain" onClick={() => onPass(index)}>
                Override <kbd>o</kbd>
              </button>
            )}
            {others > 0 && <span className="quiet">{counted(others, "other fails", "others fail")} this way</span>}
          </div>
        );
        return (
          <FailedChecks
            key={index}
            checks={cause.checks}
            anchor={`cause-${index}`}
            files={[]}
            extrasOf={(check) => check === first && controls}
          />
        );
      })}
      {notes.length > 0 && <h3>Notes</h3>}
      <Bullets items={notes} />
    </section>
  );
}
