// On request, says which small changes to the student's program their own tests would not notice.
import { useState, type ReactNode } from "react";
import type { OwnTestsReport } from "../../../model/student-tests.js";
import { ownTestsText, TRYING_OWN_TESTS } from "../../../student/own-tests.js";
import { useDesk } from "../desk.js";
import { useAnswer } from "../use-answer.js";
import { asSubmitted, type Files } from "../work/files.js";

export function MissedChanges(): ReactNode {
  const { engine, assignment, state } = useDesk();
  const [askedAbout, setAskedAbout] = useState<Files>();
  // It takes seconds, so an edit ends it and does not start it again.
  const isAsked = askedAbout === state.files;
  const ask = (signal: AbortSignal): Promise<OwnTestsReport | undefined> =>
    engine.run("tryOwnTests", { assignment, files: asSubmitted(state.files) }, signal);
  const { value, error, isWaiting } = useAnswer(isAsked ? ask : undefined, []);
  return (
    <>
      <p>
        <button className="button" onClick={() => setAskedAbout(state.files)}>
          What do my tests miss?
        </button>
      </p>
      <div role="status">
        {isAsked && (isWaiting || !value ? <p>{error ?? TRYING_OWN_TESTS}</p> : <pre>{ownTestsText(value)}</pre>)}
      </div>
    </>
  );
}
