// Goes through the program, or the check that was last replayed, line by line. An edit starts it afresh.
import { useRef, useState, type ReactNode } from "react";
import { checkId } from "../../../model/checks/check-id.js";
import type { Subject } from "../../../model/steps/recording.js";
import { StepSession } from "../../../model/steps/step-session.js";
import type { Failure } from "../../../student/failures.js";
import { useDesk } from "../desk.js";
import { StepView } from "../steps/step-view.js";
import { useAnswer } from "../use-answer.js";
import { asSubmitted, type Files } from "../work/files.js";

export function StepsPanel(): ReactNode {
  const { engine, assignment, state, panel, replayed } = useDesk();
  // A replayed check is stepped through until the student asks for the whole program instead.
  const [dismissed, setDismissed] = useState<Failure>();
  const failure = replayed === dismissed ? undefined : replayed;
  const check = failure && checkId(failure.criterion.id, failure.check.name);
  const latest = useRef<{ session: StepSession; files: Files; check?: string }>(undefined);

  async function open(): Promise<StepSession> {
    const { files } = state;
    const before = latest.current;
    if (before?.files === files && before.check === check) return before.session;
    const program = { assignment, files: asSubmitted(files) };
    const subject: Subject = check === undefined ? program : { ...program, scope: "public", check };
    // The same dice and input show what an edit has changed.
    const choices = { seed: Date.now(), dice: [], input: [], ...before?.session.getState().choices, run: undefined };
    const session = await StepSession.open((chosen) => engine.recordSteps(subject, chosen), choices);
    latest.current = { session, files, check };
    return session;
  }
  const { value: session, error, isWaiting } = useAnswer(panel === "steps" ? open : undefined, [state.files, check]);
  return (
    <div className="steps" data-checking={isWaiting}>
      <h2 className="unseen">Steps</h2>
      {replayed && (
        <p className="actions step-subject">
          <b>{failure ? `The check: ${failure.check.name}` : "Your whole program"}</b>
          <button className="link" onClick={() => setDismissed(failure)}>
            {failure ? "Step through the whole program" : "Step through the check"}
          </button>
        </p>
      )}
      {session ? <StepView session={session} /> : <p className="lines">{error ?? "Running…"}</p>}
    </div>
  );
}
