// Single-key commands. They are off while the marker types or plays, and while a dialog is open.
import { useEffectEvent, useLayoutEffect } from "react";

/** Only the keys that move the cursor repeat, so that a held Enter cannot finish ten submissions. */
const MAY_REPEAT = /^(Arrow(Up|Down)|[jkJK[\]])$/;

/** Each is under its `KeyboardEvent.key`, after "Ctrl+" if it needs Control or Command. */
export function useKeys(commands: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, repeat } = event;
    const isTyping =
      (target as Element).closest("form, input, select, textarea, .player") || document.querySelector("dialog");
    const isPressing = key === "Enter" && (target as Element).closest("a, button, summary");
    // Some keyboards need AltGr or Option for brackets, and Windows reports AltGr as Control and Alt.
    const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
    const name = isCommand ? `Ctrl+${event.shiftKey ? key.toUpperCase() : key}` : key;
    const isBrowserShortcut = event.altKey && !"[]".includes(key);
    if (isTyping || isPressing || isBrowserShortcut || !Object.hasOwn(commands, name)) return;
    event.preventDefault();
    if (!repeat || MAY_REPEAT.test(name)) commands[name]();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
