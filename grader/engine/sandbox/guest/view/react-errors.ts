const NO_SET_STATE_WHILE_DRAWING =
  "It sets its state while it is being drawn. Write onPress={() => play()}, not onPress={play()}.";
const SAME_HOOKS_EACH_TIME =
  "A component must call the same hooks each time it is drawn. Move useState and the like above any if or return.";

/** React's small build gives only a number. These are the errors that beginners meet. */
const BY_NUMBER: Record<string, string> = {
  31: "An object cannot be shown as text. Show one of its values, and check that each method is called with ( ).",
  130: "A tag in the view is not a component. Check its spelling, and that it is imported from the right place.",
  185: "The view is drawn again without end, because an effect or a store reports a change each time it is drawn.",
  300: SAME_HOOKS_EACH_TIME,
  301: NO_SET_STATE_WHILE_DRAWING,
  310: SAME_HOOKS_EACH_TIME,
  321: "A hook such as useState can be called only in the body of a component, not in a handler or in main.",
};

/** Puts a numbered React error into words, and keeps its stack. */
export function inPlainWords(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const [, number] = /^Minified React error #(\d+)/.exec(error.message) ?? [];
  if (number) error.message = BY_NUMBER[number] ?? `React reports error ${number}: https://react.dev/errors/${number}`;
  return error;
}
