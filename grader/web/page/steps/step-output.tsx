// What the program has printed by this step, and the field in which to answer it.
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { PrintedText } from "../../player/printed-text.js";

interface Props {
  output: string;
  /** Given while the program waits for a line. */
  onType?(line: string): void;
  onTypeAgain?(): void;
}

export function StepOutput({ output, onType, onTypeAgain }: Props): ReactNode {
  const screen = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => void (screen.current!.scrollTop = screen.current!.scrollHeight), [output]);
  return (
    <section aria-label="Output">
      <h3>
        Output{" "}
        {onTypeAgain && (
          <button className="link" onClick={onTypeAgain}>
            Type the last input again
          </button>
        )}
      </h3>
      <pre ref={screen} className="player-screen step-output" tabIndex={0}>
        <span>
          <PrintedText text={output} />
        </span>
      </pre>
      {onType && (
        <form
          className="actions"
          onSubmit={(event) => {
            event.preventDefault();
            onType(String(new FormData(event.currentTarget).get("line")));
          }}
        >
          <input
            className="field"
            name="line"
            aria-label="Input for the program"
            autoComplete="off"
            autoCapitalize="off"
            autoFocus
          />
          <button className="button">Enter</button>
        </form>
      )}
    </section>
  );
}
