// Everything that Ink exports. There is no terminal, so nothing is laid out or has the focus.
import { createElement, useLayoutEffect, type ReactNode } from "react";
import { guestProcess } from "../process.js";
import type { Props } from "./tree.js";

const BORDER_STYLES = ["single", "double", "round", "bold", "singleDouble", "doubleSingle", "classic", "arrow"];

const nothing = (): void => {};

function Box(props: Props): ReactNode {
  const { borderStyle } = props;
  if (borderStyle && typeof borderStyle === "string" && !BORDER_STYLES.includes(borderStyle)) {
    throw new Error(`Ink has no borderStyle "${borderStyle}". It has ${BORDER_STYLES.join(", ")}.`);
  }
  return createElement("ink-box", props);
}

function Text(props: Props): ReactNode {
  return props.children === undefined || props.children === null ? null : createElement("ink-text", props);
}

function Static({
  items,
  children,
}: {
  items: unknown[];
  children(item: unknown, index: number): ReactNode;
}): ReactNode {
  return createElement("ink-box", null, items.map(children));
}

function render(): never {
  throw new Error('Use showView from "rollcall/kit", not Ink\'s render. DieView and Button work only inside showView.');
}

type KeyListener = (input: string, key: Record<string, boolean>) => void;

/** Only a player presses keys. No check does. */
export const keyListeners = new Set<KeyListener>();

function useInput(listener: KeyListener, { isActive = true } = {}): void {
  useLayoutEffect(() => {
    if (isActive) keyListeners.add(listener);
    return () => void keyListeners.delete(listener);
  });
}

/** A hook that always gives the same object, so that an effect which depends on it runs once. */
function always(value: unknown): () => unknown {
  return () => value;
}

const { stdout, stderr } = guestProcess;
const focusMethods = ["enableFocus", "disableFocus", "focusNext", "focusPrevious", "focus"];

export const ink = {
  __esModule: true,
  Box,
  Text,
  Static,
  Transform: Text,
  Newline: ({ count = 1 }) => createElement("ink-text", null, "\n".repeat(count)),
  Spacer: () => createElement("ink-box"),
  render,
  renderToString: render,
  measureElement: () => ({ width: 80, height: 24 }),
  useInput,
  useApp: always({ exit: nothing }),
  useStdin: always({ stdin: { on: nothing, off: nothing }, setRawMode: nothing, isRawModeSupported: true }),
  useStdout: always({ stdout: { ...stdout, off: nothing, removeListener: nothing }, write: nothing }),
  useStderr: always({ stderr, write: nothing }),
  useFocus: always({ isFocused: false, focus: nothing }),
  useFocusManager: always(Object.fromEntries(focusMethods.map((name) => [name, nothing]))),
  useIsScreenReaderEnabled: always(false),
  useCursor: always({ setCursorPosition: nothing }),
  kittyFlags: {},
  kittyModifiers: {},
};
