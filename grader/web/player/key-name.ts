import type { KeyboardEvent } from "react";

const NAMES: Record<string, string> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "enter",
  Escape: "escape",
  Tab: "tab",
  Backspace: "backspace",
  Delete: "backspace",
};

/** What the kit calls this key. Undefined for one that is the browser's, or that no program hears. */
export function keyName(event: KeyboardEvent): string | undefined {
  if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return undefined;
  return [...event.key].length === 1 ? event.key : NAMES[event.key];
}
