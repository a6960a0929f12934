import type { ReactNode } from "react";
import { openFullScreen, type FullScreen } from "../terminal/full-screen.js";
import { watchForStalls } from "../terminal/stall-watch.js";
import "./provide-widgets.js";
import { ViewFrame } from "./view-frame.js";

/** Room for five dice in a row, above a button. */
const SMALLEST_WINDOW = { columns: 60, rows: 10 };

let screen: FullScreen | undefined;

/** Shows the view, in place of any that is showing. An error in it rejects the call that opened the screen. */
export async function openView(view: ReactNode): Promise<void> {
  if (typeof view === "function") {
    const { name } = view as { name: string };
    throw new TypeError(`showView needs an element, as in showView(<${name} />), but got the function ${name}.`);
  }
  const framed = <ViewFrame>{view}</ViewFrame>;
  if (screen) return screen.rerender(framed);
  screen = openFullScreen(null, SMALLEST_WINDOW);
  if (!screen) return;
  watchForStalls();
  try {
    screen.rerender(framed);
    await screen.closed;
  } finally {
    screen = undefined;
  }
}
