// The one thing to do next, under the code.
import type { ReactNode } from "react";
import { stepFor } from "../../../model/causes.js";
import { canReplay, exampleOf, failuresOf } from "../../../student/failures.js";
import { useSelectedCause } from "../../../student/use-selected-cause.js";
import { ALL_PASS, checkerFailure, FIRST_CHECK, HIDDEN_CHECKS, REQUIRED_PASS } from "../../../student/wording.js";
import { useDesk } from "../desk.js";
import { areSame } from "../work/files.js";
import { CauseDetails } from "./cause-details.js";
import { OpenButton } from "./open-button.js";

export function NextStep(): ReactNode {
  const desk = useDesk();
  const { assignment, work, state, report, isChecking, replay } = desk;
  const { cause, name, skip } = useSelectedCause(desk);
  const card = (heading: ReactNode, spoken: string, body: ReactNode, actions?: ReactNode): ReactNode => (
    <section className="next-step" aria-label="What to do next" data-checking={isChecking}>
      <header>
        <h2>{heading}</h2>
        {actions}
      </header>
      <div key={name} className="next-body" role="group" aria-label="Details" tabIndex={0}>
        {body}
        {areSame(state.files, work.starter) && (
          <p className="quiet">
            Read the spec, then write your code above. It is checked and saved as you type. Started somewhere else?{" "}
            <OpenButton className="link">Open your zip</OpenButton>.
          </p>
        )}
      </div>
      <p className="unseen" role="status">
        {spoken}
      </p>
    </section>
  );

  if (report === undefined) return card("Next", "", <p className="lead">{FIRST_CHECK}</p>);
  if (report.result.status === "error") {
    const text = checkerFailure(report.result);
    return card("Not checked", text, <p className="lines">{text}</p>);
  }
  const [missing] = report.missingFiles;
  if (missing !== undefined) {
    const text = `${missing} cannot be checked. ${report.result.notes.join(" ")}`;
    const restore = (): void =>
      work.replace(
        (files) => ({ ...files, [missing]: work.starter[missing] }),
        `Before a fresh ${missing}`,
        `${missing} is the starter again. What you had is under Versions.`,
      );
    const body = (
      <>
        <p className="lead">{text}</p>
        <p>Undo in the editor, go back under Versions, or get a fresh starter.</p>
      </>
    );
    return card(
      "Next",
      text,
      body,
      <button className="button" onClick={restore}>
        Get the starter
      </button>,
    );
  }
  if (cause === undefined) {
    const body = <p>{HIDDEN_CHECKS} Read it once more, and run your program. When you are ready, press Hand in.</p>;
    return card(<span className="all-pass">{ALL_PASS}</span>, ALL_PASS, body);
  }

  const criterion = cause.failures[0]?.criterion;
  const example = exampleOf(cause);
  const isOnlyBonusLeft = failuresOf(report).every((each) => each.criterion.extraCredit);
  const { message, line } = stepFor(cause);
  return card(
    <>
      {criterion?.extraCredit ? "For extra credit" : "Next"}: {criterion?.id ?? "a likely slip"}{" "}
      <span className="quiet">{criterion?.title}</span>
    </>,
    `Next${line === undefined ? "" : `, at line ${line}`}: ${message.split("\n")[0]}`,
    <>
      {isOnlyBonusLeft && <p className="all-pass">{REQUIRED_PASS} Hand in, or go on.</p>}
      <CauseDetails cause={cause} />
    </>,
    <>
      {example && canReplay(assignment, example) && (
        <button className="button" onClick={() => replay(example)}>
          Replay
        </button>
      )}
      {skip && (
        <button className="button" onClick={skip}>
          Skip
        </button>
      )}
    </>,
  );
}
