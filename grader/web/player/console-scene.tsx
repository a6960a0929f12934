// What a program has printed, and the place to type when it asks for a line.
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { PrintedText } from "./printed-text.js";
import { MOST_CHARACTERS_SHOWN, type Input } from "./protocol.js";
import { takeFocus } from "./take-focus.js";

interface Props {
  printed: string;
  isAsking: boolean;
  /** Keys that are typed before the question comes wait for it, as they do in a terminal. */
  mayAsk: boolean;
  onInput(input: Input): void;
}

export function ConsoleScene({ printed, isAsking, mayAsk, onInput }: Props): ReactNode {
  const scene = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void scene.current!.scrollTo(0, scene.current!.scrollHeight), [printed, isAsking]);
  // The field goes when the program ends, and the focus must not go with it.
  useLayoutEffect(() => {
    if (mayAsk || document.activeElement === document.body) takeFocus(field.current ?? scene.current);
  }, [mayAsk]);

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const endsInput = event.ctrlKey && event.key === "d";
    if (!endsInput && (event.key !== "Enter" || event.nativeEvent.isComposing)) return;
    event.preventDefault();
    onInput({ kind: "line", text: endsInput ? null : event.currentTarget.value });
    event.currentTarget.value = "";
  };
  const isCut = printed.length > MOST_CHARACTERS_SHOWN;
  const question = printed.trimEnd().split("\n").at(-1)!.slice(-200);
  return (
    <div
      ref={scene}
      className="console-scene"
      role="group"
      aria-label="What the program printed"
      tabIndex={0}
      onClick={() => getSelection()?.isCollapsed && field.current?.focus()}
    >
      <span role="log">
        <PrintedText text={isCut ? printed.replace(/^.*/, "… (earlier lines are not shown)") : printed} />
      </span>
      {mayAsk && (
        <input
          ref={field}
          className={isAsking ? "asking" : undefined}
          aria-label={isAsking && question ? `Your answer to: ${question}` : "Your answer"}
          placeholder={isAsking ? "type, then Enter" : undefined}
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="send"
          onKeyDown={onKeyDown}
        />
      )}
    </div>
  );
}
