import { useFocus, useInput, type DOMElement } from "ink";
import { useId, type RefObject } from "react";
import { useClick } from "../terminal/use-click.js";

/** Makes a Box answer a click, and Enter or Space while it has the focus. Without `onPress` it takes no focus. */
export function usePress(onPress?: () => void): { ref: RefObject<DOMElement | null>; isFocused: boolean } {
  // Left to itself, Ink makes up an id with Math.random, which would change the dice of a seeded game.
  const { isFocused } = useFocus({ id: useId(), isActive: onPress !== undefined });
  useInput((typed, key) => {
    if (isFocused && (key.return || typed === " ")) onPress?.();
  });
  return { ref: useClick(() => onPress?.()), isFocused };
}
