import type { KeyboardEvent } from "react";

/** Enter saves a form from any of its fields. Shift+Enter makes a new line. An input method's Enter is left alone. */
export function submitOnEnter(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, shiftKey, nativeEvent, target, currentTarget } = event;
  if (key !== "Enter" || shiftKey || nativeEvent.isComposing || target instanceof HTMLButtonElement) return;
  event.preventDefault();
  // Otherwise the page would get this Enter after the form has closed, and would finish the submission.
  event.stopPropagation();
  currentTarget.requestSubmit();
}
