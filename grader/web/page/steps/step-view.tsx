// One step of a recording, with the means to move through it.
import { useRef, useState, useSyncExternalStore, type KeyboardEvent, type ReactNode } from "react";
import { momentOf } from "../../../model/steps/moment.js";
import type { StepSession } from "../../../model/steps/step-session.js";
import { CheckMessage } from "../../../ui/check-message.js";
import { Hint } from "../../../ui/hint.js";
import { messageOf } from "../../../util/user-error.js";
import { DiceChooser } from "./dice-chooser.js";
import { StepCode } from "./step-code.js";
import { StepOutput } from "./step-output.js";
import { StepState } from "./step-state.js";

export function StepView({ session }: { session: StepSession }): ReactNode {
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const [error, setError] = useState<string>();
  const act = (action: () => unknown): void =>
    void session.inTurn(action).then(
      () => setError(undefined),
      (cause) => setError(messageOf(cause)),
    );
  const stepButton = useRef<HTMLButtonElement>(null);
  const type = (line: string): void => {
    // The field is about to go, and would take the focus with it.
    stepButton.current?.focus({ preventScroll: true });
    act(() => session.type(line));
  };
  const { position, recording } = state;
  const moment = momentOf(state);
  const { check, steps } = recording;
  const isLast = position === steps.length - 1;

  const moves = [
    { label: "Start", key: "Home", isOff: position === 0, run: () => session.goTo(0) },
    { label: "Back", key: "ArrowLeft", isOff: position === 0, run: () => session.move(-1) },
    { label: "Step", key: "ArrowRight", isOff: isLast, run: () => session.move(1) },
    { label: "Over calls", key: "ArrowDown", isOff: isLast, run: () => session.moveOver(1) },
    { label: "Out", key: "o", isOff: isLast, run: () => session.finishCall() },
    { label: "End", key: "End", isOff: isLast, run: () => session.goTo(Infinity) },
  ];
  function onKeyDown(event: KeyboardEvent): void {
    const run = event.key === "ArrowUp" ? () => session.moveOver(-1) : moves.find(({ key }) => key === event.key)?.run;
    if (!run || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act(run);
  }
  return (
    <>
      <div className="step-controls">
        <div className="actions" role="group" aria-label="Move through the steps" onKeyDown={onKeyDown}>
          {moves.map(({ label, key, isOff, run }) => (
            <button
              key={key}
              ref={label === "Step" ? stepButton : undefined}
              className={label === "Step" && !isOff ? "button primary" : "button"}
              aria-disabled={isOff}
              aria-keyshortcuts={key}
              onClick={() => act(run)}
            >
              {label}
            </button>
          ))}
          <input
            type="range"
            aria-label="Step number"
            aria-valuetext={moment.progress}
            max={steps.length - 1}
            value={position}
            onChange={({ target: { valueAsNumber } }) => act(() => session.goTo(valueAsNumber))}
          />
        </div>
        <p role="status">
          <span className="quiet">{moment.progress}:</span>{" "}
          <b className={error || moment.isFailure ? "fails" : undefined}>{error ?? moment.sentence}</b>
        </p>
      </div>
      <Hint text={moment.hint} />
      <StepCode moment={moment} onPick={(line) => act(() => session.runTo(moment.source.path, line))} />
      <StepState moment={moment} />
      {(!check || recording.output !== "") && (
        <StepOutput
          output={moment.output}
          onType={session.isWaiting ? type : undefined}
          onTypeAgain={!check && steps[position].inputs > 0 ? () => act(() => session.typeAgain()) : undefined}
        />
      )}
      {moment.dice && (
        <DiceChooser
          {...moment.dice}
          onChoose={(face) => act(() => session.chooseDie(face))}
          onForget={() => act(() => session.forgetDice())}
        />
      )}
      {check?.verdict.message && <CheckMessage message={check.verdict.message} />}
      {check && check.runs > 1 && (
        <p className="quiet">
          {moment.runs}{" "}
          <button className="link" onClick={() => act(() => session.switchRun(1))}>
            Show the next
          </button>
        </p>
      )}
    </>
  );
}
