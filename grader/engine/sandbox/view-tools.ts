// What a suite's code can do with a view while it runs inside the sandbox. guest/view/ carries it out.

/** What a view shows at one moment. */
export interface Screen {
  /** All its text, the labels of buttons included. Each `Text` has a line of its own. */
  text: string;
  dice: { value: unknown; selected: boolean; canToggle: boolean }[];
  buttons: { label: string; disabled: boolean }[];
  /** Differs between two screens that look different in any way, even if only in a colour or a border. */
  appearance: string;
}

/** A view as plain data, for a page to draw. Only props that are strings, numbers or booleans are kept. */
export type ViewNode =
  string | { type: string; props: Record<string, string | number | boolean>; children: ViewNode[] };

export interface ViewTools {
  /** Shows a component, in place of whatever was showing. */
  show(component: unknown, props: object): void;
  /** Whether anything has been shown, by `show` or by the kit's `showView`. */
  isShowing(): boolean;
  /** Presses a die or a button, counted from 0 in reading order. A disabled one does nothing. */
  press(kind: "die" | "button", index: number): void;
  /** Runs the next timer, if the view may still be reacting to the last `show` or `press`. Returns whether it did. */
  advance(): boolean;
  screen(): Screen;
  /** A `ViewNode`, as JSON. Each die and button has the `index` that `press` takes. */
  outline(): string;
  /** Calls each `useInput`, as Ink does for a key. */
  type(input: string, key: Record<string, boolean>): void;
  /** How often the view has been drawn. */
  draws(): number;
}
