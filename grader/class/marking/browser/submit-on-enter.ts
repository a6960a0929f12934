import type { KeyboardEvent } from "react";

/** Enter saves a form from any of its fields. With Shift it makes a new line, and an input method keeps its own. */
export function submitOnEnter(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, shiftKey, nativeEvent, target, currentTarget } = event;
  if (key !== "Enter" || shiftKey || nativeEvent.isComposing || target instanceof HTMLButtonElement) return;
  event.preventDefault();
  // The form is gone before the page's own keys hear of this one, and Enter there finishes the submission.
  event.stopPropagation();
  currentTarget.requestSubmit();
}
