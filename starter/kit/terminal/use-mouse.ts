import { useContext, useEffectEvent, useLayoutEffect } from "react";
import type { Point } from "./input-parser.js";
import { MouseContext } from "./mouse-context.js";

/** Calls `onClick` with the cell of every left click, counted from the top left of the window. */
export function useMouse(onClick: (click: Point) => void): void {
  const listeners = useContext(MouseContext);
  const latest = useEffectEvent(onClick);
  useLayoutEffect(() => {
    const listener = (click: Point): void => latest(click);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
}
