// Runs the student's own tests, after every edit, for as long as it is open.
import type { ReactNode } from "react";
import type { OwnTests } from "../../../engine/runner/student-tests/run-own-tests.js";
import { useDesk } from "../desk.js";
import { CheckDetails } from "../parts/check-details.js";
import { PlaceButton } from "../parts/place-button.js";
import { useAnswer } from "../use-answer.js";
import { asSubmitted } from "../work/files.js";
import { MissedChanges } from "./missed-changes.js";

export function TestsPanel(): ReactNode {
  const { engine, assignment, state, panel, showPanel } = useDesk();
  const ask = (signal: AbortSignal): Promise<OwnTests> =>
    engine.run("ownTests", { assignment, files: asSubmitted(state.files) }, signal);
  const { value, error, isWaiting } = useAnswer(panel === "tests" ? ask : undefined, [state.files]);
  if (value === undefined) return <p>{error ?? "Running your tests…"}</p>;
  const { tests, notes } = value;
  const passed = tests.filter(({ failure }) => !failure).length;
  return (
    <div data-checking={isWaiting}>
      <h2>
        <span role="status">
          {tests.length === 0 ? "You have no tests yet" : `Your tests: ${passed} of ${tests.length} pass`}
        </span>
      </h2>
      <p className="quiet">
        These are the tests in your files that end in <code>.test.ts</code> or <code>.test.js</code>. They run here as
        you type, in place of <code>npm test</code>.{" "}
        <button className="link" onClick={() => showPanel("help")}>
          Help
        </button>{" "}
        says how to write one.
      </p>
      {notes.length > 0 && <p className="aside lines">{notes.join("\n")}</p>}
      <ul className="marks tests">
        {tests.map(({ file, name, failure, printed }, index) => (
          <li key={index} className={failure ? "failed" : "passed"}>
            {name} <PlaceButton place={{ file }} />
            {failure && <CheckDetails check={failure} />}
            {failure && failure.file !== file && <PlaceButton place={failure} />}
            {printed !== "" && (
              <details>
                <summary>What it printed</summary>
                <pre>{printed}</pre>
              </details>
            )}
          </li>
        ))}
      </ul>
      {passed > 0 && <MissedChanges />}
    </div>
  );
}
