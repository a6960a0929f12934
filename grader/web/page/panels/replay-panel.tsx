// Runs one check again on the same dice and input, after every edit, and shows what the program printed.
import { Fragment, type ReactNode } from "react";
import { checkId } from "../../../model/checks/check-id.js";
import { PRINTED_NOTHING, replayOutcome, screenHeading } from "../../../student/wording.js";
import { PrintedText } from "../../player/printed-text.js";
import { useDesk } from "../desk.js";
import { CheckDetails } from "../parts/check-details.js";
import { PlaceButton } from "../parts/place-button.js";
import { useAnswer } from "../use-answer.js";
import { asSubmitted } from "../work/files.js";

const MOST_SCREENS = 20;

export function ReplayPanel(): ReactNode {
  const { replayed, replay, showPanel } = useDesk();
  const { criterion, check } = replayed!;
  const step = (): void => {
    replay(replayed!);
    showPanel("steps");
  };
  const id = checkId(criterion.id, check.name);
  return (
    <>
      <h2>Replaying: {check.name}</h2>
      <p className="quiet">Your code runs on this check's dice and input, and again whenever you change it.</p>
      <p>
        <button className="button" onClick={step}>
          Step through it
        </button>
      </p>
      <Replayed key={id} check={id} />
    </>
  );
}

function Replayed({ check }: { check: string }): ReactNode {
  const { engine, assignment, state, panel } = useDesk();
  const ask = (signal: AbortSignal): ReturnType<typeof engine.replay> =>
    engine.run("replay", { assignment, files: asSubmitted(state.files), scope: "public", check }, signal);
  const { value, error, isWaiting } = useAnswer(panel === "replay" ? ask : undefined, [state.files]);
  if (value === undefined) return <p>{error ?? "Running…"}</p>;
  const { verdict } = value;
  const screens = value.screens.filter((screen) => screen.trim() !== "");
  return (
    <div data-checking={isWaiting}>
      <p role="status" className={verdict.status === "failed" ? "verdict" : "all-pass"}>
        {verdict.status === "failed" ? "This check fails." : replayOutcome(verdict)}
      </p>
      {verdict.status === "failed" && <CheckDetails check={verdict} />}
      {verdict.status === "failed" && <PlaceButton place={verdict} />}
      {screens.slice(0, MOST_SCREENS).map((screen, index) => (
        <Fragment key={index}>
          <h3 className="screen-heading">{screenHeading(index, screens.length)}</h3>
          <pre className="player-screen printed" tabIndex={0}>
            <span>
              <PrintedText text={screen.trimEnd()} />
            </span>
          </pre>
        </Fragment>
      ))}
      {screens.length === 0 && <p className="aside">{PRINTED_NOTHING}</p>}
    </div>
  );
}
